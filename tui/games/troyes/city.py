"""The City page in a small window: events, buildings, cathedral and cards at once."""

from core.games.troyes.pieces import (
    BUILDINGS,
    CARD_ROUNDS,
    COLOUR_OF,
    COLUMNS,
    LEVELS,
    PALACE,
    Activity,
    Building,
)
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, row_dice
from tui.games.troyes import looks
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import Span, Text, dim, joined, width_of

EVENTS_SHOWN = 5
_CELL = 11
_CARD_COLUMNS = ((0, 17), (18, 18), (37, 17))
_CARD_TITLES = ("Yellow", "White", "Red")


def draw_city(canvas: Canvas, scene: Scene[Troyes]) -> None:
    _draw_events(canvas, scene)
    canvas.hline(0, 4)
    for column, building in enumerate(BUILDINGS):
        _draw_building(canvas.area(column * _CELL, 4, _CELL - 1, 4), scene.game, building)
        canvas.vline(column * _CELL + _CELL - 1, 4, 4)
    canvas.write(3 * _CELL, 4, "Cathedral", "title")
    canvas.write_lines(3 * _CELL + 1, 5, cathedral_rows(scene.game))
    _draw_cards(canvas.area(0, 8), scene)


def _draw_events(canvas: Canvas, scene: Scene[Troyes]) -> None:
    game, of = scene.game, scene.game.components
    shown = len(game.queue) if len(game.queue) <= EVENTS_SHOWN else EVENTS_SHOWN - 1
    for place in range(shown):
        trouble, cell = game.queue[place].trouble, canvas.area(place * _CELL, 0, _CELL - 1, 4)
        values, key = of.events[trouble], f"events.{trouble}"
        cell.write(0, 0, looks.trouble_name(game, place))
        fight = [
            looks.divisor(values.colour, values.divisor),
            f" {values.vp[0]}/{values.vp[1]}",
            looks.doubt(of, f"{key}.fight", f"{key}.divisor", f"{key}.vp", f"{key}.banners"),
        ]
        effect = dim(looks.trouble_in_brief(of, trouble))
        cell.write_lines(0, 1, [effect, fight, looks.banners(scene, place)])
        if place < EVENTS_SHOWN - 1:
            canvas.vline(place * _CELL + _CELL - 1, 0, 4)
    if more := range(shown, len(game.queue)):
        cell = canvas.area(shown * _CELL, 0, _CELL - 1, 4)
        cell.write(0, 0, f"{len(more)} more", "title")
        cell.write_lines(0, 1, [looks.trouble_name(game, place) for place in more])


def building_rows(game: Troyes, building: Building, gap: str = "") -> list[Text]:
    spaces = [
        looks.space(owner, f"space:{building}:{number}")
        for number, owner in enumerate(game.buildings[building])
    ]
    if building is PALACE:
        return [
            [dim(f"{n + 1}{gap}"), spaces[n], dim(f" {gap}{n + 4}{gap}"), spaces[n + 3]]
            for n in range(3)
        ]
    length, starts = game.components.row_length[building], game.components.row_starts(building)
    dice = [row_dice(game.components, building, n) for n in starts]
    rows = [spaces[n : n + length] for n in starts]
    if length == 2:
        return [[dim(label + gap), row] for label, row in zip(dice, rows, strict=True)]
    # Rows of three leave no room for a label, so their dice go underneath.
    return [*rows, dim(" / ".join(dice).replace(",", ""))]


def expelled(game: Troyes, building: Building) -> list[Span]:
    return [looks.lying(o, f"expelled:{building}:{o}") for o in game.expelled[building]]


def building_title(building: Building) -> Span:
    return Span(name(building), f"{COLOUR_OF[building]} bold", f"building:{building}")


def _draw_building(cell: Canvas, game: Troyes, building: Building) -> None:
    cell.write(0, 0, building_title(building))
    cell.write_lines(0, 1, building_rows(game, building))
    lying = expelled(game, building)
    cell.write_lines(cell.width - 1, 1, lying[:3])
    cell.write_right(0, lying[3:])


def cathedral_rows(game: Troyes, gap: str = "") -> list[Text]:
    """From the top level down. The next free space of each column shows its die."""

    def cell(column: int, level: int) -> Text:
        cubes, mark = game.cathedral[column], f"cathedral:{column}:{level}"
        if level > len(cubes):
            return Span(" · ", "line", mark)
        return looks.space(cubes[level] if level < len(cubes) else None, mark, str(column + 1))

    return [
        joined((cell(column, level) for column in range(COLUMNS)), gap)
        for level in reversed(range(LEVELS))
    ]


def _draw_cards(canvas: Canvas, scene: Scene[Troyes]) -> None:
    """The lowest window has no row for their titles; a taller one has rules between rounds."""
    top, pitch = int(canvas.height > 6), 2 + (canvas.height >= 9)
    for number in range(CARD_ROUNDS if pitch == 3 else top):
        canvas.hline(0, number * pitch)
    for column, (x, width) in enumerate(_CARD_COLUMNS):
        if column:
            canvas.vline(x - 1, 0)
        if top:
            canvas.write(x, 0, _CARD_TITLES[column], _CARD_TITLES[column].lower())
        for number in range(CARD_ROUNDS):
            cell = canvas.area(x, top + number * pitch, width, 2)
            if (place := 3 * number + column) < len(scene.game.activities):
                _draw_card(cell, scene, scene.game.activities[place])
            else:
                cell.write(0, 0, f"in round {number + 1}", "line")


def _draw_card(cell: Canvas, scene: Scene[Troyes], activity: Activity) -> None:
    of, card = scene.game.components, activity.card
    values, key = of.cards[card], f"cards.{card}"
    spaces = looks.tradesmen(of, activity)
    cell.write(0, 0, looks.card_name(of, card, f"card:{card}"), width=cell.width - width_of(spaces))
    cell.write_right(0, spaces)
    hired = scene.viewer is not None and scene.viewer in activity.tradesmen
    terms = [
        Span("✓ ", "good") if hired else f"{values.hire}d",
        f" ÷{values.divisor}",
        looks.doubt(of, f"{key}.hire", f"{key}.divisor", f"{key}.spaces"),
    ]
    cell.write(0, 1, [terms, " ", dim(looks.card_in_brief(of, card, bool(scene.game.roy)))])
