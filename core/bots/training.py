"""Fits a game's network by self-play: TD(lambda) on the positions that each step leads to."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct, field

from core.bots.fitting import Fitter
from core.bots.judges import Judge, Learned, RuleOfThumb, Trial
from core.bots.network import Array, Network, as_array
from core.bots.strategy import Liking, Moves, after, strategy_for
from core.engine.rng import mix
from core.engine.state import State
from core.games import new_game

_FIRST_PASSES = 8
_LEAST_DECAY, _MOST_DECAY = 0.15, 4
_BATCH = 256
_LAST_RATE = 0.3
"""As a share of the first."""
_WHIM = 0.12
"""The noise on each choice, as a share of the game's `doubt`."""
_TEMPTING = 6
"""Only so many of the best steps can win by that noise."""
_TASTE = 0.04
"""The noise on what a seat thinks each feature worth, fixed for a whole game, which makes it try
whole ways of playing that single odd moves would never add up to."""
_VENTURING = 0.3
"""The share of the seats that follow a style or a venture."""
_MOST_ZEAL = 3
"""Up to so many times as keenly as a bot would."""
_FORCED_STEPS_KEPT = 0.3
"""Where there was no choice, the position is seldom one that a search has to judge."""
_MOST_MOVES = 5_000


class Table(Struct, frozen=True):
    players: int
    options: tuple[str, ...] = ()


class Recipe(Struct, frozen=True):
    games: int
    tables: tuple[Table, ...]
    """The set-ups that are played, in turn."""
    units: int = 48
    lesson: int = 6_000
    """The positions that are gathered between two fittings."""
    first_lessons: int = 4
    """So many come before the first fitting. For a new network, the rules of thumb play them."""
    revised: int = 16
    """How many lessons each fitting covers."""
    kept: int = 200
    """Older lessons are dropped: they tell what a position was worth to a weaker player."""
    ample: int = 1_500_000
    """With fewer positions, the weights are held in more tightly, or they would learn the games
    by heart."""
    first_passes: int = 1
    passes: int = 1
    """How often it draws such lessons. Each pass carries the news of a game's end only a few
    steps further back, so a short run needs many."""
    rate: float = 2e-3
    """At the start; it falls steadily."""
    trace: float = 0.55
    """Lambda: how much a target rests on what really followed, rather than on the next guess."""
    contenders: int = 3
    """So many of the best steps are also judged by what they do to a rival, as in real play."""
    loyalty: float = 1
    """The share of the weights that it starts from which they are held to, rather than to 0."""
    averaged: int = 1
    """The result is the mean of the networks after so many lessons, whose chance errors cancel."""
    inheritance: float = 0
    """The share in the result of the weights that it starts from, for the same reason."""
    toll: float = 0
    """The points that a seat is charged for each turn, so that it does not draw the game out."""


class _Seat(Struct, frozen=True):
    judge: Judge
    liking: Liking
    zeal: float


class Record(Struct):
    """One seat's game."""

    rows: list[list[float]] = field(default_factory=list)
    """Its features after each of its own steps."""
    regrets: list[float] = field(default_factory=list)
    """What each of those steps gave away for the sake of trying something, less any toll."""
    glimpses: list[tuple[int, list[float]]] = field(default_factory=list)
    """Its features as others saw them, each with the number of its next row."""
    outcome: float = 0
    turn: int = 0
    """That of its last step."""


class Lesson:
    """Some games, as arrays. Each seat's rows are followed by a blank one for its outcome."""

    def __init__(self, records: list[Record]) -> None:
        blank = [0.0] * len(records[0].rows[0])
        rows: list[list[float]] = []
        glimpses: list[tuple[int, list[float]]] = []
        self.regrets: list[float] = []
        self.outcomes: dict[int, float] = {}
        for record in records:
            glimpses += [(len(rows) + number, row) for number, row in record.glimpses]
            rows += [*record.rows, blank]
            self.regrets += [*record.regrets, 0]
            self.outcomes[len(rows) - 1] = record.outcome
        self.followed_by = [*range(1, len(rows) + 1), *(number for number, _ in glimpses)]
        self.rows = as_array(rows + [row for _, row in glimpses])
        self.real = np.delete(np.arange(len(self.rows)), list(self.outcomes))

    def examples(self, network: Network | None, trace: float) -> tuple[Array, Array]:
        """Rows, and their lambda-returns. Without a network, those are the plain outcomes."""
        count, trust = len(self.regrets), 1 - trace if network else 0
        guesses = network.predict(self.rows[:count]).tolist() if network else [0] * count
        returns = [0.0] * (count + 1)
        for n in reversed(range(count)):
            if n in self.outcomes:
                returns[n] = self.outcomes[n]
            else:
                returns[n] = self.regrets[n] + trust * guesses[n] + (1 - trust) * returns[n + 1]
        return self.rows[self.real], np.array(returns, np.float32)[self.followed_by][self.real]


class Trainer:
    def __init__(self, game: str, recipe: Recipe, seed: int, start: Network | None = None) -> None:
        self.game, self.recipe, self.seed = game, recipe, seed
        sample = new_game(game, recipe.tables[0].players, seed)
        self.learning = strategy_for(sample).learning
        self.network = start and start.widened(len(self.learning.features(sample, 0, True)))
        self.fitter: Fitter | None = None
        self.random = np.random.default_rng(seed)
        self.lessons: deque[Lesson] = deque(maxlen=recipe.kept)
        self.games = 0
        self.start = self.network
        self.latest: deque[Network] = deque(maxlen=recipe.averaged)

    def result(self) -> Network:
        """The weights to ship, once there has been a fitting."""
        mean, *others = self.latest
        for number, network in enumerate(others, 2):
            mean = mean.blended(network, 1 / number)
        return mean.blended(self.start, self.recipe.inheritance) if self.start else mean

    def train(self) -> Iterator[float]:
        """Improve `network` until all games are played. Yields each lesson's mean score."""
        games, rate = self.recipe.games, self.recipe.rate
        while self.games < games:
            score = self.gather()
            if len(self.lessons) >= self.recipe.first_lessons or self.games == games:
                self.revise(rate * _LAST_RATE ** (self.games / games))
                yield score

    def gather(self) -> float:
        """Plays one more lesson, and gives its mean score."""
        records: list[Record] = []
        scores: list[int] = []
        while sum(len(record.rows) for record in records) < self.recipe.lesson:
            finished, seats = self._play(self._deal())
            records += seats
            scores += finished.scores()
            if self.games == self.recipe.games:
                break
        self.lessons.append(Lesson(records))
        return sum(scores) / len(scores)

    def _deal(self) -> State:
        table = self.recipe.tables[self.games % len(self.recipe.tables)]
        self.games += 1
        return new_game(self.game, table.players, mix(self.seed, self.games), table.options)

    def _play(self, state: State) -> tuple[State, list[Record]]:
        learning = self.learning
        records = [Record() for _ in range(state.seat_count)]
        seats = [self._seat(state) for _ in records]
        while (seat := state.to_act) is not None:
            assert state.moves_made < _MOST_MOVES, "self-play does not end"
            turn, steps = state.turn, seats[seat].judge.steps(state)
            if len(steps) == 1 and self.random.random() > _FORCED_STEPS_KEPT:
                state = after(state, steps[0])
                continue
            step, regret = self._choose(state, steps, seats[seat])
            judged = after(state, step, learning.play)
            state = judged if learning.play is State.play else after(state, step)
            if judged.to_act is None:
                break
            record = records[seat]
            record.rows.append(learning.features(judged, seat, True))
            record.regrets.append(regret - self.recipe.toll * (turn != record.turn))
            record.turn = turn
            if state.turn != turn and self._has_rivals(state):
                other = self._rival_of(seat, state)
                glimpse = learning.features(state, other, False)
                records[other].glimpses.append((len(records[other].rows), glimpse))
        for seat, record in enumerate(records):
            record.outcome = learning.outcome(state, seat)
        return state, records

    def _has_rivals(self, state: State) -> bool:
        """Whether there are other seats that the network does not count in by itself."""
        return state.seat_count > 1 and not self.learning.is_margin

    def _rival_of(self, seat: int, state: State) -> int:
        return (seat + int(self.random.integers(1, state.seat_count))) % state.seat_count

    def _seat(self, state: State) -> _Seat:
        likings = [*self.learning.likings.values(), *self.learning.ventures]
        liking = likings[self.random.integers(len(likings))]
        if self.network is None:
            return _Seat(RuleOfThumb(strategy_for(state)), liking, 0)
        network, zeal = self.network, 0.0
        if self.random.random() < _VENTURING:
            zeal = self.random.uniform(1, _MOST_ZEAL)
        elif self.fitter and self.random.random() < 0.5:
            taste = self.random.normal(0, _TASTE * self.learning.doubt, len(self.fitter.spread))
            network = network.with_taste(taste / self.fitter.spread)
        return _Seat(Learned(self.learning, network), liking, zeal)

    def _choose(self, state: State, steps: Sequence[Moves], seat: _Seat) -> tuple[Moves, float]:
        """A step, and what it costs the seat's own prospects against the step that is best."""
        if len(steps) == 1:
            return steps[0], 0
        dealt = state.redeal(state.to_act, mix(self.seed, self.games, state.moves_made))
        trials = seat.judge.rank(dealt, steps)
        spite = self._spite(dealt, trials, seat.judge)
        best = max(spite, key=lambda trial: trial.value + spite[trial])

        def appeal(trial: Trial) -> float:
            return trial.value + spite.get(trial, 0) + seat.zeal * sum(map(seat.liking, trial.step))

        tempting = sorted(trials, key=appeal, reverse=True)[:_TEMPTING]
        whim = _WHIM * self.learning.doubt
        chosen = max(tempting, key=lambda trial: self.random.normal(appeal(trial), whim))
        return chosen.step, best.value - chosen.value

    def _spite(self, state: State, trials: list[Trial], judge: Judge) -> dict[Trial, float]:
        """How much more than the best trial those close to it take from a rival.

        Without this, the seats would learn to help each other to a long and rich game.
        """
        least = trials[0].value - self.learning.doubt * self.recipe.contenders / 2
        near = [trial for trial in trials[: self.recipe.contenders] if trial.value > least]
        if len(near) == 1 or not self._has_rivals(state) or not isinstance(judge, Learned):
            return {trials[0]: 0}
        assert state.to_act is not None
        rival = self._rival_of(state.to_act, state)
        theirs = judge.prospects([trial.position for trial in near], rival, own=False)
        share = 1 / (state.seat_count - 1)
        return {t: share * (theirs[0] - left) for t, left in zip(near, theirs, strict=True)}

    def revise(self, rate: float) -> None:
        """Fit the newest lesson and some older ones, with targets from the network as it is."""
        newest = self.lessons[-1]
        passes = self.recipe.passes if self.fitter else self.recipe.first_passes
        self.fitter = self.fitter or self._first_fitter()
        seen = sum(len(lesson.real) for lesson in self.lessons)
        decay = min(_MOST_DECAY, _LEAST_DECAY * max(1, self.recipe.ample / seen))
        for _ in range(passes if self.network else max(passes, _FIRST_PASSES)):
            older = self.random.permutation(len(self.lessons) - 1)[: self.recipe.revised - 1]
            lessons = [newest, *(self.lessons[number] for number in older)]
            examples = [lesson.examples(self.network, self.recipe.trace) for lesson in lessons]
            rows, targets = (np.concatenate(part) for part in zip(*examples, strict=True))
            order = self.random.permutation(len(rows))
            for batch in np.array_split(order, 1 + len(rows) // _BATCH):
                self.fitter.step(rows[batch], targets[batch], rate, decay, self.recipe.loyalty)
            self.network = self.fitter.network()
        self.latest.append(self.fitter.network())

    def _first_fitter(self) -> Fitter:
        """Older weights first learn what a whole game now brings, which TD is slow to tell them."""
        examples = [lesson.examples(None, trace=1) for lesson in self.lessons]
        rows, outcomes = (np.concatenate(part) for part in zip(*examples, strict=True))
        self.start = self.network = self.start and self.start.levelled(rows, outcomes)
        return Fitter(rows, self.seed, self.recipe.units, self.network)
