"""A turn: take a cube or use the well, act, bury the dead, and hand on."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.games.village import events
from core.games.village.church import hold_mass
from core.games.village.death import spend_time
from core.games.village.market import open_market
from core.games.village.moves import PASS, Go, Take, Well
from core.games.village.pending import (
    Acting,
    ActionEnds,
    Choosing,
    Decision,
    Dying,
    NextTurn,
    Turn,
)
from core.games.village.pieces import (
    COIN,
    COLOURS,
    MARKER,
    PLAGUE,
    WELL_CUBES,
    Item,
    Items,
    Space,
)
from core.games.village.rules import AnyTime, Refusals, Rules, Stage, choices
from core.games.village.supply import pay, payments, shortage
from core.games.village.texts import space_name

if TYPE_CHECKING:
    from core.games.village.state import Village

MUST_ACT = Refusal("take-a-cube", "You must take a cube or use the well")

_MARKET = Space.MARKET
_NEXT_TURN = NextTurn()
_WELL_PRICES = {colour: (colour,) * WELL_CUBES for colour in COLOURS}


def begin_turn(game: Village, seat: int) -> None:
    game.active = seat
    game.turn += 1
    game.pending.append(Turn(seat))


def board_is_empty(game: Village) -> bool:
    return not any(game.cubes.values())


def remove_cube(game: Village, space: Space, cube: Item) -> None:
    cubes = game.cubes[space]
    at = cubes.index(cube)
    game.cubes[space] = cubes[:at] + cubes[at + 1 :]


@cache
def _takes(space: Space, cubes: Items) -> list[Move]:
    return [Take(space, cube) for cube in dict.fromkeys(cubes)]


def _turn_moves(game: Village, turn: Turn) -> list[Move]:
    moves: list[Move] = []
    board = game.cubes
    for space in game.rules.actions:
        if cubes := board[space]:
            moves += _takes(space, cubes)
    if not moves:
        return _free_actions(game, turn)
    stock = game.families[turn.seat].stock
    missing = WELL_CUBES - stock[COIN] - stock[MARKER]
    for colour in COLOURS:
        if stock[colour] >= missing:
            for way in payments(game, turn.seat, _WELL_PRICES[colour]):
                # Coins alone are the same payment whatever the colour, so give it once.
                if way[0] is colour or colour is COLOURS[-1]:
                    moves.append(Well(way))
    return moves


def _turn_refusals(game: Village, turn: Turn) -> Refusals:
    if board_is_empty(game):
        yield from _free_action_refusals(game, turn)
        return
    for price in _WELL_PRICES.values():
        yield Well(price), shortage(game, turn.seat, price)
    yield PASS, MUST_ACT


def _turn_question(game: Village, turn: Turn) -> str:
    if board_is_empty(game):
        return "Choose a last action, free of charge"
    return "Take a cube for a last action" if game.ending else "Take a cube"


def can_act(game: Village, seat: int, space: Space) -> bool:
    return space is _MARKET or len(choices(game, Acting(seat, space))) > 1


def action_refusal(game: Village, seat: int, space: Space) -> Refusal | None:
    """Why the seat could do nothing at that space as things stand, if it could not."""
    if can_act(game, seat, space):
        return None
    refusals = (refusal for _, refusal in game.rules.actions[space].refusals(game, seat) if refusal)
    return next(
        refusals, Refusal("no-use", f"There is nothing that you can do at {space_name(space)}")
    )


def _free_actions(game: Village, decision: Decision) -> list[Move]:
    usable = [space for space in game.rules.actions if can_act(game, decision.seat, space)]
    return [*map(Go, usable), PASS]


def _free_action_refusals(game: Village, decision: Decision) -> Refusals:
    for space in game.rules.actions:
        yield Go(space), action_refusal(game, decision.seat, space)


def _begin_action(game: Village, seat: int, space: Space) -> None:
    if space is _MARKET:
        open_market(game, seat)
    else:
        game.pending.append(Acting(seat, space))


def _take(game: Village, turn: Turn, move: Take) -> None:
    seat, space, cube = turn.seat, move.space, move.cube
    remove_cube(game, space, cube)
    game.events.append(events.TookCube(seat, space, cube))
    if cube is PLAGUE:
        game.supply[PLAGUE] += 1
        spend_time(game, seat, game.components.lifetime.plague)
    else:
        game.families[seat].stock[cube] += 1
    game.pending.append(ActionEnds(seat, (space, cube)))
    _begin_action(game, seat, space)


def choose_any_action(game: Village, seat: int) -> None:
    game.pending += ActionEnds(seat), Choosing(seat)


def _use_well(game: Village, turn: Turn, move: Well) -> None:
    game.events.append(events.UsedWell(turn.seat))
    pay(game, turn.seat, move.pay)
    choose_any_action(game, turn.seat)


def _go(game: Village, decision: Decision, move: Go) -> None:
    if isinstance(decision, Turn):
        game.pending.append(ActionEnds(decision.seat))
    game.events.append(events.ChoseAction(decision.seat, move.space))
    _begin_action(game, decision.seat, move.space)


def _action_moves(game: Village, acting: Acting) -> list[Move]:
    moves = game.rules.actions[acting.space].moves(game, acting.seat)
    moves.append(PASS)
    return moves


def _end_action(game: Village, ends: ActionEnds) -> None:
    if game.deaths_due:
        game.deaths_due -= 1
        game.pending += ends, Dying(ends.seat)
        return
    game.pending.append(_NEXT_TURN)
    for action_ends in game.rules.action_ends:
        action_ends(game, ends)


def _next_turn(game: Village, chore: NextTurn) -> None:
    if ending := game.ending:
        if ending.seats_left:
            game.ending = replace(ending, seats_left=ending.seats_left[1:])
            begin_turn(game, ending.seats_left[0])
        else:
            hold_mass(game)
    elif board_is_empty(game):
        hold_mass(game)
    else:
        begin_turn(game, 0 if game.active is None else (game.active + 1) % len(game.families))


RULES = Rules(
    stages={
        Turn: Stage(
            _turn_question,
            _turn_moves,
            _turn_refusals,
            AnyTime.ALWAYS,
            passed=lambda game, turn: game.pending.append(ActionEnds(turn.seat)),
            stop=True,
        ),
        Choosing: Stage("Choose any action", _free_actions, _free_action_refusals, AnyTime.ALWAYS),
        Acting: Stage(
            lambda game, acting: f"Use the {space_name(acting.space)} action, or pass",
            _action_moves,
            lambda game, acting: game.rules.actions[acting.space].refusals(game, acting.seat),
            AnyTime.IF_ASKED,
            passed=lambda game, acting: game.events.append(events.LeftUnused(acting.seat)),
        ),
    },
    performs={Take: _take, Well: _use_well, Go: _go},
    chores={ActionEnds: _end_action, NextTurn: _next_turn},
)
