"""What the bots have found out about a game so far, and what they should work out next."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from core.bots.chances import win_chances
from core.bots.review import Decision, Mistake, Verdict, decisions_in, weigh
from core.engine.log import YOU
from core.engine.match import Match
from core.engine.state import State
from saves.hosting.guest_library import begin_review
from saves.library import Library
from tui.session.bots import Think
from tui.session.choices import Choice, rank_choices
from tui.session.game import MENU_SEED, GameSession
from tui.session.limits import why_no_review
from tui.session.puzzles.mistakes import keep_mistakes
from tui.session.replay import Replay
from tui.session.review import review_of

_POSITIONS_AT_ONCE = 40
_LATEST: WeakKeyDictionary[Library, "Analysis"] = WeakKeyDictionary()


class NoAnalysis(Exception):
    """The message says why the bots may not look at this game now."""


def analysis_of(session: GameSession, library: Library) -> "Analysis":
    """A player's last one is kept, so that it is still there after a practice game."""
    kept = _LATEST.get(library)
    if kept and kept.match == session.match:
        return kept
    if reason := why_no_review(session.saved) or begin_review(library):
        raise NoAnalysis(reason)
    _LATEST[library] = Analysis(session, library)
    return _LATEST[library]


def chances_in(states: Sequence[State]) -> list[list[float]]:
    """A job for the bots' process."""
    return [win_chances(state) for state in states]


class Analysis:
    def __init__(self, session: GameSession, library: Library) -> None:
        self.match = session.match
        self.review = review_of(session)
        self.chances: dict[int, list[float]] = {}
        """Each seat's, by the count of steps."""
        self._session, self._replay = session, Replay(session)
        self._library, self._has_made_puzzles = library, False
        self._choices: dict[tuple[int, bool], list[Choice]] = {}
        self._open_from = _first_free_undo(self.match, session.viewer)
        self._unweighed = [count for count in self._replay.stops if count <= self._open_from]

    @property
    def is_reviewed(self) -> bool:
        return self.review.next_job() is None

    @property
    def mistakes(self) -> dict[int, Mistake]:
        """Those found so far, by step, in the order of play. A step shows its costliest."""
        found = (m for seat in self.review.seats for m in self.review.all_mistakes(seat))
        ordered = sorted(found, key=lambda mistake: (mistake.decision.step, mistake.loss))
        return {m.decision.step: m for m in ordered if not self.why_no_advice(m.decision.step)}

    def why_no_advice(self, count: int) -> str:
        if self.match.finished:
            return ""
        if count >= self._open_from:
            return "Advice on a move that you can still change would be a hint"
        if self.match.steps[count].seat != self._session.viewer:
            return "Until the game has ended, the others' choices stay secret"
        return ""

    def decision_at(self, count: int) -> Decision | None:
        """The mistake of that step, or else its first choice. None if it must not be advised on."""
        replay = self._replay
        if mistake := self.mistakes.get(count):
            return mistake.decision
        if count == replay.last or self.why_no_advice(count):
            return None
        state = replay.state_at(count)
        if state is None or replay.state_at(count + 1) is None:
            return None
        return next(
            decisions_in(state, self.match.steps[count], count, replay.number_at(count)), None
        )

    def choices_at(self, count: int) -> list[Choice]:
        """The one played comes first. Empty until they are worked out."""
        return self._choices.get((count, count in self.mistakes), [])

    def names_for(self, seat: int) -> list[str]:
        """Advice speaks to the seat that had to choose, so nobody else may be called "You"."""
        names = (
            f"Player {number}" if other.name == YOU else other.name
            for number, other in enumerate(self.match.seats, 1)
        )
        return [YOU if other == seat else name for other, name in enumerate(names)]

    async def advance(self, think: Think, count: int) -> bool:
        """Does the most needed job for someone who looks at that step. False if there is none."""
        if self._unweighed:
            await self._weigh_positions(think)
        elif not self.choices_at(count) and (decision := self.decision_at(count)):
            await self._rank(think, decision)
        elif job := self.review.next_job():
            self.review.take(await think(weigh, *job))
        elif unranked := [m for step, m in self.mistakes.items() if not self.choices_at(step)]:
            await self._rank(think, unranked[0].decision)
        elif not self._has_made_puzzles:
            await keep_mistakes(self._library, self._session, self.review, think)
            self._has_made_puzzles = True
        else:
            return False
        return True

    async def _weigh_positions(self, think: Think) -> None:
        counts = self._unweighed[:_POSITIONS_AT_ONCE]
        states = {count: state for count in counts if (state := self._replay.state_at(count))}
        if not self.match.finished:
            viewer = self._session.viewer
            states = {count: state.redeal(viewer, MENU_SEED) for count, state in states.items()}
        self.chances |= zip(states, await think(chances_in, list(states.values())), strict=True)
        del self._unweighed[: len(counts)]

    async def _rank(self, think: Think, decision: Decision) -> None:
        mistake, seat = self.mistakes.get(decision.step), decision.seat
        verdict = mistake and Verdict(mistake.better, mistake.loss)
        redealt = decision.state.redeal(seat, MENU_SEED)
        ranked = await think(rank_choices, redealt, decision.played, verdict, self.names_for(seat))
        self._choices[decision.step, bool(mistake)] = ranked


def _first_free_undo(match: Match, seat: int | None) -> int:
    """The earliest step that the seat could go back to without the record counting it."""
    earliest = len(match.steps)
    for number in range(len(match.steps) - 1, 0, -1):
        step = match.steps[number]
        if match.finished or match.practice or seat in step.uncovered_for:
            break
        if step.seat == seat and not step.forced:
            earliest = number
    return earliest
