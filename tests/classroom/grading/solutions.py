"""Searches as students write them: right in many styles, and wrong in the usual ways."""

HEAD = "import functools, math, random\nINF = math.inf\n"

TEXTBOOK = """
def max_value(game, state, depth, alpha, beta):
    if game.turn(state) == "over":
        return game.utility(state), None
    if depth == 0:
        return game.evaluate(state), None
    v, best = -INF, None
    for move in game.moves(state):
        v2, _ = min_value(game, game.play(state, move), depth - 1, alpha, beta)
        if v2 > v:
            v, best = v2, move
            alpha = max(alpha, v)
        if v >= beta:
            return v, best
    return v, best

def min_value(game, state, depth, alpha, beta):
    if game.turn(state) == "over":
        return game.utility(state), None
    if depth == 0:
        return game.evaluate(state), None
    v, best = INF, None
    for move in game.moves(state):
        v2, _ = max_value(game, game.play(state, move), depth - 1, alpha, beta)
        if v2 < v:
            v, best = v2, move
            beta = min(beta, v)
        if v <= alpha:
            return v, best
    return v, best

def best_move(game, state, depth):
    search = max_value if game.turn(state) == "first" else min_value
    return search(game, state, depth, -INF, INF)[1]
"""

NEGAMAX = """
def negamax(game, state, depth, alpha, beta, colour):
    if depth == 0 or game.turn(state) == "over":
        return colour * game.evaluate(state)
    best = -INF
    for move in game.moves(state):
        value = -negamax(game, game.play(state, move), depth - 1, -beta, -alpha, -colour)
        best = max(best, value)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return best

def best_move(game, state, depth):
    colour, top, chosen = 1 if game.turn(state) == "first" else -1, -INF, None
    for choice in game.moves(state):
        score = -negamax(game, game.play(state, choice), depth - 1, -INF, -top, -colour)
        if score > top:
            top, chosen = score, choice
    return chosen
"""

IN_A_CLASS = """
class Agent:
    def __init__(self, game):
        self.game, self.memory = game, {}

    def value(self, node, left, a, b):
        score, moves = self.game.evaluate(node), self.game.moves(node)
        if left <= 0 or not moves:
            return score
        children = [self.game.play(node, move) for move in moves]
        if self.game.turn(node) == "first":
            for child in children:
                a = max(a, self.value(child, left - 1, a, b))
                if b <= a:
                    break
            return a
        for child in children:
            b = min(b, self.value(child, left - 1, a, b))
            if b <= a:
                break
        return b

def best_move(game, state, depth):
    moves, agent, (a, b) = game.moves(state), Agent(game), game.VALUE_RANGE
    if len(moves) == 1:
        return moves[0]
    best = 0
    for index in range(len(moves)):
        value = agent.value(game.play(state, moves[index]), depth - 1, a, b)
        if game.turn(state) == "first" and value > a:
            a, best = value, index
        if game.turn(state) == "second" and value < b:
            b, best = value, index
    return moves[best]
"""

WITH_A_STACK = """
def best_move(game, state, depth):
    def frame(state, alpha, beta):
        sign = 1 if game.turn(state) == "first" else -1
        return dict(at=state, todo=game.moves(state), sign=sign, a=alpha, b=beta, best=-sign * INF)
    stack = [frame(state, -INF, INF)]
    while True:
        top = stack[-1]
        if top["todo"] and top["a"] < top["b"]:
            top["trying"] = top["todo"].pop()
            child = game.play(top["at"], top["trying"])
            if len(stack) < depth and game.turn(child) != "over":
                stack.append(frame(child, top["a"], top["b"]))
                continue
            value = game.evaluate(child)
        elif len(stack) == 1:
            return top["move"]
        else:
            value, top = stack.pop()["best"], stack[-1]
        if top["sign"] * value > top["sign"] * top["best"]:
            top["best"], top["move"] = value, top["trying"]
            key, better = ("a", max) if top["sign"] > 0 else ("b", min)
            top[key] = better(top[key], value)
"""

KEEPS_EVERYTHING = """
def best_move(game, state, depth):
    children = functools.cache(lambda at: [(move, game.play(at, move)) for move in game.moves(at)])
    evaluate, killers = functools.cache(game.evaluate), {}

    def scout(node, left, a, b, colour):
        if left == 0 or game.turn(node) == "over":
            return colour * evaluate(node), None
        best, ranked = None, sorted(children(node), key=lambda pair: pair[0] != killers.get(left))
        for number, (move, child) in enumerate(ranked):
            value = -scout(child, left - 1, -a - 1 if number else -b, -a, -colour)[0]
            if number and a < value < b:
                value = -scout(child, left - 1, -b, -value, -colour)[0]
            if value > a:
                a, best = value, move
            if a >= b:
                killers[left] = move
                break
        return a, best

    return scout(state, depth, -INF, INF, 1 if game.turn(state) == "first" else -1)[1]
"""

EXPECTIMINIMAX = """
def value(game, state, depth):
    turn = game.turn(state)
    if turn == "over":
        return game.utility(state)
    if depth == 0:
        return game.evaluate(state)
    if turn == "chance":
        outcomes = game.outcomes(state)
        return sum(p * value(game, game.play(state, roll), depth) for roll, p in outcomes)
    pick = max if turn == "first" else min
    return pick(value(game, game.play(state, move), depth - 1) for move in game.moves(state))

def best_move(game, state, depth):
    choose = max if game.turn(state) == "first" else min
    return choose(game.moves(state), key=lambda m: value(game, game.play(state, m), depth - 1))
"""


def changed(source, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


STRICT = changed(TEXTBOOK, "v >= beta", "v > beta", "v <= alpha", "v < alpha")
FAIL_HARD = changed(
    NEGAMAX,
    "if alpha >= beta:\n            break\n    return best",
    "if value >= beta:\n            return beta\n    return alpha",
)
STRICT_FAIL_HARD = changed(FAIL_HARD, "value >= beta", "value > beta")
RIGHT = {
    "textbook": TEXTBOOK,
    "strict": STRICT,
    "strict for one player": changed(TEXTBOOK, "v >= beta", "v > beta"),
    "strict, keeping the last tie": changed(STRICT, "v2 > v", "v2 >= v", "v2 < v", "v2 <= v"),
    "a large number for infinity": changed(TEXTBOOK, "INF", "99999"),
    "right to left": changed(TEXTBOOK, "game.moves(state)", "reversed(game.moves(state))"),
    "shuffled": changed(
        TEXTBOOK, "game.moves(state)", "sorted(game.moves(state), key=lambda _: random.random())"
    ),
    "cached for good": changed(TEXTBOOK, "def m", "@functools.cache\ndef m"),
    "negamax": NEGAMAX,
    "strict negamax": changed(NEGAMAX, "alpha >= beta", "alpha > beta"),
    "fail-hard": FAIL_HARD,
    "strict fail-hard": STRICT_FAIL_HARD,
    "a margin at the root, to see ties": changed(
        NEGAMAX, "-top, -c", "1e-6 - top, -c", "score > top", "score >= top"
    ),
    "ordered above the leaves": changed(
        NEGAMAX,
        "for move in game.moves(state):",
        "rank = lambda m: -colour * game.evaluate(game.play(state, m)) "
        'if depth > 1 and game.turn(game.play(state, m)) != "over" else 0\n'
        "    for move in sorted(game.moves(state), key=rank):",
    ),
    "in a class": IN_A_CLASS,
    "in a class, strict": changed(IN_A_CLASS, "b <= a", "b < a"),
    "with a stack": WITH_A_STACK,
    "a scout that keeps all states and values": KEEPS_EVERYTHING,
}
MINIMAX = changed(TEXTBOOK, "v >= beta", "False", "v <= alpha", "False")
RIGHT_WITHOUT_CUTS = [
    ("minimax", MINIMAX),
    ("minimax", TEXTBOOK),
    ("minimax", EXPECTIMINIMAX),
    ("expectiminimax", changed(EXPECTIMINIMAX, 'turn == "chance"', "game.outcomes(state)")),
    ("expectiminimax", changed(EXPECTIMINIMAX, "depth == 0", 'depth == 0 and turn != "chance"')),
    ("expectiminimax", changed(EXPECTIMINIMAX, "roll), depth)", "roll), depth - 1)")),
]

# The algorithm, the mistake's name, the source, and the leaves of the smallest tree that shows it.
WRONG = [
    ("alphabeta", "no_cuts", MINIMAX, 3),
    ("alphabeta", "no_cuts", changed(NEGAMAX, "alpha = max(alpha, value)", "pass"), 3),
    ("alphabeta", "alpha_stuck", changed(TEXTBOOK, "alpha = max(alpha, v)", "pass"), 3),
    ("alphabeta", "beta_stuck", changed(TEXTBOOK, "beta = min(beta, v)", "pass"), 3),
    ("alphabeta", "root_bound_stuck", changed(NEGAMAX, "-INF, -top", "-INF, INF"), 3),
    ("alphabeta", "no_deep_cuts", changed(NEGAMAX, "-beta, -alpha", "-INF, -best"), 3),
    ("alphabeta", "too_deep", changed(NEGAMAX, "choice), depth - 1", "choice), depth"), 2),
    ("alphabeta", "too_deep", changed(NEGAMAX, "depth == 0 or ", ""), 2),
    ("alphabeta", "too_shallow", changed(NEGAMAX, "depth == 0", "depth <= 1"), 2),
    ("alphabeta", "too_shallow", changed(NEGAMAX, "depth == 0", "depth == 1"), 2),
    ("alphabeta", "bound_chosen", changed(NEGAMAX, "score > top", "score >= top"), 3),
    ("alphabeta", "bound_chosen", changed(FAIL_HARD, "score > top", "score >= top"), 2),
    ("alphabeta", "skipped", changed(NEGAMAX, "-beta, -alpha", "-alpha, -beta"), 3),
    ("alphabeta", "skipped", changed(NEGAMAX, "alpha >= beta", "alpha <= beta"), 3),
    ("alphabeta", "wrong_move", changed(NEGAMAX, "return chosen", "return choice"), 2),
    ("alphabeta", "error", changed(TEXTBOOK, "INF)[1]", "INF)"), 2),
    ("alphabeta", "utility_too_early", changed(NEGAMAX, "evaluate", "utility"), 2),
    ("minimax", "wrong_move", changed(MINIMAX, "v, best = -INF, None", "v, best = 0, 0"), 2),
    ("minimax", "wrong_move", changed(EXPECTIMINIMAX, "choose(", "max("), 2),
    ("expectiminimax", "unweighted", changed(EXPECTIMINIMAX, "p *", "1 / len(outcomes) *"), 4),
    ("expectiminimax", "wrong_move", changed(EXPECTIMINIMAX, "sum(p *", "max("), 3),
    ("expectiminimax", "too_deep", changed(EXPECTIMINIMAX, "m), depth - 1", "m), depth"), 3),
    ("expectiminimax", "too_shallow", changed(EXPECTIMINIMAX, "depth == 0", "depth <= 1"), 3),
]
