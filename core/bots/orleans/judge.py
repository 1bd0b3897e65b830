"""Rules of thumb for an Orléans position."""

from core.games.orleans import actions, drawing, hourglass, planning, tracks, travel
from core.games.orleans.moves import Expanding
from core.games.orleans.pieces import (
    OWN,
    ROLE_OF,
    SENDERS,
    TECHNOLOGY,
    Follower,
    Hourglass,
    Phase,
    Place,
    Player,
    Role,
    standing_on,
)
from core.games.orleans.scoring import goods_points
from core.games.orleans.state import Orleans

# These are all in points for each round that is still to come.
_DRAW = 0.8
_FOLLOWERS = {
    Follower.MONK: (0.0, 0.45, 0.8, 1.05, 1.2),
    Follower.KNIGHT: (0.0, 0.3, 0.45, 0.45),
    Follower.SCHOLAR: (0.0, 0.2, 0.25),
}
_SURPLUS_FOLLOWER = -0.06
_TILE = 0.15
_TILES = {
    Place.SCHOOL: 0.6,
    Place.HERB_GARDEN: 0.35,
    Place.BATHHOUSE: 0.55,
    Place.WOOL_MANUFACTURER: 0.55,
    Place.TAILOR_SHOP: 0.5,
    Place.WINERY: 0.35,
    Place.HORSE_WAGON: 0.35,
    Place.PHARMACY: 0.3,
    Place.WINDMILL: 0.3,
    Place.OFFICE: 0.25,
    Place.HOSPITAL: 0.3,
}
_TECHNOLOGY = 0.3
_TECHNOLOGY_ON = {
    Place.GUILDHALL: 0.55,
    Place.WAGON: 0.55,
    Place.SHIP: 0.4,
    Place.VILLAGE: 0.45,
    Place.UNIVERSITY: 0.4,
    Place.TAILOR_SHOP: 0.65,
    Place.WOOL_MANUFACTURER: 0.6,
    Place.HORSE_WAGON: 0.6,
}

_PLANNED = 0.6
"""The share of an action's worth that counts before it is taken."""


def judge(game: Orleans, seat: int) -> float:
    player = game.players[seat]
    points = player.coins + goods_points(game, player)
    if game.to_act is None:
        points += (len(player.stations) + player.citizens) * game.status(seat)
        return points + (20 if seat in game.winners() else 0)
    left = len(game.hourglass)
    status = _final_status(game, seat, left)
    holdings = len(player.stations) + player.citizens + 0.4 * left
    promise = holdings * status + left * _engine(game, seat, player)
    promise += 0.25 * player.development + 0.2 * min(player.unbuilt, left // 2)
    if left or not player.passed:
        promise += _outlook(game, player, status)
        for place in planning.activated(player):
            promise += _PLANNED * _action(game, seat, place, status, holdings)
    return points + promise - _dues(game, seat)


def _final_status(game: Orleans, seat: int, left: int) -> float:
    """Between the status held and the one that a steady pace would reach."""
    track = game.components.development
    reach = min(1, (game.players[seat].development + 0.7 * left) / track.last)
    trust = min(1, (left + 0.5) / 4)
    return trust * (1 + len(track.status) * reach) + (1 - trust) * game.status(seat)


def _engine(game: Orleans, seat: int, player: Player) -> float:
    followers, limit = player.followers(), drawing.draw_limit(game, player)
    worth = _DRAW * min(limit, len(followers))
    worth += _SURPLUS_FOLLOWER * max(0, len(followers) - limit - 3)
    for follower, by_number in _FOLLOWERS.items():
        worth += by_number[min(followers.count(follower), len(by_number) - 1)]
    worth += _TECHNOLOGY * player.technology + sum(_TILES.get(t, _TILE) for t in player.tiles)
    for place, spaces in player.places.items():
        if TECHNOLOGY in spaces:
            worth += _TECHNOLOGY_ON.get(place, _TECHNOLOGY + 0.02)
    return worth + 0.45 * (game.pending[-1] == Expanding(seat))


def _outlook(game: Orleans, player: Player, status: float) -> float:
    """Where the merchant stands, and whether the market has room for the next draw."""
    worth = 0.0 if travel.station_refusal(game, player) else 0.3 * status
    worth += 0.15 * max(_journey(game, player, Place.WAGON), _journey(game, player, Place.SHIP))
    if game.hourglass:
        worth -= 0.3 * max(0, drawing.draw_limit(game, player) - drawing.free_spaces(game, player))
    return worth + 0.1 * len(player.in_tower) + 0.15 * player.market.count(Follower.MONK)


def _journey(game: Orleans, player: Player, place: Place) -> float:
    values, best = game.components.goods, 0
    for link in travel.exits(game, player, place).values():
        for good in game.routes[link]:
            best = max(best, values[good].points)
    return best


def _dues(game: Orleans, seat: int) -> float:
    """What this round's event is going to cost, with torture counted double."""
    if game.phase is Phase.EVENT or hourglass.can_shelter(game, seat):
        return 0
    due = max(0, -hourglass.coins_at_stake(game, seat))
    return due + max(0, due - game.players[seat].coins)


def _action(game: Orleans, seat: int, place: Place, status: float, holdings: float) -> float:
    """About what using an activated place will bring."""
    player, values, left = game.players[seat], game.components.places[place], len(game.hourglass)
    point = 0.4 + holdings / 6 if player.development < game.components.development.last else 0
    if place is Place.GUILDHALL:
        on_the_way = any(
            planning.is_activated(p, player.places.get(p, ())) for p in travel.BY_WATER
        )
        return status if on_the_way or not travel.station_refusal(game, player) else -1
    if place is Place.SACRISTY:
        return 1
    if actions.effect_refusal(game, player, place):
        return -1
    if place in travel.BY_WATER:
        return _journey(game, player, place) + 0.4 * status * bool(
            travel.station_refusal(game, player)
        )
    if place in SENDERS:
        return sum(_gift(game, player, f, status) for f in standing_on(player.places[place]))
    if place in tracks.RECRUITS or place is Place.VILLAGE:
        return _recruit(game, seat, place, status, point)
    special = {
        Place.HOSPITAL: game.status(seat),
        Place.OFFICE: len(player.stations),
        Place.LABORATORY: 0.4 * left,
        Place.BATHHOUSE: min(len(player.bag), game.components.bathhouse.placed) + 0.5,
        Place.PHARMACY: min(player.coins, values.development) * (point - 1),
    }
    good = game.components.goods[values.good].points if values.good else 0
    return special.get(place, good + values.coins + values.development * point)


def _recruit(game: Orleans, seat: int, place: Place, status: float, point: float) -> float:
    player, printed, left = game.players[seat], game.components.tracks, len(game.hourglass)
    match place:
        case Place.FARM_HOUSE:
            good = printed.farmers[player.tracks[Role.FARMER]]
            hungry = game.event is Hourglass.HARVEST and not hourglass.food_of(player)
            return game.components.goods[good].points + 0.03 * left + 2 * _dues(game, seat) * hungry
        case Place.UNIVERSITY:
            return printed.scholars[player.tracks[Role.SCHOLAR]] * point + 0.1 * left
        case Place.CASTLE:
            return (0.8 if player.tracks[Role.KNIGHT] < 3 else 0.4) * left
        case Place.MONASTERY:
            return (0.35 if player.followers().count(Follower.MONK) < 4 else 0.05) * left
    worth = 0.0
    if not tracks.recruit_refusal(game, player, Role.BOATMAN):
        worth = printed.boatmen[player.tracks[Role.BOATMAN]] or status / 2
    if any(
        not tracks.recruit_refusal(game, player, role) for role in (Role.CRAFTSMAN, Role.TRADER)
    ):
        worth = max(worth, 0.5 * left)
    return worth


def _gift(game: Orleans, player: Player, follower: Follower, status: float) -> float:
    """A follower's reward at the deeds, less what it would still have done at home."""
    if follower in OWN:
        return 0
    role, followers = ROLE_OF[follower], player.followers()
    rewards = [
        game.components.deeds[deed].coins + status * (len(free) == 1)
        for deed, free in game.deeds.items()
        if role in free
    ]
    surplus = len(followers) > drawing.draw_limit(game, player) + 3
    needed = 0.15 if surplus and followers.count(follower) > 1 else 0.5
    return max(rewards, default=0) - len(game.hourglass) * (needed + 0.4 * (role is Role.MONK))
