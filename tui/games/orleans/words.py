"""Every page in whole sentences, for plain mode."""

from collections import Counter
from collections.abc import Mapping, Sequence

from core.engine.words import count, listing
from core.games.orleans import planning
from core.games.orleans.moves import Bathing
from core.games.orleans.pieces import (
    BOARD_PLACES,
    DEEDS,
    GOODS,
    OWN,
    ROLE_OF,
    ROLES,
    TECHNOLOGY,
    TRACKS,
    Follower,
    Good,
    Hourglass,
    Place,
    Player,
    Town,
    standing_on,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    effect,
    event_effect,
    name,
    plural,
    roles_in_words,
)
from tui.games.orleans import looks
from tui.games.orleans.deeds import reward
from tui.games.orleans.looks import NUMERALS
from tui.games.orleans.tiles import stack
from tui.session.presenter import Scene


def _goods(stock: Mapping[Good, int]) -> str:
    return listing(f"{stock[good]} {good}" for good in GOODS if stock[good]) or "no goods"


def _followers(followers: Sequence[Follower]) -> str:
    groups = Counter(looks.in_order(followers)).items()
    words = (f"the {name(f)}" if f in OWN else roles_in_words([ROLE_OF[f]] * n) for f, n in groups)
    return listing(words).replace("the own", "the marked") or "nobody"


def _place(game: Orleans, player: Player, place: Place) -> str:
    spaces = player.places[place]
    held = [_followers(standing_on(spaces))] * bool(standing_on(spaces))
    held += ["technology"] * (TECHNOLOGY in spaces)
    missing = roles_in_words(planning.open_spaces(game.components, player, place))
    state = "is ready" if planning.is_activated(place, spaces) else missing and f"needs {missing}"
    facts = [f"holds {listing(held)}" if held else "", state]
    return f"The {name(place)} {', and '.join(filter(None, facts)) or 'is always on'}."


def _holdings(scene: Scene[Orleans], seat: int) -> list[str]:
    game, player = scene.game, scene.game.players[seat]
    in_use = [p for p in BOARD_PLACES + player.tiles if any(player.places[p]) or p in player.tiles]
    return [
        f"{scene.names[seat]}: {game.scores()[seat]} points, {coins(player.coins)}, "
        f"{_goods(player.goods)}, {count(len(player.stations), 'station')} built, "
        f"{count(player.citizens, 'citizen')}, development {player.development} with status "
        f"{game.status(seat)}, merchant in {name(player.town)}"
        + f", {player.technology} technology to place" * bool(player.technology)
        + ".",
        f"On the market: {_followers(player.market)}. In the bag: {_followers(player.bag)}.",
        *filter(None, [" ".join(_place(game, player, place) for place in in_use)]),
    ]


def town(scene: Scene[Orleans]) -> list[str]:
    game, seat = scene.game, looks.focus(scene)
    return [
        f"{name(game.event)}: {looks.stake(game, seat).text.rstrip('!')}.",
        *_holdings(scene, seat),
        *(
            f"Drawn at the Bathhouse: {_followers(decision.drawn)}."
            for decision in game.pending
            if isinstance(decision, Bathing) and decision.seat == seat
        ),
    ]


def players(scene: Scene[Orleans]) -> list[str]:
    game, lines = scene.game, list[str]()
    last = game.components.tracks.last
    for seat in scene.order:
        player = game.players[seat]
        spaces = ", ".join(
            f"{plural(role)} {player.tracks[role]} of {last[role]}" for role in TRACKS
        )
        starts = " Start player." * (seat == game.start_player)
        lines += [
            *_holdings(scene, seat),
            f"Tracks: {spaces}. Stations to build: {player.unbuilt}.{starts}",
        ]
    return lines


def towns(scene: Scene[Orleans]) -> list[str]:
    """While a journey is being chosen, only the towns that matter to it."""
    game = scene.game
    here = game.players[looks.focus(scene)].town

    def ways(town: Town, by_water: bool) -> str:
        exits = game.components.map.exits[town, by_water].items()
        ends = [f"{name(end)} ({listing(game.routes[link]) or 'no good'})" for end, link in exits]
        return f" By {'water' if by_water else 'road'}: {listing(ends)}." * bool(ends)

    def told(town: Town) -> str:
        builders = [scene.names[s] for s in scene.order if town in game.players[s].stations]
        visitors = [scene.names[s] for s in scene.order if game.players[s].town is town]
        station = f"station built by {listing(builders)}" if builders else "no station"
        merchants = f"; merchants: {listing(visitors)}" * bool(visitors)
        return f"{name(town)}: {station}{merchants}.{ways(town, False)}{ways(town, True)}"

    if any(mark.startswith("link:") for mark in scene.touched):
        exits = game.components.map.exits
        near = dict.fromkeys([here, *exits[here, False], *exits[here, True]])
        return [*map(told, near), "For the whole map, type back and then map."]
    return [told(town) for town in Town]


def deeds(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    return [
        f"{name(deed)} wants {roles_in_words(free)}, for {reward(game.components, deed)} each."
        if (free := game.deeds[deed])
        else f"{name(deed)} is complete."
        for deed in DEEDS
    ]


def tiles(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    return [
        f"Stack {numeral}, {name(tile)}: needs "
        f"{looks.needs_in_words(tile, game.components)}; "
        f"{effect(tile, game.components)}."
        for number, numeral in NUMERALS.items()
        for tile in stack(game, number)
        if tile in game.tiles
    ]


def events_to_come(game: Orleans) -> str:
    left = (f"{n} {name(event)}" for event in Hourglass if (n := game.hourglass.count(event)))
    return f"Still to come: {listing(left) or 'nothing'}."


def events(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    recruits = roles_in_words(role for role in ROLES for _ in range(game.supply[role]))
    doubt = " (a reconstructed figure)" * game.components.is_reconstructed("supply.coins")
    return [
        f"This round, {name(game.event)}: {event_effect(game.event, game.components)}.",
        events_to_come(game),
        f"In the supply: {coins(game.bank)}{doubt}, {game.technology} technology, "
        f"{_goods(game.goods)}.",
        f"To be recruited: {recruits or 'nobody'}.",
    ]
