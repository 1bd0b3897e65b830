"""Who has just beaten their own record."""

from collections.abc import Sequence
from itertools import takewhile

from core.engine.words import fold
from saves.records import Record, records
from saves.storage.rows import GameRow


def new_bests(on_record: Sequence[GameRow], game_id: int) -> list[str]:
    """The people who scored more in this game than ever before in its set-up.

    A first game beats nothing.
    """
    earlier = records(takewhile(lambda row: row.id != game_id, on_record))
    to_beat = {_set_up(record): record.best for record in earlier}
    return [
        record.name
        for record in records(row for row in on_record if row.id == game_id)
        if (best := to_beat.get(_set_up(record))) is not None
        if record.best is not None and record.best > best
    ]


def _set_up(record: Record) -> object:
    return fold(record.name), record.game, record.opponents, record.options
