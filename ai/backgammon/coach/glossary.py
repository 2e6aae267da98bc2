"""The backgammon terms that the coach and the course use, and what they mean."""

from ai.coach.terms import Term
from languages import phrase, phrase_in

# fmt: off
TERMS = (
    Term("advanced_anchor", phrase_in("term", "Advanced anchor"),
         phrase_in("forms", "advanced anchor*"),
         phrase("An anchor on your 20-point, 21-point or 18-point. It is hard to block or to "
                "prime.")),
    Term("anchor", phrase_in("term", "Anchor"), phrase_in("forms", "anchor*"),
         phrase("A point that you hold in your opponent's home board, or just outside it. You "
                "can always enter there, or wait there for a shot.")),
    Term("attack", phrase_in("term", "Attack"), phrase_in("forms", "attack*"),
         phrase("The plan of hitting blots and making home points, to keep your opponent on the "
                "bar.")),
    Term("back_checker", phrase_in("term", "Back checker"),
         phrase_in("forms", "back checker*, checker* back"),
         phrase("A checker on the bar, in the other side's home board, or just outside it.")),
    Term("backgammon", phrase_in("term", "Backgammon"), phrase_in("forms", "a backgammon"),
         phrase("A gammon in which the loser still has a checker on the bar or in the winner's "
                "home board. It counts three times.")),
    Term("bar", phrase_in("term", "Bar"), phrase_in("forms", "bar"),
         phrase("The ridge in the middle. A checker that is hit goes there, and must enter "
                "before any other may move.")),
    Term("bear_off", phrase_in("term", "Bear off"), phrase_in("forms", "bear* off, borne off"),
         phrase("To take a checker off the board, once all of yours are home. The first to bear "
                "off all fifteen wins.")),
    Term("beaver", phrase_in("term", "Beaver"), phrase_in("forms", "beaver*"),
         phrase("To answer a double by doubling again at once, and keeping the cube. It is an "
                "optional rule of unlimited play.")),
    Term("blot", phrase_in("term", "Blot"), phrase_in("forms", "blot*"),
         phrase("A checker that is alone on a point. It can be hit.")),
    Term("builder", phrase_in("term", "Builder"), phrase_in("forms", "builder*"),
         phrase("A spare checker within six pips of a point that you want to make. Two on one "
                "point count as one.")),
    Term("bury", phrase_in("term", "Bury"), phrase_in("forms", "bury, buries, buried"),
         phrase("To move a checker to your 1-point or 2-point, where it has little left to do.")),
    Term("clear", phrase_in("term", "Clear a point"), phrase_in("forms", "clear, clears, clearing"),
         phrase("To move all your checkers off a point, without leaving a blot there.")),
    Term("closed_board", phrase_in("term", "Closed board"),
         phrase_in("forms", "closed board, closes, closed, shut out"),
         phrase("All six home points held. A checker on the bar cannot enter, so its side "
                "cannot move.")),
    Term("contact", phrase_in("term", "Contact"), phrase_in("forms", "contact"),
         phrase("There is contact while some checkers have yet to pass each other, so a hit is "
                "possible.")),
    Term("crawford", phrase_in("term", "Crawford game"),
         phrase_in("forms", "Crawford, Crawford game"),
         phrase("The game right after a player first needs just one point. Nobody may double in "
                "it.")),
    Term("crossover", phrase_in("term", "Crossover"), phrase_in("forms", "crossover*"),
         phrase("A step from one quarter of the board into the next on the way home.")),
    Term("cube", phrase_in("term", "Cube"), phrase_in("forms", "cube"),
         phrase("It shows what the game is worth. Whoever takes a double owns it, and only they "
                "may double next.")),
    Term("direct_shot", phrase_in("term", "Direct shot"), phrase_in("forms", "direct shot*"),
         phrase("A shot from six pips away or less, so that one die can hit.")),
    Term("double", phrase_in("term", "Double"),
         phrase_in("forms", "double, doubled, doubling, redoubl*"),
         phrase("To offer, before you roll, to play for twice the points. If you own the cube, "
                "it is called a redouble.")),
    Term("edge", phrase_in("term", "Edge of a prime"), phrase_in("forms", "edge"),
         phrase("The point right behind a prime. From there, a high number jumps over it.")),
    Term("enter", phrase_in("term", "Enter"), phrase_in("forms", "enter*"),
         phrase("To bring a checker from the bar into the other side's home board.")),
    Term("equity", phrase_in("term", "Equity"), phrase_in("forms", "equity, equities"),
         phrase("The points that you win on average, with the cube at 1. A move's cost is the "
                "equity that it gives up.")),
    Term("gammon", phrase_in("term", "Gammon"), phrase_in("forms", "gammon*"),
         phrase("A win before the loser has borne off any checker. It counts twice.")),
    Term("gap", phrase_in("term", "Gap"), phrase_in("forms", "gap*"),
         phrase("An empty home point below your other checkers. A die that names it bears "
                "nothing off.")),
    Term("hit", phrase_in("term", "Hit"), phrase_in("forms", "hit, hits, hitting"),
         phrase("To land on a blot, which sends it to the bar.")),
    Term("hold", phrase_in("term", "Hold"), phrase_in("forms", "to hold, holding game"),
         phrase("The plan of staying on an anchor, to be safe and to wait for a shot.")),
    Term("home_board", phrase_in("term", "Home board"),
         phrase_in("forms", "home, home board, home point*"),
         phrase("A side's points 1 to 6. Each one that you hold makes it harder to enter there.")),
    Term("jacoby", phrase_in("term", "Jacoby rule"), phrase_in("forms", "Jacoby rule"),
         phrase("An optional rule of unlimited play. A gammon or backgammon counts only as a "
                "single win, unless somebody has doubled.")),
    Term("loose_hit", phrase_in("term", "Loose hit"), phrase_in("forms", "hit* loose, loose hit*"),
         phrase("To hit in your home board and leave a blot there, which can be hit from the "
                "bar.")),
    Term("make", phrase_in("term", "Make a point"),
         phrase_in("forms", "mak* (your), mak* (it), mak* a point"),
         phrase("To put two checkers on a point. Your opponent cannot land there.")),
    Term("midpoint", phrase_in("term", "Midpoint"), phrase_in("forms", "midpoint"),
         phrase("Your 13-point, where five of your checkers start.")),
    Term("outfield", phrase_in("term", "Outfield"), phrase_in("forms", "outfield"),
         phrase("The points 7 to 18, between the two home boards.")),
    Term("pass", phrase_in("term", "Pass"), phrase_in("forms", "pass, passing"),
         phrase("To refuse a double. You lose the game at once, at its present value.")),
    Term("pip", phrase_in("term", "Pip"), phrase_in("forms", "pip, pips, pip count"),
         phrase("One step of one checker. Your pip count is the steps that all of yours still "
                "need.")),
    Term("point", phrase_in("term", "Point numbers"), phrase_in("forms", "#-point, !#-point match"),
         phrase("You move from your 24-point down to your 1-point. The numbers are around the "
                "board.")),
    Term("pr", phrase_in("term", "PR"), phrase_in("forms", "PR"),
         phrase("Performance rating: 500 times the equity given up per decision. Lower is "
                "better.")),
    Term("prime", phrase_in("term", "Prime"),
         phrase_in("forms", "prime*, priming, *-point prime, full prime, wall"),
         phrase("Four or more points in a row, which block the checkers behind them. Six cannot "
                "be jumped at all. To prime is to build one.")),
    Term("raccoon", phrase_in("term", "Raccoon"), phrase_in("forms", "raccoon*"),
         phrase("To answer a beaver by doubling yet again.")),
    Term("race", phrase_in("term", "Race"), phrase_in("forms", "race*, racing"),
         phrase("The side with fewer pips to go leads the race. To race is to avoid being hit, "
                "and win by that lead.")),
    Term("rollout", phrase_in("term", "Rollout"), phrase_in("forms", "rollout*"),
         phrase("Playing a position on many times, to see which choice does best.")),
    Term("run", phrase_in("term", "Run"), phrase_in("forms", "run, runs, running"),
         phrase("To move a back checker out, on its way home.")),
    Term("shot", phrase_in("term", "Shot"), phrase_in("forms", "shot*"),
         phrase("A chance to hit. “11 shots” means that 11 of the 36 rolls hit.")),
    Term("slot", phrase_in("term", "Slot"), phrase_in("forms", "slot*"),
         phrase("To put one checker on a point that you want, hoping to add another next turn.")),
    Term("spare", phrase_in("term", "Spare"), phrase_in("forms", "spare*"),
         phrase("A checker that can move without giving up a point.")),
    Term("split", phrase_in("term", "Split"), phrase_in("forms", "split*"),
         phrase("To put your back checkers on different points, so that more rolls make an "
                "anchor.")),
    Term("stack", phrase_in("term", "Stack"), phrase_in("forms", "stack*, unstack*"),
         phrase("Five or more checkers on one point. Two hold it; the rest do more good "
                "elsewhere.")),
    Term("take_point", phrase_in("term", "Take point"),
         phrase_in("forms", "take point, need* about #% to take"),
         phrase("The least chance of winning with which taking a double costs less than "
                "passing.")),
    Term("take", phrase_in("term", "Take"),
         phrase_in("forms", "take, taking, !worth taking, !take a checker, !take your"),
         phrase("To accept a double. You play on for twice the points, and own the cube.")),
    Term("threat", phrase_in("term", "Threats"), phrase_in("forms", "threats"),
         phrase("What the side on roll may do at once: hit a blot, or keep a checker on the "
                "bar.")),
    Term("too_good", phrase_in("term", "Too good"), phrase_in("forms", "too good"),
         phrase("So strong that playing on for a gammon is worth more than the pass that a "
                "double gets.")),
)
# fmt: on
