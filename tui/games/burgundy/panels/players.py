"""Everyone's score and belongings."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.engine.scoring import ScorePart
from core.engine.words import listing
from core.games.burgundy import marks
from core.games.burgundy.pieces import ANIMALS, GOODS
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import EGON, name
from core.games.burgundy.units import SILVER, WORKER
from tui.games.burgundy.pieces import about_card, colour, stored
from tui.session.scene import Scene
from tui.text.layout import table
from tui.text.spans import Span, Text, bold, dim, joined, marked
from tui.widgets.panel import Panel, Room


class Players(Panel[Burgundy]):
    NAME = "Players"
    PREVIEWS = True

    def footnote(self, scene: Scene[Burgundy], room: Room) -> Text:
        game = scene.game
        if game.egon:
            return "you lose if Egon has more VP when a round ends"
        return [dim("start player card: "), scene.who(game.start_card_holder)]

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        game, scores = scene.game, scene.game.scores()
        heads = ("", "VP", "Workers", "Silver", "Projects; goods and animals")
        rows: list[list[Text]] = [list(map(dim, heads))]
        for seat in scene.order:
            player = game.players[seat]
            projects = [
                Span(name(card.face), colour(card), marks.project(seat, card))
                for card in player.projects
            ]
            wares = stored(player, GOODS + ANIMALS) if any(player.storage.values()) else "nothing"
            rows.append(
                [
                    marked(scene.who(seat), marks.player(seat)),
                    _wide(scene.number(seat, VP, scores[seat])),
                    scene.number(seat, WORKER, player.workers),
                    scene.number(seat, SILVER, player.silver),
                    [joined(projects, ", ") or dim("no projects"), "; ", wares],
                ]
            )
        if rival := game.rival():
            rows.append([marked(scene.rival(EGON), marks.player(None)), bold(str(rival.score)), ""])
        return table(rows, room.width)

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for seat, player in enumerate(game.players):
            things[marks.player(seat)] = [scene.who(seat), _sources(game.score_parts(seat))]
            for card in player.projects:
                about = about_card(card, game.components)
                things[marks.project(seat, card)] = ["A project: ", about]
        if rival := game.rival():
            role = " He is the solo game's opponent, and gets cards as each round begins."
            things[marks.player(None)] = [scene.rival(EGON), _sources(rival.parts), role]
        return things


def _wide(number: Span) -> Text:
    """Room for "12→17", so that the columns stay put under a preview."""
    return [number, " " * (5 - len(number.text))]


def _sources(parts: Sequence[ScorePart]) -> str:
    scored = listing(f"{part.points} for {part.source}" for part in parts if part.points)
    return f", VP so far: {scored or 'none'}."
