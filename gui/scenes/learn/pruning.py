"""Lessons on searching less, and on searching further."""

from games.tictactoe import Board, parse_board
from games.trees import parse_tree, random_tree
from gui.lab.workbench import END
from gui.scenes.learn.pages import Comparison, Lesson, Page, Question
from play.lab.experiment import FIRST_TREE, HORIZON_POSITION, Experiment, Method, Order

_TEXTBOOK = parse_tree(FIRST_TREE)
_THREE_PLIES = parse_tree("[[[3, 5], [6, 9]], [[1, 2], [0, -1]]]")
_TEMPTING = parse_tree("[[[9, 8], [1, 2]], [[4, 5], [6, 3]]]")
_UNIFORM = random_tree(depth=6, width=4, seed=2)
_HORIZON = parse_board(HORIZON_POSITION)

ALPHA_BETA = Lesson(
    "Alpha and beta cuts",
    "The same answer, without the branches that cannot matter.",
    (
        Page(
            "An alpha cut",
            "α is the most that MAX can already be sure of. The first move has made it 3.\nNow "
            "MIN has found a 2 in the middle, so that node is worth at most 2.",
            Experiment(_TEXTBOOK),
            Question(
                "Could its other leaves change MAX’s move?",
                {
                    "Yes": "They could only make the node lower still, and 2 is already too low.",
                    "No": "So they are cut, and the node stays a bound: ≤2.",
                },
                "No",
                step=14,
            ),
            step=13,
        ),
        Page(
            "A beta cut",
            "β is the same for MIN: the lowest that it can already force. Whenever α ≥ β at a "
            "node, one player will avoid it, and its other moves are cut.",
            Experiment(_THREE_PLIES),
            Question(
                "Which leaf is the first to be cut?",
                {
                    "5": "β is still +∞ there, so nothing can be cut yet.",
                    "9": "MAX has 6 there, but MIN can hold it to 5 next door.",
                    "0": "It is cut, but later. Press Next cut.",
                },
                "9",
                step=13,
            ),
        ),
        Page(
            "Negamax",
            "The same search fits in half the code. Value every node for the player who moves "
            "there, and negate what comes back: then both players maximise.\nThe window is "
            "negated too, so α and β change places.",
            Experiment(_TEXTBOOK, Method.NEGAMAX),
            Question(
                "The left node is worth 3 to MAX. What does negamax write?",
                {
                    "3": "MIN moves there, so the value is MIN’s.",
                    "−3": "MAX’s gain is MIN’s loss. The cuts are the same as before.",
                },
                "−3",
            ),
        ),
        Page(
            "All of tic-tac-toe",
            "This is the whole game. Minimax visits 549,946 nodes to learn that it is a draw.\n"
            "Scroll to zoom, drag to pan, and point at a node.",
            Experiment(Board()),
            Question(
                "What share does alpha-beta visit?",
                {
                    "3%": "18,297 nodes, for exactly the same answer.",
                    "30%": "Far fewer. The count is at the top left of the tree.",
                    "60%": "Far fewer. The count is at the top left of the tree.",
                },
                "3%",
            ),
            step=END,
        ),
    ),
)

ORDERING = Lesson(
    "Move ordering",
    "Good moves first make for early cuts.",
    (
        Page(
            "The worst order",
            "A cut needs a good move to compare with. Here each player tries its worst move "
            "first, so the good ones always come too late.",
            Experiment(_TEXTBOOK, order=Order.WORST),
            Question(
                "How many of the 9 leaves are read?",
                {
                    "5": "That takes a good order. Step through and count.",
                    "9": "Nothing is cut: this is plain minimax.",
                },
                "9",
            ),
        ),
        Page(
            "The best order",
            "The same tree, with its best moves on the left. Now one reply is enough to refute "
            "each of MAX’s other moves.",
            Experiment(_TEXTBOOK, order=Order.BEST),
            Question(
                "Does the root’s value change?",
                {
                    "Yes": "Order changes the work, but never the value.",
                    "No": "It is still 3, from 5 leaves instead of 9.",
                },
                "No",
            ),
        ),
        Page(
            "Twice as deep",
            "With b moves at each node, minimax reads bᵈ leaves at depth d. In the best order, "
            "alpha-beta reads about the square root of that.\nReal programs guess the order, "
            "from an evaluator or an earlier search.",
            Comparison(
                Experiment(_UNIFORM),
                (
                    "Minimax",
                    "Alpha-beta, natural order",
                    "Alpha-beta, best order",
                    "Alpha-beta, worst order",
                ),
            ),
            Question(
                "So in the same time it looks…",
                {
                    "1 ply deeper": "More than that: the exponent is halved.",
                    "twice as deep": "The cost grows like b to the power d/2.",
                },
                "twice as deep",
            ),
        ),
    ),
)

DEEPENING = Lesson(
    "Iterative deepening",
    "One ply deeper each time, until the clock runs out.",
    (
        Page(
            "Always have an answer",
            "How deep can we search in one second? Nobody knows beforehand. So search to depth 1, "
            "then 2, then 3, and play the last finished answer.\nAt the limit, this search "
            "estimates a node by the average of its leaves. Press ▶ to watch.",
            Experiment(_TEMPTING, Method.DEEPENING),
            Question(
                "Time runs out during depth 3. Use…",
                {
                    "depth 2": "It is the deepest that compared every move.",
                    "depth 3": "It has not looked at every move yet.",
                },
                "depth 2",
                step=22,
            ),
        ),
        Page(
            "Remember positions",
            "A transposition table keeps each position’s value and best move. The next depth "
            "tries that move first.\nThe table also saves work within one depth. Here a2, c2, a3 "
            "reaches the same position as a3, c2, a2 did, so the table answers at once.",
            Experiment(parse_board("XOX/.O./.X."), Method.DEEPENING),
            step=146,
        ),
        Page(
            "Is it wasteful?",
            "Each depth repeats the ones before. But a tree grows so fast that most of its nodes "
            "are in the last level.",
            Comparison(
                Experiment(_UNIFORM),
                ("Minimax", "Alpha-beta, natural order", "Iterative deepening"),
            ),
            Question(
                "Against one pass of alpha-beta to depth 6, all six passes cost…",
                {
                    "9% more": "919 nodes against 845. Shallow passes are cheap, and they "
                    "earn much of it back by ordering the moves.",
                    "6× more": "Compare its row with that of alpha-beta.",
                },
                "9% more",
            ),
        ),
    ),
)

HORIZON = Lesson(
    "The horizon effect",
    "Trouble just past the depth limit, and how quiescence sees it.",
    (
        Page(
            "A tempting corner",
            "O is to move and looks one ply ahead. O wants a low value, and the "
            "evaluator likes a corner best: −3, against −2 for a side.",
            Experiment(_HORIZON, Method.MINIMAX, depth=1),
            Question(
                "O plays a1. What happens next?",
                {
                    "O wins": "X sees the threat, and blocks at c3. Then look at X’s lines.",
                    "A draw": "X must block at c3. Then look at X’s lines.",
                    "X wins": "X must block at c3, which makes two threats at once.",
                },
                "X wins",
            ),
            step=END,
        ),
        Page(
            "Search until it is quiet",
            "The disaster lay just past the horizon. Any fixed depth has one.\nQuiescence keeps "
            "the limit at one ply, but will not estimate while a line is threatened: it follows "
            "the forced moves first.",
            Experiment(_HORIZON, Method.QUIESCENCE, depth=1),
            Question(
                "What does O choose now?",
                {
                    "A corner": "Follow the first branch down: it ends in 100, a win for X.",
                    "A side": "The corners are seen to lose, and a side holds the draw.",
                },
                "A side",
            ),
        ),
        Page(
            "The whole truth",
            "A search to the end agrees: both corners lose, and every side draws.\nIt visits "
            "1,053 nodes. Quiescence needed only 37, because forced lines hardly branch.",
            Experiment(_HORIZON, Method.MINIMAX),
            step=END,
        ),
    ),
)
