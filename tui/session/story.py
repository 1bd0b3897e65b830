"""The log as a story: one sentence for each turn."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from core.engine.log import Line, Step
from core.engine.match import Match
from core.engine.words import capitalised, fold
from core.games import GAMES
from tui.session.wording import who, with_seats
from tui.text.spans import Span, Text, bold, dim, listed, plain

_MOST_CLAUSES = 7
"""A longer turn is told in several sentences."""


class Passage(Struct, frozen=True):
    """A sentence of the story, or a heading."""

    lines: Sequence[Line]
    step: int
    """The number of the step in which it ends."""
    text: Text
    words: str
    """The same without the seat's sign, for plain mode."""

    @property
    def is_heading(self) -> bool:
        return self.lines[0].heading

    @property
    def seat(self) -> int | None:
        return self.lines[0].seat


def story(
    match: Match,
    viewer: int | None,
    names: Sequence[str],
    since: int = 0,
    until: int | None = None,
    whole: bool = False,
) -> list[Passage]:
    """The steps from `since` up to `until`, as `viewer` may read them. `whole` omits nothing."""
    told = [
        (number, step, line)
        for number, step in enumerate(match.steps[since:until], since)
        for line in step.lines
        if line.visible_to(viewer) and (whole or not line.minor)
    ]
    rival = GAMES[match.state.game].solo_opponent
    passages = []
    for _, group in groupby(told, lambda entry: _sentence_of(*entry)):
        entries = list(group)
        for start in range(0, len(entries), _MOST_CLAUSES):
            part = entries[start : start + _MOST_CLAUSES]
            lines = tuple(line for _, _, line in part)
            passages.append(_passage(lines, part[-1][0], tuple(names), rival, goes_on=start > 0))
    return passages


def sentence_for(line: Line, names: Sequence[str], rival: str) -> Text:
    """One line by itself."""
    return _passage((line,), 0, tuple(names), rival, goes_on=False).text


def count_news(
    passages: Sequence[Passage], match: Match, viewer: int | None, unasked: Container[int] = ()
) -> int:
    """How many passages at the end tell what has happened since the viewer's last choice."""
    last = len(match.steps) - 1 if viewer is None else match.last_choice(viewer, unasked) or 0
    since = [passage for passage in passages if passage.step >= last]
    while since and last and viewer is not None and since[0].seat == viewer:
        del since[0]
    return len(since)


def _sentence_of(number: int, step: Step, line: Line) -> object:
    """Equal for neighbouring lines that are told as one sentence."""
    if line.heading or (line.seat is None and not line.actor):
        return object()
    return line.seat, line.actor, step.turn or -number


@lru_cache(maxsize=256)
def _passage(
    lines: tuple[Line, ...], step: int, names: tuple[str, ...], rival: str, goes_on: bool
) -> Passage:
    """After a move, all but the last few are told as they were before it."""
    first = lines[0]
    subject: Text = ""
    name = ""
    if first.seat is not None:
        name = names[first.seat]
        subject = who(first.seat, name)
    elif first.actor:
        name = capitalised(first.actor)
        subject = who(len(names), name) if fold(name) == fold(rival) else bold(name)
    clauses = listed(_clause(list(same)) for _, same in groupby(lines, lambda line: line.text))
    opening = (" then " if goes_on else " ") if name else ""
    rest = with_seats([opening, clauses] if name else clauses, names)
    if first.heading:
        return Passage(lines, step, Span(plain(rest), "title"), f"{plain(rest)}.")
    return Passage(lines, step, [subject, rest, "."], f"{name}{plain(rest)}.")


def _clause(same: Sequence[Line]) -> Text:
    times = {1: "", 2: " twice"}.get(len(same), f" {len(same)} times")
    return [same[0].text, times, dim(" in secret" if same[0].secret else "")]
