"""What every game's screens and menus must pass."""

import io
import random
import re
import sys

import pytest
from tui.old.table_frame import Panel, TableFrame

from core import GAMES
from core.bots import make_bot
from saves.game import SavedGame
from tests.conformance.setups import Setup, every_game, main_setups, sampled_positions
from tests.tui.driver import LARGE, SMALL, TMUX, app_for, library, match_at, play
from tui.cli import main
from tui.old.canvas import Canvas
from tui.old.screen import is_roomy
from tui.screens.help import game_help
from tui.session.game import GameSession
from tui.session.presenter import presenter_for
from tui.session.preview import preview
from tui.session.route import playing_rows, route_to
from tui.text.glyphs import ASCII_TWIN
from tui.text.spans import plain

NAMES = ["You", "Odo", "Isaut", "Hugh", "Emma"]
WHOLE_GAMES = list(
    dict.fromkeys(
        setup
        for game, info in GAMES.items()
        for setup in (Setup(game, info.player_counts[0]), Setup(game, 2, tuple(info.options)))
    )
)
whole_games = pytest.mark.parametrize("setup", WHOLE_GAMES, ids=str)


class Unsaved(SavedGame):
    def __init__(self, match):
        self.match, self.trouble = match, ""


def session_at(state):
    """At exactly this decision, even if it has only one move."""
    match = match_at(state)
    match.state = state
    return GameSession(Unsaved(match))


def everything_shown(session):
    """Every page at every size, and in words."""
    shown = []
    for width, height in (TMUX, SMALL, LARGE):
        scene = session.scene(is_roomy(Canvas(width, height)))
        assert len(session.presenter.status(scene)) <= 38
        for page in session.pages():
            canvas = Canvas(width, height - 3)
            side = Panel("", lambda canvas: None)
            TableFrame(session.presenter, scene, page, side, session.navigator).draw(canvas)
            shown.append(canvas.text())
    shown += [line for page in session.pages() for line in page.words(scene)]
    return [*shown, *session.presenter.reminder(scene)]


def has_ascii_twins(text):
    return all(char.isascii() or char in ASCII_TWIN or char.isalpha() for char in text)


@main_setups
def test_menu_and_screen_are_the_same_for_a_state_and_its_redeal(setup, seeds):
    for seed in seeds:
        for state in sampled_positions(setup, seed, 3):
            one, other = session_at(state), session_at(state.redeal(state.to_act, 5))
            shown = everything_shown(one)
            assert shown == everything_shown(other)
            assert has_ascii_twins("".join(shown))
            redealt = state.redeal(state.to_act, 6)
            rows = one.presenter.menu(redealt.clone(), one.names).rows
            assert [(row.words, preview(redealt, row, one.names).line()) for row in rows] == [
                (row.words, one.preview(row).line()) for row in one.navigator.menu.rows
            ]


@main_setups
def test_every_legal_move_is_in_the_menu_and_every_row_plays_legal_moves(setup, seeds):
    presenter = presenter_for(setup.game)
    for seed in seeds:
        for state in sampled_positions(setup, seed, 8):
            first = presenter.menu(state.redeal(state.to_act, 0), NAMES)
            missing = set(state.legal_moves())
            for _, row in playing_rows(first):
                copy = state.clone()
                for move in row.moves:
                    assert copy.to_act == state.to_act
                    copy.apply(move)
                missing -= set(row.moves)
                if not missing:
                    break
            for move in missing:
                assert any(move in row.moves for _, row in playing_rows(first, [move])), move


@main_setups
def test_every_row_explains_itself_and_none_is_a_dead_end(setup, seeds):
    presenter = presenter_for(setup.game)
    for seed in seeds:
        chooser = random.Random(seed)
        for state in sampled_positions(setup, seed, 8):
            redealt = state.redeal(state.to_act, 0)
            menu = presenter.menu(redealt.clone(), NAMES)
            for _ in range(4):
                assert next(playing_rows(menu), None), menu.title
                for row in menu.rows:
                    assert row.help, row.words
                    assert row.refusal or row.moves or row.opens or row.becomes, row.words
                    assert has_ascii_twins(row.words + preview(redealt, row, NAMES).line())
                onward = [r.opens or r.becomes for r in menu.rows if not (r.refusal or r.moves)]
                menu = chooser.choice(onward)() if onward else menu


@main_setups
def test_the_way_to_a_bots_move_can_be_found(setup, seeds):
    """Hints and the count of keys rest on this."""
    presenter = presenter_for(setup.game)
    for seed in seeds:
        for state in sampled_positions(setup, seed, 3):
            redealt = state.redeal(state.to_act, 0)
            plan = make_bot("easy", seed).play_turn(redealt)
            assert route_to(presenter.menu(redealt.clone(), NAMES), redealt, plan), plan


@whole_games
def test_help_fits_and_gives_nothing_away(setup):
    session = session_at(setup.deal())
    pages = {name: page(78) for name, page in game_help(session).pages.items()}
    assert len(pages["How to play"]) <= 21
    text = "".join(plain(line) for lines in pages.values() for line in lines)
    assert has_ascii_twins(text)
    assert "game over" not in text.lower()


@every_game
def test_the_coach_is_brief(game):
    lessons = presenter_for(game).lessons()
    assert len(lessons) >= 10
    assert max(len(lesson.text) for lesson in lessons) <= 90


def some_row(rows, chooser):
    """Any row that is not barred, but more often one that gets the game on."""
    places = [place for place, row in enumerate(rows) if not row.refusal]
    return chooser.choices(places, [3 if rows[place].moves else 1 for place in places])[0]


@whole_games
def test_a_whole_game_in_the_app_with_arrows_and_enter(setup):
    chooser = random.Random(1)

    async def story(driver):
        while True:
            await driver.bots()
            if driver.match.finished:
                return driver.text
            navigator = driver.navigator
            place = some_row(navigator.menu.rows, chooser)
            while navigator.cursor != place:
                await driver.press("down" if place > navigator.cursor else "up")
            await driver.press("enter")

    text = play(app_for(match_at(setup.deal(), [0])), story)
    assert "Game over" in text
    assert library().games()[0].finished


class Answers(io.RawIOBase):
    """Standard input that answers each prompt with one of the numbers just printed."""

    def __init__(self, capsys):
        self.capsys, self.printed, self.chooser = capsys, "", random.Random(1)
        self.buffer = self

    def readline(self, size):
        menu = self.capsys.readouterr().out
        self.printed += menu
        numbers = re.findall(r"^(\d+)\. ", menu, re.MULTILINE)
        assert max(map(int, numbers)) <= 40
        # The later rows are those that finish a draft.
        return f"{self.chooser.choice([*numbers, numbers[-1]])}\n".encode()


@whole_games
def test_a_whole_game_in_plain_mode(setup, capsys, monkeypatch):
    answers = Answers(capsys)
    seats = ",".join(["human", *["random"] * (setup.players - 1)])
    options = ["--with", ",".join(setup.options)] * bool(setup.options)
    arguments = ["play", setup.game, "--seats", seats, "--seed", "1", "--plain", "--ascii"]
    monkeypatch.setattr(sys, "stdin", answers)
    monkeypatch.setattr(sys, "argv", ["fiefdom", *arguments, *options])
    with pytest.raises(SystemExit) as leaving:
        sys.exit(main())
    assert not leaving.value.code
    assert "Game over" not in answers.printed
    assert answers.printed.isascii()
    assert "Game over" in capsys.readouterr().out
    assert library().games()[0].finished
