"""The table of one puzzle: it judges an answer, and gives the solution with its reason."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.bots.strategy import Moves
from core.engine.match import Match
from core.engine.state import State
from core.engine.words import capitalised
from core.games import GAMES
from tui.session.bots import Think, think_here
from tui.session.game_menu import command_row
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.prepared import PreparedTable, prepared_match
from tui.session.preview import NO_PREVIEW, tried
from tui.session.puzzles import wording
from tui.session.puzzles.progress import Progress
from tui.session.puzzles.puzzle import GRADES, shipped
from tui.session.puzzles.series import Problem, Series
from tui.session.puzzles.solving import cost_of, follows, goes_on
from tui.session.puzzles.wording import Outcome
from tui.session.reasons import explain
from tui.session.route import route_to
from tui.session.scene import Scene
from tui.session.table import TableView
from tui.text.spans import Span, Text, dim


class PuzzleTable(PreparedTable):
    def __init__(self, series: Series, think: Think = think_here) -> None:
        """Raises `SetupError` if the series has no puzzle."""
        self.series, self.problem = series, series.next()
        self.outcome: Outcome | None = None
        self.is_weighing = False
        self._played: Moves = ()
        """The start of an answer that takes several rows."""
        self._page: Navigator | None = None
        """What stands in front of the game's menu once an answer is given."""
        self._solution: Menu | None = None
        super().__init__(_match_at(self.problem, self.problem.state), think)
        self.session.edit = self._with_the_task
        self._ask(self.problem.state)
        self.message = " ".join(self.session.presenter.reminder(self.session.scene()))

    def open(self, view: TableView) -> None:
        super().open(view)
        if self._think is not think_here:  # Which would keep the player waiting.
            view.start(self.series.scout.look(self._think))

    @property
    def is_reading(self) -> bool:
        """Whether the puzzle has the word, and not the game's menu."""
        return (self._aside or self._page) is not None

    # What is shown

    @property
    def navigator(self) -> Navigator | None:
        return self._aside or self._page or self.session.navigator

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if self._page is None or self.outcome is None:
            return scene
        shown = tried(self.problem.state, self.problem.row)
        return structs.replace(scene, preview=NO_PREVIEW, touched=shown.marks)

    def turn(self) -> Text:
        return Span(wording.title(self.problem), "accent bold")

    def advice(self) -> Text:
        return ""

    def _with_the_task(self, menu: Menu) -> Menu:
        task = wording.task(self.problem, bool(self._played), self.outcome is not None)
        return structs.replace(menu, preface=[Span(task, "accent")])

    # Keys

    def back(self) -> None:
        if self._aside:
            self._aside = self._aside if self._aside.back() else None
        elif not self.sideways(-1) and not self._back_to_the_solution():
            self.open_menu()

    def sideways(self, by: int) -> bool:
        if self._page and not self._aside:
            return by < 0 and self._page.back()
        return super().sideways(by)

    def carry_out(self, row: Row) -> None:
        self._aside = None
        if callable(row.command):
            row.command()
        elif row.command:
            self.command(row.command)
        elif not self._back_to_the_solution():
            self._answer((*self._played, *row.moves))

    def command(self, command: Command) -> None:
        is_open = self.outcome is None and not self.is_weighing
        match command:
            case Command.HINT if is_open:
                self._aside = Navigator(self._offer_the_solution())
            case Command.HINT if self.outcome:
                self.show_in_the_menu()
            case Command.UNDO if is_open and self._played:
                self._played = ()
                self._ask(self.problem.state)
            case Command.HINT | Command.UNDO | Command.NEXT_TIP:
                self.message = "A puzzle is one decision, so there is nothing to go back to."
            case _:
                super().command(command)

    def go_on(self) -> None:
        """Nobody else moves."""

    # The course of a puzzle

    def _ask(self, state: State) -> None:
        self.set_up(_match_at(self.problem, state))
        self.news = 0  # The task and the answer need the room more than the story does.

    def _answer(self, played: Moves) -> None:
        problem = self.problem
        is_on_the_way = follows(problem.state, played, problem.plan)
        if follows(problem.state, problem.row, played):
            self._end(Outcome.RIGHT)
        elif is_on_the_way:
            self._accept(played, Outcome.RIGHT)
        else:
            self.is_weighing = True
            leave = command_row("Leave", Command.LEAVE, "Nothing is counted.")
            wait = command_row("Wait", Command.BACK, "It takes a few seconds.")
            self._page = Navigator(Menu("One moment", [wait, leave], preface=[wording.WEIGHING]))
            self.view.start(self._weigh(played))

    async def _weigh(self, played: Moves) -> None:
        cost = await self._think(cost_of, self.problem.state, played)
        self.is_weighing, self._page = False, None
        if cost:
            self._end(Outcome.WRONG, played, cost)
        else:
            self._accept(played, Outcome.AS_GOOD)
        self.view.redraw()

    def _accept(self, played: Moves, outcome: Outcome) -> None:
        """A move that spoils nothing is no answer yet, while the turn goes on."""
        if following := goes_on(self.problem.state, played):
            self._played = played
            self._ask(following)
        else:
            self._end(outcome)

    def _end(self, outcome: Outcome, played: Moves = (), cost: float = 0) -> None:
        problem, names = self.problem, self.session.names
        self.outcome, self._played = outcome, ()
        self.series.library.puzzles.note_attempt(problem.puzzle.id, outcome.solves)
        self._ask(problem.state)
        words = wording.solution(problem, outcome, played, cost, names)
        self._show_solution([*words, dim(wording.REASONING)])
        self.view.start(self._give_the_reason(words, played or problem.missed_by))

    async def _give_the_reason(self, words: Sequence[Text], worse: Moves) -> None:
        state, plan = self.problem.state, self.problem.plan
        reason = await self._think(explain, state, plan, worse, self.session.names)
        cursor = self._page.cursor if self._page and self._page.depth == 1 else None
        self._show_solution([*words, reason], is_in_view=cursor is not None)
        if self._page and cursor:
            self._page.point_at(cursor)
        self.view.redraw()

    def _show_solution(self, words: Sequence[Text], is_in_view: bool = True) -> None:
        assert self.outcome
        rows = [
            command_row("Next puzzle", Command.NEXT_PUZZLE, wording.what_now(self.outcome)),
            command_row("Show the move", self.show_in_the_menu, "With the cursor on it."),
            self._choice_row(),
            command_row("Stop here", Command.LEAVE, "Your progress is remembered."),
        ]
        self._solution = Menu(self.outcome.value, rows, preface=words)
        if is_in_view:
            self._page = Navigator(self._solution)

    def show_in_the_menu(self) -> None:
        session = self.session
        found = route_to(session.first_stage(), session.redealt, self.problem.row)
        assert found and session.navigator, "A series sets only what the menu can play."
        session.navigator.lead_to(session.first_stage(), found[0])
        self._page = self._aside = None

    def _back_to_the_solution(self) -> bool:
        if self._page or self._solution is None:
            return False
        self._ask(self.problem.state)
        self._page = Navigator(self._solution)
        return True

    def _go_on_with(self, game: str, grade: str) -> None:
        self.series.game, self.series.grade = game, grade
        self.view.carry_out(Command.NEXT_PUZZLE)

    def skip(self) -> None:
        self.series.pass_over(self.problem.puzzle)
        self.view.carry_out(Command.NEXT_PUZZLE)

    # Menus

    def _offer_the_solution(self) -> Menu:
        yes = command_row("Yes, show it", partial(self._end, Outcome.SHOWN), wording.RETURNS)
        no = command_row("No, go back", Command.BACK, "Nothing is counted.")
        return Menu("Show the answer?", [yes, no])

    def open_menu(self) -> None:
        self._aside = Navigator(self._puzzle_menu())

    def _puzzle_menu(self) -> Menu:
        rows = [
            command_row("Back to the puzzle", Command.BACK, "Closes this menu."),
            command_row("Leave", Command.LEAVE, "Your progress is remembered."),
            command_row("Skip it", self.skip, "Another puzzle. This one is not counted."),
            self._choice_row(),
            command_row("Look around", Command.LOOK, "Has each thing on the board explained."),
        ]
        if self.outcome is None:
            rows.append(command_row("Show the answer", Command.HINT, wording.RETURNS))
        return Menu("The puzzle", rows)

    def _choice_row(self) -> Row:
        about = "Choose the game, and how hard its puzzles are."
        return Row("Other puzzles", about, detail=about, opens=self._games_menu)

    def _games_menu(self) -> Menu:
        progress = Progress(self.series.library)
        rows = [
            Row(info.title, about, detail=about, opens=partial(self._grades_menu, game))
            for game, info in GAMES.items()
            if (puzzles := shipped(game).puzzles)
            for about in [wording.tally(progress, puzzles, game)]
        ]
        return Menu("Which game?", rows)

    def _grades_menu(self, game: str) -> Menu:
        progress, puzzles = Progress(self.series.library), shipped(game).puzzles
        about = "Your own mistakes first, and then from easy to hard."
        rows = [command_row("All", partial(self._go_on_with, game, ""), about)]
        for grade in dict.fromkeys(GRADES.values()):
            if graded := [puzzle for puzzle in puzzles if puzzle.grade == grade]:
                start = partial(self._go_on_with, game, grade)
                rows.append(command_row(capitalised(grade), start, wording.tally(progress, graded)))
        return Menu("Which puzzles?", rows, chosen=GAMES[game].title)


def _match_at(problem: Problem, state: State) -> Match:
    assert state.to_act is not None
    match = prepared_match(state, state.to_act)
    match.steps += problem.puzzle.story
    match.kept = {len(match.steps): match.state}
    return match
