"""Write the fixtures of the present save format: `python -m tests.tools.make_fixtures`.

Run it once, when the number of either format has risen. Fixtures of a released format never change.
If the tables change before the format is released, remove its folder and run this again.
"""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from core import GAMES
from core.engine.match import Seat
from saves import exchange
from saves.config.settings import Settings, Setup
from saves.library import Library
from saves.storage import schema
from tests.saves.playing import play, play_to_round

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"
SEATS = (Seat("Zoë"), Seat("Odo", "easy"), Seat("Bea"))


def set_ups():
    """Each game for three with every option, and its solo mode with none."""
    for name, info in GAMES.items():
        yield name, SEATS, tuple(info.options)
        if 1 in info.player_counts:
            yield name, SEATS[:1], ()


def make(folder, home):
    os.environ["FIEFDOM_HOME"] = str(home)
    library = Library.open()
    library.save_settings(Settings("Zoë", "dark", True, "step", {"troyes": Setup(("human",))}))
    facts = {}
    for game, seats, options in set_ups():
        saved = play_to_round(library.start(game, seats, 2**64 - 3, options), 1 + (len(seats) > 1))
        match = play(saved, 7).match
        assert not match.finished and not saved.warning
        name = f"{game}-{len(seats)}p.json"
        (folder / name).write_text(exchange.export_game(match), encoding="ascii")
        facts[name] = {"id": saved.id, "moves": match.move_count, "to_act": match.to_act}
    library.close()
    with closing(sqlite3.connect(home / "games.db")) as db:
        db.execute("VACUUM INTO ?", (str(folder / "games.db"),))
    (folder / "settings.toml").write_bytes((home / "settings.toml").read_bytes())
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")


def main():
    folder = FIXTURES / f"format-{max(schema.FORMAT, exchange.FORMAT)}"
    if folder.exists():
        sys.exit(f"{folder} exists, and must stay as it is.")
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        make(folder, Path(home))


if __name__ == "__main__":
    main()
