"""The Palace, the Bishopric and City Hall."""

from core.engine.marks import Mark
from core.games.troyes import marks
from core.games.troyes.events import Entered, Settled
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, GREY, PALACE, SPACES, Building
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, row_dice
from tui.games.troyes.about import about_building, about_space, unconfirmed
from tui.games.troyes.pieces import building_word, who
from tui.session.scene import Scene
from tui.session.wording import LONGEST_NAME_SHOWN
from tui.text.glyphs import PREVIEWED
from tui.text.layout import beside, flowed
from tui.text.spans import Span, Text, bold, dim, marked
from tui.widgets.panel import Room
from tui.widgets.track import Lane, Space, Track, lanes_in_line

_LABEL = 11


class Buildings(Track[Troyes]):
    NAME = "Buildings"
    PREVIEWS = True

    def note(self, scene: Scene[Troyes]) -> str:
        return "a die enters at its number, and pushes the last of that row out"

    def lanes(self, scene: Scene[Troyes], name_width: int = LONGEST_NAME_SHOWN) -> list[Lane]:
        return [
            Lane(
                [building_word(b, marks.building(b)), dim(f"{COLOUR_OF[b]} die")],
                [_space(scene, b, space, name_width) for space in range(SPACES)],
            )
            for b in BUILDINGS
        ]

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        each = (room.width - _LABEL + 1) // SPACES - 1
        lines = lanes_in_line(self.lanes(scene, each - 2), room.width)
        lying = [
            marked([who(scene.names, owner), f" from {name(b, True)}"], marks.expelled(b, owner))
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
                    doubt = unconfirmed(of, "citizens.grey_start", {building: "where grey starts"})
                about = about_space(of, building, space)
                things[marks.space(building, space)] = [holder, ". ", about, doubt]
            for owner in game.expelled[building]:
                things[marks.expelled(building, owner)] = [
                    who(scene.names, owner),
                    ": this citizen comes back as a spare one when the round ends. Until then no "
                    f"other of that colour can be expelled from {name(building, True)}.",
                ]
        return things


def _space(scene: Scene[Troyes], building: Building, space: int, name_width: int) -> Space:
    of, owner = scene.game.components, scene.game.buildings[building][space]
    printed: Text = bold(row_dice(of, building, space))
    if building is not PALACE and space not in of.row_starts(building):
        printed = dim(f"→ {of.side(building, space)}")
    is_entered = any(
        isinstance(event, Entered | Settled)
        and (event.seat, event.building, event.space) == (scene.game.to_act, building, space)
        for event in scene.previewed
    )
    pieces: Text = Span(PREVIEWED, "accent bold") if is_entered else dim("·")
    if owner is not None:
        pieces = who(scene.names, owner, name_width)
    return Space(printed, pieces, marks.space(building, space))
