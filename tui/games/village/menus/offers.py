"""Rows that stand for several moves: who does it, how it is paid, and which cubes are taken."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import structs

from core.engine.moves import Move
from core.engine.words import capitalised
from core.games.village import marks
from core.games.village.pieces import COIN, COLOURS, MARKER, Item, Items, Member
from core.games.village.texts import at_place, member_name
from core.games.village.units import TIME
from core.games.village.uses import uses_of
from tui.games.village.descriptions.family import use_of
from tui.games.village.guide import RULES
from tui.games.village.menus.step import Option, Step, grouped
from tui.games.village.pieces import cube_chip, cube_chips, things
from tui.games.village.sentences import fitted
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, listed, plain

M = TypeVar("M", bound=Move)

WHICH_AGE = "an elder reaches the chronicle sooner; a younger one stays longer"
_MOST_GIFTS = 9
_MOST_PRICES_NAMED = 2


def _mover(move: Move) -> Member | None:
    found = (getattr(move, field, None) for field in ("member", "trainee", "guest", "piece"))
    return next((who for who in found if isinstance(who, Member)), None)


def _pay(move: Move) -> Items:
    paid: Items = getattr(move, "pay", ())
    return paid


def _dearness(move: Move) -> tuple[int, int]:
    """Coins score, and so are spent last: after cubes, and after the solo game's marker."""
    coins = _pay(move).count(COIN)
    return coins + _pay(move).count(MARKER), coins


def located(member: Member) -> str:
    return f"{member_name(member)} {at_place(member.place)}"


def offer(step: Step, option: Option, moves: Sequence[Move]) -> Row:
    """One thing to do, whoever does it and however it is paid. Those are asked if need be."""
    legal = sorted((move for move in moves if move in step.legal), key=_dearness)
    if not legal:
        return option.refused(step.refusal_of(moves))
    cheapest = [move for move in legal if _dearness(move) == _dearness(legal[0])]
    first = step.row(option, legal[0])
    # A coin is spent at once only if the row shows it.
    is_shown = (option.cells is None and option.price is None) or not _dearness(legal[0])[0]
    if len(grouped(legal, _mover)) > 1:
        build = partial(_who, option, legal)
    elif len(cheapest) == 1 and is_shown and not (step.by_hand and legal[1:]):
        step.has_filled_in |= len(legal) > 1
        return first
    else:
        build = partial(_payments, option, legal)
    ways = list(grouped(cheapest, _pay))
    if len(ways) > 1 and option.cells is None and option.price is None:
        first = structs.replace(first, cells=[_prices(ways, first), *first.cells[1:]])
    opens = partial(step.menu, build, option.chosen)
    return structs.replace(first, moves=(), tries=first.tries or first.moves, opens=opens)


def _prices(ways: Sequence[Items], first: Row) -> Text:
    time = [f", {cost}" for cost in (first.amounts or [()])[0] if cost.unit == TIME]
    named = (
        listed(map(things, ways), "or") if len(ways) <= _MOST_PRICES_NAMED else "cubes you choose"
    )
    return [dim("costs "), named, time]


def _who(option: Option, moves: list[Move], step: Step) -> Menu:
    groups = {who: ways for who, ways in grouped(moves, _mover).items() if who}
    rows = [
        offer(step, _reworded(option, capitalised(located(who))), groups[who])
        for who in sorted(groups)
    ]
    return Menu("Which member?", rows, note=WHICH_AGE)


def _payments(option: Option, moves: list[Move], step: Step) -> Menu:
    option = structs.replace(option, help=f"{option.help} {RULES['coins']}")
    rows = []
    for move in moves:
        row = step.row(_reworded(option, ["Pay ", things(_pay(move))]), move)
        rows.append(structs.replace(row, cells=row.cells[1:]))
    return Menu("How will you pay?", rows, note="a coin stands in for any cube")


def _reworded(option: Option, label: Text) -> Option:
    return structs.replace(option, label=label, cells=None, price=None, chosen="", key="")


def good_for(step: Step, colour: Item) -> Text:
    return [dim("pays for "), ", ".join(uses_of(step.game, colour)) or "the well"]


def gifts(step: Step, moves: Sequence[M], help: str, items_of: Callable[[M], Items]) -> list[Row]:
    """A row for each gift. Pairs of cubes, too many for one list, are picked one by one."""
    legal = [move for move in moves if move in step.legal]

    def rows(step: Step, some: Sequence[M]) -> list[Row]:
        return [step.row(_gift(step, items_of(move), help), move) for move in some]

    def second(first: Item, step: Step) -> Menu:
        pairs = [move for move in legal if first in items_of(move)]
        pairs.sort(key=lambda move: sum(map(COLOURS.index, items_of(move))))
        return Menu("And which other cube?", rows(step, pairs))

    if len(legal) <= _MOST_GIFTS or not all(set(items_of(move)) <= set(COLOURS) for move in legal):
        return rows(step, legal)
    return [
        step.group(
            Option(
                [cube_chip(colour), " and one more"],
                help,
                cells=[good_for(step, colour)],
                lead=use_of(step.game, colour),
                chosen=colour,
                marks=[marks.stock(step.seat, colour)],
            ),
            [move for move in legal if colour in items_of(move)],
            partial(second, colour),
        )
        for colour in COLOURS
    ]


def _gift(step: Step, items: Items, help: str) -> Option:
    kinds = list(dict.fromkeys(items))
    about = fitted(*(use_of(step.game, item) for item in kinds))
    if not items or not set(items) <= set(COLOURS):
        return Option(capitalised(plain(things(items))), help, gives="", about=about)
    uses = dict.fromkeys(use for colour in kinds for use in uses_of(step.game, colour))
    return Option(cube_chips(items), help, cells=[[dim("for "), ", ".join(uses)]], about=about)
