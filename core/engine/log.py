"""The record of a game: its steps, and the lines that tell them."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from core.engine.components import Components
from core.engine.events import Event, Moment
from core.engine.marks import Mark
from core.engine.words import capitalised

YOU = "You"
SEAT_IN_TEXT = re.compile(r"\{(\d)\}('s)?")


class Line(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An event as it was told. Lines are saved, so a log outlives changes to the rules."""

    text: str
    seat: int | None = None
    brief: str = ""
    """Only in logs that release 0.1 wrote. It is kept, so that they stay whole, but not shown."""
    marks: tuple[Mark, ...] = ()
    secret: bool = False
    """Only `seat` may read it."""
    heading: bool = False
    minor: bool = False
    actor: str = ""
    moment: Moment | None = None

    def visible_to(self, seat: int | None) -> bool:
        return not self.secret or seat == self.seat

    def sentence(self, names: Sequence[str]) -> str:
        text = with_names(self.text, names)
        subject = capitalised(self.actor) if self.seat is None else names[self.seat]
        return f"{subject} {text}" if subject else text


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Moves of one seat that are played, saved and undone as one. Step 0 is the set-up."""

    seat: int | None
    round: int
    moves: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    forced: bool = False
    """It held no choice, and the match played it by itself."""
    by_person: bool = False
    uncovered_for: tuple[int, ...] = ()
    """The seats to which it showed a roll, or something that had been hidden."""
    turn: int = 0
    """The go that it belongs to, so that the story can tell a go as one. 0: not known."""


def with_names(text: str, names: Sequence[str]) -> str:
    """Put the seats' names in place of `{0}`, `{1}` and so on."""
    return SEAT_IN_TEXT.sub(lambda place: seat_word(place, names, not place.start()), text)


def seat_word(place: re.Match[str], names: Sequence[str], starts_sentence: bool) -> str:
    """What stands for one match of `SEAT_IN_TEXT`: "Odo", "Odo's", "you" or "your"."""
    seat, possessive = int(place[1]), place[2] or ""
    name = names[seat] if seat < len(names) else "?"
    if name != YOU:
        return name + possessive
    word = "Your" if possessive else YOU
    return word if starts_sentence else word.lower()


def tell(events: Iterable[Event], components: Components) -> tuple[Line, ...]:
    lines = []
    for event in events:
        told = event.tell(components)
        if told.text:
            lines.append(
                Line(
                    told.text,
                    event.seat,
                    marks=told.marks,
                    secret=event.secret,
                    heading=event.heading,
                    minor=told.minor,
                    actor=told.actor,
                    moment=told.moment,
                )
            )
    return tuple(lines)
