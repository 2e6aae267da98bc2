"""Printing for people. Names and messages come from files, and must not steer the terminal."""

import sys

from games.plain_text import plain_text


def say(*lines: str) -> None:
    print(*map(plain_text, lines), sep="\n", flush=True)


def warn(message: str) -> None:
    complain(f"warning: {message}")


def complain(message: str) -> None:
    """One line on standard error."""
    print("plyboard:", *plain_text(message).split(), file=sys.stderr)
