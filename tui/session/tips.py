"""What the coach says in every guided game, and the conditions that its tips share."""

from collections.abc import Callable
from typing import Any

from core.engine.moves import Move
from core.engine.state import State
from tui.session.menu import Menu
from tui.session.presenter import Tip

PREVIEW: Tip[Any] = Tip(
    "The sentences near the menu say what a row would do. Press ? for its rule, or press v to "
    "look around."
)
TOOLS: Tip[Any] = Tip("Unsure? i shows a strong move, and u takes yours back. Here both are free.")


def may(*kinds: type[Move]) -> Callable[[State], bool]:
    return lambda game: any(isinstance(move, kinds) for move in game.legal_moves())


def at_stage(*ids: str) -> Callable[[Menu], bool]:
    return lambda menu: menu.id in ids


def farewell(when: Callable[[Any], bool]) -> Tip[Any]:
    return Tip("You know the game now. Play it out, or leave with q: it stays saved.", when)
