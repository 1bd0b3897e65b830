"""Games to save, and ways to harm them."""

import ctypes
import os
import random
import resource
import sqlite3
import sys
from contextlib import closing, contextmanager
from functools import cache

import pytest

from core import GAMES, new_game
from core.engine.match import Match, Seat
from saves.storage.database import Database

SEATS = (Seat("Ann"), Seat("Odo", "easy"))


def start(library, steps=0, seed=1, seats=SEATS):
    return play(library.start("burgundy", seats, seed, ()), steps)


def play(saved, steps=1):
    """Play that many random steps, or fewer if the game ends."""
    for _ in range(steps):
        if not saved.match.finished:
            saved.play([any_move(saved.match)])
    return saved


def play_to_round(saved, number):
    while saved.match.state.round < number:
        play(saved)
    return saved


def any_move(match):
    return random.Random(match.move_count).choice(match.state.legal_moves())


@cache
def _in_mid_play(game, seed):
    state = new_game(game, 2, seed, GAMES[game].options)
    match = Match.begin(state, SEATS, seed)
    while match.state.round < 2 or len(match.steps) < max(match.kept) + 8:
        match.play([any_move(match)])
    return match


def in_mid_play(game, seed=1):
    """A two-player match with every option, a little way into its second round."""
    return _in_mid_play(game, seed).copy()


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def write_sql(path, statement, *values):
    """Change a database as Fiefdom would, with its checksums: unlike `run_sql`, no damage."""
    with closing(Database(path)) as database, database.transaction(write=True) as db:
        db.execute(statement, values)


@contextmanager
def full_disk():
    """No file of this process can be written to. Unlike permissions, this binds root too."""
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in [folder, *folder.rglob("*")]}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        with _bound_by_permissions():
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Root sets aside, for this thread, its power to write to read-only files."""
    if os.geteuid() != 0:
        yield
        return
    if sys.platform != "linux":
        pytest.skip("permissions do not bind root")
    libc = ctypes.CDLL(None)
    header = (ctypes.c_uint32 * 2)(0x20080522, 0)
    powers = (ctypes.c_uint32 * 6)()
    assert libc.capget(header, powers) == 0
    effective = powers[0]
    powers[0] &= ~0b10  # CAP_DAC_OVERRIDE
    assert libc.capset(header, powers) == 0
    try:
        yield
    finally:
        powers[0] = effective
        assert libc.capset(header, powers) == 0


def become_release(monkeypatch, release):
    for module in ("storage.codec", "consistency", "exchange"):
        monkeypatch.setattr(f"saves.{module}.VERSION", release)


# The ways in which editors and shells save a text.
SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows western": lambda text: text.encode("cp1252"),
}
however_saved = pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
