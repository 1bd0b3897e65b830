"""The lessons of Troyes. The rival passes as soon as he can, so that his dice stay for sale."""

from tui.games.troyes.lessons.city import CARDS, CITIZENS
from tui.games.troyes.lessons.dice import EVENTS, EVERYONES_DICE
from tui.games.troyes.lessons.ending import THE_LAST_ROUND, USING_INFLUENCE

LESSONS = [EVERYONES_DICE, EVENTS, CITIZENS, CARDS, USING_INFLUENCE, THE_LAST_ROUND]
