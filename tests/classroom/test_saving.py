import errno
from pathlib import Path

import pytest

from classroom.marks.saving import Destinations
from games.errors import InputError


def test_a_feedback_folder_that_cannot_be_made_is_named_with_the_cause(tmp_path, monkeypatch):
    def refuse(*_details, **_options):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(InputError, match="cannot save pages: permission denied"):
        Destinations(tmp_path / "class.zip", list, feedback=tmp_path / "pages").save([])
