"""New game: people at this keyboard and bots, their names, the options and a seed or code."""

from collections.abc import Iterator
from functools import partial

from tui.screens.setup import SetupScreen
from tui.session.seating import LONGEST_NAME
from tui.session.setup import SEED_DIGITS, SEED_OR_CODE, NewGame
from tui.text.spans import dim, seat_sign
from tui.widgets.form_row import Entry, Field, FormRow


class NewGameScreen(SetupScreen):
    HEADING = "New game"
    HELP = (
        "Up and down move between the rows, and left and right change the one that you are on. "
        "Start, the last row, deals the game; s does that from any row but a text field.\n\n"
        "A seat holds a person at this keyboard, or a bot of one of the levels. Enter on a seat "
        "lets you type its name; no two may be alike. A single player gets the printed solo "
        "mode. The same seed and the same moves give the same game.\n\n"
        "Every finished game shows a deal code. Type or paste one in place of a seed, and it "
        "fills in the game, the seats and the options too.\n\n"
        "A set-up in which you are the only person becomes that game's Quick start on Home."
    )
    LONGEST_NAME = LONGEST_NAME

    setup: NewGame

    def __init__(self) -> None:
        super().__init__()
        self.setup = NewGame(self.fiefdom.library)

    def rows(self) -> Iterator[FormRow]:
        yield from super().rows()
        yield FormRow(self._seed, SEED_DIGITS + 2, classes="-group -seed")

    def button(self) -> FormRow:
        return FormRow(self._start, key="s", classes="-button")

    def seat_field(self, seat: int) -> Field:
        field = super().seat_field(seat)
        name, style = self.setup.seats()[seat].name, self.setup.style(seat)
        manner = f" {name}'s style is {style.name}. {style.about}." if style else ""
        return field._replace(
            label=seat_sign(seat),
            about=[field.about, manner, dim(" Enter changes the name.")],
            entry=Entry(name, partial(self.setup.set_name, seat)),
            note=dim(f"style: {style.name}") if style else "",
        )

    def _seed(self) -> Field:
        entry = Entry(self.setup.seed_or_code, self.setup.set_seed, "random")
        return Field("Seed or code", SEED_OR_CODE, entry=entry)

    def _start(self) -> Field:
        deal = partial(self.fiefdom.try_game, self.setup.start)
        return self.go_field("Start", "Enter deals the game.")._replace(press=deal)
