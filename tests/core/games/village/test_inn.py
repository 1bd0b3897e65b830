"""The brewery, the inn and its piles."""

import pytest

from core import new_game
from core.engine.match import Match, Seat
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import card_text
from core.games.village.pieces import Phase
from tests.core.games.village.positions import (
    act,
    dead,
    hold,
    items,
    lay,
    legal,
    live,
    living,
    market,
    own,
    owned,
    pile,
    piles,
    points,
    reason,
    set_time,
    table,
    time,
)


def inn(*options):
    game = table(2, "inn", *options)
    piles(game, "smith medico bard", "scribe nun", "abbot")
    return game


def cards_in_play(*options):
    return {lying.card for cards in table(2, "inn", *options).inn.piles for lying in cards}


def test_the_inn_adds_a_beer_for_everyone_four_customers_and_three_piles_of_ten():
    game = new_game("village", 2, 1, ["inn", "no-compensation"])
    assert owned(game, 0) == owned(game, 1) == items("beer coin")
    assert {"b1", "b3", "b5", "b6"} < {*game.stalls, *game.queue, *game.customers}
    assert [len(cards) for cards in game.inn.piles] == [10, 10, 10]


def test_port_swaps_four_villagers_and_marriage_adds_three():
    plain, port = cards_in_play(), cards_in_play("port")
    assert plain - port == {"count", "traveller", "messenger", "toll-keeper"}
    assert port - plain == {"admiral", "helmsman", "quartermaster", "cartographer"}
    assert cards_in_play("marriage") - plain == {"cousin", "grocer", "jack-of-all-trades"}
    assert [len(cards) for cards in table(2, "inn", "marriage").inn.piles] == [11, 11, 11]


def test_all_37_villagers_have_a_text():
    texts = {card: card_text(card, table().components) for card in Villager}
    assert len(set(texts.values())) == 37
    assert texts["smith"] == "At any time: Take 2 plows"


@pytest.mark.parametrize(
    ("move", "spent", "left"),
    [("make beer training 1@farm", 6, "3 grain"), ("buy beer with grain+grain+grain", 0, "")],
)
def test_the_brewery_makes_two_beer(move, spent, left):
    game = inn()
    own(game, "3 grain")
    act(game, "crafts", move)
    assert (time(game), owned(game)) == (spent, items(f"2 beer {left}"))


def test_the_councils_third_privilege_gives_one_beer():
    game = inn()
    live(game, "1@council-3")
    act(game, "council", "gain beer")
    assert owned(game) == items("beer")


@pytest.mark.parametrize(
    ("customer", "price", "worth"),
    [
        ("b1", "beer+beer", 4),
        ("b5", "beer", 2),
        ("b3", "scroll+beer", 4),
        ("b6", "beer+grain", 3),
    ],
)
def test_a_beer_customer_is_served_like_any_other(customer, price, worth):
    game = inn()
    market(game, f"{customer} c01 c01")
    own(game, price)
    act(game, "market", f"serve stall 1 with {price}")
    assert (owned(game), points(game, "Customers")) == ((), worth)


PRICES = {
    "coin": "noblewoman smith scribe cattle-breeder wagon-builder grocer",
    "beer": "farmers-wife mayor scholar nun pickpocket guild-master abbot messenger farmhand "
    "herb-woman bard juggler old-man barker miller priest toll-keeper admiral helmsman cousin",
    "beer+beer": "chronicler count steward medico traveller councillor prodigal-son scrap-dealer "
    "cartographer quartermaster jack-of-all-trades",
}


@pytest.mark.parametrize("card", Villager)
def test_each_villager_has_its_price(card):
    (price,) = [price for price, cards in PRICES.items() if card in cards.split()]
    game = inn()
    piles(game, card, "", "")
    own(game, "2 coin 3 beer")
    act(game, "inn", "slide pile 1 sending 1@farm")
    assert legal(game) == [f"recruit {card} with {price}", "pass"]


def test_example_a_first_visit_slides_the_smith_away_and_buys_the_medico():
    game = inn()
    own(game, "2 beer")
    act(game, "inn", "slide pile 1 sending 1@farm", "recruit medico with beer+beer")
    assert (time(game), owned(game), game.families[0].hand) == (2, (), ("medico",))
    assert (pile(game, 1), living(game)) == ("bard smith", "1@farm 1@farm 1@farm 1@inn")


def test_a_later_visit_costs_one_time_and_any_top_card_may_be_bought_or_none():
    game = inn()
    live(game, "1@inn 1@farm")
    own(game, "2 beer coin")
    act(game, "inn")
    assert legal(game) == ["slide pile 1", "slide pile 2", "slide pile 3", "pass"]
    game.apply("slide pile 2")
    assert legal(game) == [
        *["recruit smith with coin", "recruit nun with beer", "recruit abbot with beer"],
        "pass",
    ]
    game.apply("pass")
    assert (time(game), game.to_act) == (1, 1)


def test_on_side_b_a_visit_costs_a_cube_but_sending_a_member_still_costs_time():
    game = inn("inn-b")
    own(game, "pink")
    act(game, "inn", "slide pile 1 sending 1@farm with pink")
    assert (time(game), owned(game)) == (1, ())


def test_the_inn_needs_a_member():
    game = inn()
    live(game, "1@smithy")
    act(game, "inn")
    assert legal(game) == ["pass"]


def test_a_pile_of_one_is_unchanged_and_an_empty_pile_cannot_be_slid():
    game = inn()
    live(game, "1@inn")
    piles(game, "", "", "abbot")
    act(game, "inn")
    assert legal(game) == ["slide pile 3", "pass"]
    game.apply("slide pile 3")
    assert pile(game, 3) == "abbot"


def test_with_no_cards_left_the_inn_cannot_be_used():
    game = inn()
    piles(game, "", "", "")
    act(game, "inn")
    assert legal(game) == ["pass"]


@pytest.mark.parametrize(("place", "rest"), [("inn", "grave"), ("brewery", "crafts")])
def test_a_death_at_the_inn_means_a_grave_but_a_brewer_is_a_craftsman(place, rest):
    game = inn()
    live(game, f"1@{place} 2@farm")
    set_time(game, 9)
    act(game, "church", "devote 2@farm with time")
    assert dead(game) == [(0, 1, rest)]


def test_a_card_can_be_played_in_the_turn_in_which_it_is_bought():
    game = inn()
    own(game, "coin")
    act(game, "inn", "slide pile 2 sending 1@farm", "recruit smith with coin")
    assert legal(game) == ["pass", "play smith"]
    game.apply("play smith")
    assert (owned(game), game.families[0].hand, game.to_act) == (items("2 plow"), (), 1)


def test_a_held_card_is_a_row_in_the_usual_decisions_and_asks_once_more_at_the_end():
    game = inn()
    hold(game, "smith")
    lay(game, harvest="3 green")
    asked = []
    for move in ("take green from harvest", "harvest", "pass"):
        asked.append((game.question(), "play smith" in legal(game)))
        game.apply(move)
    assert asked == [
        ("Take a cube", True),
        ("Use the Harvest action, or pass", True),
        ("Play a villager, or end the turn", True),
    ]
    assert game.to_act == 1


def test_cards_for_the_end_or_for_another_moment_cause_no_stop():
    game = inn()
    hold(game, "medico miller abbot")
    act(game, "harvest", "harvest")
    assert game.to_act == 1


@pytest.mark.parametrize(("card", "moves"), [("wagon-builder", 2), ("smith", 1)])
def test_an_action_that_is_out_of_reach_waits_only_for_a_card_that_could_help(card, moves):
    game = inn()
    own(game, "2 brown")
    hold(game, card)
    act(game, "travel")
    assert len(legal(game)) == moves


@pytest.mark.parametrize(("card", "asked"), [("farmhand", True), ("smith", False)])
def test_a_market_day_asks_a_seat_only_if_its_card_could_bring_a_sale(card, asked):
    game = inn()
    market(game, "c19 c01 c01")
    own(game, "green", 1)
    hold(game, card, 1)
    act(game, "market")
    assert (game.phase is Phase.MARKET) == asked


def test_a_card_that_cannot_be_played_says_why():
    game = inn()
    hold(game, "medico miller abbot")
    assert reason(game, "play medico") == "The Medico scores by itself at the end"
    assert reason(game, "play miller") == "The Miller is played when you use the mill"
    assert reason(game, "play abbot") == "Needs a member in the church, below its top stage"


def test_the_last_cube_is_not_taken_for_the_player():
    game = inn()
    lay(game, harvest="plague")
    assert Match.begin(game, [Seat("Ann"), Seat("Ben")], 0).move_count == 0
