"""Learn: the games, and for each its lessons, its guided game and its rules."""

from functools import partial
from itertools import chain, repeat

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tui.screens.menu_screen import DIGITS, MenuScreen
from tui.session.coach import start_guided
from tui.session.covers import first_game
from tui.session.learn import GUIDED, INTRODUCTION, RULES, Course, courses, current_course
from tui.session.lessons import lessons_for
from tui.text.spans import Span, Text, bold, dim, good, wrapped
from tui.widgets.aside import Aside
from tui.widgets.control import Control
from tui.widgets.header import HeaderBar
from tui.widgets.row_list import Item, RowList

_GAME_KEYS = "abcdefmnop"


class LearnScreen(MenuScreen):
    DETAIL_LINES = 2
    HELP = (
        f"{INTRODUCTION}\n\n"
        "The lower list belongs to the game that is chosen in the upper one. The left and right "
        "arrows change the game from anywhere. Lessons may be taken in any order, and again.\n\n"
        "Rules opens the game's whole reference, which you can search. At a table, ? opens it "
        "too, at the row that the cursor is on."
    )

    def __init__(self) -> None:
        super().__init__()
        library = self.fiefdom.library
        self._courses, current = courses(library), current_course(library)
        names = [course.info.name for course in self._courses]
        self._chosen = names.index(current.info.name if current else first_game())
        self._games = RowList("Games", self._game_items(), "games")
        self._steps = RowList("Lessons", self._step_items())
        self._brief = Aside()

    @property
    def _course(self) -> Course:
        return self._courses[self._chosen]

    def body(self) -> ComposeResult:
        opening = Static(INTRODUCTION, markup=False, id="opening")
        yield HeaderBar(bold("Learn"))
        main = Vertical(opening, self._games, self._steps, self._brief, id="main")
        yield Horizontal(main, self.side, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        return self._steps, self._next_place()

    def on_screen_resume(self) -> None:
        """A lesson may have been finished meanwhile."""
        if (now := courses(self.fiefdom.library)) != self._courses:
            self._courses = now
            self._choose_game(self._chosen)
            self._enter_course()
            self.redraw()

    def point_at(self, control: Control, place: int = 0) -> None:
        if control is self._games and place != self._chosen:
            self._choose_game(place)
        super().point_at(control, place)

    def action_climb(self, by: int) -> None:
        """Into the games at the one that is chosen, so that passing by changes nothing."""
        if self.current is self._steps and not 0 <= self._steps.place + by < self._steps.count:
            with self.answering():
                self.point_at(self._games, self._chosen)
        else:
            super().action_climb(by)

    def action_sideways(self, by: int) -> None:
        with self.answering():
            self._choose_game((self._chosen + by) % len(self._courses))
            if self.current is self._games:
                self.point_at(self._games, self._chosen)
            else:
                self._enter_course()

    def redraw(self) -> None:
        super().redraw()
        info = self._course.info
        self.side.present(info)
        briefs = [[bold(f"{each.title}. "), each.summary] for each in lessons_for(info.name)]
        self._brief.present(f"{info.title} in brief", [partial(wrapped, text) for text in briefs])

    def _choose_game(self, place: int) -> None:
        self._chosen = place
        self._games.fill(self._game_items())
        self._steps.fill(self._step_items())

    def _enter_course(self) -> None:
        self.point_at(self._steps, self._next_place())

    def _next_place(self) -> int:
        return (self._course.next_lesson or self._course.length + 1) - 1

    def _game_items(self) -> list[Item]:
        keys, items = chain(_GAME_KEYS, repeat("")), []
        for course in self._courses:
            title = Span(course.info.title, "accent bold" if course is self._course else "bold")
            progress = (good if course.finished else dim)(course.progress)
            below = dim("shown below" if course is self._course else "")
            about = f"{course.info.about} Enter goes to its lessons."
            items.append(Item(next(keys), [title, progress, below], about, self._enter_course))
        return items

    def _step_items(self) -> list[Item]:
        app, course = self.fiefdom, self._course
        game, items = course.info.name, []
        for number, lesson in enumerate(lessons_for(game), 1):
            state: Text = Span("next", "accent") if number == course.next_lesson else ""
            if number in course.finished:
                state = good("✓ done")
            about = f"{course.info.title}, lesson {number}. Its goal: {lesson.goal}."
            cells = [bold(lesson.title), state, dim(lesson.goal)]
            begin = partial(self._begin, number)
            items.append(Item(DIGITS[number - 1], cells, about, begin))
        guide = partial(app.try_game, partial(start_guided, app.library, game))
        state = "" if course.next_lesson else Span("next", "accent")
        guided = [bold("Guided game"), state, dim(f"all of {course.info.title}, with a coach")]
        rules = [bold("Rules"), "", dim("the whole reference")]
        return [*items, Item("g", guided, GUIDED, guide), Item("r", rules, RULES, self._read)]

    def _begin(self, number: int) -> None:
        self.app.push_screen(self.fiefdom.lesson(self._course.info.name, number))

    def _read(self) -> None:
        from tui.screens.rules import open_rules

        open_rules(self.fiefdom, self._course.info)
