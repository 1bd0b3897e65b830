"""A screen of text to read: one or more pages that scroll."""

from collections.abc import Callable, Mapping, Sequence

from tui.old.bars import Hint, draw_footer, draw_header, tabs
from tui.old.canvas import Canvas
from tui.old.screen import CanvasScreen
from tui.text.spans import Text, dim, wrapped

Lines = Callable[[int], Sequence[Text]]
"""A page's lines, for a width."""

_LONGEST_LINE = 100


class Reader(CanvasScreen):
    def __init__(self, heading: str, pages: Mapping[str, Lines], from_end: bool = False) -> None:
        super().__init__()
        self.heading = heading
        self.pages = pages
        self.page = next(iter(pages))
        self._top = 10**9 if from_end else 0
        self._height = 1

    def paint(self, canvas: Canvas) -> None:
        several = len(self.pages) > 1
        lines = self.pages[self.page](min(canvas.width - 2, _LONGEST_LINE))
        self._height = canvas.height - 3
        self._top = max(0, min(self._top, len(lines) - self._height))
        end = min(len(lines), self._top + self._height)
        draw_header(canvas, self.heading)
        canvas.write_lines(1, 1, lines[self._top : end])
        canvas.hline(0, canvas.height - 2)
        if several:
            canvas.write(1, canvas.height - 2, tabs(list(self.pages), self.page))
        scrolling: list[Hint] = []
        if len(lines) > self._height:
            place = f" {self._top + 1}-{end} of {len(lines)} "
            canvas.write_right(canvas.height - 2, dim(place), margin=1)
            scrolling = [("↑↓", "scroll"), ("PgUp PgDn", "a screen")]
        draw_footer(canvas, self.footer(scrolling))

    def footer(self, scrolling: list[Hint]) -> list[Hint]:
        turning = [("next_page", "next page")] * (len(self.pages) > 1)
        return [*turning, *scrolling, ("leave", "close")]

    def turn_to(self, page: str) -> None:
        self.page, self._top = page, 0

    def do_up(self) -> None:
        self._top -= 1

    def do_down(self) -> None:
        self._top += 1

    def do_scroll_up(self) -> None:
        self._top -= self._height - 1

    def do_scroll_down(self) -> None:
        self._top += self._height - 1

    def do_next_page(self, by: int = 1) -> None:
        names = list(self.pages)
        if len(names) > 1:
            self.turn_to(names[(names.index(self.page) + by) % len(names)])

    def do_previous_page(self) -> None:
        self.do_next_page(-1)

    def do_choose(self) -> None:
        self.do_leave()

    def do_log(self) -> None:
        self.do_leave()

    do_tick = do_scroll_down
    do_right = do_help = do_next_page
    do_left = do_previous_page


def paragraphs(texts: Sequence[Text], width: int) -> list[Text]:
    return [line for text in texts if text for line in ("", *wrapped(text, width))]
