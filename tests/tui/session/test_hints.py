from core import new_game
from core.bots.hints import ADVISER, alternatives
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import KIND_OF
from core.games.burgundy.texts import several
from tests.conformance.setups import Setup, every_game, every_game_if_long, sampled_positions
from tests.tui.aids import EASY, played
from tests.tui.driver import match_until
from tui.session.hints import suggest
from tui.session.navigator import Navigator
from tui.session.presenter import presenter_for
from tui.session.reasons import HINT_ROOM

NAMES = ["You", "Odo", "Isaut"]


def row_at(state, route):
    navigator = Navigator(presenter_for(state.game).menu(state.clone(), NAMES))
    for place in route[:-1]:
        assert navigator.choose(place) is None
    return navigator.menu.rows[route[-1]]


@every_game
def test_the_hinted_row_starts_the_best_plan_and_the_next_best_is_another(game):
    for state in sampled_positions(Setup(game, 2), 1, 3):
        state = state.redeal(state.to_act, 0)
        best, *others = suggest(state, NAMES, EASY)
        assert tuple(row_at(state, best.route).moves) == best.row
        assert best.row[0] in EASY.plans(state)[0].moves
        assert best.gap == 0
        for other in others:
            assert tuple(row_at(state, other.route).moves) == other.row != best.row
            assert other.gap >= 0


@every_game_if_long
def test_a_hint_is_the_same_whatever_is_hidden(game):
    state = played(game, rounds=0).state
    one, other = (suggest(state.redeal(0, seed), NAMES, ADVISER) for seed in (1, 2))
    assert one == other


def test_it_says_what_the_move_completes_and_how_to_go_on():
    def completes_a_triplet(game):
        move = EASY.plans(game)[0].moves[0]
        cards = isinstance(move, m.Place) and game.player.estate.open_set(KIND_OF[move.card.face])
        return bool(cards) and len(cards.cards) == 2

    state = match_until("burgundy", 2, completes_a_triplet).state
    best = suggest(state, NAMES, EASY)[0]
    assert f"finish three {several(best.row[0].onto)}" in best.why
    assert "Then aim to " in best.why


def test_as_many_are_given_as_are_asked_for_and_each_has_a_reason():
    state = new_game("burgundy", 2, 1).redeal(0, 0)
    three = suggest(state, NAMES, EASY, count=3)
    assert len({suggestion.route for suggestion in three}) == 3
    assert [suggestion.gap for suggestion in three] == sorted(s.gap for s in three)
    assert all(0 < len(suggestion.why) <= HINT_ROOM for suggestion in three)
    assert [suggestion.row for suggestion in suggest(state, NAMES, EASY, count=1)] == [three[0].row]


def test_a_draft_that_every_first_step_leads_to_still_has_alternatives():
    state = new_game("orleans", 2, 1)
    plans = EASY.plans(state)
    found = [set(moves) for moves, _ in alternatives(state, plans, plans[0].moves, EASY)]
    assert any(moves != set(plans[0].moves) for moves in found)
