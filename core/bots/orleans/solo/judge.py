"""What a position of a scenario is worth: the rounds that would be left over at the goal."""

from functools import lru_cache

from msgspec.msgpack import encode

from core.bots.orleans.solo import dignitary, salesman, vierzon
from core.bots.orleans.solo.bill import Bill
from core.games.orleans.solo import goals
from core.games.orleans.solo.atlas import atlas_of
from core.games.orleans.solo.pieces import Ending, Scenario
from core.games.orleans.solo.values import progress
from core.games.orleans.state import Orleans

_BILLS = {
    Scenario.DIGNITARY: dignitary.bill_for,
    Scenario.VIERZON: vierzon.bill_for,
    Scenario.SALESMAN: salesman.bill_for,
}
_WIN = 5
_LOSS = -60


class Judge:
    def __init__(self, game: Orleans) -> None:
        self._bill_for = _BILLS[progress(game).scenario]
        self._atlas = atlas_of(game.components.map)
        self._known = _memo(game.round, encode(game.components))

    def bill(self, game: Orleans) -> Bill:
        return self._bill_for(Bill(game), self._atlas)

    def __call__(self, game: Orleans) -> float:
        ending = progress(game).ending
        if ending is Ending.WON:
            return _WIN + len(game.hourglass)
        if ending:
            return _LOSS + goals.achieved(game)
        key = _key(game)
        if (value := self._known.get(key)) is None:
            bill = self.bill(game)
            value = self._known[key] = bill.rounds - bill.time()
        return value


@lru_cache(maxsize=2)
def _memo(round_: int, values: bytes) -> dict[bytes, float]:
    """A bot searches afresh for each move of a round, and meets the same positions again."""
    return {}


def _key(game: Orleans) -> bytes:
    """All that a bill depends on, beside the printed values."""
    table = game.supply, game.goods, game.routes, game.deeds, game.tiles
    return encode((game.round, game.phase, game.solo, game.players, table))
