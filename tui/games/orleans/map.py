"""The Map page."""

from core.games.orleans.pieces import (
    GOODS,
    Town,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    name,
)
from tui.games.orleans import chart, looks
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.glyphs import STATIONS
from tui.text.spans import (
    Span,
    Text,
    dim,
    joined,
    marked,
    padded,
    restyled,
    seat_sign,
    width_of,
)


def draw_map(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game = scene.game
    sheet = canvas.area((canvas.width - chart.WIDTH) // 2, 2 * scene.roomy)
    undrawn = []
    for number, link in enumerate(game.components.map.links):
        by_water = game.components.map.is_waterway(number)
        if cells := chart.PATHS.get((frozenset((link.one, link.other)), by_water)):
            _draw_link(sheet, scene, number, cells)
        else:
            undrawn.append(f"{name(link.one)}-{name(link.other)}")
    for town, box in chart.BOXES.items():
        sheet.write(box.x, box.y, marked(_town(scene, town, box), f"town:{town}"))
    if scene.roomy:
        canvas.hline(0, 0, title="Map")
        canvas.write_lines(4, chart.HEIGHT + 3, _legend(scene))
    if undrawn:
        canvas.write(0, canvas.height - 1, Span(f"Not drawn: {', '.join(undrawn)}", "warn"))


def _draw_link(canvas: Canvas, scene: Scene[Orleans], link: int, cells: list[chart.Cell]) -> None:
    game = scene.game
    colour = "blue" if game.components.map.is_waterway(link) else "brown"
    chosen = f"link:{link}" in scene.touched
    spaces_first = sorted(cells, key=lambda cell: not cell.is_space)
    goods = dict(zip(spaces_first, game.routes[link], strict=False))
    for cell in cells:
        glyph = Span(cell.line, colour)
        if good := goods.get(cell):
            glyph = Span(
                str(game.components.goods[good].points), f"{looks.GOODS_COLOURS[good]} bold"
            )
        canvas.write(cell.x, cell.y, restyled(glyph, "touch") if chosen else glyph)


def _town(scene: Scene[Orleans], town: Town, box: chart.Box) -> Text:
    players = scene.game.players
    stations = [
        Span(STATIONS[s], f"seat{s} bold") for s in scene.order if town in players[s].stations
    ]
    if town is Town.ORLEANS or not stations:
        stations += [dim("·" * ((len(players) if town is Town.ORLEANS else 1) - len(stations)))]
    merchants = [seat_sign(seat) for seat in scene.order if players[seat].town is town]
    room = box.width - 2 - width_of([stations, merchants])
    seat = looks.focus(scene)
    label = Span(box.label[:room], f"seat{seat} bold" if players[seat].town is town else "")
    return [dim("["), padded([stations, label, merchants], box.width - 2), dim("]")]


def _legend(scene: Scene[Orleans]) -> list[Text]:
    values, seat = scene.game.components.goods, looks.focus(scene)
    goods = [Span(f"{values[good].points} {good}", looks.GOODS_COLOURS[good]) for good in GOODS]
    pieces: list[Text] = [
        [Span("───", "brown"), " road"],
        [Span("═══", "blue"), " waterway"],
        [seat_sign(seat), " merchant"],
        [Span(STATIONS[seat], f"seat{seat}"), " trading station"],
        [dim("·"), " free to build"],
    ]
    return [joined(pieces, "   "), [dim("Goods, by their VP:  "), joined(goods, "   ")]]
