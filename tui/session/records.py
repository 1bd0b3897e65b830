"""The records in their order, and each of them in words."""

from collections import Counter

from core.engine.match import HUMAN
from core.engine.words import count, fold, listing
from core.games import GAMES
from saves.library import Library
from saves.records import Record, records

NONE_YET = "No records yet. Every game that you finish counts here, practice games apart."


def by_person_and_game(library: Library) -> list[Record]:
    """Whoever played last comes first."""
    found = records(library.on_record())
    people, games = [fold(record.name) for record in found], list(GAMES)
    return sorted(found, key=lambda r: (people.index(fold(r.name)), games.index(r.game)))


def against(record: Record) -> str:
    kinds = [
        count(number, "person", "people") if kind == HUMAN else count(number, f"{kind} bot")
        for kind, number in Counter(record.opponents).items()
    ]
    return listing(kinds) or f"{GAMES[record.game].solo_opponent} (solo)"


def company(record: Record) -> str:
    """The opponents and the options."""
    options = listing(GAMES[record.game].options[name].title for name in record.options)
    return f"{against(record)}, with {options}" if options else against(record)


def set_up(record: Record) -> str:
    return f"{GAMES[record.game].title} against {company(record)}"


def figures(record: Record) -> str:
    parts = [f"played {record.played}", f"won {record.won}"]
    if record.mean is not None:
        parts += [f"best score {record.best}", f"mean {record.mean:.1f}"]
    return ", ".join([*parts, count(record.hints, "hint"), count(record.take_backs, "take-back")])


def in_words(record: Record) -> str:
    sentence = f"{record.name}, {set_up(record)}: {figures(record)}."
    return f"{sentence} Best game: {record.best_verdict}" if record.best_verdict else sentence
