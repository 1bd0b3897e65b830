"""The Village page: the action spaces with their cubes and members, the stalls and the chronicle.

It is drawn in bands. Each has a form for the smallest window, and takes more rows if it gets them.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from core.games.village.death import capacities
from core.games.village.pieces import (
    BAG,
    CASTLES,
    CHRONICLE,
    CHURCH,
    COUNCIL,
    HOMES,
    LIGHTHOUSES,
    RANKS,
    Item,
    Place,
    Rest,
    Space,
)
from core.games.village.state import Village
from core.games.village.texts import space_name
from tui.games.village import looks
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.old.market import Stall, draw_market
from tui.old.track import slots
from tui.text.spans import Span, Text, dim, width_of

Cell: TypeAlias = "Text | Callable[[int], Text]"
"""A text, or what makes one that fits a width."""

SMALLEST = 14

MEMBERS_AT = {
    Space.TRAVEL: (*CASTLES, Place.SHIP, *LIGHTHOUSES),
    Space.INN: (Place.INN,),
    Space.MARRIAGE: (*RANKS, *HOMES),
}
SMALL_SPACES = (
    *(Space.HARVEST, Space.FAMILY, Space.TRAVEL),
    *(Space.INN, Space.MARRIAGE, Space.SMUGGLER),
)
_WORKSHOP_NAMES = {Place.WAINWRIGHT: "Wagons"}


def draw_village(canvas: Canvas, scene: View) -> None:
    game, spare = scene.game, canvas.height - SMALLEST
    y = _crafts(canvas, game, spare >= 2)
    y = _council_and_church(canvas, game, y, spare >= 3, spare >= 4)
    y = _small_spaces(canvas, game, y)
    y = _market(canvas, game, y)
    draw_chronicle(canvas, game, y, spare >= 1)


def space_title(game: Village, space: Space, width: int = 200) -> Text:
    name = space_name(space)
    cubes = looks.cubes_on(game, space, width - len(name) - 3)
    return [" ", looks.heading(name, f"space:{space}"), " ", cubes, " "]


def crowd(game: Village, *places: Place) -> Callable[[int], Text]:
    return lambda width: looks.members(game, *places, width=width)


def draw_columns(canvas: Canvas, y: int, columns: Sequence[Sequence[Cell]]) -> None:
    """Side by side, as evenly as their contents allow."""

    def text(cell: Cell, width: int) -> Text:
        return cell(width) if callable(cell) else cell

    needs = [max(width_of(text(cell, canvas.width)) for cell in column) + 1 for column in columns]
    x = 0
    for column, width in zip(columns, looks.shares(needs, canvas.width + 1), strict=True):
        canvas.area(x, y, width - 1).write_lines(0, 0, [text(cell, width - 1) for cell in column])
        x += width


def place_label(name: str, place: Place) -> Span:
    return Span(name, "bold", f"place:{place}")


def _crafts(canvas: Canvas, game: Village, priced: bool) -> int:
    of = game.components
    canvas.hline(0, 0)
    canvas.write(0, 0, space_title(game, Space.CRAFTS))
    columns: list[list[Cell]] = []
    for workshop in dict.fromkeys(game.rules.workshops.values()):
        values, name = of.crafts[workshop], _WORKSHOP_NAMES.get(workshop, workshop.title())
        price: Text = [looks.pieces(values.price, 4), dim(f"/{values.time}t")]
        columns.append([place_label(name, workshop), *[price] * priced, crowd(game, workshop)])
    grinding = [looks.piece(Item.GRAIN, of.mill.grain, short=True), dim(f"+{of.mill.time}t")]
    columns.append([Span("Mill", "bold", "mill"), *[grinding] * priced])
    draw_columns(canvas.area(1, 0), 1, columns)
    return 3 + priced


def _council_and_church(canvas: Canvas, game: Village, y: int, scored: bool, told: bool) -> int:
    of, height = game.components, 3 + scored + told
    perks = ("first", "cubes", "good", "$→VP")
    council: list[list[Cell]] = [
        [
            place_label(f"[{stage}]", place),
            *[dim(f"{of.council.points[stage - 1]} VP")] * scored,
            *[dim(perks[stage - 1])] * told,
            crowd(game, place),
        ]
        for stage, place in enumerate(COUNCIL, 1)
    ]
    church: list[list[Cell]] = [
        [place_label("Bag", BAG), *[""] * (scored + told), crowd(game, BAG)]
    ]
    for stage, place in enumerate(CHURCH, 1):
        worth = dim(f"{of.church.points[stage - 1]} VP")
        grain = f"{of.church.grain[stage]}Gr{church_doubt(game, stage)}" if stage > 1 else ""
        label = place_label(f"[{stage}]", place)
        church.append([label, *[worth] * scored, *[dim(grain)] * told, crowd(game, place)])
    left = 25
    titles = [space_title(game, space, left) for space in (Space.COUNCIL, Space.CHURCH)]
    draw_market(canvas, y, height, [Stall(titles[0], width=left + 1), Stall(titles[1])])
    draw_columns(canvas.area(1, 0, left - 1), y + 1, council)
    draw_columns(canvas.area(left + 2, 0), y + 1, church)
    return y + height


def church_doubt(game: Village, stage: int) -> str:
    return looks.unsure(game.components, f"church.grain.{stage}")


def _small_spaces(canvas: Canvas, game: Village, y: int) -> int:
    spaces = [space for space in SMALL_SPACES if space in game.cubes]
    pad = " " * (len(spaces) < 6)

    def lines(space: Space, width: int) -> list[Text]:
        there = looks.members(game, *MEMBERS_AT.get(space, ()), width=width)
        return [looks.cubes_on(game, space, width), there]

    def need(space: Space) -> int:
        tight = max(
            len(game.cubes[space]), width_of(looks.members(game, *MEMBERS_AT.get(space, ()))) // 2
        )
        return max(len(space), tight) + 1 + 2 * len(pad)

    stalls = [
        Stall(
            [pad, looks.heading(space_name(space), f"space:{space}"), pad],
            [[pad, line] for line in lines(space, width - 1 - len(pad))],
            width,
        )
        for space, width in zip(
            spaces, looks.shares(list(map(need, spaces)), canvas.width + 1), strict=True
        )
    ]
    draw_market(canvas, y, 3, stalls)
    return y + 3


def _market(canvas: Canvas, game: Village, y: int) -> int:
    pad = " " * (len(game.stalls) < 5)
    title = [pad, looks.heading("Market", "space:market"), pad]
    stalls = [Stall(title, [[pad, looks.cubes_on(game, Space.MARKET)]], 7 + 2 * len(pad))]
    width = (canvas.width + 1 - stalls[0].width) // len(game.stalls) - 1 - len(pad)
    for spot, name in enumerate(game.stalls, 1):
        if name is None:
            stalls.append(Stall("", [[pad, dim("·")]]))
            continue
        wants = game.components.customers[name].wants
        kinds = [[item for item in wants if item is kind] for kind in dict.fromkeys(wants)]
        lines = (
            [
                looks.pieces(items, width)
                for items in (kinds[0], [i for i in wants if i is not wants[0]])
            ]
            if kinds
            else [[dim("nothing")]]
        )
        worth = Span(looks.points(game.components, name), "bold", f"stall:{spot}")
        stalls.append(Stall([pad, worth, pad], [[pad, line] for line in lines]))
    draw_market(canvas, y, 3, stalls)
    return y + 3


def _rest_title(rest: Rest) -> str:
    return "Graves" if rest is Rest.GRAVE else rest.title()


def draw_chronicle(canvas: Canvas, game: Village, y: int, headed: bool) -> None:
    """Without a row for the heading, the names of the parts stand in the rule."""
    spaces = capacities(game)
    bard = [Rest.BARD] * any(dead.rest is Rest.BARD for dead in game.dead)
    graves = [rest for rest in (Rest.GRAVE, Rest.SEA) if rest in spaces]

    def column(rest: Rest) -> list[Cell]:
        signs = [looks.sign(dead.owner) for dead in game.dead if dead.rest is rest]
        name = Span(_rest_title(rest), "bold" if headed else "title", f"rest:{rest}")
        return [name, slots(signs, spaces.get(rest, 0))]

    left = canvas.width * 3 // 4 if len(graves) > 1 else canvas.width * 5 // 6
    left += len(bard) * (len(graves) > 1)
    doubt = looks.unsure(game.components, f"chronicle.{game.table_size}.farm")
    free = sum(game.room[part] for part in CHRONICLE)
    title = [" Chronicle ", dim(f"{free}{doubt} free ")] if headed else ""
    draw_market(canvas, y, 2 + headed, [Stall(title, width=left + 1), Stall("")])
    draw_columns(canvas.area(1, 0, left - 1), y + headed, [column(r) for r in (*CHRONICLE, *bard)])
    draw_columns(
        canvas.area(left + 1 + (len(graves) < 2 or left > 54), 0),
        y + headed,
        list(map(column, graves)),
    )
