"""Looking things up in a game's rules reference."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.engine.info import GameInfo
from core.engine.words import fold
from tui.session.presenter import Topic, presenter_for

FAN_WORK = "Fiefdom is an unofficial fan work. If you like these games, buy the boxes."
RECONSTRUCTED = "Values marked ? are reconstructed, not the published ones."

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def topics_for(info: GameInfo, corrections: Mapping[str, Any] | None = None) -> Sequence[Topic]:
    return presenter_for(info.name).reference(info.components_class.load(corrections))


def credits(info: GameInfo) -> list[str]:
    return [f"{info.full_title}: {info.credit}.", *[RECONSTRUCTED] * info.reconstructed, FAN_WORK]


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


def named_in(topics: Sequence[Topic], *texts: str) -> list[Topic]:
    """The entries whose titles stand in the texts, in the order of the texts."""
    found = (
        topic
        for text in map(fold, texts)
        for topic in topics
        if re.search(rf"\b{re.escape(fold(topic.title))}s?\b", text)
    )
    return list(dict.fromkeys(found))


def heading(topic: Topic) -> str:
    return f"{topic.title} (German: {topic.german})" if topic.german else topic.title


def _german_names(topic: Topic) -> Iterator[str]:
    """Also as they are typed on a keyboard without umlauts."""
    for name in topic.german.lower().split(","):
        yield fold(name)
        yield fold(name.translate(_UMLAUTS))
