"""An autograder for Gradescope: the zip to upload, and the program that runs inside it."""

import json
from dataclasses import asdict
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo
from zlib import crc32

from ai.students.protocol import Fence
from classroom.class_work import open_one
from classroom.grading.judge import SearchTask
from classroom.marks.results import graded
from classroom.sandbox.building import sandboxed
from play.outputs import Output

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("ai", "assets", "classroom", "games", "languages", "play")
LIBRARIES = ("filelock", "msgspec", "numpy", "platformdirs", "wasmtime")
_SET_UP = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
# Gradescope's own Python may be too old. uv finds a newer one, or fetches it.
python3 -m pip install --target uv uv
uv/bin/uv venv --python '>=3.11' python
uv/bin/uv pip install --python python --requirements requirements.txt
# The sandbox is built now, so that no student waits for it.
export XDG_CACHE_HOME="$PWD/cache"
python/bin/python -c 'import classroom.marks.gradescope as g; g.prepare()'
"""
_RUN = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/source"
export XDG_CACHE_HOME="$PWD/cache"
python/bin/python -c 'import classroom.marks.gradescope as g; g.run()'
"""


def sources() -> list[Path]:
    return sorted(path for name in _PACKAGES for path in (_ROOT / name).rglob("*.py"))


def autograder(task: SearchTask, seed: int, fence: Fence, is_trusting: bool) -> bytes:
    """Plyboard is not on PyPI, so its sources go into the zip."""
    usual = asdict(SearchTask(""))
    asked = {name: value for name, value in asdict(task).items() if value != usual[name]}
    limits = {"seconds": fence.seconds, "megabytes": fence.megabytes}
    options = {"task": asked, "seed": seed, "limits": limits, "trust": is_trusting}
    libraries = [f"{name}<={version(name)}" for name in LIBRARIES] + ["componentize-py<0.26"]
    texts = {"setup.sh": _SET_UP, "run_autograder": _RUN, "task.json": json.dumps(options)}
    texts["requirements.txt"] = "\n".join(libraries)
    files = {name: text.encode() for name, text in texts.items()}
    for path in sources():
        files[path.relative_to(_ROOT).as_posix()] = path.read_bytes()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system = 3  # Unix, so that the scripts may run when made on Windows.
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, ZIP_DEFLATED)
        archive.comment = _seal(archive)
    return packed.getvalue()


def autograder_output(path: Path) -> Output:
    def is_own(content: bytes) -> bool:
        try:
            return (archive := ZipFile(BytesIO(content))).comment == _seal(archive)
        except BadZipFile:
            return False

    return Output(path, "an autograder as Plyboard made it", is_own)


def _seal(archive: ZipFile) -> bytes:
    members = repr([(member.filename, member.CRC) for member in archive.infolist()])
    return b"Plyboard autograder %08x" % crc32(members.encode())


def _options() -> Any:
    return json.loads(Path("task.json").read_bytes())


def prepare() -> Fence:
    """This and `run` work in /autograder/source."""
    fence = Fence(**_options()["limits"], hand_in=True)
    return fence if _options()["trust"] else sandboxed(fence, print)


def run() -> None:
    options, fence = _options(), prepare()
    with open_one(Path("../submission").resolve()) as hand_in:
        ((_, result),) = graded([hand_in], SearchTask(**options["task"]), options["seed"], fence, 1)
    remarks = [f"{remark.heading}\n{remark.text}" for remark in result.remarks]
    output = "\n\n".join(filter(None, [f"{result.file} {result.note}".strip(), *remarks]))
    test = {"name": options["task"]["algorithm"], "score": result.mark or 0, "max_score": 100}
    Path("../results").mkdir(exist_ok=True)
    Path("../results/results.json").write_text(json.dumps({"tests": [test | {"output": output}]}))
