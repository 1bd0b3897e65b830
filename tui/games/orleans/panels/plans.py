"""What everyone has planned: the ready places, or with more room all that stands on each."""

from core.engine.marks import NO_MARK, Mark
from core.games.orleans import marks, planning
from core.games.orleans.pieces import BOARD_PLACES, TECHNOLOGY, Place, standing_on
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import guide, pieces
from tui.games.orleans.about import in_use, place_state, progress, with_starting
from tui.session.scene import Scene
from tui.text.layout import labelled, table
from tui.text.spans import Span, Text, bold, dim, joined, marked, width_of, wrapped
from tui.widgets.panel import Form, Panel, Room

_NARROW = 50
_LONG_RULE = 130
"""A rule of this length leaves no room in the detail for the state of its place."""


class Plans(Panel[Orleans]):
    NAME = "Plans"
    FORMS = (Form.LEAST,)

    def note(self, scene: Scene[Orleans]) -> str:
        return "" if scene.game.solo else "in turn order"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        names = {s: marked(scene.who(s), marks.market(s)) for s in scene.game.turn_order()}
        indent = max(map(width_of, names.values())) + 2
        lines: list[Text] = []
        for seat, who in names.items():
            if room.width < _NARROW:
                lines += wrapped([who, "  ", _ready(scene.game, seat)], room.width, indent=2)
            elif room.form is Form.LEAST:
                lines += labelled(who, _ready(scene.game, seat), indent, room.width)
            else:
                lines += _whole_board(scene, seat, who, room.width)
        return lines

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for seat, player in enumerate(game.players):
            who = scene.who(seat)
            things[marks.market(seat)] = [who, f". On the market: {with_starting(player.market)}."]
            things[marks.bag(seat)] = [who, f". In the bag: {with_starting(player.bag)}."]
            for place in in_use(player):
                does = guide.what_it_does(place, game.components)
                state = f" {place_state(game, seat, place)}. " if len(does) < _LONG_RULE else ". "
                things[marks.place(seat, place)] = [bold(name(place)), state, does]
        return things


def _ready(game: Orleans, seat: int) -> Text:
    ready = [
        Span(name(place), "", marks.place(seat, place))
        for place in planning.activated(game.players[seat])
    ]
    stage = progress(game, seat)
    parts: list[Text] = [dim(stage)] if stage else []
    if ready:
        parts.append([dim("can use "), joined(ready, ", ")])
    idle = "acting now" if game.to_act == seat else "nothing left to use"
    return joined(parts, dim("; ")) or dim(idle)


def _whole_board(scene: Scene[Orleans], seat: int, who: Text, width: int) -> list[Text]:
    game, player = scene.game, scene.game.players[seat]

    def title(place: Place) -> Span:
        """The viewer's are left to the menu, or the panel would scroll past the others to them."""
        in_menu = seat == scene.viewer and place in BOARD_PLACES
        return Span(name(place), "", NO_MARK if in_menu else marks.place(seat, place))

    rows: list[list[Text]] = []
    for place, held in ((place, player.places[place]) for place in in_use(player)):
        if standing_on(held):
            state = Span("ready", "good") if planning.is_activated(place, held) else ""
            spaces = pieces.spaces(game.components.needs[place], held)
            rows.append([["  ", title(place)], [spaces, " ", state]])
    mechanised = [title(p) for p in in_use(player) if TECHNOLOGY in player.places[p]]
    spare = [f"{player.technology} to place"] if player.technology else []
    lists: dict[str, Text] = {
        "Tiles": joined(map(title, player.tiles), ", "),
        "Technology": joined([*mechanised, *spare], ", "),
    }
    if seat != scene.focus:
        lists["Market"] = marked(pieces.counted(pieces.by_role(player.market)), marks.market(seat))
        lists["Bag"] = marked(pieces.counted(pieces.by_role(player.bag)), marks.bag(seat))
    rows += [[dim(f"  {label}"), text] for label, text in lists.items() if text]
    return [[who, "  ", dim(progress(game, seat))], *table(rows, width)]
