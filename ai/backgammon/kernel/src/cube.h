/* Turns chances into equities at any score, by Janowski's interpolation between a dead cube
 * and a perfectly efficient one. The two players are numbered 0 and 1 for a whole search. */
#pragma once

#include "outcomes.h"

enum { MAX_LEVELS = 5 };

/* Level 0 is the cube as it stands, and each further level doubles it.
 * ai/backgammon/cube.py fills this in from the score. */
typedef struct {
    Outcomes payoff[MAX_LEVELS][2];    /* what each outcome is worth to each player */
    int32_t can_double[MAX_LEVELS][2]; /* above level 0: if that player holds the cube */
    int32_t level_count;
} Ladder;

/* A position's worth to the player on roll, for every level and holder that the cube can reach.
 * At level 0 the holder is known, and both entries are the same. */
typedef struct {
    Outcomes outcomes;
    float equity[MAX_LEVELS][2];
} Value;

/* The value if the player on roll does not double now. */
Value estimate_value(const Ladder *ladder, const Board *board, Outcomes outcomes, int player);

/* Lets the player on roll double wherever that is better for them. */
void decide_cube(const Ladder *ladder, Value *value, int player);

/* The same value as the other player sees it. */
Value opposite(const Value *value);
