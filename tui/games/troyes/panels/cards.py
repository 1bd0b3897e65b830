"""The activity cards, with the citizens hired on them."""

from itertools import zip_longest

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
from tui.widgets.card import CardFace, cards_beside
from tui.widgets.panel import Form, Panel, Room

_HEADINGS = ("", "Each time it works", "Hired", "Fee", "At end")
_COMING = "Each of the first three rounds brings a yellow, a white and a red card."


class Cards(Panel[Troyes]):
    NAME = "Cards"
    FORMS = (Form.PICTURES,)

    def note(self, scene: Scene[Troyes]) -> str:
        return "pay the fee in deniers to hire a citizen, who scores at the end"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game, of = scene.game, scene.game.components
        if not game.activities:
            return [*wrapped(Span(_COMING, "dim", marks.COMING_CARDS), room.width)]
        if room.has_pictures:
            return cards_beside(_faces(scene), room.width, len(COLOUR_ORDER))
        rows: list[list[Text]] = [list(map(dim, _HEADINGS))]
        rows += [
            [
                card_word(of, activity.card, marks.card(activity.card)),
                [dim(f"{card_pips(of, activity.card)}: "), card_gist(game, activity.card)],
                _hired(activity),
                "✓" if scene.focus in activity.tradesmen else str(of.cards[activity.card].hire),
                f"{_points(scene, activity)} VP",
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


def _hired(activity: Activity) -> Text:
    return joined(sign(owner) for owner in activity.tradesmen if owner is not None)


def _points(scene: Scene[Troyes], activity: Activity) -> int:
    """What the viewer's citizen scores there at the end, or would if it were hired now."""
    hired = activity.tradesmen
    space = hired.index(scene.focus) if scene.focus in hired else free_space(activity)
    return space_points(scene.game.components, activity.card, space)


def _faces(scene: Scene[Troyes]) -> list[CardFace]:
    """Round by round, so that each colour has a column."""
    game, values = scene.game, scene.game.components.cards
    columns = ([a for a in game.activities if values[a.card].colour is c] for c in COLOUR_ORDER)
    return [
        _face(scene, activity) for rank in zip_longest(*columns) for activity in rank if activity
    ]


def _face(scene: Scene[Troyes], activity: Activity) -> CardFace:
    game, of, card = scene.game, scene.game.components, activity.card
    later = "later, " if card in of.boosts else ""
    is_hired, hired = scene.focus in activity.tradesmen, _hired(activity)
    scores = f"{'yours scores' if is_hired else 'next scores'} {_points(scene, activity)} VP"
    body: list[Text] = [
        dim(f"Per {card_pips(of, card)}:"),
        later + card_text(of, card, bool(game.roy)),
        [hired, " " if hired else "", dim(scores)],
    ]
    corner = "✓ hired" if is_hired else f"fee {of.cards[card].hire}"
    return CardFace(name(card), of.cards[card].colour, body, marks.card(card), corner)
