"""The events that are still to come, and what is left in the supply."""

from core.engine.marks import Mark
from core.engine.words import count
from core.games.orleans import marks
from core.games.orleans.pieces import HOURGLASS_TILES, ROLES, Hourglass
from core.games.orleans.solo.values import has_goods
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, event_effect, event_rule, name
from core.games.orleans.units import TECHNOLOGY_TILE
from tui.games.orleans import pieces
from tui.games.orleans.about import about_supply, how_often
from tui.session.scene import Scene
from tui.text.layout import flowed, labelled, table
from tui.text.spans import Span, Text, dim, joined, marked
from tui.widgets.panel import Form, Panel, Room

_LABELS = 13
_GISTS = {
    Hourglass.PILGRIMAGE: "no new Monks",
    Hourglass.INCOME: "get coins",
    Hourglass.HARVEST: "pay food",
    Hourglass.TAXES: "pay coins",
    Hourglass.TRADING_DAY: "get coins",
    Hourglass.PLAGUE: "risk a follower",
}


class Events(Panel[Orleans]):
    NAME = "Events"
    FORMS = (Form.LEAST,)

    def is_in_play(self, scene: Scene[Orleans]) -> bool:
        return not scene.game.solo

    def note(self, scene: Scene[Orleans]) -> str:
        return "still to come, one each round, in a secret order"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game = scene.game
        titles = {
            event: Span(name(event), "bold", marks.coming(event)) for event in HOURGLASS_TILES
        }
        if room.form is Form.LEAST:
            coming = [
                [_so_many(game, event), dim(f" ({_GISTS[event]})")]
                for event in HOURGLASS_TILES
                if event in game.hourglass
            ]
            last = Span("This is the last round.", "", marks.SUPPLY)
            return flowed(coming or [last], room.width, gap=1)
        rows = [
            [titles[event], how_often(game, event), dim(event_effect(event, game.components))]
            for event in HOURGLASS_TILES
        ]
        return [*table(rows, room.width), *supply_lines(game, room.width)]

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {marks.SUPPLY: about_supply(game)}
        for event in HOURGLASS_TILES:
            rule = event_rule(event, game.components)
            things[marks.coming(event)] = f"{name(event)} comes {how_often(game, event)}. {rule}"
        return things


def supply_lines(game: Orleans, width: int) -> list[Text]:
    recruits = pieces.counted({role: game.supply[role] for role in ROLES})
    things = [pieces.goods(game.goods)] if has_goods(game) else []
    things += [str(TECHNOLOGY_TILE(game.technology)), *([] if game.solo else [coins(game.bank)])]
    return [
        *labelled("To recruit", marked(recruits, marks.SUPPLY), _LABELS, width),
        *labelled("Supply", marked(joined(things, ", "), marks.SUPPLY), _LABELS, width),
    ]


def _so_many(game: Orleans, event: Hourglass) -> Span:
    """ "2 Harvests"."""
    many = name(event) if event is Hourglass.TAXES else None
    return Span(count(game.hourglass.count(event), name(event), many), "", marks.coming(event))
