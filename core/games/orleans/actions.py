"""The Actions phase: each player in turn uses one activated place, or passes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from core.engine.amounts import summed
from core.engine.moves import Move, Refusal
from core.games.orleans import deeds, planning, technology, tracks, travel
from core.games.orleans import moves as m
from core.games.orleans.drawing import draw_from_bag
from core.games.orleans.events import Passed
from core.games.orleans.pieces import (
    ALWAYS_ON,
    BOARD_PLACES,
    SENDERS,
    TECHNOLOGY,
    VEHICLES,
    VILLAGERS,
    Place,
    Player,
    standing_on,
)
from core.games.orleans.rewards import demand_coins, develop, gain_coins, gain_good, gain_technology
from core.games.orleans.solo import schedule, starting_tiles
from core.games.orleans.solo.moves import Trade
from core.games.orleans.texts import name, roles_in_words
from core.games.orleans.units import COIN, ROLE_UNITS

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_DEVELOPED = Refusal("track-ended", "You have reached the end of the development track")
_NO_COIN = Refusal("no-coins", "The Pharmacy takes at least 1 coin; you have none", (COIN(),))
_NO_VILLAGER = Refusal("nobody-to-recruit", "You can recruit no Boatman, Craftsman or Trader")
_AT_THE_EVENT = Refusal("at-the-event", "The Sacristy is used when a harmful event strikes")
_ALWAYS_ON = Refusal("always-on", "This place works by itself, without an action")


class Rule(Struct, frozen=True):
    """What can rule out a place's action once it is activated, and the ways to play it."""

    refusal: Callable[[Orleans, Player, Place], Refusal | None] = lambda game, player, place: None
    moves: Callable[[Orleans, Player, Place], list[Move]] = lambda game, player, place: [
        m.Use(place)
    ]


def _spaces_ahead(game: Orleans, player: Player) -> int:
    return game.components.development.last - player.development


def _produce_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    values = game.components.places[place]
    if values.good:
        return tracks.good_refusal(game, values.good)
    return None if values.coins or _spaces_ahead(game, player) else _DEVELOPED


def _hires(game: Orleans, player: Player, place: Place) -> list[Move]:
    return [
        m.Hire(place, role) for role in VILLAGERS if not tracks.recruit_refusal(game, player, role)
    ]


def _pharmacy_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    if not _spaces_ahead(game, player):
        return _DEVELOPED
    return None if player.coins else _NO_COIN


def _purchases(game: Orleans, player: Player, place: Place) -> list[Move]:
    most = min(game.components.places[place].development, player.coins, _spaces_ahead(game, player))
    return [m.BuyDevelopment(place, coins) for coins in range(1, most + 1)]


_RULES: dict[Place, Rule] = {
    **dict.fromkeys(Place, Rule(_produce_refusal)),
    **dict.fromkeys(
        tracks.RECRUITS,
        Rule(
            lambda game, player, place: tracks.recruit_refusal(game, player, tracks.RECRUITS[place])
        ),
    ),
    **dict.fromkeys(VEHICLES, Rule(travel.travel_refusal, travel.journeys)),
    **dict.fromkeys(SENDERS, Rule(deeds.send_refusal, deeds.sends)),
    **dict.fromkeys((Place.HOSPITAL, Place.OFFICE, Place.BATHHOUSE), Rule()),
    **dict.fromkeys(ALWAYS_ON, Rule(lambda *_: _ALWAYS_ON)),
    Place.VILLAGE: Rule(lambda *where: None if _hires(*where) else _NO_VILLAGER, _hires),
    Place.GUILDHALL: Rule(lambda game, player, place: travel.station_refusal(game, player)),
    Place.LABORATORY: Rule(lambda game, player, place: tracks.technology_refusal(game)),
    Place.PHARMACY: Rule(_pharmacy_refusal, _purchases),
    Place.SACRISTY: Rule(lambda *_: _AT_THE_EVENT),
    Place.MARKET_STAND: Rule(starting_tiles.stand_refusal, starting_tiles.trades),
}


def effect_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    """Why the place could not be used now even if it were activated."""
    if game.solo and (refusal := schedule.place_refusal(game, player, place)):
        return refusal
    return _RULES[place].refusal(game, player, place)


def ways_to_use(game: Orleans, player: Player, place: Place) -> list[Move]:
    """The moves that the place would offer now if it were activated."""
    return [] if effect_refusal(game, player, place) else _RULES[place].moves(game, player, place)


def action_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    if place in ALWAYS_ON or planning.is_activated(place, player.places[place]):
        return effect_refusal(game, player, place)
    empty = planning.open_spaces(game.components, player, place)
    missing = "a recruited follower" if place in SENDERS else roles_in_words(empty)
    lacks = summed(ROLE_UNITS[role]() for role in empty if role in ROLE_UNITS)
    return Refusal("not-filled", f"The {name(place)} still needs {missing}", lacks)


def actions(game: Orleans, acting: m.Acting) -> list[Move]:
    player = game.players[acting.seat]
    moves: list[Move] = []
    for place in planning.activated(player):
        moves += ways_to_use(game, player, place)
    moves.append(m.PASS)
    return moves


def barred(game: Orleans, acting: m.Acting) -> dict[Move, Refusal]:
    player = game.players[acting.seat]
    refusals: dict[Move, Refusal | None] = {
        m.Use(place): action_refusal(game, player, place) for place in BOARD_PLACES + player.tiles
    }
    for role in VILLAGERS:
        refusal = tracks.recruit_refusal(game, player, role) or refusals[m.Use(Place.VILLAGE)]
        refusals[m.Hire(Place.VILLAGE, role)] = refusal
    return {move: refusal for move, refusal in refusals.items() if refusal}


def vacate(player: Player, place: Place) -> None:
    """The followers return to the bag. Technology stays."""
    spaces = player.places[place]
    player.add_to_bag(*standing_on(spaces))
    player.places[place] = tuple([piece if piece is TECHNOLOGY else None for piece in spaces])


def _hand_on(game: Orleans) -> int:
    """End the go on top of the stack and give its seat. The next one waits below what it causes."""
    seat = game.pending.pop().seat
    seats = len(game.players)
    for offset in range(1, seats + 1):
        if not game.players[following := (seat + offset) % seats].passed:
            game.pending.append(m.Acting(following))
            break
    return seat


def act(game: Orleans, move: m.Action) -> None:
    seat, player, place = _hand_on(game), game.player, move.place
    match move:
        case m.Send():
            return deeds.send(game, seat, move)
        case m.Hire(role=role):
            tracks.recruit(game, seat, role)
        case m.Travel():
            travel.travel(game, seat, move)
        case Trade():
            starting_tiles.trade(game, seat, move)
        case m.BuyDevelopment(coins=coins):
            demand_coins(game, seat, coins)
            develop(game, seat, coins, place)
        case _:
            _EFFECTS.get(place, _produce)(game, seat, place)
    return vacate(player, place)


def rehearse(game: Orleans, move: m.Action) -> Orleans:
    """A copy on which the player to act has taken the action at once, planned or not."""
    copy = game.clone()
    copy.events, copy.pending = [], [m.Acting(game.pending[-1].seat)]
    act(copy, move)
    return copy


def _produce(game: Orleans, seat: int, place: Place) -> None:
    values = game.components.places[place]
    if values.good:
        gain_good(game, seat, values.good, place)
    if values.coins:
        gain_coins(game, seat, values.coins, place)
    if values.development:
        develop(game, seat, values.development, None if values.coins else place)


def _bathe(game: Orleans, seat: int, place: Place) -> None:
    bathhouse = game.components.bathhouse
    drawn = draw_from_bag(game, seat, bathhouse.drawn, place)
    game.pending.append(m.Bathing(seat, drawn, bathhouse.placed))


_EFFECTS: dict[Place, Callable[[Orleans, int, Place], None]] = {
    **dict.fromkeys(
        tracks.RECRUITS,
        lambda game, seat, place: tracks.recruit(game, seat, tracks.RECRUITS[place]),
    ),
    Place.GUILDHALL: lambda game, seat, place: travel.build(game, seat),
    Place.HOSPITAL: lambda game, seat, place: gain_coins(game, seat, game.status(seat), place),
    Place.OFFICE: lambda game, seat, place: gain_coins(
        game, seat, len(game.player.stations), place
    ),
    Place.LABORATORY: gain_technology,
    Place.BATHHOUSE: _bathe,
}


def pass_(game: Orleans, move: m.Pass) -> None:
    game.player.passed = True
    seat = _hand_on(game)
    game.events.append(Passed(seat))
    technology.offer(game, seat)
