"""A map of places on a grid, with the links between them: for the castles and for the sea."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from tui.old.canvas import Canvas
from tui.text.spans import Text, width_of

N = TypeVar("N", bound=Hashable)
Point = tuple[int, int]

_CORNERS = {(True, True): "┌", (True, False): "┐", (False, True): "└", (False, False): "┘"}
"""By whether the link leaves upwards, and whether it then turns to the right."""


def draw_links(
    canvas: Canvas, at: Mapping[N, Point], links: Iterable[tuple[N, N, Text]], clear: Point = (2, 1)
) -> list[tuple[N, N, Text]]:
    """Draws each link with its label, and returns those that would cross another place.

    A label keeps `clear` of the place that it leads to. A link that is not straight leaves the
    middle row upwards or downwards, and then turns. Corrected components may link any two places.
    """
    middle = sorted({y for _, y in at.values()})[1]
    undrawn = []
    for one, other, label in links:
        (x, y), (to_x, to_y) = sorted((at[one], at[other]), key=lambda point: point[1] != middle)
        left, right, top, bottom = min(x, to_x), max(x, to_x), min(y, to_y), max(y, to_y)
        cells = {(x, row) for row in range(top, bottom + 1)}
        cells |= {(column, to_y) for column in range(left, right + 1)}
        if len(cells.intersection(at.values())) > 2 or bottom - top > max(
            middle - top, bottom - middle
        ):
            undrawn.append((one, other, label))
            continue
        canvas.write_lines(x, top, "│" * (bottom - top + 1), "line")
        if left < right:
            canvas.write(left, to_y, "─" * (right - left + 1), "line")
            canvas.write(x, to_y, _CORNERS[to_y < y, x < to_x] if top < bottom else "─", "line")
            bend = top < bottom and x < to_x
            canvas.write(left + 2 if bend else right - width_of(label) - clear[0], to_y, label)
        else:
            canvas.write(x, bottom - clear[1], label)
    return undrawn
