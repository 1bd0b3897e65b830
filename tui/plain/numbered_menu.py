"""A table's menu with numbered rows. Barred rows have no number, and a long menu has pages."""

from tui.session.live_table import LiveTable
from tui.session.menu import Menu, Row
from tui.session.navigator import Navigator
from tui.text.spans import Text, joined

MOST_ROWS = 40
_ROWS_TO_A_PAGE = MOST_ROWS - 1


class NumberedMenu:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._turned: tuple[Menu | None, int] = None, 0
        """The menu whose pages were last turned, and the first row that it shows."""

    @property
    def _navigator(self) -> Navigator:
        assert self._table.navigator
        return self._table.navigator

    @property
    def _has_pages(self) -> bool:
        return len(self._navigator.menu.rows) > MOST_ROWS

    @property
    def _places(self) -> range:
        menu = self._navigator.menu
        if not self._has_pages:
            return range(len(menu.rows))
        first = self._turned[1] if self._turned[0] is menu else 0
        return range(len(menu.rows))[first : first + _ROWS_TO_A_PAGE]

    def show_cursor(self) -> int:
        """Turn to the cursor row's page. Returns its number there."""
        menu, cursor = self._navigator.menu, self._navigator.cursor
        self._turned = menu, cursor - cursor % _ROWS_TO_A_PAGE
        return self._places.index(cursor) + 1

    def lines(self) -> list[Text]:
        menu = self._navigator.menu
        lines: list[Text] = [joined(self._navigator.titles, ", ")]
        lines += menu.preface
        if menu.remark:
            lines.append(menu.remark)
        for number, place in enumerate(self._places, 1):
            row = menu.rows[place]
            if row.refusal:
                lines.append(f"Not now: {row.words}. {row.refusal.sentence}.")
            else:
                lines.append([f"{number}. {row.words}. ", self._table.session.detail(row)])
        return [*lines, f"{MOST_ROWS}. More rows."] if self._has_pages else lines

    def row(self, number: str) -> Row | None:
        place = self._place_of(number)
        return None if place is None else self._navigator.menu.rows[place]

    def choose(self, number: str) -> bool:
        """Returns whether the menu has that number."""
        navigator = self._navigator
        if self._has_pages and number == str(MOST_ROWS):
            following = self._places.stop
            self._turned = navigator.menu, following if following < len(navigator.menu.rows) else 0
            self._table.hints.put_away()
        elif (place := self._place_of(number)) is None:
            return False
        else:
            self._table.choose(place)
        return True

    def _place_of(self, number: str) -> int | None:
        rows = self._navigator.menu.rows
        numbered = {str(n): place for n, place in enumerate(self._places, 1)}
        place = numbered.get(number)
        return None if place is None or rows[place].refusal else place
