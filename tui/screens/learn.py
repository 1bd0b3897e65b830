"""Learn: each game's guided game and its rules."""

from functools import partial

from core.engine.info import GameInfo
from core.engine.words import SetupError
from core.games import GAMES
from tui.games import FIRST_GAME
from tui.old.action_menu import under_cursor
from tui.old.bars import draw_footer, draw_header
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.screens.rules import RulesReader
from tui.session.coach import GUIDED, start_guided
from tui.session.reference import topics_for
from tui.text.spans import Span, Text, bold, dim, padded

_WIDTH = 76
_OPENING = (
    "A guided game is a real game with a coach. About ten minutes show you how it goes. It is "
    "saved like any other, stays out of your records, and can be left at any time."
)
_RULES = "Every action, card and ruling, with a search in English and German"


class LearnScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        self._games = list(GAMES.values())
        self._cursor = list(GAMES).index(FIRST_GAME)
        """The guided games come first, then the rules."""

    def paint(self, canvas: Canvas) -> None:
        draw_header(canvas, "Learn")
        top = max(2, (canvas.height - 20) // 2)
        body = canvas.area((canvas.width - _WIDTH) // 2, top, _WIDTH)
        y = body.paragraph(1, 0, _OPENING) + 1
        games = len(self._games)
        body.write(1, y, "Guided games", "title")
        for place, info in enumerate(self._games):
            body.write(0, y + 1 + place, self._row(place, info, dim(info.about)))
        y += games + 2
        body.write(1, y, "Rules", "title")
        for place, info in enumerate(self._games):
            body.write(0, y + 1 + place, self._row(games + place, info, dim(_designers(info))))
        self.draw_preview(canvas, GUIDED if self._cursor < games else _RULES)
        hints = [(f"1-{2 * games}", "choose"), ("choose", "open")]
        draw_footer(canvas, [*hints, ("help", "help"), ("leave", "home")])

    def _row(self, place: int, info: GameInfo, note: Text) -> Text:
        line = [Span(f"{place + 1} ", "accent"), padded(bold(info.title), 9), note]
        chosen = place == self._cursor
        return under_cursor([Span(">", "accent bold"), line, " "]) if chosen else [" ", line]

    def do_down(self, by: int = 1) -> None:
        self._cursor = (self._cursor + by) % (2 * len(self._games))

    def do_up(self) -> None:
        self.do_down(-1)

    def do_choose(self) -> None:
        wants_rules, place = divmod(self._cursor, len(self._games))
        info, library = self._games[place], self.fiefdom.library
        if not wants_rules:
            self.fiefdom.try_game(partial(start_guided, library, info.name))
            return
        try:
            topics = topics_for(info, library.components(info.name))
        except SetupError as error:
            self.fiefdom.tell("Those rules cannot be shown", [str(error)])
        else:
            self.app.push_screen(RulesReader(f"{info.title}  Rules", {}, topics))

    def do_row(self, key: str) -> None:
        if key.isdigit() and int(key) <= 2 * len(self._games):
            self._cursor = int(key) - 1
            self.do_choose()


def _designers(info: GameInfo) -> str:
    return info.credit.partition(", published")[0]
