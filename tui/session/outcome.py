"""How a game ended, for the score screen and plain mode."""

from collections.abc import Sequence
from enum import Enum

from msgspec import Struct

from core.engine.log import YOU
from core.engine.scoring import ScorePart, total
from core.engine.words import capitalised, listing
from saves.hosting.shared_game import SharedGame
from saves.library import Library
from tui.session.game import GameSession
from tui.session.personal_bests import new_bests


class Result(Enum):
    """For the people at this keyboard."""

    WON = "won"
    LOST = "lost"
    WATCHED = "watched"


class Tally(Struct, frozen=True):
    seat: int
    """A printed opponent has the number after the last seat's."""
    name: str
    parts: Sequence[ScorePart]
    won: bool

    @property
    def score(self) -> int:
        return total(self.parts)

    def part(self, source: str) -> ScorePart | None:
        return next((part for part in self.parts if part.source == source), None)


class Outcome:
    def __init__(self, session: GameSession) -> None:
        self._session = session
        state, names = session.match.state, session.names
        winners = state.winners()
        tallies = [
            Tally(n, name, state.score_parts(n), n in winners) for n, name in enumerate(names)
        ]
        if rival := state.rival():
            tallies.append(Tally(len(names), capitalised(rival.name), rival.parts, not winners))
        self.sources = list(dict.fromkeys(part.source for t in tallies for part in t.parts))
        self.tallies = sorted(tallies, key=lambda tally: (not tally.won, -tally.score))
        """The winner first."""

    @property
    def is_scenario(self) -> bool:
        """Then its score is not points, but the count that its goal asks for."""
        return self._session.info.scenario_in(self._session.match.state.options) is not None

    @property
    def result(self) -> Result:
        session = self._session
        own = session.here if session.viewer is None else [session.viewer]
        if not own:
            return Result.WATCHED
        has_won = any(tally.won and tally.seat in own for tally in self.tallies)
        return Result.WON if has_won else Result.LOST

    @property
    def headline(self) -> str:
        resigned, first = self._session.match.resigned, self.tallies[0]
        winners = [tally.name for tally in self.tallies if tally.won]
        if resigned is not None:
            return f"{self._session.names[resigned]} resigned."
        if self.is_scenario:
            return f"{first.name} {'won' if first.won else 'lost'}."
        if len(self.tallies) == 1:
            return f"{first.name} scored {first.score}."
        if len(winners) > 1:
            return f"{listing(winners)} share the win."
        wins = "win" if first.name == YOU else "wins"
        lead = first.score - self.tallies[1].score
        return f"{first.name} {wins} by {lead}." if lead > 0 else f"{first.name} {wins}."

    def remarks(self, library: Library) -> list[str]:
        """What the rules say of the result, who has a new best, and how good the score is."""
        match = self._session.match
        verdict = match.state.verdict() if match.resigned is None else ""
        return [remark for remark in (verdict, self._new_best(library), self._standing()) if remark]

    def _standing(self) -> str:
        """How the scores of the people here compare with those of self-play."""
        session = self._session
        bands = session.presenter.score_bands(session.match.state)
        own = [tally for tally in self.tallies if tally.seat in session.here]
        if bands is None or not own or session.match.resigned is not None:
            return ""
        first, *others = own
        whose = f"{first.name}'s" if others and first.name != YOU else "Your"
        verdicts = [f"{whose} score is {bands.name_for(first.score)}"]
        for tally in others:
            whose = "yours" if tally.name == YOU else f"{tally.name}'s"
            verdicts.append(f"{whose} {bands.name_for(tally.score)}")
        least = min(tally.score for tally in own)
        if least >= bands.strong:
            return f"{listing(verdicts)}."
        aim = f"{bands.strong} is strong" if least >= bands.fair else f"{bands.fair} is fair"
        return f"{listing(verdicts)}; {aim}."

    def place(self, tally: Tally) -> int:
        return 1 + sum((t.won, t.score) > (tally.won, tally.score) for t in self.tallies)

    def counted(self, tally: Tally, sources: float) -> float:
        """Its points from the first so many sources, the last of them in part."""
        shares = {source: min(1, max(0, sources - n)) for n, source in enumerate(self.sources)}
        return sum(part.points * shares[part.source] for part in tally.parts)

    def details(self, source: str) -> list[tuple[Tally, str]]:
        """Where each player's points of that source came from, the viewer's first."""
        tallies = sorted(self.tallies, key=lambda tally: tally.seat != self._session.viewer)
        return [(t, part.detail) for t in tallies if (part := t.part(source)) and part.detail]

    def _new_best(self, library: Library) -> str:
        session, saved = self._session, self._session.saved
        here = [session.match.seats[seat].name for seat in session.here]
        record_id = (saved.copy_id() or 0) if isinstance(saved, SharedGame) else saved.id
        bests = new_bests(library.on_record(session.info.name), record_id, library.settings.name)
        names = [name for name in bests if name in here]
        if not names:
            return ""
        return f"A new personal best for {listing(names)}!" if here[1:] else "A new personal best!"
