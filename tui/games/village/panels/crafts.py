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
from tui.text.spans import Text, bold, dim, marked, spans
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room

_HEAD = 2
"""Only so many lines of a workshop follow the cursor, which keeps a move small."""


class Crafts(Market[Village]):
    NAME = "Crafts"
    FORMS = (Form.LEAST,)
    CARD_WIDTH = 11

    def note(self, scene: View) -> str:
        return "pay the price, or time: less once your member works there"

    def stalls(self, scene: View) -> list[Stall]:
        game, mill = scene.game, scene.game.components.mill
        faces = [
            _face(game, scene.focus, place)
            for place in dict.fromkeys(game.rules.workshops.values())
        ]
        coins = bold(amounts([COIN] * mill.coins))
        grinding: list[Text] = [coins, f"for {mill.grain} grain", dim(f"and {mill.time} time"), ""]
        return [
            Stall("", [face]) for face in (*faces, CardFace("Mill", "brown", grinding, marks.MILL))
        ]

    def draw(self, scene: View, room: Room) -> list[Text]:
        if room.form is Form.LEAST:
            return flowed(
                (_in_a_line(stall.cards[0]) for stall in self.stalls(scene)), room.width, gap=2
            )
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


def _in_a_line(face: CardFace) -> Text:
    made, cost, time, craftsmen = face.body
    offer = marked([made, ": ", cost, " ", time], face.mark)
    return [offer, " ", craftsmen] if craftsmen else offer


def _lower_marks(game: Village) -> dict[Mark, Mark]:
    found = {marks.place(place): marks.prices(place) for place in game.rules.workshops.values()}
    return {**found, marks.MILL: marks.MILL_PRICES}


def _face(game: Village, seat: int, place: Place) -> CardFace:
    values, craftsmen = game.components.crafts[place], figures(game, place)
    goods = [good for good, where in game.rules.workshops.items() if where is place]
    made = listing(goods, "or") if len(goods) > 1 else str(UNITS[goods[0]](values.makes))
    is_trained = any(member.place is place for member in game.families[seat].members)
    time = values.time if is_trained else values.time + values.training
    body: list[Text] = [bold(made), price(values.price), dim(f"or {time} time"), craftsmen]
    return CardFace(place.title(), "brown", body, marks.place(place), caption=craftsmen)
