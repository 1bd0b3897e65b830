"""What the panels and plain mode's pages say is true."""

import pytest

from core import new_game
from core.games.orleans.pieces import Deed, Hourglass, Place
from core.games.orleans.positions import give, lay, occupy
from core.games.orleans.texts import name
from tests.conformance.reading import check_detail, codes_in
from tests.conformance.setups import released_game
from tests.core.games.orleans.positions import end_round, play, ready, table
from tests.tui.games.orleans.positions import crowded, recorded
from tests.tui.games.orleans.reading import drawn, scene_of, spoken
from tui.games.orleans import guide
from tui.games.orleans.about import about_tile
from tui.games.orleans.panels.chart import COMPACT, TALL, WIDE
from tui.games.orleans.panels.deeds import Deeds
from tui.games.orleans.panels.development import Development
from tui.games.orleans.panels.events import Events
from tui.games.orleans.panels.followers import Followers
from tui.games.orleans.panels.map import Map
from tui.games.orleans.panels.plans import Plans
from tui.games.orleans.panels.players import Players
from tui.games.orleans.panels.tiles import Tiles
from tui.games.orleans.panels.tracks import Tracks
from tui.games.orleans.presenter import PRESENTER
from tui.text.spans import plain
from tui.widgets.panel import Form, Room

PANELS = (Followers, Plans, Tracks, Development, Map, Players, Deeds, Tiles, Events)


def facing(event, **holdings):
    game = table(event=event)
    give(game, **holdings)
    return game


def says(game, sentence):
    """Both on the screen and in plain mode."""
    on_screen = " ".join(" ".join(drawn(Followers, game)).split())
    return sentence in on_screen and sentence in spoken("Followers", game)


def test_the_event_line_says_what_the_event_will_cost():
    game = facing("taxes", goods="grain " * 6, coins=1)
    assert says(game, "Taxes: at round's end you pay 2 coins. The tax is 1 coin for 3 goods")
    assert says(game, "torture")


def test_a_ready_sacristy_does_not_hide_what_the_event_would_cost():
    game = occupy(facing("taxes", goods="grain " * 6), "sacristy")
    assert says(game, "you pay 2 coins, or use the Sacristy")


def test_under_torture_the_event_line_says_what_is_still_owed():
    game = play(end_round(facing("harvest", coins=2)), "forfeit station")
    assert says(game, "Harvest: you still owe 2 coins")


def test_an_event_that_has_struck_a_player_does_not_threaten_again():
    game = table(event="harvest")
    give(game, 1, goods="grain wine")
    assert says(end_round(game), "Harvest: over")


def test_the_followers_from_the_bathhouse_are_shown():
    game = play(ready("bathhouse", market="F' B' C'", bag="K"), "bathhouse")
    assert drawn(Followers, game)[0].split() == ["Drawn", "Trader", "Knight"]
    words = "Drawn at the Bathhouse: a Trader and a Knight, including the starting Trader."
    assert words in spoken("Followers", game)


def test_the_others_plans_are_named():
    game = occupy(occupy(table(), "castle", seat=1), "winery", seat=1)
    assert drawn(Plans, game, form=Form.LEAST)[1] == "▲ Odo  can use Castle, Winery"
    assert "Odo. Ready: Castle and Winery." in spoken("Plans", game)


def test_a_player_who_is_still_choosing_is_not_called_finished():
    game = play(ready("village"), "village trader")
    assert drawn(Plans, game, form=Form.LEAST)[0] == "● You  acting now"


def test_players_tied_for_the_lead_are_marked():
    game = table(3)
    give(game, 2, coins=0)
    items = PRESENTER.standings(scene_of(game))
    assert ["(tied)" in plain(item) for item in items] == [True, True, False]


def test_the_events_to_come_are_counted():
    game = table(event="taxes")
    assert drawn(Events, game, form=Form.LEAST) == [
        "3 Pilgrimages (no new Monks) 3 Incomes (get coins) 3 Harvests (pay food)",
        "2 Taxes (pay coins) 3 Trading Days (get coins) 3 Plagues (risk a follower)",
    ]
    assert "Taxes twice, Trading Day 3 times" in spoken("Events", game)


def test_the_tracks_name_their_rewards():
    rewards = [" ".join(line.split()) for line in drawn(Tracks, table())[::2]]
    assert rewards[0] == "Farmers grain grain cheese cheese wine wine wool brocade"
    assert rewards[1] == "Boatmen 2 coins 3 coins 4 coins 5 coins citizen"
    assert rewards[5] == "Knights draw 5 draw 6 draw 7 citizen draw 8"


@pytest.mark.parametrize("form", [Form.LEAST, Form.WHOLE])
def test_the_tracks_spaces_stay_in_line_however_crowded(form):
    def columns(game):
        lines = drawn(Tracks, game, form=form)
        return lines[0].index("of 8") if form is Form.LEAST else lines[::2]

    game = table(4)
    for seat in range(4):
        give(game, seat, farmer=3, knight=2)
    assert columns(game) == columns(table(4))


def test_markers_on_one_development_space_stand_in_one_column():
    status, *lines = drawn(Development, crowded().state)
    assert [line.index(sign) for line, sign in zip(lines, "●▲■◆", strict=False)] == [
        status.index("3")
    ] * 4


@pytest.mark.parametrize("drawing", [COMPACT, WIDE, TALL], ids=["compact", "wide", "tall"])
@pytest.mark.parametrize("deal", [table, lambda: released_game("orleans", 4, 1)])
def test_every_link_is_drawn_with_its_goods_spaces(drawing, deal):
    printed = deal().components.map
    assert len(drawing.ways) == len(printed.links)
    for number, link in enumerate(printed.links):
        way = drawing.ways[frozenset((link.one, link.other)), printed.is_waterway(number)]
        assert len(way.goods_spaces) == len(link.spaces)


@pytest.mark.parametrize("width", [76, 106])
def test_no_piece_on_the_map_hides_another_or_a_towns_name(width):
    game = crowded().state
    game.routes = [("brocade",) * len(goods) for goods in game.routes]
    for town in COMPACT.boxes:
        for player in game.players:
            player.town = town
        game.players[0].stations = (town,)
        chart = "\n".join(drawn(Map, game, width)[: WIDE.height if width > 76 else COMPACT.height])
        assert all(name(other) in chart for other in COMPACT.boxes)
        assert "●▲■◆" in chart and "○" in chart
        assert chart.count("brocade" if width > 76 else "5") == sum(map(len, game.routes))


def test_the_map_names_its_goods_where_it_has_room_and_else_has_a_legend():
    game = table()
    lay(game, "orleans", "montargis", "wool")
    assert " wool " in drawn(Map, game, 106)[3].partition("Orléans")[2]
    assert "─+4─" in drawn(Map, game, 76)[3].partition("Orléans")[2]
    assert "wool +4" in plain(Map().footnote(scene_of(game), Room(76)))


def test_a_corrected_link_that_the_drawing_lacks_is_told_with_its_goods():
    game = new_game("orleans", components={"map.waterways": [["orleans", "nevers", [2]]]})
    lay(game, "orleans", "nevers", "wine", by_water=True)
    lines = drawn(Map, game, 106)
    assert lines[-1] == "Waterway from Orléans to Nevers, with wine (3 VP)."
    assert "═" not in "".join(lines)
    assert "By water: Nevers (wine)" in spoken("Map", game)


def test_a_link_with_more_goods_than_the_drawing_has_spaces_shows_them_all():
    game = table()
    lay(game, "orleans", "montargis", "wool grain")
    assert "Road from Orléans to Montargis, with wool (4 VP) and grain (1 VP)." in drawn(Map, game)


def test_choosing_a_place_tile_shows_each_that_may_be_taken_as_a_card():
    game = play(ready("village"), "village trader")
    title, needs, gives = (line[50:].split() for line in drawn(Tiles, game, form=Form.LEAST)[:3])
    assert (title, needs) == (["Winery", "I"], ["(Farmer)", "(Trader)"])
    assert gives == ["1", "wine", "(3", "VP)"]
    assert "Cellar" not in "".join(drawn(Tiles, game, form=Form.LEAST))


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    "deal",
    [
        lambda: end_round(table(last_round=True)),
        lambda: crowded().state,
        lambda: recorded(11)().state,
    ],
    ids=["finished", "crowded", "released"],
)
def test_every_panel_fits_and_is_in_words_for_an_onlooker(panel, deal):
    game = deal()
    for form in Form:
        lines = drawn(panel, game, form=form, viewer=None)
        assert max(map(len, lines)) <= 76
        assert not codes_in(" ".join(lines))
    for about in panel().explain(scene_of(game, None)).values():
        check_detail(about)


def test_every_page_of_a_finished_game_can_be_read_out():
    game = end_round(table(last_round=True))
    assert all(spoken(page.name, game, viewer=None) for page in PRESENTER.pages(game))


def test_the_bathhouses_follower_is_called_reconstructed_until_it_is_corrected():
    game = table()
    assert "reconstructed" in plain(about_tile(game, Place.BATHHOUSE))
    assert "?" not in "".join(drawn(Tiles, game))
    corrected = new_game("orleans", components={"places.bathhouse.needs": ["trader"]})
    assert "reconstructed" not in guide.place_rule(Place.BATHHOUSE, corrected.components)


def test_the_reference_has_every_place_deed_and_event():
    topics = PRESENTER.reference(table().components)
    assert {name(thing) for thing in (*Place, *Deed, *Hourglass)} <= {t.title for t in topics}
    assert all(topic.text for topic in topics)
