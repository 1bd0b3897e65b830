"""How followers, goods and places are drawn."""

from collections import Counter
from collections.abc import Iterable, Mapping

from core.games.orleans import hourglass, planning
from core.games.orleans import moves as m
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    BOARD_PLACES,
    FOLLOWERS,
    GOODS,
    ROLE_OF,
    TECHNOLOGY,
    Follower,
    Good,
    Hourglass,
    Phase,
    Place,
    Player,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    effect,
    letter,
    name,
    roles_in_words,
)
from tui.session.presenter import Scene
from tui.text.spans import (
    Span,
    Text,
    dim,
    joined,
)

COLOURS = {
    Role.FARMER: "white",
    Role.BOATMAN: "blue",
    Role.CRAFTSMAN: "orange",
    Role.TRADER: "green",
    Role.KNIGHT: "red",
    Role.SCHOLAR: "violet",
    Role.MONK: "yellow",
    Role.ANY: "dim",
}
GOODS_COLOURS = {
    Good.GRAIN: "beige",
    Good.CHEESE: "yellow",
    Good.WINE: "pink",
    Good.WOOL: "white",
    Good.BROCADE: "teal",
}
NARROW_NAMES = {
    Place.SCRIPTORIUM: "Scriptor.",
    Place.HERB_GARDEN: "Herb Gard.",
    Place.HORSE_WAGON: "H. Wagon",
}
NUMERALS = {1: "I", 2: "II"}
CITIZEN = Span("§", "accent bold")
READY = Span("✓", "good bold")

_BOARD_KEYS = "123456789t"
_TILE_KEYS = "abcde"

_IN_BRIEF = {
    Place.FARM_HOUSE: "Farmer, good",
    Place.VILLAGE: "B, C or T",
    Place.UNIVERSITY: "Scholar, DP",
    Place.CASTLE: "Knight, draws",
    Place.MONASTERY: "Monk",
    Place.SHIP: "go by water",
    Place.WAGON: "go by road",
    Place.GUILDHALL: "station",
    Place.TOWN_HALL: "to the deeds",
    Place.HOSPITAL: "status in coins",
    Place.SACRISTY: "escape an event",
    Place.HERB_GARDEN: "B as F, C or T",
    Place.OFFICE: "coin a station",
    Place.PHARMACY: "coins for DP",
    Place.HORSE_WAGON: "go by road",
    Place.LABORATORY: "technology",
    Place.SCHOOL: "S as all but M",
    Place.GUNPOWDER_TOWER: "market, deeds",
}


def focus(scene: Scene[Orleans]) -> int:
    """The seat whose places the table shows."""
    return (scene.game.to_act or 0) if scene.viewer is None else scene.viewer


def keys(player: Player) -> dict[Place, str]:
    """Each place keeps its key all game."""
    return dict(zip(BOARD_PLACES + player.tiles, _BOARD_KEYS + _TILE_KEYS, strict=False))


def in_brief(place: Place, components: OrleansComponents) -> str:
    """What a place gives, in at most 15 cells."""
    if place is Place.BATHHOUSE:
        return f"draw {components.bathhouse.drawn}, place {components.bathhouse.placed}"
    return _IN_BRIEF.get(place) or effect(place, components).replace(" and", ",")


def in_order(followers: Iterable[Follower]) -> list[Follower]:
    return sorted(followers, key=FOLLOWERS.index)


def token(follower: Follower) -> Span:
    return Span(letter(follower), f"{COLOURS[ROLE_OF[follower]]} bold")


def chip(follower: Follower, mark: str = "") -> Span:
    return Span(f"[{letter(follower)}]", f"{COLOURS[ROLE_OF[follower]]} fill bold", mark)


def role_name(role: Role) -> Span:
    return Span(name(role), COLOURS[role])


def good_name(good: Good) -> Span:
    return Span(good, GOODS_COLOURS[good])


def goods(stock: Mapping[Good, int], with_none: bool = False) -> Text:
    held = ([f"{stock[good]} ", good_name(good)] for good in GOODS if stock[good] or with_none)
    return joined(held, ", ") or dim("no goods")


def counted(followers: Iterable[Follower]) -> Text:
    """`F' 3F K`."""
    groups = Counter(in_order(followers)).items()
    return joined([str(n) * (n > 1), token(follower)] for follower, n in groups) or dim("empty")


def space(need: Role, piece: Follower | None = None, mark: str = "", wide: bool = False) -> Span:
    """`[f]` wants a Farmer, `[F]` holds one. Only a wide space shows whether it is a marked one."""
    if piece is TECHNOLOGY:
        return Span("[*]", "grey fill bold", mark)
    if piece:
        return chip(piece if wide else Follower(ROLE_OF[piece]), mark)
    return Span("[ ]" if need is Role.ANY else f"[{need[0]}]", COLOURS[need], mark)


def spaces(game: Orleans, seat: int, place: Place, wide: bool = False) -> list[Text]:
    held = game.players[seat].places[place]
    pairs = enumerate(zip(game.components.needs[place], held, strict=True))
    drawn = [space(need, piece, f"space:{seat}:{place}:{n}", wide) for n, (need, piece) in pairs]
    ready = READY if planning.is_activated(place, held) else ""
    return [*drawn, doubt(game, f"places.{place}.needs"), ready] if drawn else [dim("always")]


def printed_spaces(game: Orleans, place: Place) -> list[Text]:
    needs = game.components.needs[place]
    return [[space(need) for need in needs] or dim("always"), doubt(game, f"places.{place}.needs")]


def needs_in_words(place: Place, components: OrleansComponents) -> str:
    unsure = components.is_reconstructed(f"places.{place}.needs")
    return (roles_in_words(components.needs[place]) or "nobody") + " (reconstructed)" * unsure


def doubt(game: Orleans, key: str) -> Span:
    return dim("?" * game.components.is_reconstructed(key))


def stake(game: Orleans, seat: int) -> Span:
    """What the round's event would mean for the seat as things stand."""
    player, amount = game.players[seat], hourglass.coins_at_stake(game, seat)
    if game.phase is Phase.EVENT:
        match [decision for decision in game.pending if decision.seat == seat]:
            case []:
                return Span("over")
            case [m.Tortured(owed=owed)]:
                return Span(f"torture for {coins(owed)}", "warn")
    if game.event is Hourglass.PILGRIMAGE:
        return Span("no new Monks")
    if amount > 0:
        return Span(f"gain {coins(amount)}", "good")
    if amount < 0:
        loss = f"pay {coins(-amount)}"
    elif game.event is Hourglass.HARVEST and hourglass.food_of(player):
        loss = "pay 1 food"
    elif game.event is Hourglass.PLAGUE:
        loss = "risk a follower"
    else:
        return Span("nothing to gain" if game.event is Hourglass.TRADING_DAY else "nothing to pay")
    if hourglass.can_shelter(game, seat):
        return Span(f"{loss}, or use the Sacristy", "good")
    hungry = "no food, " * (game.event is Hourglass.HARVEST and amount < 0)
    where = " in the bag" * (game.event is Hourglass.PLAGUE)
    return Span(hungry + loss + where + ", torture!" * (-amount > player.coins), "warn")
