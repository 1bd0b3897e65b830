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
from tui.text.spans import Text, bold, dim, spans
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room

_HEAD = 2
"""Only so many lines of a workshop follow the cursor, which keeps a move small."""


class Crafts(Market[Village]):
    NAME = "Crafts"
    CARD_WIDTH = 11

    def note(self, scene: View) -> str:
        return "pay the price, or time if your member has trained there"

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
        lines = super().draw(scene, Room(room.width, Form.PICTURES))
        lower = _lower_marks(scene.game)
        feet = (
            [s._replace(mark=lower.get(s.mark, s.mark)) for s in spans(line)]
            for line in lines[_HEAD:]
        )
        return [*lines[:_HEAD], *feet]

    def explain(self, scene: View) -> dict[Mark, Text]:
        things = village.crafts(scene)
        lower = {foot: things[head] for head, foot in _lower_marks(scene.game).items()}
        return {**family.members(scene), **things, **lower}


def _lower_marks(game: Village) -> dict[Mark, Mark]:
    found = {marks.place(place): marks.prices(place) for place in game.rules.workshops.values()}
    return {**found, marks.MILL: marks.MILL_PRICES}


def _face(game: Village, place: Place) -> CardFace:
    values, craftsmen = game.components.crafts[place], figures(game, place)
    goods = [good for good, where in game.rules.workshops.items() if where is place]
    made = listing(goods, "or") if len(goods) > 1 else str(UNITS[goods[0]](values.makes))
    body: list[Text] = [bold(made), price(values.price), dim(f"or {values.time} time"), craftsmen]
    return CardFace(place.title(), "brown", body, marks.place(place), caption=craftsmen)
