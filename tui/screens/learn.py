"""Learn: each game's guided game and its rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, repeat

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from core.engine.info import GameInfo
from core.games import GAMES
from tui.screens.menu_screen import DIGITS, MenuScreen
from tui.session.coach import start_guided
from tui.session.covers import first_game
from tui.session.learn import INTRODUCTION, Course, guided_games, rulebooks
from tui.text.spans import bold, dim
from tui.widgets.control import Control
from tui.widgets.header import HeaderBar
from tui.widgets.row_list import Item, RowList


class LearnScreen(MenuScreen):
    HELP = (
        f"{INTRODUCTION}\n\n"
        "Under Rules is each game's whole reference, which you can search. At a table, ? opens "
        "it too, at the row that the cursor is on."
    )

    def __init__(self) -> None:
        super().__init__()
        keys = chain(DIGITS, "abcdefg", repeat(""))
        self._guided = RowList("Guided games", _items(guided_games(), keys, self._guide))
        self._rules = RowList("Rules", _items(rulebooks(), keys, self._read))

    def body(self) -> ComposeResult:
        opening = Static(INTRODUCTION, markup=False, id="opening")
        yield HeaderBar(bold("Learn"))
        main = Vertical(opening, self._guided, self._rules, id="main")
        yield Horizontal(main, self.side, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        return self._guided, list(GAMES).index(first_game())

    def redraw(self) -> None:
        super().redraw()
        if self.current:
            self.side.present(list(GAMES.values())[self.current.place])

    def _guide(self, info: GameInfo) -> None:
        self.fiefdom.try_game(partial(start_guided, self.fiefdom.library, info.name))

    def _read(self, info: GameInfo) -> None:
        from tui.screens.rules import open_rules

        open_rules(self.fiefdom, info)


def _items(
    courses: Sequence[Course], keys: Iterator[str], run: Callable[[GameInfo], None]
) -> list[Item]:
    return [
        Item(next(keys), [bold(label), dim(note)], about, partial(run, info))
        for info, label, note, about in courses
    ]
