"""The 19 life goals."""

import pytest

from core import new_game
from core.games.village.goals.pieces import GOLD, SILVER, Goal
from core.games.village.goals.texts import goal_text, progress
from tests.core.games.village.positions import (
    act,
    aim,
    at_sea,
    chests_at_home,
    dead,
    end_round,
    hold,
    items,
    lay,
    leave_room,
    live,
    log,
    market,
    own,
    owned,
    play,
    points,
    prestige,
    remember,
    rig,
    set_time,
    skip_turn,
    table,
)

EVERYTHING = ("goals", "inn", "port", "marriage")


def aiming(goal, *options):
    game = table(2, *(options or EVERYTHING))
    aim(game, goal)
    return game


def scored(game):
    """After a move that changes nothing that any goal asks for."""
    game = game.clone()
    game.cubes["council"] = items("plague")
    game.apply("take plague from council")
    return points(game, "Life goals")


@pytest.mark.parametrize(
    ("options", "left_out"),
    [
        ("", "brewer explorer governess lighthouse-keeper landlady"),
        ("inn", "explorer governess lighthouse-keeper"),
        ("port", "brewer governess travelling-salesman landlady"),
        ("marriage", "brewer explorer lighthouse-keeper landlady"),
        ("inn port marriage", "travelling-salesman"),
    ],
)
def test_each_family_gets_a_silver_and_a_gold_goal_that_fit_the_expansions(options, left_out):
    dealt = set()
    for seed in range(12):
        game = table(5, "goals", *options.split(), seed=seed)
        silver, gold = zip(*(family.goals.secret for family in game.families), strict=True)
        assert set(silver) <= set(SILVER) and set(gold) <= set(GOLD)
        assert len({*silver, *gold}) == 10
        dealt.update(silver, gold)
    assert {*SILVER, *GOLD} - dealt == set(left_out.split())


@pytest.mark.parametrize(
    ("goal", "shown", "worth"),
    [
        ("aristocrat", "7 coin", 5),
        ("farmer", "2 ox plow 5 grain", 5),
        ("brewer", "4 beer wagon", 5),
        ("bailiff", "scroll 2 green 2 pink marker", 5),
        ("craftsman", "plow wagon scroll 2 orange", 5),
        ("coachman", "2 horse 2 wagon", 5),
        ("knight", "horse 3 coin marker", 5),
        ("writer", "3 scroll orange green brown pink", 5),
    ],
)
def test_a_silver_goal_needs_every_piece_and_no_coin_stands_in(goal, shown, worth):
    game = aiming(goal)
    own(game, shown)
    assert scored(game) == worth
    for missing in set(items(shown)):
        own(game, shown + " 3 coin" * (missing != "coin"))
        game.families[0].stock[missing] -= 1
        assert scored(game) == 0


@pytest.mark.parametrize(
    ("cargo", "member", "worth"),
    [("horse", "1@ship", 5), ("horse", "1@farm", 0), ("ox", "1@ship", 0)],
)
def test_the_explorer_needs_a_horse_a_member_and_a_chest_on_the_ship(cargo, member, worth):
    game = aiming("explorer")
    own(game, "horse")
    live(game, member)
    at_sea(game, "i5", cargo)
    assert scored(game) == 0
    act(game, "travel", "load chest")
    assert points(game, "Life goals") == worth


@pytest.mark.parametrize(
    ("goal", "almost", "enough", "worth"),
    [
        ("governess", "1@rank-1 1@parents&1 2@shop&2", "1@rank-1 1@parents&1 2@shop&2 2@farm", 8),
        (
            "governess",
            "1@rank-1 1@bakery&1 2@shop&2 2@farm",
            "1@rank-6 1@parents&1 2@bakery&2 2@farm",
            8,
        ),
        ("saint", "1@church-1 1@church-2 2@church-4", "1@church-1 1@church-2 2@church-3", 8),
        ("lighthouse-keeper", "1@lighthouse-1 1@ship", "1@lighthouse-1 1@lighthouse-6", 8),
        ("master", "1@smithy 1@smithy 1@office 1@inn", "1@smithy 1@smithy 1@office 1@brewery", 8),
        ("altar-server", "4@bag 3@church-1", "4@church-2", 8),
        ("altar-server", "4+@church-1", "3+@church-1", 8),
    ],
)
def test_gold_goals_that_ask_where_members_stand(goal, almost, enough, worth):
    game = aiming(goal)
    live(game, almost)
    assert scored(game) == 0
    live(game, enough)
    assert scored(game) == worth


@pytest.mark.parametrize(("place", "served", "worth"), [("f", 2, 8), ("f", 1, 0), ("e", 2, 0)])
def test_the_travelling_salesman(place, served, worth):
    game = aiming("travelling-salesman", "goals")
    live(game, f"1@castle-{place}")
    game.families[0].castles = ("castle-f",)
    game.families[0].customers = ("c01",) * served
    assert scored(game) == worth


def test_the_merchant_is_revealed_in_another_players_market_day():
    game = aiming("merchant")
    game.families[0].customers = ("c01",) * 5
    market(game, "c19 c01 c01")
    own(game, "3 grain green")
    skip_turn(game)
    assert points(game, "Life goals") == 0
    act(game, "market", "serve stall 1 with grain+grain+grain+green")
    assert points(game, "Life goals") == 8


@pytest.mark.parametrize(
    ("fourth", "worth"), [("council", 8), ("farm", 0), ("bard", 0), ("grave", 0)]
)
def test_the_historian_needs_four_parts_of_the_chronicle(fourth, worth):
    game = aiming("historian")
    remember(game, "farm", "crafts", "church", fourth)
    remember(game, "travel", seat=1)
    assert scored(game) == worth


@pytest.mark.parametrize(("fourth", "worth"), [("crafts", 8), ("bard", 0)])
def test_the_master_counts_the_crafts_chronicle_too(fourth, worth):
    game = aiming("master")
    live(game, "1@smithy 2@stables")
    remember(game, "crafts", fourth)
    assert scored(game) == worth


@pytest.mark.parametrize(("stage", "worth"), [(4, 8), (3, 0)])
def test_the_secretary_needs_the_top_of_the_council_and_the_marker(stage, worth):
    game = aiming("secretary")
    live(game, f"1@council-{stage}")
    assert scored(game) == 0
    act(game, "council", "take marker")
    assert points(game, "Life goals") == worth


@pytest.mark.parametrize(("cards", "worth"), [("nun smith bard miller", 8), ("nun smith bard", 0)])
def test_the_landlady_needs_four_cards_in_hand(cards, worth):
    game = aiming("landlady")
    hold(game, cards)
    assert scored(game) == worth


def test_cargo_counts_and_nothing_is_given_up_and_a_goal_scores_once():
    game = aiming("coachman")
    at_sea(game, "t1", "horse wagon")
    own(game, "3 grain wagon")
    act(game, "crafts", "buy horse with grain+grain+grain")
    skip_turn(game)
    skip_turn(game)
    assert (prestige(game), owned(game), game.families[0].goals.secret) == (
        5,
        items("horse wagon"),
        (),
    )


def test_a_goal_is_revealed_before_the_new_cube_is_spent():
    game = aiming("writer")
    own(game, "3 scroll orange green pink")
    lay(game, church="2 brown")
    events = play(game, "take brown from church", "devote 1@farm with brown")
    assert "Ann achieved the life goal Writer" in log(game, events)


def test_a_goal_is_revealed_before_a_death_that_is_due():
    game = aiming("master")
    leave_room(game, crafts=0)
    live(game, "1@farm 2@smithy 2@smithy 2@smithy")
    set_time(game, 9)
    act(game, "crafts", "train 1@farm at office")
    assert (dead(game), prestige(game)) == ([(0, 1, "grave")], 8)


@pytest.mark.parametrize(
    ("own_members", "others", "moves"),
    [
        # The couple has moved on to the parents' area, and the widow has not yet gone home.
        ("1@bakery&1 1@shop&2 2@rank-2 2@farm", "1@bakery&1", []),
        # One member has married, and the Cousin's second one is still in the ceremony.
        ("1@parents&1 1@rank-2 2@rank-6 2@farm", "1@parents&1 1@rank-1", ["settle at shop"]),
    ],
)
def test_the_governess_can_be_met_between_the_steps_of_a_wedding(own_members, others, moves):
    game = aiming("governess")
    live(game, own_members)
    live(game, others, 1)
    rig(game, "orange")
    assert scored(game) == 0
    end_round(game)
    play(game, *moves)
    assert points(game, "Life goals") == 8


def test_a_member_drawn_at_mass_can_meet_a_goal():
    game = aiming("altar-server", "goals")
    live(game, "4@bag")
    rig(game, 0)
    end_round(game)
    assert points(game, "Life goals") == 8


def test_bread_can_make_an_altar_server_at_mass():
    game = aiming("altar-server")
    live(game, "3@church-4")
    own(game, "bread")
    end_round(game)
    game.apply("feed 3@church-4")
    assert points(game, "Life goals") == 8


def test_a_chest_that_opens_at_the_end_can_still_meet_a_goal():
    game = aiming("aristocrat")
    own(game, "4 coin")
    chests_at_home(game, "1")
    live(game, "1@farm 2@farm")
    leave_room(game, farm=0, grave=1)
    set_time(game, 9)
    act(game, "crafts", "train 2@farm at office", "bury 1@farm")
    skip_turn(game)
    assert (game.to_act, points(game, "Life goals")) == (None, 5)


def test_a_goal_and_its_progress_can_be_told():
    game = aiming("coachman")
    own(game, "3 horse")
    (goal,) = game.families[0].goals.secret
    assert goal_text(goal, game.components) == "Have 2 horses and 2 wagons: 5 VP"
    assert [str(part) for part in progress(game, 0, goal)] == ["2 of 2 horses", "0 of 2 wagons"]
    explorer = goal_text(Goal.EXPLORER, game.components)
    assert explorer == "Have a horse, a chest and 1 member on your ship: 5 VP"


def test_a_solo_player_has_goals_too():
    assert len(new_game("village", 1, 1, ["goals"]).families[0].goals.secret) == 2
