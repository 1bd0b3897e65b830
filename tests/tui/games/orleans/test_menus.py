import pytest

from core.games.orleans.positions import followers, give, lay, occupy
from tests.core.games.orleans.positions import drawing, end_round, planning, ready, table
from tests.tui.games.orleans.reading import detail, press, row_for
from tui.text.spans import plain


def played(game, keys):
    """The keys end in Done. If that asks first, it is confirmed."""
    for move in press(game, keys)[1] or press(game, f"{keys}1")[1]:
        game.apply(move)
    return game.players[0]


def test_two_places_are_planned_with_three_keys():
    player = played(planning("F' B' C' T' F M"), "24p")
    assert player.places["village"] == ("own-farmer", "own-boatman", "own-craftsman")
    assert player.places["castle"] == ("farmer", "monk", "own-trader")


def test_a_places_number_again_empties_it():
    assert played(planning("F B C T"), "224p") == played(planning("F B C T"), "4p")


def test_filling_a_place_reshuffles_the_stand_ins_of_earlier_ones():
    game = planning("B K S M", tiles="school")
    assert played(game.clone(), "1p").places["farm-house"] == ("boatman", "scholar")
    player = played(game, "19p")
    assert player.places["farm-house"] == ("boatman", "monk")
    assert player.places["scriptorium"] == ("knight", "scholar")


def test_emptying_a_place_frees_the_monk_that_stood_in_elsewhere():
    player = played(planning("F B C T M"), "141p")
    assert player.market == followers("C M")


def test_a_place_that_cannot_be_filled_says_who_is_missing():
    row = row_for(planning("F B C"), "1", "2")
    assert row.reason == "market lacks 2 of these"
    assert row.refusal.sentence == "Your market lacks a Boatman and a Craftsman"


def test_the_detail_names_the_stand_ins_and_the_gain():
    assert detail(planning("F M T"), "", "4") == (
        "Fill the Castle, with a Monk standing in. Using it, you get a Knight and a draw of "
        "5 followers."
    )


def test_a_place_that_cannot_be_used_now_is_filled_with_a_warning():
    game = planning("S T")
    assert row_for(game, "", "5").becomes
    assert "cannot use it as things stand" in detail(game, "", "5")
    assert "Pilgrimage" in detail(game, "", "5")


def test_part_filling_by_hand_returns_to_the_plan_and_can_be_taken_back():
    navigator, _ = press(planning("K"), "x6")
    assert (navigator.depth, [str(move) for move in navigator.menu.draft]) == (
        1,
        ["put knight on ship"],
    )
    assert press(planning("K"), "x6x6")[0].menu.draft == []


def test_a_follower_placed_by_hand_stays_when_its_place_is_filled():
    player = played(planning("B C M"), "x131p")
    assert (player.places["farm-house"], player.market) == (("monk", "craftsman"), ("boatman",))


def test_the_town_hall_asks_who_goes_and_never_offers_a_marked_follower():
    game = planning("F' K M")
    assert [row.name for row in press(game, "t")[0].menu.rows] == ["Knight", "Monk"]
    assert played(game, "t1p").places["town-hall"] == ("knight", None)


@pytest.mark.parametrize(
    ("market", "tiles", "keys", "asked"),
    [
        ("B C", "", "", "You could still fill the Farm House. You will have no action."),
        (
            "B C K S",
            "",
            "1",
            "You could still fill the Scriptorium. You can then use the Farm House.",
        ),
        ("F'", "pharmacy", "", "You could still fill the Pharmacy. You will have no action."),
        ("B C", "", "1", ""),
        ("B", "", "", ""),
        ("K", "", "t", ""),
        ("S T", "", "", ""),  # The Monastery is of no use in a Pilgrimage.
    ],
)
def test_finishing_asks_first_while_a_place_could_still_be_filled(market, tiles, keys, asked):
    assert row_for(planning(market, tiles), keys, "p").confirm == asked


def test_the_first_row_draws_the_most():
    assert press(drawing(bag="K S", knight=1), "1")[1] == ["draw 5"]


def test_a_place_keeps_its_key_for_the_action():
    game = occupy(ready("castle"), "winery")
    assert (press(game, "4")[1], press(game, "a")[1]) == (["castle"], ["winery"])


def test_passing_asks_first_only_while_an_action_could_be_taken():
    assert "Castle" in row_for(ready("castle"), "", "p").confirm
    assert not row_for(occupy(table(), "monastery"), "", "p").confirm


def test_a_trader_and_the_tile_are_one_step():
    assert press(ready("village"), "231")[1] == ["village trader", "take hayrick"]


def test_a_journey_takes_the_good_unless_told_otherwise():
    game = ready("ship")
    lay(game, "orleans", "blois", "wool", by_water=True)
    assert press(game, "61")[1] == ["ship to blois take wool"]
    assert press(game, "6x1")[1] == ["ship to blois"]


def test_the_places_are_the_menu():
    rows = press(occupy(planning("F T", tiles="winery"), "wagon", ". . K"), "")[0].menu.rows
    assert [row.key for row in rows] == list("123456789taxp")
    assert rows[6].words == "Wagon, needs a Farmer and a Trader"
    assert " ".join(plain(rows[6].cells[0]).split()) == "(Farmer) (Trader) Knight"
    assert plain(rows[10].cells[1]) == "→ 1 wine"


def test_a_rise_in_status_is_explained_and_adds_up():
    game = ready("university", development=6, scholar=2, stations="orleans tours")
    assert detail(game, "", "3").startswith(
        "You get a Scholar, 4 development and 3 coins, worth 5 VP in all. At status 3, each "
        "of your 2 stations and citizens scores 3 VP, not 2."
    )


def test_two_monks_on_one_place_are_told_apart_when_recalled():
    rows = press(occupy(drawing(), "farm-house", "M M"), "")[0].menu.rows
    assert [row.words for row in rows[1:3]] == [
        "Recall the Monk as a Boatman from the Farm House",
        "Recall the Monk as a Craftsman from the Farm House",
    ]


def test_passing_in_the_last_round_promises_no_next_one():
    game = occupy(table(last_round=True), "castle")
    assert row_for(game, "", "p").confirm == "The Castle would never be used."


def test_a_journey_promises_no_station_to_a_player_who_has_none_left():
    game = ready("ship")
    assert "Your Guildhall could build there" in detail(game, "6", "1")
    game.players[0].unbuilt = 0
    assert "You could not build there" in detail(game, "6", "1")


def test_a_place_tile_is_not_previewed_as_if_it_paid_at_once():
    assert detail(ready("village"), "23", "3") == (
        "Winery, stack I. Needs a Farmer and a Trader. Each use gives 1 wine (3 VP)."
    )


@pytest.mark.parametrize(
    ("event", "holdings", "chosen"),
    [
        ("taxes", {"goods": "grain grain"}, "Face the Taxes"),
        ("taxes", {"goods": "grain grain grain"}, "Use the Sacristy"),
        ("plague", {}, "Face the Plague"),
        ("plague", {"bag": "K"}, "Use the Sacristy"),
        ("harvest", {"goods": "grain"}, "Use the Sacristy"),
    ],
)
def test_enter_spends_the_sacristys_monk_only_against_a_real_loss(event, holdings, chosen):
    game = table(event=event)
    give(game, **holdings)
    assert press(end_round(occupy(game, "sacristy")), "")[0].row.name == chosen


def test_torture_says_what_each_loss_costs():
    game = table(event="harvest")
    give(game, coins=4, goods="wool", stations="tours", development=4)
    costs = {row.name: plain(row.cells[:1]) for row in press(end_round(game), "")[0].menu.rows}
    assert costs == {
        "An unbuilt station": "no VP lost",
        "One development": "lose 1 VP",
        "One wool": "lose 4 VP",
        "The station in Tours": "lose 2 VP",
        "A follower": "",
    }
