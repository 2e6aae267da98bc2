"""The catalogues are whole, and the source marks its phrases so that they can be translated.

Each check is also shown a fault, to prove that it can fail.
"""

import ast
import gettext
import io
import string
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from fontTools.ttLib import TTFont

from assets import asset_path
from languages import FOLDER, catalogues
from languages.catalogues import MARKS, faults

ROOT = Path(__file__).parents[1]
CODES = sorted(path.stem for path in FOLDER.glob("*.po"))
ADVICE = "run: python -m languages.catalogues"
NAMED_FIRST = {"tr": 0, "said": 0, "tr_in": 1, "tr_n": 1, "said_n": 1}
"""The marks that fill in fields, each with the place of the phrase that names them all."""

template, read = cache(catalogues.phrases), cache(catalogues.read)


def made(english, translation, code="de", **details):
    catalogue = Catalog(code)
    catalogue.add(english, translation, **details)
    return catalogue


def out_of_step(catalogue, source):
    ours, theirs = (
        {(one.context, one.id) for one in each if one.id} for each in (catalogue, source)
    )
    return {"missing": theirs - ours, "stale": ours - theirs} if ours != theirs else {}


def loaded(binary):
    return gettext.GNUTranslations(io.BytesIO(binary))._catalog | {"": "the header"}


def compiled(catalogue):
    write_mo(binary := io.BytesIO(), catalogue)
    return binary.getvalue()


@cache
def letters_of_the_font():
    fonts = (TTFont(path).getBestCmap() for path in asset_path("fonts").glob("*.otf"))
    return set(map(chr, set.intersection(*map(set, fonts)))) | {"\n"}


def lacking_letters(catalogue):
    added = (set("".join(one.string)) - set("".join(one.id)) for one in catalogue if one.id)
    return set().union(*added) - letters_of_the_font()


def test_the_four_languages_are_there():
    assert {"de", "es", "tr"} <= set(CODES) and len(template()) > 500


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_the_phrases_of_the_source_and_no_others(code):
    assert not out_of_step(read(code), template()), ADVICE


@pytest.mark.parametrize("code", CODES)
def test_every_phrase_is_translated_with_its_fields_and_plurals(code):
    assert not list(faults(read(code)))


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_catalogue_is_that_of_its_source(code):
    """By content: a checkout gives files whatever times it likes."""
    is_fresh = loaded((FOLDER / f"{code}.mo").read_bytes()) == loaded(compiled(read(code)))
    assert is_fresh, ADVICE


@pytest.mark.parametrize("code", CODES)
def test_the_font_has_every_letter(code):
    assert not lacking_letters(read(code))


def test_the_checks_of_a_whole_catalogue_can_fail():
    old, new = made("Old", "Alt"), made("New", "Neu")
    assert out_of_step(old, new) == {"missing": {(None, "New")}, "stale": {(None, "Old")}}
    assert out_of_step(old, made("Old", "Alt", context="age"))
    assert loaded(compiled(old)) != loaded(compiled(made("Old", "Betagt")))
    assert lacking_letters(made("Roll", "Wurf ßğ 骰")) == {"骰"}


SHOTS = ("{name} has {count} shot", "{name} has {count} shots")


@pytest.mark.parametrize(
    ("catalogue", "fault"),
    [
        (made("Roll", ""), "not translated"),
        (made("Roll", "Rolle", flags=["fuzzy"]), "fuzzy"),
        (made("{name} wins", "{Name} gewinnt"), "fields differ"),
        (made("{name} wins", "Sieg"), "fields differ"),
        (made("{chance:.1%}", "{chance}"), "fields differ"),
        (made("{name} wins", "{name gewinnt"), "brace"),
        (made(SHOTS, ("{name}: {count}", "")), "2 plural forms"),
        (made(SHOTS, ("{name}: {count}",) * 2, "pl"), "3 plural forms"),
        (made(SHOTS, ("{count}", "{name}: {count}")), "fields differ"),
        (made(SHOTS, ("{name}: einer", "{name}: viele")), "fields differ"),
        (made(SHOTS, ("{name}: einer", "{name}: {count}")), None),
    ],
)
def test_a_broken_phrase_is_named(catalogue, fault):
    assert [fault in line for line in faults(catalogue)] == ([True] if fault else [])


def name_of(node):
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", None) or getattr(node, "attr", None)


def is_glued(text):
    if isinstance(text, ast.IfExp | ast.BoolOp):  # Babel would run their literals together.
        return any(isinstance(part, ast.Constant) or is_glued(part) for part in choices_of(text))
    is_made = isinstance(text, ast.Call) and name_of(text) in ("format", "join")
    has_words = any(isinstance(getattr(part, "value", None), str) for part in ast.walk(text))
    return has_words and (is_made or isinstance(text, ast.JoinedStr | ast.BinOp))


def choices_of(text):
    return text.values if isinstance(text, ast.BoolOp) else (text.body, text.orelse)


def unfilled(call):
    text = call.args[NAMED_FIRST[name_of(call)] :][:1]
    given = {keyword.arg for keyword in call.keywords}
    given |= {"count"} if name_of(call).endswith("_n") else set()
    if None in given or not text or not isinstance(text[0], ast.Constant):
        return set()
    names = (name for _, name, _, _ in string.Formatter().parse(text[0].value) if name is not None)
    return {name.split(".")[0].split("[")[0] for name in names} - given


def keeps_words(function):
    """A cache keeps no error, and one with the language among its arguments is right."""
    if not {"cache", "lru_cache", "cached"} & set(map(name_of, function.decorator_list)):
        return False
    parts = set(ast.walk(function))
    blocks = (part.body for part in parts if isinstance(part, ast.If | ast.ExceptHandler))
    errors = [line for block in blocks if isinstance(block[-1], ast.Raise) for line in block]
    parts -= {part for line in errors for part in ast.walk(line)}
    called = {name_of(part) for part in parts if isinstance(part, ast.Call)}
    is_keyed = any("language" in argument.arg for argument in function.args.args)
    return called & {"tr", "tr_in", "tr_n", "number"} and not is_keyed and "speaking" not in called


def misuses(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (mark := name_of(node)) in MARKS:
            if any(map(is_glued, node.args[: len(MARKS[mark])])):
                yield f"{node.lineno}: the phrase is glued together"
            elif mark in NAMED_FIRST and (names := unfilled(node)):
                yield f"{node.lineno}: no value for {names}"
        elif isinstance(node, ast.FunctionDef) and keeps_words(node):
            yield f"{node.lineno}: a cache would keep the words of one language"


def test_the_source_marks_whole_phrases():
    sources = {path: path.read_bytes() for path in catalogues.sources()}
    assert not [f"{path}:{fault}" for path in sources for fault in misuses(sources[path])]


@pytest.mark.parametrize(
    "source",
    [
        'tr(f"{name} wins")',
        'tr("You " + verb)',
        'tr("%s wins" % name)',
        'tr("{} wins".format(name))',
        'tr_in("board", "a" if near else "b")',
        'tr_n("shot", word + "s", count)',
        'phrase(f"Level {level}")',
        'tr("{name} wins", player=name)',
        '@cache\ndef title():\n    return tr("Roll")',
    ],
)
def test_a_misuse_is_found(source):
    assert len(list(misuses(source))) == 1


IMPORTING = """
import gc, gettext, importlib, sys, traceback
import languages

STAMP = chr(0x2063)

def stamped(*phrase):
    frame = [one for one in traceback.extract_stack() if one.name == "<module>"][-1]
    return f"{STAMP}{frame.filename}:{frame.lineno}{STAMP}"

stamping = gettext.NullTranslations()
stamping.gettext = stamping.pgettext = stamping.ngettext = stamped
languages.catalogue = lambda code: stamping if code == "de" else gettext.NullTranslations()
with languages.speaking("de"):
    waiting = [vars(importlib.import_module(name)) for name in sys.argv[1:]]
seen = set()
while waiting:
    if id(thing := waiting.pop()) not in seen:
        seen.add(id(thing))
        waiting += gc.get_referents(thing)
        if isinstance(thing, str) and thing.count(STAMP) > 1:
            print(thing.split(STAMP)[1])
"""
"""Each translation is the place that asked for it. Those that a module still holds are printed."""


def test_no_module_keeps_words_from_when_it_was_imported(tmp_path):
    (hasty := tmp_path / "hasty.py").write_text("import languages as l\nA = {1: (l.tr('Roll'),)}")
    folders = ("gui", "classroom", "play", "ai", "games")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("[a-z]*.py")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    script = f"import sys; sys.path += [{str(tmp_path)!r}]{IMPORTING}"
    command = [sys.executable, "-c", script, "hasty", *names]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert {line for line in done.stdout.splitlines() if ".py:" in line} == {f"{hasty}:2"}


def test_a_new_language_is_started_checked_and_compiled(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "phrases", lambda: made(SHOTS, None))
    catalogues.main(["pl"])
    assert "1 of 1 phrases" in capsys.readouterr().out
    text = (tmp_path / "pl.po").read_text()
    for form in range(3):
        text = text.replace(f'msgstr[{form}] ""', f'msgstr[{form}] "{{name}} {{count}} {form}"')
    (tmp_path / "pl.po").write_text(text)
    catalogues.main([])
    assert "0 of 1 phrases" in capsys.readouterr().out
    polish = gettext.GNUTranslations(io.BytesIO((tmp_path / "pl.mo").read_bytes()))
    assert [polish.ngettext(*SHOTS, count)[-1] for count in (1, 3, 5)] == ["0", "1", "2"]
    with pytest.raises(SystemExit, match="unknown locale 'xx'"):
        catalogues.main(["xx"])
