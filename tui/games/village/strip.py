"""The seat strip: each family's points, lifetime track, farm and stock."""

from collections.abc import Sequence

from core.engine.words import count
from core.games.village.events import SpentTime
from core.games.village.inn.events import TimeSet
from core.games.village.inn.secret import hand_size
from core.games.village.pieces import COIN, COLOURS, FARM, GRAIN, KEPT, MARKER, Item
from core.games.village.state import Village
from tui.games.village import conny, face_down, looks
from tui.games.village.looks import View
from tui.text.glyphs import PREVIEWED
from tui.text.spans import Span, Text, dim, joined, padded, width_of

WARES = tuple(item for item in KEPT if item not in (*COLOURS, GRAIN, COIN, MARKER))


def strip(scene: View) -> list[Text]:
    game, seats = scene.game, scene.order
    scores = [
        f"{points}{'+' * face_down.hides_points(scene, seat)} VP"
        for seat, points in enumerate(face_down.left_out(scene).scores())
    ]
    columns: list[Sequence[Text]] = [
        [scene.who(seat, 12 if scene.roomy else 8) for seat in seats],
        [_tag(game, seat) for seat in seats],
        [
            padded(Span(scores[s], "bold", f"prestige:{s}"), max(map(len, scores)), ">")
            for s in seats
        ],
        [lifetime(scene, seat) for seat in seats],
        [_farm(scene, seat) for seat in seats],
        [_cubes(scene, seat) for seat in seats],
        [_count(game, seat, GRAIN, " grain") for seat in seats],
        [_count(game, seat, COIN, "$") for seat in seats],
    ]
    gap = 2 if scene.roomy else 1
    widths = [max(map(width_of, column)) for column in columns]
    widths = [width + gap * bool(width) for width in widths]
    room = (120 if scene.roomy else 80) - sum(widths)
    lines: list[Text] = [
        [
            [padded(column[row], width) for column, width in zip(columns, widths, strict=True)],
            _wares(game, seat, room),
        ]
        for row, seat in enumerate(seats)
    ]
    return [conny.strip_line(scene), *lines] if game.conny else lines


def _tag(game: Village, seat: int) -> Text:
    if game.families[seat].stock[MARKER]:
        return Span("next", "accent", f"stock:{seat}:{MARKER}")
    return dim("1st" * (seat == game.start_player and not game.conny))


def lifetime(scene: View, seat: int) -> list[Span]:
    """`··◌···●···†`: the marker, where the cursor row would put it, and the quill."""
    time = scene.game.families[seat].time
    lands = [
        event.lands if isinstance(event, SpentTime) else event.space
        for event in scene.previewed
        if isinstance(event, SpentTime | TimeSet) and event.seat == seat
    ]
    own = looks.sign(seat)
    signs = {**dict.fromkeys(lands[-1:], Span(PREVIEWED, f"{own.style} fill bold")), time: own}
    spaces = [
        signs.get(space, dim("·"))._replace(mark=f"time:{seat}:{space}" * (space == time))
        for space in range(scene.game.components.lifetime.spaces)
    ]
    return [*spaces, Span("†", "warn")]


def _farm(scene: View, seat: int) -> Text:
    farmers = [who for who in scene.game.families[seat].members if who.place is FARM]
    numbers = [looks.member(seat, who, with_sign=False) for who in farmers]
    return [dim("farm "), joined(numbers, " " * scene.roomy) or dim("-"), " "]


def _cubes(scene: View, seat: int) -> Text:
    """A column for each colour: `O`, `OO`, then `O3`."""
    cells: list[Text] = []
    for colour in COLOURS:
        stocks = [family.stock[colour] for family in scene.game.families]
        number, most = stocks[seat], 4 if scene.roomy else 2
        cubes = looks.cube(colour, number, f"stock:{seat}:{colour}")
        if number > most:
            cubes = cubes._replace(text=f"{cubes.text[0]}{number}")
        width = max(min(max(stocks), most), 1, len(f"O{max(stocks)}") * (max(stocks) > most))
        cells.append(padded(cubes if number else dim("·"), width))
    return [joined(cells), " "]


def _count(game: Village, seat: int, item: Item, unit: str) -> Text:
    number = game.families[seat].stock[item]
    return Span(f"{number}{unit}", looks.colour(item) if number else "dim", f"stock:{seat}:{item}")


def _wares(game: Village, seat: int, room: int) -> Text:
    wares, hand = looks.owned(game, seat, WARES), hand_size(game, seat)
    cards = count(hand, "card") * bool(hand)
    whole, short = (looks.pieces(wares, width, f"stock:{seat}") for width in (200, 0))
    gap = bool(wares and hand)
    return looks.fitting(
        room, [whole, ", " * gap, dim(cards)], [short, " " * gap, dim(cards)], short
    )
