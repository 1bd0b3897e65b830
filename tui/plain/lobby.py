"""Plain mode's lobby and waiting room."""

from saves.hosting.lobby import Table
from saves.hosting.shared_game import SharedGame
from tui.plain.console import Console
from tui.plain.forms import fill_in
from tui.plain.menus import Rows, choose
from tui.plain.table import MOST_ROWS
from tui.session import table_summaries as summaries
from tui.session.lobby import OPEN_A_TABLE, STARTS_WHEN_FULL, WaitingRoom, enter
from tui.session.setup import NewTable
from tui.session.summaries import with_options


def in_words(table: Table) -> str:
    heading = summaries.heading(table) + with_options(table.row.game, table.row.options)
    return f"{heading}: {summaries.standing(table)}. Seats: {summaries.company(table)}."


def find_a_table(console: Console) -> SharedGame | None:
    """The game to sit down at, if the player stays until it starts."""
    lobby, numbers = console.watch.lobby, dict[int, int]()

    def rows() -> Rows[Table | None]:
        found: dict[int, tuple[str, Table | None]] = {1: (OPEN_A_TABLE, None)}
        for table in console.watch.tables:
            number = numbers.setdefault(table.id, len(numbers) + 2)
            if number <= MOST_ROWS:
                found[number] = in_words(table) if table.own else f"Join {in_words(table)}", table
        return found

    table = choose(console, "Tables", rows)
    if table is None:
        setup = NewTable(lobby)
        fill_in(console, setup)
        table = setup.open()
    table = _wait_for_start(console, WaitingRoom(lobby, enter(lobby, table)))
    return lobby.load(table.id) if table else None


def _wait_for_start(console: Console, room: WaitingRoom) -> Table | None:
    table: Table | None = room.table

    def has_changed() -> bool:
        return room.look() != table

    while table and not table.started:
        choices = {str(number): choice for number, choice in enumerate(room.choices(), 1)}
        rows = (f"{number}. {choice.label}; {choice.note}" for number, choice in choices.items())
        console.say(in_words(table), STARTS_WHEN_FULL, *rows)
        answer = console.ask(has_changed, table.id)
        if answer in ("back", "quit", "q"):
            return None
        table = choices[answer].run() if answer in choices else room.look()
    return table
