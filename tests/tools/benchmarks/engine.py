"""Random play through `legal_moves` and `apply`, beside catanatron's.

A decision is: test for the end, list the moves, pick one at random, apply it. All decisions are
timed, but on both sides only those with two or more moves are counted. Set-up is not timed.
Copies are timed on positions halfway through a game. Times are CPU time, and each figure is the
median of repeats in which the engines take turns.
"""

import random
import statistics
import sys
import time

from core import GAMES, new_game

PLAYERS = 4
SECONDS = 1.0
REPEATS = 5
POSITIONS = 8


class Catanatron:
    name = "catanatron"

    def __init__(self):
        import catanatron
        import catanatron.game

        self.lib = catanatron
        self.copiers = {"clone": lambda game: game.copy()}

    def new(self, seed):
        return self.lib.Game([self.lib.RandomPlayer(c) for c in self.lib.Color], seed=seed)

    def moves(self, game):
        if game.winning_color() is not None or game.state.num_turns >= self.lib.game.TURNS_LIMIT:
            return []
        return game.state.playable_actions

    def apply(self, game, move):
        game.execute(move, validate_action=False)


class Fiefdom:
    def __init__(self, game, options=()):
        self.game, self.options = game, options
        self.name = game + ", all options" * bool(options)
        self.copiers = {"clone": lambda s: s.clone(), "redeal": lambda s: s.redeal(0, 1)}

    def new(self, seed):
        return new_game(self.game, players=PLAYERS, seed=seed, options=self.options)

    def moves(self, state):
        return state.legal_moves()

    def apply(self, state, move):
        state.apply(move)


def rates(engine, seed):
    """Counted decisions and games per second."""
    chooser = random.Random(seed)
    decisions = games = spent = 0
    while spent < SECONDS:
        state = engine.new(chooser.randrange(1, 2**31))
        start = time.process_time()
        while moves := engine.moves(state):
            decisions += len(moves) > 1
            engine.apply(state, chooser.choice(moves))
        spent += time.process_time() - start
        games += 1
    return {"decisions": decisions / spent, "games": games / spent}


def halfway(engine, seed):
    state, chooser, positions = engine.new(seed), random.Random(seed), []
    while moves := engine.moves(state):
        positions.append(engine.copiers["clone"](state))
        engine.apply(state, chooser.choice(moves))
    return positions[len(positions) // 2]


def microseconds(copier, positions):
    copies, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS / 5:
        for position in positions * 4:
            copier(position)
        copies += 4 * len(positions)
    return spent / copies * 1e6


def report(games=tuple(GAMES)):
    engines = [Catanatron()]
    for game in games:
        engines.append(Fiefdom(game))
        if len(GAMES[game].options) > 1:
            engines.append(Fiefdom(game, tuple(GAMES[game].options)))
    positions = {e: [halfway(e, seed + 1) for seed in range(POSITIONS)] for e in engines}
    runs = {engine: [] for engine in engines}
    for repeat in range(REPEATS):
        for engine in engines:
            costs = {n: microseconds(f, positions[engine]) for n, f in engine.copiers.items()}
            runs[engine].append(rates(engine, repeat) | costs)
    medians = {e: {k: statistics.median(r[k] for r in rs) for k in rs[0]} for e, rs in runs.items()}
    peer = medians[engines[0]]
    for engine, own in medians.items():
        print(
            f"{engine.name:<22}{own['decisions']:>9,.0f} decisions/s"
            f" ({own['decisions'] / peer['decisions']:.1f}x){own['games']:>6,.0f} games/s"
            f"   clone {own['clone']:.1f} us ({own['clone'] / peer['clone']:.2f}x)"
            + (f"   redeal {own['redeal']:.0f} us" if "redeal" in own else "")
        )


if __name__ == "__main__":
    report(sys.argv[1:] or tuple(GAMES))
