/* The chances of the six ways in which a game can end, for the side on roll. */
#pragma once

#include "board.h"

enum { WIN = 0, WIN_GAMMON, WIN_BACKGAMMON, LOSE, LOSE_GAMMON, LOSE_BACKGAMMON };

/* The six exclude each other and add up to 1. Two zeros follow. */
typedef VECTOR(float, 8) Outcomes;

static inline Outcomes reversed(Outcomes outcomes) { return outcomes.s34501267; }

static inline float total(Outcomes outcomes) {
    typedef VECTOR(float, 4) Half;
    Half half = outcomes.lo + outcomes.hi;
    return (half.x + half.z) + (half.y + half.w);
}

static inline bool in_backgammon_zone(Side side) {
    return occupied(side) >= BIT(BAR - HOME_POINTS);
}

static inline Outcomes final_outcome(const Board *board) {
    bool won = board->mine[OFF] == CHECKERS;
    Side loser = won ? board->theirs : board->mine;
    Outcomes outcomes = 0;
    outcomes[(won ? WIN : LOSE) + (loser[OFF] ? 0 : in_backgammon_zone(loser) ? 2 : 1)] = 1;
    return outcomes;
}

/* 1 for each outcome that the rules still allow. A checker borne off saves the gammon. */
static inline Outcomes possible_outcomes(const Board *board) {
    bool contact = has_contact(board);
    bool win_gammon = !board->theirs[OFF], lose_gammon = !board->mine[OFF];
    return (Outcomes){1,
                      win_gammon,
                      win_gammon && (contact || in_backgammon_zone(board->theirs)),
                      1,
                      lose_gammon,
                      lose_gammon && (contact || in_backgammon_zone(board->mine)),
                      0,
                      0};
}
