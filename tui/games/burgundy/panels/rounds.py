"""The five rounds, each with the bonus that a finished set brings in it."""

from core.engine.marks import Mark
from core.engine.words import count, listing
from core.games.burgundy import marks
from core.games.burgundy.pieces import ROUNDS, TURNS
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import bonus_name
from tui.session.scene import Scene
from tui.text.layout import labelled
from tui.text.spans import Span, Text, bold, dim, marked
from tui.widgets.panel import Form, Room
from tui.widgets.track import Lane, Space, Track, lanes_in_line

_LABEL = 11
_WIDE = 100


class Rounds(Track[Burgundy]):
    NAME = "Rounds"
    FORMS = (Form.PICTURES,)

    def note(self, scene: Scene[Burgundy]) -> str:
        return "each finished set brings a bonus, and the bonuses shrink"

    def lanes(self, scene: Scene[Burgundy]) -> list[Lane]:
        game, spaces = scene.game, []
        for number in range(1, len(ROUNDS) + 1):
            under: Text = dim("over") if number < game.round else ""
            if number == game.round:
                under = Span("now", "accent bold")
            elif number > game.round and game.egon:
                under = dim(f"Egon adds {game.components.solo.piles[number - 1]}")
            label = bold(f"Round {number}") if number == game.round else dim(f"Round {number}")
            spaces.append(Space(label, under, marks.round_card(number)))
        return [Lane([], spaces)]

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        game = scene.game
        seven = marked(_all_seven(game), marks.ALL_SEVEN)
        if room.has_pictures and room.width >= _WIDE:
            lane = self.lanes(scene)[0]
            cards = [_with_bonuses(space, game, n) for n, space in enumerate(lane.spaces, 1)]
            lines = lanes_in_line([Lane([], cards)], room.width)
            return [*lines, *labelled("All types", seven, _LABEL, room.width)]
        return [
            *super().draw(scene, room),
            *labelled("Bonus now", bonuses(game, game.round), _LABEL, room.width),
            *labelled("All types", seven, _LABEL, room.width),
        ]

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {
            marks.ALL_SEVEN: f"The bonus card for all seven types: {_all_seven(game)}. A Cloister "
            "that serves as a joker still counts as a Cloister."
        }
        for number in range(1, len(ROUNDS) + 1):
            about = f"Round {number} has {TURNS} turns. A set finished in it brings "
            about += f"{bonuses(game, number)}."
            if game.egon:
                cards = count(game.components.solo.piles[number - 1], "card")
                about += f" Egon adds {cards} as it begins."
            things[marks.round_card(number)] = about
        return things


def _with_bonuses(space: Space, game: Burgundy, number: int) -> Space:
    choices = Span(bonuses(game, number), "" if number == game.round else "dim")
    return space._replace(remark=choices)


def bonuses(game: Burgundy, round_number: int) -> str:
    return listing(map(bonus_name, game.components.bonuses(round_number)), "or")


def _all_seven(game: Burgundy) -> str:
    if not game.all_seven:
        return "no bonus is left for placing all seven types"
    return f"{game.all_seven[0]} VP for the next to have placed all seven types"
