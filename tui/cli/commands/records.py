"""`fiefdom records`."""

import argparse
import json
from collections.abc import Iterator

from saves.names import printable
from tui.cli.commands import open_library
from tui.session.record_book import RecordBook, why_empty
from tui.session.records import summary
from tui.terminal.abilities import speaks_utf8
from tui.text.glyphs import to_ascii


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="as a JSON object, for scripts")


def run(args: argparse.Namespace) -> int:
    with open_library(args) as library:
        book = RecordBook(library)
        if args.json:
            print(json.dumps(_as_data(book), indent=2))
            return 0
        lines = [line for _ in _each_person(book) for line in ("", *summary(book))][1:]
        for line in map(printable, lines or [why_empty(library)]):
            print(line if speaks_utf8() else to_ascii(line))
    return 0


def _each_person(book: RecordBook) -> Iterator[str]:
    for person in book.people:
        book.person = person
        yield person


def _as_data(book: RecordBook) -> dict[str, object]:
    ratings = [
        {"player": person, "game": rating.game, "rating": rating.value, "games": rating.games}
        for person in _each_person(book)
        for rating in book.ratings()
    ]
    records = [
        {
            "player": person,
            "game": record.game,
            "opponents": record.opponents,
            "options": record.options,
            "honest": record.is_honest,
            "played": record.played,
            "won": record.won,
            "best": record.best,
        }
        for person in _each_person(book)
        for record in book.records()
    ]
    return {"ratings": ratings, "records": records}
