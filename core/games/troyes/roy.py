"""The solo challenge: le Roy plays by a roll of two dice."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from core.games.troyes import activities, buildings, cathedral, news, scoring, threats
from core.games.troyes.holdings import gain_points
from core.games.troyes.pieces import (
    BUILDING_OF,
    COLOUR_RANK,
    COLOURS,
    ROY,
    Building,
    Die,
    Source,
    rank,
    without,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

BATCH = 3
"""The starting citizens that one roll places."""


def _best_spaces(game: Troyes, building: Building) -> list[int]:
    """The inner spaces from the last row to the first, then the middle ones, then the outer."""
    inner = game.components.row_starts(building)[::-1]
    return [space + side for side in range(game.components.row_length[building]) for space in inner]


def starting_spaces(game: Troyes, number: int) -> Iterator[tuple[Building, int]]:
    """His best dice of six name the buildings. The caller fills each space before the next."""
    while number:
        dice = sorted((Die(colour, game.rng.roll(), ROY) for colour in COLOURS * 2), key=rank)
        game.events.append(news.Rolled(None, ROY, tuple(dice)))
        for die in dice:
            building = BUILDING_OF[die.colour]
            order = _best_spaces(game, building)
            free = [space for space in order if game.buildings[building][space] is None]
            if free and number:
                number -= 1
                yield building, free[0]


def defend(game: Troyes) -> None:
    """His best die removes the highest black die, whatever they show, and even if he has none."""
    dice = tuple(game.district(ROY)[:1])
    game.dice = without(game.dice, dice)
    game.events.append(news.RoyDefended(None, game.black[0], dice))
    game.black = game.black[1:]


def take_turn(game: Troyes) -> None:
    if game.district(ROY):
        act(game, game.rng.roll() + game.rng.roll())


def act(game: Troyes, roll: int) -> None:
    game.events.append(news.RoyRolled(None, roll))
    _ACTIONS[roll](game)


def _spend(game: Troyes, number: int) -> None:
    """He pays with his best dice, and acts in full even when he is short."""
    dice = tuple(game.district(ROY)[:number])
    game.dice = without(game.dice, dice)
    game.events.append(news.RoySpent(None, dice))


def _decree(game: Troyes, dice: int, points: int) -> None:
    """One of the dice is the player's best, bought at the price for the whole group."""
    if taken := tuple(game.district(0)[:1]):
        price = game.components.money.die[dice - 1]
        game.dice = without(game.dice, taken)
        game.players[0].deniers += price
        game.events.append(news.RoyBought(None, taken[0], price))
    _spend(game, dice - len(taken))
    _score(game, points)


def _score(game: Troyes, points: int) -> None:
    gain_points(game, ROY, points, Source.ROLLS)
    game.events.append(news.RoyScored(None, points))


def _send_citizen(game: Troyes) -> None:
    building = BUILDING_OF[game.district(ROY)[0].colour]
    _spend(game, 1)
    order = game.components.row_starts(building)[::-1]
    legal = [space for space in order if not buildings.is_protected(game, building, space)]
    hostile = [space for space in legal if buildings.victim(game, building, space) == 0]
    if legal and buildings.neutral_supply(game):
        buildings.enter(game, ROY, building, (hostile or legal)[0])
    else:
        game.events.append(news.RoyIdled(None))


def _complete_event(game: Troyes) -> None:
    place = len(game.queue) - 1
    banners = threats.free_banners(game, place)
    _spend(game, banners)
    threats.place_cubes(game, ROY, place, banners)


def _hire(game: Troyes) -> None:
    _spend(game, 1)
    offers = []
    for number, activity in enumerate(game.activities):
        values = game.components.cards[activity.card]
        if None in activity.tradesmen and ROY not in activity.tradesmen:
            points = values.spaces[activities.free_space(activity)]
            offers.append((-points, values.hire, COLOUR_RANK[values.colour], number))
    if offers and buildings.neutral_supply(game):
        activities.seat_tradesman(game, ROY, game.activities[min(offers)[-1]].card)
    else:
        game.events.append(news.RoyIdled(None))


def _next_columns(game: Troyes) -> Iterator[int]:
    """Where his two cubes go. The caller builds each before the next."""
    for _ in range(2):
        yield from cathedral.lowest_free(game)[-1:]


def _build(game: Troyes) -> None:
    _spend(game, 2)
    if cathedral.lowest_free(game):
        cathedral.build(game, ROY, _next_columns(game))
    else:
        _score(game, game.components.solo.full_cathedral)


def _score_character(game: Troyes) -> None:
    assert game.roy
    if not game.roy.characters:
        _score(game, game.components.solo.no_character)
        return
    character, game.roy.characters = game.roy.characters[0], game.roy.characters[1:]
    yours, his = (scoring.character_points(game, character, owner) for owner in (0, ROY))
    gain_points(game, 0, yours, Source.CHARACTERS)
    gain_points(game, ROY, his, Source.CHARACTERS)
    game.events.append(news.CharacterScored(None, character, yours, his))
    game.events.append(news.SharedInCharacter(0, yours))


_ACTIONS: dict[int, Callable[[Troyes], None]] = {
    **dict.fromkeys((2, 12), lambda game: _decree(game, 3, game.components.solo.great_roll)),
    **dict.fromkeys((3, 11), lambda game: _decree(game, 2, game.components.solo.good_roll)),
    **dict.fromkeys((4, 10), _send_citizen),
    **dict.fromkeys((5, 9), _complete_event),
    6: _hire,
    7: _build,
    8: _score_character,
}
