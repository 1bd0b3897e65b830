"""A panel: one framed region of a game's board."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.geometry import Offset
from textual.message import Message

from core.engine.marks import NO_MARK, Mark
from core.engine.state import State
from tui.session.preview import Preview
from tui.session.scene import Scene
from tui.text.spans import Span, Text, dim, spans, width_of
from tui.widgets.framed import Framed

S = TypeVar("S", bound=State)

_NARROW = 90


class Form(IntEnum):
    """How much height a panel may take. The table offers each in turn, while there is room."""

    LEAST = 0
    """Only what the viewer needs most. Tab brings the rest."""
    WHOLE = 1
    PICTURES = 2
    """Dice with pips and cards with faces, in place of chips."""


class Room(NamedTuple):
    width: int
    form: Form = Form.WHOLE

    @property
    def has_pictures(self) -> bool:
        return self.form is Form.PICTURES


class Pointed(Message):
    """The mouse is on a piece, or has left it."""

    def __init__(self, about: Text = "", mark: Mark | None = None, is_click: bool = False) -> None:
        super().__init__()
        self.about, self.mark, self.is_click = about, mark, is_click


class TabClicked(Message):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


class Panel(Framed, Generic[S]):
    """A game fills in `draw` and `explain`. Both only read the scene.

    The table picks out every span whose mark the cursor row touches, so `draw` need not.
    """

    NAME: ClassVar[str]
    """Its title and its tab, and what a menu calls it."""
    PREVIEWS: ClassVar[bool] = False
    """Whether `draw` reads the scene's preview or marks, and so must follow the cursor. The
    number of its lines should not depend on them."""
    FORMS: ClassVar[tuple[Form, ...]] = ()
    """Those that `draw` tells apart from the whole form. It is asked for no other."""
    FEWEST_LINES: ClassVar[int] = 1
    """It never draws fewer. In less room it goes behind Tab without being drawn."""

    def __init__(self, extra: bool = False, id: str | None = None) -> None:
        """An `extra` panel is shown only once the others have their pictures."""
        super().__init__(id)
        self.extra = extra
        self.room = Room(0)
        self.scene: Scene[S] | None = None
        self._drawn: dict[object, tuple[Preview, list[list[Span]]]] = {}
        self._shown: tuple[object, object] = None, None
        self._drawn_from: tuple[object, ...] = ()

    def draw(self, scene: Scene[S], room: Room) -> Sequence[Text]:
        """Lines of at most `room.width` cells, which is 76 in the smallest window."""
        raise NotImplementedError

    def explain(self, scene: Scene[S]) -> Mapping[Mark, Text]:
        """For every mark that it draws: what that thing is, in up to three lines."""
        raise NotImplementedError

    def note(self, scene: Scene[S]) -> str:
        """A few words on how to read it, after its name: "a die takes a card of its number"."""
        return ""

    def footnote(self, scene: Scene[S], room: Room) -> Text:
        """For the bottom border."""
        return ""

    def is_in_play(self, scene: Scene[S]) -> bool:
        """False for the panel of an option that is off."""
        return True

    def take_part_in(self, scene: Scene[S]) -> bool:
        """Called whenever the board is laid out. Returns whether it is on the board."""
        return scene.shows(self.tab) and self.is_in_play(scene)

    @property
    def tab(self) -> str:
        return self.NAME

    @property
    def follows_cursor(self) -> bool:
        return self.PREVIEWS

    def answers_to(self, name: str) -> bool:
        return name == self.tab

    def drawing(self, scene: Scene[S], room: Room) -> list[list[Span]]:
        """`draw`, but only once for as long as nothing that it reads has changed."""
        source = id(scene.game), scene.game, scene.tumble, scene.chosen, scene.panels
        if source != self._drawn_from:
            self._drawn, self._drawn_from = {}, source
        room = room if room.form in self.FORMS else Room(room.width)
        # The preview is kept beside the lines so that its id cannot pass to another.
        key = (room, id(scene.preview), scene.touched) if self.follows_cursor else room
        if key not in self._drawn:
            self._drawn[key] = scene.preview, [spans(line) for line in self.draw(scene, room)]
        return self._drawn[key][1]

    def update(self, scene: Scene[S], tabs: Text = "") -> None:
        """With `tabs` in its top border, its note goes to the bottom one."""
        was_touched = self.scene.touched if self.scene else None
        self.scene = scene
        lines = self.drawing(scene, self.room)
        highlights = scene.touched, scene.lit
        if lines is not self._shown[0] or highlights != self._shown[1]:
            self._shown = lines, highlights
            self.show_spans([_highlighted(line, *highlights) for line in lines])
        if len(lines) > self.size.height and scene.touched != was_touched:
            self._follow(scene.touched)
        note, footnote = self.note(scene), self.footnote(scene, self.room)
        title: Text = [Span(self.tab, "title"), dim(f": {note}" if note else "")]
        if tabs or width_of(title) > self.room.width - 2:
            title, footnote = tabs or Span(self.tab, "title"), footnote or note
        self.set_borders(title, footnote)

    def out_of_view(self, above: int, below: int) -> str:
        hidden = super().out_of_view(above, below)
        return f"{hidden}: Tab" if hidden else ""

    def places(self) -> dict[Mark, Offset]:
        """Where each thing that can be explained is first drawn, in reading order."""
        things = self.explain(self.scene) if self.scene else {}
        found: dict[Mark, Offset] = {}
        for y, line in enumerate(self.lines):
            x = 0
            for span in line:
                if span.mark in things:
                    found.setdefault(span.mark, Offset(x, y))
                x += cell_len(span.text)
        return found

    def on_resize(self) -> None:
        if self.scene:
            self._follow(self.scene.touched)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(self._pointed(event, is_click=False))

    def on_leave(self) -> None:
        self.post_message(Pointed())

    def on_click(self, event: events.Click) -> None:
        if name := self.title_mark_at(event):
            self.post_message(TabClicked(name))
        else:
            self.post_message(self._pointed(event, is_click=True))

    def _pointed(self, event: events.MouseEvent, is_click: bool) -> Pointed:
        place = self.place_of(event)
        mark = self.mark_at(place) if place is not None else None
        if not (mark and self.scene):
            return Pointed()
        return Pointed(self.explain(self.scene).get(mark, ""), mark, is_click)

    def _follow(self, marks: frozenset[Mark]) -> None:
        rows = [y for y, line in enumerate(self.lines) if any(s.mark in marks for s in line)]
        if rows:
            self.scroll_to_show(rows[0], rows[-1] - rows[0] + 1)


class Joined(Panel[S]):
    """Several panels in one frame, for a window that has no rows to spare for borders."""

    FORMS = (Form.LEAST, Form.PICTURES)

    def __init__(self, name: str, *parts: Panel[S], note: str = "") -> None:
        super().__init__()
        self._tab, self._parts, self._note = name, parts, note
        self._alone: Panel[S] | None = None
        """The one part that a lesson shows, which then gives the frame its name."""

    @property
    def tab(self) -> str:
        return self._alone.tab if self._alone else self._tab

    @property
    def follows_cursor(self) -> bool:
        return any(part.follows_cursor for part in self._parts)

    def take_part_in(self, scene: Scene[S]) -> bool:
        parts = self._in_play(scene)
        self._alone = parts[0] if scene.panels and len(parts) == 1 else None
        return bool(parts)

    def answers_to(self, name: str) -> bool:
        return name == self._tab or any(part.answers_to(name) for part in self._parts)

    def draw(self, scene: Scene[S], room: Room) -> list[Text]:
        between: list[Text] = [""] if room.has_pictures and room.width > _NARROW else []
        parts = (part.drawing(scene, room) for part in self._in_play(scene))
        return [line for lines in parts for line in (*between, *lines)][len(between) :]

    def explain(self, scene: Scene[S]) -> dict[Mark, Text]:
        parts = self._in_play(scene)
        return {mark: about for part in parts for mark, about in part.explain(scene).items()}

    def note(self, scene: Scene[S]) -> str:
        return self._alone.note(scene) if self._alone else self._note

    def footnote(self, scene: Scene[S], room: Room) -> Text:
        return next(filter(None, (p.footnote(scene, room) for p in self._in_play(scene))), "")

    def _in_play(self, scene: Scene[S]) -> list[Panel[S]]:
        return [part for part in self._parts if part.take_part_in(scene)]


def _highlighted(line: list[Span], touched: frozenset[Mark], lit: frozenset[Mark]) -> list[Span]:
    """What is touched gets a band behind it. A piece that fills its cells gets a pointer."""
    picked = (touched | lit) - {NO_MARK}

    def marked(span: Span) -> Span:
        if span.mark in touched:
            if "pointer" in span.style or "chip" in span.style:
                return Span(f"▸{span.text[1:]}", f"{span.style} touch", span.mark)
            if "backward" in span.style:
                return Span("◂", f"{span.style} touch", span.mark)
            return span if "fill" in span.style else span._replace(style=f"{span.style} touch")
        return span._replace(style=f"{span.style} lit")

    return [marked(span) if span.mark in picked else span for span in line]
