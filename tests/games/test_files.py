"""From bytes to text: Unicode is never misread, and a guess is never silent."""

import os
import random

import pytest

from games.reading import decode_text, read_limited
from games.writing import write_whole

MARKED = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
UNMARKED = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
ALPHABETS = [(0xA0, 0x250), (0x370, 0x500), (0x2000, 0x2800), (0x4E00, 0x9000), (0x1F300, 0x1F600)]
FILES = [
    '["{}": [3, 12], B: [2, 4]]',
    " 5 point match\n Game 1\n {} : 0   Bob : 0\n  1) 31: 8/5 6/5\n",
    "# coding: cp1251\n[{}: 1, B: 2]",
    "\x1b[31m{}\x1b[0m: [1, 2, 3, 4]\x1a",
]


def words(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        alphabets = chance.choices(ALPHABETS, k=chance.choice([1, 1, 2, 5, 40]))
        yield "".join(chr(chance.randrange(*alphabet)) for alphabet in alphabets)


@pytest.mark.parametrize("encoding", MARKED)
def test_unicode_is_never_misread(encoding):
    for word in words(1, 200):
        for text in (word, *(file.format(word) for file in FILES)):
            assert decode_text(text.encode(encoding)) == (text, "")


@pytest.mark.parametrize("encoding", UNMARKED)
def test_wide_text_needs_no_byte_order_mark(encoding):
    for word in words(2, 100):
        text = FILES[1].format(word[:20])
        assert decode_text(text.encode(encoding)) == (text, "")


@pytest.mark.parametrize("encoding", [*MARKED, "utf-16-le"])
def test_one_odd_letter_at_the_end_of_a_long_file(encoding):
    text = "[3, 12, 8],\n" * (2_000_000 // len("[3, 12, 8],\n".encode(encoding))) + "₂"
    assert decode_text(text.encode(encoding)) == (text, "")


def test_a_guess_is_told_only_when_it_could_matter():
    late = decode_text(b"[3, 12, 8],\n" * 170_000 + b"Jos\xe9 \n")
    assert late.content.encode(late.guess).endswith(b"Jos\xe9 \n")
    assert "Windows-125" in late.warnings[0]
    for plain in (b"", b"[1, 2]", b"[1, 2]\x1a", b"a+AGE-b ~{ab~}"):
        assert decode_text(plain) == (plain.decode(), "")


def test_any_line_ends_and_the_marks_of_joined_files():
    assert decode_text("\ufeffa\rb\r\n\ufeffc\r\r\nd\r\re".encode()).content == "a\nb\nc\nd\n\ne"


@pytest.mark.parametrize("limit", [10, 63_999, 64_000, 100_000, 200_000])
def test_no_more_is_read_than_shows_that_the_limit_is_passed(tmp_path, limit):
    (path := tmp_path / "long").write_bytes(data := random.Random(0).randbytes(150_000))
    assert read_limited(path, limit) == data[: limit + 1]


def test_a_write_clears_the_drafts_that_a_kill_left_and_no_other_file(tmp_path):
    theirs = [".my-own-notes.part", "plyboard-1.0.0-linux.tar.gz.part"]
    for name in ("plyboard-0123456789ab.part", *theirs):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    write_whole(tmp_path / "tree.svg", b"<svg/>")
    assert sorted(path.name for path in tmp_path.iterdir()) == [*theirs, "tree.svg"]
