"""The Dignitary's bill: the citizens that come cheapest, until there are enough."""

from collections.abc import Iterator

from core.bots.orleans.solo.bill import COIN, Bill
from core.games.orleans.pieces import DEVELOPMENT_HONOURS, OWN, ROLE_OF, Deed, Honour, Place, Role
from core.games.orleans.rewards import is_unclaimed
from core.games.orleans.solo import goals
from core.games.orleans.solo.atlas import Atlas
from core.games.orleans.solo.values import printed

_MOVE_DISCOUNT = 0.8
"""For the Stage Coach and the technology to come."""
_FOR_FARES = 0.7
"""The share of the coins in hand."""
_GIFT = 0.15
"""Rounds, for each follower who has yet to be drawn and brought to a deed."""
_HOPELESS = 4
"""Rounds, for each citizen that is needed and cannot be had."""
_STARTING_ROLES = {ROLE_OF[follower] for follower in OWN}


def bill_for(bill: Bill, atlas: Atlas) -> Bill:
    game, player = bill.game, bill.player
    towns = tuple(t for t in printed(game).citizen_towns if t not in player.visited)
    wanted = goals.needed(game) - player.citizens
    ways = [atlas.tours(player.town, towns, n, False)[0] for n in range(min(len(towns), 6) + 1)]
    move = (bill.cost(Place.WAGON) + bill.cost(Place.SHIP)) / 2 * _MOVE_DISCOUNT
    stops, left = 0, _spaces(bill)
    for _ in range(wanted):
        offers = [(price, n) for n, space in enumerate(left) if (price := _price(bill, space))]
        price, best = min(offers, default=(1000, 0))
        if stops + 1 < len(ways) and (ways[stops + 1].moves - ways[stops].moves) * move <= price:
            stops += 1
        elif offers:
            _work_for(bill, left.pop(best))
        else:
            bill.delay += _HOPELESS
    _travel(bill, ways[stops].moves, ways[stops].by_water)
    if not bill.held[Role.KNIGHT] + bill.recruits[Role.KNIGHT]:
        bill.recruit(Role.KNIGHT, min(1, bill.spare(Role.KNIGHT)))
    bill.want_monks()
    # Dues are paid with unbuilt stations, so these are worth a little, like coins.
    bill.delay -= COIN * (player.coins + 0.3 * player.unbuilt)
    return bill


def _spaces(bill: Bill) -> list[Honour | Deed]:
    game = bill.game
    honours = [h for h in (Honour.KNIGHTS, *DEVELOPMENT_HONOURS) if is_unclaimed(game, h)]
    return [*honours, *(d for d in game.deeds_in_play if game.deeds[d] and game.has_citizen(d))]


def _missing(bill: Bill, deed: Deed) -> Iterator[tuple[Role, int, float]]:
    """Each kind that it wants, how many, and how many of those are yet to be recruited."""
    free = bill.game.deeds[deed]
    for role in dict.fromkeys(free):
        to_give = bill.held[role] - (role in _STARTING_ROLES) + bill.recruits[role]
        yield role, free.count(role), max(0, free.count(role) - to_give + bill.gifts[role])


def _price(bill: Bill, space: Honour | Deed) -> float | None:
    """In placings. None if it cannot be won."""
    if isinstance(space, Deed):
        price = 0.0
        for role, given, recruited in _missing(bill, space):
            if recruited > bill.spare(role):
                return None
            price += given * (2 if role is Role.MONK else 1.2) + 2.5 * recruited
        return price
    if space is Honour.KNIGHTS:
        return 0.1 if _knights(bill) <= bill.spare(Role.KNIGHT) else None
    trial = bill.copy()
    _work_for(trial, space)
    return 0.1 + trial.placings() - bill.placings()


def _knights(bill: Bill) -> float:
    ahead = bill.values.tracks.knights_citizen - bill.player.tracks[Role.KNIGHT]
    return max(0, ahead - bill.recruits[Role.KNIGHT])


def _work_for(bill: Bill, space: Honour | Deed) -> None:
    if isinstance(space, Deed):
        for role, given, recruited in list(_missing(bill, space)):
            bill.recruit(role, recruited)
            bill.gifts[role] += given
            bill.delay += _GIFT * given
    elif space is Honour.KNIGHTS:
        bill.recruit(Role.KNIGHT, _knights(bill))
    else:
        bill.develop_to(bill.values.development.citizens[DEVELOPMENT_HONOURS.index(space)])


def _travel(bill: Bill, moves: int, by_water: int) -> None:
    rides = 0.0
    if moves and Place.STAGE_COACH in bill.player.places:
        rides = min(moves, _FOR_FARES * bill.player.coins / (printed(bill.game).fare or 1))
        bill.add(Place.STAGE_COACH, rides)
    if moves:
        bill.travel(moves - rides, by_water * (1 - rides / moves))
