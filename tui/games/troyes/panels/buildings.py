"""The Palace, the Bishopric and City Hall."""

from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.events import Entered, Settled
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, GREY, PALACE, Building
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, row_dice
from tui.games.troyes.about import about_building, about_space, unconfirmed
from tui.games.troyes.pieces import building_word, sign, who
from tui.session.scene import Scene
from tui.text.glyphs import PREVIEWED
from tui.text.layout import beside, filled, flowed
from tui.text.spans import Span, Text, bold, dim, joined, marked
from tui.widgets.panel import Panel, Room

_LABEL = 10
_DICE = len("white 1, 3 or 5")
_WIDE = 76
"""From this width on, the citizens have their owners' names beside their signs."""
_NAME_IN_PALACE, _NAME_IN_ROW = 6, 8


class Buildings(Panel[Troyes]):
    NAME = "Buildings"
    PREVIEWS = True

    def note(self, scene: Scene[Troyes]) -> str:
        return "a newcomer pushes its row along"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        is_wide = room.width >= _WIDE
        lines: list[Text] = []
        for building in BUILDINGS:
            rows = (
                [_palace(scene, is_wide)] if building is PALACE else _rows(scene, building, is_wide)
            )
            label = building_word(building, marks.building(building))
            lines += beside([[label], rows], [_LABEL], 0)
        lying = [
            marked(
                [who(scene.names, owner), f" from {name(b, True)}"]
                if is_wide
                else [sign(owner), f" {name(b)}"],
                marks.expelled(b, owner),
            )
            for b in BUILDINGS
            for owner in scene.game.expelled[b]
        ]
        if lying:
            lines += beside([[dim("Expelled")], flowed(lying, room.width - _LABEL)], [_LABEL], 0)
        return lines

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        game, of = scene.game, scene.game.components
        things: dict[Mark, Text] = {}
        for building in BUILDINGS:
            things[marks.building(building)] = about_building(of, building)
            for space, owner in enumerate(game.buildings[building]):
                holder: Text = "A free space" if owner is None else who(scene.names, owner)
                doubt = ""
                if owner == GREY and game.seat_count == 2:
                    doubt = unconfirmed(of, "citizens.grey_start", {building: "where Grey starts"})
                about = about_space(of, building, space)
                things[marks.space(building, space)] = [holder, ". ", about, doubt]
            for owner in game.expelled[building]:
                things[marks.expelled(building, owner)] = [
                    who(scene.names, owner),
                    ": this citizen comes back as a spare one when the round ends. Until then no "
                    f"other of that colour can be expelled from {name(building, True)}.",
                ]
        return things


def _palace(scene: Scene[Troyes], is_wide: bool) -> Text:
    """Each space is a row of its own."""
    width = _NAME_IN_PALACE if is_wide else 0
    spaces = (
        [bold(f"{space + 1} "), _citizen(scene, PALACE, space, width)]
        for space in range(len(scene.game.buildings[PALACE]))
    )
    return joined(spaces, " " if is_wide else "  ")


def _rows(scene: Scene[Troyes], building: Building, is_wide: bool) -> list[Text]:
    """ "yellow 1 or 6 → ● You → ▲ Odo → out"."""
    of, colour = scene.game.components, COLOUR_OF[building]
    width = _NAME_IN_ROW if is_wide else 0
    rows: list[Text] = []
    for first in of.row_starts(building):
        dice = filled(Span(f"{colour} {row_dice(of, building, first)}", colour), _DICE)
        spaces = range(first, first + of.row_length[building])
        citizens = (_citizen(scene, building, space, width) for space in spaces)
        row = joined(citizens, dim(" → ") if is_wide else " ")
        rows.append([dice, dim(" → "), row, dim(" → out")])
    return rows


def _citizen(scene: Scene[Troyes], building: Building, space: int, name_width: int) -> Text:
    """With no width for a name, only the sign."""
    owner = scene.game.buildings[building][space]
    is_entered = any(
        isinstance(event, Entered | Settled)
        and (event.seat, event.building, event.space) == (scene.game.to_act, building, space)
        for event in scene.previewed
    )
    piece: Text = Span(PREVIEWED, "accent bold") if is_entered else dim("·")
    if owner is not None:
        piece = who(scene.names, owner, name_width) if name_width else sign(owner)
    return marked(filled(piece, name_width + 2 if name_width else 1), marks.space(building, space))
