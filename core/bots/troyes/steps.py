"""Whole actions and defences as single steps, without the groups that are plainly worse."""

from itertools import combinations

from core.bots.strategy import Moves
from core.games.troyes import actions, buildings, defence
from core.games.troyes import moves as m
from core.games.troyes.groups import Terms
from core.games.troyes.pieces import GROUP, Building, Dice, Die, without
from core.games.troyes.state import Troyes

_OWN_TRIED = 5
_LOW = 2
"""The highest die that is worth a reroll or a flip."""


def steps(game: Troyes) -> list[Moves]:
    moves = game.list_moves()
    match decision := game.pending[-1]:
        case m.Turn():
            found: list[Moves] = [(m.Pass(),)]
            for move in moves:
                if isinstance(move, m.AnyAction):
                    found += _whole_actions(game, move, (), (move,))
            return found + _improvements(game, _LOW)
        case m.Grouping(action, dice):
            found = _whole_actions(game, action, dice, ())
            return found or [(move,) for move in moves]
        case m.Attacked() if isinstance(moves[0], m.Beat):
            return [(moves[0], *rest) for rest in _defences(game, m.Defending(game.black[:1]))]
        case m.Attacked():
            return [(moves[0],), *_improvements(game, _LOW + 1)]
        case m.Defending():
            return _defences(game, decision)
        case m.Flipping(dice):
            return [_flips(game, dice, _LOW + 1)]
    return [(move,) for move in moves]


def searched_steps(game: Troyes) -> list[Moves]:
    """Without the steps that only spend a die or money, unless nothing else is left."""
    found = steps(game)
    return [step for step in found if not _is_futile(game, step)] or found


def _is_futile(game: Troyes, step: Moves) -> bool:
    """Farming for no more than the dice cost, or lifting a citizen to enter its own row again."""
    decision = game.pending[-1]
    action, dice = (
        (decision.action, decision.dice) if type(decision) is m.Grouping else (step[0], ())
    )
    source = step[-1]
    if type(source) is m.FromSpace and type(decision) is m.Entering:
        return _is_in_row(game, source, decision.building, decision.value)
    if type(action) is not m.Farm and type(action) is not m.Enter:
        return False
    dice += tuple([move.die for move in step if type(move) is m.Pick])
    if type(action) is m.Enter:
        return type(source) is m.FromSpace and _is_in_row(
            game, source, action.building, dice[0].value
        )
    terms = actions.terms_of(game, action)
    assert terms
    return terms.price(dice) >= max(1, actions.outcome(game, action, terms, dice))


def _is_in_row(game: Troyes, source: m.FromSpace, building: Building, value: int) -> bool:
    entrance = buildings.entrance(game, building, value)
    return source.building is building and 0 <= source.space - entrance < source.row_length


def is_mid_step(game: Troyes) -> bool:
    return not isinstance(
        game.pending[-1], m.Settling | m.Attacked | m.Turn | m.Grouping | m.Aiming
    )


def _whole_actions(game: Troyes, action: m.AnyAction, chosen: Dice, start: Moves) -> list[Moves]:
    terms = actions.terms_of(game, action)
    assert terms
    found: list[Moves] = []
    pools = terms.choices(chosen, without(terms.pool(game), chosen))
    groups = [group for pool in pools for group in _groups(game, action, terms, chosen, pool)]
    for dice, amount in groups:
        step = (*start, *[m.Pick(die, die.owner != terms.seat) for die in dice[len(chosen) :]])
        if isinstance(action, m.Activate):
            step += (m.Times(amount),)
            if terms.seat in game.activity(action.card).tradesmen:
                found.append(step)
                continue
            sources = buildings.sources(game)
        elif isinstance(action, m.Enter):
            step += (m.Done(),)
            sources = buildings.sources_for(game, action.building, dice[0].value)
        else:
            found.append((*step, m.Done()))
            continue
        found += [(*step, source) for source in _cheapest(sources)]
        if start and not game.player.spare and _may_recruit(game, action, amount, sources):
            found.append((m.Recruit(), *step, m.FromSupply()))
    return found


def _cheapest(sources: list[m.Lift]) -> list[m.Lift]:
    """A citizen who is idle if there is one, else one of each other kind."""
    if isinstance(sources[0], m.FromSupply | m.FromExpelled):
        return sources[:1]
    return list({type(source): source for source in reversed(sources)}.values())


def _may_recruit(game: Troyes, action: m.AnyAction, times: int, sources: list[m.Lift]) -> bool:
    needed = game.components.influence.recruit
    if isinstance(action, m.Activate):
        needed += times * game.components.cards[action.card].pay_influence
    unprotected = len(sources) == buildings.in_play(game, game.seat)
    return unprotected and game.player.reserve > 0 and game.player.influence >= needed


def _groups(
    game: Troyes, action: m.AnyAction, terms: Terms, chosen: Dice, pool: list[Die]
) -> list[tuple[Dice, int]]:
    """For each yield and price, the group that spends least of the player's own dice."""
    by_value = isinstance(action, m.Build | m.Enter)
    if not by_value and not terms.boost.frees_dice:
        own = [die for die in pool if die.owner == terms.seat]
        pool = own[:_OWN_TRIED] + [die for die in pool if die.owner != terms.seat][:GROUP]
    best: dict[tuple[object, int], tuple[int, Dice, int]] = {}
    for size in range(not chosen, terms.most - len(chosen) + 1):
        for more in combinations(pool, size):
            dice = chosen + more
            price = terms.price(dice)
            if price > terms.budget or terms.total(dice) < terms.least:
                continue
            if by_value and ((price and len(more) > 1) or not actions.fits(game, action, dice)):
                continue
            amount = actions.outcome(game, action, terms, dice)
            spent = sum([die.value + 1 for die in dice if die.owner == terms.seat])
            key = (tuple([die.value for die in dice]) if by_value else amount, price)
            if key not in best or spent < best[key][0]:
                best[key] = spent, dice, amount
    most: dict[int, int] = {}
    for (_, price), (_, _, amount) in best.items():
        most[price] = max(amount, most.get(price, 0))
    return [
        (dice, amount)
        for (_, price), (_, dice, amount) in best.items()
        if by_value or not price or amount == most[price]
    ]


def _defences(game: Troyes, defending: m.Defending) -> list[Moves]:
    """Each set of dice with none to spare, and then with the black dice that its surplus beats."""
    needed = sum(defending.black)
    own = without(game.district(game.seat), defending.dice)
    others = [] if defending.dice else defence.black_left(game, defending.black)
    found: list[Moves] = []
    for dice in defence.sufficient(own, needed - defence.strength(defending.dice)):
        picks = (*[m.Pick(die, False) for die in dice], m.Done())
        surplus, extra = defence.strength(dice) - needed, list[m.Beat]()
        for value in others:
            if value <= surplus:
                surplus -= value
                extra.append(m.Beat(value))
        found.append((*extra, *picks))
    return found


def _improvements(game: Troyes, low: int) -> list[Moves]:
    """A reroll of the lowest die, and a flip of the low ones."""
    own, costs = game.district(game.seat), game.components.influence
    found: list[Moves] = []
    if own and own[-1].value <= low:
        if game.player.influence >= costs.reroll:
            found.append((m.Reroll(own[-1]),))
        if game.player.influence >= costs.flip:
            found.append(_flips(game, (), low + 1))
    return found


def _flips(game: Troyes, named: Dice, low: int) -> Moves:
    lowest: list[Die] = without(game.district(game.seat), named)[::-1][: GROUP - len(named)]
    flips = [m.Flip(die) for die in lowest if die.value <= low]
    return (*flips, *[m.Done()] * (len(named) + len(flips) < GROUP))
