"""Orléans as the interface sees it."""

from collections.abc import Sequence

from core.engine.words import count
from core.games.orleans.components import OrleansComponents
from core.games.orleans.moves import Planning
from core.games.orleans.pieces import Phase
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    name,
)
from tui.games.orleans import guide, roomy, town, words
from tui.games.orleans.deeds import draw_deeds
from tui.games.orleans.lessons import LESSONS
from tui.games.orleans.map import draw_map
from tui.games.orleans.menu import first_menu
from tui.games.orleans.players import draw_events, draw_players
from tui.games.orleans.reference import reference
from tui.games.orleans.tiles import draw_tiles
from tui.old.canvas import Canvas
from tui.old.presenter import CanvasPresenter, Page
from tui.session.menu import Menu
from tui.session.presenter import Lesson, Scene, Topic
from tui.text.spans import (
    Text,
)


def _draw_town(canvas: Canvas, scene: Scene[Orleans]) -> None:
    (roomy if scene.roomy else town).draw_town(canvas, scene)


class OrleansPresenter(CanvasPresenter[Orleans]):
    guided_seats = ("human", "easy")

    def status(self, scene: Scene[Orleans]) -> str:
        game = scene.game
        return (
            f"Round {game.round}/{game.components.rounds}  {name(game.phase)}  {name(game.event)}"
        )

    def strip(self, scene: Scene[Orleans]) -> list[Text]:
        return town.strip(scene)

    def canvas_pages(self, game: Orleans) -> list[Page[Orleans]]:
        return [
            Page("Town", _draw_town, words.town),
            Page("Map", draw_map, words.towns, full=True),
            Page("Deeds", draw_deeds, words.deeds),
            Page("Tiles", draw_tiles, words.tiles, full=True),
            Page("Players", draw_players, words.players, full=True),
            Page("Events", draw_events, words.events),
        ]

    def menu(self, game: Orleans, names: Sequence[str]) -> Menu:
        return first_menu(game)

    def ahead_of_turn(self, game: Orleans, seat: int) -> Orleans | None:
        """From a player's draw until their plan, nobody else can touch their board."""
        is_asked = any(decision.seat == seat for decision in game.pending)
        if game.phase is not (Phase.PLANNING if is_asked else Phase.FOLLOWERS):
            return None
        others = [other for other in game.turn_order() if other != seat]
        game.phase, game.to_act = Phase.PLANNING, seat
        game.pending = [Planning(planner) for planner in (*others, seat)]
        return game

    def reminder(self, scene: Scene[Orleans]) -> list[str]:
        if not (left := len(scene.game.hourglass)):
            return ["This is the last round."]
        return [f"{count(left, 'more round')} after this. {words.events_to_come(scene.game)}"]

    def overview(self, game: Orleans) -> list[tuple[str, str]]:
        return guide.overview(game.components)

    def symbols(self, game: Orleans) -> list[tuple[Text, str]]:
        return guide.symbols(game.components)

    def reference(self, components: OrleansComponents) -> list[Topic]:
        return reference(components)

    def lessons(self) -> list[Lesson[Orleans]]:
        return LESSONS


PRESENTER = OrleansPresenter()
