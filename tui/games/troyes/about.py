"""What is said of each card, event, building and character: in help, look and the reference."""

from collections.abc import Mapping

from core.engine.words import capitalised, listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import (
    BISHOPRIC,
    COLOUR_OF,
    GREY,
    PALACE,
    Building,
    Card,
    Character,
    EventName,
)
from core.games.troyes.scoring import steps
from core.games.troyes.state import Troyes
from core.games.troyes.texts import COUNTS, card_text, event_text, name, row_dice
from core.games.troyes.units import DENIER
from tui.games.troyes.pieces import card_pips, pips

_CARD_NOTES = {
    Card.MILLER: "The building with more of your citizens counts.",
    Card.BLACKSMITH: "Not for placing a citizen.",
    Card.MILITIAMAN: "No red die may join. One yellow die may enter the Palace this way.",
    Card.TITHE: "Also for City Hall. Any number of le Roy's dice are free.",
    Card.MONK: "Not for placing a citizen.",
    Card.PRIEST: "Not for placing a citizen.",
    Card.APPRENTICESHIP: "Not for the cathedral or for placing a citizen.",
    Card.CONFESSION: "Not for the cathedral or for placing a citizen.",
    Card.TEMPLAR: "Not for placing a citizen.",
    Card.PILGRIMAGE: "The dice may be of any colours, even mixed.",
    Card.PROCESSION: "The dice of this action do not count. All who tie score; Grey can win it.",
    Card.ARCHER: "Each cube brings influence, and may go on another event.",
    Card.CHIVALRY: "The dice of this action do not count. Each cube brings influence.",
    Card.DIPLOMAT: "You pay for all the cubes first. Each then brings influence.",
    Card.TAX_COLLECTOR: "Each owner pays as far as able. The bank pays for Grey, and {tax} for "
    "each of le Roy's.",
    Card.CAPTAIN: "Marauding counts.",
    Card.JOUST: "The dice of this action do not count. Whoever ties with you scores too.",
}
_CARD_VALUES = {
    "colour": "dice",
    "divisor": "dice",
    "hire": "hire price",
    "spaces": "citizens' VP",
    "round": "round",
}
_EVENT_VALUES = {"fight": "dice", "divisor": "dice", "banners": "banners", "vp": "VP"}


def unconfirmed(of: TroyesComponents, key: str, values: Mapping[str, str]) -> str:
    """A sentence that names the reconstructed ones among the values under `key`."""
    doubted = (words for value, words in values.items() if of.is_reconstructed(f"{key}.{value}"))
    named = listing(dict.fromkeys(doubted))
    return f" Not confirmed: {named}." if named else ""


def card_effect(of: TroyesComponents, card: Card, solo: bool = False) -> str:
    """ "Per 3 yellow pips: gain 1 VP."."""
    later = ", a later use" if card in of.boosts else ""
    return f"Per {card_pips(of, card)}{later}: {card_text(of, card, solo)}."


def about_card(of: TroyesComponents, card: Card, solo: bool = False) -> str:
    first, second = of.cards[card].spaces
    return (
        f"{card_effect(of, card, solo)} Hiring costs {DENIER(of.cards[card].hire)}; its citizens "
        f"score {first} and {second} VP.{unconfirmed(of, f'cards.{card}', _CARD_VALUES)}"
    )


def card_rule(of: TroyesComponents, card: Card, solo: bool = False) -> str:
    """With its finer points."""
    note = _CARD_NOTES.get(card, "").format(tax=DENIER(of.solo.tax))
    return f"{about_card(of, card, solo)} {note}".strip()


def about_event(of: TroyesComponents, event: EventName, neutral: int = GREY) -> str:
    values = of.events[event]
    colour = "" if values.colour else " of any one colour"
    return (
        f"Each round, {event_text(of, event, neutral)}. A cube per "
        f"{pips(values.divisor, values.colour)}{colour}; at {values.banners} cubes, the most win "
        f"{values.vp[0]} VP and the next "
        f"{values.vp[1]}.{unconfirmed(of, f'events.{event}', _EVENT_VALUES)}"
    )


def event_rule(of: TroyesComponents, event: EventName, neutral: int = GREY) -> str:
    if event is EventName.MARAUDING:
        return f"{about_event(of, event, neutral)} Once fought off it is emptied, and stays."
    return (
        f"{about_event(of, event, neutral)} Once fought off it goes to whoever had the most cubes."
    )


def wages(of: TroyesComponents, building: Building) -> str:
    due = of.money.wages[building]
    return f"{DENIER(due)} in wages" if due else "no wages"


def for_wages(of: TroyesComponents, building: Building) -> str:
    """The end of a sentence, which says nothing where nothing is due."""
    return f", for {wages(of, building)}" if of.money.wages[building] else ""


def dice_use(building: Building) -> str:
    return {PALACE: "defence and war", BISHOPRIC: "the cathedral"}.get(building, "money")


def about_building(of: TroyesComponents, building: Building) -> str:
    colour = COLOUR_OF[building]
    return (
        f"Each citizen in {name(building, article=True)} rolls a {colour} die every round"
        f"{for_wages(of, building)}. {capitalised(colour)} dice are good for {dice_use(building)}."
    )


def about_space(of: TroyesComponents, building: Building, space: int) -> str:
    die = f"{COLOUR_OF[building]} {row_dice(of, building, space)}"
    if building is PALACE:
        return f"Whoever enters with a {die} expels the citizen on this space."
    if of.side(building, space) == "outer":
        return f"Once the row is full, whoever enters with a {die} expels the citizen here."
    return f"Whoever enters with a {die} only pushes the citizen here one space along."


def about_character(game: Troyes, character: Character) -> str:
    rewards = listing(map(str, game.components.rewards.characters), "or")
    needs = listing(map(str, steps(game, character)), "or")
    return f"{name(character)} gives everyone {rewards} VP for {needs} {COUNTS[character]}."
