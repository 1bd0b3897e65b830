"""The map: towns, the goods on the ways between them, merchants and trading stations."""

from core.engine.marks import Mark
from core.engine.words import listing
from core.games.orleans import marks
from core.games.orleans.pieces import GOODS, Good, Town
from core.games.orleans.solo.values import has_goods
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import pieces
from tui.games.orleans.about import worth_of
from tui.games.orleans.panels.chart import COMPACT, TALL, WIDE, Drawing, Way
from tui.games.orleans.solo.progress import GOAL_SIGN, goal_towns
from tui.session.scene import Scene
from tui.text.glyphs import STATIONS
from tui.text.layout import filled
from tui.text.spans import Span, Text, bold, dim, joined, listed, marked, seat_sign, styled, wrapped
from tui.widgets.board_map import BoardMap, Chart, Label, Route
from tui.widgets.panel import Form, Room

_ROAD, _WATER = "brown", "blue"


def _legend(scene: Scene[Orleans]) -> Text:
    seats = scene.order
    return [
        [Span("──", _ROAD), dim(" road  "), Span("══", _WATER), dim(" water  ")],
        [[seat_sign(seat) for seat in seats], dim(" is here  ")],
        [[_station(seat) for seat in seats], dim(" station")],
    ]


def _station(seat: int) -> Span:
    return Span(STATIONS[seat], f"seat{seat} bold")


def _way(game: Orleans, drawing: Drawing, number: int) -> Way | None:
    """None for a corrected link that the drawing lacks, or on which its goods do not fit."""
    printed = game.components.map
    link = printed.links[number]
    way = drawing.ways.get((frozenset((link.one, link.other)), printed.is_waterway(number)))
    return way if way and len(game.routes[number]) <= len(way.goods_spaces) else None


def about_link(game: Orleans, number: int) -> Text:
    printed = game.components.map
    link, kind = printed.links[number], "Waterway" if printed.is_waterway(number) else "Road"
    goods = ([pieces.good_word(g), f" ({worth_of(game, g)})"] for g in game.routes[number])
    ends = f"{kind} from {name(link.one)} to {name(link.other)}, with "
    return [ends, listed(goods) or "no goods", "."]


class Map(BoardMap[Orleans]):
    NAME = "Map"
    FEWEST_LINES = min(COMPACT.height, WIDE.height)

    def drawing_for(self, room: Room) -> Drawing:
        return WIDE if room.width >= WIDE.width else COMPACT

    def note(self, scene: Scene[Orleans]) -> str:
        if scene.game.solo:
            return f"{GOAL_SIGN.text} marks a town that your goal calls for"
        return "travel by Ship or Wagon, and take a good on the way"

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        if not has_goods(scene.game):
            return ""
        if self.drawing_for(room) is not COMPACT:
            return _legend(scene)
        values = scene.game.components.goods
        legend = (Span(f"{g} +{values[g].points}", pieces.GOODS_COLOURS[g]) for g in GOODS)
        return [dim("Worth: " if scene.game.solo else "VP: "), joined(legend, dim(", "))]

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game, drawing = scene.game, self.drawing_for(room)
        lines = super().draw(scene, room)
        for number in range(len(game.routes)):
            if not _way(game, drawing, number):
                lines += wrapped(marked(about_link(game, number), marks.link(number)), room.width)
        if not has_goods(game):
            lines.append([_legend(scene), "  ", GOAL_SIGN, dim(" a citizen waits")])
        elif drawing is COMPACT and game.solo:
            lines.append([_legend(scene), "  ", GOAL_SIGN, dim(" goal  + a good to take")])
        elif drawing is COMPACT:
            lines.append([_legend(scene), dim("  + a good to take")])
        return lines

    def chart(self, scene: Scene[Orleans], room: Room) -> Chart:
        game, drawing = scene.game, self.drawing_for(room)
        routes, labels, wanted = [], [], goal_towns(game)
        for number, goods in enumerate(game.routes):
            if way := _way(game, drawing, number):
                by_water, mark = game.components.map.is_waterway(number), marks.link(number)
                routes.append(Route(way.cells, _WATER if by_water else _ROAD, by_water, mark))
                for cell, good in zip(way.goods_spaces, goods, strict=False):
                    labels.append(Label(cell, marked(_good(game, good, drawing), mark)))
        for town, box in drawing.boxes.items():
            label = marked(_town(scene, town, box.width, town in wanted), marks.town(town))
            labels.append(Label((box.x + box.width // 2, box.y), label))
        return Chart(drawing.width, drawing.height, routes, labels)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game, wanted = scene.game, goal_towns(scene.game)
        things: dict[Mark, Text] = {}
        for town in Town:
            builders, visitors = _builders(scene, town), _visitors(scene, town)
            station = "It has room for one station."
            if builders:
                station = f"Station built by {listing(scene.names[s] for s in builders)}."
            if town is Town.ORLEANS:
                station = f"Each player may build here. {station if builders else ''}"
            goal = f" Your goal: {wanted[town]}." if town in wanted else ""
            here = f" Merchants: {listing(scene.names[s] for s in visitors)}." if visitors else ""
            things[marks.town(town)] = [bold(name(town)), f". {station}{here}{goal}"]
        for number in range(len(game.routes)):
            place = "Ship" if game.components.map.is_waterway(number) else "Wagon"
            use = f" The {place} takes your merchant along it, either way, with one good."
            things[marks.link(number)] = [about_link(game, number), use]
        return things


class LargeMap(Map):
    """For the widest table, which can spare it more lines."""

    FORMS = (Form.LEAST,)

    def drawing_for(self, room: Room) -> Drawing:
        drawing = super().drawing_for(room)
        return TALL if drawing is WIDE and room.form is not Form.LEAST else drawing


def _builders(scene: Scene[Orleans], town: Town) -> list[int]:
    return [seat for seat in scene.order if town in scene.game.players[seat].stations]


def _visitors(scene: Scene[Orleans], town: Town) -> list[int]:
    return [seat for seat in scene.order if scene.game.players[seat].town is town]


def _good(game: Orleans, good: Good, drawing: Drawing) -> Span:
    colour = pieces.GOODS_COLOURS[good]
    if drawing is not COMPACT:
        return Span(f" {good} ", colour)
    return Span(f"+{game.components.goods[good].points}", f"{colour} bold")


def _town(scene: Scene[Orleans], town: Town, width: int, is_goal: bool) -> Text:
    visitors = _visitors(scene, town)
    signs = [_station(seat) for seat in _builders(scene, town)]
    signs += map(seat_sign, visitors)
    if is_goal:
        signs.insert(0, GOAL_SIGN)
    style = f"seat{scene.focus} bold" if scene.focus in visitors else "bold"
    title = Span(f" {name(town)} ", f"{style} chip")
    if len(title.text) + len(signs) > width:
        title = Span(name(town), style)
    margin = " " * ((width - len(title.text) - len(signs)) // 2)
    return styled(filled([margin, title, signs], width), "bar")
