"""`fiefdom host --on-turn`."""

import asyncio
import json
import os
import time

import pytest

from core.engine.match import HUMAN
from saves.hosting.presence import Presence
from tests.saves.sharing import play_until, seated
from tui.ssh import reminders
from tui.ssh.reminders import Reminders


def program(folder, script):
    path = folder / "tell; me"  # A shell would take this for two commands.
    path.write_text(f"#!/bin/sh\ncd {folder}\n{script}\n")
    path.chmod(0o700)
    return Reminders(str(path))


def rounds(host, seconds_later, monkeypatch):
    then = time.time() + seconds_later
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: then)
        for _ in range(2):
            asyncio.run(host.make_the_round())


def test_a_turn_is_told_once_after_a_minute_if_its_player_is_away(tmp_path, monkeypatch):
    games = play_until(seated(), lambda match: match.to_act == 1)
    host, terminal = program(tmp_path, "cat >> told"), Presence("bob")
    rounds(host, 30, monkeypatch)
    terminal.attend()
    rounds(host, 61, monkeypatch)
    assert not (tmp_path / "told").exists()
    terminal.leave()
    rounds(host, 61, monkeypatch)
    play_until(games, lambda match: match.to_act == 0)
    rounds(host, 61, monkeypatch)
    told = [json.loads(line) for line in (tmp_path / "told").read_text().splitlines()]
    assert [(turn["player"], turn["table"]) for turn in told] == [("Bob", 1), ("Ann", 1)]


def test_a_program_that_hangs_is_stopped(tmp_path, monkeypatch, capsys):
    seated()
    monkeypatch.setattr(reminders, "SECONDS_FOR_THE_PROGRAM", 0.5)
    rounds(program(tmp_path, "echo $$ > pid; exec sleep 60"), 61, monkeypatch)
    assert "was stopped" in capsys.readouterr().out
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_the_host_moves_a_bot_that_everyone_has_left_waiting(monkeypatch):
    ann, _ = play_until(seated(kinds=(HUMAN, HUMAN, "random")), lambda match: match.to_act == 2)
    rounds(Reminders(None), 61, monkeypatch)
    assert ann.refresh() and ann.match.to_act in (0, 1)
