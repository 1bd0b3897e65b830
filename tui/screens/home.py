"""Home: continue, quick start, and the way to everything else."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from core.engine.info import GameInfo
from core.games import GAMES
from tui.games import FIRST_GAME, PICTURES
from tui.old.action_menu import under_cursor
from tui.old.bars import draw_footer
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.session.seating import quick_setup, seats_for
from tui.session.summaries import company, played, progress, title
from tui.text.spans import Span, Text, dim, padded

_LOGO = ("█ █ █", "█████", "██ ██")
WIDTH = 76
_CARD_HEIGHT = 5


class Entry(NamedTuple):
    key: str
    label: str
    note: str
    about: str
    open: Callable[[], None]
    game: GameInfo | None = None


class HomeScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        library = self.fiefdom.library
        self._is_new = not library.games(limit=1)
        self._entries = [*self._continuation(), *self._quick_starts(), *self._others()]
        games = [entry.game and entry.game.name for entry in self._entries]
        self._cursor = games.index(FIRST_GAME) if games[0] else 0

    def _continuation(self) -> list[Entry]:
        library = self.fiefdom.library
        row = library.to_continue()
        if row is None:
            return []
        note = f"{title(row)}, {progress(row)}, played {played(row)}"
        resume = partial(self.fiefdom.try_game, lambda: library.load(row.id))
        return [Entry("1", "Continue", note, f"Last move: {row.last_line}", resume)]

    def _quick_starts(self) -> list[Entry]:
        return [
            Entry(
                str(number),
                info.title,
                company(quick_setup(info.name, self.fiefdom.library.settings).seats),
                info.about + " Some values are reconstructed." * info.reconstructed,
                partial(self._quick_start, info.name),
                info,
            )
            for number, info in enumerate(GAMES.values(), 2)
        ]

    def _others(self) -> list[Entry]:
        unfinished = self.fiefdom.library.count_unfinished()
        finished, won = self.fiefdom.library.totals()
        return [
            Entry(
                "6",
                "New game",
                "seats, bots, expansions, seed",
                "Any mix of people at this keyboard and bots",
                self._opener("new_game", "NewGameScreen"),
            ),
            Entry(
                "7",
                "Saved games",
                f"{unfinished or 'none'} in progress",
                "Every game is saved after every move",
                self._opener("saved_games", "SavedGamesScreen"),
            ),
            Entry(
                "8",
                "Records",
                f"{finished} played, {won} won" if finished else "none yet",
                "Wins, best and recent scores, by player, game and set-up",
                self._opener("records", "RecordsScreen"),
            ),
            Entry(
                "9",
                "Settings",
                "name, colours, ASCII, bot pace",
                "How Fiefdom looks, and how fast the bots' moves are shown",
                self._opener("settings", "SettingsScreen"),
            ),
            Entry(
                "g",
                "Learn",
                "a guided first game, and the rules",
                "New to a game? A coach explains it as you play, in about ten minutes",
                self._opener("learn", "LearnScreen"),
            ),
        ]

    def _opener(self, module: str, screen: str) -> Callable[[], None]:
        """Screens are imported when they are opened, which keeps the first frame early."""
        return lambda: self.fiefdom.show(getattr(import_module(f"tui.screens.{module}"), screen)())

    def _quick_start(self, game: str) -> None:
        library = self.fiefdom.library
        setup = quick_setup(game, library.settings)
        seats = seats_for(setup.seats, library.settings.name)
        self.fiefdom.try_game(lambda: library.start(game, seats, None, setup.options))

    def body(self, canvas: Canvas) -> Canvas:
        top = max(0, (canvas.height - 22) // 2)
        return canvas.area((canvas.width - WIDTH) // 2, top, WIDTH, canvas.height - 2 - top)

    def paint(self, canvas: Canvas) -> None:
        body = self.body(canvas)
        body.write_lines(1, 0, _LOGO, "accent")
        body.write(8, 1, "F I E F D O M", "title")
        body.write(8, 2, "Four board games of old Europe", "dim")
        y, cards = 4, 0
        for place, entry in enumerate(self._entries):
            chosen = place == self._cursor
            if entry.game is None:
                body.write(0, y, _row(entry, chosen))
                y += 2 if entry.key == "1" else 1
                continue
            if not cards:
                body.write(1, y, "Quick start", "title")
                y += _CARD_HEIGHT + 2
            width = WIDTH // len(GAMES)
            card = body.area(cards * width, y - _CARD_HEIGHT - 1, width - 1, _CARD_HEIGHT)
            self._draw_card(card, entry, entry.game, chosen)
            cards += 1
        self.draw_preview(canvas, self._entries[self._cursor].about)
        hints = [("number", "choose"), ("choose", "open"), ("help", "help"), ("leave", "quit")]
        draw_footer(canvas, hints)

    def _draw_card(self, card: Canvas, entry: Entry, game: GameInfo, chosen: bool) -> None:
        name: Text = [Span(f"{entry.key} ", "accent"), Span(f"{entry.label} ", "bold")]
        name = under_cursor([Span(">", "accent bold"), name]) if chosen else [" ", name]
        inside = card.box(0, 0, card.width, card.height, name, "accent" if chosen else "line")
        players = f"{game.player_counts[0]}-{game.player_counts[-1]} players"
        inside.write_lines(1, 0, [PICTURES[game.name], dim(players), entry.note])
        if self._is_new and game.name == FIRST_GAME:
            card.write_centred(card.height - 1, " Start here ", "good bold")

    def do_down(self, by: int = 1) -> None:
        self._cursor = (self._cursor + by) % len(self._entries)

    def do_up(self) -> None:
        self.do_down(-1)

    do_right = do_down
    do_left = do_up

    def do_choose(self) -> None:
        self._entries[self._cursor].open()

    def do_row(self, key: str) -> None:
        for place, entry in enumerate(self._entries):
            if entry.key == key:
                self._cursor = place
                entry.open()

    def do_back(self) -> None:
        self.message = "q quits."

    def do_leave(self) -> None:
        self.app.exit()


def _row(entry: Entry, chosen: bool) -> Text:
    line = [Span(f"{entry.key} ", "accent"), padded(Span(entry.label, "bold"), 13), dim(entry.note)]
    return under_cursor([Span(">", "accent bold"), line, " "]) if chosen else [" ", line]
