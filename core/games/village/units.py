"""What moves cost and give."""

from collections.abc import Iterable

from core.engine.amounts import Amount, Unit, summed
from core.games.village.pieces import COLOURS, MARKER, PLAGUE, Item, in_order, noun

TIME = Unit("time", "1 time", "time")

_ONE = {
    **{item: f"1 {item}" for item in (*COLOURS, Item.GRAIN, Item.COIN, Item.BEER, Item.BREAD)},
    **{item: f"1 {item}" for item in (Item.COCOA, Item.TEA)},
    Item.OX: "an ox",
    MARKER: "the start marker",
    PLAGUE: "a plague cube",
}
UNITS = {
    item: Unit(item, _ONE.get(item, f"a {item}"), "plague" if item is PLAGUE else noun(item, 2))
    for item in Item
}


def counted(items: Iterable[Item]) -> tuple[Amount, ...]:
    return summed(UNITS[item]() for item in in_order(items))
