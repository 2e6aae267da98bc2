"""Seeded demos with the commentator's remarks, without a window."""

from threading import Event

from languages.later import later
from play.record import Record

NAMES = later(str, "Ann"), later(str, "Bo")


def commented(setup, seed):
    """The first game's record, and the remarks by the index of their action."""
    kit, record, remarks = setup.kit, Record.new(setup, f"{seed:064x}"), {}
    players = [kit.analyst.computer(player, seed + n) for n, player in enumerate(setup.seats)]
    while not kit.ending(record.state):
        action = None
        if record.actor is not None:
            *_, (action, _) = players[record.actor](record.states, record.actions, Event())
        record = record.then(record.next_roll() if action is None else action)
        index = len(record.actions) - 1
        if remark := kit.analyst.commentator.remark(record.event(index), NAMES, Event()):
            remarks[index] = remark
    return record, remarks


def summary(record, remarks):
    kit = record.kit
    return kit.analyst.commentator.summary(remarks, kit.ending(record.state).winner, NAMES)
