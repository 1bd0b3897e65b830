"""Games among bots, and what they add up to."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from core.bots.levels import Bot
from core.engine.moves import Move
from core.engine.rng import mix
from core.engine.state import State
from core.games import new_game

Clock = Callable[[], float]

_Z = 1.96
"""Standard errors on either side of a 95% interval."""


class Contest(Struct, frozen=True):
    game: str
    levels: tuple[str, ...]
    seed: int = 0
    options: tuple[str, ...] = ()
    components: Mapping[str, Any] | None = None

    def deal(self, number: int) -> State:
        seed = mix(self.seed, number)
        return new_game(self.game, len(self.levels), seed, self.options, self.components)

    def seats(self, number: int) -> list[int]:
        """Where each of `levels` sits in that game. All move on by one from game to game."""
        return [(entrant + number) % len(self.levels) for entrant in range(len(self.levels))]

    def bots(self, number: int) -> dict[int, Bot]:
        """By seat."""
        seated = zip(self.seats(number), self.levels, strict=True)
        return {seat: Bot(level, mix(self.seed, number, seat)) for seat, level in seated}


class Result(Struct, frozen=True):
    """How one bot did in one game."""

    win: float
    """1, 0, or its share of a tie."""
    score: int
    margin: int | None
    """Over the best other seat or the printed opponent, if there is any that scores."""
    seconds: list[float]
    """For each of its turns."""


class Played(Struct, frozen=True):
    end: State
    moves: list[tuple[int, Move]]
    """Each with the seat that made it."""
    results: list[Result]


class Standing(Struct, frozen=True):
    """How one bot did in all games."""

    bot: str
    win_rate: float
    mean_score: float
    mean_margin: float | None
    seconds_per_turn: float


class Summary(Struct, frozen=True):
    games: int
    mean_winning_score: float | None
    seats: list[Standing]


def play_game(contest: Contest, clock: Clock, number: int) -> list[Result]:
    """The results of the contest's game with that number, in the order of its levels."""
    return play_out(contest, clock, number).results


def play_out(contest: Contest, clock: Clock, number: int) -> Played:
    state, bots = contest.deal(number), contest.bots(number)
    turns: dict[int, dict[int, float]] = {seat: {} for seat in bots}
    made: list[tuple[int, Move]] = []
    while (seat := state.to_act) is not None:
        start = clock()
        moves = bots[seat].play_turn(state)
        turns[seat][state.turn] = turns[seat].get(state.turn, 0) + clock() - start
        for move in moves:
            state.play(move)
            made.append((seat, move))
    results = [result_of(state, seat, [*turns[seat].values()]) for seat in contest.seats(number)]
    return Played(state, made, results)


def result_of(state: State, seat: int, seconds: list[float]) -> Result:
    others, winners = state.scores(), state.winners()
    score = others.pop(seat)
    if rival := state.rival():
        others.append(rival.score)
    win = 1 / len(winners) if seat in winners else 0.0
    return Result(win, score, score - max(others) if others else None, seconds)


def summarise(contest: Contest, games: Sequence[Sequence[Result]]) -> Summary:
    winning = winning_scores(games)
    standings = [
        _standing(level, results)
        for level, results in zip(contest.levels, zip(*games, strict=True), strict=True)
    ]
    return Summary(len(games), fmean(winning) if winning else None, standings)


def winning_scores(games: Sequence[Sequence[Result]]) -> list[int]:
    won = ([result.score for result in results if result.win] for results in games)
    return [max(scores) for scores in won if scores]


def _standing(level: str, results: Sequence[Result]) -> Standing:
    margins = [result.margin for result in results if result.margin is not None]
    return Standing(
        level,
        fmean(result.win for result in results),
        fmean(result.score for result in results),
        fmean(margins) if margins else None,
        fmean([seconds for result in results for seconds in result.seconds] or [0]),
    )


def rate_interval(rate: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays between 0 and 1 however few the games."""
    pull = _Z * _Z / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = _Z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def mean_reach(values: Sequence[float]) -> float:
    """How far the 95% interval of the mean reaches to either side. Meant for 30 values or more."""
    return _Z * stdev(values) / sqrt(len(values))
