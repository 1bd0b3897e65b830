"""What le Roy does on each roll."""

from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.state import Troyes
from core.games.troyes.texts import roy_text
from tui.games.troyes.guide import ROY_HABITS, ROY_ROLLS
from tui.session.scene import Scene
from tui.text.layout import table
from tui.text.spans import Span, Text
from tui.widgets.panel import Panel, Room


class RoysRolls(Panel[Troyes]):
    NAME = "Le Roy"

    def is_in_play(self, scene: Scene[Troyes]) -> bool:
        return scene.game.roy is not None

    def note(self, scene: Scene[Troyes]) -> str:
        return "he acts by a roll"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        rows: list[list[Text]] = [
            [Span(rolls, "bold", marks.royal_roll(roll)), roy_text(scene.game.components, roll)]
            for roll, rolls in ROY_ROLLS.items()
        ]
        return table(rows, room.width)

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        of = scene.game.components
        return {
            marks.royal_roll(roll): f"On {rolls}, le Roy {roy_text(of, roll)}. {ROY_HABITS}"
            for roll, rolls in ROY_ROLLS.items()
        }
