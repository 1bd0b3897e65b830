"""What is worth trying: a cube together with its action, and one of each set of near-twins."""

from collections.abc import Container, Hashable, Sequence

from core.bots.strategy import Moves, after
from core.bots.village.judge import must_have_a_child
from core.engine.moves import Move
from core.games.village import moves as m
from core.games.village.marriage.moves import Feed
from core.games.village.pending import Acting, Choosing, Dying, Turn
from core.games.village.pieces import COIN, MARKER, PLAGUE, Item, Space
from core.games.village.port.moves import Hire
from core.games.village.state import Village

Spaces = Container[Space]

_COLOURS_PER_SPACE = 2


def steps(game: Village, every_cube: bool = False, barred: Spaces = ()) -> Sequence[Moves]:
    """The well is not tried for the actions of the `barred` spaces."""
    moves = worth_trying(game, every_cube)
    if not isinstance(game.decision, Turn | Choosing):
        return [(move,) for move in moves]
    return [step for move in moves for step in _with_action(game, (move,), barred)]


def searched_steps(game: Village) -> Sequence[Moves]:
    """With every cube, since a network can tell which colour is wanted, and when plague is."""
    found = steps(game, every_cube=True, barred=_open_spaces(game))
    if must_have_a_child(game.families[game.decision.seat]) and not game.ending:
        found = [step for step in found if isinstance(step[-1], m.Birth)] or found
    gifts = {step[:-1] for step in found if isinstance(step[-1], m.Harvest | m.Birth)}
    return [step for step in found if step[-1] != m.PASS or step[:-1] not in gifts]


def _open_spaces(game: Village) -> set[Space]:
    """Those with an influence cube: to pay three cubes for their action only wastes time."""
    return {space for space, cubes in game.cubes.items() if cubes.count(PLAGUE) < len(cubes)}


def kind_of(step: Moves) -> Hashable:
    """The action, whichever cube is taken for it; or the cube, if it is taken for no action."""
    if not isinstance(step[0], m.Take):
        return step
    if step[-1] == m.PASS:
        return step[0].cube
    return step[0].space, *map(_without_payment, step[1:])


def _with_action(game: Village, step: Moves, barred: Spaces) -> list[Moves]:
    """Carry a step on to the action that it pays for, without which it cannot be judged."""
    if not isinstance(step[-1], m.Take | m.Well | m.Go):
        return [step]
    child = after(game, step[-1:])
    if (child.to_act, child.turn) != (game.to_act, game.turn):
        return [step]
    if isinstance(child.decision, Choosing):
        goes = [move for move in child.list_moves() if isinstance(move, m.Go)]
        if isinstance(step[-1], m.Well):
            goes = [go for go in goes if go.space not in barred]
        return [longer for go in goes for longer in _with_action(child, (*step, go), barred)]
    if isinstance(child.decision, Acting):
        return [(*step, move) for move in worth_trying(child)]
    return [step]


def worth_trying(game: Village, every_cube: bool = False) -> list[Move]:
    """Of moves that differ in their payment alone, the one that spares coins and scarce cubes."""
    decision = game.decision
    stock = game.families[decision.seat].stock
    cheapest: dict[Hashable, tuple[float, Move]] = {}
    takes: dict[Space, list[m.Take]] = {}
    for move in game.list_moves():
        if isinstance(move, m.Take):
            takes.setdefault(move.space, []).append(move)
        elif not isinstance(move, m.Train | Feed) or isinstance(decision, Dying):
            cost = sum(_reluctance(stock, item) for item in getattr(move, "pay", ()))
            key = _without_payment(move)
            if isinstance(move, Hire):
                key = game.components.port.captains[move.captain]
            if key not in cheapest or cost < cheapest[key][0]:
                cheapest[key] = cost, move
    moves: list[Move] = []
    for here in takes.values():
        colours = sorted((t for t in here if t.cube is not PLAGUE), key=lambda t: stock[t.cube])
        plague = [take for take in here if take.cube is PLAGUE]
        moves += colours + plague if every_cube else colours[:_COLOURS_PER_SPACE] or plague
    return moves + [move for _, move in cheapest.values()]


def _reluctance(stock: dict[Item, int], item: Item) -> float:
    if item is MARKER:
        return 0
    return 2 if item is COIN else 1 / (1 + stock[item])


def _without_payment(move: Move) -> Hashable:
    """Time, grain, bread, a scroll and cubes are different ways to pay, so they stay apart."""
    if isinstance(move, m.Climb) or not (pay := getattr(move, "pay", ())):
        return move
    details = (getattr(move, name) for name in move.__struct_fields__ if name != "pay")
    return (type(move), len(pay), *details)
