"""Goods and animals: the viewer's own, and the tops of the piles."""

from core.engine.marks import Mark
from core.engine.words import count
from core.games.burgundy import marks
from core.games.burgundy.pieces import ANIMALS, GOODS, Ware
from core.games.burgundy.scoring import animal_points
from core.games.burgundy.state import Burgundy
from tui.games.burgundy.pieces import about_ware, sells_with, ware_chip
from tui.session.scene import Scene
from tui.text.layout import beside, flowed
from tui.text.spans import Text, dim, joined
from tui.widgets.panel import Panel, Room

_LABEL = 10


class Store(Panel[Burgundy]):
    NAME = "Goods and animals"

    def note(self, scene: Scene[Burgundy]) -> str:
        return "Ships and Pastures bring what is on offer"

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        game, seat = scene.game, scene.focus
        player = game.players[seat]

        def held(wares: tuple[Ware, ...]) -> dict[Ware, Text]:
            return {
                ware: ware_chip(ware, player.storage[ware], marks.ware(seat, ware))
                for ware in wares
                if player.storage[ware]
            }

        goods = [[chip, f" {sells_with(w, game.components)}"] for w, chip in held(GOODS).items()]
        worth = f"worth {animal_points(player, game.components)} VP; different species score more"
        animals = [joined(held(ANIMALS).values()), worth] if held(ANIMALS) else []
        tops = [ware_chip(pile[0], 1, marks.pile(n)) for n, pile in enumerate(game.piles) if pile]
        rows = (
            ("Goods", goods),
            ("Animals", animals),
            ("On offer", [joined(tops)] if tops else []),
        )
        return [
            line
            for label, items in rows
            for line in beside(
                [[dim(label)], flowed(items or [dim("none")], room.width - _LABEL)], [_LABEL], 0
            )
        ]

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {
            marks.ware(scene.focus, ware): about_ware(ware, game.components) for ware in Ware
        }
        for number, pile in enumerate(game.piles):
            if pile:
                source = "Ship" if pile[0] in GOODS else "Pasture"
                top = f"On top of a pile of {count(len(pile), 'card')}; a {source} takes it. "
                things[marks.pile(number)] = [top, about_ware(pile[0], game.components)]
        return things
