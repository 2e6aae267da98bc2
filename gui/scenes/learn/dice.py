"""Lessons on chance nodes, and on learning a backgammon evaluator."""

from games.backgammon.game import BackgammonState
from games.backgammon.ids import parse_id
from games.trees import parse_tree
from gui.lab.workbench import END
from gui.scenes.learn.pages import Lesson, Page, Question
from play.lab.experiment import CHANCE_TREE, Experiment, Method

FOUR_MOVES = BackgammonState(
    parse_id("XGID=----DDE--------a---eBccc--:0:0:1:65:0:0:0:0:10").position, (6, 5)
)
_TWO_PLIES = Experiment(FOUR_MOVES, Method.EXPECTIMINIMAX, depth=2)


def _judged_by(evaluator: str) -> Experiment:
    return Experiment(FOUR_MOVES, Method.EXPECTIMINIMAX, depth=1, evaluator=evaluator)


CHANCE = Lesson(
    "Chance nodes",
    "Dice in the tree: averages, and cuts that survive them.",
    (
        Page(
            "Take the average",
            "At a chance node ● nobody chooses. It is worth the average of its outcomes, each "
            "weighted by its probability. Minimax with this rule added is expectiminimax.",
            Experiment(
                parse_tree("[{1/4: [9, 8], 3/4: [0, 5]}, {[3, 6], [4, 3]}]"), Method.EXPECTIMINIMAX
            ),
            Question(
                "What is the left chance node worth?",
                {
                    "2": "1/4 × 8 + 3/4 × 0. So MAX prefers the safe 3.",
                    "4": "The outcomes 8 and 0 are not equally likely.",
                    "8": "That takes luck. Weigh it with the other outcome.",
                },
                "2",
            ),
        ),
        Page(
            "A 6-5 in backgammon",
            "Light has four ways to play 6-5. After each comes a chance node with Dark’s rolls, "
            "and after each roll Dark’s replies.\nValues are the points that Light expects to "
            "win. Point at a node to see its board.",
            _TWO_PLIES,
            step=END,
        ),
        Page(
            "Twenty-one rolls",
            "Close up, these are the rolls after one of the moves. Two dice can fall in 36 ways, "
            "but make only 21 different rolls.\nDrag the tree to see the others.",
            _TWO_PLIES,
            Question(
                "How likely is a roll of 4-3?",
                {
                    "1/36": "That is a double. A 4-3 can also fall as 3-4.",
                    "1/21": "The 21 rolls are not equally likely.",
                    "2/36": "It can fall in two ways. A double has only one: 1/36.",
                },
                "2/36",
            ),
            step=END,
            close_up=2,
        ),
        Page(
            "Cutting through chance",
            "If values have limits, an average is bounded before all its outcomes are in. Star1 "
            "uses that to cut.\nHere leaves lie from 0 to 9, and MAX already has 7.",
            Experiment(parse_tree(CHANCE_TREE), Method.STAR1),
            Question(
                "The first of two outcomes is at most 1. The average is at most…",
                {
                    "1": "The other outcome may be as high as 9.",
                    "5": "(1 + 9) / 2 is less than 7, so the rest is cut.",
                    "9": "The first outcome makes up half of the average.",
                },
                "5",
                step=26,
            ),
            step=24,
        ),
        Page(
            "Probe first",
            "Star2 first tries just one of MIN’s replies to each outcome. MIN can do at least "
            "that well, so each probe lowers a ceiling, and together they may cut the node.\n"
            "Press Step to watch it on the third move.",
            Experiment(parse_tree(CHANCE_TREE), Method.STAR2),
            step=27,
        ),
    ),
)

LEARNING = Lesson(
    "Learning an evaluator",
    "From weights set by hand to a network that teaches itself.",
    (
        Page(
            "Weights set by hand",
            "Dice make the tree so wide that backgammon programs search shallowly and lean on "
            "the evaluator.\nThe first ones added up features, such as blots and points, with "
            "weights that the programmer chose. These values come from such a sum.",
            _judged_by("handcrafted"),
            step=END,
        ),
        Page(
            "Learning from a teacher",
            "Neurogammon was a network trained on pairs of moves, told which one an expert "
            "preferred.\nOurs, shown here, learned the same way. Its pairs are model-labelled: "
            "the teacher is Plyboard’s champion. It learns which move is better, but not by how "
            "much.",
            _judged_by("neurogammon"),
            Question(
                "What limits such a network?",
                {
                    "Its teacher": "It learns the teacher’s mistakes along with the rest.",
                    "The dice": "Luck evens out. Think of where its knowledge comes from.",
                },
                "Its teacher",
            ),
            step=END,
        ),
        Page(
            "Learning from itself",
            "TD-Gammon needed no teacher. It played itself, and after each move nudged its last "
            "estimate towards the next one: a temporal difference.\nOpen the learning lab to "
            "watch a network start from nothing.",
            _judged_by("td-gammon"),
            Question(
                "Which estimate in a game is sure to be right?",
                {
                    "The first": "The weights start at random, knowing nothing.",
                    "The last": "It is the result itself, and it seeps backwards.",
                },
                "The last",
            ),
            step=END,
        ),
    ),
    leads_to_learning_lab=True,
)
