"""What the search needs to know about a game. Each game's is `core.bots.<game>.STRATEGY`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from msgspec import Struct

from core.bots.skills import Skill
from core.engine.events import Event
from core.engine.moves import Move
from core.engine.scoring import total
from core.engine.state import State

if TYPE_CHECKING:
    from core.bots.search import Plan

S = TypeVar("S", bound=State)

Moves = tuple[Move, ...]
Liking = Callable[[Move], float]
"""The points that a bot would give up for the pleasure of making a move."""


class Planner(Protocol):
    """What a bot asks of a search. `core.bots.search.Search` says what they mean."""

    def plans(self) -> list["Plan"]: ...

    def compare(self, best: "Plan", played: Moves) -> "Plan": ...


def fond_of(kinds: Mapping[type[Move], float]) -> Liking:
    return lambda move: kinds.get(type(move), 0)


def each_legal_move(state: State) -> list[Moves]:
    return [(move,) for move in state.list_moves()]


def after(state: S, moves: Moves, play: Callable[[S, Move], object] = State.play) -> S:
    child = state.clone()
    for move in moves:
        play(child, move)
    return child


def own_score(state: State, seat: int) -> float:
    """Less the printed opponent's, if there is one that scores."""
    rival = state.rival()
    return total(state.score_parts(seat)) - (rival.score if rival else 0)


class Learning(Struct, Generic[S], frozen=True):
    """What the levels above `easy` need, beside the weights that self-play has fitted."""

    features: Callable[[S, int, bool], list[float]]
    """A running game as numbers, always equally many, for one seat. The first is what the seat
    has made of `outcome` so far, and the second the share of the game still to come. With False,
    it is another seat that looks on, so this one's secrets must be left out."""
    steps: Callable[[S], Sequence[Moves]] = each_legal_move
    """As in `Strategy`."""
    outcome: Callable[[S, int], float] = own_score
    """What a seat plays for, in points, once the game is over."""
    doubt: float = 1
    """By how many points the network may misjudge one plan against another."""
    turns_ahead: int | None = 1
    """How many of its next turns a look ahead covers; one at a table of three or more. None is
    all that are left in the round."""
    is_mid_step: Callable[[S], bool] = lambda state: False
    """Whether a step is under way. It was chosen by looking ahead, which is not done again."""
    kind_of: Callable[[Moves], Hashable] | None = None
    """Steps of one kind differ so little that, if the first looks poor, the rest go untried."""
    network: Callable[[S], str] = lambda state: "solo" if state.seat_count == 1 else "table"
    """The name of the weights, among the game's `.npz` files, that suit a set-up."""
    likings: Mapping[str, Liking] = {}
    """For each style in the game's `styles.toml`."""
    opening: Callable[[S, str], Liking | None] = lambda state, style: None
    """What takes the place of that style's liking at this decision, if it has an opening."""
    ventures: Sequence[Liking] = ()
    """Further ways of playing that training forces on a seat now and then."""
    is_margin: bool = False
    """Whether `outcome` counts the other seats' scores already."""
    play: Callable[[S, Move], list[Event]] = State.play
    """Plays a move on a copy that is to be judged. When that ends the turn, it may stop short of
    what follows by itself, if it raises `turn`: such a position is never played on."""


class Strategy(Struct, Generic[S], frozen=True, kw_only=True):
    judge: Callable[[S, int], float]
    """A seat's prospects in points, by rule of thumb, in any position: also in mid-turn."""
    learning: Learning[S]
    skills: Mapping[str, Skill]
    """By level, from `casual` to `hard`."""
    steps: Callable[[S], Sequence[Moves]] = each_legal_move
    """What is worth trying at a decision. A step of several moves reaches a position that
    `judge` can tell from the others, such as a whole group of dice with its action. A bot
    plays the first move and looks again, so this must also work in the middle of a step."""
    scenario_search: Callable[[S, str, int], Planner] | None = None
    """For a lone seat that plays for a goal and not for points, given the level and the seed."""


def strategy_for(state: State) -> Strategy[Any]:
    found: Strategy[Any] = import_module(f"core.bots.{state.game}").STRATEGY
    return found
