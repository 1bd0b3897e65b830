"""Spending influence: rerolls, flips and recruiting."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.engine.words import listing
from core.games.troyes import influence, marks
from core.games.troyes import moves as m
from core.games.troyes.pieces import GROUP, Die, without
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names
from core.games.troyes.units import INFLUENCE
from tui.games.troyes import guide
from tui.games.troyes.menus.dice_selection import Picked, tick, toggled
from tui.games.troyes.pieces import die_word, district
from tui.session.menu import Menu, Row
from tui.text.spans import Text, bold, dim

_LOW = 3
"""Dice up to this value gain by a flip."""


class Spending:
    """`way_back` leads to the stage before. The dice that it `listed` keep their order."""

    def __init__(
        self, game: Troyes, way_back: Sequence[int] = (), listed: Sequence[Die] = ()
    ) -> None:
        self.game, self.way_back = game, way_back
        self.costs, self.rules = game.components.influence, guide.rules(game.components)
        first = tuple(die for die in listed if die.owner == game.seat)
        self.own = [*first, *without(district(game, game.seat), first)]
        self.marks = marks.dice(self.own)
        self.wanted = {die.colour for die in listed or self.own}

    def verb(self) -> Row:
        """For the first menu of a turn."""
        costs, rows = self.costs, self.rows()
        row = Row(
            "Spend influence",
            help=" ".join(self.rules[use] for use in ("reroll", "flip", "recruit")),
            detail=f"Reroll a die of yours for {costs.reroll} influence, flip up to three for "
            f"{costs.flip}, or recruit a citizen for {costs.recruit}. It does not end your turn.",
            id="influence",
        )
        if all(use.refusal for use in rows):
            return replace(row, refusal=rows[0].refusal)
        held = dim(f"you have {self.game.player.influence}")
        return replace(row, cells=[held, ["→ ", "a reroll, a flip or a recruit"]], opens=self._menu)

    def in_a_draft(self, recruits: bool = False) -> Row:
        costs = self.costs
        refusal = influence.dice_refusal(self.game, min(costs.reroll, costs.flip))
        if recruits and not influence.recruit_refusal(self.game):
            refusal = None
        prices = f"{INFLUENCE(costs.reroll)} to reroll, {INFLUENCE(costs.flip)} to flip"
        about = f"{self.rules['reroll']} {self.rules['flip']}"
        return Row(
            "Reroll or flip",
            cells=[] if refusal else [dim(prices)],
            help=about,
            detail=about,
            refusal=refusal,
            opens=partial(self._menu, recruits),
        )

    def rows(self, recruits: bool = True) -> list[Row]:
        rerolls = [self._reroll(place) for place in range(len(self.own))]
        return [*rerolls, self._flip(), self._recruit()] if recruits else [*rerolls, self._flip()]

    def _menu(self, recruits: bool = True) -> Menu:
        note = f"you have {INFLUENCE(self.game.player.influence)}; this does not end your turn"
        return Menu("Spend influence on what?", self.rows(recruits), panels=["Dice"], note=note)

    def _priced(self, row: Row, price: int, gives: str) -> Row:
        cells: list[Text] = [[dim("costs "), str(INFLUENCE(price))], ["→ ", gives]]
        return row if row.refusal else replace(row, cells=cells)

    def _reroll(self, place: int) -> Row:
        die, price = self.own[place], self.costs.reroll
        row = Row(
            ["Reroll ", die_word(die)],
            help=self.rules["reroll"],
            detail=f"Pay {INFLUENCE(price)} to roll your {dice_names([die])} again. The new roll "
            "stands, even if it is lower.",
            moves=[m.Reroll(die)],
            refusal=influence.cost_refusal(self.game, price),
            marks=[self.marks[place]],
            returns_to=self.way_back,
        )
        return self._priced(row, price, "a new roll")

    def _recruit(self) -> Row:
        row = Row(
            "Recruit",
            help=self.rules["recruit"],
            detail=self.rules["recruit"],
            moves=[m.Recruit()],
            refusal=influence.recruit_refusal(self.game),
        )
        return self._priced(row, self.costs.recruit, "a spare citizen")

    def _flip(self) -> Row:
        own = self.own
        low = [n for n, die in enumerate(own) if die.value <= _LOW and die.colour in self.wanted]
        picked = tuple(sorted(sorted(low, key=lambda n: own[n].value)[:GROUP]))
        refusal = influence.dice_refusal(self.game, self.costs.flip)
        row = Row(
            "Flip dice",
            help=self.rules["flip"],
            detail=f"{self.rules['flip']} A 1 becomes a 6, a 2 a 5, and a 3 a 4.",
            refusal=refusal,
            opens=partial(self._flipping, picked),
            tries=() if refusal else self._flips(picked),
        )
        return self._priced(row, self.costs.flip, "up to three dice turned over")

    def _flips(self, picked: Picked) -> list[Move]:
        flips: list[Move] = [m.Flip(self.own[place]) for place in picked]
        return [*flips, m.Done()] if 0 < len(picked) < GROUP else flips

    def _about_flips(self, picked: Picked) -> str:
        old = [self.own[place] for place in picked]
        turns = listing(f"{dice_names([d])} to a {influence.flipped(d).value}" for d in old)
        return f"Pay {INFLUENCE(self.costs.flip)} to turn your {turns}." if old else ""

    def _flipping(self, picked: Picked) -> Menu:
        rows = []
        for place, die in enumerate(self.own):
            after = toggled(picked, place)
            row = Row(
                [tick(place in picked), die_word(die)],
                cells=[["→ ", die_word(influence.flipped(die))]],
                help=self.rules["flip"],
                marks=[self.marks[place]],
                spoken=f"{'Leave' if place in picked else 'Pick'} your {dice_names([die])}",
            )
            if len(after) > GROUP:
                row = replace(row, refusal=Refusal("too-many-dice", "A flip turns three at most"))
            else:
                becomes, detail = partial(self._flipping, after), self._about_flips(after)
                row = replace(row, becomes=becomes, tries=self._flips(after), detail=detail)
            rows.append(row)
        finish = Row(
            bold("Flip these dice"),
            help=self.rules["flip"],
            detail=self._about_flips(picked),
            moves=self._flips(picked),
            refusal=None if picked else Refusal("no-dice-chosen", "Pick the dice to turn over"),
            key="p",
            returns_to=self.way_back,
        )
        chosen = [self.marks[place] for place in picked]
        return Menu("Which dice will you flip?", [*rows, finish], cursor=len(rows), marks=chosen)
