"""A group of dice for one action: which to suggest, and what it would play and bring."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from msgspec import structs

from core.engine.amounts import Amount
from core.engine.marks import Mark
from core.engine.moves import Move, Refusal
from core.games.troyes import actions, activities, marks, refusals
from core.games.troyes import moves as m
from core.games.troyes.events import Activated
from core.games.troyes.pieces import GREY, GROUP, Card, Colour, Dice, without
from core.games.troyes.state import Troyes
from core.games.troyes.units import SPARE_CITIZEN, amounts
from tui.games.troyes.menus.citizens import likely_moves
from tui.games.troyes.menus.dice_selection import Picked, places_of
from tui.games.troyes.pieces import COLOUR_ORDER
from tui.session.menu import Row
from tui.session.preview import Preview, tried

_OWN_TRIED = 6


class Group:
    """`colour` settles which dice fight an event that takes any one colour."""

    def __init__(self, game: Troyes, action: m.AnyAction, colour: Colour | None = None) -> None:
        terms = actions.terms_of(game, action)
        assert terms
        self.game, self.action, self.terms = game, action, terms
        self.colour = colour if terms.picks_colour else terms.colour
        self.card: Card | None = action.card if isinstance(action, m.Activate) else None
        self.hires = bool(self.card and game.seat not in game.activity(self.card).tradesmen)
        self.hire_price = activities.hire_price(game, self.card) if self.card else 0
        self._trials: dict[tuple[Picked, int], Preview] = {}
        self.pool = sorted(
            (die for die in terms.pool(game) if self.colour in (None, die.colour)),
            key=lambda die: (die.owner != game.seat, COLOUR_ORDER.index(die.colour), -die.value),
        )

    @classmethod
    def best(cls, game: Troyes, action: m.AnyAction) -> Group:
        """For an action that is open: the group of the colour that suits it best."""
        group = cls(game, action)
        if not group.terms.picks_colour:
            return group
        groups = (cls(game, action, colour) for colour in COLOUR_ORDER)
        return min((g for g in groups if g.suggested), key=lambda g: g.merit(g.dice(g.suggested)))

    @classmethod
    def open_for(cls, game: Troyes, action: m.AnyAction) -> Group | None:
        """Without a stored cube if that can be done; else with the first that makes it possible."""
        legal = game.legal_moves()
        ways = (structs.replace(action, cube=cube) for cube in (None, *actions.stored_cubes(game)))
        return next((cls.best(game, way) for way in ways if way in legal), None)

    @cached_property
    def suggested(self) -> Picked:
        """Empty if no dice will do."""
        own = [die for die in self.pool if die.owner == self.game.seat]
        others = self.pool[len(own) :]
        own, others = (sorted(dice, key=lambda die: -die.value) for dice in (own, others))
        groups = (
            dice
            for size in range(1, self.terms.most + 1)
            for dice in combinations(own[:_OWN_TRIED] + others[: 2 * GROUP], size)
            if not refusals.group_refusal(self.game, self.action, dice)
        )
        return places_of(min(groups, key=self.merit, default=()), self.pool)

    def merit(self, dice: Dice) -> tuple[int, ...]:
        """Lowest for the most that the lowest price yields, with the least of the player's dice.

        For a card that counts the dice left, a group that leaves enough comes first.
        """
        game, each = self.game, 1
        if self.card:
            each = activities.effects_each(self.card, game.seat, without(game.dice, dice))
        spent = sum(die.value + 1 for die in dice if die.owner == game.seat)
        rivals = sum(die.owner != game.seat and die.owner < GREY for die in dice)
        return not each, self.terms.price(dice), -self.outcome(dice) * each, spent, rivals

    def dice(self, picked: Picked) -> Dice:
        return tuple(self.pool[place] for place in picked)

    def marks(self, picked: Sequence[int]) -> list[Mark]:
        every = marks.dice(self.pool)
        return [every[place] for place in picked]

    def buys(self, picked: Picked) -> bool:
        return any(die.owner != self.game.seat for die in self.dice(picked))

    def outcome(self, dice: Dice) -> int:
        return actions.outcome(self.game, self.action, self.terms, dice)

    def refusal(self, picked: Picked) -> Refusal | None:
        return refusals.group_refusal(self.game, self.action, self.dice(picked))

    def moves(self, picked: Picked, times: int = 0) -> list[Move]:
        """Up to the choice of a citizen, if one is hired."""
        dice = self.dice(picked)
        picks = [m.Pick(die, die.owner != self.game.seat) for die in dice]
        return [
            self.action,
            *picks,
            m.Times(times or self.outcome(dice)) if self.card else m.Done(),
        ]

    def tries(self, picked: Picked) -> Sequence[Move]:
        if self.refusal(picked):
            return [self.action]
        moves = self.moves(picked)
        return likely_moves(self.game, moves) if self.hires else moves

    def previewing(self, row: Row, picked: Picked) -> Row:
        """Until the player has said which citizen goes, the preview leaves out what that costs."""
        row = structs.replace(row, tries=self.tries(picked))
        if self.hires and not self.game.player.spare and not self.refusal(picked):
            return structs.replace(row, amounts=(self.costs(picked), self.gains(picked)))
        return row

    def card_costs(self, picked: Picked, times: int = 0) -> tuple[Amount, ...]:
        """What the activations themselves take."""
        events = self.trial(picked, times).events
        return next((amounts(e.paid) for e in events if isinstance(e, Activated)), ())

    def trial(self, picked: Picked, times: int = 0) -> Preview:
        """What the action itself takes and gives, wherever a tradesman may come from."""
        if (picked, times) not in self._trials:
            game, moves = self.game.clone(), self.moves(picked, times)
            game.player.spare = 1
            self._trials[picked, times] = tried(
                game, [*moves, m.FromSupply()] if self.hires else moves
            )
        return self._trials[picked, times]

    def gains(self, picked: Picked, times: int = 0) -> Sequence[Amount]:
        return self.trial(picked, times).gains

    def costs(self, picked: Picked, times: int = 0) -> list[Amount]:
        return [cost for cost in self.trial(picked, times).costs if cost.unit != SPARE_CITIZEN]
