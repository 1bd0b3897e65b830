"""The unconfirmed tiles of Orléans, for My box."""

from collections.abc import Mapping
from typing import Any, ClassVar

from core.engine.words import count
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import Deed, Place, Role
from core.games.orleans.texts import deed_reward, effect, name
from tui.games.orleans import pieces
from tui.session.box import Box, Face
from tui.session.dials import Label

_OTHERS = {"mild-bathhouse": "The mild Bathhouse", "supply": "The bank"}


class OrleansBox(Box[OrleansComponents]):
    LABELS: ClassVar[Mapping[str, Label]] = {
        "stack": "Stack, on its back",
        "needs": "Follower",
        "drawn": "Followers drawn",
        "placed": "Followers placed",
        "coins": "Worth of all coins",
    }

    def name(self, piece: str) -> tuple[str, str]:
        if piece in _OTHERS:
            return "Other values", _OTHERS[piece]
        if piece.startswith("deeds."):
            return "Beneficial Deeds", name(Deed(piece.removeprefix("deeds.")))
        return "Place tiles", name(Place(piece.removeprefix("places.")))

    def face(self, of: OrleansComponents, piece: str) -> Face:
        if piece == "supply":
            return Face(_OTHERS[piece], "yellow", [f"{count(of.supply.coins, 'coin')} in all"])
        if piece in _OTHERS:
            drawn, placed = count(of.mild_bathhouse.drawn, "follower"), of.mild_bathhouse.placed
            body = [f"In later printings: draw {drawn}, and place {placed}"]
            return Face(_OTHERS[piece], "beige", body)
        if piece.startswith("deeds."):
            deed = Deed(piece.removeprefix("deeds."))
            reward = f"{deed_reward(deed, of)} each"
            return Face(name(deed), "blue", [pieces.spaces(of.deeds[deed].needs), reward])
        tile = Place(piece.removeprefix("places."))
        printed = of.places[tile]
        return Face(
            name(tile),
            pieces.STACK_COLOURS.get(printed.stack, "grey"),
            [pieces.spaces(printed.needs), effect(tile, of)],
            pieces.NUMERALS.get(printed.stack, ""),
        )

    def word(self, of: OrleansComponents, key: str, value: Any) -> str:
        if key.endswith(".stack"):
            return pieces.NUMERALS.get(value, "none")
        if key.endswith(".needs"):
            return "anyone" if value == Role.ANY else name(Role(value))
        return str(value)


BOX = OrleansBox()
