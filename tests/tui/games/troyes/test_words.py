import io
import sys
from itertools import islice

import pytest

from core import new_game
from core.games.troyes.pieces import Card, Character, EventName
from core.games.troyes.texts import name
from tests.conformance.reading import codes_in
from tests.conformance.setups import random_play, released_components
from tui.cli import main
from tui.games.troyes.presenter import PRESENTER
from tui.session.reference import search

TOPICS = PRESENTER.reference(new_game("troyes").components)


def test_a_game_in_plain_mode_has_no_abbreviation(monkeypatch, capsys):
    game = new_game("troyes", players=1, seed=2)
    moves = [str(move) for move in islice(random_play(game, 1), 60)]
    typed = "\n".join(["help", "help 1", *moves, "cards", "roy", "log"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    main(["play", "troyes", "--seats", "human", "--seed", "2", "--plain"])
    printed = capsys.readouterr().out
    told = [line for line in printed.splitlines() if line.startswith("Le Roy")]
    assert any("spent a" in line for line in told)
    assert not any(map(codes_in, told))


def test_the_reference_has_every_card_event_and_character_with_a_german_name():
    titles = {topic.title for topic in TOPICS if topic.german}
    assert {name(thing) for kind in (Card, EventName, Character) for thing in kind} <= titles


def test_a_translated_name_finds_its_card_and_says_that_it_is_one():
    found = search(TOPICS, "Bogenschuetze")[0]
    assert found.title == "Archer"
    assert "translation" in found.text


@pytest.mark.parametrize(
    ("components", "rows", "marauding"),
    [
        (new_game("troyes").components, "two rows of three, entered with: 1, 3 or 5;", "any one"),
        (released_components("troyes"), "three rows of two, entered with: 1 or 2;", "3 red pips"),
    ],
    ids=["present", "released"],
)
def test_the_reference_tells_a_games_own_bishopric_and_marauding(components, rows, marauding):
    texts = {topic.title: topic.text for topic in PRESENTER.reference(components)}
    assert rows in texts["Bishopric"] and marauding in texts["Marauding"]


def test_unconfirmed_values_are_named_in_words():
    texts = {topic.title: topic.text for topic in TOPICS}
    assert "Not confirmed: citizens' VP." in texts["Miller"]
    assert "Not confirmed: banners." in texts["Marauding"]
    assert "Not confirmed" not in texts["Merchant"] + texts["Skirmishes"]
    assert not any("?" in text for text in texts.values())
