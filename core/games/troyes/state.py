"""A position of Troyes."""

from typing import Annotated, ClassVar, Self

from msgspec import Meta, field

from core.engine.moves import Move, Refusal
from core.engine.rng import Rng
from core.engine.scoring import Rival, ScorePart
from core.engine.state import State
from core.games.troyes import audit, defence, founding, scoring, secrets, turns
from core.games.troyes.components import TroyesComponents
from core.games.troyes.moves import AnyDecision, Attacked
from core.games.troyes.pieces import (
    GREY,
    LEVELS,
    ROY,
    SPACES,
    Activity,
    Building,
    Card,
    Colour,
    Die,
    EventCard,
    EventName,
    Owner,
    Phase,
    Pips,
    Player,
    Roy,
    Threat,
)

Spaces = Annotated[tuple[Owner | None, ...], Meta(min_length=SPACES, max_length=SPACES)]
Column = Annotated[tuple[Owner, ...], Meta(max_length=LEVELS)]


class Troyes(State, kw_only=True):
    game: ClassVar[str] = "troyes"

    components: TroyesComponents
    players: list[Player] = field(default_factory=list)
    roy: Roy | None = None
    phase: Phase = Phase.SETUP
    pending: list[AnyDecision] = field(default_factory=list)
    start_player: Owner = 0
    dice: list[Die] = field(default_factory=list)
    """Those of all the districts, best first."""
    black: tuple[Pips, ...] = ()
    """The black dice still to be beaten, highest first."""
    buildings: dict[Building, Spaces] = field(default_factory=dict)
    expelled: dict[Building, tuple[Owner, ...]] = field(default_factory=dict)
    """Who lies on each building until the round ends."""
    cathedral: list[Column] = field(default_factory=list)
    """Its columns, each from the ground up."""
    activities: list[Activity] = field(default_factory=list)
    face_down: tuple[Card, ...] = ()
    """The cards of later rounds. The first of each colour and round comes into play."""
    queue: list[Threat] = field(default_factory=list)
    decks: dict[Colour, tuple[EventCard, ...]] = field(default_factory=dict)
    """From the top down. The red cards that no round reaches are those left in the box."""
    discarded: tuple[EventName, ...] = ()
    """The events that grey has won."""

    @classmethod
    def set_up(
        cls, players: int, options: tuple[str, ...], components: TroyesComponents, rng: Rng
    ) -> Self:
        game = cls(components=components, options=options, rng=rng)
        game.events = []
        founding.set_up(game, players)
        return game

    @property
    def seat_count(self) -> int:
        return len(self.players)

    @property
    def seat(self) -> int:
        """The seat to act."""
        assert self.to_act is not None
        return self.to_act

    @property
    def player(self) -> Player:
        """The player to act."""
        assert self.to_act is not None
        return self.players[self.to_act]

    @property
    def neutral(self) -> int:
        """Whose pieces the events bring."""
        return ROY if self.roy else GREY

    @property
    def last_round(self) -> int:
        return self.components.players[len(self.players)].rounds

    def left_of(self, owner: int) -> int:
        if self.roy:
            return 0 if owner == ROY else ROY
        return (owner + 1) % len(self.players)

    def district(self, owner: int) -> list[Die]:
        return [die for die in self.dice if die.owner == owner]

    def activity(self, card: Card) -> Activity:
        for activity in self.activities:
            if activity.card is card:
                return activity
        raise LookupError(f"the {card} card is not in play")

    def holdings(self, owner: int) -> Player | Roy:
        return self.roy if self.roy and owner == ROY else self.players[owner]

    def clone(self) -> Self:
        copy = self.shallow_copy()
        copy.players = [player.copy() for player in self.players]
        if roy := self.roy:
            copy.roy = Roy(roy.characters, roy.earned.copy(), roy.won)
        copy.pending = self.pending.copy()
        copy.dice = self.dice.copy()
        copy.buildings = self.buildings.copy()
        copy.expelled = self.expelled.copy()
        copy.cathedral = self.cathedral.copy()
        copy.activities = self.activities.copy()
        copy.queue = self.queue.copy()
        copy.decks = self.decks.copy()
        return copy

    def list_moves(self) -> list[Move]:
        return turns.list_moves(self)

    def perform(self, move: Move) -> None:
        turns.perform(self, move)

    def barred_moves(self) -> dict[Move, Refusal]:
        return turns.barred_moves(self) if self.pending else {}

    def question(self) -> str:
        return turns.question(self) if self.pending else ""

    def is_stop(self) -> bool:
        return self.pending == [Attacked()] and defence.leaves_a_choice(self)

    def conceal(self, seat: int | None) -> None:
        secrets.conceal(self, seat)

    def deal_concealed(self) -> None:
        secrets.deal_concealed(self)

    def score_parts(self, seat: int) -> list[ScorePart]:
        return scoring.score_parts(self, seat)

    def final_winners(self) -> list[int]:
        return scoring.winners(self)

    def rival(self) -> Rival | None:
        return Rival("le Roy", scoring.score_parts(self, ROY)) if self.roy else None

    def verdict(self) -> str:
        return scoring.verdict(self)

    def audit(self) -> None:
        audit.audit(self)
