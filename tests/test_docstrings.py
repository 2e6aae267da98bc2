import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for folder in ("ai", "classroom", "cli", "games", "gui", "languages", "play", "plyboard")
    for path in sorted((ROOT / folder).rglob("*.py"))
    if b">>> " in path.read_bytes()
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_give_what_they_show(name):
    failed, tried = doctest.testmod(import_module(name))
    assert tried and not failed
