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
from tests.conformance.test_interface import has_ascii_twins
from tests.tui.driver import app_for, play
from tests.tui.learning.aids import command, played, press, words
from tui.session.reference import search, topics_for

NAMED = {
    "burgundy": [
        *map(burgundy_texts.name, burgundy.Face),
        *(f"Round {letter}" for letter in burgundy.ROUNDS),
        *("Take a card", "Place a project", "Sell goods", "Workers", "Silver", "Convert"),
        *("Purchase", "Goods", "Animals"),
    ],
    "orleans": [
        *map(orleans_texts.name, [*orleans.Place, *orleans.Deed, *orleans.Hourglass]),
        *(orleans_texts.name(role) for role in orleans.Role if role is not orleans.Role.ANY),
        *("Drawing followers", "Recalling", "Planning", "Passing", "Technology", "Torture"),
    ],
    "troyes": [
        *map(troyes_texts.name, [*troyes.Card, *troyes.Trouble, *troyes.Character]),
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
    assert all(topic.text and has_ascii_twins(topic.text + topic.german) for topic in topics)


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


def test_the_numbers_are_those_of_the_corrected_components(capsys, home):
    assert "Three score 4 VP" in command(capsys, "rules burgundy ship")[1]
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("[triplets]\nship = 5\n")
    assert "Three score 5 VP" in command(capsys, "rules burgundy ship")[1]


def test_a_wrong_correction_is_reported_and_the_guided_game_still_starts(home):
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("[triplets]\nship = 'many'\n")

    async def story(driver):
        await press(driver, "g 7")
        assert "triplets.ship" in words(driver)
        await press(driver, "q 3")
        assert "Coach" in driver.text

    play(app_for(), story)


def test_the_command_prints_all_the_rules_with_their_credit(capsys):
    status, text, errors = command(capsys, "rules ORLÉANS")
    assert (status, errors) == (0, "")
    assert "Reiner Stockhausen" in text
    assert "unofficial fan work" in text
    assert all(f"\n{title}" in text for title in titles("orleans"))


def test_the_command_prints_only_what_matches(capsys):
    status, text, _ = command(capsys, "rules orleans badehaus")
    assert status == 0
    assert text.startswith("Bathhouse (German: Badehaus)")
    assert "Windmill" not in text


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [("rules troyes zeppelin", 1, "'zeppelin'"), ("rules chess", 2, "burgundy")],
)
def test_no_match_exits_with_1_and_an_unknown_game_with_2(capsys, line, status, said):
    found, text, errors = command(capsys, line)
    assert (found, text, errors.count("\n")) == (status, "", 1)
    assert said in errors


def test_plain_mode_looks_words_up(capsys):
    line = "play burgundy --seats human --seed 1 --plain"
    _, text, _ = command(capsys, line, "rules\nrules Weide\nrules zeppelin\n")
    assert "Cards: Castle, Mine" in text
    assert "Pasture (German: Weide): " in text
    assert "No entry has all of those words" in text


def screens(*runs, game="burgundy"):
    async def story(driver):
        shown = []
        for keys in runs:
            await press(driver, keys)
            shown.append(words(driver))
        return shown

    return play(app_for(played(game, rounds=0)), story)


def test_help_explains_the_cursor_row_first_and_then_opens_the_rules():
    menu, row, rules = screens("1", "?", "?")
    card = menu.split(">1 ")[1].split()[0]
    assert "[This row]" in row
    assert f"{card} German:" in row
    assert "the die on a hand card" in row or "both dice cost" in row or "paid with the" in row
    assert "[Rules]" in rules


def test_help_explains_the_rows_signs_and_the_event_of_the_round():
    (row,) = screens("?", game="orleans")
    assert "a marked follower" in row
    assert "Pilgrimage German: Wallfahrt" in row


def test_in_the_search_letters_and_digits_are_text():
    typed, mended, cleared, closed = screens(
        "? slash q j 1", "backspace backspace backspace w e i d e enter", "escape", "q"
    )
    assert "Search: qj1_ 0 entries" in typed
    assert "No entry" in typed
    assert "Search: weide 1 entry Pasture" in mended
    assert "Goal" in cleared
    assert "Your action" in closed


def test_learn_opens_a_games_rules_without_starting_it():
    async def story(driver):
        await press(driver, "g 6 slash a r c h e r")
        assert "Troyes Rules" in words(driver)
        assert "Archer" in driver.text
        return driver.app.library.games()

    assert play(app_for(), story) == []
