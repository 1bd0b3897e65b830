"""The ladder of bots, and their styles."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from core.bots.judges import Learned, RuleOfThumb
from core.bots.search import Plan, Search
from core.bots.skills import GLANCE
from core.bots.strategy import Planner, strategy_for
from core.engine.moves import IllegalMove, Move
from core.engine.rng import Rng, mix
from core.engine.state import State
from core.engine.words import look_up

if TYPE_CHECKING:
    from core.bots.network import Network

LEVELS = {
    "random": "Plays any legal move",
    "easy": "Plays sensibly, by rules of thumb",
    "casual": "Knows the game, but goes for quick points",
    "normal": "Plans its whole turn, and thinks of later",
    "strong": "Builds for the end of the game",
    "hard": "Weighs more plans, and looks ahead to its next turn",
}
DEFAULT_LEVEL = "normal"
_WITHOUT_STYLE = ("random", "easy")


class Style(NamedTuple):
    name: str
    """One word in small letters, such as "builder"."""
    about: str
    """A short line without a full stop."""


def style_of(game: str, level: str, seed: int) -> Style | None:
    """That of the bot with this seed. `random` and `easy` have none. It loads no game."""
    if level not in LEVELS or level in _WITHOUT_STYLE:
        return None
    return Rng(mix(seed)).choice(styles(game))


@cache
def styles(game: str) -> list[Style]:
    text = files("core.bots").joinpath(game, "styles.toml").read_text(encoding="utf-8")
    return [Style(name, about) for name, about in tomllib.loads(text).items()]


class Bot(Struct, frozen=True):
    """It remembers nothing: a move follows from the seat's view, the move count and the seed."""

    level: str
    seed: int
    has_style: bool = True
    """False for a bot that gives advice, and so goes by the points alone."""

    def choose(self, state: State) -> Move:
        moves = state.legal_moves()
        if not moves:
            raise ValueError("the game has ended, so there is no move to choose")
        if len(moves) == 1 or self.level == "random":
            return Rng(mix(self.seed, state.moves_made)).choice(moves)
        return self.plans(state)[0].moves[0]

    def play_turn(self, state: State) -> list[Move]:
        """What `choose` gives, again and again, until the turn ends or another seat must act."""
        position = state.clone()
        moves: list[Move] = []
        while not moves or (position.to_act, position.turn) == (state.to_act, state.turn):
            moves.append(self.choose(position))
            position.play(moves[-1])
        return moves

    def plans(self, state: State) -> list[Plan]:
        """Plans for the turn, best first, each with another first step. `choose` follows the best.

        There is just one only if no other step is worth trying.
        """
        return self._search(state, self.has_style).plans()

    def appraise(self, state: State, played: Sequence[Move | str]) -> tuple[Plan, Plan]:
        """The best plan, and the best that starts with `played`, valued on the same deals.

        The second is worth more than the first if the bot overlooked it. Moves after one that
        uncovers something, or that ends the turn, belong to another decision and are ignored.
        """
        if not played:
            raise IllegalMove("There is no move to appraise.")
        position, moves = state.clone(), []
        for move in played:
            moves.append(position.find_move(move))
            position.play(moves[-1])
        search = self._search(state, has_style=False)
        best = search.plans()[0]
        return best, search.compare(best, tuple(moves))

    def network(self, state: State) -> "Network":
        from core.bots.network import shipped_network  # numpy loads only once it is needed

        return shipped_network(state.game, strategy_for(state).learning.network(state))

    def _search(self, state: State, has_style: bool) -> Planner:
        strategy = strategy_for(state)
        if strategy.scenario_search and state.seat_count == 1 and self.level != "random":
            return strategy.scenario_search(state, self.level, self.seed)
        if self.level == "easy":
            return Search(state, self.seed, RuleOfThumb(strategy), GLANCE)
        if self.level not in strategy.skills:
            raise ValueError(f"the {self.level} bot makes no plans")
        skill, network = strategy.skills[self.level], self.network(state)
        if skill.foresight != 1:
            network = network.damped(skill.foresight)
        style = style_of(state.game, self.level, self.seed) if has_style else None
        learning, liking = strategy.learning, None
        if style:
            liking = learning.opening(state, style.name) or learning.likings[style.name]
        return Search(state, self.seed, Learned(learning, network), skill.effort, liking)


def make_bot(level: str, seed: int = 0) -> Bot:
    return Bot(look_up("bot level", level, LEVELS), seed)
