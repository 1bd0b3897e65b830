from core.games.troyes.pieces import GREY, PALACE, RED, EventCard, EventName
from tests.core.games.troyes.positions import (
    deniers,
    district,
    legal,
    next_round,
    play,
    points,
    table,
)


def test_income_is_ten_less_two_for_the_palace_and_one_for_the_bishopric():
    game = next_round(table(palace="001...", bishopric="0.1.1.", hall="000222"))
    assert deniers(game) == [20 + 2 + 10 - 5, 20 + 10 - 4, 20 + 10]


def test_short_of_wages_you_pay_all_you_have_and_lose_two_points_once():
    game = next_round(table(palace="000000", bishopric="00000.", deniers=0, points=5))
    assert (deniers(game)[0], points(game)[0]) == (0, 3)


def test_each_citizen_brings_a_die_of_its_building():
    game = next_round(table(palace="0g....", bishopric="01....", hall="0....."), 1, 2, 3, 4, 5)
    assert district(game) == "y5 w3 r1"
    assert (district(game, 1), district(game, GREY)) == ("w4", "r2")


def test_a_red_event_calls_a_second_and_both_join_on_the_right():
    game = table(events={"heresy": ""})
    game.decks[RED] = (EventCard(EventName.WAR),)
    game.decks["white"] = (EventCard(EventName.BUILDERS), EventCard(EventName.THEOLOGY))
    play(game, "pass, pass, pass")
    assert [threat.event for threat in game.queue] == ["marauding", "heresy", "war", "builders"]


def test_passing_pays_two_and_one_for_each_later_turn_at_the_end_of_the_round():
    game = play(table("y2@1 y2@1 y2@1"), "pass, farm, use y2, done, pass, farm, use y2, done")
    assert (game.players[0].pass_money, deniers(game)[0]) == (4, 20)
    assert game.to_act == 1
    game.apply("pass")
    assert deniers(game) == [20 + 4 + 10, 22 + 2 + 10, 20 + 3 + 10]


def test_the_last_die_ends_the_round_at_once():
    game = play(table("y4@1", lone=True), "pass, farm, use y4, done")
    assert game.round == 2
    assert deniers(game) == [32, 32, 30]


def test_the_dice_of_a_player_who_passed_are_still_for_sale():
    game = play(table("y6"), "pass, farm, buy y6 from seat 1, done")
    assert deniers(game)[:2] == [22, 21]


def test_a_player_with_nothing_to_do_can_only_pass():
    assert legal(table(deniers=1, influence=1)) == ["pass"]
    assert legal(table(deniers=1, influence=2)) == ["pass", "recruit"]


def test_the_start_player_passes_left():
    game = next_round(table())
    assert game.start_player == game.to_act == 1


def test_only_expelled_citizens_go_back_to_the_supply():
    game = table(palace="01....")
    game.expelled[PALACE] = (1, GREY)
    next_round(game)
    assert [player.spare for player in game.players] == [1, 2, 1]
    assert game.expelled[PALACE] == ()
    assert game.buildings[PALACE][:2] == (0, 1)
