"""A position of Orléans."""

from typing import ClassVar, Self

from msgspec import field

from core.engine.moves import Move, Refusal
from core.engine.rng import Rng
from core.engine.scoring import ScorePart
from core.engine.state import State
from core.games.orleans import audit, rounds, scoring, turns
from core.games.orleans.components import OrleansComponents
from core.games.orleans.moves import AnyDecision
from core.games.orleans.pieces import (
    DEEDS,
    Amount,
    Deed,
    Follower,
    Good,
    Honour,
    Hourglass,
    Phase,
    Place,
    Player,
    Role,
    Town,
)
from core.games.orleans.solo import goals, outlook
from core.games.orleans.solo.moves import SoloDecision
from core.games.orleans.solo.pieces import Ending, Progress
from core.games.orleans.solo.set_up import deeds_of


class Orleans(State, kw_only=True):
    game: ClassVar[str] = "orleans"

    components: OrleansComponents
    players: list[Player] = field(default_factory=list)
    pending: list[AnyDecision | SoloDecision] = field(default_factory=list)
    phase: Phase = Phase.BANNING
    start_player: int = 0
    event: Hourglass = Hourglass.PILGRIMAGE
    hourglass: tuple[Hourglass, ...] = ()
    """The events still to come, from the top down. Their order is the game's only secret,
    and a scenario has none."""
    bank: Amount = 0
    technology: Amount = 0
    supply: dict[Role, Amount] = field(default_factory=dict)
    goods: dict[Good, Amount] = field(default_factory=dict)
    """The goods market."""
    routes: list[tuple[Good, ...]] = field(default_factory=list)
    """The goods on each link of the map."""
    deeds: dict[Deed, tuple[Role, ...]] = field(default_factory=dict)
    """The spaces that are still free."""
    tiles: tuple[Place, ...] = ()
    """Both stacks."""
    lost_goods: tuple[Good, ...] = ()
    """Removed at the set-up, which anyone can work out by counting, or under torture."""
    lost_followers: tuple[Follower, ...] = ()
    lost_technology: Amount = 0
    solo: Progress | None = None
    """Only in a game for one, which is always a scenario."""

    @classmethod
    def set_up(
        cls, players: int, options: tuple[str, ...], components: OrleansComponents, rng: Rng
    ) -> Self:
        game = cls(components=components, options=options, rng=rng)
        game.events = []
        rounds.set_up(game, players)
        turns.run_on(game)
        return game

    @property
    def seat_count(self) -> int:
        return len(self.players)

    @property
    def player(self) -> Player:
        """The player to act."""
        assert self.to_act is not None
        return self.players[self.to_act]

    @property
    def rounds(self) -> int:
        return self.round + len(self.hourglass)

    @property
    def deeds_in_play(self) -> tuple[Deed, ...]:
        return deeds_of(self.solo.scenario) if self.solo else DEEDS

    def has_citizen(self, space: Honour | Deed | Town) -> bool:
        """Whether the set-up put one there, even if it has been won since."""
        return space in self.solo.citizens if self.solo else not isinstance(space, Town)

    def turn_order(self) -> list[int]:
        return [*range(self.start_player, len(self.players)), *range(self.start_player)]

    def status(self, seat: int) -> int:
        return self.components.development.status_at[self.players[seat].development]

    def clone(self) -> Self:
        copy = self.shallow_copy()
        copy.players = [player.copy() for player in self.players]
        copy.pending = self.pending.copy()
        copy.supply = self.supply.copy()
        copy.goods = self.goods.copy()
        copy.routes = self.routes.copy()
        copy.deeds = self.deeds.copy()
        return copy

    def list_moves(self) -> list[Move]:
        return turns.list_moves(self)

    def perform(self, move: Move) -> None:
        turns.perform(self, move)

    def barred_moves(self) -> dict[Move, Refusal]:
        return turns.barred_moves(self)

    def question(self) -> str:
        return turns.question(self)

    def is_stop(self) -> bool:
        return bool(self.solo) and outlook.is_last_warning(self)

    def conceal(self, seat: int | None) -> None:
        if not self.solo:
            self.hourglass = tuple(sorted(self.hourglass))

    def deal_concealed(self) -> None:
        if self.solo:
            return
        hourglass = list(self.hourglass)
        self.rng.shuffle(hourglass)
        self.hourglass = tuple(hourglass)

    def score_parts(self, seat: int) -> list[ScorePart]:
        return goals.score_parts(self) if self.solo else scoring.score_parts(self, seat)

    def final_winners(self) -> list[int]:
        if self.solo:
            return [0] if self.solo.ending is Ending.WON else []
        return scoring.winners(self)

    def verdict(self) -> str:
        return goals.verdict(self) if self.solo else scoring.verdict(self)

    def audit(self) -> None:
        audit.audit(self)
