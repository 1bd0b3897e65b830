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
    Deed.EXPANDING_THE_UNIVERSITY: "Expanding the University",
    Deed.FOUNDING_THE_CITY_COUNCIL: "Founding the City Council",
    Honour.BOATMEN: "Boatmen track",
    Honour.KNIGHTS: "Knights track",
    Honour.DEVELOPMENT_1: "development track",
    Honour.DEVELOPMENT_2: "development track",
    Honour.DEVELOPMENT_3: "development track",
    Honour.STATIONS: "most stations",
}


def name(thing: str) -> str:
    """Of a place, town, deed, event, role or follower."""
    return _NAMES.get(thing) or thing.replace("-", " ").title().replace("Own ", "own ")


def plural(role: Role) -> str:
    return ROLE_UNITS[role].many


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


def coins(number: int) -> str:
    return count(number, "coin")


_EFFECTS = {
    Place.FARM_HOUSE: "a Farmer and a good",
    Place.VILLAGE: "a recruit of your choice",
    Place.UNIVERSITY: "a Scholar and development",
    Place.CASTLE: "a Knight and larger draws",
    Place.MONASTERY: "a Monk",
    Place.SHIP: "a trip by water",
    Place.WAGON: "a trip by road",
    Place.GUILDHALL: "a trading station",
    Place.TOWN_HALL: "give followers for coins",
    Place.HOSPITAL: "1 coin per status level",
    Place.SACRISTY: "escape from an event",
    Place.HERB_GARDEN: "more uses for Boatmen",
    Place.OFFICE: "1 coin per station",
    Place.HORSE_WAGON: "a trip by road",
    Place.LABORATORY: "a technology tile",
    Place.SCHOOL: "more uses for Scholars",
    Place.GUNPOWDER_TOWER: "2 more market spaces",
    Place.STAGE_COACH: "a paid trip of either kind",
    Place.MARKET_STAND: "buy or sell goods",
}


def effect(place: Place, components: OrleansComponents) -> str:
    """What follows "gives", whoever uses the place."""
    values = components.places[place]
    if place is Place.PHARMACY:
        return "development, 1 coin each"
    if place is Place.BATHHOUSE:
        return f"{components.bathhouse.placed} from your bag to place"
    gains = [
        f"1 {values.good}" if values.good else "",
        coins(values.coins) if values.coins else "",
        f"{values.development} development" if values.development else "",
    ]
    return _EFFECTS.get(place) or ", ".join(filter(None, gains)) or "nothing"


def deed_reward(deed: Deed, components: OrleansComponents) -> str:
    values = components.deeds[deed]
    other = f" or {values.development} development" if values.development else ""
    return coins(values.coins) + other


def event_rule(event: Hourglass, components: OrleansComponents) -> str:
    """A whole sentence, which says when it happens."""
    if event is Hourglass.PILGRIMAGE:
        return "No Monk can be recruited during the round."
    return f"When the round ends, you {event_effect(event, components)}."


def event_effect(event: Hourglass, components: OrleansComponents) -> str:
    return {
        Hourglass.PILGRIMAGE: "no Monk can be recruited",
        Hourglass.INCOME: "gain coins equal to your status",
        Hourglass.HARVEST: f"pay a food, or else {coins(components.supply.harvest_fine)}",
        Hourglass.TAXES: f"pay a coin for every {GOODS_PER_TAX} goods",
        Hourglass.TRADING_DAY: "gain a coin for each station built",
        Hourglass.PLAGUE: "lose a random follower from your bag",
    }[event]
