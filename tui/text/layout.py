"""Arranging styled text in lines of a given width. Nothing is cut off: what is too long wraps."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from tui.text.spans import Span, Text, dim, spans, width_of, wrapped

Block = Sequence[Text]
"""Lines, from the top down."""

_NARROWEST_COLUMN = 8


def filled(text: Text, width: int) -> list[Span]:
    """With spaces after it, up to `width`."""
    parts = spans(text)
    return [*parts, Span(" " * (width - width_of(parts)))]


def centred(text: Text, width: int) -> list[Span]:
    return filled([" " * ((width - width_of(text)) // 2), text], width)


def spread(left: Text, right: Text, width: int) -> list[Text]:
    """One line, with a text at each end."""
    return [left, " " * max(1, width - width_of([left, right])), right]


def block_width(block: Block) -> int:
    return max(map(width_of, block), default=0)


def beside(blocks: Sequence[Block], widths: Sequence[int] = (), gap: int = 1) -> list[Text]:
    """Blocks side by side, their tops level. Each is as wide as its lines, unless told."""
    widths = widths or [block_width(block) for block in blocks]
    return [
        [
            *(filled(part, width + gap) for part, width in zip(parts[:-1], widths, strict=False)),
            parts[-1],
        ]
        for parts in zip_longest(*blocks, fillvalue="")
    ]


def labelled(label: Text, text: Text, label_width: int, width: int) -> list[Text]:
    """A label at the left, and a text that wraps beside it. A bare string is dimmed."""
    heading = dim(label) if isinstance(label, str) else label
    return beside([[heading], wrapped(text, width - label_width)], [label_width], gap=0)


def flowed(items: Iterable[Text], width: int, gap: int = 2) -> list[Text]:
    """Items one after the other, in as many lines as they need. One breaks only if it must."""
    lines: list[Text] = []
    for item in items:
        if lines and width_of([lines[-1], item]) + gap <= width:
            lines[-1] = [lines[-1], " " * gap, item]
        else:
            lines += wrapped(item, width, indent=2)
    return lines


def table(rows: Sequence[Sequence[Text]], width: int, gap: int = 2) -> list[Text]:
    return [line for row in in_columns(rows, width, gap) for line in row]


def in_columns(rows: Sequence[Sequence[Text]], width: int, gap: int = 2) -> list[list[Text]]:
    """Each row's lines, with its cells in line with the other rows'.

    A row's last cell takes all the room that is left. The gaps close before anything wraps.
    """
    widths = [
        max(width_of(row[column]) for row in rows if len(row) > column + 1)
        for column in range(max(map(len, rows), default=0) - 1)
    ]

    def start(row: Sequence[Text]) -> int:
        return sum(widths[: len(row) - 1]) + gap * (len(row) - 1)

    def overflows(row: Sequence[Text], most: int) -> bool:
        return start(row) + min(most, width_of(row[-1])) > width

    while gap > 1 and any(overflows(row, width) for row in rows if len(row) > len(widths)):
        gap -= 1
    while widths and max(widths) > _NARROWEST_COLUMN:
        if not any(overflows(row, max(widths)) for row in rows if row):
            break
        widths[widths.index(max(widths))] -= 1

    def lines(row: Sequence[Text]) -> list[Text]:
        sizes = [*widths[: len(row) - 1], max(1, width - start(row))]
        cells = [wrapped(cell, size) for cell, size in zip(row, sizes, strict=True)]
        return beside(cells, sizes, gap)

    return [lines(row) if row else [""] for row in rows]
