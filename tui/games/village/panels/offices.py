"""The council and the church, each a row of stages."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.church import majority
from core.games.village.pieces import BAG, CHURCH, COUNCIL
from core.games.village.state import Village
from core.games.village.texts import amounts
from tui.games.village.descriptions import family, village
from tui.games.village.pieces import View, figures, owner_name
from tui.games.village.sentences import either
from tui.text.spans import Span, Text, dim, listed
from tui.widgets.panel import Room
from tui.widgets.track import Lane, Space, Track


def _stage(number: int, points: int, colour: str) -> Text:
    return [Span(f"Stage {number}", f"{colour} bold"), f": {points} VP" if points else ""]


class Council(Track[Village]):
    NAME = "Council"

    def note(self, scene: View) -> str:
        prices = either(map(amounts, scene.game.components.council.prices))
        return f"pay {prices}, and time, for a stage and its gift"

    def lanes(self, scene: View) -> list[Lane]:
        game, of = scene.game, scene.game.components
        spaces = [
            Space(
                _stage(stage, of.council.points[stage - 1], "red"),
                figures(game, place),
                marks.place(place),
                dim(village.privilege(of, stage)),
            )
            for stage, place in enumerate(COUNCIL, 1)
        ]
        return [Lane([], spaces)]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **village.council(scene)}


class Church(Track[Village]):
    NAME = "Church"

    def note(self, scene: View) -> str:
        points = scene.game.components.church.majority
        return f"a mass ends each round; the most members here win {points} VP"

    def footnote(self, scene: View, room: Room) -> Text:
        leaders = majority(scene.game)
        return (
            [dim("leading: "), listed(owner_name(scene, who) for who in leaders)]
            if len(leaders) == 1
            else ""
        )

    def lanes(self, scene: View) -> list[Lane]:
        game, of = scene.game, scene.game.components.church
        bag = Space(
            Span("Black bag", "bold"), figures(game, BAG), marks.place(BAG), dim("drawn at mass")
        )
        stages = [
            Space(
                _stage(stage, of.points[stage - 1], "violet"),
                figures(game, place),
                marks.place(place),
                dim(f"pay {of.grain[stage]} grain" if stage > 1 else "when drawn"),
            )
            for stage, place in enumerate(CHURCH, 1)
        ]
        return [Lane([], [bag, *stages])]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **village.church(scene)}
