"""Games of the first release, replayed with its values, and scored again from the log and board."""

from collections import Counter

import pytest

from core.engine.amounts import VP
from core.games.troyes.pieces import ROY
from tests.conformance.setups import released_game
from tests.core.games.troyes.positions import RECORDS

STEPS = {"thibaut": (6, 12, 18), "hugues": (5, 10, 15), "florentin": (2, 4, 6), "henry": (1, 3, 5)}


def replay(name):
    """The finished game, and the VP that its log gave to each owner."""
    record = RECORDS[name]
    game = released_game("troyes", players=record["players"], seed=record["seed"])
    logged = Counter()
    for notation in record["moves"].split(","):
        for event in game.apply(notation):
            told, owner = event.tell(game.components), ROY if event.seat is None else event.seat
            logged[owner] += sum(gain.number for gain in told.gains if gain.unit is VP)
            logged[owner] -= sum(cost.number for cost in told.costs if cost.unit is VP)
    assert game.to_act is None
    return game, logged


def score_pad(game, owner, logged):
    seated = [(a, a.tradesmen.index(owner)) for a in game.activities if owner in a.tradesmen]
    levels = [n for column in game.cathedral for n, cube in enumerate(column) if cube == owner]
    held = {
        "chretien": sum(spaces.count(owner) for spaces in game.buildings.values()),
        "urbain": len(levels),
        "thibaut": getattr(game.holdings(owner), "deniers", 0),
        "hugues": getattr(game.holdings(owner), "influence", 0),
        "florentin": len(seated),
        "henry": len(game.holdings(owner).won),
    }
    score = logged[owner] + sum(owner in threat.cubes for threat in game.queue)
    score += sum(game.components.cards[a.card].spaces[n] for a, n in seated if n < 2)
    for holder in [game.roy] if game.roy else game.players:
        for character in holder.characters:
            steps = STEPS.get(character, (4, 6, 8) if game.seat_count < 3 else (3, 5, 7))
            score += (0, 1, 3, 6)[sum(held[character] >= step for step in steps)]
    return max(0, score - 2 * (3 - len(set(levels))))


@pytest.mark.parametrize(("name", "winners"), [("most-points", 1), ("shared-win", 2)])
def test_a_recorded_game_is_won_by_whoever_has_the_most_points(name, winners):
    game, logged = replay(name)
    scores = [score_pad(game, seat, logged) for seat in range(game.seat_count)]
    assert game.scores() == scores
    assert game.winners() == [seat for seat, score in enumerate(scores) if score == max(scores)]
    assert len(game.winners()) == winners


@pytest.mark.parametrize(("name", "wins"), [("solo-win", True), ("solo-loss", False)])
def test_a_recorded_solo_game_is_won_by_outscoring_le_roy(name, wins):
    game, logged = replay(name)
    yours, his = score_pad(game, 0, logged), score_pad(game, ROY, logged)
    assert (game.scores(), game.rival().score) == ([yours], his)
    assert (yours > his, game.winners()) == (wins, [0] * wins)
