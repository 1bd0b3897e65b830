"""A game is added by its folders and its line in the registry."""

import io
import sys

import pytest

from saves.config.settings import Settings, Setup
from saves.library import Library
from tests.tui import toy
from tests.tui.driver import LARGE, TMUX, app_for, play
from tui.cli import main
from tui.session.home import Home
from tui.widgets.game_card import GameCard

TWO_PEOPLE = {"pebbles": Setup(("human", "human"))}
# Of seven pebbles, the second player takes the last.
TAKEN = ("2", "2", "1", "2")


@pytest.fixture(autouse=True)
def pebbles():
    with toy.registered():
        yield


def test_its_key_is_its_own_and_the_others_keep_theirs():
    entries = Home(Library.open(), tables=[]).entries
    keys = {entry.label: entry.key for entry in entries}
    assert len(set(keys.values())) == len(entries)
    assert (keys["Village"], keys["Pebbles"], keys["New game"]) == ("5", "a", "6")


@pytest.mark.parametrize("size", [TMUX, LARGE, (200, 50)])
def test_home_lays_its_card_out_beside_the_others(size):
    async def story(driver):
        cards = list(driver.app.screen.query(GameCard))
        assert all(cards[0].parent.region.contains_region(card.region) for card in cards)
        for words in ("a Pebbles", "Take the last one", "2-3 players", "5 Village", "Settings"):
            assert words in driver.text

    play(app_for(), story, size)


def test_it_is_played_at_a_table_from_quick_start_to_its_score():
    async def story(driver):
        await driver.press("a")
        assert "The heap has 7 pebbles." in driver.text
        await driver.press(*TAKEN)
        assert "Game over" in driver.text
        await driver.press("q", "7")
        assert "Pebbles" in driver.text and "P2 won" in driver.text

    play(app_for(setups=TWO_PEOPLE), story)


def test_new_game_and_learn_offer_it():
    async def story(driver):
        await driver.press("g")
        await driver.press("e")
        assert "e Pebbles" in driver.text and "all of Pebbles, with a coach" in driver.text
        await driver.press("q", "6", "right", "right", "down", "right", "s")
        assert (driver.match.state.game, len(driver.match.seats)) == ("pebbles", 3)

    play(app_for(), story)


def test_plain_home_lists_it_and_plays_it(monkeypatch, capsys):
    Library.open().save_settings(Settings(setups=TWO_PEOPLE))
    typed = "\n".join(["14", *TAKEN]).encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
    assert main(["--plain"]) == 0
    output = capsys.readouterr().out
    assert "6. New game" in output and "14. Quick start: Pebbles" in output
    assert "Game over" in output and Library.open().games()[0].winners == (1,)
