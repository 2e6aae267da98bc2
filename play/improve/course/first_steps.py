"""Lessons 1 and 2: the two things that every player counts."""

from ai.backgammon.coach.themes import PlayTheme
from languages import phrase, phrase_in
from play.improve.course.pages import (
    OPENING,
    CourseLesson,
    CoursePage,
    Follow,
    Quiz,
    QuizKind,
    Solve,
    board,
)

RACE = CourseLesson(
    "race",
    phrase_in("course", "Notation, pips and the race"),
    phrase("Read a move, and count who is ahead."),
    (PlayTheme.RACE,),
    (
        CoursePage(
            phrase_in("course", "Reading a move"),
            phrase(
                "You have the light checkers. They travel from your 24-point down to your 1-point, "
                "and the numbers are written around the board.\n\n"
                "8/5 means: move a checker from the 8-point to the 5-point. A roll usually moves "
                "two checkers, so a move has two parts."
            ),
            board(OPENING, OPENING, "31"),
            Follow("8/5 6/5"),
        ),
        CoursePage(
            phrase_in("course", "Four more signs"),
            phrase(
                "A star marks a hit: 13/9*.\n\n"
                "bar/20 enters a checker from the bar, and 6/off bears off. A number in brackets "
                "repeats: 13/9(2) moves two checkers.\n\n"
                "If one checker plays both dice, only its start and its end are written."
            ),
            board("bar:1 24:1 13:5 8:3 6:5", "24:2 13:4 9:1 8:3 6:5", "54"),
            Follow("bar/16*"),
        ),
        CoursePage(
            phrase_in("course", "Pips"),
            phrase(
                "A pip is one step of one checker. A checker on your 6-point needs 6 pips.\n\n"
                "Add up all your checkers, and you have your pip count. Each side starts with 167. "
                "Whoever has fewer leads the race."
            ),
            board("6:2 4:1 2:1", "5:2 3:2 1:1"),
            Quiz(
                phrase("What is your pip count?"),
                QuizKind.COUNT,
                (12, 18, 24),
                18,
                "6 + 6 + 4 + 2 = 18.",
            ),
        ),
        CoursePage(
            phrase_in("course", "What a lead is worth"),
            phrase(
                "The checkers have passed each other. With no contact, it is a pure race.\n\n"
                "An average roll moves about 8 pips, so being on roll is worth about 4. You are on "
                "roll, with 86 pips against 98."
            ),
            board("10:1 8:2 6:4 5:4 4:4", "12:2 9:2 6:4 5:4 4:3"),
            Quiz(
                phrase("How often do you win?"),
                QuizKind.ESTIMATE,
                (55, 80, 99),
                80,
                phrase(
                    "A lead of a tenth wins about three games in four, and yours is a little more."
                ),
            ),
        ),
        CoursePage(
            phrase_in("course", "When behind, stay"),
            phrase(
                "Count the pips before you choose a plan. Here you trail by 59, so you would lose "
                "a pure race.\n\n"
                "Your hope is to hit a checker. Keep contact with your back checkers, and wait "
                "while the dark ones try to get past."
            ),
            board("20:2 13:2 9:1 8:3 6:3 5:2 4:2", "8:2 7:2 6:4 4:3 3:2 2:2"),
        ),
        CoursePage(
            phrase_in("course", "When ahead, race"),
            phrase(
                "The pips are level, but count your roll too. Whoever leads wants to get past the "
                "other checkers without being hit."
            ),
            board("20:2 8:2 6:4 5:3 4:2 3:2", "13:3 8:3 7:2 6:3 4:2 3:2", "55"),
            Solve(
                "20/10(2)", phrase("You lead the race, and both back checkers are past all danger.")
            ),
        ),
    ),
)

SHOTS = CourseLesson(
    "shots",
    phrase_in("course", "Shots and safety"),
    phrase("Count the rolls that can hit you."),
    (PlayTheme.SAFETY,),
    (
        CoursePage(
            phrase_in("course", "36 rolls"),
            phrase(
                "A checker alone on a point is a blot. Each of the 36 rolls that can hit it is a "
                "shot. 3-1 and 1-3 are two rolls, but 2-2 is one.\n\n"
                "Your blot on the 5-point is 4 pips from the dark back checkers. 11 rolls have a 4 "
                "in them, and 3-1, 2-2 and 1-1 get there too."
            ),
            board("24:2 13:5 8:3 6:4 5:1", OPENING),
            Quiz(
                phrase("How many shots is that?"),
                QuizKind.COUNT,
                (11, 15, 20),
                15,
                phrase("11 + 2 + 1 + 1 = 15 of 36."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Direct shots"),
            phrase(
                "From six pips away or less, one die can hit. That is a direct shot, and it is at "
                "least 11 rolls.\n\nNow your blot is 6 pips away. Start with the 11 sixes, and add "
                "the rolls that make 6 in steps."
            ),
            board("24:2 13:4 8:3 7:1 6:5", OPENING),
            Quiz(
                phrase("How many shots?"),
                QuizKind.COUNT,
                (11, 14, 17),
                17,
                phrase("11 sixes, 5-1 and 4-2 twice each, 3-3 and 2-2. No distance is worse."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Out of reach"),
            phrase(
                "From seven pips or more it takes both dice, and at most 6 rolls hit. A point of "
                "yours on the way blocks some of them.\n\nThis blot is 10 pips away."
            ),
            board("24:2 13:4 11:1 8:3 6:5", OPENING),
            Quiz(
                phrase("How many shots?"),
                QuizKind.COUNT,
                (2, 6, 11),
                2,
                phrase("Only 6-4 and 4-6. Your 6-point blocks 5-5."),
            ),
        ),
        CoursePage(
            phrase_in("course", "When to play safe"),
            phrase(
                "Look at your opponent's home board before you leave a blot. Against one home "
                "point, you enter at once after a hit. Against five, a hit can lose the game."
            ),
            board("13:2 11:1 8:3 6:3 5:2 4:2 3:2", "24:2 8:2 6:3 5:2 4:2 3:2 2:2", "43"),
            Solve(
                "11/4",
                phrase("It leaves no shot. Against five home points, even two are too many."),
            ),
        ),
        CoursePage(
            phrase_in("course", "The fewest shots"),
            phrase(
                "Sometimes every move leaves a blot. Then count the shots for each move, and "
                "choose the fewest."
            ),
            board("12:1 6:3 5:3 4:2 3:2 2:2 1:2", "18:2 6:3 5:2 4:2 3:2 2:2 1:2", "21"),
            Solve(
                "12/9",
                phrase(
                    "From 2 pips away, 12 rolls hit. From 3 it is 14, and from 4 or 5 it is 15."
                ),
            ),
        ),
    ),
)
