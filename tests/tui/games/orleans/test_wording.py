"""What the menus and pages say is true, fits 80 columns, and reads aloud."""

import pytest

from core import new_game
from core.games.orleans.pieces import Place
from tests.core.games.orleans.positions import (
    drawing,
    end_round,
    give,
    occupy,
    planning,
    play,
    ready,
    table,
)
from tests.tui.games.orleans.test_menus import NAMES, page, press, row_for
from tui.games.orleans import guide
from tui.session.preview import preview
from tui.text.spans import width_of


def line(game, keys, key):
    return preview(game, row_for(game, keys, key), NAMES).line()


def facing(event, **holdings):
    game = table(event=event)
    give(game, **holdings)
    return game


def test_a_half_filled_town_hall_that_nobody_else_fits_is_not_called_fillable():
    navigator, _ = press(planning("K"), "t1")
    assert (navigator.row.words, navigator.row.remark) == ("Done", "Ready: Town Hall")


def test_finishing_asks_again_if_only_the_pharmacy_could_have_been_filled():
    assert row_for(planning("F'", tiles="pharmacy"), "", "p").confirm
    assert not row_for(planning("F"), "", "p").confirm


def test_the_plan_names_its_places_in_whole_words():
    game = planning("B T", tiles="wool-manufacturer")
    assert line(game, "", "p") == "Ready: nothing. Could still fill Wool Manufacturer"
    assert press(game, "xa")[0].menu.title == "Wool Manufacturer"


@pytest.mark.parametrize("keys", ["", "b", "t1", "x", "1x", "ab"])
@pytest.mark.parametrize("market", ["F' F B' C' T' K S M", "B K S S M M T", "B K T M"])
def test_no_row_or_preview_of_a_plan_is_cut_short(market, keys):
    game = planning(market, "wool-manufacturer horse-wagon bathhouse school", players=4)
    give(game, stations="orleans", scholar=4, development=12)
    for row in press(game, keys)[0].menu.rows:
        note = f"({row.refusal.id})" if row.refusal else row.note
        assert width_of([row.label, " ", note]) <= 22, row.words
        assert len(preview(game, row, NAMES).line()) <= 80


def test_no_reason_is_cut_short_when_the_first_technology_is_placed():
    game = play(facing("income", technology=1), "pass")
    for row in press(game, "")[0].menu.rows:
        assert not row.refusal or width_of([row.label, f" ({row.refusal.id})"]) <= 22


def test_a_place_tile_is_not_previewed_as_if_it_paid_at_once():
    assert line(ready("village"), "23", "3") == "A Trader, the Winery: wine (3 VP)"


def test_the_followers_from_the_bathhouse_are_told_in_words():
    game = play(ready("bathhouse", market="F' B' C'", bag="K"), "bathhouse")
    assert press(game, "")[0].menu.title == "Place 2 drawn"
    assert "Drawn at the Bathhouse: the marked Trader and a Knight." in page(game, "Town")[1]


def test_two_monks_on_one_place_are_told_apart_when_recalled():
    rows = press(occupy(drawing(), "farm-house", "M M"), "2")[0].menu.rows
    assert [row.words for row in rows] == [
        "Monk as Boatman from the Farm House",
        "Monk as Craftsman from the Farm House",
    ]


def test_passing_in_the_last_round_promises_no_next_one():
    game = occupy(table(last_round=True), "castle")
    assert row_for(game, "", "p").confirm == "This is the last round. Unused: Castle."


def test_a_journey_promises_no_station_to_a_player_who_has_none_left():
    game = ready("ship")
    assert "You could build there" in line(game, "6", "1")
    game.players[0].unbuilt = 0
    assert "You could build there" not in line(game, "6", "1")


def test_a_ready_sacristy_does_not_hide_what_the_event_would_cost():
    game = occupy(facing("taxes", goods="grain " * 6), "sacristy")
    assert all("Taxes: pay 2 coins, or use the Sacristy" in text for text in page(game, "Town"))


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
    game = end_round(occupy(facing(event, **holdings), "sacristy"))
    assert press(game, "")[0].row.words == chosen


def test_under_torture_the_page_says_what_is_still_owed():
    game = play(end_round(facing("harvest", coins=2)), "forfeit station")
    assert all("Harvest: torture for 2 coins" in text for text in page(game, "Town"))


def test_an_event_that_has_struck_a_player_does_not_threaten_again():
    game = table(event="harvest")
    give(game, 1, goods="grain wine")
    assert all("Harvest: over" in text for text in page(end_round(game), "Town"))


def test_the_bathhouses_follower_is_called_reconstructed_until_it_is_corrected():
    game = table()
    assert "reconstructed" in guide.place_rule(Place.BATHHOUSE, game.components)
    assert page(game, "Tiles")[1].count("reconstructed") == 1
    corrected = new_game("orleans", components={"places.bathhouse.needs": ["trader"]})
    assert "reconstructed" not in guide.place_rule(Place.BATHHOUSE, corrected.components)


def test_an_empty_bag_is_called_empty():
    game = occupy(drawing(market="F' B' C' T'"), "town-hall", "K .")
    assert row_for(game, "", "3").refusal.id == "bag empty"
