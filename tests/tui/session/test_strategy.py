"""The chapter of advice, the score bands, and where a final score stands."""

from importlib import import_module

import pytest

from core import GAMES, new_game
from core.engine.match import Seat
from tests.conformance.setups import every_game
from tests.tools.benchmarks.strategy.__main__ import bands_of
from tests.tui.aids import command, scoring
from tests.tui.driver import library
from tui.session.game import GameSession
from tui.session.outcome import Outcome
from tui.session.presenter import presenter_for
from tui.session.reference import search, topics_for
from tui.session.self_play import Findings, Habit, OptionEffects, ScoreBands, findings_for
from tui.session.strategy import Advice


def bands(game, players=2, *options, components=None):
    return presenter_for(game).score_bands(new_game(game, players, 1, options, components))


def standing(match):
    own = library()
    return " ".join(Outcome(GameSession(own.add(match))).remarks(own))


@every_game
def test_every_set_up_with_a_score_has_rising_bands(game):
    for players in GAMES[game].player_counts:
        found = bands(game, players)
        if players == 1 and GAMES[game].scenarios:
            assert found is None
        else:
            assert 0 < found.weak < found.fair < found.strong


def test_an_expansion_moves_every_band_by_what_it_adds_solo_or_at_a_table():
    findings = findings_for("village")
    assert bands("village", 4, "port") == bands("village", 4).raised(findings.options.alone["port"])
    solo = findings.solo_options.alone["port"]
    assert bands("village", 1, "port") == bands("village", 1).raised(solo)
    assert bands("village", 4, "no-compensation") == bands("village", 4)


@pytest.mark.parametrize(("options", "points"), [("", 0), ("b", 20), ("ab", 26), ("abc", 48)])
def test_a_mix_of_options_lies_between_the_single_ones_and_all_of_them(options, points):
    # Together they add 12 less than their sum: 4 for each of the three pairs.
    assert OptionEffects({"a": 10, "b": 20, "c": 30}, together=48).of(options) == points


def test_an_option_that_was_not_measured_leaves_orleans_without_bands():
    assert bands("orleans", 3, "mild-bathhouse") is None


def test_the_bands_are_the_sixths_and_the_median():
    assert bands_of(range(1, 60)) == ScoreBands(10, 30, 50)


def test_a_changed_value_leaves_no_bands_but_a_confirmed_one_does():
    assert bands("burgundy", components={"triplets.mine": 9}) is None
    assert bands("burgundy", components={"confirmed.triplets.mine": True}) == bands("burgundy")
    page = search(topics_for(GAMES["burgundy"], {"triplets.mine": 9}), "a good score")[0]
    assert "from which yours differ" in page.text


@pytest.mark.parametrize(
    ("score", "name"),
    [(10, "weak"), (11, "modest"), (20, "fair"), (29, "fair"), (30, "strong")],
)
def test_a_band_includes_its_own_figure(score, name):
    assert ScoreBands(10, 20, 30).name_for(score) == name


@every_game
def test_the_word_strategy_finds_the_whole_chapter_first(game):
    advice = import_module(f"tui.games.{game}.strategy").ADVICE
    titles = ["Strategy", "A good score", *(piece.title for piece in advice)]
    found = search(topics_for(GAMES[game]), "strategy")
    assert [topic.title for topic in found[: len(titles)]] == titles
    assert str(bands(game)) in found[1].text
    assert {piece.habit for piece in advice} == findings_for(game).habits.keys()


def test_advice_needs_a_clear_difference_in_its_own_direction():
    advice = Advice(title="Buy", text="Often.", habit="buys", measure="Buys")
    assert advice.is_borne_out(Findings(habits={"buys": Habit(strong=5, easy=3)}))
    assert not advice.is_borne_out(Findings(habits={"buys": Habit(strong=3, easy=5)}))
    assert not advice.is_borne_out(Findings())


def test_the_command_prints_the_page(capsys):
    status, printed, _ = command(capsys, "rules orleans strategy")
    assert status == 0 and printed.startswith("Strategy") and "Keep your bag small" in printed


def test_plain_mode_says_where_the_score_stands(capsys):
    own = bands("burgundy")
    library().add(scoring(own.fair))
    _, printed, _ = command(capsys, "resume 1 --plain")
    assert f"Your score is fair; {own.strong} is strong." in " ".join(printed.split())


def test_each_person_at_the_keyboard_is_told_and_no_bot():
    match = scoring(90)
    match.seats = (Seat("Ann"), Seat("Ben"))
    fair = bands("burgundy").fair
    assert f"Ann's score is strong and Ben's weak; {fair} is fair." in standing(match)
    match.seats = (Seat("Odo", "easy"), Seat("Hugh", "easy"))
    assert "score is" not in standing(match)


def test_a_game_that_was_cut_short_is_not_measured():
    lost_early = scoring(3, players=1)
    assert lost_early.state.round < 5 and "score is" not in standing(lost_early)
