"""The display: the cards on offer, under the numbers 1 to 6."""

from core.engine.marks import Mark
from core.games.burgundy import marks
from core.games.burgundy.state import Burgundy
from tui.games.burgundy.panels.faces import face_of
from tui.games.burgundy.pieces import about_card
from tui.session.scene import Scene
from tui.text.spans import Text
from tui.widgets.dice import Die
from tui.widgets.market import Market, Stall


class Display(Market[Burgundy]):
    NAME = "Display"
    CARD_WIDTH = 18

    def note(self, scene: Scene[Burgundy]) -> str:
        return "cards on offer, by the die that takes them"

    def stalls(self, scene: Scene[Burgundy]) -> list[Stall]:
        game, stalls = scene.game, []
        for row, cards in enumerate(game.display, 1):
            number = Die(row, mark=marks.display_number(row))
            faces = [face_of(card, game.components, marks.display(row, card)) for card in cards]
            stalls.append(Stall(number.chip, faces, number.picture))
        return stalls

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for row, cards in enumerate(game.display, 1):
            things[marks.display_number(row)] = (
                f"A {row} takes a card that lies here; so does another die, for one worker a "
                "step. The display is not refilled until the next round."
            )
            for card in cards:
                about = about_card(card, game.components)
                things[marks.display(row, card)] = [about, f" A {row} takes it."]
        return things
