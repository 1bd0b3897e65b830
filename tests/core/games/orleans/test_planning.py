import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.games.orleans.pieces import (
    BOARD_PLACES,
    Hourglass,
    Place,
    without,
)
from core.games.orleans.planning import aids_of, fill, fit_refusal
from core.games.orleans.positions import followers, occupy
from tests.core.games.orleans.positions import end_round, legal, planning, play, refuses, table


def spaces_for(game, follower):
    return {move.space for move in game.legal_moves()[1:] if move.follower == follower}


@pytest.mark.parametrize(
    ("place", "needs"),
    [
        ("farm-house", "B C"),
        ("village", "F B C"),
        ("university", "F C T"),
        ("castle", "F B T"),
        ("monastery", "S T"),
        ("ship", "F B K"),
        ("wagon", "F T K"),
        ("guildhall", "F C K"),
        ("scriptorium", "K S"),
        ("hayrick", "F"),
        ("cheese-factory", "F F"),
        ("winery", "F T"),
        ("wool-manufacturer", "B T"),
        ("tailor-shop", "T S"),
        ("brewery", "M"),
        ("windmill", "C C"),
        ("library", "K S"),
        ("hospital", "B S"),
        ("shipping-line", "B"),
        ("cellar", "M S"),
        ("office", "S S"),
        ("horse-wagon", "K T"),
        ("laboratory", "C S"),
        ("pharmacy", "K"),
        ("bathhouse", "F"),
    ],
)
def test_a_place_is_activated_by_its_printed_followers(place, needs):
    game = planning(needs, tiles="" if place in BOARD_PLACES else place)
    game.event = Hourglass.INCOME
    game.hourglass = tuple(sorted(table(event="income").hourglass))
    play(game, *(f"put {follower} on {place}" for follower in followers(needs)), "done", "done")
    assert legal(game, place)


def test_a_part_filled_place_waits_for_a_later_round():
    game = play(planning("B"), "put boatman on farm-house", "done", "done")
    refuses(game, "farm-house", "still needs a Craftsman")
    play(end_round(game), "draw 4", "draw 4", "done", "put own-craftsman on farm-house", "done")
    assert legal(play(game, "pass")) == ["farm-house", "pass"]


def test_a_monk_fits_any_space_and_nobody_else_fits_a_monk_space():
    game = planning("M K S", tiles="brewery school")
    assert len(spaces_for(game, "monk")) == 8
    refuses(game, "put knight on brewery as monk", "Knight cannot stand in for a Monk")
    refuses(game, "put scholar on brewery as monk", "Scholar cannot stand in for a Monk")


def test_a_follower_fits_only_its_own_kind_of_space():
    assert spaces_for(planning("S B"), "scholar") == {"scholar", "any"}


def test_the_school_lets_scholars_stand_in():
    assert spaces_for(planning("S", tiles="school"), "scholar") == {
        "farmer",
        "boatman",
        "craftsman",
        "trader",
        "knight",
        "scholar",
        "any",
    }


def test_the_herb_garden_lets_even_a_marked_boatman_stand_in_but_does_not_chain():
    game = planning("B'", tiles="herb-garden school")
    assert spaces_for(game, "own-boatman") == {"farmer", "boatman", "craftsman", "trader"}


def test_marked_followers_stay_out_of_the_town_hall():
    refuses(planning("F'"), "put own-farmer on town-hall", "starting followers")


def test_like_spaces_are_offered_once_and_a_full_one_not_at_all():
    game = planning("F F F", tiles="cheese-factory")
    assert legal(game, "put farmer on cheese") == ["put farmer on cheese-factory"]
    play(game, "put farmer on cheese-factory", "put farmer on cheese-factory")
    refuses(game, "put farmer on cheese-factory", "taken")


def test_an_action_that_is_impossible_now_may_still_be_planned():
    game = play(
        planning("S T"), "put scholar on monastery", "put trader on monastery", "done", "done"
    )
    assert legal(game) == ["pass"]


def test_followers_in_the_tower_can_be_planned_but_nobody_is_planned_into_it():
    game = occupy(planning("F"), "gunpowder-tower", "K .")
    assert not legal(game, "put farmer on gunpowder-tower")
    player = play(game, "put knight from tower on ship").players[0]
    assert (player.in_tower, player.places["ship"]) == ((), (None, None, "knight"))


def filled(game, *places):
    puts, missing = fill(game.components, game.player, [Place(place) for place in places])
    return [put.follower for put in puts], missing


def test_filling_takes_own_followers_then_stand_ins_then_monks():
    assert filled(planning("F F' B T M"), "castle") == (["own-farmer", "boatman", "trader"], [])
    assert filled(planning("F S M M", tiles="school"), "castle") == (
        ["farmer", "scholar", "monk"],
        [],
    )


def test_filling_two_places_keeps_a_stand_in_for_its_own_space():
    game = planning("B S S M", tiles="school")
    assert filled(game, "farm-house", "scriptorium")[1] == []
    game = planning("F B M", tiles="brewery")
    assert filled(game, "castle", "brewery")[1] == ["trader"]


def can_be_filled(spaces, market, aids):
    if not spaces:
        return True
    (place, space), *rest = spaces
    return any(
        can_be_filled(rest, without(market, follower), aids)
        for follower in set(market)
        if not fit_refusal(follower, place, space, aids)
    )


@given(
    st.lists(st.sampled_from("FBCTKSM"), min_size=4, max_size=6),
    st.sets(st.sampled_from(["school", "herb-garden"])),
    st.lists(
        st.sampled_from([*BOARD_PLACES[:9], Place.CELLAR]), min_size=2, max_size=2, unique=True
    ),
)
@settings(derandomize=True, deadline=None, database=None)
def test_filling_succeeds_whenever_any_arrangement_would(market, tiles, places):
    game = planning(" ".join(market), " ".join(["cellar", *tiles]), players=4)
    spaces = [(place, space) for place in places for space in game.components.needs[place]]
    possible = can_be_filled(spaces, game.player.market, aids_of(game.player))
    assert (filled(game, *places)[1] == []) == possible
