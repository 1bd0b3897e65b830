"""The church: the black bag, and the mass that ends each round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village import events
from core.games.village.death import spend_time
from core.games.village.farm import farmers, move_member
from core.games.village.moves import PASS, BuyOut, Climb, JoinChurch
from core.games.village.pending import BuyingOut, Climbing, Decision, RoundEnds
from core.games.village.pieces import (
    BAG,
    CHURCH,
    CHURCH_STAGE,
    DRAWN_AT_MASS,
    GRAIN,
    MONKS,
    Items,
    Member,
    Phase,
    Source,
    Space,
    in_order,
)
from core.games.village.rules import Action, AnyTime, Refusals, Rules, Stage, pass_if_stuck
from core.games.village.solo_events import ConnyLeads
from core.games.village.supply import pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

AT_THE_TOP = Refusal("at-the-top", "That member is on the highest stage")

_CAN_CLIMB = CHURCH[:-1]


def _entries(game: Village, seat: int) -> list[Move]:
    ways = [*payments(game, seat, game.components.church.price), ()]
    return [JoinChurch(member, way) for member in game.families[seat].on_farm() for way in ways]


def _entry_refusals(game: Village, seat: int) -> Refusals:
    price = in_order(game.components.church.price)
    for member, refusal in farmers(game, seat):
        yield JoinChurch(member, price), refusal or shortage(game, seat, price)
        yield JoinChurch(member, ()), refusal


def _join(game: Village, decision: Decision, move: JoinChurch) -> None:
    pay(game, decision.seat, move.pay)
    spend_time(game, decision.seat, 0 if move.pay else game.components.church.time)
    move_member(game, decision.seat, move.member, BAG)


def hold_mass(game: Village) -> None:
    game.phase = Phase.MASS
    game.turn += 1
    game.events.append(events.MassBegan(None, game.ending is not None))
    game.pending += RoundEnds(), BuyingOut(game.start_player, DRAWN_AT_MASS)
    for opens in game.rules.mass_opens:
        opens(game)


def in_the_bag(game: Village) -> list[tuple[int | None, Member]]:
    return [
        (owner, member)
        for owner in game.owners()
        for member in game.household(owner).members
        if member.place is BAG
    ]


def leave_bag(game: Village, owner: int | None, member: Member) -> None:
    """Conny's members skip the stages on which she has one already."""
    if owner is None:
        free = [stage for stage in CHURCH if not game.household(None).at(stage)]
        move_member(game, None, member, free[0])
    else:
        move_member(game, owner, member, CHURCH[0])
        game.notice(owner)


def _buy_outs(game: Village, buying: BuyingOut) -> list[Move]:
    moves: list[Move] = [
        BuyOut(member, way)
        for member in (game.families[buying.seat].at(BAG) if buying.left else ())
        for way in payments(game, buying.seat, game.components.church.buy_out)
    ]
    moves.append(PASS)
    return moves


def _buy_out_refusals(game: Village, buying: BuyingOut) -> Refusals:
    price = in_order(game.components.church.buy_out)
    for member in game.families[buying.seat].at(BAG):
        yield BuyOut(member, price), shortage(game, buying.seat, price)


def _buy_out(game: Village, buying: BuyingOut, move: BuyOut) -> None:
    game.pending.append(BuyingOut(buying.seat, buying.left - 1))
    pay(game, buying.seat, move.pay)
    leave_bag(game, buying.seat, move.member)


def _seat_after(game: Village, seat: int) -> int | None:
    """None once everybody has had a go."""
    following = (seat + 1) % len(game.families)
    return None if following == game.start_player else following


def _done_buying(game: Village, buying: BuyingOut) -> None:
    if (seat := _seat_after(game, buying.seat)) is not None:
        game.pending.append(BuyingOut(seat, buying.left))
        return
    if buying.left:
        _draw(game, buying.left)
    game.pending.append(Climbing(game.start_player))


def _draw(game: Village, figures: int) -> None:
    members = in_the_bag(game)
    drawn = []
    if members:
        bag = [*members, *[None] * MONKS]
        drawn = [figure for _ in range(figures) if (figure := bag.pop(game.rng.below(len(bag))))]
    game.events.append(events.DrewFromBag(None, figures, figures - len(drawn), bool(members)))
    for owner, member in drawn:
        leave_bag(game, owner, member)


def climbers(game: Village, seat: int) -> list[Member]:
    found: list[Member] = []
    for member in game.families[seat].members:
        if member.place in _CAN_CLIMB and member not in found:
            found.append(member)
    return found


def grain_to_climb(game: Village, member: Member) -> Items:
    return (GRAIN,) * game.components.church.grain[CHURCH_STAGE[member.place] + 1]


def _climbs(game: Village, climbing: Climbing) -> list[Move]:
    moves: list[Move] = [
        Climb(member, way)
        for member in climbers(game, climbing.seat)
        for way in payments(game, climbing.seat, grain_to_climb(game, member))
    ]
    moves.append(PASS)
    return moves


def _climb_refusals(game: Village, climbing: Climbing) -> Refusals:
    for member in climbers(game, climbing.seat):
        price = grain_to_climb(game, member)
        yield Climb(member, price), shortage(game, climbing.seat, price)
    for member in game.families[climbing.seat].at(CHURCH[-1]):
        yield Climb(member, ()), AT_THE_TOP


def _climb(game: Village, climbing: Climbing, move: Climb) -> None:
    game.pending.append(climbing)
    pay(game, climbing.seat, move.pay)
    move_member(game, climbing.seat, move.member, CHURCH[CHURCH_STAGE[move.member.place]])


def _done_climbing(game: Village, climbing: Climbing) -> None:
    if (seat := _seat_after(game, climbing.seat)) is not None:
        game.pending.append(Climbing(seat))
        return
    leaders = majority(game)
    if leaders == [None] and stages_held(game, 0):
        game.events.append(ConnyLeads(None))
    for leader in leaders:
        if leader is not None:
            score(game, leader, game.components.church.majority, Source.MASS)


def stages_held(game: Village, owner: int | None) -> list[int]:
    members = game.household(owner).members
    return [CHURCH_STAGE[member.place] for member in members if member.place in CHURCH_STAGE]


def majority(game: Village) -> list[int | None]:
    """Who has the most members in the church and, among those, the highest."""
    held = {owner: stages for owner in game.owners() if (stages := stages_held(game, owner))}
    ranks = {owner: (len(stages), max(stages)) for owner, stages in held.items()}
    return [owner for owner, rank in ranks.items() if rank == max(ranks.values())]


RULES = Rules(
    actions={Space.CHURCH: Action(_entries, _entry_refusals)},
    stages={
        BuyingOut: Stage(
            "Buy members out of the black bag, or leave them to chance",
            _buy_outs,
            _buy_out_refusals,
            AnyTime.ALWAYS,
            pass_if_stuck,
            _done_buying,
        ),
        Climbing: Stage(
            "Move members up in the church, or pass",
            _climbs,
            _climb_refusals,
            AnyTime.ALWAYS,
            pass_if_stuck,
            _done_climbing,
        ),
    },
    performs={JoinChurch: _join, BuyOut: _buy_out, Climb: _climb},
)
