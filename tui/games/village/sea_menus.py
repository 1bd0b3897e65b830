"""The Port's menus: hiring, loading, sailing, the islands, and what is brought home."""

from core.engine.moves import Refusal
from core.engine.words import count
from core.games.village import pending
from core.games.village.pieces import Item, Member, Space
from core.games.village.port import moves as m
from core.games.village.port.pieces import HARBOUR, ISLANDS, LOADABLE
from core.games.village.port.texts import chest_text, island_text
from tui.games.village import looks, sea
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.steps import Build, Step, grouped
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim


def voyage(step: Step) -> Menu:
    if step.family.ship.spot is HARBOUR:
        return _hiring(step)
    rows = [*_courses(step), *_island(step), step.row("Return home", m.Return(), RULES["return"])]
    return Menu("Sail", rows, "sail")


def _hiring(step: Step) -> Menu:
    rows = []
    for name, ways in sorted(grouped(step.wishes(m.Hire), lambda hire: hire.captain).items()):
        label = sea.captain(step.of, name) if name in step.of.port.captains else "Captain"
        rows.append(step.offer(label, ways, RULES["captain"]))
    return Menu("Hire a captain", rows, "hire")


def _courses(step: Step) -> list[Row]:
    ways = grouped(step.wishes(m.Sail), lambda sail: sail.to)
    rows = []
    for spot in step.of.port.neighbours[step.family.ship.spot]:
        if spot in ways:
            about = looks.sentence(island_text(spot, step.of)) if spot in ISLANDS else ""
            help = f"{RULES['sail']} {about}".strip()
            label = f"To {sea.short_name(spot, step.of)}"
            rows.append(step.offer(label, ways[spot], help, marks=[f"spot:{spot}"]))
    return rows


def _island(step: Step) -> list[Row]:
    help, spot = RULES["island"], step.family.ship.spot
    if spot not in ISLANDS:
        return []
    island = step.of.port.islands[spot]
    rows = [
        step.row(["Sell ", looks.piece(sale.item)], sale, help, f"{island.prices[sale.item]} VP")
        for sale in step.moves(m.SellCargo)
    ]
    if not rows and island.prices:
        rows.append(
            Row("Sell", help=help, refusal=Refusal("no cargo", "Nothing aboard is bought here"))
        )
    for load in step.wishes(m.Load):
        about = "Only you see what it holds" * (load.piece is Item.CHEST)
        rows.append(step.row(f"Load {load.piece}", load, help, remark=about))
    if keepers := step.wishes(m.KeepLighthouse):
        rows.append(step.offer("Lighthouse", keepers, RULES["lighthouse"]))
    return rows


def _loading(step: Step) -> Menu:
    help, loads = RULES["load"], step.wishes(m.Load)
    rows = [
        step.row(Span(item.title(), looks.colour(item)), m.Load(item), help) for item in LOADABLE
    ]
    rows.append(step.offer("A member", [x for x in loads if isinstance(x.piece, Member)], help))
    rows += step.decline("Set sail", "Leave the rest of the holds empty")
    return Menu("Load", rows, "load", "Sea")


def _sailing(step: Step) -> Menu:
    sailing = step.game.decision
    assert isinstance(sailing, m.Sailing)
    rows = [*_courses(step), *_island(step), *step.decline("Stop here", "The ship stays here")]
    title = count(sailing.steps, "free step") if sailing.steps else "Sail on"
    return Menu(title, rows, "sail", "Sea")


def _landed(step: Step) -> Menu:
    rows = [*_island(step), *step.decline("Done", "Do nothing more on the island")]
    return Menu("On the island", rows, page="Sea")


def imports(step: Step) -> list[Row]:
    """At the market. Whoever has no cocoa or tea is spared the rows."""
    return [
        step.offer(
            looks.piece(item),
            ways,
            f"{RULES['imports']} {ACTIONS[Space.MARKET]}",
            f"{step.of.port.imports[item].points} VP",
            marks=[f"import:{item}"],
        )
        for item, ways in grouped(step.wishes(m.SellImport), lambda sale: sale.item).items()
        if step.family.stock[item]
    ]


def _holds(step: Step, number: int) -> Text:
    return dim(chest_text(step.family.ship.landed[number - 1], step.of))


def chests(step: Step) -> list[Row]:
    return [
        step.row("Open chest", move, RULES["chest"], _holds(step, move.number))
        for move in step.moves(m.OpenChest)
    ]


def _handing_over(step: Step) -> Menu:
    rows = [
        step.row("Chest", move, RULES["chest"], _holds(step, move.number), remark="Sold unopened")
        for move in step.moves(m.HandOver)
    ]
    return Menu("Sell which chest?", rows, page="Market")


STAGES: dict[type[pending.Decision], Build] = {
    m.Loading: _loading,
    m.Sailing: _sailing,
    m.Landed: _landed,
    m.HandingOver: _handing_over,
}
