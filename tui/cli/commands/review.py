"""`fiefdom review`."""

import argparse
import json
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import Progress

from core.bots.review import Mistake, Review, weigh
from core.engine.words import SetupError
from tui.cli.commands import load_game, open_library
from tui.session.game import GameSession
from tui.session.limits import why_no_review
from tui.session.puzzles.mistakes import keep_mistakes_now
from tui.session.review import notation, reason_for, report, review_of
from tui.terminal import speaks_utf8
from tui.text.glyphs import to_ascii
from tui.text.spans import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="as `fiefdom list` shows it")
    parser.add_argument("--json", action="store_true", help="as a JSON object, for scripts")


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        saved = load_game(library, args.id)
    if reason := why_no_review(saved):
        raise SetupError(reason)
    session = GameSession(saved)
    review = review_of(session)
    _think(review)
    if args.json:
        mistakes = [mistake for seat in review.seats for mistake in review.mistakes(seat)]
        mistakes.sort(key=lambda mistake: -mistake.loss)
        data = [_as_data(mistake, session.names) for mistake in mistakes]
        print(json.dumps({"mistakes": data}, indent=2))
    else:
        for sentence in report(review, session):
            line = printable(sentence)
            print(line if speaks_utf8() else to_ascii(line))
    sys.stdout.flush()
    with open_library(args) as library:
        keep_mistakes_now(library, session, review)
    return 0


def _think(review: Review) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Reviewing", total=1)
        while job := review.next_job():
            review.take(weigh(*job))
            progress.update(bar, completed=review.progress)


def _as_data(mistake: Mistake, names: Sequence[str]) -> dict[str, object]:
    decision = mistake.decision
    return {
        "seat": decision.seat,
        "move_number": decision.move_number,
        "played": notation(decision.played),
        "better": notation(mistake.better),
        "loss": round(mistake.loss, 1),
        "why": reason_for(mistake, names),
    }
