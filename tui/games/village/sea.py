"""The Sea page: the map with the ships, what each island offers, and the holds."""

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.pieces import Item, Place
from core.games.village.port.cargo import free_holds, keeper
from core.games.village.port.pieces import ADMIRAL, HARBOUR, ISLANDS, LIGHTHOUSE_OF, Spot
from core.games.village.port.texts import captain_text, chest_text, island_text, spot_name
from core.games.village.state import Village
from core.games.village.texts import amount, amounts, member_name
from tui.games.village import looks
from tui.games.village.chart import draw_links
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, dim, joined, marked, padded, seat_sign

_ROWS = (
    (None, Spot.T1, Spot.I1, Spot.I2, Spot.I5),
    (HARBOUR, Spot.T2, Spot.I3, Spot.T4, Spot.I6),
    (None, Spot.T3, Spot.I4, Spot.T5, Spot.T6),
)
_FIRST_MAP = (
    (Spot.T1, Spot.I1, Spot.I2, Spot.T3),
    (HARBOUR, Spot.T5, Spot.I5, Spot.I6),
    (Spot.T2, Spot.I3, Spot.I4, Spot.T4),
)


def short_name(spot: Spot, of: VillageComponents) -> str:
    """ "Cocoa", "West", "T2"."""
    return spot_name(spot, of).split()[0].title() if spot in (HARBOUR, *ISLANDS) else spot.upper()


def captain(of: VillageComponents, name: str) -> Text:
    """`OP for 1 step`."""
    values = of.port.captain(name)
    doubt = "" if name == ADMIRAL else looks.unsure(of, f"port.captains.{name}.pay")
    return [looks.pieces(values.pay), f" for {count(values.steps, 'step')}{doubt}"]


def draw_page(canvas: Canvas, scene: View) -> None:
    game = scene.game
    y = _draw_map(canvas, scene)
    y = _draw_islands(canvas, game, y, scene.roomy)
    own = looks.focus(scene)
    afloat = [s for s in scene.order if s != own and game.families[s].ship.captain]
    ships = [_ship(scene, seat) for seat in (own, *afloat)]
    if len(ships) > canvas.height - y:
        # There are no rows for the other ships, so their cargo goes into the map's heading.
        loads = joined(_load_in_brief(game, seat) for seat in afloat)
        name, remark = _title(game.components)
        labelled: Text = [dim("cargo "), loads]
        titles: list[Text] = [[name, remark, dim("; "), labelled], [name, labelled], [name, loads]]
        canvas.hline(0, 0, title=looks.fitting(canvas.width - 2, *titles))
        del ships[1:]
    if canvas.height - y > len(ships):
        canvas.hline(0, y, title="Ships")
        y += 1
    y = canvas.write_lines(1, y, ships)
    if canvas.height - y >= 4:
        _draw_captains(canvas, game, y)


def _title(of: VillageComponents) -> list[Text]:
    return [f"Sea{looks.unsure(of, 'port.links')} ", dim(f"each T costs {of.port.time} time")]


def _load_in_brief(game: Village, seat: int) -> Text:
    """`■[Ox Pl 1]`."""
    family = game.families[seat]
    load = [looks.piece(item, short=True) for item in family.ship.cargo]
    load += [looks.member(seat, who, False) for who in family.members if who.place is Place.SHIP]
    return [looks.sign(seat), dim("["), joined(load), dim("]")]


def _draw_map(canvas: Canvas, scene: View) -> int:
    game, of = scene.game, scene.game.components
    canvas.hline(0, 0, title=_title(of))
    xs: tuple[int, ...]
    xs, pitch = ((5, 27, 49, 72), 3) if scene.roomy else ((2, 17, 30, 45), 2)
    if not of.port.is_first_map:
        xs = (5, 22, 39, 56, 72) if scene.roomy else (2, 17, 26, 36, 45)
    top, rows = 1 + scene.roomy, _FIRST_MAP if of.port.is_first_map else _ROWS
    at = {
        spot: (xs[x], top + y * pitch)
        for y, row in enumerate(rows)
        for x, spot in enumerate(row)
        if spot
    }
    others = draw_links(canvas, at, [(one, other, "") for one, other in of.port.links])
    for spot, (x, y) in at.items():
        ships = [seat_sign(s) for s in scene.order if game.families[s].ship.spot is spot]
        on_land = spot in (HARBOUR, *ISLANDS)
        name = f"[{short_name(spot, of)}]" if on_land else f"({short_name(spot, of)})"
        end = canvas.write(
            x - 1, y, Span(name, "beige bold" if on_land else "blue", f"spot:{spot}")
        )
        if of.port.is_first_map or y == top + pitch:
            canvas.write(end, y, ships)
        else:
            canvas.write(x + 1, y + 1 if y == top else y - 1, ships)
    y = top + 2 * pitch + 1
    if others:
        links = ", ".join(
            f"{short_name(one, of)}-{short_name(other, of)}" for one, other, _ in others
        )
        canvas.write(1, y, [dim("More links: "), links])
    return y + (bool(others) or scene.roomy)


def _offer(game: Village, spot: Spot, width: int) -> Text:
    island = game.components.port.islands[spot]
    piles = [[looks.piece(item), dim(f" {game.port.pile_size(item)} left")] for item in island.pile]

    def line(short: bool) -> Text:
        sales = [
            [looks.piece(item, short=short), " " * (not short), str(points)]
            for item, points in island.prices.items()
        ]
        doubt = looks.unsure(game.components, f"port.islands.{spot}.buys") * bool(sales)
        return [joined([*piles, *sales], " " if short else "  "), doubt]

    return looks.fitting(width, line(False), line(True))


def _lighthouse(game: Village, spot: Spot) -> Text:
    island, place = game.components.port.islands[spot], LIGHTHOUSE_OF[spot]
    if not island.lighthouse_points:
        return dim("-")
    if keeper(game, spot) is not None:
        return [dim("kept by "), looks.members(game, place)]
    doubt = looks.unsure(game.components, f"port.islands.{spot}.lighthouse_points")
    worth = Span(f"{island.lighthouse_points} VP{doubt}", "", f"place:{place}")
    return [padded(looks.pieces(island.lighthouse, 8), 9), worth]


def _draw_islands(canvas: Canvas, game: Village, y: int, roomy: bool) -> int:
    left, right = (11, 68) if roomy else (10, 38)
    # The heading gives way to the viewer's ship.
    if canvas.height - y > len(ISLANDS) + 1:
        canvas.hline(0, y, title="Island")
        canvas.write(left - 1, y, " Gives, or pays in VP ", "title")
        canvas.write(right - 1, y, " Lighthouse ", "title")
        y += 1
    for row, spot in enumerate(ISLANDS, y):
        canvas.write(1, row, Span(short_name(spot, game.components), "beige", f"spot:{spot}"))
        canvas.write(left, row, _offer(game, spot, right - left - 1), width=right - left - 1)
        canvas.write(right, row, _lighthouse(game, spot))
    return y + len(ISLANDS)


def holds(game: Village, seat: int) -> list[Text]:
    """`[ox] [●1] [ ]`, with what a chest holds if the viewer knows it."""
    family = game.families[seat]
    inside = iter(family.ship.chests)
    cargo: list[Text] = [
        [looks.piece(item), " ", _treasure(game, next(inside))]
        if item is Item.CHEST
        else looks.piece(item)
        for item in family.ship.cargo
    ]
    cargo += [looks.member(seat, who) for who in family.members if who.place is Place.SHIP]
    return [[dim("["), load, dim("]")] for load in [*cargo, *[" "] * free_holds(family)]]


def _treasure(game: Village, chest: str) -> Text:
    return looks.pieces(game.components.port.chests[chest].holds, 4) if chest else "?"


def _ship(scene: View, seat: int) -> Text:
    game, ship = scene.game, scene.game.families[seat].ship
    name = marked(scene.who(seat, 8), f"ship:{seat}")
    if ship.captain is None:
        return [padded(name, 9), dim("in the harbour, without a captain")]
    crew = [captain(game.components, ship.captain), dim(", Helmsman" * ship.helmsman)]
    return [padded(name, 9), holds(game, seat), dim("  captain: "), crew]


def _draw_captains(canvas: Canvas, game: Village, y: int) -> None:
    of = game.components
    canvas.hline(0, y, title=["Captains ", dim("the first step is free; then cubes → steps")])
    by_wage: dict[int, list[Text]] = {}
    for name in game.port.captains:
        values = of.port.captains[name]
        doubt = looks.unsure(of, f"port.captains.{name}.pay")
        offer = padded([looks.pieces(values.pay), f"→{values.steps}{doubt}"], 7)
        by_wage.setdefault(values.coins, []).append(
            marked(offer[1:-1], f"captain:{name}") + offer[-1:]
        )
    lines: list[Text] = [
        [padded(looks.piece(Item.COIN, n), 5), offers] for n, offers in sorted(by_wage.items())
    ]
    canvas.write_lines(1, y + 1, lines)


def ship_in_words(scene: View, seat: int) -> str:
    game, family = scene.game, scene.game.families[seat]
    ship, of = family.ship, game.components
    name = f"{looks.sentence(looks.whose(scene, seat))} ship"
    if ship.captain is None:
        return f"{name} is in the harbour."
    load = [amounts(ship.cargo)] * bool(ship.cargo)
    load += [member_name(who) for who in family.members if who.place is Place.SHIP]
    chests = "".join(f" The chest holds {chest_text(c, of)}." for c in ship.chests if c)
    return (
        f"{name} is at {spot_name(ship.spot, of)}, carrying "
        f"{listing(load) or 'nothing'}. Its captain asks {captain_text(ship.captain, of)}"
        f"{', and it has the Helmsman' * ship.helmsman}.{chests}"
    )


def in_words(scene: View) -> list[str]:
    game, of = scene.game, scene.game.components
    lines = []
    for spot in of.port.spots:
        links = listing(spot_name(other, of) for other in of.port.neighbours[spot])
        about = ""
        if spot in ISLANDS:
            left = "".join(
                f"; {amount(i, game.port.pile_size(i))} left" for i in of.port.islands[spot].pile
            )
            kept = "; the lighthouse is taken" * (keeper(game, spot) is not None)
            about = f"{island_text(spot, of)}{left}{kept}. "
        elif spot is not HARBOUR:
            about = f"{of.port.time} time. "
        lines.append(f"{looks.sentence(spot_name(spot, of))}: {about}Leads to {links}.")
    return lines + [ship_in_words(scene, seat) for seat in scene.order]
