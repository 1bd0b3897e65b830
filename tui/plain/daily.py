"""The daily deal and its calendar in plain mode."""

from collections.abc import Callable
from datetime import date
from functools import partial

from saves.daily import days
from saves.game import SavedGame
from saves.library import Library
from tui.plain.console import Console
from tui.plain.daily_result import tell_day
from tui.plain.forms import ask_until_taken
from tui.plain.menus import Action, choose, numbered
from tui.session.daily import par, words
from tui.session.daily.diary import Day, Diary

_DAYS_TO_A_PAGE = 14


def print_result(library: Library, day: date, ascii_only: bool) -> int:
    console = Console(library, ascii_only)
    diary = Diary(library)
    tell_day(console, diary, diary.day(day))
    return 0


class PlainDaily:
    def __init__(self, console: Console, sit_at: Callable[[SavedGame], None]) -> None:
        self._console, self._sit_at = console, sit_at

    def run(self) -> None:
        diary = Diary(self._console.library)
        self._console.say(words.RULES)
        if running := words.days_running(diary.streak):
            self._console.say(f"Your streak: {running}.")
        par.work_out(diary.today)
        self._open(diary.today)

    def _open(self, date_: date) -> None:
        console = self._console
        diary = Diary(console.library)
        day = diary.day(date_)
        tell_day(console, diary, day)
        rows: list[tuple[str, Action]] = [
            (words.play_label(day, diary), lambda: self._sit_at(diary.play(date_))),
            ("Calendar", partial(self._calendar, diary.today)),
            ("Home", lambda: None),
        ]
        choose(console, "Daily deal", numbered(rows))()

    def _calendar(self, last: date) -> None:
        diary = Diary(self._console.library)
        dates = (last - number * days.ONE_DAY for number in range(_DAYS_TO_A_PAGE))
        page = [diary.day(date_) for date_ in dates if date_ >= days.FIRST_DAY]
        rows: list[tuple[str, Action]] = [
            (_in_a_line(day, diary), partial(self._open, day.date)) for day in page
        ]
        if page[-1].date > days.FIRST_DAY:
            rows.append(("Earlier days", partial(self._calendar, page[-1].date - days.ONE_DAY)))
        rows.append(("Another day, by its date", self._ask_for_a_date))
        choose(self._console, "Calendar", numbered(rows))()

    def _ask_for_a_date(self) -> None:
        self._open(ask_until_taken(self._console, "Type it as YYYY-MM-DD.", days.read_day))


def _in_a_line(day: Day, diary: Diary) -> str:
    told = words.own_sentences(day, diary)
    how = " ".join(told if day.attempt else told[:1])
    return f"{words.long_date(day.date)}, {words.game_name(day)}. {how}"
