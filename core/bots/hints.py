"""Who gives hints, and the other plans that a hint is compared with."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.bots.levels import Bot
from core.bots.search import Plan
from core.bots.strategy import Moves, after
from core.engine.state import State

ADVISER = Bot("hard", 0, has_style=False)
"""Its seed is not the game's, which is a secret."""

_FORKS = 4
_RUNNERS_UP = 4


def alternatives(
    state: State, plans: Sequence[Plan], draft: Moves, bot: Bot
) -> Iterator[tuple[Moves, float]]:
    """Other plans than the best of `plans`, each with the points that it stands behind.

    Plans that only begin differently often end in the same `draft`. So after those come the
    plans that leave it later on.
    """
    start: Moves = ()
    for _ in range(_FORKS):
        for plan in plans[1 : 1 + _RUNNERS_UP]:
            yield start + plan.moves, plans[0].value - plan.value
        start += plans[0].step
        if len(start) >= len(draft) or Counter(start) - Counter(draft):
            return
        plans = bot.plans(after(state, start))
