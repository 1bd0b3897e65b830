import pytest

from core import load_state, new_game
from core.bots import make_bot
from core.engine.components import ComponentError
from core.engine.state import BrokenState


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("places.castle.needs", []),
        ("places.castle.needs", ["any", "farmer"]),
        ("places.school.needs", ["monk"]),
        ("places.town-hall.needs", ["any"]),
        ("places.winery.stack", 0),
        ("places.pharmacy.development", 0),
        ("bathhouse.drawn", 1),
        ("mild-bathhouse.placed", 0),
        ("tracks.knights-citizen", 6),
        ("development.status", [9, 4]),
        ("development.last", 20),
        ("deeds.astronomy.needs", ["any"]),
        ("map.roads", [["tours", "tours", [2]]]),
        ("map.roads", [["tours", "paris", [2]]]),
        ("hourglass.pilgrimage", 0),
        ("supply.coins", 10),
        ("supply.goods-removed", [12, 6, 40]),
    ],
)
def test_a_correction_that_would_break_the_game_is_refused(key, value):
    with pytest.raises(ComponentError, match=key):
        new_game("orleans", components={key: value})


def test_corrected_values_are_played_to_the_end():
    corrections = {
        "map.waterways": [["orleans", "nevers", [2, 2]]],
        "hourglass.plague": 0,
        "places.castle.needs": ["monk"],
        "supply.coins": 20,
    }
    game, bot = new_game("orleans", players=4, seed=1, components=corrections), make_bot("random")
    while game.to_act is not None:
        game.apply(bot.choose(game))
        game.audit()
    assert game.round == 15


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(bank=data["bank"] + 1),
        lambda data: data.update(phase="event"),
        lambda data: data.update(pending=[]),
        lambda data: data["hourglass"].pop(),
        lambda data: data["tiles"].append("school"),
        lambda data: data["deeds"].update(astronomy=[]),
        lambda data: data["players"][0]["bag"].append("monk"),
        lambda data: data["players"][0]["bag"].append("technology"),
        lambda data: data["players"][0]["market"].pop(),
        lambda data: data["players"][0]["tracks"].update(knight=6),
        lambda data: data["players"][0]["goods"].update(wool=1),
        lambda data: data["players"][0]["places"].pop("ship"),
    ],
)
def test_an_impossible_position_is_refused(spoil):
    data = new_game("orleans", seed=1).to_dict()
    spoil(data)
    with pytest.raises(BrokenState):
        load_state(data)
