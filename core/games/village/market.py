"""Market day: the stalls, the queue and the fee."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.village import events
from core.games.village.death import spend_time
from core.games.village.moves import PASS, Serve
from core.games.village.pending import MarketEnds, Selling
from core.games.village.pieces import MARKER, Items, Phase, Space, in_order
from core.games.village.rules import Action, AnyTime, Refusals, Rules, Stage, pass_if_stuck
from core.games.village.supply import pay, payments, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village


def waiting(game: Village, queue: bool) -> list[tuple[int, str]]:
    """The customers at the stalls or in the queue, each with its spot."""
    return [(n, name) for n, name in enumerate(game.queue if queue else game.stalls, 1) if name]


def open_market(game: Village, caller: int | None) -> None:
    game.phase = Phase.MARKET
    game.events.append(events.MarketOpened(caller))
    first, *others = game.clockwise(caller or 0)
    game.pending += MarketEnds(), Selling(first, tuple(others), free=caller is not None)
    for opens in game.rules.market_opens:
        opens(game)


def fee(game: Village, selling: Selling) -> Items:
    return () if selling.free else game.components.market.fee


def deals(game: Village, seat: int, queue: bool, extra: Items) -> Iterator[tuple[int, Items]]:
    """Each spot that the seat can serve, with each way to pay for it and `extra`."""
    customers = game.components.customers
    for spot, name in enumerate(game.queue if queue else game.stalls, 1):
        if name:
            for way in payments(game, seat, customers[name].wants + extra):
                yield spot, way


def servable(game: Village, seat: int, queue: bool = False, more: Items = ()) -> list[int]:
    """The spots whose wishes the seat could meet, apart from any fee, if it also had `more`."""
    if more:
        game = game.clone()
        for item in more:
            game.families[seat].stock[item] += 1
    return list(dict.fromkeys(spot for spot, _ in deals(game, seat, queue, ())))


def prices(game: Village, queue: bool, extra: Items) -> list[tuple[int, Items]]:
    """Each spot with its customer's wishes and `extra`, as printed."""
    customers = game.components.customers
    return [(spot, in_order(customers[name].wants + extra)) for spot, name in waiting(game, queue)]


def _sales(game: Village, selling: Selling) -> list[Move]:
    moves: list[Move] = [
        Serve(spot, way) for spot, way in deals(game, selling.seat, False, fee(game, selling))
    ]
    moves.append(PASS)
    return moves


def _sale_refusals(game: Village, selling: Selling) -> Refusals:
    for spot, price in prices(game, False, fee(game, selling)):
        yield Serve(spot, price), shortage(game, selling.seat, price)


def take_customer(game: Village, owner: int | None, spot: int, queue: bool = False) -> str:
    row = list(game.queue if queue else game.stalls)
    name, row[spot - 1] = row[spot - 1], None
    assert name is not None
    if queue:
        game.queue = tuple(row)
    else:
        game.stalls = tuple(row)
    game.household(owner).customers += (name,)
    game.events.append(events.Served(owner, name, spot, queue))
    return name


def serve(game: Village, seat: int, spot: int, queue: bool) -> None:
    """Take a customer that has been paid for."""
    if MARKER in game.components.customers[take_customer(game, seat, spot, queue)].wants:
        game.marker_taken = False
    for served in game.rules.served:
        served(game, seat)


def pay_for_sale(game: Village, selling: Selling, items: Items) -> None:
    """The next go is lined up first, so that a death caused by the fee comes before it."""
    _next_go(game, selling, (*selling.others, selling.seat))
    pay(game, selling.seat, items)
    if not selling.free:
        spend_time(game, selling.seat, game.components.market.time, at_once=True)


def _serve(game: Village, selling: Selling, move: Serve) -> None:
    pay_for_sale(game, selling, move.pay)
    serve(game, selling.seat, move.spot, move.queue)


def _next_go(game: Village, selling: Selling, seats: tuple[int, ...]) -> None:
    if seats:
        game.pending.append(Selling(seats[0], seats[1:]))
    else:
        for closes in game.rules.market_closes:
            closes(game)
    if selling.free:
        for ends in game.rules.first_go_ends:
            ends(game)


def refill(game: Village) -> None:
    """Empty stalls fill from the head of the queue, which closes up and fills from the pile."""
    if None not in game.stalls and None not in game.queue:
        return
    queued = [name for name in game.queue if name]
    places = len(game.queue) + game.stalls.count(None)
    drawn = game.customers[: places - len(queued)]
    game.customers = game.customers[len(drawn) :]
    line = iter([*queued, *drawn])
    game.stalls = tuple([name or next(line, None) for name in game.stalls])
    game.queue = tuple([next(line, None) for _ in game.queue])
    if drawn:
        game.events.append(events.CustomersArrived(None, drawn))


def _end(game: Village, chore: MarketEnds) -> None:
    game.phase = Phase.ACTIONS
    refill(game)


def _set_up(game: Village) -> None:
    values = game.components.market
    game.customers = tuple(game.components.customer_tiles(game.options))
    _shuffle(game)
    game.stalls, game.queue = (None,) * values.stalls[game.table_size], (None,) * values.queue
    told = len(game.events)
    refill(game)
    del game.events[told:]


def _shuffle(game: Village) -> None:
    pile = list(game.customers)
    game.rng.shuffle(pile)
    game.customers = tuple(pile)


def _conceal(game: Village, seat: int | None) -> None:
    game.customers = tuple(sorted(game.customers))


def _question(game: Village, selling: Selling) -> str:
    return "Make a first sale with no fee, or pass" if selling.free else "Make a sale, or pass"


RULES = Rules(
    # A market day opens by itself and cannot be declined, so the space has no moves of its own.
    actions={Space.MARKET: Action(lambda game, seat: [], lambda game, seat: iter(()))},
    stages={
        Selling: Stage(
            _question,
            _sales,
            _sale_refusals,
            AnyTime.ALWAYS,
            pass_if_stuck,
            passed=lambda game, selling: _next_go(game, selling, selling.others),
        )
    },
    performs={Serve: _serve},
    chores={MarketEnds: _end},
    set_up=(_set_up,),
    conceal=(_conceal,),
    deal=(_shuffle,),
)
