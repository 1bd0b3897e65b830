"""Markets: cards on offer, in stalls."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, TypeVar

from core.engine.state import State
from tui.session.scene import Scene
from tui.text.layout import Block, beside, block_width, centred, flowed
from tui.text.spans import Text, dim, width_of
from tui.widgets.card import CardFace
from tui.widgets.panel import Form, Panel, Room

S = TypeVar("S", bound=State)


class Stall(NamedTuple):
    sign: Text
    """In front of its chips."""
    cards: Sequence[CardFace]
    picture: Block = ()
    """Above its cards' pictures, in place of the sign."""


class Market(Panel[S]):
    """The stalls side by side; or, if it is both narrow and low, a line of chips for each."""

    FORMS: ClassVar[tuple[Form, ...]] = (Form.PICTURES,)
    CARD_WIDTH: ClassVar[int] = 16
    """The narrowest that a card's picture may be."""

    def stalls(self, scene: Scene[S]) -> Sequence[Stall]:
        raise NotImplementedError

    def draw(self, scene: Scene[S], room: Room) -> list[Text]:
        stalls = self.stalls(scene)
        least = self.CARD_WIDTH
        if not room.has_pictures:
            stalls = [Stall(stall.sign, list(map(_small, stall.cards))) for stall in stalls]
            least = max((width_of(c.caption) + 2 for s in stalls for c in s.cards), default=1)
        least = max([least, *(card.least_width for stall in stalls for card in stall.cards)])
        bands = -(-len(stalls) // max(1, (room.width + 1) // (least + 1)))
        if bands > 1 and not room.has_pictures:
            return _chips(stalls, room.width)
        across = -(-len(stalls) // max(1, bands))
        lines: list[Text] = []
        for start in range(0, len(stalls), max(1, across)):
            lines += ["", *_band(stalls[start : start + across], (room.width + 1) // across - 1)]
        return lines[1:]


def _small(card: CardFace) -> CardFace:
    return card._replace(body=[card.caption] if card.caption else [])


def _chips(stalls: Sequence[Stall], width: int) -> list[Text]:
    signs = max((width_of(stall.sign) for stall in stalls), default=0)
    left = signs + 2 if signs else 0
    lines: list[Text] = []
    for stall in stalls:
        chips = flowed([card.chip for card in stall.cards] or [dim("empty")], width - left, gap=3)
        lines += beside([[stall.sign], chips], [left], gap=0)
    return lines


def _band(stalls: Sequence[Stall], each: int) -> list[Text]:
    signs = [stall.picture or ([stall.sign] if stall.sign else []) for stall in stalls]
    columns: list[list[Text]] = [[centred(line, each) for line in sign] for sign in signs]
    for rank in range(max(1, *(len(stall.cards) for stall in stalls))):
        faces = [stall.cards[rank] if rank < len(stall.cards) else None for stall in stalls]
        height = max((face.least_height(each) for face in faces if face), default=1)
        top = max(map(len, columns)) + (rank == 0 and any(s.picture for s in stalls))
        for column, face in zip(columns, faces, strict=True):
            column += [""] * (top - len(column))
            if face:
                column += face.picture(each, height)
            elif rank == 0:
                column.append(centred(dim("empty"), each))
    return beside(columns, [max(each, block_width(column)) for column in columns])
