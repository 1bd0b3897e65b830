"""The map: merchants, the goods on their way, and trading stations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.orleans.events import Built, Travelled
from core.games.orleans.moves import Travel
from core.games.orleans.pieces import Place, Player, Town, without
from core.games.orleans.solo import starting_tiles
from core.games.orleans.texts import name

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

BY_WATER = {Place.SHIP: True, Place.WAGON: False, Place.HORSE_WAGON: False}


def exits(game: Orleans, player: Player, place: Place) -> dict[Town, int]:
    ways = game.components.map.exits
    if place is Place.STAGE_COACH:
        return ways[player.town, True] | ways[player.town, False]
    return ways[player.town, BY_WATER[place]]


def travel_refusal(game: Orleans, player: Player, place: Place) -> Refusal | None:
    if exits(game, player, place):
        return starting_tiles.fare_refusal(game, player) if place is Place.STAGE_COACH else None
    way = "waterway" if BY_WATER.get(place) else "road"
    return Refusal("no-way", f"No {way} leaves {name(player.town)}")


def journeys(game: Orleans, player: Player, place: Place) -> list[Move]:
    """A good on the way may be left there."""
    return [
        Travel(place, town, good)
        for town, link in exits(game, player, place).items()
        for good in dict.fromkeys((*game.routes[link], None))
    ]


def travel(game: Orleans, seat: int, move: Travel) -> None:
    player = game.players[seat]
    link = exits(game, player, move.place)[move.town]
    if move.place is Place.STAGE_COACH:
        starting_tiles.pay_fare(game, seat)
    player.town = move.town
    if move.good:
        game.routes[link] = without(game.routes[link], move.good)
        player.goods[move.good] += 1
    game.events.append(Travelled(seat, link, move.town, move.good))
    if game.solo:
        starting_tiles.meet_citizen(game, seat)


def has_room(game: Orleans, player: Player, town: Town) -> bool:
    """A town holds one station, but Orléans holds one for each player."""
    builders = [player] if town is Town.ORLEANS else game.players
    return not any(town in builder.stations for builder in builders)


def station_refusal(game: Orleans, player: Player) -> Refusal | None:
    if not player.unbuilt:
        return Refusal("no-station-left", "You have no trading station left to build")
    if not has_room(game, player, player.town):
        owner = "You already have" if player.town in player.stations else "There is already"
        return Refusal("town-taken", f"{owner} a trading station in {name(player.town)}")
    return None


def build(game: Orleans, seat: int) -> None:
    player = game.players[seat]
    player.unbuilt -= 1
    player.stations += (player.town,)
    game.events.append(Built(seat, player.town))
