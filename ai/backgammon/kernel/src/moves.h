/* Move generation: the fast twin of games/backgammon/moves.py. */
#pragma once

#include "board.h"

/* Fifteen lone checkers can play a double in 18-choose-4 ways. */
enum { MAX_PLAYS = 3060, ROLL_COUNT = 21, ALL_ROLLS = BELOW(ROLL_COUNT) };

typedef struct {
    uint8_t high, low;
} Roll;

/* A die of 0 marks a step that is not used. */
typedef struct {
    uint8_t source, target, die, hit;
} Step;

/* `next` is seen by the opponent, who is on roll after the play. */
typedef struct {
    Board next;
    Step steps[4];
} Play;

extern const Roll ROLLS[ROLL_COUNT];

static inline int ways_to_roll(Roll roll) { return roll.high == roll.low ? 1 : 2; }

/* One play for each position that the roll can leave; a single pass if it is blocked. */
EXPORT int generate_plays(const Board *board, int high, int low, Play plays[MAX_PLAYS]);
