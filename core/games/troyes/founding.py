"""Setting up: the cards, and the placement of the starting citizens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.troyes import buildings, roy, secrets
from core.games.troyes import moves as m
from core.games.troyes.events import Settled, seat_of
from core.games.troyes.pieces import (
    BUILDINGS,
    COLOURS,
    COLUMNS,
    GREY,
    SPACES,
    Building,
    Card,
    Character,
    EventName,
    Player,
    Roy,
    Threat,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

PLACED_BETWEEN_ROYS = 2


def set_up(game: Troyes, players: int) -> None:
    components = game.components
    table = components.players[players]
    game.players = [
        Player(
            components.money.start,
            components.influence.start,
            spare=table.citizens,
            reserve=components.citizens.player - table.citizens,
            characters=(None,) * table.characters,
        )
        for _ in range(players)
    ]
    game.buildings = dict.fromkeys(BUILDINGS, (None,) * SPACES)
    game.expelled = dict.fromkeys(BUILDINGS, ())
    game.cathedral = [()] * COLUMNS
    game.queue = [Threat(EventName.MARAUDING)]
    game.face_down = tuple(Card)
    game.decks = {colour: tuple(components.deck(colour)) for colour in COLOURS}
    secrets.deal_concealed(game)
    game.start_player = game.rng.below(players)
    if players == 1:
        stack = list(Character)
        game.rng.shuffle(stack)
        game.roy = Roy(tuple(stack))
    elif players == 2:
        for building, space in components.grey_spaces:
            buildings.set_space(game, building, space, GREY)
    ask_next(game)


def free_spaces(game: Troyes) -> list[tuple[Building, int]]:
    return [
        (building, space)
        for building in BUILDINGS
        for space, owner in enumerate(game.buildings[building])
        if owner is None
    ]


def settling_moves(game: Troyes, settling: m.Settling) -> list[Move]:
    lengths = game.components.row_length
    return [m.Settle(building, space, lengths[building]) for building, space in free_spaces(game)]


def place(game: Troyes, owner: int, building: Building, space: int) -> None:
    buildings.set_space(game, building, space, owner)
    game.events.append(Settled(seat_of(owner), owner, building, space))


def settle(game: Troyes, move: m.Settle) -> None:
    game.pending.pop()
    game.player.spare -= 1
    place(game, game.seat, move.building, move.space)


def ask_next(game: Troyes) -> bool:
    """The order snakes to and fro. Once all have placed, the neutral side fills the gaps."""
    seats = len(game.players)
    waiting = sum(player.spare for player in game.players)
    placed = seats * game.components.players[seats].citizens - waiting
    if game.roy and (placed % PLACED_BETWEEN_ROYS == 0 or not waiting):
        room = len(free_spaces(game)) - waiting
        for building, space in roy.starting_spaces(game, min(room, roy.BATCH) if waiting else room):
            place(game, game.neutral, building, space)
    if not waiting:
        for building, space in free_spaces(game):
            place(game, game.neutral, building, space)
        return False
    lap, step = divmod(placed, seats)
    game.to_act = (game.start_player + (seats - 1 - step if lap % 2 else step)) % seats
    game.turn += 1
    game.pending.append(m.Settling())
    return True
