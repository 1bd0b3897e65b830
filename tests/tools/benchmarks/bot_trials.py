"""Paired games, and the kinds of bot that only the benchmark seats."""

from functools import cache

from msgspec.structs import replace

from core.bots.arena import Contest
from core.bots.judges import Learned
from core.bots.levels import Bot
from core.bots.network import shipped_network
from core.bots.search import Search
from core.bots.skills import ONE_TURN
from core.bots.strategy import strategy_for
from core.engine.rng import mix
from tests.tools.benchmarks.train_bots import released


@cache
def _released_network(game, name):
    return released(f"{game}/{name}").widened(len(shipped_network(game, name).first))


class Hasty(Bot, frozen=True):
    """It plays its best plan through without thinking again on the way, to save time."""

    is_quick: bool = False
    """It judges as `hard` does, with all of the network, but only to the end of its turn."""

    def plans(self, state):
        if not self.is_quick:
            return super().plans(state)
        judge = Learned(strategy_for(state).learning, self.network(state))
        return Search(state, self.seed, judge, ONE_TURN).plans()

    def play_turn(self, state):
        if len(moves := state.legal_moves()) == 1:
            return moves
        position, moves = state.clone(), []
        for move in self.plans(state)[0].moves:
            moves.append(move)
            if any(event.uncovers_for(state.to_act) for event in position.play(move)):
                break
        return moves


class Released(Hasty, frozen=True):
    """It has today's search, and the weights that `hard` had in the last release."""

    def network(self, state):
        return _released_network(state.game, strategy_for(state).learning.network(state))


class Trial(Contest, frozen=True):
    """Bots that differ play each deal once from every seat."""

    entrants: tuple[Bot, ...] = ()

    @property
    def is_among_equals(self):
        return len(set(self.entrants)) == 1 < len(self.entrants)

    def deal(self, number):
        return super().deal(number if self.is_among_equals else number // len(self.entrants))

    def bots(self, number):
        seated = zip(self.seats(number), self.entrants, strict=True)
        return {seat: replace(bot, seed=mix(self.seed, number, seat)) for seat, bot in seated}
