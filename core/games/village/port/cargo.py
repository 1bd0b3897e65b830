"""The ship's holds: loading in the harbour, and the actions on an island."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.games.village.farm import farmers, move_member
from core.games.village.pending import Decision
from core.games.village.pieces import COLOURS, NOBODY, Item, Items, Member, Place, Source, in_order
from core.games.village.port import events
from core.games.village.port.moves import KeepLighthouse, Landed, Load, Loading, SellCargo
from core.games.village.port.pieces import HARBOUR, HOLDS, LIGHTHOUSE_OF, LOADABLE, Spot
from core.games.village.port.values import Island
from core.games.village.rules import Refusals
from core.games.village.supply import pay, payments, score, shortage
from core.games.village.texts import amounts
from core.games.village.units import counted

if TYPE_CHECKING:
    from core.games.village.households import Family
    from core.games.village.state import Village

SHIP_FULL = Refusal("ship-full", f"All {HOLDS} holds are full, and nothing may be thrown overboard")
ONE_OF_A_KIND = Refusal("one-aboard", "A ship carries only one piece of each kind")
PILE_EMPTY = Refusal("none-left", "That pile is used up")
NO_KEEPER = Refusal("no-keeper", "Needs a member on your ship")
KEPT_ALREADY = Refusal("occupied", "Somebody keeps this lighthouse already")

_SHIP = Place.SHIP


def passengers(family: Family) -> int:
    return [member.place for member in family.members].count(_SHIP)


def free_holds(family: Family) -> int:
    return HOLDS - len(family.ship.cargo) - passengers(family)


def loadable(game: Village, seat: int, aboard: int = 0) -> list[Item | Member]:
    """What can be loaded where the ship lies, of the kinds of which it has `aboard` pieces."""
    family = game.families[seat]
    ship = family.ship
    pieces: list[Item | Member] = []
    if ship.spot is HARBOUR:
        pieces += [i for i in LOADABLE if family.stock[i] and ship.cargo.count(i) == aboard]
        if passengers(family) == aboard:
            pieces += family.on_farm()
    elif island := game.components.port.islands.get(ship.spot):
        pieces += [
            i for i in island.pile if game.port.pile_size(i) and ship.cargo.count(i) == aboard
        ]
    return pieces if pieces and free_holds(family) else []


def loading_refusals(game: Village, seat: int) -> Refusals:
    family = game.families[seat]
    refusal = ONE_OF_A_KIND if free_holds(family) else SHIP_FULL
    for item in LOADABLE:
        yield (
            Load(item),
            refusal if item in family.ship.cargo else shortage(game, seat, (item,)) or refusal,
        )
    for member, missing in farmers(game, seat):
        yield Load(member), missing or refusal


def load(game: Village, seat: int, piece: Item | Member) -> None:
    family = game.families[seat]
    in_harbour = family.ship.spot is HARBOUR
    game.pending.append(Loading(seat) if in_harbour else Landed(seat))
    if isinstance(piece, Member):
        move_member(game, seat, piece, _SHIP)
        return
    family.ship = replace(family.ship, cargo=in_order((*family.ship.cargo, piece)))
    game.events.append(events.Loaded(seat, piece))
    port = game.port
    if in_harbour:
        family.stock[piece] -= 1
    elif piece is Item.CHEST:
        game.port = replace(port, chests=port.chests[1:])
        family.ship = replace(family.ship, chests=(*family.ship.chests, port.chests[0]))
        game.events.append(events.LookedInChest(seat, port.chests[0]))
    else:
        game.port = replace(port, **{piece: port.pile_size(piece) - 1})


def keeper(game: Village, island: Spot) -> int | None:
    """The seat whose member keeps that island's lighthouse."""
    lighthouse = LIGHTHOUSE_OF[island]
    return next((seat for seat, f in enumerate(game.families) if f.at(lighthouse)), None)


def _lighthouse_price(island: Island) -> tuple[Items, Items]:
    """What must come from the ship, and the cubes from the farm."""
    price = in_order(island.lighthouse)
    return tuple(i for i in price if i not in COLOURS), tuple(i for i in price if i in COLOURS)


def _lighthouse_refusal(game: Village, seat: int, island: Island) -> Refusal | None:
    """Apart from the cubes."""
    family = game.families[seat]
    if not passengers(family):
        return NO_KEEPER
    if keeper(game, family.ship.spot) is not None:
        return KEPT_ALREADY
    freight, _ = _lighthouse_price(island)
    if any(family.ship.cargo.count(item) < freight.count(item) for item in freight):
        return Refusal("not-aboard", f"Needs {amounts(freight)} on your ship", counted(freight))
    return None


def island_moves(game: Village, seat: int) -> list[Move]:
    family = game.families[seat]
    island = game.components.port.islands.get(family.ship.spot)
    if island is None:
        return []
    moves: list[Move] = [SellCargo(item) for item in island.prices if item in family.ship.cargo]
    moves += map(Load, loadable(game, seat))
    if island.lighthouse_points and not _lighthouse_refusal(game, seat, island):
        freight, cubes = _lighthouse_price(island)
        ways = payments(game, seat, cubes)
        moves += [KeepLighthouse(who, freight + way) for who in family.at(_SHIP) for way in ways]
    return moves


def island_refusals(game: Village, seat: int) -> Refusals:
    family = game.families[seat]
    island = game.components.port.islands.get(family.ship.spot)
    if island is None:
        return
    for item in island.prices:
        yield SellCargo(item), Refusal("not-aboard", f"You have no {item} on your ship")
    for item in island.pile:
        full = ONE_OF_A_KIND if item in family.ship.cargo else SHIP_FULL
        yield Load(item), full if game.port.pile_size(item) else PILE_EMPTY
    if island.lighthouse_points:
        freight, cubes = _lighthouse_price(island)
        refusal = _lighthouse_refusal(game, seat, island) or shortage(game, seat, cubes)
        for member in family.at(_SHIP) or [NOBODY]:
            yield KeepLighthouse(member, freight + cubes), refusal


def _unload(game: Village, seat: int, items: Items) -> None:
    if items:
        family = game.families[seat]
        cargo = list(family.ship.cargo)
        for item in items:
            cargo.remove(item)
        family.ship = replace(family.ship, cargo=tuple(cargo))
        game.events.append(events.Unloaded(seat, items))


def sell(game: Village, decision: Decision, move: SellCargo) -> None:
    seat = decision.seat
    island = game.components.port.islands[game.families[seat].ship.spot]
    game.pending.append(Landed(seat))
    _unload(game, seat, (move.item,))
    score(game, seat, island.prices[move.item], Source.SEA)


def keep_lighthouse(game: Village, decision: Decision, move: KeepLighthouse) -> None:
    seat = decision.seat
    spot = game.families[seat].ship.spot
    island = game.components.port.islands[spot]
    freight, _ = _lighthouse_price(island)
    game.pending.append(Landed(seat))
    _unload(game, seat, freight)
    pay(game, seat, move.pay[len(freight) :])
    move_member(game, seat, move.member, LIGHTHOUSE_OF[spot])
    score(game, seat, island.lighthouse_points, Source.SEA)
