"""Whole games, one for each way of ending, replayed and then scored by the rulebook's tables."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

from core import new_game

RECORDS = tomllib.loads(Path(__file__).with_name("recorded_games.toml").read_text("utf-8"))
PARTS = ("council", "crafts", "travel", "church", "farm")
CHRONICLE_SPACES = {2: 9, 3: 13, 4: 15, 5: 19}
GRAVES = {2: 3, 3: 4, 4: 5, 5: 6}
SEA_GRAVES = 3
STAGES = {"council-2": 2, "council-3": 4, "council-4": 6}
STAGES |= {"church-1": 2, "church-2": 3, "church-3": 4, "church-4": 6}


def replay(record):
    """The finished game, and the points that each seat was told of on the way."""
    game = new_game("village", record["players"], record["seed"], record["options"])
    told = Counter()
    for move in record["moves"].split(","):
        for event in game.apply(move):
            words = event.tell(game.components).text.split()
            if words[:1] == ["scored"]:
                told[event.seat] += int(words[1])
        game.audit()
    return game, told


@pytest.mark.parametrize("name", RECORDS)
def test_a_recorded_game_ends_in_its_way(name):
    record = RECORDS[name]
    game, _ = replay(record)
    size, rests = max(record["players"], 2), Counter(dead.rest for dead in game.dead)
    filled = {
        "chronicle": sum(rests[part] for part in PARTS) == CHRONICLE_SPACES[size],
        "grave": rests["grave"] == GRAVES[size],
        "sea": rests["sea"] == SEA_GRAVES,
    }
    assert game.to_act is None
    assert filled[record["ending"]]
    assert game.ending.filled in (PARTS if name == "chronicle" else [record["ending"]])


@pytest.mark.parametrize(
    "name", [name for name in RECORDS if "inn" not in RECORDS[name]["options"]]
)
def test_a_recorded_game_scores_what_the_rulebook_says(name):
    game, told = replay(RECORDS[name])
    totals = []
    for seat, family in enumerate(game.families):
        remembered = sum(dead.owner == seat and dead.rest in PARTS for dead in game.dead)
        totals.append(
            told[seat]
            + [0, 1, 3, 6, 10, 14, 18][len(family.castles)]
            + [0, 0, 0, 4, 7, 12][min(remembered, 5)]
            + sum(STAGES.get(member.place, 0) for member in family.members)
            + sum(game.components.customers[name].points for name in family.customers)
            + family.stock["coin"]
        )
    assert game.scores() == totals
    assert {totals[seat] for seat in game.winners()} == {max(totals)}
