import pytest

from core import new_game
from core.games.troyes.pieces import Card
from core.games.troyes.texts import card_text
from tests.core.games.troyes.positions import deniers, district, points, table
from tests.tui.driver import app_for, match_at, play
from tests.tui.games.troyes.test_snapshots import FOUR
from tui.games.troyes import looks
from tui.games.troyes.screen import PRESENTER
from tui.session.navigator import Navigator
from tui.session.preview import preview
from tui.text.spans import plain, wrapped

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
        return [
            " ".join(
                f"{plain(row.label)} {row.refusal.id if row.refusal else plain(row.note)}".split()
            )
            for row in self.navigator.menu.rows
        ]

    def preview(self, place):
        return preview(self.game, self.navigator.menu.rows[place], NAMES).line()


def goldsmith(**more):
    return table("y5 y4 y6@1 y5@g", cards={"goldsmith": ".."}, cubes={"priest": 2}, **more)


def test_your_own_dice_come_ticked_and_each_other_shows_its_price_and_yield():
    hand = Hand(goldsmith(), "1 1")
    assert hand.rows[:5] == [
        "✓ [Y5] ●",
        "✓ [Y4] ●",
        "[Y6] ▲ 6d → ×3",
        "[Y5] n 6d → ×3",
        "Priest ×3",
    ]
    assert hand.preview(2) == "Y5 Y4 Y6 + 6d to Odo + 8d hire → a 3 VP space, +3 VP +6d"


def test_a_bought_die_and_a_cube_take_five_keys():
    game = Hand(goldsmith(), "1 1 3 5 enter").game
    assert (points(game)[0], deniers(game)[:2]) == (6, [20 - 6 - 8 + 12, 26])


def test_against_marauding_a_die_of_another_colour_starts_a_new_group():
    hand = Hand(table("r5 y4 y3 w2", deniers=0), "3 1")
    assert hand.rows[:3] == ["[R5] ● 1 cube", "✓ [Y4] ●", "✓ [Y3] ●"]
    hand.press("1 enter")
    assert (hand.game.queue[0].cubes, district(hand.game)) == ((0,), "y4 y3 w2")


def test_a_fourth_die_replaces_the_lowest():
    hand = Hand(goldsmith(), "1 1 3 4")
    assert [row[0] == "✓" for row in hand.rows[:4]] == [True, False, True, True]
    assert hand.rows[-1] == "Play 16÷4 → ×4"


def test_a_die_that_you_cannot_afford_says_so():
    assert Hand(goldsmith(deniers=11), "1 1").rows[2] == "[Y6] ▲ needs 14d"


def test_a_die_that_adds_nothing_is_not_ticked():
    assert district(Hand(table("y6 y1"), "5 enter").game) == "y1"


def test_without_dice_of_your_own_the_cheapest_purchase_comes_ticked_and_grey_before_a_rival():
    assert deniers(Hand(table("y6@1 y6@g y2@2"), "5 enter").game) == [21, 20, 20]


@pytest.mark.parametrize(
    ("card", "dice", "gain"),
    [
        ("chivalry", "r6 r6", "R6 → 1 charge of 1 cube"),
        ("chivalry", "r5", "R5 → no cube: no red die left"),
        ("joust", "r6 r4 r3@1", "R6 → 4 VP"),
        ("procession", "w4 w4", "W4 → 2 VP"),
    ],
)
def test_a_card_that_counts_the_dice_left_does_not_come_with_them_all_ticked(card, dice, gain):
    assert Hand(table(dice, cards={card: "0."}, deniers=0), "1").preview(0) == gain


def test_an_action_that_needs_a_cube_comes_with_it():
    assert deniers(Hand(table("w4", cubes={"monk": 1}), "5 enter").game)[0] == 26


def test_without_a_spare_citizen_one_more_stage_asks_who_goes():
    hand = Hand(goldsmith(spare=0, palace="0....."), "1 1 enter")
    assert hand.rows == ["Recruit 2 inf", "Palace 1"]
    assert hand.press("1").game.players[0].influence == 3


def test_recruiting_is_barred_if_the_activations_need_the_influence():
    game = table("y6 y6", cards={"artisan": ".."}, spare=0, palace="0.....", influence=4)
    assert Hand(game, "1 1 enter").rows[0] == "Recruit no inf left"


def test_x_activates_a_card_less_often():
    game = Hand(table("y6 y6", cards={"artisan": "0."}), "1 1 x 3").game
    assert (deniers(game)[0], game.players[0].influence) == (26, 4)


def test_x_does_not_ask_how_often_if_once_is_all_that_the_dice_allow():
    game = table("y4", cards={"artisan": ".."}, palace="0.....")
    assert Hand(game, "1 1 x").rows == ["From your supply of 1", "Palace 1"]


def test_a_fight_shows_who_would_score():
    hand = Hand(table("r3", events={"war": "11110"}), "3")
    assert hand.preview(1) == "R3 → 1 cube, +1 inf, countered: Odo 4 VP, you 2 VP"


def test_enter_defends_with_the_cheapest_dice():
    assert district(Hand(table("y6 r3 w4", black=[5, 1]), "enter").game) == "y6 w4"


def test_another_black_die_brings_the_dice_that_it_needs():
    game = Hand(table("y6 r3 w4", black=[5, 4]), "4 enter").game
    assert (district(game), game.black) == ("y6", ())


def test_a_defence_is_asked_whole_even_when_its_first_move_is_forced():
    match = match_at(table("y6 y6", black=[5], influence=0))
    assert Hand(match.state).rows[-1] == "Beat 5 with 6"


def test_a_defence_without_any_choice_plays_itself():
    assert match_at(table("y6", black=[5], influence=0)).state.black == ()


def test_passing_with_dice_left_asks_first():
    assert not Hand(table("y6"), "p").game.players[0].passed
    assert Hand(table(), "p").game.players[0].passed


def test_after_a_reroll_the_same_dice_menu_is_open_again():
    async def story(driver):
        await driver.press("1", "7", "7", "1")
        return driver.navigator.title(), driver.match.steps[-1].moves

    assert play(app_for(FOUR()), story) == ("Card > Sculptor", ("reroll y4",))


def test_with_other_people_at_the_table_their_points_are_hidden():
    async def story(driver):
        await driver.press("enter")
        return [line for line in driver.text.splitlines() if " spare " in line]

    lines = play(app_for(match_at(FOUR().state, [0, 2])), story)
    assert ["? VP" in line for line in lines] == [True, True, False, True]


@pytest.mark.parametrize("card", Card)
def test_each_card_fits_its_place_on_the_board(card):
    components = new_game("troyes").components
    room = 11 if components.cards[card].colour == "white" else 10
    assert len(looks.card_in_brief(components, card)) <= room
    assert len(wrapped(card_text(components, card), 26)) <= 2
