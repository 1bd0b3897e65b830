"""What a game tells the reasons: the things worth counting in a line, and the words for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from core.bots.chances import results
from core.bots.lines import Span, Stretch
from core.bots.strategy import Moves
from core.engine.events import Event
from core.engine.state import State

S = TypeVar("S", bound=State)

Counts = Mapping[Any, int]
"""By subject, such as the type of a triplet. A topic without subjects has the one key None."""


class Words(Struct, frozen=True):
    """What follows "you": `Words("finish", "three Ships", "for 4 VP")`. `{2}` names seat 2."""

    verb: str
    rest: str
    meaning: str = ""
    """Why that matters, after a comma. It is left out where room is short."""


class Fact(Struct, frozen=True):
    topic: Topic[Any]
    subject: Any
    owner: int | None
    """A seat, or None for the printed opponent."""

    @property
    def whose(self) -> str:
        return f"{{{self.owner}}}'s"


class Certainty(Enum):
    ALWAYS = auto()
    """On every deal."""
    USUALLY = auto()
    """On at least two deals in three."""
    OFTEN = auto()
    """On fewer, but on too many for chance."""


class Claim(Struct, frozen=True):
    """By the end of `span`, one line has `number` more of `fact` than the other."""

    fact: Fact
    span: Span
    number: int
    certainty: Certainty
    weight: float
    """About what that is worth to the seat that decides, in points. Below 0 if it is a harm."""
    is_exact: bool = True
    """The difference is the same wherever there is one."""
    is_extra: bool = False
    """The other line has some too."""
    caught_up: Span | None = None
    """The span in which the other line makes up for most of it."""
    is_kept: bool = False
    """It is a stock that the line does not gain, but that the other spends."""
    is_unspent: bool = False
    """It is a stock, and the surplus is usually still there when the lines end."""
    is_final: bool = False
    """The game is over by the end of `span`; for what is unspent, by the end of the lines."""

    @property
    def subject(self) -> Any:
        return self.fact.subject

    def counted(self, one: str, many: str = "", is_more: bool = False) -> str:
        """ "a coin", "one more coin", "about 3 coins"; and with `many` like `one`, "1 VP"."""
        is_more = (is_more or self.is_extra) and not self.caught_up
        more, many = " more" if is_more else "", many or f"{one}s"
        if self.number > 1 or one == many:
            about = "" if self.is_exact or self.number == 1 else "about "
            return f"{about}{self.number}{more} {many}"
        return f"one more {one}" if more else f"{'an' if one[0] in 'aeiou' else 'a'} {one}"

    @property
    def have(self) -> str:
        """The verb for a stock."""
        return "keep" if self.is_kept else "have"

    @property
    def points(self) -> str:
        return self.counted("VP", "VP")


class Topic(Generic[S]):
    """One kind of thing that can be counted in a line."""

    spans: ClassVar[Sequence[Span]] = tuple(Span)
    """Those at whose end it is worth comparing."""
    is_stock: ClassVar[bool] = False
    """It is held in order to be spent, so what counts is how much there is, and not for long."""
    is_contested: ClassVar[bool] = False
    """What one side gets, another cannot, so it is counted for the rivals too."""
    is_aim: ClassVar[bool] = False
    """A player could plan for it."""
    is_summary: ClassVar[bool] = False
    """It adds up other topics, so it is told only where they leave much of it unexplained."""
    names_the_move: ClassVar[bool] = False
    """When it happens at once, its words say which move that was, so a title would repeat them."""

    def count(self, line: Stretch[S], seat: Any) -> Counts:
        """How much the line has brought the seat; of a stock, how much it has at the end."""
        raise NotImplementedError

    def worth(self, game: S, fact: Fact) -> float:
        """Roughly what one is worth to its owner, in points. This only ranks the reasons."""
        raise NotImplementedError

    def words(self, game: S, claim: Claim) -> Words:
        """`game` is the position of the decision."""
        raise NotImplementedError

    def unspent(self, claim: Claim) -> str:
        """For a stock whose surplus is still there when the lines end."""
        return "too late to spend" if claim.is_final else "usually still unspent a round later"

    def themes(self, fact: Fact) -> set[Hashable]:
        """Facts that share one say much the same, so only the weightiest is told."""
        return {type(self)}


def each(subjects: Iterable[Any]) -> Counts:
    return Counter(subjects)


def summed(numbers: Iterable[tuple[Any, int]]) -> Counts:
    totals: Counter[Any] = Counter()
    for subject, number in numbers:
        totals[subject] += number
    return totals


def in_all(number: int) -> Counts:
    return {None: number}


def growth(line: Stretch[S], measure: Callable[[S], int]) -> Counts:
    return in_all(measure(line.end) - measure(line.start))


class Score(Topic[State]):
    spans = (Span.ROUND, Span.NEXT_ROUND)
    is_summary = True

    def count(self, line: Stretch[State], seat: int) -> Counts:
        return growth(line, lambda game: game.scores()[seat])

    def worth(self, game: State, fact: Fact) -> float:
        return 0.5

    def words(self, game: State, claim: Claim) -> Words:
        return Words("score", f"{claim.counted('VP', 'VP', is_more=True)} in all")


class Win(Topic[State]):
    def count(self, line: Stretch[State], seat: int) -> Counts:
        return in_all(line.end.to_act is None and results(line.end)[seat] == 1)

    def worth(self, game: State, fact: Fact) -> float:
        return 8

    def words(self, game: State, claim: Claim) -> Words:
        if claim.certainty is Certainty.ALWAYS and claim.span is not Span.NOW:
            return Words("are", "set to win")
        return Words("win", "the game")


def _untitled(game: Any, moves: Moves, events: Sequence[Event]) -> Iterator[str]:
    return iter(())


class Reasons(Struct, Generic[S], frozen=True, kw_only=True):
    """Each game's is `tui.games.<game>.reasons.REASONS`."""

    topics: Callable[[S], Sequence[Topic[Any]]] = lambda game: (Score(), Win())
    titles: Callable[[S, Moves, Sequence[Event]], Iterator[str]] = _untitled
    """What could follow "with" to name a plan, given its foreseeable events: "the Ship".
    The first that does not fit the other plan too is taken."""
    spans: Sequence[Span] = (Span.NOW, Span.ROUND, Span.NEXT_ROUND)
    positions: int = 2500
    """How many may be tried for each plan, which should take under half a second."""


def reasons_for(game: str) -> Reasons[Any]:
    """A game without a module of its own gets reasons that go by the score alone."""
    module = f"tui.games.{game}.reasons"
    found: Reasons[Any] = import_module(module).REASONS if find_spec(module) else Reasons()
    return found
