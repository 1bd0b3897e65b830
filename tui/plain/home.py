"""Plain mode's Home."""

from contextlib import suppress
from functools import partial
from itertools import count

from core.engine.words import SetupError, capitalised
from saves.errors import SaveError
from saves.game import SavedGame
from saves.hosting.presence import is_hosting
from saves.hosting.shared_game import SharedGame
from saves.library import Library
from tui.plain import lobby
from tui.plain.console import Console
from tui.plain.daily import PlainDaily
from tui.plain.forms import change_settings, fill_in
from tui.plain.learning import review
from tui.plain.lessons import learn, take_lessons
from tui.plain.menus import Action, Back, Rows, choose, numbered
from tui.plain.puzzles import solve_puzzles
from tui.plain.records import browse_records
from tui.plain.shared_table import sit_at
from tui.plain.table import MOST_ROWS, Left
from tui.session.game import GameSession
from tui.session.home import Entry, Home, Place
from tui.session.setup import NewGame
from tui.session.summaries import played, progress, title

_NUMBERS = {
    Place.CONTINUE: 1,
    Place.FIRST_LESSONS: 1,
    Place.NEW_GAME: 6,
    Place.SAVED_GAMES: 7,
    Place.TABLES: 8,
    Place.RECORDS: 9,
    Place.SETTINGS: 10,
    Place.LEARN: 11,
    Place.DAILY: 12,
    Place.PUZZLE: 13,
}
"""They hold however many games there are: those get the numbers that are left."""


def plain_home(library: Library, ascii_only: bool, opening: SharedGame | None = None) -> int:
    """With `opening`, only that table."""
    home = PlainHome(library, Console(library, ascii_only))
    with suppress(EOFError, Left, Back):
        home.sit_at(opening) if opening else home.run()
    if not library.unsaved:
        print("Your games are saved.")
    return 0


class PlainHome:
    def __init__(self, library: Library, console: Console) -> None:
        self._library, self._console, self._say = library, console, console.say

    def run(self) -> None:
        name, console = self._library.player, self._console
        welcome = f"Welcome, {name}" if name else "Welcome"
        self._say(f"Fiefdom. {welcome}. Type a row's number, or quit.")
        while True:
            console.watch.look()
            rows = self._rows()
            console.tell_notices()
            self._say("", *(lobby.in_words(table) for table in console.watch.tables if table.own))
            try:
                choose(console, "Home", rows)()
            except (SaveError, SetupError) as error:
                self._say(str(error))
            except Back:
                pass

    def sit_at(self, saved: SavedGame) -> None:
        """A shared game that ends may be followed by a rematch."""
        console = self._console
        console.tell_notices()
        sit_at(saved, console)
        if isinstance(saved, SharedGame) and saved.match.finished:
            with console.talking(saved.talk):
                again = choose(console, "Next", numbered([("Done", False), ("Rematch", True)]))
            if again and (game := lobby.wait_for_game(console, console.watch.lobby.rematch(saved))):
                self.sit_at(game)

    def _rows(self) -> Rows[Action]:
        home = Home(self._library, self._console.watch.tables if is_hosting() else None)
        home.keep_up()
        for_games = (number for number in count(1) if number not in _NUMBERS.values())
        rows = {
            _NUMBERS.get(entry.place) or next(for_games): (_words(entry), partial(self._go, entry))
            for entry in home.entries
        }
        return dict(sorted(rows.items()))

    def _go(self, entry: Entry) -> None:
        places: dict[Place, Action] = {
            Place.DAILY: PlainDaily(self._console, self.sit_at).run,
            Place.PUZZLE: partial(solve_puzzles, self._console),
            Place.NEW_GAME: self._new_game,
            Place.SAVED_GAMES: self._saved_games,
            Place.TABLES: self._tables,
            Place.RECORDS: partial(browse_records, self._console),
            Place.SETTINGS: partial(change_settings, self._console, self._library),
            Place.LEARN: partial(learn, self._console, self.sit_at),
        }
        if entry.find:
            self.sit_at(entry.find())
        elif entry.lesson:
            take_lessons(self._console, self.sit_at, entry.game, entry.lesson)
        else:
            places[entry.place]()

    def _new_game(self) -> None:
        setup = NewGame(self._library)
        fill_in(self._console, setup)
        self.sit_at(setup.start())

    def _tables(self) -> None:
        if game := lobby.find_a_table(self._console):
            self.sit_at(game)

    def _saved_games(self) -> None:
        offset, game_id = 0, 0
        while not game_id:
            games = self._library.games(limit=MOST_ROWS, offset=offset)
            if not games:
                self._say("No games yet. Each one is saved from its first move.")
                return
            rows = [(f"{title(g)}, {progress(g)}, played {played(g)}", g.id) for g in games]
            if len(rows) == MOST_ROWS:
                rows[-1] = "Older games", 0
            game_id = choose(self._console, "Saved games", numbered(rows))
            offset += MOST_ROWS - 1
        saved = self._library.load(game_id)
        self.sit_at(saved)
        afterwards = numbered([("Home", False), ("Review it", True)])
        with self._console.talking(self._console.watch.lobby.talk_about(saved)):
            wants_review = saved.match.finished and choose(self._console, "Next", afterwards)
        if wants_review:
            for line in review(GameSession(saved), self._library):
                self._say(line)


def _words(entry: Entry) -> str:
    if entry.place is Place.CONTINUE:
        return f"Continue {entry.label}, {entry.note}"
    if entry.place is Place.FIRST_LESSONS:
        return f"Start here: {entry.label}, {entry.note}"
    if entry.place is Place.QUICK_START:
        return f"Quick start: {entry.label}, {entry.note}"
    if entry.place is Place.LEARN:
        return f"{entry.label}. {capitalised(entry.note)}"
    return f"{entry.label}: {entry.note}"
