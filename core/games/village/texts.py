"""Things, places and members as a player would name them."""

from collections.abc import Iterable

from core.engine.amounts import in_words
from core.games.village.pieces import CASTLES, CHRONICLE, Item, Member, Place, Rest, Space
from core.games.village.units import counted

CONNY = "Conny"

CASTLE_NAMES = dict(zip(CASTLES, ("Alder", "Birch", "Cedar", "Damson", "Elm", "Fern"), strict=True))
"""The board gives them none. Each begins with the castle's letter in the notation."""

_PLACES = {
    Place.BAG: "black bag",
    Place.WAITING: "reserve on the church",
    Place.PARENTS: "parents' area",
    **{castle: f"{name} Castle" for castle, name in CASTLE_NAMES.items()},
}
_KINDS_OF_PLACE = {"council": "council stage", "church": "church stage", "rank": "ceremony rank"}
_GENERATIONS = ("", "first", "second", "third", "fourth", "fifth")

CUSTOMER_NOTES = {
    "regular": "It scores 1 more VP for every 2 of your customers",
    "gossip": "It scores 1 more VP for each villager that you keep to the end",
    "petitioner": "The marker goes back to the council",
    "collector": "The chest must be at home and unopened",
}


def amounts(items: Iterable[Item]) -> str:
    """ "a wagon, 1 brown and 1 pink"."""
    return in_words(counted(items)) or "nothing"


def space_name(space: Space) -> str:
    return space.title()


def place_name(place: Place) -> str:
    """ "smithy", "council stage 2", "Alder Castle"."""
    kind, _, which = place.partition("-")
    if kind in _KINDS_OF_PLACE:
        return f"{_KINDS_OF_PLACE[kind]} {which}"
    return _PLACES.get(place, kind)


def the_place(place: Place) -> str:
    has_name = place in CASTLES or place.partition("-")[0] in _KINDS_OF_PLACE
    return place_name(place) if has_name else f"the {place_name(place)}"


def at_place(place: Place) -> str:
    """ "on the farm", "at the smithy", "in the black bag"."""
    if place in (Place.BAG, Place.PARENTS, Place.WAITING):
        return f"in {the_place(place)}"
    is_on = place in (Place.FARM, Place.SHIP) or place.partition("-")[0] in _KINDS_OF_PLACE
    return f"{'on' if is_on else 'at'} {the_place(place)}"


def generation_name(number: int) -> str:
    return f"{_GENERATIONS[number]}-generation"


def member_name(member: Member) -> str:
    """ "a first-generation member". With bread it is named for the generation it counts as."""
    if not member.number:
        return "a pink member"
    name = f"a {generation_name(member.generation)} member"
    return f"{name} on bread" if member.bread else name


def rest_name(rest: Rest) -> str:
    if rest in CHRONICLE:
        return f"the chronicle ({rest.title()})"
    return {
        Rest.BARD: "the chronicle, by the Bard",
        Rest.GRAVE: "a grave",
        Rest.SEA: "a grave at sea",
        Rest.GONE: "no grave at all",
    }[rest]
