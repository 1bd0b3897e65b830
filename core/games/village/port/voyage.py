"""The Travel action with Port: hiring, sailing and returning; and burial at sea."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.engine.scoring import ScorePart
from core.engine.state import require
from core.games.village.death import spend_time
from core.games.village.farm import move_member
from core.games.village.moves import PASS
from core.games.village.pending import Decision
from core.games.village.pieces import (
    COIN,
    FARM,
    LIGHTHOUSES,
    Dead,
    Items,
    Place,
    Rest,
    Source,
    Space,
    in_order,
)
from core.games.village.port import cargo, events
from core.games.village.port.moves import (
    Hire,
    KeepLighthouse,
    Landed,
    Load,
    Loading,
    Return,
    Sail,
    Sailing,
    SellCargo,
)
from core.games.village.port.pieces import ADMIRAL, HARBOUR, ISLANDS, Ship, Spot
from core.games.village.rules import Action, AnyTime, Refusals, Rules, Stage, pass_if_stuck
from core.games.village.supply import gain, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

NO_CAPTAINS = Refusal("no-captains", "No captain is left for hire")
MUST_LEAVE = Refusal("sail-first", "A ship with a captain must leave the harbour")


def free_steps(ship: Ship) -> int:
    return 1 + ship.helmsman


def _wage(game: Village, captain: str) -> Items:
    return (COIN,) * game.components.port.captains[captain].coins


def _step_price(game: Village, ship: Ship) -> Items:
    assert ship.captain is not None
    return in_order(game.components.port.captain(ship.captain).pay)


def _sailings(game: Village, seat: int, steps: int) -> list[Move]:
    ship = game.families[seat].ship
    ways = [()] if steps else payments(game, seat, _step_price(game, ship))
    moves: list[Move] = [
        Sail(to, way) for to in game.components.port.neighbours[ship.spot] for way in ways
    ]
    return moves + cargo.island_moves(game, seat)


def _travel_moves(game: Village, seat: int) -> list[Move]:
    ship = game.families[seat].ship
    if ship.spot is not HARBOUR:
        return [*_sailings(game, seat, free_steps(ship)), Return()]
    captains, ways = game.components.port.captains, {}
    moves: list[Move] = []
    for captain in game.port.captains:
        coins = captains[captain].coins
        if coins not in ways:
            ways[coins] = payments(game, seat, _wage(game, captain))
        for way in ways[coins]:
            moves.append(Hire(captain, way))
    return moves


def _travel_refusals(game: Village, seat: int) -> Refusals:
    if game.families[seat].ship.spot is not HARBOUR:
        yield from cargo.island_refusals(game, seat)
        return
    for captain in game.port.captains:
        yield Hire(captain, _wage(game, captain)), shortage(game, seat, _wage(game, captain))
    if not game.port.captains:
        yield Hire("captain", ()), NO_CAPTAINS


def take_command(game: Village, seat: int, captain: str) -> None:
    family = game.families[seat]
    family.ship = replace(family.ship, captain=captain)
    game.events.append(events.Hired(seat, captain))
    game.pending.append(Loading(seat))


def _hire(game: Village, decision: Decision, move: Hire) -> None:
    pay(game, decision.seat, move.pay)
    left = tuple([captain for captain in game.port.captains if captain != move.captain])
    game.port = replace(game.port, captains=left)
    take_command(game, decision.seat, move.captain)


def _cast_off(game: Village, loading: Loading) -> None:
    game.pending.append(Sailing(loading.seat, free_steps(game.families[loading.seat].ship)))


def _sailing_moves(game: Village, sailing: Sailing) -> list[Move]:
    moves = _sailings(game, sailing.seat, sailing.steps)
    return moves if game.families[sailing.seat].ship.spot is HARBOUR else [*moves, PASS]


def _sailing_refusals(game: Village, sailing: Sailing) -> Refusals:
    seat, ship = sailing.seat, game.families[sailing.seat].ship
    if not sailing.steps:
        price = _step_price(game, ship)
        for to in game.components.port.neighbours[ship.spot]:
            yield Sail(to, price), shortage(game, seat, price)
    yield from cargo.island_refusals(game, seat)
    yield PASS, MUST_LEAVE


def _becalmed(game: Village, sailing: Sailing) -> Move | None:
    return None if sailing.steps else pass_if_stuck(game, sailing)


def move_ship(game: Village, seat: int, to: Spot) -> None:
    family = game.families[seat]
    family.ship = replace(family.ship, spot=to)
    game.events.append(events.Sailed(seat, to))


def _sail(game: Village, decision: Decision, move: Sail) -> None:
    seat, ship, values = decision.seat, game.families[decision.seat].ship, game.components.port
    steps = decision.steps if isinstance(decision, Sailing) else free_steps(ship)
    if move.pay:
        assert ship.captain is not None
        pay(game, seat, move.pay)
        steps = values.captain(ship.captain).steps
    move_ship(game, seat, move.to)
    spend_time(game, seat, 0 if move.to in ISLANDS else values.time)
    game.pending.append(Sailing(seat, steps - 1))


def _return(game: Village, decision: Decision, move: Return) -> None:
    """The captain and any Helmsman leave the game."""
    seat, family = decision.seat, game.families[decision.seat]
    ship = family.ship
    spend_time(game, seat, game.components.port.return_time)
    family.ship = Ship(landed=ship.landed + ship.chests, sold=ship.sold)
    game.events.append(events.Sailed(seat, HARBOUR))
    gain(game, seat, ship.cargo)
    for member in family.members:
        if member.place is Place.SHIP:
            move_member(game, seat, member, FARM)


def _reward_sea_grave(game: Village, dead: Dead) -> None:
    if dead.rest is Rest.SEA and dead.owner is not None:
        points = game.components.port.graves[-1 - game.room[Rest.SEA]]
        score(game, dead.owner, points, Source.SEA)


def _set_up(game: Village) -> None:
    game.port = replace(game.port, captains=tuple(sorted(game.components.port.captains)))


def _sea_points(game: Village, seat: int) -> list[ScorePart]:
    points = game.families[seat].prestige.get(Source.SEA, 0)
    return [ScorePart("Sea", points, "island sales, lighthouses and sea graves" * bool(points))]


def _audit(game: Village) -> None:
    ships = [family.ship for family in game.families]
    hired = [*game.port.captains, *(ship.captain for ship in ships if ship.captain is not None)]
    known = {*game.components.port.captains, ADMIRAL}
    require(len(known.intersection(hired)) == len(hired), "each captain is there once at most")
    require(ADMIRAL not in game.port.captains, "the Admiral is not for hire")
    at_the_helm = [e.seat for e in game.pending if isinstance(e, Loading | Sailing | Landed)]
    for seat, family in enumerate(game.families):
        afloat = family.ship.spot is not HARBOUR or seat in at_the_helm
        require(afloat == (family.ship.captain is not None), "just the ships at sea have captains")
        require(cargo.free_holds(family) >= 0, "the cargo fits the holds")
    kept = [m.place for family in game.families for m in family.members if m.place in LIGHTHOUSES]
    require(len(set(kept)) == len(kept), "a lighthouse has one keeper")


RULES = Rules(
    actions={Space.TRAVEL: Action(_travel_moves, _travel_refusals)},
    stages={
        Loading: Stage(
            "Load the ship, or pass to set sail",
            lambda game, asked: [*map(Load, cargo.loadable(game, asked.seat)), PASS],
            lambda game, asked: cargo.loading_refusals(game, asked.seat),
            AnyTime.ALWAYS,
            pass_if_stuck,
            _cast_off,
        ),
        Sailing: Stage(
            "Sail on, land or stop", _sailing_moves, _sailing_refusals, AnyTime.ALWAYS, _becalmed
        ),
        Landed: Stage(
            "Use the island further, or pass",
            lambda game, asked: [*cargo.island_moves(game, asked.seat), PASS],
            lambda game, asked: cargo.island_refusals(game, asked.seat),
            AnyTime.ALWAYS,
            pass_if_stuck,
        ),
    },
    performs={
        Hire: _hire,
        Load: lambda game, decision, move: cargo.load(game, decision.seat, move.piece),
        Sail: _sail,
        SellCargo: cargo.sell,
        KeepLighthouse: cargo.keep_lighthouse,
        Return: _return,
    },
    rests=(lambda game: {Rest.SEA: len(game.components.port.graves)},),
    overflow={Rest.TRAVEL: Rest.SEA},
    set_up=(_set_up,),
    buried=(_reward_sea_grave,),
    scoring=(_sea_points,),
    audits=(_audit,),
)
