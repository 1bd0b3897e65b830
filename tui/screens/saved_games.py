"""The list of saved games."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from core.engine.words import capitalised
from core.games import GAMES
from saves.storage.rows import GameRow
from tui.screens.dialogs import Confirm
from tui.screens.menu_screen import MenuScreen, key, menu_keys
from tui.session.covers import first_game
from tui.session.deal_codes import deal_code
from tui.session.game import GameSession
from tui.session.summaries import progress, title
from tui.session.wording import who
from tui.text.layout import filled
from tui.text.spans import Text, bold, dim
from tui.widgets.control import Control
from tui.widgets.game_list import GameList
from tui.widgets.header import HeaderBar
from tui.widgets.row_list import Item, RowList


class SavedGamesScreen(MenuScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = menu_keys(
        "home",
        key("a,A", "row('a')", "analyse", "a"),
        key("c,C", "row('c')", "code", "c"),
        key("d,D,delete", "row('d')", "delete", "d"),
        letters="acd",
    )
    HELP = (
        "Every game is here, the last played first. Enter plays on, or shows the score of a game "
        "that has ended. Page Up, Page Down, Home and End move through a long list.\n\n"
        "The right arrow leads to what else you can do with the game: analyse it move by move, "
        "see its deal code, or delete it. You are asked before it "
        "is deleted."
    )

    def __init__(self) -> None:
        super().__init__()
        self._list = GameList(self.fiefdom.library, self._open)
        self._tools = RowList(
            "→ This game",
            [
                Item(
                    "a",
                    [bold("Analyse"), dim("the moves, and better ones")],
                    _ANALYSE,
                    self._analyse,
                ),
                Item("c", [bold("Deal code"), dim("once it has ended")], _CODE, self._show_code),
                Item("d", [bold("Delete"), dim("after a question")], _DELETE, self._ask_to_delete),
            ],
            "tools",
        )

    def body(self) -> ComposeResult:
        yield HeaderBar(bold("Saved games"))
        yield Horizontal(Vertical(self._list, self._tools, id="main"), self.side, id="body")

    @property
    def _row(self) -> GameRow | None:
        return self._list.row(self._list.place)

    @property
    def controls(self) -> list[Control]:
        """Up and down stay in the list that has the cursor."""
        return [self.current or self._list] if self._list.count else []

    def redraw(self) -> None:
        super().redraw()
        row = self._row
        self._tools.display = self._list.count > 0
        self.side.present(
            GAMES[row.game if row else first_game()], _standings(row) if row else None
        )

    def action_sideways(self, by: int) -> None:
        with self.answering():
            if by > 0 and self.current is self._list:
                self.point_at(self._tools)
            elif by < 0 and self.current:
                self.point_at(self._list, self._list.place)

    def action_row(self, key: str) -> None:
        with self.answering():
            if (place := self._tools.place_of(key)) is not None:
                self._tools.items[place].run()
            elif (place := self._list.place_of(key)) is not None:
                self.point_at(self._list, place)
                self._list.choose()

    def _open(self, row: GameRow) -> None:
        self.fiefdom.try_game(partial(self.fiefdom.library.load, row.id))

    def _analyse(self) -> None:
        if row := self._row:
            self.fiefdom.open_analysis(GameSession(self.fiefdom.library.load(row.id)))

    def _show_code(self) -> None:
        if row := self._row:
            found = deal_code(self.fiefdom.library.load(row.id).match)
            if found.code:
                self.app.copy_to_clipboard(found.code)
            self.say(found.sentence + ("  (copied, if your terminal allows)" if found.code else ""))

    def _ask_to_delete(self) -> None:
        if row := self._row:
            question = f"Delete game {row.id} for good? It is {title(row)}: {progress(row)}."
            self.app.push_screen(
                Confirm(question, "Delete it", "Keep it"), partial(self._delete, row)
            )

    def _delete(self, row: GameRow, agreed: bool | None) -> None:
        if not agreed:
            return
        with self.answering():
            self.fiefdom.library.delete(row.id)
            self._list.reload()
            self.point_at(self._list, self._list.place)
            self.say(f"Game {row.id} is deleted.")


_ANALYSE = "Step through the game on its own table, with your mistakes and the best moves."
_CODE = "Shows and copies the code with which anyone can play this same deal."
_DELETE = "A deleted game is gone for good, from your records too."


def _standings(row: GameRow) -> list[Text]:
    names, scores = [seat.name for seat in row.seats], list(row.scores)
    kinds = ["" if seat.is_person else f"  {seat.kind} bot" for seat in row.seats]
    if row.rival_score is not None:
        names, scores = [*names, GAMES[row.game].solo_opponent], [*scores, row.rival_score]
        kinds.append("")
    longest = max(map(len, names)) + 3
    return [
        bold(capitalised(progress(row))),
        "",
        *(
            [
                filled(who(seat, name), longest),
                f"{score:3} VP" if _shows_scores(row) else "",
                dim(kind),
            ]
            for seat, (name, score, kind) in enumerate(zip(names, scores, kinds, strict=True))
        ),
    ]


def _shows_scores(row: GameRow) -> bool:
    """Among several people, points may be a secret until the end."""
    return row.finished or sum(seat.is_person for seat in row.seats) <= 1
