"""The set-ups that the suite runs on, and random games of them."""

import json
import random
import zlib
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest

from core import GAMES, new_game
from core.engine.rng import Rng

MOST_MOVES = 20_000
RELEASED_SAVES = Path(__file__).parents[1] / "saves" / "fixtures" / "format-1"

# Options that interact, so that every mix is run: each with and without the extras.
MIXED = {"village": (("inn", "port", "marriage"), ("goals", "promos"))}


@cache
def _released_save(game):
    """A game that the first release saved, with every option that it had."""
    return json.loads((RELEASED_SAVES / f"{game}-3p.json").read_text())


@cache
def released_components(game):
    """The printed values of the first release, which the games saved with it keep."""
    values = _released_save(game)["components"]
    return msgspec.convert(values, GAMES[game].components_class, str_keys=True)


def released_game(game, players=2, seed=0, options=()):
    """`new_game` as the first release dealt it."""
    info = GAMES[game]
    options = info.check_options(options)
    return info.state_class.set_up(players, options, released_components(game), Rng(seed))


class Setup(NamedTuple):
    game: str
    players: int
    options: tuple[str, ...] = ()
    released: bool = False
    """Whether it is played with the printed values of the first release."""

    def __str__(self):
        name = "-".join([self.game, f"{self.players}p", *self.options])
        return f"{name}-released" if self.released else name

    def deal(self, seed=0):
        """Each set-up gets a deal of its own, so that the short run still varies."""
        seed += zlib.crc32(str(self).encode())
        begin = released_game if self.released else new_game
        return begin(self.game, players=self.players, seed=seed, options=self.options)


def option_sets(game):
    options = tuple(GAMES[game].switches)
    mixed, extras = MIXED.get(game, ((), ()))
    mixes = [mix for size in range(len(mixed) + 1) for mix in combinations(mixed, size)]
    alone = [(option,) for option in options if option not in mixed + extras]
    return list(dict.fromkeys([*mixes, *(mix + extras for mix in mixes), *alone, options]))


def counts_without_scenarios(game):
    """The first release had no scenarios, and a lone seat cannot do without one."""
    return [n for n in GAMES[game].player_counts if n > 1 or not GAMES[game].scenarios]


_PRESENT_SETUPS = [
    Setup(game, players, options)
    for game in GAMES
    for options in option_sets(game)
    for players in counts_without_scenarios(game)
]
# Each scenario at each level, and the last with every other option.
SCENARIO_SETUPS = [
    Setup(game, 1, (*info.switches, name) if name == list(info.scenarios)[-1] else (name,))
    for game, info in GAMES.items()
    for name in info.scenarios
]
# Every player count, by turns with no option and with all.
RELEASED_SETUPS = [
    Setup(game, players, () if players % 2 else tuple(_released_save(game)["options"]), True)
    for game in GAMES
    for players in counts_without_scenarios(game)
]
EVERY_SETUP = _PRESENT_SETUPS + SCENARIO_SETUPS + RELEASED_SETUPS
# No option and every option, at every player count.
MAIN_SETUPS = [
    *(s for s in _PRESENT_SETUPS if len(s.options) in (0, len(GAMES[s.game].switches))),
    *SCENARIO_SETUPS,
    *RELEASED_SETUPS,
]

every_setup = pytest.mark.parametrize("setup", EVERY_SETUP, ids=str)
every_setup_if_long = pytest.mark.parametrize(
    "setup",
    [pytest.param(s, marks=() if s in MAIN_SETUPS else pytest.mark.long) for s in EVERY_SETUP],
    ids=str,
)
main_setups = pytest.mark.parametrize("setup", MAIN_SETUPS, ids=str)
every_game = pytest.mark.parametrize("game", GAMES)


def slow_but_for(game):
    """Every game, but the others only with --long."""
    return [pytest.param(name, marks=() if name == game else pytest.mark.long) for name in GAMES]


every_game_if_long = pytest.mark.parametrize("game", slow_but_for("burgundy"))
"""For a slow test of what all games share: the shortest game, and the others with --long."""


def random_play(state, seed):
    """Yields the move that is about to be played on `state`, until the game ends."""
    chooser = random.Random(seed)
    for _ in range(MOST_MOVES):
        if state.to_act is None:
            return
        move = chooser.choice(state.legal_moves())
        yield move
        state.apply(move)
    pytest.fail(f"no end after {MOST_MOVES} moves")


def sampled_positions(setup, seed, number):
    """Copies of `number` decisions of one random game, with the rarest questions among them."""
    state = setup.deal(seed)
    positions = [state.clone() for _ in random_play(state, seed)]
    return rarest_first(positions, lambda position: position.question(), seed)[:number]


def rarest_first(items, kind, seed):
    """In a random order, but one of every kind before the second of any."""
    by_kind = {}
    for item in items:
        by_kind.setdefault(kind(item), []).append(item)
    chooser = random.Random(seed)
    ranked = [
        (rank, chooser.random(), item)
        for group in by_kind.values()
        for rank, item in enumerate(chooser.sample(group, len(group)))
    ]
    return [item for *_, item in sorted(ranked, key=lambda entry: entry[:2])]
