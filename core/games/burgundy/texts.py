"""Names and card texts."""

from core.engine.amounts import VP, Amount, in_words, thing
from core.engine.words import listing
from core.games.burgundy.components import Bonus, BurgundyComponents
from core.games.burgundy.pieces import Card, Face, Kind, Ware
from core.games.burgundy.units import ANIMAL, GOOD, SILVER, WORKER, bonus_amounts

EGON = "Egon"

_EFFECTS = {
    Face.CASTLE: "Take one more action, with any die value.",
    Face.MINE: "Gain {gain} silver.",
    Face.CLOISTER: "No effect, but it is a joker for any unfinished set.",
    Face.KNOWLEDGE: "Gain {gain} workers, however many you have.",
    Face.SHIP: "Take the top card of either goods pile.",
    Face.PASTURE: "Take the top card of either animal pile.",
    Face.CARPENTER: "You may take a building or Knowledge from anywhere in the display.",
    Face.CHURCH: "You may take a Castle, Mine or Cloister from anywhere in the display.",
    Face.MARKET: "You may take a Pasture or Ship from anywhere in the display.",
    Face.WATCHTOWER: "Gain {gain} VP.",
    Face.BANK: "Gain {gain} silver.",
    Face.BOARDING_HOUSE: "Take the top card of any goods or animal pile.",
    Face.WAREHOUSE: "You may sell all your goods of one colour.",
    Face.CITY_HALL: "You may place another project, whatever its die.",
}
_FIXED_GAINS = {Face.MINE: SILVER, Face.KNOWLEDGE: WORKER, Face.WATCHTOWER: VP, Face.BANK: SILVER}
_FREE_CARD = thing("free-card", "a free card")
_OTHER_GAINS = {
    Face.CASTLE: thing("action", "another action"),
    Face.CLOISTER: thing("joker", "a joker"),
    Face.SHIP: GOOD(),
    Face.PASTURE: ANIMAL(),
    Face.CARPENTER: _FREE_CARD,
    Face.CHURCH: _FREE_CARD,
    Face.MARKET: _FREE_CARD,
    Face.BOARDING_HOUSE: thing("ware", "a good or animal"),
    Face.WAREHOUSE: thing("sale", "a free sale"),
    Face.CITY_HALL: thing("placing", "a free placing"),
}


def name(what: Face | Kind) -> str:
    return what.replace("-", " ").title()


def one(what: Face | Kind) -> str:
    """ "a Mine"."""
    return "a Knowledge card" if what == Kind.KNOWLEDGE else f"a {name(what)}"


def several(kind: Kind) -> str:
    """ "Mines"."""
    return "Knowledge cards" if kind is Kind.KNOWLEDGE else f"{name(kind)}s"


def counted(number: int, kind: Kind) -> str:
    return one(kind) if number == 1 else f"{number} {several(kind)}"


def card_name(card: Card) -> str:
    return f"{one(card.face)} that a {card.die} places"


def effect_gain(face: Face, components: BurgundyComponents) -> Amount:
    """What placing the card brings."""
    if face in _FIXED_GAINS:
        return _FIXED_GAINS[face](components.cards[face].gain)
    return _OTHER_GAINS[face]


def effect_in_full(face: Face, components: BurgundyComponents) -> str:
    return _EFFECTS[face].format(gain=components.cards[face].gain)


def good_dice(good: Ware, components: BurgundyComponents) -> str:
    """ "1 or 2": the dice that sell it."""
    return listing(map(str, components.goods[good].dice), "or")


def bonus_name(bonus: Bonus) -> str:
    return in_words(bonus_amounts(bonus))
