"""Tracks: rows of spaces, each with what is printed on it and the pieces that stand there."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from core.engine.marks import NO_MARK, Mark
from core.engine.state import State
from tui.session.scene import Scene
from tui.text.layout import Block, beside, block_width, centred
from tui.text.spans import Span, Text, marked, plain, styled, width_of, wrapped
from tui.widgets.panel import Panel, Room

S = TypeVar("S", bound=State)

_WIDEST_SPACE = 26


class Space(NamedTuple):
    printed: Text
    pieces: Text = ""
    """Under it."""
    mark: Mark = NO_MARK
    remark: Text = ""
    """Printed in further lines."""


class Lane(NamedTuple):
    label: Block
    """At its left, from the top down."""
    spaces: Sequence[Space]


class Track(Panel[S]):
    """Lanes of spaces. However many pieces stand on one, the spaces stay in line."""

    def lanes(self, scene: Scene[S]) -> Sequence[Lane]:
        raise NotImplementedError

    def draw(self, scene: Scene[S], room: Room) -> list[Text]:
        return lanes_in_line(self.lanes(scene), room.width)


def lanes_in_line(lanes: Sequence[Lane], width: int) -> list[Text]:
    labels = max((block_width(lane.label) for lane in lanes), default=0)
    left = labels + 1 if labels else 0
    return [
        line
        for lane in lanes
        for line in beside([lane.label, _spaces(lane.spaces, width - left)], [left], gap=0)
    ]


def thin_track(spaces: Sequence[Space], width: int) -> list[Text]:
    """`·─·─●─·─†` in one line: a dot, what is printed, or the pieces that stand there."""
    shown = [space.pieces or space.printed or Span("·", "dim") for space in spaces]
    pitch = max(1, min(4, (width - 1) // max(1, len(spaces) - 1)))
    line: list[Text] = []
    for place, (space, text) in enumerate(zip(spaces, shown, strict=True)):
        line += [Span("─" * (place * pitch - width_of(line)), "line"), marked(text, space.mark)]
    return line


def _spaces(spaces: Sequence[Space], width: int) -> list[Text]:
    """In as many rows as it takes for every word to stay whole."""
    words = (word for space in spaces for word in plain(space.printed).split())
    least = max(map(width_of, words), default=1)
    rows = -(-len(spaces) // max(1, (width + 1) // (least + 1)))
    across = -(-len(spaces) // rows)
    each = min(_WIDEST_SPACE, (width + 1) // across - 1)
    return [
        line
        for start in range(0, len(spaces), across)
        for line in _row(spaces[start : start + across], each)
    ]


def _row(spaces: Sequence[Space], each: int) -> list[Text]:
    printed = [
        wrapped(space.printed, each) + (wrapped(space.remark, each - 2) if space.remark else [])
        for space in spaces
    ]
    height = max(map(len, printed))
    columns: list[list[Text]] = []
    for space, lines in zip(spaces, printed, strict=True):
        face = [
            styled(centred(line, each), "card") for line in lines + [[]] * (height - len(lines))
        ]
        under = [centred(line, each) for line in wrapped(space.pieces, each)]
        columns.append([*(marked(line, space.mark) for line in face), *under])
    return beside(columns, [each] * len(columns))
