"""Puzzles in plain mode."""

from contextlib import suppress

from saves.library import Library
from tui.plain.console import Console
from tui.plain.menus import Back
from tui.plain.narrator import Narrator
from tui.plain.table import Left, PlainTable
from tui.session.menu import Command
from tui.session.puzzles.series import Series
from tui.session.puzzles.table import PuzzleTable
from tui.text.spans import joined

_HELP = (
    "Type a row's number to choose it, or a move in notation. Your first move is your answer.",
    "Also: answer to be shown it, skip, other for other puzzles, back, menu, log, rules, and quit.",
)


def solve_plainly(library: Library, game: str, ascii_only: bool) -> int:
    with suppress(EOFError, Left, Back):
        solve_puzzles(Console(library, ascii_only), game)
    return 0


def solve_puzzles(console: Console, game: str = "") -> None:
    """Until `Back`, `Left` or `EOFError` is raised."""
    series = Series(console.library, game)
    while True:
        PlainPuzzle(PuzzleTable(series), console).solve()


class _PuzzleNarrator(Narrator):
    wants_another = False

    def carry_out(self, command: Command) -> None:
        if command is Command.LEAVE:
            raise Back
        if command is Command.LOOK:
            self._say("Type the name of a part of the table to hear it. Type help for the names.")
        self.wants_another |= command is Command.NEXT_PUZZLE

    def redraw(self) -> None:
        """No move is ever added to the story, which is told once."""
        if self._table.message:
            self._say(self._table.message)
            self._table.message = ""


class PlainPuzzle(PlainTable):
    def __init__(self, table: PuzzleTable, console: Console) -> None:
        super().__init__(table.session, console, table)
        self._puzzle = table
        self.narrator = self._narrator = _PuzzleNarrator(table, self.say)
        for word in ("review", "tip", "n"):
            del self.words[word]
        self.words |= {"answer": self._hint, "skip": table.skip, "other": table.open_menu}

    def solve(self) -> None:
        table, scene = self._puzzle, self._puzzle.scene()
        self.console.tell_notices()
        self.say("", [f"{self.session.info.title}. ", table.turn(), ". Type help for the words."])
        self.say_all(passage.words for passage in table.passages)
        self.say([joined(table.standings(scene), ". "), "."])
        table.open(self.narrator)
        self.narrator.catch_up()
        while not self._narrator.wants_another:
            self.exchange()

    def help(self) -> None:
        pages = ", ".join(page.name.lower() for page in self.session.pages())
        self.say(*_HELP, f"To hear a part of the table, type its name: {pages}.")

    def _tell_decision(self) -> None:
        table = self._puzzle
        if table.is_reading:
            self._is_stale = False
            self.say(*self.menu.lines())
        elif table.outcome:
            self._is_stale, number = False, self.menu.show_cursor()
            self.say(*self.menu.lines(), f"The best move is row {number}.")
        else:
            super()._tell_decision()

    @property
    def _is_to_act(self) -> bool:
        return not self._puzzle.is_reading

    def _hint(self) -> None:
        self.table.command(Command.HINT)

    def _back(self) -> None:
        if not self.table.sideways(-1):
            self.say("There is no way back from here. Type skip for another puzzle, or quit.")
