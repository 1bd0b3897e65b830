"""Groups of dice: what an action asks of them, what they cost and what they count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from core.games.troyes.components import Boost
from core.games.troyes.pieces import COLOURS, ROY, Colour, Dice, Die

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


class Terms(Struct, frozen=True, gc=False):
    """What one player's action, with its cube, asks of a group."""

    seat: int
    colour: Colour | None
    """Of the dice as they lie. None is any."""
    boost: Boost
    most: int
    least: int
    """The total that it needs."""
    budget: int
    """The deniers left for dice, after the hire price and the price of one activation."""
    prices: tuple[int, int, int]
    picks_colour: bool
    """Whether any colour will do, but the group may not mix them."""

    def pool(self, game: Troyes) -> list[Die]:
        """The dice that could join, best first."""
        colour = self.colour
        return [die for die in game.dice if die.colour is colour] if colour else game.dice

    def choices(self, dice: Dice, pool: list[Die]) -> list[list[Die]]:
        """The parts of `pool`, from any one of which these dice may be added to."""
        if not self.picks_colour:
            return [pool]
        colours = (dice[0].colour,) if dice else COLOURS
        return [[die for die in pool if die.colour is colour] for colour in colours]

    def mixes_colours(self, dice: Dice) -> bool:
        """Whether the group must be of one colour, and is not."""
        return self.picks_colour and any(die.colour is not dice[0].colour for die in dice)

    def total(self, dice: Sequence[Die]) -> int:
        boost, total = self.boost, self.boost.bonus
        for die in dice:
            total += die.value * boost.times + boost.per_die
        return total

    def is_free(self, die: Die, others: Sequence[Die]) -> bool:
        """The Tithe frees one die of each district, and any of le Roy's."""
        if die.owner == self.seat:
            return True
        return self.boost.frees_dice and (
            die.owner == ROY or all(other.owner != die.owner for other in others)
        )

    def charged(self, dice: Dice) -> list[Die]:
        if not self.boost.frees_dice:
            return [die for die in dice if die.owner != self.seat]
        return [die for n, die in enumerate(dice) if not self.is_free(die, dice[:n])]

    def price(self, dice: Dice) -> int:
        """Each bought die costs more the larger the whole group is."""
        return len(self.charged(dice)) * self.prices[len(dice) - 1]

    def can_complete(self, dice: Dice, pool: list[Die]) -> bool:
        """Whether these dice, with any more from `pool`, make an affordable group that suffices."""
        if self.picks_colour:
            return any(self._can_complete(dice, part) for part in self.choices(dice, pool))
        return self._can_complete(dice, pool)

    def _can_complete(self, dice: Dice, pool: list[Die]) -> bool:
        """For each size, the best dice that the budget still allows give the highest total."""
        already = len(self.charged(dice)) if dice else 0
        for size in range(len(dice) or 1, self.most + 1):
            affordable = self.budget // self.prices[size - 1] - already
            if affordable < 0:
                return False
            group = list(dice)
            for die in pool:
                if len(group) == size:
                    break
                if self.is_free(die, group):
                    group.append(die)
                elif affordable:
                    affordable -= 1
                    group.append(die)
            if len(group) < size:
                return False
            if self.total(group) >= self.least:
                return True
        return False
