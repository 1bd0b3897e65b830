"""A record in words."""

from collections import Counter

from core.engine.match import HUMAN
from core.engine.words import count, listing
from core.games import GAMES
from saves.records import Record

NONE_YET = "No records yet. Every game that you finish counts here, practice games apart."


def against(record: Record) -> str:
    kinds = [
        count(number, "person", "people") if kind == HUMAN else f"{number} {kind}"
        for kind, number in Counter(record.opponents).items()
    ]
    return ", ".join(kinds) or f"{GAMES[record.game].solo_opponent} (solo)"


def set_up(record: Record) -> str:
    info = GAMES[record.game]
    options = listing(info.options[name].title for name in record.options)
    return f"{info.title} against {against(record)}" + f", with {options}" * bool(options)


def aids(record: Record) -> str:
    return f"{count(record.hints, 'hint')}, {count(record.take_backs, 'take-back')}"


def in_words(record: Record) -> str:
    scores = "" if record.mean is None else f", best score {record.best}, mean {record.mean:.1f}"
    figures = f"played {record.played}, won {record.won}{scores}, {aids(record)}."
    best = f" Best game: {record.best_verdict}" * bool(record.best_verdict)
    return f"{record.name}, {set_up(record)}: {figures}{best}"
