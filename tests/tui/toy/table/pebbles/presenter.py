from core.engine.words import count
from tui.session.menu import Menu, Row
from tui.session.presenter import Page, Presenter, Topic

RULE = "Take one or two pebbles. Whoever takes the last one wins."


def heap_in_words(scene):
    return [f"The heap has {count(scene.game.heap, 'pebble')}."]


class PebblesPresenter(Presenter):
    guided_seats = ("human", "random")

    def status(self, scene):
        return f"Turn {scene.game.turn + 1}"

    def standings(self, scene):
        return [scene.who(seat) for seat in scene.order]

    def pages(self, game):
        return [Page("Heap", heap_in_words)]

    def menu(self, game, names):
        rows = [Row(f"Take {m.number}", help=RULE, moves=[m]) for m in game.legal_moves()]
        return Menu(game.question(), rows)

    def reminder(self, scene):
        return heap_in_words(scene)

    def overview(self, game):
        return [("Goal", RULE)]

    def symbols(self, game):
        return []

    def reference(self, components):
        return [Topic("The game", "Goal", RULE)]

    def tips(self):
        return []


PRESENTER = PebblesPresenter()
