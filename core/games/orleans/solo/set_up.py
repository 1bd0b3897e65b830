"""Setting a scenario up, and the Dignitary's placing of citizens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.games.orleans.components import OrleansComponents
from core.games.orleans.moves import Banning
from core.games.orleans.pieces import (
    BAN_TILES,
    BOARD_PLACES,
    CITIZEN_SPACES,
    DEEDS,
    GOODS,
    NEUTRAL,
    OWN,
    ROLES,
    TILES,
    TRACK_HONOURS,
    TRACKS,
    VIERZON_DEEDS,
    Deed,
    Good,
    Honour,
    Phase,
    Place,
    Player,
    Role,
)
from core.games.orleans.solo.events import Appointed, CitizensWait, TilesDealt
from core.games.orleans.solo.moves import Appoint, Appointing
from core.games.orleans.solo.pieces import Scenario, scenario_of
from core.games.orleans.solo.values import BANK, printed, progress, scenario_values

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

SUGGESTED: tuple[Honour | Deed, ...] = (
    Honour.KNIGHTS,
    Honour.DEVELOPMENT_1,
    Honour.DEVELOPMENT_2,
    Deed.PAPAL_CONCLAVE,
    Deed.ASTRONOMY,
    Deed.BOATMENS_GUILD,
    Deed.PEACE_TREATY,
)
"""The supply has followers enough for all of these together."""

_NOT_FOR_THE_DIGNITARY = (Place.HORSE_WAGON, Place.SACRISTY)
_TAKEN = Refusal("space-taken", "That space has its citizen")


def set_up_scenario(game: Orleans) -> None:
    game.components = with_solo_values(game.components)
    game.solo = scenario_of(game.options)
    scenario, values = game.solo.scenario, scenario_values(game)
    places = (*BOARD_PLACES, values.starting_tile)
    game.players = [
        Player(
            coins=values.coins,
            goods=dict.fromkeys(GOODS, 0),
            tracks=dict.fromkeys(TRACKS, 0),
            market=tuple(sorted([*OWN, *(NEUTRAL[role] for role in values.extra_followers)])),
            places={place: (None,) * len(game.components.needs[place]) for place in places},
            tiles=(values.starting_tile,),
            unbuilt=values.stations,
        )
    ]
    game.bank = BANK - values.coins
    game.technology = values.technology
    game.supply = {role: values.followers[role] for role in ROLES}
    game.deeds = {deed: game.components.deeds[deed].needs for deed in deeds_of(scenario)}
    game.event, *coming = [entry.event for entry in values.schedule]
    game.hourglass = tuple(coming)
    _deal_goods(game, scenario)
    if scenario is Scenario.DIGNITARY:
        _add_citizens(game, *dict.fromkeys(printed(game).citizen_towns))
        game.events.append(CitizensWait(None, printed(game).citizen_towns))
        game.phase = Phase.CITIZENS
        game.pending.append(Appointing(0, printed(game).placed_citizens))
        return
    if scenario is Scenario.VIERZON:
        _add_citizens(game, *TRACK_HONOURS, *VIERZON_DEEDS)
    _deal_tiles(game, scenario)


def with_solo_values(own: OrleansComponents) -> OrleansComponents:
    """Corrections that were written for the first release know nothing of the scenarios."""
    shipped = OrleansComponents.load()
    if own is shipped:
        return own
    places, deeds = shipped.places | own.places, shipped.deeds | own.deeds
    return structs.replace(own, places=places, deeds=deeds, solo=own.solo or shipped.solo)


def deeds_of(scenario: Scenario) -> tuple[Deed, ...]:
    return VIERZON_DEEDS if scenario is Scenario.VIERZON else DEEDS


def _add_citizens(game: Orleans, *spaces: str) -> None:
    solo = progress(game)
    game.solo = structs.replace(solo, citizens=tuple(sorted(solo.citizens + spaces)))


def _deal_goods(game: Orleans, scenario: Scenario) -> None:
    values, links = printed(game), game.components.map.links
    goods = [good for good in GOODS for _ in range(game.components.goods[good].count)]
    game.rng.shuffle(goods)
    if scenario is Scenario.DIGNITARY:
        in_play, wanted = 0, [0] * len(links)
    elif scenario is Scenario.VIERZON:
        in_play = values.vierzon_goods
        near = [not {link.one, link.other}.isdisjoint(values.vierzon_towns) for link in links]
        wanted = [
            link.unmarked if is_near else 0 for link, is_near in zip(links, near, strict=True)
        ]
    else:
        in_play, wanted = len(goods), [len(link.spaces) for link in links]
    goods, game.lost_goods = goods[:in_play], tuple(sorted(goods[in_play:]))
    game.routes = [_take(goods, number) for number in wanted]
    game.goods = {good: goods.count(good) for good in GOODS}


def _take(goods: list[Good], number: int) -> tuple[Good, ...]:
    return tuple(goods.pop() for _ in range(min(number, len(goods))))


def _deal_tiles(game: Orleans, scenario: Scenario) -> None:
    dealt = printed(game).salesman_tiles
    if scenario is not Scenario.SALESMAN:
        dealt = (*_draw_tiles(game, scenario, stack=1), *_draw_tiles(game, scenario, stack=2))
    game.tiles = tuple(tile for tile in TILES if tile in dealt)
    game.events.append(TilesDealt(None, game.tiles))
    game.phase = Phase.BANNING
    if BAN_TILES in game.options and game.tiles:
        game.pending.append(Banning(0))


def _draw_tiles(game: Orleans, scenario: Scenario, stack: int) -> list[Place]:
    places = game.components.places
    tiles = [tile for tile in TILES if places[tile].stack == stack]
    if scenario is Scenario.DIGNITARY:
        tiles = [t for t in tiles if not places[t].good and t not in _NOT_FOR_THE_DIGNITARY]
    game.rng.shuffle(tiles)
    return tiles[: printed(game).tiles_per_stack]


def appointments(game: Orleans, appointing: Appointing) -> list[Move]:
    return [Appoint(space) for space in CITIZEN_SPACES if not game.has_citizen(space)]


def barred(game: Orleans, appointing: Appointing) -> dict[Move, Refusal]:
    return {Appoint(space): _TAKEN for space in CITIZEN_SPACES if game.has_citizen(space)}


def appoint(game: Orleans, move: Appoint) -> None:
    """The place tiles are drawn only once all the citizens stand."""
    appointing = game.pending.pop()
    assert isinstance(appointing, Appointing)
    _add_citizens(game, move.space)
    game.events.append(Appointed(appointing.seat, move.space))
    if appointing.left > 1:
        game.pending.append(Appointing(appointing.seat, appointing.left - 1))
    else:
        _deal_tiles(game, Scenario.DIGNITARY)


def is_out_of_reach(game: Orleans, space: Honour | Deed) -> bool:
    """Whether the scenario has too few followers for a citizen there ever to be won."""
    followers, tracks = scenario_values(game).followers, game.components.tracks
    if isinstance(space, Deed):
        needs = game.components.deeds[space].needs
        return any(needs.count(role) > followers[role] for role in needs)
    if space is Honour.BOATMEN:
        return tracks.boatmen_citizen > followers[Role.BOATMAN]
    return space is Honour.KNIGHTS and tracks.knights_citizen > followers[Role.KNIGHT]
