/* Looks up positions in which both sides are home. ai/backgammon/bearoff.py makes the table. */
#pragma once

#include "outcomes.h"

enum { MOST_ROLLS = 32, MOST_FIRST_ROLLS = 8 };

/* One side's chances, out of 65,535, of needing exactly n rolls. */
typedef struct {
    uint16_t to_finish[MOST_ROLLS];
    uint16_t to_save_gammon[MOST_FIRST_ROLLS];
} BearoffRow;

static inline bool both_home(const Board *board) {
    return !((occupied(board->mine) | occupied(board->theirs)) & ~HOME);
}

Outcomes look_up_bearoff(const BearoffRow *table, const Board *board);
