"""What is shown follows the player's language, and what is stored or exported does not."""

import pytest

from ai.opponent import Level
from games.backgammon.matchfile.reader import parse_match
from games.errors import InputError
from languages import speaking
from languages.choosing import available
from play.dates import day_text, month_day_text
from play.history.search import found
from play.kits.backgammon import study
from play.review.backgammon import MatchSubject
from play.storage import Storage
from tests.ai.review.matches import THROWN_AWAY
from tests.gui.game.table import AGAINST_CASUAL, backgammon, position
from tests.play.history.helpers import NEW_YEAR, keep, opened, resigned, sql, tended
from tests.play.history.test_listing import match_file


def test_the_index_holds_no_words_of_the_language_that_made_it(tmp_path):
    for day in range(25):
        keep(Storage(tmp_path), resigned(True, Level.BEGINNER), day)
    made = []
    for code in ("tr", "en"):
        (tmp_path / "plyboard.db").unlink(missing_ok=True)
        with speaking(code):
            opened(tmp_path)
        made.append(sql(tmp_path, "SELECT * FROM pieces"))
    assert len(made[0]) == 25
    assert made[0] == made[1]
    listing = opened(tmp_path).listings()[0]
    assert (listing.title, listing.rules_title) == ("You vs Beginner", "Single game")
    with speaking("de"):
        assert (listing.title, listing.rules_title) == ("Du vs. Anfänger", "Einzelpartie")


def test_an_index_with_a_damaged_set_up_is_made_again(tmp_path):
    for day in range(25):
        keep(Storage(tmp_path), resigned(True), day)
    before = opened(tmp_path).listings()
    sql(tmp_path, "UPDATE pieces SET value = replace(value, 'person', 'nobody')")
    assert opened(tmp_path).listings() == before


def test_a_kept_analysis_is_the_same_in_every_language(tmp_path):
    (tmp_path / "a.mat").write_text(THROWN_AWAY)
    kept = set()
    for code in ("en", "es"):
        with speaking(code):
            tended(opened(tmp_path / code), tmp_path / "a.mat")
        kept.add(b"".join(row[0] for row in sql(tmp_path / code, "SELECT value FROM pieces")))
    (analysis,) = kept
    assert b'"take"' in analysis


@pytest.mark.parametrize("suffix", [".mat", ".sgf"])
def test_an_export_is_the_same_in_every_language(tmp_path, suffix):
    record = backgammon(position({2: 1, 1: 1}, {1: 1}), (2, 1), seats=AGAINST_CASUAL)
    record = record.then(record.kit.action_from_json({"play": ["2/1 with 1", "1/0 with 2"]}))
    made = set()
    for code in ("en", "de"):
        with speaking(code):
            subject = MatchSubject.of_record(record)
            (decision,) = decisions = list(subject.review())
            subject.export(path := tmp_path / f"{code}{suffix}", decisions)
            made.add((path.read_text(), study.report(decision.before, decision.analysis)))
    ((exported, _),) = made
    assert "Casual" in exported and ("costs 2.000" in exported) == (suffix == ".sgf")


@pytest.fixture(scope="module")
def listings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matches")
    match_file(folder, ("Zoë", "Işık"), "2024.05.06", score=1)
    match_file(folder, ("Zoë", "İlker"), "2024.03.17")
    library = opened(tmp_path_factory.mktemp("data"))
    library.own_names.choose(["Zoë"])
    tended(library, folder)
    keep(library.storage, resigned(True, Level.BEGINNER).first(1))
    list(library.refresh())
    return library.listings()


@pytest.mark.parametrize(
    ("code", "query", "opponent"),
    [
        ("de", "Gewonnen", "İlker"),
        ("de", "17. März 2024", "İlker"),
        ("de", "6.5.2024", "Işık"),
        ("de", "offen einzelpartie anfanger", "Anfänger"),
        ("es", "6 de mayo de 2024", "Işık"),
        ("es", "derrota", "Işık"),
        ("tr", "GALİBİYET", "İlker"),
        ("tr", "maglubiyet", "Işık"),
        ("tr", "MAYIS", "Işık"),
        ("tr", "ışık", "Işık"),
        ("tr", "ilker", "İlker"),
        ("tr", "tavla ACEMİ", "Acemi"),
    ],
)
def test_games_are_found_by_the_words_that_the_player_sees(listings, code, query, opponent):
    with speaking(code):
        assert [one.players[1] for one in found(listings, query)] == [opponent]


@pytest.mark.parametrize("code", available())
def test_each_month_has_names_of_its_own(code):
    with speaking(code):
        for write in (day_text, month_day_text):
            assert len({write(NEW_YEAR.replace(month=month)) for month in range(1, 13)}) == 12


def test_a_file_that_cannot_be_followed_is_refused_with_its_first_cause():
    text = " 7 point match\n Game 1\n A : 0     B : 0\n  1) 65: 9/3 9/4    21: 13/10\n"
    with speaking("de"), pytest.raises(InputError, match=r"^Partie 1, Zeile 4: .* Punkt 9 steht$"):
        parse_match(text.encode())
