"""What the lessons share."""

from collections.abc import Callable

from msgspec import structs

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.orleans import marks, planning
from core.games.orleans.pieces import (
    ROLES,
    Phase,
    Place,
)
from core.games.orleans.positions import occupy, two_players
from core.games.orleans.state import Orleans
from core.games.orleans.units import COIN
from tui.session.lessons import (
    Attempt,
    Edit,
    no_note,
    only,
    preferring,
    reworded,
)
from tui.session.menu import Menu
from tui.session.scene import Scene
from tui.text.spans import Text

Try = Attempt[Orleans]

RIVAL = preferring("done", "university", "farm-house", "draw", "pass")
MARKET = [marks.follower(0, role) for role in ROLES]
_PLAINLY = {
    "done": "Finishes your plan. You can then use the places that are ready.",
    "Pass": "Ends your round, and leaves your ready places unused.",
}


def standings(scene: Scene[Orleans]) -> list[Text]:
    scores, coins = scene.game.scores(), scene.game.players[0].coins
    you, rival = ([scene.who(n), " ", scene.number(n, VP, scores[n]), " VP"] for n in scene.order)
    return [[you, ", ", scene.amount(0, COIN, coins)], rival]


def _never_asking(menu: Menu) -> Menu:
    """The question would name places that are hidden, and the lesson answers a poor plan itself."""
    return structs.replace(menu, rows=[structs.replace(row, confirm="") for row in menu.rows])


def just(*places: Place) -> list[Edit]:
    return [only(*places, "done", "Pass"), reworded(_PLAINLY), _never_asking, no_note]


def table(round: int, phase: Phase, events: str = "pilgrimage pilgrimage") -> Orleans:
    """With Odo's Farm House ready."""
    return occupy(two_players(round, phase, events), Place.FARM_HOUSE, "B' C'", seat=1)


def ready_places(attempt: Try) -> list[Place]:
    return planning.activated(attempt.now.players[0])


def has_planned(*places: Place) -> Callable[[Try], bool]:
    return lambda attempt: set(places) <= set(ready_places(attempt))


def points_won(attempt: Try) -> int:
    return attempt.now.scores()[0] - attempt.start.scores()[0]


def has_won_a_citizen(attempt: Try) -> bool:
    return attempt.now.players[0].citizens > attempt.start.players[0].citizens


def score_of_yours() -> list[Mark]:
    return [marks.stations(0), marks.citizens(0), marks.status(0)]
