"""The moves and decisions that only the scenarios have."""

from core.engine.moves import Move
from core.games.orleans.moves import Action, Decision
from core.games.orleans.pieces import Amount, Deed, Follower, Good, Honour, Place
from core.games.orleans.solo.pieces import Objective


class Appoint(Move, frozen=True):
    """Put a citizen on one of its usual spaces, before the Dignitary's first round."""

    space: Honour | Deed

    def __str__(self) -> str:
        return f"citizen on {self.space}"


class Trade(Action, frozen=True):
    good: Good
    buys: bool

    def __str__(self) -> str:
        return f"{self.place} {'buy' if self.buys else 'sell'} {self.good}"


class Claim(Move, frozen=True):
    objective: Objective

    def __str__(self) -> str:
        return f"claim {self.objective}"


class Pay(Move, frozen=True):
    """For a meal, or for an objective that takes goods of the player's choice."""

    goods: tuple[Good, ...]
    """Empty to pay for a meal in coins."""

    def __str__(self) -> str:
        return f"pay {' '.join(self.goods) or 'coins'}"


class Banish(Move, frozen=True):
    follower: Follower

    def __str__(self) -> str:
        return f"banish {self.follower}"


class Dismantle(Move, frozen=True):
    place: Place

    def __str__(self) -> str:
        return f"lose technology on {self.place}"


class Appointing(Decision, frozen=True):
    left: Amount


class Trading(Decision, frozen=True):
    """The Market Stand allows more trades after its first."""

    left: Amount


class Pardoning(Decision, frozen=True):
    """Under the Amnesty a recruit, who waits in the bag, may go straight to an action space."""

    follower: Follower


class Banishing(Decision, frozen=True):
    drawn: tuple[Follower, ...]
    left: Amount
    recalled: tuple[Follower, ...]
    """They are safe, and may go to the Gunpowder Tower afterwards."""


class Dismantling(Decision, frozen=True):
    """Technology that was not paid for under the Technology Tax."""

    left: Amount


class Dining(Decision, frozen=True):
    pass


class Supplying(Decision, frozen=True):
    """An objective has been claimed, and its goods are still to be chosen."""

    objective: Objective


class Claiming(Decision, frozen=True):
    """The last chance to claim an objective in this round, after its event."""


SoloDecision = (
    Appointing | Trading | Pardoning | Banishing | Dismantling | Dining | Supplying | Claiming
)
