"""The values of one card in My box, each on a row that left and right change."""

from collections.abc import Callable
from typing import Any

from rich.text import Text as RichText
from textual import events

from core.engine.words import SetupError, count
from tui.session.dials import Dial
from tui.session.my_box import MyBox
from tui.text.layout import filled
from tui.text.spans import Span, Text, bold, chip, dim, joined
from tui.widgets.control import Control, row_line
from tui.widgets.palette import palette_of

_LABEL_WIDTH = 24


class DialList(Control, can_focus=True):
    """Its first row goes from card to card. `confirm` is what Enter does."""

    def __init__(self, box: MyBox, confirm: Callable[[], None]) -> None:
        super().__init__(classes="framed")
        self._box, self._confirm = box, confirm
        self._place = self._top = 0
        self._typed = ""
        """The digits that have been typed on this row so far."""

    @property
    def count(self) -> int:
        return 1 + len(self._box.dials)

    @property
    def place(self) -> int:
        return min(self._place, self.count - 1)

    def point_at(self, place: int) -> None:
        self._place, self._typed = place, ""

    def choose(self) -> None:
        self._confirm()

    def turn(self, by: int) -> None:
        self._typed = ""
        if dial := self._dial_at(self.place):
            self._box.turn(dial, by)
        else:
            self._box.go_to(self._box.place + by)

    def type(self, digit: str) -> None:
        """Digits make up a number, or choose a word by its place among the valid ones."""
        dial = self._dial_at(self.place)
        choices = self._numbered(dial) if dial else dict(enumerate(self._box.pieces, 1))
        typed = self._typed + digit
        if not any(str(number).startswith(typed) for number in choices):
            typed = digit
        self._typed = typed
        if int(typed) not in choices:
            if any(str(number).startswith(typed) for number in choices):
                return
            raise SetupError(f"Type a number from {min(choices)} to {max(choices)}.")
        if dial:
            self._box.set(dial, choices[int(typed)])
        else:
            self._box.go_to(int(typed) - 1)

    def about(self, place: int) -> Text:
        dial = self._dial_at(place)
        if dial is None:
            return "Left and right go to the other cards and tiles, without confirming this one."
        if self._is_plain_number(dial):
            return "If your box shows another number, type it, or press left or right."
        if len(self._numbered(dial)) == 1:
            return "No other choice fits the game's other values as they stand."
        words = (
            [Span(f"{number}\xa0", "accent"), self._box.word(dial, choice)]
            for number, choice in self._numbered(dial).items()
        )
        return joined(words, ", ")

    def redraw(self) -> None:
        """It scrolls just far enough for the cursor, and its border says if there is more."""
        height = self.size.height or self.count
        self._top = max(0, self.place - height + 1, min(self._top, self.place, self.count - height))
        below = self.count - self._top - height
        more = Span(f"↓ {count(below, 'more value')}", "accent")
        self.border_subtitle = palette_of(self).rich(more, in_border=True) if below > 0 else ""
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def render(self) -> RichText:
        box, width = self._box, self.size.width
        rows: list[Text] = [self._row(0, "Card or tile", f"{box.place + 1} of {len(box.pieces)}")]
        for place, dial in enumerate(box.dials, 1):
            word = box.word(dial, dial.value)
            style = "accent bold" if box.is_changed(dial) else "dim" if dial.value is None else ""
            rows.append(self._row(place, dial.label, word, style))
        lines = [row_line(row, "", width, place == self.place) for place, row in enumerate(rows)]
        return palette_of(self).paragraph(lines[self._top :])

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and self._top + offset.y != self.place:
            self.post_message(self.Clicked(self, self._top + offset.y))

    def _row(self, place: int, label: str, word: str, style: str = "") -> Text:
        value: Text = ["  ", Span(word, style)]
        if place == self.place:
            value = ["←", chip(word, "accent"), "→"]
        return [filled(bold(label) if place else dim(label), _LABEL_WIDTH), value]

    def _dial_at(self, place: int) -> Dial | None:
        return self._box.dials[place - 1] if place else None

    def _is_plain_number(self, dial: Dial) -> bool:
        return dial.is_number and self._box.word(dial, dial.value) == str(dial.value)

    def _numbered(self, dial: Dial) -> dict[int, Any]:
        if self._is_plain_number(dial):
            return {number: number for number in dial.choices}
        choices = self._box.valid_choices(dial)
        if dial.is_number:
            return {number: number for number in choices}
        return dict(enumerate(choices, 0 if None in choices else 1))
