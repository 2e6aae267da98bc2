"""Homework: write a game search. Copy this file, and finish `best_move`.

    plyboard grade my_search.py --algorithm alphabeta
    plyboard duel tictactoe my_search.py:4 casual        (4 is the depth)

In the window, play it under New game → Custom → Your file, or drop it on the search lab to step
through it beside the right search.

`game` has these functions, whichever game it is. Never look inside a state, or change one.

    game.turn(state)        "first" (MAX), "second" (MIN), "chance" or "over"
    game.moves(state)       the list of moves on a player's turn
    game.outcomes(state)    [(outcome, probability), ...] on chance's turn
    game.play(state, move)  the next state, after a move or an outcome
    game.utility(state)     what a finished game is worth to MAX
    game.evaluate(state)    an estimate for MAX; of a finished game, its utility
    game.show(state)        the state as text, which differs for different states

Values can be any number, so start from infinity. Unless your teacher says otherwise, import only
Python's own modules and yours, and write no files.

The task

1. Return one of `game.moves(state)`: the best for the player whose turn it is, who may be MIN.
   If several are equally good, any will do. The players take turns.
2. Look `depth` moves ahead, and no further. At depth 1, play each move and judge what it
   leaves. Ask `utility` only about a finished game, and `evaluate` where no depth is left.
3. Use alpha-beta, and search no move that it could cut. Carry α and β all the way down, from
   the root too. These games have no chance. Cut when α ≥ β or when α > β. Fail soft or hard.
4. You may sort the moves, deepen step by step, narrow the window, or skip what cannot matter.
   You may keep a table by `state` or by `game.show(state)`, even between calls. A value from a
   deeper search may stand in for a shallower one, but never the reverse.
5. The mark is 50 for right moves, 20 for the right depth and 30 for keeping to rules 3 and 4.
   With any wrong move or depth, it is under 50.
"""


def best_move(game, state, depth):
    # This is legal, but it does not look ahead. Replace it.
    return game.moves(state)[0]
