"""Travel from castle to castle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.village import events
from core.games.village.death import spend_time
from core.games.village.farm import NO_FARMER, move_member
from core.games.village.moves import Travel
from core.games.village.pending import Decision
from core.games.village.pieces import FARM, NOBODY, Items, Member, Place, Source, Space
from core.games.village.rules import Action, Refusals, Rules
from core.games.village.supply import offer, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village


def trips(game: Village, seat: int) -> list[tuple[Member, Place, Items]]:
    """Who could go where, and the price apart from time."""
    roads = game.components.travel.roads
    return [
        (member, castle, price)
        for member in dict.fromkeys(game.families[seat].members)
        if member.place in roads
        for castle, price in roads[member.place]
    ]


def _moves(game: Village, seat: int) -> list[Move]:
    if not payments(game, seat, game.components.travel.price):
        return []
    return [
        Travel(member, castle, way)
        for member, castle, price in trips(game, seat)
        for way in payments(game, seat, price)
    ]


def _refusals(game: Village, seat: int) -> Refusals:
    for member, castle, price in trips(game, seat):
        yield Travel(member, castle, price), shortage(game, seat, price)
    if not game.families[seat].on_farm():
        for castle, price in game.components.travel.roads[FARM]:
            yield Travel(NOBODY, castle, price), NO_FARMER


def mark_castle(game: Village, seat: int, castle: Place) -> None:
    """Only a family's first visit leaves a marker and earns the reward."""
    family, reward = game.families[seat], game.components.travel.castles[castle]
    if castle not in family.castles:
        family.castles = tuple(sorted((*family.castles, castle)))
        game.events.append(events.MarkedCastle(seat, castle, len(family.castles)))
        score(game, seat, reward.points, Source.TRAVEL)
        offer(game, seat, [reward.gift])


def _travel(game: Village, decision: Decision, move: Travel) -> None:
    # Every path has a price, so a trip with nothing to pay is one whose costs are waived.
    if move.pay:
        pay(game, decision.seat, move.pay)
        spend_time(game, decision.seat, game.components.travel.time)
    move_member(game, decision.seat, move.member, move.castle)
    mark_castle(game, decision.seat, move.castle)


RULES = Rules(actions={Space.TRAVEL: Action(_moves, _refusals)}, performs={Travel: _travel})
