"""The villagers that are kept in the hand and score at the end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.engine.scoring import ScorePart
from core.games.village.death import in_chronicle
from core.games.village.inn.pieces import V, Villager
from core.games.village.inn.secret import open_hand
from core.games.village.inn.texts import villager_name
from core.games.village.pieces import GRAIN, Item, Source
from core.games.village.rules import Rules
from core.games.village.scoring import by_table, ordinary_score, summed

if TYPE_CHECKING:
    from core.games.village.state import Village

MOST_CUBES = 3


def _cubes(colour: Item) -> Callable[[Village, int], int]:
    def counted(game: Village, seat: int) -> int:
        held = game.families[seat].stock[colour]
        return held if held <= MOST_CUBES else 0

    return counted


def _red_flags(game: Village, seat: int) -> int:
    return sum(game.components.travel.castles[at].flag for at in game.families[seat].castles)


def _kinds_of_good(game: Village, seat: int) -> int:
    return sum(game.families[seat].stock[good] > 0 for good in game.rules.workshops)


_COUNTS: dict[Villager, Callable[[Village, int], int]] = {
    V.FARMERS_WIFE: lambda game, seat: game.families[seat].stock[GRAIN],
    V.MAYOR: _cubes(Item.GREEN),
    V.SCHOLAR: _cubes(Item.PINK),
    V.NUN: _cubes(Item.BROWN),
    V.GUILD_MASTER: _cubes(Item.ORANGE),
    V.COUNT: _red_flags,
    V.STEWARD: _kinds_of_good,
    V.MEDICO: lambda game, seat: len(game.families[seat].members),
}


def card_points(game: Village, seat: int, card: Villager) -> int:
    """What the card would add to the seat's score if the game ended now."""
    values = game.components
    if card in _COUNTS:
        return _COUNTS[card](game, seat) * values.inn.villagers[card].points
    if card is V.CHRONICLER:
        dead = in_chronicle(game, seat)
        return by_table(values.inn.chronicler, dead) - by_table(values.points.chronicle, dead)
    if card is V.TRAVELLER:
        castles = len(game.families[seat].castles)
        return by_table(values.inn.traveller, castles) - by_table(values.travel.points, castles)
    if card is V.PICKPOCKET:
        # Conny scores nothing, so she is behind anyone who has a point.
        scores = [0 if at is None else ordinary_score(game, at) for at in game.owners()]
        return values.inn.pickpocket[scores[seat] > min(scores)]
    return 0


def _villagers(game: Village, seat: int) -> list[ScorePart]:
    family = game.families[seat]
    kept = {
        villager_name(card): card_points(game, seat, card)
        for card in open_hand(game, seat)
        if card is not V.PICKPOCKET
    }
    return [summed("Villagers", {**kept, "played": family.prestige.get(Source.VILLAGERS, 0)})]


def _pickpocket(game: Village, seat: int) -> list[ScorePart]:
    held = V.PICKPOCKET in open_hand(game, seat)
    points = card_points(game, seat, V.PICKPOCKET) if held else 0
    return [ScorePart("Pickpocket", points, "scored after everything else" * held)]


RULES = Rules(scoring=(_villagers,), last_scoring=(_pickpocket,))
