import pytest

from core import new_game
from core.games.village import marks
from core.games.village.pieces import Member, Place
from tests.conformance.setups import released_game
from tests.tui.games.village.positions import Table, arranged
from tui.games.village.panels.castles import Castles
from tui.games.village.panels.chronicle import Chronicle
from tui.games.village.panels.crafts import Crafts
from tui.games.village.panels.families import Farm
from tui.games.village.panels.market import Customers
from tui.games.village.panels.sea import Sea
from tui.widgets.panel import Form, Room


def chart(game, panel, form):
    return panel().chart(Table(game).session.scene(), Room(76, form))


def cells_of(drawing, mark):
    cells = set()
    for y, line in enumerate(drawing.lines()):
        x = 0
        for span in line:
            cells |= {(x + n, y) for n in range(len(span.text)) if span.mark == mark}
            x += len(span.text)
    return cells


def joined(drawing, sites):
    """The pairs of places on which the two ends of each route lie."""
    cells = {place: cells_of(drawing, mark) for place, mark in sites.items()}
    ends = [(route.corners[0], route.corners[-1]) for route in drawing.routes]
    return {frozenset(place for place in sites if cells[place] & set(pair)) for pair in ends}


def test_the_farm_says_where_the_family_is_and_who_dies_next():
    members = [Member(1, Place.BAG), Member(2, Place.COUNCIL_2), Member(1, Place.SMITHY)]
    farm = " ".join(Table(arranged(members=members, time=8)).drawn(Farm).split())
    assert (
        "eldest: one on the farm, one at the smithy; "
        "others: one in the black bag, one on council stage 2"
    ) in farm
    assert "in 2 more time, one of your eldest dies" in farm


def test_the_farm_counts_eldest_members_who_are_alike():
    farm = Table(arranged(members=[Member(1, Place.FARM)] * 3)).drawn(Farm)
    assert "eldest: four on the farm" in farm


def test_a_workshops_time_includes_training_until_a_member_works_there():
    def stables(*members):
        return Table(arranged(members=members)).drawn(Crafts).splitlines()[3][15:30].strip()

    assert (stables(), stables(Member(1, Place.STABLES))) == ("or 6 time", "or 3 time")


def test_the_queue_is_never_ticked():
    game = arranged(grain=3)
    game.stalls, game.queue = (None,) * 3, ("c19",)
    assert "✓" not in Table(game).drawn(Customers)


def test_the_market_ticks_the_customers_that_could_be_served():
    game = arranged(grain=3, scroll=1)
    game.stalls = ("c19", "c12", "c18")
    ticks = Table(game).drawn(Customers).splitlines()[2]
    assert ["✓" in ticks[left : left + 24] for left in (0, 25, 50)] == [True, False, True]


def test_the_chronicle_shows_where_the_dead_member_would_go():
    table = Table(arranged(cubes={"harvest": "green plague"}, time=9), "1")
    assert "◌" not in table.drawn(Chronicle)
    names, spaces = table.point_at("2").drawn(Chronicle).splitlines()
    assert abs(spaces.index("◌") - names.index("Farm")) < 3


@pytest.mark.parametrize("form", [Form.WHOLE, Form.PICTURES])
@pytest.mark.parametrize(("begin", "roads"), [(new_game, 11), (released_game, 8)])
def test_every_road_is_drawn_between_its_two_places(begin, roads, form):
    game = begin("village", 2, 1)
    paths = {frozenset(path.ends) for path in game.components.travel.paths.values() if path.ends}
    sites = {place: marks.place(place) for ends in paths for place in ends}
    assert joined(chart(game, Castles, form), sites) == paths
    assert len(paths) == roads


@pytest.mark.parametrize("form", [Form.WHOLE, Form.PICTURES])
@pytest.mark.parametrize(("begin", "number"), [(new_game, 16), (released_game, 14)])
def test_every_link_of_the_sea_is_drawn_between_its_two_spaces(begin, number, form):
    game = begin("village", 2, 1, ["port"])
    links = {frozenset(link) for link in game.components.port.links}
    sites = {spot: marks.spot(spot) for spot in game.components.port.spots}
    assert joined(chart(game, Sea, form), sites) == links
    assert len(links) == number


def test_corrected_roads_and_links_that_cannot_be_drawn_are_listed():
    path = {"travel.paths.9.ends": ["farm", "castle-f"], "travel.paths.9.cubes": ["pink"]}
    game = new_game("village", 2, 1, components=path)
    assert Table(game).drawn(Castles).endswith("More roads  Village to Fern: pink")
    game = new_game("village", 2, 1, ["port"], components={"port.links": [["harbour", "i5"]]})
    assert Table(game).drawn(Sea).endswith("More links  Harbour to Treasure Island")
