"""With a sound backup, no damage to the database costs or changes a game without a message."""

import random
import shutil
from collections import Counter

import pytest
from msgspec import structs

from saves.library import Library
from tests.saves.playing import SEATS, play, play_to_round, run_sql, start

SECTOR = 512


def everything(library):
    """What a player can learn of each game, from the lists and by opening it."""
    opened = {row.id: library.load(row.id) for row in library.games()}
    return {
        row.id: (structs.replace(row, played_at=0), opened[row.id].match, opened[row.id].releases)
        for row in library.games()
    }


class Folder:
    """Three games, of which the last is two steps ahead of its backup, as after a kill."""

    def __init__(self, home, long_run):
        self.home, library = home, Library.open()
        start(library, 9, seed=1).resign(0)
        play(library.start("village" if long_run else "burgundy", SEATS, 2), 12)
        last = play_to_round(start(library, seed=3), 2)
        library.close()
        self.backed_up = everything(library)
        self.backup = (home / "backup.db").read_bytes()
        play(last, 2)
        self.saved, self.totals = everything(library), library.totals()
        library.close()
        self.data = (home / "games.db").read_bytes()

    def outcome_of(self, damaged):
        shutil.rmtree(self.home)
        self.home.mkdir()
        (self.home / "games.db").write_bytes(damaged)
        (self.home / "backup.db").write_bytes(self.backup)
        library = Library.open()
        found, told = everything(library), " ".join(library.notices)
        assert found == self.saved or (found == self.backed_up and "from the backup" in told)
        assert "could not" not in told and "cannot" not in told
        assert library.count_unfinished() == 2 and library.totals() == self.totals
        assert library.to_continue().id == 3
        played = play(library.load(3))
        assert not played.warning
        library.close()
        again = Library.open()
        assert again.load(3).match == played.match and again.notices == []
        again.close()
        if found != self.saved:
            return "as of the backup, with a message"
        return "whole, with a message" if library.notices else "whole"


@pytest.fixture
def folder(home, long_run):
    return Folder(home, long_run)


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def test_each_sector_is_zeroed_in_turn(folder, long_run):
    data, outcomes = folder.data, Counter()
    for at in range(0 if long_run else 3 * SECTOR, len(data), SECTOR * (1 if long_run else 37)):
        outcomes[folder.outcome_of(data[:at] + bytes(SECTOR) + data[at + SECTOR :])] += 1
    print(outcomes.total(), "sectors:", dict(outcomes))


def test_bits_are_flipped(folder, long_run):
    data, outcomes, chooser = folder.data, Counter(), random.Random(1)
    # Much of the file is empty space, where a flip would prove nothing.
    in_use = [at for at in range(len(data)) if any(data[max(0, at - 4) : at + 4])]
    for _ in range(1000 if long_run else 5):
        bit = chooser.choice(in_use) * 8 + chooser.randrange(8)
        outcomes[folder.outcome_of(flipped(data, bit))] += 1
    print(outcomes.total(), "bits:", dict(outcomes))


def test_damage_to_the_header_passes_for_no_newer_format_and_no_read_only_file(folder):
    write_version, format_number = 18 * 8, 63 * 8
    for bit in (write_version + 2, format_number + 1, format_number + 2, format_number - 20):
        assert folder.outcome_of(flipped(folder.data, bit)).endswith("with a message")


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE games SET hints = 1 WHERE id = 1",
        "UPDATE games SET started = 0 WHERE id = 1",
        "UPDATE games SET seed = '5' WHERE id = 1",
        "UPDATE steps SET step = replace(step, 'e', 'a') WHERE game_id = 1 AND number = 2",
        "DELETE FROM kept WHERE game_id = 1",
        "DELETE FROM games WHERE id = 1",
        "DELETE FROM checksums WHERE game_id = 1",
    ],
)
def test_a_change_that_leaves_every_page_in_order_is_noticed(library, home, harm):
    start(library, 3)
    before = everything(library)
    library.close()
    run_sql(home / "games.db", harm)
    library = Library.open()
    assert everything(library) == before and "Game 1 was damaged" in library.notices[0]


def test_writing_to_a_damaged_game_does_not_make_it_look_sound(library, home):
    saved = start(library, 3)
    library.close()
    run_sql(home / "games.db", "UPDATE games SET guided = 1")
    run_sql(home / "games.db", "DELETE FROM kept")
    play(saved)
    other = Library.open()
    assert other.load(1).match.kept and "Game 1 was damaged" in other.notices[0]


def test_without_a_backup_a_changed_game_opens_with_a_warning(library, home):
    match = start(library, 3).match
    library.close()
    (home / "backup.db").unlink()
    run_sql(home / "games.db", "UPDATE games SET hints = 1")
    assert library.load(1).match.state == match.state
    assert "may not be quite as saved" in library.notices[0]
