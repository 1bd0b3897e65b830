"""What the lessons share."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.positions import dice_of
from core.games.troyes.state import Troyes
from core.games.troyes.units import DENIER, INFLUENCE
from tui.session.lessons import (
    Attempt,
    no_note,
    preferring,
    without,
)
from tui.session.scene import Scene
from tui.text.spans import Text, joined

Try = Attempt[Troyes]

RIVAL = preferring("pass")
NO_EXTRAS = [without("Reroll or flip", "Do less", "Other citizen", "Another citizen"), no_note]


def dice(text: str) -> Sequence[Mark]:
    return marks.dice(dice_of(text))


def points_won(attempt: Try) -> int:
    return attempt.now.players[0].points - attempt.start.players[0].points


def deniers_won(attempt: Try) -> int:
    return attempt.now.players[0].deniers - attempt.start.players[0].deniers


def _points(scene: Scene[Troyes], seat: int) -> Text:
    return [scene.who(seat), " ", scene.number(seat, VP, scene.game.players[seat].points), " VP"]


def own_purse(scene: Scene[Troyes]) -> list[Text]:
    own = scene.game.players[0]
    purse = scene.amount(0, DENIER, own.deniers), scene.amount(0, INFLUENCE, own.influence)
    return [joined([_points(scene, 0), *purse], ", ")]


def points_and_deniers(scene: Scene[Troyes]) -> list[Text]:
    deniers = scene.amount(0, DENIER, scene.game.players[0].deniers)
    return [[_points(scene, 0), ", ", deniers], _points(scene, 1)]
