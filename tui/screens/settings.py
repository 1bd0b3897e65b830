"""Settings. Each change shows at once and is kept at once."""

from collections.abc import Iterator
from functools import partial

from core.games import GAMES
from saves.names import BOT_NAMES
from tui.screens.form_screen import FormScreen
from tui.session import my_box
from tui.session.covers import first_game
from tui.session.seating import LONGEST_NAME
from tui.session.settings import NAME_ABOUT, NAME_LABEL, SETTINGS, Setting, rename
from tui.session.wording import who
from tui.text.layout import flowed
from tui.text.spans import Span, chip, dim, good, warning
from tui.widgets.control import Control
from tui.widgets.form_row import Entry, Field, FormRow

_PIECES = ("red", "orange", "yellow", "green", "teal", "blue", "violet", "pink", "brown", "grey")
_PICTURES = "Pictures need 256 colours. Without them, and in ASCII, each game has a sketch."


class SettingsScreen(FormScreen):
    HEADING = "Settings"
    QUESTION = "How do you like it?"
    HELP = (
        "Up and down move between the settings, and left and right change the one that you are "
        "on. Each change shows at once, and is kept.\n\n"
        "A terminal with 16 colours keeps its own, and NO_COLOR turns them off. Colour only ever "
        "repeats what a word or a shape says."
    )

    def __init__(self, first_row: int = 0) -> None:
        super().__init__()
        self._first_row = first_row

    def first_cursor(self) -> tuple[Control, int]:
        return self.controls[self._first_row], 0

    def rows(self) -> Iterator[FormRow]:
        for place, setting in enumerate(SETTINGS):
            yield FormRow(partial(self._field, setting), classes="-group" if place else "")
        yield FormRow(self._name_field, LONGEST_NAME, classes="-group")
        if my_box.is_offered(self.fiefdom.library):
            yield FormRow(self._box_field)

    def button(self) -> FormRow:
        done = Field(Span("Done", "title"), "Back to Home.", press=self.action_leave)
        return FormRow(
            lambda: done._replace(note=dim("every change is kept")), key="d", classes="-button"
        )

    def redraw(self) -> None:
        notices = self.fiefdom.library.notices
        if notices:
            message = " ".join(notices)
            notices.clear()
            self.say(message)
        super().redraw()
        names = [self.fiefdom.library.settings.name, *BOT_NAMES[:4]]
        seats = [who(seat, name) for seat, name in enumerate(names)]
        pieces = [chip(colour, colour) for colour in _PIECES]
        remarks = [good("✓ 5 VP"), warning("you need 3"), dim("out of reach")]
        sections = [
            partial(flowed, pieces, gap=1),
            partial(flowed, seats),
            partial(flowed, remarks),
        ]
        self.aside.present("How it looks", sections)
        self.side.present(GAMES[first_game()], [_PICTURES])

    def _field(self, setting: Setting) -> Field:
        now = setting.current(self.fiefdom.library)
        pick = partial(self._change, setting)
        return Field(setting.label, f"{now.about}.", setting.choices, now.value, pick)

    def _name_field(self) -> Field:
        library = self.fiefdom.library
        entry = Entry(library.settings.name, partial(rename, library))
        return Field(NAME_LABEL, f"{NAME_ABOUT}.", entry=entry)

    def _box_field(self) -> Field:
        note = dim("check the unconfirmed cards and tiles")
        return Field(my_box.TITLE, f"{my_box.ABOUT}.", press=self._open_my_box, note=note)

    def _open_my_box(self) -> None:
        from tui.screens.my_box import BoxesScreen

        self.app.push_screen(BoxesScreen())

    def _change(self, setting: Setting, value: str) -> None:
        setting.change(self.fiefdom.library, value)
        self.fiefdom.apply_settings()
        if setting.name in ("theme", "ascii"):
            # A new screen is the one sure way to have every line drawn anew.
            self.fiefdom.show(SettingsScreen(SETTINGS.index(setting)))
