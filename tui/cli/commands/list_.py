"""`fiefdom list`."""

import argparse
import json
import time

from rich.cells import cell_len, set_cell_size

from core.engine.words import listing
from core.games import GAMES
from saves.names import printable
from saves.storage.rows import GameRow
from tui.cli.commands import open_library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="as a JSON list, for scripts")


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        rows = library.games()
    if args.json:
        fields = ("id", "game", "moves", "finished")
        print(json.dumps([{name: getattr(row, name) for name in fields} for row in rows]))
    elif rows:
        _print_table([("ID", "Game", "Played", "Progress", "Scores"), *map(_cells, rows)])
    else:
        print("No saved games yet. Start one with `fiefdom play GAME`.")
    return 0


def _cells(row: GameRow) -> tuple[str, ...]:
    info = GAMES[row.game]
    scores = [f"{seat.name} {score}" for seat, score in zip(row.seats, row.scores, strict=True)]
    if row.rival_score is not None:
        scores.append(f"{info.solo_opponent} {row.rival_score}")
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(row.played_at))
    progress = _progress(row) + (", practice" if row.practice else "")
    return str(row.id), row.game, played, printable(progress), printable(", ".join(scores))


def _progress(row: GameRow) -> str:
    if not row.finished:
        return f"round {row.round}"
    if row.resigned is not None:
        return f"{row.seats[row.resigned].name} resigned"
    if GAMES[row.game].scenario_in(row.options):
        return f"{'won' if row.winners else 'lost'} in round {row.round}"
    if len(row.seats) == 1 and row.rival_score is None:
        return "finished"
    winners = listing(row.seats[seat].name for seat in row.winners)
    return f"{winners or GAMES[row.game].solo_opponent} won"


def _print_table(lines: list[tuple[str, ...]]) -> None:
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for cells in lines:
        print("  ".join(map(set_cell_size, cells, widths)).rstrip())
