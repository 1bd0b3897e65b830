"""Where the player is in a menu: its open stages, and the cursor."""

from collections.abc import Sequence
from copy import copy

from msgspec import Struct, structs

from tui.session.menu import Command, Menu, Row

ROW_KEYS = "123456789abcdefgorwyz"
"""Given to the rows in turn. The letters are those that do nothing else at a table."""


class _Stage(Struct):
    menu: Menu
    opened_by: str = ""
    cursor: int = 0


class Navigator:
    def __init__(self, menu: Menu) -> None:
        self._stages: list[_Stage] = []
        self._set_aside: list[_Stage] = []
        """The player's own draft, while a hint's stands in its place."""
        self.way_back: Sequence[int] = ()
        """The `returns_to` of the row that was last chosen to be played."""
        self.open(menu)

    @property
    def menu(self) -> Menu:
        return self._stages[-1].menu

    @property
    def cursor(self) -> int:
        return self._stages[-1].cursor

    @property
    def row(self) -> Row:
        return self.menu.rows[self.cursor]

    @property
    def depth(self) -> int:
        return len(self._stages)

    @property
    def panels(self) -> Sequence[str]:
        return next((s.menu.panels for s in reversed(self._stages) if s.menu.panels), ())

    @property
    def path(self) -> list[str]:
        """The names of the rows that opened these stages."""
        return [stage.opened_by for stage in self._stages[1:] if stage.opened_by]

    @property
    def has_draft_set_aside(self) -> bool:
        return bool(self._set_aside)

    @property
    def titles(self) -> list[str]:
        """The choices so far, and the question."""
        return [*(s.menu.chosen for s in self._stages if s.menu.chosen), self.menu.title]

    def title(self, width: int = 200) -> str:
        """The earliest choices give way if they do not fit."""
        parts = self.titles
        while len(parts) > 1 and len(" > ".join(parts)) > width:
            del parts[0]
        return " > ".join(parts)

    def keys(self) -> list[str]:
        """The key of each row. Beyond the last there is, rows have none."""
        own = {row.key for row in self.menu.rows}
        free = (key for key in ROW_KEYS if key not in own)
        return [row.key or next(free, "") for row in self.menu.rows]

    def place_of(self, key: str) -> int | None:
        keys = self.keys()
        return keys.index(key) if key in keys else None

    def point_at(self, place: int) -> None:
        self._stages[-1].cursor = max(0, min(place, len(self.menu.rows) - 1))

    def move_cursor(self, by: int) -> None:
        """Past the last row comes the first."""
        self.point_at((self.cursor + by) % len(self.menu.rows))

    def choose(self, place: int) -> Row | None:
        """Follow a row. Returns it if its moves or its command are now to be carried out."""
        row = self.menu.rows[place]
        if not row.refusal:
            self._set_aside = []
        if row.becomes and not row.refusal:
            self._change_draft(row.becomes())
            return None
        self.point_at(place)
        if row.refusal:
            return None
        if row.opens:
            self.open(row.opens(), row.name)
        elif row.confirm:
            self.open(confirmation(row))
        elif not (row.command is Command.BACK and self.back()):
            self.way_back = row.returns_to
            return row
        return None

    def follow(self, places: Sequence[int]) -> None:
        """Open these rows one after the other, as far as they can be opened."""
        for place in places:
            rows = self.menu.rows
            if place >= len(rows) or rows[place].refusal or not rows[place].opens:
                return
            self.choose(place)

    def lead_to(self, first: Menu, route: Sequence[int]) -> None:
        """Start again from `first`, open the route's stages, and point at its last row.

        If that makes a draft or replaces one, going back returns to where the player was.
        """
        own = self._set_aside or [copy(stage) for stage in self._stages]
        is_draft = any(stage.menu.draft or stage.menu.marks for stage in own)
        self.open(structs.replace(first, is_first=True))
        for place in route[:-1]:
            is_draft |= self.menu.rows[place].becomes is not None
            self.choose(place)
        if route:
            self.point_at(route[-1])
        self._set_aside = own if is_draft or self.menu.draft else []

    def open(self, menu: Menu, opened_by: str = "") -> None:
        if menu.is_first:
            self._stages = []
        self._stages.append(_Stage(menu, opened_by))
        free = (place for place, row in enumerate(menu.rows) if not row.refusal)
        self.point_at(next(free, 0) if menu.cursor is None else menu.cursor)

    def back(self) -> bool:
        if self._set_aside:
            self._stages, self._set_aside = self._set_aside, []
        elif len(self._stages) > 1:
            self._stages.pop()
        else:
            return False
        return True

    def _change_draft(self, menu: Menu) -> None:
        """The cursor stays on a lettered row, so that Enter still finishes the draft."""
        key, stage = self.row.key, self._stages[-1]
        stage.menu = menu
        same = self.place_of(key) if key else None
        self.point_at(stage.cursor if same is None else same)


def confirmation(row: Row) -> Menu:
    """The cursor starts on No and Yes loses its letter, so that a double press wastes nothing."""
    yes = structs.replace(
        row, label=f"Yes: {row.name}", cells=(), spoken="", confirm="", detail=row.confirm, key=""
    )
    no = Row("No, go back", command=Command.BACK, help="Nothing is played.", detail=row.confirm)
    return Menu("Are you sure?", [yes, no], cursor=1)
