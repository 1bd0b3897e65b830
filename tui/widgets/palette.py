"""From the words of a span's style to Rich's styles, in the current theme.

A style has at most one colour of `themes.py`, or `title`, and any of these:

| `bold`, `underline` | As they say |
| `fill` | The colour becomes the background |
| `chip` | With `fill`: where there is no colour, square brackets take the place of its spaces |
| `card`, `bar`, `cursor` | On that ground |
| `pointer`, `backward` | A space that becomes `▸` or `◂` when its piece is touched |
| `touch`, `lit` | Added by the table. They never replace a piece's own colour |
"""

from collections.abc import Iterable
from functools import cache

from rich.segment import Segment
from rich.style import Style
from rich.text import Text as RichText
from textual.dom import DOMNode

from tui.text.spans import Span, Text, printable, spans
from tui.widgets.themes import COLOURS, DARK, LIGHT, NO_COLOUR

_GROUNDS = {"touch": "cursor", "lit": "lit", "cursor": "cursor", "card": "card", "bar": "bar"}


class Palette:
    def __init__(self, theme: str) -> None:
        self._colours = COLOURS[theme]
        self.has_colour = theme != NO_COLOUR
        self.has_own_ground = self._colours["ground"] != "default"
        # A piece keeps its bright colour on a light ground too, where its word must be dark.
        self._fills = COLOURS[DARK] | {"white": "#d7d7d7"} if theme == LIGHT else self._colours
        self._base = Style(color=self._colours["text"], bgcolor=self._colours["ground"])
        self._styles: dict[str, Style] = {}

    def style(self, words: str) -> Style:
        if words not in self._styles:
            self._styles[words] = self._base + self._own_style(words.split())
        return self._styles[words]

    def segment(self, span: Span) -> Segment:
        return Segment(self._text(span), self.style(span.style))

    def rich(self, text: Text, in_border: bool = False) -> RichText:
        """For a stock widget or a border. What has no style of its own takes the widget's.

        In a border that includes a title, so that TCSS can give it the game's colour.
        """

        def style(words: str) -> Style:
            if in_border and words == "title":
                return Style(bold=True)
            return self._own_style(words.split())

        return RichText.assemble(*((self._text(span), style(span.style)) for span in spans(text)))

    def paragraph(self, lines: Iterable[Text]) -> RichText:
        """Lines that are laid out already, for a stock widget."""
        return RichText("\n", no_wrap=True, overflow="crop").join(map(self.rich, lines))

    def _text(self, span: Span) -> str:
        text = printable(span.text)
        if "chip" in span.style and not self.has_colour:
            return f"{'[' if text[0] == ' ' else text[0]}{text[1:-1]}]"
        return text

    def _own_style(self, words: list[str]) -> Style:
        colours = self._colours
        named = ("accent" if word == "title" else word for word in words)
        role = next((word for word in named if word in colours and word not in _GROUNDS), None)
        is_picked = "touch" in words or "lit" in words
        is_filled = "fill" in words
        weight = Style(
            bold=is_picked or "bold" in words or "title" in words or None,
            underline="underline" in words or ("lit" in words and is_filled) or None,
        )
        if not self.has_own_ground:
            is_bracketed = "chip" in words and not self.has_colour
            is_banded = "cursor" in words or "bar" in words or "touch" in words
            return weight + Style(
                color=colours[role] if role and (is_filled or not is_banded) else None,
                reverse=is_banded or (is_filled and not is_bracketed) or None,
                dim=(role in ("dim", "line") and not is_banded) or None,
                underline="lit" in words or None,
            )
        if is_filled:
            return weight + Style(color=self._fills["ground"], bgcolor=self._fills[role or "text"])
        ground = next((shade for word, shade in _GROUNDS.items() if word in words), None)
        if role == "line" and is_picked:
            role = "dim"
        return weight + Style(
            color=colours[role] if role else None, bgcolor=colours[ground] if ground else None
        )


def palette_of(node: DOMNode) -> Palette:
    return _palette(node.app.theme)


_palette = cache(Palette)
