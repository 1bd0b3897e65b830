"""Making puzzles of a player's own mistakes, once their game has ended."""

import asyncio

import msgspec

from core.bots.review import Mistake, Review, weigh
from core.engine.words import fold
from saves.errors import SaveError
from saves.hosting.guest_library import begin_review
from saves.hosting.shared_game import SharedGame
from saves.library import Library
from saves.records import name_at
from tui.session.bots import Think, think_here
from tui.session.game import MENU_SEED, GameSession
from tui.session.puzzles.puzzle import Puzzle, id_of, story_for
from tui.session.puzzles.solving import OWN_LEAD, follows, solve

MISTAKES_TRIED = 8
"""The costliest of a game."""
GAMES_SCOUTED = 3
"""The latest finished ones."""
_GAMES_LISTED = 20


async def keep_mistakes(
    library: Library, session: GameSession, review: Review, think: Think
) -> None:
    """After a whole review. It keeps those of the user's mistakes that have one clear remedy.

    It does nothing for an unfinished game, or for one that has been through it before.
    """
    saved, seat = session.saved, own_seat(library, session)
    game_id = saved.copy_id() if isinstance(saved, SharedGame) else saved.id
    if seat is None or not (game_id and session.match.finished):
        return
    if library.puzzles.is_looked_through(game_id):
        return
    found = {}
    for mistake in sorted(review.all_mistakes(seat), key=lambda m: -m.loss)[:MISTAKES_TRIED]:
        if puzzle := await _puzzle_of(mistake, session, think):
            found[puzzle.id] = msgspec.json.encode(puzzle)
    library.puzzles.keep(game_id, found)


def keep_mistakes_now(library: Library, session: GameSession, review: Review) -> None:
    """The same, where there is no screen to keep alive."""
    asyncio.run(keep_mistakes(library, session, review, think_here))


def own_seat(library: Library, session: GameSession) -> int | None:
    """Among several people, the one with the user's name."""
    if len(session.here) == 1:
        return session.here[0]
    row, name = session.saved.row(), library.settings.name
    return next((s for s in session.here if fold(name_at(row, s, name)) == fold(name)), None)


async def _puzzle_of(mistake: Mistake, session: GameSession, think: Think) -> Puzzle | None:
    decision = mistake.decision
    state = decision.state.redeal(decision.seat, MENU_SEED)
    solution = await think(solve, state, OWN_LEAD)
    if solution is None or follows(state, decision.played, solution.plan):
        return None
    return Puzzle(
        id=id_of(state),
        position=state.position(),
        story=story_for(decision.seat, session.match.steps[: decision.step]),
        answer=tuple(map(str, solution.plan)),
        missed_by=tuple(map(str, decision.played)),
        lead=solution.lead,
    )


class Scout:
    """Reviews the latest games that nobody has. Broken off, it goes on where it was."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._reviews: dict[int, tuple[GameSession, Review]] = {}

    async def look(self, think: Think) -> None:
        library = self._library
        finished = [row.id for row in library.games(limit=_GAMES_LISTED) if row.finished]
        for game_id in finished[:GAMES_SCOUTED]:
            if not library.puzzles.is_looked_through(game_id) and self._begin(game_id):
                session, review = self._reviews[game_id]
                while job := review.next_job():
                    review.take(await think(weigh, *job))
                await keep_mistakes(library, session, review, think)

    def _begin(self, game_id: int) -> bool:
        if game_id not in self._reviews:
            try:
                session = GameSession(self._library.load(game_id))
            except SaveError:
                return False
            seat = own_seat(self._library, session)
            if seat is None or begin_review(self._library):
                return False
            self._reviews[game_id] = session, Review(session.match, [seat])
        return True
