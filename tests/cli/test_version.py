import tomllib
from pathlib import Path

import pytest


def test_the_version_is_the_packages(plyboard, capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    with pytest.raises(SystemExit):
        plyboard("hint", "--version")
    assert capsys.readouterr().out == f"Plyboard {project['project']['version']}\n"
