"""Village as the interface sees it."""

import re
from collections.abc import Sequence

from core.engine.words import count
from core.games.village.components import VillageComponents
from core.games.village.pieces import Phase
from core.games.village.state import Village
from tui.games.village import (
    board,
    castles,
    goals,
    guide,
    inn,
    market,
    players,
    roomy,
    sea,
    wedding,
    words,
)
from tui.games.village.lessons import LESSONS
from tui.games.village.looks import View
from tui.games.village.menu import first_menu
from tui.games.village.reference import reference
from tui.games.village.strip import strip
from tui.old.canvas import Canvas
from tui.old.presenter import CanvasPresenter, Page
from tui.session.menu import Menu
from tui.session.presenter import Lesson, Topic
from tui.text.spans import Text


def _draw_village(canvas: Canvas, scene: View) -> None:
    (roomy if scene.roomy else board).draw_village(canvas, scene)


_PHASES = {Phase.MARKET: "Market day", Phase.MASS: "Mass", Phase.WEDDING: "Wedding"}
_BY_OPTION = {
    "inn": Page("Inn", inn.draw_page, inn.in_words),
    "marriage": Page("Wedding", wedding.draw_page, wedding.in_words),
    "goals": Page("Goals", goals.draw_page, goals.in_words),
}


class VillagePresenter(CanvasPresenter[Village]):
    def status(self, scene: View) -> str:
        game = scene.game
        if game.to_act is None:
            return f"Round {game.round}"
        phase = _PHASES.get(game.phase) or count(game.cubes_left, "cube")
        if game.ending:
            end = "Last mass" if game.phase is Phase.MASS else f"{phase}  Last actions"
            return f"Round {game.round}  {end}"
        return f"Round {game.round}  {phase}  End in {words.deaths_to_the_end(game)}+ †"

    def strip(self, scene: View) -> list[Text]:
        return strip(scene)

    def canvas_pages(self, game: Village) -> list[Page[Village]]:
        return [
            Page("Village", _draw_village, words.village_in_words),
            Page("Market", market.draw_page, market.in_words),
            Page("Sea", sea.draw_page, sea.in_words)
            if "port" in game.options
            else Page("Map", castles.draw_page, castles.in_words),
            *(page for option, page in _BY_OPTION.items() if option in game.options),
            Page("Players", players.draw_page, players.in_words),
        ]

    def menu(self, game: Village, names: Sequence[str]) -> Menu:
        return first_menu(game)

    def reminder(self, scene: View) -> list[str]:
        return [*goals.secrets_in_words(scene), words.nearness_of_the_end(scene.game)]

    def overview(self, game: Village) -> list[tuple[str, str]]:
        return guide.overview(game)

    def symbols(self, game: Village) -> list[tuple[Text, str]]:
        return guide.symbols(game)

    def reference(self, components: VillageComponents) -> list[Topic]:
        return reference(components)

    def spelled_out(self, line: str) -> str:
        line = re.sub(r"  End in (\d+)\+ †", r", at least \1 more to die", line)
        line = re.sub(r"^(Round \d+)  ", r"\1, ", line)
        return super().spelled_out(line.replace("plagues", "plague").replace("?:", "?"))

    def lessons(self) -> list[Lesson[Village]]:
        return LESSONS


PRESENTER = VillagePresenter()
