"""Burgundy's lessons. The rival only ever takes silver, so that he spoils no plan."""

from tui.games.burgundy.lessons.extras import EXTRA_ACTIONS, GOODS_AND_ANIMALS, THE_LAST_ROUND
from tui.games.burgundy.lessons.triplets import THREE_OF_A_TYPE, WORKERS

LESSONS = [THREE_OF_A_TYPE, WORKERS, EXTRA_ACTIONS, GOODS_AND_ANIMALS, THE_LAST_ROUND]
