"""The table of a game's lessons: it turns the pages, judges each attempt, and leads on."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.engine.match import Match
from core.engine.moves import IllegalMove, Move
from core.engine.state import State
from saves.library import Library
from tui.session.coach import start_guided
from tui.session.game_menu import command_row
from tui.session.learn import GUIDED
from tui.session.lessons import Attempt, Exercise, Lesson, Page, lessons_for
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.prepared import PreparedTable, prepared_match
from tui.session.presenter import presenter_for
from tui.session.preview import NO_PREVIEW
from tui.session.route import Route, route_to
from tui.session.scene import Scene
from tui.text.spans import Span, Text, bold

_GAME_ENDED = "The game has ended before you got there."
_WHOLE_TABLE = (
    "Its table has more panels than may fit: Tab turns to the others, v has anything on them "
    "explained, and ? gives the rule."
)


class LessonTable(PreparedTable):
    def __init__(self, library: Library, game: str, number: int, pace: str = "instant") -> None:
        """`number` counts from 1."""
        self._library, self._game, self._lessons = library, game, lessons_for(game)
        self.number, self._place = number, 0
        self._words: Navigator | None = None
        """A page, or an answer, in front of the game's menu."""
        self.page: Page | None = None
        super().__init__(self._opening(), pace=pace)
        self.session.edit = self._edited
        self._begin(number)

    @property
    def lesson(self) -> Lesson[Any]:
        return self._lessons[self.number - 1]

    @property
    def exercise(self) -> Exercise[Any]:
        return self.lesson.exercises[self._place]

    @property
    def is_reading(self) -> bool:
        """Whether the lesson has the word, and not the game's menu."""
        return self._words is not None

    # What is shown

    @property
    def navigator(self) -> Navigator | None:
        return self._aside or self._words or self.session.navigator

    @property
    def panels(self) -> Sequence[str]:
        shown, decision = self.exercise.panels, self.session.navigator
        if self.page:
            first = [self.page.panel]
        else:
            first = list(decision.panels) if decision and not self._words else []
        return [*(name for name in first if name in shown), *shown]

    def scene(self) -> Scene[Any]:
        scene = structs.replace(super().scene(), panels=frozenset(self.exercise.panels))
        if self._words is None:
            return scene
        marks = frozenset(self.page.marks if self.page else ())
        return structs.replace(scene, preview=NO_PREVIEW, touched=marks, chosen=frozenset())

    def status(self, scene: Scene[Any]) -> Text:
        return (self.lesson.status or super().status)(scene)

    def standings(self, scene: Scene[Any]) -> Sequence[Text]:
        goal: Text = [Span("Goal: ", "title"), bold(self.lesson.goal)]
        if self.is_complete:
            goal = [Span("✓ ", "good bold"), Span(f"Done: {self.lesson.goal}", "good bold")]
        return [goal, *(self.lesson.standings or super().standings)(scene)]

    def turn(self) -> Text:
        return Span(f"Lesson {self.number} of {len(self._lessons)}", "accent bold")

    def advice(self) -> Text:
        return ""

    def _edited(self, menu: Menu) -> Menu:
        exercise = self.exercise
        for edit in exercise.edits:
            menu = edit(menu)

        def later(stage: Callable[[], Menu] | None) -> Callable[[], Menu] | None:
            return stage and (lambda: self._edited(stage()))

        rows = [
            structs.replace(
                row,
                opens=later(row.opens),
                becomes=later(row.becomes),
                returns_to=() if exercise.edits else row.returns_to,  # It counts the rows.
            )
            for row in menu.rows
        ]
        task = Span(exercise.task, "accent")
        return structs.replace(menu, rows=rows, preface=[task], recap=self._said_before(None))

    def _said_before(self, page: Page | None) -> list[Text]:
        """What the earlier lessons came to, and this one's pages."""
        pages = [p for exercise in self.lesson.exercises[: self._place + 1] for p in exercise.pages]
        read = pages[: pages.index(page)] if page else pages
        earlier = self._lessons[: self.number - 1]
        summaries: list[Text] = [[bold(f"{each.title}. "), each.summary] for each in earlier]
        return [*summaries, *(_with_terms(each, "bold") for each in read)]

    # Keys

    def back(self) -> None:
        if self._aside:
            self._aside = None
        elif not self.sideways(-1):
            self._aside = Navigator(self._lesson_menu())

    def sideways(self, by: int) -> bool:
        if self._aside or self._words is None:
            return super().sideways(by)
        if self.page is None:
            return False
        place = self.exercise.pages.index(self.page) + by
        if place >= 0:
            self._turn_to(place)
        return place >= 0

    def carry_out(self, row: Row) -> None:
        if callable(row.command):
            self._aside = None
            row.command()
        elif row.command or not self._words:
            super().carry_out(row)

    def command(self, command: Command) -> None:
        match command:
            case Command.HINT if self._has_failed:
                self._show_the_way()
            case Command.HINT | Command.UNDO if self._words and not self._has_failed:
                self.message = "That key serves once it is your move."
            case Command.HINT:
                self._hint_along_the_right_line()
            case Command.UNDO:
                self._step_back()
            case _:
                super().command(command)

    def _lesson_menu(self) -> Menu:
        rows = [
            command_row("Back to the lesson", Command.BACK, "Closes this menu."),
            command_row("Leave", Command.LEAVE, "The lessons that you finished are remembered."),
            command_row("Start again", partial(self._begin, self.number), "From the first page."),
        ]
        if not self._words:
            rows += [
                command_row("Read the pages again", partial(self._turn_to, 0), "Nothing is lost."),
                command_row("Show me", Command.HINT, "Puts the cursor on a move that works."),
                command_row("Undo", Command.UNDO, "Takes back your last choice."),
            ]
        look = command_row("Look around", Command.LOOK, "Has each thing on the board explained.")
        return Menu("The lesson", [*rows, look])

    # The course of a lesson

    def go_on(self) -> None:
        """Judge the attempt after every step, and let the rivals answer while it is open."""
        session = self.session
        while not self._words and not self._is_decided() and session.waits_for_bot:
            session.saved.play([self.lesson.rival(session.match.state)])
            self._take_in()
        self.view.redraw()

    def _opening(self) -> Match:
        """The exercise's position as the right lines lead to it."""
        lesson, match = self.lesson, None
        for place, exercise in enumerate(lesson.exercises[: self._place + 1]):
            if exercise.position:
                match = prepared_match(exercise.position(), lesson.seat)
            assert match, "The first exercise has a position."
            self._run_to_a_choice(match)
            if place < self._place:
                self._play_rightly(match, exercise)
        assert match
        return match

    def _run_to_a_choice(self, match: Match) -> None:
        """Plays the rivals' moves, and the player's routine ones."""
        routine = presenter_for(self._game).routine_move
        while match.to_act is not None:
            is_rival = match.to_act != self.lesson.seat
            move = self.lesson.rival(match.state) if is_rival else routine(match.state)
            if move is None:
                return
            match.play([move])

    def _play_rightly(self, match: Match, exercise: Exercise[Any]) -> None:
        rest = list(exercise.right)
        while rest:
            step = _playable(match.state, rest)
            match.play(step)
            del rest[: len(step)]
            self._run_to_a_choice(match)

    def _begin(self, number: int) -> None:
        self.number, self.is_complete = number, False
        self._begin_exercise(0)

    def _begin_exercise(self, place: int) -> None:
        self._place = place
        if self.exercise.position:
            self.set_up(self._opening())
        else:
            match = self.session.match.copy()
            self._run_to_a_choice(match)
            self.set_up(match)
        self._start = self.session.match
        self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        """Past the last page comes the task."""
        pages = self.exercise.pages
        self._has_failed = False
        self.page, self._words = pages[place] if place < len(pages) else None, None
        if self.page:
            is_last = place + 1 == len(pages)
            about = "Enter turns the page." + (" The left arrow turns it back." if place else "")
            row = command_row(
                "Let me try" if is_last else "Next", partial(self._turn_to, place + 1), about
            )
            note = f"page {place + 1} of {len(pages)}" if len(pages) > 1 else ""
            self._say(
                Menu(
                    self.lesson.title,
                    [row],
                    note=note,
                    preface=[_with_terms(self.page, "accent bold")],
                )
            )

    def _say(self, menu: Menu) -> None:
        menu = structs.replace(menu, recap=self._said_before(self.page))
        self._words, self.news_is_unread = Navigator(menu), False

    def _attempt(self) -> Attempt[Any]:
        match, since = self.session.match, len(self._start.steps)
        moves = [
            move
            for number, step in enumerate(match.steps[since:], since)
            if step.by_person and number not in self.session.routine_steps
            for move in step.moves
        ]
        return Attempt(self._start.state, match.state, moves)

    def _is_decided(self) -> bool:
        attempt, exercise = self._attempt(), self.exercise
        if not attempt.moves:
            return False
        if exercise.is_done(attempt):
            praise = exercise.praise
            self._praise(praise if isinstance(praise, str) else praise(attempt))
        elif why := exercise.why_not(attempt):
            self._offer_another_try(why)
        elif self.session.match.finished:
            self._offer_another_try(_GAME_ENDED)
        return self._words is not None

    def _praise(self, praise: str) -> None:
        following = self._place + 1
        self.is_complete = following == len(self.lesson.exercises)
        if self.is_complete:
            self._library.lessons.finish(self._game, self.number)
        then = self._sum_up if self.is_complete else partial(self._begin_exercise, following)
        row = command_row("Next", then, "Enter goes on.")
        self._say(Menu("Well done", [row], preface=[[Span("✓ ", "good bold"), praise]]))

    def _offer_another_try(self, why: str) -> None:
        rows = [
            command_row("Try again", self._try_again, "Puts everything back as it was."),
            command_row("Show me how", self._show_the_way, "The cursor leads the way."),
        ]
        self._has_failed = True
        self._say(Menu("Not this way", rows, preface=[why]))

    def _sum_up(self) -> None:
        if self.number < len(self._lessons):
            coming = self._lessons[self.number]
            label, about = f"Next lesson: {coming.title}", f"Its goal: {coming.goal}."
            first = command_row(label, partial(self._begin, self.number + 1), about)
        else:
            deal = partial(start_guided, self._library, self._game)
            about = f"{GUIDED} {_WHOLE_TABLE}"
            first = command_row("Play the guided game", lambda: self.view.open_game(deal), about)
        rows = [first, command_row("Stop here", Command.LEAVE, "Your progress is remembered.")]
        title = f"Lesson {self.number} is done"
        self._say(Menu(title, rows, preface=[self.lesson.summary]))

    def _try_again(self) -> None:
        self.set_up(self._start)
        self._turn_to(len(self.exercise.pages))

    def _step_back(self) -> None:
        if not self._attempt().moves:
            self.message = "There is nothing to undo yet."
            return
        self._turn_to(len(self.exercise.pages))
        self._undo()
        self.message = "Undone."

    # Hints

    def _show_the_way(self) -> None:
        """Another way through the exercises before may have left a position that has none."""
        self._start = self._opening()
        self._try_again()
        self._hint_along_the_right_line()

    def _hint_along_the_right_line(self) -> None:
        navigator, route = self.session.navigator, self._route_onwards()
        if navigator is None or route is None:
            self._show_the_way()
            self.message = f"Everything is back as it was. {self.message}"
            return
        navigator.lead_to(self.session.first_stage(), route)
        self._aside, self.news_is_unread = None, False
        self.message = "The cursor is on a move that works."

    def _route_onwards(self) -> Route | None:
        played, session = self._attempt().moves, self.session
        rest = list(self.exercise.right)
        for move in played:
            if move not in rest:
                return None
            rest.remove(move)
        return route_along(session.first_stage(), session.redealt, rest)


def route_along(first: Menu, redealt: State, line: Sequence[str]) -> Route | None:
    """The way to the row that plays the start of a line in notation, if there is one."""
    plan = _playable(redealt, line)
    found = route_to(first, redealt, plan) if plan else None
    return found[0] if found else None


def _playable(state: State, line: Sequence[str]) -> list[Move]:
    """The start of a line in notation, as far as the seat to act can play it now."""
    game, plan = state.clone(), []
    for notation in line:
        if game.to_act != state.to_act:
            break
        try:
            plan.append(game.find_move(notation))
        except IllegalMove:
            break
        game.play(plan[-1])
    return plan


def _with_terms(page: Page, style: str) -> Text:
    """Each new word has that style where it first stands."""
    text: list[Text] = []
    rest, terms = page.text, list(page.terms)
    while found := [(m, t) for t in terms if (m := term_pattern(t).search(rest))]:
        match, term = min(found, key=lambda each: each[0].start())
        text += [rest[: match.start()], Span(match[0], style)]
        rest = rest[match.end() :]
        terms.remove(term)
    return [*text, rest]


def term_pattern(term: str) -> re.Pattern[str]:
    """The word, or its plural."""
    return re.compile(rf"\b{re.escape(term)}s?\b", re.IGNORECASE)
