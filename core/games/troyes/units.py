"""What moves cost and give."""

from core.engine.amounts import VP, Amount, Unit, summed
from core.games.troyes.pieces import Goods

DENIER = Unit("denier", "1 denier", "deniers")
INFLUENCE = Unit("influence", "1 influence", "influence")
SPARE_CITIZEN = Unit("spare-citizen", "1 spare citizen", "spare citizens")
PIP = Unit("pip", "1 pip", "pips")
EVENT_CUBE = Unit("event-cube", "1 cube", "cubes")
SHOT = Unit("shot", "1 shot", "shots")
USE = Unit("use", "1 later use", "later uses")
"""A cube that is stored on a delayed card."""


def amounts(goods: Goods) -> tuple[Amount, ...]:
    return summed((VP(goods.points), DENIER(goods.deniers), INFLUENCE(goods.influence)))
