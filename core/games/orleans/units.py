"""What moves cost and give."""

from core.engine.amounts import Unit
from core.games.orleans.pieces import GOODS, ROLES

COIN = Unit("coin", "1 coin", "coins")
DEVELOPMENT = Unit("development", "1 development", "development")
TECHNOLOGY_TILE = Unit("technology", "a technology tile", "technology tiles")
CITIZEN = Unit("citizen", "a citizen", "citizens")
STATION = Unit("station", "a trading station", "trading stations")
GOOD_UNITS = {good: Unit(good, f"1 {good}", good.value) for good in GOODS}
ROLE_UNITS = {
    role: Unit(role, f"a {role.title()}", f"{role.title()}s".replace("mans", "men"))
    for role in ROLES
}
