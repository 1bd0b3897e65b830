"""Troyes as the interface sees it."""

from collections.abc import Sequence

from core.engine.words import count, listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import Character
from core.games.troyes.state import Troyes
from core.games.troyes.texts import COUNTS, name, short_name
from tui.games.troyes import city, guide, pages, reference, roomy, strip, words
from tui.games.troyes.lessons import LESSONS
from tui.games.troyes.menu import Menus
from tui.old.canvas import Canvas
from tui.old.presenter import CanvasPresenter, Page
from tui.session.menu import Menu
from tui.session.presenter import Lesson, Scene, Topic
from tui.text.spans import Text


def _draw_city(canvas: Canvas, scene: Scene[Troyes]) -> None:
    (roomy if scene.roomy else city).draw_city(canvas, scene)


def _secrets(scene: Scene[Troyes]) -> list[Character]:
    held = () if scene.viewer is None else scene.game.players[scene.viewer].characters
    return [character for character in held if character]


class TroyesPresenter(CanvasPresenter[Troyes]):
    def status(self, scene: Scene[Troyes]) -> str:
        game, secrets = scene.game, _secrets(scene)
        parts = [f"Round {game.round}/{game.last_round}"]
        if len(secrets) < 2 and game.to_act is not None:
            parts.append(game.phase.capitalize())
        if secrets:
            parts.append(f"Secret: {', '.join(map(short_name, secrets))}")
        return "  ".join(parts)[:38]

    def strip(self, scene: Scene[Troyes]) -> list[Text]:
        return strip.strip(scene)

    def canvas_pages(self, game: Troyes) -> list[Page[Troyes]]:
        return [
            Page("City", _draw_city, words.city),
            Page("Events", pages.draw_events, words.events),
            Page("Cards", pages.draw_cards, words.cards, full=True),
            Page("Players", pages.draw_players, words.players),
            *[Page("Roy", pages.draw_roy, words.roy)] * bool(game.roy),
        ]

    def menu(self, game: Troyes, names: Sequence[str]) -> Menu:
        return Menus(game, names).first()

    def reminder(self, scene: Scene[Troyes]) -> list[str]:
        left = scene.game.last_round - scene.game.round
        end = (
            f"{count(left, 'round')} to come after this one." if left else "This is the last round."
        )
        held = listing(f"{name(character)} ({COUNTS[character]})" for character in _secrets(scene))
        return [f"Your secret: {held}. " * bool(held) + end]

    def overview(self, game: Troyes) -> list[tuple[str, str]]:
        return guide.overview(game)

    def symbols(self, game: Troyes) -> list[tuple[Text, str]]:
        return guide.symbols(game)

    def reference(self, components: TroyesComponents) -> list[Topic]:
        return reference.topics(components)

    def spelled_out(self, line: str) -> str:
        return super().spelled_out(words.spelled_out(line))

    def lessons(self) -> list[Lesson[Troyes]]:
        return LESSONS


PRESENTER = TroyesPresenter()
