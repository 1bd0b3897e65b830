"""The ceremony's bonuses and the couples' favours in words."""

from core.games.village.components import VillageComponents
from core.games.village.marriage.values import Bonus
from core.games.village.pieces import Place
from core.games.village.texts import amounts


def bonus_text(bonus: Bonus) -> str:
    """ "1 orange or 1 green"."""
    parts = [" or ".join(map(amounts, bonus.gifts))]
    if bonus.points:
        parts.append(f"{bonus.points} VP")
    if bonus.swap:
        parts.append(f"swap a cube for {'another' if bonus.swap == 1 else 'two'}")
    return ", ".join(filter(None, parts)) or "no bonus"


def favour_text(home: Place, components: VillageComponents) -> str:
    """What each spouse who lives there gets at a wedding."""
    if home is Place.PARENTS:
        return "a child"
    return ", or ".join(map(amounts, components.marriage.favours[home]))
