"""Shared tables in a few words."""

from collections.abc import Sequence

from core.engine.words import count, listing
from saves.hosting.presence import is_connected
from saves.hosting.table import Table
from tui.session.summaries import title

_UNITS = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60}


def duration(seconds: int) -> str:
    """In its largest unit, rounded down."""
    whole = (count(seconds // size, unit) for unit, size in _UNITS.items() if seconds >= size)
    return next(whole, "under a minute")


def heading(table: Table) -> str:
    return f"{title(table.row)}, table {table.id}"


def seat_name(table: Table, number: int) -> str:
    seat = table.row.seats[number]
    if table.own and table.own.seat == number:
        return "you"
    for kept in table.kept:
        if kept.seat == number:
            return "kept for you" if kept.player == table.player else f"kept for {kept.name}"
    return seat.name or ("free" if seat.is_person else "bot")


def company(table: Table) -> str:
    return ", ".join(seat_name(table, number) for number in range(len(table.row.seats)))


def standing(table: Table) -> str:
    """Whom it is waiting for, or how it ended."""
    row = table.row
    if not table.started:
        if table.own:
            return f"waiting for {count(len(table.free_seats), 'player')}"
        if table.own_kept_seat is not None:
            return "your seat is kept"
        free = len(table.free_seats) - len(table.kept)
        return f"{count(free, 'seat')} free" if free else "all seats kept"
    if row.to_act is None:
        return f"{listing(seat_name(table, seat) for seat in row.winners) or 'nobody'} won"
    waited = f", {duration(table.waited)}" if table.waited >= _UNITS["minute"] else ""
    if table.is_own_turn:
        return f"your turn{waited}"
    name = seat_name(table, row.to_act)
    return f"waiting for {'your bot' if name == 'you' else name}{waited}"


def about_seat(table: Table, number: int) -> str:
    seat = table.row.seats[number]
    sitter = next((sitter for sitter in table.sitters if sitter.seat == number), None)
    if any(kept.seat == number for kept in table.kept):
        return "nobody else can take it"
    if sitter is None:
        return "for whoever joins" if seat.is_person else f"{seat.kind} bot"
    facts = ["opened the table"] * sitter.opened + ["a bot plays the seat"] * (not seat.is_person)
    if sitter.abandons and not table.row.finished:
        facts.append("asks to abandon")
    if sitter != table.own:
        facts.insert(0, "connected" if is_connected(sitter.player) else "away")
    return ", ".join(facts)


def privacy_switch(table: Table) -> tuple[str, str]:
    """The label and the explanation of the row that changes it."""
    if table.is_private:
        return "Let others watch", "They see only what is public, and none of the talk."
    return "Make it private", "Nobody can watch it then. The lobby still lists it."


def invitation(tables: Sequence[Table]) -> str:
    if any(table.own_kept_seat is not None for table in tables):
        return "a seat kept for you"
    to_join = sum(table.seat_to_take is not None for table in tables)
    return f"{to_join} to join" if to_join else "play with friends"
