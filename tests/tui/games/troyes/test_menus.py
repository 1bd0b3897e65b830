import pytest

from core.games.troyes.pieces import Card
from tests.conformance.reading import check_detail
from tests.core.games.troyes.positions import deniers, district, points, table
from tests.tui.driver import app_for, match_at, play
from tui.games.troyes.presenter import PRESENTER
from tui.session.navigator import Navigator
from tui.session.wording import with_seats
from tui.text.spans import plain

NAMES = ["You", "Odo", "Isaut"]


class Hand:
    """Goes through a menu by its keys."""

    def __init__(self, game, keys=""):
        self.game, self.navigator = game, Navigator(PRESENTER.menu(game.clone(), NAMES))
        self.press(keys)

    def press(self, keys):
        for key in keys.split():
            navigator = self.navigator
            row = navigator.choose(navigator.cursor if key == "enter" else navigator.place_of(key))
            for move in row.moves if row else ():
                self.game.apply(move)
        return self

    @property
    def rows(self):
        def parts(row):
            why = [row.reason or row.refusal.id] if row.refusal else []
            return filter(None, (plain(part).strip() for part in (row.label, *row.cells, *why)))

        return [" | ".join(parts(row)) for row in self.navigator.menu.rows]

    def detail(self, place):
        return plain(with_seats(self.navigator.menu.rows[place].detail, NAMES))


def goldsmith(**more):
    return table("y5 y4 y6@1 y5@g", cards={"goldsmith": ".."}, cubes={"priest": 2}, **more)


def test_your_own_dice_come_picked_and_each_other_shows_its_price_and_yield():
    hand = Hand(goldsmith(), "1 1")
    assert hand.rows[:5] == [
        "✓ yellow 5 | ● You | picked, free",
        "✓ yellow 4 | ● You | picked, free",
        "yellow 6 | ▲ Odo | 6 deniers; pay 14 in all → 3 VP, 6 deniers",
        "yellow 5 | ▼ Grey | 6 deniers; pay 14 in all → 3 VP, 6 deniers",
        "Priest | 2 uses | use it: total 8 deniers → 3 VP, 6 deniers",
    ]
    assert hand.detail(2) == (
        "Your yellow 5 and 4 with Odo's 6 make 15 pips: it works 3 times, for 3 VP and "
        "6 deniers. The dice cost 6 deniers. Hiring takes 8 deniers and a citizen, worth 3 VP at "
        "the end."
    )


def test_each_action_shows_what_your_own_dice_would_bring():
    rows = Hand(table("y5 y4 w6", cards={"sculptor": "0."})).rows
    assert rows[0] == "Activate a card | your yellow 5 and 4 | → such as 3 VP"
    assert rows[1] == "Build cathedral | your white 6 | → 1 VP, 2 influence"
    assert rows[4] == "Farm | your yellow 5 and 4 | → 4 deniers"


def test_each_card_says_what_it_takes_and_gives_and_what_your_own_dice_would_bring():
    cards = {"hunting": "..", "merchant": "0.", "sculptor": "1.", "priest": ".."}
    assert Hand(table("y4 y4 r6@1", cards=cards), "1").rows == [
        "Merchant | 2 yellow: 2 deniers | → 8 deniers | ✓ hired",
        "Sculptor | 3 yellow: 1 VP | → 2 VP | fee 7",
        "Priest | 3 white: adds 3 per yellow die | too few dice | fee 8",
        "Hunting | 3 red: 3 influence | buy dice | fee 5",
    ]


@pytest.mark.parametrize("card", Card)
def test_every_card_is_explained_in_three_lines(card):
    dice = "y6 y5 y4@1 w6 w5 w4@1 r6 r5 r4@1"
    hand = Hand(table(dice, cards={card: ".."}, deniers=40))
    for key in ("1", "1", "3"):
        for place in range(len(hand.rows)):
            check_detail(hand.detail(place))
        hand.press(key)


def test_a_bought_die_and_a_cube_take_five_keys():
    game = Hand(goldsmith(), "1 1 3 5 enter").game
    assert (points(game)[0], deniers(game)[:2]) == (6, [20 - 6 - 8 + 12, 26])


def test_against_marauding_another_colour_starts_a_new_group():
    hand = Hand(table("r5 y4 y3 w2", deniers=0), "3 1")
    assert hand.rows[:4] == [
        "✓ yellow 4 | ● You | picked, free",
        "✓ yellow 3 | ● You | picked, free",
        "white dice | none will do",
        "red dice | instead → 1 cube",
    ]
    hand.press("4 enter")
    assert (hand.game.queue[0].cubes, district(hand.game)) == ((0,), "y4 y3 w2")


def test_a_fourth_die_replaces_the_lowest():
    hand = Hand(goldsmith(), "1 1 3 4")
    assert [row[0] == "✓" for row in hand.rows[:4]] == [True, False, True, True]
    assert hand.rows[-1] == "Play these dice | 16 pips | pay 20 deniers → 4 VP, 8 deniers"


def test_a_die_that_you_cannot_afford_says_so():
    assert Hand(goldsmith(deniers=11), "1 1").rows[2] == "yellow 6 | ▲ Odo | lacks 3 deniers"


def test_a_die_that_adds_nothing_is_not_picked():
    assert district(Hand(table("y6 y1"), "5 enter").game) == "y1"


def test_without_dice_of_your_own_the_cheapest_purchase_comes_picked_and_grey_before_a_rival():
    assert deniers(Hand(table("y6@1 y6@g y2@2"), "5 enter").game) == [21, 20, 20]


@pytest.mark.parametrize(
    ("card", "dice", "gain"),
    [
        ("chivalry", "r6 r6", "1 cube"),
        ("chivalry", "r5", "nothing"),
        ("joust", "r6 r4 r3@1", "4 VP"),
        ("procession", "w4 w4", "2 VP"),
    ],
)
def test_a_card_that_counts_the_dice_left_does_not_come_with_them_all_picked(card, dice, gain):
    assert (
        Hand(table(dice, cards={card: "0."}, deniers=0), "1")
        .rows[0]
        .endswith(f"→ {gain} | ✓ hired")
    )


def test_an_action_that_needs_a_cube_comes_with_it():
    assert deniers(Hand(table("w4", cubes={"monk": 1}), "5 enter").game)[0] == 26


def test_without_a_spare_citizen_one_more_stage_asks_who_goes():
    hand = Hand(goldsmith(spare=0, palace="0....."), "1 1 enter")
    assert hand.rows == [
        "Recruit a new one | costs 2 influence",
        "Palace, space 1 | you lose a red die each round",
    ]
    assert hand.press("1").game.players[0].influence == 3


def test_recruiting_is_barred_if_the_activations_need_the_influence():
    game = table("y6 y6", cards={"artisan": ".."}, spare=0, palace="0.....", influence=4)
    assert Hand(game, "1 1 enter").rows[0].endswith("influence-needed")


def test_the_detail_says_when_the_price_and_not_the_dice_limit_a_card():
    hand = Hand(table("y6 y6", cards={"journeyman": "0."}, deniers=7), "1 1")
    assert "pips: you can afford it only twice, turning 6 deniers into 4 VP" in hand.detail(-1)


def test_x_activates_a_card_less_often():
    game = Hand(table("y6 y6", cards={"artisan": "0."}), "1 1 x 3").game
    assert (deniers(game)[0], game.players[0].influence) == (26, 4)


def test_x_does_not_ask_how_often_if_once_is_all_that_the_dice_allow():
    game = table("y4", cards={"artisan": ".."}, palace="0.....")
    assert Hand(game, "1 1 x").rows[0] == "A spare citizen | you have 1"


def test_a_fight_shows_who_would_score():
    hand = Hand(table("r3", events={"war": "11110"}), "3")
    assert hand.rows[1] == "War | 1st: 4 VP | ▲ ▲ ▲ ▲ ● · | 3 red pips | → 1 cube, 2 VP"
    assert hand.detail(1).endswith("That fights it off, with 4 VP for Odo.")


def test_a_die_says_whom_it_would_expel():
    rows = Hand(table("r3 r4@2", palace="..1..."), "4 1").rows
    assert rows[:2] == [
        "red 3 | ● You | free die | expels ▲ Odo",
        "red 4 | ■ Isaut | costs 2 deniers | expels nobody",
    ]


def test_the_cursor_starts_on_a_die_that_spares_your_own_citizen():
    assert Hand(table("r4 r3", palace="...0.."), "4 1").navigator.cursor == 1


def test_the_example_of_a_card_names_its_fee_and_price():
    row = Hand(table("y4 y4", cards={"journeyman": ".."})).rows[0]
    assert row.endswith(f"such as 4 VP for {5 + 2 * 3} deniers")


def test_your_own_die_is_free_whatever_the_action_costs():
    row = Hand(table("y5 y3 y1", cards={"artisan": ".."}), "1 1").rows[2]
    assert row == "yellow 1 | ● You | free; total 4 deniers, 2 influence → 12 deniers"


def test_defence_shows_the_cards_that_each_die_could_be_kept_for():
    hand = Hand(table("y6 r3 w4", black=[5], cards={"merchant": "..", "archer": ".."}))
    assert hand.rows[:3] == [
        "yellow 6 | counts 6 | or keep for Merchant",
        "white 4 | counts 4 | or keep for the cathedral",
        "✓ red 3 | counts 6 | or keep for Archer",
    ]
    assert "the Merchant (2 deniers)" in hand.detail(0)
    assert "Cards" in hand.navigator.panels


@pytest.mark.parametrize(
    ("black", "keys", "reroll"), [((), "5", "4"), ((), "2", "4"), ((), "4 3", "4"), ((5,), "", "6")]
)
def test_rerolling_lists_the_dice_in_the_order_of_the_stage_before(black, keys, reroll):
    hand = Hand(table("y6 y1 y3 w2 w5", black=black), keys)
    before = [row.split(" | ")[0].strip("✓ ") for row in hand.rows if "Isaut" not in row]
    dice = [name for name in before if name.startswith(("yellow", "white"))]
    after = [row.split(" | ")[0] for row in hand.press(reroll).rows]
    assert len(dice) > 1 and after[: len(dice)] == [f"Reroll {die}" for die in dice]


def test_enter_defends_with_the_cheapest_dice():
    assert district(Hand(table("y6 r3 w4", black=[5, 1]), "enter").game) == "y6 w4"


def test_another_black_die_brings_the_dice_that_it_needs():
    game = Hand(table("y6 r3 w4", black=[5, 4]), "4 enter").game
    assert (district(game), game.black) == ("y6", ())


def test_a_defence_is_asked_whole_even_when_its_first_move_is_forced():
    match = match_at(table("y6 y6", black=[5], influence=0))
    assert Hand(match.state).rows[-1] == "Defend | counts 6 | beats 5 → 1 influence"


def test_a_defence_without_any_choice_plays_itself():
    assert match_at(table("y6", black=[5], influence=0)).state.black == ()


def test_passing_with_dice_left_asks_first():
    assert not Hand(table("y6"), "p").game.players[0].passed
    assert Hand(table(), "p").game.players[0].passed


def test_after_a_reroll_the_same_dice_menu_is_open_again():
    async def story(driver):
        await driver.press("5", "3", "2")
        return driver.navigator.title(), driver.match.steps[-1].moves

    game = match_at(table("y4 y1"))
    assert play(app_for(game), story) == ("Farm, 1 denier per 2 pips > Which dice?", ("reroll y1",))
