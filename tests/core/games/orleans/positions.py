"""Positions for the tests. Pieces come out of the supplies, so each one passes the audit."""

import pytest

from core import IllegalMove, load_state, new_game
from core.games.orleans.moves import Acting, Drawing, Planning
from core.games.orleans.pieces import (
    NEUTRAL,
    OWN,
    ROLE_OF,
    TECHNOLOGY,
    Deed,
    Follower,
    Good,
    Hourglass,
    Phase,
    Place,
    Role,
    Town,
    without,
)

LETTERS = {role[0].upper(): follower for role, follower in NEUTRAL.items()}
LETTERS |= {f"{ROLE_OF[follower][0].upper()}'": follower for follower in OWN}


def followers(letters):
    """From "F' B M": the player's own Farmer, a Boatman and a Monk."""
    return tuple(sorted(LETTERS[letter] for letter in letters.split()))


def table(players=2, event="pilgrimage", last_round=False, seed=1, **set_up):
    """Seat 0 is to take an action. Everyone's four followers are in the bag."""
    game = new_game("orleans", players=players, seed=seed, **set_up)
    events = without((game.event, *game.hourglass), Hourglass(event))
    game.event, game.hourglass = Hourglass(event), () if last_round else events
    game.round = 18 if last_round else 1
    game.start_player = game.to_act = 0
    game.phase, game.pending = Phase.ACTIONS, [Acting(0)]
    for player in game.players:
        player.bag, player.market = player.market, ()
    return game


def planning(market, tiles="", players=2):
    game = table(players)
    give(game, market=market, tiles=tiles)
    game.phase, game.pending = Phase.PLANNING, [Planning(s) for s in reversed(range(players))]
    return game


def drawing(**holdings):
    game = table()
    give(game, **holdings)
    game.phase, game.pending = Phase.FOLLOWERS, [Drawing(1), Drawing(0)]
    return game


def _fetch(game, player, follower):
    if follower in OWN:
        player.bag = without(player.bag, follower)
    else:
        game.supply[ROLE_OF[follower]] -= 1
    return follower


def give(
    game,
    seat=0,
    *,
    coins=None,
    goods="",
    bag="",
    market="",
    tiles="",
    stations="",
    technology=0,
    development=None,
    town=None,
    **tracks,
):
    player = game.players[seat]
    if coins is not None:
        game.bank -= coins - player.coins
        player.coins = coins
    for good in map(Good, goods.split()):
        game.goods[good] -= 1
        player.goods[good] += 1
        _restock(game, good)
    arrivals = tuple(_fetch(game, player, follower) for follower in followers(market))
    player.market = tuple(sorted(player.market + arrivals))
    player.add_to_bag(*[_fetch(game, player, follower) for follower in followers(bag)])
    for tile in map(Place, tiles.split()):
        game.tiles = without(game.tiles, tile)
        player.tiles += (tile,)
        player.places[tile] = (None,) * len(game.components.needs[tile])
        player.tracks[Role.TRADER] += 1
    player.stations += tuple(map(Town, stations.split()))
    player.unbuilt -= len(stations.split())
    game.technology -= technology
    player.technology += technology
    player.development = player.development if development is None else development
    player.town = Town(town or player.town)
    player.tracks.update({Role(role): space for role, space in tracks.items()})
    return player


def _restock(game, good):
    """Takes one from the map if the goods market has run short."""
    if game.goods[good] < 0:
        link = next(number for number, route in enumerate(game.routes) if good in route)
        game.routes[link] = without(game.routes[link], good)
        game.goods[good] += 1


def occupy(game, place, letters=None, seat=0):
    """Fills a place as printed, or space by space: "F . *" leaves one empty beside technology."""
    player, place = game.players[seat], Place(place)
    if place not in player.places:
        give(game, seat, tiles=place)
    if letters is None:
        letters = " ".join(
            "F" if r is Role.ANY else r[0].upper() for r in game.components.needs[place]
        )
    spaces = []
    for letter in letters.split():
        if letter == "*":
            game.technology -= 1
            player.has_placed_technology = True
        piece = {"*": TECHNOLOGY, ".": None}.get(letter, LETTERS.get(letter))
        spaces.append(piece if letter in "*." else _fetch(game, player, piece))
    player.places[place] = tuple(spaces)
    return game


def ready(place, letters=None, **holdings):
    game = table(event="income")
    give(game, **holdings)
    return occupy(game, place, letters)


def use_up(game, thing):
    """Empties the supply of a good, of a follower, or of technology."""
    if thing == "technology":
        game.lost_technology, game.technology = game.lost_technology + game.technology, 0
    elif thing in list(Good):
        game.lost_goods += (Good(thing),) * game.goods[thing]
        game.goods[thing] = 0
    else:
        game.lost_followers += (Follower(thing),) * game.supply[thing]
        game.supply[thing] = 0


def leave_free(game, deed, *roles):
    for role in game.deeds[deed]:
        game.supply[role] -= 1
    game.deeds[Deed(deed)] = tuple(map(Role, roles))
    for role in roles:
        game.supply[role] += 1
    if not roles:
        game.players[-1].deeds += (Deed(deed),)


def lay(game, start, end, goods, by_water=False):
    link = game.components.map.exits[start, by_water][end]
    for good in game.routes[link]:
        game.goods[good] += 1
    game.routes[link] = tuple(map(Good, goods.split()))
    for good in game.routes[link]:
        game.goods[good] -= 1
    return link


def play(game, *moves):
    for move in moves:
        game.apply(move)
        load_state(game.to_dict())
    return game


def end_round(game):
    while game.to_act is not None and isinstance(game.pending[-1], Acting):
        play(game, "pass")
    return game


def legal(game, start=""):
    return [str(move) for move in game.legal_moves() if str(move).startswith(start)]


def refuses(game, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)


def goods_of(player):
    return {good: number for good, number in player.goods.items() if number}
