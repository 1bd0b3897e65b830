"""Several processes play one game as fast as they can."""

import subprocess
import sys

from core.engine.match import Seat
from saves.consistency import check_replay
from saves.library import Library
from tests.saves.playing import start

RACER = """
import random, sys
from saves.errors import Overtaken
from saves.library import Library

saved = Library.open().load(1)
print("ready", flush=True)
sys.stdin.read()
made = 0
while not saved.match.finished:
    try:
        saved.play([random.choice(saved.match.state.legal_moves())])
        made += 1
    except Overtaken:
        pass
    assert not saved.warning, saved.warning
print(made)
"""


def test_no_step_is_lost_or_doubled():
    library = Library.open()
    start(library, seats=[Seat(name) for name in "ABCD"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", RACER], **pipes) for _ in range(3)]
    assert [racer.stdout.readline() for racer in racers] == [b"ready\n"] * 3
    for racer in racers:
        racer.stdin.close()
    made = []
    for racer in racers:
        with racer:
            made.append(int(racer.stdout.read()))

    match = library.load(1).match
    assert match.finished and len(library.games()) == 1
    assert sum(made) == sum(step.by_person for step in match.steps)
    check_replay(match)
