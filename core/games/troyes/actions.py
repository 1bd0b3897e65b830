"""The actions of a turn: which are open, gathering their dice, and carrying them out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move
from core.games.troyes import activities, buildings, cathedral, influence, threats
from core.games.troyes import events as e
from core.games.troyes import moves as m
from core.games.troyes.groups import Terms
from core.games.troyes.pieces import (
    BUILDINGS,
    COLOUR_OF,
    GREY,
    WHITE,
    YELLOW,
    Card,
    Colour,
    Dice,
    Die,
    without,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def stored_cubes(game: Troyes) -> list[Card]:
    seat = game.seat
    return [activity.card for activity in game.activities if activity.cubes[seat]]


def every_action(game: Troyes, cube: Card | None) -> list[m.AnyAction]:
    """All that the board offers, open or not."""
    return [
        *[m.Activate(cube, activity.card) for activity in game.activities],
        m.Build(cube),
        *[m.Fight(cube, place, threat.event) for place, threat in enumerate(game.queue)],
        *[m.Enter(cube, building) for building in BUILDINGS],
        m.Farm(cube),
    ]


def terms_of(game: Troyes, action: m.AnyAction) -> Terms | None:
    """None if the action's cube cannot be spent on it."""
    components, seat = game.components, game.seat
    boost, budget = components.boosts[action.cube], game.players[seat].deniers
    most, least = boost.most, 0
    colour: Colour | None
    if type(action) is m.Fight:
        values = components.events[action.event]
        colour, least = values.colour, values.divisor
    elif type(action) is m.Activate:
        card = components.cards[action.card]
        colour, least = activities.dice_colour(components, action.card), card.divisor
        budget -= activities.hire_price(game, action.card) + card.pay_deniers
    elif type(action) is m.Enter:
        if not boost.places:
            return None
        colour, most = COLOUR_OF[action.building], 1
    elif type(action) is m.Farm:
        colour = YELLOW
    elif action.cube:
        return None
    else:
        colour = WHITE
    if colour and boost.makes and boost.makes is not colour:
        return None
    colour = boost.takes or colour
    picks_colour = colour is None and type(action) is m.Fight
    return Terms(seat, colour, boost, most, least, budget, components.money.die, picks_colour)


def fits(game: Troyes, action: m.AnyAction, dice: Dice) -> bool:
    """Whether the board has a place for these dice."""
    if type(action) is m.Enter:
        return buildings.can_enter(game, action.building, dice[0].value)
    return type(action) is not m.Build or cathedral.has_room(game, dice)


def is_open(game: Troyes, action: m.AnyAction, terms: Terms, pool: list[Die]) -> bool:
    if type(action) is m.Enter or type(action) is m.Build:
        can_buy = terms.budget >= terms.prices[0]
        for die in pool:
            if (can_buy or terms.is_free(die, ())) and fits(game, action, (die,)):
                return True
        return False
    if type(action) is m.Activate and (
        game.player.influence < game.components.cards[action.card].pay_influence
    ):
        return False
    return terms.can_complete((), pool)


def turn_moves(game: Troyes, turn: m.Turn) -> list[Move]:
    pools: dict[Colour | None, list[Die]] = {None: game.dice}
    for die in game.dice:
        pools.setdefault(die.colour, []).append(die)
    moves: list[Move] = []
    for cube in (None, *stored_cubes(game)):
        for action in every_action(game, cube):
            terms = terms_of(game, action)
            if terms and (pool := pools.get(terms.colour)) and is_open(game, action, terms, pool):
                moves.append(action)
    return [*moves, m.Pass(), *influence.spends(game)]


def most_activations(game: Troyes, card: Card, terms: Terms, dice: Dice) -> int:
    """What the dice allow, and what the player can pay for beforehand."""
    values = game.components.cards[card]
    times = terms.total(dice) // values.divisor
    if values.pay_deniers:
        times = min(times, 1 + (terms.budget - terms.price(dice)) // values.pay_deniers)
    if values.pay_influence:
        times = min(times, game.player.influence // values.pay_influence)
    return times


def outcome(game: Troyes, action: m.AnyAction, terms: Terms, dice: Dice) -> int:
    """What a group yields: activations, cubes, deniers, or the one citizen."""
    if type(action) is m.Activate:
        return most_activations(game, action.card, terms, dice)
    if type(action) is m.Fight:
        return min(terms.total(dice) // terms.least, threats.free_banners(game, action.place))
    if type(action) is m.Farm:
        return terms.total(dice) // game.components.money.farm_divisor
    return len(dice)


def grouping_moves(game: Troyes, grouping: m.Grouping) -> list[Move]:
    action, dice = grouping.action, grouping.dice
    terms = terms_of(game, action)
    assert terms
    moves: list[Move] = []
    if dice and terms.total(dice) >= terms.least:
        if type(action) is m.Activate:
            moves += map(m.Times, range(most_activations(game, action.card, terms, dice), 0, -1))
        else:
            moves.append(m.Done())
    if len(dice) < terms.most:
        pool = without(terms.pool(game), dice)
        for die in dict.fromkeys(pool):
            group = (*dice, die)
            if terms.mixes_colours(group):
                continue
            if terms.price(group) > terms.budget or not fits(game, action, group):
                continue
            if terms.total(group) >= terms.least or terms.can_complete(
                group, without(pool, (die,))
            ):
                moves.append(m.Pick(die, die.owner != terms.seat))
    return moves


def _pay(game: Troyes, grouping: m.Grouping, terms: Terms) -> None:
    seat, dice, cube = terms.seat, grouping.dice, grouping.action.cube
    game.dice = without(game.dice, dice)
    if cube:
        activities.store(game, cube, -1)
    charged = terms.charged(dice)
    for owner in dict.fromkeys([die.owner for die in dice if die.owner != seat]):
        price = sum(die.owner == owner for die in charged) * terms.prices[len(dice) - 1]
        game.players[seat].deniers -= price
        if owner < GREY:
            game.players[owner].deniers += price
            game.events.append(e.Sold(owner, price))
        sold = tuple(die for die in dice if die.owner == owner)
        game.events.append(e.Bought(seat, sold, price))
    game.events.append(e.Grouped(seat, dice, cube, terms.total(dice)))


def carry_out(game: Troyes, grouping: m.Grouping, times: int = 0) -> None:
    action, dice, seat = grouping.action, grouping.dice, game.seat
    terms = terms_of(game, action)
    assert terms
    amount = times or outcome(game, action, terms, dice)
    _pay(game, grouping, terms)
    match action:
        case m.Activate(card=card) if seat in game.activity(card).tradesmen:
            activities.activate(game, card, amount)
        case m.Activate(card=card):
            game.player.deniers -= activities.hire_price(game, card)
            game.events.append(e.PaidHire(seat, card))
            game.pending.append(m.Hiring(card, amount))
        case m.Build():
            cathedral.build(game, seat, [die.value - 1 for die in dice])
        case m.Fight(place=place):
            threats.place_cubes(game, seat, place, amount)
        case m.Enter(building=building):
            game.pending.append(m.Entering(building, dice[0].value))
        case m.Farm():
            game.player.deniers += amount
            game.events.append(e.Farmed(seat, amount))


def send_citizen(game: Troyes, source: m.Lift) -> None:
    decision, seat = game.pending.pop(), game.seat
    buildings.lift(game, source)
    if isinstance(decision, m.Entering):
        space = buildings.entrance(game, decision.building, decision.value)
        buildings.enter(game, seat, decision.building, space)
    elif isinstance(decision, m.Hiring):
        activities.seat_tradesman(game, seat, decision.card)
        activities.activate(game, decision.card, decision.times)


def pass_turn(game: Troyes, move: m.Pass) -> None:
    game.pending.pop()
    game.player.passed = True
    game.player.pass_money += game.components.money.passing
    game.events.append(e.Passed(game.seat))
