"""For each phrase of the coach: whether it is true, given the numbers in it.

What is said of a move is given without its “It” and its full stop.
`a` is the board after the better move and `b` after the worse one.
"""

from tests.ai.coach.counting import (
    anchors,
    crossings,
    exposed,
    gaps,
    hitting_rolls,
    home,
    in_contact,
    lead,
    my_last,
    pips,
    rolls_where,
    spares,
    trapped,
    wall,
    walls,
)

POINTS = "your N-point(?: and N-point)?"


def hit(before, after, point):
    return (before.theirs[25 - point], after.theirs[25 - point]) == (1, 0)


def hits(before, after):
    return after.theirs[25] - before.theirs[25]


def back(board):
    return sum(board.mine[18:])


def back_points(board):
    return sum(map(bool, board.mine[18:25]))


def at_the_edge(board):
    return any(board.mine[26 - row[0]] for row in walls(board.swapped()))


def idea_claims(before, a):
    was, now = before.mine, a.mine

    def made(*points):
        return all(was[p] < 2 <= now[p] for p in points)

    return {
        "hits N checkers": lambda n: hits(before, a) == n,
        "hits on your N-point": lambda p: hit(before, a, p),
        "hits on your N-point and makes it": lambda p: hit(before, a, p) and made(p),
        "hits on your N-point and moves on": lambda p: hit(before, a, p) and not now[p],
        "hits loose on your N-point": lambda p: hit(before, a, p) and now[p] == 1,
        "bears off N checkers?": lambda n: now[0] - was[0] == n,
        "clears your N-point": lambda p: my_last(before) == p and not now[p],
        "starts to clear your N-point": lambda p: my_last(a) == p and now[p] < was[p],
        "makes an anchor on your N-point": lambda p: made(p) and p in anchors(a),
        f"makes {POINTS}": made,
        "closes your home board": lambda: home(was) < home(now) == 6,
        "makes a prime of N points": lambda n: any(
            len(row) == n and any(map(made, row)) for row in walls(a)
        ),
        "runs N back checkers?": lambda n: back(before) - back(a) == n,
        "runs your last back checker": lambda: (back(before), back(a)) == (1, 0),
        "moves to the edge of your opponent's prime": lambda: at_the_edge(a),
        "splits your back checkers": lambda: (back_points(before), back_points(a)) == (1, 2),
        "starts an anchor on your N-point": lambda p: (was[p], now[p]) == (0, 1) and my_last(a) > p,
        "slots your N-point": lambda p: (was[p], now[p]) == (0, 1),
        "brings N builders? for your N-point": lambda n, p: (
            spares(a, p) - spares(before, p) == n and now[p] < 2 > a.theirs[25 - p]
        ),
        "unstacks your N-point": lambda p: now[p] < was[p] >= 5,
        "leaves 0 shot": lambda: hitting_rolls(a) == 0,
        "tidies up N blots?": lambda n: was[1:19].count(1) >= n and not hitting_rolls(a, 19),
        "keeps your home board closed": lambda: home(was) == home(now) == 6,
        "keeps your prime of N points": lambda n: any(
            len(row) == n and not any(map(made, row)) for row in walls(a)
        ),
        "keeps your anchor on the N-point": lambda p: was[p] > 1 and p in anchors(a),
        "stays on your N-point": lambda p: was[p] and my_last(a) == p,
        "enters N checkers?": lambda n: was[25] - now[25] == n,
        "keeps all your points": lambda: all(now[p] > 1 for p in range(1, 25) if was[p] > 1),
        f"lets {POINTS} go": lambda *points: all(now[p] < 2 <= was[p] for p in points),
        "breaks contact": lambda: in_contact(before) and not in_contact(a),
        "brings N checkers? home": lambda n: sum(was[7:]) - sum(now[7:]) == n,
        "brings your last checker home": lambda: (sum(was[7:]), sum(now[7:])) == (1, 0),
        "makes N crossovers?": lambda n: crossings(was) - crossings(now) == n,
        "fills the gap on your N-point": lambda p: was[p] == 0 < now[p] and my_last(a) > p,
        "gains N pips?": lambda n: lead(a) - lead(before) == n,
    }


def fault_claims(before, a, b):
    was = before.mine

    def compared(measure):
        return lambda worse, better: (measure(b), measure(a)) == (worse, better)

    def lacks(*points):
        return all(b.mine[p] < 2 <= a.mine[p] for p in points)

    def buried(board):
        return sum(board.mine[1:3]) - sum(was[1:3])

    return {
        "bears off N checkers? instead of N": compared(lambda x: x.mine[0] - was[0]),
        "does not bear off": lambda: was[0] == b.mine[0] < a.mine[0],
        "leaves your N-point still to clear": lambda p: b.mine[p] > 0 == a.mine[p],
        "stays in contact although you lead the race": lambda: in_contact(b) and lead(b) > 0,
        "breaks contact although you trail": lambda: (
            in_contact(a) and not in_contact(b) and lead(b) < 0
        ),
        "leaves N pips? to get everyone home instead of N": compared(lambda x: pips(x.mine[6:])),
        "leaves N checkers? to bring home instead of N": compared(lambda x: sum(x.mine[7:])),
        "leaves N rolls? to finish next turn instead of N": compared(
            lambda x: rolls_where(x, lambda boards: any(y.mine[0] == 15 for y in boards))
        ),
        "leaves N gaps? in your home board instead of N": compared(gaps),
        "leaves N crossovers? to make instead of N": compared(lambda x: crossings(x.mine)),
        "leaves N pips? to bear off instead of N": compared(lambda x: pips(x.mine)),
        "leaves N checkers? on your two lowest points instead of N": compared(
            lambda x: sum(x.mine[1:3])
        ),
        "leaves N checkers? on your tallest point instead of N": compared(
            lambda x: max(x.mine[1:25])
        ),
        "does not hit": lambda: hits(before, b) == 0 < hits(before, a),
        "hits only N checkers?": lambda n: hits(before, b) == n < hits(before, a),
        "sets your opponent back N pips? instead of N": compared(
            lambda x: pips(x.theirs) - pips(before.theirs)
        ),
        "hits loose on your N-point": lambda p: hit(before, b, p) and b.mine[p] == 1,
        "leaves N shots? instead of N": compared(hitting_rolls),
        r"leaves N shots? instead of N \(outside their home board\)": compared(
            lambda x: hitting_rolls(x, 19)
        ),
        f"leaves N shots? at {POINTS}": lambda n, *points: (
            hitting_rolls(b, max(points) + 1) == n and all(b.mine[p] == 1 for p in points)
        ),
        "leaves N blots? exposed instead of N": compared(exposed),
        "leaves N rolls? that would expose a blot next turn instead of N": compared(
            lambda x: rolls_where(x, lambda boards: all(map(exposed, boards)))
        ),
        "misses a prime of N points": lambda n: wall(b) < n == wall(a),
        f"gives up {POINTS}": lambda *points: lacks(*points) and all(was[p] > 1 for p in points),
        "gives up the anchor on your N-point": lambda p: lacks(p) and p >= 18 and was[p] > 1,
        f"does not make {POINTS}": lambda *points: all(lacks(p) and was[p] < 2 for p in points),
        "does not move your back checkers": lambda: was[18:] == b.mine[18:] != a.mine[18:],
        "does not make an anchor on your N-point": lambda p: lacks(p) and p >= 18 and was[p] < 2,
        "leaves your N-point empty": lambda p: b.mine[p] + b.theirs[25 - p] == 0 < a.mine[p],
        "has 0 builder for your N-point": lambda p: (
            spares(b, p) == 0 < spares(a, p) and a.mine[p] < 2 > a.theirs[25 - p]
        ),
        "has N builders? for your N-point instead of N": lambda n, p, m: (
            (spares(b, p), spares(a, p)) == (n, m) and a.mine[p] < 2 > a.theirs[25 - p]
        ),
        "leaves N checkers? back instead of N": compared(back),
        "stays away from the edge of your opponent's prime": lambda: at_the_edge(a),
        "leaves your back checkers on one point": lambda: back_points(b) == 1 < back(b),
        "runs from your N-point while you trail": lambda p: (
            was[p] > 0 == b.mine[p] and my_last(a) == p and lead(b) < 0
        ),
        "leaves 1 checker back on your N-point": lambda p: my_last(a) < my_last(b) == p < 25,
        "buries N checkers?": lambda n: (buried(b), buried(a)) == (n, 0),
        "buries N checkers? instead of N": compared(buried),
        "leaves a stack of N on your N-point": lambda n, p: a.mine[p] < b.mine[p] == n,
        "leaves 0 spare on your N-point": lambda p: b.mine[p] == 2 < a.mine[p],
        "holds N home points? instead of N": compared(lambda x: home(x.mine)),
        "leaves N lone checkers? in your home board instead of N": compared(
            lambda x: x.mine[1:7].count(1)
        ),
    }


def plan_claims(before, a):
    def standing(start, holds=True):
        pattern = (
            f"{start}(?:You will lead by N pips?|You will trail by N pips?|The pips will be level)."
        )
        return {pattern: lambda ahead=0, behind=0: holds and lead(a) == ahead - behind}

    plan = "The plan is to"
    return {
        **standing("It is a pure race. ", not in_contact(a)),
        **standing(f"{plan} race. "),
        **standing(f"{plan} race, and get home safely. ", lead(a) > 0 and my_last(a) > 6),
        **standing(f"{plan} race, and bear off safely. ", lead(a) > 0 and my_last(a) <= 6),
        **standing(f"{plan} hold and wait for a shot. ", lead(a) < 0 and in_contact(a)),
        "The race is all but lost, so the plan is to save the gammon.": lambda: not in_contact(a),
        f"{plan} prime: your opponent is shut out.": lambda: home(a.mine) == 6 and a.theirs[25],
        f"{plan} prime: you keep N checkers? behind your wall.": lambda n: 0 < n in trapped(a),
        f"{plan} prime: you have N back checkers? to block.": lambda n: 0 < n == sum(a.theirs[19:]),
        f"{plan} attack: your opponent will have N checkers on the bar.": lambda n: (
            a.theirs[25] == n
        ),
        f"{plan} attack: you will hold N home points? to your opponent's N.": lambda n, m: (
            (home(a.mine), home(a.theirs)) == (n, m)
        ),
        f"{plan} attack: the hit costs your opponent N pips.": lambda n: (
            pips(a.theirs) - pips(before.theirs) == n
        ),
        f"{plan} attack: your opponent must enter against N home points.": lambda n: (
            a.theirs[25] and home(a.mine) == n
        ),
        f"{plan} attack: your opponent must enter before doing anything else.": lambda: a.theirs[
            25
        ],
        f"{plan} hold: checkers on an anchor cannot be hit.": lambda: anchors(a),
        f"{plan} hold on: you have N checkers? behind a prime.": lambda n: (
            n in trapped(a.swapped())
        ),
        f"{plan} hold, and for that you want an advanced anchor.": lambda: (
            back(a) > 1 and not {18, 20, 21} & {*anchors(a)}
        ),
    }
