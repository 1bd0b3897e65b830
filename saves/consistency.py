"""Whether the parts of a match that was read from outside fit together."""

import re
from collections.abc import Sequence
from itertools import accumulate

from core.engine.log import tell
from core.engine.match import Match
from core.engine.state import State, require
from core.version import VERSION


def check_match(match: Match) -> None:
    """Raise `BrokenState` unless seats, log and states agree. No rule is run."""
    state, steps = match.state, match.steps
    seats = range(state.seat_count)
    require(len(match.seats) == len(seats), "there is one seat for each player")
    require(match.resigned in (None, *seats), "whoever resigned has a seat")
    require(bool(steps), "there is a log")
    require(steps[0].seat is None and not steps[0].moves, "the log begins with the set-up")
    require(all(s.seat in seats and s.moves for s in steps[1:]), "each step is a seat's moves")
    named = {line.seat for step in steps for line in step.lines}
    named.update(*(step.uncovered_for for step in steps))
    require(named <= {None, *seats}, "the log names only the seats at the table")
    rounds = [*(step.round for step in steps), state.round]
    require(rounds == sorted(rounds) and rounds[0] >= 0, "the rounds of the log are in order")

    moves_after = [0, *accumulate(len(step.moves) for step in steps)]
    require(state.moves_made >= moves_after[-1], "the position has had the moves of the log")
    for count, kept in match.kept.items():
        require(1 <= count <= len(steps), "each kept position belongs to a step")
        require(
            (kept.game, kept.options, kept.seat_count) == (state.game, state.options, len(seats)),
            "all positions have one set-up",
        )
        require(
            state.moves_made - kept.moves_made == moves_after[-1] - moves_after[count],
            "the log holds all the moves between its positions",
        )
        if count == len(steps):
            require(kept == state, "the last kept position is the present one")
        else:
            follows = (steps[count].seat, steps[count].round) == (kept.to_act, kept.round)
            require(follows, "each kept position is followed by its own step")


def check_replay(match: Match) -> None:
    """Raise `BrokenState` unless today's rules lead from the first position to the last."""
    require(1 in match.kept, "the first position is kept")
    for start in sorted(match.kept.keys() - {len(match.steps)}):
        states = match.stretch(start)
        require(len(states) > 1, f"the moves from step {start} on lead to the next position")
        for number in sorted(states)[:-1]:
            require(match.steps[number].seat == states[number].to_act, "seats move in their turn")


def check_showable(state: State) -> None:
    """Ask all that a screen or a bot will, so that a made-up position fails here and not there."""
    state.rival()
    for seat in (None, *range(state.seat_count)):
        state.view(seat)
    if state.to_act is None:
        state.winners()
        state.verdict()
        return
    state.question()
    state.barred_moves()
    dealt = state.redeal(state.to_act, 0)
    for move in dealt.legal_moves():
        tell(dealt.clone().play(move), state.components)


def later_release(releases: Sequence[str]) -> str | None:
    """The first of them that is newer than this one."""
    return next((name for name in releases if _numbers(name) > _numbers(VERSION)), None)


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", release)[:3]]
