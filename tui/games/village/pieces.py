"""How Village's cubes, goods and members look."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from core.engine.amounts import Amount
from core.engine.marks import NO_MARK, Mark
from core.games.village import marks
from core.games.village.pieces import COLOURS, PLAGUE, Item, Member, Place, in_order
from core.games.village.state import Village
from core.games.village.texts import CONNY
from core.games.village.units import counted
from tui.session.scene import Scene
from tui.text.glyphs import SEATS
from tui.text.spans import Span, Text, chip, dim, joined, listed

View = Scene[Village]

INKS: dict[str, str] = {
    **{colour: str(colour) for colour in COLOURS},
    PLAGUE: "grey",
    Item.GRAIN: "yellow",
    Item.COIN: "yellow",
}
"""By the id of a unit."""
CONNYS_SEAT = 1
"""She has the sign and the colour that a second player would."""
FREE = "·"


def cube_chip(cube: Item, number: int = 1, mark: Mark = NO_MARK) -> Span:
    return chip(str(cube) if number == 1 else f"{number} {cube}", INKS[cube], mark)


def cube_chips(
    cubes: Iterable[Item], mark: Callable[[Item], Mark] = lambda cube: NO_MARK
) -> list[Text]:
    numbers = Counter(in_order(cubes))
    return joined(cube_chip(cube, number, mark(cube)) for cube, number in numbers.items())


def inked(amounts: Iterable[Amount]) -> list[Text]:
    return [Span(str(amount), INKS.get(amount.unit.id, "")) for amount in amounts]


def things(items: Iterable[Item]) -> Text:
    """ "a wagon and 2 brown", each in its colour."""
    return listed(inked(counted(items))) or "nothing"


def price_parts(items: Iterable[Item]) -> list[Text]:
    """For a card or a map, where a lone cube is just its colour."""
    return [
        Span(amount.unit.id, INKS[amount.unit.id])
        if amount.number == 1 and amount.unit.id in COLOURS
        else inked([amount])
        for amount in counted(items)
    ]


def price(items: Iterable[Item]) -> Text:
    """ "orange, 2 pink"."""
    return joined(price_parts(items), ", ") or "nothing"


def seat_of(owner: int | None) -> int:
    return CONNYS_SEAT if owner is None else owner


def owner_name(scene: View, owner: int | None) -> list[Span]:
    return scene.rival(CONNY) if owner is None else scene.who(owner)


def figure(owner: int | None, member: Member) -> Span:
    """The seat's sign, and the generation that the member counts as."""
    seat = seat_of(owner)
    text = f"{SEATS[seat]}{member.generation}"
    return Span(text, f"seat{seat} bold", marks.member(owner, member))


def standing(game: Village, place: Place) -> list[tuple[int | None, Member]]:
    return [
        (owner, member)
        for owner in game.owners()
        for member in game.household(owner).members
        if member.place is place
    ]


def figures(game: Village, place: Place) -> list[Text]:
    return joined(figure(owner, member) for owner, member in standing(game, place))


def commas(parts: Sequence[Text], otherwise: str = "nothing") -> Text:
    return joined(parts, ", ") or dim(otherwise)
