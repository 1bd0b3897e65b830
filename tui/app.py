"""The Textual app: it holds the library and the theme, and changes screens."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from core.engine.match import Match
from core.engine.words import SetupError
from saves.errors import SaveError
from saves.game import SavedGame
from saves.hosting.guest_library import without_folders
from saves.hosting.presence import is_hosting
from saves.library import Library
from tui.screens.base import FiefdomScreen
from tui.session.bot_process import BotProcess
from tui.terminal.abilities import has_light_background
from tui.terminal.endings import end_on_signals
from tui.terminal.guard import GuardedApp
from tui.terminal.input_queue import InputQueue
from tui.widgets.filters import AsciiOnly
from tui.widgets.themes import NO_COLOUR, textual_theme, theme_for
from tui.widgets.too_small import TooSmall, Uncovered, fits

if TYPE_CHECKING:
    from tui.screens.table_watcher import Watcher
    from tui.session.game import GameSession
    from tui.session.puzzles.series import Series

_SECONDS_BETWEEN_RETRIES = 1.0
_KEYS_IN_ANY_WINDOW = ("ctrl+c", "ctrl+q", "ctrl+l")


class Fiefdom(GuardedApp, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "Fiefdom"
    CSS_PATH: ClassVar[list[str | PurePath]] = [
        "app.tcss",
        "screens/menus.tcss",
        "screens/table/table.tcss",
    ]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True, tooltip="Quit; all is saved"),
        Binding("ctrl+l", "repaint", show=False, priority=True, tooltip="Repaint the screen"),
    ]

    def __init__(
        self,
        library: Library,
        saved: SavedGame | None = None,
        ascii_only: bool = False,
        colour_system: str | None = None,
    ) -> None:
        """`colour_system` overrides what the terminal reports, for pictures of the app."""
        super().__init__()
        self.input_queue = InputQueue(self, self._answer, self._awaits_layout)
        self.library = library
        self.bot_process = BotProcess(yields=library.is_remote)
        self.coach_process = BotProcess(yields=True)
        self.is_window_capped = library.is_remote
        self.watcher: Watcher | None = None
        """Keeps up with the shared tables, on a machine that has guests."""
        self.first_screen: Callable[[Fiefdom], Screen[None]] | None = None
        self._opening = saved
        self._forced_ascii = ascii_only
        self._colour_system = colour_system or self.console.color_system
        self.apply_settings()

    async def on_event(self, event: events.Event) -> None:
        if self.input_queue.takes(event):
            self.input_queue.put(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self._check_the_window()

    def _awaits_layout(self) -> bool:
        return any(isinstance(s, FiefdomScreen) and s.awaits_layout for s in self.screen_stack[-1:])

    async def _answer(self, event: events.Event) -> None:
        """In a window too small to show what a key would do, it does nothing."""
        if isinstance(event, events.MouseEvent) and not self.library.settings.mouse:
            return
        if fits(self.size) or (isinstance(event, events.Key) and event.key in _KEYS_IN_ANY_WINDOW):
            await super().on_event(event)

    @on(Uncovered)
    def _check_the_window(self, _: object = None) -> None:
        for screen in self.screen_stack:
            screen.set_class(not fits(self.size), "-too-small")
        self.call_later(self._cover_if_too_small)

    async def _cover_if_too_small(self) -> None:
        covers = self.screen.query_children(TooSmall)
        if covers and fits(self.size):
            await covers.remove()
        elif not covers and not fits(self.size):
            await self.screen.mount(TooSmall(self.library.is_remote))

    def apply_settings(self) -> None:
        settings = self.library.settings
        self.ascii_only = self._forced_ascii or settings.ascii
        theme = "light" if settings.theme == "auto" and has_light_background() else settings.theme
        theme = theme_for(theme, self._colour_system, self.no_color)
        self._line_filters: list[LineFilter] = [AsciiOnly()] if self.ascii_only else []
        if theme == NO_COLOUR:
            self._line_filters.append(NoColor())
        self.register_theme(textual_theme(theme))
        self.use_mouse(settings.mouse)
        if self.is_running:
            self.theme = theme
        else:
            # Assigning it would have every style sheet read twice before the first frame.
            self.set_reactive(Fiefdom.theme, theme)
            self.stylesheet.set_variables(self.get_css_variables())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def on_mount(self) -> None:
        end_on_signals(self)
        self.screen_change_signal.subscribe(self, self._check_the_window, immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self.action_repaint())
        self.set_interval(_SECONDS_BETWEEN_RETRIES, self.library.retry)
        self._watch_tables()
        if self._opening:
            self.open_game(self._opening)
        elif self.first_screen:
            self.show(self.first_screen(self))
        else:
            self.go_home()

    def rescue(self) -> None:
        self.library.rescue()

    def on_unmount(self) -> None:
        self.bot_process.stop()
        self.coach_process.stop()

    def show(self, screen: Screen[None]) -> None:
        """Make this the only screen, behind whatever the library has to tell."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        if self.library.notices:
            self.tell("Please note", self.library.notices.copy())
            self.library.notices.clear()

    def close(self, screen: Screen[None]) -> None:
        if screen is self.screen and len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.go_home()

    def go_home(self) -> None:
        from tui.screens.home import HomeScreen

        self._watch_tables()
        self.show(HomeScreen())

    def _watch_tables(self) -> None:
        if self.watcher is None and (self.library.player or is_hosting()):
            from tui.screens.table_watcher import Watcher

            self.watcher = Watcher(self)

    def open_game(self, saved: SavedGame) -> None:
        """At its table, or on its score if it is over."""
        from tui.session.shared_game import session_for

        session = session_for(saved)
        if saved.match.finished:
            from tui.screens.score import ScoreScreen

            self.show(ScoreScreen(session))
        else:
            self.open_table(session)

    def open_table(self, session: "GameSession") -> None:
        from tui.screens.table.screen import screen_for
        from tui.session.shared_table import live_table

        think, pace = self.bot_process.run, self.library.settings.pace
        self.show(screen_for(live_table(session, think, pace, self.coach_process.run)))

    def open_analysis(self, session: "GameSession") -> None:
        from tui.screens.table.screen import screen_for
        from tui.session.analysis_table import AnalysisTable

        self.push_screen(screen_for(AnalysisTable(session, self.library, self.bot_process.run)))

    def lesson(self, game: str, number: int) -> Screen[None]:
        from tui.screens.table.screen import screen_for
        from tui.session.lesson_table import LessonTable

        return screen_for(LessonTable(self.library, game, number, self.library.settings.pace))

    def puzzle(self, series: "Series | None" = None) -> Screen[None]:
        """The next of that series, or the first of a new one."""
        from tui.screens.table.screen import screen_for
        from tui.session.puzzles.series import Series
        from tui.session.puzzles.table import PuzzleTable

        return screen_for(PuzzleTable(series or Series(self.library), self.bot_process.run))

    def try_game(self, find: Callable[[], SavedGame]) -> None:
        """Open the game that `find` loads or deals, or say on this screen why it cannot."""
        try:
            saved = find()
        except (SaveError, SetupError) as error:
            self.tell("That game cannot be opened", [str(error)])
        else:
            self.open_game(saved)

    def deal_again(self, match: Match, seed: int | None = None) -> None:
        """A new game with the same seats and options."""
        game, options = match.state.game, match.state.options
        self.try_game(lambda: self.library.start(game, match.seats, seed, options))

    def tell(self, heading: str, texts: list[str]) -> None:
        from tui.screens.dialogs import Notice

        if self.library.is_remote:
            texts = [without_folders(text) for text in texts]
        self.push_screen(Notice(heading, texts))
