import io
import re
import sys
from itertools import islice

import pytest

from core import new_game
from core.games.troyes.pieces import Card, Character, Source, Trouble
from core.games.troyes.texts import name
from tests.conformance.setups import random_play, released_components
from tests.core.games.troyes.positions import table
from tests.tui.driver import app_for, match_at, play
from tui.cli import main
from tui.games.troyes.screen import PRESENTER
from tui.session.reference import search

TOPICS = PRESENTER.reference(new_game("troyes").components)


def screen(game, *keys):
    async def story(driver):
        await driver.press(*keys)
        return " ".join(driver.text.split())

    return play(app_for(match_at(game)), story)


def test_the_solo_score_shows_the_final_scoring_that_it_adds():
    game = table("y1", players=1, palace="kkkkkk", cathedral={1: "0"}, points=7)
    game.roy.characters, game.roy.earned = (Character.CHRETIEN,), {Source.ROLLS: 13}
    text = screen(game, "tab", "tab", "tab")
    assert f"If it ended now: you {7 - 4}, Roy {13 + 3 - 6}" in text
    assert "Characters 3 ·" in text


def test_against_le_roy_the_tax_collector_shows_two_deniers():
    assert "2d/Hall" in screen(table("y1", players=1, cards={"tax-collector": ".."}))


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("Y6 R3 W1 and 1d to Odo", "yellow 6, red 3 and white 1 and 1 denier to Odo"),
        ("+12d, 1 VP, +2 inf, most VP", "+12 deniers, 1 point, +2 influence, most points"),
        ("Tax Coll., Apprenticeship, Interrupt", "Tax Collector, Apprenticeship, Interrupted Work"),
    ],
)
def test_plain_mode_spells_out(short, whole):
    assert PRESENTER.spelled_out(short) == whole


def test_a_game_in_plain_mode_has_no_abbreviation(monkeypatch, capsys):
    game = new_game("troyes", players=1, seed=2)
    moves = [str(move) for move in islice(random_play(game, 1), 60)]
    typed = "\n".join(["help", "help 1", *moves, "cards", "roy", "log"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    main(["play", "troyes", "--seats", "human", "--seed", "2", "--plain"])
    printed = capsys.readouterr().out
    assert "Le Roy spent" in printed
    assert not re.findall(r"\b(?:[RYW][1-6]|\d+d|inf|VP)\b|[÷×→]", printed)


def test_the_reference_has_every_card_event_and_character_with_a_german_name():
    titles = {topic.title for topic in TOPICS if topic.german}
    assert {name(thing) for kind in (Card, Trouble, Character) for thing in kind} <= titles


def test_a_translated_name_finds_its_card_and_says_that_it_is_one():
    found = search(TOPICS, "Bogenschuetze")[0]
    assert found.title == "Archer"
    assert "translation" in found.text


@pytest.mark.parametrize(
    ("components", "rows", "marauding"),
    [
        (new_game("troyes").components, "two rows of three, entered with: 1, 3 or 5;", "any one"),
        (released_components("troyes"), "three rows of two, entered with: 1 or 2;", "Red dice"),
    ],
    ids=["present", "released"],
)
def test_the_reference_tells_a_games_own_bishopric_and_marauding(components, rows, marauding):
    texts = {topic.title: topic.text for topic in PRESENTER.reference(components)}
    assert rows in texts["Bishopric"] and marauding in texts["Marauding"]
