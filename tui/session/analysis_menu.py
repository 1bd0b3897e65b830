"""The menu of one position in an analysis: the move played, the best moves, and the ways on."""

from enum import Enum, auto
from functools import partial
from typing import Protocol

from msgspec import structs

from core.bots.strategy import Moves
from core.engine.log import YOU
from core.engine.marks import Mark
from core.engine.moves import Refusal
from tui.session.analysis import Analysis
from tui.session.choices import Choice
from tui.session.game import MENU_SEED
from tui.session.limits import why_sealed
from tui.session.menu import Menu, Row
from tui.session.preview import Preview, tried
from tui.session.replay import Replay
from tui.session.review import ESTIMATES, in_points, whose
from tui.session.second_try import SecondTry
from tui.text.spans import Span, Text, dim, good, unbroken

NO_POSITION = "An earlier release's rules were in force here, so only the story can be shown"
_NOTICEABLE = 0.05
_ABOUT_PLAYED = f"The move that was made here. Enter goes on to the next. {ESTIMATES}"
_ABOUT_OTHER = f"Another possible move. Enter plays it in a practice game. {ESTIMATES}"
_LEGEND: Text = [
    dim("on the board: "),
    Span("the cursor row", "text touch"),
    dim(" and "),
    Span("the move played", "text lit"),
]


class Request(Enum):
    NEXT_MOVE = auto()
    NEXT_MISTAKE = auto()
    TRY_AGAIN = auto()
    TRY_NEXT = auto()
    BEST_MOVES = auto()
    OTHER_VIEW = auto()
    PLAY_ON = auto()


class Answer(Protocol):
    def __call__(self, request: Request, moves: Moves = ()) -> None: ...


class AnalysisMenu:
    MORE = "x"

    def __init__(
        self,
        replay: Replay,
        analysis: Analysis | None,
        refusal: str,
        second_try: SecondTry | None,
        answer: Answer,
    ) -> None:
        """`refusal` says why there is no analysis."""
        self._replay, self._analysis, self._second_try = replay, analysis, second_try
        self._refusal, self._answer = refusal.rstrip("."), answer
        self._count = replay.count
        self.decision = analysis.decision_at(replay.count) if analysis else None
        self.state = self.decision.state if self.decision else replay.state
        self.gap = "" if self.state else f"{NO_POSITION}."
        self._mistakes = analysis.mistakes if analysis else {}
        self._choices = analysis.choices_at(replay.count) if analysis else []
        self._known = self._knowledge()
        self._previews = [self._preview(moves) for moves in self._previewed()]

    @property
    def is_stale(self) -> bool:
        """Whether the bots have found anything since that it would show."""
        return self._known != self._knowledge()

    def first_stage(self) -> Menu:
        if self._second_try:
            return self._after_second_try(self._second_try)
        next_mistake = self._next_mistake("Next mistake", Request.NEXT_MISTAKE)
        rows = [*self._move_rows(), next_mistake, self._try_again("Try it again"), self._more()]
        return Menu(self._title(), rows, cursor=0, note=_LEGEND if self._choices[1:] else "")

    def previews(self, row: Row) -> tuple[Preview, frozenset[Mark]]:
        """The row's move, and beside another move the marks of the one played."""
        place = next((n for n in range(len(self._previews)) if row.id == f"move {n}"), 0)
        return self._previews[place], self._previews[0].marks if place else frozenset()

    def is_behind_more(self, key: str) -> bool:
        return any(row.key == key for row in self._further_rows())

    def _knowledge(self) -> tuple[object, ...]:
        if self._analysis is None:
            return ()
        analysis, is_waiting = self._analysis, self._second_try and self._second_try.is_waiting
        choices = analysis.choices_at(self._count)
        return list(analysis.mistakes), len(choices), analysis.is_reviewed, is_waiting

    # The moves

    def _previewed(self) -> list[Moves]:
        if self._second_try:
            return [self._second_try.answer]
        played = self.decision.played if self.decision else ()
        return [choice.moves for choice in self._choices] or [played]

    def _preview(self, moves: Moves) -> Preview:
        """Only for the viewer's own moves do the panels draw where the pieces would land."""
        decision, replay = self.decision, self._replay
        if decision is None:
            lines = replay.next_step.lines if replay.next_step else ()
            visible = (line for line in lines if line.visible_to(replay.viewer))
            return Preview(marks=frozenset(mark for line in visible for mark in line.marks))
        found = tried(decision.state.redeal(decision.seat, MENU_SEED), moves)
        return found if decision.seat == replay.viewer else structs.replace(found, events=())

    def _title(self) -> str:
        replay, step = self._replay, self._replay.next_step
        if step is None:
            return "The end of the game" if replay.match.finished else "The game stands here"
        number = self.decision.move_number if self.decision else replay.number_at(replay.count)
        name = replay.session.names[step.seat or 0]
        chooser = "your" if name == YOU else whose(name)
        kind = "mistake" if self._count in self._mistakes else "choice"
        return f"Before move {number} of {replay.match.move_count}: {chooser} {kind}"

    def _move_rows(self) -> list[Row]:
        replay, go_on = self._replay, partial(self._answer, Request.NEXT_MOVE)
        if replay.next_step is None:
            about = "← goes back a move, PgUp a round, and Home to the deal."
            return [Row("No more moves", help=about, detail=about, id="move 0", command=go_on)]
        played = Row("Played", help=_ABOUT_PLAYED, command=go_on, id="move 0")
        if self._choices:
            return [self._rated(played), *map(self._other, range(1, len(self._choices)))]
        about = "Enter or → goes on to the next move, and ← goes back."
        played = structs.replace(played, cells=[replay.entries()[replay.place].text], detail=about)
        waiting = Refusal("waiting", self._why_no_advice() or "The bot is thinking")
        return [played, Row("Best", help=_ABOUT_OTHER, refusal=waiting, id="move 1")]

    def _why_no_advice(self) -> str:
        if self._analysis is None or self.decision:
            return self._refusal
        if self._replay.next_step is None:
            return "There is no move here"
        otherwise = "There was nothing to choose" if self.state else NO_POSITION
        return self._analysis.why_no_advice(self._count) or otherwise

    def _rated(self, row: Row) -> Row:
        own, others = self._choices[0], self._choices[1:]
        worth: Text = self._behind(own)
        detail: Text = self._reason(own, "No clear mistake. For the better move")
        if self._count in self._mistakes:
            worth, detail = (
                self._behind(own, "warn bold"),
                self._reason(own, "For the better move"),
            )
        elif own.gap < _NOTICEABLE:
            is_alone = not others or others[0].gap >= _NOTICEABLE
            worth = good("the best" if is_alone else "as good as any")
            detail = self._reason(own) or "The bot finds nothing better."
        return structs.replace(row, cells=[worth, own.words], detail=detail)

    def _other(self, place: int) -> Row:
        choice, own = self._choices[place], self._choices[0]
        is_best = place == 1 and choice.gap < _NOTICEABLE <= own.gap
        row = Row(
            "Better" if is_best else "Or",
            help=_ABOUT_OTHER,
            cells=[good("the best") if is_best else self._behind(choice), choice.words],
            detail=self._reason(choice),
            id=f"move {place}",
        )
        return self._playing_on(row, choice.moves)

    def _behind(self, choice: Choice, style: str = "") -> Span:
        is_level = choice.gap < _NOTICEABLE
        return unbroken("about as good" if is_level else f"loses {self._points(choice.gap)}", style)

    def _points(self, gap: float) -> str:
        return in_points(gap, self._replay.match.state)

    def _reason(self, choice: Choice, heading: str = "The bot's forecast") -> Text:
        """It tells what a bot would go on to do, and says "you" to the seat that had to choose."""
        name = self._replay.session.names[self.decision.seat] if self.decision else YOU
        spoken_to = "" if name == YOU else f", to {name}"
        return choice.why and [dim(f"{heading}{spoken_to}: "), choice.why]

    # The ways on

    def _row(
        self, label: str, key: str, request: Request, about: str, barred: str = "", note: str = ""
    ) -> Row:
        """All in one cell, so that it does not widen the columns of the moves."""
        return Row(
            [label, Span(f"  {note}", "dim") if note else ""],
            about,
            detail=about,
            command=partial(self._answer, request),
            key=key,
            refusal=Refusal(request.name.lower(), barred) if barred else None,
            id=label,
        )

    def _next_mistake(self, label: str, request: Request) -> Row:
        analysis, steps = self._analysis, list(self._mistakes)
        about = (
            "Goes to the next move that clearly lost points, and after the last to the first. "
            "The points are a bot's estimate of the final lead, from what was known at the time."
        )
        if analysis is None:
            return self._row(label, "n", request, about, self._refusal)
        if not steps:
            barred = "The bot found none" if analysis.is_reviewed else "The bot is still looking"
            return self._row(label, "n", request, about, barred)
        note = f"{len(steps)} found"
        if self._count in steps:
            note = f"this is number {steps.index(self._count) + 1} of {len(steps)}"
        so_far = "" if analysis.is_reviewed else ", so far"
        return self._row(label, "n", request, about, note=note + so_far)

    def _try_again(self, label: str) -> Row:
        about = "Opens the game's own menu for this move, and the bot judges your choice."
        barred = "" if self.decision else self._why_no_advice()
        row = self._row(label, "r", Request.TRY_AGAIN, about, barred)
        return structs.replace(row, reason="Not at this move" if barred else "")

    def _more(self) -> Row:
        about = "Play on from here in a practice game, or see the table from another seat."
        stage = partial(Menu, "What else?", self._further_rows())
        label = ["More", dim("  play on from here, or change seats")]
        return Row(label, about, detail=about, opens=stage, key=self.MORE, id="more")

    def _further_rows(self) -> list[Row]:
        replay, barred = self._replay, ""
        if len(replay.viewers) == 1:
            secret = "Secrets stay hidden until the game has ended"
            barred = "There is only one seat" if replay.match.finished else secret
        about = "Shows the table, and the chance to win, as the next seat had them."
        view = self._row("Another seat's view", "s", Request.OTHER_VIEW, about, barred)
        return [self._playing_on(Row("Play on from here", key="p"), ()), view]

    def _playing_on(self, row: Row, moves: Moves) -> Row:
        replay, state = self._replay, self.state
        deal = "the same cards and rolls to come"
        if not replay.match.finished:
            deal = "all that is hidden dealt afresh"
        start = "that begins with this move" if moves else "from here"
        about = f"A new practice game {start}, with {deal}."
        barred = why_sealed(replay.session.saved).rstrip(".")
        if state is None or state.to_act is None:
            barred = barred or ("The game has ended here" if state else NO_POSITION)
        return structs.replace(
            row,
            help=row.help or about,
            detail=row.detail or about,
            confirm=about,
            command=partial(self._answer, Request.PLAY_ON, moves),
            refusal=Refusal("play-on", barred) if barred else None,
        )

    def _after_second_try(self, second_try: SecondTry) -> Menu:
        best = "Back to the move played, and the best moves."
        rows = [
            self._try_again("Try once more"),
            self._row("Show the best moves", "", Request.BEST_MOVES, best),
            self._next_mistake("Try the next mistake", Request.TRY_NEXT),
            self._playing_on(Row("Play on with this move", key="p"), second_try.answer),
        ]
        is_done = second_try.is_sound and not rows[2].refusal
        return Menu("How did you do?", rows, cursor=2 if is_done else int(second_try.is_sound))
