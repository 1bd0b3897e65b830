"""The names of things, and what the cards say."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.words import count, listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import (
    CITY_HALL,
    GREY,
    PALACE,
    ROY,
    Building,
    Card,
    Character,
    Die,
    EventName,
)
from core.games.troyes.units import DENIER, INFLUENCE

_NAMES: dict[str, str] = {
    EventName.SUCCESSION: "Conflict of Succession",
    EventName.NORMANS: "Normans Attack",
    EventName.THEOLOGY: "Theological Conflict",
    EventName.BUILDERS: "Traveling Builders",
    EventName.INTERRUPTION: "Interrupted Work",
    Character.CHRETIEN: "Chrétien de Troyes",
    Character.URBAIN: "Urbain IV",
    Character.THIBAUT: "Thibaut II",
    Character.HUGUES: "Hugues de Payns",
    Character.FLORENTIN: "Le Florentin",
    Character.HENRY: "Henry I",
}

COUNTS = {
    Character.CHRETIEN: "citizens in the buildings",
    Character.URBAIN: "cubes in the cathedral",
    Character.THIBAUT: "deniers",
    Character.HUGUES: "influence",
    Character.FLORENTIN: "citizens on cards",
    Character.HENRY: "event cards won",
}

Named = Card | EventName | Character | Building


def name(thing: Named, article: bool = False) -> str:
    plain = _NAMES.get(thing) or thing.replace("-", " ").title()
    return f"the {plain}" if article and thing is not CITY_HALL else plain


def owner_name(owner: int) -> str:
    """A seat's is a placeholder, which the log fills in."""
    return {GREY: "Grey", ROY: "le Roy"}.get(owner, f"{{{owner}}}")


def dice_names(dice: Sequence[Die]) -> str:
    """ "red 5 and 3", or "red 5 and white 3"."""
    if len({die.colour for die in dice}) == 1:
        return f"{dice[0].colour} {listing(str(die.value) for die in dice)}"
    return listing(f"{die.colour} {die.value}" for die in dice)


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def row_dice(components: TroyesComponents, building: Building, space: int) -> str:
    """The dice that lead to this space or its row: "3 or 4"."""
    first = space - space % components.row_length[building]
    entrances = enumerate(components.entrances[building], 1)
    return listing((str(value) for value, entrance in entrances if entrance == first), "or")


def place_in_row(components: TroyesComponents, building: Building, space: int) -> str:
    """ "first", "middle" or "last". The notation counts from the inside out."""
    side = components.side(building, space)
    return {"inner": "first", "outer": "last"}.get(side, side)


def space_name(components: TroyesComponents, building: Building, space: int) -> str:
    """ "space 3 of the Palace", or "a first space of City Hall"."""
    if building is PALACE:
        return f"space {space + 1} of the Palace"
    return f"a {place_in_row(components, building, space)} space of {name(building, article=True)}"


_CARDS = {
    Card.ARTISAN: "pay {pay_influence} for {deniers}",
    Card.MERCHANT: "gain {deniers}",
    Card.MILLER: "gain {deniers} per citizen of yours in the Palace or Bishopric",
    Card.INNKEEPER: "pay {pay_deniers} for {influence}",
    Card.BLACKSMITH: "add {number} to a group of red dice",
    Card.MILITIAMAN: "count a group of yellow dice as red",
    Card.JOURNEYMAN: "pay {pay_deniers} for {vp}",
    Card.GOLDSMITH: "gain {vp} and {deniers}",
    Card.SCULPTOR: "gain {vp}",
    Card.TITHE: "take one yellow die from each district for free",
    Card.MONK: "count one white die as {number} yellow dice",
    Card.PRIEST: "add {number} to each die of a yellow group",
    Card.APPRENTICESHIP: "count each die of a group as a {number}",
    Card.CONFESSION: "add {number} to each die of a group",
    Card.TEMPLAR: "count one white die as {number} red dice",
    Card.PILGRIMAGE: "gain {vp}",
    Card.PROCESSION: "whoever has the most dice left gains {vp}",
    Card.GLASSBLOWER: "gain {vp} per {number} cathedral cubes of yours",
    Card.ARCHER: "shoot; a roll of {number} or more puts a cube on any event",
    Card.CHIVALRY: "put a cube on an event per red die you have left",
    Card.DIPLOMAT: "pay {pay_influence} for a cube on any event",
    Card.HUNTING: "gain {influence}",
    Card.MERCENARY: "gain {deniers}",
    Card.TAX_COLLECTOR: "take {deniers} per rival citizen in City Hall",
    Card.CAPTAIN: "gain {vp} per event with a cube of yours",
    Card.JOUST: "gain {vp} if your red dice left total the most",
    Card.TROUBADOUR: "pay {pay_influence} for {vp}",
}

_EVENTS = {
    EventName.SUCCESSION: "{neutral} enters the Palace",
    EventName.DROUGHT: "everyone pays {deniers} per citizen in City Hall",
    EventName.SUPPORT: "the two events before it each get a cube of {neutral}'s",
    EventName.CIVIL_WAR: "everyone pays {deniers}",
    EventName.WAYFARERS: "{neutral} enters City Hall",
    EventName.THEOLOGY: "{neutral} enters the Bishopric",
    EventName.HERESY: "everyone loses {influence}",
    EventName.BUILDERS: "{neutral} builds on the lowest cathedral space",
    EventName.INTERRUPTION: "the highest cathedral cube is removed",
}


def card_values(components: TroyesComponents, card: Card, solo: bool = False) -> dict[str, object]:
    """What a card's texts are filled in with."""
    values = components.cards[card]
    is_royal_tax = solo and card is Card.TAX_COLLECTOR
    return {
        "pay_deniers": DENIER(values.pay_deniers),
        "pay_influence": INFLUENCE(values.pay_influence),
        "deniers": DENIER(components.solo.tax if is_royal_tax else values.deniers),
        "influence": INFLUENCE(values.influence),
        "vp": VP(values.vp),
        "number": values.number,
    }


def card_text(components: TroyesComponents, card: Card, solo: bool = False) -> str:
    """What one activation does; for a delayed card, what one stored cube does."""
    if solo and card is Card.TITHE:
        return "take up to three of le Roy's yellow dice for free"
    return _CARDS[card].format_map(card_values(components, card, solo))


def event_text(components: TroyesComponents, event: EventName, neutral: int = GREY) -> str:
    """What the event does in each round. In a solo game, `neutral` is le Roy."""
    values = components.events[event]
    if event in _EVENTS:
        return _EVENTS[event].format(
            deniers=DENIER(values.loss),
            influence=INFLUENCE(values.loss),
            neutral=owner_name(neutral),
        )
    return count(values.black, "black die attacks", "black dice attack")


def roy_text(components: TroyesComponents, roll: int) -> str:
    """What le Roy does on a roll of two dice."""
    solo, (_, pair, trio) = components.solo, components.money.die
    return {
        2: f"buys your best die for {DENIER(trio)}, and gains {solo.great_roll} VP",
        3: f"buys your best die for {DENIER(pair)}, and gains {solo.good_roll} VP",
        4: "enters a building, expelling you if he can",
        5: "fights off the last event",
        6: "hires on the best card",
        7: "builds twice on the cathedral",
        8: "scores the next character, for you too",
    }[roll if roll <= 8 else 14 - roll]
