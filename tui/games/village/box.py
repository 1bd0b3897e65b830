"""The unconfirmed cards and tiles of Village, for My box."""

from collections.abc import Mapping
from typing import Any, ClassVar

from core.engine.words import capitalised, count, listing
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import Goal
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import effect, moment, villager_name
from core.games.village.pieces import COLOURS, Item, Place, Space
from core.games.village.texts import CUSTOMER_NOTES, amounts, place_name, space_name
from tui.games.village.pieces import INKS, cube_chip, price
from tui.session.box import Box, Face
from tui.session.dials import Label
from tui.text.spans import Text, dim, joined

_ORDINALS = ("First", "Second", "Third")


class VillageBox(Box[VillageComponents]):
    LABELS: ClassVar[Mapping[str, Label]] = {
        "bag": [f"{colour.title()} into the bag" for colour in COLOURS],
        **{space: f"Cubes on {space_name(space)}" for space in Space},
        "wants": "Wants",
        "points": "VP",
        "order": ["Clockwise", *["  then"] * (len(Space) - 1)],
        "slots": "Slots for cubes",
        "fate": [f"{nth} {row} fate slot" for row in ("top", "bottom") for nth in _ORDINALS],
        "price": "Costs",
        "holds": "Holds",
        "rank": "Rank",
        "home": "Building",
        "gifts": "Gives",
        "swap": "Cubes for one of yours",
        "shows": "Asks for",
        "needs": "Needs the option",
    }

    def name(self, piece: str) -> tuple[str, str]:
        match piece.split("."):
            case ["setup", options, players]:
                return f"Set-up with {listing(options.title().split('-'))}", f"{players} players"
            case ["customers", name] if name[-1].isdigit():
                heading = "Marriage's customers" if name[0] == "m" else "Promos"
                return heading, f"Customer {name[1:]}"
            case ["customers", name]:
                return "Promos", capitalised(name)
            case ["inn", "villagers", name]:
                return "Villagers", villager_name(Villager(name))
            case ["port", "chests", number]:
                return "Chests", f"Chest {number}"
            case ["marriage", "die", colour]:
                return "The marriage die", capitalised(colour)
            case ["marriage", "sides", side, rank]:
                return f"Ceremony, side {side.upper()}", capitalised(place_name(Place(rank)))
            case ["goals", _, name]:
                return "Life goals", capitalised(name)
        return "Solo", "Conny's board"

    def face(self, of: VillageComponents, piece: str) -> Face:
        title = self.name(piece)[1]
        match piece.split("."):
            case ["setup", options, players]:
                return Face(title, "brown", _set_up(of, options, int(players)))
            case ["customers", name]:
                tile = of.customers[name]
                note = dim(CUSTOMER_NOTES.get(name, ""))
                return Face(f"{tile.points} VP", "beige", [price(tile.wants), note])
            case ["inn", "villagers", name]:
                card = Villager(name)
                cost = f"costs {amounts(of.inn.villagers[card].price)}"
                return Face(title, "violet", [dim(moment(card)), effect(card, of), cost])
            case ["port", "chests", number]:
                return Face(title, "teal", [amounts(of.port.chests[number].holds)])
            case ["marriage", "die", colour]:
                face = of.marriage.die[Item(colour)]
                story = f"A pink member takes {place_name(face.rank)}, and picks the {face.home}"
                return Face(title, INKS[Item(colour)], [story])
            case ["marriage", "sides", side, rank]:
                return Face(title, "pink", _bonus(of, side, Place(rank)))
            case ["goals", _, name]:
                goal = of.goals.silver[Goal(name)]
                return Face(title, "grey", [price(goal.shows)], f"{goal.points} VP")
        return Face(title, "orange", _connys_board(of))

    def word(self, of: VillageComponents, key: str, value: Any) -> str:
        if key.endswith((".rank", ".home")):
            return place_name(Place(value))
        return "any cube" if value == "cube" else str(value)


def _set_up(of: VillageComponents, options: str, players: int) -> list[Text]:
    card = of.setup[options][players]
    spaces = [space for space in Space if space is not Space.INN or "inn" in options]
    return [
        dim("Into the bag:"),
        joined(cube_chip(colour, number) for colour, number in card.into_bag.items()),
        dim("Onto the action spaces:"),
        ", ".join(f"{space_name(space)}\xa0{card.cubes_for(space)}" for space in spaces),
    ]


def _bonus(of: VillageComponents, side: str, rank: Place) -> list[Text]:
    bonus = of.marriage.sides[side][rank]
    parts = [
        listing(map(amounts, bonus.gifts), "or"),
        f"{bonus.points} VP" if bonus.points else "",
        f"{count(bonus.swap, 'cube')} for one of yours" if bonus.swap else "",
    ]
    return [part for part in parts if part] or ["no bonus"]


def _connys_board(of: VillageComponents) -> list[Text]:
    top, bottom = (listing(map(str, slots)) for slots in of.solo.fate)
    return [
        ", ".join(map(space_name, of.solo.order)),
        dim(f"{of.solo.slots} slots, counted from 0 beside the council"),
        f"Top fate tiles at {top}; bottom ones at {bottom}",
    ]


BOX = VillageBox()
