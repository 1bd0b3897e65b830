"""The scenarios, their levels and objectives, and how far the player has come."""

from enum import StrEnum

from msgspec import Struct

from core.games.orleans.pieces import Amount


class Scenario(StrEnum):
    DIGNITARY = "dignitary"
    VIERZON = "vierzon"
    SALESMAN = "salesman"


class Level(StrEnum):
    """Its option is named after the scenario and the level: `vierzon-a`."""

    NORMAL = "normal"
    EASY = "easy"
    A = "a"
    """At most one objective in a round."""
    B = "b"
    """As A, and in order."""


class Objective(StrEnum):
    BUILDER = "builder"
    BUILDING_COMPANY = "building-company"
    BUILDING_MATERIALS = "building-materials"
    FORTRESS = "fortress"
    CAPITAL = "capital"

    BOURGES = "bourges"
    CHARTRES = "chartres"
    VENDOME = "vendome"
    TOURS = "tours"
    ARGENTON = "argenton"


DELIVERIES = (
    Objective.BOURGES,
    Objective.CHARTRES,
    Objective.VENDOME,
    Objective.TOURS,
    Objective.ARGENTON,
)
OBJECTIVES: dict[Scenario, tuple[Objective, ...]] = {
    Scenario.DIGNITARY: (),
    Scenario.VIERZON: tuple(objective for objective in Objective if objective not in DELIVERIES),
    Scenario.SALESMAN: DELIVERIES,
}
"""In the order of level B."""


class Ending(StrEnum):
    WON = "won"
    OUT_OF_TIME = "out-of-time"
    DEADLINE = "deadline"
    STARVED = "starved"


class Progress(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    scenario: Scenario
    level: Level
    citizens: tuple[str, ...] = ()
    """The track spaces, deeds and towns that were given a citizen, whether or not it is won."""
    claimed: tuple[Objective, ...] = ()
    last_claim: Amount = 0
    """The round of the latest claim."""
    ending: Ending | None = None


def scenario_of(options: tuple[str, ...]) -> Progress:
    """A scenario at its start."""
    (scenario,) = [scenario for scenario in Scenario if scenario in options]
    levels = [level for level in Level if f"{scenario}-{level}" in options]
    return Progress(scenario=scenario, level=levels[0] if levels else Level.NORMAL)
