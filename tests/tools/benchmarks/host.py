"""Twenty players on one host, each with a real `ssh` client and the full-screen app.

    python -m tests.tools.benchmarks.host [SECONDS]

They sit at six tables of all four games, some with a bot, and play by arrows and Enter, each table
about a move a second, and talk as they play. It needs Linux, for /proc.
"""

import gc
import os
import random
import select
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from core.bots.levels import DEFAULT_LEVEL
from core.engine.match import HUMAN
from saves.consistency import check_replay
from tests.saves.sharing import lobby_of
from tests.tui.ssh.hosting import Host, children
from tests.tui.terminal import DOWN, ENTER, PATIENCE
from tui.session.shared_game import SharedSession

TABLES = [
    ("orleans", 4, 0),
    ("troyes", 3, 1),
    ("burgundy", 3, 1),
    ("burgundy", 3, 0),
    ("village", 4, 1),
    ("village", 3, 0),
]
"""The game, its people and its bots."""
MOVES_TO_A_MESSAGE = 5
SETTLED = 0.4
"""The seconds of silence on a table's screens before a key is pressed."""


class Table:
    def __init__(self, number, names, terminals):
        self.sittings = [SharedSession(lobby_of(name).load(number)) for name in names]
        self.terminals = terminals
        self.random = random.Random(number)
        self.sent, self.delays = [], []
        self.heard = [0.0] * len(names)

    def listen(self, seconds):
        """Returns the seats whose screens were drawn on. A bell alone shows nothing."""
        masters = [terminal.master for terminal in self.terminals]
        ready = select.select(masters, [], [], seconds)[0]
        drawn = [masters.index(master) for master in ready if os.read(master, 65536).strip(b"\a")]
        for seat in drawn:
            self.heard[seat] = time.time()
        return drawn

    def settle(self):
        """Wait until a person is to act and their screen shows it."""
        game, deadline = self.sittings[0].saved, time.monotonic() + PATIENCE
        lobby = lobby_of(game.match.seats[0].name)
        while True:
            assert time.monotonic() < deadline, f"table {game.id} is stuck"
            if self.listen(SETTLED):
                continue
            table = lobby.table(game.id)
            seat = table.row.to_act
            if seat is None or (not table.waits_for_bot and self.heard[seat] > table.row.played_at):
                break
        for session in self.sittings:
            if session.saved.refresh():
                session.sync()
        return seat

    def choose(self, navigator):
        """Walk a copy of the player's menu at random. Returns the keys and the moves."""
        keys = []
        while True:
            rows = navigator.menu.rows
            free = [place for place, row in enumerate(rows) if not row.refusal]
            if not free:
                navigator.back()
                keys.append("\x7f")
                continue
            playing = [place for place in free if rows[place].moves]
            place = self.random.choice(playing if playing and self.random.random() < 0.4 else free)
            while navigator.cursor != place:
                navigator.move_cursor(1)
                keys.append(DOWN)
            keys.append(ENTER)
            if row := navigator.choose(place):
                return keys, tuple(map(str, row.moves))

    def play(self, until):
        while (seat := self.settle()) is not None and time.monotonic() < until:
            session, terminal = self.sittings[seat], self.terminals[seat]
            keys, moves = self.choose(session.navigator)
            if len(self.sent) % MOVES_TO_A_MESSAGE == 0:
                session.saved.talk.say("Give me a moment, this one is tricky.")
            terminal.send("".join(keys[:-1]))
            while self.listen(SETTLED):
                pass
            self.sent.append((seat, moves))
            others = set(range(len(self.terminals))) - {seat}
            if not is_public(session.match, moves):
                others = set()
            pressed = time.time()
            terminal.send(keys[-1])
            while others and time.time() < pressed + 3:
                for other in others.intersection(self.listen(0.05)):
                    self.delays.append(self.heard[other] - pressed)
                    others.remove(other)

    def faults(self):
        """How many of the moves that were keyed in are not in the log exactly once, in order."""
        match = self.sittings[0].match
        check_replay(match)
        logged = []
        for step in (step for step in match.steps if step.by_person):
            was_sent = self.sent[len(logged) :][:1] == [(step.seat, step.moves)]
            # Orléans' table draws by itself when only one draw makes sense.
            if was_sent or not (match.state.game == "orleans" and step.moves[0].startswith("draw")):
                logged.append((step.seat, step.moves))
        differing = sum(one != other for one, other in zip(logged, self.sent, strict=False))
        return differing + abs(len(logged) - len(self.sent))


def is_public(match, moves):
    """A secret choice may change nothing on the others' screens, whose next repaint is no delay."""
    played = match.copy()
    played.play(moves)
    told = (line for line in played.lines(None, len(match.steps)) if not line.minor)
    return played.to_act != match.to_act or any(told)


def megabytes(pid):
    """The proportional set size of a process and all below it, which counts shared pages once."""
    fields = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
    return int(fields[fields.index("Pss:") + 1]) * 1024 / 1e6 + sum(map(megabytes, children(pid)))


def seconds_of_cpu(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    own = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(seconds_of_cpu, children(pid)))


def measure(folder, seconds):
    names = [[f"P{n}{seat}" for seat in range(people)] for n, (_, people, _) in enumerate(TABLES)]
    everyone = [name for group in names for name in group]
    for (game, people, bots), (first, *others) in zip(TABLES, names, strict=True):
        table = lobby_of(first).open(game, [HUMAN] * people + [DEFAULT_LEVEL] * bots)
        for name in others:
            lobby_of(name).join(table.id)

    with ExitStack() as stack:
        host = stack.enter_context(Host(folder, *everyone))
        terminals = {}
        for name in everyone:
            terminals[name] = terminal = stack.enter_context(host.terminal(name))
            for words, key in (("Tables", "t"), ("Open a table", ENTER), ("saved", "")):
                terminal.wait_for(words)
                terminal.send(key)

        def play(number):
            table = Table(number, group := names[number - 1], [terminals[n] for n in group])
            table.heard = [time.time()] * len(group)
            table.play(start + seconds)
            return len(table.sent), table.faults(), table.delays

        server, start = host.program.process.pid, time.monotonic()
        busy = seconds_of_cpu(server)
        with ThreadPoolExecutor(len(TABLES)) as pool:
            moves, faults, delays = zip(*pool.map(play, range(1, len(TABLES) + 1)), strict=True)
        busy = (seconds_of_cpu(server) - busy) / (time.monotonic() - start)
        each, total = sorted(map(megabytes, host.children())), megabytes(server)

    delays = sorted(1000 * delay for table in delays for delay in table)
    middle, most = statistics.median(delays), delays[len(delays) * 95 // 100]
    load = os.getloadavg()[0]
    print(f"{len(each)} players, {seconds:.0f} s, {os.cpu_count()} cores, load {load:.1f}")
    print(
        f"Memory: {total / len(each):.0f} MB a player, with the server and the bots; "
        f"{each[0]:.0f} to {each[-1]:.0f} MB for one player's own processes"
    )
    print(
        f"From a key to the move on another screen, {len(delays)} times: "
        f"median {middle:.0f} ms, 95% within {most:.0f} ms, longest {delays[-1]:.0f} ms"
    )
    print(f"The host's processes used {busy:.0%} of one core")
    print(f"Moves keyed in: {sum(moves)}; lost, doubled or altered: {sum(faults)}")


if __name__ == "__main__":
    gc.disable()  # A pause of this process would count as the host's.
    with tempfile.TemporaryDirectory() as name:
        os.environ["FIEFDOM_HOME"] = f"{name}/home"
        measure(Path(name), float(sys.argv[1]) if sys.argv[1:] else 60)
