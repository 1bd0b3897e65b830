"""Moves, and the reasons that bar them."""

from msgspec import Struct

from core.engine.amounts import Amount


class Move(Struct, frozen=True, gc=False):
    """One answer to a decision. Each game subclasses this, once for each kind of move."""

    def __str__(self) -> str:
        """The notation: short, lower-case ASCII, unique among the legal moves, and saved."""
        raise NotImplementedError


class Refusal(Struct, frozen=True):
    """Why something cannot be done now."""

    id: str
    """Stable, so that a menu can tell one reason from another without reading the sentence."""
    sentence: str
    """What a player would say: "Needs 2 workers; you have 1"."""
    lacks: tuple[Amount, ...] = ()
    """What is missing, if that is the reason."""


class IllegalMove(ValueError):
    """The move is against the rules in this position. The message says why."""
