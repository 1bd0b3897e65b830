"""The start of a turn: an action space and its cube, or the well."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from msgspec import structs

from core.engine.moves import Refusal
from core.engine.words import count
from core.games.village import marks, pending
from core.games.village import moves as m
from core.games.village.inn.moves import Offering
from core.games.village.pieces import COIN, COLOURS, PLAGUE, WELL_CUBES, Item, Space
from core.games.village.state import Village
from core.games.village.texts import space_name
from core.games.village.units import UNITS
from tui.games.village.descriptions import village
from tui.games.village.descriptions.family import use_of
from tui.games.village.guide import ACTIONS, RULES, spaces_in_order
from tui.games.village.menus.offers import good_for, offer
from tui.games.village.menus.prospects import prospect, tip, why_idle
from tui.games.village.menus.step import Option, Step, grouped
from tui.games.village.pieces import cube_chip, cube_chips
from tui.games.village.sentences import fitted
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim

_NO_CUBES = Refusal("no-cubes", "No cube lies on that space, so only the well reaches it")
_NO_WELL = Refusal("cannot-pay", RULES["no-well"])
_KEYS = {Space.SMUGGLER: "s"}


def panels_for(game: Village, space: Space) -> list[str]:
    """The menu lists what a space offers, so the farm comes first unless a map is needed."""
    if space is Space.TRAVEL:
        return ["Sea" if "port" in game.options else "Travel", "Farm"]
    more = {
        Space.CRAFTS: ["Market", "Crafts"],
        Space.MARKET: ["Market"],
        Space.SMUGGLER: ["Market"],
        Space.COUNCIL: ["Council"],
        Space.CHURCH: ["Church"],
        Space.INN: ["Inn"],
        Space.MARRIAGE: ["Wedding"],
    }
    return ["Farm", *more.get(space, [])]


def turn(step: Step) -> Menu:
    game, takes = step.game, grouped(step.moves(m.Take), lambda take: take.space)
    if not takes:
        return any_action(step, "Your last action is free. Which will it be?")
    rows = [_space(step, space, takes.get(space, [])) for space in spaces_in_order(game)]
    title = "Take one of a space's cubes and do its action"
    if any(PLAGUE in cubes for cubes in game.cubes.values()):
        title += f"; plague cubes cost {step.of.lifetime.plague} time"
    aim = "victory points (VP) set your rank" if game.conny else "most victory points (VP) win"
    note = f"{count(game.cubes_left, 'cube')} left this round; {aim}"
    if game.ending:
        title, note = "Your last turn: take one of a space's cubes and do its action", ""
    return Menu(title, [*rows, _well_row(step)], panels=["Farm"], note=note, id="turn")


def _with_cube(step: Step, take: m.Take) -> Village:
    """For judging the action: the cube may pay for it."""
    game = step.game.clone()
    if take.cube is not PLAGUE:
        game.families[step.seat].stock[take.cube] += 1
    return game


def _is_idle(step: Step, take: m.Take) -> bool:
    """Whether the cube is all that there is to be had."""
    game = step.game.clone()
    game.play(take)
    if take.space is not Space.MARKET:
        return game.list_moves() == [m.PASS]
    goes = (entry for entry in game.pending if isinstance(entry, pending.Selling | Offering))
    own = [go for go in goes if go.seat == step.seat and getattr(go, "free", True)]
    return game.turn != step.game.turn or game.active != step.seat or not own


def _space(step: Step, space: Space, takes: Sequence[m.Take]) -> Row:
    game, seat, name = step.game, step.seat, space_name(space)
    option = Option(
        name,
        ACTIONS[space],
        lead=village.action(game, space),
        chosen=name,
        marks=[marks.space(space), *(marks.cube(space, take.cube) for take in takes)],
        key=_KEYS.get(space, ""),
        id=name,
    )
    if not takes:
        return option.refused(_NO_CUBES, "no cubes left")
    games = [_with_cube(step, take) for take in takes]
    option = structs.replace(
        option,
        cells=[cube_chips(game.cubes[space]), prospect(games, seat, space)],
        about=why_idle(games, seat, space) or tip(game, seat, space),
    )
    if len(takes) == 1 and space is not Space.HARVEST and not _is_idle(step, takes[0]):
        only = structs.replace(option, chosen=f"{name} > {takes[0].cube} cube")
        # On a copy, so that a row which is then dropped does not call for "By hand".
        if (row := copy(step).row(only, takes[0])).opens:
            return row
    return step.group(option, takes, partial(_cubes, space, takes))


def _cubes(space: Space, takes: Sequence[m.Take], step: Step) -> Menu:
    rows = [_cube(step, take) for take in takes]
    games = [_with_cube(step, take) for take in takes]
    note = [dim("the action: "), prospect(games, step.seat, space)]
    panels = panels_for(step.game, space)
    return Menu("Which cube will you take?", rows, panels=panels, note=note, id="cube")


def _cube(step: Step, take: m.Take) -> Row:
    game, cube, space = step.game, take.cube, take.space
    idle = why_idle([_with_cube(step, take)], step.seat, space)
    option = Option(
        cube_chip(cube),
        f"{RULES['plague' if cube is PLAGUE else 'cube']} {ACTIONS[space]}",
        gives="",
        about=fitted(idle, village.plague(step.of) if cube is PLAGUE else use_of(game, cube)),
        chosen=f"{cube} cube",
    )
    if cube is not PLAGUE:
        held = dim(f"you have {step.family.stock[cube] or 'none'}")
        option = structs.replace(option, cells=[held, good_for(step, cube)])
    row = step.row(option, take, then=m.Harvest() if space is Space.HARVEST else None)
    if cube is PLAGUE:
        price, result = row.cells
        return structs.replace(row, cells=[dim("not kept"), [price, "  ", result]])
    return row


def _well_row(step: Step) -> Row:
    cells: list[Text] = [dim(f"pay {WELL_CUBES} cubes of one colour"), "any action"]
    option = Option("Well", RULES["well"], cells=cells, lead=RULES["well"], chosen="Well", key="w")
    if not step.moves(m.Well):
        return option.refused(_NO_WELL, f"any action, if you pay {WELL_CUBES} cubes of one colour")
    return step.group(option, step.moves(m.Well), _well)


def _well(step: Step) -> Menu:
    ways = grouped(step.wishes(m.Well), lambda way: way.pay[0] if way.pay[0] in COLOURS else COIN)
    labels: dict[Item, Text] = {**{colour: cube_chip(colour) for colour in COLOURS}, COIN: "Coins"}
    rows = [
        offer(step, Option(label, RULES["well"]), ways[item])
        for item, label in labels.items()
        if item in ways
    ]
    enough = (n for n, row in enumerate(rows) if not row.refusal and not _costs_coins(row))
    note = "a coin stands in for any cube"
    return Menu("Which colour will you pay?", rows, cursor=next(enough, None), note=note)


def _costs_coins(row: Row) -> bool:
    return any(cost.unit == UNITS[COIN] for cost in (row.amounts or [()])[0])


def any_action(step: Step, title: str = "Which action will you do?") -> Menu:
    game, rows = step.game, []
    for space in spaces_in_order(game):
        option = Option(
            space_name(space),
            ACTIONS[space],
            cells=[prospect([game], step.seat, space)],
            lead=village.action(game, space),
            about=tip(game, step.seat, space),
            chosen=space_name(space),
            key=_KEYS.get(space, ""),
        )
        rows.append(step.row(option, m.Go(space), m.Harvest() if space is Space.HARVEST else None))
    return Menu(title, [*rows, *step.decline("Pass", "Do nothing.")], panels=["Farm"])
