"""The base of the screens that are a form, with one button under it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import zip_longest
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll

from tui.screens.menu_screen import DIGITS, MenuScreen, key, menu_keys
from tui.text.spans import Span, bold
from tui.widgets.aside import Aside
from tui.widgets.form_row import FormRow
from tui.widgets.header import HeaderBar
from tui.widgets.palette import palette_of


def form_keys(leave: str) -> list[BindingType]:
    """In a text field, where `q` is a letter, the footer shows Esc."""
    keys = menu_keys(leave, key("left,h,H", "sideways(-1)", "change", "←→"))
    return [key("escape", "cancel", "back", "Esc"), *keys]


class FormScreen(MenuScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = form_keys("home")
    HEADING = ""
    QUESTION = ""

    def rows(self) -> Iterable[FormRow]:
        """Every row that the form can have. The first nine that are shown get the digits."""
        raise NotImplementedError

    def button(self) -> FormRow:
        raise NotImplementedError

    @cached_property
    def aside(self) -> Aside:
        return Aside()

    @cached_property
    def _rows(self) -> list[FormRow]:
        return [*self.rows(), self.button()]

    def body(self) -> ComposeResult:
        form = VerticalScroll(*self._rows, id="form", classes="framed", can_focus=False)
        form.border_title = palette_of(self).rich(Span(self.QUESTION, "title"), in_border=True)
        yield HeaderBar(bold(self.HEADING))
        yield Horizontal(Vertical(form, self.aside, id="main"), self.side, id="body")

    def redraw(self) -> None:
        for row in self._rows:
            row.field = row.source()
        for row, digit in zip_longest([row for row in self._rows[:-1] if row.field], DIGITS):
            if row:
                row.key = digit or ""
        for row in self._rows:
            row.update()
        super().redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A text field keeps the keys that move within it."""
        if action == "cancel":
            return self.fiefdom.is_typing
        return not (self.fiefdom.is_typing and action in ("sideways", "to_end"))

    def action_tick(self) -> None:
        self.action_sideways(1)

    def action_choose(self) -> None:
        """Enter keeps what was typed, and goes on if the row has nothing else to choose."""
        row = self.current
        if self.fiefdom.is_typing and row and row.focus_target is self.focused:
            self.action_step(1)
        else:
            super().action_choose()

    def action_cancel(self) -> None:
        """What was typed is dropped. With nothing to drop or close, it leaves the screen."""
        row = self.current
        assert isinstance(row, FormRow)
        if row.is_edited or row.focus_target is not self.focused:
            with self.answering():
                row.revert()
                self.set_focus(row.focus_target)
        else:
            self.action_leave()

    def on_form_row_picked(self, event: FormRow.Picked) -> None:
        with self.answering():
            self.point_at(event.row)
            field = event.row.field
            if field and field.pick and field.value != event.value:
                field.pick(event.value)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """A click in a text field brings the cursor there."""
        row = event.widget.parent
        if event.widget is self.focused and isinstance(row, FormRow) and row is not self.current:
            with self.answering():
                try:
                    self.point_at(row)
                finally:
                    typing_in = self.current.input if isinstance(self.current, FormRow) else None
                    self.set_focus(typing_in)
