"""The games that the score bands and the advice rest on: `easy`, `normal` and `strong`, mixed."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from core.bots.levels import Bot
from core.engine.rng import mix
from core.games import new_game

LEVELS = ("easy", "normal", "strong")
SEED = 1318
EXPANSIONS = ("inn", "port", "marriage", "goals")


class Table(NamedTuple):
    game: str
    players: int
    games: int
    options: tuple[str, ...] = ()


TABLES = (
    *(Table("burgundy", *size) for size in ((1, 120), (2, 45), (3, 30), (4, 24))),
    *(Table("orleans", *size) for size in ((2, 24), (3, 18), (4, 12))),
    *(Table("troyes", *size) for size in ((1, 45), (2, 24), (3, 24), (4, 15))),
    *(Table("village", *size) for size in ((1, 45), (2, 24), (3, 21), (4, 12), (5, 9))),
    *(Table("village", 3, 9, (option,)) for option in EXPANSIONS),
    *(Table("village", 1, 15, (option,)) for option in EXPANSIONS),
    Table("village", 3, 6, EXPANSIONS),
    Table("village", 1, 9, EXPANSIONS),
)


class Record(NamedTuple):
    table: Table
    number: int
    moves: list[str]

    @property
    def levels(self) -> list[str]:
        """By seat. All move on by one from game to game."""
        return [LEVELS[(self.number + seat) % len(LEVELS)] for seat in range(self.table.players)]

    def deal(self):
        table = self.table
        return new_game(table.game, table.players, mix(SEED, self.number), table.options)


def play(table: Table, number: int) -> Record:
    record = Record(table, number, [])
    game = record.deal()
    bots = [Bot(level, mix(SEED, number, seat)) for seat, level in enumerate(record.levels)]
    while game.to_act is not None:
        move = bots[game.to_act].choose(game)
        record.moves.append(str(move))
        game.play(move)
    return record


def records(table: Table, folder: Path | None) -> Iterator[Record]:
    """The table's games. Those that are in `folder` are read, and the others are kept there."""
    for number in range(table.games):
        name = "-".join(map(str, (table.game, table.players, *table.options, number)))
        file = folder / f"{name}.json" if folder else None
        if file and file.exists():
            yield Record(table, number, json.loads(file.read_text(encoding="utf-8")))
            continue
        record = play(table, number)
        if file:
            file.write_text(json.dumps(record.moves), encoding="utf-8")
        yield record
