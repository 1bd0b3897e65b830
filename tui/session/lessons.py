"""What a game's lessons are made of. Each game's are `tui.games.<game>.lessons.LESSONS`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from core.engine.marks import Mark
from core.engine.moves import Move
from core.engine.state import State
from tui.session.covers import cover_for
from tui.session.menu import Menu, Row
from tui.session.scene import Scene
from tui.text.spans import Text

S = TypeVar("S", bound=State)

Edit = Callable[[Menu], Menu]
"""Changes a stage of the menu, so that it shows nothing that has not been explained yet."""


class Page(Struct, frozen=True):
    """A few sentences, which the player turns with Enter."""

    text: str
    """At most four lines of 76 cells."""
    marks: Sequence[Mark] = ()
    """Picked out on the board."""
    panel: str = ""
    """Brought into view first. It must be one of the exercise's."""
    terms: Sequence[str] = ()
    """The game's words that it introduces. They are shown in bold, and nothing may use them
    sooner."""


class Attempt(Struct, Generic[S], frozen=True):
    """An exercise as far as it has been played."""

    start: S
    now: S
    moves: Sequence[str]
    """The player's own choices since `start`, in notation."""

    def played(self, *beginnings: str) -> int:
        """How many of the moves begin with any of these."""
        return sum(move.startswith(beginnings) for move in self.moves)


class Exercise(Struct, Generic[S], frozen=True, kw_only=True):
    """Pages, then something to do. Every step, a rival's too, is followed by `is_done` and then
    by `why_not`; sooner or later one of them must end the attempt, whatever is played."""

    pages: Sequence[Page]
    task: str
    """Stands above the menu's rows, in at most two lines."""
    panels: Sequence[str]
    """The only ones that are shown, the most needed first."""
    is_done: Callable[[Attempt[S]], bool]
    why_not: Callable[[Attempt[S]], str]
    """Why the attempt has failed, or "" while it can still succeed."""
    praise: str | Callable[[Attempt[S]], str]
    right: Sequence[str]
    """The player's moves that succeed, in notation. The hint leads along them."""
    wrong: Sequence[str]
    """Moves that fail, for the tests. Empty only if the menu offers no way to fail."""
    edits: Sequence[Edit] = ()
    position: Callable[[], S] | None = None
    """Without one, it goes on from where the exercise before it was done."""


def first_legal(game: State) -> Move:
    return game.legal_moves()[0]


class Lesson(Struct, Generic[S], frozen=True, kw_only=True):
    title: str
    goal: str
    """It stays in view: "finish three Mines"."""
    exercises: Sequence[Exercise[S]]
    """The first has a `position`."""
    summary: str
    """What to remember, on the last page."""
    seat: int = 0
    rival: Callable[[S], Move] = first_legal
    """Chooses the moves of all other seats."""
    status: Callable[[Scene[S]], Text] | None = None
    """In place of the presenter's, if that has words which come later."""
    standings: Callable[[Scene[S]], Sequence[Text]] | None = None
    """Likewise."""


def lessons_for(game: str) -> Sequence[Lesson[Any]]:
    if not cover_for(game).lessons:
        return ()
    found: Sequence[Lesson[Any]] = import_module(f"tui.games.{game}.lessons").LESSONS
    return found


def preferring(*beginnings: str) -> Callable[[State], Move]:
    """A rival who plays the first of these that begins a legal move, or else any move."""

    def choose(game: State) -> Move:
        legal = game.legal_moves()
        liked = (move for start in beginnings for move in legal if str(move).startswith(start))
        return next(liked, legal[0])

    return choose


def only(*names: str) -> Edit:
    """In a stage that has a row with one of these ids or names, the other rows are left out."""
    return lambda menu: keeping(menu, lambda row: _is_named(row, names))


def without(*names: str) -> Edit:
    return lambda menu: keeping(menu, lambda row: not _is_named(row, names))


def keeping(menu: Menu, is_kept: Callable[[Row], bool]) -> Menu:
    """The stage stays whole if it would have no row left to choose."""
    rows = [row for row in menu.rows if is_kept(row)]
    if len(rows) == len(menu.rows) or all(row.refusal for row in rows):
        return menu
    start = None if menu.cursor is None else menu.rows[menu.cursor]
    cursor = next((place for place, row in enumerate(rows) if row is start), None)
    return structs.replace(menu, rows=rows, cursor=cursor)


def reworded(details: Mapping[str, Text]) -> Edit:
    """Another detail for the rows with these ids or names."""

    def reword(row: Row) -> Row:
        detail = details.get(row.id) or details.get(row.name)
        return structs.replace(row, detail=detail) if detail else row

    return lambda menu: structs.replace(menu, rows=[reword(row) for row in menu.rows])


def no_barred_rows(menu: Menu) -> Menu:
    return keeping(menu, lambda row: not row.refusal)


def no_note(menu: Menu) -> Menu:
    return structs.replace(menu, note="")


def _is_named(row: Row, names: Sequence[str]) -> bool:
    return row.id in names or row.name in names
