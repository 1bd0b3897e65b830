"""Who has just beaten their own record."""

from collections.abc import Sequence
from itertools import takewhile

from core.engine.words import fold
from saves.records import Record, records
from saves.storage.rows import GameRow


def new_bests(on_record: Sequence[GameRow], game_id: int) -> list[str]:
    """The people who scored more, or won a scenario earlier, than ever before in this set-up.

    A first game beats nothing.
    """
    earlier = records(takewhile(lambda row: row.id != game_id, on_record))
    to_beat = {_set_up(record): _merit(record) for record in earlier}
    return [
        record.name
        for record in records(row for row in on_record if row.id == game_id)
        if (best := to_beat.get(_set_up(record))) is not None
        if (merit := _merit(record)) is not None and merit > best
    ]


def _merit(record: Record) -> int | None:
    return -record.earliest_win if record.earliest_win else record.best


def _set_up(record: Record) -> object:
    return fold(record.name), record.game, record.opponents, record.options
