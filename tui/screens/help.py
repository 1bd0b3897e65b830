"""Help: the cursor row, how to play, the symbols, the rules and the keys; and the move log."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from core.engine.info import GameInfo
from core.games import GAMES
from tui.keys import KEYS
from tui.old.action_menu import under_cursor
from tui.screens.base import FiefdomScreen
from tui.screens.reader import Lines, Reader, paragraphs
from tui.screens.rules import RULES, RulesReader, topic_lines
from tui.session.coach import GUIDED, start_guided
from tui.session.game import GameSession
from tui.session.navigator import Navigator
from tui.session.presenter import Topic
from tui.session.reference import FAN_WORK, RECONSTRUCTED, named_in
from tui.session.story import Passage
from tui.session.table import Table
from tui.text.glyphs import SEATS
from tui.text.spans import Span, Text, bold, dim, padded, plain, width_of, wrapped

_LEARN = "Learn"
_STAYS_SAVED = "Enter starts it. The game that you have open stays among your saved games."
_MOST_RELATED = 3
_PIECE = re.compile(r"\[[^]]*]|\w+|[^\w\s,.:;()+/…-]")
_WORD_OR_NUMBER = re.compile(r"[^\W\d]{2,}|[a-z0]")

_SHARED_SYMBOLS: list[tuple[Text, str]] = [
    ([Span(sign, f"seat{n}") for n, sign in enumerate("●▲■◆▼")], "the seats, and their pieces"),
    (Span("» «", "touch"), "what the cursor row touches"),
    (Span("abc", "flash"), "what the others have just changed"),
    ("→", "cost on the left, gain on the right"),
    ("1st", "the start player"),
    ("VP", "victory points"),
]


def glossary(entries: Sequence[tuple[Text, str]], width: int, gap: bool = False) -> list[Text]:
    """Terms down the left, and what each means beside it."""
    column = 2 + min(18, max(width_of(term) for term, _ in entries))
    lines: list[Text] = []
    for term, meaning in entries:
        if width_of(term) >= column:
            lines.append(term)
            term = ""
        for n, line in enumerate(wrapped(meaning, width - column)):
            lines.append([padded("" if n else term, column), line])
        lines += [""] * gap
    return lines[:-1] if gap else lines


def credit(info: GameInfo) -> Text:
    return [bold(info.full_title), f": {info.credit}."]


def _keys(width: int) -> list[Text]:
    return glossary([(Span(key.shown, "accent"), key.help) for key in KEYS], width)


def general_help(screen: FiefdomScreen | None = None) -> Reader:
    def about(width: int) -> list[Text]:
        opening = (
            "Choose a game under Quick start to be dealt in at once, or New game to choose seats "
            "and options. Every move is saved as you make it, so you can leave at any time. "
            "Learn has a guided first game and the rules of each."
        )
        games = [
            [credit(info), dim(f" {RECONSTRUCTED}" * info.reconstructed)] for info in GAMES.values()
        ]
        return paragraphs([opening, *games, FAN_WORK], width)

    pages: dict[str, Lines] = {}
    if screen and screen.HELP:
        pages["This screen"] = partial(paragraphs, screen.HELP.split("\n\n"))
    return Reader("Help", {**pages, "About": about, "Keys": _keys})


class GameHelp(RulesReader):
    def __init__(self, info: GameInfo, pages: Mapping[str, Lines], topics: Sequence[Topic]) -> None:
        super().__init__(f"{info.title}  Help", pages, topics)
        self._game = info.name

    def do_help(self, by: int = 1) -> None:
        if self.page == RULES:
            self.do_next_page(by)
        else:
            self.turn_to(RULES)

    def do_choose(self) -> None:
        if self.page == _LEARN:
            self.fiefdom.try_game(lambda: start_guided(self.fiefdom.library, self._game))
        else:
            self.do_leave()


def game_help(session: GameSession, table: Table | None = None) -> Reader:
    """`remarks` are further paragraphs about the cursor row."""
    scene, presenter, info = session.scene(), session.presenter, session.info
    game, topics = scene.game, presenter.reference(scene.game.components)
    pages: dict[str, Lines] = {}
    remarks = [table.advice()] if table else []
    if table and table.is_live and session.navigator:
        pages["This row"] = partial(_this_row, session, session.navigator, topics, remarks)

    def overview(width: int) -> list[Text]:
        parts = [(Span(heading, "title"), text) for heading, text in presenter.overview(game)]
        airy = glossary(parts, width, gap=True)
        return airy if len(airy) <= 20 else glossary(parts, width)

    guided = under_cursor(
        [Span("> ", "accent bold"), bold(f"Start a guided game of {info.title} ")]
    )
    pages["How to play"] = overview
    pages["Symbols"] = lambda width: glossary([*presenter.symbols(game), *_SHARED_SYMBOLS], width)
    pages[RULES] = lambda width: []
    pages["Keys"] = _keys
    pages[_LEARN] = partial(paragraphs, [guided, f"{GUIDED}.", _STAYS_SAVED])
    pages["About"] = partial(
        paragraphs, [credit(info), RECONSTRUCTED * info.reconstructed, FAN_WORK]
    )
    return GameHelp(info, pages, topics)


def _this_row(
    session: GameSession,
    navigator: Navigator,
    topics: Sequence[Topic],
    remarks: Sequence[Text],
    width: int,
) -> list[Text]:
    """Its rule and effect, its signs, and the entries for what it and the header name."""
    row, scene = navigator.row, session.scene()
    effect = session.detail(row)
    texts: list[Text] = [
        Span(f"{navigator.title()} > {row.words}", "title"),
        row.help,
        effect and [dim("Not now: " if row.refusal else "Now: "), effect],
        navigator.menu.remark,
        *remarks,
    ]
    lines = paragraphs(texts, width)
    if signs := _signs_in([row.label, " ", row.note], session.presenter.symbols(scene.game)):
        lines += ["", *glossary(signs[:_MOST_RELATED], width)]
    details = [topic for topic in topics if topic.chapter != topics[0].chapter]
    named = named_in(topics, row.words, navigator.title())
    named += [t for t in named_in(details, session.presenter.status(scene)) if t not in named]
    for topic in [topic for topic in named if topic.text not in row.help][:_MOST_RELATED]:
        lines += ["", *topic_lines(topic, width)]
    return [*lines, "", dim("Press ? again for the rules, or Tab for how to play and the symbols.")]


def _signs_in(text: Text, symbols: Sequence[tuple[Text, str]]) -> list[tuple[Text, str]]:
    """For each sign in the text, the first of the symbols that has it."""
    unexplained, found = _shapes(text) - set(SEATS), []
    for symbol in symbols:
        if unexplained & (shapes := _shapes(symbol[0])):
            unexplained -= shapes
            found.append(symbol)
    return found


def _shapes(text: Text) -> set[str]:
    """Its signs and abbreviations, with all numbers alike: "[4]+1w" is also "[2]+3w"."""
    pieces = _PIECE.findall(re.sub(r"\d+", "0", plain(text)))
    return {piece for piece in pieces if not _WORD_OR_NUMBER.fullmatch(piece)}


def move_log(session: GameSession) -> Reader:
    return whole_story(session.info, session.story(whole=True))


def whole_story(info: GameInfo, passages: Sequence[Passage]) -> Reader:
    def page(width: int) -> list[Text]:
        return [line for passage in passages for line in wrapped(passage.text, width, indent=2)]

    return Reader(f"{info.title}  The whole story", {"Story": page}, from_end=True)
