"""Plain mode's Home and lobby: numbered menus whose numbers hold while others come and go."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from core.bots.levels import DEFAULT_LEVEL, LEVELS
from core.engine.info import GameInfo
from core.engine.match import HUMAN
from core.engine.words import SetupError, listing
from core.games import GAMES
from saves.errors import SaveError
from saves.game import SavedGame
from saves.library import Library
from saves.lobby import Table
from saves.presence import is_hosting
from saves.records import records
from saves.settings import Setup
from saves.shared import SharedGame
from tui.plain.console import Console
from tui.plain.learning import review
from tui.plain.shared_table import Left, PrivateTable, SharedTable
from tui.plain.table import MOST_ROWS
from tui.session import table_summaries as summaries
from tui.session.game import GameSession
from tui.session.records import NONE_YET, in_words
from tui.session.seating import quick_setup, seats_for
from tui.session.shared_game import SharedSession
from tui.session.summaries import company, played, progress, title

T = TypeVar("T")
Rows = Mapping[int, tuple[str, T]]
Action = Callable[[], None]


class _Back(Exception):
    pass


def plain_home(library: Library, ascii_only: bool, opening: SharedGame | None = None) -> int:
    """With `opening`, only that table."""
    home = PlainHome(library, Console(library, ascii_only))
    with suppress(EOFError, Left):
        home.sit_at(opening) if opening else home.run()
    if not library.unsaved:
        print("Your games are saved.")
    return 0


class PlainHome:
    def __init__(self, library: Library, console: Console) -> None:
        self._library, self._console = library, console
        self._say, self._lobby = console.say, console.watch.lobby

    def run(self) -> None:
        name = self._library.player
        self._say(f"Fiefdom. Welcome{f', {name}' * bool(name)}. Type a row's number, or quit.")
        while True:
            self._say(*self._library.notices)
            self._library.notices.clear()
            self._console.watch.look()
            self._say("", *(self._about(t) for t in self._console.watch.tables if t.own))
            with suppress(_Back):
                self._attempt(self._choose("Home", self._home_rows()))

    def sit_at(self, saved: SavedGame) -> None:
        with suppress(Left):
            if isinstance(saved, SharedGame):
                SharedTable(SharedSession(saved), self._console).play()
            else:
                PrivateTable(GameSession(saved), self._console).play()

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except (SaveError, SetupError) as error:
            self._say(str(error))

    def _choose(self, heading: str, rows: Rows[T] | Callable[[], Rows[T]]) -> T:
        """Rows that are given by a function are told again as they change."""
        current = rows if callable(rows) else partial(dict, rows)
        told: dict[int, str] = {}

        def words() -> dict[int, str]:
            return {number: text for number, (text, _) in current().items()}

        self._say(f"{heading}:")
        while True:
            now = words()
            self._say(*(f"{n}. {text}" for n, text in now.items() if told.get(n) != text))
            self._say(*(f"Row {n} is gone." for n in told if n not in now))
            told = now
            answer = self._console.ask(lambda: words() != told)  # noqa: B023
            if answer in ("quit", "q"):
                raise Left
            if answer == "back":
                raise _Back
            if answer in ("menu", "help", "?"):
                self._say("Type a row's number; back for the menu before; or quit.", f"{heading}:")
                told = {}
            elif answer is not None:
                if chosen := {str(n): row for n, row in current().items()}.get(answer):
                    return chosen[1]
                self._say("That is not on the menu. Type a row's number, or menu, back or quit.")

    # Home

    def _home_rows(self) -> Rows[Action]:
        library = self._library
        rows: dict[int, tuple[str, Action]] = {}
        if row := library.to_continue():
            rows[1] = f"Continue {title(row)}, {progress(row)}", partial(self._resume, row.id)
        for number, info in enumerate(GAMES.values(), 2):
            setup = quick_setup(info.name, library.settings)
            words = f"Quick start: {info.title}, {company(setup.seats)}"
            rows[number] = words, partial(self._start, info, setup)
        rows[6] = "New game", lambda: self._start(*self._set_up(shared=False))
        rows[7] = f"Saved games, {library.count_unfinished() or 'none'} in progress", self._saved
        if is_hosting():
            rows[8] = f"Tables: {summaries.overview(self._console.watch.tables)}", self._tables
        rows[9] = "Records", self._records
        return rows

    def _records(self) -> None:
        self._say(
            *[in_words(record) for record in records(self._library.on_record())] or [NONE_YET]
        )

    def _resume(self, game_id: int) -> None:
        self.sit_at(self._library.load(game_id))

    def _start(self, info: GameInfo, setup: Setup) -> None:
        seats = seats_for(setup.seats, self._library.settings.name)
        self.sit_at(self._library.start(info.name, seats, None, setup.options))

    def _saved(self) -> None:
        offset, game_id = 0, 0
        while not game_id:
            games = self._library.games(limit=MOST_ROWS, offset=offset)
            if not games:
                self._say("No games yet. Each one is saved from its first move.")
                return
            rows = [(f"{title(g)}, {progress(g)}, played {played(g)}", g.id) for g in games]
            if len(rows) == MOST_ROWS:
                rows[-1] = "Older games", 0
            game_id = self._choose("Saved games", _numbered(rows))
            offset += MOST_ROWS - 1
        saved = self._library.load(game_id)
        self.sit_at(saved)
        if saved.match.finished and self._choose("Next", {1: ("Home", 0), 2: ("Review it", 1)}):
            for line in review(GameSession(saved)):
                self._say(line)

    def _set_up(self, shared: bool) -> tuple[GameInfo, Setup]:
        games = [
            (
                f"{info.title}. {info.about}"
                + " Some values are reconstructed." * info.reconstructed,
                info,
            )
            for info in GAMES.values()
        ]
        info = self._choose("Which game", _numbered(games))
        counts = {
            n: (f"{n} players" if n > 1 else "Solo", n) for n in info.player_counts if n > shared
        }
        players = self._choose("How many players, with you and the bots", counts)
        person = "A friend" if shared else "A person at this keyboard"
        bots = sorted(LEVELS, key=lambda level: level != DEFAULT_LEVEL)
        kinds = _numbered([(person, HUMAN), *((f"Bot, {b}. {LEVELS[b]}", b) for b in bots)])
        seats = (HUMAN, *(self._choose(f"Seat {n}", kinds) for n in range(2, players + 1)))
        return info, Setup(seats, self._options(info))

    def _options(self, info: GameInfo) -> tuple[str, ...]:
        chosen: tuple[str, ...] = ()
        while info.options:
            done = f"Done, with {listing(info.options[name].title for name in chosen) or 'none'}"
            others = [
                (f"{'Drop' if name in chosen else 'Add'} {option.title}. {option.about}", name)
                for name, option in info.options.items()
            ]
            name = self._choose("Options", _numbered([(done, ""), *others]))
            if not name:
                break
            kept = [n for n in chosen if name not in (n, *info.options[n].implies)]
            chosen = info.check_options(kept if name in chosen else [*chosen, name])
        return chosen

    # The lobby

    def _tables(self) -> None:
        numbers: dict[int, int] = {}

        def rows() -> Rows[Action]:
            found: dict[int, tuple[str, Action]] = {1: ("Open a table", self._open)}
            for table in self._console.watch.tables:
                number = numbers.setdefault(table.id, len(numbers) + 2)
                if number <= MOST_ROWS:
                    words = "Join " * (table.own is None) + self._about(table)
                    found[number] = words, partial(self._enter, table)
            return found

        self._attempt(self._choose("Tables", rows))

    def _about(self, table: Table) -> str:
        options = listing(GAMES[table.row.game].options[name].title for name in table.row.options)
        heading = summaries.heading(table) + f", with {options}" * bool(options)
        return f"{heading}: {summaries.standing(table)}. Seats: {summaries.company(table)}."

    def _open(self) -> None:
        info, setup = self._set_up(shared=True)
        self._enter(self._lobby.open(info.name, setup.seats, setup.options))

    def _enter(self, table: Table) -> None:
        if table.own is None:
            table = self._lobby.join(table.id)
        if table.started or self._wait_for_start(table):
            self.sit_at(self._lobby.load(table.id))

    def _wait_for_start(self, table: Table) -> bool:
        lobby = self._lobby
        while table.own and not table.started:
            rows = ["1. Home; your seat is kept", "2. Leave the table"]
            rows += ["3. Start now; bots take the free seats"] * table.own.opened
            self._say(self._about(table), "It starts here as soon as every seat is taken.", *rows)
            answer = self._console.ask(lambda: lobby.table(table.id) != table, table.id)  # noqa: B023
            if answer in ("1", "back", "quit", "q"):
                return False
            if answer == "2":
                lobby.leave(table.id)
                return False
            now = lobby.start(table.id) if answer == "3" else lobby.table(table.id)
            if now is None:
                return False
            table = now
        return table.started


def _numbered(rows: Sequence[tuple[str, T]]) -> Rows[T]:
    return dict(enumerate(rows, 1))
