"""Plain mode: the table as lines of text and a numbered menu, for pipes and screen readers."""

from collections.abc import Callable, Iterable

from core.engine.words import fold, listing
from saves.game import SavedGame
from saves.library import Library
from tui.plain import learning
from tui.plain.console import Console
from tui.plain.daily_result import tell_result
from tui.plain.narrator import Narrator
from tui.plain.numbered_menu import MOST_ROWS as MOST_ROWS
from tui.plain.numbered_menu import NumberedMenu
from tui.session.bots import think_here
from tui.session.deal_codes import deal_code
from tui.session.game import GameSession
from tui.session.guided_table import GuidedTable
from tui.session.hints import in_words
from tui.session.live_table import LiveTable
from tui.session.menu import Command, Row
from tui.session.outcome import Outcome
from tui.text.spans import Text
from tui.text.speech import spoken

_NOT_ON_THE_MENU = "That is not on the menu. Type a row's number, or help, undo or quit."
_HELP = (
    "Type a row's number to choose it, or help and the number to have it explained.",
    "Type rules to look something up, hint for a bot's advice, or review for your errors.",
    "Also: back for the stage before, undo, log, and quit. The game is always saved.",
    "Type moves for the legal moves in notation, any of which you may type.",
)


class Left(Exception):
    """The player has left the table."""


def play_plainly(library: Library, saved: SavedGame, ascii_only: bool) -> int:
    console = Console(library, ascii_only)
    console.tell_notices()
    try:
        PlainTable(GameSession(saved), console).play()
    except (Left, EOFError):
        saved.refresh()
        console.say(saved.warning or f"Saved. To play on: fiefdom resume {saved.id} --plain")
    else:
        if not saved.warning:
            console.say(f"For its costliest decisions: fiefdom review {saved.id}")
    return 0


def _table_for(session: GameSession) -> LiveTable:
    if session.match.guided:
        return GuidedTable(session, think_here, "instant", think_here)
    return LiveTable(session, think_here, "instant")


class PlainTable:
    """It reads a `LiveTable` out, and turns what is typed into that table's keys."""

    def __init__(
        self, session: GameSession, console: Console, table: LiveTable | None = None
    ) -> None:
        self.session, self.console = session, console
        self.table = table or _table_for(session)
        self.narrator = Narrator(self.table, self.say)
        self.menu = NumberedMenu(self.table)
        self._told_at: object = None
        """The decision whose position has been read out."""
        self._page = ""
        self._is_stale = True
        """Whether what was last printed has been overtaken."""
        self.words: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("help", "?"), self.help),
            **dict.fromkeys(("undo", "u"), self._undo),
            **dict.fromkeys(("hint", "i"), self._hint),
            **dict.fromkeys(("tip", "n"), self._next_tip),
            **dict.fromkeys(("quit", "q"), self._quit),
            "rules": lambda: self.say_all(learning.rules(session, "")),
            "review": lambda: self.say_all(learning.review(session, console.library)),
            "log": lambda: self.say_all(p.words for p in self.table.whole_story()),
            "back": self._back,
            "menu": self.retell,
            "moves": self._moves,
        }

    def play(self) -> None:
        """Until the game is over. Raises `Left` or `EOFError` before that."""
        self.say(f"Fiefdom: {self.title()}. Type help for the words that you can use.")
        if self.session.info.reconstructed:
            self.say("Some printed values are reconstructed, not the published ones.")
        self.table.open(self.narrator)
        self.narrator.catch_up()
        while not self.table.is_over:
            self.exchange()
        self._tell_score()

    def exchange(self) -> None:
        """One question and its answer."""
        if self._is_stale:
            self._tell_decision()
        before = self._stage()
        if (answer := self.ask()) is not None:
            self._answer(answer)
        self.narrator.catch_up()
        self._is_stale |= self._stage() != before

    def title(self) -> str:
        return self.session.info.full_title

    def ask(self) -> str | None:
        """None if the game has moved on meanwhile."""
        return self.console.ask()

    def retell(self) -> None:
        self._is_stale = True

    # What is printed

    def say(self, *texts: Text) -> None:
        self.say_all(texts)

    def say_all(self, texts: Iterable[Text]) -> None:
        self.console.say(*map(spoken, texts))

    def _stage(self) -> tuple[object, ...]:
        """It changes whenever there is something new to ask."""
        navigator = self.table.navigator
        if navigator is None:
            return tuple(map(spoken, self.table.waiting()))
        return navigator, navigator.menu

    def _tell_decision(self) -> None:
        self._is_stale = False
        session, table = self.session, self.table
        if table.navigator is None:
            self.say(*table.waiting(), *(["1. Ready"] if session.is_covered else []))
            return
        if table.navigator.menu.is_page:
            self.say(*self.menu.lines())
            return
        is_new = self._told_at is not session.navigator
        if is_new:
            status = session.presenter.status(table.scene())
            self.say(*table.notes(), [status, f". {session.whose_turn()}."])
        page = next(iter(session.navigator.panels), "") if session.navigator else ""
        if is_new or page != self._page:
            self._tell_page(page)
        self._told_at, self._page = session.navigator, page
        if table.hints.is_shown:
            number = self.menu.show_cursor()
            hint = [*in_words(table.hints.suggestions), f"To play the hint, type {number}."]
            self.say(*self.menu.lines(), *hint)
        else:
            self.say(*filter(None, [table.advice()]), *self.menu.lines())

    def _tell_page(self, name: str) -> None:
        pages = self.session.pages()
        page = next((page for page in pages if fold(page.name) == fold(name)), pages[0])
        self.say_all(page.words(self.session.scene()))

    def _tell_score(self) -> None:
        outcome = Outcome(self.session)
        remarks = outcome.remarks(self.console.library)
        self.say("", " ".join(["Game over.", outcome.headline, *remarks]), *self.table.notes())
        for tally in outcome.tallies:
            parts = ", ".join(f"{part.source} {part.points}" for part in tally.parts)
            points = "" if outcome.is_scenario else f"{tally.score} points. "
            self.say(f"{tally.name}: {points}{parts}.")
        self.say(deal_code(self.session.match).sentence)
        tell_result(self.console, self.session.saved)

    # What is typed

    def _answer(self, answer: str) -> None:
        word, _, rest = answer.partition(" ")
        if answer in self.words:
            self.words[answer]()
        elif word == "rules":
            self.say_all(learning.rules(self.session, rest))
        elif self.session.is_covered:
            self._take_the_keyboard(answer)
        elif answer in (fold(page.name) for page in self.session.pages()):
            self._tell_page(answer)
        elif self.table.navigator is None:
            self.answer_while_waiting(answer)
        elif word in ("help", "?") and (row := self.menu.row(rest)):
            self.say(row.help)
        elif self.menu.choose(answer):
            self.retell()
        else:
            self._play_notation(answer)

    def _take_the_keyboard(self, answer: str) -> None:
        if answer in ("1", ""):
            self.table.choose()
        else:
            self.say("Type 1 when you are ready, or quit.")

    def answer_while_waiting(self, answer: str) -> None:
        """Only a shared table waits for anyone else."""
        raise NotImplementedError

    @property
    def _is_to_act(self) -> bool:
        """Anyone else's legal moves would show their hand."""
        return self.session.match.to_act in self.session.here and not self.session.is_covered

    def _play_notation(self, answer: str) -> None:
        state = self.session.match.state
        legal = {str(move): move for move in state.legal_moves()} if self._is_to_act else {}
        barred = {str(m): why for m, why in state.barred_moves().items()} if self._is_to_act else {}
        if answer in legal:
            self.table.carry_out(Row(answer, moves=[legal[answer]]))
        elif answer in barred:
            self.say(f"Not now. {barred[answer].sentence}.")
        else:
            self.say(_NOT_ON_THE_MENU)

    def _moves(self) -> None:
        if self._is_to_act:
            self.console.say(*map(str, self.session.match.state.legal_moves()))
        else:
            self.say("It is not your turn.")

    def help(self) -> None:
        session = self.session
        overview = session.presenter.overview(session.scene().game)
        self.say_all(f"{heading}: {text}" for heading, text in overview)
        pages = listing((fold(page.name) for page in session.pages()), "or")
        self.say(*_HELP, f"Type {pages} to read that part of the table; menu repeats the menu.")

    def _undo(self) -> None:
        self.table.command(Command.UNDO)

    def _hint(self) -> None:
        self.table.hints.put_away()
        self.table.command(Command.HINT)
        if not self.table.hints.refusal:
            self.retell()

    def _next_tip(self) -> None:
        table = self.table
        if isinstance(table, GuidedTable) and table.coach.waiting():
            table.coach.go_on()
            self.say(table.coach.words())
        else:
            self.say("There is no further tip here.")

    def _back(self) -> None:
        if not self.table.sideways(-1):
            self.say("This is the first stage. Type undo to take back your last move.")

    def _quit(self) -> None:
        raise Left
