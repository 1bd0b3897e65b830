"""The records in their order, and each of them in words."""

from collections import Counter

from core.engine.match import HUMAN
from core.engine.words import count, fold, listing
from core.games import GAMES
from saves.library import Library
from saves.records import Record, records
from tui.session.summaries import with_options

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


def is_scenario(record: Record) -> bool:
    return GAMES[record.game].scenario_in(record.options) is not None


def company(record: Record) -> str:
    """The opponents or the scenario, and the options."""
    info = GAMES[record.game]
    switches = [name for name in record.options if name in info.switches]
    return (info.scenario_title(record.options) or against(record)) + with_options(
        info.name, switches
    )


def set_up(record: Record) -> str:
    title = GAMES[record.game].title
    if is_scenario(record):
        return title + with_options(record.game, record.options)
    return f"{title} against {company(record)}"


def figures(record: Record) -> str:
    parts = [f"played {record.played}", f"won {record.won}"]
    if record.earliest_win:
        parts.append(f"earliest in round {record.earliest_win}")
    if record.mean is not None:
        parts += [f"best score {record.best}", f"mean {record.mean:.1f}"]
    return ", ".join([*parts, count(record.hints, "hint"), count(record.take_backs, "take-back")])


def in_words(record: Record) -> str:
    sentence = f"{record.name}, {set_up(record)}: {figures(record)}."
    return f"{sentence} Best game: {record.best_verdict}" if record.best_verdict else sentence
