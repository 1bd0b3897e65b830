"""A reader with the rules reference among its pages, and the search in it."""

from collections.abc import Mapping, Sequence

from core.engine.words import count
from tui.old.bars import Hint
from tui.old.canvas import Canvas
from tui.screens.reader import Lines, Reader
from tui.session.presenter import Topic
from tui.session.reference import search
from tui.text.spans import Span, Text, bold, dim, wrapped

RULES = "Rules"
_LONGEST_QUERY = 30


def topic_lines(topic: Topic, width: int, chapter: bool = False) -> list[Text]:
    """Its heading, with the German name beside it, and its text set in below."""
    heading: list[Text] = [bold(topic.title)]
    heading += [dim(f"  {topic.chapter}")] * chapter
    heading += [dim("  German: "), Span(topic.german, "beige")] * bool(topic.german)
    text: list[Text] = [["  ", line] for line in wrapped(topic.text, width - 2)]
    return [*wrapped(heading, width, indent=2), *text]


class RulesReader(Reader):
    """`/` opens the search from any page. While it is open, letters are text and not keys."""

    def __init__(self, heading: str, pages: Mapping[str, Lines], topics: Sequence[Topic]) -> None:
        """The reference takes the place of `pages[RULES]`, or else comes last."""
        super().__init__(heading, {**pages, RULES: self._lines})
        self._topics = self._found = topics
        self._query = ""
        self._typing = False
        self._laid_out: dict[int, list[Text]] = {}

    @property
    def is_typing(self) -> bool:
        return self._typing

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.page == RULES and (self._typing or self._query):
            cursor = Span("_" * self._typing, "accent bar")
            found = count(len(self._found), "entry", "entries")
            line = [
                Span("Search: ", "title bar"),
                self._query,
                cursor,
                Span(f"  {found}", "dim bar"),
            ]
            canvas.write_right(0, line, "bar")

    def footer(self, scrolling: list[Hint]) -> list[Hint]:
        if self._typing:
            done = [("choose", "done"), ("back", "clear")]
            return [("Type", "an English or German word"), *scrolling[:1], *done]
        return [("search", "search the rules"), *super().footer(scrolling)]

    def answer(self, key: str, character: str | None) -> None:
        if not self._typing:
            super().answer(key, character)
        elif key == "backspace":
            self._typing = bool(self._query)
            self._look_up(self._query[:-1])
        elif character and character.isprintable():
            self._look_up(self._query + character)
        else:
            self._typing = key in ("up", "down", "pageup", "pagedown")
            if key == "escape":
                self._look_up("")
            elif key != "enter":
                super().answer(key, character)

    def do_search(self) -> None:
        self.page, self._typing = RULES, True
        self._look_up("")

    def do_back(self) -> None:
        if self.page == RULES and self._query:
            self._look_up("")
        else:
            self.do_leave()

    def _look_up(self, query: str) -> None:
        self._query = query[:_LONGEST_QUERY]
        self._found = search(self._topics, self._query)
        self._laid_out = {}
        self.turn_to(RULES)

    def _lines(self, width: int) -> list[Text]:
        if not self._found:
            return ["", "No entry has all of those words. Esc shows every entry again."]
        if width not in self._laid_out:
            lines: list[Text] = []
            searching, chapter = bool(self._query.strip()), ""
            for topic in self._found:
                if not searching and topic.chapter != chapter:
                    chapter = topic.chapter
                    lines += [[Span(f"{chapter} ", "title"), _rule(width - len(chapter) - 1)]]
                lines += [*topic_lines(topic, width, searching), ""]
            self._laid_out[width] = lines[:-1]
        return self._laid_out[width]


def _rule(width: int) -> Span:
    return Span("─" * width, "line")
