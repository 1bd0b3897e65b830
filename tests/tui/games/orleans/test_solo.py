"""The solo scenarios' menus and words, their set-up, and how their ends are told."""

import re

import pytest

from core import new_game
from core.bots import make_bot
from core.bots.review import Review, weigh
from core.games.orleans.positions import occupy
from core.games.orleans.solo.set_up import SUGGESTED
from saves.config.settings import Settings
from saves.records import records, results
from tests.conformance.test_menus import everything_said, session_at
from tests.core.games.orleans.positions import play
from tests.core.games.orleans.solo.positions import acting, started
from tests.core.games.orleans.solo.test_recorded_games import positions, replay
from tests.tui.driver import library, match_at
from tui.games.orleans.presenter import PRESENTER
from tui.session.hints import suggest
from tui.session.outcome import Outcome
from tui.session.records import record_in_words
from tui.session.seating import quick_setup
from tui.session.setup import NewGame
from tui.session.summaries import progress
from tui.text.spans import plain

SCENARIOS = ("dignitary", "vierzon", "salesman")


def rows(game):
    return {row.name: row for row in PRESENTER.menu(game.redeal(0, 0), ["You"]).rows}


def page(game, name):
    session = session_at(game)
    return " ".join(next(p for p in session.pages() if p.name == name).words(session.scene()))


def test_the_suggested_citizens_are_the_first_row_and_one_step():
    first, *others = rows(new_game("orleans", players=1)).values()
    assert [move.space for move in first.moves] == list(SUGGESTED)
    assert [row.name for row in others if row.confirm] == ["Boatmen space 5"]


def test_the_suggestion_completes_a_placing_that_was_begun_by_hand():
    game = play(new_game("orleans", players=1), "citizen on cathedral", "citizen on knights")
    play(game, *rows(game)["The rest as suggested"].moves)
    assert game.phase == "planning"


@pytest.mark.parametrize(
    ("game", "warning"),
    [
        (lambda: acting("salesman", coins=1), "cannot pay for the Feeding"),
        (lambda: acting("vierzon", 8, coins=9), "last round for the Builder"),
        (lambda: acting("dignitary", 16), "With 0 of 8 citizens, you would lose"),
    ],
)
def test_a_pass_that_loses_asks_first(game, warning):
    assert warning in rows(game())["Pass"].confirm


def test_a_harmless_pass_does_not_ask():
    assert not rows(acting("salesman", coins=2))["Pass"].confirm


def test_letting_the_builders_last_chance_go_asks_first():
    assert "lose" in rows(play(acting("vierzon", 8, coins=10), "pass"))["End the round"].confirm
    assert not rows(play(acting("vierzon", 4, coins=10), "pass"))["End the round"].confirm


@pytest.mark.parametrize(("coins", "warns"), [(1, True), (2, False)])
def test_a_delivery_of_the_last_food_asks_first(coins, warns):
    game = acting("salesman", coins=coins, goods="grain grain grain", town="tours")
    assert ("Feeding" in rows(game)["Deliver to Tours"].confirm) == warns


def test_a_purchase_with_the_money_for_the_meal_asks_first():
    game = occupy(acting("salesman", coins=5), "market-stand")
    trades = {row.name: row for row in rows(game)["Market Stand"].opens().rows}
    assert trades["Buy wool"].confirm and not trades["Buy wine"].confirm


def test_a_claim_does_not_throw_a_drafted_plan_away():
    game = started("vierzon")
    game.player.coins, game.bank = 10, game.bank - 10
    first = rows(game)
    assert first["Claim Builder"].key == "g" and first["Claim Builder"].moves
    assert next(row for row in first["Castle"].becomes().rows if row.key == "g").refusal


def test_the_goals_say_what_is_missing():
    told = page(acting("salesman", claimed="tours", goods="wool", town="vierzon"), "Goals")
    assert "You have 1 of 5 deliveries" in told
    assert "Deliver 3 wool in Bourges. 1 move away; you lack 2 wool." in told
    assert "Deliver 3 grain in Tours. Done." in told


def test_the_schedule_says_whether_each_event_could_be_paid():
    told = page(acting("dignitary", 7, coins=6), "Schedule")
    assert "Round 7: Dues. Pay 5 coins. As things stand, you can pay 5." in told
    assert "Round 11: Dues. Pay 10 coins. As things stand, you lack 4 coins." in told
    assert "Round 6" not in told


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_nothing_speaks_of_victory_points(scenario):
    for number, game in enumerate(positions(f"{scenario} won")):
        if game.to_act is not None and number % 9 == 0:
            said = " ".join(everything_said(session_at(game.clone())))
            assert not re.findall(r".{0,40}\bVP\b", said)


def test_the_reference_marks_the_designed_values():
    texts = {t.title: t.text for t in PRESENTER.reference(started("vierzon").components)}
    for title in ("Market Stand", "Expanding the University", "Founding the City Council"):
        assert "reconstructed" in texts[title]
    assert "reconstructed" not in texts["Stage Coach"]


def test_quick_start_is_still_against_a_bot():
    assert quick_setup("orleans", Settings("You")).seats == ("human", "normal")


def test_new_game_offers_a_lone_seat_the_scenarios_with_goal_and_difficulty():
    setup = NewGame(library())
    setup.choose_game("orleans")
    assert setup.scenarios() == setup.levels() == []
    setup.set_players(1)
    assert [(choice.label, choice.about) for choice in setup.scenarios()] == [
        ("The Dignitary", "Win 8 citizens in 16 rounds; easy to medium"),
        ("Capital Vierzon", "Meet 5 objectives in 14 rounds; medium to hard"),
        ("Travelling Salesman", "Make 5 deliveries in 15 rounds; medium to hard"),
    ]
    setup.toggle("mild-bathhouse")
    setup.choose_scenario("vierzon")
    setup.choose_scenario(setup.levels()[-1].value)
    assert setup.summary() == "Orléans, solo, Capital Vierzon, level B, with Mild Bathhouse"
    assert setup.start().match.state.solo.level == "b"
    setup.set_players(2)
    assert setup.options == ("mild-bathhouse",)


def test_a_scenario_ends_won_or_lost_and_is_recorded_by_its_round():
    own, won, lost = library(), replay("dignitary won"), replay("dignitary out-of-time")
    assert [Outcome(session_at(game)).headline for game in (won, lost)] == ["You won.", "You lost."]
    for game in (won, lost):
        own.add(match_at(game))
    assert sorted(map(progress, own.on_record())) == [
        "lost in round 16",
        f"won in round {won.round}",
    ]
    (record,) = records(results(own.on_record()))
    told = f"Orléans, The Dignitary: played 2, won 1, earliest in round {won.round}."
    assert told in record_in_words(record)


def test_a_hint_leads_to_the_winning_claim():
    claimed = "bourges chartres vendome tours"
    game = occupy(acting("salesman", 12, claimed, goods="brocade", town="argenton"), "wagon")
    best, *_ = suggest(game.redeal(0, 0), ["You"], make_bot("hard"))
    assert plain(best.label) == "Deliver to Argenton"


def test_the_review_finds_the_pass_that_starved_the_player():
    match = match_at(occupy(acting("salesman", coins=0, goods="wool"), "market-stand"))
    match.play(["pass"])
    review = Review(match, [0])
    while job := review.next_job():
        review.take(weigh(*job))
    (mistake,) = review.mistakes(0)
    assert str(mistake.better[0]) == "market-stand sell wool"
