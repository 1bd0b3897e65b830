"""The villagers that are played: at any time, or in one situation."""

import pytest

from core.games.village.pieces import CASTLES, Phase
from core.games.village.solo_events import ConnyTook
from tests.core.games.village.positions import (
    act,
    dead,
    end_round,
    hold,
    items,
    lay,
    leave_room,
    legal,
    live,
    living,
    log,
    market,
    own,
    owned,
    pile,
    piles,
    play,
    points,
    prestige,
    reason,
    remember,
    rig,
    set_time,
    skip_turn,
    table,
    time,
)


def holding(cards, *options, players=2, seat=0):
    game = table(players, "inn", *options)
    hold(game, cards, seat)
    return game


@pytest.mark.parametrize(
    ("card", "choice", "gift"),
    [
        ("smith", [], "2 plow"),
        ("scribe", [], "2 scroll"),
        ("wagon-builder", [], "wagon"),
        ("cattle-breeder", ["gain horse"], "horse"),
        ("cattle-breeder", ["gain ox"], "ox"),
        ("grocer", ["gain tool+grain+pink"], "tool grain pink"),
        ("grocer", ["gain bread+grain+green"], "bread grain green"),
    ],
)
def test_villagers_who_bring_goods_leave_the_turn_as_it_was(card, choice, gift):
    game = holding(card, "marriage")
    play(game, f"play {card}", *choice)
    assert (owned(game), prestige(game), game.families[0].hand) == (items(gift), 0, ())
    assert (game.to_act, game.question()) == (0, "Take a cube")


def test_the_abbot_raises_one_member_to_the_top_for_nothing():
    game = holding("abbot")
    live(game, "1@church-1 2@church-2 3@bag")
    game.apply("play abbot")
    assert legal(game) == ["ordain 1@church-1", "ordain 2@church-2"]
    game.apply("ordain 1@church-1")
    assert living(game) == "1@church-4 2@church-2 3@bag"


def test_the_abbot_earns_a_go_at_mass_in_time_for_the_majority():
    game = holding("abbot", seat=1)
    live(game, "1@church-3", 0)
    live(game, "1@church-1", 1)
    end_round(game)
    game.apply("play abbot")
    assert [prestige(game, seat) for seat in (0, 1)] == [0, 2]


@pytest.mark.parametrize(("card", "asked"), [("cousin", True), ("smith", False)])
def test_a_mass_asks_for_the_cousin_since_the_wedding_follows(card, asked):
    game = holding(card, "marriage", seat=1)
    end_round(game)
    assert (game.phase is Phase.MASS) == asked


def test_the_last_mass_is_a_last_chance_for_any_villager():
    game = holding("farmhand")
    leave_room(game, farm=0, grave=1)
    live(game, "1@farm 2@farm")
    set_time(game, 9)
    act(game, "crafts", "train 2@farm at office", "bury 1@farm", "pass")
    skip_turn(game)
    game.apply("play farmhand")
    assert (game.to_act, prestige(game)) == (None, 2)


def test_the_messenger_marks_a_new_castle_and_brings_its_reward_without_a_member():
    game = holding("messenger")
    game.families[0].castles = CASTLES[:1]
    game.apply("play messenger")
    assert "send word to castle-a" not in legal(game)
    game.apply("send word to castle-e")
    assert (game.families[0].castles, owned(game)) == (("castle-a", "castle-e"), items("coin"))
    assert (living(game), time(game)) == ("1@farm 1@farm 1@farm 1@farm", 0)


def test_the_noblewoman_buys_from_anywhere_in_one_pile_and_keeps_its_order():
    game = holding("noblewoman")
    piles(game, "bard nun smith medico", "scribe", "abbot")
    own(game, "coin")
    play(game, "play noblewoman", "browse pile 1")
    assert legal(game) == ["recruit smith with coin", "pass"]
    play(game, "recruit smith with coin", "play smith")
    assert (pile(game, 1), prestige(game), time(game)) == ("bard nun medico", 2, 0)
    assert owned(game) == items("2 plow")


def test_the_noblewoman_is_asked_even_if_nothing_can_be_paid_for():
    game = holding("noblewoman")
    play(game, "play noblewoman", "browse pile 1")
    assert (legal(game), game.is_stop()) == (["pass"], True)


def test_the_farmhand_fills_the_store_even_between_two_climbs():
    game = holding("farmhand")
    live(game, "1@church-1")
    own(game, "grain")
    end_round(game)
    play(game, "pass", "climb 1@church-1 with grain", "play farmhand")
    assert (owned(game), prestige(game)) == (items("5 grain"), 2)
    assert "climb 1@church-2 with grain+grain" in legal(game)


@pytest.mark.parametrize(
    ("move", "space"), [("set time to 0", 0), ("set time to 9", 9), ("pass", 5)]
)
def test_the_herb_woman_sets_the_marker_beside_the_quill(move, space):
    game = holding("herb-woman")
    set_time(game, 5)
    play(game, "play herb-woman", move)
    assert (time(game), prestige(game), dead(game)) == (space, 2, [])


def test_the_herb_woman_does_not_undo_a_death_that_is_due():
    game = holding("herb-woman")
    lay(game, harvest="plague green")
    set_time(game, 9)
    play(game, "take plague from harvest", "play herb-woman", "set time to 9", "pass")
    assert dead(game) == [(0, 1, "farm")]


def test_the_herb_woman_stays_away_from_a_market_day():
    game = holding("herb-woman")
    market(game, "c19 c01 c01")
    own(game, "3 grain")
    act(game, "market")
    assert "market day" in reason(game, "play herb-woman")


def test_example_the_councillor_takes_a_horse_and_a_beer():
    game = holding("councillor")
    live(game, "1@council-3")
    play(game, "play councillor", "gain horse", "gain beer")
    assert (owned(game), game.question()) == (items("horse beer"), "Take a cube")


def test_the_councillor_may_use_one_privilege_twice_but_the_marker_only_once():
    game = holding("councillor")
    live(game, "1@council-4")
    own(game, "2 coin")
    twice = game.clone()
    play(twice, "play councillor", "buy prestige with coin", "buy prestige with coin")
    assert prestige(twice) == 6
    play(game, "play councillor", "take marker")
    assert "take marker" not in legal(game)


def test_the_councillor_needs_a_member_in_the_council():
    assert reason(holding("councillor"), "play councillor") == "Needs a member in the council"


@pytest.mark.parametrize(
    ("move", "after"), [("birth", "1@smithy 2@farm"), ("recall 1@smithy", "1@farm")]
)
def test_the_prodigal_son_is_a_family_action_on_top_of_the_turn(move, after):
    game = holding("prodigal-son")
    live(game, "1@smithy")
    play(game, "play prodigal-son", move)
    assert (living(game), prestige(game), game.question()) == (after, 3, "Take a cube")


@pytest.mark.parametrize(
    ("members", "space", "moves"),
    [
        ("1@smithy", "harvest", ["birth", "harvest"]),
        ("1@rank-1 2@farm", "marriage", ["recall 1@rank-1", "choose rank-6"]),
    ],
)
def test_the_prodigal_son_can_bring_the_member_that_an_action_needs(members, space, moves):
    game = holding("prodigal-son", "marriage")
    live(game, members)
    own(game, "pink")
    act(game, space)
    assert legal(game) == ["pass", "play prodigal-son"]
    play(game, "play prodigal-son", moves[0])
    assert moves[1] in legal(game)


def test_the_prodigal_son_can_bring_a_member_to_a_ship_that_is_being_loaded():
    game = holding("prodigal-son", "port")
    live(game, "1@smithy")
    own(game, "coin")
    act(game, "travel", "hire k01 with coin", "play prodigal-son", "birth", "load 2@farm")
    assert living(game) == "1@smithy 2@ship"


def test_the_prodigal_son_can_bring_a_member_for_the_cousin_at_mass():
    game = holding("prodigal-son cousin", "marriage", seat=1)
    live(game, "1@smithy", 1)
    end_round(game)
    assert (game.phase, legal(game)) == (Phase.MASS, ["pass", "play prodigal-son"])


def test_the_prodigal_son_does_not_hold_up_an_action_that_lacks_no_member():
    game = holding("prodigal-son")
    act(game, "travel")
    assert legal(game) == ["pass"]


def test_the_cousin_betroths_a_second_member_for_nothing_with_the_ranks_bonus():
    game = holding("cousin", "marriage")
    live(game, "1@rank-1 2@farm")
    game.apply("play cousin")
    assert "choose rank-1" not in legal(game)
    play(game, "choose rank-6", "betroth 2@farm")
    assert (living(game), owned(game), time(game)) == ("1@rank-1 2@rank-6", items("3 grain"), 0)
    assert game.question() == "Take a cube"


def test_the_jack_of_all_trades_rolls_four_cubes():
    game = holding("jack-of-all-trades", "marriage")
    rig(game, "pink", "green", "pink", "brown")
    events = play(game, "play jack-of-all-trades")
    assert (owned(game), prestige(game)) == (items("green brown 2 pink"), 1)
    assert any(event.uncovers_for(0) for event in events)


def test_no_villager_is_played_during_a_wedding():
    game = holding("smith", "marriage", seat=1)
    live(game, "1@rank-2", 1)
    own(game, "pink", 1)
    rig(game, "orange")
    end_round(game)
    assert (game.phase, game.to_act, legal(game, "play")) == (Phase.WEDDING, 1, [])


def test_the_scrap_dealer_takes_a_customer_left_at_a_stall_before_the_queue_moves():
    game = holding("scrap-dealer", seat=1)
    market(game, "c19 c01 c18", "c02 c20 c04 c21 c06")
    own(game, "3 grain")
    act(game, "market", "serve stall 1 with grain+grain+grain", "play scrap-dealer")
    assert legal(game) == ["salvage stall 2", "salvage stall 3"]
    game.apply("salvage stall 2")
    assert (points(game, "Customers", 1), time(game, 1)) == (6, 0)
    assert game.stalls == ("c02", "c20", "c18")


def test_the_barker_opens_the_queue_to_its_owner_alone_and_for_one_day():
    game = holding("barker", seat=1)
    market(game, "c01 c01 c02", "c20 c19 c19 c04 c21")
    own(game, "3 grain", 0)
    own(game, "3 grain green", 1)
    act(game, "market", "play barker")
    assert game.to_act == 1
    game.apply("serve queue 2 with grain+grain+grain+green")
    assert (game.queue[:4], time(game, 1)) == (("c20", "c19", "c04", "c21"), 1)
    own(game, "3 grain", 1)
    act(game, "market")
    assert game.phase is Phase.ACTIONS


def test_one_player_cannot_combine_the_barker_and_the_scrap_dealer():
    game = holding("barker scrap-dealer")
    kept = game.clone()
    act(game, "market", "play barker")
    assert (game.to_act, game.families[0].hand) == (1, ("scrap-dealer",))
    act(kept, "market", "pass")
    assert legal(kept) == ["play scrap-dealer", "pass"]


@pytest.mark.parametrize("place", ["inn", "ship", "farm"])
def test_the_bard_brings_any_death_into_the_chronicle_without_filling_a_space(place):
    game = holding("bard", "port")
    live(game, f"1@{place} 2@farm")
    remember(game, "crafts", "crafts")
    leave_room(game, farm=1, council=0, crafts=0, travel=0, church=0)
    set_time(game, 9)
    act(game, "church", "devote 2@farm with time", f"play bard for 1@{place}")
    assert (points(game, "Chronicle"), game.room["farm"], game.ending) == (4, 1, None)


def test_the_juggler_gives_a_second_action_after_the_dead_are_buried():
    game = holding("juggler")
    set_time(game, 9)
    assert "play juggler" not in legal(game)
    act(game, "church", "devote 1@farm with time")
    assert len(dead(game)) == 1
    game.apply("play juggler")
    assert (prestige(game), game.to_act) == (2, 0)
    act(game, "harvest", "harvest")
    assert (owned(game), game.to_act) == (items("2 grain"), 1)


def test_with_no_cube_left_the_juggler_gives_only_points():
    game = holding("juggler")
    end_round(game)
    game.apply("play juggler")
    assert (prestige(game), game.round) == (2, 2)


def test_after_ending_the_game_the_juggler_gives_only_points():
    game = holding("juggler")
    leave_room(game, farm=0, grave=1)
    set_time(game, 9)
    act(game, "church", "devote 1@farm with time", "play juggler")
    assert (prestige(game), game.to_act) == (2, 1)


def test_conny_answers_each_of_the_jugglers_cubes_in_turn():
    game = holding("juggler", players=1)
    lay(game, harvest="2 green 2 pink brown")
    first = play(game, "take green from harvest", "pass", "play juggler")
    second = play(game, "take pink from harvest", "pass")
    replies = [[e.cube for e in events if isinstance(e, ConnyTook)] for events in (first, second)]
    assert replies == [["green"], ["pink"]]


def test_the_old_man_is_any_action_in_place_of_a_cube():
    game = holding("old-man")
    market(game, "c19 c01 c01")
    own(game, "3 grain")
    cubes = game.cubes_left
    play(game, "play old-man", "go to market", "serve stall 1 with grain+grain+grain")
    assert (prestige(game), game.cubes_left, time(game), game.to_act) == (3, cubes, 0, 1)


def test_conny_takes_no_cube_after_the_old_man():
    game = holding("old-man", players=1)
    play(game, "play old-man", "go to market")
    assert (game.conny.cubes, len(game.conny.customers)) == ((), 1)


@pytest.mark.parametrize(
    ("move", "left"), [("play miller", "tool 5 coin"), ("play miller doubled", "7 coin")]
)
def test_the_miller_gives_five_coins_and_a_tool_adds_the_usual_two(move, left):
    game = holding("miller", "marriage")
    own(game, "2 grain tool")
    act(game, "crafts", move)
    assert (owned(game), time(game), game.to_act) == (items(left), 2, 1)


def test_the_priest_chooses_the_four_and_nobody_buys_out():
    game = holding("priest", seat=1)
    live(game, "1@bag", 0)
    own(game, "coin", 0)
    live(game, "1@bag 2@bag", 1)
    end_round(game)
    game.apply("play priest")
    assert legal(game) == [
        "pick 1@bag of seat 0",
        "pick 1@bag of seat 1",
        "pick 2@bag of seat 1",
        "pass",
    ]
    play(game, "pick 2@bag of seat 1", "pass")
    assert (living(game, 0), living(game, 1)) == ("1@bag", "1@bag 2@church-1")
    assert (prestige(game, 1), game.round) == (2, 2)


def test_the_priest_picks_no_more_than_four():
    game = holding("priest")
    live(game, "1@bag " * 4 + "2@bag")
    end_round(game)
    play(game, "play priest", *["pick 1@bag of seat 0"] * 4)
    assert (living(game), game.round) == ("1@church-1 " * 4 + "2@bag", 2)


def test_the_toll_keeper_makes_one_trip_to_a_neighbouring_castle_free():
    game = holding("toll-keeper")
    live(game, "1@castle-f")
    act(game, "travel", "play toll-keeper")
    assert legal(game) == [f"travel 1@castle-f to castle-{to}" for to in "dec"]
    game.apply("travel 1@castle-f to castle-d")
    assert (owned(game), time(game), game.to_act) == (items("coin"), 0, 1)


@pytest.mark.parametrize(("first_rulings", "to_act"), [(False, 1), (True, 0)])
def test_who_ends_the_game_in_anothers_market_day_may_juggle_in_the_last_turn(
    first_rulings, to_act
):
    game = holding("juggler", seat=1)
    game.first_rulings = first_rulings
    leave_room(game, farm=0, grave=1)
    set_time(game, 9, 1)
    market(game, "c19 c01 c01")
    own(game, "3 grain green", 1)
    act(game, "market", "serve stall 1 with grain+grain+grain+green")
    assert (game.ending.by, game.to_act) == (1, 1)
    act(game, "harvest", "harvest", "play juggler")
    assert (prestige(game, 1), game.to_act) == (2, to_act)
    skip_turn(game)
    assert game.to_act == (None if first_rulings else 0)


def test_the_juggler_gives_only_points_when_conny_is_about_to_take_the_last_cube():
    game = holding("juggler", players=1)
    lay(game, harvest="2 green")
    events = play(game, "take green from harvest", "pass", "play juggler")
    assert "Ann began the Juggler's extra action" not in log(game, events)
    assert (prestige(game), game.round) == (2, 2)


def test_the_councillor_earns_a_go_at_mass_in_time_for_the_next_start_marker():
    game = holding("councillor", seat=1)
    live(game, "1@council-1", 1)
    end_round(game)
    assert (game.phase, game.to_act) == (Phase.MASS, 1)
    play(game, "play councillor", "take marker")
    assert (game.round, game.to_act) == (2, 1)


def test_a_councillor_who_cannot_be_played_earns_no_go_at_mass():
    game = holding("councillor", seat=1)
    end_round(game)
    assert game.round == 2


def test_the_prodigal_son_earns_a_go_at_mass():
    game = holding("prodigal-son", seat=1)
    end_round(game)
    assert (game.phase, game.to_act) == (Phase.MASS, 1)
    play(game, "play prodigal-son", "birth")
    assert (game.round, prestige(game, 1), living(game, 1)[-6:]) == (2, 3, "2@farm")
