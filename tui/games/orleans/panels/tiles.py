"""The place tiles that are still to be had: cards, or their names alone where room is short."""

from core.engine.marks import Mark
from core.games.orleans import marks
from core.games.orleans import moves as m
from core.games.orleans.pieces import Phase, Place
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import pieces
from tui.games.orleans.about import UNDRAWN, about_tile, tile_gives
from tui.session.scene import Scene
from tui.text.layout import labelled
from tui.text.spans import Span, Text, dim, joined
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room

_LABELS = 10


def _choices(scene: Scene[Orleans]) -> list[Place]:
    """The tiles from which the viewer is choosing now."""
    game = scene.game
    if game.to_act != scene.focus or not isinstance(game.pending[-1], m.Expanding | m.Banning):
        return []
    return [move.tile for move in game.legal_moves() if isinstance(move, m.TakeTile | m.Ban)]


class Tiles(Market[Orleans]):
    NAME = "Tiles"
    FORMS = (Form.LEAST,)
    CARD_WIDTH = 24

    def note(self, scene: Scene[Orleans]) -> str:
        return "each new Trader brings you one of these places"

    def stalls(self, scene: Scene[Orleans]) -> list[Stall]:
        components = scene.game.components
        stalls = []
        for tile in _choices(scene) or scene.game.tiles:
            printed = components.places[tile]
            face = CardFace(
                name(tile),
                pieces.STACK_COLOURS[printed.stack],
                [pieces.spaces(printed.needs), tile_gives(scene.game, tile)],
                marks.tile(tile),
                corner=pieces.NUMERALS[printed.stack],
            )
            stalls.append(Stall("", [face]))
        return stalls

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game = scene.game
        if game.phase is Phase.CITIZENS:
            return [Span(UNDRAWN, "dim", marks.SUPPLY)]
        if game.tiles and (room.form is not Form.LEAST or _choices(scene)):
            return super().draw(scene, Room(room.width, Form.PICTURES))
        lines: list[Text] = []
        for stack, numeral in pieces.NUMERALS.items():
            left = [tile for tile in game.tiles if game.components.places[tile].stack == stack]
            names = joined((Span(name(tile), "", marks.tile(tile)) for tile in left), ", ")
            lines += labelled(f"Stack {numeral}", names or dim("empty"), _LABELS, room.width)
        return lines

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        if scene.game.phase is Phase.CITIZENS:
            return {marks.SUPPLY: UNDRAWN}
        return {marks.tile(tile): about_tile(scene.game, tile) for tile in scene.game.tiles}
