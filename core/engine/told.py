"""Event texts whose costs and gains are still strings."""

from core.engine.amounts import thing
from core.engine.events import EventText

Told = EventText


def loosely_told(
    text: str, brief: str = "", cost: str = "", gain: str = "", marks: tuple[str, ...] = ()
) -> EventText:
    costs = (thing(cost, cost),) if cost else ()
    gains = (thing(gain, gain),) if gain else ()
    return EventText(text, costs=costs, gains=gains, marks=marks, minor=not brief)
