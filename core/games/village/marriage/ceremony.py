"""The Marriage action, and what the expansion changes in the set-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village.death import spend_time
from core.games.village.farm import NO_FARMER, move_member
from core.games.village.marriage.moves import (
    Betroth,
    Betrothing,
    ChooseRank,
    Ranking,
    Swapping,
    Trade,
)
from core.games.village.marriage.values import Bonus
from core.games.village.moves import PASS
from core.games.village.pending import Decision
from core.games.village.pieces import COLOURS, FARM, RANKS, Member, Place, Rest, Source, Space
from core.games.village.rules import Action, Refusals, Rules, Stage, lone_move
from core.games.village.supply import cube_picks, gain, offer, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

ONE_AT_A_TIME = Refusal("betrothed-already", "You have a member in the ceremony already")
RANK_TAKEN = Refusal("rank-taken", "Somebody stands on that rank")
NO_FREE_RANK = Refusal("all-taken", "Every rank of the ceremony is taken")

_RANKS = frozenset(RANKS)


def bonus(game: Village, rank: Place) -> Bonus:
    return game.components.marriage.sides["b" if "marriage-b" in game.options else "a"][rank]


def free_ranks(game: Village) -> list[Place]:
    taken = {member.place for family in game.families for member in family.members}
    taken.update(pink.place for pink in game.marriage.pinks)
    return [rank for rank in RANKS if rank not in taken]


def _refusal(game: Village, seat: int) -> Refusal | None:
    places = [member.place for member in game.families[seat].members]
    if not _RANKS.isdisjoint(places):
        return ONE_AT_A_TIME
    if FARM not in places:
        return NO_FARMER
    price = game.components.marriage.price
    return None if payments(game, seat, price) else shortage(game, seat, price)


def _ranks(game: Village, decision: Decision) -> list[Move]:
    return [ChooseRank(rank) for rank in free_ranks(game)]


def _moves(game: Village, seat: int) -> list[Move]:
    return [] if _refusal(game, seat) else [ChooseRank(rank) for rank in free_ranks(game)]


def _refusals(game: Village, seat: int) -> Refusals:
    refusal = _refusal(game, seat) or RANK_TAKEN
    for rank in RANKS:
        yield ChooseRank(rank), refusal


def _choose_rank(game: Village, decision: Decision, move: ChooseRank) -> None:
    game.pending.append(Betrothing(decision.seat, move.rank, free=isinstance(decision, Ranking)))


def _betrothals(game: Village, asked: Betrothing) -> list[Move]:
    ways = payments(game, asked.seat, () if asked.free else game.components.marriage.price)
    return [Betroth(member, way) for member in game.families[asked.seat].on_farm() for way in ways]


def _betroth(game: Village, asked: Betrothing, move: Betroth) -> None:
    seat, reward = asked.seat, bonus(game, asked.rank)
    pay(game, seat, move.pay)
    spend_time(game, seat, 0 if asked.free else game.components.marriage.time)
    move_member(game, seat, move.member, asked.rank)
    score(game, seat, reward.points, Source.CEREMONY)
    if reward.swap:
        game.pending.append(Swapping(seat, reward.swap))
    offer(game, seat, reward.gifts)


def _swaps(game: Village, swapping: Swapping) -> list[Move]:
    """Only a real cube can be swapped, not a coin."""
    stock, picks = game.families[swapping.seat].stock, cube_picks(game, swapping.cubes)
    moves: list[Move] = [
        Trade((colour,), cubes)
        for colour in COLOURS
        if stock[colour]
        for cubes in picks
        if cubes not in ((), (colour,))
    ]
    moves.append(PASS)
    return moves


def _trade(game: Village, decision: Decision, move: Trade) -> None:
    pay(game, decision.seat, move.pay)
    gain(game, decision.seat, move.gain)


def _add_fifth_member(game: Village) -> None:
    for owner in game.owners():
        game.household(owner).change(None, Member(1, FARM))


RULES = Rules(
    actions={Space.MARRIAGE: Action(_moves, _refusals)},
    stages={
        Ranking: Stage(
            "Choose a rank in the ceremony",
            _ranks,
            lambda game, asked: ((ChooseRank(rank), RANK_TAKEN) for rank in RANKS),
        ),
        Betrothing: Stage("Choose who goes to the ceremony", _betrothals),
        Swapping: Stage("Swap a cube, or pass", _swaps, unasked=lone_move),
    },
    performs={ChooseRank: _choose_rank, Betroth: _betroth, Trade: _trade},
    rests=(lambda game: {Rest.FARM: game.components.chronicle[game.table_size].marriage},),
    closed_at_first=(Space.FAMILY,),
    set_up=(_add_fifth_member,),
)
