"""Opening a shared table, with seats for friends and bots."""

from typing import ClassVar

from textual.binding import BindingType

from tui.screens.form_screen import form_keys
from tui.screens.lobby import LobbyScreen, go_to, lobby_of
from tui.screens.setup import SetupScreen
from tui.session.lobby import OPEN_A_TABLE, STARTS_WHEN_FULL
from tui.session.setup import NewTable
from tui.session.wording import who
from tui.widgets.form_row import Field, FormRow


class OpenTableScreen(SetupScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = form_keys("tables")
    HEADING = OPEN_A_TABLE
    HELP = (
        "Up and down move between the rows, and left and right change the one that you are on. "
        "Open, the last row, puts the table in the lobby.\n\n"
        "The first seat is yours. Any player of this host can take a friend's seat, and at least "
        "one seat must be a friend's. The game is dealt when the last of them is taken."
    )

    setup: NewTable

    def __init__(self) -> None:
        super().__init__()
        self.setup = NewTable(lobby_of(self))

    def button(self) -> FormRow:
        return FormRow(self._open, key="o", classes="-button")

    def seat_field(self, seat: int) -> Field:
        label = who(seat, f"Seat {seat + 1}")
        if seat == 0:
            return Field(label, "Your own seat.", note=lobby_of(self).name)
        return super().seat_field(seat)._replace(label=label)

    def action_leave(self) -> None:
        self.fiefdom.show(LobbyScreen())

    def _open(self) -> Field:
        field = self.go_field("Open", STARTS_WHEN_FULL)
        return field._replace(press=lambda: go_to(self, self.setup.open()))
