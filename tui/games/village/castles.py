"""The Map page: the castles, the paths between them, and who has been where."""

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.pieces import CASTLES, FARM, Place
from core.games.village.texts import amounts, place_name
from tui.games.village import looks
from tui.games.village.chart import draw_links
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.old.cards import draw_card
from tui.text.glyphs import STATIONS
from tui.text.spans import Span, Text, dim, joined

_GRID = dict(
    zip((FARM, *CASTLES), ((0, 1), (1, 0), (1, 2), (1, 1), (2, 0), (2, 2), (3, 1)), strict=True)
)


def _letter(place: Place) -> str:
    return "Village" if place is FARM else place[-1].upper()


def _reward(of: VillageComponents, castle: Place) -> str:
    values = of.travel.castles[castle]
    doubt = looks.unsure(of, f"travel.castles.{castle}.gift")
    gifts = [f"{values.points} VP"] * bool(values.points) + [amounts(values.gift)] * bool(
        values.gift
    )
    return (listing(gifts) or "nothing") + doubt


def draw_page(canvas: Canvas, scene: View) -> None:
    game, of, roomy = scene.game, scene.game.components, scene.roomy
    canvas.hline(0, 0, title="Castles")
    xs, top = ((4, 23, 47, 74), 3) if roomy else ((1, 9, 24, 42), 1)
    pitch = 8 if roomy else 4 + (canvas.height >= 17)
    at = {place: (xs[x], top + y * pitch) for place, (x, y) in _GRID.items()}
    links: list[tuple[Place, Place, Text]] = [
        (path.ends[0], path.ends[1], [looks.pieces(path.cubes), _doubt(of, number)])
        for number, path in of.travel.paths.items()
        if path.ends
    ]
    others = draw_links(canvas, at, links, (10, 4) if roomy else (2, 1))
    canvas.write(at[FARM][0] - 1 - 2 * roomy, at[FARM][1], Span("Village", "bold"))
    for castle in CASTLES:
        _draw_castle(canvas, scene, castle, *at[castle])
    y = top + 2 * pitch + 3
    if others:
        paths = [[f"{_letter(one)}-{_letter(other)} ", price] for one, other, price in others]
        canvas.write(1, y, [dim("More paths: "), joined(paths, ", ")])
    trip = [looks.pieces(of.travel.price), f", {of.travel.time} time", dim(" and the path's cubes")]
    been = len(game.families[looks.focus(scene)].castles)
    table = [
        Span(f"[{vp}]", "accent bold") if number == been else str(vp)
        for number, vp in enumerate(of.travel.points, 1)
    ]
    worth = [dim("1 to 6 castles: "), joined(table), " VP at the end"]
    canvas.write_lines(
        1, max(y + bool(others), canvas.height - 2), [[dim("A trip: "), trip], worth]
    )


def _doubt(of: VillageComponents, path: int) -> str:
    return looks.unsure(of, f"travel.paths.{path}.cubes")


def _draw_castle(canvas: Canvas, scene: View, castle: Place, x: int, y: int) -> None:
    game, of = scene.game, scene.game.components
    flag, mark = "!" * of.travel.castles[castle].flag, f"place:{castle}"
    markers = [
        Span(STATIONS[seat], f"seat{seat}")
        for seat in scene.order
        if castle in game.families[seat].castles
    ]
    if scene.roomy:
        body: list[Text] = [_reward(of, castle), looks.members(game, castle, width=13)]
        name = f"Castle {_letter(castle)}"
        draw_card(canvas, x - 7, y - 2, 15, 5, name, flag, body, "red" if flag else "beige", mark)
        canvas.write(x - 6, y + 2, markers)
        return
    title = [Span(f"[{_letter(castle)}]", "title", mark), Span(flag, "red bold")]
    end = canvas.write(x - 1, y, [title, " ", _reward(of, castle)])
    canvas.write(end, y, " ")
    canvas.write(x + 2, y + 1, markers)
    canvas.write(x + 2, y + 2, looks.members(game, castle, width=min(13, canvas.width - x - 2)))


def in_words(scene: View) -> list[str]:
    game, of = scene.game, scene.game.components
    lines = []
    for place in (FARM, *CASTLES):
        roads = "; ".join(
            f"{_letter(to)} for {amounts(cost)}" for to, cost in of.travel.roads[place]
        )
        if place is FARM:
            lines.append(f"Every trip takes {of.travel.time} time. From the village: {roads}.")
            continue
        markers = [scene.names[s] for s in scene.order if place in game.families[s].castles]
        there = [looks.member_in_words(scene, *entry) for entry in looks.standing(game, [place])]
        lines.append(
            f"{place_name(place).title()}{', with a red flag,' * of.travel.castles[place].flag} "
            f"gives {_reward(of, place).rstrip('?')}. Onward: {roads or 'nowhere'}."
            + f" Visited by {listing(markers)}." * bool(markers)
            + f" Here: {listing(there)}." * bool(there)
        )
    worth = listing(map(str, of.travel.points), "or")
    return [*lines, f"1 to {count(len(CASTLES), 'castle')} score {worth} points at the end."]
