"""The event queue: new events, what they do each round, and countering them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.games.troyes import buildings, cathedral, news
from core.games.troyes import events as e
from core.games.troyes.holdings import gain_influence, gain_points, penalise
from core.games.troyes.pieces import (
    BISHOPRIC,
    CITY_HALL,
    GREY,
    PALACE,
    RED,
    ROY,
    Building,
    Colour,
    EventName,
    Goods,
    Source,
    Threat,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

SUPPORTED = 2
INTRUDES = {
    EventName.SUCCESSION: PALACE,
    EventName.THEOLOGY: BISHOPRIC,
    EventName.WAYFARERS: CITY_HALL,
}
"""The events that send a neutral citizen into a building."""


def free_banners(game: Troyes, place: int) -> int:
    threat = game.queue[place]
    return game.components.events[threat.event].banners - len(threat.cubes)


def presence(game: Troyes, owner: int) -> int:
    """The events that hold a cube of this owner."""
    return sum(owner in threat.cubes for threat in game.queue)


def draw(game: Troyes, colour: Colour = RED) -> None:
    if not (deck := game.decks[colour]):
        return
    card, game.decks[colour] = deck[0], deck[1:]
    game.queue.append(Threat(card.event))
    game.events.append(news.Drawn(None, card.event, len(game.queue) - 1, game.neutral))
    if calls := game.components.events[card.event].calls:
        draw(game, Colour(calls[card.copy]))


def strike(game: Troyes) -> None:
    """One pass from left to right applies the effects and gathers the black dice."""
    black = 0
    # Counted from the right, because Support can take events on its left out of the queue.
    for from_right in range(len(game.queue), 0, -1):
        event = game.queue[-from_right].event
        black += game.components.events[event].black
        if effect := _EFFECTS.get(event):
            effect(game, event, len(game.queue) - from_right)
    game.black = tuple(sorted([game.rng.roll() for _ in range(black)], reverse=True))
    game.events.append(news.BlackRolled(None, game.black))


def _intrude(game: Troyes, event: EventName, place: int) -> None:
    building: Building = INTRUDES[event]
    if buildings.neutral_supply(game):
        space = buildings.entrance(game, building, game.rng.roll())
        if not buildings.is_protected(game, building, space):
            buildings.enter(game, game.neutral, building, space, event)
            return
    game.events.append(news.StruckInVain(None, event))


def _take_deniers(game: Troyes, event: EventName, place: int) -> None:
    for seat, player in enumerate(game.players):
        due = game.components.events[event].loss
        if event is EventName.DROUGHT:
            due *= game.buildings[CITY_HALL].count(seat)
        paid = min(due, player.deniers)
        player.deniers -= paid
        _suffer(game, seat, event, Goods(deniers=paid), paid < due)


def _heresy(game: Troyes, event: EventName, place: int) -> None:
    due = game.components.events[event].loss
    for seat, player in enumerate(game.players):
        paid = min(due, player.influence)
        player.influence -= paid
        _suffer(game, seat, event, Goods(influence=paid), paid < due)


def _suffer(game: Troyes, seat: int, event: EventName, lost: Goods, short: bool) -> None:
    if short or lost != Goods():
        game.events.append(news.Suffered(seat, event, lost, short))
    if short:
        penalise(game, seat)


def _support(game: Troyes, event: EventName, place: int) -> None:
    game.events.append(news.CalledIn(None, game.neutral, event))
    for target in reversed(range(max(0, place - SUPPORTED), place)):
        place_cubes(game, game.neutral, target, 1)


def _builders(game: Troyes, event: EventName, place: int) -> None:
    if columns := cathedral.lowest_free(game):
        game.events.append(news.CalledIn(None, game.neutral, event))
        cathedral.build(game, game.neutral, columns[:1], game.components.solo.builders)
    else:
        game.events.append(news.StruckInVain(None, event))


def _interruption(game: Troyes, event: EventName, place: int) -> None:
    """No event harms le Roy, so his cube stays."""
    column = cathedral.highest_column(game)
    if game.cathedral[column][-1:] in ((), (ROY,)):
        game.events.append(news.StruckInVain(None, event))
    else:
        cathedral.remove_cube(game, column)


_EFFECTS: dict[EventName, Callable[[Troyes, EventName, int], None]] = {
    **dict.fromkeys(INTRUDES, _intrude),
    EventName.DROUGHT: _take_deniers,
    EventName.CIVIL_WAR: _take_deniers,
    EventName.HERESY: _heresy,
    EventName.SUPPORT: _support,
    EventName.BUILDERS: _builders,
    EventName.INTERRUPTION: _interruption,
}


def place_cubes(game: Troyes, owner: int, place: int, cubes: int) -> bool:
    """Cover as many banners as are free. Returns whether that counters the event."""
    free, threat = free_banners(game, place), game.queue[place]
    cubes = min(cubes, free)
    game.queue[place] = Threat(threat.event, threat.cubes + (owner,) * cubes)
    influence = gain_influence(game, owner, cubes * game.components.influence.cube)
    seat, counters = e.seat_of(owner), cubes == free
    game.events.append(e.Fought(seat, owner, threat.event, place, cubes, influence, counters))
    if counters:
        _counter(game, owner, place)
    return counters


def shares(cubes: tuple[int, ...], rewards: tuple[int, int]) -> dict[int, int]:
    """The VP of everyone with a cube on an event. The first of them wins the card."""
    counts = {owner: cubes.count(owner) for owner in cubes}
    ranked = sorted(counts, key=lambda owner: -counts[owner])
    leaders = [owner for owner in ranked if counts[owner] == counts[ranked[0]]]
    points = dict.fromkeys(ranked, 0)
    if len(leaders) > 1 or len(ranked) == 1:
        return points | dict.fromkeys(leaders, sum(rewards) // len(leaders))
    seconds = [owner for owner in ranked if counts[owner] == counts[ranked[1]]]
    return points | {ranked[0]: rewards[0]} | dict.fromkeys(seconds, rewards[1] // len(seconds))


def _counter(game: Troyes, finisher: int, place: int) -> None:
    event = game.queue[place].event
    points = shares(game.queue[place].cubes, game.components.events[event].vp)
    winner = None if event is EventName.MARAUDING else next(iter(points))
    game.events.append(e.Countered(e.seat_of(finisher), finisher, event, tuple(points.items())))
    for owner, share in points.items():
        gain_points(game, owner, share, Source.EVENTS)
        if share or owner == winner:
            game.events.append(e.Rewarded(e.seat_of(owner), owner, event, share, owner == winner))
    if winner is None:
        game.queue[place] = Threat(event)
        return
    del game.queue[place]
    if winner == GREY:
        game.discarded += (event,)
    else:
        game.holdings(winner).won += (event,)
