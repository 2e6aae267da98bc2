"""Lessons 3 to 5: what to do with the checkers while the sides are in contact."""

from ai.backgammon.coach.themes import PlayTheme
from languages import phrase, phrase_in
from play.improve.course.pages import OPENING, CourseLesson, CoursePage, Show, Solve, board

POINTS = CourseLesson(
    "points",
    phrase_in("course", "Points, anchors and primes"),
    phrase("Block the other side, and find shelter."),
    (PlayTheme.POINTS, PlayTheme.ANCHORS, PlayTheme.PRIMES),
    (
        CoursePage(
            phrase_in("course", "Making a point"),
            phrase(
                "Two checkers make a point. It blocks your opponent, and is a safe place to "
                "land.\n\n"
                "The best ones to make are your 5-point, 4-point and 7-point. A spare checker "
                "within six pips of one is a builder for it. Here two builders make the 5-point."
            ),
            board("24:2 13:3 11:1 9:1 8:3 6:5", "24:2 13:4 8:4 6:5", "64"),
            Show("11/5 9/5"),
        ),
        CoursePage(
            phrase_in("course", "Anchors"),
            phrase(
                "A point of yours in the other home board is an anchor. Checkers on it cannot be "
                "hit, and you can never be shut out.\n\n"
                "An advanced anchor, on your 20-point or 21-point, is best, since it is hard to "
                "block."
            ),
            board("24:1 23:1 13:5 8:3 6:5", "24:2 13:3 11:1 10:1 8:3 6:5", "43"),
            Show("24/20 23/20"),
        ),
        CoursePage(
            phrase_in("course", "Primes"),
            phrase(
                "Four or more points in a row are a prime. A checker behind it needs to stand at "
                "its edge, and then roll a high number.\n\n"
                "No die jumps six points, so the dark checker here cannot get out while this full "
                "prime stands."
            ),
            board("13:3 9:2 8:2 7:2 6:2 5:2 4:2", "22:1 13:4 8:3 6:3 5:2 4:2"),
        ),
        CoursePage(
            phrase_in("course", "Use your builders"),
            phrase("Look first for a good point to make."),
            board("24:2 13:3 10:1 9:1 8:3 6:5", "24:2 13:4 8:4 6:5", "54"),
            Solve("10/5 9/5", phrase("You make your 5-point, and both blots are safe.")),
        ),
        CoursePage(
            phrase_in("course", "Find shelter"),
            phrase("Your opponent's builders are aimed at your back checkers."),
            board("24:1 22:1 13:4 9:1 8:3 6:5", "24:2 13:3 10:1 9:1 8:3 6:3 4:2", "42"),
            Solve("24/20 22/20", phrase("With an advanced anchor, you have no attack to fear.")),
        ),
        CoursePage(
            phrase_in("course", "Build the wall"),
            phrase("Points are worth the most when they stand side by side."),
            board("24:2 13:3 10:1 8:2 6:3 5:2 4:2", "24:2 13:4 8:3 6:4 5:2", "63"),
            Solve("13/7 10/7", phrase("A five-point prime, from your 8-point to your 4-point.")),
        ),
    ),
)

OPENINGS = CourseLesson(
    "openings",
    phrase_in("course", "The opening rolls"),
    phrase("Fifteen rolls, and three ideas that cover them."),
    (PlayTheme.OPENING,),
    (
        CoursePage(
            phrase_in("course", "Make a point"),
            phrase(
                "Four opening rolls make a point, and should.\n\n"
                "3-1:  8/5 6/5\n4-2:  8/4 6/4\n5-3:  8/3 6/3\n6-1:  13/7 8/7"
            ),
            board(OPENING, OPENING, "42"),
            Show("8/4 6/4"),
        ),
        CoursePage(
            phrase_in("course", "Run"),
            phrase(
                "6-5 takes a back checker all the way to your midpoint, where it is safe.\n\n"
                "6-5:  24/13"
            ),
            board(OPENING, OPENING, "65"),
            Show("24/13"),
        ),
        CoursePage(
            phrase_in("course", "Split and build"),
            phrase(
                "With the other rolls, split your back checkers with one die, and bring a checker "
                "down with the other. With a 1 or a 6, that is the die that splits.\n\n"
                "2-1:  24/23 13/11\n4-1:  24/23 13/9\n5-1:  24/23 13/8\n"
                "6-2:  24/18 13/11\n6-3:  24/18 13/10\n6-4:  24/18 13/9"
            ),
            board(OPENING, OPENING, "62"),
            Show("24/18 13/11"),
        ),
        CoursePage(
            phrase_in("course", "The last four"),
            phrase(
                "The same idea. Here, and on the page before, other moves are often about as "
                "good.\n\n"
                "3-2:  24/21 13/11\n"
                "5-2:  24/22 13/8\n"
                "4-3:  24/21 13/9\n"
                "5-4:  24/20 13/8"
            ),
            board(OPENING, OPENING, "54"),
            Show("24/20 13/8"),
        ),
        CoursePage(
            phrase_in("course", "Your first roll"),
            phrase("Which of the three ideas fits?"),
            board(OPENING, OPENING, "61"),
            Solve("13/7 8/7", phrase("Three points in a row, and a 6 no longer gets past.")),
        ),
        CoursePage(
            phrase_in("course", "The reply"),
            phrase(
                "Your opponent has opened by bringing down two builders. In a reply, a hit comes "
                "before the usual move."
            ),
            board(OPENING, "24:2 13:3 11:1 10:1 8:3 6:5", "54"),
            Solve(
                "24/15*",
                phrase("The hit costs your opponent 15 pips, and starts a back checker home."),
            ),
        ),
        CoursePage(
            phrase_in("course", "The same number twice"),
            phrase(
                "Only the reply can be a roll such as 4-4. It moves checkers in pairs, so it can "
                "make two points at once."
            ),
            board(OPENING, "24:2 13:5 8:2 6:4 5:2", "66"),
            Solve("24/18(2) 13/7(2)", phrase("You make an advanced anchor, and your 7-point too.")),
        ),
    ),
)

HITTING = CourseLesson(
    "hitting",
    phrase_in("course", "Hitting or running"),
    phrase("When to fight, and when to get out."),
    (PlayTheme.HITTING, PlayTheme.RUNNING),
    (
        CoursePage(
            phrase_in("course", "What a hit gains"),
            phrase(
                "A checker that is hit starts again. A hit on your 16-point costs your opponent "
                "16 pips, and they must spend a die on entering.\n\n"
                "So when in doubt, hit. Best of all is to hit and make a point with the same roll."
            ),
            board(OPENING, "24:2 13:4 9:1 8:3 6:5", "62"),
            Show("24/16*"),
        ),
        CoursePage(
            phrase_in("course", "Hitting loose"),
            phrase(
                "A loose hit leaves a blot in your home board, which may be hit back from the "
                "bar.\n\n"
                "It is worth that when you fight for a good point, or when your home board is the "
                "stronger one. Here it stops an advanced anchor."
            ),
            board("24:2 13:4 8:3 6:4 4:2", "24:1 20:1 13:4 8:4 6:5", "53"),
            Show("13/5*"),
        ),
        CoursePage(
            phrase_in("course", "Two on the bar"),
            phrase("With two checkers to enter, your opponent can rarely do anything else."),
            board(OPENING, "24:1 21:1 13:4 9:1 8:3 6:5", "44"),
            Solve(
                "24/16* 8/4*(2)", phrase("Two checkers are on the bar, and you have your 4-point.")
            ),
        ),
        CoursePage(
            phrase_in("course", "Time to run"),
            phrase(
                "A lone back checker cannot make an anchor, and can be attacked. When you lead the "
                "race, take your chance to run it."
            ),
            board("24:1 13:4 11:1 8:3 6:4 5:2", "24:2 13:4 8:3 6:4 4:2", "65"),
            Solve("24/13", phrase("Your last back checker is safe, and you lead the race.")),
        ),
        CoursePage(
            phrase_in("course", "When not to hit"),
            phrase(
                "If you are winning the race anyway, a hit gains little. Do not risk "
                "being hit back for it."
            ),
            board("8:1 7:1 6:3 5:2 4:2 2:3 1:3", "22:1 13:2 6:3 5:3 4:2 3:2 2:2", "42"),
            Solve("8/4 7/5", phrase("You leave no shot, and your lead in the race does the rest.")),
        ),
    ),
)
