"""The board: a game's panels with the menu, the detail and the story, and which are in view."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from textual.geometry import Size

from core.engine.marks import Mark
from tui.screens.table.containers import Column
from tui.screens.table.heights import Heights
from tui.session.navigator import Navigator
from tui.session.preview import NO_PREVIEW
from tui.session.scene import Scene
from tui.session.table import Table
from tui.text.spans import Span, Text, dim, joined, width_of, wrapped
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.detail import DETAIL_LINES, Detail, lines_for_detail
from tui.widgets.lines import Lines
from tui.widgets.panel import Form, Panel, Room
from tui.widgets.standings import Standings
from tui.widgets.story import Story, lines_for_news

_FEWEST_ROWS = 3
_MOST_NEWS_LINES = 6


class Board(Column):
    """It holds an `ActionMenu`, and either a `Commentary` or a `Detail` and a `Story`."""

    def __init__(self, table: Table, menu_rows: int, classes: str) -> None:
        super().__init__(classes=classes)
        self._table, self._menu_rows = table, menu_rows
        self.panels: list[Panel[Any]] = []
        self._parts: list[Lines] = []
        self.turned_to: Panel[Any] | None = None
        """The panel that Tab or look mode has asked for."""
        self._stops: list[Panel[Any]] = []
        """The panels that are not wholly in view unless they are turned to."""
        self._fitted: tuple[object, ...] = ()
        self._wanted: Sequence[str] = ()
        self._decision: Navigator | None = None
        self._tabs: Text = ""
        self._menu_lines = menu_rows

    def on_mount(self) -> None:
        self._parts = list(self.query(Lines))
        self.menu = self.query_one(ActionMenu)
        self._choose_panels(self._table.scene())
        self._standings = next(iter(self.query(Standings)), None)
        self._detail = next(iter(self.query(Detail)), None) or self.query_one(Commentary)
        self._story = next(iter(self.query(Story)), None) or self.query_one(Commentary)

    def _choose_panels(self, scene: Scene[Any]) -> None:
        self.panels = [p for p in self._parts if isinstance(p, Panel) and p.take_part_in(scene)]

    @property
    def is_ready(self) -> bool:
        """Not while it is being put up or taken down, when a bot may move all the same."""
        return bool(self._parts) and all(part.is_attached for part in self._parts)

    @property
    def awaits_layout(self) -> bool:
        shown = [part for part in self._parts if part.display] if self._fitted else []
        return any(part.size.height != self._heights.lines(part) for part in shown)

    @property
    def shown(self) -> list[Panel[Any]]:
        return [panel for panel in self.panels if panel.display]

    def update(self, scene: Scene[Any], detail: Text, size: Size) -> None:
        table = self._table
        navigator = table.navigator
        decision = table.session.navigator
        if navigator and (table.panels != self._wanted or decision is not self._decision):
            self._wanted, self._decision, self.turned_to = table.panels, decision, None
        stage = navigator.menu if navigator else None
        fitting = (
            size,
            id(stage),
            stage,
            id(scene.game),
            self.turned_to,
            table.advice(),
            table.sought,
        )
        if fitting != self._fitted:
            self._fitted = fitting
            self._fit(scene, size)
        heights, shown = self._heights, self.shown
        carrier = self.turned_to if self.turned_to in shown else next(iter(shown), None)
        for panel in shown:
            panel.update(scene, self._tabs if panel is carrier else "")
        if self._standings:
            self._rank(self._standings, scene)
        if navigator:
            self.menu.offer(navigator, heights.width(self.menu), heights.lines(self.menu))
        else:
            self.menu.wait(table.session.whose_turn(), table.waiting(), heights.width(self.menu))
        self._comment(detail)

    def turn(self, by: int) -> None:
        """To what is out of view: the rest of a panel that scrolls, or else the next panel."""
        panel = self.turned_to
        if panel and by > 0 and (room := self._heights.lines(panel)):
            below = panel.scroll_offset.y + room
            if below < len(panel.lines):
                panel.scroll_to_show(below, room)
                return
        ring = [None, *self._stops]
        self.turned_to = ring[(ring.index(panel) + by) % len(ring) if panel in ring else 0]
        if self.turned_to:
            self.turned_to.scroll_to_show(0)

    def bring_into_view(self, panel: Panel[Any]) -> None:
        self.turned_to = panel if panel in self._stops else None

    def _rank(self, standings: Standings, scene: Scene[Any]) -> None:
        """The bots' styles, and then the preview, give way where they would take another line."""
        width, lines = self._heights.width(standings), self._heights.lines(standings)
        items_for = self._table.standings
        if any(self._styles):
            items = items_for(structs.replace(scene, styles=self._styles))
            if standings.lines_for(items, width) <= lines:
                return standings.rank(items, width, lines)
        items = items_for(scene)
        if standings.lines_for(items, width) > lines:
            items = items_for(structs.replace(scene, preview=NO_PREVIEW))
        return standings.rank(items, width, lines)

    def _comment(self, detail: Text) -> None:
        table, heights = self._table, self._heights
        notes = [note for note in (*table.notes(), table.advice()) if note]
        size = heights.width(self._detail), heights.lines(self._detail)
        if isinstance(self._detail, Commentary):
            news = table.passages, table.news, table.news_is_unread
            self._detail.comment(notes, detail, *news, size)
        elif isinstance(self._story, Story):
            self._detail.explain([*notes, detail], *size)
            room = heights.width(self._story), heights.lines(self._story)
            self._story.tell(table.passages, table.news, *room)

    def _fit(self, scene: Scene[Any], size: Size) -> None:
        self._choose_panels(scene)
        heights, forms = self._share(scene, size, None)
        self._stops = [p for p in self.panels if not _is_whole(p, scene, heights, forms.get(p))]
        first = self.panels.index(next(iter(forms)))
        self._stops.sort(key=lambda panel: (self.panels.index(panel) - first) % len(self.panels))
        if self.turned_to:
            heights, forms = self._share(scene, size, self.turned_to)
        heights.apply(self.menu if scene.panels else None)
        self._heights = heights
        self._styles = self._table.session.styles if size.width >= _LOOSE else []
        for panel, form in forms.items():
            panel.room = Room(heights.width(panel), form)
        shown = self.shown
        carrier = self.turned_to if self.turned_to in shown else next(iter(shown), None)
        self._tabs = _tabs(self.panels, carrier) if carrier and shown != self.panels else ""

    def _share(
        self, scene: Scene[Any], size: Size, turned_to: Panel[Any] | None
    ) -> tuple[Heights, dict[Panel[Any], Form]]:
        """Hands out the lines, to what is needed most first."""
        heights, table = Heights(self, size), self._table
        forms: dict[Panel[Any], Form] = {}

        def need(panel: Panel[Any], form: Form) -> int:
            return max(1, len(panel.drawing(scene, Room(heights.width(panel), form))))

        def offer(panels: Sequence[Panel[Any]], *offered: Form) -> None:
            for form in offered:
                for panel in panels:
                    is_next = form is Form.LEAST or panel in forms
                    is_next = is_next and forms.get(panel, Form.LEAST) <= form
                    # Drawing is dear, so it is not done only to learn that there is no room.
                    is_next = is_next and heights.could_give(panel, panel.FEWEST_LINES)
                    if is_next and heights.give_all(panel, need(panel, form)):
                        forms[panel] = form

        named = [p for name in self._wanted for p in self.panels if p.answers_to(name)]
        named += _drawing_most(table.sought, self.panels, scene, heights)
        wanted = list(dict.fromkeys([*filter(None, [turned_to]), *named])) or self.panels[:1]
        first = wanted[0]
        forms[first] = Form.WHOLE if turned_to else Form.LEAST
        preface = 0
        if table.navigator:
            rows = self.menu.rows_of(table.navigator, heights.width(self.menu))
            preface = len(self.menu.preface)
            self._menu_lines = preface + sum(map(len, rows))
        menu = self._menu_lines if table.navigator else self._menu_rows
        if self._standings:
            items = table.standings(structs.replace(scene, preview=NO_PREVIEW))
            width = heights.width(self._standings)
            heights.give_up_to(self._standings, self._standings.lines_for(items, width))
        heights.give_up_to(self.menu, min(menu, preface + _FEWEST_ROWS))
        heights.give_up_to(first, min(need(first, forms[first]), _FEWEST_ROWS))
        self._share_comments(heights, least=True)
        if turned_to:
            heights.give_up_to(first, need(first, forms[first]))
        heights.give_up_to(self.menu, min(menu, self._menu_rows))
        heights.give_up_to(first, need(first, forms[first]))
        heights.give_up_to(self.menu, menu)
        if scene.panels:
            offer(wanted, Form.LEAST)
        self._share_comments(heights, least=False)
        others = [panel for panel in self.panels if panel not in wanted and not panel.extra]
        extras = [panel for panel in self.panels if panel not in wanted and panel.extra]
        offer(wanted, Form.LEAST, Form.WHOLE)
        offer(others, Form.LEAST, Form.WHOLE)
        if size.height >= _TALL:
            heights.give_up_to(self.menu, self._menu_rows)
        if size.width >= _WIDE:
            offer(extras, Form.LEAST, Form.WHOLE)
        offer([*wanted, *others], Form.PICTURES)
        if isinstance(self._detail, Commentary):
            heights.give_up_to(self._detail, heights.lines(self._detail) + 2)
        offer(extras, *Form)
        return heights, forms

    def _share_comments(self, heights: Heights, least: bool) -> None:
        table = self._table
        width = heights.width(self._detail)
        advice = len(wrapped(table.advice(), width)) if table.advice() else 0
        told = min(len(table.passages), 1 if least else max(1, table.news))
        news = lines_for_news(table.passages, told, heights.width(self._story))
        if not isinstance(self._detail, Commentary):
            heights.give_up_to(self._story, max(_FEWEST_ROWS, min(news, 2 * _MOST_NEWS_LINES)))
            heights.give_up_to(self._detail, advice + lines_for_detail(width))
        elif least and table.navigator and table.navigator.menu.is_page:
            heights.give_up_to(self._detail, 1 + news)
        elif least and advice and table.news_is_unread:
            # The coach has room of its own, and takes none from the news.
            unread = lines_for_news(table.passages, table.news, width)
            heights.give_up_to(self._detail, advice + max(news, min(unread, DETAIL_LINES)))
        elif least:
            heights.give_up_to(self._detail, max(DETAIL_LINES, advice + news))
        elif self.app.size.height >= _TALL:
            heights.give_up_to(self._detail, advice + min(news, _MOST_NEWS_LINES) + DETAIL_LINES)
        elif advice or table.news:
            heights.give_up_to(self._detail, advice + min(news, _MOST_NEWS_LINES) + 2)


_TALL = 27
"""From this height on, the menu keeps its usual size, so that the panels stay where they are."""
_LOOSE = 100
"""From this width on, the bots' styles stand beside their names."""
_WIDE = 160
"""From this width on, having every panel in view matters more than pictures."""


def _is_whole(panel: Panel[Any], scene: Scene[Any], heights: Heights, form: Form | None) -> bool:
    if form is None:
        return False
    whole = panel.drawing(scene, Room(heights.width(panel), max(form, Form.WHOLE)))
    drawn = panel.drawing(scene, Room(heights.width(panel), form))
    return len(drawn) == len(whole) <= heights.lines(panel)


def _drawing_most(
    marks: frozenset[Mark], panels: Sequence[Panel[Any]], scene: Scene[Any], heights: Heights
) -> list[Panel[Any]]:
    """The panels that draw any of those things, by how many."""
    drawn = {}
    for panel in panels if marks else ():
        lines = panel.drawing(scene, Room(heights.width(panel)))
        drawn[panel] = len(marks & {span.mark for line in lines for span in line})
    return sorted(filter(drawn.get, drawn), key=lambda panel: -drawn[panel])


def _tabs(panels: Sequence[Panel[Any]], carrier: Panel[Any]) -> Text:
    """The carrier's name and those out of view. If they are too many, those that come next."""
    named = [panel for panel in panels if panel is carrier or not panel.display]

    def bar(some: Sequence[Panel[Any]]) -> list[Text]:
        tabs = (
            Span(f"[{p.tab}]", "title") if p is carrier else Span(p.tab, "dim", Mark(p.tab))
            for p in some
        )
        return [joined(tabs, "  "), dim(" →" if len(some) < len(named) else "")]

    at, room = named.index(carrier), carrier.room.width - 2
    some = named if width_of(bar(named)) <= room else named[at:] + named[:at]
    while len(some) > 1 and width_of(bar(some)) > room:
        some = some[:-1]
    return bar(some)
