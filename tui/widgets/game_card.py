"""A game's card on Home."""

from collections.abc import Callable

from textual.strip import Strip

from core.engine.info import GameInfo
from core.engine.words import capitalised
from core.games import GAMES
from tui.session.covers import cover_for, player_range
from tui.session.home import Entry
from tui.text.spans import Span, Text, dim, styled, width_of, wrapped
from tui.widgets.control import Control
from tui.widgets.palette import palette_of
from tui.widgets.picture import PICTURE_LINES, PICTURE_WIDTH, Illustrated

_WIDEST_FACTS = width_of("15 min · solo or 2-4")


class GameCard(Illustrated, Control, can_focus=True):
    def __init__(self, entry: Entry, run: Callable[[], object], has_pixels: bool) -> None:
        super().__init__(has_pixels)
        self.entry, self._run = entry, run

    def on_mount(self) -> None:
        self.border_subtitle = palette_of(self).rich(dim(self.entry.note), in_border=True)
        self._write_title()

    def place_of(self, key: str) -> int | None:
        return 0 if key == self.entry.key else None

    def about(self, place: int) -> Text:
        return self.entry.about

    def choose(self) -> None:
        self._run()

    def redraw(self) -> None:
        self._write_title()
        super().redraw()

    def on_click(self) -> None:
        self.post_message(self.Clicked(self))

    def on_enter(self) -> None:
        self.post_message(self.Pointed(self.entry.about))

    def draw(self, width: int, height: int) -> list[Strip]:
        """The tagline comes first, then the picture, then whatever else there is room for."""
        info, cover = GAMES[self.entry.game], cover_for(self.entry.game)
        indent = 1 if width < PICTURE_WIDTH else min(2, (width - PICTURE_WIDTH) // 2)
        across = width - 2 * indent
        lines: list[Text] = [*wrapped(Span(cover.tagline, "bold"), across)]
        if across < PICTURE_WIDTH:
            lines = [*lines, ""][: max(2, len(lines))]
        facts = [dim(f"{cover.minutes} min"), dim(f" · {player_range(info)}")]
        spare = height - len(lines) - PICTURE_LINES
        if spare > 0 or not self.picture(cover, width, height - len(lines)):
            lines.append(facts if across >= _WIDEST_FACTS else facts[0])
        if spare > 1:
            lines.insert(0, "")
        picture = self.picture(cover, width, height - len(lines))
        told = [_small_print(game, across) for game in GAMES.values()]
        if len(picture) + len(lines) + max(map(len, told)) <= height:
            lines += _small_print(info, across)
        return picture + self.words(lines, indent)

    def _write_title(self) -> None:
        title: Text = Span(f"{self.entry.key} {self.entry.label}".strip(), "title")
        if self.has_cursor:
            title = styled([Span(">", "bold"), title, " "], "cursor")
        self.border_title = palette_of(self).rich(title, in_border=True)


def _small_print(info: GameInfo, width: int) -> list[Text]:
    """All cards have it, or none."""
    credit = dim(f"{capitalised(info.credit)}.")
    paragraphs: list[Text] = [info.about, credit] if width > 1.5 * PICTURE_WIDTH else [credit]
    return [line for paragraph in paragraphs for line in ("", *wrapped(paragraph, width))]
