"""Facing the black dice. The cheapest dice that suffice come picked."""

from functools import partial

from msgspec.structs import replace

from core.engine.moves import Move
from core.engine.words import listing
from core.games.troyes import defence, marks
from core.games.troyes import moves as m
from core.games.troyes.activities import dice_colour
from core.games.troyes.pieces import RED, WHITE, YELLOW, Card, Dice, Die
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names, name
from core.games.troyes.units import INFLUENCE
from tui.games.troyes import guide
from tui.games.troyes.menus.dice_selection import Picked, places_of, tick, toggled
from tui.games.troyes.menus.influence import Spending
from tui.games.troyes.pieces import card_gist, card_word, cards_in_order, die_word, district
from tui.session.menu import Menu, Row
from tui.text.spans import Text, bold, dim, good, joined, warning

_PANELS = ("Dice", "Cards")
_OTHER_USES = {YELLOW: "farming", WHITE: "the cathedral", RED: "fighting events"}


class Defence:
    """A draft is the places of the black dice taken on, and of the own dice that meet them."""

    def __init__(self, game: Troyes) -> None:
        self.game = game
        self.own = district(game, game.seat)
        self.marks, self.black_marks = marks.dice(self.own), marks.black_dice(game.black)
        self.rule = guide.rules(game.components)["defence"]

    def first(self) -> Menu:
        if m.Concede() not in self.game.legal_moves():
            return self._draft((0,), self._cheapest((0,)))
        game = self.game
        black, spends = game.black[0], Spending(game).rows()
        loss = min(game.components.points.penalty, game.player.points)
        cost = f"lose {loss} VP" if loss else "no VP to lose"
        concede = Row(
            "Give way",
            cells=[warning(cost)],
            help=self.rule,
            detail=f"Your dice count {defence.strength(self.own)}, red counting double. Give way, "
            f"and the black {black} goes: you keep your dice, "
            + (f"but {cost}." if loss else f"and have {cost}."),
            moves=[m.Concede()],
            key="p",
        )
        return Menu(
            f"A black {black} attacks, and your dice are too weak for it",
            [*spends, concede],
            panels=_PANELS,
            cursor=len(spends),
            marks=self.black_marks[:1],
        )

    def _needed(self, black: Picked) -> int:
        return sum(self.game.black[place] for place in black)

    def _dice(self, picked: Picked) -> Dice:
        return tuple(self.own[place] for place in picked)

    def _cheapest(self, black: Picked) -> Picked:
        best = next(iter(defence.sufficient(self.own, self._needed(black))), ())
        return places_of(best, self.own)

    def _moves(self, black: Picked, picked: Picked) -> list[Move]:
        """Empty if the dice fall short."""
        dice = self._dice(picked)
        if defence.strength(dice) < self._needed(black):
            return []
        beats = [m.Beat(self.game.black[place]) for place in black]
        return [*beats, *(m.Pick(die, False) for die in dice), m.Done()]

    def _draft(self, black: Picked, picked: Picked) -> Menu:
        rows = [self._own_row(black, picked, place) for place in range(len(self.own))]
        rows += [self._black_row(black, picked, n) for n in range(1, len(self.game.black))]
        rows += [Spending(self.game).in_a_draft(recruits=True), self._closing_row(black, picked)]
        return Menu(
            f"A black {self.game.black[0]} attacks. Which dice will you give up to beat it?",
            rows,
            panels=_PANELS,
            cursor=len(rows) - 1,
            note="you must beat it if you can; equal pips do, and red dice count double",
            marks=[*(self.marks[n] for n in picked), *(self.black_marks[n] for n in black)],
        )

    def _reward(self, black: Picked) -> str:
        return str(INFLUENCE(len(black) * self.game.components.influence.black_die))

    def _outcome(self, black: Picked, picked: Picked) -> str:
        dice, values = self._dice(picked), listing(str(self.game.black[n]) for n in black)
        return (
            f"Give up your {dice_names(dice)}, counting {defence.strength(dice)}, to beat the "
            f"black {values} and gain {self._reward(black)}."
        )

    def _closing_row(self, black: Picked, picked: Picked) -> Row:
        needed, strength = self._needed(black), defence.strength(self._dice(picked))
        row = Row(bold("Defend"), cells=[f"counts {strength}"], help=self.rule, key="p")
        if refusal := defence.weakness_refusal(needed, strength):
            return replace(row, refusal=refusal, reason=f"needs {needed}")
        return replace(
            row,
            cells=[*row.cells, [f"beats {needed} ", "→ ", self._reward(black)]],
            detail=f"{self._outcome(black, picked)} The dice that you keep are for your actions.",
            moves=self._moves(black, picked),
        )

    def _cards_for(self, die: Die) -> list[Card]:
        game = self.game
        cards = (activity.card for activity in cards_in_order(game))
        return [card for card in cards if dice_colour(game.components, card) in (None, die.colour)]

    def _own_row(self, black: Picked, picked: Picked, place: int) -> Row:
        game, die, after = self.game, self.own[place], toggled(picked, place)
        cards = self._cards_for(die)
        named: Text = joined((card_word(game.components, card) for card in cards), ", ")
        uses = [*(f"the {name(c)} ({card_gist(game, c)})" for c in cards), _OTHER_USES[die.colour]]
        return Row(
            [tick(place in picked), die_word(die)],
            cells=[f"counts {defence.strength([die])}", [dim("or keep for "), named or uses[-1]]],
            help=self.rule,
            detail=f"If you keep this die, it could serve {listing(uses, 'or')}.",
            becomes=partial(self._draft, black, after),
            tries=self._moves(black, after),
            marks=[self.marks[place], *map(marks.card, cards)],
            spoken=f"{'Keep' if place in picked else 'Give up'} your {dice_names([die])}",
        )

    def _black_row(self, black: Picked, picked: Picked, place: int) -> Row:
        value, after, is_picked = self.game.black[place], toggled(black, place), place in black
        row = Row(
            [tick(is_picked), f"beat black {value} too"],
            help=self.rule,
            marks=[self.black_marks[place]],
            spoken=f"{'Leave' if is_picked else 'Also beat'} the black {value}",
        )
        if refusal := defence.weakness_refusal(self._needed(after), defence.strength(self.own)):
            return replace(row, refusal=refusal, reason="your dice are too weak")
        is_free = not is_picked and bool(self._moves(after, picked))
        dice = picked if is_free else self._cheapest(after)
        extra = f"{INFLUENCE(self.game.components.influence.black_die)} more"
        return replace(
            row,
            cells=[dim("optional"), ["→ ", extra, good(", with the same dice" if is_free else "")]],
            detail=self._outcome(after, dice),
            becomes=partial(self._draft, after, dice),
            tries=self._moves(after, dice),
        )
