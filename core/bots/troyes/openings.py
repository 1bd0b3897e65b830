"""What the cards, the dice and the events of Troyes offer a seat, as numbers."""

from collections.abc import Sequence

from core.bots.troyes.board import Board
from core.games.troyes import threats
from core.games.troyes.pieces import (
    BUILDING_OF,
    COLOUR_RANK,
    GROUP,
    LEVELS,
    RED,
    ROY,
    WHITE,
    Card,
)
from core.games.troyes.state import Troyes

_CARDS = {card: number for number, card in enumerate(Card)}
_RED, _WHITE = COLOUR_RANK[RED], COLOUR_RANK[WHITE]
_WORKPLACES = [BUILDING_OF[colour] for colour in COLOUR_RANK]
_MEAN_ROLL = 3.5
_NO_TRADE, _NO_ROUND = (0,) * 9, (0,) * 20


def cards(game: Troyes, board: Board, seat: int, rivals: Sequence[int]) -> list[float]:
    """Where the seat has a tradesman or cubes, and what its dice could get from the cards."""
    hired, stored = [0.0] * len(_CARDS), dict.fromkeys(game.components.boosts, 0)
    player = game.players[seat]
    totals = [0 if player.passed else sum(values[:GROUP]) for values in board.dice[seat]]
    points, money, vacancy, their_cubes = [0, 0, 0], 0, 0, 0
    for activity in game.activities:
        values, works = game.components.cards[activity.card], seat in activity.tradesmen
        colour = COLOUR_RANK[values.colour]
        times = totals[colour] // values.divisor
        hired[_CARDS[activity.card]] = works
        if activity.card in stored:
            stored[activity.card] = min(activity.cubes[seat], 5)
            their_cubes += sum(activity.cubes) - activity.cubes[seat]
        if works:
            money = max(money, times * values.deniers)
        elif times and player.deniers >= values.hire and None in activity.tradesmen:
            vacancy = max(vacancy, values.spaces[activity.tradesmen.index(None)])
        if works or player.deniers >= values.hire:
            points[colour] = max(points[colour], times * values.vp)
    cubes = [*stored.values()][1:]
    return [
        *hired,
        *cubes,
        *[number > 0 for number in cubes],
        *points,
        money / 3,
        vacancy,
        min(their_cubes / len(rivals), 6),
    ]


def this_round(game: Troyes, board: Board, seat: int) -> list[float]:
    """What the seat could still do in this round, with its own dice or with bought ones."""
    player, own = game.players[seat], board.dice[seat]
    for_sale: list[list[int]] = [[], [], []]
    if player.passed:
        own = for_sale
    elif player.deniers >= game.components.money.die[0]:
        for die in game.dice:
            if die.owner != seat:
                for_sale[COLOUR_RANK[die.colour]].append(die.value)
    row: list[float] = []
    for values, others in zip(own, for_sale, strict=True):
        row += (values[0] / 2 if values else 0, others[0] / 2 if others else 0, min(len(others), 3))
    row.append(
        sum([7 - 2 * v for values in own for v in values if v < 4]) * (player.influence >= 4) / 3
    )
    heights, levels = [len(column) for column in game.cathedral], board.levels[seat]
    row += [min(heights.count(level), 3) * (not levels[level]) for level in range(LEVELS)]
    for values in (own[_WHITE], for_sale[_WHITE]):
        reached = [heights[value - 1] for value in values if heights[value - 1] < LEVELS]
        row += (min(len(reached), 3), len({level for level in reached if not levels[level]}))
    cubes = prize = 0
    for threat in game.queue:
        event = game.components.events[threat.event]
        groups = [own[COLOUR_RANK[event.colour]]] if event.colour else own
        strength = max([sum(values[:GROUP]) for values in groups]) // event.divisor
        free = event.banners - len(threat.cubes)
        cubes = max(cubes, min(strength, free))
        if strength >= free:
            prize = max(prize, threats.shares(threat.cubes + (seat,) * free, event.vp)[seat])
    short = bool(game.black) and sum(map(sum, own)) + sum(own[_RED]) < game.black[0]
    return [*row, cubes, prize, short]


def next_rival(game: Troyes, board: Board, seat: int, rivals: Sequence[int]) -> Sequence[float]:
    """What is open to the rival who answers first, and how the cards serve each of the two."""
    others = [*rivals[seat:], *rivals[:seat]]
    rival = next((r for r in others if r == ROY or not game.players[r].passed), others[0])
    per_pip = [0.0, 0.0, 0.0]
    uses, hired = [0.0] * len(_CARDS), [0.0] * len(_CARDS)
    mine = _trade(game, board, seat, uses, 1)
    theirs = _NO_TRADE if rival == ROY else _trade(game, board, rival, uses, -1)
    for activity in game.activities:
        values = game.components.cards[activity.card]
        colour = COLOUR_RANK[values.colour]
        per_pip[colour] = max(per_pip[colour], values.vp / values.divisor)
        hired[_CARDS[activity.card]] = rival in activity.tradesmen
    ahead = [
        3 * rate * (game.buildings[place].count(seat) - game.buildings[place].count(rival))
        for rate, place in zip(per_pip, _WORKPLACES, strict=True)
    ]
    answers = _NO_ROUND if rival == ROY else this_round(game, board, rival)
    return (*mine, *theirs, *uses, *hired, *per_pip, *ahead, *answers)


def _trade(game: Troyes, board: Board, seat: int, uses: list[float], sign: int) -> Sequence[float]:
    """What its cards yield in a usual round, and the most VP that any would now, with bought dice.

    It also adds to `uses` how often the seat's own dice would now work each of its cards.
    """
    player, price = game.players[seat], game.components.money.die[GROUP - 1]
    points, money = [0.0, 0.0, 0.0], 0.0
    is_hired, best, open_places = [False, False, False], 0.0, 0
    for activity in game.activities:
        values, works = game.components.cards[activity.card], seat in activity.tradesmen
        colour, purse = COLOUR_RANK[values.colour], player.deniers
        own = board.dice[seat][colour][:GROUP]
        if works:
            citizens = game.buildings[_WORKPLACES[colour]].count(seat)
            times = min(citizens, GROUP + 1) * _MEAN_ROLL / values.divisor
            points[colour] = max(points[colour], times * values.vp)
            money, is_hired[colour] = max(money, times * values.deniers), True
            if not player.passed:
                uses[_CARDS[activity.card]] += sign * min(sum(own) // values.divisor, 4) / 2
        else:
            purse -= values.hire
            open_places += None in activity.tradesmen
        if values.vp and purse >= 0 and not player.passed:
            bought = board.for_sale(seat, colour)[: min(GROUP, purse // price)]
            pips = sum(sorted(own + bought)[-GROUP:])
            best = max(best, pips // values.divisor * values.vp)
    return (*[n / 2 for n in points], money / 6, *is_hired, best / 2, open_places / 2)
