"""The map of the castles, with each road's cubes."""

from typing import NamedTuple

from core.engine.marks import Mark
from core.engine.words import count
from core.games.village import marks
from core.games.village.components import Path
from core.games.village.pieces import CASTLES, FARM, Place
from core.games.village.state import Village
from core.games.village.texts import CASTLE_NAMES, amounts
from tui.games.village.descriptions import family, travel
from tui.games.village.panels.charts import Face, Sheet, Site, from_left
from tui.games.village.pieces import View, figure, price, price_parts, standing
from tui.text.glyphs import STATIONS
from tui.text.layout import labelled
from tui.text.spans import Span, Text, dim, joined, marked, width_of, wrapped
from tui.widgets.board_map import BoardMap, Chart, Label, Point, Route
from tui.widgets.panel import Form, Room

_ALDER, _BIRCH, _CEDAR, _DAMSON, _ELM, _FERN = CASTLES
_HEIGHT = 11
_BETWEEN_CASTLES = (3, 4, 7, 8)
_SITES = {
    FARM: Site(0, 9, 4, 3),
    _ALDER: Site(9, 22, 0, 3),
    _BIRCH: Site(9, 22, 8, 3),
    _CEDAR: Site(18, 43, 4, 3),
    _DAMSON: Site(40, 55, 0, 3),
    _ELM: Site(40, 55, 8, 3),
    _FERN: Site(64, 76, 4, 3),
}


class _Road(NamedTuple):
    corners: tuple[Point, ...]
    label: Point
    """Where its cubes are written."""
    room: int


_ROADS = {
    frozenset((FARM, _ALDER)): _Road(((1, 4), (1, 1), (10, 1)), (3, 3), 17),
    frozenset((FARM, _BIRCH)): _Road(((1, 6), (1, 9), (10, 9)), (3, 7), 17),
    frozenset((_ALDER, _CEDAR)): _Road(((20, 2), (20, 4)), (22, 3), 19),
    frozenset((_BIRCH, _CEDAR)): _Road(((20, 6), (20, 8)), (22, 7), 19),
    frozenset((_ALDER, _DAMSON)): _Road(((20, 1), (41, 1)), (24, 0), 15),
    frozenset((_BIRCH, _ELM)): _Road(((20, 9), (41, 9)), (24, 10), 15),
    frozenset((_CEDAR, _DAMSON)): _Road(((42, 2), (42, 4)), (44, 3), 20),
    frozenset((_CEDAR, _ELM)): _Road(((42, 6), (42, 8)), (44, 7), 20),
    frozenset((_CEDAR, _FERN)): _Road(((41, 5), (65, 5)), (44, 5), 19),
    frozenset((_DAMSON, _FERN)): _Road(((53, 1), (66, 1), (66, 4)), (68, 1), 8),
    frozenset((_ELM, _FERN)): _Road(((53, 9), (66, 9), (66, 6)), (68, 8), 8),
}


class Castles(BoardMap[Village]):
    NAME = "Travel"
    FORMS = (Form.PICTURES,)
    FEWEST_LINES = _HEIGHT

    def is_in_play(self, scene: View) -> bool:
        return "port" not in scene.game.options

    def note(self, scene: View) -> str:
        of = scene.game.components.travel
        return f"a trip takes {amounts(of.price)}, {of.time} time and the road's cubes"

    def footnote(self, scene: View, room: Room) -> Text:
        marker = Span(STATIONS[scene.focus], f"seat{scene.focus}")
        return [marker, dim(f" has visited; {travel.next_castle(scene.game, scene.focus)}")]

    def chart(self, scene: View, room: Room) -> Chart:
        sheet = Sheet.within(room.width, _BETWEEN_CASTLES if room.has_pictures else ())
        routes, labels = [], []
        for path in _paths(scene.game):
            if road := _ROADS.get(frozenset(path.ends)):
                mark = marks.road(*path.ends)
                routes.append(Route(sheet.corners(road.corners), "beige", double=True, mark=mark))
                labels += _toll(sheet, road, path, mark)
        labels += sheet.card(_SITES[FARM], Face("Village", "green"), marks.place(FARM))
        for castle in CASTLES:
            face = _castle(scene, castle, sheet.room_in(_SITES[castle]))
            labels += sheet.card(_SITES[castle], face, marks.place(castle))
        return Chart(sheet.width, sheet.y(_HEIGHT), routes, labels)

    def draw(self, scene: View, room: Room) -> list[Text]:
        """Corrected components may join any two places, so some roads can only be listed."""
        undrawn = [
            marked(
                [
                    " to ".join(CASTLE_NAMES.get(end, "Village") for end in path.ends),
                    ": ",
                    price(path.cubes),
                ],
                marks.road(*path.ends),
            )
            for path in _paths(scene.game)
            if frozenset(path.ends) not in _ROADS
        ]
        more = labelled("More roads", joined(undrawn, "; "), 12, room.width) if undrawn else []
        return [*super().draw(scene, room), *more]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **travel.castles(scene)}


def _paths(game: Village) -> list[Path]:
    return [path for path in game.components.travel.paths.values() if path.ends]


def _toll(sheet: Sheet, road: _Road, path: Path, mark: Mark) -> list[Label]:
    x, y = road.label
    room = sheet.x(x + road.room) - sheet.x(x)
    lines = wrapped(joined(price_parts(path.cubes), ", ") or "free", room)
    return [
        from_left((sheet.x(x), sheet.y(y) + n), marked(line, mark)) for n, line in enumerate(lines)
    ]


def _castle(scene: View, castle: Place, room: int) -> Face:
    game, of = scene.game, scene.game.components
    has_flag = of.travel.castles[castle].flag and "inn" in game.options
    markers = [
        Span(STATIONS[seat], f"seat{seat} bold")
        for seat in scene.order
        if castle in game.families[seat].castles
    ]
    reward, there = travel.reward(of, castle), standing(game, castle)
    guests: Text = joined(figure(owner, member) for owner, member in there)
    if width_of(guests) > room:
        guests = count(len(there), "member")
    body = [
        reward if width_of(reward) <= room else "a reward",
        guests or Span("red flag" if has_flag else "", "red"),
    ]
    return Face(CASTLE_NAMES[castle], "beige", markers, body)
