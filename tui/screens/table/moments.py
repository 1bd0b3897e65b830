"""Moments: a card held up, or dice that tumble, for less than a second. Keys are never held up."""

from collections.abc import Callable, Sequence

from textual.timer import Timer

from core.engine.events import MomentKind
from core.engine.log import Line
from core.engine.marks import Mark
from tui.session.story import sentence_for
from tui.widgets.card import Card, CardFace

_FRAME_SECONDS = 0.09
_CARD_FRAMES = 10
_TUMBLE_FRAMES = 5
_MOST_CARDS = 2
_COLOURS = {MomentKind.NEWS: "accent", MomentKind.TRIUMPH: "good", MomentKind.LOSS: "warn"}


class Moments(Card):
    def __init__(self, redraw: Callable[[], None]) -> None:
        super().__init__()
        self.display = False
        self.rolling: frozenset[Mark] = frozenset()
        self.frame = 0
        self._redraw = redraw
        self._timer: Timer | None = None

    def begin(self, lines: Sequence[Line], names: Sequence[str], rival: str) -> None:
        moments = [(line, line.moment) for line in lines if line.moment]
        if not moments:
            return
        self.skip()
        rolls = [line for line, moment in moments if moment.kind is MomentKind.ROLL]
        self.rolling = frozenset(mark for line in rolls for mark in line.marks)
        faces = [
            CardFace(
                moment.title,
                _COLOURS[moment.kind],
                ["", moment.words or sentence_for(line, names, rival), ""],
            )
            for line, moment in moments
            if moment.kind in _COLOURS
        ]
        self.hold_up(faces[-_MOST_CARDS:])
        self.styles.height = len(self.lines) + self.styles.gutter.height
        self.styles.offset = ((self.app.size.width - self.WIDTH) // 2 - 1, 2)
        self.display = bool(faces)
        self._timer = self.set_interval(_FRAME_SECONDS, self._next_frame)
        self._next_frame()

    def skip(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer, self.display, self.frame, self.rolling = None, False, 0, frozenset()

    def on_click(self) -> None:
        self.skip()
        self._redraw()

    def _next_frame(self) -> None:
        self.frame += 1
        was_rolling = bool(self.rolling)
        if self.frame > _TUMBLE_FRAMES:
            self.rolling = frozenset()
        if self.frame > _CARD_FRAMES:
            self.skip()
        if was_rolling:
            self._redraw()
