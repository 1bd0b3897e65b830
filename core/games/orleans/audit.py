"""What holds in every position."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from core.engine.state import require
from core.games.orleans import moves as m
from core.games.orleans.components import FEWEST_PLAYERS
from core.games.orleans.drawing import allowance
from core.games.orleans.pieces import (
    ALWAYS_ON,
    BOARD_PLACES,
    GOODS,
    NEUTRAL,
    OWN,
    ROLES,
    SENDERS,
    STARTING_TILES,
    TECHNOLOGY,
    TILES,
    TOWER,
    TRACKS,
    Follower,
    Phase,
    Player,
    Role,
    Town,
)
from core.games.orleans.planning import fit_refusal
from core.games.orleans.solo import audit as solo
from core.games.orleans.solo.values import BANK, scenario_values

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_DECISIONS: dict[Phase, tuple[type[m.Decision], ...]] = {
    Phase.CITIZENS: (),
    Phase.BANNING: (m.Banning,),
    Phase.CENSUS: (m.Tortured,),
    Phase.FOLLOWERS: (m.Drawing, m.Lodging),
    Phase.PLANNING: (m.Planning,),
    Phase.ACTIONS: (m.Acting, m.Expanding, m.Sending, m.Bathing, m.Installing),
    Phase.EVENT: (m.Facing, m.Feeding, m.Tortured),
}


def audit(game: Orleans) -> None:
    components, players = game.components, game.players
    require(game.start_player in range(len(players)), "a seat starts")
    require(bool(game.solo) == (len(players) == 1), "a game for one is a scenario")
    if game.solo:
        solo.audit(game)
    else:
        _audit_events(game)
    coins = [game.bank, *(player.coins for player in players)]
    in_all = BANK if game.solo else components.supply.coins
    require(min(coins) >= 0 and sum(coins) == in_all, "every coin is somewhere")
    _audit_decisions(game)
    for seat, player in enumerate(players):
        _audit_player(game, seat, player)
        _audit_places(game, player)
    _audit_followers(game)
    _audit_goods(game)
    held = [game.technology, game.lost_technology, *(player.technology for player in players)]
    placed = sum(TECHNOLOGY in spaces for p in players for spaces in p.places.values())
    in_all = (scenario_values(game) if game.solo else components.supply).technology
    require(min(held) >= 0 and sum(held) + placed == in_all, "all technology is somewhere")
    tiles = Counter([*game.tiles, *(tile for player in players for tile in player.tiles)])
    require(
        tiles <= Counter(TILES + STARTING_TILES if game.solo else TILES),
        "there is one of each place tile",
    )
    towns = [town for player in players for town in player.stations if town is not Town.ORLEANS]
    require(len(towns) == len(set(towns)), "a town holds one station")
    honours = [honour for player in players for honour in player.honours]
    require(len(honours) == len(set(honours)), "each citizen is won once")
    completed = sorted(d for d in game.deeds_in_play if not game.deeds[d] and game.has_citizen(d))
    require(sorted(d for p in players for d in p.deeds) == completed, "a deed gives one citizen")


def _audit_events(game: Orleans) -> None:
    require(game.rounds == game.components.rounds and game.round > 0, "each round has its event")
    unplayed = Counter([game.event, *game.hourglass])
    require(unplayed <= Counter(game.components.hourglass), "no event comes too often")
    require(bool(game.pending) or not game.hourglass, "the game runs until its last round")
    require(not any(player.visited for player in game.players), "no town has a citizen")
    require(len(game.deeds) == len(game.deeds_in_play), "the deeds are the base game's")


def _audit_decisions(game: Orleans) -> None:
    require(game.to_act == (game.pending[-1].seat if game.pending else None), "a seat is asked")
    in_phase = _DECISIONS[game.phase] + (solo.DECISIONS.get(game.phase, ()) if game.solo else ())
    for decision in game.pending:
        require(isinstance(decision, in_phase), "each decision is in its phase")
        require(decision.seat in range(len(game.players)), "each decision has a seat")
        player = game.players[decision.seat]
        match decision:
            case m.Drawing(recalled=arrivals):
                fits = allowance(game, decision) >= 0 and Counter(arrivals) <= Counter(
                    player.market
                )
            case m.Lodging(arrivals=arrivals):
                fits = None in player.places[TOWER] and Counter(arrivals) <= Counter(player.market)
            case m.Sending(place=place):
                fits = place in SENDERS and place in player.places
            case m.Bathing(left=left):
                fits = left <= game.components.bathhouse.placed
            case m.Installing():
                fits = player.technology > 0
            case _:
                fits = True
        require(fits, "each decision can be carried out")


def _followers(game: Orleans, seat: int) -> list[Follower]:
    baths = [d.drawn for d in game.pending if isinstance(d, m.Bathing) and d.seat == seat]
    return [*game.players[seat].followers(), *(follower for drawn in baths for follower in drawn)]


def _audit_player(game: Orleans, seat: int, player: Player) -> None:
    components = game.components
    require(set(player.tracks) == set(TRACKS), "there is a marker on each track")
    on_track = all(player.tracks[role] <= components.tracks.last[role] for role in TRACKS)
    require(on_track and 0 <= player.development <= components.development.last, "tracks end")
    taken = [tile for tile in player.tiles if tile not in STARTING_TILES]
    require(len(taken) <= player.tracks[Role.TRADER], "a place tile came with a Trader")
    own = sorted(follower for follower in _followers(game, seat) if follower in OWN)
    require(own == sorted(OWN), "the four marked followers stay with their player")
    room = components.supply.market
    if game.phase is Phase.FOLLOWERS and seat == game.to_act:
        room += player.places.get(TOWER, ()).count(None)
    require(len(player.market) <= room, "no market overflows")
    require(len(set(player.stations)) == len(player.stations), "nobody builds twice in a town")
    stations = (scenario_values(game) if game.solo else components.supply).stations
    unbuilt = stations - len(player.stations)
    require(0 <= player.unbuilt <= unbuilt, "nobody has a station too many")


def _audit_places(game: Orleans, player: Player) -> None:
    require(set(player.places) == {*BOARD_PLACES, *player.tiles}, "a player has a board and tiles")
    for place, spaces in player.places.items():
        needs = game.components.needs[place]
        require(len(spaces) == len(needs), "a place has its printed spaces")
        for piece, space in zip(spaces, needs, strict=True):
            if piece is TECHNOLOGY:
                alone = spaces.count(TECHNOLOGY) == 1 < len(spaces)
                require(alone and space not in (Role.MONK, Role.ANY), "technology is in its place")
            elif piece:
                # A stand-in stays where it is when the tile that let it in is lost.
                require(
                    not fit_refusal(piece, place, space, ALWAYS_ON), "a follower fits its space"
                )


def _in_play(game: Orleans, role: Role) -> int:
    if game.solo:
        values = scenario_values(game)
        return values.followers[role] + values.extra_followers.count(role)
    return game.components.followers[role][len(game.players) - FEWEST_PLAYERS]


def _audit_followers(game: Orleans) -> None:
    found = Counter(game.lost_followers)
    for seat in range(len(game.players)):
        found.update(follower for follower in _followers(game, seat) if follower not in OWN)
    for deed in game.deeds_in_play:
        needs, free = game.components.deeds[deed].needs, game.deeds[deed]
        require(all(free.count(r) <= needs.count(r) for r in free), "a deed has its printed spaces")
        found.update({NEUTRAL[role]: needs.count(role) - free.count(role) for role in needs})
    for role in ROLES:
        away = _in_play(game, role) - found.pop(NEUTRAL[role], 0)
        require(game.supply[role] == away >= 0, "every follower is somewhere")
    require(not found, "only followers are in bags and on markets")


def _audit_goods(game: Orleans) -> None:
    links = zip(game.routes, game.components.map.links, strict=True)
    require(all(len(goods) <= len(link.spaces) for goods, link in links), "goods lie on spaces")
    loose = [*game.lost_goods, *(good for route in game.routes for good in route)]
    for good in GOODS:
        held = [game.goods[good], loose.count(good), *(p.goods[good] for p in game.players)]
        in_all = game.components.goods[good].count
        require(min(held) >= 0 and sum(held) == in_all, "every good is somewhere")
