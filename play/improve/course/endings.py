"""Lessons 6 and 7: how games end."""

from ai.backgammon.coach.themes import PlayTheme
from languages import phrase, phrase_in
from play.improve.course.pages import CourseLesson, CoursePage, Quiz, QuizKind, Show, Solve, board

BEARING_OFF = CourseLesson(
    "bearing_off",
    phrase_in("course", "Bearing off"),
    phrase("Fast in a race, safely under fire."),
    (PlayTheme.BEARING_OFF,),
    (
        CoursePage(
            phrase_in("course", "Come home first"),
            phrase(
                "You may bear off once all your checkers are home. Each step from one quarter of "
                "the board into the next is a crossover.\n\n"
                "Make a crossover with each die, and stop on the high points. Pips that take a "
                "checker deep are wasted."
            ),
            board("10:1 9:1 6:3 5:4 4:3 3:2 2:1", "8:2 6:4 5:3 4:3 3:3", "43"),
            Show("10/6 9/6"),
        ),
        CoursePage(
            phrase_in("course", "Take a checker off"),
            phrase(
                "With no contact, bear off a checker whenever a die allows it. When it does not, "
                "fill a gap, so that your next roll does not miss."
            ),
            board("6:2 5:3 4:2 2:2 1:1", "6:2 5:2 4:2 3:2 2:2", "52"),
            Solve(
                "5/off 2/off", phrase("Two checkers off. Filling the gap with 5/3 would gain less.")
            ),
        ),
        CoursePage(
            phrase_in("course", "The last roll"),
            phrase(
                "Near the end you can count exactly. You have one checker left, on your 6-point. "
                "It is easier to count the rolls that fail."
            ),
            board("6:1", "1:2"),
            Quiz(
                phrase("How many of 36 rolls win?"),
                QuizKind.COUNT,
                (17, 27, 33),
                27,
                phrase("Nine fail: 1-1, and 2-1, 3-1, 4-1 and 3-2 twice each."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Under fire"),
            phrase(
                "While your opponent can still hit you, safety comes before speed. Clear your "
                "points from the back, and leave no blot."
            ),
            board("6:2 5:4 4:2 3:4 2:3", "24:2 6:3 5:3 4:3 3:2 2:2", "43"),
            Solve("6/3 6/2", phrase("Your 6-point was the hardest to clear, and now it is done.")),
        ),
        CoursePage(
            phrase_in("course", "Leave no blot"),
            phrase("Your opponent is waiting on the bar. Look at what each move leaves behind."),
            board("6:3 5:2 4:2 3:2 2:2 1:2", "bar:1 7:2 6:3 5:3 4:2 3:2 2:2", "53"),
            Solve("5/2 5/off", phrase("Opening a point is far better than leaving a blot on it.")),
        ),
    ),
)

GAMMONS = CourseLesson(
    "gammons",
    phrase_in("course", "Gammons"),
    phrase("Win twice the points, and do not lose them."),
    (PlayTheme.GAMMONS,),
    (
        CoursePage(
            phrase_in("course", "Twice the points"),
            phrase(
                "If you win before your opponent has borne off any checker, it is a gammon, and "
                "counts twice. With a checker still in your home board or on the bar, it is a "
                "backgammon, and counts three times.\n\n"
                "A gammon adds 1 point to a win. Turning a win into a loss costs 2. So risk one "
                "game only to win more than two gammons."
            ),
            board("3:2 2:3 1:2", "16:2 13:3 8:3 6:4 5:3"),
        ),
        CoursePage(
            phrase_in("course", "Where gammons come from"),
            phrase(
                "A closed board wins the game. How often it wins a gammon depends on the number of "
                "checkers that it has shut out. Here there are two, and the rest are home."
            ),
            board("6:3 5:3 4:3 3:2 2:2 1:2", "bar:2 6:3 5:3 4:3 3:2 2:2"),
            Quiz(
                phrase("How often is it a gammon?"),
                QuizKind.ESTIMATE,
                (5, 45, 90),
                45,
                phrase("With one checker shut out it is rare. With three, it is most games."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Go for more"),
            phrase("You are winning this game. Could you win it twice over?"),
            board("18:1 9:1 8:1 6:2 5:2 4:2 3:2 2:2 1:2", "bar:1 13:1 8:2 6:4 5:3 4:2 3:2", "42"),
            Solve(
                "18/12*",
                phrase("A second checker is shut out, for many more gammons at little risk."),
            ),
        ),
        CoursePage(
            phrase_in("course", "Save the gammon"),
            phrase(
                "This game is lost, but one checker off halves the loss. Waste no pips: bring each "
                "checker just to your 6-point."
            ),
            board("11:1 9:1 8:1 6:5 5:3 4:2 3:1 1:1", "2:1 1:3", "32"),
            Solve(
                "9/6 8/6",
                phrase("Two crossovers, and no pip wasted. Only one checker is still outside."),
            ),
        ),
        CoursePage(
            phrase_in("course", "One roll left"),
            phrase("Your opponent will finish next turn, whatever the dice."),
            board("9:1 6:4 5:4 4:3 2:3", "1:2", "52"),
            Solve("9/4 2/off", phrase("You lose 1 point instead of 2.")),
        ),
    ),
)
