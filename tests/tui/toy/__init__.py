"""A fifth game, Pebbles: take one or two from the heap, and whoever takes the last one wins.

`rules`, `bots` and `table` hold what would go into `core/games`, `core/bots` and `tui/games`.
"""

import gc
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import core.bots
import core.games
import tui.games
from core.bots.levels import styles
from core.engine.info import GameInfo

PEBBLES = GameInfo(
    name="pebbles",
    title="Pebbles",
    full_title="Pebbles",
    credit="a traditional game",
    about="Take the last pebble.",
    player_counts=(2, 3),
)


@contextmanager
def registered():
    """Its three folders and its line in the registry, and nothing else."""
    (registry,) = gc.get_referents(core.games.GAMES)
    with ExitStack() as stack:
        stack.enter_context(patch.dict(registry, pebbles=PEBBLES))
        for package, folder in ((core.games, "rules"), (core.bots, "bots"), (tui.games, "table")):
            places = [*package.__path__, str(Path(__file__).parent / folder)]
            stack.enter_context(patch.object(package, "__path__", places))
        with patch("core.bots.levels.files", return_value=Path(__file__).parent / "bots"):
            styles("pebbles")  # Data files are looked for in a package's first folder only.
        yield
