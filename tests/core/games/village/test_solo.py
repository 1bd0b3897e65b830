"""Conny. Her ring runs Council, Church, Family, Harvest, Crafts, Market, Travel."""

import pytest

from core.games.village.moves import Take
from core.games.village.pieces import COLOURS, Item, Phase, Source, Space
from core.games.village.solo import possible_replies, quill_chance
from core.games.village.solo_events import ConnyTook, FateTurned
from tests.core.games.village.positions import (
    act,
    dead,
    end_round,
    items,
    lay,
    leave_room,
    legal,
    live,
    living,
    log,
    market,
    own,
    play,
    points,
    prestige,
    rig,
    set_time,
    table,
    time,
)

MONK = -1
CERTAIN_QUILL = 5
"""The last slot of the top set, while its quill is still face down."""


def solo(*options, **cubes):
    game = table(1, *options)
    lay(game, **cubes)
    return game


def taken(events):
    return [(e.cube, e.space) for e in events if isinstance(e, ConnyTook)]


def hand_her(game, space, *moves):
    """The player takes green and does nothing, and Conny answers on `space`."""
    lay(game, **{"council": "green pink", "family": "3 pink"} | {space: "green"})
    if space == "council":
        lay(game, council="2 green", family="3 pink")
    return play(game, "take green from council", "pass", *moves)


def test_conny_starts_with_seven_members_beside_her_board_and_four_on_the_church():
    game = table(1)
    assert living(game, None) == " ".join(
        ["1@farm"] * 4 + ["2@farm"] * 3 + ["3@waiting"] * 2 + ["4@waiting"] * 2
    )


def test_she_takes_the_same_colour_from_the_same_space_and_does_nothing_with_it():
    game = solo(harvest="2 green pink", crafts="green")
    events = play(game, "take green from harvest", "pass")
    assert "Conny took green from Harvest to match Ann's cube, with no further effect" in log(
        game, events
    )
    assert (game.conny.cubes, game.to_act) == (items("green"), 0)


def test_failing_that_she_takes_that_colour_from_the_next_space_clockwise():
    game = solo(harvest="green pink", family="green", council="green", crafts="brown")
    events = play(game, "take green from harvest", "pass")
    told = "Conny took green from Council to match Ann's cube, with no further effect"
    assert told in log(game, events)


def test_she_matches_plague_too_and_it_costs_her_nothing():
    game = solo(harvest="plague pink", crafts="plague")
    assert taken(play(game, "take plague from harvest", "pass")) == [("plague", "crafts")]
    assert dead(game) == []


def test_if_the_colour_is_gone_the_player_picks_her_cube_from_the_same_space():
    game = solo(harvest="green pink plague", crafts="brown")
    play(game, "take green from harvest", "pass")
    assert legal(game) == ["give conny pink", "give conny plague"]


def test_example_a_market_day_and_then_a_death_from_the_council():
    game = solo(market="green", council="brown plague", harvest="pink")
    market(game, "c19 c01 c18", "c02 c20 c04 c21 c06")
    own(game, "4 grain scroll")
    game.conny.next_slot = CERTAIN_QUILL
    play(game, "take green from market", "serve stall 1 with grain+grain+grain")
    assert game.conny.customers == ("c01",)
    assert legal(game) == ["serve stall 3 with scroll+grain+green", "pass"]
    game.apply("pass")
    assert game.stalls == ("c02", "c20", "c18")
    assert legal(game) == ["give conny brown", "give conny plague"]
    game.apply("give conny plague")
    assert dead(game) == [(None, 1, "council")]


def test_she_takes_one_customer_even_if_the_player_passes():
    game = solo(market="green", harvest="2 pink")
    market(game, "- c01 c19")
    own(game, "3 grain")
    play(game, "take green from market", "pass")
    assert game.conny.customers == ("c01",)


def test_when_she_calls_the_market_she_serves_first_and_the_player_pays_the_fee():
    game = table(1)
    market(game, "c19 c19 c01")
    own(game, "3 grain")
    hand_her(game, "market")
    assert legal(game) == ["serve stall 2 with grain+grain+grain+green", "pass"]
    game.apply("serve stall 2 with grain+grain+grain+green")
    assert (game.conny.customers, time(game), game.phase) == (("c19",), 1, Phase.ACTIONS)


def test_after_the_well_the_player_goes_again_and_a_market_gives_her_only_a_customer():
    game = solo(harvest="2 pink")
    own(game, "3 pink")
    play(game, "well with pink+pink+pink", "go to market")
    assert (len(game.conny.customers), game.conny.cubes, game.to_act) == (1, (), 0)


def test_a_church_cube_sends_her_lowest_waiting_member_into_the_bag():
    game = table(1)
    live(game, "1@farm 3@waiting 4@waiting", None)
    hand_her(game, "church")
    assert living(game, None) == "1@farm 3@bag 4@waiting"


def test_with_nobody_waiting_a_church_cube_does_nothing():
    game = table(1)
    live(game, "1@farm 3@church-1", None)
    hand_her(game, "church")
    assert living(game, None) == "1@farm 3@church-1"


@pytest.mark.parametrize(
    ("space", "rest"),
    [
        *[("harvest", "farm"), ("family", "farm"), ("marriage", "farm"), ("crafts", "crafts")],
        *[("travel", "travel"), ("council", "council"), ("church", "church")],
        *[("market", "grave"), ("inn", "grave"), ("smuggler", "grave")],
    ],
)
def test_her_dead_go_by_the_space_that_the_cube_came_from(space, rest):
    game = table(1, "inn", "marriage")
    game.conny.next_slot = CERTAIN_QUILL
    hand_her(game, space)
    assert dead(game) == [(None, 1, rest)]


def test_a_full_part_of_the_chronicle_sends_her_member_to_a_grave():
    game = table(1)
    game.conny.next_slot = CERTAIN_QUILL
    leave_room(game, crafts=0)
    hand_her(game, "crafts")
    assert dead(game) == [(None, 1, "grave")]


def test_with_port_she_is_buried_at_sea_and_can_end_the_game_there():
    game = table(1, "port")
    game.conny.next_slot = CERTAIN_QUILL
    leave_room(game, travel=0, sea=1)
    hand_her(game, "travel")
    assert (dead(game), game.ending.filled, prestige(game)) == ([(None, 1, "sea")], "sea", 0)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("2@farm 3@waiting", "3@waiting"),
        ("3@church-1 3@waiting 4@waiting", "3@church-1 4@waiting"),
        ("3@bag 3@church-2 4@church-1", "3@bag 3@church-2"),
        ("3@bag", "3@bag"),
    ],
)
def test_her_members_die_from_her_board_then_the_church_then_its_stages(before, after):
    game = table(1)
    game.conny.next_slot = CERTAIN_QUILL
    live(game, before, None)
    hand_her(game, "crafts")
    assert living(game, None) == after


def test_the_death_comes_before_her_reaction():
    game = table(1)
    game.conny.next_slot = CERTAIN_QUILL
    live(game, "3@waiting 4@waiting", None)
    hand_her(game, "church")
    assert (dead(game), living(game, None)) == ([(None, 3, "church")], "4@bag")


def test_each_set_of_three_fate_tiles_holds_one_quill_in_any_place():
    places = set()
    for seed in range(12):
        game = table(1, seed=seed)
        leave_room(game, crafts=9)
        turned = {}
        for cube in range(24):
            for event in hand_her(game, "crafts"):
                if isinstance(event, FateTurned):
                    turned[cube] = event.quill
        assert list(turned) == [3, 4, 5, 9, 10, 11, 15, 16, 17, 21, 22, 23]
        quills = [cube for cube, quill in turned.items() if quill]
        assert [cube // 6 for cube in quills] == [0, 1, 2, 3]
        places.update(cube % 12 for cube in quills)
    assert places == {3, 4, 5, 9, 10, 11}


def test_the_chance_of_a_quill_can_be_told():
    game = table(1)
    chances = []
    for game.conny.next_slot in range(2, 6):
        chances.append(quill_chance(game))
    assert chances == [0, 1 / 3, 1 / 2, 1]


def test_example_her_members_skip_the_stages_that_she_holds_and_she_wins_the_majority():
    game = solo("marriage", harvest="green")
    live(game, "3@bag 3@church-1 4@bag", None)
    live(game, "2@bag")
    own(game, "3 grain bread")
    rig(game, 2, 1, 0, MONK)
    play(game, "take green from harvest", "pass", "climb 2@church-1 with grain")
    play(game, "climb 2@church-2 with grain+grain", "climb 2@church-3 with bread")
    assert living(game, None) == "3@church-1 3@church-3 4@church-2"
    assert (living(game), prestige(game)) == ("2@church-4", 0)


def test_the_log_says_so_when_she_keeps_the_majority_from_the_player():
    game = table(1)
    live(game, "3@church-2", None)
    live(game, "2@church-1")
    assert "Conny led in the church, so nobody scored" in log(game, end_round(game))
    assert prestige(game) == 0


def test_the_player_scores_for_fully_tying_her_in_the_church():
    game = table(1)
    live(game, "3@church-1", None)
    live(game, "2@church-1")
    end_round(game)
    assert prestige(game) == 2


def test_between_rounds_she_keeps_only_her_last_cube_and_her_place_on_the_ring():
    game = solo(harvest="2 green 2 pink")
    play(game, "take green from harvest", "pass", "take pink from harvest", "pass")
    assert (game.round, game.to_act) == (2, 0)
    assert (game.conny.cubes, game.conny.next_slot) == (items("pink"), 2)
    game.audit()


def test_the_start_marker_is_a_coin_once_in_a_round_and_worth_nothing():
    game = solo(council="4 green", crafts="2 brown")
    live(game, "1@council-1")
    play(game, "take green from council", "take marker")
    assert points(game, "Coins") == 0
    play(game, "take brown from crafts", "buy scroll with marker", "take green from council")
    assert "take marker" not in legal(game)


def test_the_start_marker_can_buy_a_member_out_and_then_goes_back():
    game = table(1)
    live(game, "1@bag")
    own(game, "marker")
    end_round(game)
    game.apply("buy out 1@bag with marker")
    assert (living(game), game.marker_taken) == ("1@church-1", False)


def test_with_other_players_the_marker_is_no_coin():
    game = table(2)
    own(game, "marker")
    act(game, "crafts")
    assert legal(game, "buy") == []


def test_if_she_ends_the_game_the_player_has_one_action_and_she_takes_no_more():
    game = table(1)
    game.conny.next_slot = CERTAIN_QUILL
    leave_room(game, crafts=0, grave=1)
    hand_her(game, "crafts")
    assert taken(play(game, "take pink from family", "pass")) == []
    assert (game.to_act, game.winners()) == (None, [0])


def test_if_the_player_ends_the_game_she_takes_one_last_cube():
    game = solo(harvest="2 plague pink")
    leave_room(game, farm=0, grave=1)
    set_time(game, 9)
    assert taken(play(game, "take plague from harvest", "pass")) == [("plague", "harvest")]
    assert game.to_act is None


def test_a_player_who_ends_it_in_her_market_day_has_one_more_action_and_she_replies():
    game = table(1)
    leave_room(game, farm=0, grave=1)
    market(game, "c01 c19 c01")
    own(game, "3 grain")
    set_time(game, 9)
    hand_her(game, "market", "serve stall 2 with grain+grain+grain+green")
    assert taken(play(game, "take pink from family", "pass")) == [("pink", "family")]
    assert game.to_act is None


@pytest.mark.parametrize(("face", "reply"), [(0, ("brown", "harvest")), (1, ("pink", "council"))])
def test_her_die_picks_among_the_colours_on_the_board(face, reply):
    game = solo("conny-die", harvest="green brown plague", council="pink", family="pink")
    rig(game, face)
    assert taken(play(game, "take green from harvest", "pass")) == [reply]


def test_with_one_colour_left_she_does_not_roll_and_the_player_picks():
    game = solo("conny-die", harvest="green", crafts="green plague", council="green")
    play(game, "take green from harvest", "pass")
    assert legal(game) == ["give conny green", "give conny plague"]


@pytest.mark.parametrize("options", [(), ("conny-die",)])
def test_her_reply_can_be_previewed(options):
    for seed in range(5):
        game = table(1, *options, seed=seed)
        for take in game.legal_moves():
            if take.space is not Space.MARKET:
                replies = possible_replies(game, take)
                events = play(game.clone(), take, "pass")
                expected = {(cube, reply.space) for reply in replies for cube in reply.cubes}
                assert set(taken(events)) <= expected
                assert len(replies) <= (len(COLOURS) if options else 1)
    assert possible_replies(solo(harvest="green"), Take(Space.HARVEST, Item.GREEN)) == []


@pytest.mark.parametrize(
    ("options", "score", "rank"),
    [
        *[
            ("", 39, "1 of 6: Apprentice"),
            ("", 40, "2 of 6: Journeyman"),
            ("", 59, "3 of 6: Master"),
        ],
        *[
            ("", 60, "4 of 6: Grand Master"),
            ("", 79, "5 of 6: Genius"),
            ("", 80, "6 of 6: Polymath"),
        ],
        *[("inn", 49, "1 of"), ("inn", 50, "2 of"), ("port", 44, "1 of"), ("port", 45, "2 of")],
        *[("marriage", 94, "5 of"), ("marriage", 95, "6 of"), ("goals promos", 80, "6 of")],
        *[("inn port marriage", n, f"{r} of") for n, r in [(99, 4), (100, 5), (109, 5), (110, 6)]],
    ],
)
def test_the_six_ranks_rise_with_each_expansion(options, score, rank):
    game = table(1, *options.split())
    game.families[0].prestige = {Source.MASS: score}
    assert game.verdict().startswith(f"Rank {rank}")
