"""An owner's corrections, and saved games that do not add up."""

import random

import pytest

from core import load_state, new_game
from core.engine.components import ComponentError, Standing, shipped_values, standing
from core.games.village.components import VillageComponents
from tests.core.games.village.positions import act, legal, log, own, time

EVERYTHING = ["inn", "port", "marriage", "goals", "promos"]


def test_the_box_holds_what_the_rulebook_lists():
    values = VillageComponents.load()
    tiles = [len(values.customer_tiles(mix)) for mix in ([], ["inn"], ["marriage"], EVERYTHING)]
    assert tiles == [24, 24 + 4, 24 + 5, 24 + 4 + 5 + 12]
    assert (len(values.port.captains), len(values.port.chest_tiles(EVERYTHING))) == (15, 6 + 2 + 1)
    assert (len(values.goals.silver), len(values.goals.gold)) == (9, 10)


def test_the_customers_of_the_base_game_are_worth_95_points():
    values = VillageComponents.load()
    assert sum(values.customers[name].points for name in values.customer_tiles([])) == 95


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("customers.c02.points", Standing.COMMUNITY),
        ("customers.b5.wants", Standing.COMMUNITY),
        ("customers.m1.wants", Standing.RECONSTRUCTED),
        ("customers.beggar.wants", Standing.RULEBOOK),
        ("customers.beggar.points", Standing.RECONSTRUCTED),
        ("council.time.3", Standing.COMMUNITY),
        ("council.time.4", Standing.RULEBOOK),
        ("setup.inn-port.2.bag", Standing.COMMUNITY),
        ("setup.marriage.2.harvest", Standing.RECONSTRUCTED),
        ("setup.inn-marriage.2.bag", Standing.RECONSTRUCTED),
        ("inn.villagers.bard.price", Standing.COMMUNITY),
        ("inn.villagers.cousin.price", Standing.RECONSTRUCTED),
        ("port.chests.4.holds", Standing.RECONSTRUCTED),
        ("goals.silver.craftsman.shows", Standing.RECONSTRUCTED),
        ("goals.gold.merchant.number", Standing.RULEBOOK),
    ],
)
def test_a_guess_is_not_passed_off_as_a_published_value(key, expected):
    assert standing(VillageComponents.package, key) is expected


def test_a_correction_changes_the_game():
    corrections = {"crafts.office.training": 1, "travel.paths.9.ends": ["farm", "castle-f"]}
    game = new_game("village", 2, 1, components=corrections)
    own(game, "wagon", 1)
    act(game, "crafts", "train 1@farm at office")
    act(game, "travel")
    assert (time(game), legal(game, "travel")) == (1, ["travel 1@farm to castle-f with wagon"])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("customers.c01.wants", ["unicorn"]),
        ("customers.c01.wants", ["plague"]),
        ("travel.castles.castle-c.gift", ["marker"]),
        ("travel.paths.9.ends", ["farm", "castle-a"]),
        ("travel.paths.9.ends", ["smithy", "castle-a"]),
        ("lifetime.plague", 0),
        ("chronicle.2.graves", 0),
        ("solo.order", ["council"]),
        ("solo.fate", [[2, 3, 4], [4, 5, 6]]),
        ("solo.slots", 8),
        ("port.links", [["t1", "i1"]]),
        ("port.captains.k01.pay", ["ox"]),
        ("port.islands.i1.pile", ["ox"]),
        ("marriage.die.pink.rank", "farm"),
        ("goals.silver.farmer.shows", []),
    ],
)
def test_a_correction_that_cannot_be_right_is_refused_by_its_key(key, value):
    with pytest.raises(ComponentError) as refusal:
        VillageComponents.load({key: value})
    assert refusal.value.key == key


def slip(value, chooser):
    if isinstance(value, int):
        return chooser.choice([0, 1, value + 1, value * 2])
    if isinstance(value, list):
        return chooser.choice([[], value[:1], value * 2, value[::-1], ["cube"], ["coin", "grain"]])
    return value


def test_any_corrections_that_are_accepted_make_a_game_that_ends(seeds):
    shipped = shipped_values(VillageComponents.package)
    keys = [key for key in shipped if not key.startswith("setup.")]
    for seed in seeds:
        chooser, corrections = random.Random(seed), {}
        for key in chooser.sample(keys, 150):
            value = slip(shipped[key], chooser)
            try:
                VillageComponents._with({**corrections, key: value})
            except ValueError:
                continue
            corrections[key] = value
        for players, options in [(1, EVERYTHING), (3, EVERYTHING), (4, ["inn-b", "goals"])]:
            game = new_game("village", players, seed, options, corrections)
            while game.to_act is not None and game.moves_made < 5000:
                game.barred_moves()
                log(game, game.apply(chooser.choice(game.legal_moves())))
                game.audit()
            assert game.to_act is None


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("families", 0, "stock", "green"), 9),
        (("families", 0, "stock", "grain"), 6),
        (("families", 0, "time"), 10),
        (("families", 0, "unborn"), []),
        (("families", 0, "hand"), ["bard"]),
        (("families", 0, "customers"), ["c01"]),
        (("families", 0, "ship"), {"spot": "i1"}),
        (("families", 0, "goals"), {}),
        (("room", "grave"), 1),
        (("pending",), [{"type": "dying", "seat": 0}]),
        (("port", "cocoa"), 9),
        (("start_player",), 4),
    ],
)
def test_a_saved_game_that_does_not_add_up_is_refused(path, value):
    table = data = new_game("village", 2, 1, EVERYTHING).to_dict()
    for key in path[:-1]:
        table = table[key]
    table[path[-1]] = value
    with pytest.raises(ValueError, match="it is not so that"):
        load_state(data)
