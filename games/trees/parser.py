"""Reads a typed tree. Before its bracket, a node may have a name, a player and an estimate.

>>> tree = parse_tree("A: [B: max ~4 [3, E: 12], C: [2, 4]]")
>>> [(child.name, child.turn.value, child.estimate) for child in tree.children]
[('B', 'first', 4.0), ('C', 'second', 3.0)]
>>> parse_tree("[(1, 2, 6), (4, 2, 3)]").players
3
>>> parse_tree("bounds(-2, 2) [{0.9: 1, 0.1: 0}, 1]").value_range()
(-2.0, 2.0)
"""

import re
from fractions import Fraction
from itertools import dropwhile, takewhile
from math import inf
from typing import NamedTuple

from games.errors import InputError
from games.protocol import Payoffs, Turn
from games.reading import tidied
from games.trees.commas import doubtful_comma
from games.trees.tree import (
    KEYWORDS,
    WORD,
    Tree,
    check_bounds,
    check_levels,
    check_nodes,
    check_players,
)
from languages import phrase, tr

MAX_CHARACTERS = 500_000
_MAX_VALUE = 1_000_000
_MAX_PLAYERS = 9
_LONGEST_NAME = 24

_NUMBER = r"[-+]?(?:[0-9]{1,20}(?:/[0-9]{1,20}|\.[0-9]{0,20})?|\.[0-9]{1,20})"
_QUOTED = r"""(?:"[^"\n]*"|'[^'"\n]*')"""
_TOKEN = re.compile(rf"#.*|{_NUMBER}%?|[-+]?(?:inf\b|∞)|{WORD}|{_QUOTED}|\S", re.IGNORECASE)
_FREE_TEXT = re.compile(rf"#.*|{WORD}|{_QUOTED}")
_OPENING = re.compile(
    rf"(?:\s|#.*\n|(?:{WORD}|{_QUOTED}) *[:=]|{WORD}|~? *{_NUMBER}|~?\([^()]*\))*+[\[{{]"
)
_AS_ON_A_KEYBOARD = str.maketrans("−–“”‘’≈\u200b\x1a", "--\"\"''~  ")
_CLOSER = {"[": "]", "{": "}"}
_AFTER_A_NAME = (":", "=")
_AFTER_A_LEAF = {
    ":": phrase("probabilities go in braces"),
    "[": phrase("an estimate starts with ~"),
}


def parse_tree(text: str) -> Tree:
    if len(text) > MAX_CHARACTERS:
        raise InputError(tr("a tree may have at most {most:,} characters", most=MAX_CHARACTERS))
    return _Parser(text).whole()


def parse_value(text: str) -> float:
    """A leaf's value: a whole number, a decimal, a fraction, or payoffs such as (1, 2, 6)."""
    text = _as_typed(text).strip()
    if text.startswith("(") and text.endswith(")"):
        return _payoffs([_number(part.strip()) for part in text[1:-1].split(",")])
    return _number(text)


def looks_like_a_tree(text: str) -> bool:
    """Whether the text starts like a tree. It may still have mistakes later."""
    return bool(_OPENING.match(_as_typed(text[:MAX_CHARACTERS])))


def _as_typed(text: str) -> str:
    return tidied(text).translate(_AS_ON_A_KEYBOARD)


def _number(text: str) -> float:
    value = _fraction(text)
    if abs(value) > _MAX_VALUE:
        raise InputError(tr("a value must lie between −{most:,} and {most:,}", most=_MAX_VALUE))
    return round(float(value), 9)


def _fraction(text: str) -> Fraction:
    if not re.fullmatch(_NUMBER, text):
        problem = tr("{text} is not a number", text=repr(text[:20]))
        raise InputError(problem if text else tr("a number is needed"))
    try:
        return Fraction(text)
    except ZeroDivisionError:
        raise InputError(tr("{text} divides by zero", text=text)) from None


def _payoffs(each: list[float]) -> Payoffs:
    if not 2 <= len(each) <= _MAX_PLAYERS:
        raise InputError(
            tr("round brackets hold one payoff for each of 2 to {most} players", most=_MAX_PLAYERS)
        )
    return Payoffs(each)


def _is_number(token: str) -> bool:
    return bool(re.fullmatch(f"{_NUMBER}%?", token))


def _is_infinite(token: str) -> bool:
    return token.lower().lstrip("+-") in ("inf", "∞")


class _Preface(NamedTuple):
    """The labels that are written before a node."""

    name: str = ""
    player: int | None = None
    estimate: float | None = None


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text = _as_typed(text)
        self._tokens = [match for match in _TOKEN.finditer(text) if match[0][0] != "#"]
        self._index = self._count = self._players = 0
        self._bounds: tuple[float, float] | None = None

    def whole(self) -> Tree:
        self._check_commas()
        if self._peek().lower() == "bounds":
            self._read_bounds()
        # The first payoffs tell how many players take turns.
        rest = (match[0] for match in self._tokens[self._index :])
        first = list(takewhile(")".__ne__, dropwhile("(".__ne__, rest)))
        self._players = first.count(",") + 1 if first else 0
        tree = self._node(0, 0)
        if self._peek():
            raise self._expected(tr("the end of the tree"))
        if self._bounds and self._players:
            raise InputError(tr("bounds are for a tree with one number at each leaf, not payoffs"))
        return tree

    def _check_commas(self) -> None:
        def hidden(found: re.Match[str]) -> str:
            return (" " if found[0][0] == "#" else "_") * len(found[0])

        if found := doubtful_comma(_FREE_TEXT.sub(hidden, self._text)):
            problem = phrase(
                "“{text}” at {place} could be one number or several; write a number as 1000 or "
                "1.5, and put a space after each comma between leaves"
            )
            place = self._place_at(found.start("numbers"))
            raise InputError(tr(problem, text=found["numbers"][:20], place=place))

    def _peek(self, ahead: int = 0) -> str:
        index = self._index + ahead
        return self._tokens[index][0] if index < len(self._tokens) else ""

    def _take(self) -> str:
        self._index += 1
        return self._peek(-1)

    def _skip(self, *tokens: str) -> bool:
        if found := self._peek() in tokens:
            self._index += 1
        return found

    def _place(self, index: int) -> str:
        return self._place_at(self._tokens[index].start())

    def _place_at(self, at: int) -> str:
        column = at - self._text.rfind("\n", 0, at)
        if "\n" not in self._text.rstrip():
            return tr("character {column}", column=column)
        line = self._text.count("\n", 0, at) + 1
        return tr("line {line}, character {column}", line=line, column=column)

    def _expected(self, what: str, advice: str = "") -> InputError:
        if not self._peek():
            return InputError(tr("expected {what}, but the text ends", what=what))
        place, found = self._place(self._index), repr(self._peek()[:20])
        # Translators: {what} is a noun phrase such as "a comma or ]"; {place} is "character 7".
        problem = tr("expected {what} at {place}, not {found}", what=what, place=place, found=found)
        return InputError(f"{problem}; {advice}" if advice else problem)

    def _read_bounds(self) -> None:
        self._take()
        ends = []
        for before in (("(", "["), (",",)):
            if not self._skip(*before):
                raise self._expected(tr("bounds such as bounds(-10, 10)"))
            if _is_infinite(self._peek()):
                ends.append(-inf if self._take().startswith("-") else inf)
            else:
                ends.append(self._number())
        if not self._skip(")", "]"):
            raise self._expected(tr(") after the two bounds"))
        if ends[0] >= ends[1]:
            raise InputError(tr("the lower bound comes first, as in bounds(-10, 10)"))
        self._bounds = ends[0], ends[1]

    def _number(self, what: str = "") -> float:
        token, what = self._peek(), what or tr("a number")
        if _is_infinite(token):
            raise self._expected(what, tr("write a large number, such as 1000, for a sure win"))
        if token.lower() == "bounds":
            raise self._expected(what, tr("bounds go at the very start"))
        if re.fullmatch(f"{WORD}|{_QUOTED}", token):
            advice = tr(
                'a name is followed by a colon and its node, as in B: 3 or "go left": [1, 2]'
            )
            raise self._expected(what, advice)
        if not _is_number(token):
            raise self._expected(what)
        return _number(self._take())

    def _value(self, what: str) -> float:
        if self._skip("("):
            each = [self._number()]
            while self._skip(","):
                each.append(self._number())
            if not self._skip(")"):
                raise self._expected(tr("a comma or {closer}", closer=")"))
            value: float = _payoffs(each)
        else:
            value = self._number(what)
        check_players(value, self._players)
        check_bounds(value, self._bounds)
        return value

    def _preface(self) -> _Preface:
        """Its parts may come in any order."""
        name, player, estimate = _Preface()
        while True:
            token = self._peek()
            if token.lower() in KEYWORDS[:3] and player is None:
                player = self._player()
                self._skip(":")
            elif token == "~" and estimate is None:
                self._take()
                estimate = self._value(tr("an estimate"))
            elif not name and self._peek(1) in _AFTER_A_NAME and (name := self._name()):
                self._index += 2
            else:
                return _Preface(name, player, estimate)

    def _name(self) -> str:
        token = self._peek()
        if not re.fullmatch(f"{WORD}|{_QUOTED}", token) or token.lower() in KEYWORDS:
            return ""
        name = " ".join(token[1:-1].split()) if token[0] in "\"'" else token
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            raise self._expected(
                tr("a name of 1 to {most} printable characters", most=_LONGEST_NAME)
            )
        return name

    def _player(self) -> int:
        is_numbered = self._peek().lower() == "player"
        if self._players and not is_numbered:
            raise self._expected(tr("player 1, player 2 and so on"), tr("the leaves have payoffs"))
        if is_numbered and not self._players:
            raise self._expected(tr("max or min"), tr("each leaf has one number"))
        if not is_numbered:
            return int(self._take().lower() == "min")
        self._take()
        if self._peek() not in map(str, range(1, self._players + 1)):
            raise self._expected(tr("a player from 1 to {most}", most=self._players))
        return int(self._take()) - 1

    def _node(self, due: int, level: int) -> Tree:
        """`due` is the player whose turn it is, unless the text names another."""
        self._count += 1
        check_nodes(self._count)
        check_levels(level)
        name, player, estimate = self._preface()
        if self._peek() not in _CLOSER:
            if not level:
                advice = tr("a choice goes in square brackets") if self._peek() == "(" else ""
                if re.fullmatch(WORD, self._peek()):
                    advice = tr("a name is followed by a colon, and a title starts with #")
                raise self._expected(tr("a tree such as [[3, 12], [2, 4]]"), advice)
            if player is not None or estimate is not None:
                raise self._expected(
                    tr("[ or {brace}", brace="{"), tr("a leaf has no player and no estimate")
                )
            return self._leaf(name)
        start, opener = self._index, self._take()
        mover = due if player is None else player
        below = mover if opener == "{" else (mover + 1) % (self._players or 2)
        children: list[Tree] = []
        typed = []
        while not (children and self._skip(_CLOSER[opener])):
            if opener == "{" and _is_number(self._peek()) and self._peek(1) == ":":
                typed.append(self._take())
                self._take()
            children.append(self._node(below, level + 1))
            if self._peek() != _CLOSER[opener] and not self._skip(","):
                advice = "" if children[-1].children else _AFTER_A_LEAF.get(self._peek(), "")
                raise self._expected(tr("a comma or {closer}", closer=_CLOSER[opener]), tr(advice))
        turn, chances = Turn.SECOND if mover else Turn.FIRST, None
        if opener == "{":
            if len(children) == 1 and children[0].name and not typed:
                # As chance, a Python dictionary such as {"A": {...}} would get a wrong value.
                problem = phrase("the braces at {place} mean chance; write a choice as A: [3, 5]")
                raise InputError(tr(problem, place=self._place(start)))
            turn, chances = Turn.CHANCE, self._chances(typed, len(children), start)
        return Tree(
            turn,
            tuple(children),
            chances or (),
            name=name,
            stated_estimate=estimate,
            seat=mover if self._players else None,
            bounds=None if level else self._bounds,
            typed=tuple(typed),
        )

    def _leaf(self, name: str) -> Tree:
        first = self._peek()
        value = self._value(tr("a number, [ or {brace}", brace="{"))
        return Tree(Turn.OVER, value=value, name=name, typed=(first,) if "/" in first else ())

    def _chances(self, typed: list[str], outcomes: int, start: int) -> tuple[Fraction, ...]:
        if not typed:
            return (Fraction(1, outcomes),) * outcomes
        chances = [_fraction(one.rstrip("%")) / (100 if "%" in one else 1) for one in typed]
        if len(chances) != outcomes:
            problem = phrase(
                "the chance node at {place} needs a probability for every outcome, or for none"
            )
        elif min(chances) <= 0:
            problem = phrase("the chance node at {place} has a probability that is not above 0")
        elif any(chance.denominator > _MAX_VALUE for chance in chances):
            problem = phrase(
                "the chance node at {place} has a probability finer than one in {most:,}"
            )
        elif sum(chances) != 1:
            problem = phrase(
                "the probabilities of the chance node at {place} add up to {total:g}, not 1"
            )
        else:
            return tuple(chances)
        place, total = self._place(start), float(sum(chances))
        raise InputError(tr(problem, place=place, most=_MAX_VALUE, total=total))
