import tomllib

import pytest

from core import GAMES
from core.engine.components import leaves, shipped_text, shipped_values
from core.engine.words import SetupError
from saves.config import corrections
from saves.config.corrections import corrections_file, outdated_keys, template, write_template
from tests.conformance.setups import every_game
from tests.saves.playing import however_saved, start

BURGUNDY = GAMES["burgundy"]


@pytest.fixture
def file():
    write_template(BURGUNDY)
    return corrections_file(BURGUNDY)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@every_game
def test_the_template_has_every_value_and_corrects_none(library, game):
    info = GAMES[game]
    assert dict(leaves(tomllib.loads(template(info)))) == shipped_values(info.package)
    assert write_template(info) and library.components(game) is None


def test_the_template_has_the_comments_and_the_standing_of_each_value():
    text = template(BURGUNDY)
    assert "# Victory points for three cards of a type.\n[triplets]\n" in text
    assert "\ncloister = 6  # rulebook\n" in text and "\ncastle = 2  # community\n" in text
    assert "gain = 3 }  # community: dice; rulebook: gain\n" in text


def test_a_file_that_is_there_is_never_written_over(file):
    file.write_text("broken")
    assert not write_template(BURGUNDY) and file.read_text() == "broken"


def test_new_games_use_a_correction_and_saved_games_keep_their_values(library, file):
    start(library)
    edit(file, "castle = 2 ", "castle = 5 ")
    start(library)
    file.unlink()
    castles = [library.load(n).match.state.components.triplets for n in (1, 2)]
    assert [next(iter(triplets.values())) for triplets in castles] == [2, 5]


def test_only_what_the_owner_changed_overrides_a_later_release(library, monkeypatch):
    earlier = shipped_text(BURGUNDY.package).replace("\nmine = 4", "\nmine = 9\ndropped = 1")
    with monkeypatch.context() as patch:
        patch.setattr(corrections, "shipped_text", lambda package: earlier)
        write_template(BURGUNDY)
    edit(corrections_file(BURGUNDY), "castle = 2 ", "castle = 5 ")
    assert library.components("burgundy") == {"triplets.castle": 5}
    assert outdated_keys(BURGUNDY) == ["triplets.mine", "triplets.dropped"]


def test_a_file_from_another_machine_counts_where_it_differs_from_this_release(library):
    file = corrections_file(BURGUNDY)
    file.parent.mkdir(parents=True)
    file.write_text(shipped_text(BURGUNDY.package).replace("\nmine = 4", "\nmine = 9"), "utf-8")
    assert library.components("burgundy") == {"triplets.mine": 9}


@however_saved
def test_the_file_reads_the_same_however_it_was_saved(library, file, encode):
    file.write_bytes(encode("# Zoë's box\n[Triplets]\nCASTLE = 5\nmine = 4\n"))
    assert library.components("Burgundy") == {"triplets.castle": 5}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("castle = 2 ", "castle = -1 ", "triplets.castle: expected a whole number of at least 0"),
        ("castle = 2 ", 'castle = "two" ', "triplets.castle: expected a whole number, got text"),
        ("start = 1 ", "start = true ", "silver.start: expected a whole number"),
        ("castle = 2 ", "castel = 2 ", "triplets.castel: no such value; did you mean triplets.c"),
        ("castle = 2 ", "castle = 2\nCastle = 3 ", "triplets.castle: it is given twice"),
        ("church = { dice = [1, ", "church = { dice = [", "cards.church.dice: there must be 114"),
        ("castle = 2 ", "castle = ", r"it is not valid TOML: .*at line \d+"),
    ],
)
def test_a_wrong_value_is_refused_with_file_key_and_reason(library, file, old, new, complaint):
    edit(file, old, new)
    with pytest.raises(SetupError, match=rf"burgundy\.toml: {complaint}"):
        start(library)
    assert library.games() == []
