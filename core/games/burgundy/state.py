"""A position of The Castles of Burgundy: The Card Game."""

from typing import ClassVar, Self

from msgspec import field

from core.engine.moves import Move, Refusal
from core.engine.rng import Rng
from core.engine.scoring import Rival, ScorePart
from core.engine.state import State
from core.games.burgundy import audit, rounds, scoring, secrets, turns
from core.games.burgundy.components import BurgundyComponents
from core.games.burgundy.moves import AnyDecision, Turn
from core.games.burgundy.pieces import Amount, Card, Egon, Estate, Player, Ware
from core.games.burgundy.texts import EGON


class Burgundy(State, kw_only=True):
    game: ClassVar[str] = "burgundy"

    components: BurgundyComponents
    players: list[Player] = field(default_factory=list)
    egon: Egon | None = None
    pending: list[AnyDecision] = field(default_factory=list)
    display: list[tuple[Card, ...]] = field(default_factory=list)
    deck: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    reshuffles: Amount = 0
    piles: list[tuple[Ware, ...]] = field(default_factory=list)
    """Two of goods, then two of animals, each from the top down."""
    all_seven: tuple[Amount, ...] = ()
    """The bonus cards still to be had, best first."""
    start_player: int = 0
    seller: int | None = None
    """Who sold last in this round, and so holds the start player card reversed."""
    has_bought: bool = False
    fresh_workers: Amount = 0
    """The workers that a Knowledge has just paid. The rules allow a purchase while that effect
    still waits, so a bought die may top workers up as if they had not arrived yet. Counting
    them here gives that result without stopping to ask after every Knowledge."""
    unseen: tuple[tuple[Card, ...], ...] = ()
    """In a view only: the cards that the viewer has not seen, sorted, for each deck so far."""

    @classmethod
    def set_up(
        cls, players: int, options: tuple[str, ...], components: BurgundyComponents, rng: Rng
    ) -> Self:
        game = cls(components=components, options=options, rng=rng)
        game.events = []
        rounds.set_up(game, players)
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
    def start_card_holder(self) -> int:
        return self.start_player if self.seller is None else self.seller

    def estates(self) -> list[Estate]:
        estates = [player.estate for player in self.players]
        return [*estates, self.egon.estate] if self.egon else estates

    def clone(self) -> Self:
        copy = self.shallow_copy()
        copy.players = [player.copy() for player in self.players]
        if self.egon:
            copy.egon = Egon(self.egon.piles, self.egon.estate.copy())
        copy.pending = self.pending.copy()
        copy.display = self.display.copy()
        copy.deck = self.deck.copy()
        copy.discards = self.discards.copy()
        copy.piles = self.piles.copy()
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
        # A lone move played unasked would tell the others that both hand cards show one die.
        return self.pending[-1:] == [Turn()] and len(self.player.hand) > 1

    def conceal(self, seat: int | None) -> None:
        secrets.conceal(self, seat)

    def deal_concealed(self) -> None:
        secrets.deal_concealed(self)

    def score_parts(self, seat: int) -> list[ScorePart]:
        return scoring.score_parts(self, seat)

    def final_winners(self) -> list[int]:
        return scoring.winners(self)

    def rival(self) -> Rival | None:
        if self.egon is None:
            return None
        return Rival(EGON, scoring.estate_parts(self.egon.estate, self.components))

    def verdict(self) -> str:
        return scoring.verdict(self)

    def audit(self) -> None:
        audit.audit(self)
