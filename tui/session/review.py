"""A review in words."""

from collections.abc import Iterator, Sequence

from core.bots.review import Mistake, Review
from core.bots.strategy import Moves
from core.engine.log import YOU
from core.engine.state import State
from core.engine.words import capitalised
from core.games import GAMES
from tui.session.choices import Choice, with_words
from tui.session.game import GameSession
from tui.session.reasons import explain

ESTIMATES = "The figures are a bot's estimates, from what could be known at the time."
FAULTLESS = "The bot found no decision that was clearly a mistake."
PARTIAL = "Moves made under an earlier release's rules are left out."


def review_of(session: GameSession) -> Review:
    """Of the people at this keyboard; or of all seats, if bots played alone."""
    return Review(session.match, session.here or range(len(session.match.seats)))


def own_seat(review: Review, session: GameSession, name: str) -> int:
    """The reviewed seat of that name, or else the first."""
    return max(review.seats, key=lambda seat: session.match.seats[seat].name == name)


def contenders(session: GameSession) -> list[str]:
    """The names that go with a standing's scores."""
    rival = session.match.state.rival()
    return [*session.names, capitalised(rival.name)] if rival else session.names


def notation(moves: Moves) -> str:
    return "; ".join(map(str, moves))


def compared(mistake: Mistake, names: Sequence[str]) -> list[str]:
    """What was played, and what was better."""
    decision = mistake.decision
    choices = [Choice(moves, 0, "") for moves in (decision.played, mistake.better)]
    told = with_words(decision.state.redeal(decision.seat, 0), choices, names)
    return [notation(c.moves) if told[0].words == told[1].words else c.words for c in told]


def reason_for(mistake: Mistake, names: Sequence[str]) -> str:
    decision = mistake.decision
    return explain(decision.state.redeal(decision.seat, 0), mistake.better, decision.played, names)


def in_points(points: float, state: State) -> str:
    """A scenario has no points, so there the bots count in rounds."""
    unit = "rounds" if GAMES[state.game].scenario_in(state.options) else "points"
    return f"{points:.0f} {unit}" if points >= 9.95 else f"{points:.1f} {unit}"


def report(review: Review, session: GameSession) -> Iterator[str]:
    """The whole review as sentences."""
    names, finished = contenders(session), session.match.finished
    yield f"Review of {session.info.title}{'' if finished else ', so far'}. {ESTIMATES}"
    if review.is_partial:
        yield PARTIAL
    yield ""
    standings = review.standings
    for before, standing in zip([standings[0], *standings], standings, strict=False):
        scores = ", ".join(f"{n} {score}" for n, score in zip(names, standing.scores, strict=True))
        if standing is standings[-1]:
            yield f"{'At the end' if finished else 'Now'}: {scores}."
        elif standing.round != before.round and before.round:
            yield f"After round {before.round}: {scores}."
    for seat in review.seats:
        yield ""
        yield f"{whose(names[seat])} costliest decisions:"
        if not review.mistakes(seat):
            yield FAULTLESS
        for mistake in review.mistakes(seat):
            decision, (played, better) = mistake.decision, compared(mistake, names)
            where = f"Move {decision.move_number}, in round {decision.state.round}"
            yield f"{where}, cost about {in_points(mistake.loss, decision.state)}."
            yield f"  The move: {played}."
            yield f"  Better: {better}."
            yield f"  Why: {reason_for(mistake, names)}"


def whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}'s"
