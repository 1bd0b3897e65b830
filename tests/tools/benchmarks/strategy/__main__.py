"""Score bands, and the evidence for the advice:  python -m tests.tools.benchmarks.strategy

It writes over each game's `self_play.toml`. Run it when a game's rules, values or bots change.
"""

import argparse
from collections.abc import Sequence
from math import hypot
from pathlib import Path
from statistics import fmean, quantiles
from typing import NamedTuple

import tui.games
from core.bots.arena import mean_reach
from core.games import GAMES
from core.games.burgundy.pieces import ROUNDS
from tests.tools.benchmarks.strategy.habits import HABITS, Conduct
from tests.tools.benchmarks.strategy.self_play import LEVELS, TABLES, Record, Table, records
from tui.session.self_play import FILE, Findings, Habit, OptionEffects, ScoreBands


class Finished(NamedTuple):
    """One game. The lists go by seat."""

    table: Table
    levels: list[str]
    scores: list[int]
    won: list[bool]
    habits: list[dict[str, float]]
    cut_short: bool


def replayed(record: Record) -> Finished:
    game, seats = record.deal(), range(record.table.players)
    made = [[] for _ in seats]
    for notation in record.moves:
        move = game.find_move(notation)
        made[game.to_act].append((game.round, move))
        game.play(move)
    return Finished(
        record.table,
        record.levels,
        game.scores(),
        [seat in game.winners() for seat in seats],
        [HABITS[game.game](Conduct(game, seat, made[seat])) for seat in seats],
        cut_short=game.game == "burgundy" and game.round < len(ROUNDS),
    )


def scores_at(table: Table, games: Sequence[Finished]) -> list[int]:
    return [score for g in games if g.table == table and not g.cut_short for score in g.scores]


def bands_of(scores: Sequence[int]) -> ScoreBands:
    weak, _, fair, _, strong = map(round, quantiles(scores, n=6))
    return ScoreBands(weak, fair, strong)


def compared(games: Sequence[Finished], habit: str, these, those) -> tuple[float, float, float]:
    """The means of two kinds of seat at the same tables, and the 95% reach of their gap."""
    pairs = []
    for game in games:
        seats = range(game.table.players)
        sides = [
            [game.habits[s][habit] for s in seats if is_in(game, s)] for is_in in (these, those)
        ]
        if all(sides):
            pairs.append([fmean(side) for side in sides])
    firsts, seconds = zip(*pairs, strict=True)
    return fmean(firsts), fmean(seconds), mean_reach([first - second for first, second in pairs])


def option_effects(tables: Sequence[Table], games: Sequence[Finished]) -> OptionEffects:
    gains = {}
    plain = {table.players: table for table in tables if not table.options}
    for table in tables:
        if table.options:
            scores, without = scores_at(table, games), scores_at(plain[table.players], games)
            gain = fmean(scores) - fmean(without)
            reach = hypot(mean_reach(scores), mean_reach(without))
            setup = f"{table.players} with {', '.join(table.options)}"
            print(f"{setup}: {gain:+.1f} ± {reach:.1f}, from {len(scores)} scores")
            gains[table.options] = round(gain)
    alone = {options[0]: gain for options, gain in gains.items() if len(options) == 1}
    return OptionEffects(alone, gains.get(tuple(alone), 0))


def clear_habits(games: Sequence[Finished]) -> dict[str, Habit]:
    """Those in which `strong` differs from `easy`, unless the winners differ the other way."""
    found = {}
    print(f"{'In a game':20} strong   easy   difference      winners others   difference")
    for habit in games[0].habits[0]:
        strong, easy, reach = compared(
            games, habit, lambda g, s: g.levels[s] == "strong", lambda g, s: g.levels[s] == "easy"
        )
        winners, others, their_reach = compared(
            games, habit, lambda g, s: g.won[s], lambda g, s: not g.won[s]
        )
        gap, their_gap = strong - easy, winners - others
        is_contradicted = gap * their_gap < 0 and abs(their_gap) > their_reach
        if abs(gap) > reach and not is_contradicted:
            found[habit] = Habit(round(strong, 1), round(easy, 1))
        print(
            f"{habit:20} {strong:6.1f} {easy:6.1f} {gap:+6.2f} ± {reach:4.2f}    "
            f"{winners:6.1f} {others:6.1f} {their_gap:+6.2f} ± {their_reach:4.2f}"
            + ("" if habit in found else "   not borne out")
        )
    return found


def study(name: str, folder: Path | None) -> Findings:
    tables = [table for table in TABLES if table.game == name]
    games = [replayed(record) for table in tables for record in records(table, folder)]
    plain = {table.players: scores_at(table, games) for table in tables if not table.options}
    bands = {players: bands_of(scores) for players, scores in plain.items()}
    print(f"\n{name}: {len(games)} games among {', '.join(LEVELS)}")
    for players, scores in plain.items():
        print(f"{players} at the table: {bands[players]}, from {len(scores)} scores")
    shared = [game for game in games if game.table.players > 1 and not game.table.options]
    return Findings(
        bands,
        option_effects([table for table in tables if table.players > 1], games),
        option_effects([table for table in tables if table.players == 1], games),
        clear_habits(shared),
    )


def _entries(effects: OptionEffects) -> dict[str, int]:
    alone = {f"alone.{name}": points for name, points in effects.alone.items()}
    return alone and {**alone, "together": effects.together}


def as_toml(findings: Findings) -> str:
    tables = {
        "[bands] # By the number of players: weak, fair, strong": {
            players: [bands.weak, bands.fair, bands.strong]
            for players, bands in findings.bands.items()
        },
        "[options] # The points that they add": _entries(findings.options),
        "[solo_options]": _entries(findings.solo_options),
        "[habits] # In a game: the strong bot, the easy bot": {
            name: [habit.strong, habit.easy] for name, habit in findings.habits.items()
        },
    }
    lines = ["# Written by: python -m tests.tools.benchmarks.strategy"]
    for heading, values in tables.items():
        if values:
            lines += ["", heading, *(f"{key} = {value}" for key, value in values.items())]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, if none is named")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the games for the next run")
    args = parser.parse_args()
    if unknown := set(args.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(unknown)}; choose from {', '.join(GAMES)}")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    for name in args.games or GAMES:
        file = Path(tui.games.__file__).parent / name / FILE
        file.write_text(as_toml(study(name, args.keep)), encoding="utf-8")
