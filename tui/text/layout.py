"""Arranging styled text in lines of a given width. Nothing is cut off: what is too long wraps."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from tui.text.spans import Span, Text, dim, longest_word, spans, width_of, wrapped

Block = Sequence[Text]
"""Lines, from the top down."""

_NARROWEST_COLUMN = 8


def filled(text: Text, width: int) -> list[Text]:
    """With spaces after it, up to `width`."""
    return [text, " " * (width - width_of(text))]


def centred(text: Text, width: int) -> list[Text]:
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

    A row's last cell takes all the room that is left. The gaps close, if that saves a line.
    """
    cells = tuple(tuple(tuple(spans(cell)) for cell in row) for row in rows)
    return [lines.copy() for lines in _in_columns(cells, width, gap)]


@lru_cache(maxsize=16)
def _in_columns(
    rows: tuple[tuple[tuple[Span, ...], ...], ...], width: int, gap: int
) -> list[list[Text]]:
    """A move leaves most tables as they were."""
    sizes = [[width_of(cell) for cell in row] for row in rows]
    columns = max(map(len, rows), default=0)
    widths = [
        max(row[column] for row in sizes if len(row) > column + 1) for column in range(columns - 1)
    ]
    widths.append(max((row[-1] for row in sizes if row and len(row) == columns), default=0))
    if sum(widths) + gap * (columns - 1) <= width:
        return _set_out(rows, widths, width, gap)
    floors = [
        max(_NARROWEST_COLUMN, *(longest_word(row[n]) for row in rows if len(row) > n))
        for n in range(columns)
    ]
    ways = (
        _set_out(rows, _narrowed(widths, floors, sizes, width - each * (columns - 1)), width, each)
        for each in range(gap, 0, -1)
    )
    return min(ways, key=lambda way: sum(map(len, way)))


def _set_out(
    rows: Sequence[Sequence[Text]], widths: Sequence[int], width: int, gap: int
) -> list[list[Text]]:
    def start(row: Sequence[Text]) -> int:
        return sum(widths[: len(row) - 1]) + gap * (len(row) - 1)

    def lines(row: Sequence[Text]) -> list[Text]:
        room = [*widths[: len(row) - 1], max(1, width - start(row))]
        return beside([wrapped(*cell) for cell in zip(row, room, strict=True)], room, gap)

    return [lines(row) if row else [""] for row in rows]


def _narrowed(
    wanted: Sequence[int], floors: Sequence[int], sizes: Sequence[Sequence[int]], room: int
) -> list[int]:
    """A cell at a time, from the column in which the fewest rows would have to wrap."""
    widths = list(wanted)

    def harm(column: int) -> float:
        wrapping = sum(len(row) > column and row[column] >= widths[column] for row in sizes)
        longest = max(row[column] for row in sizes if len(row) > column)
        # A column that has given much already would make its cells wrap more than once.
        return wrapping * (longest / widths[column]) ** 4 / longest

    while sum(widths) > room:
        wide = [column for column, size in enumerate(widths) if size > floors[column]]
        if not wide:
            break
        widths[min(wide, key=harm)] -= 1
    return widths
