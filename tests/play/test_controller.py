import pytest

from ai.opponent import Custom, Level
from ai.worker import InlineWorker
from games.backgammon.match import Call, Match, Play, Resign, Roll
from games.backgammon.moves import legal_moves
from games.backgammon.position import Position, side_with
from games.backgammon.stakes import CUBELESS
from games.errors import InputError
from play.controller import Controller
from play.history.library import Library
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Assist, Record
from play.record_file import GAME_FORMAT
from play.settings import Settings
from play.setup import AwaitedFile, Setup
from play.storage import Storage
from tests.play.helpers import SEED

NOUGHTS = Setup(TICTACTOE)
PEOPLE = (None, None)


@pytest.fixture
def worker():
    return InlineWorker()


def settle(controller, worker, **settings):
    worker.drain()
    while (action := controller.due(Settings(**settings))) is not None:
        controller.act(action)
        worker.drain()


def from_position(mine, theirs, dice=None):
    start = Match.from_position(Position(side_with(mine), side_with(theirs)), CUBELESS, dice)
    return Record.new(Setup(BACKGAMMON, seats=PEOPLE, start=start), SEED)


def test_undo_takes_back_the_reply_too_and_redo_restores_both(worker):
    controller = Controller(Record.new(NOUGHTS), worker)
    controller.act(0)
    settle(controller, worker)
    both = controller.record.actions
    controller.undo()
    assert (len(both), controller.record.actions) == (2, ())
    assert controller.record.assisted == {Assist.UNDO}
    controller.redo()
    assert (controller.record.actions, controller.can_redo) == (both, False)


def test_an_undo_while_the_computer_thinks_never_receives_the_old_answer(worker):
    controller = Controller(Record.new(NOUGHTS), worker)
    controller.act(0)
    assert controller.thinking
    controller.undo()
    settle(controller, worker)
    assert (controller.record.actions, controller.thought) == ((), None)


def test_undo_cannot_change_the_dice(worker):
    controller = Controller(Record.new(Setup(BACKGAMMON, seats=PEOPLE), SEED), worker)
    controller.act(controller.record.next_roll())
    rolls = set()
    for move in legal_moves(controller.state.position, controller.state.dice)[:3]:
        controller.act(Play(move.steps))
        rolls.add(controller.act(controller.record.next_roll()).action)
        controller.undo()
    assert len(rolls) == 1
    assert len(controller.record.actions) == 1


def test_every_action_is_on_disk_at_once(worker, tmp_path):
    controller = Controller(
        Record.new(Setup(BACKGAMMON, seats=PEOPLE), SEED), worker, Storage(tmp_path)
    )
    for _ in range(5):
        controller.act(controller.record.next_roll())
        assert Library(Storage(tmp_path)).unfinished() == controller.record
        controller.act(Play(legal_moves(controller.state.position, controller.state.dice)[0].steps))
        assert Library(Storage(tmp_path)).unfinished() == controller.record


def test_a_demo_plays_itself_and_saves_nothing(worker, tmp_path):
    demo = Record.new(Setup(TICTACTOE, (Level.CASUAL, Level.BEGINNER)))
    controller = Controller(demo, worker, Storage(tmp_path))
    settle(controller, worker)
    assert controller.record.finished
    assert not list(tmp_path.iterdir())


def test_a_closed_out_player_needs_no_click(worker):
    closed_board = dict.fromkeys(range(1, 7), 2) | {13: 3}
    controller = Controller(from_position({25: 1, 6: 14}, closed_board), worker)
    settle(controller, worker, auto_roll=False)
    assert (controller.record.actions[1:], controller.person) == ((Play(()),), 1)


@pytest.mark.parametrize(
    ("mine", "setting", "plays"),
    [
        ({2: 2, 4: 1}, {"auto_forced": False}, False),
        ({2: 2, 4: 1}, {}, True),
        ({6: 2, 5: 2}, {"auto_bear_off": True}, True),
        ({7: 2, 6: 2, 5: 2}, {"auto_bear_off": True}, False),
    ],
)
def test_automatic_moves_follow_the_settings(worker, mine, setting, plays):
    controller = Controller(from_position(mine, {6: 15}, (6, 5)), worker)
    assert isinstance(controller.due(Settings(**setting)), Play) == plays


def test_real_dice_are_waited_for_and_a_slip_can_be_undone(worker):
    controller = Controller(Record.new(Setup(BACKGAMMON, seats=PEOPLE, manual_dice=True)), worker)
    assert controller.wants_dice
    assert controller.due(Settings()) is None
    controller.act(Roll((6, 1)))
    controller.undo()
    assert controller.wants_dice


def test_the_computer_offers_a_refused_resignation_only_once(worker):
    start = Match.from_position(Position(side_with({6: 10}), side_with({1: 3})), CUBELESS, turn=1)
    controller = Controller(Record.new(Setup(BACKGAMMON, start=start), SEED), worker)
    settle(controller, worker)
    assert controller.record.actions == (Resign(1, 1),)
    controller.act(Call.REFUSE)
    settle(controller, worker)
    assert isinstance(controller.record.actions[-1], Play)


def test_a_saved_game_never_runs_the_program_that_it_names(worker, tmp_path):
    program, trace = tmp_path / "mine.py", tmp_path / "ran"
    program.write_text(f"open({str(trace)!r}, 'w').close()\ndef evaluate(board): return 0\n")
    custom = Custom(evaluator=str(program), depth=1)
    saved = GAME_FORMAT.encode(Record.new(Setup(TICTACTOE, (custom, None))))
    loaded = GAME_FORMAT.decode(saved)
    saved_again = GAME_FORMAT.decode(GAME_FORMAT.encode(loaded))
    for record in (loaded.rematch(), saved_again, loaded):
        controller = Controller(record, worker)
        settle(controller, worker)
        assert record.setup.seats[0] == AwaitedFile(str(program), Custom(depth=1))
        assert not trace.exists()
    controller.reseat(0, custom)
    settle(controller, worker)
    assert (len(controller.record.actions), trace.exists()) == (1, True)


def test_a_mistake_in_an_evaluator_is_kept_with_its_line(worker, tmp_path):
    (program := tmp_path / "mine.py").write_text("def evaluate(board):\n    return 1 / 0\n")
    setup = Setup(TICTACTOE, (Custom(evaluator=str(program), depth=1), None))
    controller = Controller(Record.new(setup), worker)
    settle(controller, worker)
    assert isinstance(controller.failure, InputError)
    assert "line 2" in str(controller.failure)
    assert controller.record.actions == ()
