"""What comes home from the islands: cocoa and tea for the two new stalls, and secret chests."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move
from core.engine.scoring import ScorePart
from core.engine.state import require
from core.games.village.market import fee, pay_for_sale
from core.games.village.pending import Decision, Selling
from core.games.village.pieces import Item, Items, Source, in_order
from core.games.village.port import events
from core.games.village.port.moves import HandingOver, HandOver, OpenChest, SellImport
from core.games.village.port.pieces import IMPORTS, UNKNOWN
from core.games.village.rules import Refusals, Rules, Stage, lone_move
from core.games.village.supply import gain, offer, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

CHEST = Item.CHEST


def _import_sales(game: Village, selling: Selling) -> list[Move]:
    stock = game.families[selling.seat].stock
    moves: list[Move] = []
    for item in IMPORTS:
        if stock[item]:
            ways = payments(game, selling.seat, fee(game, selling))
            moves += [SellImport(item, way) for way in ways]
    return moves


def _import_refusals(game: Village, decision: Decision) -> Refusals:
    if isinstance(decision, Selling):
        price = in_order(fee(game, decision))
        for item in IMPORTS:
            yield SellImport(item, price), shortage(game, decision.seat, (item, *price))


def _sell_import(game: Village, selling: Selling, move: SellImport) -> None:
    reward = game.components.port.imports[move.item]
    pay_for_sale(game, selling, (move.item, *move.pay))
    score(game, selling.seat, reward.points, Source.IMPORTS)
    offer(game, selling.seat, [reward.gift])


def _take_from_farm(game: Village, seat: int, number: int) -> str:
    family = game.families[seat]
    landed = list(family.ship.landed)
    chest = landed.pop(number - 1)
    family.ship = replace(family.ship, landed=tuple(landed))
    return chest


def _openings(game: Village, seat: int) -> list[Move]:
    chests = game.families[seat].stock[CHEST]
    return [OpenChest(number + 1) for number in range(chests)] if chests else []


def _open(game: Village, seat: int, number: int) -> None:
    chest = _take_from_farm(game, seat, number)
    game.families[seat].stock[CHEST] -= 1
    game.port = replace(game.port, opened=tuple(sorted((*game.port.opened, chest))))
    game.events.append(events.OpenedChest(seat))
    gain(game, seat, game.components.port.chests[chest].holds)


def _open_chosen(game: Village, decision: Decision, move: OpenChest) -> None:
    game.pending.append(decision)
    _open(game, decision.seat, move.number)


def _open_all(game: Village) -> None:
    for seat, family in enumerate(game.families):
        while family.ship.landed:
            _open(game, seat, 1)
            game.notice(seat)


def _hopes(game: Village, seat: int) -> Items:
    if not game.families[seat].stock[CHEST]:
        return ()
    values = game.components.port
    return sum((values.chests[chest].holds for chest in values.chest_tiles(game.options)), ())


def _ask_which_was_sold(game: Village, seat: int) -> None:
    family = game.families[seat]
    game.pending += [HandingOver(seat)] * (len(family.ship.landed) - family.stock[CHEST])


def _chests_to_hand_over(game: Village, asked: HandingOver) -> list[Move]:
    return [HandOver(number + 1) for number in range(len(game.families[asked.seat].ship.landed))]


def _hand_over(game: Village, asked: HandingOver, move: HandOver) -> None:
    chest = _take_from_farm(game, asked.seat, move.number)
    family = game.families[asked.seat]
    family.ship = replace(family.ship, sold=(*family.ship.sold, chest))


def _set_up(game: Village) -> None:
    values = game.components.port
    chests, size = values.chest_tiles(game.options), values.piles[game.table_size]
    game.rng.shuffle(chests)
    game.port = replace(game.port, cocoa=size, tea=size, chests=tuple(chests))


def _swap_chests(game: Village, swap: Callable[[str], str], spared: int | None = None) -> None:
    game.port = replace(game.port, chests=tuple(map(swap, game.port.chests)))
    for seat, family in enumerate(game.families):
        ship = family.ship
        if seat != spared and (ship.chests or ship.landed or ship.sold):
            aboard, landed, sold = (
                tuple(map(swap, c)) for c in (ship.chests, ship.landed, ship.sold)
            )
            family.ship = replace(ship, chests=aboard, landed=landed, sold=sold)


def _all_chests(game: Village) -> list[str]:
    chests = [*game.port.chests, *game.port.opened]
    for family in game.families:
        chests += family.ship.chests + family.ship.landed + family.ship.sold
    return chests


def _deal(game: Village) -> None:
    unseen = game.components.port.chest_tiles(game.options)
    for chest in filter(None, _all_chests(game)):
        unseen.remove(chest)
    game.rng.shuffle(unseen)
    _swap_chests(game, lambda chest: chest or unseen.pop())


def _import_points(game: Village, seat: int) -> list[ScorePart]:
    return [ScorePart("Cocoa and tea", game.families[seat].prestige.get(Source.IMPORTS, 0))]


def _audit(game: Village) -> None:
    values = game.components.port
    require(sorted(_all_chests(game)) == values.chest_tiles(game.options), "no chest is lost")
    for seat, family in enumerate(game.families):
        at_home = family.stock[CHEST] + game.pending.count(HandingOver(seat))
        counts = family.ship.cargo.count(CHEST), at_home
        require(counts == (len(family.ship.chests), len(family.ship.landed)), "chests are known")
    for item in IMPORTS:
        owned = sum([f.stock[item] + f.ship.cargo.count(item) for f in game.families])
        fits = owned + game.port.pile_size(item) <= values.piles[game.table_size]
        require(fits, "cocoa and tea are limited")


RULES = Rules(
    stages={
        HandingOver: Stage("Choose the chest to sell", _chests_to_hand_over, unasked=lone_move)
    },
    performs={SellImport: _sell_import, OpenChest: _open_chosen, HandOver: _hand_over},
    offers={Selling: (_import_sales,)},
    any_time=(_openings,),
    refusals=(_import_refusals,),
    hopes=(_hopes,),
    set_up=(_set_up,),
    served=(_ask_which_was_sold,),
    game_ends=(_open_all,),
    scoring=(_import_points,),
    conceal=(lambda game, seat: _swap_chests(game, lambda chest: UNKNOWN, spared=seat),),
    deal=(_deal,),
    audits=(_audit,),
)
