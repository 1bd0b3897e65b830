"""The rules reference, with its search."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from core.engine.info import GameInfo
from core.engine.words import SetupError, count
from tui.screens.reader import LongPage, Page, Reader, Section, paragraphs
from tui.session.covers import game_title
from tui.session.presenter import Topic
from tui.session.reference import search, topics_for
from tui.text.spans import Span, Text, bold, dim, wrapped

if TYPE_CHECKING:
    from tui.app import Fiefdom

_LONGEST_QUERY = 40
_NOTHING_FOUND = "No entry has all of those words. Esc shows every entry again."


def open_rules(app: "Fiefdom", info: GameInfo) -> None:
    """Outside a game: with the shipped values, and the player's corrections."""
    try:
        topics = topics_for(info, app.library.components(info.name))
    except SetupError as error:
        app.tell("Those rules cannot be shown", [str(error)])
    else:
        app.push_screen(RulesReader([game_title(info), "  Rules"], [], topics))


def entry(topic: Topic, width: int, with_chapter: bool = False) -> list[Text]:
    """Its heading, with the German name beside it, and its text set in below."""
    heading: list[Text] = [bold(topic.title)]
    if with_chapter:
        heading.append(dim(f"  {topic.chapter}"))
    if topic.german:
        heading += [dim("  German: "), Span(topic.german, "beige")]
    text: list[Text] = [["  ", line] for line in wrapped(topic.text, width - 2)]
    return [*wrapped(heading, width, indent=2), *text, ""]


def _chapter_heading(chapter: str, width: int) -> list[Text]:
    return [[Span(f"{chapter} ", "title"), Span("─" * (width - len(chapter) - 1), "line")]]


def _by_chapter(topics: Sequence[Topic]) -> list[Section]:
    sections, chapter = [], ""
    for topic in topics:
        if topic.chapter != chapter:
            chapter = topic.chapter
            sections.append(Section(Span(chapter, "title"), partial(_chapter_heading, chapter)))
        sections.append(Section(["  ", topic.title], partial(entry, topic)))
    return sections


class RulesPage(LongPage):
    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__("Rules", _by_chapter(topics))
        self._topics = topics
        self.field = Input(
            placeholder="Press / or Enter, then type a word in English or German",
            max_length=_LONGEST_QUERY,
            classes="framed",
        )
        self.field.border_title = "Search"
        self.field.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield self.field
        yield from super().compose()

    def on_input_changed(self, event: Input.Changed) -> None:
        if not event.value.strip():
            self.field.border_subtitle = ""
            self.replace(_by_chapter(self._topics))
            return
        found = search(self._topics, event.value)
        self.field.border_subtitle = count(len(found), "entry", "entries")
        sections = [Section(t.title, partial(entry, t, with_chapter=True)) for t in found]
        self.replace(sections or [Section(dim("Nothing"), partial(paragraphs, [_NOTHING_FOUND]))])


class RulesReader(Reader, inherit_bindings=False):
    """The reference is its last page. `/` searches it from any page."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "search the rules", key_display="/"),
        Binding("enter", "choose", show=False),
        Binding("escape", "clear", "clear the search", key_display="Esc"),
        *Reader.BINDINGS,
    ]

    HELP = (
        "These are the game's rules, entry by entry. Press / and type to search them, in English "
        "or German. An entry is found if it has all of your words."
    )

    def __init__(self, heading: Text, pages: Sequence[Page], topics: Sequence[Topic]) -> None:
        self.rules = RulesPage(topics)
        super().__init__(heading, [*pages, self.rules])

    def turn_to(self, page: Page) -> None:
        if page is not self.rules:
            self.set_focus(None)
        super().turn_to(page)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "clear":
            field = self.rules.field
            return self.page is self.rules and (self.focused is field or bool(field.value))
        if action == "search":
            return self.focused is not self.rules.field
        return super().check_action(action, parameters)

    def action_choose(self) -> None:
        if self.page is self.rules:
            self.action_search()
        else:
            self.action_leave()

    def action_search(self) -> None:
        self.turn_to(self.rules)
        self.set_focus(self.rules.field)

    def action_clear(self) -> None:
        self.rules.field.clear()
        self.set_focus(None)
        self.refresh_bindings()

    def on_input_submitted(self) -> None:
        self.set_focus(None)
