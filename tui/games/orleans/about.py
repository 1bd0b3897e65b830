"""What is said of a thing on the table when it is looked at, or read out in plain mode."""

from core.engine.words import count, listing
from core.games.orleans import moves as m
from core.games.orleans import planning, rewards
from core.games.orleans.pieces import (
    BOARD_PLACES,
    DEVELOPMENT_HONOURS,
    OWN,
    ROLE_OF,
    TECHNOLOGY,
    Deed,
    Follower,
    Good,
    Honour,
    Hourglass,
    Phase,
    Place,
    Player,
    Role,
    standing_on,
)
from core.games.orleans.solo.values import has_goods
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    deed_reward,
    effect,
    followers_in_words,
    name,
    roles_in_words,
)
from tui.games.orleans.guide import place_rule
from tui.games.orleans.pieces import NUMERALS
from tui.text.spans import Text, bold

UNDRAWN = "The place tiles are drawn once your citizens are placed."


def with_starting(followers: tuple[Follower, ...]) -> str:
    """ "2 Farmers and a Knight, including the starting Farmer"."""
    own = [name(ROLE_OF[follower]) for follower in OWN if follower in followers]
    including = f", including the starting {listing(own)}" if own else ""
    return (followers_in_words(followers) or "nobody") + including


def worth_of(game: Orleans, good: Good) -> str:
    """A scenario has no points, so there a good is worth its price."""
    points = game.components.goods[good].points
    return coins(points) if game.solo else f"{points} VP"


def tile_gives(game: Orleans, tile: Place) -> str:
    good, gives = game.components.places[tile].good, effect(tile, game.components)
    return f"{gives} ({worth_of(game, good)})" if good else gives


def place_state(game: Orleans, seat: int, place: Place) -> str:
    """What follows its name: "holds a Knight, and needs a Farmer"."""
    player = game.players[seat]
    spaces = player.places[place]
    held = [followers_in_words(standing_on(spaces)), "technology" if TECHNOLOGY in spaces else ""]
    facts = [f"holds {listing(filter(None, held))}"] if any(held) else []
    if planning.is_activated(place, spaces):
        facts.append("is ready")
    elif missing := planning.open_spaces(game.components, player, place):
        facts.append(f"needs {roles_in_words(missing)}")
    return ", and ".join(facts) or "is always at work"


def about_place(game: Orleans, place: Place) -> Text:
    return [bold(name(place)), ". ", place_rule(place, game.components)]


def stack_of(game: Orleans, tile: Place) -> str:
    components = game.components
    doubt = " (not confirmed)" if components.is_reconstructed(f"places.{tile}.stack") else ""
    return f"stack {NUMERALS[components.places[tile].stack]}{doubt}"


def about_tile(game: Orleans, tile: Place) -> Text:
    rule = place_rule(tile, game.components, tile_gives(game, tile))
    return [bold(name(tile)), f", {stack_of(game, tile)}. ", rule]


def about_deed(game: Orleans, deed: Deed) -> Text:
    if not (free := game.deeds[deed]):
        taken = ", and its citizen is taken" if game.has_citizen(deed) else ""
        return [bold(name(deed)), f" is complete{taken}."]
    doubt = " (reconstructed)" if game.components.is_reconstructed(f"deeds.{deed}.needs") else ""
    return [
        bold(name(deed)),
        f" wants {roles_in_words(free)}{doubt}. Each that you give from your Town Hall leaves you "
        f"for good, and earns {deed_reward(deed, game.components)}.",
        " The last wins a citizen." if game.has_citizen(deed) else " It has no citizen.",
    ]


def has_citizen(game: Orleans, role: Role, space: int) -> bool:
    """Whether one still waits on that space of a character track."""
    tracks = game.components.tracks
    honours = {
        (Role.BOATMAN, tracks.boatmen_citizen): Honour.BOATMEN,
        (Role.KNIGHT, tracks.knights_citizen): Honour.KNIGHTS,
    }
    return (role, space) in honours and rewards.is_unclaimed(game, honours[role, space])


def track_reward(game: Orleans, role: Role, space: int) -> str:
    """What the recruit brings who takes a player to that space."""
    tracks = game.components.tracks
    match role:
        case Role.FARMER:
            reward = f"1 {tracks.farmers[space - 1]}" if has_goods(game) else ""
        case Role.BOATMAN:
            reward = coins(tracks.boatmen[space - 1]) if tracks.boatmen[space - 1] else ""
        case Role.CRAFTSMAN:
            reward = "a technology tile"
        case Role.TRADER:
            reward = "a place tile"
        case Role.SCHOLAR:
            reward = f"{tracks.scholars[space - 1]} development"
        case _:
            is_more = tracks.knights[space] != tracks.knights[space - 1]
            reward = f"a draw of {tracks.knights[space]}" if is_more else ""
    citizen = "a citizen" if has_citizen(game, role, space) else ""
    return listing(filter(None, (reward, citizen))) or "nothing more"


def development_reward(game: Orleans, space: int) -> str:
    """What still lies on that space: "3 coins", "citizen" or nothing."""
    track = game.components.development
    found = [coins(track.coins_at[space])] if space in track.coins_at else []
    for citizen_space, honour in zip(track.citizens, DEVELOPMENT_HONOURS, strict=True):
        if citizen_space == space and rewards.is_unclaimed(game, honour):
            found.append("citizen")
    return ", ".join(found)


def left_to_recruit(game: Orleans, role: Role) -> str:
    left = game.supply[role]
    return f"{count(left, 'is', 'are')} left to recruit" if left else "None is left to recruit"


def drawn_at_bathhouse(game: Orleans, seat: int) -> tuple[Follower, ...]:
    own = (d for d in game.pending if isinstance(d, m.Bathing) and d.seat == seat)
    return next((decision.drawn for decision in own), ())


def in_use(player: Player) -> list[Place]:
    """The places with anything on them, and all place tiles."""
    return [place for place in BOARD_PLACES if any(player.places[place])] + list(player.tiles)


def progress(game: Orleans, seat: int) -> str:
    """Where the seat stands in the round, if its ready places do not say so."""
    is_planning = m.Planning(seat) in game.pending
    if is_planning and game.to_act == seat:
        return "planning now"
    if is_planning or game.phase in (Phase.CITIZENS, Phase.BANNING, Phase.CENSUS, Phase.FOLLOWERS):
        return "yet to plan"
    return "passed" if game.players[seat].passed else ""


def how_often(game: Orleans, event: Hourglass) -> str:
    times = game.hourglass.count(event)
    return {0: "no more", 1: "once", 2: "twice"}.get(times, f"{times} times")


def about_supply(game: Orleans) -> str:
    doubt = game.components.is_reconstructed("supply.coins") and not game.solo
    return "An action cannot be played once a tile that it gives has run out." + (
        " The number of coins is reconstructed, and not confirmed." if doubt else ""
    )
