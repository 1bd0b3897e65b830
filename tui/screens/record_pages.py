"""The pages of Records: what each lists, and the game that Enter opens from a row."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from core.engine.words import capitalised
from core.games import GAMES
from saves.records import Record, Result, Rivalry
from saves.storage.rows import GameRow
from tui.session import records as words
from tui.session.record_book import RecordBook
from tui.session.summaries import played
from tui.text.charts import sparkline
from tui.text.spans import Span, Text, bold, dim

T = TypeVar("T")
Cells = dict[str, Text]
"""By the heading of their column."""


class Listing(Generic[T]):
    """A long one is shown a part at a time, since a table takes long over thousands of rows."""

    HEADING: ClassVar[str]
    WRAPS: ClassVar[str]
    """The column that gives way where there is too little room."""
    PART = 60

    def __init__(self, book: RecordBook) -> None:
        self.book = book
        self.items = self.find()
        self.cursor = 0

    @property
    def item(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    @property
    def part(self) -> range:
        start = self.cursor - self.cursor % self.PART
        return range(start, min(start + self.PART, len(self.items)))

    def find(self) -> Sequence[T]:
        raise NotImplementedError

    def cells(self, item: T, is_wide: bool) -> Cells:
        raise NotImplementedError

    def game_of(self, item: T) -> GameRow:
        raise NotImplementedError


class Games(Listing[Result]):
    HEADING, WRAPS = "Finished games", "Against"

    def find(self) -> Sequence[Result]:
        return self.book.games()

    def cells(self, item: Result, is_wide: bool) -> Cells:
        row = item.row
        cells: Cells = {
            "Played": dim(capitalised(played(row))),
            "Game": GAMES[row.game].title,
            "Against": words.company(row.game, item.opponents, row.options),
            "Result": Span(words.ending(item), "good" if item.won else ""),
            "Rating": self._rating(item),
        }
        if is_wide:
            aid = words.help_taken(row.hints, row.take_backs)
            cells["Help"] = Span(aid, "warn") if aid else dim("none")
            cells["Rating"] = dim("unrated") if aid else cells["Rating"]
        return cells

    def game_of(self, item: Result) -> GameRow:
        return item.row

    def _rating(self, item: Result) -> Text:
        if reason := words.why_unrated(item):
            return Span(reason, "dim" if item.is_honest else "warn")
        for result, before, after in reversed(self.book.rating(item.row.game).history):
            if result.row.id == item.row.id:
                change = Span(f"{after - before:+}", "good" if after >= before else "dim")
                return [bold(str(after)), " ", change]
        return dim("rated")


class SetUps(Listing[Record]):
    HEADING, WRAPS = "Set-ups", "Against"

    def find(self) -> Sequence[Record]:
        return self.book.records()

    def cells(self, item: Record, is_wide: bool) -> Cells:
        aid = words.help_taken(item.hints, item.take_backs) if is_wide else "some"
        cells: Cells = {
            "Game": GAMES[item.game].title,
            "Against": words.company(item.game, item.opponents, item.options),
            "Help": dim("none") if item.is_honest else Span(aid, "warn"),
            "Played": str(item.played),
            "Won": Span(str(item.won), "good" if item.won else "dim"),
            "Best": dim("none") if item.best is None else bold(str(item.best)),
            "Mean": dim("none") if item.mean is None else f"{item.mean:.1f}",
        }
        if item.earliest_win:
            cells["Best"] = bold(f"round {item.earliest_win}")
        if is_wide:
            cells["Trend"] = Span(sparkline([r.score or 0 for r in item.recent]), "teal")
        return cells

    def game_of(self, item: Record) -> GameRow:
        return item.best_game


class Friends(Listing[Rivalry]):
    HEADING, WRAPS = "Head to head", "Friend"

    def find(self) -> Sequence[Rivalry]:
        return self.book.rivalries()

    def cells(self, item: Rivalry, is_wide: bool) -> Cells:
        (ahead, level, behind), last = item.tally(), self.game_of(item)
        return {
            "Friend": bold(item.friend),
            "Games": str(len(item.meetings)),
            "Ahead": Span(str(ahead), "good" if ahead else "dim"),
            "Level": Span(str(level), "" if level else "dim"),
            "Behind": Span(str(behind), "warn" if behind else "dim"),
            "Last game": f"{GAMES[last.game].title}, {played(last)}",
        }

    def game_of(self, item: Rivalry) -> GameRow:
        return item.meetings[-1].result.row
