"""Steps, the log, undo and replay, with Burgundy as the example."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from core import IllegalMove, new_game
from core.engine.log import Line
from core.engine.match import CannotUndo, Match, Seat
from tests.core.games.burgundy.positions import last_turn, moves, position

ADA, BO, BOT = Seat("Ada"), Seat("Bo"), Seat("Bot", "easy")


def begin(state, other=BOT):
    return Match.begin(state, [ADA, other][: state.seat_count], seed=1)


def idle(match, steps=1):
    for _ in range(steps):
        match.play([min(moves(match.state, "silver") or {"done"})])


def into_round_c():
    """A match with the state after each of its steps."""
    match = begin(new_game("burgundy", seed=1))
    states = {1: match.state}
    while match.state.round < 3:
        idle(match)
        states[len(match.steps)] = match.state
    return match, states


def test_a_new_match_logs_the_set_up_and_has_nothing_to_undo():
    match = begin(new_game("burgundy", seed=1))
    assert [line.text for line in match.lines(None)] == ["Round 1"]
    assert (match.move_count, match.people, match.undo_is_free(0)) == (0, [0], False)
    with pytest.raises(CannotUndo, match="nothing to undo"):
        match.undo(0)


def test_a_step_is_logged_in_notation_and_in_words_and_leaves_the_old_state_alone():
    match = begin(position(display={3: "mine-1"}, workers=1))
    before, saved = match.state, match.state.to_dict()
    match.play(["TAKE mine-1  from 3 with 2"])
    assert match.steps[-1].moves == ("take mine-1 from 3 with 2",)
    assert [line.sentence(["Ada", "Bot"]) for line in match.lines(1, since=1)] == [
        "Ada spent a 2 with 1 worker",
        "Ada took a Mine as a project",
    ]
    assert before.to_dict() == saved


def test_a_secret_line_is_for_its_own_seat():
    match = begin(new_game("burgundy", seed=1))
    for seat in (0, 1):
        assert [line.seat for line in match.lines(seat) if line.secret] == [seat, seat]


def test_names_are_put_into_a_line_as_they_are():
    assert Line("paid {1}", seat=0).sentence(["{1}", r"\1 {0}"]) == r"{1} paid \1 {0}"


def test_a_lone_move_plays_itself_and_is_undone_with_the_choice_before_it():
    match = begin(position(workers=3))
    before = match.state
    match.play(["convert with 1"])
    assert [(step.moves, step.forced) for step in match.steps[1:]] == [
        (("convert with 1",), False),
        (("pay 3w 0s",), True),
    ]
    assert (match.to_act, match.move_count) == (1, 2)
    match.undo(0)
    assert (match.state, len(match.steps), match.take_backs) == (before, 1, 0)


def test_a_lone_move_waits_where_the_game_marks_a_stop(monkeypatch):
    state = position(workers=3)
    monkeypatch.setattr(type(state), "is_stop", lambda self: True)
    match = begin(state)
    match.play(["convert with 1"])
    assert moves(match.state) == {"pay 3w 0s"}


def test_a_match_that_begins_at_a_lone_move_plays_it():
    match = begin(last_turn(workers=2))
    assert (match.finished, match.move_count, match.last_choice(0)) == (True, 1, None)


def test_several_moves_are_played_and_undone_as_one_step():
    match = begin(position(workers=6))
    match.play(["convert with 1", "pay 3w 0s", "pay 3w 0s"])
    assert (len(match.steps), match.move_count, match.state.players[0].points) == (2, 3, 2)
    match.undo(0)
    assert match.state == position(workers=6)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ([], "at least one move"),
        (["convert with 1", "pay 0w 3s"], "Legal moves: pay 3w 0s"),
        (["silver with 1", "silver with 2"], "one seat only"),
    ],
)
def test_a_step_that_fails_leaves_no_trace(step, reason):
    match = begin(position(workers=3))
    with pytest.raises(IllegalMove, match=reason):
        match.play(step)
    assert match == begin(position(workers=3))


@pytest.mark.parametrize(
    ("table", "step", "free"),
    [
        ({"display": {1: "mine-1"}}, ["take mine-1 from 1 with 1"], True),
        ({"projects": "ship-1"}, ["place ship-1 with 1"], True),
        ({"projects": "ship-1"}, ["place ship-1 with 1", "draw light from 1"], False),
        (
            {"projects": "ship-1", "goods": ("light", "dark")},
            ["place ship-1 with 1", "draw light from 1"],
            True,
        ),
        ({"silver": 3}, ["buy"], False),
        ({"start": 1}, ["silver with 1"], False),
        ({"start": 1, "turn": 5}, ["silver with 1"], True),
        ({"start": 1, "turn": 6}, ["silver with 1"], False),
    ],
    ids=["take", "place", "good shown", "none shown", "buy", "draw", "no draw", "new round"],
)
def test_undo_is_free_unless_something_hidden_was_seen(table, step, free):
    match = begin(position(**table))
    match.play(step)
    assert match.undo_is_free(0) == free
    match.undo(0)
    assert (match.state, match.take_backs) == (position(**table), 0 if free else 1)


def test_undo_takes_a_bots_reply_back_and_counts_since_its_card_was_seen():
    match = begin(position(turn=5))
    idle(match, 2)
    match.undo(0)
    assert (match.state, match.move_count, match.take_backs) == (position(turn=5), 0, 1)


@pytest.mark.parametrize(("other", "free"), [(BO, False), (BOT, True)])
def test_another_persons_move_ends_free_undo_even_if_it_showed_nothing(other, free):
    match = begin(position(turn=5), other)
    idle(match, 2)
    match.steps[-1] = structs.replace(match.steps[-1], uncovered_for=())
    assert match.undo_is_free(0) == free


def test_taking_back_a_purchase_does_not_change_the_cards():
    match = begin(position(silver=3, deck_size=0))
    match.play(["buy"])
    first = match.state
    match.undo(0)
    match.play(["buy"])
    assert match.state == first


def test_a_finished_match_takes_no_step_but_can_be_undone():
    match = begin(last_turn())
    match.play(["silver with 1"])
    with pytest.raises(IllegalMove, match="has ended"):
        match.play(["silver with 1"])
    match.undo(0)
    assert match.to_act == 0


def test_resigning_ends_the_match():
    match = begin(position())
    match.resign(0)
    assert (match.finished, match.to_act, match.resigned) == (True, None, 0)
    with pytest.raises(IllegalMove, match="has ended"):
        match.play(["silver with 1"])


def test_a_copy_goes_its_own_way():
    match = begin(last_turn(round="A"))
    idle(match.copy())
    assert match == begin(last_turn(round="A"))


def test_the_start_of_each_round_is_kept_and_every_state_can_be_replayed():
    match, states = into_round_c()
    assert [(state.round, state.turn) for state in match.kept.values()] == [
        (1, 1),
        (2, 13),
        (3, 25),
    ]
    assert {count: match.state_after(count) for count in states} == states
    assert match.state_after(0) is match.state_after(len(match.steps) + 1) is None


def test_undo_into_the_round_before_drops_the_later_kept_state():
    match = begin(last_turn(round="A"))
    idle(match)
    assert list(match.kept) == [1, 2]
    match.undo(0)
    assert list(match.kept) == [1]


@pytest.mark.parametrize("old_move", ["fly", "workers with {}"], ids=["illegal", "ends elsewhere"])
def test_a_stretch_that_no_longer_replays_is_not_used_but_its_log_stays(old_move):
    match, states = into_round_c()
    _, round_b, round_c = match.kept
    lines = list(match.lines(0))
    step = match.steps[1]
    match.steps[1] = structs.replace(step, moves=(old_move.format(step.moves[0][-1]),))
    assert match.stretch(2) == {1: states[1]}
    assert match.state_after(2) is None
    assert match.stretch(round_b) == {n: states[n] for n in range(round_b, round_c + 1)}
    assert list(match.lines(0)) == lines


def test_after_a_change_of_rules_undo_reaches_back_to_the_kept_state_and_no_further():
    match = begin(position(turn=3))
    idle(match, 4)
    match.state.players[0].points = 1  # as if earlier rules had paid a point for those moves
    match.keep_state()
    resumed = match.copy()
    idle(match)
    match.undo(0)
    assert match.state == resumed.state
    with pytest.raises(CannotUndo, match="earlier release"):
        resumed.undo(0)
    assert (resumed.state, len(resumed.steps), resumed.take_backs) == (match.state, 5, 0)


@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(st.integers(0, 99), st.lists(st.integers(0, 99), min_size=10, max_size=30))
def test_undo_retraces_a_seats_choices_one_by_one(seed, picks):
    match, earlier = begin(new_game("burgundy", seed=seed)), []
    for pick in picks:
        if match.to_act == 0:
            earlier.append(match.copy())
        legal = match.state.legal_moves()
        match.play([legal[pick % len(legal)]])
    for then in reversed(earlier):
        match.undo(0)
        assert (match.state, match.steps, match.kept) == (then.state, then.steps, then.kept)
