"""A screen of pages to read. A large window shows several of them at once."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.events import Click
from textual.geometry import Size
from textual.message import Message
from textual.widgets import OptionList, Tab, Tabs

from tui.screens.base import FiefdomScreen
from tui.text.layout import beside
from tui.text.spans import Text, width_of, wrapped
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.key_bar import KeyBar
from tui.widgets.palette import palette_of

Writer = Callable[[int], Sequence[Text]]
"""Gives a page's lines for a width."""

_LONGEST_LINE = 130
_LONGEST_TERM = 18
_TWO_PAGES = 110
_FEW_PAGES = 3
_ALL_PAGES = Size(160, 40)


def paragraphs(texts: Sequence[Text], width: int) -> list[Text]:
    lines: list[Text] = [line for text in texts if text for line in ("", *wrapped(text, width))]
    return lines[1:]


def glossary(entries: Sequence[tuple[Text, Text]], width: int, airy: bool = False) -> list[Text]:
    """Terms down the left, and what each means beside it."""
    column = min(_LONGEST_TERM, max(width_of(term) for term, _ in entries))
    lines: list[Text] = []
    for term, meaning in entries:
        if airy and lines:
            lines.append("")
        widths = [column, width - column - 2]
        lines += beside([wrapped(term, widths[0]), wrapped(meaning, widths[1])], widths, gap=2)
    return lines


class Page(Vertical):
    class Clicked(Message):
        def __init__(self, page: "Page") -> None:
            super().__init__()
            self.page = page

    STANDS_ALONE: ClassVar[bool] = False
    """Whether it takes the whole window, however large."""

    def __init__(self, heading: str, write: Writer, is_tall: bool = False) -> None:
        """Where all pages are in view, a tall one has two rows of the grid."""
        super().__init__(classes="-tall" if is_tall else "")
        self.heading, self.write = heading, write
        self.sheet = Fitted(heading, lambda room: write(min(room.width - 2, _LONGEST_LINE)))

    def compose(self) -> ComposeResult:
        yield self.sheet

    def scroll_to_line(self, line: int) -> None:
        self.sheet.scroll_to(y=line, animate=False, force=True, immediate=True)

    def on_click(self, event: Click) -> None:
        self.post_message(self.Clicked(self))


class Section(NamedTuple):
    title: Text
    """Its row in the contents."""
    write: Writer


class LongPage(Page):
    """Where there is room its contents stand beside it, and a click on them goes there."""

    STANDS_ALONE = True

    def __init__(self, heading: str, sections: Sequence[Section], from_end: bool = False) -> None:
        super().__init__(heading, self._write)
        self._sections = sections
        self._tops: list[int] = []
        self._from_end = from_end
        self._contents = OptionList(id="contents", classes="framed")
        self._contents.can_focus = False
        self._contents.border_title = "Contents"

    def compose(self) -> ComposeResult:
        yield Horizontal(self._contents, self.sheet)

    def on_mount(self) -> None:
        self._list_contents()
        self.watch(self.sheet, "scroll_y", self._follow, init=False)
        if self._from_end:
            self.sheet.anchor()

    def replace(self, sections: Sequence[Section]) -> None:
        self._sections = sections
        self._list_contents()
        self.scroll_to_line(0)
        self.sheet.redraw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.scroll_to_line(self._tops[event.option_index])
        self._contents.highlighted = event.option_index

    def _write(self, width: int) -> list[Text]:
        blocks = [section.write(width) for section in self._sections]
        self._tops = list(accumulate(map(len, blocks), initial=0))[:-1]
        return [line for block in blocks for line in block]

    def _list_contents(self) -> None:
        self._contents.set_options(palette_of(self).rich(s.title) for s in self._sections)
        self._contents.highlighted = 0

    def _follow(self, line: float) -> None:
        self._contents.highlighted = max(0, sum(top <= line for top in self._tops) - 1)


class Reader(FiefdomScreen, inherit_bindings=False):
    CSS_PATH = "reader.tcss"
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (_TWO_PAGES, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,right,l", "turn(1)", "next page", key_display="Tab"),
        Binding("shift+tab,left,h", "turn(-1)", show=False),
        Binding("down,j", "scroll_lines(1)", "scroll", key_display="↑↓"),
        Binding("up,k", "scroll_lines(-1)", show=False),
        Binding("pagedown,space", "scroll_screens(1)", show=False),
        Binding("pageup", "scroll_screens(-1)", show=False),
        Binding("home", "to_end(False)", show=False),
        Binding("end", "to_end(True)", show=False),
        Binding("enter,escape,m,M", "leave", show=False),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self, heading: Text, pages: Sequence[Page]) -> None:
        super().__init__()
        self.heading, self.pages = heading, list(pages)
        self.page = self.pages[0]
        self._by_tab = {f"page-{n}": page for n, page in enumerate(pages)}
        self._tabs = Tabs(*(Tab(page.heading, id=tab) for tab, page in self._by_tab.items()))
        self._tabs.can_focus = False
        self._tabs.display = len(pages) > 1
        self._grid = Grid(*pages, id="pages")

    def compose(self) -> ComposeResult:
        self._arrange_pages()
        yield from (HeaderBar(self.heading), self._tabs, self._grid)
        yield KeyBar()

    def on_resize(self) -> None:
        self._arrange_pages()

    def turn_to(self, page: Page) -> None:
        self.page = page
        self._tabs.active = f"page-{self.pages.index(page)}"
        self._arrange_pages()
        self.refresh_bindings()

    def on_tabs_tab_activated(self) -> None:
        page = self._by_tab[self._tabs.active]
        if page is not self.page:
            self.turn_to(page)

    def on_page_clicked(self, event: Page.Clicked) -> None:
        if event.page is not self.page:
            self.turn_to(event.page)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self.pages) > 1

    def action_turn(self, by: int) -> None:
        self.turn_to(self.pages[(self.pages.index(self.page) + by) % len(self.pages)])

    def action_scroll_lines(self, lines: int) -> None:
        self.page.scroll_to_line(self.page.sheet.scroll_offset.y + lines)

    def action_scroll_screens(self, screens: int) -> None:
        self.action_scroll_lines(screens * (self.page.sheet.size.height - 1))

    def action_to_end(self, last: bool) -> None:
        self.page.scroll_to_line(len(self.page.sheet.lines) if last else 0)

    def _arrange_pages(self) -> None:
        shown = self._pages_in_view()
        self._grid.set_classes(f"-of-{len(shown)}")
        for page in self.pages:
            page.display = page in shown
            page.sheet.set_class(page is self.page, "-live")

    def _pages_in_view(self) -> list[Page]:
        width, height = self.app.size
        if self.page.STANDS_ALONE or width < _TWO_PAGES:
            return [self.page]
        short = [page for page in self.pages if not page.STANDS_ALONE]
        is_large = width >= _ALL_PAGES.width and height >= _ALL_PAGES.height
        if is_large or len(short) <= _FEW_PAGES:
            return short
        left = short.index(self.page) // 2 * 2
        return short[left : left + 2]
