"""The inn: the top villager of each pile, and the guests."""

from core.engine.marks import Mark
from core.engine.words import count
from core.games.village import marks
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import card_text, effect, moment, villager_name
from core.games.village.pieces import Place
from core.games.village.state import Village
from core.games.village.texts import amounts
from tui.games.village.descriptions import expansions, family
from tui.games.village.pieces import View, figures
from tui.text.layout import flowed, table
from tui.text.spans import Span, Text, dim
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Form, Room


class Inn(Market[Village]):
    NAME = "Inn"
    FORMS = (Form.LEAST, Form.PICTURES)
    CARD_WIDTH = 24

    def is_in_play(self, scene: View) -> bool:
        return "inn" in scene.game.options

    def note(self, scene: View) -> str:
        return "the villager on top of each pile"

    def stalls(self, scene: View) -> list[Stall]:
        game = scene.game
        return [
            Stall(
                Span(f"Pile {number}: {count(len(pile), 'card')}", "dim", marks.pile(number)),
                [_face(game, pile[0].card)] if pile and pile[0].card else [],
            )
            for number, pile in enumerate(game.inn.piles, 1)
        ]

    def draw(self, scene: View, room: Room) -> list[Text]:
        game, of = scene.game, scene.game.components
        heading = Span("Guests", "dim", marks.place(Place.INN))
        guests: Text = [heading, " ", figures(game, Place.INN) or dim("none")]
        if room.has_pictures:
            return [*super().draw(scene, room), guests]
        tops = {
            n: pile[0].card for n, pile in enumerate(game.inn.piles, 1) if pile and pile[0].card
        }
        if room.form is Form.LEAST:
            return flowed([*(_face(game, card).chip for card in tops.values()), guests], room.width)
        rows: list[list[Text]] = [
            [
                Span(villager_name(card), "violet bold", marks.villager(card)),
                Span(_price(game, card), "", marks.pile(number)),
                card_text(card, of),
            ]
            for number, card in tops.items()
        ]
        return [*table(rows, room.width), guests]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **expansions.inn(scene)}


def _price(game: Village, card: Villager) -> str:
    return amounts(game.components.inn.villagers[card].price)


def _face(game: Village, card: Villager) -> CardFace:
    price = _price(game, card)
    body: list[Text] = [dim(moment(card)), effect(card, game.components), f"costs {price}"]
    return CardFace(villager_name(card), "violet", body, marks.villager(card), caption=price)
