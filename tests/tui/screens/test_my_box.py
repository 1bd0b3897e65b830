"""My box: its model, its screen, plain mode, and passing the result to another owner."""

import shutil

import pytest

from core import GAMES
from core.engine.components import shipped_values
from core.engine.words import SetupError
from saves.config.corrections import corrections_file, write_template
from saves.errors import SaveError
from saves.library import Library
from tests.saves.playing import SAVED_AS, read_only, start
from tests.tools.make_fixtures import FIXTURES
from tests.tui.aids import command, words
from tests.tui.driver import TMUX, app_for, library, play
from tui.session.my_box import MyBox, games_to_check, pieces_of

TROYES, VILLAGE = GAMES["troyes"], GAMES["village"]
TO_TROYES = "9 6 2"


def at(piece, info=TROYES):
    box = MyBox(library(), info)
    box.go_to(box.pieces.index(piece))
    return box


def dial(box, label, after=0):
    return box.dials[[each.label for each in box.dials].index(label) + after]


def in_new_games(info=TROYES):
    return info.components_class.load(library().components(info.name))


def test_the_games_that_are_offered_are_those_with_guesses():
    assert games_to_check() == [info for info in GAMES.values() if pieces_of(info)]


@pytest.mark.parametrize("info", games_to_check(), ids=lambda info: info.name)
def test_every_piece_is_drawn_and_each_of_its_values_can_be_turned(info, long_run):
    box = MyBox(library(), info)
    assert len(set(map(box.name, box.pieces))) == len(box.pieces)
    turned = set()
    for place in range(len(box.pieces)):
        box.go_to(place)
        assert box.face.title and all(each.value in each.choices for each in box.dials)
        for each in box.dials:
            if (kind := (each.label, each.key.rpartition(".")[2])) in turned and not long_run:
                continue
            turned.add(kind)
            for by in (1, -1):
                try:
                    box.turn(each, by)
                except SetupError as refusal:
                    assert str(refusal).endswith(".") and "`" not in str(refusal)
                assert box.face.title and all(box.word(d, d.value) for d in box.dials)
                box.drop_changes()


def test_a_guess_that_is_right_loses_its_mark_and_is_not_asked_again():
    box = at("cards.artisan")
    box.confirm()
    of = in_new_games()
    assert of.cards == TROYES.components_class.load().cards
    assert not of.is_reconstructed("cards.artisan.hire")
    assert of.is_reconstructed("cards.miller.spaces")
    assert box.piece == MyBox(library(), TROYES).piece == "cards.miller" and box.confirmed == 1


def test_a_correction_is_kept_on_leaving_and_can_be_taken_back():
    box = at("cards.artisan")
    box.set(dial(box, "Deniers to hire"), 9)
    box.go_to(5)
    assert in_new_games().by_key["cards.artisan.hire"] == 9
    assert in_new_games().is_reconstructed("cards.artisan.divisor")
    at("cards.artisan").take_back()
    assert library().components("troyes") is None


def test_only_valid_values_can_be_chosen():
    box = at("cards.miller")
    assert box.valid_choices(dial(box, "Second tradesman's VP")) == [0, 1, 2]
    with pytest.raises(SetupError, match="better tradesman space comes first"):
        box.set(dial(box, "Second tradesman's VP"), 3)
    box = at("marriage.die.green", VILLAGE)
    assert box.valid_choices(dial(box, "Building")) == ["bakery", "shop"]


def test_lists_grow_and_shrink_and_an_order_swaps():
    box = at("marriage.sides.a.rank-4", VILLAGE)
    box.set(dial(box, "  or"), "grain")
    box.set(dial(box, "  and"), "coin")
    assert box.face.body == ["2 coins or 1 grain"]
    box.set(dial(box, "  or"), None)
    box.go_to(box.pieces.index("solo"))
    box.set(dial(box, "Clockwise"), "church")
    box.confirm()
    values = in_new_games(VILLAGE).by_key
    assert values["marriage.sides.a.rank-4.gifts"] == [["coin", "coin"]]
    assert values["solo.order"][:3] == ["church", "inn", "council"]


def test_an_event_that_is_not_red_after_all_calls_no_other():
    box = at("events.war")
    box.set(dial(box, "Colour of its back"), "white")
    box.confirm()
    assert in_new_games().by_key["events.war.calls"] == []


@pytest.mark.parametrize(
    "text", ['# mine\n"Cards.Artisan.Hire" = 8\n', "# mine\n[CARDS.artisan]\nhire = 8\n"]
)
def test_it_shares_its_file_with_hand_edits(text):
    file = corrections_file(TROYES)
    file.parent.mkdir(parents=True)
    file.write_text(text)
    box = at("cards.artisan")
    assert dial(box, "Deniers to hire").value == 8
    box.turn(dial(box, "Deniers to hire"), 1)
    box.confirm()
    assert "# mine" in file.read_text() and in_new_games().by_key["cards.artisan.hire"] == 9


def test_a_file_of_the_first_release_goes_on_following_this_one():
    corrections_file(VILLAGE).parent.mkdir(parents=True)
    shutil.copyfile(FIXTURES / "format-1/components/village.toml", corrections_file(VILLAGE))
    at("setup.marriage.2", VILLAGE).confirm()
    of = in_new_games(VILLAGE)
    assert of.by_key == VILLAGE.components_class.load().by_key and len(of.corrected) == 9


def test_a_confirmed_value_stands_when_a_later_release_guesses_anew():
    at("cards.artisan").confirm()
    file = corrections_file(TROYES)
    for path in (file, file.with_name(".troyes.original")):
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("hire = 4", "hire = 3"), encoding="utf-8")
    assert library().components("troyes").keys() & shipped_values(TROYES.package).keys() == {
        "cards.artisan.hire"
    }


def test_a_refused_word_lists_the_valid_ones():
    write_template(VILLAGE)
    corrections_file(VILLAGE).write_text('[marriage.die.green]\nhome = "Mill"\n')
    with pytest.raises(SetupError, match=r"green\.home: .* 'mill': choose bakery or shop$"):
        library().components("village")


def test_the_screen_takes_arrows_digits_and_enter_and_can_be_left_at_any_time():
    async def story(driver):
        await driver.press(*TO_TROYES.split())
        assert "0 of 38 confirmed" in words(driver) and "hire 4" in words(driver)
        await driver.press("down", "1", "2", "down", "right")
        assert "hire 12" in words(driver) and "tradesmen 3 and 1 VP" in words(driver)
        await driver.press("enter", "down", "5")
        assert "better tradesman space comes first" in words(driver)
        await driver.press("left", "tab", "shift+tab", "tab", "right", "q")
        assert "3 of 38 confirmed" in words(driver)

    play(app_for(), story, TMUX)
    cards = in_new_games().by_key
    assert (cards["cards.artisan.hire"], cards["cards.artisan.spaces"]) == (12, [3, 1])
    assert (cards["cards.miller.spaces"], cards["cards.innkeeper.spaces"]) == ([2, 0], [4, 2])


def test_nothing_counts_as_confirmed_that_could_not_be_written(home):
    start(library())
    box = at("cards.artisan")
    with read_only(home), pytest.raises(SaveError, match="is read-only"):
        box.confirm()
    assert (box.piece, box.confirmed) == ("cards.artisan", 0)


def test_plain_mode(capsys):
    typed = "10\n7\n2\n7\n99\n7\n6\n6\n2\n1\n5\nquit\n"
    status, text, _ = command(capsys, "--plain", typed)
    assert status == 0 and "Artisan; hire 4; Per 4 yellow pips" in text
    assert "It can be from 0 to 20." in text and "Troyes: 1 of 38 confirmed." in text
    assert in_new_games().by_key["cards.artisan.hire"] == 6


def test_a_guest_is_not_offered_the_hosts_box(capsys):
    assert "My box" not in command(capsys, "--player Ann --plain", "10\nquit\n")[1]
    assert Library.open("Ann").components("troyes") is None


@pytest.fixture
def exported(capsys, tmp_path, monkeypatch):
    """Another owner's export, with one card corrected and confirmed."""
    box = at("cards.artisan")
    box.set(dial(box, "Deniers to hire"), 9)
    box.confirm()
    text = command(capsys, "components troyes --export")[1]
    monkeypatch.setenv("FIEFDOM_HOME", str(tmp_path / "other"))
    return text


def test_another_owner_imports_the_export(capsys, exported, tmp_path):
    (tmp_path / "box.toml").write_bytes(SAVED_AS["utf-16"](exported))
    assert command(capsys, f"components troyes --import {tmp_path}/box.toml")[0] == 0
    assert in_new_games().by_key["cards.artisan.hire"] == 9 and at("cards.artisan").confirmed == 1


def test_an_import_says_what_it_replaces_and_keeps_the_rest(capsys, exported, tmp_path):
    box = at("cards.artisan")
    box.set(dial(box, "Deniers to hire"), 2)
    box.go_to(1)
    box.confirm()
    before = corrections_file(TROYES).read_bytes()
    text = command(capsys, "components troyes --import -", exported)[1]
    assert "cards.artisan.hire = 9, in place of your 2" in text
    assert corrections_file(TROYES).with_suffix(".before-import").read_bytes() == before
    assert at("cards.artisan").confirmed == 2


@pytest.mark.parametrize(
    ("game", "old", "new", "reason"),
    [
        ("village", "", "", "its values are for troyes, not for village"),
        ("troyes", "= 9", "= 99", "cards.artisan.hire: expected a whole number of at most 20"),
        ("troyes", '"yellow"', '"blue"', "'blue': choose "),
        ("troyes", "= true", "= 1", "expected true or false"),
    ],
)
def test_a_wrong_import_changes_nothing(capsys, exported, game, old, new, reason):
    status, _, errors = command(capsys, f"components {game} --import -", exported.replace(old, new))
    assert status == 2 and reason in errors and library().components(game) is None
