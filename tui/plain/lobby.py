"""Plain mode's lobby and waiting room."""

from collections.abc import Callable
from functools import partial

from saves.game import SavedGame
from saves.hosting.table import Table
from tui.plain.console import Console
from tui.plain.forms import fill_in
from tui.plain.menus import Rows, choose
from tui.plain.talk import HOW_TO_TALK
from tui.session import table_summaries as summaries
from tui.session.inviting import WHOM, Inviter
from tui.session.lobby import (
    OPEN_A_TABLE,
    STARTS_WHEN_FULL,
    WaitingRoom,
    enter,
    game_at,
    listed,
    way_in,
    who_is_here,
)
from tui.session.setup import NewTable
from tui.session.summaries import with_options

_Step = Callable[[], Table | None]


def in_words(table: Table) -> str:
    heading = summaries.heading(table) + with_options(table.row.game, table.row.options)
    unread = f" Talk: {table.unread} unread." if table.unread else ""
    return f"{heading}: {summaries.standing(table)}. Seats: {summaries.company(table)}.{unread}"


def find_a_table(console: Console) -> SavedGame | None:
    """The game to watch or sit down at, if the player stays until it starts."""
    lobby, inviter = console.watch.lobby, Inviter(console.library)
    numbers: dict[object, int] = {"invite": 0}  # Tables are numbered from 2, whenever they come.

    def rows() -> Rows[_Step]:
        found: dict[object, tuple[str, _Step]] = {0: (OPEN_A_TABLE, partial(_open, console))}
        for table in listed(lobby, console.watch.tables):
            words = f"{way_in(table)} {in_words(table)}".lstrip()
            found[table.id] = words, partial(enter, lobby, table)
        if inviter.is_possible:
            found["invite"] = inviter.label, partial(_invite, console, inviter)
            for name in inviter.open_for():
                run = partial(_withdraw, console, inviter, name)
                found[name,] = f"Withdraw the invitation for {name}", run
        return {numbers.setdefault(key, len(numbers)): row for key, row in found.items()}

    table = None
    with console.talking(lobby.talk()):
        while table is None:
            console.say(who_is_here(lobby), HOW_TO_TALK)
            table = choose(console, "Tables", rows)()
    return wait_for_game(console, table)


def wait_for_game(console: Console, table: Table) -> SavedGame | None:
    lobby = console.watch.lobby
    with console.talking(lobby.talk(table)):
        started = _wait_for_start(console, WaitingRoom(lobby, table))
    return game_at(lobby, started) if started else None


def _open(console: Console) -> Table:
    setup = NewTable(console.watch.lobby)
    fill_in(console, setup)
    return setup.open()


def _invite(console: Console, inviter: Inviter) -> None:
    name = ""
    if inviter.needs_a_name:
        console.say(WHOM)
        name = console.ask_as_typed() or ""
    console.say(*inviter.invite(name))


def _withdraw(console: Console, inviter: Inviter, name: str) -> None:
    console.say(inviter.withdraw(name))


def _wait_for_start(console: Console, room: WaitingRoom) -> Table | None:
    table: Table | None = room.table

    def has_changed() -> bool:
        now = room.look()
        return not (now and table) or now.revision != table.revision

    while table and not table.started:
        choices = {str(number): choice for number, choice in enumerate(room.choices(), 1)}
        rows = (f"{number}. {choice.label}; {choice.note}" for number, choice in choices.items())
        console.say(in_words(table), STARTS_WHEN_FULL, *rows)
        answer = console.ask(has_changed, table.id)
        if answer in ("back", "quit", "q"):
            return None
        table = choices[answer].run() if answer in choices else room.look()
    return table
