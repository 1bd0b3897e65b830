"""Plain mode at a shared table, where the others move while this player is being asked."""

from contextlib import suppress

from saves.game import SavedGame
from saves.hosting.shared_game import SharedGame
from saves.hosting.watched_game import ONLY_WATCHING, WatchedGame
from tui.plain.console import Console
from tui.plain.table import Left, PlainTable
from tui.plain.talk import HOW_TO_TALK
from tui.session.game import GameSession
from tui.session.menu import Row
from tui.session.shared_game import NOT_YOUR_TURN, SharedSession
from tui.session.watching import WatchingSession


def sit_at(saved: SavedGame, console: Console) -> None:
    """At a private or a shared table, until the game is over or the player leaves."""
    with suppress(Left):
        if isinstance(saved, SharedGame):
            with console.talking(saved.talk):
                SharedTable(SharedSession(saved), console).play()
        elif isinstance(saved, WatchedGame):
            WatchedTable(WatchingSession(saved), console).play()
        else:
            PlainTable(GameSession(saved), console).play()


class WatchedTable(PlainTable):
    """One at which the others move."""

    session: SharedSession | WatchingSession

    def title(self) -> str:
        return f"{super().title()}, table {self.session.saved.id}"

    def ask(self) -> str | None:
        menu, seat = self.session.navigator, self.session.match.to_act

        def has_news() -> bool:
            self.table.catch_up()
            if reason := self.session.saved.why_closed():
                self.say("", f"This table is closed. {reason}")
                raise Left
            has_moved_on = self.session.navigator is not menu or self.session.match.to_act != seat
            return has_moved_on or self.narrator.has_news

        return self.console.ask(has_news, self.session.saved.id)

    def answer_while_waiting(self, answer: str) -> None:
        self.say(f"{ONLY_WATCHING} Type help, log or quit.")


class SharedTable(WatchedTable):
    session: SharedSession

    def __init__(self, session: SharedSession, console: Console) -> None:
        super().__init__(session, console)
        self.words["seats"] = self._seats

    def answer_while_waiting(self, answer: str) -> None:
        if self.session.here or answer:
            self.say(f"{NOT_YOUR_TURN} Type help, undo, seats or quit.")
        else:
            self.table.carry_out(Row("Reclaim", command=self.session.choose_while_waiting))

    def help(self) -> None:
        super().help()
        seats = "Type seats to hand a seat to a bot, reclaim yours, or abandon the table."
        self.say(f"{seats} Hints are off here.", HOW_TO_TALK)

    def _seats(self) -> None:
        actions = [*self.session.seat_actions(), *self.session.table_actions()]
        offered = {str(n): action for n, action in enumerate(actions, 2) if not action.refusal}
        self.say("Seats:", "1. Change nothing")
        self.say_all(f"{n}. {action.label}. {action.about}" for n, action in offered.items())
        self.say_all(f"Not now: {a.label}. {a.refusal}" for a in actions if a.refusal)
        # The game goes on meanwhile, unseen, so that the answer is to this question.
        while (answer := self.console.ask()) not in ("1", "back", *offered):
            if answer in ("quit", "q"):
                raise Left
            self.say("That is not on the menu. Type a row's number.")
        self.table.catch_up()
        if answer in offered:
            self.table.carry_out(Row(offered[answer].label, command=offered[answer].run))
        self.retell()
