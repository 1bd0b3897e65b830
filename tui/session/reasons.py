"""Why one way to play is better than another."""

from collections.abc import Sequence

from core.bots.strategy import Moves
from core.engine.amounts import in_words
from core.engine.log import with_names
from core.engine.state import State
from tui.session.preview import tried


def explain(redealt: State, better: Moves, worse: Moves, names: Sequence[str]) -> str:
    """One to three sentences. A job for the bots' process."""
    gains, others = (in_words(tried(redealt, moves).gains) for moves in (better, worse))
    words = f"That way you get {gains or 'nothing yet'}, and otherwise {others or 'nothing'}."
    return with_names(words, names)
