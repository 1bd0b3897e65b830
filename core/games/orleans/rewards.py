"""Coins, goods, development points and citizens, from supplies that can run out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.games.orleans.events import (
    DEVELOPMENT_TRACK,
    Developed,
    GainedCoins,
    GainedGood,
    GainedTechnology,
    PaidCoins,
    WonCitizen,
)
from core.games.orleans.moves import Tortured
from core.games.orleans.pieces import DEVELOPMENT_HONOURS, Good, Honour, Place

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans


def gain_coins(game: Orleans, seat: int, due: int, source: str | None = None) -> None:
    """What the supply cannot pay is not owed later."""
    amount = min(due, game.bank)
    game.bank -= amount
    game.players[seat].coins += amount
    game.events.append(GainedCoins(seat, amount, due, source))


def demand_coins(game: Orleans, seat: int, due: int, source: str | None = None) -> None:
    """All coins go first. Each one that is missing is made up for under torture."""
    player = game.players[seat]
    amount = min(due, player.coins)
    player.coins -= amount
    game.bank += amount
    game.events.append(PaidCoins(seat, amount, due - amount, source))
    if amount < due:
        game.pending.append(Tortured(seat, due - amount))


def gain_good(game: Orleans, seat: int, good: Good, source: Place | None = None) -> None:
    game.goods[good] -= 1
    game.players[seat].goods[good] += 1
    game.events.append(GainedGood(seat, good, source))


def gain_technology(game: Orleans, seat: int, source: Place | None = None) -> None:
    game.technology -= 1
    game.players[seat].technology += 1
    game.events.append(GainedTechnology(seat, source))


def develop(game: Orleans, seat: int, points: int, source: Place | None = None) -> None:
    """Points past the end of the track are lost."""
    player, track = game.players[seat], game.components.development
    start = player.development
    player.development = end = min(start + points, track.last)
    if end > start:
        game.events.append(Developed(seat, start, end, source))
    for space in range(start + 1, end + 1):
        if space in track.coins_at:
            gain_coins(game, seat, track.coins_at[space], DEVELOPMENT_TRACK)
        if space in track.citizens:
            claim(game, seat, DEVELOPMENT_HONOURS[track.citizens.index(space)])


def is_unclaimed(game: Orleans, honour: Honour) -> bool:
    return game.has_citizen(honour) and not any(honour in player.honours for player in game.players)


def claim(game: Orleans, seat: int, honour: Honour) -> None:
    """A citizen goes to the first player to get there."""
    if is_unclaimed(game, honour):
        game.players[seat].honours += (honour,)
        game.events.append(WonCitizen(seat, honour))
