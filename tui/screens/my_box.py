"""My box: the games that have unconfirmed values, and then their cards and tiles one by one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from core.engine.info import GameInfo
from core.engine.words import SetupError
from saves.errors import SaveError
from tui.screens.form_screen import FormScreen, form_keys
from tui.screens.menu_screen import MenuScreen, key, menu_keys
from tui.session.my_box import ABOUT, TITLE, MyBox, games_to_check, progress_of
from tui.text.layout import flowed
from tui.text.spans import Span, Text, bold, dim, good, wrapped
from tui.widgets.aside import Aside
from tui.widgets.card import CardFace
from tui.widgets.control import Control
from tui.widgets.dial_list import DialList
from tui.widgets.form_row import Field, FormRow
from tui.widgets.header import HeaderBar
from tui.widgets.lines import Lines
from tui.widgets.palette import palette_of

_CARD_WIDTH, _CARD_HEIGHT = 30, 7
_EXPLANATION = (
    "Some numbers are only on the cards and boards, and Fiefdom has had to guess them. With the "
    "box beside you, go through them: confirm those that are right, and correct the others.",
    "New games use your values, and no longer call them unconfirmed. Saved games keep the values "
    "that they began with.",
    "To pass yours to another owner: fiefdom components GAME --export, and --import FILE there.",
)


class BoxesScreen(FormScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = form_keys("back")
    HEADING = TITLE
    QUESTION = "Which game do you own?"
    HELP = "\n\n".join(_EXPLANATION)

    def __init__(self) -> None:
        super().__init__()
        self._games = games_to_check()
        self._progress: dict[str, str] = {}

    def rows(self) -> Iterator[FormRow]:
        return (FormRow(partial(self._field, info)) for info in self._games)

    def button(self) -> FormRow:
        done = Field(Span("Done", "title"), "Back to Settings.", press=self.action_leave)
        return FormRow(lambda: done, key="d", classes="-button")

    def on_screen_resume(self) -> None:
        self._progress.clear()
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        self.aside.present("What this is for", [partial(wrapped, text) for text in _EXPLANATION])
        place = self.controls.index(self.current) if self.current else 0
        self.side.present(self._games[min(place, len(self._games) - 1)])

    def _field(self, info: GameInfo) -> Field:
        library = self.fiefdom.library
        if info.name not in self._progress:
            self._progress[info.name] = progress_of(library, info)
        return Field(
            info.title,
            info.unconfirmed,
            press=lambda: self.app.push_screen(MyBoxScreen(MyBox(library, info))),
            note=self._progress[info.name],
        )


class MyBoxScreen(MenuScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "matches my box", "Enter"),
        key("left,h,H", "sideways(-1)", "correct", "←→"),
        key("tab,pagedown", "page(1)", "skip", "Tab"),
        key("shift+tab,pageup", "page(-1)"),
        key("u,U", "take_back", "undo", "u"),
        key("0,agrave,à", "row('0')"),
        *menu_keys("back", letters="u"),
    ]
    HELP = (
        f"{ABOUT}.\n\n"
        "Enter says that the card matches your box as it is shown, and goes to the next. Up and "
        "down move between its values; left, right and the digits correct one. Only values with "
        "which the game can be played are offered.\n\n"
        "You can leave at any time: all that you have confirmed or corrected is kept. Undo gives "
        "this card Fiefdom's own values again, unconfirmed."
    )

    def __init__(self, box: MyBox) -> None:
        super().__init__()
        self._box = box
        self._header = HeaderBar()
        self._dials = DialList(box, self._confirm)
        self._card = Lines(id="face")
        self._overview = Aside()

    def body(self) -> ComposeResult:
        yield self._header
        piece = Horizontal(self._dials, self._card, id="piece")
        yield Horizontal(Vertical(piece, self._overview, id="main"), self.side, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        return self._dials, 1

    def redraw(self) -> None:
        super().redraw()
        box, face = self._box, self._box.face
        heading, name = box.name(box.piece)
        self._header.update([bold(TITLE), f"  {box.info.title}  {heading}"], box.progress)
        title = Span(f"{name}: as in your box?", "title")
        self._dials.border_title = palette_of(self).rich(title, in_border=True)
        picture = CardFace(face.title, face.colour, face.body, corner=face.corner).picture(
            _CARD_WIDTH, _CARD_HEIGHT
        )
        state = good("✓ confirmed") if box.is_confirmed(box.piece) else dim("not confirmed yet")
        self._card.show([state, *picture])
        self.query_one("#piece").styles.height = max(self._dials.count + 2, len(picture) + 1)
        self._dials.redraw()
        headings = list(dict.fromkeys(box.name(piece)[0] for piece in box.pieces))
        # Where not all of them fit, the list begins with this piece's.
        at = 0 if self.has_class("-tall") else headings.index(heading)
        sections = [partial(self._listed, each) for each in headings[at:] + headings[:at]]
        self._overview.present("Cards and tiles", sections)
        self.side.present(box.info, _EXPLANATION[:1])

    def action_row(self, key: str) -> None:
        if key.isdigit():
            with self.answering():
                self._dials.type(key)

    def action_page(self, by: int) -> None:
        with self.answering():
            self._box.go_to(self._box.place + by)
            self.point_at(self._dials, 1)

    def action_take_back(self) -> None:
        with self.answering():
            self._box.take_back()

    def action_leave(self) -> None:
        """If the changes cannot be kept, it says so, and leaves at the second try."""
        try:
            self._box.keep_changes()
        except (SaveError, SetupError) as error:
            self._box.drop_changes()
            self.say(f"Your change is not kept: {error}")
        else:
            super().action_leave()

    def on_unmount(self) -> None:
        with suppress(SaveError, SetupError):
            self._box.keep_changes()

    def _confirm(self) -> None:
        box = self._box
        box.confirm()
        self.point_at(self._dials, 1)
        if box.confirmed == len(box.pieces):
            self.say(f"All of {box.info.title} is confirmed. New games use your values.")

    def _listed(self, heading: str, width: int) -> list[Text]:
        box = self._box
        names: list[Text] = [bold(heading)]
        for piece in box.pieces:
            under, name = box.name(piece)
            if under == heading:
                is_done = box.is_confirmed(piece)
                style = "good" if is_done else "dim"
                if piece == box.piece:
                    style = "accent bold underline"
                names.append(Span(f"✓ {name}" if is_done else name, style))
        return list(flowed(names, width))
