"""Records in plain mode."""

from functools import partial

from saves.records import Result
from tui.plain.console import Console
from tui.plain.learning import review
from tui.plain.menus import Action, choose, choose_from_many, numbered
from tui.session import records as words
from tui.session.game import GameSession
from tui.session.record_book import RecordBook, why_empty


def browse_records(console: Console) -> None:
    book = RecordBook(console.library)
    if not book.people:
        console.say(why_empty(console.library))
        return
    console.say(*words.summary(book))
    rows: list[tuple[str, Action | None]] = [
        ("Home", None),
        ("Rating over time", partial(_rating_over_time, console, book)),
        ("Where the points come from", partial(_points, console, book)),
        ("Review a game", partial(_review, console, book)),
    ]
    if len(book.people) > 1:
        rows.append(("Another player", partial(_another_player, console, book)))
    while action := choose(console, "Records", numbered(rows)):
        action()


def _rating_over_time(console: Console, book: RecordBook) -> None:
    told = list(map(words.history_in_words, book.ratings()))
    console.say(*told or [f"No rating yet. {words.HOW_TO_BE_RATED}"])


def _points(console: Console, book: RecordBook) -> None:
    scored = [record for record in book.records() if record.recent]
    record = choose_from_many(console, "Which set-up", scored, words.heading) if scored else None
    comparison = book.comparison(record) if record else None
    console.say(*words.comparison_in_words(comparison) if comparison else ["There is no score."])


def _review(console: Console, book: RecordBook) -> None:
    result: Result = choose_from_many(console, "Which game", book.games(), words.game_in_words)
    console.say(*review(GameSession(console.library.load(result.row.id)), console.library))


def _another_player(console: Console, book: RecordBook) -> None:
    book.person = choose_from_many(console, "Whose records", book.people, str)
    console.say(*words.summary(book))
