"""What a game on the canvas gives beside a `Presenter`."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from core.engine.state import State
from tui.old.canvas import Canvas
from tui.session import presenter
from tui.session.scene import Scene
from tui.text.spans import Text

S = TypeVar("S", bound=State)

_DIE = re.compile(r"\[(\d)\]")
_SPELLED_OUT = str.maketrans(
    {"→": "gives", "×": " times ", "÷": " divided by ", "…": "", "✓": "", "†": "", "[": "", "]": ""}
)


class Page(Struct, Generic[S], frozen=True):
    name: str
    draw: Callable[[Canvas, Scene[S]], None]
    words: Callable[[Scene[S]], Sequence[str]]
    full: bool = False


class CanvasPresenter(presenter.Presenter[S]):
    def strip(self, scene: Scene[S]) -> Sequence[Text]:
        raise NotImplementedError

    def canvas_pages(self, game: S) -> Sequence[Page[S]]:
        raise NotImplementedError

    def standings(self, scene: Scene[S]) -> Sequence[Text]:
        return self.strip(scene)

    def pages(self, game: S) -> Sequence[presenter.Page[S]]:
        return [presenter.Page(page.name, page.words) for page in self.canvas_pages(game)]

    def spelled_out(self, line: str) -> str:
        return " ".join(_DIE.sub(r"a \1", line).translate(_SPELLED_OUT).split())
