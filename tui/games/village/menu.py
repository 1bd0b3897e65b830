"""The first stage of every decision: the cubes and the well, and what may be done at any time."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.games.village import moves as m
from core.games.village import pending
from core.games.village.inn.moves import Closing, Offering, Play
from core.games.village.marriage.moves import Feed
from core.games.village.pieces import COIN, COLOURS, PLAGUE, Item, Space
from core.games.village.port.moves import OpenChest
from core.games.village.state import Village
from core.games.village.texts import ABOUT_ACTIONS, space_name
from core.games.village.turns import action_bar
from tui.games.village import actions, decisions, inn_menus, looks, sea_menus, wedding_menus
from tui.games.village.guide import ACTIONS, RULES, in_brief
from tui.games.village.steps import Build, Step, finished, grouped
from tui.session.menu import Menu, Row
from tui.session.navigator import LEAF
from tui.text.spans import Span, Text, dim

ORDER = (*tuple(Space)[:8], Space.MARRIAGE, Space.SMUGGLER)

_NO_CUBES = Refusal("no cubes", "No cube lies on that space; the well still reaches it")
_ACTIONS: dict[Space, Build] = {
    **actions.STAGES,
    Space.INN: inn_menus.visit,
    Space.MARRIAGE: wedding_menus.ceremony,
    Space.SMUGGLER: wedding_menus.smuggler,
}


def first_menu(game: Village) -> Menu:
    return Step(game, _ask).menu()


def _ask(step: Step) -> Menu:
    """The decision's own rows, with the cards that fit it and the row for any time."""
    decision = step.game.decision
    menu = _STAGES[type(decision)](step)
    rows = list(menu.rows)
    if isinstance(decision, Closing):
        rows = [*_extras(step).rows, *rows]
    elif isinstance(decision, Offering):
        rows = [*inn_menus.card_rows(step, timely_only=True), *rows]
    else:
        timely = inn_menus.card_rows(step, timely_only=True)
        in_sight = sum(not row.pinned for row in rows) + len(timely) <= LEAF
        rows += timely * in_sight
        if step.any_time() or (timely and not in_sight):
            rows.append(_extras_row(step))
    rows.sort(key=lambda row: row.pinned)
    if isinstance(decision, Closing):
        return structs.replace(menu, rows=rows, cursor=len(rows) - 1)
    return structs.replace(menu, rows=rows)


def _extras_row(step: Step) -> Row:
    kinds = {"card": step.moves(Play), "bread": step.moves(Feed), "chest": step.moves(OpenChest)}
    names = [name for name, moves in kinds.items() if moves]
    alone = {"card": "Play a card", "bread": "Use bread", "chest": "Open a chest"}
    label = alone[names[0]] if len(names) == 1 else ", ".join(names).capitalize()
    return Row(
        f"{label}…",
        help=RULES["any-time"],
        opens=partial(step.menu, _extras),
        remark="This costs no action",
        key="a",
        pinned=True,
    )


def _extras(step: Step) -> Menu:
    rows = [*inn_menus.card_rows(step), *wedding_menus.bread(step), *sea_menus.chests(step)]
    return Menu("Any time", rows, page="Inn" if step.moves(Play) else "")


def _spaces(step: Step) -> list[Space]:
    return [space for space in ORDER if space in step.game.cubes]


def _turn(step: Step) -> Menu:
    takes = grouped(step.moves(m.Take), lambda take: take.space)
    if not takes:
        return _any_action(step, "Free last action")
    rows = [_space(step, space, takes.get(space, [])) for space in _spaces(step)]
    well = step.group(
        "Well",
        step.wishes(m.Well),
        _well,
        RULES["well"],
        remark="3 cubes of one colour → any action, even where no cube is left",
    )
    if well.refusal:
        well = structs.replace(well, refusal=Refusal("needs 3 alike", RULES["no-well"]))
    title = "Last action" if step.game.ending else "Take a cube"
    return Menu(title, _on_one_leaf([*rows, structs.replace(well, key="w")]), "take", "Village")


def _on_one_leaf(rows: Sequence[Row]) -> list[Row]:
    """With Marriage there are more rows than digits, so those with a letter go by that."""
    return [structs.replace(row, pinned=len(rows) > LEAF and bool(row.key)) for row in rows]


def _is_idle(step: Step, take: m.Take) -> bool:
    """Whether the cube is all that there is to be had."""
    game = step.game.clone()
    game.play(take)
    if take.space is not Space.MARKET:
        return game.list_moves() == [m.PASS]
    goes = (entry for entry in game.pending if isinstance(entry, pending.Selling | Offering))
    own = [go for go in goes if go.seat == step.seat and getattr(go, "free", True)]
    return game.turn != step.game.turn or game.active != step.seat or not own


def _why_idle(step: Step, space: Space) -> str:
    if space is Space.MARKET:
        return "You have nothing that a customer wants"
    bar = action_bar(step.game, step.seat, space)
    why = bar.sentence.partition(";")[0] if bar else ""
    return f"No action: {why[0].lower()}{why[1:]}" if why else "No action"


def _space(step: Step, space: Space, takes: Sequence[m.Take]) -> Row:
    name, help, marks = space_name(space), ACTIONS[space], [f"space:{space}"]
    key = "s" * (space is Space.SMUGGLER)
    if not takes:
        return Row(name, help=help, refusal=_NO_CUBES, marks=marks, key=key)
    cubes = looks.cubes_on(step.game, space, 12, solid=False)
    idle = all(_is_idle(step, take) for take in takes)
    if len(takes) == 1 and not idle and space is not Space.HARVEST:
        # On a copy, so that a row which is then dropped does not call for "By hand".
        row = copy(step).row(name, takes[0], help, cubes, key=key)
        if row.opens:
            return _telling(step, space, row)
    return finished(
        Row(
            dim(name) if idle else name,
            cubes,
            help,
            opens=partial(step.menu, partial(_cubes, space, takes)),
            remark=_why_idle(step, space) if idle else ABOUT_ACTIONS[space],
            marks=marks,
            key=key,
        )
    )


def _telling(step: Step, space: Space, row: Row, idle: bool = False) -> Row:
    """A cube's row says what comes of the action, unless it has a death or Conny to tell of."""
    if row.remark or not (idle or (row.opens and space is not Space.MARKET)):
        return row
    about = _why_idle(step, space) if idle else f"Then {in_brief(step.game, step.seat, space)}"
    return structs.replace(row, remark=about)


def _cubes(space: Space, takes: Sequence[m.Take], step: Step) -> Menu:
    rows = []
    for take in takes:
        idle = _is_idle(step, take)
        label: Text = [looks.cube(take.cube, solid=True), " ", take.cube.title()]
        note: Text = dim("cube only" if idle else f"have {step.family.stock.get(take.cube, 0)}")
        row = step.row(
            label,
            take,
            f"{RULES['plague' if take.cube is PLAGUE else 'cube']} {ACTIONS[space]}",
            None if take.cube is PLAGUE else note,
            then=m.Harvest() if space is Space.HARVEST else None,
            title=take.cube
            * (_page_for(step, space) in ("Village", "Map") or space is Space.SMUGGLER),
        )
        row = _telling(step, space, row, idle)
        rows.append(structs.replace(row, spoken=f"{take.cube.title()} cube"))
    return Menu(space_name(space), rows, "take", page=_page_for(step, space))


def _page_for(step: Step, space: Space) -> str:
    travel = "Sea" if "port" in step.game.options else "Map"
    pages = {Space.MARKET: "Market", Space.SMUGGLER: "Market", Space.TRAVEL: travel}
    return {**pages, Space.INN: "Inn", Space.MARRIAGE: "Wedding"}.get(space, "Village")


def _well(step: Step) -> Menu:
    ways = grouped(step.wishes(m.Well), lambda way: way.pay[0] if way.pay[0] in COLOURS else COIN)
    labels: dict[Item, Text] = {colour: Span(colour.title(), colour) for colour in COLOURS}
    rows = [
        step.offer(label, ways[item], RULES["well"])
        for item, label in {**labels, COIN: "Coins"}.items()
        if item in ways
    ]
    return Menu("Well", rows, "pay")


def _any_action(step: Step, title: str = "Any action") -> Menu:
    rows = []
    for space in _spaces(step):
        then: Move | None = m.Harvest() if space is Space.HARVEST else None
        key = "s" * (space is Space.SMUGGLER)
        row = step.row(space_name(space), m.Go(space), ACTIONS[space], "", then=then, key=key)
        if row.opens:
            row = structs.replace(row, trade=((), ()), remark=ABOUT_ACTIONS[space])
        rows.append(row)
    return Menu(title, [*_on_one_leaf(rows), *step.decline("Pass", "Do nothing")], page="Village")


def _acting(step: Step) -> Menu:
    decision = step.game.decision
    assert isinstance(decision, pending.Acting)
    space = decision.space
    at_sea = space is Space.TRAVEL and "port" in step.game.options
    menu = (sea_menus.voyage if at_sea else _ACTIONS[space])(step)
    rows = [*menu.rows, *step.decline("Skip action", "Do without the action")]
    return structs.replace(menu, rows=rows, page=_page_for(step, space))


_STAGES: dict[type[pending.Decision], Build] = {
    pending.Turn: _turn,
    pending.Choosing: _any_action,
    pending.Acting: _acting,
    **decisions.STAGES,
    **inn_menus.STAGES,
    **sea_menus.STAGES,
    **wedding_menus.STAGES,
}
