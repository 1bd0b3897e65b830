"""The sea: the harbour, the open water and the islands, with the ships."""

from collections.abc import Mapping
from typing import NamedTuple

from core.engine.marks import Mark
from core.engine.words import count
from core.games.village import marks
from core.games.village.pieces import Item, noun
from core.games.village.port.pieces import HARBOUR, ISLANDS, LIGHTHOUSE_OF, Spot
from core.games.village.port.texts import spot_name
from core.games.village.state import Village
from tui.games.village.descriptions import family, travel
from tui.games.village.panels.charts import Face, Sheet, Site
from tui.games.village.pieces import View, figures
from tui.text.layout import labelled
from tui.text.spans import Text, dim, seat_sign, width_of
from tui.widgets.board_map import BoardMap, Chart, Point, Route
from tui.widgets.panel import Form, Room

T1, T2, T3, T4, T5, T6 = Spot.T1, Spot.T2, Spot.T3, Spot.T4, Spot.T5, Spot.T6
I1, I2, I3, I4, I5, I6 = ISLANDS
_USES = {Item.CHEST: "of secret loot"}


class _Map(NamedTuple):
    sites: Mapping[Spot, Site]
    links: Mapping[tuple[Spot, Spot], tuple[Point, ...]]
    height: int
    gaps: tuple[int, ...] = ()
    """The rows above which water is let in, where the panel has the height."""

    def course(self, one: Spot, other: Spot) -> tuple[Point, ...] | None:
        return self.links.get((one, other)) or self.links.get((other, one))


def _bay(top: int, height: int) -> Site:
    return Site(10, 20, top, height)


def _near(top: int, height: int) -> Site:
    return Site(22, 48, top, height)


def _far(top: int, height: int) -> Site:
    return Site(51, 76, top, height)


def _across(left: int, right: int, y: int) -> tuple[Point, ...]:
    return (left, y), (right, y)


def _down(x: int, top: int, bottom: int) -> tuple[Point, ...]:
    return (x, top), (x, bottom)


_PRINTED = _Map(
    {
        HARBOUR: Site(0, 8, 4, 2),
        T1: _bay(0, 2),
        T2: _bay(4, 2),
        T3: _bay(9, 2),
        I1: _near(0, 3),
        T4: Site(29, 44, 3, 1),
        I5: Site(24, 48, 4, 2),
        I3: _near(6, 3),
        I4: _near(9, 3),
        I2: _far(0, 3),
        I6: Site(57, 76, 4, 2),
        T6: Site(61, 74, 7, 1),
        T5: Site(53, 72, 9, 2),
    },
    {
        (HARBOUR, T1): ((3, 4), (3, 0), (11, 0)),
        (HARBOUR, T2): _across(6, 11, 4),
        (HARBOUR, T3): ((3, 5), (3, 9), (11, 9)),
        (T1, T2): _down(12, 1, 4),
        (T2, T3): _down(12, 5, 9),
        (T1, I1): _across(18, 23, 0),
        (I1, I2): _across(46, 52, 0),
        (T2, T4): ((17, 4), (17, 3), (30, 3)),
        (T4, I2): ((42, 3), (54, 3), (54, 2)),
        (T2, I5): _across(18, 25, 4),
        (T2, I3): ((17, 5), (17, 7), (23, 7)),
        (T3, I4): _across(18, 23, 9),
        (I3, T5): ((46, 7), (55, 7), (55, 9)),
        (I4, T5): _across(46, 54, 10),
        (T5, T6): _down(66, 7, 9),
        (T6, I6): _down(66, 5, 7),
    },
    height=12,
    gaps=(3, 4, 6, 9),
)
_FIRST_RELEASE = _Map(
    {
        HARBOUR: Site(0, 8, 0, 15),
        T1: _bay(0, 2),
        T5: _bay(6, 3),
        T2: _bay(12, 2),
        I1: _near(0, 3),
        I5: _near(6, 3),
        I3: _near(12, 3),
        I2: _far(0, 3),
        T3: _far(4, 1),
        I6: _far(6, 3),
        T4: _far(10, 1),
        I4: _far(12, 3),
    },
    {
        (HARBOUR, T1): _across(6, 11, 0),
        (HARBOUR, T2): _across(6, 11, 12),
        (T1, I1): _across(18, 23, 0),
        (I1, I2): _across(46, 52, 0),
        (I2, T3): _down(55, 2, 4),
        (T3, I6): _down(55, 4, 6),
        (T2, I3): _across(18, 23, 12),
        (I3, I4): _across(46, 52, 12),
        (I4, T4): _down(55, 10, 12),
        (T4, I6): _down(55, 8, 10),
        (I1, T5): ((26, 2), (26, 4), (14, 4), (14, 6)),
        (I3, T5): ((26, 12), (26, 10), (14, 10), (14, 8)),
        (T5, I5): _across(18, 23, 6),
        (I5, I6): _across(46, 52, 6),
    },
    height=15,
)


class Sea(BoardMap[Village]):
    NAME = "Sea"
    FEWEST_LINES = min(_PRINTED.height, _FIRST_RELEASE.height)
    FORMS = (Form.PICTURES,)

    def is_in_play(self, scene: View) -> bool:
        return "port" in scene.game.options

    def note(self, scene: View) -> str:
        time = scene.game.components.port.time
        return f"open water costs {time} time; a member left at a lighthouse scores it"

    def footnote(self, scene: View, room: Room) -> Text:
        game, seat = scene.game, scene.focus
        if game.families[seat].ship.captain is None:
            return ""
        return [seat_sign(seat), dim(" carries "), family.aboard(game, seat)]

    def chart(self, scene: View, room: Room) -> Chart:
        drawn = _map_of(scene.game)
        sheet = Sheet.within(room.width, drawn.gaps if room.has_pictures else ())
        courses = (drawn.course(*link) for link in scene.game.components.port.links)
        routes = [Route(sheet.corners(course), "blue", double=True) for course in courses if course]
        labels = [
            label
            for spot, site in drawn.sites.items()
            for label in sheet.card(site, _face(scene, spot, site, sheet), marks.spot(spot))
        ]
        return Chart(sheet.width, sheet.y(drawn.height), routes, labels)

    def draw(self, scene: View, room: Room) -> list[Text]:
        """Corrected components may link any two spaces, so some links can only be listed."""
        of, drawn = scene.game.components, _map_of(scene.game)
        undrawn = "; ".join(
            f"{spot_name(one, of)} to {spot_name(other, of)}"
            for one, other in of.port.links
            if not drawn.course(one, other)
        )
        more = labelled("More links", undrawn, 12, room.width) if undrawn else []
        return [*super().draw(scene, room), *more]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **travel.sea(scene)}


def _map_of(game: Village) -> _Map:
    return _FIRST_RELEASE if game.components.port.is_first_map else _PRINTED


def _face(scene: View, spot: Spot, site: Site, sheet: Sheet) -> Face:
    game, name = scene.game, spot_name(spot, scene.game.components)
    ships = [
        seat_sign(seat, marks.ship(seat))
        for seat in scene.order
        if game.families[seat].ship.spot is spot
    ]
    if spot in ISLANDS:
        return Face(name, "green", ships, _offers(game, spot, sheet.room_in(site)))
    colour = "beige" if spot is HARBOUR else "blue"
    return Face(name, colour, ships) if site.height == 1 else Face(name, colour, body=[ships])


def _offers(game: Village, spot: Spot, room: int) -> list[Text]:
    island = game.components.port.islands[spot]
    trade = [
        f"{(left := game.port.pile_size(item))} {noun(item, left)} {_USES.get(item, 'to load')}"
        for item in island.pile
    ]
    if island.prices:
        wanted = f"buys {', '.join(island.prices)}"
        trade.append(
            wanted
            if width_of(wanted) <= room
            else f"buys {count(len(island.prices), 'kind')} of cargo"
        )
    lines: list[Text] = [*trade[:1]]
    if island.lighthouse_points:
        keeper = figures(game, LIGHTHOUSE_OF[spot])
        lines.append([dim("lighthouse: "), keeper or dim(f"{island.lighthouse_points} VP")])
    return lines
