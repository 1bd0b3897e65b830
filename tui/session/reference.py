"""Looking things up in a game's rules reference."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.engine.info import GameInfo
from core.engine.words import fold
from tui.session.menu import Row
from tui.session.presenter import Topic, presenter_for

FAN_WORK = "Fiefdom is an unofficial fan work. If you like these games, buy the boxes."
RECONSTRUCTED = "Some values are reconstructed, not the published ones; the rules say which."

_MOST_RELATED = 3
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def topics_for(info: GameInfo, corrections: Mapping[str, Any] | None = None) -> Sequence[Topic]:
    return presenter_for(info.name).reference(info.components_class.load(corrections))


def credits(info: GameInfo) -> list[str]:
    credit = f"{info.full_title}: {info.credit}."
    return [credit, RECONSTRUCTED, FAN_WORK] if info.reconstructed else [credit, FAN_WORK]


def search(topics: Sequence[Topic], query: str) -> list[Topic]:
    """The entries that hold every word: first those named so, then those that mention it."""
    words = fold(query).split()
    if not words:
        return list(topics)

    def rank(topic: Topic) -> int:
        names = [fold(topic.title), *_german_names(topic)]
        heading = " ".join(names)
        if " ".join(words) in names:
            return 0
        if all(word in heading for word in words):
            return 1
        everything = f"{heading} {fold(topic.chapter)} {fold(topic.text)}"
        return 2 if all(word in everything for word in words) else 3

    ranked = sorted(((rank(topic), topic) for topic in topics), key=lambda pair: pair[0])
    return [topic for place, topic in ranked if place < 3]


def related(topics: Sequence[Topic], row: Row, question: str, status: str) -> list[Topic]:
    """The entries for what a row, its menu or the header names, beyond the row's own rule."""
    particular = [topic for topic in topics if topic.chapter != topics[0].chapter]
    found = [*_named(topics, row.words), *_named(topics, question), *_named(particular, status)]
    return [topic for topic in dict.fromkeys(found) if topic.text != row.help][:_MOST_RELATED]


def heading(topic: Topic) -> str:
    return f"{topic.title} (German: {topic.german})" if topic.german else topic.title


def _german_names(topic: Topic) -> Iterator[str]:
    """Also as they are typed on a keyboard without umlauts."""
    for name in topic.german.lower().split(","):
        yield fold(name)
        yield fold(name.translate(_UMLAUTS))


def _named(topics: Sequence[Topic], query: str) -> list[Topic]:
    """The search the other way round: the entries whose title is among the words."""
    words = fold(query)
    return [t for t in topics if re.search(rf"\b{re.escape(fold(t.title))}s?\b", words)]
