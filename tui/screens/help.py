"""Help: first what is in front of the player, then how to play, the keys, signs and rules."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from core.engine.info import GameInfo
from core.games import GAMES
from tui.screens.base import FiefdomScreen
from tui.screens.key_list import keys_explained
from tui.screens.reader import Page, Reader, glossary, paragraphs
from tui.screens.rules import RulesReader, entry
from tui.screens.table.keys import SHARED_TABLE_KEYS, TABLE_KEYS, analysis_keys
from tui.session.analysis_table import AnalysisTable
from tui.session.coach import start_guided
from tui.session.covers import game_title
from tui.session.game import GameSession
from tui.session.learn import GUIDED
from tui.session.navigator import Navigator
from tui.session.presenter import Topic
from tui.session.reference import FAN_WORK, RECONSTRUCTED, related
from tui.session.shared_game import SharedSession
from tui.session.table import Table
from tui.text.glyphs import PREVIEWED, SEATS
from tui.text.spans import Span, Text, bold, dim, joined, plain, seat_sign

_WELCOME = (
    "Choose a game under Quick start to be dealt in at once, or New game to choose seats and "
    "options. Every move is saved as you make it, so you can leave at any time. Learn has "
    "lessons, a guided game and the rules of each."
)
_ENOUGH = "Arrows and Enter are enough for everything. The mouse clicks and scrolls."
_LESSONS = "Learn, on Home, has short lessons. They end in the guided game."
_STAYS_SAVED = "The game that you have open stays among your saved games."
_ANALYSIS = (
    "This is an analysis: nothing that you do here changes the game. The board shows the position "
    "before a move, and the menu has that move and the best ones. The move under the cursor is "
    "picked out on the board, and the other is lit up. The graph shows the chance to win from the "
    "deal onwards, with ! under each mistake.",
    "Each decision is judged by what could be known at the time, so bad luck is no mistake.",
)
_MORE = dim("Press ? again for the rules, or Tab for the next page.")
_TABLE_SIGNS: list[tuple[Text, Text]] = [
    (joined(seat_sign(seat) for seat in range(len(SEATS))), "the players, and what is theirs"),
    (bold("VP"), "victory points"),
    ("→", "what a row gives"),
    (Span("3→2", "accent fill bold"), "a number now, and after the cursor row"),
    (Span(PREVIEWED, "accent"), "where the cursor row would put a piece"),
    (Span("·", "dim"), "a free space"),
    (Span(">picked out", "touch"), "what the cursor row uses"),
    (Span("lit up", "lit"), "what the newest lines of the story speak of"),
]


class GeneralHelp(Reader):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "turn(1)", show=False)]


class KeysPage(Page):
    def __init__(self, bindings: Iterable[BindingType], is_tall: bool = False) -> None:
        super().__init__("Keys", self._write, is_tall)
        self._keys = list(bindings)

    def _write(self, width: int) -> list[Text]:
        keys = keys_explained([*self._keys, *self.app.BINDINGS])
        return [*paragraphs([dim(_ENOUGH)], width), "", *glossary(keys, width)]


class LearnPage(Page):
    def __init__(self, info: GameInfo) -> None:
        super().__init__("Learn", partial(paragraphs, [f"{_LESSONS} {GUIDED} {_STAYS_SAVED}"]))
        self.info = info

    def compose(self) -> ComposeResult:
        yield from super().compose()
        button = Button(f"Start a guided game of {self.info.title}", compact=True, id="guided")
        button.can_focus = False
        yield button


class GameHelp(RulesReader, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "learn", "start it", key_display="Enter"),
        Binding("question_mark,f1", "help", show=False),
        *RulesReader.BINDINGS,
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "learn":
            return isinstance(self.page, LearnPage)
        return super().check_action(action, parameters)

    def action_help(self) -> None:
        self.turn_to(self.pages[0] if self.page is self.rules else self.rules)

    def action_learn(self) -> None:
        app, game = self.fiefdom, self.query_one(LearnPage).info.name
        app.try_game(lambda: start_guided(app.library, game))

    def on_button_pressed(self) -> None:
        self.action_learn()


def general_help(screen: FiefdomScreen) -> Reader:
    bindings = [active.binding for active in screen.active_bindings.values()]
    about = [_WELCOME, *map(_credit, GAMES.values()), FAN_WORK]
    pages = [Page("About", partial(paragraphs, about), is_tall=True), KeysPage(bindings)]
    if screen.HELP:
        pages.insert(0, _this_screen(screen))
    return GeneralHelp("Help", pages)


def game_help(
    session: GameSession, table: Table | None = None, screen: FiefdomScreen | None = None
) -> Reader:
    """From a table, or else from another `screen` about the game."""
    presenter, info, game = session.presenter, session.info, session.scene().game
    topics = presenter.reference(game.components)
    overview = [(Span(heading, "title"), text) for heading, text in presenter.overview(game)]
    signs = [*presenter.symbols(game), *_TABLE_SIGNS]
    keys: Iterable[BindingType] = TABLE_KEYS
    if isinstance(session, SharedSession):
        keys = [*TABLE_KEYS, *SHARED_TABLE_KEYS]
    if isinstance(table, AnalysisTable) and not table.is_choosing:
        keys = analysis_keys()
    if screen:
        first = _this_screen(screen)
        keys = [active.binding for active in screen.active_bindings.values()]
    elif table and table.navigator:
        first = Page("This row", partial(_this_row, table, table.navigator, topics))
    else:
        waiting = table.waiting() if table else session.waiting()
        first = Page("This screen", partial(paragraphs, [*waiting, _MORE]))
    pages = [
        first,
        Page("How to play", partial(glossary, overview, airy=True), is_tall=True),
        KeysPage(keys, is_tall=True),
        Page("Signs", partial(glossary, signs), is_tall=True),
        LearnPage(info),
        Page("About", partial(paragraphs, [_credit(info), FAN_WORK])),
    ]
    return GameHelp([game_title(info), "  Help"], pages, topics)


def _this_screen(screen: FiefdomScreen) -> Page:
    return Page("This screen", partial(paragraphs, screen.HELP.split("\n\n")))


def _credit(info: GameInfo) -> Text:
    credit = [bold(info.full_title), f": {info.credit}."]
    return [credit, dim(f" {RECONSTRUCTED}")] if info.reconstructed else credit


def _this_row(
    table: Table, navigator: Navigator, topics: Sequence[Topic], width: int
) -> list[Text]:
    """Its rule, what it would do now, the hint, and the entries for what it names."""
    session, row = table.session, navigator.row
    heading = [Span(row.name, "title"), dim(f"   {navigator.title()}")]
    detail = table.detail(row)
    texts: list[Text] = [heading, row.help]
    if plain(detail) != row.help:
        texts.append(detail if row.refusal else [Span("Now: ", "accent"), detail])
    if isinstance(table, AnalysisTable) and not table.is_choosing:
        return paragraphs([*texts, *_ANALYSIS, _MORE], width)
    status = plain(session.presenter.status(session.scene()))
    named = related(topics, row, navigator.title(), status)
    return [
        *paragraphs([*texts, table.advice()], width),
        "",
        *(line for topic in named for line in entry(topic, width)),
        *paragraphs([_MORE], width),
    ]
