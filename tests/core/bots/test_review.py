from core import new_game
from core.bots import make_bot
from core.bots.levels import Bot
from core.bots.review import SUSPECTS, Review, Verdict, judge, weigh
from core.engine.match import Match, Seat
from core.games.burgundy import moves as burgundy
from core.games.orleans import moves as orleans
from core.games.troyes import moves as troyes
from core.games.village import moves as village
from tests.conformance.setups import every_game_if_long

EASY = Bot("easy", 0)


def legal(state, kind):
    return [move for move in state.legal_moves() if isinstance(move, kind)]


def points_for(state, move):
    after = state.clone()
    after.apply(move)
    return after.scores()[0] - state.scores()[0]


def burgundy_blunder(state):
    """Take one silver instead of completing a triplet."""
    if state.round >= 3 and any(points_for(state, m) >= 4 for m in legal(state, burgundy.Place)):
        return next(iter(legal(state, burgundy.TakeSilver)), None)
    return None


def orleans_blunder(state):
    """In the last round, pass with a place ready that would score 5 VP or more."""
    if state.round == 18 and any(points_for(state, m) >= 5 for m in legal(state, orleans.Action)):
        return next(iter(legal(state, orleans.Pass)), None)
    return None


def troyes_blunder(state):
    """In the last round, pass with five dice unused."""
    if state.round == state.last_round and len(state.district(0)) >= 5:
        return next(iter(legal(state, troyes.Pass)), None)
    return None


def village_blunder(state):
    """Take the cube for the Family, early in the game, and then decline the child."""
    return next(iter(legal(state, village.Birth) and legal(state, village.Pass)), None)


BLUNDERS = {
    "burgundy": burgundy_blunder,
    "orleans": orleans_blunder,
    "troyes": troyes_blunder,
    "village": village_blunder,
}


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
    assert (standings[0].moves, standings[-1].moves) == (0, match.move_count)
    assert list(standings[-1].scores) == match.state.scores()


def test_a_stretch_that_todays_rules_do_not_lead_through_is_left_out():
    match = played_by_turns()
    third_round = sorted(match.kept)[2]
    match.kept[third_round] = match.kept[third_round].clone()
    match.kept[third_round].players[0].silver += 1
    review = Review(match, [0])
    assert review.is_partial
    assert {standing.round for standing in review.standings} == {1, 4, 5}
