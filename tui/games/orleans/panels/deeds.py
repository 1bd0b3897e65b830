"""The Beneficial Deeds."""

from core.engine.marks import Mark
from core.games.orleans import marks
from core.games.orleans.moves import Send
from core.games.orleans.pieces import Deed
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name
from tui.games.orleans import pieces
from tui.games.orleans.about import about_deed
from tui.session.scene import Scene
from tui.text.layout import flowed, table
from tui.text.spans import Span, Text, dim, joined
from tui.widgets.panel import Form, Panel, Room


class Deeds(Panel[Orleans]):
    NAME = "Deeds"
    FORMS = (Form.LEAST,)

    def note(self, scene: Scene[Orleans]) -> str:
        game, printed = scene.game, scene.game.components.deeds
        either = [d for d in game.deeds_in_play if printed[d].development and game.deeds[d]]
        which = name(either[0]) if len(either) == 1 else "some"
        return "each follower given earns coins" + (
            f", or development at {which}" if either else ""
        )

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        if all(map(scene.game.has_citizen, scene.game.deeds)):
            return "these followers are still wanted; completing a deed wins a citizen"
        return "these followers are still wanted"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game, printed = scene.game, scene.game.components.deeds
        if _is_summary(scene, room):
            return flowed(
                ([_title(d), _free(game, d)] for d in game.deeds_in_play), room.width, gap=3
            )
        rows = [[_title(d), coins(printed[d].coins), _wanted(scene, d)] for d in game.deeds_in_play]
        return table(rows, room.width)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        things: dict[Mark, Text] = {}
        for deed in scene.game.deeds_in_play:
            spaces = (marks.deed_space(deed, role) for role in scene.game.deeds[deed])
            things |= dict.fromkeys((marks.deed(deed), *spaces), about_deed(scene.game, deed))
        return things


def _is_summary(scene: Scene[Orleans], room: Room) -> bool:
    """Someone who can give a follower needs the whole table, even if it must scroll."""
    game = scene.game
    may_give = game.to_act == scene.focus and any(isinstance(m, Send) for m in game.legal_moves())
    return room.form is Form.LEAST and not may_give


def _title(deed: Deed) -> Span:
    return Span(name(deed), "", marks.deed(deed))


def _free(game: Orleans, deed: Deed) -> Span:
    return dim(f" wants {len(game.deeds[deed])}" if game.deeds[deed] else " is complete")


def _wanted(scene: Scene[Orleans], deed: Deed) -> Text:
    game = scene.game
    if not game.deeds[deed]:
        owners = [seat for seat in scene.order if deed in game.players[seat].deeds]
        return [dim("completed by " if owners else "complete"), [scene.who(s) for s in owners]]
    return joined(
        (
            Span(pieces.so_many(number, role), pieces.COLOURS[role], marks.deed_space(deed, role))
            for role, number in pieces.tally(game.deeds[deed]).items()
        ),
        ", ",
    )
