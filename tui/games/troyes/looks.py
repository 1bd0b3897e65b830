"""How dice, pieces, cards and events look in a line of text."""

from collections.abc import Sequence

from core.games.troyes.components import TroyesComponents
from core.games.troyes.events import Fought, die_marks
from core.games.troyes.pieces import (
    COLOUR_RANK,
    GREY,
    ROY,
    Activity,
    Card,
    Colour,
    Die,
    Trouble,
)
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_values, die_name, short_name
from tui.old import dice
from tui.old.track import slots
from tui.session.presenter import Scene
from tui.text.glyphs import PREVIEWED, SEATS, STATIONS
from tui.text.spans import Span, Text, dim, marked

NEUTRAL = "n"
_NEUTRAL_NAMES = {GREY: "Grey", ROY: "Roy"}

_CARDS = {
    Card.ARTISAN: "{pay_influence} inf→{deniers}d",
    Card.MERCHANT: "+{deniers}d",
    Card.MILLER: "{deniers}d/citizen",
    Card.INNKEEPER: "{pay_deniers}d→{influence} inf",
    Card.BLACKSMITH: "keep R+{number}",
    Card.MILITIAMAN: "keep Y=R",
    Card.JOURNEYMAN: "{pay_deniers}d→{vp} VP",
    Card.GOLDSMITH: "+{vp} VP +{deniers}d",
    Card.SCULPTOR: "+{vp} VP",
    Card.TITHE: "keep free Y",
    Card.MONK: "keep W={number}×Y",
    Card.PRIEST: "keep Ys+{number}",
    Card.APPRENTICESHIP: "keep all={number}",
    Card.CONFESSION: "keep all+{number}",
    Card.TEMPLAR: "keep W={number}×R",
    Card.PILGRIMAGE: "any: +{vp} VP",
    Card.PROCESSION: "most: +{vp} VP",
    Card.GLASSBLOWER: "{vp} VP/pair",
    Card.ARCHER: "shoot cube",
    Card.CHIVALRY: "cube/R die",
    Card.DIPLOMAT: "{pay_influence} inf→cube",
    Card.HUNTING: "+{influence} inf",
    Card.MERCENARY: "+{deniers}d",
    Card.TAX_COLLECTOR: "{deniers}d/Hall",
    Card.CAPTAIN: "{vp} VP/event",
    Card.JOUST: "top R:{vp} VP",
    Card.TROUBADOUR: "{pay_influence} inf→{vp} VP",
}
_TROUBLES = {
    Trouble.SUCCESSION: "n→Palace",
    Trouble.DROUGHT: "-{}d/Hall",
    Trouble.SUPPORT: "n→events",
    Trouble.CIVIL_WAR: "-{}d",
    Trouble.WAYFARERS: "n→Hall",
    Trouble.THEOLOGY: "n→Bishop.",
    Trouble.HERESY: "-{} inf",
    Trouble.BUILDERS: "n→cathed.",
    Trouble.INTERRUPTION: "-1 cathed.",
}


def style(owner: int) -> str:
    return "violet" if owner == ROY else "grey" if owner == GREY else f"seat{owner}"


def sign(owner: int) -> Span:
    return Span(NEUTRAL if owner >= GREY else SEATS[owner], style(owner))


def lying(owner: int, mark: str) -> Span:
    return Span(NEUTRAL if owner >= GREY else STATIONS[owner], style(owner), mark)


def called(names: Sequence[str], owner: int) -> str:
    return _NEUTRAL_NAMES.get(owner) or names[owner]


def who(names: Sequence[str], owner: int) -> list[Span]:
    return [sign(owner), Span(f" {called(names, owner)}", style(owner))]


def owners(scene: Scene[Troyes]) -> list[int]:
    """In the order of the strip: the viewer comes last, below the neutral district."""
    *others, last = scene.order
    return [*others, scene.game.neutral, last]


def shows_points(scene: Scene[Troyes], owner: int) -> bool:
    return scene.shows_trackable or owner in (scene.viewer, ROY)


def letter(colour: Colour) -> str:
    return colour[0].upper()


def die_chip(die: Die, mark: str = "") -> Span:
    """Not filled: a district's dice stand side by side, and would run into one block."""
    return Span(f"[{die_name(die)}]", f"{die.colour} bold", mark)


def black_chip(value: int, mark: str = "") -> Span:
    return dice.die(value, "black", "K", mark)


def black_dice(game: Troyes) -> list[Span]:
    return [
        black_chip(value, f"black:{value}:{game.black[:n].count(value)}")
        for n, value in enumerate(game.black)
    ]


def district(game: Troyes, owner: int) -> list[tuple[Die, str]]:
    """Its dice by colour, each with its mark."""
    laid = tuple(sorted(game.district(owner), key=lambda die: COLOUR_RANK[die.colour]))
    return list(zip(laid, die_marks(laid), strict=True))


def space(owner: int | None, mark: str, printed: str = " ") -> list[Span]:
    inside = dim(printed) if owner is None else sign(owner)
    return marked([Span("[", "line"), inside, Span("]", "line")], mark)


def doubt(of: TroyesComponents, *keys: str) -> Span:
    """The `?` after values of which any is reconstructed."""
    return Span("?" * any(map(of.is_reconstructed, keys)), "line")


def tradesmen(of: TroyesComponents, activity: Activity) -> list[Text]:
    """Those on the picture, then the two spaces, which show their VP while they are free."""
    card = activity.card
    first, second, *picture = activity.tradesmen
    return [
        [sign(owner) for owner in picture if owner is not None],
        space(first, f"tradesman:{card}:0", str(of.cards[card].spaces[0])),
        space(second, f"tradesman:{card}:1", str(of.cards[card].spaces[1])),
    ]


def card_name(of: TroyesComponents, card: Card, mark: str = "") -> Span:
    return Span(short_name(card), f"{of.cards[card].colour} bold", mark)


def card_in_brief(of: TroyesComponents, card: Card, solo: bool = False) -> str:
    """At most eleven cells."""
    return _CARDS[card].format_map(card_values(of, card, solo))


def divisor(colour: Colour | None, number: int) -> Span:
    return Span(f"{letter(colour) if colour else 'any'}÷{number}", colour or "")


def trouble_in_brief(of: TroyesComponents, trouble: Trouble) -> str:
    """At most ten cells."""
    values = of.events[trouble]
    return _TROUBLES.get(trouble, f"{values.black} black").format(values.loss)


def trouble_name(game: Troyes, place: int) -> Span:
    trouble = game.queue[place].trouble
    colour = game.components.events[trouble].colour
    return Span(short_name(trouble), f"{colour} bold" if colour else "bold", f"event:{place}")


def banners(scene: Scene[Troyes], place: int) -> list[Span]:
    """With the cubes that the cursor row would add."""
    threat = scene.game.queue[place]
    cubes = [sign(owner) for owner in threat.cubes]
    for event in scene.previewed:
        if isinstance(event, Fought) and event.place == place:
            cubes += [Span(PREVIEWED, "accent")] * event.cubes
    return slots(cubes, scene.game.components.events[threat.trouble].banners)
