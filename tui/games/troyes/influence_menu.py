"""Spending influence: rerolls, flips and recruiting."""

from collections.abc import Sequence
from functools import partial

from core.engine.moves import Move, Refusal
from core.games.troyes import influence
from core.games.troyes import moves as m
from core.games.troyes.pieces import GROUP, Colour, Die
from core.games.troyes.state import Troyes
from tui.games.troyes import guide, looks
from tui.games.troyes.ticks import Ticks, tick, toggled
from tui.games.troyes.words import dice_in_words
from tui.session.menu import Menu, Row
from tui.text.spans import Span, dim

LOW = 3
"""Dice up to this value gain by a flip."""


class Spending:
    """`way_back` leads to the dice that were being chosen, and `colour` is theirs."""

    def __init__(
        self, game: Troyes, way_back: Sequence[int] = (), colour: Colour | None = None
    ) -> None:
        self.game, self.way_back, self.colour = game, way_back, colour
        self.costs = game.components.influence
        self.rules = guide.rules(game.components)
        self.own = [die for die, _ in looks.district(game, game.seat)]

    def rows(self) -> list[Row]:
        reroll, bar = self.costs.reroll, influence.dice_bar(self.game, self.costs.reroll)
        rerolls = Row(
            "Reroll",
            dim(f"{reroll} inf"),
            self.rules["reroll"],
            refusal=bar,
            opens=self._rerolls,
            remark="Roll one of your own dice again",
        )
        return [rerolls, self._flip(), self._recruit()]

    def in_a_draft(self) -> Row:
        bar = influence.dice_bar(self.game, min(self.costs.reroll, self.costs.flip))
        about = f"{self.rules['reroll']} {self.rules['flip']}"
        opens = partial(self._rerolls, with_flip=True)
        held = f"You have {self.game.player.influence} influence"
        prices = f"{held}. A reroll costs {self.costs.reroll}, a flip {self.costs.flip}"
        return Row("Reroll or flip…", help=about, remark=prices, refusal=bar, opens=opens)

    def _recruit(self) -> Row:
        return Row(
            "Recruit",
            dim(f"{self.costs.recruit} inf"),
            self.rules["recruit"],
            moves=[m.Recruit()],
            refusal=influence.recruit_bar(self.game),
            remark="One more citizen in your supply, for a building or a card",
        )

    def _matters(self, die: Die) -> bool:
        return self.colour in (None, die.colour)

    def _rerolls(self, with_flip: bool = False) -> Menu:
        dice = sorted(dict.fromkeys(self.own), key=lambda d: (not self._matters(d), d.value))
        rows = [
            Row(
                ["Reroll ", looks.die_chip(die)],
                dim(f"{self.costs.reroll} inf"),
                self.rules["reroll"],
                moves=[m.Reroll(die)],
                refusal=influence.cost_bar(self.game, self.costs.reroll),
                spoken=f"Reroll {dice_in_words([die])}",
                returns_to=self.way_back,
            )
            for die in dice
        ]
        return Menu("Influence" if with_flip else "Reroll", rows + [self._flip()] * with_flip)

    def _flip(self) -> Row:
        low = [n for n, die in enumerate(self.own) if die.value <= LOW and self._matters(die)]
        picked = tuple(sorted(sorted(low, key=lambda n: self.own[n].value)[:GROUP]))
        bar = influence.dice_bar(self.game, self.costs.flip)
        return Row(
            "Flip",
            dim(f"{self.costs.flip} inf"),
            self.rules["flip"],
            refusal=bar,
            opens=partial(self._flipping, picked),
            tries=() if bar else self._flips(picked),
        )

    def _flips(self, picked: Ticks) -> list[Move]:
        return [*(m.Flip(self.own[n]) for n in picked), *[m.Done()] * (0 < len(picked) < GROUP)]

    def _flipping(self, picked: Ticks) -> Menu:
        rows = []
        for number, die in enumerate(self.own):
            after, turned = toggled(picked, number), influence.flipped(die)
            full = len(after) > GROUP
            rows.append(
                Row(
                    [tick(number in picked), looks.die_chip(die), " → ", looks.die_chip(turned)],
                    help=self.rules["flip"],
                    becomes=partial(self._flipping, after),
                    refusal=Refusal("3 at most", "One flip turns three dice at most")
                    if full
                    else None,
                    tries=() if full else self._flips(after),
                    spoken=f"{'Untick' if number in picked else 'Tick'} {dice_in_words([die])}",
                )
            )
        rows.append(
            Row(
                Span("Flip them", "bold"),
                help=self.rules["flip"],
                moves=self._flips(picked),
                refusal=None if picked else Refusal("tick a die", "Tick the dice to turn over"),
                pinned=True,
                returns_to=self.way_back,
            )
        )
        return Menu("Flip", rows, "tick", cursor=len(rows) - 1)
