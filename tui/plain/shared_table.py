"""Plain mode's tables when they are opened from its Home: private games, and shared ones."""

from tui.plain import learning as plainly
from tui.plain.console import Console
from tui.plain.table import PlainTable
from tui.session.game import GameSession
from tui.session.shared_game import PLAN_AHEAD, SharedSession


class Left(Exception):
    """The player has gone back to Home."""


class _MenuChanged(Exception):
    pass


class PrivateTable(PlainTable):
    def __init__(self, session: GameSession, console: Console) -> None:
        super().__init__(session, console.ascii_only)
        self._console = console

    def _ask(self) -> str:
        return self._console.ask() or ""

    def _quit(self) -> None:
        raise Left


class SharedTable(PrivateTable):
    session: SharedSession

    def __init__(self, session: SharedSession, console: Console) -> None:
        super().__init__(session, console)
        self._people = session.match.people
        self._words |= {"seats": self._seats, "moves": self._moves}

    def play(self) -> None:
        session, match = self.session, self.session.match
        self.say(
            f"Fiefdom: {session.info.full_title}, table {session.saved.id}. "
            "Type help for the words that you can use."
        )
        if session.info.reconstructed:
            self.say("Some printed values are reconstructed, not the published ones.")
        self._told = match.last_choice(session.viewer) or 0
        if self._told and not match.finished:
            self.say(*session.presenter.reminder(session.scene()))
        while not session.match.finished:
            try:
                self._tell_seat_news()
                if session.is_ahead and session.navigator:
                    self.say(PLAN_AHEAD)
                self._decide() if session.navigator else self._wait()
            except _MenuChanged:
                self._first_row = 0
        self._tell_log(self._told)
        self._tell_score()

    def _wait(self) -> None:
        self._tell_log(self._told)
        self._tell_turn()
        while self.session.navigator is None and not self.session.match.finished:
            answer = self._ask()
            pages = {page.name.lower(): page.name for page in self.session.pages()}
            if answer in pages:
                self._tell_page(pages[answer])
            elif answer.startswith("rules "):
                self._say_in_words(plainly.rules(self.session, answer.removeprefix("rules ")))
            elif answer in self._words and answer != "back":
                if self._words[answer]():
                    return
            else:
                self.say("It is not your turn. Type help, undo, seats or quit.")

    def _ask(self) -> str:
        session = self.session
        while (answer := self._console.ask(session.saved.refresh, session.saved.id)) is None:
            menu = session.navigator
            session.sync()
            self._told = min(self._told, len(session.match.steps))
            if session.navigator is not menu or session.match.finished:
                raise _MenuChanged
            self._tell_seat_news()
            self._tell_log(self._told)
            self._tell_turn()
        return answer

    def _tell_turn(self) -> None:
        session, seat = self.session, self.session.match.to_act
        if session.saved.draft:
            self.say("Your plan is ready. Type undo to take it back.")
        if not session.here:
            self.say("A bot plays for you. Type seats to reclaim your seat.")
        elif seat is not None and seat != session.viewer:
            is_away = seat in session.match.people and not session.saved.is_connected(seat)
            self.say(f"Waiting for {session.names[seat]}{', who is away' * is_away}.")
        else:
            self.say("Your turn.")

    def _tell_seat_news(self) -> None:
        if news := self.session.notice():
            self.say(news)
        self._people = self.session.match.people

    def _seats(self) -> bool:
        actions = self.session.seat_actions()
        offered = {str(n): action for n, action in enumerate(actions, 2) if not action.refusal}
        self.say("Seats:", "1. Change nothing")
        self.say(*(f"{n}. {action.label}. {action.about}" for n, action in offered.items()))
        self.say(*(f"Not now: {a.label}. {a.refusal}" for a in actions if a.refusal))
        # The game goes on meanwhile, unseen, so that the answer is to this question.
        while (answer := super()._ask()) not in ("1", "back", *offered):
            if answer in ("quit", "q"):
                self._quit()
            self.say("That is not on the menu. Type a row's number.")
        self.session.saved.refresh()
        if answer in offered:
            self._change(offered[answer].run)
        self.session.sync()
        self._told = min(self._told, len(self.session.match.steps))
        self._tell_seat_news()
        return True

    def _moves(self) -> None:
        """Another seat's legal moves would show its hand."""
        if self.session.match.to_act in self.session.here:
            self.say(*map(str, self.session.match.state.legal_moves()))
        else:
            self.say("It is not your turn.")

    def _play_notation(self, answer: str) -> bool:
        if not self.session.is_ahead:
            return super()._play_notation(answer)
        self.say("That is not on the menu. Type a row's number, or help, undo or quit.")
        return False

    def _undo(self) -> bool:
        had_plan = bool(self.session.saved.draft)
        return super()._undo() or had_plan

    def _help(self) -> None:
        super()._help()
        self.say("Type seats to hand a seat to a bot, or to reclaim yours. Hints are off here.")
