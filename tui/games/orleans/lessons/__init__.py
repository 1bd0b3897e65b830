"""The lessons of Orléans. The rival uses the place that he has ready, and plans nothing more."""

from tui.games.orleans.lessons.ending import EVENTS_AND_DEEDS, THE_LAST_ROUND
from tui.games.orleans.lessons.first_steps import FOLLOWERS, TRAVEL
from tui.games.orleans.lessons.growth import STATUS, THE_VILLAGE

LESSONS = [FOLLOWERS, TRAVEL, STATUS, THE_VILLAGE, EVENTS_AND_DEEDS, THE_LAST_ROUND]
