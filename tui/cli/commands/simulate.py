"""`fiefdom simulate`: games among bots, on all cores."""

import json
import multiprocessing
import os
import signal
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import msgspec

from core.bots.arena import Contest, Result, Summary, play_game, rate_interval, summarise
from core.bots.levels import LEVELS
from core.engine.words import count, listing, look_up
from core.games import GAMES, find_game, fresh_seed
from saves.config.corrections import read_corrections
from tui.cli.commands import add_options_argument, comma_list


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listing(sorted(GAMES), "or"))
    parser.add_argument(
        "--seats",
        type=comma_list,
        required=True,
        metavar="BOT,...",
        help=f"each {listing(LEVELS, 'or')}; a lone seat plays the solo mode",
    )
    parser.add_argument(
        "--games",
        type=_positive,
        default=100,
        metavar="N",
        help="the games to play, 100 unless given",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="to play the same games again")
    add_options_argument(parser)
    parser.add_argument(
        "--jobs",
        type=_positive,
        metavar="N",
        help="the games played at a time, one for each core unless given",
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: Namespace) -> int:
    info = find_game(args.game)
    levels = tuple(look_up("bot level", name, LEVELS) for name in args.seats)
    options = info.check_setup(len(levels), args.options or ())
    seed = fresh_seed() % 1_000_000 if args.seed is None else args.seed
    contest = Contest(info.name, levels, seed, options, read_corrections(info))
    summary = summarise(contest, play_games(contest, args.games, args.jobs))
    if args.json:
        print(json.dumps(msgspec.to_builtins(summary), indent=2))
    else:
        print("\n".join(_report(contest, summary)))
    return 0


def play_games(contest: Contest, games: int, jobs: int | None = None) -> list[list[Result]]:
    """In order, whatever the number of jobs, with a progress bar on standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    results = _results(contest, games, min(games, jobs or _cores()))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        return list(progress.track(results, total=games, description=GAMES[contest.game].title))


def _results(contest: Contest, games: int, jobs: int) -> Iterator[list[Result]]:
    play = partial(play_game, contest, time.process_time)
    if jobs == 1:
        yield from map(play, range(games))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin_work)
    try:
        yield from pool.map(play, range(games))
    except BaseException:
        # Ctrl+C should not have to wait for the games in hand.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _begin_work() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _report(contest: Contest, summary: Summary) -> Iterator[str]:
    info = GAMES[contest.game]
    options = f" with {listing(contest.options)}" if contest.options else ""
    alone = f"against {info.solo_opponent}" if info.solo_opponent else "solo"
    seating = "seats rotated" if len(contest.levels) > 1 else alone
    yield f"{info.title}{options}: {count(summary.games, 'game')}, {seating}, seed {contest.seed}"
    if contest.components:
        yield f"With {count(len(contest.components), 'value')} from your corrections."
    yield ""
    yield _row(["Bot", "Wins", "95% range", "Score", "Margin", "Turn"])
    for seat in summary.seats:
        low, high = rate_interval(seat.win_rate, summary.games)
        margin = "-" if seat.mean_margin is None else f"{seat.mean_margin:+.1f}"
        wins = [f"{seat.win_rate:.0%}", f"{low:.0%} to {high:.0%}"]
        yield _row(
            [seat.bot, *wins, f"{seat.mean_score:.1f}", margin, f"{seat.seconds_per_turn:.3f} s"]
        )
    yield ""
    best = summary.mean_winning_score
    yield "Nobody won." if best is None else f"Mean winning score: {best:.1f}"


def _row(cells: Sequence[str]) -> str:
    return "{:<7}{:>5}{:>14}{:>8}{:>8}{:>10}".format(*cells)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"needs a whole number from 1 up, not {text!r}")
    return int(text)
