"""What any release has saved must open in every later one. See `make_fixtures`."""

import json
import shutil

import pytest

from core import GAMES
from saves import exchange
from saves.library import Library
from saves.storage import schema
from tests.saves.playing import become_release, play
from tests.tools.make_fixtures import FIXTURES

SAVES = [
    pytest.param(folder, name, facts, id=f"{folder.name}-{name}")
    for folder in sorted(FIXTURES.glob("format-*"))
    for name, facts in json.loads((folder / "facts.json").read_text()).items()
]


def test_each_format_has_fixtures_and_the_present_one_has_every_game():
    formats = max(schema.FORMAT, exchange.FORMAT)
    assert all((FIXTURES / f"format-{n + 1}" / "games.db").exists() for n in range(formats))
    assert all(any((FIXTURES / f"format-{formats}").glob(f"{game}-*.json")) for game in GAMES)


@pytest.mark.parametrize(("folder", "name", "facts"), SAVES)
def test_a_later_release_opens_it_and_plays_on(folder, name, facts, home, monkeypatch, long_run):
    become_release(monkeypatch, "999.0.0")
    home.mkdir()
    for file in ("games.db", "settings.toml"):
        shutil.copyfile(folder / file, home / file)
    library = Library.open()
    saved = library.load(facts["id"])
    imported = library.add(*exchange.import_game((folder / name).read_bytes()))
    assert saved.match == imported.match
    assert (saved.match.move_count, saved.match.to_act) == (facts["moves"], facts["to_act"])
    assert saved.match.seats[0].name == library.settings.name == "Zoë"

    play(saved, 10_000 if long_run else 30)
    assert library.load(saved.id).match == saved.match
    assert saved.match.move_count > facts["moves"] and library.notices == []
