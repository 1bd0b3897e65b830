"""A card's face."""

from core.engine.marks import Mark
from core.games.burgundy.components import BurgundyComponents
from core.games.burgundy.pieces import Card
from core.games.burgundy.texts import name
from tui.games.burgundy.pieces import colour, gives, placed_with
from tui.text.spans import dim
from tui.widgets.card import CardFace


def face_of(card: Card, components: BurgundyComponents, mark: Mark) -> CardFace:
    body = [dim(gives(card, components)), placed_with(card)]
    return CardFace(name(card.face), colour(card), body, mark, caption=placed_with(card))
