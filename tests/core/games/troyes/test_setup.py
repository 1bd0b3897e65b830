import pytest

from core import new_game
from core.engine.components import ComponentError
from core.games.troyes.pieces import BISHOPRIC, CITY_HALL, GREY, PALACE, RED, WHITE, YELLOW, Card
from tests.core.games.troyes.positions import legal, owners


def settle_all(game):
    order = []
    while game.phase == "setup":
        order.append(game.to_act)
        game.apply(game.legal_moves()[0])
    return order


@pytest.mark.parametrize(
    ("players", "rounds", "citizens", "grey", "characters"),
    [(2, 4, 6, 6, 2), (3, 5, 5, 3, 1), (4, 6, 4, 2, 1)],
)
def test_the_player_count_sets_the_table(players, rounds, citizens, grey, characters):
    game = new_game("troyes", players=players, seed=3)
    assert game.last_round == rounds
    for player in game.players:
        assert (player.deniers, player.influence, len(player.characters)) == (5, 4, characters)
        assert (player.spare, player.reserve) == (citizens, 12 - citizens)
    settle_all(game)
    assert len(game.district(GREY)) == grey
    assert [len(game.district(seat)) for seat in range(players)] == [citizens] * players


def test_citizens_are_placed_in_snake_order():
    game = new_game("troyes", players=4, seed=5)
    start = game.start_player
    order = [(seat - start) % 4 for seat in settle_all(game)]
    assert order == [0, 1, 2, 3, 3, 2, 1, 0] * 2


def test_any_seat_may_be_drawn_to_start():
    assert {new_game("troyes", players=3, seed=n).start_player for n in range(20)} == {0, 1, 2}


def test_with_two_players_grey_is_placed_first():
    game = new_game("troyes", players=2, seed=1)
    assert game.buildings[PALACE] == owners("gg....")
    assert game.buildings[BISHOPRIC] == owners("..g ..g")
    assert game.buildings[CITY_HALL] == owners(".g .g ..")


@pytest.mark.parametrize(
    ("numbers", "rows", "spaces"),
    [
        ([1, 3], {}, "g.. g.."),
        ([7, 4], {}, ".g. ..g"),
        ([2, 4], {"rows.bishopric": list("abcabc")}, ".g .g .."),
        ([2, 5], {}, ".g .. g."),
    ],
)
def test_greys_numbers_name_the_same_row_and_side_in_either_layout(numbers, rows, spaces):
    game = new_game("troyes", components={"citizens.grey_start.bishopric": numbers, **rows})
    assert game.buildings[BISHOPRIC] == owners(spaces)


def test_the_bishopric_has_two_rows_of_three():
    game = new_game("troyes", players=3, seed=1)
    assert [move for move in legal(game) if "bishopric" in move] == [
        f"settle bishopric {row} {side}" for row in "ab" for side in ("inner", "middle", "outer")
    ]


def test_any_empty_space_may_be_taken_and_no_other():
    game = new_game("troyes", players=3, seed=1)
    assert len(legal(game)) == 18
    game.apply("settle bishopric b outer")
    assert len(legal(game)) == 17
    assert "settle bishopric b outer" not in legal(game)


def test_each_of_the_first_three_rounds_brings_one_card_of_each_colour():
    game = new_game("troyes", players=4, seed=2)
    seen = {}
    while game.to_act is not None:
        if game.phase != "setup":
            seen[game.round] = [game.components.cards[a.card] for a in game.activities]
        game.apply("pass" if "pass" in legal(game) else game.legal_moves()[0])
    assert [len(cards) for cards in seen.values()] == [3, 6, 9, 9, 9, 9]
    assert [(card.round, card.colour) for card in seen[6]] == [
        (number, colour) for number in (1, 2, 3) for colour in (YELLOW, WHITE, RED)
    ]


def test_the_box_holds_27_activity_cards_and_16_events():
    components = new_game("troyes").components
    assert len(components.cards) == 27
    assert [len(components.deck(colour)) for colour in (RED, WHITE, YELLOW)] == [8, 4, 4]
    calls = [colour for event in components.events.values() for colour in event.calls]
    assert calls.count("white") == calls.count("yellow") == 4


def test_a_corrected_value_is_played_and_no_longer_marked():
    game = new_game("troyes", components={"cards.artisan.hire": 3})
    assert game.components.cards[Card.ARTISAN].hire == 3
    assert not game.components.is_reconstructed("cards.artisan.hire")
    assert game.components.is_reconstructed("cards.monk.hire")
    assert not game.components.is_reconstructed("cards.archer.divisor")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("cards.merchant.divisor", 0),
        ("cards.merchant.spaces", [1, 2]),
        ("events.war.banners", 0),
        ("events.war.calls", []),
        ("events.heresy.deck", "red"),
        ("rows.bishopric", ["a"] * 6),
        ("rows.bishopric", list("acacac")),
        ("events.war.fight", "black"),
        ("citizens.grey_start.palace", [7]),
        ("citizens.grey_start.city-hall", [8]),
        ("citizens.grey_start.bishopric", [5, 7]),
        ("players.4.citizens", 5),
        ("players.3.characters", 3),
        ("citizens.grey", 2),
        ("money.die", [6, 4, 2]),
        ("characters.henry.steps", [3, 3, 5]),
    ],
)
def test_a_correction_that_would_break_the_game_is_refused(key, value):
    with pytest.raises(ComponentError, match=key):
        new_game("troyes", components={key: value})
