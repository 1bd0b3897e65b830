"""Where deal codes are shown, and where they are taken."""

import pytest
from msgspec import structs

from core import GAMES, new_game
from core.deals import Deal, read_code
from core.engine.match import HUMAN, Match, Seat
from saves.game import SavedGame
from saves.library import Library
from tests.saves.playing import play as play_on_at_random
from tests.saves.playing import start
from tests.tui.aids import command, words
from tests.tui.driver import app_for, play
from tui.session.deal_codes import deal_code
from tui.session.game import GameSession
from tui.session.replay import play_on
from tui.session.setup import NewGame

DEAL = Deal("burgundy", (HUMAN, "easy"), (), 2**63 + 5)
CORRECTIONS = {"points.sold_good": 2}


def resigned(saved: SavedGame):
    saved.resign(0)
    return saved.match


def latest():
    library = Library.open()
    return library.load(library.games()[0].id).match


def test_only_a_finished_game_shows_its_code():
    saved = start(Library.open(), 3, DEAL.seed)
    assert deal_code(saved.match).code == "" and "until" in deal_code(saved.match).sentence
    assert deal_code(resigned(saved)).sentence == f"Deal code {DEAL.code}"


def test_it_says_what_a_code_cannot_hold():
    library = Library.open()
    state = new_game("burgundy", 1, 3, components=CORRECTIONS)
    corrected = deal_code(resigned(library.add(Match.begin(state, [Seat("Ann")], 3))))
    assert corrected.code and "corrected values" in corrected.caveat

    state.components = structs.replace(state.components, corrected=())
    older = Match.begin(state, [Seat("Ann")], 3)
    older.resign(0)
    assert "older values" in deal_code(older).caveat

    for steps in (0, 5):
        source = GameSession(start(library, steps))
        practice = deal_code(resigned(play_on(library, source, source.match.state, 0)))
        assert practice.code == "" and "began from a position" in practice.caveat


def test_the_command_plays_a_code_with_the_shipped_values_and_prints_it_at_the_end(
    capsys, monkeypatch
):
    monkeypatch.setattr(Library, "components", lambda *_: CORRECTIONS)
    typed = DEAL.code.lower().replace("-", " ")
    status, output, _ = command(capsys, f"play --code {typed} --plain")
    assert status == 0 and DEAL.code not in output
    assert Deal.of(latest()) == DEAL and latest().kept[1] == DEAL.first_position()
    assert Library.open().settings.setups == {}
    play_on_at_random(Library.open().load(1), 999)
    assert f"Deal code {DEAL.code}\n" in command(capsys, "resume 1 --plain")[1]


@pytest.mark.parametrize(
    "line, reason",
    [
        ("--code AA070G", "mistyped"),
        ("--code AA070F --seed 1", "leave out --seats, --seed and --with"),
        ("troyes --code AA070F", "a deal of Burgundy"),
    ],
)
def test_the_command_refuses_with_the_reason(capsys, line, reason):
    status, _, errors = command(capsys, f"play {line} --plain")
    assert status == 2 and reason in errors and not Library.open().games()


def test_plain_new_game_takes_a_code_a_seed_and_names(capsys):
    by_code = ["6", str(len(GAMES) + 1), "AA070G", DEAL.code, "4", "Zoë", "1"]
    assert "mistyped" in command(capsys, "--plain", "\n".join(by_code))[1]
    assert Deal.of(latest()) == DEAL and latest().seats[1] == Seat("Zoë", "easy")
    command(capsys, "--plain", "\n".join(["6", "3", "1", "2", "42", "3", "Ann", "1"]))
    assert (latest().seed, latest().seats) == (42, (Seat("Ann"),))


def test_a_set_up_that_is_changed_is_no_longer_the_code():
    setup = NewGame(Library.open())
    setup.set_seed(DEAL.code)
    assert setup.seed_or_code == DEAL.code
    setup.set_players(3)
    assert setup.seed_or_code == str(DEAL.seed)


def test_a_code_goes_from_new_game_to_the_score_and_to_saved_games():
    async def story(driver):
        await driver.press("6", "4")
        await driver.paste(DEAL.code.lower())
        await driver.press("enter", "enter")
        assert Deal.of(driver.match) == read_code(DEAL.code)
        saved = driver.app.screen.session.saved
        await driver.press("q", "7", "c")
        assert "until the game has ended" in words(driver) and DEAL.code not in driver.text
        saved.refresh()
        saved.resign(0)
        await driver.press("c")
        assert DEAL.code in driver.text and driver.app.clipboard == DEAL.code
        await driver.press("enter")
        assert "Game over" in driver.text and f"Deal code {DEAL.code}" in driver.text

    play(app_for(), story)
