"""How Burgundy's cards, goods and animals look, and what is said of them."""

from core.engine.marks import NO_MARK, Mark
from core.games.burgundy.components import BurgundyComponents
from core.games.burgundy.pieces import GOODS, KIND_OF, Card, Face, Kind, Player, Ware
from core.games.burgundy.texts import effect_gain, effect_in_full, good_dice, name, several
from core.games.burgundy.units import WARES
from tui.text.spans import Span, Text, bold, chip, dim, good, listed

COLOURS = {
    Kind.CASTLE: "teal",
    Kind.MINE: "grey",
    Kind.CLOISTER: "violet",
    Kind.KNOWLEDGE: "yellow",
    Kind.SHIP: "blue",
    Kind.PASTURE: "green",
    Kind.BUILDING: "beige",
}
WARE_COLOURS = {
    Ware.LIGHT: "beige",
    Ware.MEDIUM: "orange",
    Ware.DARK: "brown",
    Ware.SHEEP: "white",
    Ware.COW: "red",
    Ware.CHICKEN: "yellow",
    Ware.PIG: "pink",
}
_DOES = {
    Face.CASTLE: "another action",
    Face.CLOISTER: "joins any set",
    Face.CARPENTER: "takes a card",
    Face.CHURCH: "takes a card",
    Face.MARKET: "takes a card",
    Face.BOARDING_HOUSE: "a good or animal",
    Face.WAREHOUSE: "sells goods",
    Face.CITY_HALL: "places a project",
}


def colour(card: Card) -> str:
    return COLOURS[KIND_OF[card.face]]


def card_chip(card: Card, mark: Mark = NO_MARK) -> Span:
    return chip(name(card.face), colour(card), mark)


def card_word(card: Card) -> Span:
    """Its name in a sentence."""
    return Span(name(card.face), f"{colour(card)} bold")


def placed_with(card: Card) -> Text:
    return ["place with ", bold(str(card.die))]


def gives(card: Card, components: BurgundyComponents) -> str:
    return _DOES.get(card.face) or f"gives {effect_gain(card.face, components)}"


def about_card(card: Card, components: BurgundyComponents) -> Text:
    kind = KIND_OF[card.face]
    three = "Any three Buildings" if kind is Kind.BUILDING else f"Three {several(kind)}"
    return [
        card_word(card),
        f", placed with a {card.die}. {effect_in_full(card.face, components)} {three} score ",
        good(f"{components.triplets[kind]} VP"),
        ".",
    ]


def ware_chip(ware: Ware, number: int = 1, mark: Mark = NO_MARK) -> Span:
    one = f"{ware} good" if ware in GOODS else str(ware)
    return chip(one if number == 1 else str(WARES[ware](number)), WARE_COLOURS[ware], mark)


def sells_with(ware: Ware, components: BurgundyComponents) -> str:
    return f"sells with {good_dice(ware, components)}"


def about_ware(ware: Ware, components: BurgundyComponents) -> str:
    if ware in GOODS:
        return (
            f"A {ware} good {sells_with(ware, components)}, for {components.points.sold_good} VP "
            f"and {components.silver.sold_good} silver. Unsold, it scores nothing."
        )
    _, two, three, four = components.animals.points
    return (
        f"A {ware}. Animals score in groups of different species: {two} VP for two, "
        f"{three} VP for three and {four} VP for all four."
    )


def stored(player: Player, wares: tuple[Ware, ...]) -> Text:
    """ "a light good and 2 cows"."""
    held = [(ware, player.storage[ware]) for ware in wares if player.storage[ware]]
    return listed(Span(str(WARES[ware](n)), WARE_COLOURS[ware]) for ware, n in held) or dim("none")
