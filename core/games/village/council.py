"""The council and its four privileges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village.death import spend_time
from core.games.village.farm import farmers, move_member
from core.games.village.moves import PASS, BuyPrestige, Gain, Promote, TakeMarker
from core.games.village.pending import Decision, Privileged
from core.games.village.pieces import (
    COIN,
    COUNCIL,
    COUNCIL_STAGE,
    FARM,
    MARKER,
    Member,
    Source,
    Space,
    in_order,
)
from core.games.village.rules import Action, AnyTime, Refusals, Rules, Stage, pass_if_stuck
from core.games.village.supply import cube_picks, gain, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

MARKER_GONE = Refusal("marker-taken", "The start marker has been taken in this round")
AT_THE_TOP = Refusal("at-the-top", "That member is on the highest stage")

_CAN_RISE = (FARM, *COUNCIL[:-1])


def highest_stage(game: Village, seat: int) -> int:
    """0 if the family has nobody in the council."""
    highest = 0
    for member in game.families[seat].members:
        if (stage := COUNCIL_STAGE.get(member.place, 0)) > highest:
            highest = stage
    return highest


def privileges(game: Village, seat: int, stage: int) -> list[Move]:
    moves: list[Move] = []
    if stage >= 1 and not game.marker_taken:
        moves.append(TakeMarker())
    if stage >= 2:
        moves += [Gain(cubes) for cubes in cube_picks(game, game.components.council.cubes) if cubes]
    if stage >= 3:
        moves += [Gain((good,)) for good in game.rules.workshops]
    if stage >= 4:
        moves += [BuyPrestige(way) for way in payments(game, seat, (COIN,))]
    return moves


def _privilege_refusals(game: Village, seat: int, stage: int) -> Refusals:
    def too_low(needed: int) -> Refusal | None:
        refusal = Refusal("stage-too-low", f"Needs a member on council stage {needed} or higher")
        return refusal if stage < needed else None

    yield TakeMarker(), too_low(1) or MARKER_GONE
    for cubes in filter(None, cube_picks(game, game.components.council.cubes)):
        yield Gain(cubes), too_low(2)
    for good in game.rules.workshops:
        yield Gain((good,)), too_low(3)
    yield BuyPrestige((COIN,)), too_low(4) or shortage(game, seat, (COIN,))


def _moves(game: Village, seat: int) -> list[Move]:
    one, other = game.components.council.prices
    moves: list[Move] = []
    if ways := payments(game, seat, one) + payments(game, seat, other):
        for member in dict.fromkeys(game.families[seat].members):
            if member.place in _CAN_RISE:
                moves += [Promote(member, way) for way in dict.fromkeys(ways)]
    return moves + privileges(game, seat, highest_stage(game, seat))


def _refusals(game: Village, seat: int) -> Refusals:
    sitting: list[tuple[Member, Refusal | None]] = [
        (member, None if member.place in _CAN_RISE else AT_THE_TOP)
        for member in game.families[seat].members
        if member.place in COUNCIL_STAGE
    ]
    for member, refusal in farmers(game, seat) + sitting:
        for price in game.components.council.prices:
            yield Promote(member, in_order(price)), refusal or shortage(game, seat, price)
    yield from _privilege_refusals(game, seat, highest_stage(game, seat))


def _promote(game: Village, decision: Decision, move: Promote) -> None:
    seat, stage = decision.seat, COUNCIL_STAGE.get(move.member.place, 0) + 1
    pay(game, seat, move.pay)
    spend_time(game, seat, game.components.council.time[stage])
    move_member(game, seat, move.member, COUNCIL[stage - 1])
    game.pending.append(Privileged(seat, stage))


def _take_marker(game: Village, decision: Decision, move: TakeMarker) -> None:
    game.marker_taken = True
    gain(game, decision.seat, (MARKER,))


def _buy_prestige(game: Village, decision: Decision, move: BuyPrestige) -> None:
    pay(game, decision.seat, move.pay)
    score(game, decision.seat, game.components.council.prestige, Source.COUNCIL)


RULES = Rules(
    actions={Space.COUNCIL: Action(_moves, _refusals)},
    stages={
        Privileged: Stage(
            "Choose a privilege",
            lambda game, asked: [*privileges(game, asked.seat, asked.stage), PASS],
            lambda game, asked: _privilege_refusals(game, asked.seat, asked.stage),
            AnyTime.ALWAYS,
            pass_if_stuck,
        )
    },
    performs={Promote: _promote, TakeMarker: _take_marker, BuyPrestige: _buy_prestige},
)
