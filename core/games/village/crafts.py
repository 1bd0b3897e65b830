"""The craft buildings and the mill. A tool doubles what any of them yields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village.death import spend_time
from core.games.village.farm import farmers, move_member
from core.games.village.moves import Buy, Make, Mill, Train
from core.games.village.pending import Decision
from core.games.village.pieces import (
    COIN,
    GRAIN,
    HORSE,
    OX,
    PLOW,
    SCROLL,
    WAGON,
    Item,
    Items,
    Member,
    Place,
    Space,
    in_order,
)
from core.games.village.rules import Action, Refusals, Rules
from core.games.village.supply import gain, pay, payments, shortage
from core.games.village.texts import the_place

if TYPE_CHECKING:
    from core.games.village.state import Village

TOOL = Item.TOOL


def tool_choices(game: Village, seat: int) -> tuple[bool, ...]:
    return (False, True) if game.families[seat].stock[TOOL] else (False,)


def can_mill(game: Village, seat: int) -> bool:
    return game.families[seat].stock[GRAIN] >= game.components.mill.grain


def _moves(game: Village, seat: int) -> list[Move]:
    family, workshops, values = game.families[seat], game.rules.workshops, game.components.crafts
    trainees, tools = family.on_farm(), tool_choices(game, seat)
    staffed = [member.place for member in family.members]
    moves: list[Move] = []
    for good, workshop in workshops.items():
        ways = payments(game, seat, values[workshop].price)
        for tool in tools:
            for way in ways:
                moves.append(Buy(good, way, tool))
            if workshop in staffed:
                moves.append(Make(good, None, tool))
            for trainee in trainees:
                moves.append(Make(good, trainee, tool))
    if can_mill(game, seat):
        moves += [Mill(tool) for tool in tools]
    for trainee in trainees:
        moves += [Train(workshop, trainee) for workshop in dict.fromkeys(workshops.values())]
    return moves


def _refusals(game: Village, seat: int) -> Refusals:
    for good, workshop in game.rules.workshops.items():
        price = in_order(game.components.crafts[workshop].price)
        yield Buy(good, price), shortage(game, seat, price)
        yield Make(good), Refusal("no-craftsman", f"You have no member at {the_place(workshop)}")
        for member, refusal in farmers(game, seat):
            yield Make(good, member), refusal
            yield Train(workshop, member), refusal
    yield Mill(), shortage(game, seat, (GRAIN,) * game.components.mill.grain)


def _deliver(game: Village, seat: int, made: Items, extra: Items) -> None:
    """Hand over what was made, and with it what a tool adds, if one is used."""
    if extra:
        pay(game, seat, (TOOL,))
    gain(game, seat, made + extra)


def _produce(game: Village, seat: int, good: Item, tool: bool) -> None:
    made = (good,) * game.components.crafts[game.rules.workshops[good]].makes
    _deliver(game, seat, made, made * tool)


def _apprentice(game: Village, seat: int, member: Member, workshop: Place) -> int:
    """Returns the time that the training takes."""
    move_member(game, seat, member, workshop)
    return game.components.crafts[workshop].training


def _train(game: Village, decision: Decision, move: Train) -> None:
    spend_time(game, decision.seat, _apprentice(game, decision.seat, move.member, move.workshop))


def _make(game: Village, decision: Decision, move: Make) -> None:
    seat, workshop = decision.seat, game.rules.workshops[move.good]
    training = _apprentice(game, seat, move.trainee, workshop) if move.trainee else 0
    spend_time(game, seat, training + game.components.crafts[workshop].time)
    _produce(game, seat, move.good, move.tool)


def _buy(game: Village, decision: Decision, move: Buy) -> None:
    pay(game, decision.seat, move.pay)
    _produce(game, decision.seat, move.good, move.tool)


def grind(game: Village, seat: int, tool: bool, flour: Items = ()) -> None:
    """`flour` replaces the mill's usual yield, but not the part that a tool adds."""
    mill = game.components.mill
    pay(game, seat, (GRAIN,) * mill.grain)
    spend_time(game, seat, mill.time)
    usual = (COIN,) * mill.coins
    _deliver(game, seat, flour or usual, usual * tool)


RULES = Rules(
    actions={Space.CRAFTS: Action(_moves, _refusals)},
    performs={
        Train: _train,
        Make: _make,
        Buy: _buy,
        Mill: lambda game, decision, move: grind(game, decision.seat, move.tool),
    },
    workshops={
        WAGON: Place.WAINWRIGHT,
        HORSE: Place.STABLES,
        OX: Place.STABLES,
        SCROLL: Place.OFFICE,
        PLOW: Place.SMITHY,
    },
)
