"""Time, death, the chronicle and the graves, and how they bring on the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.games.village import events
from core.games.village.moves import PASS, Bury
from core.games.village.pending import Dying
from core.games.village.pieces import BAG, CALLING, CHRONICLE, Dead, Ending, Member, Rest
from core.games.village.rules import AnyTime, Refusals, Rules, Stage, any_time_moves, lone_move

if TYPE_CHECKING:
    from core.games.village.state import Village

NOT_THE_OLDEST = Refusal("too-young", "One of your oldest members must die")
HIDDEN = Refusal("in-the-bag", "A member in the black bag cannot die")


def spend_time(game: Village, seat: int, time: int, at_once: bool = False) -> None:
    """Passing the quill is a death: when the action is over or, in a market day, `at_once`."""
    if not time:
        return
    family = game.families[seat]
    deaths, family.time = divmod(family.time + time, game.components.lifetime.spaces)
    game.events.append(events.SpentTime(seat, time, family.time, deaths))
    if at_once:
        game.pending += [Dying(seat)] * deaths
    else:
        game.deaths_due += deaths


def oldest(game: Village, seat: int) -> list[Member]:
    """Those among whom the next death falls."""
    visible = game.families[seat].visible()
    lowest = min([member.generation for member in visible], default=0)
    return [member for member in visible if member.generation == lowest]


def resting_place(game: Village, calling: Rest) -> Rest:
    """Where somebody would go who belongs in that part of the chronicle, or in a grave."""
    for rest in (calling, game.rules.overflow.get(calling, Rest.GRAVE)):
        if game.room[rest]:
            return rest
    return Rest.GONE


def chronicle_room(game: Village) -> int:
    return sum(game.room[part] for part in CHRONICLE)


def deaths_to_the_end(game: Village) -> int:
    """The fewest that could trigger it."""
    graves = [game.room[rest] for rest in (Rest.GRAVE, Rest.SEA) if rest in game.room]
    return min(chronicle_room(game), *graves)


def time_left(game: Village, seat: int) -> int:
    """How much time takes the family's marker past the quill."""
    return game.components.lifetime.spaces - game.families[seat].time


def in_chronicle(game: Village, owner: int | None) -> int:
    return sum(
        dead.owner == owner and (dead.rest in CHRONICLE or dead.rest is Rest.BARD)
        for dead in game.dead
    )


def bury(game: Village, owner: int | None, member: Member, rest: Rest) -> None:
    dead = Dead(owner, member.number, rest)
    game.household(owner).change(member, None)
    game.dead += (dead,)
    if rest in game.room:
        game.room = {**game.room, rest: game.room[rest] - 1}
    game.events.append(events.Died(owner, member, rest))
    for leaves in game.rules.member_leaves:
        leaves(game, member)
    for buried in game.rules.buried:
        buried(game, dead)
    full = chronicle_room(game) == 0 if rest in CHRONICLE else game.room.get(rest) == 0
    if full and game.ending is None:
        _trigger_end(game, owner, rest)


def _trigger_end(game: Village, owner: int | None, filled: Rest) -> None:
    """Everybody has one more action, except a player who triggers the end in their own turn."""
    seats = game.clockwise(0 if game.active is None else game.active + 1)
    own_turn = owner is not None and owner == game.active
    game.ending = Ending(
        owner, filled, seats[:-1] if own_turn else seats, own_turn or game.first_rulings
    )
    game.events.append(events.EndTriggered(owner, filled))


def _burials(game: Village, dying: Dying) -> list[Move]:
    moves: list[Move] = [Bury(member) for member in oldest(game, dying.seat)]
    return moves or [PASS]


def _burial_refusals(game: Village, dying: Dying) -> Refusals:
    for member in game.families[dying.seat].members:
        yield Bury(member), HIDDEN if member.place is BAG else NOT_THE_OLDEST


def _unasked(game: Village, dying: Dying) -> Move | None:
    move = lone_move(game, dying)
    if move is None or move is PASS:
        return move
    asked = any_time_moves(game, dying.seat) or any(stop(game, dying) for stop in game.rules.stops)
    return None if asked else move


def _bury(game: Village, dying: Dying, move: Bury) -> None:
    bury(game, dying.seat, move.member, resting_place(game, CALLING[move.member.place]))


def _spaces(game: Village) -> dict[Rest, int]:
    book = game.components.chronicle[game.table_size]
    return {**{part: getattr(book, part) for part in CHRONICLE}, Rest.GRAVE: book.graves}


def capacities(game: Village) -> dict[Rest, int]:
    """All the spaces for the dead in this game, free or not."""
    spaces: dict[Rest, int] = {}
    for rests in game.rules.rests:
        for rest, number in rests(game).items():
            spaces[rest] = spaces.get(rest, 0) + number
    return spaces


RULES = Rules(
    stages={
        Dying: Stage(
            "Choose which of the oldest members dies",
            _burials,
            _burial_refusals,
            AnyTime.ALWAYS,
            _unasked,
            passed=lambda game, dying: game.events.append(events.Spared(dying.seat)),
        )
    },
    performs={Bury: _bury},
    rests=(_spaces,),
)
