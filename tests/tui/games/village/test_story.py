import random

from core import new_game
from core.engine.log import with_names
from core.games.village.pieces import Space
from tests.conformance.reading import codes_in
from tests.tui.driver import match_at
from tests.tui.games.village.positions import ALL, arranged
from tui.session.story import story


def told(game, *moves):
    match = match_at(game, [0])
    for move in moves:
        match.play([move])
    return [passage.words for passage in story(match, 0, ["You", "Odo"][: game.seat_count], 1)]


def test_a_turn_says_what_it_achieved_or_that_it_achieved_nothing():
    def church(move):
        return told(arranged(cubes={"church": "brown"}), "take brown from church", move)

    assert church("devote 1@farm with brown") == [
        "You took brown from Church and put a member in the black bag."
    ]
    assert church("pass") == ["You took brown from Church and left the action unused."]


def test_connys_turn_says_what_she_took_and_what_follows():
    def reply(space):
        cubes = dict.fromkeys(map(str, new_game("village", 1).cubes), "green")
        game = arranged(1, cubes=cubes | {Space.FAMILY: "pink", space: "pink"})
        return told(game, "take pink from family", "birth")[1]

    start = "Conny took pink from {} to match your cube"
    assert reply("crafts") == start.format("Crafts") + ", with no further effect."
    assert reply("church") == start.format("Church") + " and put a member in the black bag."
    assert reply("market").startswith(start.format("Market") + ", called a market day and took")


def test_deaths_births_masses_and_weddings_are_moments_and_all_is_told_in_words():
    game, chooser, texts = new_game("village", 4, 1, ALL), random.Random(1), set()
    while game.to_act is not None:
        texts |= {
            event.tell(game.components) for event in game.apply(chooser.choice(game.legal_moves()))
        }
    titles = {text.moment.title for text in texts if text.moment}
    assert {"† A death", "A birth", "Mass", "A wedding!"} <= titles
    assert not [text.text for text in texts if codes_in(with_names(text.text, ["Odo"] * 4))]
