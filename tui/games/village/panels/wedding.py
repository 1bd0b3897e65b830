"""The ceremony's ranks, and the homes of the couples."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.marriage.ceremony import bonus
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.pieces import HOMES, RANKS, Place
from core.games.village.state import Village
from core.games.village.texts import place_name
from tui.games.village.descriptions import expansions, family
from tui.games.village.pieces import View, figures
from tui.text.spans import Span, Text, dim, joined
from tui.widgets.panel import Form, Room
from tui.widgets.track import Lane, Space, Track, lanes_in_line


class Wedding(Track[Village]):
    NAME = "Wedding"
    FORMS = (Form.LEAST,)

    def is_in_play(self, scene: View) -> bool:
        return "marriage" in scene.game.options

    def note(self, scene: View) -> str:
        return f"{expansions.who_marries(scene.game)}; rank 1 is the top"

    def lanes(self, scene: View) -> list[Lane]:
        game = scene.game
        ranks = [
            _space(game, rank, f"Rank {number}", bonus_text(bonus(game, rank)))
            for number, rank in enumerate(RANKS, 1)
        ]
        homes = [
            _space(game, home, place_name(home).capitalize(), favour_text(home, game.components))
            for home in HOMES
        ]
        return [Lane([], ranks), Lane([], homes)]

    def draw(self, scene: View, room: Room) -> list[Text]:
        if room.form is not Form.LEAST:
            return super().draw(scene, room)
        bare = [space._replace(remark="") for lane in self.lanes(scene) for space in lane.spaces]
        return lanes_in_line(
            [Lane([], bare[: len(RANKS)]), Lane([], bare[len(RANKS) :])], room.width
        )

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**family.members(scene), **expansions.wedding(scene)}


def _space(game: Village, place: Place, name: str, gives: str) -> Space:
    pinks = [Span("pink", "pink bold") for pink in game.marriage.pinks if pink.place is place]
    present = joined(part for part in (figures(game, place), *pinks) if part)
    return Space(Span(name, "pink bold"), present, marks.place(place), dim(gives))
