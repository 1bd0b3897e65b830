"""What moves cost and give."""

from core.engine.amounts import VP, Amount, Unit, summed
from core.games.burgundy.components import Bonus
from core.games.burgundy.pieces import GOODS, Ware

WORKER = Unit("worker", "1 worker", "workers")
SILVER = Unit("silver", "1 silver", "silver")
GOOD = Unit("good", "a good", "goods")
ANIMAL = Unit("animal", "an animal", "animals")
WARES = {
    ware: Unit(ware, f"a {ware} good", f"{ware} goods")
    if ware in GOODS
    else Unit(ware, f"a {ware}", "sheep" if ware is Ware.SHEEP else f"{ware}s")
    for ware in Ware
}


def bonus_amounts(bonus: Bonus) -> tuple[Amount, ...]:
    return summed(
        (
            VP(bonus.points),
            GOOD(bonus.goods),
            ANIMAL(bonus.animals),
            WORKER(bonus.workers),
            SILVER(bonus.silver),
        )
    )
