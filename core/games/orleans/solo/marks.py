"""The things that only a scenario has on the table."""

from core.engine.marks import Mark
from core.games.orleans import marks
from core.games.orleans.pieces import Deed, Good, Honour
from core.games.orleans.solo.pieces import Objective

GOAL = Mark("goal")


def objective(which: Objective) -> Mark:
    return Mark(f"objective:{which}")


def scheduled(number: int) -> Mark:
    """The event of that round."""
    return Mark(f"scheduled:{number}")


def citizen_space(which: Honour | Deed) -> Mark:
    return marks.deed(which) if isinstance(which, Deed) else Mark(f"citizen:{which}")


def stock(good: Good) -> Mark:
    return Mark(f"stock:{good}")
