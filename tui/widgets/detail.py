"""The detail: what the cursor row, or the thing that is looked at, is and does."""

from collections.abc import Sequence

from tui.text.spans import Span, Text, wrapped
from tui.widgets.framed import Framed

DETAIL_LINES = 3
DETAIL_WIDTH = 78
"""A detail fits that many lines of this width."""


def lines_for_detail(width: int) -> int:
    """The height that any detail fits in. Narrow lines lose more at their ends."""
    if width >= DETAIL_WIDTH:
        return DETAIL_LINES
    return -(-DETAIL_LINES * DETAIL_WIDTH // max(1, width - 3))


def paragraphs_that_fit(paragraphs: Sequence[Text], width: int, height: int) -> list[list[Span]]:
    """The first, and as many more as fit whole."""
    lines: list[list[Span]] = []
    for paragraph in paragraphs:
        more = wrapped(paragraph, width)
        if lines and len(lines) + len(more) > height:
            break
        lines += more
    return lines


class Detail(Framed):
    def explain(self, paragraphs: Sequence[Text], width: int, height: int) -> None:
        self.show(paragraphs_that_fit(paragraphs, width, height))
        self.set_borders("")
