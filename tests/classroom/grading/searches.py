"""Many searches, right and wrong, made by setting the switches of one program."""

from itertools import product

PROGRAM = """
import math, random
INF, TABLE, HISTORY = math.inf, {}, {}
EXACT, LOWER, UPPER = range(3)

def side(game, state):
    return 1 if game.turn(state) == "first" else -1

def glance(game, state, depth):
    if depth == 0 or game.turn(state) in ("over", "chance"):
        return game.evaluate(state)
    pick = max if game.turn(state) == "first" else min
    return pick(game.evaluate(game.play(state, move)) for move in game.moves(state))

def ordered(game, state, depth):
    moves, sign = list(game.moves(state)), side(game, state)
    if ORDER in ("best", "worst", "lookahead"):
        ahead = ORDER == "lookahead" and depth > 1
        rank = lambda move: sign * glance(game, game.play(state, move), ahead)
        moves.sort(key=rank, reverse=ORDER != "worst")
    elif ORDER == "history":
        moves.sort(key=lambda move: -HISTORY.get(repr(move), 0))
    elif ORDER == "random":
        random.shuffle(moves)
    elif ORDER == "backwards":
        moves.reverse()
    return moves[:2] if BUG == "two moves" else moves

def key_of(game, state, depth):
    key = game.show(state) if KEY == "show" else state
    return key if KEY == "deeper" or BUG in ("no depth in key", "shallower") else (key, depth)

def below(game, state, sign, depth, alpha, beta):
    "The value for `sign`."
    turn = game.turn(state)
    if turn == "over":
        return sign * game.utility(state)
    if depth <= (BUG == "one short") and not (turn == "chance" and HORIZON == "after"):
        return sign * (game.utility if BUG == "utility" else game.evaluate)(state)
    if turn == "chance":
        rolls, left = game.outcomes(state), depth - (HORIZON == "counts")
        values = [below(game, game.play(state, roll), sign, left, -INF, INF) for roll, _ in rolls]
        mean = sum(p * value for (_, p), value in zip(rolls, values))
        wrong = {"rounds": round(mean), "unweighted": sum(values) / len(values)}
        return {**wrong, "lucky": max(values), "truncates": int(mean)}.get(BUG, mean)
    if (side(game, state) == sign and not FLIPS) or BUG == "min maximises":
        return search(game, state, sign, depth, alpha, beta)[0]
    if BUG == "window unswapped":
        alpha, beta = beta, alpha
    return -search(game, state, -sign, depth, -beta, -alpha)[0]

def search(game, state, sign, depth, alpha, beta, root=False):
    key, first = KEY and key_of(game, state, depth), alpha
    if key in TABLE and not root:
        had, kind, value = TABLE[key]
        fits = had <= depth if BUG == "shallower" else had >= depth or BUG == "no depth in key"
        cuts = (kind == LOWER and value >= beta) or (kind == UPPER and value <= alpha)
        if fits and (kind == EXACT or cuts):
            return value, None
    best, choice = 0 if BUG == "starts at 0" and not root else -INF, None
    for move in ordered(game, state, depth):
        child, window = game.play(state, move), (alpha, beta)
        if not CUTS or (BUG == "root stuck" and root):
            window = -INF, INF
        elif BUG == "no deep cuts":
            window = best, INF
        if DRIVER == "null window" and choice is not None:
            value = below(game, child, sign, depth - 1, alpha, math.nextafter(alpha, INF))
            if alpha < value < beta:
                value = below(game, child, sign, depth - 1, *window)
        else:
            value = below(game, child, sign, depth - 1, *window)
        if BUG == "twice, uncut" and value > best:
            value = below(game, game.play(state, move), sign, depth - 1, *window)
        if value > best or (value == best and (TIES or (root and BUG == "takes ties"))):
            best, choice = value, move
        if not (BUG == "alpha stuck" and sign > 0) and not (BUG == "beta stuck" and sign < 0):
            alpha = max(alpha, best)
        if CUTS and (best > beta if STRICT else best >= beta - (BUG == "cuts early")):
            HISTORY[repr(move)] = HISTORY.get(repr(move), 0) + depth
            break
    if HARD:
        best = max(first, min(best, beta))
    kind = UPPER if best <= first else LOWER if best >= beta else EXACT
    kinds = {"bounds exact": (0, 0, 0), "lower exact": (0, 0, 2), "upper exact": (0, 1, 0)}
    kinds["flags swapped"] = 0, 2, 1
    if KEY:
        TABLE[key] = depth, kinds.get(BUG, (0, 1, 2))[kind], best
    return best, choice

def one_pass(game, state, sign, depth, guess):
    if DRIVER == "mtd":
        low, high = -INF, INF
        while low < high:
            beta = math.nextafter(guess, INF) if guess == low else guess
            guess, move = search(game, state, sign, depth, math.nextafter(beta, -INF), beta, True)
            if guess < beta:
                high = guess
            else:
                low, choice = guess, move
        return guess, choice
    if DRIVER == "aspiration":
        value, move = search(game, state, sign, depth, guess - 2, guess + 2, True)
        if guess - 2 < value < guess + 2 or BUG == "no second try":
            return value, move
    return search(game, state, sign, depth, -INF, INF, True)

def best_move(game, state, depth):
    if len(game.moves(state)) == 1:
        return game.moves(state)[0]
    if not KEEPS:
        TABLE.clear()
    sign, guess = 1 if BUG == "always max" else side(game, state), 0
    depth = {"one more": depth + 1, "three at most": min(depth, 3)}.get(BUG, depth)
    for reached in range(1 if DEEPENS else depth, depth + 1):
        guess, move = one_pass(game, state, sign, reached, guess)
    return move
"""
_OFF = dict.fromkeys(
    ("ORDER", "KEY", "KEEPS", "DRIVER", "DEEPENS", "HARD", "STRICT", "TIES", "FLIPS", "HORIZON")
)
_ORDERS = (None, "best", "worst", "lookahead", "history", "random", "backwards")
_TABLES = [{}, *({"KEY": k, "KEEPS": b} for k, b in product(("state", "show"), (False, True)))]
_DEEPER = {"KEY": "deeper", "KEEPS": True}
_STYLES = [{}, {"ORDER": "best"}, {"DEEPENS": True, "ORDER": "history"}]
_ANYWHERE = ["one more", "one short", "three at most", "utility", "two moves", "min maximises"]
_ANYWHERE += ["always max", "starts at 0"]
_BOUNDS = ["bounds exact", "lower exact", "upper exact", "flags swapped"]
_SLOW = ["root stuck", "no deep cuts", "alpha stuck", "beta stuck"]


def source_of(algorithm, switches):
    values = {**_OFF, "BUG": None, "CUTS": algorithm == "alphabeta", **switches}
    return "".join(f"{name} = {value!r}\n" for name, value in values.items()) + PROGRAM


def searches():
    """Each is an algorithm and its switches. Whether it is right is for a brute force to say."""
    drivers = (None, "null window", "aspiration", "mtd")
    for n, (order, driver, deepens) in enumerate(product(_ORDERS, drivers, (False, True))):
        table = [*_TABLES, _DEEPER, {}][n % 7]
        style = {"ORDER": order, "DRIVER": driver, "DEEPENS": deepens, "FLIPS": n % 3 == 0}
        yield "alphabeta", {**style, **table, "HARD": driver != "mtd" and n % 5 < 2}
    for style, ties in product(_STYLES, (False, True)):
        yield "alphabeta", {**style, "STRICT": True, "TIES": ties}
    for n, table in enumerate([*_TABLES, _DEEPER]):
        yield "minimax", {**_STYLES[n % 3], **table, "TIES": n % 2, "CUTS": n == 4}
        for m, horizon in enumerate((None, "after", "counts")):
            yield "expectiminimax", {**_STYLES[(n + m) % 3], **table, "HORIZON": horizon}
    for n, algorithm in enumerate(("alphabeta", "minimax", "expectiminimax")):
        for m, bug in enumerate(_ANYWHERE):
            if (algorithm, bug) != ("expectiminimax", "three at most"):
                yield algorithm, {**_STYLES[(n + m) % 3], "BUG": bug}
        for style, keeps in product(_STYLES[:2], (False, True)):
            yield algorithm, {**style, "KEY": "state", "KEEPS": keeps, "BUG": "no depth in key"}
        yield algorithm, {"KEY": "show", "BUG": "shallower"}
    for style in _STYLES:
        for bug in ("takes ties", "window unswapped", "cuts early", *_SLOW):
            yield "alphabeta", {**style, "BUG": bug}
        for bug, hard in product(_BOUNDS, (False, True)):
            yield "alphabeta", {**style, "BUG": bug, "KEY": "state", "HARD": hard}
        yield "alphabeta", {**style, "CUTS": False}
        yield "alphabeta", {**style, "DRIVER": "aspiration", "BUG": "no second try"}
        for bug in ("rounds", "truncates", "unweighted", "lucky"):
            yield "expectiminimax", {**style, "BUG": bug}
    yield "alphabeta", {"CUTS": False, "BUG": "twice, uncut"}
