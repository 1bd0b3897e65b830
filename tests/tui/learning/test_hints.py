import pytest

from core import new_game
from core.bots.hints import ADVISER, alternatives
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import KIND_OF
from tests.conformance.setups import Setup, every_game, sampled_positions
from tests.tui.driver import TMUX, app_for, library, match_at, match_until, play
from tests.tui.learning.aids import EASY, as_shared, command, played, press, words
from tui.app import Fiefdom
from tui.session.hints import suggest
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for

NAMES = ["You", "Odo", "Isaut"]
SIDE = 56


def row_at(state, route):
    navigator = Navigator(presenter_for(state.game).menu(state.clone(), NAMES))
    for place in route[:-1]:
        assert navigator.choose(place) is None
    return navigator.menu.rows[route[-1]]


def test_the_cursor_goes_to_the_move_that_hard_would_make_and_nothing_is_played():
    match = played(rounds=1)

    async def story(driver):
        await press(driver, "i 1")
        return driver.navigator.row, driver.match, words(driver, SIDE)

    row, after, side = play(app_for(match), story)
    assert row.moves[0] == ADVISER.choose(match.state)
    assert after.state == match.state
    assert "Hint" in side
    assert "Next best" in side


@every_game
def test_the_hinted_row_starts_the_best_plan_and_the_next_best_is_another(game):
    for state in sampled_positions(Setup(game, 2), 1, 5):
        state = state.redeal(state.to_act, 0)
        best, *others = suggest(state, NAMES, EASY)
        assert tuple(row_at(state, best.route).moves) == best.row
        assert best.row[0] in EASY.plans(state)[0].moves
        assert best.gap == 0
        for other in others:
            assert tuple(row_at(state, other.route).moves) == other.row != best.row
            assert other.gap >= 0


@every_game
def test_a_hint_is_the_same_whatever_is_hidden(game):
    state = played(game, rounds=0).state
    one, other = (suggest(state.redeal(0, seed), NAMES, ADVISER) for seed in (1, 2))
    assert one == other


def test_it_says_what_the_move_completes():
    def completes_a_triplet(game):
        move = EASY.plans(game)[0].moves[0]
        cards = isinstance(move, m.Place) and game.player.estate.open_set(KIND_OF[move.card.face])
        return bool(cards) and len(cards.cards) == 2

    state = match_until("burgundy", 2, completes_a_triplet).state
    assert "triplet" in suggest(state, NAMES, EASY)[0].why


def test_it_says_what_a_card_sets_up_and_what_it_denies():
    said = []
    state = new_game("burgundy", 2, 1)
    while not ({"Sets", "Denies"} <= {r.split()[0] for _, r in said} or state.to_act is None):
        if state.to_act == 0:
            best = suggest(state.redeal(0, 0), NAMES, EASY)[0]
            said += [(best.row[0], reason) for reason in best.reasons]
        state.apply(EASY.choose(state))
    for start in ("Sets up: ", "Denies Odo: "):
        assert any(reason.startswith(start) for _, reason in said), start


def test_a_draft_that_every_first_step_leads_to_still_has_alternatives():
    state = new_game("orleans", 2, 1)
    plans = EASY.plans(state)
    found = [set(moves) for moves, _ in alternatives(state, plans, plans[0].moves, EASY)]
    assert any(moves != set(plans[0].moves) for moves in found)


@pytest.mark.usefixtures("quick_bots")
class TestAtTheTable:
    def test_the_first_hint_asks_and_no_counts_nothing(self):
        async def story(driver):
            await press(driver, "i")
            assert "Records count your hints" in driver.text
            await press(driver, "2")
            assert "Next best" not in driver.text
            return driver.match.hints

        assert play(app_for(played(rounds=1)), story) == 0

    def test_a_decision_counts_once_and_later_hints_do_not_ask(self):
        async def story(driver):
            await press(driver, "i 1 i down i")
            assert driver.match.hints == 1
            await press(driver, "enter i")
            assert "Records count" not in driver.text

        play(app_for(played(rounds=1)), story)
        assert library().games()[0].hints == 2

    def test_asking_again_shows_the_next_best_and_then_the_best(self):
        async def story(driver):
            rows = []
            for keys in ("i 1", "i", "i"):
                await press(driver, keys)
                rows.append(driver.navigator.row.moves)
            return rows

        best, second, again = play(app_for(played(rounds=1)), story)
        assert best == again != second

    def test_moving_the_cursor_brings_last_moves_back(self):
        async def story(driver):
            await press(driver, "i 1")
            assert "Last moves" not in driver.text
            await press(driver, "escape")
            assert "Last moves" in driver.text

        play(app_for(played(rounds=1)), story)

    def test_a_practice_game_does_not_ask(self):
        match = played(rounds=1)
        match.practice = True

        async def story(driver):
            await press(driver, "i")
            return driver.text

        assert "Hint" in play(app_for(match), story)

    def test_the_hinted_row_stays_in_sight_when_the_menu_gives_way(self):
        async def story(driver):
            await press(driver, "i 1")
            for _ in range(5):
                assert any(line[SIDE - 1 :].startswith(">") for line in driver.text.splitlines())
                await press(driver, "enter i")

        play(app_for(played(players=4, rounds=1)), story, TMUX)

    def test_there_are_none_at_a_shared_table(self):
        own = library()
        saved = as_shared(own.add(played(rounds=1)))

        async def story(driver):
            assert "i hint" not in driver.text
            await press(driver, "i")
            assert "Hints are off at a shared table." in driver.text
            assert driver.match.hints == 0

        play(Fiefdom(own, saved), story)

    def test_there_is_none_behind_the_hand_over(self):
        async def story(driver):
            await press(driver, "i")
            return driver.text

        match = match_at(new_game("burgundy", 2, 1), people=[0, 1])
        assert "only when it is your move" in play(app_for(match), story)

    def test_plain_mode_asks_then_names_the_number_that_plays_it(self, capsys):
        line = "play burgundy --seats human --seed 2 --plain"
        _, declined, _ = command(capsys, line, "hint\n2\n")
        assert "Records count your hints" in declined
        assert "Hint:" not in declined
        _, given, _ = command(capsys, line, "hint\n1\nhint\n")
        assert "Next best, " in given
        number = given.rsplit("To play the hint, type ")[-1].split(".")[0]
        command(capsys, line, f"hint\n1\n{number}\n")
        assert [row.hints for row in library().games()] == [1, 1, 0]
        wanted = EASY.choose(new_game("burgundy", 1, 2))
        assert library().load(3).match.steps[1].moves[0] == str(wanted)
