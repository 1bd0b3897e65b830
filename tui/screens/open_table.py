"""Opening a shared table, with seats for friends and bots."""

from collections.abc import Iterator
from typing import ClassVar

from textual.binding import BindingType

from core.engine.words import listing
from tui.screens.form_screen import form_keys
from tui.screens.lobby import LobbyScreen, go_to, lobby_of
from tui.screens.setup import SetupScreen
from tui.session.lobby import OPEN_A_TABLE, STARTS_WHEN_FULL
from tui.session.setup import NewTable
from tui.session.wording import who
from tui.widgets.form_row import Entry, Field, FormRow

_LONGEST_LIST = 100


class OpenTableScreen(SetupScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = form_keys("tables")
    HEADING = OPEN_A_TABLE
    HELP = (
        "Up and down move between the rows, and left and right change the one that you are on. "
        "Open, the last row, puts the table in the lobby.\n\n"
        "The first seat is yours. Any player of this host can take a friend's seat, unless you "
        "keep it for someone. At least one seat must be a friend's. "
        "The game is dealt when the last of them is taken."
    )

    setup: NewTable

    def __init__(self) -> None:
        super().__init__()
        self.setup = NewTable(lobby_of(self))
        self._friends = self.setup.friends()

    def rows(self) -> Iterator[FormRow]:
        yield from super().rows()
        yield FormRow(self._kept, _LONGEST_LIST, classes="-group -seed")

    def button(self) -> FormRow:
        return FormRow(self._open, key="o", classes="-button")

    def seat_field(self, seat: int) -> Field:
        label = who(seat, f"Seat {seat + 1}")
        if seat == 0:
            return Field(label, "Your own seat.", note=lobby_of(self).name)
        return super().seat_field(seat)._replace(label=label)

    def action_leave(self) -> None:
        self.fiefdom.show(LobbyScreen())

    def _kept(self) -> Field | None:
        if not self._friends:
            return None

        def accept(typed: str) -> None:
            self.setup.keep_for(typed.split(","))

        names = listing(self._friends, "or")
        about = f"Only they can take those seats. Type names, with commas between: {names}."
        entry = Entry(", ".join(self.setup.kept_for), accept, "nobody")
        return Field("Keep seats for", about, entry=entry)

    def _open(self) -> Field:
        field = self.go_field("Open", STARTS_WHEN_FULL)
        return field._replace(press=lambda: go_to(self, self.setup.open()))
