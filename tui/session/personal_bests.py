"""Who has just beaten their own record."""

from collections.abc import Sequence
from itertools import takewhile

from core.engine.words import fold
from saves.records import Record, records, results
from saves.storage.rows import GameRow


def new_bests(on_record: Sequence[GameRow], game_id: int, own_name: str) -> list[str]:
    """The people who scored more, or won a scenario earlier, than ever before in this set-up.

    Only honest games count, and a first game beats nothing. The names are those at the table.
    """
    earlier = records(results(takewhile(lambda row: row.id != game_id, on_record), own_name))
    to_beat = {_set_up(record): _merit(record) for record in earlier}
    return [
        result.row.seats[result.seat].name
        for result in results((row for row in on_record if row.id == game_id), own_name)
        for record in records([result])
        if record.is_honest and (best := to_beat.get(_set_up(record))) is not None
        if (merit := _merit(record)) is not None and merit > best
    ]


def _merit(record: Record) -> int | None:
    return -record.earliest_win if record.earliest_win else record.best


def _set_up(record: Record) -> object:
    return fold(record.name), record.game, record.opponents, record.options, record.is_honest
