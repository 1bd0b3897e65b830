"""The set-up, and the order of a round's phases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from core.games.orleans import moves as m
from core.games.orleans.components import FEWEST_PLAYERS
from core.games.orleans.events import CENSUS, Banned, RoundBegan
from core.games.orleans.pieces import (
    BAN_TILES,
    BOARD_PLACES,
    DEEDS,
    GOODS,
    HOURGLASS_TILES,
    OWN,
    ROLES,
    TILES,
    TRACKS,
    Honour,
    Hourglass,
    Phase,
    Player,
    Role,
    without,
)
from core.games.orleans.rewards import claim, demand_coins, gain_coins
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo.moves import Claiming
from core.games.orleans.solo.set_up import set_up_scenario

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

MILD_BATHHOUSE = "mild-bathhouse"


def set_up(game: Orleans, players: int) -> None:
    if MILD_BATHHOUSE in game.options:
        game.components = structs.replace(game.components, bathhouse=game.components.mild_bathhouse)
    if players == 1:
        set_up_scenario(game)
        return
    components, supply = game.components, game.components.supply
    game.players = [
        Player(
            coins=supply.starting_coins,
            goods=dict.fromkeys(GOODS, 0),
            tracks=dict.fromkeys(TRACKS, 0),
            market=tuple(sorted(OWN)),
            places={place: (None,) * len(components.needs[place]) for place in BOARD_PLACES},
            unbuilt=supply.stations,
        )
        for _ in range(players)
    ]
    game.bank = supply.coins - players * supply.starting_coins
    game.technology = supply.technology
    game.supply = {role: components.followers[role][players - FEWEST_PLAYERS] for role in ROLES}
    game.deeds = {deed: components.deeds[deed].needs for deed in DEEDS}
    game.tiles = TILES
    _deal_goods(game)
    hourglass = [event for event in HOURGLASS_TILES for _ in range(components.hourglass[event])]
    hourglass.remove(Hourglass.PILGRIMAGE)
    game.rng.shuffle(hourglass)
    game.hourglass = tuple(hourglass)
    game.start_player = game.rng.below(players)
    if BAN_TILES in game.options:
        _ask_everyone(game, m.Banning)


def _deal_goods(game: Orleans) -> None:
    components, players = game.components, len(game.players)
    goods = [good for good in GOODS for _ in range(components.goods[good].count)]
    game.rng.shuffle(goods)
    removed = components.supply.goods_removed[players - FEWEST_PLAYERS]
    game.lost_goods = tuple(sorted(goods.pop() for _ in range(removed)))
    game.routes = [
        tuple(goods.pop() for fewest in link.spaces if players >= fewest)
        for link in components.map.links
    ]
    game.goods = {good: goods.count(good) for good in GOODS}


def ban(game: Orleans, move: m.Ban) -> None:
    game.tiles = without(game.tiles, move.tile)
    game.events.append(Banned(game.pending.pop().seat, move.tile))


def _ask_everyone(game: Orleans, decision: Callable[[int], m.AnyDecision]) -> None:
    game.pending += map(decision, reversed(game.turn_order()))


def begin_next_phase(game: Orleans) -> None:
    match game.phase:
        case Phase.CENSUS:
            game.phase = Phase.FOLLOWERS
            _ask_everyone(game, m.Drawing)
        case Phase.FOLLOWERS:
            game.phase = Phase.PLANNING
            _ask_everyone(game, m.Planning)
        case Phase.PLANNING:
            game.phase = Phase.ACTIONS
            game.pending.append(m.Acting(game.start_player))
        case Phase.ACTIONS:
            game.phase = Phase.EVENT
            if game.solo:
                game.pending.append(Claiming(0))
            _ask_everyone(game, m.Facing)
        case Phase.EVENT if game.solo and (loss := goals.loss_at_end_of_round(game)):
            goals.end(game, loss)
        case Phase.EVENT if game.hourglass:
            game.start_player = (game.start_player + 1) % len(game.players)
            game.round += 1
            game.event, game.hourglass = game.hourglass[0], game.hourglass[1:]
            _begin_round(game)
        case Phase.EVENT:
            _end_game(game)
        case Phase.BANNING:
            _begin_round(game)


def _begin_round(game: Orleans) -> None:
    game.phase = Phase.CENSUS
    for player in game.players:
        player.passed = False
    if game.solo:
        schedule.open_round(game)
    else:
        game.events.append(RoundBegan(None, game.round, game.event))
        _hold_census(game)


def _sole(values: Sequence[int], value: int) -> int | None:
    return values.index(value) if values.count(value) == 1 else None


def _hold_census(game: Orleans) -> None:
    """The sole leader on the Farmers track gains a coin; the sole last player pays one."""
    positions = [player.tracks[Role.FARMER] for player in game.players]
    if (leader := _sole(positions, max(positions))) is not None:
        gain_coins(game, leader, 1, CENSUS)
    if len(positions) > 2 and (last := _sole(positions, min(positions))) is not None:
        demand_coins(game, last, 1, CENSUS)


def _end_game(game: Orleans) -> None:
    built = [len(player.stations) for player in game.players]
    if (leader := _sole(built, max(built))) is not None:
        claim(game, leader, Honour.STATIONS)
    game.to_act = None
