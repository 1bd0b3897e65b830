"""The smuggler's three deals, and the uses of bread."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move
from core.engine.scoring import ScorePart
from core.games.village.church import climbers
from core.games.village.death import spend_time
from core.games.village.market import deals, prices, refill, serve
from core.games.village.marriage import events
from core.games.village.marriage.moves import Feed, JumpQueue, Procure, Smuggle
from core.games.village.moves import Climb
from core.games.village.pending import Climbing, Decision
from core.games.village.pieces import COLOURS, Item, Source, Space
from core.games.village.rules import Action, Refusals, Rules
from core.games.village.scoring import summed
from core.games.village.supply import gain, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

BREAD = Item.BREAD
CONTRABAND = (BREAD, Item.TOOL)


def _moves(game: Village, seat: int) -> list[Move]:
    stock, values = game.families[seat].stock, game.components.smuggler
    moves: list[Move] = [
        Smuggle(item, number + 1, way)
        for item in CONTRABAND
        for number in range(stock[item])
        for way in payments(game, seat, values.fee)
    ]
    moves += [JumpQueue(spot, way) for spot, way in deals(game, seat, True, values.queue_fee)]
    if colours := [colour for colour in COLOURS if game.supply[colour]]:
        moves += map(Procure, combinations(colours, min(values.cubes, len(colours))))
    return moves


def _refusals(game: Village, seat: int) -> Refusals:
    values = game.components.smuggler
    for item in CONTRABAND:
        yield Smuggle(item, 1, values.fee), shortage(game, seat, (item, *values.fee))
    for spot, price in prices(game, True, values.queue_fee):
        yield JumpQueue(spot, price), shortage(game, seat, price)


def _smuggle(game: Village, decision: Decision, move: Smuggle) -> None:
    seat, values = decision.seat, game.components.smuggler
    pay(game, seat, (move.item,) * move.number + move.pay)
    spend_time(game, seat, values.time)
    score(game, seat, move.number * values.points, Source.SMUGGLER)


def _jump_queue(game: Village, decision: Decision, move: JumpQueue) -> None:
    pay(game, decision.seat, move.pay)
    serve(game, decision.seat, move.spot, queue=True)
    refill(game)


def _procure(game: Village, decision: Decision, move: Procure) -> None:
    spend_time(game, decision.seat, game.components.smuggler.cubes_time)
    gain(game, decision.seat, move.cubes)


def _climbs_on_bread(game: Village, climbing: Climbing) -> list[Move]:
    if not game.families[climbing.seat].stock[BREAD]:
        return []
    return [Climb(member, (BREAD,)) for member in climbers(game, climbing.seat)]


def _feedings(game: Village, seat: int) -> list[Move]:
    family = game.families[seat]
    if not family.stock[BREAD]:
        return []
    return [Feed(member) for member in family.visible() if not member.bread]


def _feed(game: Village, decision: Decision, move: Feed) -> None:
    game.pending.append(decision)
    pay(game, decision.seat, (BREAD,))
    game.families[decision.seat].change(move.member, replace(move.member, bread=True))
    game.events.append(events.Fed(decision.seat, move.member))


def _points(game: Village, seat: int) -> list[ScorePart]:
    won = game.families[seat].prestige.get
    shares = {"smuggler": won(Source.SMUGGLER, 0), "ceremony": won(Source.CEREMONY, 0)}
    return [summed("Marriage", shares)]


RULES = Rules(
    actions={Space.SMUGGLER: Action(_moves, _refusals)},
    performs={Smuggle: _smuggle, JumpQueue: _jump_queue, Procure: _procure, Feed: _feed},
    offers={Climbing: (_climbs_on_bread,)},
    any_time=(_feedings,),
    scoring=(_points,),
)
