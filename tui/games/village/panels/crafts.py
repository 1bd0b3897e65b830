"""The workshops and the mill."""

from core.engine.marks import Mark
from core.engine.words import listing
from core.games.village import marks
from core.games.village.pieces import COIN, Place
from core.games.village.state import Village
from core.games.village.texts import amounts
from core.games.village.units import UNITS
from tui.games.village.descriptions import family, village
from tui.games.village.pieces import View, figures, price
from tui.text.layout import flowed
from tui.text.spans import Text, bold, dim
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room


class Crafts(Market[Village]):
    NAME = "Crafts"
    CARD_WIDTH = 11

    def note(self, scene: View) -> str:
        return "pay the price, or a craftsman's time"

    def stalls(self, scene: View) -> list[Stall]:
        game, mill = scene.game, scene.game.components.mill
        faces = [_face(game, place) for place in dict.fromkeys(game.rules.workshops.values())]
        coins = bold(amounts([COIN] * mill.coins))
        grinding: list[Text] = [coins, f"{mill.grain} grain", dim(f"and {mill.time} time"), ""]
        return [
            Stall("", [face]) for face in (*faces, CardFace("Mill", "brown", grinding, marks.MILL))
        ]

    def draw(self, scene: View, room: Room) -> list[Text]:
        if room.form is Form.LEAST:
            return flowed((stall.cards[0].chip for stall in self.stalls(scene)), room.width)
        return super().draw(scene, Room(room.width, Form.PICTURES))

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **village.crafts(scene)}


def _face(game: Village, place: Place) -> CardFace:
    values, craftsmen = game.components.crafts[place], figures(game, place)
    goods = [good for good, where in game.rules.workshops.items() if where is place]
    made = listing(goods, "or") if len(goods) > 1 else str(UNITS[goods[0]](values.makes))
    body: list[Text] = [bold(made), price(values.price), dim(f"or {values.time} time"), craftsmen]
    return CardFace(place.title(), "brown", body, marks.place(place), caption=craftsmen)
