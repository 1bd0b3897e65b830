"""The Port's menus: hiring, loading, sailing, the islands, and what is brought home."""

from msgspec import structs

from core.engine.moves import Refusal
from core.engine.words import count, listing
from core.games.village import marks, pending
from core.games.village.pieces import Item, Member, Space
from core.games.village.port import moves as m
from core.games.village.port.cargo import free_holds
from core.games.village.port.pieces import HARBOUR, ISLANDS, LOADABLE
from core.games.village.port.texts import captain_text, chest_text, spot_name
from core.games.village.texts import amounts
from tui.games.village.descriptions import travel
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.menus.offers import offer
from tui.games.village.menus.step import Build, Option, Step, grouped
from tui.session.menu import Menu, Row

_AT_SEA = ("Sea", "Farm")
_NO_CARGO = Refusal("not-aboard", "Nothing on your ship is bought here")


def voyage(step: Step) -> Menu:
    if step.family.ship.spot is HARBOUR:
        return _hiring(step)
    home = Option("Return home", RULES["return"], about=RULES["return"])
    rows = [*_courses(step), *_island(step), step.row(home, m.Return())]
    return Menu("Where will you sail?", rows, panels=_AT_SEA, note="the first step takes no cubes")


def _hiring(step: Step) -> Menu:
    """Captains who are alike share a row, unless everything is chosen by hand."""
    captains, rows = step.of.port.captains, []
    hires = sorted(step.wishes(m.Hire), key=lambda hire: hire.captain)
    kinds = grouped(
        hires, lambda hire: hire.captain if step.by_hand else captains.get(hire.captain)
    )
    for alike in kinds.values():
        name = alike[0].captain
        ways = [hire for hire in alike if hire.captain == name]
        step.has_filled_in |= ways != alike and ways[0] in step.legal
        terms = f"Charges {captain_text(name, step.of)}" if name in captains else "A captain"
        about = "Each action begins with a free step; this captain sells further ones."
        row = offer(step, Option(terms, RULES["captain"], gives="", about=about), ways)
        wage = f"costs {amounts(ways[0].pay)}" if name in captains else ""
        rows.append(structs.replace(row, reason=wage) if row.refusal else row)
    return Menu("Which captain will you hire?", rows, panels=["Farm", "Sea"])


def _courses(step: Step) -> list[Row]:
    ways = grouped(step.wishes(m.Sail), lambda sail: sail.to)
    rows = []
    for spot in step.of.port.neighbours[step.family.ship.spot]:
        if spot in ways:
            about = (
                travel.spot(step.game, spot) if spot in ISLANDS else travel.onward(step.of, spot)
            )
            option = Option(
                f"To {spot_name(spot, step.of)}",
                f"{RULES['sail']} {about}",
                gives=travel.lure(step.of, spot),
                about=about,
                marks=[marks.spot(spot), marks.ship(step.seat)],
            )
            rows.append(offer(step, option, ways[spot]))
    return rows


def _island(step: Step) -> list[Row]:
    help, spot = RULES["island"], step.family.ship.spot
    if spot not in ISLANDS:
        return []
    about = travel.spot(step.game, spot)
    rows = [
        step.row(Option(f"Sell {amounts([sale.item])}", help), sale)
        for sale in step.moves(m.SellCargo)
    ]
    if not rows and step.of.port.islands[spot].prices:
        rows.append(Option("Sell", help, about=about).refused(_NO_CARGO))
    for load in step.wishes(m.Load):
        use = RULES["chest" if load.piece is Item.CHEST else "imports"]
        rows.append(step.row(Option(f"Load {load.piece}", help, about=use), load))
    if keepers := step.wishes(m.KeepLighthouse):
        rows.append(
            offer(step, Option("Man the lighthouse", RULES["lighthouse"], gives=""), keepers)
        )
    return rows


def _buyers(step: Step, item: Item) -> str:
    islands = step.of.port.islands
    prices = {spot: islands[spot].prices.get(item) for spot in ISLANDS}
    return listing(f"{vp} VP at {spot_name(spot, step.of)}" for spot, vp in prices.items() if vp)


def _loading(step: Step) -> Menu:
    help, rows = RULES["load"], []
    for item in LOADABLE:
        buyers = _buyers(step, item)
        sells = f"sells for {buyers}" if buyers else "no island buys it"
        option = Option(item.title(), help, cells=[sells], about=help)
        row = step.row(option, m.Load(item))
        is_missing = row.refusal and row.refusal.lacks
        rows.append(structs.replace(row, reason="you have none") if is_missing else row)
    crew = [load for load in step.wishes(m.Load) if isinstance(load.piece, Member)]
    keeper = Option("A member", help, cells=["can man a lighthouse"], about=RULES["lighthouse"])
    rows.append(offer(step, keeper, crew))
    rows += step.decline("Set sail", "Leave the rest of the holds empty.")
    note = count(free_holds(step.family), "free hold")
    return Menu("What will you load?", rows, panels=["Farm", "Sea"], note=note)


def _sailing(step: Step) -> Menu:
    sailing = step.game.decision
    assert isinstance(sailing, m.Sailing)
    rows = [*_courses(step), *_island(step), *step.decline("Stop here", "The ship stays here.")]
    note = f"{count(sailing.steps, 'step')} left without cubes" if sailing.steps else ""
    return Menu("Where will you sail?", rows, panels=_AT_SEA, note=note)


def _landed(step: Step) -> Menu:
    rows = [*_island(step), *step.decline("Done", "Do nothing more on the island.")]
    return Menu("What will you do on the island?", rows, panels=_AT_SEA)


def imports(step: Step) -> list[Row]:
    """At the market. Whoever has no cocoa or tea is spared the rows."""
    help = f"{RULES['imports']} {ACTIONS[Space.MARKET]}"
    return [
        offer(step, Option(f"Sell {item}", help, marks=[marks.import_stall(item)]), ways)
        for item, ways in grouped(step.wishes(m.SellImport), lambda sale: sale.item).items()
        if step.family.stock[item]
    ]


def _holds(step: Step, number: int) -> str:
    return chest_text(step.family.ship.landed[number - 1], step.of)


def chests(step: Step) -> list[Row]:
    rows = [
        step.row(Option("Open a chest", RULES["chest"]), move) for move in step.moves(m.OpenChest)
    ]
    return [structs.replace(row, cells=row.cells[1:]) for row in rows]


def _handing_over(step: Step) -> Menu:
    lead = "The customer takes it unopened."
    rows = [
        step.row(
            Option(f"The chest with {_holds(step, move.number)}", RULES["chest"], lead=lead), move
        )
        for move in step.moves(m.HandOver)
    ]
    return Menu("Which chest will you hand over?", rows, panels=["Farm"])


STAGES: dict[type[pending.Decision], Build] = {
    m.Loading: _loading,
    m.Sailing: _sailing,
    m.Landed: _landed,
    m.HandingOver: _handing_over,
}
