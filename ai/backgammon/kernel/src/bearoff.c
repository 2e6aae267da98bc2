#include "bearoff.h"

/* The combinatorial number system gives the 54,264 home boards the rows 0 to 54,263. */
static int row_number(Side side) {
    int number = 0, checkers = 0;
#pragma clang loop unroll(full)
    for (int point = 1; point <= HOME_POINTS; point++) {
        checkers += side[point];
        int choices = 1; /* becomes (checkers + point - 1) choose point */
#pragma clang loop unroll(full)
        for (int i = 1; i <= point; i++) choices = choices * (checkers + i - 1) / i;
        number += choices;
    }
    return number;
}

/* The chance that the racer finishes before the rival, who has `lag` rolls fewer, is done. */
static float finishes_first(const uint16_t *racer, const uint16_t *rival, int rival_size, int lag) {
    const int certain = 65535;
    int64_t ways = 0;
    int rival_not_done = certain;
    for (int rolls = 1; rolls - lag < rival_size && rolls < MOST_ROLLS; rolls++) {
        rival_not_done -= rival[rolls - lag];
        ways += (int64_t)racer[rolls] * rival_not_done;
    }
    return (float)((double)ways / certain / certain);
}

Outcomes look_up_bearoff(const BearoffRow *table, const Board *board) {
    const BearoffRow *mine = &table[row_number(board->mine)];
    const BearoffRow *theirs = &table[row_number(board->theirs)];
    float win = finishes_first(mine->to_finish, theirs->to_finish, MOST_ROLLS, 1);
    float win_gammon = 0, lose_gammon = 0;
    if (!board->theirs[OFF])
        win_gammon = finishes_first(mine->to_finish, theirs->to_save_gammon, MOST_FIRST_ROLLS, 1);
    if (!board->mine[OFF])
        lose_gammon = finishes_first(theirs->to_finish, mine->to_save_gammon, MOST_FIRST_ROLLS, 0);
    return (Outcomes){win - win_gammon, win_gammon, 0, 1 - win - lose_gammon, lose_gammon, 0, 0, 0};
}
