"""The table of a replay: its menu moves through the game instead of playing it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs

from core.engine.log import with_names
from core.engine.moves import Refusal
from saves.library import Library
from tui.session.game import GameSession
from tui.session.game_menu import command_row
from tui.session.limits import why_sealed
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.replay import Replay, play_on
from tui.session.scene import Scene
from tui.session.story import Passage
from tui.session.table import RECENT_STEPS, Table
from tui.text.spans import Span, Text, bold, dim

_NO_POSITION = "An earlier release's rules were in force here, so only the story can be shown"
_TIMELINE = 32
"""As wide as the narrowest detail."""


class ReplayTable(Table):
    def __init__(self, session: GameSession, library: Library) -> None:
        super().__init__(session)
        self.replay = Replay(session)
        self._library = library
        self._navigator = Navigator(self._menu())
        self._read_story()

    @property
    def navigator(self) -> Navigator:
        return self._navigator

    def scene(self) -> Scene[Any]:
        return structs.replace(self._scene, lit=self.lit)

    def turn(self) -> Text:
        return bold(f"Replay: move {self.replay.moves} of {self.replay.match.move_count}")

    def notes(self) -> list[Text]:
        unknown = [] if self.replay.state else [Span(f"{_NO_POSITION}.", "warn")]
        return [*super().notes(), *unknown]

    def advice(self) -> Text:
        return self._timeline()

    def detail(self, row: Row) -> Text:
        return Span(f"{row.refusal.sentence}.", "warn") if row.refusal else row.detail

    def whole_story(self) -> list[Passage]:
        return self.replay.story(whole=True)

    def step(self, by: int) -> None:
        self._go(partial(self.replay.step, by))

    def turn_round(self, by: int) -> None:
        self._go(self.replay.next_round if by > 0 else self.replay.previous_round)

    def go_to_end(self, last: bool) -> None:
        self._go(partial(self.replay.go_to, self.replay.last if last else 1))

    def sideways(self, by: int) -> bool:
        self.step(by)
        return True

    def leap(self, by: int, rows: int) -> None:
        self.turn_round(by)

    def tick(self) -> None:
        self.step(1)

    def back(self) -> None:
        if not self.navigator.back():
            self.view.carry_out(Command.LEAVE)

    def carry_out(self, row: Row) -> None:
        if callable(row.command):
            row.command()

    def _go(self, move: Callable[[], None]) -> None:
        while self._navigator.back():
            pass
        move()
        self._navigator = Navigator(structs.replace(self._menu(), cursor=self._navigator.cursor))
        self._read_story()

    def _read_story(self) -> None:
        count = self.replay.count
        self._scene = self.replay.scene()
        self.passages = self.replay.story(since=max(0, count - RECENT_STEPS))
        self.news = sum(passage.step == count - 1 for passage in self.passages)
        self.news_is_unread = True

    def _menu(self) -> Menu:
        def row(label: str, keys: str, go: Callable[[], None], about: str) -> Row:
            return structs.replace(command_row(label, go, about), cells=[dim(f"also {keys}")])

        rows = [
            row("Next move", "→", partial(self.step, 1), "A bot's whole turn is one move."),
            row("Move before", "←", partial(self.step, -1), "One move back."),
            row("Next round", "PgDn", partial(self.turn_round, 1), "End goes to the last move."),
            row("Round before", "PgUp", partial(self.turn_round, -1), "Home goes to the deal."),
            self._other_view(),
            self._play_on(),
        ]
        viewer = self.replay.viewer
        whose = "the public" if viewer is None else f"{{{viewer}}}'s"
        return Menu("Replay", rows, note=with_names(f"this is {whose} view", self.session.names))

    def _other_view(self) -> Row:
        about = "Shows the table as the next seat saw it."
        row = command_row("Another seat's view", partial(self._go, self.replay.change_view), about)
        if len(self.replay.viewers) > 1:
            return row
        if self.replay.match.finished:
            return structs.replace(row, refusal=Refusal("alone", "There is only one seat"))
        hidden = Refusal("secret", "Secrets stay hidden until the game has ended")
        return structs.replace(row, refusal=hidden)

    def _play_on(self) -> Row:
        replay, state = self.replay, self.replay.state
        deal = "the same cards and rolls to come"
        if not replay.match.finished:
            deal = "all that is hidden dealt afresh"
        about = f"A new practice game from here, with {deal}."
        row = Row("Play on from here", help=about, detail=about, confirm=about, key="p")
        if sealed := why_sealed(self.session.saved):
            return structs.replace(row, refusal=Refusal("sealed", sealed.rstrip(".")))
        if state is None:
            return structs.replace(row, refusal=Refusal("old-rules", _NO_POSITION))
        if state.to_act is None:
            return structs.replace(row, refusal=Refusal("ended", "The game has ended here"))
        deal_it = partial(play_on, self._library, self.session, state, replay.viewer)
        return structs.replace(row, command=lambda: self.view.open_game(deal_it))

    def _timeline(self) -> Text:
        replay = self.replay

        def column(count: int) -> int:
            return (count - 1) * (_TIMELINE - 1) // max(1, replay.last - 1)

        cells = ["─"] * _TIMELINE
        for start in replay.round_starts:
            cells[column(start)] = "┼"
        here = column(replay.count)
        before, after = "".join(cells[:here]), "".join(cells[here + 1 :])
        return [Span(f"{before}█", "accent"), Span(after, "line")]
