"""Par, streaks and results of the daily deal: in words, on the screens and in plain mode."""

import json
import subprocess
import sys
from threading import Event

import pytest
from msgspec import structs

from core.deals import read_code
from saves.daily import days, games, pars
from saves.daily.attempts import Attempt, Flaw
from saves.daily.scores import Score
from saves.errors import SaveError
from saves.hosting.players import introduce, players
from saves.library import Library
from tests.tui.aids import command
from tests.tui.aids import words as on_screen
from tests.tui.dailies import PAR, TODAY, ago, enter, finish, give_up, step
from tests.tui.driver import TMUX, app_for, play
from tui.session.bot_process import BotProcess
from tui.session.daily import par, words
from tui.session.daily.diary import Day, Diary
from tui.session.game import GameSession
from tui.session.home import Home, Place
from tui.session.replay import play_on
from tui.session.setup import NewGame

RUN_AND_STOP = BotProcess.run_and_stop


@pytest.fixture(autouse=True)
def worked_out(monkeypatch):
    """The deals for which a bot was asked. Its answer is always `PAR`."""
    deals = []
    monkeypatch.setattr(par, "_begun", {})
    monkeypatch.setattr(BotProcess, "run_and_stop", lambda _, job, deal: deals.append(deal) or PAR)
    yield deals
    for day in par._begun:
        par.wait_for(day, 60)


@pytest.fixture
def own():
    return Library.open()


def score(won, points, last_round=5, rival=None):
    return Score(won=won, points=points, round=last_round, rival_points=rival)


BURGUNDY, SALESMAN, VILLAGE = TODAY, ago(2), ago(3)


@pytest.mark.parametrize(
    "day, yours, pars_, expected",
    [
        (VILLAGE, score(True, 57), score(True, 54), "57 VP. 3 VP ahead of par (54 VP)."),
        (VILLAGE, score(True, 54, 7), score(True, 54, 9), "54 VP. Level with par (54 VP)."),
        (VILLAGE, score(True, 54), None, "54 VP."),
        # Holding out is worth more than any points.
        (BURGUNDY, score(False, 45, 5, 46), PAR, "45 VP, lost to Egon. Behind par (41 VP)."),
        (
            BURGUNDY,
            score(True, 30, 5, 30),
            score(False, 33, 5, 35),
            "30 VP, beat Egon. Ahead of par (lost with 33 VP).",
        ),
        (
            SALESMAN,
            score(True, 5, 13),
            score(True, 5, 14),
            "Won in round 13. 1 round ahead of par (round 14).",
        ),
        (
            SALESMAN,
            score(False, 1, 15),
            score(False, 3, 9),
            "Lost with 1 delivery. 2 deliveries behind par (3 deliveries).",
        ),
        (BURGUNDY, structs.replace(score(False, 50), resigned=True), PAR, "Resigned in round 5."),
    ],
)
def test_a_result_is_set_against_par(day, yours, pars_, expected):
    lines = words.to_paste(Day(day, days.deal_for(day), Attempt(day=day, score=yours), pars_, 2))
    assert lines[1:] == [expected, f"2 days running. To play it: fiefdom daily --date {day}"]


def test_a_streak_is_broken_only_by_a_whole_day_without_an_attempt_that_counts(own, clock):
    for number in (1, 2, 4):
        enter(own, ago(number), 40)
    enter(own, ago(3), 40, flaw=Flaw.HINT)
    assert Diary(own).streak == 2
    saved = games.play(own, TODAY)
    clock.set("2026-10-21T00:01Z")
    assert Diary(own).streak == 2
    saved.resign(0)
    assert Diary(own).streak == 3
    clock.set("2026-10-16T12:00Z")
    assert Diary(own).streak == 3 and not Diary(own).would_count(ago(5))
    clock.set("2026-10-22T00:00Z")
    assert Diary(own).streak == 0


def test_par_is_worked_out_once_for_all_players_and_kept(worked_out):
    first, second = par._Work(TODAY), par._Work(TODAY)
    with pars.one_at_a_time():
        first.start(), second.start()
        assert par.known(TODAY) is None
    first.join(), second.join()
    assert par.known(TODAY) == PAR and worked_out == [days.deal_for(TODAY)]


def test_a_par_that_fails_or_is_damaged_is_only_unknown(own, home, monkeypatch):
    pars.keep_par(TODAY, PAR)
    next(home.glob("pars/*.json")).write_bytes(b'{"won": \xff')
    monkeypatch.setattr(BotProcess, "run_and_stop", lambda *_: 1 / 0)
    give_up(own)
    par.work_out(TODAY)
    par.wait_for(TODAY, 60)
    assert words.par_sentence(Diary(own).day(TODAY)) == "Par is not known."


@pytest.mark.long
def test_par_is_the_game_that_the_hard_bot_plays_at_the_table(own, capsys, monkeypatch):
    monkeypatch.setattr(BotProcess, "run_and_stop", RUN_AND_STOP)
    par.work_out(TODAY)
    command(capsys, f"play burgundy --seats hard --seed {days.deal_for(TODAY).seed} --plain")
    par.wait_for(TODAY, 300)
    assert par.known(TODAY) == Score.of(own.load(1).match)


def test_home_works_par_out_only_for_those_who_play_and_follows_midnight(own, clock, worked_out):
    def note(home):
        home.keep_up()
        par.wait_for(days.today(), 60)
        return next(entry.note for entry in home.today if entry.place is Place.DAILY)

    assert note(Home(own)) == "Burgundy solo" and not worked_out
    enter(own, ago(1), 40)
    home = Home(own)
    assert note(home) == "Burgundy solo. Par is 41 VP. 1 day running"
    clock.set("2026-10-21T00:00Z")
    assert note(home) == "Village solo. Par is 41 VP"


def test_home_loads_no_game_and_no_numpy_for_it(own):
    enter(own, days.today(), 40, 41)
    script = (
        "import sys; from saves.daily import days; from saves.library import Library;"
        f"from tui.session.home import Home; days.clock = lambda: {days.clock()};"
        "home = Home(Library.open()); home.keep_up(); print(home.today[0].note, *sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "1 VP behind par" in loaded and "numpy" not in loaded and "core.games." not in loaded


def test_the_others_results_are_shown_only_once_you_have_played(own):
    for name, points, flaw in (("Ann", 35, None), ("Bea", 52, Flaw.HINT), ("Carl", 47, None)):
        introduce(name.lower(), name)
        enter(Library.open(name), TODAY, points, flaw=flaw)
    enter(Library.open("Removed"), TODAY, 60)

    def names():
        others = Diary(own).others(Diary(own).day(TODAY), players())
        return others and [name for name, _ in others]

    assert names() is None
    saved = games.play(own, TODAY)
    assert names() is None
    saved.resign(0)
    assert names() == ["Carl", "Ann", "You", "Bea"]


def test_json_only_prints_and_a_day_that_has_not_come_is_refused(capsys, home):
    status, output, _ = command(capsys, "daily --json --date 2024-02-29")
    printed = json.loads(output)
    assert status == 0 and list(printed) == ["date", "game", "code"] and not home.exists()
    assert printed["date"] == "2024-02-29" and read_code(printed["code"]).game == printed["game"]
    status, output, errors = command(capsys, "daily --json --date 2026-10-21")
    assert (status, output) == (2, "") and "has not come yet" in errors


def test_the_command_plays_resumes_and_then_prints_the_result(own, capsys):
    assert "Burgundy" in command(capsys, "daily --plain")[1]
    step(own.load(1))
    assert "fiefdom resume 1" in command(capsys, "daily --plain")[1]
    assert "fiefdom resume 1" in command(capsys, "play --plain --code FA0A8M-0YR30")[1]
    finish(own.load(1))
    for line in ("resume 1 --plain", "daily --plain"):
        output = command(capsys, line)[1]
        assert "Par: 41 VP, beat Egon." in output and "It counts: 1 day running." in output
        assert "\nFiefdom daily deal 2026-10-20: Burgundy solo\n" in output
    assert len(own.games()) == 1


def test_plain_home_has_the_calendar_and_its_days_are_practice(own, capsys):
    typed = ["12", "2", "16", "2027-01-01", "2026-10-16", "1"]
    output = command(capsys, "--plain", "\n".join(typed))[1]
    assert "12. Daily deal: Burgundy solo" in output and "has not come yet" in output
    assert "2. Monday 19 October 2026, Troyes solo. Not played." in output
    match = own.load(1).match
    assert match.practice and days.is_deal_of(ago(4), match)


def test_a_hint_and_a_take_back_ask_first(own, capsys):
    saved = games.play(own, TODAY)
    while saved.match.undo_is_free(0) or not saved.match.last_choice(0):
        step(saved)
    output = command(capsys, "daily --plain", "hint\n2\nundo\n2\n")[1]
    assert output.count("daily deal counts only without") == 2 and saved.is_daily_attempt
    assert "Taken back" in command(capsys, "daily --plain", "undo\n1\n")[1]
    assert games.own_attempts(own)[TODAY].flaw is Flaw.TAKE_BACK


def test_an_attempt_is_not_reviewed_or_played_on_from_until_it_has_ended(own, capsys):
    saved = step(games.play(own, TODAY))
    assert "until it has ended" in command(capsys, "review 1")[2]
    with pytest.raises(SaveError, match="until it has ended"):
        play_on(own, GameSession(saved), saved.match.state, 0)
    assert command(capsys, "export 1")[0] == 0
    saved.resign(0)
    assert play_on(own, GameSession(saved), saved.match.state, 0).match.practice


@pytest.mark.parametrize("days_ago", range(4))
def test_each_row_of_today_has_a_note_that_fits_80_columns(own, clock, days_ago):
    day = ago(days_ago)
    clock.set(f"{day}T12:00Z")
    pars.keep_par(day, score(False, 3))
    for change in (bool, lambda _: games.play(own, day), give_up):
        change(own)
        rows = Home(own, tables=[]).today
        assert len(rows) <= 4
        assert all(len([row.note, *row.shorter][-1]) + len("Daily deal") <= 33 for row in rows)


def test_a_code_in_new_game_does_not_spoil_the_attempt_under_way(own):
    saved, setup = step(games.play(own, TODAY)), NewGame(own)
    setup.set_seed(days.deal_for(TODAY).code)
    assert setup.start().id == saved.id


def test_from_home_through_the_game_to_the_three_lines(clock, monkeypatch):
    may_answer = Event()
    monkeypatch.setattr(BotProcess, "run_and_stop", lambda *_: may_answer.wait(60) and PAR)

    async def story(driver):
        await driver.press("d")
        assert "Par is being worked out" in driver.text
        await driver.press("enter")
        assert "Your turn" in driver.text
        may_answer.set()
        par.wait_for(TODAY, 60)
        driver.app.open_game(finish(driver.app.screen.session.saved))
        await driver.rest()
        assert "It counts: 1 day running" in on_screen(driver)
        await driver.press("1", "c")
        lines = driver.app.clipboard.splitlines()
        assert len(lines) == 3 and set(lines) < set(driver.text.splitlines())
        await driver.press("q", "right", "pageup", "up", "left")
        assert "Saturday 12 September 2026" in driver.text
        await driver.click("30")
        assert "Wednesday 30 September 2026" in driver.text
        clock.set("2026-10-21T00:00Z")
        driver.app.screen._look_again()
        await driver.press("end")
        assert "Wednesday 21 October 2026: Village solo. Enter begins" in driver.text

    play(app_for(), story, TMUX)
