"""The farm: members coming and going, the harvest, and the Family action."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village import events
from core.games.village.moves import Birth, Harvest, Recall
from core.games.village.pending import Decision
from core.games.village.pieces import (
    BAG,
    FARM,
    GRAIN,
    HORSE,
    LIGHTHOUSES,
    NOBODY,
    OX,
    PLOW,
    Member,
    Place,
    Space,
)
from core.games.village.rules import Action, Refusals, Rules
from core.games.village.supply import gain

if TYPE_CHECKING:
    from core.games.village.state import Village

NO_FARMER = Refusal("farm-empty", "Needs a member on your farm")
ALL_BORN = Refusal("all-born", "All your members have been born")
NOBODY_AWAY = Refusal("nobody-away", "You have no member who can be called home")
IN_THE_BAG = Refusal("in-the-bag", "A member in the black bag cannot be called home")
AT_SEA = Refusal("at-sea", "A member on a ship or a lighthouse cannot be called home")

_OUT_OF_REACH = {BAG: IN_THE_BAG, **dict.fromkeys((Place.SHIP, *LIGHTHOUSES), AT_SEA)}


def move_member(game: Village, owner: int | None, member: Member, to: Place) -> None:
    game.household(owner).change(member, Member(member.number, to, member.bread))
    game.events.append(events.Moved(owner, member, to))


def farmers(game: Village, seat: int) -> list[tuple[Member, Refusal | None]]:
    """For barred moves: whom the family could send, or a stand-in with the reason."""
    return [(member, None) for member in game.families[seat].on_farm()] or [(NOBODY, NO_FARMER)]


def give_birth(game: Village, seat: int) -> None:
    family = game.families[seat]
    if family.unborn:
        child = Member(family.unborn[0], FARM)
        family.unborn = family.unborn[1:]
        family.change(None, child)
        game.events.append(events.Born(seat, child))


def harvest_yield(game: Village, seat: int) -> int:
    stock, harvest = game.families[seat].stock, game.components.harvest
    if stock[PLOW] and stock[OX]:
        return harvest.ox
    return harvest.horse if stock[PLOW] and stock[HORSE] else harvest.plain


def _harvests(game: Village, seat: int) -> list[Move]:
    family = game.families[seat]
    has_room = family.stock[GRAIN] < game.components.harvest.store
    return [Harvest()] if has_room and family.on_farm() else []


def _harvest_refusals(game: Village, seat: int) -> Refusals:
    full = Refusal("store-full", f"Your farm stores only {game.components.harvest.store} grain")
    yield Harvest(), full if game.families[seat].on_farm() else NO_FARMER


def _harvest(game: Village, decision: Decision, move: Harvest) -> None:
    gain(game, decision.seat, (GRAIN,) * harvest_yield(game, decision.seat))


def _family_moves(game: Village, seat: int) -> list[Move]:
    family = game.families[seat]
    moves: list[Move] = [Birth()] if family.unborn else []
    last = None
    for member in family.members:
        if member.place is not FARM and member.place not in _OUT_OF_REACH and member != last:
            moves.append(Recall(member))
            last = member
    return moves


def _family_refusals(game: Village, seat: int) -> Refusals:
    yield Birth(), ALL_BORN
    away = [member for member in game.families[seat].members if member.place is not FARM]
    for member in away:
        yield Recall(member), _OUT_OF_REACH.get(member.place)
    if not away:
        yield Recall(NOBODY), NOBODY_AWAY


def _recall(game: Village, decision: Decision, move: Recall) -> None:
    move_member(game, decision.seat, move.member, FARM)
    for leaves in game.rules.member_leaves:
        leaves(game, move.member)


RULES = Rules(
    actions={
        Space.HARVEST: Action(_harvests, _harvest_refusals),
        Space.FAMILY: Action(_family_moves, _family_refusals),
    },
    performs={
        Harvest: _harvest,
        Birth: lambda game, decision, move: give_birth(game, decision.seat),
        Recall: _recall,
    },
)
