import pytest

from core import GAMES
from core.games.burgundy import pieces as burgundy
from core.games.burgundy import texts as burgundy_texts
from core.games.orleans import pieces as orleans
from core.games.orleans import texts as orleans_texts
from core.games.troyes import pieces as troyes
from core.games.troyes import texts as troyes_texts
from core.games.village import pieces as village
from core.games.village import texts as village_texts
from core.games.village.goals.pieces import Goal
from core.games.village.goals.texts import goal_name
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import villager_name
from core.games.village.port.pieces import ISLANDS
from core.games.village.port.texts import spot_name
from tests.conformance.setups import every_game
from tui.session.reference import search, topics_for
from tui.text.glyphs import to_ascii

NAMED = {
    "burgundy": [
        *map(burgundy_texts.name, burgundy.Face),
        *(f"Round {number}" for number in range(1, 6)),
        *(
            "Take a card",
            "Place a project",
            "Sell goods",
            "Hire workers",
            "Take silver",
            "Trade for VP",
        ),
        *("Purchase", "Goods", "Animals"),
    ],
    "orleans": [
        *map(orleans_texts.name, [*orleans.Place, *orleans.Deed, *orleans.Hourglass]),
        *(orleans_texts.name(role) for role in orleans.Role if role is not orleans.Role.ANY),
        *("Drawing followers", "Recalling", "Planning", "Passing", "Technology", "Torture"),
    ],
    "troyes": [
        *map(troyes_texts.name, [*troyes.Card, *troyes.EventName, *troyes.Character]),
        *map(troyes_texts.name, troyes.Building),
        *("Activate a card", "Build the cathedral", "Fight an event", "Place a citizen"),
        *("Farm", "Pass", "Influence", "Black dice"),
    ],
    "village": [
        *map(village_texts.space_name, village.Space),
        *map(villager_name, Villager),
        *map(goal_name, Goal),
        *(
            spot_name(island, GAMES["village"].components_class.load()).title()
            for island in ISLANDS
        ),
        *("Wainwright", "Stables", "Office", "Smithy", "Brewery", "Mill", "Well", "Mass"),
        *("Captains", "Chests", "Castles", "Fate tiles", "Bread", "Tool"),
    ],
}


def titles(game, query=""):
    return [topic.title for topic in search(topics_for(GAMES[game]), query)]


@every_game
def test_every_card_tile_event_and_action_has_an_entry(game):
    assert sorted(set(NAMED[game]) - set(titles(game))) == []


def test_every_customer_of_village_is_listed():
    info = GAMES["village"]
    text = " ".join(topic.text for topic in topics_for(info) if topic.chapter == "Customers")
    components = info.components_class.load()
    customers = components.customers.values()
    assert len(customers) >= 24
    wishes = [f"{village_texts.amounts(c.wants)} for {c.points} VP" for c in customers]
    assert [wish for wish in wishes if wish not in text] == []


@every_game
def test_goal_scoring_and_rulings_are_there_and_all_can_be_shown_in_ascii(game):
    topics = topics_for(GAMES[game])
    headings = " ".join(f"{topic.chapter} {topic.title}" for topic in topics).lower()
    assert all(word in headings for word in ("goal", "scoring", "rulings"))
    assert all(
        topic.text and to_ascii(topic.text + topic.german).count("?") == topic.text.count("?")
        for topic in topics
    )


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("burgundy", "KLOSTER", "Cloister"),
        ("burgundy", "mine", "Mine"),
        ("orleans", "Käserei", "Cheese Factory"),
        ("orleans", "kaserei", "Cheese Factory"),
        ("orleans", "kaeserei", "Cheese Factory"),
        ("orleans", "wagon", "Wagon"),
        ("troyes", "chretien", "Chrétien de Troyes"),
        ("village", "tausendsassa", "Jack of All Trades"),
        ("village", "trades jack", "Jack of All Trades"),
    ],
)
def test_an_entry_is_found_by_its_name_before_those_that_mention_it(game, query, first):
    assert titles(game, query)[0] == first
