"""Home: continue, quick start, and the way to everything else."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, NamedTuple

from core.games import GAMES
from saves.daily import days
from saves.game import SavedGame
from saves.library import Library
from tui.session.covers import blurb, first_game
from tui.session.daily import par
from tui.session.daily.diary import Diary
from tui.session.daily.words import RULES, home_notes
from tui.session.learn import current_course
from tui.session.puzzles import progress as puzzles
from tui.session.seating import quick_setup, seats_for
from tui.session.summaries import company, played, progress, rivals, title, with_options

if TYPE_CHECKING:
    from saves.hosting.table import Table

_GAME_KEYS = "2345abcefmnoprsuvwxy"
"""The other entries keep their keys however many games there are."""


class Place(Enum):
    CONTINUE = auto()
    FIRST_LESSONS = auto()
    QUICK_START = auto()
    LEARN = auto()
    DAILY = auto()
    PUZZLE = auto()
    TABLES = auto()
    NEW_GAME = auto()
    SAVED_GAMES = auto()
    RECORDS = auto()
    SETTINGS = auto()


class Entry(NamedTuple):
    place: Place
    key: str
    label: str
    note: str
    about: str
    game: str = ""
    find: Callable[[], SavedGame] | None = None
    """Loads or deals the game, if the entry leads straight to a table."""
    shorter: Sequence[str] = ()
    """Ever shorter notes, for a window in which `note` would not fit on its line."""
    lesson: int = 0
    """The number of the game's lesson, if it leads straight to one."""


class Home:
    def __init__(self, library: Library, tables: Sequence[Table] | None = None) -> None:
        """`tables` are the shared ones, on a machine that has guests."""
        self._library = library
        self.tables = tables
        self.is_first_visit = not (library.games(limit=1) or self.own_tables)
        self._course = current_course(library)
        self.continuation = self._continuation() or self._first_lessons()
        keys = chain(_GAME_KEYS, repeat(""))
        self.quick_starts = [self._quick_start(game, next(keys)) for game in GAMES]
        self.more = self._more()
        self._diary = Diary(library)
        note, *shorter = puzzles.Progress(library).home_notes()
        self._puzzle = Entry(Place.PUZZLE, "z", "Puzzle", note, puzzles.ABOUT, shorter=shorter)

    @property
    def own_tables(self) -> list[Table]:
        return [table for table in self.tables or () if table.own]

    @property
    def today(self) -> list[Entry]:
        about = "New to a game? A few short lessons teach it, and a coach joins your first game."
        note, *shorter = self._course.next_step if self._course else ["lessons and rules"]
        entries = [Entry(Place.LEARN, "g", "Learn", note, about, shorter=shorter)]
        if self.tables is not None:
            from tui.session.table_summaries import invitation

            about = "Play friends on this host, live or a move a day."
            entries.append(Entry(Place.TABLES, "t", "Tables", invitation(self.tables), about))
        return [self._daily(), self._puzzle, *entries]

    def keep_up(self) -> None:
        """With the date, and with par, which is worked out for those who play the daily deal."""
        if self._diary.today != days.today():
            self._diary = Diary(self._library)
        if self._diary.is_a_habit:
            par.work_out(self._diary.today)

    def _daily(self) -> Entry:
        note, *shorter = home_notes(self._diary)
        return Entry(Place.DAILY, "d", "Daily deal", note, RULES, shorter=shorter)

    @property
    def entries(self) -> list[Entry]:
        return [*self.continuation, *self.quick_starts, *self.today, *self.more]

    @property
    def suggested(self) -> Entry:
        """Where the cursor starts."""
        for table in self.tables or ():
            can_continue = self.continuation and not self.is_first_visit
            if table.is_own_turn or not (can_continue or table.row.finished):
                return self.today[-1]
        first = next(entry for entry in self.quick_starts if entry.game == first_game())
        return self.continuation[0] if self.continuation else first

    def _continuation(self) -> list[Entry]:
        row = self._library.to_continue()
        if row is None:
            return []
        note = f"{progress(row)}, {rivals(row)}, played {played(row)}"
        about, load = f"Last move: {row.last_line}", partial(self._library.load, row.id)
        return [Entry(Place.CONTINUE, "1", title(row), note, about, row.game, load)]

    def _first_lessons(self) -> list[Entry]:
        """They stand in Continue's place until the player has a game."""
        course = self._course
        if not (self.is_first_visit and course and (number := course.next_lesson)):
            return []
        game, label = course.info.name, f"Learn {course.info.title}"
        note = f"lesson {number} of {course.length}, two or three minutes"
        about = "Enter opens the lesson. If you know a game already, its digit deals it at once."
        return [Entry(Place.FIRST_LESSONS, "1", label, note, about, game, lesson=number)]

    def _quick_start(self, game: str, key: str) -> Entry:
        library, info = self._library, GAMES[game]
        setup = quick_setup(game, library.settings)
        seats, note = seats_for(setup.seats, library.settings.name), company(setup.seats)
        about = f"{blurb(info)} Starts at once: {note}{with_options(game, setup.options)}."
        deal = partial(library.start, game, seats, None, setup.options)
        return Entry(Place.QUICK_START, key, info.title, note, about, game, deal)

    def _more(self) -> list[Entry]:
        unfinished = self._library.count_unfinished()
        finished, won = self._library.totals()
        has_practised = not finished and any(self._library.count_practice())
        no_records = "only practice so far" if has_practised else "none yet"
        return [
            Entry(
                Place.NEW_GAME,
                "6",
                "New game",
                "seats, bots, options",
                "Any mix of people at this keyboard and bots, with options and a seed.",
            ),
            Entry(
                Place.SAVED_GAMES,
                "7",
                "Saved games",
                f"{unfinished or 'none'} in progress",
                "Every game is saved after every move. Play on, or analyse it.",
            ),
            Entry(
                Place.RECORDS,
                "8",
                "Records",
                f"{finished} played, {won} won" if finished else no_records,
                "Your ratings and bests, where your points come from, and head-to-heads.",
            ),
            Entry(
                Place.SETTINGS,
                "9",
                "Settings",
                "name, colours, pace",
                "How Fiefdom looks, and how fast the bots' moves are shown.",
            ),
        ]
