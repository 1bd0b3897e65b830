"""The real program in a true-colour pseudo-terminal, beside a bare Textual option list.

Times are medians of wall time, up to the last byte of the frame; the list's keys and the table's
are pressed by turns, so that both meet the same load. "Thinking" is the Tab key at a table of the
strongest bots. Memory is the peak resident size of the app and its bot process added up, so pages
that they share count twice. A figure over its budget is marked OVER.
"""

import compileall
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from core import GAMES
from core.bots.levels import LEVELS
from saves.storage.database import Database
from tests.tui.driver import library, match_until
from tests.tui.terminal import DOWN, Terminal, is_running

BARE = (
    sys.executable,
    "-c",
    "from textual.app import App\n"
    "from textual.widgets import OptionList\n"
    "class Bare(App):\n"
    "    def compose(self):\n"
    "        yield OptionList(*(f'row {n}' for n in range(11)), 'quit')\n"
    "Bare().run()",
)
SIZES = ((80, 24), (200, 50))
MOST_BYTES, MOST_TIMES_BARE, MOST_TIMES_BARE_START, MOST_MEGABYTES = 4096, 2.5, 1.75, 120
STARTS = 15
PRESSES = 30
MANY_GAMES = 10_000
QUIET = 0.08
FRAME_GAP = 0.04
"""Longer than two of Textual's frames, so that a paint in two parts counts whole."""


def terminal(*arguments, **options):
    return Terminal(*arguments, COLORTERM="truecolor", **options)


def first_frame(**options):
    start = time.perf_counter()
    with terminal(**options) as program:
        seen = b""
        while b"quit" not in seen:
            seen += program.receive(10)
        return time.perf_counter() - start


def press(program, key):
    """The seconds from a key to the end of its paint, and the bytes that it sent."""
    while program.receive(QUIET):
        pass
    start = time.perf_counter()
    program.send(key)
    delay, size, data = 0, 0, program.receive(1)
    while data:
        delay, size = time.perf_counter() - start, size + len(data)
        data = program.receive(FRAME_GAP)
    return delay, size


def presses(bare, program, key):
    """The median seconds of the bare list and of the program, and the most bytes that it sent."""
    pairs = [(press(bare, DOWN)[0], *press(program, key)) for _ in range(PRESSES)]
    bare_delays, delays, sizes = zip(*(pair for pair in pairs if pair[2]), strict=True)
    return statistics.median(bare_delays), statistics.median(delays), max(sizes)


def over(figure, budget):
    return " OVER" if figure > budget else ""


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def copy_the_game(home, copies):
    """The row that lists read, with its state; each copy is finished or not by turns."""
    database = Database(Path(home) / "games.db")
    with database.transaction(write=True) as db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(games)") if row[1] != "id"]
        values = ", ".join("recency + ?" if name == "recency" else name for name in columns)
        query = f"INSERT INTO games ({', '.join(columns)}) SELECT {values} FROM games WHERE id = ?"
        db.executemany(query, [(2 * n, 1 + n % 2) for n in range(1, copies - 1)])
    database.close()


def report_start():
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ["FIEFDOM_HOME"] = full
        own = library()
        own.add(match_until("burgundy", 2, lambda state: False))
        own.add(match_until("burgundy", 2, lambda state: state.round == 3))
        own.close()
        copy_the_game(full, MANY_GAMES)
        programs = ({"command": BARE}, {"FIEFDOM_HOME": empty}, {"FIEFDOM_HOME": full})
        for size in SIZES:
            runs = [[first_frame(size=size, **each) for each in programs] for _ in range(STARTS)]
            bare, none, many = map(statistics.median, zip(*runs, strict=True))
            with terminal(size=size, FIEFDOM_HOME=full) as program:
                program.wait_for("quit")
                idle = idle_bytes(program)
            print(
                f"Home      {size[0]}x{size[1]}: first frame {none:.3f} s, bare {bare:.3f} s"
                f" ({none / bare:.2f}x{over(none / bare, MOST_TIMES_BARE_START)}),"
                f" with {MANY_GAMES:,} games {many / none:.2f}x of that;"
                f" idle {idle} B{over(idle, 0)}",
                flush=True,
            )


def idle_bytes(program):
    program.idle(1)
    return len(program.idle(2))


def report_cursor(game, size):
    with terminal(command=BARE, size=size) as bare, terminal("resume", size=size) as program:
        bare.wait_for("quit")
        program.wait_for("Your turn", "Enter choose")
        # The first key also takes away the reminder of a resumed game.
        press(program, DOWN)
        bare_delay, delay, most = presses(bare, program, DOWN)
        idle = idle_bytes(program)
    times = delay / bare_delay
    print(
        f"{game:<9} {size[0]}x{size[1]}: cursor {most:,} B at most{over(most, MOST_BYTES)},"
        f" {delay * 1000:.1f} ms, bare {bare_delay * 1000:.1f} ms"
        f" ({times:.1f}x{over(times, MOST_TIMES_BARE)}); idle {idle} B{over(idle, 0)}",
        flush=True,
    )


def report_bots(game):
    seats = ",".join([list(LEVELS)[-1]] * 4)
    options = ["--with", ",".join(GAMES[game].options)] if GAMES[game].options else []
    table = ("play", game, "--seats", seats, *options)
    with terminal(command=BARE) as bare, terminal(*table, ignore_hangup=True) as program:
        bare.wait_for("quit")
        program.wait_until(program.children)
        bare_delay, delay, _ = presses(bare, program, "\t")
        program.resize(*SIZES[-1])
        program.idle(5)
        processes = [program.process.pid, *program.children()]
        memory = sum(map(peak_megabytes, processes))
        start = time.perf_counter()
        program.hang_up()
        while any(map(is_running, processes)):
            time.sleep(0.01)
        gone = time.perf_counter() - start
    print(
        f"{game:<9} thinking: {delay * 1000:.1f} ms ({delay / bare_delay:.1f}x);"
        f" {memory:.0f} MB{over(memory, MOST_MEGABYTES)}; gone {gone:.1f} s after a hang-up",
        flush=True,
    )


def is_crowded(state):
    return state.round >= 2 and len(state.legal_moves()) > 8


def report(games=tuple(GAMES)):
    # An installed program has its bytecode, and so has Textual.
    for package in ("core", "saves", "tui"):
        compileall.compile_dir(Path(__file__).parents[3] / package, quiet=1)
    report_start()
    for game in games:
        with tempfile.TemporaryDirectory() as home:
            os.environ["FIEFDOM_HOME"] = home
            own = library()
            own.add(match_until(game, 4, is_crowded))
            own.close()
            for size in SIZES:
                report_cursor(game, size)
            report_bots(game)


if __name__ == "__main__":
    report(sys.argv[1:] or tuple(GAMES))
