import pytest
from msgspec import structs

from core.games.troyes.pieces import Character, EventName, Source
from tests.conformance.reading import check_detail
from tests.conformance.test_menus import session_at
from tests.core.games.troyes.positions import table
from tui.games.troyes.panels.buildings import Buildings
from tui.games.troyes.panels.cards import Cards
from tui.games.troyes.panels.cathedral import Cathedral
from tui.games.troyes.panels.characters import Characters
from tui.games.troyes.panels.districts import Districts
from tui.games.troyes.panels.events import Events
from tui.games.troyes.panels.players import Players
from tui.games.troyes.presenter import PRESENTER
from tui.text.spans import plain, width_of
from tui.widgets.panel import Form, Room

PANELS = (Districts, Events, Cards, Buildings, Cathedral, Players, Characters)


def scene_of(game, **changes):
    return structs.replace(session_at(game).scene(), **changes)


def drawn(panel, scene, width=76, form=Form.WHOLE):
    return [" ".join(plain(line).split()) for line in panel().draw(scene, Room(width, form))]


def test_dice_have_pips_where_there_is_height():
    scene = scene_of(table("y5 r2@1"))
    assert "● You yellow 5 1 spare citizen" in drawn(Districts, scene)
    pips = "".join(drawn(Districts, scene, 116, Form.PICTURES)[1:]).count("●")
    assert pips == 5 + 2 + 1


def test_your_own_dice_have_pips_even_if_not_all_fit():
    scene = scene_of(table("y6 w6 " + "y1@1 w1@1 r1@1 y1@2 r1@2 r1@g " * 2))
    lines = drawn(Districts, scene, 116)
    assert len(lines) == 5 and "".join(lines[1:]).count("●") == 12


def test_every_event_in_the_longest_queue_has_its_numbers():
    events = {event: "1" for event in EventName if event is not EventName.MARAUDING}
    scene = scene_of(table("y1", events=events))
    lines = drawn(Events, scene, 116)
    assert len(lines) == 1 + len(EventName)
    assert "War 2 black dice 3 red ▲ · · · · · 4 VP 2 VP" in lines
    assert "Marauding 1 black die 3 of any · · · · 2 VP 1 VP" in lines
    for about in Events().explain(scene).values():
        check_detail(about)


def test_a_row_of_a_building_runs_from_its_dice_to_the_way_out():
    lines = drawn(Buildings, scene_of(table("y1", hall="0g....")))
    assert "City Hall yellow 1 or 6 → ● You → ▼ Grey → out" in lines


def test_the_solo_score_shows_the_final_scoring_that_it_adds():
    game = table("y1", players=1, palace="kkkkkk", cathedral={1: "0"}, points=7)
    game.roy.characters, game.roy.earned = (Character.CHRETIEN,), {Source.ROLLS: 13}
    _, yours, his = drawn(Players, scene_of(game))
    assert yours.startswith(f"● You 7 {7 - 4} VP") and his == f"▲ Le Roy 13 {13 + 3 - 6} VP"


def test_against_le_roy_the_tax_collector_takes_two_deniers():
    scene = scene_of(table("y1", players=1, cards={"tax-collector": ".."}))
    assert "take 2 deniers" in " ".join(drawn(Cards, scene, form=Form.PICTURES))


def test_with_other_people_at_the_table_their_points_are_hidden():
    scene = scene_of(table("y1", points=37), shows_trackable=False)
    words = [line for page in PRESENTER.pages(scene.game) for line in page.words(scene)]
    looked_at = map(plain, Players().explain(scene).values())
    assert [line.count("37") for line in drawn(Players, scene)] == [0, 1, 0, 0]
    assert plain(PRESENTER.standings(scene)).count("37") == 1
    assert sum("37" in line for line in words) == 1
    assert sum("secret" in about for about in looked_at) == 2


@pytest.mark.parametrize("viewer", [0, None])
def test_long_names_fit_every_panel(viewer):
    game = table(
        "y6 y5 w4 r3 r2@1 w3@3", players=4, palace="0123gg", hall="012301", cubes={"priest": 2}
    )
    scene = scene_of(game, names=["Marguerite-Marie"] * 4, viewer=viewer)
    for panel in PANELS:
        for form in Form:
            lines = panel().draw(scene, Room(76, form))
            assert max(width_of(plain(line).rstrip()) for line in lines) <= 76, panel
