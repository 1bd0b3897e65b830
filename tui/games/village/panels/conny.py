"""Conny's board."""

from core.engine.marks import Mark
from core.games.village import marks
from core.games.village.pieces import FARM, Place
from core.games.village.solo import quill_chance
from core.games.village.state import Village
from tui.games.village.descriptions import expansions, family
from tui.games.village.pieces import FREE, View, figure
from tui.text.glyphs import PREVIEWED
from tui.text.layout import labelled
from tui.text.spans import Span, Text, dim, joined, marked
from tui.widgets.panel import Form, Panel, Room

_LABEL = 8


class Conny(Panel[Village]):
    NAME = "Conny"
    FORMS = (Form.LEAST,)

    def is_in_play(self, scene: View) -> bool:
        return scene.game.conny is not None

    def note(self, scene: View) -> str:
        return "she answers each cube with one of its colour"

    def draw(self, scene: View, room: Room) -> list[Text]:
        game = scene.game
        odds = f"her next cube {expansions.quill_odds(game)}"
        fate = Span(odds, "warn" if quill_chance(game) else "", marks.family(None))
        way = marked(" → ".join(expansions.connys_way(game)), marks.CONNYS_WAY)
        lines: list[tuple[str, Text]] = [("Fate", fate), ("Her way", way)]
        if room.form is not Form.LEAST:
            old, young = _members(game, FARM), _members(game, Place.WAITING)
            lines += [
                ("Slots", [_slots(game), dim(f"  {PREVIEWED} is next, and † turns a fate tile")]),
                ("Family", [old, " to die first, ", young, " for the church"]),
            ]
        return [line for label, text in lines for line in labelled(label, text, _LABEL, room.width)]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {
            **family.members(scene),
            **expansions.conny(scene),
            **expansions.connys_slots(scene.game),
        }


def _members(game: Village, place: Place) -> Text:
    hers = [figure(None, who) for who in game.household(None).members if who.place is place]
    return joined(hers) or "nobody"


def _slots(game: Village) -> Text:
    assert game.conny is not None
    solo = game.components.solo
    fated = {slot for slots in solo.fate for slot in slots}
    cells = []
    for slot in range(solo.slots):
        cell = Span("†", "warn") if slot in fated else dim(FREE)
        if slot == game.conny.next_slot:
            cell = Span(PREVIEWED, "warn bold" if slot in fated else "accent bold")
        cells.append(marked(cell, marks.conny_slot(slot)))
    return joined(cells)
