import pytest

from core import new_game
from core.games.troyes.pieces import Character, EventName
from tests.core.games.troyes.positions import owners, play, table

EVERY_LEVEL = {1: "000", 2: "111", 3: "222"}
CARDS = ["merchant", "priest", "archer", "hunting", "templar", "joust"]


def finish(game, *characters):
    """The last seat holds the characters."""
    game.round = game.last_round
    for player in game.players:
        player.characters = ()
    game.players[-1].characters = tuple(map(Character, characters))
    return play(game, ",".join(["pass"] * len(game.players)))


def holding(character, number, players):
    """A position in which seat 0 will end with so many of what the character counts."""
    row = "0" * number + "." * 12
    return table(
        players=players,
        **{
            "chretien": {"palace": row[:6], "hall": row[6:12]},
            "urbain": {"cathedral": {c + 1: row[3 * c : 3 * c + 3].strip(".") for c in range(3)}},
            "thibaut": {"deniers": number - 2},
            "hugues": {"influence": number},
            "florentin": {"cards": dict.fromkeys(CARDS[:number], "0.")},
            "henry": {"won": (EventName.WAR,) * number},
        }[character],
    )


@pytest.mark.parametrize(
    ("character", "players", "steps"),
    [
        ("chretien", 3, (3, 5, 7)),
        ("chretien", 2, (4, 6, 8)),
        ("urbain", 4, (3, 5, 7)),
        ("urbain", 2, (4, 6, 8)),
        ("thibaut", 3, (6, 12, 18)),
        ("hugues", 3, (5, 10, 15)),
        ("florentin", 3, (2, 4, 6)),
        ("henry", 3, (1, 3, 5)),
    ],
)
def test_a_rivals_character_scores_the_highest_step_that_you_reach(character, players, steps):
    scored = [
        finish(holding(character, number, players), character).scores_by_source()[0]["Characters"]
        for step in steps
        for number in (step - 1, step)
    ]
    assert scored == [0, 1, 1, 3, 3, 6]


def test_a_tradesman_on_the_picture_scores_only_for_le_florentin():
    game = finish(table(cards={"merchant": "120", "priest": "10"}), "florentin")
    parts = game.scores_by_source()
    assert [part["Tradesmen"] for part in parts] == [2, 5, 1]
    assert parts[0]["Characters"] == 1


def test_each_event_with_a_cube_of_yours_scores_a_point():
    game = finish(table(marauding="00", events={"war": "01"}, cathedral=EVERY_LEVEL))
    assert game.scores() == [2, 1, 0]


def test_each_cathedral_level_without_your_cube_costs_two_even_if_nobody_built_there():
    assert finish(table(cathedral={1: "01", 2: "00"}, points=10)).scores() == [8, 6, 4]


def test_leftovers_and_undealt_characters_score_nothing():
    game = finish(table(cubes={"priest": 3}, cathedral=EVERY_LEVEL, deniers=50, influence=20))
    assert game.scores() == [0, 0, 0]


def test_everything_is_added_before_the_score_stops_at_zero():
    assert finish(table(points=1, influence=15), "hugues").scores() == [1, 0, 0]


def test_a_tie_is_shared():
    game = table(points=9, cathedral={1: "0", 2: "1"})
    game.players[1].deniers = 90
    assert finish(game).winners() == [0, 1]
    assert "shared" in game.verdict()


def test_secret_characters_do_not_show_in_the_running_score():
    game = new_game("troyes", players=2, seed=1)
    game.cathedral[0] = owners("000")
    for player in game.players:
        player.deniers = player.influence = 20
    game.players[0].characters = (Character.THIBAUT, Character.HUGUES)
    assert game.scores() == [0, 0]
