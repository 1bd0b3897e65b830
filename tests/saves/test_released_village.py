"""Village's saves and corrections of the first release, whose values were mostly guesses."""

import tomllib

import pytest

from core import GAMES, new_game
from core.engine.components import earlier_values, leaves
from core.games.village.components import VillageComponents
from saves import exchange
from saves.config.corrections import corrections_file, outdated_keys, read_corrections
from saves.consistency import check_replay
from tests.conformance.setups import RELEASED_SAVES, released_components, released_game
from tests.core.games.village.positions import act, at_sea, legal
from tests.saves.playing import any_move
from tests.saves.test_released_values import correct, released_template

VILLAGE = GAMES["village"]
RELEASED = dict(leaves(tomllib.loads(released_template("village"))))
GONE = "c03 c05 c09 c10 c11 c13 c14 c15 c17 b2 b4"


def imported(name):
    match, *_ = exchange.import_game((RELEASED_SAVES / f"{name}.json").read_bytes())
    return match


@pytest.mark.parametrize("name", ["village-1p", "village-3p"])
def test_a_save_plays_to_its_end_and_replays_with_its_own_values(name):
    match = imported(name)
    while not match.finished:
        match.play([any_move(match)])
    check_replay(match)
    assert match.state.components == released_components("village")


def test_a_finished_game_replays_under_the_rulings_that_it_was_played_by():
    """The Noblewoman takes from inside a pile, and the Prodigal Son is held through a mass."""
    match = imported("village-2p-finished")
    check_replay(match)
    assert match.finished and "noblewoman" in match.state.inn.played


def test_an_old_save_keeps_its_sea():
    game = released_game("village", options=["port"])
    at_sea(game, "i1")
    act(game, "travel")
    assert legal(game, "sail") == ["sail to t1", "sail to t5", "sail to i2"]
    assert "t6" not in game.components.port.spots


def test_an_old_saves_guesses_are_still_marked_as_guesses():
    old, new = released_components("village"), VillageComponents.load()
    for key in ("church.grain.4", "port.links", "customers.c02.points"):
        assert old.is_reconstructed(key) and not new.is_reconstructed(key)
    assert old.is_reconstructed("customers.c03.wants")
    assert not old.is_reconstructed("customers.c19.points")


def test_the_earlier_values_are_those_that_the_release_wrote():
    assert earlier_values(VILLAGE.package) == RELEASED


def test_a_script_that_passes_all_the_old_values_gets_the_old_game():
    assert new_game("village", components=RELEASED).components == released_components("village")


@pytest.mark.filterwarnings("ignore:.*gone")
@pytest.mark.parametrize("table", sorted({key.split(".")[0] for key in RELEASED}))
def test_every_old_key_is_taken_with_its_old_value_and_lands(table):
    given = {key: value for key, value in RELEASED.items() if key.startswith(f"{table}.")}
    held = dict(leaves(new_game("village", components=given).to_dict()["components"]))
    lost = {key.split(".")[1] for key, value in given.items() if held.get(key) != value}
    assert lost == (set(GONE.split()) if table == "customers" else set())


def test_one_number_for_the_bag_holds_for_every_colour():
    game = new_game("village", 2, 1, components={"setup.base.2.bag": 5})
    assert [game.supply[colour] for colour in ("orange", "green", "brown", "pink")] == [33 - 5] * 4


def test_a_customers_name_stays_with_what_it_wants():
    customers = VillageComponents.load().customers
    for name in customers.keys() & released_components("village").customers.keys():
        assert list(customers[name].wants) == RELEASED[f"customers.{name}.wants"]


def test_a_script_is_warned_of_a_customer_that_is_gone():
    with pytest.warns(UserWarning, match="customers.c03: it is gone"):
        game = new_game(
            "village", components={"customers.c03.points": 7, "customers.c19.points": 4}
        )
    assert game.components.corrected == ("customers.c19.points",)


def test_a_path_that_an_owner_added_replaces_the_printed_one():
    path = {"travel.paths.9.ends": ["castle-d", "castle-c"], "travel.paths.9.cubes": ["pink"]}
    roads = VillageComponents.load(path).travel.roads
    assert [price for to, price in roads["castle-c"] if to == "castle-d"] == [("wagon", "pink")]
    assert len(roads["castle-c"]) == 5


@pytest.mark.parametrize("keeps_original", [True, False])
def test_a_full_old_file_corrects_what_was_edited_and_follows_the_rest(library, keeps_original):
    correct(
        "village", '"grain", "grain"], points = 3, copies', '"grain", "grain"], points = 4, copies'
    )
    if not keeps_original:
        corrections_file(VILLAGE).with_name(".village.original").unlink()
    assert library.components("village") == {"customers.c19.points": 4}
    assert library.notices == []
    assert outdated_keys(VILLAGE) == [
        *["setup", "church", "customers", "travel", "chronicle", "solo", "inn", "port", "goals"]
    ]


def test_the_owner_is_told_of_a_customer_that_is_gone(library, caplog):
    correct("village", '["horse", "wagon"], points = 6', '["horse", "wagon"], points = 7')
    assert library.components("village") is None
    assert read_corrections(VILLAGE) == {}
    assert library.notices == caplog.messages
    assert "village.toml: customers.c03: it is gone" in library.notices[0]


def test_corrections_that_fit_only_the_old_values_keep_those_tables(library):
    """With the printed 3 farm spaces, these would be 23 places for 22 members."""
    file = corrections_file(VILLAGE)
    file.parent.mkdir(parents=True)
    file.write_text("chronicle.2.council = 4\nchronicle.2.travel = 4\nport.graves = [4,3,2,1,0]")
    values = new_game("village", components=library.components("village")).components
    assert (values.chronicle[2].travel, values.chronicle[2].farm) == (4, 2)
    assert values.church.grain[4] == 4
    assert "keep the earlier ones for chronicle and port" in library.notices[0]


def test_a_ring_of_ten_slots_keeps_the_fate_tiles_that_it_had():
    solo = new_game("village", 1, components={"solo": {"slots": 10}}).components.solo
    assert (solo.slots, solo.fate) == (10, ((2, 3, 4), (7, 8, 9)))
