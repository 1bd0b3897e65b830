"""The story at the table: its newest sentences, each of them whole."""

from collections.abc import Sequence

from textual import events

from tui.session.story import Passage
from tui.text.layout import spread
from tui.text.spans import Span, Text, spans, width_of, wrapped
from tui.widgets.framed import Framed

_INDENT = 2


def lines_for_news(passages: Sequence[Passage], news: int, width: int) -> int:
    newest = passages[len(passages) - news :]
    return sum(len(wrapped(passage.text, width, _INDENT)) for passage in newest)


def newest_lines(passages: Sequence[Passage], news: int, width: int, height: int) -> list[Text]:
    """What came before the news is dimmed. If not all the news fit, it says so."""
    lines: list[Text] = []
    shown = 0
    for passage in reversed(passages):
        text = spans(passage.text, "dim") if 0 < news <= shown else passage.text
        more = wrapped(text, width, _INDENT)
        if len(lines) + len(more) > height:
            break
        lines[:0] = more
        shown += 1
    missed = passages[len(passages) - news : len(passages) - shown]
    if lines and (number := sum(not passage.is_heading for passage in missed)):
        _mention(lines, Span(f"↑ {number} earlier: press m", "accent"), width, height)
    return lines


def _mention(lines: list[Text], notice: Span, width: int, height: int) -> None:
    if len(lines) < height:
        lines.insert(0, notice)
        return
    for y, line in enumerate(lines):
        if width_of([line, "  ", notice]) <= width:
            lines[y] = spread(line, notice, width)
            return


class Story(Framed):
    """The wheel goes back in it, a sentence at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._told: tuple[Sequence[Passage], int, int, int] = (), 0, 0, 0
        self._back = 0

    def tell(self, passages: Sequence[Passage], news: int, width: int, height: int) -> None:
        if self._told[0] is not passages or self._told[1:] != (news, width, height):
            self._told, self._back = (passages, news, width, height), 0
            self._draw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.go_back(1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.go_back(-1)

    def go_back(self, by: int) -> None:
        self._back = max(0, min(self._back + by, len(self._told[0]) - 1))
        self._draw()

    def _draw(self) -> None:
        passages, news, width, height = self._told
        earlier = passages[: len(passages) - self._back]
        self.show(newest_lines(earlier, 0 if self._back else news, width, height))
        self.set_borders(Span("Story", "title"), f"↓ {self._back} newer" if self._back else "")
