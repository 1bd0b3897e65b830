"""The action spaces, with the cubes that are left on them."""

from collections import Counter
from itertools import zip_longest

from core.engine.marks import Mark
from core.engine.words import count
from core.games.village import marks
from core.games.village.pieces import Space
from core.games.village.state import Village
from core.games.village.texts import space_name
from tui.games.village.descriptions import village
from tui.games.village.guide import spaces_in_order
from tui.games.village.pieces import INKS, View, commas
from tui.text.layout import table
from tui.text.spans import Span, Text
from tui.widgets.panel import Panel, Room


class Cubes(Panel[Village]):
    NAME = "Cubes"

    def note(self, scene: View) -> str:
        return f"{count(scene.game.cubes_left, 'cube')} left to take; then a mass ends the round"

    def draw(self, scene: View, room: Room) -> list[Text]:
        game = scene.game
        cells: list[list[Text]] = [
            [Span(space_name(space), "bold", marks.space(space)), _cubes(game, space)]
            for space in spaces_in_order(game)
        ]
        half = -(-len(cells) // 2)
        pairs = zip_longest(cells[:half], cells[half:], fillvalue=["", ""])
        return table([[*left, *right] for left, right in pairs], room.width)

    def explain(self, scene: View) -> dict[Mark, Text]:
        return village.spaces(scene)


def _cubes(game: Village, space: Space) -> Text:
    words: list[Text] = [
        Span(cube if number == 1 else f"{number} {cube}", INKS[cube], marks.cube(space, cube))
        for cube, number in Counter(game.cubes[space]).items()
    ]
    return commas(words, "empty")
