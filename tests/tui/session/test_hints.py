from core import new_game
from core.bots.hints import ADVISER, alternatives
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import KIND_OF
from tests.conformance.setups import Setup, every_game, sampled_positions
from tests.tui.aids import EASY, played
from tests.tui.driver import match_until
from tui.session.hints import suggest
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for

NAMES = ["You", "Odo", "Isaut"]


def row_at(state, route):
    navigator = Navigator(presenter_for(state.game).menu(state.clone(), NAMES))
    for place in route[:-1]:
        assert navigator.choose(place) is None
    return navigator.menu.rows[route[-1]]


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
    assert "a third" in suggest(state, NAMES, EASY)[0].why


def test_it_says_what_a_card_sets_up_and_what_it_denies():
    said = []
    state = new_game("burgundy", 2, 1)
    while not ({"sets", "denies"} <= {r.split()[1] for _, r in said} or state.to_act is None):
        if state.to_act == 0:
            best = suggest(state.redeal(0, 0), NAMES, EASY)[0]
            said += [(best.row[0], reason) for reason in best.reasons]
        state.apply(EASY.choose(state))
    for start in ("It sets up ", "It denies Odo "):
        assert any(reason.startswith(start) for _, reason in said), start


def test_a_draft_that_every_first_step_leads_to_still_has_alternatives():
    state = new_game("orleans", 2, 1)
    plans = EASY.plans(state)
    found = [set(moves) for moves, _ in alternatives(state, plans, plans[0].moves, EASY)]
    assert any(moves != set(plans[0].moves) for moves in found)
