"""What a reason calls a plan: "the Ship"."""

from core.bots.strategy import Moves
from core.engine.state import State
from tui.session.preview import foreseeable
from tui.session.reasons.topics import reasons_for


def title(game: State, plan: Moves, other: Moves) -> str:
    """The first that does not fit the `other` plan too. Empty if there is none."""
    taken = all_titles(game, other)
    return next((title for title in all_titles(game, plan) if title not in taken), "")


def is_another_idea(game: State, plan: Moves, other: Moves) -> bool:
    """Whether it differs in its main point, and not just in how it is paid for."""
    return not set(all_titles(game, plan)[:1]) <= set(all_titles(game, other))


def all_titles(game: State, plan: Moves) -> list[str]:
    return list(reasons_for(game.game).titles(game, plan, foreseeable(game, plan)))
