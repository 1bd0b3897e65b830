"""How the owners, dice, cards and events of Troyes look in a line of text."""

from collections.abc import Sequence

from core.engine.marks import NO_MARK, Mark
from core.engine.words import capitalised, count
from core.games.troyes import marks
from core.games.troyes.activities import dice_colour
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import (
    COLOUR_OF,
    GREY,
    RED,
    ROY,
    WHITE,
    YELLOW,
    Activity,
    Building,
    Card,
    Character,
    Die,
    EventName,
)
from core.games.troyes.scoring import open_characters
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_values, name, owner_name
from core.games.troyes.units import DENIER, INFLUENCE, PIP
from tui.session import wording
from tui.session.scene import Scene
from tui.text.glyphs import PREVIEWED, SEATS
from tui.text.spans import Span, Text, joined, seat_sign

COLOUR_ORDER = (YELLOW, WHITE, RED)
"""Of dice and cards, in every list."""

COUNTED = {
    Character.CHRETIEN: "citizens",
    Character.URBAIN: "cathedral cubes",
    Character.THIBAUT: "deniers",
    Character.HUGUES: "influence",
    Character.FLORENTIN: "hired citizens",
    Character.HENRY: "event cards",
}

_ROYS_SIGN = 1
"""The number after the only seat's, as in the story."""

_GISTS = {
    Card.ARTISAN: "{deniers} for {pay_influence}",
    Card.MERCHANT: "{deniers}",
    Card.MILLER: "{deniers} per citizen",
    Card.INNKEEPER: "{influence} for {pay_deniers}",
    Card.BLACKSMITH: "adds {number} to red dice",
    Card.MILITIAMAN: "yellow dice act as red",
    Card.JOURNEYMAN: "{vp} for {pay_deniers}",
    Card.GOLDSMITH: "{vp} and {deniers}",
    Card.SCULPTOR: "{vp}",
    Card.TITHE: "yellow dice for free",
    Card.MONK: "a white die as {number} yellow",
    Card.PRIEST: "adds {number} per yellow die",
    Card.APPRENTICESHIP: "dice all count as {number}",
    Card.CONFESSION: "adds {number} to each die",
    Card.TEMPLAR: "a white die as {number} red",
    Card.PILGRIMAGE: "{vp}",
    Card.PROCESSION: "{vp} for most dice",
    Card.GLASSBLOWER: "VP for your cathedral",
    Card.ARCHER: "a shot at an event",
    Card.CHIVALRY: "event cubes for red dice",
    Card.DIPLOMAT: "event cube for {pay_influence}",
    Card.HUNTING: "{influence}",
    Card.MERCENARY: "{deniers}",
    Card.TAX_COLLECTOR: "City Hall rivals pay you",
    Card.CAPTAIN: "{vp} per event you fight",
    Card.JOUST: "{vp} for best red dice",
    Card.TROUBADOUR: "{vp} for {pay_influence}",
}
_THREATS = {
    EventName.SUCCESSION: "{neutral} in Palace",
    EventName.DROUGHT: "all pay {deniers} per City Hall citizen",
    EventName.SUPPORT: "{neutral} adds cubes",
    EventName.CIVIL_WAR: "all pay {deniers}",
    EventName.WAYFARERS: "{neutral} in City Hall",
    EventName.THEOLOGY: "{neutral} in Bishopric",
    EventName.HERESY: "all lose {influence}",
    EventName.BUILDERS: "{neutral} builds",
    EventName.INTERRUPTION: "cathedral shrinks",
}


def sign(owner: int) -> Span:
    if owner == GREY:
        return Span(SEATS[GREY], "grey")
    return seat_sign(_ROYS_SIGN if owner == ROY else owner)


def called(names: Sequence[str], owner: int) -> str:
    return names[owner] if owner < GREY else capitalised(owner_name(owner))


def who(names: Sequence[str], owner: int, width: int = wording.LONGEST_NAME_SHOWN) -> list[Span]:
    if owner == GREY:
        return [sign(GREY), Span(" Grey", "grey")]
    return wording.who(_ROYS_SIGN if owner == ROY else owner, called(names, owner), width)


def owners(scene: Scene[Troyes]) -> list[int]:
    """The viewer comes last, next to the menu."""
    first, *others = scene.order
    return [*others, scene.game.neutral, first]


def scorers(scene: Scene[Troyes]) -> list[int]:
    return [*scene.order, ROY] if scene.game.roy else list(scene.order)


def shows_points(scene: Scene[Troyes], owner: int) -> bool:
    return scene.shows_trackable or owner in (scene.viewer, ROY)


def known_characters(game: Troyes) -> list[Character]:
    """Those that are sure to score, in a game as one viewer sees it."""
    held = [character for player in game.players for character in player.characters if character]
    return open_characters(game) or held


def secret_characters(game: Troyes, seat: int) -> list[Character]:
    return [character for character in game.players[seat].characters if character]


def district(game: Troyes, owner: int) -> list[Die]:
    """Its dice by colour, the highest first."""
    return sorted(game.district(owner), key=lambda die: COLOUR_ORDER.index(die.colour))


def die_word(die: Die) -> Span:
    """Not a chip: in a menu, the chips of one colour would run into a bar."""
    return Span(f"{die.colour} {die.value}", f"{die.colour} bold")


def building_word(building: Building, mark: Mark = NO_MARK) -> Span:
    return Span(name(building), f"{COLOUR_OF[building]} bold", mark)


def cards_in_order(game: Troyes) -> list[Activity]:
    values = game.components.cards
    return sorted(game.activities, key=lambda a: COLOUR_ORDER.index(values[a.card].colour))


def card_word(of: TroyesComponents, card: Card, mark: Mark = NO_MARK) -> Span:
    return Span(name(card), f"{of.cards[card].colour} bold", mark)


def pips(number: int, colour: str | None) -> str:
    """ "3 yellow pips"."""
    return count(number, f"{colour} pip") if colour else str(PIP(number))


def card_pips(of: TroyesComponents, card: Card) -> str:
    return pips(of.cards[card].divisor, dice_colour(of, card))


def card_gist(game: Troyes, card: Card) -> str:
    """What it gives, in the few words that a column has room for."""
    return _GISTS[card].format_map(card_values(game.components, card, bool(game.roy)))


def event_word(game: Troyes, place: int) -> Span:
    event = game.queue[place].event
    colour = game.components.events[event].colour
    return Span(name(event), f"{colour} bold" if colour else "bold", marks.event(place))


def event_gist(game: Troyes, event: EventName) -> str:
    values = game.components.events[event]
    if event not in _THREATS:
        return count(values.black, "black die", "black dice")
    return _THREATS[event].format(
        deniers=DENIER(values.loss),
        influence=INFLUENCE(values.loss),
        neutral=called((), game.neutral),
    )


def banners(game: Troyes, place: int, coming: int = 0) -> Text:
    """Its cubes, the `coming` ones that a row would add, and a dot for each free banner."""
    threat = game.queue[place]
    taken = [*map(sign, threat.cubes), *[Span(PREVIEWED, "accent bold")] * coming]
    free = game.components.events[threat.event].banners - len(taken)
    return joined([*taken, *[Span("·", "dim")] * free])
