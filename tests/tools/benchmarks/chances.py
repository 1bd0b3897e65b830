"""Fit the chance to win to self-play:  python -m tests.tools.benchmarks.chances GAME ...

It writes each game's `chances.toml`, and takes up to three minutes for each. Run it whenever a
game's networks have changed; `tests.tools.benchmarks.review` checks the result on other deals.
"""

import argparse
from collections import defaultdict
from math import log
from pathlib import Path

from msgspec import Struct

import core.bots
from core import GAMES, new_game
from core.bots.chances import Curve, Forecast, curve_name, forecast, results
from core.bots.levels import Bot
from core.engine.rng import mix
from tests.tools.benchmarks.bot_trials import Hasty

FITTING_SEED = 1801
MOMENTS = 20
"""The positions that are taken from each game, at even distances."""

_ALL = ("inn", "port", "marriage", "goals")
SETUPS = {
    "burgundy": [(1, (), 300), (2, (), 140), (3, (), 50), (4, (), 30)],
    "orleans": [
        (2, (), 30),
        (3, (), 10),
        (4, (), 6),
        *((1, (name,), 16) for name in ("dignitary", "vierzon", "salesman")),
        *((1, (name,), 3) for name in ("vierzon-a", "vierzon-b", "salesman-a", "salesman-b")),
    ],
    "troyes": [(1, (), 130), (2, (), 70), (3, (), 25), (4, (), 15)],
    "village": [
        (1, (), 70),
        (1, _ALL, 25),
        (1, ("inn",), 10),
        (1, ("port",), 10),
        (2, (), 45),
        (4, (), 12),
        (2, _ALL, 20),
        (3, ("inn", "port"), 8),
    ],
}
"""Players, options and the number of games."""
_ROUNDS_THROWN_AWAY = {"dignitary": 10, "salesman": 4}
"""At most. The bots seldom lose these scenarios, so they begin them with random moves."""
_PULL = 0.1
"""Towards a par of 0, so that a few games that all end alike cannot carry it off."""


class Record(Struct):
    curve: str
    forecasts: list[Forecast]
    results: list[float]


def self_play(game, seed, share=1.0):
    """Games of `strong`, or of `hard` in a scenario. To save time it plays each plan through."""
    for players, options, games in SETUPS[game]:
        for number in range(round(games * share)):
            state = new_game(game, players, mix(seed, players, number), options)
            yield _record(_after_a_bad_start(state, number), number)


def _after_a_bad_start(state, number):
    rounds = number % _ROUNDS_THROWN_AWAY.get(curve_name(state), 1)
    while rounds and state.round <= rounds:
        following = state.clone()
        following.play(Bot("random", number).choose(state))
        if following.to_act is None:
            break
        state = following
    return state


def _record(state, seed):
    level = "hard" if GAMES[state.game].scenario_in(state.options) else "strong"
    bot, positions = Hasty(level, seed, has_style=False), []
    while state.to_act is not None:
        positions.append(state.clone())
        for move in bot.play_turn(state):
            state.play(move)
    taken = [positions[(2 * n + 1) * len(positions) // (2 * MOMENTS)] for n in range(MOMENTS)]
    return Record(curve_name(state), [forecast(position) for position in taken], results(state))


def surprise(curve, records):
    """The log loss."""
    total = _PULL * sum(par * par for par in curve.par)
    for record in records:
        for moment in record.forecasts:
            chances, won = curve.chances(moment), record.results
            if len(won) == 1:
                chances, won = [chances[0], 1 - chances[0]], [won[0], 1 - won[0]]
            total -= sum(w * log(c + 1e-3) for c, w in zip(chances, won, strict=True))
    return total


def fit(records):
    """Nudges one figure at a time, in ever smaller steps, for as long as that helps."""
    figures = [4.0, 2.0, 0.0, 0.0]
    free = range(4 if len(records[0].results) == 1 else 2)

    def curve(values):
        return Curve(tuple(values[:2]), tuple(values[2:]))

    least = surprise(curve(figures), records)
    for step in (4, 2, 1, 0.5, 0.2, 0.1):
        has_improved = True
        while has_improved:
            has_improved = False
            for place, change in ((place, sign * step) for place in free for sign in (1, -1)):
                tried = [round(f + change * (n == place), 1) for n, f in enumerate(figures)]
                if min(tried[:2]) > 0 and (loss := surprise(curve(tried), records)) < least - 0.05:
                    figures, least, has_improved = tried, loss, True
    return curve(figures)


def refit(game):
    by_curve = defaultdict(list)
    for record in self_play(game, FITTING_SEED):
        by_curve[record.curve].append(record)
    lines = [f"# Written by `python -m tests.tools.benchmarks.chances {game}`."]
    for name, records in by_curve.items():
        curve = fit(records)
        lines += ["", f"[{name}]  # {len(records)} games", f"spread = {list(curve.spread)}"]
        if len(records[0].results) == 1:
            lines.append(f"par = {list(curve.par)}")
    text = "\n".join(lines) + "\n"
    (Path(core.bots.__file__).parent / game / "chances.toml").write_text(text, encoding="utf-8")
    print(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", metavar="GAME", choices=list(GAMES))
    for game in parser.parse_args().games:
        refit(game)


if __name__ == "__main__":
    main()
