"""Village's lessons. The rival takes cubes that the player does not need, and does nothing."""

from tui.games.village.lessons.lifetime import THE_END, TIME_AND_DEATH
from tui.games.village.lessons.offices import CHURCH_AND_MASS, COUNCIL_AND_TRAVEL
from tui.games.village.lessons.trade import GOODS_FOR_SALE, WHAT_CUBES_PAY_FOR

LESSONS = [
    GOODS_FOR_SALE,
    WHAT_CUBES_PAY_FOR,
    TIME_AND_DEATH,
    COUNCIL_AND_TRAVEL,
    CHURCH_AND_MASS,
    THE_END,
]
