"""Plain mode: the game as lines of text and a numbered menu, for pipes and screen readers."""

import asyncio
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial

from core.engine.match import CannotUndo
from core.engine.moves import IllegalMove
from core.engine.words import fold, listing
from saves.errors import SaveError
from saves.game import SavedGame
from saves.library import Library
from tui.plain import learning as plainly
from tui.session.bots import play_bots
from tui.session.coach import Coach
from tui.session.game import GameSession
from tui.session.hints import FIRST_HINT, asks_first
from tui.session.limits import why_no_hints
from tui.session.navigator import Navigator
from tui.session.outcome import columns, headline
from tui.text.glyphs import to_ascii
from tui.text.spans import plain, printable

MOST_ROWS = 40
_LONGEST_ANSWER = 4096
_DIE = re.compile(r"\[(\d)\]")
_SPELLED_OUT = str.maketrans(
    {"→": "gives", "×": " times ", "÷": " divided by ", "…": "", "✓": "", "†": "", "[": "", "]": ""}
)


class _EndOfInput(Exception):
    pass


def play_plainly(library: Library, saved: SavedGame, ascii_only: bool) -> int:
    table = PlainTable(GameSession(saved), ascii_only)
    table.say(*library.notices)
    library.notices.clear()
    try:
        table.play()
    except _EndOfInput:
        saved.refresh()
        table.say(saved.warning or f"Saved. To play on: fiefdom resume {saved.id} --plain")
    else:
        table.say(
            *[f"For its costliest decisions: fiefdom review {saved.id}"] * (not saved.warning)
        )
    return 0


class PlainTable:
    def __init__(self, session: GameSession, ascii_only: bool) -> None:
        self.session = session
        self._ascii_only = ascii_only
        self._told = 0
        """How many steps of the log have been printed."""
        self._first_row = 0
        self._coach = Coach(session) if session.match.guided else None
        self._hinted: object = None
        """The position whose hint has been counted."""
        self._words: dict[str, Callable[[], bool | None]] = {
            "help": self._help,
            "?": self._help,
            "undo": self._undo,
            "hint": self._hint,
            "rules": lambda: self._say_in_words(plainly.rules(session, "")),
            "review": lambda: self._say_in_words(plainly.review(session)),
            "back": self._back,
            "menu": lambda: True,
            "log": lambda: self._tell_log(0),
            "moves": lambda: self.say(*map(str, session.match.state.legal_moves())),
            "quit": self._quit,
            "q": self._quit,
        }

    def say(self, *lines: str) -> None:
        for line in lines:
            text = " ".join(printable(line).split())
            print(to_ascii(text) if self._ascii_only else text)

    def play(self) -> None:
        session = self.session
        self.say(f"Fiefdom: {session.info.full_title}. Type help for the words that you can use.")
        if session.info.reconstructed:
            self.say("Some printed values are reconstructed, not the published ones.")
        self._told = session.match.last_choice(session.viewer) or 0
        if self._told and not session.match.finished:
            self.say(*session.presenter.reminder(session.scene()))
        while not session.match.finished:
            if session.waits_for_bot:
                play = partial(self._change, session.saved.play)
                asyncio.run(play_bots(partial(session.bot_turn, play)))
                continue
            if session.is_covered:
                self._hand_over()
            self._decide()
        self._tell_log(self._told)
        self._tell_score()

    def _hand_over(self) -> None:
        self._tell_log(self._told)
        self.say("", f"{self.session.whose_turn()}. Everyone else, look away.", "1. Ready")
        while (answer := self._ask()) not in ("1", ""):
            if answer in ("quit", "q"):
                self._quit()
            self.say("Type 1 when you are ready, or quit.")
        self.session.uncover()

    def _decide(self) -> None:
        """Go through the menu until the match changes."""
        session, navigator = self.session, self.session.navigator
        assert navigator is not None
        self._tell_log(self._told)
        self.say(session.saved.warning)
        status = session.presenter.spelled_out(session.presenter.status(session.scene()))
        self.say(f"{status}. {session.whose_turn()}.")
        page = None
        while session.navigator is navigator:
            if page != (wanted := next(iter(navigator.panels), "")):
                page = wanted
                self._tell_page(page)
            if self._coach and (lesson := self._coach.lesson()):
                self._say_in_words([f"Coach: {lesson.text}"])
            self._tell_menu(navigator)
            while not self._answer(navigator, self._ask()):
                pass

    def _ask(self) -> str:
        print("> ", end="", flush=True)
        line = sys.stdin.buffer.readline(_LONGEST_ANSWER) if sys.stdin else b""
        rest = line
        while len(rest) == _LONGEST_ANSWER and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_ANSWER)
        if not (line and sys.stdin.isatty()):
            print()
        if not line:
            raise _EndOfInput
        return fold(line.decode(errors="replace"))

    def _answer(self, navigator: Navigator, answer: str) -> bool | None:
        """Returns whether there is a new menu to print."""
        numbered = self._numbered(navigator)
        asks_help, _, number = answer.partition(" ")
        if asks_help in ("help", "?") and number in numbered:
            self._say_in_words([navigator.menu.rows[numbered[number]].help])
            return False
        if answer.startswith("rules "):
            self._say_in_words(plainly.rules(self.session, answer.removeprefix("rules ")))
            return False
        if answer in numbered:
            self._first_row = 0
            if row := navigator.choose(numbered[answer]):
                self._change(self.session.play, row.moves)
            return True
        if answer == str(MOST_ROWS) and len(navigator.menu.rows) > MOST_ROWS:
            following = self._first_row + MOST_ROWS - 1
            self._first_row = following if following < len(navigator.menu.rows) else 0
            return True
        if answer in self._words:
            return self._words[answer]()
        for page in self.session.pages():
            if answer == fold(page.name):
                self._tell_page(page.name)
                return False
        return self._play_notation(answer)

    def _play_notation(self, answer: str) -> bool:
        state = self.session.match.state
        if answer not in map(str, [*state.legal_moves(), *state.barred_moves()]):
            self.say("That is not on the menu. Type a row's number, or help, undo or quit.")
            return False
        return self._change(self.session.saved.play, [answer])

    def _change(self, change: Callable[..., str | None], *arguments: object) -> bool:
        before = self.session.match.state
        try:
            self.say(*filter(None, [change(*arguments)]))
        except (IllegalMove, CannotUndo, SaveError) as error:
            self.say(str(error))
        if self.session.match.state is before:
            return False
        self._first_row = 0
        self._told = min(self._told, len(self.session.match.steps))
        self.session.sync()
        return True

    def _places(self, navigator: Navigator) -> list[int]:
        rows = navigator.menu.rows
        places = list(range(len(rows)))
        return places if len(places) <= MOST_ROWS else places[self._first_row :][: MOST_ROWS - 1]

    def _numbered(self, navigator: Navigator) -> dict[str, int]:
        places = enumerate(self._places(navigator), 1)
        return {str(n): place for n, place in places if not navigator.menu.rows[place].refusal}

    def _tell_menu(self, navigator: Navigator) -> None:
        menu = navigator.menu
        lines = [f"{navigator.title().replace(' > ', ', ')}: {menu.remark}"]
        for number, place in enumerate(self._places(navigator), 1):
            row = menu.rows[place]
            effect = plain(self.session.detail(row))
            if row.refusal:
                lines.append(f"Not now: {row.words}. {effect}")
            else:
                lines.append(f"{number}. {row.words}" + (f". {effect}" if effect else ""))
        if len(menu.rows) > MOST_ROWS:
            lines.append(f"{MOST_ROWS}. More rows")
        self._say_in_words(lines)

    def _tell_page(self, name: str) -> None:
        pages = self.session.pages()
        page = next((page for page in pages if page.name == name), pages[0])
        self._say_in_words(page.words(self.session.scene()))

    def _tell_log(self, since: int) -> None:
        session = self.session
        lines = session.match.lines(session.viewer, since)
        self._say_in_words(f"{line.sentence(session.names).rstrip('.')}." for line in lines)
        self._told = len(session.match.steps)

    def _tell_score(self) -> None:
        match, names = self.session.match, self.session.names
        self.say("", f"Game over. {headline(match, names)}", self.session.saved.warning)
        for column in columns(match, names):
            parts = ", ".join(f"{part.source} {part.points}" for part in column.parts)
            self.say(f"{column.name}: {column.score} points. {parts}.")

    def _say_in_words(self, lines: Iterable[str]) -> None:
        spelled = map(self.session.presenter.spelled_out, lines)
        self.say(*(_DIE.sub(r"a \1", line).translate(_SPELLED_OUT) for line in spelled))

    def _help(self) -> None:
        session = self.session
        overview = session.presenter.overview(session.scene().game)
        self._say_in_words(f"{heading}: {text}" for heading, text in overview)
        pages = listing((fold(page.name) for page in session.pages()), "or")
        self.say(
            "Type a row's number to choose it, or help and the number to have it explained.",
            f"Type {pages} to read that part of the table; menu repeats the menu.",
            "Type rules to look something up, hint for a bot's advice, or review for your errors.",
            "Also: back for the stage before, undo, log, and quit. The game is always saved.",
            "Type moves for the legal moves in notation, any of which you may type.",
        )

    def _hint(self) -> bool:
        session, navigator = self.session, self.session.navigator
        if (refusal := why_no_hints(session.saved)) or navigator is None:
            self.say(refusal)
            return False
        if asks_first(session.match):
            self.say(f"Take a hint? {FIRST_HINT}", "1. Yes", "2. No")
            if self._ask() not in ("1", "yes", "y"):
                return True
        if self._hinted is not session.match.state and self._change(session.saved.count_hint):
            return True
        self._hinted = session.match.state
        advice = plainly.hint(session)
        self._first_row = 0
        while navigator.cursor not in self._places(navigator):
            self._first_row += MOST_ROWS - 1
        self._tell_menu(navigator)
        self._say_in_words(advice)
        self.say(f"To play the hint, type {self._places(navigator).index(navigator.cursor) + 1}.")
        return False

    def _undo(self) -> bool:
        return self._change(self.session.undo)

    def _back(self) -> bool:
        if self.session.navigator and self.session.navigator.back():
            self._first_row = 0
            return True
        self.say("This is the first stage. Type undo to take back your last move.")
        return False

    def _quit(self) -> None:
        raise _EndOfInput
