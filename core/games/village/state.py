"""A position of Village."""

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import field

from core.engine.moves import Move, Refusal
from core.engine.rng import Rng
from core.engine.scoring import ScorePart, total
from core.engine.state import State
from core.games.village import audit, flow, rounds, scoring
from core.games.village.chapters import rules_for
from core.games.village.components import VillageComponents
from core.games.village.households import Conny, Family, Household
from core.games.village.inn.moves import InnPending
from core.games.village.inn.pieces import Inn
from core.games.village.marriage.moves import MarriagePending
from core.games.village.marriage.pieces import Marriage
from core.games.village.pending import BasePending, Decision, Pending
from core.games.village.pieces import (
    Amount,
    Dead,
    Ending,
    Item,
    Items,
    Owner,
    Phase,
    Rest,
    Seat,
    Space,
)
from core.games.village.port.moves import PortPending
from core.games.village.port.pieces import Port
from core.games.village.rules import Rules

# The rules push any `Pending`; loading a save needs every kind spelled out.
if TYPE_CHECKING:
    AnyPending = Pending
else:
    AnyPending = BasePending | InnPending | PortPending | MarriagePending


class Village(State, kw_only=True):
    """Only the fields that `clone` copies are changed in place; all others are replaced."""

    game: ClassVar[str] = "village"

    components: VillageComponents
    families: list[Family] = field(default_factory=list)
    conny: Conny | None = None
    pending: list[AnyPending] = field(default_factory=list)
    phase: Phase = Phase.ACTIONS
    active: Owner = 0
    """Whose turn it is, whoever is asked during it."""
    start_player: Seat = 0
    marker_taken: bool = False
    """The next-start marker is not on the council's roof."""
    deaths_due: Amount = 0
    """Of the active family, once its action is over."""
    cubes: dict[Space, Items] = field(default_factory=dict)
    """On each action space, sorted."""
    supply: dict[Item, Amount] = field(default_factory=dict)
    """The cubes in the supply. Nothing else runs out."""
    green_bag: Items = ()
    stalls: tuple[str | None, ...] = ()
    queue: tuple[str | None, ...] = ()
    customers: tuple[str, ...] = ()
    """The face-down pile, from the top. In a view it is sorted."""
    dead: tuple[Dead, ...] = ()
    room: dict[Rest, Amount] = field(default_factory=dict)
    """The free spaces in each part of the chronicle, among the graves and at sea."""
    ending: Ending | None = None
    inn: Inn = Inn()
    port: Port = Port()
    marriage: Marriage = Marriage()
    first_rulings: bool = True
    """The game began in the first release. So that its moves still replay, it keeps that release's
    rulings on the Juggler, the Noblewoman, and the Councillor and the Prodigal Son at mass."""

    @classmethod
    def set_up(
        cls, players: int, options: tuple[str, ...], components: VillageComponents, rng: Rng
    ) -> Self:
        families = [rounds.new_family() for _ in range(players)]
        game = cls(components=components, options=options, rng=rng, families=families)
        game.first_rulings = False
        game.events = []
        rounds.set_up(game)
        flow.run_on(game)
        return game

    @cached_property
    def rules(self) -> Rules:
        return rules_for(self.options, solo=len(self.families) == 1)

    @property
    def seat_count(self) -> int:
        return len(self.families)

    @property
    def table_size(self) -> int:
        """The player count that the game is set up for: Conny counts."""
        return max(len(self.families), 2)

    @property
    def decision(self) -> Decision:
        """What the seat to act is asked."""
        decision = self.pending[-1]
        assert isinstance(decision, Decision)
        return decision

    @property
    def cubes_left(self) -> int:
        return sum(map(len, self.cubes.values()))

    def owners(self) -> list[int | None]:
        return [0, None] if self.conny else list(range(len(self.families)))

    def household(self, owner: int | None) -> Household:
        found = self.conny if owner is None else self.families[owner]
        assert found is not None
        return found

    def clockwise(self, first: int) -> tuple[int, ...]:
        return (*range(first, len(self.families)), *range(first))

    def notice(self, seat: int) -> None:
        """To be called when a family changes by anything but a move of its own."""
        for changed in self.rules.changed:
            changed(self, seat)

    def clone(self) -> Self:
        copy = self.shallow_copy()
        copy.rules = self.rules
        copy.families = [family.copy() for family in self.families]
        if self.conny:
            copy.conny = self.conny.copy()
        copy.pending = self.pending.copy()
        copy.cubes = self.cubes.copy()
        copy.supply = self.supply.copy()
        return copy

    def list_moves(self) -> list[Move]:
        return flow.list_moves(self)

    def perform(self, move: Move) -> None:
        flow.perform(self, move)
        flow.run_on(self)

    def barred_moves(self) -> dict[Move, Refusal]:
        return flow.barred_moves(self)

    def question(self) -> str:
        return flow.question(self)

    def is_stop(self) -> bool:
        if self.to_act is None:
            return False
        # Whether a secret card leaves its holder a choice must not show in a pause.
        return self.rules.stages[type(self.decision)].stop or self.inn.keeps_secret(self.to_act)

    def conceal(self, seat: int | None) -> None:
        for conceal in self.rules.conceal:
            conceal(self, seat)

    def deal_concealed(self) -> None:
        for deal in self.rules.deal:
            deal(self)

    def score_parts(self, seat: int) -> list[ScorePart]:
        return scoring.score_parts(self, seat)

    def score(self, seat: int) -> int:
        return total(self.score_parts(seat))

    def final_winners(self) -> list[int]:
        return scoring.winners(self)

    def verdict(self) -> str:
        return scoring.verdict(self)

    def audit(self) -> None:
        audit.audit(self)
