"""Conny: which cube she takes, her fate tiles, and how she reacts at the market and the church."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from core.engine.moves import Move
from core.games.village import events
from core.games.village.death import bury, resting_place
from core.games.village.farm import move_member
from core.games.village.households import Conny
from core.games.village.market import open_market, take_customer, waiting
from core.games.village.moves import GiveConny, Take
from core.games.village.pending import ActionEnds, ChoosingForConny, ConnyReplies, ConnyServes
from core.games.village.pieces import (
    BAG,
    CHURCH,
    COLOURS,
    FARM,
    GENERATIONS,
    Item,
    Items,
    Member,
    Place,
    Rest,
    Space,
)
from core.games.village.rules import Rules, Stage, lone_move
from core.games.village.solo_events import ConnyTook, FateTurned, Why
from core.games.village.texts import space_name
from core.games.village.turns import board_is_empty, remove_cube

if TYPE_CHECKING:
    from core.games.village.state import Village

CALLING_OF = {
    **dict.fromkeys((Space.HARVEST, Space.FAMILY, Space.MARRIAGE), Rest.FARM),
    **dict.fromkeys((Space.MARKET, Space.INN, Space.SMUGGLER), Rest.GRAVE),
    Space.CRAFTS: Rest.CRAFTS,
    Space.TRAVEL: Rest.TRAVEL,
    Space.COUNCIL: Rest.COUNCIL,
    Space.CHURCH: Rest.CHURCH,
}
"""Where her member belongs if a cube from that space turns the quill."""

_DYING_ORDER = (FARM, Place.WAITING, *CHURCH)


class Reply(Struct, frozen=True):
    space: Space
    cubes: Items
    """If there are several, the player chooses among them."""
    why: Why


def _reply(game: Village, board: Mapping[Space, Items], left: Space, colour: Item | None) -> Reply:
    ring = game.components.solo.order
    at = ring.index(left)
    spaces = [space for space in ring[at:] + ring[:at] if board.get(space)]
    for space in spaces:
        if colour in board[space]:
            assert colour is not None
            return Reply(
                space, (colour,), Why.SAME_SPACE if space is left else Why.NEXT_WITH_COLOUR
            )
    why = Why.ANY_HERE if spaces[0] is left else Why.ANY_NEXT
    return Reply(spaces[0], tuple(dict.fromkeys(board[spaces[0]])), why)


def _die_faces(board: Mapping[Space, Items]) -> Items:
    """The colours that her die can settle on; none if there are too few to roll for."""
    colours = tuple(c for c in COLOURS if any(c in cubes for cubes in board.values()))
    return colours if len(colours) > 1 else ()


def _is_done(game: Village) -> bool:
    """She takes no more cubes once she has triggered the end."""
    return game.ending is not None and game.ending.by is None


def possible_replies(game: Village, take: Take) -> list[Reply]:
    """What Conny would answer to this move: one reply, one for each roll of her die, or none."""
    board = game.cubes.copy()
    cubes = list(board[take.space])
    cubes.remove(take.cube)
    board[take.space] = tuple(cubes)
    if game.conny is None or _is_done(game) or not any(board.values()):
        return []
    colours = (_die_faces(board) or (None,)) if "conny-die" in game.options else (take.cube,)
    return [_reply(game, board, take.space, colour) for colour in colours]


def will_reply(game: Village) -> bool:
    """Whether Conny has yet to answer the cube that the player took."""
    return any(isinstance(entry, ConnyReplies) for entry in game.pending) and not _is_done(game)


def _take_turn(game: Village, replies: ConnyReplies) -> None:
    if _is_done(game) or board_is_empty(game):
        return
    game.active = None
    colour: Item | None = replies.cube
    if "conny-die" in game.options:
        colour = None
        if faces := _die_faces(game.cubes):
            colour = game.rng.choice(faces)
            game.events.append(events.RolledColours(None, (colour,)))
    reply = _reply(game, game.cubes, replies.space, colour)
    if reply.why in (Why.ANY_HERE, Why.ANY_NEXT):
        game.pending.append(ChoosingForConny(0, reply.space, replies.space))
    else:
        _take(game, reply.space, reply.cubes[0], reply.why)


def _choices(game: Village, choosing: ChoosingForConny) -> list[Move]:
    return [GiveConny(cube) for cube in dict.fromkeys(game.cubes[choosing.space])]


def _give(game: Village, choosing: ChoosingForConny, move: GiveConny) -> None:
    why = Why.ANY_HERE if choosing.space is choosing.left else Why.ANY_NEXT
    _take(game, choosing.space, move.cube, why)


def _take(game: Village, space: Space, cube: Item, why: Why) -> None:
    conny = game.conny
    assert conny is not None
    slot = conny.next_slot
    remove_cube(game, space, cube)
    conny.cubes += (cube,)
    conny.next_slot = (slot + 1) % game.components.solo.slots
    game.events.append(ConnyTook(None, space, cube, why, "conny-die" in game.options, slot))
    if _turns_quill(game, conny, slot):
        _lose_member(game, conny, space)
    if space is Space.MARKET:
        open_market(game, None)
    elif space is Space.CHURCH and (young := conny.at(Place.WAITING)):
        move_member(game, None, young[0], BAG)


def quill_chance(game: Village) -> float:
    """The chance that her next cube turns a quill."""
    conny = game.conny
    assert conny is not None
    for slots, turned in zip(game.components.solo.fate, conny.quills_turned, strict=True):
        if conny.next_slot in slots and not turned:
            return 1 / (len(slots) - slots.index(conny.next_slot))
    return 0.0


def _turns_quill(game: Village, conny: Conny, slot: int) -> bool:
    for side, slots in enumerate(game.components.solo.fate):
        if slot in slots:
            face_down, turned = len(slots) - slots.index(slot), list(conny.quills_turned)
            quill = not turned[side] and game.rng.below(face_down) == 0
            game.events.append(FateTurned(None, quill, not turned[side] and face_down > 1))
            turned[side] = (turned[side] or quill) and face_down > 1
            conny.quills_turned = turned[0], turned[1]
            return quill
    return False


def _lose_member(game: Village, conny: Conny, space: Space) -> None:
    for place in _DYING_ORDER:
        if members := conny.at(place):
            bury(game, None, members[0], resting_place(game, CALLING_OF[space]))
            return
    game.events.append(events.Spared(None))


def _serve_front(game: Village, chore: ConnyServes) -> None:
    if customers := waiting(game, queue=False):
        take_customer(game, None, customers[0][0])


def _after_action(game: Village, ends: ActionEnds) -> None:
    if ends.took:
        game.pending.append(ConnyReplies(*ends.took))


def _serve_if_she_called(game: Village) -> None:
    if game.active is None:
        game.pending.append(ConnyServes())


def _set_up(game: Village) -> None:
    game.conny = Conny(tuple(Member(n, FARM if n <= 2 else Place.WAITING) for n in GENERATIONS))


def _clear_board(game: Village) -> None:
    conny = game.conny
    assert conny is not None
    for cube in conny.cubes[:-1]:
        game.supply[cube] += 1
    conny.cubes = conny.cubes[-1:]


RULES = Rules(
    stages={
        ChoosingForConny: Stage(
            lambda game, choosing: f"Choose Conny's cube from {space_name(choosing.space)}",
            _choices,
            unasked=lone_move,
        )
    },
    performs={GiveConny: _give},
    chores={ConnyReplies: _take_turn, ConnyServes: _serve_front},
    set_up=(_set_up,),
    round_begins=(_clear_board,),
    action_ends=(_after_action,),
    market_opens=(_serve_if_she_called,),
    first_go_ends=(lambda game: game.pending.append(ConnyServes()),),
)
