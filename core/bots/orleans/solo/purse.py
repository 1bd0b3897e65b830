"""Where a bill's coins are to come from."""

from core.bots.orleans.solo.bill import COIN, Bill
from core.games.orleans.pieces import Place, Role

_USES_A_ROUND = 0.6
_TRADER = 3
"""Placings."""
_SALE = 0.5
"""Uses of the Market Stand for each good that is sold."""
_LAST_RESORT = 1.3
"""Placings for a coin, when there is no good way left to earn one."""


def earn(bill: Bill, coins: float) -> None:
    """Adds the cheapest ways of earning them, with a place tile that is yet to be taken."""
    bill.delay += COIN * coins
    if coins <= 0:
        return
    for _, place, role, gain, most in sorted(_sources(bill, coins)):
        uses = min(most, coins / gain)
        coins -= uses * gain
        if role is Role.ANY:
            _produce(bill, place, uses)
        else:
            bill.recruit(role, uses)
        if coins < 0.01:
            return
    bill.add(Place.WAGON, coins * _LAST_RESORT / 3)


def _traders_for(bill: Bill, tile: Place) -> float:
    """How many more must come before this tile can be owned; infinitely many if it never can."""
    if tile in bill.player.places:
        return 0
    traders = 1 + (bill.values.places[tile].stack == 2 and not bill.player.tracks[Role.TRADER])
    return (
        traders if tile in bill.game.tiles and bill.spare(Role.TRADER) >= traders else float("inf")
    )


def _produce(bill: Bill, place: Place, uses: float) -> None:
    if place not in bill.player.places and place not in bill.uses:
        bill.recruit(Role.TRADER, min(_traders_for(bill, place), 2) * min(1, uses))
    bill.add(place, uses)
    if bill.values.places[place].good:
        bill.add(Place.MARKET_STAND, _SALE * uses)


def _sources(bill: Bill, coins: float) -> list[tuple[float, Place, Role, float, float]]:
    """Each with its placings for a coin, its recruit, its coins for one use, and its most uses."""
    game, player, values = bill.game, bill.player, bill.values
    sources = []
    for place in player.tiles + game.tiles:
        printed = values.places[place]
        gain: float = values.goods[printed.good].points if printed.good else printed.coins
        if place is Place.HOSPITAL:
            gain = game.status(0) + 0.5
        elif place is Place.OFFICE:
            gain = len(player.stations)
        if not gain:
            continue
        traders = _traders_for(bill, place)
        most = _USES_A_ROUND * (bill.rounds - 2 * traders) - bill.uses.get(place, 0)
        if most > 0:
            placings = bill.cost(place) + _SALE * bool(printed.good)
            price = placings / gain + _TRADER * traders / min(coins, most * gain)
            sources.append((price, place, Role.ANY, gain, most))
    start = player.tracks[Role.BOATMAN]
    rewards = values.tracks.boatmen[start : start + int(bill.spare(Role.BOATMAN))]
    if any(rewards):
        gain = sum(rewards) / len(rewards)
        price = bill.cost(Place.VILLAGE) / gain
        sources.append((price, Place.VILLAGE, Role.BOATMAN, gain, len(rewards)))
    return [source for source in sources if source[0] < _LAST_RESORT]
