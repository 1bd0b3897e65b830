"""A month of daily deals, with a cursor on one day."""

from calendar import Calendar as Months
from calendar import day_name
from collections.abc import Callable
from datetime import date

from textual import events

from core.games import GAMES
from saves.daily.days import FIRST_DAY, ONE_DAY
from tui.session.covers import cover_for
from tui.session.daily import words
from tui.session.daily.diary import Day, Diary
from tui.text.spans import Span, Text, bold, dim, padded, styled, width_of
from tui.widgets.control import Control
from tui.widgets.framed import Framed

_COUNTS, _PRACTICE, _BEGUN = Span("✓", "good bold"), Span("•", "dim"), Span("→", "accent bold")
_LEGEND = [_COUNTS, dim(" counts  "), _PRACTICE, dim(" practice  "), _BEGUN, dim(" begun")]


class Calendar(Framed, Control, can_focus=True):
    """Its places are the days from the first to today. A day says more as it gets more room."""

    def __init__(self, diary: Diary, about: Callable[[Day], Text], run: Callable[[], None]) -> None:
        super().__init__()
        self.diary, self.date = diary, diary.today
        self._about, self._run = about, run

    @property
    def count(self) -> int:
        return (self.diary.today - FIRST_DAY).days + 1

    @property
    def place(self) -> int:
        return (self.date - FIRST_DAY).days

    def point_at(self, place: int) -> None:
        self.date = FIRST_DAY + max(0, min(place, self.count - 1)) * ONE_DAY

    def place_of(self, key: str) -> int | None:  # type: ignore[override]
        return None

    def about(self, place: int) -> Text:
        return self._about(self.diary.day(FIRST_DAY + place * ONE_DAY))

    def choose(self) -> None:
        self._run()

    def turn(self, by: int) -> None:
        self.point_at(self.place + by)

    def turn_month(self, by: int) -> None:
        year, month = divmod(self.date.year * 12 + self.date.month - 1 + by, 12)
        first = date(year, month + 1, 1)
        same = first + (self.date.day - 1) * ONE_DAY
        last = same if same.month == first.month else same - same.day * ONE_DAY
        self.point_at((last - FIRST_DAY).days)

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            (width, height), weeks = self._cell_size, self._weeks
            week, weekday = (offset.y - 1) // height, offset.x // width
            if 0 <= week < len(weeks) and weekday < 7 and self._has_deal(weeks[week][weekday]):
                self.post_message(self.Clicked(self, (weeks[week][weekday] - FIRST_DAY).days))

    @property
    def _weeks(self) -> list[list[date]]:
        return Months().monthdatescalendar(self.date.year, self.date.month)

    @property
    def _cell_size(self) -> tuple[int, int]:
        return max(1, self.size.width // 7), max(1, (self.size.height - 1) // len(self._weeks))

    def _has_deal(self, day: date) -> bool:
        return day.month == self.date.month and day <= self.diary.today

    def redraw(self) -> None:
        width, height = self._cell_size
        is_wide = width > max(map(len, day_name))
        lines: list[Text] = [[padded(dim(f" {n if is_wide else n[:3]}"), width) for n in day_name]]
        for week in self._weeks:
            cells = [self._cell(day, width, height) for day in week]
            lines += zip(*cells, strict=True)
        self.show(lines if self.size.width else [])
        self.set_borders(Span(f"{self.date:%B %Y}", "title"), _LEGEND)

    def _cell(self, date_: date, width: int, height: int) -> list[Text]:
        is_chosen, number = date_ == self.date, f"{date_.day:2}"
        lines: list[Text] = [[" ", Span(number, "line")]] if date_.month == self.date.month else []
        if self._has_deal(date_):
            day = self.diary.day(date_)
            pointer = bold(">" if is_chosen and self.has_cursor else " ")
            style = "accent bold underline" if date_ == self.diary.today else "bold"
            lines = [[pointer, Span(number, style), " " if width > 5 else "", _sign(day)]]
            lines += [[" ", more] for more in _more(day, width - 1)]
        room = height - 1 if height > 3 else height
        cell: list[Text] = [padded(line, width) for line in (lines + [""] * room)[:room]]
        cell = [styled(line, "cursor") for line in cell] if is_chosen else cell
        return [Span("─" * width, "line"), *cell] if room < height else cell


def _sign(day: Day) -> Text:
    if day.attempt is None:
        return ""
    return _COUNTS if day.attempt.counts else _BEGUN if day.is_under_way else _PRACTICE


def _more(day: Day, width: int) -> list[Text]:
    """As much as fits whole."""
    titles = max(width_of(info.title) for info in GAMES.values())
    colour = cover_for(day.deal.game).colour if day.attempt else "dim"
    lines: list[Text] = [Span(GAMES[day.deal.game].title, colour)] if titles <= width else []
    if lines and day.score:
        lead = words.lead(day, day.score)
        style = "good" if lead is not None and lead >= 0 else ""
        told = words.short_score(day, day.score), words.side_of_par(day, day.score)
        lines += [Span(text, style) for text in told if width_of(text) <= width]
    return lines
