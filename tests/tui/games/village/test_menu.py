import pytest

from core import new_game
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import Goal
from core.games.village.goals.texts import goal_name
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import villager_name
from core.games.village.pieces import Item, Member, Place, Rest, Space
from tests.conformance.test_interface import everything_shown, session_at
from tests.core.games.village.positions import lay, play, table
from tests.tui.games.village.positions import ALL, arranged, deal_card, put_to_sea
from tui.games.village.screen import PRESENTER
from tui.text.spans import plain


class Table:
    """Presses the keys of one turn."""

    def __init__(self, game, keys=""):
        self.session = session_at(game)
        self.navigator, self.played = self.session.navigator, None
        for key in keys.split():
            assert self.played is None
            row = self.navigator.choose(self.navigator.place_of(key))
            self.played = row and [str(move) for move in row.moves]

    def row(self, key):
        return self.navigator.menu.rows[self.navigator.place_of(key)]

    def preview(self, key):
        self.navigator.point_at(self.navigator.place_of(key))
        return self.session.preview(self.navigator.row).line()

    @property
    def keys(self):
        return [key for key, _ in self.navigator.shown()]

    @property
    def own_strip(self):
        return plain(PRESENTER.strip(self.session.scene())[-1])


def test_the_cube_just_taken_pays_for_a_good_in_four_keys():
    game = arranged(cubes={"crafts": "green pink"}, orange=1)
    assert Table(game, "3 2 5 1").played == ["take pink from crafts", "buy plow with orange+pink"]


def test_a_space_with_one_colour_does_not_ask_which():
    game = arranged(cubes={"family": "brown brown"})
    assert Table(game, "2 1").played == ["take brown from family", "birth"]


def test_a_harvest_follows_its_cube_unless_done_by_hand():
    game = arranged(cubes={"harvest": "green"})
    assert Table(game, "1 1").played == ["take green from harvest", "harvest"]
    assert Table(game, "1 x 1 p").played == ["take green from harvest", "pass"]


def test_nothing_is_played_before_the_last_choice_but_the_board_shows_the_draft():
    table = Table(arranged(cubes={"crafts": "pink"}), "3")
    assert table.played is None
    assert table.session.scene().game.families[0].stock[Item.PINK] == 1
    table.navigator.back()
    assert table.session.scene().game.families[0].stock[Item.PINK] == 0


def test_a_coin_is_kept_if_cubes_will_do_and_can_be_spent_by_hand():
    game = arranged(cubes={"crafts": "pink"}, coin=1)
    assert Table(game, "3 4 1").played[-1] == "buy scroll with pink"
    assert Table(game, "3 4 x 1 2").played[-1] == "buy scroll with coin"


def test_a_coin_for_the_market_fee_is_asked_for():
    game = arranged(cubes={"market": "pink"}, grain=3, scroll=2, coin=1)
    game.stalls = ("c19", "c12", "c01")
    for move in ("take pink from market", "serve stall 1 with grain+grain+grain"):
        game.apply(move)
    assert Table(game, "2").played is None
    assert Table(game, "2 1").played == ["serve stall 2 with scroll+scroll+coin"]


def test_passing_up_a_free_sale_asks_again():
    game = arranged(cubes={"market": "pink"}, grain=3)
    game.stalls = ("c19", "c12", "c01")
    table = Table(game, "4 p")
    assert table.played is None
    assert table.navigator.menu.title == "Are you sure?"


def test_the_preview_shows_where_the_marker_lands():
    table = Table(arranged(cubes={"crafts": "green"}, time=2), "3 5")
    assert table.preview("3") == "6 time → a 1 to the smithy, 1 plow"
    assert "··●·····◌·†" in table.own_strip


def test_the_preview_warns_of_a_death_and_says_where_the_chronicle_has_room():
    game = arranged(cubes={"crafts": "green"}, time=5)
    table = Table(game, "3 5")
    assert table.preview("3").endswith("† A 1 dies: chronicle (Crafts or Farm)")
    assert "†" in plain(table.row("3").note)
    assert "†" not in plain(table.row("4").note)
    game.room = {**game.room, Rest.CRAFTS: 0, Rest.FARM: 0}
    assert Table(game, "3 5").preview("3").endswith("† A 1 dies: a grave")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("away", [[], [Member(1, Place.CHURCH_1)]])
def test_the_preview_warns_of_a_death_that_waits_until_the_market_day_is_over(players, away):
    game = arranged(players, cubes={"market": "plague"}, members=away, time=9)
    game.stalls = ("c19", "c19", "c01")
    for other in game.families[1:]:
        other.stock[Item.GRAIN] = 3
    assert "† A 1 dies: chronicle" in Table(game, "4").preview("1")


def test_each_member_who_could_die_is_named_with_its_resting_place():
    game = arranged(cubes={"crafts": "green"}, time=5)
    game.room = {**game.room, Rest.FARM: 0}
    rows = Table(game, "3 5 3").navigator.menu.rows
    assert [row.words for row in rows] == ["A 1 farm, grave", "A 1 smithy, Crafts"]


def test_a_space_without_an_action_says_why_and_takes_a_second_key():
    table = Table(arranged(cubes={"travel": "brown"}))
    assert table.preview("5") == "No action: needs 1 wagon and 2 brown"
    assert Table(table.session.match.state, "5 1").played == ["take brown from travel", "pass"]


def test_two_cubes_of_your_choice_are_picked_one_by_one():
    game = arranged(cubes={"council": "pink"}, members=[Member(1, Place.COUNCIL_2)], coin=0)
    assert Table(game, "6 4 3 2").played[-1] == "gain green+brown"


def test_solo_previews_the_cube_that_conny_takes():
    cubes = dict.fromkeys(map(str, Space), "brown") | {"market": "pink", "council": "brown pink"}
    game = arranged(1, cubes={space: cubes[space] for space in new_game("village", 1).cubes})
    table = Table(game, "6")
    assert table.preview("1").endswith("Conny takes brown at Church")
    assert table.preview("2").endswith("Conny takes pink at Market")
    assert "cube:market:pink" in table.session.scene().touched


def test_with_everything_on_all_spaces_and_the_well_are_on_one_leaf():
    table = Table(arranged(5, ALL, hand=[Villager.SMITH]))
    assert table.keys == [*"123456789", "s", "w", "a"]
    assert table.navigator.leaves == 1


def test_an_any_time_card_is_a_row_and_costs_no_key_at_the_end_of_the_turn():
    game = arranged(options=["inn"], cubes={"family": "brown"}, hand=[Villager.SMITH])
    assert Table(game, "a 1").played == ["play smith"]
    assert Table(game, "2 1").played == ["take brown from family", "birth", "pass"]
    assert Table(game, "2 x 1").played == ["take brown from family", "birth"]


def test_the_turn_waits_for_the_juggler():
    game = arranged(options=["inn"], cubes={"family": "brown"}, hand=[Villager.JUGGLER])
    assert Table(game, "2 1").played == ["take brown from family", "birth"]


def test_a_tool_is_ticked_before_paying():
    game = arranged(options=["marriage"], cubes={"crafts": "pink"}, tool=1)
    assert Table(game, "3 4 5 1").played[-1] == "buy scroll with pink doubled"


def test_the_rulebooks_voyage_is_one_step():
    game = arranged(options=["port"], cubes={"travel": "pink"}, coin=0, orange=1, brown=1)
    put_to_sea(game)
    assert Table(game, "5 2 3 1 2").played == [
        "take pink from travel",
        "sail to i2",
        "sell cargo ox",
        "sell cargo plow",
        "light 1@ship with orange+brown",
    ]


@pytest.mark.parametrize(
    ("options", "key", "page"),
    [
        ((), "5", "Map"),
        (ALL, "5", "Sea"),
        (ALL, "8", "Inn"),
        (ALL, "9", "Wedding"),
        (ALL, "s", "Market"),
    ],
)
def test_an_action_opens_its_page(options, key, page):
    game = arranged(options=options, wagon=1)
    game.cubes = dict.fromkeys(game.cubes, (Item.BROWN,))
    assert Table(game, key).navigator.page == page


def test_a_goal_is_shown_to_its_owner_alone():
    game = arranged(options=["goals"])
    own, other = (goal_name(family.goals.secret[0]) for family in game.families)
    session = session_at(game)
    page = next(page for page in session.pages() if page.name == "Goals")
    words = " ".join(page.words(session.scene()))
    assert own in words
    assert other not in words


def test_a_corrected_value_loses_its_question_mark():
    def promos(corrections):
        topics = PRESENTER.reference(VillageComponents.load(corrections))
        return next(topic.text for topic in topics if topic.title == "Customers: Promos")

    assert "2 coins for 5 VP?" in promos({})
    assert "2 coins for 4 VP;" in promos({"customers.beggar.points": 4})


def test_corrected_links_that_cannot_be_drawn_are_listed():
    path = {"travel.paths.9.ends": ["farm", "castle-f"], "travel.paths.9.cubes": ["pink"]}
    shown = everything_shown(session_at(new_game("village", 2, 1, components=path)))
    assert "More paths: Village-F P" in "\n".join(shown)


def test_the_reference_has_every_villager_and_goal_with_its_german_name():
    topics = {topic.title: topic for topic in PRESENTER.reference(VillageComponents.load())}
    for name in (*map(villager_name, Villager), *map(goal_name, Goal)):
        assert topics[name].german
    assert topics["Pickpocket"].german == "Taschendiebin"


@pytest.mark.parametrize(("cubes", "preview"), [("green", "Only 2 VP"), ("2 green", "2 VP. Take")])
def test_the_jugglers_preview_says_when_it_gives_only_points(cubes, preview):
    game = table(2, "inn")
    deal_card(game, Villager.JUGGLER)
    lay(game, harvest=cubes)
    play(game, "take green from harvest", "harvest")
    assert Table(game).preview("1").startswith(preview)
