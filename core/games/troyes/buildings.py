"""The Palace, the Bishopric and City Hall, and where citizens come from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Refusal
from core.games.troyes import moves as m
from core.games.troyes.events import Entered, Lifted, seat_of
from core.games.troyes.pieces import BUILDINGS, ROY, Activity, Building, EventName
from core.games.troyes.texts import name

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def standing(game: Troyes, owner: int) -> int:
    return sum(spaces.count(owner) for spaces in game.buildings.values())


def tradesmen(game: Troyes, owner: int) -> int:
    return sum(owner in activity.tradesmen for activity in game.activities)


def in_play(game: Troyes, owner: int) -> int:
    lying = sum(owners.count(owner) for owners in game.expelled.values())
    return standing(game, owner) + tradesmen(game, owner) + lying


def neutral_supply(game: Troyes) -> int:
    citizens = game.components.citizens
    return (citizens.roy if game.neutral == ROY else citizens.grey) - in_play(game, game.neutral)


def entrance(game: Troyes, building: Building, value: int) -> int:
    return game.components.entrances[building][value - 1]


def row_from(game: Troyes, building: Building, space: int) -> tuple[int | None, ...]:
    """Who stands in the row that is entered at this space, from the inside out."""
    return game.buildings[building][space : space + game.components.row_length[building]]


def outermost(game: Troyes, building: Building) -> tuple[int | None, ...]:
    """Who stands at the end of each row, next to be expelled."""
    length = game.components.row_length[building]
    return game.buildings[building][length - 1 :: length]


def victim(game: Troyes, building: Building, space: int) -> int | None:
    """Whom a newcomer on this space would expel. A gap in a row takes up the push."""
    row = row_from(game, building, space)
    return None if None in row else row[-1]


def is_protected(game: Troyes, building: Building, space: int) -> bool:
    """A colour that already lies on a building cannot be expelled from it again."""
    return victim(game, building, space) in game.expelled[building]


def protection_refusal(building: Building) -> Refusal:
    return Refusal(
        "protected",
        f"Nobody can be expelled from {name(building, article=True)} twice in a round",
    )


def set_space(game: Troyes, building: Building, space: int, owner: int | None) -> None:
    spaces = game.buildings[building]
    game.buildings[building] = (*spaces[:space], owner, *spaces[space + 1 :])


def enter(
    game: Troyes, owner: int, building: Building, space: int, cause: EventName | None = None
) -> None:
    """The newcomer pushes the row along as far as its first gap, or else off its end."""
    spaces, row = game.buildings[building], row_from(game, building, space)
    end = space + (row.index(None) if None in row else len(row) - 1)
    expelled = spaces[end]
    game.buildings[building] = (*spaces[:space], owner, *spaces[space:end], *spaces[end + 1 :])
    if expelled is not None:
        game.expelled[building] += (expelled,)
    game.events.append(Entered(seat_of(owner), owner, building, space, expelled, cause))


def sources(game: Troyes) -> list[m.Lift]:
    """Every citizen that the player to act could move."""
    seat = game.seat
    found: list[m.Lift] = [m.FromSupply()] if game.players[seat].spare else []
    for building in BUILDINGS:
        if seat in game.expelled[building]:
            found.append(m.FromExpelled(building))
    for building in BUILDINGS:
        for space, owner in enumerate(game.buildings[building]):
            if owner == seat:
                found.append(m.FromSpace(building, space, game.components.row_length[building]))
    for activity in game.activities:
        if seat in activity.tradesmen:
            found.append(m.FromCard(activity.card))
    return found


def sources_for(game: Troyes, building: Building, value: int) -> list[m.Lift]:
    space = entrance(game, building, value)
    if is_protected(game, building, space):
        return _ways_past_protection(game, building, space)
    return sources(game)


def can_enter(game: Troyes, building: Building, value: int) -> bool:
    space = entrance(game, building, value)
    return not is_protected(game, building, space) or bool(
        _ways_past_protection(game, building, space)
    )


def _ways_past_protection(game: Troyes, building: Building, space: int) -> list[m.Lift]:
    """A citizen is lifted before it is placed, which can open a gap or end a protection."""
    seat, row = game.seat, row_from(game, building, space)
    ways: list[m.Lift] = [m.FromExpelled(building)] if row[-1] == seat else []
    own = [place for place, owner in enumerate(row, space) if owner == seat]
    return ways + [m.FromSpace(building, place, len(row)) for place in own]


def lift(game: Troyes, source: m.Lift) -> None:
    seat = game.seat
    match source:
        case m.FromSupply():
            game.player.spare -= 1
        case m.FromSpace(building, space):
            set_space(game, building, space, None)
        case m.FromExpelled(building):
            game.expelled[building] = tuple(o for o in game.expelled[building] if o != seat)
        case m.FromCard(card):
            activity = game.activity(card)
            first, second, *picture = (None if o == seat else o for o in activity.tradesmen)
            left = (first, second, *(owner for owner in picture if owner is not None))
            game.activities[game.activities.index(activity)] = Activity(card, left, activity.cubes)
    game.events.append(Lifted(seat, source))
