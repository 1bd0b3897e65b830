"""Dice: chips in a line of text, or faces with pips."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from core.engine.marks import NO_MARK, Mark
from core.engine.state import State
from tui.session.scene import Scene
from tui.text.layout import beside, block_width, centred, flowed, table
from tui.text.spans import Span, Text, chip, dim, joined, width_of
from tui.widgets.panel import Form, Panel, Room

S = TypeVar("S", bound=State)

DIE_WIDTH = 9
"""With the margin on each side, in which a touched die is pointed at."""

_PIPS = {
    None: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


class Die(NamedTuple):
    value: int | None
    """None if the viewer cannot see it."""
    colour: str = "white"
    mark: Mark = NO_MARK
    caption: Text = ""
    """Under its picture, or before the chips that share it: its colour in a word."""

    @property
    def chip(self) -> Span:
        return chip(str(self.value or "?"), self.colour, self.mark)

    @property
    def picture(self) -> list[Text]:
        pointer = Span(" ", "accent pointer", self.mark)
        faces = (Span(f" {pips} ", f"{self.colour} fill", self.mark) for pips in _PIPS[self.value])
        lines: list[Text] = [
            [pointer, face, pointer._replace(style="accent backward")]
            if y == 1
            else [" ", face, " "]
            for y, face in enumerate(faces)
        ]
        caption = dim(self.caption) if isinstance(self.caption, str) else self.caption
        return [*lines, centred(caption, DIE_WIDTH)] if self.caption else lines

    def tumbling(self, scene: Scene[Any], place: int = 0) -> "Die":
        """While it is being rolled, it shows other faces."""
        if self.value and self.mark in scene.rolling:
            return self._replace(value=(self.value + scene.tumble * (place % 2 + 1) - 1) % 6 + 1)
        return self


class Pool(NamedTuple):
    """Dice that lie together, such as one player's."""

    owner: Text
    dice: Sequence[Die]
    remark: Text = ""


def dice_chips(dice: Sequence[Die]) -> list[Text]:
    """An item for each run of dice with the same caption."""
    runs: list[list[Text]] = []
    for before, die in zip([None, *dice], dice, strict=False):
        if before is None or before.caption != die.caption:
            caption = dim(die.caption) if isinstance(die.caption, str) else die.caption
            runs.append([caption] if die.caption else [])
        runs[-1].append(die.chip)
    return [joined(run) for run in runs]


def dice_pictures(dice: Sequence[Die]) -> list[Text]:
    return beside([die.picture for die in dice], [DIE_WIDTH] * len(dice), gap=0) if dice else []


class Dice(Panel[S]):
    """Pools of dice: a line of chips for each, or their pictures side by side."""

    FORMS = (Form.PICTURES,)

    def pools(self, scene: Scene[S]) -> Sequence[Pool]:
        raise NotImplementedError

    def rolled(self, scene: Scene[S]) -> list[Pool]:
        """The pools as they look in this frame."""
        return [
            pool._replace(dice=[die.tumbling(scene, n) for n, die in enumerate(pool.dice)])
            for pool in self.pools(scene)
        ]

    def draw(self, scene: Scene[S], room: Room) -> list[Text]:
        pools = self.rolled(scene)
        return (pool_pictures if room.has_pictures else pool_chips)(pools, room.width)


def pool_chips(pools: Sequence[Pool], width: int) -> list[Text]:
    rows = [[p.owner, joined(dice_chips(p.dice), "  ") or dim("no dice"), p.remark] for p in pools]
    return table(rows, width)


def pool_pictures(pools: Sequence[Pool], width: int) -> list[Text]:
    gap, most = 2, width // DIE_WIDTH
    bands: list[list[list[Text]]] = [[]]
    for pool in pools:
        faces = [
            line
            for start in range(0, len(pool.dice), most)
            for line in dice_pictures(pool.dice[start : start + most])
        ]
        wide = max(block_width(faces), width_of(pool.owner) + 1, 2 * DIE_WIDTH - gap)
        heading = [
            [" ", line] for line in flowed(filter(None, [pool.owner, pool.remark]), wide - 1)
        ]
        block = [*heading, *(faces or [dim(" no dice")])]
        if sum(block_width(other) + gap for other in bands[-1]) + block_width(block) > width:
            bands.append([])
        bands[-1].append(block)
    return [line for band in bands for line in beside(band, gap=gap)]
