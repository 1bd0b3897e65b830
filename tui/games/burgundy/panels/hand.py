"""The viewer's dice and projects."""

from core.engine.log import YOU
from core.engine.marks import Mark
from core.games.burgundy import marks
from core.games.burgundy.events import Took
from core.games.burgundy.moves import Bought
from core.games.burgundy.pieces import MAX_PROJECTS, Card
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import name
from tui.games.burgundy.panels.faces import face_of
from tui.games.burgundy.pieces import about_card, card_chip
from tui.session.scene import Scene
from tui.text.glyphs import PREVIEWED
from tui.text.layout import beside, flowed
from tui.text.spans import Text, bold, dim, joined
from tui.widgets.card import empty_place
from tui.widgets.dice import DIE_WIDTH, Dice, Die, Pool, dice_pictures
from tui.widgets.panel import Room

_LABEL = 10
_WIDEST_CARD = 24


class Hand(Dice[Burgundy]):
    NAME = "Dice and projects"
    PREVIEWS = True

    def note(self, scene: Scene[Burgundy]) -> str:
        return "a project is a card that waits to be placed"

    def pools(self, scene: Scene[Burgundy]) -> list[Pool]:
        seat = scene.focus
        values = [dealt.card.die for dealt in scene.game.players[seat].hand]
        dice = [Die(value or None, mark=marks.die(seat, value)) for value in values]
        return [Pool(scene.who(seat), dice)]

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        seat, dice = scene.focus, self.rolled(scene)[0].dice
        projects = scene.game.players[seat].projects
        if room.has_pictures:
            left = 2 * DIE_WIDTH + 1
            lines = beside([dice_pictures(dice), _projects(scene, room.width - left)], [left], 0)
        else:
            chips = [_chip(card, marks.project(seat, card)) for card in projects]
            lines = [
                *_line(
                    "Your dice" if scene.names[seat] == YOU else "Dice",
                    [joined(die.chip for die in dice) or dim("all spent")],
                    room,
                ),
                *_line("Projects", chips or [dim("none")], room),
            ]
        bought = [_chip(card, marks.bought(card)) for card in bought_cards(scene.game)]
        return [*lines, *_line("Bought", bought, room)] if bought else lines

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game, seat = scene.game, scene.focus
        player = game.players[seat]
        things: dict[Mark, Text] = {}
        for value in (dealt.card.die for dealt in player.hand):
            things[marks.die(seat, value)] = (
                f"A {value} in hand. Each turn spends one of the two dice, to take a card that "
                "lies by its number, place a project or sell goods. A worker turns it by one."
                if value
                else "A die that only its owner may see."
            )
        for card in player.projects:
            things[marks.project(seat, card)] = ["A project: ", about_card(card, game.components)]
        for place in range(len(player.projects), MAX_PROJECTS):
            things[marks.free_project(place)] = (
                "Room for a project: a card that is taken from the display waits here until its "
                "own die places it. Nobody may hold more than three."
            )
        for card in bought_cards(game):
            things[marks.bought(card)] = ["Just bought: ", about_card(card, game.components)]
        return things


def bought_cards(game: Burgundy) -> tuple[Card, ...]:
    return next((step.cards for step in game.pending if isinstance(step, Bought)), ())


def _chip(card: Card, mark: Mark) -> Text:
    return [card_chip(card, mark), " needs a ", bold(str(card.die))]


def _line(label: str, items: list[Text], room: Room) -> list[Text]:
    return beside([[dim(label)], flowed(items, room.width - _LABEL)], [_LABEL], gap=0)


def _projects(scene: Scene[Burgundy], width: int) -> list[Text]:
    game, seat = scene.game, scene.focus
    each = min(_WIDEST_CARD, (width + 1) // MAX_PROJECTS - 1)
    projects = game.players[seat].projects
    faces = [face_of(card, game.components, marks.project(seat, card)) for card in projects]
    height = max([3, *(face.least_height(each) for face in faces)])
    blocks = [face.picture(each, height) for face in faces]
    coming = [event.card for event in scene.previewed if isinstance(event, Took)]
    for place in range(len(projects), MAX_PROJECTS):
        words = f"{PREVIEWED} {name(coming.pop().face)}" if coming else "no project"
        blocks.append(empty_place(words, each, height, marks.free_project(place)))
    return beside(blocks)
