import pytest

from core import new_game
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import Goal
from core.games.village.goals.texts import goal_name
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import villager_name
from core.games.village.pieces import Dead, Item, Member, Place, Rest, Space
from tests.conformance.test_menus import session_at
from tests.core.games.village.positions import end_round, lay, play, table
from tests.tui.games.village.positions import ALL, Table, arranged, deal_card, put_to_sea
from tui.games.village.panels.families import Farm
from tui.games.village.presenter import PRESENTER
from tui.text.spans import plain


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


def test_a_coin_for_the_market_fee_is_shown_before_it_is_spent():
    game = arranged(cubes={"market": "pink"}, grain=3, scroll=2, coin=1)
    game.stalls = ("c19", "c12", "c01")
    for move in ("take pink from market", "serve stall 1 with grain+grain+grain"):
        game.apply(move)
    assert Table(game).row("2").words == "Sell 2 scrolls, +3 VP, also costs 1 coin, 1 time"
    assert Table(game, "2").played == ["serve stall 2 with scroll+scroll+coin"]


def test_passing_up_a_free_sale_asks_again():
    game = arranged(cubes={"market": "pink"}, grain=3)
    game.stalls = ("c19", "c12", "c01")
    table = Table(game, "4 p")
    assert table.played is None
    assert table.navigator.menu.title == "Are you sure?"


def test_the_preview_shows_where_the_marker_lands():
    table = Table(arranged(cubes={"crafts": "green"}, time=2), "3 5").point_at("3")
    assert table.row("3").words == "Train a first-generation member, costs 6 time, gives a plow"
    assert "·─·─●─·─·─·─·─·─◌─·─†" in table.drawn(Farm)
    assert "0→1 plows" in table.drawn(Farm)


def test_the_preview_warns_of_a_death_and_says_where_the_chronicle_has_room():
    game = arranged(cubes={"crafts": "green"}, time=5)
    table = Table(game, "3 5")
    assert "Your eldest dies, and can go to the chronicle (Crafts or Farm)." in table.detail("3")
    assert table.row("3").words.endswith("a death")
    assert "death" not in table.row("4").words
    game.room = {**game.room, Rest.CRAFTS: 0, Rest.FARM: 0}
    assert "goes to a grave. That scores nothing." in Table(game, "3 5").detail("3")


def test_each_colour_says_what_it_pays_for():
    table = Table(arranged(cubes={"harvest": "orange green brown pink plague"}, pink=2), "1")
    assert [row.words for row in table.navigator.menu.rows[:5]] == [
        "orange, you have none, pays for wagons, plows, travel",
        "green, you have none, pays for the council, market fees",
        "brown, you have none, pays for the church, travel",
        "pink, you have 2, pays for wagons, scrolls, plows, travel",
        "plague, not kept, costs 2 time",
    ]


def test_the_rows_say_which_customers_could_be_served():
    game = arranged(cubes={"market": "pink", "crafts": "green"}, plow=1, grain=3)
    game.stalls = ("c19", "c12", "c01")
    assert Table(game).row("4").words == "Market, pink, sell to 1 of 3 customers"
    assert (
        Table(game).detail("3").endswith("With one more horse you could serve the 6 VP customer.")
    )
    assert Table(game, "3").row("2").words.endswith("serves a 6 VP customer")


def test_the_preview_counts_what_scores_only_at_the_end():
    game = arranged(cubes={"council": "pink"}, members=[Member(1, Place.COUNCIL_2)], green=2)
    table = Table(game, "6").point_at("2")
    assert table.row("2").words == "Rise to stage 3, costs 2 green, 2 time, gives a privilege +2 VP"
    assert plain(PRESENTER.standings(table.session.scene())[0]).startswith("● You 3→5 VP")


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("way", ["1", "2", "3", "4"])
def test_every_way_to_make_a_plow_takes_four_keys(players, way):
    members = [Member(1, Place.SMITHY), Member(2, Place.FARM)]
    game = arranged(players, ALL, {"crafts": "green pink"}, members, coin=1, marker=1)
    assert "plow" in Table(game, f"3 2 5 {way}").played[1]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("away", [[], [Member(1, Place.CHURCH_1)]])
def test_the_preview_warns_of_a_death_that_waits_until_the_market_day_is_over(players, away):
    game = arranged(players, cubes={"market": "plague"}, members=away, time=9)
    game.stalls = ("c19", "c19", "c01")
    for other in game.families[1:]:
        other.stock[Item.GRAIN] = 3
    assert "Your eldest dies" in (detail := Table(game, "4").detail("1"))
    assert "to the chronicle" in detail


def test_each_member_who_could_die_is_named_with_its_resting_place():
    game = arranged(cubes={"crafts": "green"}, time=5)
    game.room = {**game.room, Rest.FARM: 0}
    rows = Table(game, "3 5 3").navigator.menu.rows
    assert [row.words for row in rows] == [
        "The member on the farm, goes to a grave",
        "The member at the smithy, goes to the chronicle (Crafts)",
    ]


def test_a_space_without_an_action_says_why_and_takes_a_second_key():
    table = Table(arranged(cubes={"travel": "brown"}))
    assert table.row("5").words == "Travel, brown, needs a wagon"
    assert table.detail("5").endswith("so you get only the cube.")
    assert Table(table.session.match.state, "5 1").played == ["take brown from travel", "pass"]


def test_two_cubes_of_your_choice_are_picked_one_by_one():
    game = arranged(cubes={"council": "pink"}, members=[Member(1, Place.COUNCIL_2)], coin=0)
    assert Table(game, "6 4 3 2").played[-1] == "gain green+brown"


def test_solo_previews_the_cube_that_conny_takes():
    cubes = dict.fromkeys(map(str, Space), "brown") | {"market": "pink", "council": "brown pink"}
    game = arranged(1, cubes={space: cubes[space] for space in new_game("village", 1).cubes})
    table = Table(game, "6")
    assert table.detail("1").endswith("Conny then takes brown from Church.")
    assert table.detail("2").endswith("Conny then takes pink from Market.")
    assert marks.cube(Space.MARKET, Item.PINK) in table.point_at("2").session.scene().touched


def test_with_everything_on_all_spaces_and_the_well_have_a_key():
    table = Table(arranged(5, ALL, hand=[Villager.SMITH]))
    assert table.navigator.keys() == [*"123456789", "s", "w", "a"]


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
    ("options", "key", "panel"),
    [
        ((), "5", "Travel"),
        (ALL, "5", "Sea"),
        (ALL, "8", "Inn"),
        (ALL, "9", "Wedding"),
        (ALL, "s", "Market"),
    ],
)
def test_an_action_asks_for_its_panel(options, key, panel):
    game = arranged(options=options, wagon=1)
    game.cubes = dict.fromkeys(game.cubes, (Item.BROWN,))
    assert panel in Table(game, key).navigator.panels


def test_a_goal_is_shown_to_its_owner_alone():
    game = arranged(options=["goals"])
    own, other = (goal_name(family.goals.secret[0]) for family in game.families)
    session = session_at(game)
    page = next(page for page in session.pages() if page.name == "Farm")
    words = " ".join(page.words(session.scene()))
    assert own in words
    assert other not in words


def test_a_corrected_value_is_no_longer_called_unconfirmed():
    def promos(corrections):
        topics = PRESENTER.reference(VillageComponents.load(corrections))
        return next(topic.text for topic in topics if topic.title == "Customers: Promos")

    assert "2 coins for 5 VP (unconfirmed)" in promos({})
    assert "2 coins for 4 VP;" in promos({"customers.beggar.points": 4})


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
    assert Table(game).detail("1").startswith(f"Juggler: {preview}")


def test_a_climb_shows_its_own_points_apart_from_those_for_leading_at_mass():
    game = arranged(members=[Member(1, Place.CHURCH_1)], grain=1, coin=0)
    end_round(game)
    assert Table(game).row("1").words.endswith("costs 1 grain, +1 VP")
    assert "from 2 to 5 VP, with 2 for leading in the church" in Table(game).detail("1")


def test_at_the_well_the_cursor_starts_on_a_colour_that_needs_no_coin():
    table = Table(arranged(orange=2, brown=3, coin=1), "w")
    assert table.navigator.row.name == "brown"


def test_a_space_names_the_whole_number_that_it_needs():
    table = Table(arranged(cubes={"travel": "green"}, wagon=1, brown=1, coin=0))
    assert table.row("5").words == "Travel, green, needs 2 brown"


@pytest.mark.parametrize(
    ("dead", "worth"),
    [(0, "one of the three you need there for 4 VP"), (2, "scores 4 VP"), (3, "scores 3 VP")],
)
def test_a_coming_death_says_what_it_scores(dead, worth):
    game = arranged(cubes={"harvest": "green plague"}, time=9)
    game.dead += (Dead(0, 1, Rest.CRAFTS),) * dead
    assert worth in Table(game, "1").detail("2")


def test_a_death_in_office_says_that_the_stage_no_longer_scores():
    members = [Member(1, Place.COUNCIL_3), *[Member(2, Place.SMITHY)] * 3]
    game = arranged(cubes={"family": "green plague"}, members=members, time=9)
    game.families[0].unborn = ()
    table = Table(game, "2 2")
    assert "The 4 VP of its stage are lost." in table.detail("p")
