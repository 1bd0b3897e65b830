"""What every game's menus and words must pass."""

import io
import random
import re
import sys

import pytest

from core.bots import make_bot
from saves.game import SavedGame
from tests.conformance.reading import check_detail, codes_in
from tests.conformance.setups import every_game, main_setups, sampled_positions
from tests.conformance.test_screens import WHOLE_GAMES
from tests.tui.driver import library, match_at
from tui.cli import main
from tui.session.game import GameSession
from tui.session.presenter import presenter_for
from tui.session.route import playing_rows, route_to
from tui.text.layout import labelled
from tui.text.spans import plain, width_of, wrapped
from tui.text.speech import spoken

NAMES = ["You", "Odo", "Isaut", "Hugh", "Emma"]
whole_games = pytest.mark.parametrize("setup", WHOLE_GAMES, ids=str)


class Unsaved(SavedGame):
    def __init__(self, match):
        self.match, self.trouble = match, ""


def session_at(state):
    """At exactly this decision, even if it has only one move."""
    match = match_at(state)
    match.state = state
    return GameSession(Unsaved(match))


def signs_in(line):
    """What a screen reader could not say."""
    return {char for char in line if not (char.isascii() or char.isalpha())}


def everything_said(session):
    scene, presenter = session.scene(), session.presenter
    assert width_of(presenter.status(scene)) <= 40
    rows = session.navigator.menu.rows
    return [
        *(line for page in session.pages() for line in page.words(scene)),
        spoken(presenter.status(scene)),
        *presenter.reminder(scene),
        *(f"{row.words} {spoken(session.detail(row))}" for row in rows),
    ]


@main_setups
def test_menu_and_words_are_the_same_for_a_state_and_its_redeal(setup, seeds):
    for seed in seeds:
        for state in sampled_positions(setup, seed, 3):
            one, other = session_at(state), session_at(state.redeal(state.to_act, 5))
            other.redealt = state.redeal(state.to_act, 6)
            other.navigator.open(other.first_stage())
            said = everything_said(one)
            assert said == everything_said(other)
            assert not any(map(codes_in, said)), said
            assert not [line for line in said if signs_in(line)]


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
    for seed in seeds:
        chooser = random.Random(seed)
        for state in sampled_positions(setup, seed, 8):
            session = session_at(state)
            menu = session.navigator.menu
            for _ in range(4):
                assert next(playing_rows(menu), None), menu.title
                for row in menu.rows:
                    assert row.help, row.words
                    assert row.refusal or row.moves or row.opens or row.becomes, row.words
                    assert not codes_in(row.words), row.words
                    assert not signs_in(said := f"{row.words} {spoken(session.detail(row))}"), said
                    check_detail([menu.remark, session.detail(row)])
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
def test_the_overview_fits_a_small_window_and_gives_nothing_away(setup):
    overview = presenter_for(setup.game).overview(setup.deal())
    lines = [line for heading, text in overview for line in labelled(heading, text, 12, 78)]
    assert len(lines) <= 21
    assert "game over" not in plain(lines).lower()


@every_game
def test_the_coach_is_brief(game):
    tips = presenter_for(game).tips()
    assert len(tips) >= 10
    for tip in tips:
        assert len(wrapped(f"Coach: {tip.text} Press n for more.", 78)) <= 2, tip.text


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
