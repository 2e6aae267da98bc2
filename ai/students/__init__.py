"""Students' code: one-file games, evaluators and searches. It runs only in a child process.

The parent uses program.py, process.py, game.py and player.py, and holds only plain values.
child.py, loading.py, rules.py, contents.py and search.py do their work in the child.
protocol.py has what both of them need.
"""


def is_python_file(name: str) -> bool:
    return name.lower().endswith(".py")
