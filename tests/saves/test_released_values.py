"""Saves and corrections of the first release, whose printed values have since been put right."""

import tomllib

import pytest
from msgspec import structs

from core import GAMES, new_game
from core.engine.components import earlier_values, leaves
from saves import exchange
from saves.config.corrections import corrections_file
from saves.consistency import check_replay
from tests.conformance.setups import RELEASED_SAVES, released_components, released_game
from tests.core.games.troyes.positions import owners
from tests.saves.playing import any_move


def released_template(game):
    return (RELEASED_SAVES / "components" / f"{game}.toml").read_text(encoding="utf-8")


def correct(game, old, new):
    """The owner's file as the first release wrote it, with one edit."""
    file, text = corrections_file(GAMES[game]), released_template(game)
    assert text.count(old) == 1
    file.parent.mkdir(parents=True, exist_ok=True)
    file.with_name(f".{game}.original").write_text(text, encoding="utf-8")
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("name", ["orleans-3p", "troyes-1p", "troyes-3p"])
def test_a_save_plays_to_its_end_and_replays_with_its_own_values(name):
    match, *_ = exchange.import_game((RELEASED_SAVES / f"{name}.json").read_bytes())
    while not match.finished:
        match.play([any_move(match)])
    check_replay(match)
    assert match.state.components == released_components(match.state.game)


@pytest.mark.parametrize("game", ["orleans", "troyes"])
def test_every_key_and_value_of_the_release_is_still_taken(game):
    values = tomllib.loads(released_template(game))
    assert dict(leaves(values)) == earlier_values(GAMES[game].package)
    components = new_game(game, components=values).components
    assert structs.replace(components, corrected=()) == released_components(game)


def test_an_old_orleans_save_keeps_its_stacks_and_its_bathhouse():
    components = released_components("orleans")
    assert (components.places["hospital"].stack, components.places["school"].stack) == (1, 2)
    assert components.needs["bathhouse"] == ("any",)
    assert (components.bathhouse.drawn, components.bathhouse.placed) == (3, 2)


def test_an_old_orleans_file_corrects_what_was_edited_and_follows_the_rest(library):
    correct("orleans", "hayrick = { stack = 1", "hayrick = { stack = 2")
    components = new_game("orleans", components=library.components("orleans")).components
    assert (components.places["hayrick"].stack, components.places["school"].stack) == (2, 1)
    assert components.needs["bathhouse"] == ("farmer",)


def test_an_old_troyes_save_keeps_its_three_rows_and_their_notation():
    game = released_game("troyes", players=3)
    game.apply("settle bishopric b outer")
    game.apply("settle bishopric c inner")
    assert [owner is not None for owner in game.buildings["bishopric"]] == [0, 0, 0, 1, 1, 0]
    assert game.components.events["marauding"].fight == "red"


@pytest.mark.parametrize(
    ("old", "new", "bishopric", "fight"),
    [
        ('marauding = { fight = "red"', 'marauding = { fight = "white"', "..g ..g", "white"),
        ('["a", "a", "b", "b", "c", "c"]', '["a", "b", "c", "a", "b", "c"]', ".g .g ..", "any"),
        ("bishopric = [2, 4]", "bishopric = [1, 4]", "g.. ..g", "any"),
        ("bishopric = [2, 4]", "bishopric = [1, 6]", "g. .. .g", "any"),
    ],
)
def test_an_old_troyes_file_lands_on_what_it_was_made_for(library, old, new, bishopric, fight):
    correct("troyes", old, new)
    game = new_game("troyes", components=library.components("troyes"))
    assert game.buildings["bishopric"] == owners(bishopric)
    assert len(game.components.row_starts("bishopric")) == len(bishopric.split())
    assert game.components.events["marauding"].fight == fight
    assert game.components.cards["goldsmith"].hire == 8


def test_an_owner_is_told_that_grey_in_row_c_keeps_the_three_rows(library):
    correct("troyes", "bishopric = [2, 4]", "bishopric = [1, 6]")
    library.components("troyes")
    (notice,) = library.notices
    assert "keep the earlier ones for rows" in notice


def test_an_old_file_without_its_first_copy_still_corrects_only_what_was_edited(library):
    correct("troyes", "start = 5", "start = 6")
    corrections_file(GAMES["troyes"]).with_name(".troyes.original").unlink()
    assert library.components("troyes") == {"money.start": 6}


def test_an_old_saves_guesses_stay_marked_though_the_true_values_are_known():
    old, new = released_components("troyes"), new_game("troyes").components
    for key in ("cards.goldsmith.hire", "events.marauding.fight", "rows.bishopric"):
        assert old.is_reconstructed(key) and not new.is_reconstructed(key)
