"""Positions made to order. Pieces come out of the supplies, so that each passes the audit."""

from collections import Counter

from core.games import new_game
from core.games.orleans.moves import Acting, Planning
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
    Player,
    Role,
    Town,
    without,
)
from core.games.orleans.state import Orleans

_LETTERS = {role[0].upper(): follower for role, follower in NEUTRAL.items()}
_LETTERS |= {f"{ROLE_OF[follower][0].upper()}'": follower for follower in OWN}


def followers(letters: str) -> tuple[Follower, ...]:
    """From "F' B M": the player's own Farmer, a Boatman and a Monk."""
    return tuple(sorted(_LETTERS[letter] for letter in letters.split()))


def two_players(round: int, phase: Phase, events: str = "pilgrimage pilgrimage") -> Orleans:
    """Seat 0 is to plan or to act, and all followers are in the bags.

    `events` names this round's, and any that are to follow it.
    """
    game = new_game("orleans", players=2, seed=1)
    assert isinstance(game, Orleans)
    named = list(map(Hourglass, events.split()))
    rest = Counter(game.hourglass) - Counter(named[1:] if round == 1 else named)
    game.event, *coming = [*named, *rest.elements()][: game.rounds - round + 1]
    game.round, game.hourglass, game.phase = round, tuple(coming), phase
    game.start_player = game.to_act = 0
    game.pending = [Planning(1), Planning(0)] if phase is Phase.PLANNING else [Acting(0)]
    for player in game.players:
        player.bag, player.market = player.market, ()
    return game


def give(
    game: Orleans,
    seat: int = 0,
    *,
    coins: int | None = None,
    goods: str = "",
    bag: str = "",
    market: str = "",
    tiles: str = "",
    stations: str = "",
    technology: int = 0,
    development: int | None = None,
    town: str | None = None,
    **tracks: int,
) -> Player:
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


def occupy(game: Orleans, place: str, letters: str | None = None, seat: int = 0) -> Orleans:
    """Fills a place as printed, or space by space: "F . *" leaves one empty beside technology."""
    player, place = game.players[seat], Place(place)
    if place not in player.places:
        give(game, seat, tiles=place)
    if letters is None:
        needs = game.components.needs[place]
        letters = " ".join("F" if role is Role.ANY else role[0].upper() for role in needs)
    player.places[place] = tuple(_piece(game, player, letter) for letter in letters.split())
    return game


def leave_free(game: Orleans, deed: str, *roles: str) -> None:
    """Fills all the other spaces of a deed. A complete one counts for the last seat."""
    deed = Deed(deed)
    for role in game.deeds[deed]:
        game.supply[role] -= 1
    game.deeds[deed] = tuple(map(Role, roles))
    for role in game.deeds[deed]:
        game.supply[role] += 1
    if not roles:
        game.players[-1].deeds += (deed,)


def lay(game: Orleans, start: str, end: str, goods: str, by_water: bool = False) -> int:
    """Puts these goods on a link, in place of those that lie there, and returns its number."""
    link = game.components.map.exits[Town(start), by_water][Town(end)]
    for good in game.routes[link]:
        game.goods[good] += 1
    game.routes[link] = tuple(map(Good, goods.split()))
    for good in game.routes[link]:
        game.goods[good] -= 1
    return link


def _piece(game: Orleans, player: Player, letter: str) -> Follower | None:
    if letter == "*":
        game.technology -= 1
        player.has_placed_technology = True
        return TECHNOLOGY
    return None if letter == "." else _fetch(game, player, _LETTERS[letter])


def _fetch(game: Orleans, player: Player, follower: Follower) -> Follower:
    if follower in OWN:
        player.bag = without(player.bag, follower)
    else:
        game.supply[ROLE_OF[follower]] -= 1
    return follower


def _restock(game: Orleans, good: Good) -> None:
    """Takes one from the map if the goods market has run short."""
    if game.goods[good] < 0:
        link = next(number for number, route in enumerate(game.routes) if good in route)
        game.routes[link] = without(game.routes[link], good)
        game.goods[good] += 1
