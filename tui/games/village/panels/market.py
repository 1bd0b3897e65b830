"""The market: the customers at the stalls, and those in the queue."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.market import servable, waiting
from core.games.village.pieces import Space
from core.games.village.port.pieces import IMPORTS
from core.games.village.state import Village
from core.games.village.texts import CUSTOMER_NOTES
from tui.games.village.descriptions import village
from tui.games.village.pieces import View, price, price_parts
from tui.text.layout import beside, flowed
from tui.text.spans import Span, Text, dim, good, joined, marked
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room

_LABEL = 8


class Customers(Market[Village]):
    NAME = "Market"
    FORMS = (Form.LEAST,)
    CARD_WIDTH = 14

    def note(self, scene: View) -> str:
        return "sell to these on a market day; the queue comes later"

    def stalls(self, scene: View) -> list[Stall]:
        game, can = scene.game, servable(scene.game, scene.focus)
        return [
            Stall("", [_face(game, spot, name, spot in can)] if name else [])
            for spot, name in enumerate(game.stalls, 1)
        ]

    def draw(self, scene: View, room: Room) -> list[Text]:
        if room.form is Form.LEAST:
            return _in_a_line("Stalls", _customers(scene, in_queue=False), room.width)
        lines = super().draw(scene, Room(room.width, Form.PICTURES))
        lines += _in_a_line("Queue", _customers(scene, in_queue=True), room.width)
        if "port" in scene.game.options:
            lines += _in_a_line("Always", _imports(scene.game), room.width)
        return lines

    def explain(self, scene: View) -> dict[Mark, Text]:
        return village.market(scene)


def _face(game: Village, spot: int, name: str, can_serve: bool) -> CardFace:
    tile = game.components.customers[name]
    wishes = joined(price_parts(tile.wants), ", ") or "nothing"
    remark = dim("special" if name in CUSTOMER_NOTES else "")
    body: list[Text] = [wishes, good("✓ in stock") if can_serve else remark]
    return CardFace(
        f"{tile.points} VP", "good" if can_serve else "beige", body, marks.customer(spot)
    )


def _customers(scene: View, in_queue: bool) -> list[Text]:
    game, can = scene.game, () if in_queue else servable(scene.game, scene.focus)
    found: list[Text] = []
    for spot, name in waiting(game, in_queue):
        tile = game.components.customers[name]
        worth = Span(f"{tile.points} VP", "good bold" if spot in can else "beige bold")
        text = [price(tile.wants), dim(" for "), worth, good(" ✓" if spot in can else "")]
        found.append(marked(text, marks.customer(spot, in_queue)))
    return found


def _imports(game: Village) -> list[Text]:
    sales = game.components.port.imports
    return [
        marked(
            [item, dim(" for "), Span(f"{sales[item].points} VP", "beige bold")],
            marks.import_stall(item),
        )
        for item in IMPORTS
    ]


def _in_a_line(label: str, items: list[Text], width: int) -> list[Text]:
    heading = Span(label, "dim", marks.space(Space.MARKET))
    lines = flowed(items or [dim("nobody")], width - _LABEL, gap=3)
    return beside([[heading], lines], [_LABEL], gap=0)
