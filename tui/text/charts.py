"""Numbers as pictures: bars, a sparkline, columns, and lines over time."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tui.text.layout import block_width, centred
from tui.text.spans import Span, Text, bold, dim

_SPARKS = "▁▂▃▅▆▇"
"""Without the full block, which would run into the line above."""
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 12
_SIGN_EVERY = 10
_LINES_TO_A_LABEL = 2
_SCALE_STEPS = (1, 2, 5, 10, 20, 50, 100)

_Grid = list[list[Span]]


class Series(NamedTuple):
    sign: Span
    """It recurs along the line, and lends it its colour."""
    name: Text
    values: Sequence[int]
    """Evenly spread over the chart's width."""


def bar(value: float, most: int, width: int, colour: str) -> Span:
    """Any value above 0 shows."""
    cells = max(1, round(width * value / most)) if value > 0 else 0
    return Span("▇" * cells, colour)


def sparkline(values: Sequence[int]) -> str:
    low, high = min(values, default=0), max(values, default=0)
    if low == high:
        return _SPARKS[len(_SPARKS) // 2] * len(values)
    return "".join(_SPARKS[round((len(_SPARKS) - 1) * (v - low) / (high - low))] for v in values)


def column_chart(values: Sequence[int], width: int, height: int) -> list[Text]:
    """As many of the last values as fit, each under its number. The highest stands out."""
    narrowest = max(len(str(value)) for value in values) + 1
    values = values[-(width // narrowest) :]
    step, top = min(_WIDEST_COLUMN, width // len(values)), max(values)

    def cell(value: int, level: int) -> Text:
        full, half = divmod(max(0, round(2 * (height - 1) * value / max(1, top))), 2)
        colour = "accent" if value == top else "teal"
        if level < full + half:
            return Span(("█" if level < full else "▄") * (step - 1), colour)
        return bold(str(value)) if level == full + half else ""

    return [
        centred([[centred(cell(value, level), step - 1), " "] for value in values], width)
        for level in reversed(range(height))
    ]


def line_chart(
    series: Sequence[Series],
    ticks: Mapping[int, str],
    width: int,
    height: int,
) -> list[Text]:
    """Later series are drawn over earlier ones. Ticks go by their place in the values."""
    bottom, last = height - 2, max(1, len(series[0].values) - 1)
    low = min(0, *(min(line.values) for line in series))
    high = max(low + 1, *(max(line.values) for line in series))
    scale_width = max(len(str(low)), len(str(high)))

    def row(value: int) -> int:
        return bottom - round(bottom * (value - low) / (high - low))

    ranked = sorted(series, key=lambda line: -line.values[-1])
    names: list[Text] = [[" ", line.name, " ", bold(str(line.values[-1]))] for line in ranked]
    legend = _spread_out(names, [row(line.values[-1]) for line in ranked], height)
    across = width - scale_width - 1 - block_width(names)

    def column(place: int) -> int:
        return round(place * (across - 1) / last)

    plot: _Grid = [[Span(" ")] * across for _ in range(bottom + 1)]
    for number, line in enumerate(series):
        places = (min(round(x * last / (across - 1)), len(line.values) - 1) for x in range(across))
        _draw_line(plot, [row(line.values[place]) for place in places], line.sign, 2 * number)

    labels = {row(value): str(value) for value in _round_values(low, high, bottom)}
    lines: list[Text] = [
        [dim(labels.get(y, "").rjust(scale_width)), Span("│", "line"), cells, legend[y]]
        for y, cells in enumerate(plot)
    ]
    axis = axis_line({column(place): label for place, label in ticks.items()}, across)
    return [*lines, [" " * scale_width, Span("└", "line"), axis, legend[-1]]]


def level_chart(
    values: Sequence[int],
    span: tuple[int, int],
    levels: Mapping[int, str],
    marked: int | None,
    width: int,
    height: int,
) -> list[Text]:
    """One line across named levels. `marked` is the place of a value to point out."""
    (low, high), last = span, max(1, len(values) - 1)
    scale_width = len(str(high))
    across = width - scale_width - 2 - max(map(len, levels.values()), default=0)

    def row(value: float) -> int:
        return height - 1 - round((height - 1) * (value - low) / max(1, high - low))

    def value_at(x: int) -> float:
        place, beyond = divmod(x * last, across - 1)
        following = values[min(place + 1, len(values) - 1)]
        return values[place] + (following - values[place]) * beyond / (across - 1)

    named = {row(value): (value, name) for value, name in levels.items()}
    plot = [[Span("┄", "line") if y in named else Span(" ")] * across for y in range(height)]
    _draw_line(plot, [row(value_at(x)) for x in range(across)], Span("─", "teal"), 0)
    if marked is not None:
        plot[row(values[marked])][round(marked * (across - 1) / last)] = Span("●", "accent bold")
    scale = {0: (high, ""), height - 1: (low, "")} | named
    labels = [scale.get(y, ("", "")) for y in range(height)]
    return [
        [dim(str(value).rjust(scale_width)), Span("│", "line"), cells, " ", name]
        for (value, name), cells in zip(labels, plot, strict=True)
    ]


def _round_values(low: int, high: int, lines: int) -> list[int]:
    """For the scale: as many as leave a gap between them."""
    least = _LINES_TO_A_LABEL * (high - low) / max(1, lines)
    step = next((step for step in _SCALE_STEPS if step >= least), high - low)
    return [value for value in range(low, high + 1) if value % step == 0]


def _draw_line(plot: _Grid, rows: Sequence[int], sign: Span, offset: int) -> None:
    for x, (before, now) in enumerate(pairwise([rows[0], *rows])):
        if before == now:
            plot[now][x] = sign if x % _SIGN_EVERY == offset else Span("─", sign.style)
            continue
        upper, lower = "╭╯" if now < before else "╮╰"
        upright = [upper, *"│" * (abs(now - before) - 1), lower]
        for y, glyph in enumerate(upright, min(before, now)):
            plot[y][x] = Span(glyph, sign.style)


def axis_line(labels: Mapping[int, str], width: int) -> list[Span]:
    """A label that would run into the one before is left out."""
    cells, free = [Span("─", "line")] * width, 0
    for x, label in labels.items():
        if free <= x <= width - len(label):
            cells[x : x + len(label)] = map(dim, label)
            free = x + len(label) + 1
    return cells


def _spread_out(names: Sequence[Text], rows: Sequence[int], height: int) -> list[Text]:
    """Each name stands in its row, or as near as the others leave room."""
    lines: list[Text] = [""] * height
    y = -1
    for place, (name, row) in enumerate(zip(names, rows, strict=True)):
        y = min(max(row, y + 1), height - len(names) + place)
        lines[max(0, y)] = name
    return lines


def area_chart(shares: Sequence[float | None], styles: Sequence[str], height: int) -> list[Text]:
    """A column of cells for each share from 0 to 1. One that is not known stays blank."""

    def cell(share: float | None, style: str, level: int) -> Span:
        if share is None:
            return Span(" ")
        eighths = max(1, round(8 * height * share)) - 8 * level
        return Span(_EIGHTHS[max(0, min(8, eighths))], style)

    return [
        [cell(share, style, level) for share, style in zip(shares, styles, strict=True)]
        for level in reversed(range(height))
    ]
