"""The activity cards, with their tradesmen."""

from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.activities import free_space, space_points
from core.games.troyes.pieces import Activity
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, name
from tui.games.troyes.about import about_card
from tui.games.troyes.pieces import (
    COLOUR_ORDER,
    card_gist,
    card_pips,
    card_word,
    cards_in_order,
    sign,
)
from tui.session.scene import Scene
from tui.text.layout import table
from tui.text.spans import Span, Text, dim, joined, wrapped
from tui.widgets.card import CardFace
from tui.widgets.market import Market, Stall
from tui.widgets.panel import Room

_COMING = "Each of the first three rounds brings a yellow, a white and a red card."


class Cards(Market[Troyes]):
    NAME = "Cards"
    CARD_WIDTH = 22

    def note(self, scene: Scene[Troyes]) -> str:
        return "hire once, for deniers, to take the free space and its VP"

    def stalls(self, scene: Scene[Troyes]) -> list[Stall]:
        game = scene.game
        values = game.components.cards
        return [
            Stall("", [_face(scene, a) for a in game.activities if values[a.card].colour is colour])
            for colour in COLOUR_ORDER
        ]

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game, of = scene.game, scene.game.components
        if not game.activities:
            return [*wrapped(Span(_COMING, "dim", marks.COMING_CARDS), room.width)]
        if room.has_pictures:
            return super().draw(scene, room)
        rows: list[list[Text]] = [
            [
                card_word(of, activity.card, marks.card(activity.card)),
                [dim(f"{card_pips(of, activity.card)}: "), card_gist(game, activity.card)],
                _tradesmen(game, activity),
                _hire(scene, activity),
            ]
            for activity in cards_in_order(game)
        ]
        return table(rows, room.width)

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        game, of = scene.game, scene.game.components
        things: dict[Mark, Text] = {marks.COMING_CARDS: _COMING}
        for card in (activity.card for activity in game.activities):
            about = about_card(of, card, bool(game.roy))
            things[marks.card(card)] = [card_word(of, card), ". ", about]
        return things


def _hire(scene: Scene[Troyes], activity: Activity) -> str:
    if scene.focus in activity.tradesmen:
        return "✓ hired"
    return f"hire {scene.game.components.cards[activity.card].hire}"


def _tradesmen(game: Troyes, activity: Activity) -> Text:
    """Who is on it, and the best space that is left: "▲, 2 VP free"."""
    hired = joined(sign(owner) for owner in activity.tradesmen if owner is not None)
    points = space_points(game.components, activity.card, free_space(activity))
    left = dim(f"{points} VP free" if points else "no VP left")
    return [hired, dim(", "), left] if hired else left


def _face(scene: Scene[Troyes], activity: Activity) -> CardFace:
    game, of, card = scene.game, scene.game.components, activity.card
    later = "later, " if card in of.boosts else ""
    body: list[Text] = [
        dim(f"Per {card_pips(of, card)}:"),
        later + card_text(of, card, bool(game.roy)),
        _tradesmen(game, activity),
    ]
    corner = _hire(scene, activity)
    return CardFace(name(card), of.cards[card].colour, body, marks.card(card), corner)
