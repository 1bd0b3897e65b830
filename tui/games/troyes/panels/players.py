"""Everyone's points and belongings."""

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.engine.scoring import total
from core.engine.words import listing
from core.games.troyes import marks
from core.games.troyes.pieces import ROY
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name
from core.games.troyes.units import DENIER, INFLUENCE, SPARE_CITIZEN
from tui.games.troyes.panels.districts import about_stored, stored
from tui.games.troyes.pieces import COUNTED, scorers, secret_characters, shows_points, who
from tui.session.scene import Scene
from tui.text.layout import filled, table
from tui.text.spans import Text, bold, dim, joined, marked
from tui.widgets.panel import Panel, Room

_HEADINGS = ("", "VP", "If it ended now", "Deniers", "Influence", "Spare citizens")
_CHANGE = len("12→17")
"""The columns stay put under a preview."""


class Players(Panel[Troyes]):
    NAME = "Players"
    PREVIEWS = True

    def note(self, scene: Scene[Troyes]) -> str:
        return '"If it ended now" is the total with the final scoring'

    def footnote(self, scene: Scene[Troyes], room: Room) -> Text:
        held = [] if scene.viewer is None else secret_characters(scene.game, scene.viewer)
        if len(held) == 1:
            return f"your secret: {name(held[0])}, who rewards {COUNTED[held[0]]}"
        return f"your secrets: {listing(map(name, held))}" if held else ""

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game = scene.game
        rows: list[list[Text]] = [list(map(dim, _HEADINGS))]
        for owner in scorers(scene):
            points: list[Text] = [dim("secret"), ""]
            if shows_points(scene, owner):
                now = scene.number(owner, VP, game.holdings(owner).points)
                points = [filled(now, _CHANGE), f"{total(game.score_parts(owner))} VP"]
            row = [marked(who(scene.names, owner), marks.player(owner)), *points]
            if owner == ROY:
                rows.append([*row, ""])
                continue
            player = game.players[owner]
            row.append(scene.number(owner, DENIER, player.deniers))
            row.append(scene.number(owner, INFLUENCE, player.influence))
            rows.append([*row, scene.number(owner, SPARE_CITIZEN, player.spare)])
            if uses := stored(game, owner):
                rows.append(["", [dim("has "), joined(uses, ", ")]])
        return table(rows, room.width)

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        things = about_stored(scene)
        for owner in scorers(scene):
            about: Text = ": victory points stay secret until the end."
            if shows_points(scene, owner):
                parts = scene.game.score_parts(owner)
                scored = listing(f"{p.points} {p.source.lower()}" for p in parts if p.points)
                about = [
                    ", if it ended now, ",
                    bold(f"{total(parts)} VP"),
                    f": {scored or 'none'}.",
                ]
            things[marks.player(owner)] = [who(scene.names, owner), about]
        return things
