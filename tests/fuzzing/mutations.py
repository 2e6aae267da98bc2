"""Ways to damage a valid input: in its bytes, its words, its lines or its JSON values."""

import json
import re

_ODD_WORDS = [
    *(
        "",
        " ",
        "\n",
        "\r",
        "\t",
        "\0",
        "\x1b[2J",
        "\ufeff",
        "\u202e",
        "²",
        "٣",
        "İ",
        "ß",
        "−",
        "😀",
    ),
    *("0", "-1", "1", "2", "7", "15", "16", "25", "26", "99", "4096", "32768", "9" * 5000),
    *(
        "1e999",
        "nan",
        "1/0",
        "0.5",
        "-",
        "/",
        "*",
        "?",
        ":",
        ";",
        ",",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
    ),
    *('"', "\\", "%s", "[" * 5000, "{" * 5000, "../x", "x.py"),
]
_ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 3, 25, 99, 2**31, 10**400, 0.5, 1.0, 1e308),
    *(float("inf"), float("nan"), "", "\0", "\ud800", "x.py", "../x", "a" * 5000),
    *([], [[]], [None], [1, 1], [0, 0], [-1, 7], {}, {"": {}}, {"depth": 99}),
]


def mutated(rng, samples):
    """One of the samples after one to three changes."""
    data = rng.choice(samples)
    changes = (_byte, _cut, _word, _word, _word, _line, _value, _value, _value)
    for _ in range(rng.choice((1, 1, 2, 3))):
        data = rng.choice(changes)(rng, data, rng.choice(samples))
    return data


def inflated(rng, samples, size):
    """A short stretch repeated up to `size` bytes, which shows up whatever is not linear."""
    data = mutated(rng, samples)
    start = rng.randrange(len(data) + 1)
    stretch = data[start : start + rng.choice((1, 2, 5, 20, 200, 2000))] or b" "
    return data[:start] + stretch * ((size - len(data)) // len(stretch)) + data[start:]


def _byte(rng, data, _other):
    at = rng.randrange(len(data) + 1)
    byte = rng.randrange(256) if rng.random() < 0.3 else rng.choice(data or b" ")
    return data[:at] + bytes([byte]) + data[at + 1 :]


def _cut(rng, data, other):
    start, tail = rng.randrange(len(data) + 1), rng.randrange(len(other) + 1)
    return data[:start] + rng.choice((b"", data[start + rng.randint(1, 9) :], other[tail:]))


def _word(rng, data, other):
    words, others = (re.split(rb"(\W)", text[:20_000]) for text in (data, other))
    odd = rng.choice(_ODD_WORDS).encode()
    words[rng.randrange(len(words))] = odd if rng.random() < 0.4 else rng.choice(others)
    return b"".join(words) + data[20_000:]


def _line(rng, data, other):
    lines = data.split(b"\n")
    at = rng.randrange(len(lines))
    lines[at : at + rng.randrange(2)] = rng.choices(other.split(b"\n"), k=rng.randrange(3))
    return b"\n".join(lines)


def _value(rng, data, other):
    """Keeps the first line valid JSON, so that the checks behind the JSON reader are reached."""
    line, newline, rest = data.partition(b"\n")
    try:
        document = [json.loads(line)]
        places = list(_places(document))
        holder, key = rng.choice(places)
        donor, donor_key = rng.choice(places)
        holder[key] = rng.choice(
            (rng.choice(_ODD_VALUES), json.loads(json.dumps(donor[donor_key])))
        )
        if holder is not document and rng.random() < 0.15:
            del holder[key]
        return json.dumps(document[0]).encode() + newline + rest
    except (ValueError, RecursionError):
        return _word(rng, data, other)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
