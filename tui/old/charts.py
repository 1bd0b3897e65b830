"""Numbers as pictures: lines over time, a sparkline and a progress bar."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, clipped, dim, padded

_SPARKS = "▁▂▃▅▆▇"
"""Without the full block, which would run into the line above."""
_SCALE_WIDTH = 4
_LEGEND_WIDTH = 15
_SIGN_EVERY = 10


class Series(NamedTuple):
    sign: Span
    """It recurs along the line, and lends it its colour."""
    name: str
    values: Sequence[int]
    """Evenly spread over the chart's width."""


def sparkline(values: Sequence[int]) -> str:
    low, high = min(values, default=0), max(values, default=0)
    if low == high:
        return _SPARKS[len(_SPARKS) // 2] * len(values)
    return "".join(_SPARKS[round((len(_SPARKS) - 1) * (v - low) / (high - low))] for v in values)


def progress_bar(share: float, width: int) -> Text:
    done = round(share * width)
    return [Span("█" * done, "accent"), Span("░" * (width - done), "line"), f" {share:.0%}"]


def draw_lines(
    canvas: Canvas,
    series: Sequence[Series],
    ticks: Mapping[int, str],
    flags: Sequence[tuple[int, Span]],
) -> None:
    """Later series are drawn over earlier ones. Ticks and flags go by their place in the values."""
    plot = canvas.area(_SCALE_WIDTH + 1, 0, canvas.width - _SCALE_WIDTH - 1 - _LEGEND_WIDTH)
    bottom, last = canvas.height - 2, max(1, len(series[0].values) - 1)
    low = min(0, *(min(line.values) for line in series))
    high = max(low + 1, *(max(line.values) for line in series))

    def column(place: int) -> int:
        return round(place * (plot.width - 1) / last)

    def row(value: int) -> int:
        return bottom - round(bottom * (value - low) / (high - low))

    for y in range(bottom + 1):
        value = low + (high - low) * (bottom - y) / bottom
        label = f"{value:.0f}" if y in (0, bottom // 2, bottom) else ""
        canvas.write(0, y, [padded(dim(label), _SCALE_WIDTH, ">"), Span("│", "line")])
    canvas.write(_SCALE_WIDTH, bottom + 1, Span("└" + "─" * plot.width, "line"))
    free = 0
    for place, label in ticks.items():
        if free <= column(place) <= plot.width - len(label):
            free = plot.write(column(place), bottom + 1, dim(label)) + 1
    plot_end = _SCALE_WIDTH + 1 + plot.width
    canvas.write(plot_end + 1, bottom + 1, dim("round"))
    for place, _ in flags:
        plot.write_lines(column(place), 0, [Span("·", "dim")] * (bottom + 1))
    for number, line in enumerate(series):
        places = (round(x * last / (plot.width - 1)) for x in range(plot.width))
        rows = [row(line.values[min(place, len(line.values) - 1)]) for place in places]
        _draw_line(plot, rows, line.sign, 2 * number % _SIGN_EVERY)
    taken: set[int] = set()
    for place, flag in flags:
        near = sorted(range(plot.width), key=lambda x: abs(x - column(place)))
        x = next(x for x in near if x not in taken)
        plot.write(x, 0, flag)
        taken.add(x)
    _draw_legend(canvas.area(plot_end + 1, 0), series, [row(s.values[-1]) for s in series], bottom)


def _draw_line(plot: Canvas, rows: Sequence[int], sign: Span, offset: int) -> None:
    for x, (before, now) in enumerate(zip([rows[0], *rows], rows, strict=False)):
        if before == now:
            plot.write(x, now, sign if x % _SIGN_EVERY == offset else Span("─", sign.style))
            continue
        corners = "╭╯" if now < before else "╮╰"
        upright = [corners[0], *"│" * (abs(now - before) - 1), corners[1]]
        plot.write_lines(x, min(before, now), upright, sign.style)


def _draw_legend(legend: Canvas, series: Sequence[Series], rows: list[int], bottom: int) -> None:
    """Each name stands where its line ends, or as near as the others leave room."""
    ranked = sorted(zip(series, rows, strict=True), key=lambda pair: -pair[0].values[-1])
    y = -1
    for place, (line, row) in enumerate(ranked):
        y = min(max(row, y + 1), bottom + 1 - len(ranked) + place)
        name = clipped(Span(f" {line.name}", line.sign.style), legend.width - 5)
        legend.write(0, y, [line.sign, name, f" {line.values[-1]}"])
