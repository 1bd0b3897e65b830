import pytest

from core import new_game
from core.bots import make_bot
from core.bots.levels import Bot
from core.bots.review import SUSPECTS, Review, Verdict, judge, least_loss, weigh
from core.bots.search import Plan
from core.engine.match import Match, Seat
from core.games.burgundy import moves as burgundy
from tests.conformance.setups import every_game_if_long
from tests.core.bots.blunders import BLUNDERS

EASY = Bot("easy", 0)


def begin(state):
    return Match.begin(state, [Seat("Odo", "normal"), Seat("Hugh", "normal")], 0)


def with_blunder(game, seed, level):
    """A game of bots, and the number of its planted move; or None if it gave no chance."""
    match, planted, bot = begin(new_game(game, 2, seed)), None, make_bot(level, seed)
    while not match.finished:
        blunder = match.to_act == 0 and not planted and BLUNDERS[game](match.state)
        if blunder:
            planted = match.move_count + 1
        match.play([blunder or bot.choose(match.state)])
    return planted and (match, planted)


def finish(review, think=weigh):
    while job := review.next_job():
        review.take(think(*job))
    return review


@every_game_if_long
def test_a_blunder_planted_in_a_bots_game_is_found(game):
    games = (with_blunder(game, seed, "normal") for seed in range(60))
    match, planted = next(filter(None, games))
    found = finish(Review(match, [0])).mistakes(0)
    assert planted in [mistake.decision.move_number for mistake in found]


def played_by_turns(seed=1):
    match = begin(new_game("burgundy", 2, seed))
    while not match.finished:
        match.play(EASY.play_turn(match.state))
    return match


def test_a_decision_is_judged_alike_whatever_was_hidden():
    state = played_by_turns().state_after(20)
    played = tuple(state.legal_moves()[-1:])
    assert judge(state, played) == judge(state.redeal(state.to_act, 9), played)


@pytest.mark.parametrize(
    ("losses", "shown"),
    [
        ((2.0, 2.2, 1.8), 2.0),
        ((0.9, 0.9, 0.9), None),  # steady, but within the bots' own error
        ((6.0, 0.1, 6.0), None),  # one seed sees nothing wrong
        ((0.6, 3.0, 0.6), None),  # large enough on average, but only by one seed
    ],
)
def test_a_loss_counts_only_if_it_stands_clear_of_the_noise(monkeypatch, losses, shown):
    state = new_game("burgundy", 2, 1)
    better, played = ((move,) for move in state.legal_moves()[:2])
    least, seeds = least_loss(state), []

    def appraise(bot, state, played):
        seeds.append(bot.seed)
        return Plan(better, losses[len(seeds) - 1] * least, better), Plan(played, 0, played)

    monkeypatch.setattr(Bot, "appraise", appraise)
    verdict = judge(state, played)
    assert len(set(seeds)) == len(seeds)
    if shown:
        assert (verdict.better, verdict.loss) == (better, pytest.approx(shown * least))
    else:
        assert verdict is None


def test_every_confirmed_mistake_is_given_in_order_with_the_step_that_made_it():
    match = played_by_turns()
    review = finish(Review(match, [1]), lambda state, played, is_suspect: Verdict(played, 5))
    found = [mistake.decision for mistake in review.all_mistakes(1)]
    assert len(found) == SUSPECTS > len(review.mistakes(1))
    assert [decision.move_number for decision in found] == sorted(d.move_number for d in found)
    for decision in found:
        step = match.steps[decision.step]
        assert step.seat == 1
        assert str(decision.played[0]) in step.moves


def test_a_suspect_that_is_not_confirmed_is_no_mistake():
    def think(state, played, is_suspect):
        return None if is_suspect else Verdict(played, 9)

    assert finish(Review(played_by_turns(), [0]), think).all_mistakes(0) == []


def test_a_bots_turn_is_cut_where_it_turned_up_cards():
    match = played_by_turns()
    moves = [move for step in match.steps for move in step.moves]
    asked = []

    def record(state, played, is_suspect):
        asked.append((state, played))

    finish(Review(match, [0]), record)
    assert any(burgundy.Buy() in played for _, played in asked)
    for state, played in asked:
        assert state.to_act == 0
        assert burgundy.Buy() not in played[:-1]
        assert moves[state.moves_made :][: len(played)] == [str(move) for move in played]


def test_only_the_suspects_are_weighed_again_and_that_verdict_stands():
    review, progress, second_pass = Review(played_by_turns(), [0]), [], []

    def think(state, played, is_suspect):
        progress.append(review.progress)
        if not is_suspect:
            return Verdict(played, state.moves_made)
        second_pass.append(state.moves_made)
        return Verdict(played, 1000 - state.moves_made)

    found = finish(review, think).mistakes(0)
    assert len(second_pass) == SUSPECTS
    assert [mistake.decision.move_number - 1 for mistake in found] == sorted(second_pass)[:3]
    assert progress == sorted(progress)
    assert (progress[0], review.progress) == (0, 1)


def test_the_standings_run_from_the_deal_to_the_final_score():
    match = played_by_turns()
    standings = Review(match, [0]).standings
    assert len(standings) == len(match.steps)
    assert list(standings[-1].scores) == match.state.scores()


def test_a_stretch_that_todays_rules_do_not_lead_through_is_left_out():
    match = played_by_turns()
    third_round = sorted(match.kept)[2]
    match.kept[third_round] = match.kept[third_round].clone()
    match.kept[third_round].players[0].silver += 1
    review = Review(match, [0])
    assert review.is_partial
    assert {standing.round for standing in review.standings} == {1, 4, 5}
