"""The side of a wide window: the picture of the game under the cursor, and a few words on it."""

from collections.abc import Sequence

from textual.strip import Strip

from core.engine.info import GameInfo
from core.engine.words import capitalised
from tui.session.covers import blurb, cover_for
from tui.text.spans import Span, Text, bold, dim, wrapped
from tui.widgets.palette import palette_of
from tui.widgets.picture import Illustrated


class GameSide(Illustrated):
    _info: GameInfo | None = None
    _paragraphs: Sequence[Text] = ()

    def present(self, info: GameInfo, paragraphs: Sequence[Text] | None = None) -> None:
        """By default with what the game is, who made it, and which values are unconfirmed."""
        if paragraphs is None:
            paragraphs = [
                bold(info.full_title),
                blurb(info),
                "",
                dim(capitalised(info.credit) + "."),
            ]
            paragraphs += ["", info.unconfirmed] if info.unconfirmed else []
        if (info, paragraphs) != (self._info, self._paragraphs):
            self._info, self._paragraphs = info, paragraphs
            self.border_title = palette_of(self).rich(Span(info.title, "title"), in_border=True)
            self.redraw()

    def draw(self, width: int, height: int) -> list[Strip]:
        if self._info is None:
            return []
        lines = [line for paragraph in self._paragraphs for line in wrapped(paragraph, width)]
        picture = self.picture(cover_for(self._info.name), width, height - len(lines) - 1)
        return picture + self.words(["", *lines] if picture else lines)
