"""The days' deals, and which attempt at one counts."""

import time
from datetime import date

import pytest

from core import new_game
from core.engine.match import Match, Seat
from core.engine.words import SetupError
from saves.daily import days, games
from saves.daily.attempts import Flaw
from saves.exchange import export_game, import_game
from saves.library import Library
from tests.saves.playing import full_disk, run_sql
from tests.tui.dailies import TODAY, ago, enter, finish, give_up, step

ANN = (Seat("Ann"),)
DEAL = days.deal_for(TODAY)


@pytest.fixture
def own():
    return Library.open()


def attempt(day=TODAY, player=""):
    """As another terminal finds it."""
    return games.own_attempts(Library.open(player)).get(day)


def test_the_four_games_take_turns_and_so_do_the_scenarios():
    deals = [days.deal_for(ago(n)) for n in range(12)]
    assert [deal.game for deal in deals] == ["burgundy", "troyes", "orleans", "village"] * 3
    assert [deal.options for deal in deals[2::4]] == [("salesman",), ("vierzon",), ("dignitary",)]
    assert len({deal.seed for deal in deals}) == 12 and DEAL.code == "FA0A8M-0YR30"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
@pytest.mark.parametrize("zone", ["UTC0", "AAA-14", "BBB+12"])
def test_the_day_changes_at_midnight_in_utc_in_every_time_zone(zone, clock):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        clock.set("2026-12-31T23:59:59.9Z")
        before = days.today()
        clock.set("2027-01-01T00:00Z")
        after = days.today()
    time.tzset()
    assert (before, after) == (date(2026, 12, 31), date(2027, 1, 1))


@pytest.mark.parametrize(
    "typed, reason",
    [
        ("2026-10-21", "has not come yet"),
        ("1969-12-31", "the first is that of 1970-01-01"),
        *((typed, "YYYY-MM-DD") for typed in ("", "2026-02-30", "20261020", "20-10-2026", "today")),
    ],
)
def test_a_day_without_a_deal_is_refused(typed, reason):
    with pytest.raises(SetupError, match=reason):
        days.read_day(typed)


def test_the_first_attempt_is_resumed_and_counts_and_a_second_is_practice(own):
    first = step(games.play(own, TODAY))
    resumed = games.play(Library.open(), TODAY)
    assert (resumed.id, resumed.match) == (first.id, first.match) and attempt().is_at_stake
    finish(resumed)
    result = attempt()
    assert result.counts and result.score.points == resumed.match.state.scores()[0]
    second = step(games.play(own, TODAY))
    assert second.match.practice and games.play(own, TODAY).id == second.id != first.id
    second.resign(0)
    assert attempt() == result


def test_it_has_the_shipped_values_whatever_is_corrected(own, monkeypatch):
    monkeypatch.setattr(Library, "components", lambda *_: {"points.sold_good": 2})
    assert games.play(own, TODAY).match.kept[1] == new_game("burgundy", 1, DEAL.seed)


def test_a_game_belongs_to_the_day_on_which_it_was_begun(own, clock):
    clock.set("2026-10-20T23:59Z")
    step(games.play(own, TODAY))
    clock.set("2026-10-21T00:01Z")
    finish(games.play(Library.open(), TODAY))
    assert attempt().counts and attempt(days.today()) is None


def test_an_earlier_day_is_practice(own):
    saved = games.play(own, ago(4))
    saved.resign(0)
    assert saved.match.practice and attempt(ago(4)).flaw is Flaw.LATE and own.totals() == (0, 0)


def test_a_hint_or_a_take_back_costs_it_but_a_free_undo_does_not(own):
    saved = games.play(own, TODAY)
    while not saved.match.undo_is_free(0):
        step(saved)
    saved.undo(0)
    assert attempt().is_at_stake and saved.is_daily_attempt
    while saved.match.undo_is_free(0) or not saved.match.last_choice(0):
        step(saved)
    saved.undo(0)
    assert attempt().flaw is Flaw.TAKE_BACK and not saved.is_daily_attempt

    hinted = games.play(Library.open("Bea"), TODAY)
    hinted.count_hint()
    hinted.resign(0)
    assert attempt(player="Bea").flaw is Flaw.HINT


def test_deleting_or_resigning_gives_no_second_attempt(own):
    own.delete(step(games.play(own, TODAY)).id)
    assert attempt().flaw is Flaw.DELETED and give_up(own).match.practice and not attempt().counts

    bea = Library.open("Bea")
    bea.delete(give_up(bea).id)
    assert finish(games.play(bea, TODAY)).match.practice and attempt(player="Bea").score.resigned


def test_todays_code_or_seed_is_the_attempt(own):
    saved = own.start("burgundy", ANN, DEAL.seed + 2**64)
    assert games.play(own, TODAY).id == saved.id and saved.is_daily_attempt


@pytest.mark.parametrize("seats", [(Seat("Odo", "hard"),), (Seat("Ann"), Seat("Bea"))])
def test_the_seed_with_other_seats_shows_the_deal(own, seats):
    own.start("burgundy", seats, DEAL.seed)
    assert give_up(own).match.practice and attempt().flaw is Flaw.SEEN


def test_so_does_playing_it_ahead_of_its_day(own, clock):
    clock.set("2026-10-01T12:00Z")
    own.delete(own.start("burgundy", ANN, DEAL.seed).id)
    clock.set("2026-10-20T12:00Z")
    assert give_up(own).match.practice and attempt().flaw is Flaw.SEEN


def test_an_imported_game_is_no_attempt_and_a_copy_spoils_one(own):
    exported = export_game(step(games.play(own, TODAY)).match).encode()
    Library.open("Bea").add(*import_game(exported))
    assert attempt(player="Bea").flaw is Flaw.SEEN and attempt().is_at_stake
    own.add(*import_game(exported))
    assert attempt().flaw is Flaw.SEEN


def test_a_second_game_of_the_deal_warns_and_spoils_the_attempt_by_its_first_move(own):
    games.play(own, TODAY)
    scout = own.start("burgundy", ANN, DEAL.seed)
    assert "will not count" in own.notices[0] and attempt().is_at_stake
    step(scout)
    assert attempt().flaw is Flaw.SEEN


def test_two_terminals_that_begin_at_once_get_one_game(own, monkeypatch):
    add = own.add

    def a_moment_later(match):
        games.play(Library.open(), TODAY)
        return add(match)

    monkeypatch.setattr(own, "add", a_moment_later)
    assert [row.id for row in (games.play(own, TODAY), *own.games())] == [1, 1]
    assert attempt().is_at_stake and own.notices == []


def test_a_clock_that_is_set_back_does_not_make_a_missed_day_count(own, clock):
    give_up(own)
    clock.set("2026-10-16T12:00Z")
    assert give_up(own).match.practice and attempt(ago(4)).flaw is Flaw.CLOCK and attempt().counts


def test_a_clock_that_was_once_far_ahead_costs_nothing(own):
    enter(own, date(2031, 1, 1), 40)
    give_up(own)
    assert attempt().counts


def test_on_a_full_disk_it_is_played_and_counts_when_there_is_room(own, clock):
    with full_disk():
        saved = step(games.play(own, TODAY))
        assert saved.warning and games.play(own, TODAY) is saved and saved.is_daily_attempt
        saved.resign(0)
        assert games.own_attempts(own)[TODAY].counts
    clock.set("2026-10-21T12:00Z")
    own.retry()
    assert attempt().counts


def test_attempts_come_back_from_the_backup(own, home):
    give_up(own)
    result = attempt()
    run_sql(home / "games.db", "UPDATE daily_attempts SET attempt = CAST('{}' AS BLOB)")
    assert games.own_attempts(own) == {TODAY: result} and "damaged" in own.notices[0]
    own.close()
    for file in home.glob("games.db*"):
        file.unlink()
    assert attempt() == result


def test_an_ordinary_game_leaves_no_trace(own):
    own.add(Match.begin(new_game("troyes", 1, DEAL.seed), ANN, DEAL.seed))
    own.start("burgundy", ANN, 20261020)
    assert games.own_attempts(own) == {}
