"""The unconfirmed cards of Troyes, for My box."""

from collections.abc import Mapping
from typing import Any, ClassVar

from core.engine.components import shipped_values
from core.engine.words import capitalised, listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import BUILDINGS, PALACE, Building, Card, EventName
from core.games.troyes.texts import card_text, event_text, name, row_dice
from tui.games.troyes.pieces import card_pips, pips
from tui.session.box import Box, Face
from tui.session.dials import Label
from tui.text.spans import Text, dim

_SOLO, _GREY = "players.1", "citizens.grey_start"


class TroyesBox(Box[TroyesComponents]):
    LABELS: ClassVar[Mapping[str, Label]] = {
        "colour": "Colour",
        "round": "Round, on its back",
        "hire": "Deniers to hire",
        "spaces": ("First tradesman's VP", "Second tradesman's VP"),
        "divisor": "Pips, under the dice",
        "deck": "Colour of its back",
        "calls": "A copy calls",
        "fight": "Dice that fight it",
        "banners": "Banners",
        "vp": ("VP for most cubes", "VP for second most"),
        "rounds": "Rounds",
        **{building: name(building) for building in BUILDINGS},
    }

    def name(self, piece: str) -> tuple[str, str]:
        table, _, which = piece.partition(".")
        if table == "cards":
            return "Activity cards", name(Card(which))
        if table == "events":
            return "Events", name(EventName(which))
        return "Set-up", {_SOLO: "The solo game", _GREY: "Grey's first citizens"}[piece]

    def face(self, of: TroyesComponents, piece: str) -> Face:
        table, _, which = piece.partition(".")
        if table == "cards":
            return _card(of, Card(which))
        if table == "events":
            return _event(of, EventName(which))
        body: list[Text] = [f"It lasts {of.players[1].rounds} rounds."]
        if piece == _GREY:
            body = ["With two players, grey starts on the marked spaces:"]
            for building, numbers in of.citizens.grey_start.items():
                spaces = "; ".join(_space(of, building, number) for number in numbers)
                body.append([dim(f"{name(building)}: "), spaces or "none"])
        return Face(self.name(piece)[1], "grey", body)

    def word(self, of: TroyesComponents, key: str, value: Any) -> str:
        piece, _, building = key.rpartition(".")
        return _space(of, Building(building), value) if piece == _GREY else str(value)

    def along_with(self, key: str, value: Any) -> Mapping[str, Any]:
        """Red events call a second card, and no others do."""
        calls = f"{key.removesuffix('.deck')}.calls"
        shipped = shipped_values(TroyesComponents.package)
        return {calls: shipped[calls] if value == "red" else []} if calls in shipped else {}


def _card(of: TroyesComponents, card: Card) -> Face:
    values, later = of.cards[card], "later, " if card in of.boosts else ""
    body: list[Text] = [
        dim(f"Per {card_pips(of, card)}:"),
        later + card_text(of, card),
        dim(f"a card of round {values.round}"),
        dim(f"tradesmen {values.spaces[0]} and {values.spaces[1]} VP"),
    ]
    return Face(name(card), values.colour, body, f"hire {values.hire}")


def _event(of: TroyesComponents, event: EventName) -> Face:
    values = of.events[event]
    body: list[Text] = [f"{capitalised(event_text(of, event))}."]
    if values.calls:
        body.append(f"Calls a second event: {listing(values.calls, 'or')}.")
    body += [dim(f"A cube per {pips(values.divisor, values.colour)}:"), "· " * values.banners]
    return Face(name(event), values.deck or "grey", body, f"{values.vp[0]}, {values.vp[1]} VP")


def _space(of: TroyesComponents, building: Building, number: int) -> str:
    space = of.grey_space(building, number)
    die = f"die {row_dice(of, building, space)}"
    return die if building is PALACE else f"{die}, {of.side(building, space)}"


BOX = TroyesBox()
