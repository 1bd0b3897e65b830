import pytest
from msgspec.structs import replace

from core.bots import make_bot
from core.bots.village import expansions, lineage
from core.bots.village.features import features, outcome
from core.bots.village.judge import goals, judge, outlook
from core.bots.village.steps import searched_steps
from tests.conformance.setups import Setup, random_play
from tests.core.games.village.positions import (
    act,
    lay,
    leave_room,
    live,
    own,
    piles,
    remember,
    table,
)

EVERYTHING = ("inn", "port", "marriage", "goals", "promos")
setups = pytest.mark.parametrize(
    "setup",
    [
        Setup("village", 1),
        Setup("village", 2),
        Setup("village", 3, ("inn",)),
        Setup("village", 2, EVERYTHING),
    ],
    ids=str,
)


def positions(setup):
    game = setup.deal()
    return [game.clone() for _ in random_play(game, 0)]


@setups
def test_the_first_feature_is_the_score_with_the_rules_of_thumb(setup):
    for game in positions(setup):
        row = features(game, 0, True)
        hopes = outlook(game, 0, goals(game, 0)) + expansions.inn(game, 0, left=row[1])[0]
        assert row[0] == pytest.approx(outcome(game, 0) + hopes)


@setups
def test_what_is_remembered_from_other_positions_changes_no_judgement(setup):
    def judged(game):
        return [(judge(game, s), features(game, s, True)) for s in range(game.seat_count)]

    games = positions(setup)
    one_after_another = [judged(game) for game in games]
    for game, expected in zip(games, one_after_another, strict=True):
        game.components = replace(game.components)  # As in another game: all is forgotten.
        assert judged(game) == expected


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_family_that_nobody_can_die_in_has_a_child_even_by_the_plague(level):
    game = table()
    live(game, "1@bag")
    lay(game, family="plague", harvest="green", council="pink", church="brown")
    assert "birth" in map(str, make_bot(level).play_turn(game))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_villager_who_brings_three_points_and_an_action_is_worth_a_beer(level):
    game = table(2, "inn")
    own(game, "beer")
    piles(game, "abbot old-man", "medico", "steward")
    act(game, "inn", "slide pile 1 sending 1@farm")
    assert str(make_bot(level).choose(game)) == "recruit old-man with beer"


def test_the_well_is_tried_only_for_an_action_that_no_influence_cube_offers():
    game = table()
    own(game, "3 pink")
    lay(game, harvest="green", church="plague")
    wells = [step for step in searched_steps(game) if str(step[0]).startswith("well")]
    spaces = {step[1].space for step in wells}
    assert spaces >= {"church", "family"}
    assert "harvest" not in spaces


@pytest.mark.parametrize(
    ("room", "ends"),
    [
        ({"crafts": 0, "grave": 1}, True),
        ({"crafts": 1, "grave": 1}, False),
        ({"crafts": 0, "grave": 2}, False),
        ({"crafts": 1, "council": 0, "travel": 0, "church": 0, "farm": 0}, True),
    ],
)
def test_a_family_knows_whether_its_next_death_takes_the_last_space(room, ends):
    game = table()
    live(game, "1@smithy 2@farm")
    leave_room(game, **room)
    assert lineage.heritage_of(game, 0).next_ends is ends


def test_a_family_knows_what_its_coming_deaths_would_score():
    game = table()
    live(game, "1@farm 1@farm 1@inn 2@smithy")
    remember(game, "church", "church")
    assert lineage.heritage_of(game, 0).gains == (0, 4, 7, 7, 12, 12)
