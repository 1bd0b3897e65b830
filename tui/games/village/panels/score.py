"""Where each family's points come from."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.state import Village
from tui.games.village.descriptions import expansions, family
from tui.games.village.face_down import as_scored, hides_points
from tui.games.village.pieces import View, commas
from tui.games.village.sentences import fitted
from tui.text.layout import table
from tui.text.spans import Span, Text, bold, dim, marked
from tui.widgets.panel import Panel, Room


class Score(Panel[Village]):
    NAME = "Score"

    def note(self, scene: View) -> str:
        return "final" if scene.game.to_act is None else "as if the game ended now"

    def draw(self, scene: View, room: Room) -> list[Text]:
        game = as_scored(scene)
        rows: list[list[Text]] = []
        for seat in scene.order:
            parts: list[Text] = [
                [dim(f"{part.source} "), str(part.points)]
                for part in game.score_parts(seat)
                if part.points
            ]
            if hides_points(scene, seat):
                parts.append(dim("and what lies face down"))
            name = marked(scene.who(seat), marks.prestige(seat))
            rows.append([name, bold(f"{game.score(seat):2} VP"), commas(parts, "nothing yet")])
        if game.conny:
            rows.append([Span("Ranks", "dim", marks.SOLO_RANKS), expansions.solo_ranks(game)])
        return table(rows, room.width)

    def explain(self, scene: View) -> dict[Mark, Text]:
        things: dict[Mark, Text] = {
            marks.prestige(seat): fitted(family.score(scene, seat)) or "A family's score."
            for seat in scene.order
        }
        return {**things, **(expansions.conny(scene) if scene.game.conny else {})}
