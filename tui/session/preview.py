"""What a menu row would do, found by trying its moves on a redealt copy."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.amounts import Amount, Unit, summed
from core.engine.events import Event
from core.engine.marks import Mark
from core.engine.moves import Move
from core.engine.state import State
from tui.session.menu import Row


class Preview(Struct, frozen=True):
    costs: Sequence[Amount] = ()
    gains: Sequence[Amount] = ()
    """Those of the seat to act."""
    marks: frozenset[Mark] = frozenset()
    events: Sequence[Event] = ()
    changes: Sequence[tuple[int | None, Amount]] = ()
    """What every seat would gain, or lose if the number is below 0."""

    def change(self, seat: int | None, unit: Unit) -> int:
        return sum(a.number for who, a in self.changes if who == seat and a.unit.id == unit.id)


NO_PREVIEW = Preview()


def foreseeable(redealt: State, moves: Sequence[Move]) -> list[Event]:
    """The events of the moves, up to the first that chance or a secret has a hand in."""
    copy = redealt.clone()
    events: list[Event] = []
    for move in moves:
        for event in copy.apply(move):
            if event.uncovers or event.heading or event.uncovers_for(redealt.to_act or 0):
                return events
            if event.visible_to(redealt.to_act):
                events.append(event)
    return events


def tried(redealt: State, moves: Sequence[Move]) -> Preview:
    """For a menu that words a row from what its moves would do."""
    seat, events = redealt.to_act, foreseeable(redealt, moves)
    texts = [(event.seat, event.tell(redealt.components)) for event in events]
    own = [text for who, text in texts if who == seat or (who is None and not text.actor)]
    changes = [(who, gain) for who, text in texts for gain in text.gains]
    changes += [(who, cost.unit(-cost.number)) for who, text in texts for cost in text.costs]
    return Preview(
        summed(cost for text in own for cost in text.costs),
        summed(gain for text in own for gain in text.gains),
        frozenset(mark for _, text in texts for mark in text.marks),
        events,
        changes,
    )


def preview(redealt: State, row: Row) -> Preview:
    marks, moves = frozenset(row.marks), row.tries or row.moves
    if row.refusal or not (moves or row.amounts):
        return Preview(marks=marks)
    found = tried(redealt, moves)
    if row.amounts is None:
        return Preview(found.costs, found.gains, marks | found.marks, found.events, found.changes)
    costs, gains = row.amounts
    changes = [(redealt.to_act, a) for a in (*gains, *(c.unit(-c.number) for c in costs))]
    return Preview(costs, gains, marks, found.events, changes)
