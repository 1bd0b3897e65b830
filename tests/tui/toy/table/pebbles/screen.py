from tui.screens.table.screen import TableScreen
from tui.text.spans import Span
from tui.widgets.action_menu import ActionMenu
from tui.widgets.commentary import Commentary
from tui.widgets.panel import Panel
from tui.widgets.standings import Standings

from .presenter import RULE, heap_in_words


class Heap(Panel):
    NAME = "Heap"

    def draw(self, scene, room):
        return [Span(line, mark="heap") for line in heap_in_words(scene)]

    def explain(self, scene):
        return {"heap": RULE}


class PebblesScreen(TableScreen):
    def one_column(self):
        yield from (Standings(), Heap(), ActionMenu(), Commentary())

    with_side = two_columns = one_column


SCREEN = PebblesScreen
