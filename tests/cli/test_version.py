from importlib.metadata import version

import pytest


def test_the_version_is_the_installed_packages(plyboard, capsys):
    with pytest.raises(SystemExit):
        plyboard("hint", "--version")
    assert capsys.readouterr().out == f"Plyboard {version('plyboard')}\n"
