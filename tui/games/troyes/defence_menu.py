"""Facing the black dice. The cheapest dice that suffice come ticked."""

from functools import partial

from core.engine.moves import Move
from core.games.troyes import defence
from core.games.troyes import moves as m
from core.games.troyes.events import die_marks
from core.games.troyes.pieces import Dice
from core.games.troyes.state import Troyes
from tui.games.troyes import guide, looks
from tui.games.troyes.influence_menu import Spending
from tui.games.troyes.ticks import Ticks, places_of, tick, toggled
from tui.games.troyes.words import dice_in_words
from tui.session.menu import Menu, Row
from tui.text.spans import Span, dim


class Defence:
    """A draft is the places of the black dice taken on, and of the own dice that meet them."""

    def __init__(self, game: Troyes) -> None:
        self.game = game
        self.own = [die for die, _ in looks.district(game, game.seat)]
        self.rule = guide.rules(game.components)["defence"]

    def first(self) -> Menu:
        if m.Concede() not in self.game.legal_moves():
            return self._draft((0,), self._cheapest((0,)))
        black, spends = self.game.black[0], Spending(self.game).rows()
        concede = Row(
            "Give way",
            help=self.rule,
            moves=[m.Concede()],
            remark="The black die goes, and you keep your dice",
            key="p",
            pinned=True,
        )
        return Menu(
            f"Black {black} is too strong",
            [*spends, concede],
            page="Events",
            cursor=len(spends),
            marks=[f"black:{black}:0"],
            remark=f"Your dice make {defence.strength(self.own)}.",
        )

    def _needed(self, black: Ticks) -> int:
        return sum(self.game.black[n] for n in black)

    def _dice(self, picked: Ticks) -> Dice:
        return tuple(self.own[n] for n in picked)

    def _cheapest(self, black: Ticks) -> Ticks:
        best = next(iter(defence.sufficient(self.own, self._needed(black))), ())
        return places_of(best, self.own)

    def _moves(self, black: Ticks, picked: Ticks) -> list[Move]:
        """Empty if the dice fall short."""
        dice = self._dice(picked)
        if defence.strength(dice) < self._needed(black):
            return []
        beats = [m.Beat(self.game.black[n]) for n in black]
        return [*beats, *(m.Pick(die, False) for die in dice), m.Done()]

    def _draft(self, black: Ticks, picked: Ticks) -> Menu:
        game, needed = self.game, self._needed(black)
        rows = [self._own_row(black, picked, number) for number in range(len(self.own))]
        rows += [self._black_row(black, picked, number) for number in range(1, len(game.black))]
        spending = Spending(game)
        rows += [spending.in_a_draft(), spending.rows()[-1]]
        strength = defence.strength(self._dice(picked))
        rows.append(
            Row(
                Span(f"Beat {needed} with {strength}" if strength >= needed else "Beat", "bold"),
                help=self.rule,
                moves=self._moves(black, picked),
                refusal=defence.weakness_bar(needed, strength),
                pinned=True,
            )
        )
        title = "Beat black " + "+".join(str(game.black[n]) for n in black)
        return Menu(
            title, rows, "tick", "Events", len(rows) - 1, marks=die_marks(self._dice(picked))
        )

    def _own_row(self, black: Ticks, picked: Ticks, number: int) -> Row:
        die, after = self.own[number], toggled(picked, number)
        moves, strength = self._moves(black, after), defence.strength(self._dice(after))
        return Row(
            [tick(number in picked), looks.die_chip(die)],
            dim(f"counts {defence.strength([die])}"),
            self.rule,
            becomes=partial(self._draft, black, after),
            tries=moves,
            remark="" if moves else f"That leaves {strength} of the {self._needed(black)} needed",
            spoken=f"{'Untick' if number in picked else 'Tick'} {dice_in_words([die])}",
        )

    def _black_row(self, black: Ticks, picked: Ticks, number: int) -> Row:
        value, after = self.game.black[number], toggled(black, number)
        free = number not in black and bool(self._moves(after, picked))
        dice = picked if free else self._cheapest(after)
        return Row(
            [tick(number in black), looks.black_chip(value), " too"],
            Span("free", "good") if free else "",
            self.rule,
            becomes=partial(self._draft, after, dice),
            refusal=defence.weakness_bar(self._needed(after), defence.strength(self.own)),
            tries=self._moves(after, dice),
            spoken=f"{'Leave' if number in black else 'Also beat'} black {value}",
        )
