from collections import Counter

import pytest

from core import GAMES, load_state, new_game
from core.engine.components import ComponentError, earlier_values
from core.engine.state import BrokenState
from core.games.orleans.pieces import CITIZEN_SPACES, Town
from core.games.orleans.positions import followers
from core.games.orleans.solo.set_up import SUGGESTED, is_out_of_reach
from tests.core.games.orleans.positions import legal, play, refuses
from tests.core.games.orleans.solo.positions import started

SCENARIOS = ("dignitary", "vierzon", "salesman")


def solo(*options, **set_up):
    return new_game("orleans", players=1, seed=1, options=options, **set_up)


def test_a_lone_seat_plays_the_dignitary_unless_it_chooses():
    assert solo() == solo("dignitary")
    assert solo("ban-tiles").options == ("ban-tiles", "dignitary")


def test_a_level_brings_its_scenario():
    assert solo("Vierzon-B").options == ("vierzon", "vierzon-b")


@pytest.mark.parametrize("option", GAMES["orleans"].scenarios)
def test_a_scenario_is_for_one_seat_only(option):
    with pytest.raises(ValueError, match=f"{option} is a solo scenario: it takes 1 player, not 2"):
        new_game("orleans", players=2, options=[option])


@pytest.mark.parametrize(
    "options", [("dignitary", "vierzon"), ("vierzon-a", "vierzon-b"), ("vierzon", "salesman-a")]
)
def test_one_scenario_and_level_is_played_at_a_time(options):
    with pytest.raises(ValueError, match=f"one scenario .* choose {options[0]} or {options[1]}"):
        solo(*options)


def test_a_program_that_asks_for_every_option_still_gets_a_game():
    every = GAMES["orleans"].options
    assert new_game("orleans", 3, options=every).options == ("ban-tiles", "mild-bathhouse")
    assert solo(*every).options == ("ban-tiles", "mild-bathhouse", "dignitary")


@pytest.mark.parametrize(
    ("option", "rounds", "coins", "market", "tile", "stations", "supply", "technology", "goods"),
    [
        ("dignitary", 16, 0, "F' B' C' T'", "stage-coach", 10, [4] * 7, 6, (0, 0)),
        ("vierzon", 14, 0, "F' B' C' T'", "market-stand", 10, [4] * 7, 4, (24, 16)),
        ("salesman", 15, 10, "F' B' C' T' K S", "market-stand", 0, [5, *[3] * 5, 4], 8, (52, 38)),
    ],
)
def test_what_each_scenario_starts_with(
    option, rounds, coins, market, tile, stations, supply, technology, goods
):
    game = started(option)
    player = game.player
    assert (game.rounds, player.coins, player.market) == (rounds, coins, followers(market))
    assert (player.tiles, player.unbuilt, player.town) == ((tile,), stations, "orleans")
    assert (list(game.supply.values()), game.technology) == (supply, technology)
    assert (sum(map(len, game.routes)), sum(game.goods.values())) == goods
    assert (player.bag, player.development, set(player.tracks.values())) == ((), 0, {0})
    stacks = Counter(game.components.places[tile].stack for tile in game.tiles)
    assert stacks == {1: 5, 2: 5}


def test_vierzon_has_one_good_on_each_link_that_leads_to_its_eight_towns():
    routes = started("vierzon").routes
    filled = [number for number, goods in enumerate(routes, 1) if len(goods) == 1]
    assert filled == [1, 2, 3, 4, 12, 14, 15, 16, 19, 20, *range(27, 41)]


def test_vierzon_has_two_deeds_of_its_own_and_seven_citizens():
    game = started("vierzon")
    assert {deed: Counter(free) for deed, free in game.deeds.items()} == {
        "expanding-the-university": {"scholar": 2, "craftsman": 2, "monk": 1, "farmer": 1},
        "founding-the-city-council": {"boatman": 2, "trader": 2, "knight": 1, "farmer": 1},
    }
    tracks = {"boatmen", "knights", "development-1", "development-2", "development-3"}
    assert set(game.solo.citizens) == tracks | set(game.deeds)


def test_the_salesman_always_has_the_same_tiles_and_no_citizens():
    first = {"bathhouse", "cheese-factory", "hayrick", "herb-garden", "winery"}
    second = {"cellar", "horse-wagon", "laboratory", "tailor-shop", "wool-manufacturer"}
    game = started("salesman", seed=5)
    assert (set(game.tiles), game.solo.citizens) == (first | second, ())


def test_the_dignitary_draws_from_the_tiles_that_have_no_use_for_goods():
    drawn = {tile for seed in range(12) for tile in started("dignitary", seed).tiles}
    assert drawn == {
        *("bathhouse", "brewery", "herb-garden", "library", "pharmacy", "school"),
        *("shipping-line", "windmill", "cellar", "gunpowder-tower", "hospital", "laboratory"),
        "office",
    }


def test_vierzon_draws_from_all_twenty_tiles():
    assert len({tile for seed in range(20) for tile in started("vierzon", seed).tiles}) == 20


def test_seven_citizens_are_placed_one_to_a_space_before_the_tiles_are_seen():
    game = solo()
    assert len(legal(game)) == 13
    play(game, *(f"citizen on {space}" for space in SUGGESTED[:-1]))
    refuses(game, "citizen on knights", "has its citizen")
    assert game.view(0)["tiles"] == []
    events = game.apply("citizen on boatmen")
    assert len(game.tiles) == 10 and any(event.uncovers_for(0) for event in events)
    towns = {"vendome", "tours", "vierzon", "sancerre", "argenton", "saint-amand"}
    assert {town for town in Town if game.has_citizen(town)} == towns
    assert len(game.solo.citizens) == 13


def test_only_the_boatmens_citizen_is_out_of_the_dignitarys_reach():
    game = solo()
    assert [space for space in CITIZEN_SPACES if is_out_of_reach(game, space)] == ["boatmen"]


def test_the_supply_is_enough_for_all_the_suggested_deeds_together():
    game = started("dignitary")
    wanted = Counter(role for deed in SUGGESTED if deed in game.deeds for role in game.deeds[deed])
    assert wanted <= Counter(game.supply)


def test_a_tile_can_be_banned_in_a_scenario_too():
    game = play(solo("salesman", "ban-tiles"), "ban cellar")
    assert (len(game.tiles), game.phase) == (9, "planning")


@pytest.mark.parametrize("option", SCENARIOS)
def test_the_schedule_is_no_secret(option):
    game = started(option)
    assert game.redeal(0, 3).hourglass == game.hourglass == tuple(game.view(None)["hourglass"])


def test_the_two_designed_values_are_marked_as_reconstructed():
    is_guess = solo().components.is_reconstructed
    assert is_guess("places.market-stand.needs")
    assert is_guess("deeds.expanding-the-university.needs")
    assert is_guess("deeds.founding-the-city-council.needs")
    assert not is_guess("places.stage-coach.needs")
    assert not is_guess("deeds.founding-the-city-council.coins")


@pytest.mark.parametrize("option", SCENARIOS)
def test_a_whole_component_file_of_the_first_release_plays_the_scenarios_too(option):
    game = started(option, components=earlier_values("core.games.orleans"))
    assert load_state(game.to_dict()) == game
    assert game.components.places["school"].stack == 2


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("solo.scenarios.vierzon.schedule", [["goods-tax", 0]]),
        ("solo.scenarios.vierzon.schedule", [["taxes", 3]]),
        ("solo.scenarios.salesman.schedule", [["feeding", 9]]),
        ("solo.scenarios.salesman.starting-tile", "castle"),
        ("solo.scenarios.salesman.extra-followers", ["any"]),
        ("solo.salesman-tiles", ["ship"]),
        ("solo.placed-citizens", 14),
    ],
)
def test_a_correction_that_would_break_a_scenario_is_refused(key, value):
    with pytest.raises(ComponentError, match=key):
        solo(components={key: value})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(solo=None),
        lambda data: data.update(options=["salesman"]),
        lambda data: data["hourglass"].reverse(),
        lambda data: data["solo"].update(ending="won"),
        lambda data: data["solo"].update(claimed=["tours"]),
        lambda data: data["solo"].update(claimed=["builder", "builder"]),
        lambda data: data["solo"]["citizens"].append("paris"),
        lambda data: data["players"][0].update(visited=["tours"]),
    ],
)
def test_an_impossible_position_is_refused(spoil):
    data = solo("vierzon").to_dict()
    spoil(data)
    with pytest.raises(BrokenState):
        load_state(data)
