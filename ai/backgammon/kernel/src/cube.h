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
    Outcomes rough_payoff[2];          /* for the scout, which knows nothing of the cube */
    int32_t level_count;
    int32_t unlimited; /* whether the levels go on for ever, each worth twice the last */
    int32_t beavers;
} Ladder;

/* A position's worth to the player on roll, for every level and holder that the cube can reach.
 * At level 0 the holder is known, and both entries are the same. */
typedef struct {
    Outcomes outcomes;
    float equity[MAX_LEVELS][2];
} Value;

/* The value if the player on roll does not double now. */
Value estimate_value(const Ladder *ladder, const Board *board, Outcomes outcomes, int player);

/* What a double is worth, if the opponent picks the best answer. */
static inline float value_of_double(const Ladder *ladder, float taken, float passed) {
    return ladder->beavers && taken < 0 ? 2 * taken : MIN(taken, passed);
}

/* For ranking plays. Where the stakes make them all equal, the better cubeless play wins. In a
 * decided game under the Jacoby rule, that must outweigh the network's noise in the chance of a
 * win. At a match score it stays slight, because gammons there may truly be worth nothing. */
static inline float tie_broken(const Ladder *ladder, float equity, Outcomes outcomes) {
    float weight = ladder->unlimited ? 1e-2f : 1e-4f;
    return equity + weight * total(outcomes * (Outcomes){1, 2, 3, -1, -2, -3, 0, 0});
}

/* The stakes after a double and a take. The payoffs keep their units. */
void turn_cube(Ladder *ladder, int doubler);

/* Lets the player on roll double wherever that is better for them. */
void decide_cube(const Ladder *ladder, Value *value, int player);

/* The same value as the other player sees it. */
Value opposite(const Value *value);
