"""Help, rules, coach, hints and score. The untrained bot advises."""

from functools import partial

from msgspec import structs

from tests.tui.aids import Settled, played
from tests.tui.driver import LARGE, TMUX
from tests.tui.games.burgundy.test_snapshots import FOUR
from tests.tui.shots import each_shot

ENDED = partial(played, players=4, level="easy")


def dealt(seed, **table):
    return structs.replace(played(level="easy", seed=seed, **table), seed=seed)


WON = partial(dealt, 5, players=4, people=(3,))
LOST_SOLO = partial(dealt, 1, players=1)
HUGE = (200, 50)

SHOTS = {
    "help": Settled(FOUR, "1 ?", TMUX),
    "help-keys-ascii": Settled(FOUR, "? tab tab", TMUX, ascii_only=True),
    "help-learn": Settled(FOUR, "? left left left"),
    "help-large-light": Settled(FOUR, "1 ?", LARGE, theme="light"),
    "help-huge": Settled(FOUR, "i 1 ?", HUGE),
    "help-general": Settled(None, "8 ?", LARGE),
    "rules": Settled(FOUR, "? ?", TMUX),
    "rules-search": Settled(FOUR, "? / j o k e r", published=True),
    "rules-large": Settled(FOUR, "? ? pagedown", LARGE),
    "rules-ascii": Settled(FOUR, "? / w o h n", ascii_only=True),
    "story": Settled(FOUR, "m", TMUX),
    "story-huge": Settled(ENDED, "m", HUGE),
    "coach": Settled(None, "g g n", published=True),
    "coach-large": Settled(None, "g g enter enter", LARGE),
    "coach-tips": Settled(None, f"g g {'n ' * 12}"),
    "hint-asks": Settled(FOUR, "i"),
    "hint": Settled(FOUR, "i 1", published=True),
    "hint-next-ascii": Settled(FOUR, "i 1 i", TMUX, ascii_only=True),
    "score-won": Settled(WON, "", TMUX),
    "score-won-large": Settled(WON, "down", LARGE, published=True),
    "score-won-huge-light": Settled(WON, "right", HUGE, theme="light"),
    "score-lost": Settled(LOST_SOLO, "right"),
    "score-lost-large": Settled(LOST_SOLO, "", LARGE),
    "score-ascii": Settled(WON, "", TMUX, ascii_only=True),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
