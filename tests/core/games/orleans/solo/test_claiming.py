"""When objectives may be claimed, at each level, and the warning before a loss."""

import pytest

from core.engine.match import Match, Seat
from core.games.orleans.moves import DONE, PASS
from core.games.orleans.pieces import Town
from core.games.orleans.positions import occupy
from core.games.orleans.solo.outlook import loss_after
from tests.core.games.orleans.positions import legal, play, refuses
from tests.core.games.orleans.solo.positions import about_to_draw, acting

CLAIM = "claim builder"


def test_a_claim_is_offered_at_every_stage_of_a_round_and_is_never_forced():
    game = about_to_draw(acting("vierzon", 4, coins=10, technology=1))
    for move in ("draw 4", "done", "pass", "done", "done"):
        assert CLAIM in legal(game)
        play(game, move)
    assert (game.round, game.scores()) == (5, [0])


def test_a_claim_is_no_action():
    game = occupy(about_to_draw(acting("vierzon", 4, coins=10)), "village")
    play(game, CLAIM, "draw 4", "done")
    assert "village boatman" in legal(game)


def test_there_is_no_claiming_inside_an_action_or_an_event():
    game = occupy(acting("vierzon", 3, coins=10, goods="grain wine"), "village")
    assert CLAIM not in legal(play(game.clone(), "village trader"))
    assert CLAIM not in legal(play(game, "pass"))


def test_the_events_coins_can_pay_for_a_last_claim_in_the_round():
    game = play(acting("vierzon", 5, coins=7), "pass")
    assert (game.round, legal(game)) == (5, [CLAIM, "done"])
    assert play(game, CLAIM).round == 6


def test_the_merchant_need_not_have_just_arrived():
    game = acting("salesman", town="argenton", goods="brocade")
    play(game, "pass", "pay coins", "done")
    assert game.round == 2 and "claim argenton" in legal(game)


def test_normally_any_number_are_claimed_in_any_order():
    assert play(acting("vierzon", coins=35), "claim fortress", CLAIM).scores() == [2]


@pytest.mark.parametrize("option", ["vierzon-a", "vierzon-b"])
def test_at_levels_a_and_b_there_is_one_claim_a_round_and_none_by_itself(option):
    game = play(acting(option, coins=10, stations="loches"), CLAIM)
    refuses(game, "claim building-company", "only one objective in a round")
    play(game, "pass", "draw 4")
    assert (game.round, game.scores()) == (2, [1])
    assert play(game, "claim building-company").scores() == [2]


@pytest.mark.parametrize("option", ["salesman-a", "salesman-b"])
def test_the_salesmans_levels_allow_one_delivery_a_round(option):
    goods = "brocade brocade grain cheese wine wool wool wool wool"
    game = play(acting(option, town="bourges", goods=goods), "claim bourges")
    game.player.town = Town.CHARTRES
    refuses(game, "claim chartres", "only one objective in a round")


def test_level_a_leaves_the_order_free():
    assert play(acting("vierzon-a", coins=25), "claim fortress").scores() == [1]


@pytest.mark.parametrize(
    ("option", "order"),
    [
        ("vierzon-b", "builder building-company building-materials fortress capital"),
        ("salesman-b", "bourges chartres vendome tours argenton"),
    ],
)
def test_level_b_keeps_the_order(option, order):
    objectives = order.split()
    for done in range(4):
        game = acting(option, claimed=" ".join(objectives[:done]))
        for later in objectives[done + 1 :]:
            refuses(game, f"claim {later}", "comes first")


def test_a_condition_must_still_hold_when_it_is_claimed():
    game = acting("vierzon-a", 3, stations="loches", coins=4)
    play(game, "pass", "forfeit station in loches")
    refuses(game, "claim building-company", "no station in Loches")


@pytest.mark.parametrize(
    ("option", "round", "coins", "loss"),
    [
        ("salesman", 3, 1, "starved"),
        ("salesman", 3, 2, None),
        ("salesman", 15, 9, "out-of-time"),
        ("vierzon", 8, 9, "deadline"),
        ("vierzon", 8, 10, None),
        ("vierzon", 7, 0, None),
        ("dignitary", 16, 0, "out-of-time"),
    ],
)
def test_a_pass_that_loses_is_foreseen(option, round, coins, loss):
    game = acting(option, round, coins=coins, technology=1)
    assert loss_after(game, [PASS]) == loss


def test_letting_the_last_chance_go_is_foreseen():
    game = play(acting("vierzon", 8, coins=10), "pass")
    assert loss_after(game, [DONE]) == "deadline"


def test_a_losing_pass_is_never_played_for_the_player():
    assert Match.begin(acting("salesman", coins=1), [Seat("You")], 0).to_act == 0
    assert Match.begin(acting("salesman", coins=2), [Seat("You")], 0).state.round == 2
