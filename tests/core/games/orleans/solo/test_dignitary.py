import pytest

from core.games.orleans.pieces import TECHNOLOGY
from core.games.orleans.positions import leave_free, occupy
from core.games.orleans.solo.set_up import SUGGESTED
from tests.core.games.orleans.positions import end_round, goods_of, legal, play, refuses
from tests.core.games.orleans.solo.positions import acting, is_over, started, with_seven_citizens


def automated(coins, places=("ship", "wagon", "castle"), **holdings):
    game = acting("dignitary", 8, coins=coins, **holdings)
    for place in places:
        occupy(game, place, "* . .")
    return game


def technology_on(game):
    return [place for place, spaces in game.player.places.items() if TECHNOLOGY in spaces]


def test_the_schedule():
    game = started("dignitary")
    assert " ".join((game.event, *game.hourglass)) == (
        "conference strike crusade pilgrimage income trading-day dues technology-tax trading-day "
        "income dues trading-day sabotage axle-fracture trading-day dues"
    )


@pytest.mark.parametrize(
    ("round", "change"),
    [(5, 6), (6, 6), (7, -5), (9, 4), (10, 3), (11, -10), (12, 4), (15, 2), (16, -15)],
)
def test_coins_from_events_at_status_three_with_two_built_stations(round, change):
    game = acting("dignitary", round, coins=20, development=9, stations="blois briare")
    assert end_round(game).players[0].coins == 20 + change


def test_dues_take_a_possession_for_each_missing_coin():
    game = play(acting("dignitary", 11, coins=8), "pass", "forfeit station")
    assert (game.round, game.player.coins) == (11, 0)
    assert play(game, "forfeit station").round == 12


def test_the_farm_house_gives_a_farmer_and_no_good():
    player = play(occupy(acting("dignitary"), "farm-house"), "farm-house").player
    assert (player.tracks["farmer"], player.bag.count("farmer"), goods_of(player)) == (1, 1, {})


def test_a_space_without_a_citizen_gives_its_other_rewards():
    citizens = [space for space in SUGGESTED if space != "development-1"] + ["cathedral"]
    game = acting("dignitary", 5, citizens=citizens, development=2, scholar=3)
    player = play(occupy(game, "university"), "university").player
    assert (player.development, player.coins, player.citizens) == (7, 3, 0)


@pytest.mark.parametrize(("deed", "citizens"), [("astronomy", 1), ("defeating-the-plague", 0)])
def test_a_finished_deed_gives_a_citizen_only_if_one_was_put_there(deed, citizens):
    game = acting("dignitary")
    leave_free(game, deed, "trader")
    play(occupy(game, "town-hall", "T ."), f"town-hall trader to {deed}")
    assert game.scores() == [citizens] and game.player.coins > 0


@pytest.mark.parametrize(
    ("town", "place"), [("orleans", "wagon"), ("bourges", "ship"), ("blois", "stage-coach")]
)
def test_a_towns_citizen_joins_whoever_enters(town, place):
    game = occupy(acting("dignitary", coins=3, town=town), place)
    assert play(game, f"{place} to vierzon").player.citizens == 1


def test_a_town_has_only_one_citizen():
    game = acting("dignitary", coins=3)
    for place in ("wagon", "ship", "stage-coach"):
        occupy(game, place)
    play(game, "wagon to vierzon", "ship to bourges", "stage-coach to vierzon")
    assert game.player.citizens == 1


def test_torture_does_not_take_citizens():
    game = play(with_seven_citizens(7, coins=4), "pass")
    assert not [move for move in legal(game) if "citizen" in move]
    assert play(game, "forfeit development").player.citizens == 7


def test_the_technology_tax_is_two_coins_for_each_placed_tile():
    game = play(automated(7, technology=1), "pass", "done")
    assert (game.round, game.player.coins, len(technology_on(game))) == (9, 1, 3)
    assert game.player.technology == 1


def test_the_tax_takes_what_it_can_and_the_player_picks_the_tiles_that_are_lost():
    game = play(automated(3), "pass")
    assert game.player.coins == 1
    assert sorted(legal(game)) == [f"lose technology on {p}" for p in ("castle", "ship", "wagon")]
    play(game, "lose technology on ship", "lose technology on castle")
    assert (game.round, technology_on(game), game.player.unbuilt) == (9, ["wagon"], 10)


def test_a_tile_lost_to_the_tax_leaves_the_game_and_changes_nothing_else():
    game = occupy(acting("dignitary", 8, technology=1, craftsman=2), "ship", "* B .")
    play(game, "pass", "done", "lose technology on ship")
    assert (game.technology, game.player.places["ship"]) == (4, (None, "boatman", None))
    assert game.player.tracks["craftsman"] == 2
    play(game, "draw 0", "done", "pass")
    assert "technology on ship as knight" in legal(game)


def test_an_axle_fracture_stops_only_the_stage_coach():
    game = occupy(occupy(acting("dignitary", 14, coins=3), "stage-coach"), "wagon")
    refuses(game, "stage-coach", "broken axle")
    play(game, "wagon to chartres", "pass")
    assert game.player.places["stage-coach"] == ("knight",)


def test_the_eighth_citizen_wins_at_once_without_the_last_dues():
    game = play(occupy(with_seven_citizens(16, coins=2), "wagon"), "wagon to vierzon")
    assert (game.winners(), game.scores(), game.players[0].coins) == ([0], [8], 2)
    assert game.verdict() == "The goal was reached in round 16 of 16."


def test_a_win_stops_an_action_in_the_middle():
    game = with_seven_citizens()
    leave_free(game, "astronomy", "trader")
    play(occupy(game, "town-hall", "T F"), "town-hall trader to astronomy")
    assert is_over(game) and game.winners() == [0]


def test_the_easier_level_needs_seven():
    game = occupy(with_seven_citizens(option="dignitary-easy"), "wagon")
    assert game.scores() == [6]
    assert play(game, "wagon to vierzon").winners() == [0]


def test_seven_citizens_after_the_last_round_lose_without_pointless_torture():
    game = play(with_seven_citizens(16), "pass")
    assert is_over(game) and game.winners() == []
    assert game.verdict() == "The 16 rounds are over, with 7 of the 8 citizens."
