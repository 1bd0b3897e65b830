"""The chronicle and the graves."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.pieces import CHRONICLE, Rest
from core.games.village.state import Village
from tui.games.village.descriptions import village
from tui.games.village.pieces import FREE, View, seat_of
from tui.text.glyphs import PREVIEWED
from tui.text.spans import Span, Text, dim, joined, seat_sign, width_of
from tui.widgets.track import Lane, Space, Track

_NAMES = {Rest.BARD: "Bard", Rest.GRAVE: "Graves", Rest.SEA: "At sea"}
_NARROWEST = 9


class Chronicle(Track[Village]):
    NAME = "Chronicle"
    PREVIEWS = True

    def note(self, scene: View) -> str:
        return village.chronicle_standing(scene)

    def lanes(self, scene: View) -> list[Lane]:
        game = scene.game
        used = {dead.rest for dead in game.dead}
        rests = [*CHRONICLE, *(rest for rest in _NAMES if rest in game.room or rest in used)]
        return [Lane([], [_space(scene, rest) for rest in rests])]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return village.chronicle(scene)


def _space(scene: View, rest: Rest) -> Space:
    game, mark = scene.game, marks.rest(rest)
    dead = [seat_sign(seat_of(one.owner)) for one in game.dead if one.rest is rest]
    free = [dim(FREE)] * game.room.get(rest, 0)
    if free and mark in scene.preview.marks:
        free[0] = Span(PREVIEWED, "accent bold")
    pieces: Text = joined([*dead, *free])
    if width_of(pieces) > _NARROWEST:
        pieces = [*dead, *free]
    name = Span(_NAMES.get(rest, rest.title()), "beige bold" if rest in CHRONICLE else "grey")
    return Space(name, pieces, mark)
