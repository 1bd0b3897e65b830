"""Ships, captains, islands, the two new stalls, chests and burial at sea."""

import pytest
from msgspec.structs import replace

from core.games.village.pieces import Phase
from tests.core.games.village.positions import (
    act,
    at_sea,
    chests_at_home,
    dead,
    end_round,
    items,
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
    reason,
    set_time,
    skip_turn,
    table,
    time,
)


def port(owns="", *options, players=2):
    game = table(players, "port", *options)
    own(game, owns)
    return game


def cargo(game, seat=0):
    return game.families[seat].ship.cargo


@pytest.mark.parametrize(("players", "tiles"), [(1, 3), (2, 3), (3, 4), (4, 5), (5, 6)])
def test_the_set_up(players, tiles):
    game = port(players=players)
    assert (game.port.cocoa, game.port.tea, len(game.port.chests)) == (tiles, tiles, 6)
    wages = [game.components.port.captains[name].coins for name in game.port.captains]
    assert sorted(wages) == [1] * 5 + [2] * 5 + [3] * 5
    assert "Travel" not in game.scores_by_source()[0]


def test_example_a_voyage_to_the_west_trading_post():
    game = port("2 coin ox plow 2 pink brown orange")
    act(game, "travel", "hire k06 with coin+coin", "load ox", "load plow", "load 1@farm")
    play(game, "sail to t1", "sail to i1 with pink")
    assert reason(game, "light 1@ship with wagon+brown") == "Needs a wagon on your ship"
    assert "holds are full" in reason(game, "load cocoa")
    play(game, "sail to i2 with pink", "sell cargo ox", "sell cargo plow")
    game.apply("light 1@ship with orange+brown")
    assert (prestige(game), time(game), owned(game), game.to_act) == (4 + 3 + 5, 1, (), 1)
    assert living(game).endswith("1@lighthouse-2")


CAPTAINS = [
    *[(f"k0{number}", 1, "orange+pink", 1) for number in range(1, 6)],
    *[("k06", 2, "pink", 1), ("k07", 2, "orange", 1), ("k08", 2, "brown", 1)],
    *[("k09", 2, "green", 1), ("k10", 2, "green+brown", 1), ("k11", 3, "green", 2)],
    *[("k12", 3, "orange", 2), ("k13", 3, "brown", 2), ("k14", 3, "pink", 2)],
    ("k15", 3, "orange+green", 2),
]


@pytest.mark.parametrize(("captain", "coins", "cubes", "steps"), CAPTAINS)
def test_each_captain_sails_one_step_free_and_more_for_cubes(captain, coins, cubes, steps):
    game = port(f"{coins} coin {cubes}")
    act(game, "travel", f"hire {captain} with {'+'.join(['coin'] * coins)}", "pass", "sail to t1")
    assert legal(game) == [f"sail to t2 with {cubes}", f"sail to i1 with {cubes}", "pass"]
    game.apply(f"sail to i1 with {cubes}")
    assert ("sail to i2" in legal(game)) == (steps == 2)
    assert captain not in game.port.captains


@pytest.mark.parametrize(("captain", "ways"), [("k01", 1), ("k10", 10), ("k15", 10), ("k06", 1)])
def test_two_captains_take_any_two_cubes(captain, ways):
    game = port("2 orange 2 green 2 brown 2 pink")
    at_sea(game, "i1", captain=captain)
    act(game, "travel", "sail to t1")
    assert len(legal(game, "sail to i1")) == ways


def test_a_coin_pays_a_captain_in_place_of_a_cube():
    game = port("coin")
    at_sea(game, "i1")
    act(game, "travel", "sail to t1")
    assert legal(game) == ["sail to t2 with coin", "sail to i1 with coin", "pass"]


def test_without_a_captain_the_ship_stays_in_the_harbour():
    poor, late = port("ox"), port("3 coin")
    late.port = replace(late.port, captains=())
    for game in (poor, late):
        act(game, "travel")
        assert legal(game) == ["pass"]


def test_a_ship_takes_three_different_pieces_and_all_members_are_one_kind():
    game = port("coin 2 ox grain scroll beer bread tool", "inn", "marriage")
    live(game, "1@farm 2@farm 3@smithy")
    act(game, "travel", "hire k01 with coin")
    assert legal(game, "load") == [
        f"load {p}" for p in ("scroll", "ox", "grain", "1@farm", "2@farm")
    ]
    play(game, "load ox", "load 2@farm")
    assert legal(game, "load") == ["load scroll", "load grain"]
    game.apply("load grain")
    assert legal(game, "load") == []


def test_leaving_takes_a_step_and_no_step_leads_back():
    game = port("coin orange pink")
    act(game, "travel", "hire k01 with coin", "pass")
    assert legal(game) == ["sail to t1", "sail to t2", "sail to t3"]
    game.apply("sail to t3")
    assert legal(game, "sail") == ["sail to t2 with orange+pink", "sail to i4 with orange+pink"]


@pytest.mark.parametrize(
    ("spot", "neighbours"),
    {
        "t1": "t2 i1",
        "t2": "t1 t3 t4 i3 i5",
        "t3": "t2 i4",
        "t4": "t2 i2",
        "t5": "t6 i3 i4",
        "t6": "t5 i6",
        "i1": "t1 i2",
        "i2": "t4 i1",
        "i3": "t2 t5",
        "i4": "t3 t5",
        "i5": "t2",
        "i6": "t6",
    }.items(),
)
def test_each_space_of_the_sea_has_its_links(spot, neighbours):
    game = port()
    at_sea(game, spot)
    act(game, "travel")
    assert legal(game, "sail") == [f"sail to {to}" for to in neighbours.split()]


def test_a_time_space_costs_on_every_entry_but_not_for_starting_on_it():
    game = port("2 pink")
    at_sea(game, "t1")
    at_sea(game, "t5", seat=1)
    act(game, "travel", "sail to i1")
    assert time(game) == 0
    play(game, "sail to t1 with pink", "sail to i1 with pink")
    assert time(game) == 1


def test_an_unused_paid_step_is_lost_with_the_action():
    game = port("green")
    at_sea(game, "t1", captain="k11")
    act(game, "travel", "sail to i1", "sail to i2 with green", "pass")
    skip_turn(game)
    act(game, "travel", "sail to t4")
    assert game.to_act == 1


def test_landing_ends_the_movement_even_if_the_ship_has_not_moved():
    game = port("3 pink")
    at_sea(game, "i2", "ox plow")
    act(game, "travel", "sell cargo ox")
    assert legal(game) == ["sell cargo plow", "pass"]


@pytest.mark.parametrize(
    ("island", "prices"),
    [
        ("i2", {"ox": 4, "plow": 3, "wagon": 4}),
        ("i4", {"horse": 5, "scroll": 3, "grain": 2}),
    ],
)
def test_a_trading_post_buys_its_goods_from_the_ship_and_not_from_the_farm(island, prices):
    for good, worth in prices.items():
        game = port("ox plow horse wagon scroll grain")
        at_sea(game, island, good)
        act(game, "travel")
        assert legal(game, "sell") == [f"sell cargo {good}"]
        game.apply(f"sell cargo {good}")
        assert (points(game, "Sea"), cargo(game)) == (worth, ())


@pytest.mark.parametrize(
    ("island", "freight", "price", "worth"),
    [
        ("i1", "wagon", "wagon+brown", 6),
        ("i2", "", "orange+brown", 5),
        ("i3", "wagon", "wagon+coin", 6),
        ("i4", "", "brown+pink", 5),
        ("i6", "wagon", "wagon+brown", 12),
    ],
)
def test_each_lighthouse_takes_its_wagon_from_the_ship_and_its_cubes_from_the_farm(
    island, freight, price, worth
):
    game = port(price)
    at_sea(game, island, freight)
    live(game, "2@ship")
    act(game, "travel", f"light 2@ship with {price}")
    assert (prestige(game), cargo(game), owned(game)) == (worth, (), items(freight))


def test_a_kept_lighthouse_takes_nobody_else():
    game = port("orange brown")
    at_sea(game, "i2")
    live(game, "2@ship")
    live(game, "1@lighthouse-2", 1)
    act(game, "travel")
    assert (
        reason(game, "light 2@ship with orange+brown") == "Somebody keeps this lighthouse already"
    )


def test_one_island_action_can_free_a_hold_for_another():
    game = port("brown")
    at_sea(game, "i1", "wagon ox")
    live(game, "2@ship")
    act(game, "travel", "light 2@ship with wagon+brown", "load cocoa")
    assert (cargo(game), game.port.cocoa, game.to_act) == (items("ox cocoa"), 2, 1)


def test_no_second_tile_of_a_kind_is_loaded_and_none_from_an_empty_pile():
    laden, late = port(), port()
    at_sea(laden, "i3", "tea")
    at_sea(late, "i3")
    late.port = replace(late.port, tea=0)
    for game in (laden, late):
        act(game, "travel")
        assert legal(game, "load") == []


def test_returning_costs_one_time_unloads_everything_and_dismisses_the_captain():
    game = port("5 grain")
    at_sea(game, "i6", "tea grain")
    game.port = replace(game.port, captains=("k01",))
    live(game, "2@ship 3@lighthouse-1")
    act(game, "travel", "return")
    assert (time(game), owned(game), cargo(game)) == (1, items("tea 5 grain"), ())
    assert living(game) == "2@farm 3@lighthouse-1"
    assert (game.families[0].ship.captain, game.port.captains) == (None, ("k01",))


def test_cargo_is_of_no_use_in_the_village_and_scores_nothing():
    game = port("plow")
    at_sea(game, "t1", "ox cocoa")
    act(game, "harvest", "harvest")
    assert owned(game) == items("plow 2 grain")
    act(game, "market")
    assert (game.phase, game.scores()[0]) == (Phase.ACTIONS, 0)


def test_nobody_is_recalled_from_a_ship_or_a_lighthouse():
    game = port()
    live(game, "1@ship 2@lighthouse-1")
    act(game, "family")
    assert legal(game) == ["birth", "pass"]


def test_cocoa_and_tea_are_sales_with_the_usual_fee_even_when_the_stalls_are_empty():
    game = port("cocoa 2 tea green")
    market(game, "- - -")
    act(game, "market", "sell cocoa", "sell tea with green", "sell tea with coin")
    assert (prestige(game), owned(game), time(game)) == (7 + 5 + 5, items("coin"), 2)
    assert (game.families[0].customers, game.port.cocoa) == ((), 3)


def test_a_chest_comes_home_closed_and_can_then_be_opened_at_any_time():
    game = port()
    game.port = replace(game.port, chests=("2", "1"))
    at_sea(game, "i5")
    act(game, "travel", "load chest")
    skip_turn(game)
    assert legal(game, "open") == []
    act(game, "travel", "return")
    assert (owned(game), game.to_act) == (items("chest"), 1)
    skip_turn(game)
    act(game, "crafts", "open chest 1", "buy scroll with coin")
    assert owned(game) == items("scroll 3 coin")


@pytest.mark.parametrize(
    ("chest", "holds"),
    [("1", "3 coin"), ("2", "4 coin"), ("3", "5 coin"), ("4", "2 tool"), ("5", "6 coin")],
)
def test_each_chest_has_its_contents(chest, holds):
    game = port()
    chests_at_home(game, chest)
    game.apply("open chest 1")
    assert owned(game) == items(holds)


def test_a_chest_earns_a_go_at_mass_whatever_is_in_it():
    game = port("", "marriage")
    live(game, "1@bag")
    chests_at_home(game, "4")
    end_round(game)
    assert legal(game) == ["pass", "open chest 1"]


def test_a_chest_at_home_opens_by_itself_at_the_end():
    game = port()
    chests_at_home(game, "3")
    leave_room(game, farm=0, grave=1)
    set_time(game, 9)
    live(game, "1@farm 1@farm")
    act(game, "crafts", "train 1@farm at office", "bury 1@farm")
    assert game.scores()[0] == 0
    skip_turn(game)
    assert (game.to_act, game.scores()[0]) == (None, 5)


def drown(game):
    live(game, "1@lighthouse-1 2@farm", game.to_act)
    set_time(game, 9, game.to_act)
    act(game, "church", "devote 2@farm with time")


def test_the_dead_at_sea_go_to_the_chronicle_then_to_sea_graves_which_end_the_game():
    game = port(players=4)
    leave_room(game, travel=1)
    for _ in range(4):
        assert game.ending is None
        drown(game)
    assert [rest for *_, rest in dead(game)] == ["travel", "sea", "sea", "sea"]
    assert [prestige(game, seat) for seat in range(4)] == [0, 2, 1, 0]
    assert (game.ending.by, game.to_act) == (3, 0)
    drown(game)
    assert dead(game)[-1] == (0, 1, "gone")


def test_a_member_who_is_to_die_can_first_keep_a_lighthouse_which_is_then_free_again():
    game = port("orange brown pink")
    at_sea(game, "t2")
    live(game, "1@ship")
    set_time(game, 9)
    act(game, "travel", "sail to t4", "sail to i2 with pink", "light 1@ship with orange+brown")
    assert (prestige(game), dead(game), living(game)) == (5, [(0, 1, "travel")], "")
