"""The Followers phase: drawing from the bag, recalls, and the Gunpowder Tower's spaces."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.engine.words import count
from core.games.orleans.events import Drew, Lodged, Recalled
from core.games.orleans.moves import DONE, Draw, Drawing, Lodge, Lodging, Recall
from core.games.orleans.pieces import (
    BOARD_PLACES,
    TECHNOLOGY,
    TOWER,
    Follower,
    Hourglass,
    Place,
    Player,
    Role,
    Spaces,
    without,
)
from core.games.orleans.solo.schedule import begin_banishment

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

_DRAWS = [Draw(number) for number in range(10)]


def draw_limit(game: Orleans, player: Player) -> int:
    return game.components.tracks.knights[player.tracks[Role.KNIGHT]]


def free_spaces(game: Orleans, player: Player) -> int:
    free = game.components.supply.market - len(player.market)
    return free + player.places[TOWER].count(None) if TOWER in player.places else free


def allowance(game: Orleans, drawing: Drawing) -> int:
    """How many more followers may be drawn or recalled."""
    player = game.players[drawing.seat]
    return min(draw_limit(game, player) - len(drawing.recalled), free_spaces(game, player))


def recalls(game: Orleans, player: Player) -> list[Recall]:
    """The Tower's spaces belong to the market, so nobody is recalled from there."""
    needs, places = game.components.needs, player.places
    found: list[Recall] = []
    for place in BOARD_PLACES + player.tiles:
        if any(places[place]) and place is not TOWER:
            found += _recalls_from(place, needs[place], places[place])
    return found


@cache
def _recalls_from(place: Place, needs: tuple[Role, ...], spaces: Spaces) -> tuple[Recall, ...]:
    placed = dict.fromkeys(zip(spaces, needs, strict=True))
    return tuple(Recall(f, place, space) for f, space in placed if f and f is not TECHNOLOGY)


def draws(game: Orleans, drawing: Drawing) -> list[Move]:
    player, most = game.players[drawing.seat], allowance(game, drawing)
    fullest_first = _DRAWS[min(most, len(player.bag)) :: -1]
    return [*fullest_first, *recalls(game, player)] if most else [*fullest_first]


def only_sensible_draw(game: Orleans) -> Move | None:
    """The fullest draw, if the player is drawing and has nobody to recall instead."""
    drawing = game.pending[-1]
    if not isinstance(drawing, Drawing):
        return None
    moves = draws(game, drawing)
    return None if any(isinstance(move, Recall) for move in moves) else moves[0]


def skip_if_idle(game: Orleans, drawing: Drawing) -> bool:
    """With nothing to draw or recall, as in the first round, nobody is asked."""
    player = game.players[drawing.seat]
    if drawing.recalled or (allowance(game, drawing) and (player.bag or recalls(game, player))):
        return False
    game.pending.pop()
    return True


def barred(game: Orleans, drawing: Drawing) -> dict[Move, Refusal]:
    player, most = game.players[drawing.seat], allowance(game, drawing)
    if len(player.bag) < most:
        refusal = Refusal("bag-too-small", f"Your bag holds {count(len(player.bag), 'follower')}")
    elif most == free_spaces(game, player):
        refusal = Refusal("no-room", f"Your market has {count(most, 'free space')}")
    else:
        limit = draw_limit(game, player)
        refusal = Refusal(
            "limit-reached", f"Your Knights allow {limit} followers, drawn or recalled"
        )
    too_many = _DRAWS[min(most, len(player.bag)) + 1 :]
    return dict.fromkeys([*too_many, *([] if most else recalls(game, player))], refusal)


def recall(game: Orleans, move: Recall) -> None:
    drawing, player = game.pending.pop(), game.player
    assert isinstance(drawing, Drawing)
    placed = zip(player.places[move.place], game.components.needs[move.place], strict=True)
    player.set_space(move.place, list(placed).index((move.follower, move.space)), None)
    player.market = tuple(sorted((*player.market, move.follower)))
    game.events.append(Recalled(drawing.seat, move.follower, move.place))
    game.pending.append(Drawing(drawing.seat, (*drawing.recalled, move.follower)))


def draw_from_bag(
    game: Orleans, seat: int, number: int, source: Place | None = None
) -> tuple[Follower, ...]:
    player = game.players[seat]
    if by_chance := 0 < number < len(player.bag):
        bag = list(player.bag)
        drawn = tuple(sorted([bag.pop(game.rng.below(len(bag))) for _ in range(number)]))
        player.bag = tuple(bag)
    else:
        drawn, player.bag = player.bag[:number], player.bag[number:]
    game.events.append(Drew(seat, drawn, by_chance, source))
    return drawn


def draw(game: Orleans, move: Draw) -> None:
    drawing, player = game.pending.pop(), game.player
    assert isinstance(drawing, Drawing)
    drawn = draw_from_bag(game, drawing.seat, move.number)
    player.market = tuple(sorted(player.market + drawn))
    if game.event is Hourglass.BANISHMENT:
        begin_banishment(game, drawing, drawn)
    else:
        offer_tower(game, drawing.seat, tuple(sorted(drawing.recalled + drawn)))


def offer_tower(game: Orleans, seat: int, arrivals: tuple[Follower, ...]) -> None:
    if arrivals and None in game.players[seat].places.get(TOWER, ()):
        game.pending.append(Lodging(seat, arrivals))


def overflow_refusal(game: Orleans, player: Player) -> Refusal | None:
    if (excess := len(player.market) - game.components.supply.market) > 0:
        return Refusal("market-full", f"Your market is full: {excess} more must go in the Tower")
    return None


def lodgings(game: Orleans, lodging: Lodging) -> list[Move]:
    moves: list[Move] = [Lodge(follower) for follower in dict.fromkeys(lodging.arrivals)]
    return moves if overflow_refusal(game, game.player) else [*moves, DONE]


def lodge(game: Orleans, move: Lodge) -> None:
    lodging, player = game.pending.pop(), game.player
    assert isinstance(lodging, Lodging)
    player.market = without(player.market, move.follower)
    player.set_space(TOWER, player.places[TOWER].index(None), move.follower)
    game.events.append(Lodged(lodging.seat, move.follower))
    offer_tower(game, lodging.seat, without(lodging.arrivals, move.follower))


def barred_lodgings(game: Orleans, lodging: Lodging) -> dict[Move, Refusal]:
    refusal = overflow_refusal(game, game.player)
    return {DONE: refusal} if refusal else {}
