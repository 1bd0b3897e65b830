"""The two halves of the final score: the totals as bars, and the sheet of their sources."""

from collections.abc import Sequence
from math import ceil

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.filter import Monochrome
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip

from tui.session.covers import Cover
from tui.session.outcome import Outcome, Result, Tally
from tui.session.wording import who
from tui.text.charts import bar
from tui.text.layout import block_width, filled
from tui.text.spans import Span, Text, bold, chip, dim, padded, width_of, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.picture import Illustrated
from tui.widgets.sheet import GAP, Column, Sheet

_TITLES = {Result.WON: "Victory", Result.LOST: "Defeat", Result.WATCHED: "The result"}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")
_AFTER_A_BAR = len(" 100 VP")
_NUMBER = 3
_SHEET_FRAME = 3
"""The borders and the scroll bar."""


class Trophy(Illustrated):
    """The game's picture. It stays grey until the count has shown a win."""

    def __init__(self, cover: Cover, has_pixels: bool) -> None:
        super().__init__(has_pixels)
        self._is_bright = False
        self._box = cover

    def draw(self, width: int, height: int) -> list[Strip]:
        cover = self._box if self._is_bright else structs.replace(self._box, colour="dim")
        picture = self.picture(cover, width, height)
        if self._has_pixels and not self._is_bright:
            grey = Monochrome()
            picture = [line.apply_filter(grey, self.background_colors[1]) for line in picture]
        return [*self.words([""]) * ((height - len(picture)) // 2), *picture]

    def brighten(self) -> None:
        self._is_bright = True
        self.redraw()


class Banner(Horizontal):
    """Who has won is kept back until all is counted."""

    def __init__(
        self, outcome: Outcome, remarks: Sequence[str], cover: Cover, has_pixels: bool
    ) -> None:
        super().__init__()
        self._outcome, self._remarks = outcome, remarks
        self._sources = 0.0
        self._box = cover
        self._totals = Fitted("", self._lines)
        self._trophy = Trophy(cover, has_pixels)

    def compose(self) -> ComposeResult:
        yield from (self._trophy, self._totals)

    @property
    def _is_counted(self) -> bool:
        return self._sources == len(self._outcome.sources)

    def count_to(self, sources: float) -> None:
        self._sources = sources
        result = self._outcome.result
        self._totals.heading = _TITLES[result] if self._is_counted else "The final count"
        self.set_class(self._is_counted, f"-{result.value}")
        if self._is_counted and result is not Result.LOST:
            self._trophy.brighten()
        if self._is_counted and result is Result.WON:
            accent = self.app.get_css_variables()[f"ink-{self._box.colour}"]
            self._totals.styles.border = self._trophy.styles.border = ("double", accent)
            self._totals.styles.border_title_color = accent
        self._totals.redraw()

    def _lines(self, room: Size) -> list[Text]:
        outcome = self._outcome
        words: list[Text] = [*wrapped(self._verdict(), room.width)]
        tallies = outcome.tallies
        if not self._is_counted:
            source = outcome.sources[int(self._sources)]
            words = [[dim("Counting: "), source], *("" for _ in words[1:])]
            tallies = sorted(tallies, key=lambda tally: tally.seat)
        bars = [self._bar(tally, room.width) for tally in tallies]
        if 2 * len(bars) + len(words) <= room.height:
            bars = [line for one in bars for line in ("", one)]
        elif len(bars) + len(words) < room.height:
            bars.insert(0, "")
        lines = [*words, *bars]
        self.styles.min_height = len(words) + len(tallies) + self._totals.styles.gutter.height
        return [*("" for _ in range((room.height - len(lines)) // 2)), *lines]

    def _verdict(self) -> Text:
        result, headline = self._outcome.result, self._outcome.headline
        is_won = result is Result.WON
        shown = chip(headline, f"{self._box.colour} bold") if is_won else bold(headline)
        return [shown, *(f"  {remark}" for remark in self._remarks)]

    def _bar(self, tally: Tally, width: int) -> Text:
        outcome = self._outcome
        names = block_width([who(other.seat, other.name) for other in outcome.tallies])
        place = _PLACES[outcome.place(tally) - 1] if self._is_counted else ""
        start = [
            filled(Span(place, "accent bold" if tally.won else "dim"), len(_PLACES[0]) + 1),
            filled(who(tally.seat, tally.name), names + 1),
        ]
        points = outcome.counted(tally, self._sources)
        most = max(1, *(sum(max(0, p.points) for p in other.parts) for other in outcome.tallies))
        if outcome.is_scenario:
            return [start[1], "reached ", bold(f"{points:.0f}"), " in all"]
        length = width - width_of(start) - _AFTER_A_BAR
        return [
            start,
            bar(points, most, length, f"seat{tally.seat}"),
            bold(f" {points:.0f}"),
            " VP",
        ]


class ScoreSheet(Sheet):
    class Clicked(Message):
        pass

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(
            "What was reached" if outcome.is_scenario else "Where the points came from"
        )
        self._outcome = outcome
        self._rows_counted = -1

    def count_to(self, sources: float) -> None:
        if ceil(sources) != self._rows_counted:
            self._rows_counted = ceil(sources)
            self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_mouse_down(self) -> None:
        self.post_message(self.Clicked())

    def _draw(self) -> None:
        sources = self._outcome.sources
        tallies = sorted(self._outcome.tallies, key=lambda tally: tally.seat)
        first = max(map(len, sources))
        width = (self.app.size.width - _SHEET_FRAME - first - GAP) // len(tallies) - GAP
        columns = [Column(who(t.seat, t.name, width - 2), width) for t in tallies]
        rows = [
            [source, *(self._points(tally, source, width) for tally in tallies)]
            for source in sources
        ]
        self.fill([Column("", first), *columns], rows)

    def _points(self, tally: Tally, source: str, width: int) -> Text:
        part = tally.part(source)
        if part is None or source not in self._outcome.sources[: self._rows_counted]:
            return ""
        most = max(part.points for other in self._outcome.tallies for part in other.parts)
        number = Span(str(part.points), "bold" if part.points else "dim")
        picture = bar(part.points, most, width - _NUMBER - 1, f"seat{tally.seat}")
        return [padded(number, _NUMBER, ">"), " ", picture]
