"""Writes `recorded_games.toml` afresh, for when a printed value has been corrected.

python -m tests.tools.record_village
"""

import random
import textwrap
from pathlib import Path

from core import new_game
from core.bots import make_bot
from core.games.village.pieces import CHRONICLE
from tests.core.games.village.test_random_games import chronicler, leaning_move, sailor

FILE = Path(__file__).parents[1] / "core/games/village/recorded_games.toml"
EVERYTHING = ["inn", "port", "marriage", "goals", "promos"]
WANTED = {
    "graves": (3, [], "grave", None),
    "chronicle": (2, [], "chronicle", chronicler),
    "sea": (5, ["port"], "sea", sailor),
    "solo": (1, [], "grave", None),
    "everything": (2, EVERYTHING, "grave", None),
}


def record(players, options, ending, leaning):
    """The first game that ends in that way, played by `easy` bots or at random with a leaning."""
    for seed in range(1000):
        game, moves = new_game("village", players, seed, options), []
        bot, chooser = make_bot("easy", seed), random.Random(seed)
        while game.to_act is not None:
            moves.append(leaning_move(game, chooser, leaning) if leaning else bot.choose(game))
            game.apply(moves[-1])
        filled = "chronicle" if game.ending.filled in CHRONICLE else game.ending.filled
        if filled == ending and game.round <= 8:
            lines = textwrap.fill(", ".join(map(str, moves)), 100, break_on_hyphens=False)
            return (
                f'players = {players}\noptions = {options}\nseed = {seed}\nending = "{ending}"\n'
                f'moves = """\n{lines}\n"""\n'
            ).replace("'", '"')
    raise RuntimeError(f"no game ended by the last {ending}")


if __name__ == "__main__":
    tables = [f"[{name}]\n{record(*wanted)}" for name, wanted in WANTED.items()]
    FILE.write_text("\n".join(tables), "utf-8")
