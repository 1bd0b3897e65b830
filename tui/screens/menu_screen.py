"""The base of the screens away from the table: a cursor on lists, cards or a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from string import ascii_lowercase
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from core.engine.words import SetupError
from saves.errors import SaveError
from saves.hosting.guest_library import without_folders
from tui.screens.base import FiefdomScreen
from tui.screens.table.keys import AZERTY_DIGITS
from tui.text.spans import Span, Text, wrapped
from tui.widgets.control import Control
from tui.widgets.game_side import GameSide
from tui.widgets.key_bar import KeyBar
from tui.widgets.palette import palette_of

DIGITS = "123456789"
WIDE = 110
"""From this width on, a screen has a side column."""
_LETTERS = [letter for letter in ascii_lowercase if letter not in "hjklq"]


def key(keys: str, action: str, description: str = "", shown: str | None = None) -> Binding:
    """With priority, so that keys typed ahead are answered in order."""
    return Binding(keys, action, description, bool(description), shown, priority=True)


def menu_keys(leave: str, *own: Binding, letters: str = "") -> list[BindingType]:
    """`leave` is the footer's word for `q`, and `letters` are those that `own` takes."""
    return [
        key("up,k,K", "climb(-1)", "move", "↑↓"),
        key("enter", "choose", "choose", "Enter"),
        *own,
        key("question_mark,f1", "help", "help", "?"),
        key("q,Q", "leave", leave, "q"),
        key("escape", "back"),
        key("down,j,J", "climb(1)"),
        key("left,h,H", "sideways(-1)"),
        key("right,l,L", "sideways(1)"),
        key("space", "tick"),
        key("shift+tab", "step(-1)"),
        key("tab", "step(1)"),
        key("pageup", "leap(-1)"),
        key("pagedown", "leap(1)"),
        key("home", "to_end(False)"),
        key("end", "to_end(True)"),
        *(key(f"{n},{azerty}", f"row('{n}')") for n, azerty in enumerate(AZERTY_DIGITS, 1)),
        *(key(f"{a},{a.upper()}", f"row('{a}')") for a in _LETTERS if a not in letters),
    ]


class MenuScreen(FiefdomScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = menu_keys("home")
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide"), (160, "-widest")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-medium"), (40, "-tall")]  # noqa: RUF012
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    DETAIL_LINES = 3
    """The room that is kept for the detail. A longer one takes more."""

    current: Control | None = None
    """What has the cursor."""
    _message = ""
    _pointed: Text = ""

    def __init__(self) -> None:
        super().__init__()
        # Textual would add these after a first layout, and then style everything again.
        breakpoints = self.HORIZONTAL_BREAKPOINTS or (), self.VERTICAL_BREAKPOINTS or ()
        for size, steps in zip(self.app.size, breakpoints, strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1], update=False)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield self.detail
        yield KeyBar()

    @cached_property
    def detail(self) -> Static:
        return Static(id="about")

    @cached_property
    def side(self) -> GameSide:
        return GameSide(self.has_pixels)

    @property
    def controls(self) -> list[Control]:
        return [control for control in self.walk_children(Control) if control.count]

    @property
    def has_pixels(self) -> bool:
        return palette_of(self).has_own_ground and not self.fiefdom.ascii_only

    def first_cursor(self) -> tuple[Control, int] | None:
        return next(((control, 0) for control in self.controls), None)

    def on_mount(self) -> None:
        with self.answering():
            if cursor := self.first_cursor():
                self.point_at(*cursor)

    def on_resize(self) -> None:
        self.redraw()

    def point_at(self, control: Control, place: int = 0) -> None:
        before = self.current
        if before and before is not control:
            before.finish()
            before.has_cursor = False
            before.redraw()
        self.current, control.has_cursor = control, True
        control.point_at(place)
        control.redraw()
        self.set_focus(control.focus_target, scroll_visible=False)
        control.scroll_visible(animate=False, immediate=True)

    def redraw(self) -> None:
        """After every key. A subclass adds whatever else follows the cursor."""
        about = self._pointed or (self.current.about(self.current.place) if self.current else "")
        text = Span(self._message, "accent bold") if self._message else about
        lines = wrapped(text, self.app.size.width - 2)
        self.detail.styles.height = max(self.DETAIL_LINES, len(lines))
        self.detail.update(palette_of(self).paragraph(lines), layout=False)

    def say(self, message: str) -> None:
        """It stands in place of the detail until the next key."""
        self._message = without_folders(message) if self.fiefdom.library.is_remote else message
        self.redraw()

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Around the answer to a key or a click. A refusal is told, and the screen stays."""
        self._message = self._pointed = ""
        try:
            yield
        except (SaveError, SetupError) as error:
            self.say(str(error))
        self.redraw()

    def action_climb(self, by: int) -> None:
        self.action_step(by)

    def action_step(self, by: int) -> None:
        """To the next place, in this control or the next. Past the last comes the first."""
        with self.answering():
            if (control := self.current) and 0 <= control.place + by < control.count:
                self.point_at(control, control.place + by)
            elif control:
                controls = self.controls
                control = controls[(controls.index(control) + by) % len(controls)]
                self.point_at(control, 0 if by > 0 else control.count - 1)

    def action_leap(self, by: int) -> None:
        control = self.current
        if control is None or control.count <= control.size.height:
            self.action_to_end(by > 0)
            return
        with self.answering():
            place = control.place + by * max(1, control.size.height - 1)
            self.point_at(control, max(0, min(place, control.count - 1)))

    def action_to_end(self, last: bool) -> None:
        with self.answering():
            if controls := self.controls:
                control = controls[-1 if last else 0]
                self.point_at(control, control.count - 1 if last else 0)

    def action_sideways(self, by: int) -> None:
        with self.answering():
            if self.current:
                self.current.turn(by)

    def action_tick(self) -> None:
        """Space does something only in a form."""

    def action_choose(self) -> None:
        with self.answering():
            if self.current:
                self.current.choose()

    def action_row(self, key: str) -> None:
        with self.answering():
            for control in self.controls:
                if (place := control.place_of(key)) is not None:
                    self.point_at(control, place)
                    control.choose()
                    return

    def action_back(self) -> None:
        self.action_leave()

    def on_control_clicked(self, event: Control.Clicked) -> None:
        control, place = event.source, event.place
        if self.is_active and place < control.count:
            with self.answering():
                was_there = control is self.current and place == control.place
                self.point_at(control, place)
                if was_there or event.at_once:
                    control.choose()

    def on_control_pointed(self, event: Control.Pointed) -> None:
        if event.about != self._pointed:
            self._pointed = event.about
            self.redraw()
