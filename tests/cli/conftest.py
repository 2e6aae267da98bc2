import io
import json
from typing import NamedTuple

import pytest

from cli.main import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, once it is seen to be one line with status 2."""
        assert (self.status, self.err.count("\n")) == (2, 1)
        return self.err


@pytest.fixture
def plyboard(capsys, monkeypatch):
    def call(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        status = run([str(argument) for argument in arguments], {"": "gui.launch"})
        return Outcome(status, *capsys.readouterr())

    return call
