"""Names, and what each place and event does, in words."""

from collections import Counter
from collections.abc import Iterable

from core.engine.words import count, listing
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    FOLLOWERS,
    GOODS_PER_TAX,
    ROLE_OF,
    Deed,
    Follower,
    Honour,
    Hourglass,
    Place,
    Role,
    Town,
)
from core.games.orleans.units import ROLE_UNITS

_NAMES: dict[str, str] = {
    Town.CHATEAUDUN: "Châteaudun",
    Town.CHATEAUROUX: "Châteauroux",
    Town.CHATELLERAULT: "Châtellerault",
    Town.ETAMPES: "Étampes",
    Town.LA_CHATRE: "La Châtre",
    Town.ORLEANS: "Orléans",
    Town.SAINT_AMAND: "Saint-Amand",
    Town.VENDOME: "Vendôme",
    Deed.DEFEATING_THE_PLAGUE: "Defeating the Plague",
    Deed.BOATMENS_GUILD: "Boatmen's Guild",
    Honour.BOATMEN: "Boatmen track",
    Honour.KNIGHTS: "Knights track",
    Honour.DEVELOPMENT_1: "development track",
    Honour.DEVELOPMENT_2: "development track",
    Honour.DEVELOPMENT_3: "development track",
    Honour.STATIONS: "most stations",
}
_SHORT_NAMES: dict[str, str] = {
    Place.CHEESE_FACTORY: "Cheese F.",
    Place.WOOL_MANUFACTURER: "Wool Man.",
    Place.TAILOR_SHOP: "Tailor",
    Place.SHIPPING_LINE: "Shipping",
    Place.GUNPOWDER_TOWER: "Tower",
    Deed.PAPAL_CONCLAVE: "Conclave",
    Deed.DEFEATING_THE_PLAGUE: "Plague",
    Deed.BOATMENS_GUILD: "Guild",
    Deed.PEACE_TREATY: "Treaty",
    Deed.CANALIZATION: "Canals",
}


def name(thing: str) -> str:
    """Of a place, town, deed, event, role or follower."""
    return _NAMES.get(thing) or thing.replace("-", " ").title().replace("Own ", "own ")


def short_name(thing: str) -> str:
    """Of a place or a deed, in at most 11 letters."""
    return _SHORT_NAMES.get(thing) or name(thing)


def plural(role: Role) -> str:
    return ROLE_UNITS[role].many


def letter(follower: Follower) -> str:
    """F for a Farmer, and F' for the Farmer of a player's own colour."""
    return ROLE_OF[follower][0].upper() + "'" * follower.startswith("own-")


def letters(followers: Iterable[Follower], gap: str = " ") -> str:
    return gap.join(map(letter, sorted(followers, key=FOLLOWERS.index)))


def roles_in_words(roles: Iterable[Role]) -> str:
    """ "2 Farmers and a Monk"."""
    return listing(
        "any follower"
        if role is Role.ANY
        else f"a {name(role)}"
        if n == 1
        else f"{n} {plural(role)}"
        for role, n in Counter(roles).items()
    )


def followers_in_words(followers: Iterable[Follower]) -> str:
    return roles_in_words(ROLE_OF[f] for f in sorted(followers, key=FOLLOWERS.index))


def citizen_source(source: Honour | Deed) -> str:
    """What follows "won a citizen"."""
    if isinstance(source, Deed):
        return "for completing the deed"
    return "for the most stations" if source is Honour.STATIONS else f"on the {name(source)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def coins(number: int) -> str:
    return count(number, "coin")


_EFFECTS = {
    Place.FARM_HOUSE: "a Farmer and the next good on the Farmers track",
    Place.VILLAGE: "a Boatman (coins), Craftsman (technology) or Trader (place tile)",
    Place.UNIVERSITY: "a Scholar and development points",
    Place.CASTLE: "a Knight, and more followers to draw",
    Place.MONASTERY: "a Monk, who can stand in for anyone",
    Place.SHIP: "travel by water, with a good",
    Place.WAGON: "travel by road, with a good",
    Place.GUILDHALL: "a trading station in your merchant's town",
    Place.TOWN_HALL: "send 1 or 2 followers to the Beneficial Deeds",
    Place.HOSPITAL: "coins equal to your status",
    Place.SACRISTY: "escape a Harvest, Taxes or Plague",
    Place.HERB_GARDEN: "Boatmen count as Farmers, Craftsmen or Traders",
    Place.OFFICE: "a coin for each station built",
    Place.HORSE_WAGON: "travel by road, with a good",
    Place.LABORATORY: "a technology tile",
    Place.SCHOOL: "Scholars count as anyone but Monks",
    Place.GUNPOWDER_TOWER: "2 more market spaces, which also send to deeds",
}


def effect(place: Place, components: OrleansComponents) -> str:
    values = components.places[place]
    if place is Place.PHARMACY:
        return f"buy up to {values.development} DP at a coin each"
    if place is Place.BATHHOUSE:
        bathhouse = components.bathhouse
        return f"draw {count(bathhouse.drawn, 'follower')}, place {bathhouse.placed} at once"
    gains = [
        f"{values.good} ({components.goods[values.good].points} VP)" if values.good else "",
        coins(values.coins) if values.coins else "",
        f"{values.development} DP" if values.development else "",
    ]
    return _EFFECTS.get(place) or listing(filter(None, gains)) or "nothing"


def event_rule(event: Hourglass, components: OrleansComponents) -> str:
    """A whole sentence, which says when it happens."""
    if event is Hourglass.PILGRIMAGE:
        return "No Monk can be recruited in this round."
    return f"When this round ends, you {event_effect(event, components)}."


def event_effect(event: Hourglass, components: OrleansComponents) -> str:
    return {
        Hourglass.PILGRIMAGE: "no Monk can be recruited",
        Hourglass.INCOME: "gain coins equal to your status",
        Hourglass.HARVEST: f"pay a food, or else {coins(components.supply.harvest_fine)}",
        Hourglass.TAXES: f"pay a coin for every {GOODS_PER_TAX} goods",
        Hourglass.TRADING_DAY: "gain a coin for each station built",
        Hourglass.PLAGUE: "lose a random follower from your bag",
    }[event]
