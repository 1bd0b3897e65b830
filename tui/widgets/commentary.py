"""The detail and the story together and unframed, for a window with one column."""

from collections.abc import Sequence

from tui.session.story import Passage
from tui.text.spans import Text
from tui.widgets.detail import DETAIL_LINES, paragraphs_that_fit
from tui.widgets.lines import Lines
from tui.widgets.story import lines_for_news, newest_lines


class Commentary(Lines):
    DEFAULT_CSS = """
    Commentary {
        padding: 0 1;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._story: list[Text] = []
        self._told: tuple[object, ...] = ()

    def comment(
        self,
        notes: Sequence[Text],
        detail: Text,
        passages: Sequence[Passage],
        news: int,
        is_unread: bool,
        size: tuple[int, int],
    ) -> None:
        """The notes come first. Unread news have the rest before the detail does."""
        width, height = size
        opens_round = bool(news) and passages[-news].is_heading
        kept = lines_for_news(passages, news - opens_round, width) if is_unread else 0
        newest = lines_for_news(passages, min(1, len(passages)), width) if notes else 0
        top: list[Text] = [*paragraphs_that_fit(notes, width, height - newest)]
        below = paragraphs_that_fit([detail], width, height) if detail else []
        if len(top) + len(below) <= height - max(kept, newest) or not (top or kept):
            top += below
        # With room to spare, the story stays where it is while the detail grows and shrinks.
        usual = DETAIL_LINES + 1
        room = height - len(top)
        if height - usual >= max(2, lines_for_news(passages, news, width)):
            room = min(room, height - usual)
        if self._told != (told := (id(passages), passages, news, width, room)):
            self._told, self._story = told, newest_lines(passages, news, width, room)
        self.show([*top, *[""] * (height - room - len(top)), *self._story])
