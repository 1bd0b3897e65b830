"""Time and death, and the end of the game."""

import pytest

from core.bots import make_bot
from core.engine.events import MomentKind
from core.games.village import marks
from core.games.village.pieces import Phase
from core.games.village.units import TIME
from tests.core.games.village.positions import (
    act,
    at_sea,
    dead,
    items,
    lay,
    leave_room,
    legal,
    live,
    living,
    market,
    own,
    owned,
    play,
    points,
    prestige,
    set_time,
    skip_turn,
    table,
    time,
)


def die(game, *moves):
    """The seat to act passes the quill by a plague cube, and does nothing else."""
    set_time(game, 8, game.to_act)
    game.cubes["family"] = items("plague")
    return play(game, "take plague from family", "pass", *moves)


def turn_order(game):
    """The seats that still have a turn, if none of them does anything."""
    seats = []
    while game.to_act is not None:
        seats.append(game.to_act)
        skip_turn(game) if game.cubes_left else game.apply("pass")
    return seats


def test_the_tenth_step_of_time_passes_the_quill():
    game = table()
    set_time(game, 6)
    act(game, "church", "devote 1@farm with time")
    assert (time(game), dead(game)) == (9, [])
    die(game)
    assert (time(game, 1), dead(game)) == (0, [(1, 1, "farm")])


def test_example_the_action_is_finished_first_so_the_new_smith_can_die():
    game = table()
    lay(game, crafts="plague green")
    live(game, "1@farm 1@council-1 2@farm")
    set_time(game, 9)
    play(game, "take plague from crafts", "make plow training 1@farm")
    assert legal(game) == ["bury 1@council-1", "bury 1@smithy"]
    game.apply("bury 1@smithy")
    assert (dead(game), owned(game), time(game)) == ([(0, 1, "crafts")], items("plow"), 7)


@pytest.mark.parametrize(("who", "rest"), [("1@church-4", "grave"), ("1@castle-a", "travel")])
def test_example_a_full_part_of_the_chronicle_means_a_grave(who, rest):
    game = table()
    live(game, "1@church-4 1@castle-a 2@farm")
    leave_room(game, church=0)
    die(game, f"bury {who}")
    assert dead(game) == [(0, 1, rest)]


@pytest.mark.parametrize(
    ("place", "part", "left"),
    [
        ("farm", "farm", 2),
        ("stables", "crafts", 1),
        ("council-2", "council", 0),
        ("church-1", "church", 1),
        ("castle-f", "travel", 0),
    ],
)
def test_the_place_of_death_decides_the_part_of_the_chronicle(place, part, left):
    game = table()
    live(game, f"1@{place} 2@farm")
    die(game)
    assert (dead(game), game.room[part]) == ([(0, 1, part)], left)


def test_a_member_in_the_bag_cannot_die_so_the_oldest_visible_one_does():
    game = table()
    live(game, "1@bag 2@smithy 3@farm")
    die(game)
    assert living(game) == "1@bag 3@farm"


def test_with_nobody_visible_nobody_dies_then_or_later():
    game = table()
    live(game, "1@bag")
    die(game)
    skip_turn(game)
    act(game, "family", "birth")
    assert (dead(game), living(game)) == ([], "1@bag 2@farm")


def test_passing_the_quill_twice_is_two_deaths():
    game = table(2, "port")
    live(game, "1@farm 2@smithy 3@farm")
    at_sea(game, "t1", captain="k11")
    own(game, "11 green")
    set_time(game, 9)
    act(game, "travel", "sail to i1")
    play(game, *["sail to t1 with green", "sail to i1"] * 11)
    game.apply("pass")
    assert dead(game) == [(0, 1, "farm"), (0, 2, "crafts")]


def test_the_events_tell_the_time_and_the_death_as_a_moment():
    game = table()
    told = [event.tell(game.components) for event in die(game)]
    assert ((TIME(2),), (marks.time(0, 0),)) in [(text.costs, text.marks) for text in told]
    assert told[-1].text == "lost a member, who went to the chronicle (Farm)"
    assert told[-1].moment.kind is MomentKind.LOSS


@pytest.mark.parametrize(
    "room",
    [{"farm": 0, "grave": 1}, {"farm": 1, "council": 0, "crafts": 0, "travel": 0, "church": 0}],
)
def test_the_last_grave_or_chronicle_space_gives_each_other_player_one_more_action(room):
    game = table(4)
    leave_room(game, **room)
    skip_turn(game)
    die(game)
    assert turn_order(game) == [2, 3, 0]


def test_a_full_part_of_the_chronicle_does_not_end_the_game():
    game = table()
    leave_room(game, farm=1)
    die(game)
    assert game.ending is None


def test_last_actions_are_free_once_the_cubes_are_gone_and_one_mass_follows():
    game = table(3)
    leave_room(game, farm=0, grave=1)
    live(game, "2@church-1 2@farm", 1)
    lay(game)
    die(game)
    assert (game.to_act, prestige(game, 1)) == (1, 0)
    play(game, "go to harvest", "harvest", "pass", "pass")
    assert (game.to_act, game.round, game.cubes_left) == (None, 1, 0)
    assert (owned(game, 1), prestige(game, 1)) == (items("2 grain"), 2)


def test_a_free_last_action_can_call_a_market_day():
    game = table()
    leave_room(game, farm=0, grave=1)
    market(game, "c19 c01 c01")
    own(game, "3 grain", 1)
    lay(game)
    die(game, "go to market", "serve stall 1 with grain+grain+grain")
    assert (game.to_act, points(game, "Customers", 1)) == (None, 3)


def test_later_deaths_use_what_room_is_left_or_leave_the_game():
    game = table(3)
    leave_room(game, farm=0, grave=1)
    live(game, "1@smithy", 1)
    die(game)
    die(game)
    die(game)
    assert dead(game) == [(0, 1, "grave"), (1, 1, "crafts"), (2, 1, "gone")]
    assert game.to_act is None


def market_near_the_end(dying):
    game = table(3)
    leave_room(game, farm=0, grave=1)
    market(game, "c18 c18 c19 c01")
    own(game, "2 scroll 2 grain green", 0)
    own(game, "3 grain green", 1)
    set_time(game, 9, dying)
    act(
        game,
        "market",
        "serve stall 1 with scroll+grain",
        "serve stall 3 with grain+grain+grain+green",
    )
    assert game.phase is Phase.MARKET
    game.apply("serve stall 2 with scroll+grain+green")
    return game


def test_a_caller_who_ends_the_game_in_a_market_day_has_had_the_last_action():
    assert turn_order(market_near_the_end(dying=0)) == [1, 2]


def test_if_another_player_ends_it_in_a_market_day_all_act_again_and_the_caller_last():
    assert turn_order(market_near_the_end(dying=1)) == [1, 2, 0]


def test_easy_bots_have_children_and_finish_when_the_first_generation_is_dead():
    game = table()
    for seat in (0, 1):
        live(game, "", seat)
    bot = make_bot("easy", seed=1)
    assert "birth" in map(str, bot.play_turn(game))
    while game.to_act is not None and game.round < 30:
        game.apply(bot.choose(game))
    assert game.to_act is None
