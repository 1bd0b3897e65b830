"""Lessons in plain mode, and the menus that lead to them."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from core.engine.words import fold
from saves.game import SavedGame
from tui.plain.console import Console
from tui.plain.menus import Action, Back, choose, numbered
from tui.plain.narrator import Narrator
from tui.plain.table import PlainTable
from tui.session.coach import start_guided
from tui.session.learn import INTRODUCTION, Course, courses
from tui.session.lesson_table import LessonTable
from tui.session.lessons import lessons_for
from tui.session.menu import Command
from tui.session.preview import NO_PREVIEW
from tui.session.reference import heading, topics_for
from tui.text.spans import joined
from tui.text.speech import spoken

Sit = Callable[[SavedGame], None]

_HELP = (
    "Type a row's number to choose it. An empty line turns a page, and back turns it back.",
    "Also: hint, undo, table to hear the position, menu to repeat the menu, rules, home and quit.",
)


def learn(console: Console, sit_at: Sit) -> None:
    library = console.library
    console.say(INTRODUCTION)
    rows = [(f"{course.info.title}: {course.progress}", course) for course in courses(library)]
    course = choose(console, "Learn", numbered(rows))
    game = course.info.name
    steps: list[tuple[str, Action]] = [
        (
            f"{lesson.title}: {lesson.goal}{', done' if number in course.finished else ''}",
            partial(take_lessons, console, sit_at, game, number),
        )
        for number, lesson in enumerate(lessons_for(game), 1)
    ]
    steps.append(("Guided game, with a coach", lambda: sit_at(start_guided(library, game))))
    steps.append(("Rules", partial(_read_rules, console, course)))
    choose(console, f"Learn {course.info.title}", numbered(steps))()


def take_lessons(console: Console, sit_at: Sit, game: str, number: int) -> None:
    """From that one on, and into the guided game."""
    lessons = PlainLessons(LessonTable(console.library, game, number), console)
    sit_at(lessons.take()())


def _read_rules(console: Console, course: Course) -> None:
    info = course.info
    topics = topics_for(info, console.library.components(info.name))
    chapters = [(name, name) for name in dict.fromkeys(topic.chapter for topic in topics)]
    rows = numbered([("Done", ""), *chapters])
    while chapter := choose(console, f"The rules of {info.title}", rows):
        console.say(*(f"{heading(t)}: {t.text}" for t in topics if t.chapter == chapter))


class _LessonNarrator(Narrator):
    guided_game: Callable[[], SavedGame] | None = None

    def carry_out(self, command: Command) -> None:
        if command is Command.LEAVE:
            raise Back

    def open_game(self, find: Callable[[], SavedGame]) -> None:
        self.guided_game = find


class PlainLessons(PlainTable):
    def __init__(self, table: LessonTable, console: Console) -> None:
        super().__init__(table.session, console, table)
        self._lessons = table
        self.narrator = self._narrator = _LessonNarrator(table, self.say)
        self._number, self._is_hinting = 0, False
        self._heard: list[str] = []
        """The position as it was last read out."""
        del self.words["review"]
        self.words |= {
            "": self._turn_page,
            "table": lambda: self.say(*self._position()),
            "home": lambda: table.command(Command.LEAVE),
        }

    def take(self) -> Callable[[], SavedGame]:
        """Until the guided game is asked for. Raises `Back`, `Left` or `EOFError` before that."""
        self.table.open(self.narrator)
        self.say("Type help for the words that you can use.")
        while self._narrator.guided_game is None:
            self.exchange()
        return self._narrator.guided_game

    def help(self) -> None:
        self.say(*_HELP)

    def _tell_decision(self) -> None:
        self._is_stale = False
        table = self._lessons
        if self._number != table.number:
            self._number, self._heard = table.number, []
            self.say(
                "", [f"{table.session.info.title}. ", table.turn(), f": {table.lesson.title}."]
            )
        position = self._position()
        if table.page or not table.is_reading:
            if position != self._heard:
                self.say(*position)
            self._heard = position
        hinted = self.menu.show_cursor() if self._is_hinting else 0
        self._is_hinting = False
        if table.page:
            self.say(table.page.text, "1. Go on. An empty line does that too.")
        else:
            self.say(
                *self.menu.lines(), *([f"A move that works: type {hinted}."] if hinted else [])
            )

    def _position(self) -> list[str]:
        table = self._lessons
        scene, pages = structs.replace(table.scene(), preview=NO_PREVIEW), self.session.pages()
        names = set(map(fold, table.exercise.panels))
        shown = [page for page in pages if fold(page.name) in names] or pages[:1]
        standings = joined([*table.standings(scene), table.status(scene)], ". ")
        lines = [spoken([standings, "."]), *(s for page in shown for s in page.words(scene))]
        return list(dict.fromkeys(lines))

    def _turn_page(self) -> None:
        if self._lessons.is_reading:
            self.table.choose()
        else:
            self.say("Type a row's number, or hint.")

    def _hint(self) -> None:
        table = self._lessons
        table.command(Command.HINT)
        if not table.is_reading:
            table.message, self._is_hinting = "", True
            self.retell()

    def _back(self) -> None:
        if not self.table.sideways(-1):
            self.say("There is no way back from here. Type undo to take back a move, or home.")
