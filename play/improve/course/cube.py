"""Lessons 8 and 9: the cube, and what the score does to it."""

from ai.backgammon.coach.themes import PlayTheme
from languages import phrase, phrase_in
from play.improve.course.pages import (
    OPENING,
    CourseLesson,
    CoursePage,
    Quiz,
    QuizKind,
    Solve,
    at_score,
    board,
    doubled,
)

_RACER = "10:1 8:2 6:4 5:4 4:4"  # 86 pips
_A_LITTLE_BEHIND = "9:1 8:3 6:4 5:3 4:4"  # 88
_A_TENTH_BEHIND = "11:1 9:2 8:1 6:5 5:3 4:3"  # 94
_FAR_BEHIND = "12:2 9:2 8:2 6:4 5:3 4:2"  # 105
_ATTACKER, _ATTACKED = "24:2 13:4 8:1 6:4 3:2 1:2", "bar:1 21:1 13:4 9:1 8:3 6:5"

DOUBLING = CourseLesson(
    "doubling",
    phrase_in("course", "Doubling and taking"),
    phrase("When to turn the cube, and the take point."),
    (PlayTheme.DOUBLING, PlayTheme.TAKING),
    (
        CoursePage(
            phrase_in("course", "The take point"),
            phrase(
                "When you are doubled, you may pass and lose 1 point, or take and play for 2.\n\n"
                "Imagine four games. Passing them all costs 4 points. Taking costs 2 for each "
                "loss, and brings 2 for each win."
            ),
            doubled("1:2", "6:1"),
            Quiz(
                phrase("How often must you win to break even?"),
                QuizKind.CHANCE,
                (25, 33, 50),
                25,
                phrase("Three losses and a win also cost 4 points. This is the take point."),
            ),
        ),
        CoursePage(
            phrase_in("course", "When to double"),
            phrase(
                "In a long game the take point is nearer 22%, since the taker owns the cube. "
                "Gammons raise it.\n\n"
                "Double when your opponent is close to a pass: at about 70% for you, or less with "
                "many gammons. In a race, that is a lead of about 8% of your pips. Beyond about "
                "12%, it is a pass.\n\n"
                "With contact, look at the race, the position and the threats. Two of the three "
                "are usually enough."
            ),
            board(_RACER, _A_TENTH_BEHIND),
        ),
        CoursePage(
            phrase_in("course", "A small lead"),
            phrase("A double gives the cube away. Is it time?"),
            board(_RACER, _A_LITTLE_BEHIND),
            Solve(
                "no double",
                phrase("Two pips and the roll make you the favourite, but not by enough."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Race, position, threats"),
            phrase("Go through the three in turn."),
            board(_ATTACKER, _ATTACKED),
            Solve(
                "double",
                phrase(
                    "You lead by 21 pips, have the stronger home board, and have more blots to "
                    "attack."
                ),
            ),
        ),
        CoursePage(
            phrase_in("course", "You are doubled"),
            phrase("Work out your opponent's lead as a share of their pips."),
            doubled(_A_TENTH_BEHIND, _RACER),
            Solve(
                "take", phrase("8 pips is 9% of 86. You will mostly lose, but passing costs more.")
            ),
        ),
        CoursePage(
            phrase_in("course", "Doubled again"),
            phrase("The same sum, with other numbers."),
            doubled(_FAR_BEHIND, _RACER),
            Solve("pass", phrase("19 pips is 22% of 86, far beyond the 12% that you can take.")),
        ),
    ),
)

MATCHES = CourseLesson(
    "matches",
    phrase_in("course", "Match scores and Crawford"),
    phrase("How the score changes the cube."),
    (PlayTheme.MATCH_SCORE,),
    (
        CoursePage(
            phrase_in("course", "Points to go"),
            phrase(
                "In a match, only winning the match counts. So think of the points that each side "
                "still needs.\n\n"
                "The leader is careful with the cube, since points beyond the goal are worth "
                "nothing. The trailer doubles earlier, above all when a gammon is likely."
            ),
            board(OPENING, OPENING, stakes=at_score(5, 1, 3)),
        ),
        CoursePage(
            phrase_in("course", "The Crawford game"),
            phrase(
                "When a player first needs just one point, the next game is played without the "
                "cube. That is the Crawford game.\n\n"
                "Here you need 2 points and your opponent 1. You must win a gammon, or else two "
                "games in a row."
            ),
            board(OPENING, OPENING, stakes=at_score(5, 3, 4, crawford=True)),
            Quiz(
                phrase("How often do you win the match?"),
                QuizKind.ESTIMATE,
                (15, 32, 45),
                32,
                phrase("Two wins in a row come 25% of the time, and gammons add the rest."),
            ),
        ),
        CoursePage(
            phrase_in("course", "After Crawford"),
            phrase(
                "The Crawford game is over, and the cube is back. What can you lose by turning it?"
            ),
            board(_ATTACKER, _ATTACKED, stakes=at_score(5, 2, 4)),
            Solve(
                "double",
                phrase("A loss ends the match anyway, so the trailer doubles at the first chance."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Two points each"),
            phrase(
                "You both need 2. If you take, this game decides the match. If you pass, you still "
                "win about 32% of matches, so that is your take point."
            ),
            doubled(_A_TENTH_BEHIND, _RACER, at_score(5, 3, 3)),
            Solve(
                "pass",
                phrase("You win about 26%. That is a take in unlimited play, but not here."),
            ),
        ),
        CoursePage(
            phrase_in("course", "The leader waits"),
            phrase(
                "You need 2 points. In unlimited play, you would double now. What would your "
                "gammons be worth afterwards?"
            ),
            board(_ATTACKER, _ATTACKED, stakes=at_score(5, 3, 0)),
            Solve(
                "no double",
                phrase("A gammon already wins you the match. A double would waste that."),
            ),
        ),
    ),
)
