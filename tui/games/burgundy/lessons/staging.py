"""What the lessons share."""

from collections.abc import Callable

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.burgundy import marks
from core.games.burgundy.pieces import TRIPLET, Kind
from core.games.burgundy.positions import cards
from core.games.burgundy.state import Burgundy
from core.games.burgundy.units import SILVER
from tui.session.lessons import (
    Attempt,
    no_barred_rows,
    no_note,
    preferring,
    reworded,
    without,
)
from tui.session.scene import Scene
from tui.text.spans import Text

Try = Attempt[Burgundy]

OWN = ("Estates", "Dice and projects")
TABLE = (*OWN, "Display")
WARES = ("Goods and animals", "Dice and projects")
DICE = [marks.die(0, die) for die in range(1, 7)]
RIVAL = preferring("done", "silver")

_WITHOUT_WORKERS = {
    "Take": "Spend a die on a card that lies by its number. The card becomes a project.",
    "Place": "Spend the die that a project needs, and put the card into your estate.",
}
FIRST_STEPS = [reworded(_WITHOUT_WORKERS), no_barred_rows, no_note]
PLAIN_BONUSES = without("Take 2 goods", "Take 2 animals")


def placed(game: Burgundy, kind: Kind) -> int:
    return sum(len(s.cards) for s in game.players[0].estate.sets if s.kind is kind)


def has_triplet(kind: Kind) -> Callable[[Try], bool]:
    """And has chosen its bonus."""
    return lambda a: placed(a.now, kind) >= TRIPLET and bool(a.played("bonus"))


def turn_is_over(attempt: Try) -> bool:
    return attempt.now.turn != attempt.start.turn


def vp_and_silver(scene: Scene[Burgundy]) -> list[Text]:
    scores, silver = scene.game.scores(), scene.game.players[0].silver
    you, rival = ([scene.who(n), " ", scene.number(n, VP, scores[n]), " VP"] for n in scene.order)
    return [[you, ", ", scene.amount(0, SILVER, silver)], rival]


def project(card: str) -> list[Mark]:
    return [marks.project(0, each) for each in cards(card)]


def on_display(row: int, card: str) -> list[Mark]:
    return [marks.display_number(row), *(marks.display(row, each) for each in cards(card))]
