"""The set-up, and the start and the end of a round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.games.village import events
from core.games.village.death import capacities
from core.games.village.households import Family
from core.games.village.pending import RoundBegins, RoundEnds
from core.games.village.pieces import (
    COLOURS,
    CUBE,
    FARM,
    GENERATIONS,
    KEPT,
    MARKER,
    PLAGUE,
    Member,
    Phase,
    Space,
    in_order,
)
from core.games.village.rules import Rules
from core.games.village.supply import gain, offer
from core.games.village.turns import begin_turn

if TYPE_CHECKING:
    from core.games.village.state import Village

_BY_CHANCE = 2
"""The seat whose compensation is not its own choice."""


def new_family() -> Family:
    return Family(
        tuple(Member(number, FARM) for number in GENERATIONS if number == 1),
        unborn=tuple(number for number in GENERATIONS if number > 1),
        stock=dict.fromkeys(KEPT, 0),
    )


def set_up(game: Village) -> None:
    components = game.components
    game.supply = dict.fromkeys(COLOURS, components.cubes.influence)
    game.supply[PLAGUE] = components.plague_cubes(game.options)
    game.cubes = dict.fromkeys(game.rules.actions, ())
    game.room = capacities(game)
    game.pending.append(RoundBegins())
    for seat in range(game.seat_count):
        offer(game, seat, [components.start.everyone])
    for prepare in game.rules.set_up:
        prepare(game)
    # What everybody starts with is no news.
    game.events = [event for event in game.events if event.secret]
    if "no-compensation" not in game.options:
        _compensate(game)


def _compensate(game: Village) -> None:
    for seat, gift in enumerate(game.components.start.compensation[: game.seat_count - 1], 1):
        if seat == _BY_CHANCE:
            gain(game, seat, tuple(game.rng.choice(COLOURS) if i is CUBE else i for i in gift))
        else:
            offer(game, seat, [gift])


def _begin_round(game: Village, chore: RoundBegins) -> None:
    game.round += game.turn > 0
    game.phase = Phase.ACTIONS
    game.events.append(events.RoundBegan(None, game.round))
    for seat, family in enumerate(game.families):
        if family.stock[MARKER]:
            family.stock[MARKER] = 0
            if seat != game.start_player:
                game.start_player = seat
                game.events.append(events.BecameStartPlayer(seat))
    game.marker_taken = False
    for begins in game.rules.round_begins:
        begins(game)
    _seed(game)
    begin_turn(game, game.start_player)


def _seed(game: Village) -> None:
    """Fill the green bag, and draw the cubes for the action spaces."""
    card, supply = game.components.setup_card(game.options, game.table_size), game.supply
    bag = list(game.green_bag)
    for cube in (*COLOURS, PLAGUE):
        added = supply[cube] if cube is PLAGUE else min(supply[cube], card.into_bag[cube])
        supply[cube] -= added
        bag += [cube] * added
    closed = game.rules.closed_at_first if game.round == 1 else ()
    wanted = {space: card.cubes_for(space) for space in game.rules.actions if space not in closed}
    below = game.rng.below
    for space, number in _shares(wanted, len(bag)).items():
        game.cubes[space] = in_order([bag.pop(below(len(bag))) for _ in range(number)])
    game.green_bag = in_order(bag)


def _shares(wanted: dict[Space, int], cubes: int) -> dict[Space, int]:
    """If the bag is short, the market comes first, and the rest go round one at a time."""
    if cubes >= sum(wanted.values()):
        return wanted
    order = sorted(wanted, key=lambda space: space is not Space.MARKET)
    dealt = [space for n in range(max(wanted.values())) for space in order if wanted[space] > n]
    return {space: dealt[:cubes].count(space) for space in wanted}


def _end_round(game: Village, chore: RoundEnds) -> None:
    if game.ending:
        for ends in game.rules.game_ends:
            ends(game)
        return
    game.pending.append(RoundBegins())
    for ends in game.rules.mass_ends:
        ends(game)


RULES = Rules(chores={RoundBegins: _begin_round, RoundEnds: _end_round})
