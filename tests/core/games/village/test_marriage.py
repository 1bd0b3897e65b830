"""The smuggler, the ceremony, bread and tools."""

import pytest

from tests.core.games.village.positions import (
    act,
    dead,
    end_round,
    items,
    lay,
    legal,
    live,
    living,
    market,
    own,
    owned,
    play,
    prestige,
    reason,
    set_time,
    table,
    time,
)


def marriage(owns="", *options, players=2):
    game = table(players, "marriage", *options)
    own(game, owns)
    return game


@pytest.mark.parametrize(("players", "extra"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 2)])
def test_the_set_up(players, extra):
    game = marriage(players=players)
    for owner in game.owners():
        assert living(game, owner).count("1@farm") == 5
    assert game.room["farm"] == table(players).room["farm"] + extra
    assert sum(game.cubes.values(), game.green_bag).count("plague") == 7
    assert {"m1", "m2", "m3", "m4", "m5"} < {*game.stalls, *game.queue, *game.customers}


def test_marriage_adds_two_chests_to_port():
    assert len(marriage("", "port").port.chests) == 8


@pytest.mark.parametrize(
    ("customer", "price", "worth"),
    [
        ("m1", "bread+bread", 5),
        ("m2", "tool+tool", 5),
        ("m3", "bread+tool", 5),
        ("m4", "bread+grain+grain", 4),
        ("m5", "scroll+tool", 4),
    ],
)
def test_each_new_customer_has_its_price(customer, price, worth):
    game = marriage(price)
    market(game, f"{customer} c01 c01")
    act(game, "market", f"serve stall 1 with {price}")
    assert (owned(game), game.scores()[0]) == ((), worth)


def test_family_has_no_cubes_in_the_first_round_but_the_well_reaches_it():
    game = marriage("3 pink")
    assert game.cubes["family"] == ()
    play(game, "well with pink+pink+pink", "go to family", "birth")
    end_round(game)
    assert len(game.cubes["family"]) == 2


def test_example_two_different_cubes_for_one_time_then_three_tools_for_six_points():
    game = marriage()
    own(game, "3 tool green", 1)
    lay(game, smuggler="green plague", harvest="pink")
    game.apply("take green from smuggler")
    assert len(legal(game, "procure")) == 6
    game.apply("procure orange+pink")
    assert (owned(game), time(game)) == (items("orange green pink"), 1)
    play(game, "take plague from smuggler", "smuggle 3 tool with green")
    assert (owned(game, 1), time(game, 1), prestige(game, 1)) == ((), 4, 6)


def test_the_smuggler_buys_any_amount_of_bread_or_of_tools_but_not_both():
    game = marriage("2 bread tool green")
    act(game, "smuggler")
    assert [
        move.removesuffix(" with green") for move in legal(game, "smuggle ") if "queue" not in move
    ] == [*["smuggle 1 bread", "smuggle 2 bread", "smuggle 1 tool"]]


def test_the_smuggler_serves_the_queue_for_one_cube_and_no_time_and_it_refills_at_once():
    game = marriage("3 grain pink")
    market(game, "c19 c01 c01", "c02 c19 c20 c04 c21")
    following = game.customers[0]
    act(game, "smuggler", "smuggle to queue 2 with grain+grain+grain+pink")
    assert (game.families[0].customers, time(game), owned(game)) == (("c19",), 0, ())
    assert (game.stalls[0], game.queue) == ("c19", ("c02", "c20", "c04", "c21", following))


def test_example_a_member_on_rank_six_brings_grain_and_dies_so_another_may_follow():
    game = marriage()
    lay(game, marriage="2 brown green", family="pink")
    set_time(game, 8)
    play(
        game,
        "take brown from marriage",
        "choose rank-6",
        "betroth 1@farm with brown",
        "bury 1@rank-6",
    )
    assert (owned(game), dead(game), time(game)) == (items("3 grain"), [(0, 1, "farm")], 0)
    play(game, "take pink from family", "pass", "take brown from marriage")
    assert len(legal(game, "choose")) == 6


def test_a_family_has_one_member_in_the_ceremony_and_a_rank_holds_one():
    game = marriage("pink")
    own(game, "coin", 1)
    live(game, "1@rank-3 1@farm")
    act(game, "marriage")
    assert reason(game, "choose rank-1") == "You have a member in the ceremony already"
    game.apply("pass")
    act(game, "marriage")
    assert legal(game, "choose") == [f"choose rank-{rank}" for rank in (1, 2, 4, 5, 6)]


@pytest.mark.parametrize(
    ("side", "rank", "choice", "owns", "scored"),
    [
        ("marriage", 1, [], "brown", 0),
        ("marriage", 2, ["trade brown for green"], "green", 0),
        ("marriage", 2, ["pass"], "brown", 0),
        ("marriage", 3, ["gain orange"], "brown orange", 0),
        ("marriage", 3, ["gain green"], "brown green", 0),
        ("marriage", 4, [], "brown coin", 0),
        ("marriage", 5, [], "brown", 2),
        ("marriage", 6, [], "brown 3 grain", 0),
        ("marriage-b", 1, [], "brown", 0),
        ("marriage-b", 2, [], "brown grain", 0),
        ("marriage-b", 3, ["gain pink"], "brown pink", 0),
        ("marriage-b", 4, ["trade brown for green+green"], "2 green", 0),
        ("marriage-b", 5, [], "brown 2 grain", 0),
        ("marriage-b", 6, [], "brown 2 coin", 0),
    ],
)
def test_each_rank_gives_its_bonus_at_once(side, rank, choice, owns, scored):
    game = marriage("pink brown", side)
    act(game, "marriage", f"choose rank-{rank}", "betroth 1@farm with pink", *choice)
    assert (owned(game), prestige(game), time(game), game.to_act) == (items(owns), scored, 2, 1)


def test_a_coin_pays_for_the_ceremony_but_cannot_be_swapped():
    game = marriage("2 coin")
    act(game, "marriage", "choose rank-2", "betroth 1@farm with coin")
    assert (owned(game), game.to_act) == (items("coin"), 1)


def test_bread_or_grain_is_chosen_for_each_stage_of_the_church():
    game = marriage("5 grain bread")
    live(game, "2@church-1")
    end_round(game)
    play(game, "climb 2@church-1 with grain", "climb 2@church-2 with bread")
    game.apply("climb 2@church-3 with grain+grain+grain+grain")
    assert (living(game), owned(game)) == ("2@church-4", ())


def test_example_bread_under_both_ones_lets_a_two_die_instead():
    game = marriage("2 bread")
    live(game, "1@smithy 1@council-2 2@castle-a 2@farm 2@farm 3@office")
    set_time(game, 9)
    act(game, "crafts", "make scroll", "feed 1@smithy", "feed 1@council-2")
    assert legal(game) == [
        f"bury {who}" for who in ("1+@council-2", "1+@smithy", "2@castle-a", "2@farm")
    ]
    game.apply("bury 2@castle-a")
    assert dead(game) == [(0, 2, "travel")]


def test_bread_goes_under_a_visible_member_once_and_follows_it():
    game = marriage("3 bread brown")
    live(game, "1@bag 4@farm")
    game.apply("feed 4@farm")
    assert legal(game, "feed") == []
    act(game, "church", "devote 4+@farm with brown")
    assert living(game) == "1@bag 4+@bag"
    assert game.to_act == 1


def test_example_a_tool_makes_two_horses_of_one():
    game = marriage("2 tool")
    act(game, "crafts", "make horse training 1@farm doubled")
    assert (owned(game), time(game), game.to_act) == (items("2 horse tool"), 6, 1)


@pytest.mark.parametrize(
    ("owns", "move", "made"),
    [
        ("3 grain", "buy beer with grain+grain+grain", "4 beer"),
        ("2 grain", "mill", "4 coin"),
        ("pink", "buy scroll with pink", "2 scroll"),
    ],
)
def test_example_a_tool_doubles_a_purchase_the_brewery_and_the_mill(owns, move, made):
    game = marriage(f"{owns} tool", "inn")
    act(game, "crafts", f"{move} doubled")
    assert owned(game) == items(made)


def test_the_council_gives_neither_bread_nor_tools_and_a_tool_does_not_double_it():
    game = marriage("tool")
    live(game, "1@council-3")
    act(game, "council")
    assert not [move for move in legal(game) if {"tool", "bread", "doubled"} & set(move.split())]
