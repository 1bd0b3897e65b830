"""The queue of events."""

from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.events import Fought
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name
from tui.games.troyes.about import about_event
from tui.games.troyes.pieces import banners, event_gist, event_word
from tui.session.scene import Scene
from tui.text.layout import table
from tui.text.spans import Span, Text, bold, dim, marked
from tui.widgets.panel import Panel, Room

_HEADINGS = ("", "Each round", "Pips", "Cubes", "1st", "2nd")


class Events(Panel[Troyes]):
    NAME = "Events"
    PREVIEWS = True

    def note(self, scene: Scene[Troyes]) -> str:
        return "your pips buy cubes; when one is full, the most cubes score"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game = scene.game
        fights = [e for e in scene.previewed if isinstance(e, Fought) and e.seat == game.to_act]
        rows: list[list[Text]] = [list(map(dim, _HEADINGS))]
        for place, threat in enumerate(game.queue):
            values = game.components.events[threat.event]
            coming = sum(fight.cubes for fight in fights if fight.place == place)
            rows.append(
                [
                    event_word(game, place),
                    event_gist(game, threat.event),
                    Span(f"{values.divisor} {values.colour or 'of any'}", values.colour or ""),
                    marked(banners(game, place, coming), marks.event(place)),
                    *(f"{points} VP" for points in values.vp),
                ]
            )
        return table(rows, room.width)

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        of, neutral = scene.game.components, scene.game.neutral
        return {
            marks.event(place): [
                bold(name(threat.event)),
                ". ",
                about_event(of, threat.event, neutral),
            ]
            for place, threat in enumerate(scene.game.queue)
        }
