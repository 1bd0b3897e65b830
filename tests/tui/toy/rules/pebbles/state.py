from core.engine.events import Event, EventText
from core.engine.moves import Move
from core.engine.scoring import ScorePart
from core.engine.state import State, require
from core.engine.words import count

from .components import PebblesComponents


class Take(Move, frozen=True):
    number: int

    def __str__(self):
        return f"take {self.number}"


class Took(Event, frozen=True):
    number: int

    def tell(self, components):
        return EventText(f"took {count(self.number, 'pebble')}", marks=("heap",))


class Pebbles(State, kw_only=True):
    game = "pebbles"

    components: PebblesComponents
    players: int
    heap: int
    winner: int | None = None

    @classmethod
    def set_up(cls, players, options, components, rng):
        game = cls(components=components, rng=rng, players=players, heap=components.heap)
        game.events = []
        return game

    @property
    def seat_count(self):
        return self.players

    def list_moves(self):
        return [Take(number) for number in (1, 2) if number <= self.heap]

    def perform(self, move):
        self.events.append(Took(self.to_act, move.number))
        self.heap -= move.number
        self.turn += 1
        if self.heap:
            self.to_act = (self.to_act + 1) % self.players
        else:
            self.winner, self.to_act = self.to_act, None

    def barred_moves(self):
        return {}

    def question(self):
        return "How many will you take?"

    def clone(self):
        return self.shallow_copy()

    def conceal(self, seat):
        """It has no secrets."""

    def deal_concealed(self):
        """It has no secrets."""

    def score_parts(self, seat):
        return [ScorePart("Last pebble", int(seat == self.winner))]

    def final_winners(self):
        return [self.winner]

    def audit(self):
        require(0 <= self.heap <= self.components.heap, "the heap has its pebbles")
