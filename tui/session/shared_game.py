"""One player's place at a shared table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from core.engine.log import YOU
from core.engine.moves import IllegalMove, Move, Refusal
from core.engine.state import State
from core.engine.words import listing
from saves.errors import Overtaken
from saves.game import SavedGame
from saves.hosting.shared_game import SharedGame
from saves.hosting.table import Table
from saves.hosting.watched_game import WatchedGame
from tui.session.game import MENU_SEED, GameSession
from tui.session.game_menu import command_row, game_rows
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.scene import Scene
from tui.session.table_summaries import privacy_switch
from tui.session.watching import WatchingSession
from tui.session.wording import who
from tui.text.spans import Span, Text, good

PLAN_AHEAD = "You may plan now. Your plan is played when your turn comes."
NOT_YOUR_TURN = "It is not your turn."
_HAND_OVER = "Hand it over?"
_NOT_AT_A_SHARED_TABLE = (Command.RESTART, Command.RESIGN, Command.HINT, Command.NEXT_TIP)


class SeatAction(NamedTuple):
    label: str
    about: str
    run: Callable[[], None]
    question: str = ""
    """Asked first, in the app."""
    refusal: str = ""


class SharedSession(GameSession):
    """It only ever looks through its own seat, also while a bot plays that."""

    saved: SharedGame

    def __init__(self, saved: SharedGame) -> None:
        self.is_ahead = False
        """Whether this seat's next decision can be drafted while another is to act."""
        self._drafted: State | None = None
        self._synced = saved.match.state, -1
        self._people = saved.match.people
        self._invited_to: Navigator | None = None
        super().__init__(saved)

    @property
    def here(self) -> list[int]:
        return [seat for seat in self.match.people if seat == self.saved.seat]

    @property
    def names(self) -> list[str]:
        seats = enumerate(self.match.seats)
        return [YOU if number == self.saved.seat else seat.name for number, seat in seats]

    @property
    def viewer(self) -> int:
        return self.saved.seat

    @property
    def waits_for_bot(self) -> bool:
        """The watch on the tables moves the bots, so that they play on when this one is left."""
        return False

    def sync(self) -> None:
        """A menu stays open for as long as its decision does, whatever the others do."""
        match, menu, was_ahead = self.match, self.navigator, self.is_ahead
        state, own_steps = self._synced
        self._synced = match.state, sum(step.seat == self.viewer for step in match.steps)
        self._revision = self.saved.revision
        super().sync()
        self._look_ahead()
        is_same = own_steps == self._synced[1] and (was_ahead or state == match.state)
        if menu and self.navigator and is_same:
            self.navigator = menu

    def play(self, moves: Sequence[Move | str]) -> None:
        """If another's move slips in first but leaves this decision open, the choice holds."""
        menu = self.navigator
        while True:
            try:
                if not self.is_ahead:
                    return super().play(moves)
                self.saved.set_draft(moves)
                return self.sync()
            except Overtaken:
                before = self._revision
                self.sync()
                if self.navigator is not menu or self._revision == before:
                    raise

    def undo(self) -> str:
        if self.saved.draft:
            self.saved.set_draft(())
            self.sync()
            return "Your plan is taken back."
        self.saved.undo(self.viewer)
        self.note_undo()
        return "Undone."

    def game_menu(self) -> Menu:
        """Nobody restarts, resigns or takes hints here, but a bot can take a seat."""
        own, *others = map(_row, self.seat_actions())
        usual = game_rows(without=_NOT_AT_A_SHARED_TABLE)
        talk = command_row("Talk", Command.TALK, "Read and write to the players of this table.")
        talk = structs.replace(talk, cells=["also the key /"])
        rows = [*usual[:2], own, *usual[2:], talk, *map(_row, self.table_actions()), *others]
        return Menu(f"Table {self.saved.id}", rows)

    def detail(self, row: Row) -> Text:
        if self.is_ahead and row.moves:
            return [Span("Played when your turn comes. ", "accent"), super().detail(row)]
        return super().detail(row)

    def scene(self) -> Scene[Any]:
        scene, seats = super().scene(), len(self.match.seats)
        return structs.replace(
            scene,
            game=self._drafted or scene.game,
            order=[(self.viewer + offset) % seats for offset in range(seats)],
            shows_trackable=len(self.saved.sitters) == 1 or self.match.finished,
        )

    def waiting(self) -> list[Text]:
        seat, saved = self.match.to_act, self.saved
        if seat is None:
            return []
        name, lines = who(seat, self.names[seat]), super().waiting()
        if seat in self.match.people:
            where = "connected" if saved.is_connected(seat) else "away for now"
            lines = [["Waiting for ", name, f", who is {where}."]]
        elif seat in saved.sitters:
            lines = [["A bot is playing for ", "you" if seat == self.viewer else name, "."]]
        if not self.here:
            lines.append("A bot has your seat. Enter reclaims it.")
        elif saved.draft:
            lines.append([good("✓ "), good("Your plan is ready."), " u takes it back."])
        return lines

    def choose_while_waiting(self) -> str:
        if self.here:
            return NOT_YOUR_TURN
        self.saved.reclaim()
        return ""

    def notice(self) -> str:
        """Who has handed over or come back, or else that a plan can be made ahead."""
        news, self._people = self._seat_news(), self.match.people
        menu = self.navigator if self.is_ahead else None
        is_new, self._invited_to = menu is not None and menu is not self._invited_to, menu
        return news or (PLAN_AHEAD if is_new else "")

    def whose_turn(self) -> str:
        if self.match.to_act == self.viewer and not self.here:
            return "Your bot's turn"
        return super().whose_turn()

    def seat_actions(self) -> list[SeatAction]:
        """What this player may do about who plays: first for their own seat, then the others'."""
        saved, own = self.saved, self.viewer
        if self.here:
            about = "A bot plays for you until you reclaim your seat."
            actions = [
                SeatAction(
                    "Let a bot play for me", about, partial(saved.hand_over, own), _HAND_OVER
                )
            ]
        else:
            about = "You play on from where the bot has left off."
            actions = [SeatAction("Reclaim my seat", about, saved.reclaim)]
        table = saved.table()
        for seat in self.match.people if table and table.is_in_own_charge else ():
            if seat != own:
                name, run = self.names[seat], partial(saved.hand_over, seat)
                about = f"A bot plays for {name}, who can reclaim the seat at any time."
                refusal = saved.why_not_hand_over(seat)
                actions.append(SeatAction(f"Bot for {name}", about, run, _HAND_OVER, refusal))
        return actions

    def table_actions(self) -> list[SeatAction]:
        """And about the table as a whole."""
        table = self.saved.table()
        if table is None or table.row.finished:
            return []
        if not table.is_in_own_charge:
            return [self._abandoning(table)]
        switch = partial(self.saved.set_private, not table.is_private)
        return [self._abandoning(table), SeatAction(*privacy_switch(table), switch)]

    def _abandoning(self, table: Table) -> SeatAction:
        others = [s for s in table.sitters if not (s.abandons or s.seat == self.viewer)]
        names = listing(self.names[sitter.seat] for sitter in others)
        if table.own and table.own.abandons:
            about = f"You have asked to abandon the table, and {names} would have to ask too."
            return SeatAction("Play on after all", about, partial(self.saved.ask_to_abandon, False))
        about = "The others have asked already, so it is deleted now, and counts in no records."
        if others:
            about = f"With the consent of {names}, it is deleted and counts in no records."
        return SeatAction("Abandon the table", about, self.saved.ask_to_abandon, "Abandon it?")

    def _seat_news(self) -> str:
        news, people_before = [], self._people
        for seat, name in enumerate(self.names):
            if seat in people_before and seat not in self.match.people:
                news.append(f"A bot now plays for {'you' if seat == self.viewer else name}.")
            elif seat in self.match.people and seat not in people_before:
                news.append(f"{name} {'are' if seat == self.viewer else 'is'} back at the table.")
        return " ".join(news)

    def _look_ahead(self) -> None:
        self.is_ahead, self._drafted = False, None
        if self.navigator or not self.here or self.match.finished:
            return
        dealt = self.match.state.redeal(self.viewer, MENU_SEED)
        if (ahead := self.presenter.ahead_of_turn(dealt, self.viewer)) is None:
            return
        self.is_ahead, self.redealt = True, ahead
        if not self.saved.draft:
            self.navigator = Navigator(self.first_stage())
            return
        drafted = ahead.clone()
        with suppress(IllegalMove):
            for move in self.saved.draft[:-1]:  # The last would end the decision.
                drafted.apply(move)
        self._drafted = drafted.seen_by(self.viewer)


def _row(action: SeatAction) -> Row:
    return structs.replace(
        command_row(action.label, action.run, action.about),
        refusal=Refusal("present", action.refusal.rstrip(".")) if action.refusal else None,
        confirm=action.question and f"{action.question} {action.about}",
    )


def session_for(saved: SavedGame) -> GameSession:
    if isinstance(saved, WatchedGame):
        return WatchingSession(saved)
    return SharedSession(saved) if isinstance(saved, SharedGame) else GameSession(saved)
