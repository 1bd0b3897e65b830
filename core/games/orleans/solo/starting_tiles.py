"""The Stage Coach and the Market Stand, and the citizens who wait in towns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.moves import DONE
from core.games.orleans.pieces import GOODS, Good, Place, Player
from core.games.orleans.rewards import demand_coins
from core.games.orleans.solo.events import MetCitizen, Traded
from core.games.orleans.solo.moves import Trade, Trading
from core.games.orleans.solo.values import printed
from core.games.orleans.texts import name
from core.games.orleans.units import COIN, GOOD_UNITS

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

STAND = Place.MARKET_STAND
TRADES = [Trade(STAND, good, buys) for buys in (True, False) for good in GOODS]
_NO_TRADE = Refusal("no-trade", "You have no good to sell, and can buy none")


def _price_refusal(player: Player, what: str, price: int) -> Refusal | None:
    if player.coins >= price:
        return None
    sentence = f"{what} costs {COIN(price)}; you have {player.coins or 'none'}"
    return Refusal("no-coins", sentence, (COIN(price - player.coins),))


def fare_refusal(game: Orleans, player: Player) -> Refusal | None:
    return _price_refusal(player, "The Stage Coach", printed(game).fare)


def pay_fare(game: Orleans, seat: int) -> None:
    demand_coins(game, seat, printed(game).fare, Place.STAGE_COACH)


def meet_citizen(game: Orleans, seat: int) -> None:
    """In the town that the merchant has just entered."""
    player = game.players[seat]
    if game.has_citizen(player.town) and player.town not in player.visited:
        player.visited += (player.town,)
        game.events.append(MetCitizen(seat, player.town))


def price(game: Orleans, good: Good) -> int:
    return game.components.goods[good].points


def trade_refusal(game: Orleans, player: Player, trade: Trade) -> Refusal | None:
    good = trade.good
    if not trade.buys:
        if player.goods[good]:
            return None
        return Refusal("no-good", f"You have no {good}", (GOOD_UNITS[good](),))
    if not game.goods[good]:
        return Refusal("no-good-left", f"The supply has no {good} left")
    return _price_refusal(player, name(good), price(game, good))


def trades(game: Orleans, player: Player, place: Place = STAND) -> list[Move]:
    return [trade for trade in TRADES if not trade_refusal(game, player, trade)]


def stand_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    return _NO_TRADE if all(trade_refusal(game, player, trade) for trade in TRADES) else None


def further_trades(game: Orleans, trading: Trading) -> list[Move]:
    return [*trades(game, game.player), DONE]


def barred_trades(game: Orleans, trading: Trading | None = None) -> dict[Move, Refusal]:
    refusals = {trade: trade_refusal(game, game.player, trade) for trade in TRADES}
    return {trade: refusal for trade, refusal in refusals.items() if refusal}


def trade(game: Orleans, seat: int, move: Trade, left: int | None = None) -> None:
    """`left` counts this trade too. Without it, this is the action's first."""
    player, bought = game.players[seat], 1 if move.buys else -1
    player.goods[move.good] += bought
    game.goods[move.good] -= bought
    player.coins -= bought * price(game, move.good)
    game.bank += bought * price(game, move.good)
    game.events.append(Traded(seat, move.good, move.buys))
    if further := (left or printed(game).trades) - 1:
        game.pending.append(Trading(seat, further))
