"""The names of things, and what the cards say."""

from collections.abc import Iterable

from msgspec import structs

from core.engine.words import count, listing
from core.games.troyes.components import ROW_NAMES, TroyesComponents
from core.games.troyes.pieces import (
    CITY_HALL,
    GREY,
    PALACE,
    ROY,
    Building,
    Card,
    Character,
    Die,
    Goods,
    Trouble,
)

_NAMES: dict[str, str] = {
    Trouble.SUCCESSION: "Conflict of Succession",
    Trouble.NORMANS: "Normans Attack",
    Trouble.THEOLOGY: "Theological Conflict",
    Trouble.BUILDERS: "Traveling Builders",
    Trouble.INTERRUPTION: "Interrupted Work",
    Character.CHRETIEN: "Chrétien de Troyes",
    Character.URBAIN: "Urbain IV",
    Character.THIBAUT: "Thibaut II",
    Character.HUGUES: "Hugues de Payns",
    Character.FLORENTIN: "Le Florentin",
    Character.HENRY: "Henry I",
}
_SHORT_NAMES: dict[str, str] = {
    Card.APPRENTICESHIP: "Apprentice",
    Card.TAX_COLLECTOR: "Tax Coll.",
    Trouble.INTERRUPTION: "Interrupt",
    Character.CHRETIEN: "Chrétien",
}

COUNTS = {
    Character.CHRETIEN: "citizens in the buildings",
    Character.URBAIN: "cubes in the cathedral",
    Character.THIBAUT: "deniers",
    Character.HUGUES: "influence",
    Character.FLORENTIN: "tradesmen",
    Character.HENRY: "event cards won",
}

Named = Card | Trouble | Character | Building


def name(thing: Named, article: bool = False) -> str:
    plain = _NAMES.get(thing) or thing.replace("-", " ").title()
    return f"the {plain}" if article and thing is not CITY_HALL else plain


def short_name(thing: Named) -> str:
    return _SHORT_NAMES.get(thing) or thing.replace("-", " ").title()


def owner_name(owner: int) -> str:
    """A seat's is a placeholder, which the log fills in."""
    return {GREY: "grey", ROY: "le Roy"}.get(owner, f"{{{owner}}}")


def die_name(die: Die) -> str:
    return str(die).upper()


def dice_names(dice: Iterable[Die]) -> str:
    return " ".join(map(die_name, dice))


def row_dice(components: TroyesComponents, building: Building, space: int) -> str:
    """The dice that lead to this space or its row: "3,4"."""
    if building is PALACE:
        return str(space + 1)
    row = ROW_NAMES[space // components.row_length[building]]
    return ",".join(str(n + 1) for n, led in enumerate(components.rows[building]) if led == row)


def space_name(components: TroyesComponents, building: Building, space: int) -> str:
    side = "" if building is PALACE else f" {components.side(building, space)}"
    return f"{name(building)} {row_dice(components, building, space)}{side}"


def amounts(goods: Goods, joint: str = "") -> str:
    """ "2 VP, 4d and 1 influence"; with a `joint`, the short form "2 VP + 4d + 1 inf"."""
    units = (" VP", "d", " inf" if joint else " influence")
    numbers = (goods.points, goods.deniers, goods.influence)
    parts = [f"{number}{unit}" for number, unit in zip(numbers, units, strict=True) if number]
    return joint.join(parts) if joint else listing(parts)


_CARDS = {
    Card.ARTISAN: "Pay {pay_influence} influence for {deniers}d",
    Card.MERCHANT: "Gain {deniers}d",
    Card.MILLER: "Gain {deniers}d per own citizen in Palace or Bishopric",
    Card.INNKEEPER: "Pay {pay_deniers}d for {influence} influence",
    Card.BLACKSMITH: "Add {number} to a red group",
    Card.MILITIAMAN: "A yellow group counts as red",
    Card.JOURNEYMAN: "Pay {pay_deniers}d for {vp} VP",
    Card.GOLDSMITH: "Gain {vp} VP and {deniers}d",
    Card.SCULPTOR: "Gain {vp} VP",
    Card.TITHE: "One yellow die of each other district is free",
    Card.MONK: "A lone white die counts as {number} yellow dice",
    Card.PRIEST: "Add {number} to each die of a yellow group",
    Card.APPRENTICESHIP: "Each die of a group counts as {number}",
    Card.CONFESSION: "Add {number} to each die of a group",
    Card.TEMPLAR: "A lone white die counts as {number} red dice",
    Card.PILGRIMAGE: "Gain {vp} VP; the dice may be of any colours",
    Card.PROCESSION: "Whoever has the most dice left gains {vp} VP",
    Card.GLASSBLOWER: "Gain {vp} VP for every {number} cathedral cubes of yours",
    Card.ARCHER: "Roll a die: on {number} or more, put a cube on any event",
    Card.CHIVALRY: "Put a cube on one event per red die you have left",
    Card.DIPLOMAT: "Pay {pay_influence} influence to put a cube on any event",
    Card.HUNTING: "Gain {influence} influence",
    Card.MERCENARY: "Gain {deniers}d",
    Card.TAX_COLLECTOR: "Take {deniers}d for each rival citizen in City Hall",
    Card.CAPTAIN: "Gain {vp} VP for each event with a cube of yours",
    Card.JOUST: "Gain {vp} VP if your red dice left total the most",
    Card.TROUBADOUR: "Pay {pay_influence} influence for {vp} VP",
}

_TROUBLES = {
    Trouble.SUCCESSION: "A neutral citizen enters the Palace, by a roll",
    Trouble.DROUGHT: "Everyone pays {loss}d for each citizen in City Hall",
    Trouble.SUPPORT: "The two events before it each get a neutral cube",
    Trouble.CIVIL_WAR: "Everyone pays {loss}d",
    Trouble.WAYFARERS: "A neutral citizen enters City Hall, by a roll",
    Trouble.THEOLOGY: "A neutral citizen enters the Bishopric, by a roll",
    Trouble.HERESY: "Everyone loses {loss} influence",
    Trouble.BUILDERS: "A neutral cube fills the lowest cathedral space",
    Trouble.INTERRUPTION: "The highest cathedral cube is removed",
}


def card_values(components: TroyesComponents, card: Card, solo: bool = False) -> dict[str, object]:
    values = structs.asdict(components.cards[card])
    if solo and card is Card.TAX_COLLECTOR:
        values["deniers"] = components.solo.tax
    return values


def card_text(components: TroyesComponents, card: Card, solo: bool = False) -> str:
    """What one activation does; for a delayed card, what one stored cube does."""
    if solo and card is Card.TITHE:
        return "Le Roy's yellow dice in the group are free"
    return _CARDS[card].format_map(card_values(components, card, solo))


def trouble_text(components: TroyesComponents, trouble: Trouble) -> str:
    """What the event does in each round."""
    values = components.events[trouble]
    if trouble in _TROUBLES:
        return _TROUBLES[trouble].format(loss=values.loss)
    return f"Attacks with {count(values.black, 'black die', 'black dice')}"


def roy_text(components: TroyesComponents, roll: int) -> str:
    """What le Roy does on a roll of two dice."""
    solo, prices = components.solo, components.money.die
    return {
        2: f"gains {solo.great_roll} VP for 3 dice; buys your best for {prices[2]}d",
        3: f"gains {solo.good_roll} VP for 2 dice; buys your best for {prices[1]}d",
        4: "sends a citizen in, expelling you if he can",
        5: "completes the last event, a die for each banner",
        6: "takes the best free tradesman space",
        7: "builds twice on the cathedral, for 2 dice",
        8: "has the top character scored by you both",
    }[roll if roll <= 8 else 14 - roll]
