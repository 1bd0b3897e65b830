"""How followers, goods and action spaces look."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from core.engine.marks import NO_MARK, Mark
from core.games.orleans.pieces import (
    GOODS,
    ROLE_OF,
    ROLES,
    TECHNOLOGY,
    Follower,
    Good,
    Role,
    Spaces,
)
from core.games.orleans.texts import name
from core.games.orleans.units import CITIZEN, GOOD_UNITS, ROLE_UNITS
from tui.text.spans import Span, Text, chip, dim, joined

COLOURS = {
    Role.FARMER: "white",
    Role.BOATMAN: "blue",
    Role.CRAFTSMAN: "orange",
    Role.TRADER: "green",
    Role.KNIGHT: "red",
    Role.SCHOLAR: "violet",
    Role.MONK: "yellow",
}
GOODS_COLOURS = {
    Good.GRAIN: "beige",
    Good.CHEESE: "yellow",
    Good.WINE: "pink",
    Good.WOOL: "white",
    Good.BROCADE: "teal",
}
UNIT_COLOURS = {
    **{ROLE_UNITS[role].id: colour for role, colour in COLOURS.items()},
    **{GOOD_UNITS[good].id: colour for good, colour in GOODS_COLOURS.items()},
    CITIZEN.id: "accent bold",
}
STACK_COLOURS = {1: "beige", 2: "brown"}
NUMERALS = {1: "I", 2: "II"}
READY = Span("✓", "good bold")


def role_word(role: Role) -> Span:
    return Span(name(role), COLOURS[role])


def good_word(good: Good, mark: Mark = NO_MARK) -> Span:
    return Span(good.value, GOODS_COLOURS[good], mark)


def by_role(followers: Iterable[Follower]) -> dict[Role, int]:
    return tally(ROLE_OF[follower] for follower in followers)


def tally(roles: Iterable[Role]) -> dict[Role, int]:
    """In the order of the tracks."""
    numbers = Counter(roles)
    return {role: numbers[role] for role in ROLES if numbers[role]}


def so_many(number: int, role: Role) -> str:
    return f"1 {name(role)}" if number == 1 else str(ROLE_UNITS[role](number))


def counted(roles: Mapping[Role, int]) -> Text:
    """ "1 Farmer, 2 Boatmen"."""
    return joined((Span(so_many(n, role), COLOURS[role]) for role, n in roles.items()), ", ")


def follower_chip(role: Role, number: int = 1, mark: Mark = NO_MARK) -> Span:
    return chip(name(role) if number == 1 else so_many(number, role), COLOURS[role], mark)


def goods(stock: Mapping[Good, int]) -> Text:
    held = (Span(f"{stock[good]} {good}", GOODS_COLOURS[good]) for good in GOODS if stock[good])
    return joined(held, ", ") or dim("none")


def space(need: Role, piece: Follower | None = None) -> Span:
    """A chip is whoever stands there; `(Farmer)` is an empty space that wants one."""
    if piece is TECHNOLOGY:
        return Span(" technology ", "grey bar chip")
    if piece:
        return follower_chip(ROLE_OF[piece])
    return dim("(anyone)") if need is Role.ANY else Span(f"({name(need)})", COLOURS[need])


def spaces(needs: Sequence[Role], held: Spaces = ()) -> Text:
    return joined(map(space, needs, held or [None] * len(needs))) or dim("needs nobody")
