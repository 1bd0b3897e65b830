"""The activity cards: tradesmen, immediate effects and stored cubes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.troyes import cathedral, threats
from core.games.troyes import events as e
from core.games.troyes import moves as m
from core.games.troyes.components import TroyesComponents
from core.games.troyes.holdings import gain_influence, gain_points
from core.games.troyes.pieces import (
    BISHOPRIC,
    CITY_HALL,
    GREY,
    PALACE,
    RED,
    Activity,
    Card,
    Colour,
    Die,
    Goods,
    Source,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

SCORING_SPACES = 2
_ANY_DICE = Card.PILGRIMAGE


def dice_colour(components: TroyesComponents, card: Card) -> Colour | None:
    return None if card is _ANY_DICE else components.cards[card].colour


def hire_price(game: Troyes, card: Card) -> int:
    return 0 if game.to_act in game.activity(card).tradesmen else game.components.cards[card].hire


def free_space(activity: Activity) -> int:
    """The best place for a new tradesman. Past the scoring spaces, it is on the picture."""
    tradesmen = activity.tradesmen
    return tradesmen.index(None) if None in tradesmen else len(tradesmen)


def space_points(components: TroyesComponents, card: Card, space: int) -> int:
    return components.cards[card].spaces[space] if space < SCORING_SPACES else 0


def seat_tradesman(game: Troyes, owner: int, card: Card) -> None:
    activity = game.activity(card)
    space = free_space(activity)
    tradesmen = (*activity.tradesmen[:space], owner, *activity.tradesmen[space + 1 :])
    game.activities[game.activities.index(activity)] = Activity(card, tradesmen, activity.cubes)
    points = space_points(game.components, card, space)
    game.events.append(e.Hired(e.seat_of(owner), owner, card, space, points))


def store(game: Troyes, card: Card, change: int) -> None:
    activity, seat = game.activity(card), game.seat
    a, b, c, d = (held + change * (s == seat) for s, held in enumerate(activity.cubes))
    game.activities[game.activities.index(activity)] = Activity(
        card, activity.tradesmen, (a, b, c, d)
    )


def activate(game: Troyes, card: Card, times: int) -> None:
    """All the activations are paid for before the first takes effect."""
    values, player = game.components.cards[card], game.player
    paid = Goods(values.pay_deniers * times, values.pay_influence * times)
    player.deniers -= paid.deniers
    player.influence -= paid.influence
    if card in game.components.boosts:
        store(game, card, times)
        game.events.append(e.Stored(game.seat, card, times))
    elif effect := _EFFECTS.get(card):
        cubes = cubes_per_aim(game, card)
        game.events.append(e.Activated(game.seat, card, times, paid, None, cubes))
        effect(game, card, times)
    else:
        units = times * _MULTIPLIERS[card](game) if card in _MULTIPLIERS else times
        player.deniers += values.deniers * units
        gained = Goods(
            values.deniers * units,
            gain_influence(game, game.seat, values.influence * units),
            gain_points(game, game.seat, values.vp * units, Source.CARDS),
        )
        game.events.append(e.Activated(game.seat, card, times, paid, gained))


def _miller(game: Troyes) -> int:
    """The player names a building, and the one with more citizens is never the worse."""
    return max(game.buildings[building].count(game.seat) for building in (PALACE, BISHOPRIC))


def _glassblower(game: Troyes) -> int:
    return cathedral.cubes_of(game, game.seat) // game.components.cards[Card.GLASSBLOWER].number


_MULTIPLIERS: dict[Card, Callable[[Troyes], int]] = {
    Card.MILLER: _miller,
    Card.GLASSBLOWER: _glassblower,
    Card.CAPTAIN: lambda game: threats.presence(game, game.seat),
}


def _honoured(card: Card, seat: int, left: list[Die]) -> list[int]:
    """Who wins a Procession or Joust with these dice left. Grey competes, but gains nothing."""
    tallies: dict[int, int] = {}
    for die in left:
        if card is Card.PROCESSION:
            tallies[die.owner] = tallies.get(die.owner, 0) + 1
        elif die.colour is RED:
            tallies[die.owner] = tallies.get(die.owner, 0) + die.value
    best = max(tallies.values(), default=0)
    if card is Card.JOUST and tallies.get(seat) != best:
        return []
    return [owner for owner in sorted(tallies) if tallies[owner] == best and owner != GREY]


def _honour(game: Troyes, card: Card, times: int) -> None:
    points, winners = game.components.cards[card].vp * times, _honoured(card, game.seat, game.dice)
    for owner in winners:
        gain_points(game, owner, points, Source.CARDS)
        game.events.append(e.Honoured(e.seat_of(owner), owner, card, points))
    if game.seat not in winners:
        game.events.append(e.Honoured(game.seat, game.seat, card, 0))


def effects_each(card: Card, seat: int, left: list[Die]) -> int:
    """How often one activation works for the seat: some cards count the dice that are left."""
    if card is Card.CHIVALRY:
        return sum(die.colour is RED and die.owner == seat for die in left)
    if card is Card.PROCESSION or card is Card.JOUST:
        return int(seat in _honoured(card, seat, left))
    return 1


def _tax_collector(game: Troyes, card: Card, times: int) -> None:
    hall, rate = game.buildings[CITY_HALL], game.components.cards[card].deniers
    taxes = {}
    for seat, payer in enumerate(game.players):
        if seat != game.seat:
            taxes[seat] = min(payer.deniers, rate * times * hall.count(seat))
            payer.deniers -= taxes[seat]
    neutral_rate = game.components.solo.tax if game.roy else rate
    taxes[game.neutral] = neutral_rate * times * hall.count(game.neutral)
    game.player.deniers += sum(taxes.values())
    game.events.append(e.Taxed(game.seat, tuple((o, tax) for o, tax in taxes.items() if tax)))


def cubes_per_aim(game: Troyes, card: Card) -> int:
    return effects_each(card, game.seat, game.dice) if card is Card.CHIVALRY else 1


def _take_aim(game: Troyes, card: Card, times: int, marauding_closed: bool = False) -> None:
    """Run on to the next activation that has cubes to place. With no target, the rest lapse."""
    if not cubes_per_aim(game, card) or (marauding_closed and len(game.queue) == 1):
        return
    for left in range(times, 0, -1):
        if card is Card.ARCHER:
            roll = game.rng.roll()
            hit = roll >= game.components.cards[card].number
            game.events.append(e.Shot(game.seat, roll, hit))
            if not hit:
                continue
        game.pending.append(m.Aiming(card, left, marauding_closed))
        return


def aiming_moves(game: Troyes, aiming: m.Aiming) -> list[Move]:
    places = range(aiming.marauding_closed, len(game.queue))
    return [m.Aim(place, game.queue[place].event) for place in places]


def aim(game: Troyes, move: m.Aim) -> None:
    aiming = game.pending.pop()
    assert isinstance(aiming, m.Aiming)
    countered = threats.place_cubes(game, game.seat, move.place, cubes_per_aim(game, aiming.card))
    closed = aiming.marauding_closed or (countered and move.place == 0)
    _take_aim(game, aiming.card, aiming.left - 1, closed)


AIMED = (Card.ARCHER, Card.CHIVALRY, Card.DIPLOMAT)

_EFFECTS: dict[Card, Callable[[Troyes, Card, int], None]] = {
    Card.PROCESSION: _honour,
    Card.JOUST: _honour,
    Card.TAX_COLLECTOR: _tax_collector,
    **dict.fromkeys(AIMED, _take_aim),
}
