"""How the chapters of the rules and the expansions fit together.

Each is a `Rules` value that names what it adds. A game plays by those of its options, combined.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field, structs

from core.engine.moves import Move, Refusal
from core.engine.scoring import ScorePart
from core.games.village.moves import PASS
from core.games.village.pending import ActionEnds, Decision, Pending
from core.games.village.pieces import Dead, Item, Items, Member, Place, Rest, Space

if TYPE_CHECKING:
    from core.games.village.state import Village

Refusals = Iterator[tuple[Move, Refusal | None]]
"""Moves that a player might look for, each with what bars it, if anything does."""


class Action(Struct, frozen=True):
    """What a seat can do at an action space."""

    moves: Callable[[Village, int], list[Move]]
    refusals: Callable[[Village, int], Refusals]


class AnyTime(Enum):
    """Whether the moves that are allowed at any time join a decision."""

    NEVER = auto()
    IF_ASKED = auto()
    """Only if it holds a choice, or they could bring one about, so that they cause no stop."""
    ALWAYS = auto()


class Stage(Struct, frozen=True):
    """How one kind of decision is asked. Each function is given the game and the decision."""

    question: str | Callable[[Village, Any], str]
    moves: Callable[[Village, Any], list[Move]]
    refusals: Callable[[Village, Any], Refusals] | None = None
    any_time: AnyTime = AnyTime.NEVER
    unasked: Callable[[Village, Any], Move | None] | None = None
    """The move that is made without asking, when there is nothing to decide."""
    passed: Callable[[Village, Any], None] | None = None
    """What follows from a pass."""
    stop: bool = False
    """A person is asked even if there is only one move."""


class Rules(Struct, frozen=True, kw_only=True):
    """When rules are combined, tables are merged, with later entries winning, and the tuples
    and the entries of `offers` are joined."""

    actions: Mapping[Space, Action] = field(default_factory=dict)
    stages: Mapping[type[Decision], Stage] = field(default_factory=dict)
    performs: Mapping[type[Move], Callable[[Village, Any, Any], None]] = field(default_factory=dict)
    """What each move does. It is given the decision, which has just been taken off the stack."""
    chores: Mapping[type[Pending], Callable[[Village, Any], None]] = field(default_factory=dict)

    # The points at which the solo mode and the expansions attach.

    offers: Mapping[type[Decision], tuple[Callable[[Village, Any], list[Move]], ...]] = field(
        default_factory=dict
    )
    """More moves at another chapter's decision."""
    any_time: tuple[Callable[[Village, int], list[Move]], ...] = ()
    refusals: tuple[Callable[[Village, Decision], Refusals], ...] = ()
    """Barred moves that belong to no one kind of decision."""
    hopes: tuple[Callable[[Village, int], Items], ...] = ()
    """The most that a seat's any-time moves could bring it, as far as everyone can tell."""
    stops: tuple[Callable[[Village, Decision], bool], ...] = ()
    """Other reasons to give a seat a go in which it has nothing to pay for."""
    workshops: Mapping[Item, Place] = field(default_factory=dict)
    """The goods, and where each is made."""
    rests: tuple[Callable[[Village], Mapping[Rest, int]], ...] = ()
    """Spaces for the dead."""
    overflow: Mapping[Rest, Rest] = field(default_factory=dict)
    """Where the dead go in place of a grave when that part of the chronicle is full."""
    closed_at_first: tuple[Space, ...] = ()
    """Spaces that get no cubes in the first round."""

    set_up: tuple[Callable[[Village], None], ...] = ()
    round_begins: tuple[Callable[[Village], None], ...] = ()
    action_ends: tuple[Callable[[Village, ActionEnds], None], ...] = ()
    market_opens: tuple[Callable[[Village], None], ...] = ()
    first_go_ends: tuple[Callable[[Village], None], ...] = ()
    served: tuple[Callable[[Village, int], None], ...] = ()
    market_closes: tuple[Callable[[Village], None], ...] = ()
    mass_opens: tuple[Callable[[Village], None], ...] = ()
    mass_ends: tuple[Callable[[Village], None], ...] = ()
    """Not after the last mass."""
    member_leaves: tuple[Callable[[Village, Member], None], ...] = ()
    """A member dies or is recalled."""
    buried: tuple[Callable[[Village, Dead], None], ...] = ()
    changed: tuple[Callable[[Village, int], None], ...] = ()
    """Something of this seat's may have changed."""
    game_ends: tuple[Callable[[Village], None], ...] = ()

    scoring: tuple[Callable[[Village, int], list[ScorePart]], ...] = ()
    last_scoring: tuple[Callable[[Village, int], list[ScorePart]], ...] = ()
    """Points that depend on everybody's other points."""
    conceal: tuple[Callable[[Village, int | None], None], ...] = ()
    deal: tuple[Callable[[Village], None], ...] = ()
    audits: tuple[Callable[[Village], None], ...] = ()


def combine(parts: Iterable[Rules]) -> Rules:
    whole = structs.asdict(Rules())
    for part in parts:
        for name, added in structs.asdict(part).items():
            if name == "offers":
                added = {kind: whole[name].get(kind, ()) + more for kind, more in added.items()}
            whole[name] = whole[name] + added if isinstance(added, tuple) else whole[name] | added
    return Rules(**whole)


def choices(game: Village, decision: Decision) -> list[Move]:
    """The moves of a decision, without those that are allowed at any time."""
    rules, kind = game.rules, type(decision)
    moves = rules.stages[kind].moves(game, decision)
    for offer in rules.offers.get(kind, ()):
        moves += offer(game, decision)
    return moves


def any_time_moves(game: Village, seat: int) -> list[Move]:
    moves: list[Move] = []
    for offer in game.rules.any_time:
        moves += offer(game, seat)
    return moves


def pass_if_stuck(game: Village, decision: Decision) -> Move | None:
    """A seat that can only pass is not asked, unless a card or a chest could change that."""
    if len(choices(game, decision)) > 1:
        return None
    rules = game.rules
    for stop in rules.stops:
        if stop(game, decision):
            return None
    hoped: Items = ()
    for hope in rules.hopes:
        hoped += hope(game, decision.seat)
    if not hoped:
        return PASS
    richer = game.clone()
    for item in hoped:
        richer.families[decision.seat].stock[item] += 1
    return None if len(choices(richer, decision)) > 1 else PASS


def lone_move(game: Village, decision: Decision) -> Move | None:
    moves = choices(game, decision)
    return moves[0] if len(moves) == 1 else None
