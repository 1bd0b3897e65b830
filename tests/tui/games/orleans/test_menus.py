from core import new_game
from core.games.orleans.pieces import Deed, Hourglass, Place
from tests.core.games.orleans.positions import (
    drawing,
    end_round,
    followers,
    give,
    lay,
    occupy,
    planning,
    ready,
    table,
)
from tui.games.orleans import chart
from tui.games.orleans.screen import PRESENTER
from tui.old.canvas import Canvas
from tui.session.navigator import Navigator
from tui.session.presenter import Scene
from tui.session.preview import preview
from tui.text.spans import plain

NAMES = ["You", "Odo", "Isaut", "Hugh"]


def press(game, keys):
    """Returns the menu as it then stands, and what the last key played."""
    navigator, row = Navigator(PRESENTER.menu(game.clone(), NAMES)), None
    for key in keys:
        row = navigator.choose(navigator.place_of(key))
    return navigator, [str(move) for move in row.moves] if row else None


def played(game, keys):
    for move in press(game, keys)[1]:
        game.apply(move)
    return game.players[0]


def row_for(game, keys, key):
    navigator, _ = press(game, keys)
    return navigator.menu.rows[navigator.place_of(key)]


def page(game, name, viewer=0):
    scene = Scene(game=game, viewer=viewer, names=NAMES, order=range(game.seat_count))
    (found,) = [each for each in PRESENTER.pages(game) if each.name == name]
    canvas = Canvas(*(80, 19) if found.full else (54, 16))
    found.draw(canvas, scene)
    return canvas.text(), " ".join(found.words(scene))


def test_two_places_are_planned_with_three_keys():
    player = played(planning("F' B' C' T' F M"), "24p")
    assert player.places["village"] == ("own-farmer", "own-boatman", "own-craftsman")
    assert player.places["castle"] == ("farmer", "monk", "own-trader")


def test_a_places_number_again_empties_it():
    assert press(planning("F B C T"), "224p")[1] == press(planning("F B C T"), "4p")[1]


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
    bar = row_for(planning("F B C"), "1", "2").refusal
    assert (bar.id, bar.sentence.split(".")[0]) == (
        "no B, C",
        "You lack a Boatman and a Craftsman",
    )


def test_the_preview_names_the_followers_and_the_gain():
    game = planning("F M T")
    line = preview(game, row_for(game, "", "4"), NAMES).line()
    assert line == "Farmer + Monk as Boatman + Trader → a Knight; you draw 5 instead of 4"


def test_a_place_that_cannot_be_used_now_is_filled_with_a_warning():
    row = row_for(planning("S T"), "", "5")
    assert plain(row.note).endswith("!")
    assert "Pilgrimage" in row.remark


def test_part_filling_by_hand_returns_to_the_plan_and_can_be_taken_back():
    navigator, _ = press(planning("K"), "x61")
    assert (navigator.depth, [str(move) for move in navigator.menu.draft]) == (
        1,
        ["put knight on ship"],
    )
    assert press(planning("K"), "x61x61")[0].menu.draft == []


def test_a_follower_placed_by_hand_stays_when_its_place_is_filled():
    player = played(planning("B C M"), "x131p")
    assert (player.places["farm-house"], player.market) == (("monk", "craftsman"), ("boatman",))


def test_the_town_hall_asks_who_goes_and_never_offers_a_marked_follower():
    game = planning("F' K")
    assert [row.words for row in press(game, "t")[0].menu.rows] == ["Knight"]
    assert played(game, "t1p").places["town-hall"] == ("knight", None)


def test_finishing_asks_again_only_if_nobody_was_placed_though_a_place_could_be_filled():
    assert row_for(planning("B C"), "", "p").confirm
    assert not row_for(planning("B C"), "1", "p").confirm
    assert not row_for(planning("B"), "", "p").confirm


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


def test_the_town_page_says_what_the_event_will_cost():
    game = table(event="taxes")
    give(game, goods="grain " * 6, coins=1)
    assert all("Taxes: pay 2 coins, torture" in text for text in page(game, "Town"))


def test_the_events_to_come_are_counted():
    assert all(
        "2 Taxes" in text and "3 Plague" in text for text in page(table(event="taxes"), "Events")
    )


def test_every_link_is_drawn_with_its_goods_spaces():
    printed = table().components.map
    assert len(chart.PATHS) == len(printed.links)
    for number, link in enumerate(printed.links):
        cells = chart.PATHS[frozenset((link.one, link.other)), printed.is_waterway(number)]
        assert sum(cell.is_space for cell in cells) == len(link.spaces)


def test_a_corrected_link_that_the_drawing_lacks_is_named():
    game = new_game("orleans", components={"map.waterways": [["orleans", "nevers", [2]]]})
    drawn, words = page(game, "Map")
    assert "Not drawn: Orléans-Nevers" in drawn
    assert "═" not in drawn
    assert "By water: Nevers" in words


def test_every_page_of_a_finished_game_can_be_shown():
    game = end_round(table(last_round=True))
    assert all(all(page(game, each.name, viewer=None)) for each in PRESENTER.pages(game))


def test_the_reference_has_every_place_deed_and_event():
    topics = PRESENTER.reference(table().components)
    sizes = [
        sum(t.chapter in chapters for t in topics)
        for chapters in ({"Places", "Place tiles"}, {"Deeds"}, {"Events"})
    ]
    assert sizes == [len(Place), len(Deed) + 1, len(Hourglass)]
    assert all(topic.text for topic in topics)
