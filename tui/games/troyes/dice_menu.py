"""Choosing a group of dice. Every row shows what the group would cost and yield with it."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from msgspec import structs

from core.engine.moves import Move
from core.engine.words import count
from core.games.troyes import actions, activities, reasons
from core.games.troyes import moves as m
from core.games.troyes.events import die_marks
from core.games.troyes.pieces import COLOUR_RANK, GREY, GROUP, Card, Dice, Die, without
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, die_name, name, short_name
from tui.games.troyes import guide, looks
from tui.games.troyes.citizen_menu import sources, with_citizen
from tui.games.troyes.influence_menu import Spending
from tui.games.troyes.ticks import Ticks, places_of, tick, toggled
from tui.games.troyes.words import die_of
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim

_OWN_TRIED = 6


class Group:
    """The drafts of one action with one cube. `way_back` leads here from the first menu."""

    def __init__(
        self, game: Troyes, names: Sequence[str], action: m.AnyAction, way_back: Sequence[int]
    ) -> None:
        terms = actions.terms_of(game, action)
        assert terms
        self.game, self.names, self.action, self.way_back = game, names, action, way_back
        self.terms, self.rules = terms, guide.rules(game.components)
        self.pool = sorted(
            terms.pool(game),
            key=lambda die: (die.owner != game.seat, -die.value, COLOUR_RANK[die.colour]),
        )

    def entry(self, row: Row) -> Row:
        """The row opens this group with the suggested dice, and previews them."""
        picked = self._suggested()
        return structs.replace(
            row,
            note=self._note(picked),
            opens=partial(self._draft, picked),
            tries=self._tries(picked),
            spoken=row.words,
        )

    def _dice(self, picked: Ticks) -> Dice:
        return tuple(self.pool[place] for place in picked)

    def _outcome(self, dice: Dice) -> int:
        return actions.outcome(self.game, self.action, self.terms, dice)

    def _effects_each(self, dice: Dice) -> int:
        if not self._card:
            return 1
        return activities.effects_each(self._card, self.game.seat, without(self.game.dice, dice))

    def _suggested(self) -> Ticks:
        """The most that the lowest price yields, for as little of the player's dice as it takes.

        For a card that counts the dice left, a group that leaves enough comes first.
        """
        game, terms = self.game, self.terms

        def tried(pool: list[Die]) -> list[Die]:
            own = [die for die in pool if die.owner == game.seat]
            return own[:_OWN_TRIED] + pool[len(own) :][: 2 * GROUP]

        def merit(dice: Dice) -> tuple[int, ...]:
            spent = sum(die.value + 1 for die in dice if die.owner == game.seat)
            rivals = sum(die.owner != game.seat and die.owner < GREY for die in dice)
            each = self._effects_each(dice)
            return not each, terms.price(dice), -self._outcome(dice) * each, spent, rivals

        groups = (
            dice
            for pool in terms.choices((), self.pool)
            for size in range(1, terms.most + 1)
            for dice in combinations(tried(pool), size)
            if not reasons.group_bar(game, self.action, dice)
        )
        return places_of(min(groups, key=merit), self.pool)

    def _yield(self, dice: Dice) -> str:
        amount = self._outcome(dice)
        if isinstance(self.action, m.Farm):
            return f"+{amount}d"
        if not self._effects_each(dice):
            return "nothing"
        return f"×{amount}" if isinstance(self.action, m.Activate) else count(amount, "cube")

    def _note(self, picked: Ticks) -> Text:
        """`6d → ×5`."""
        dice = self._dice(picked)
        if not dice:
            return ""
        price = self.terms.price(dice)
        enough = self.terms.total(dice) >= self.terms.least
        return [
            Span(f"{price}d " * bool(price), "warn"),
            dim("→ " * bool(price)),
            self._yield(dice) if enough else dim("too low"),
        ]

    def _moves(self, picked: Ticks, times: int = 0) -> list[Move]:
        dice = self._dice(picked)
        picks = [m.Pick(die, die.owner != self.game.seat) for die in dice]
        close = m.Times(times or self._outcome(dice)) if self._card else m.Done()
        return [self.action, *picks, close]

    @property
    def _card(self) -> Card | None:
        return self.action.card if isinstance(self.action, m.Activate) else None

    @property
    def _hires(self) -> bool:
        return bool(self._card and self.game.seat not in self.game.activity(self._card).tradesmen)

    def _finished(self, row: Row, moves: list[Move], by_hand: bool = False) -> Row:
        if self._hires:
            return with_citizen(self.game, row, moves, by_hand)
        return structs.replace(row, moves=moves)

    def _tries(self, picked: Ticks) -> Sequence[Move]:
        if reasons.group_bar(self.game, self.action, self._dice(picked)):
            return [self.action]
        row = self._finished(Row(""), self._moves(picked))
        return row.tries or row.moves

    def _draft(self, picked: Ticks) -> Menu:
        rows = [self._die_row(picked, place) for place in range(len(self.pool))]
        rows += [
            row for cube in actions.stored_cubes(self.game) if (row := self._cube_row(picked, cube))
        ]
        rows.append(Spending(self.game, self.way_back, self.terms.colour).in_a_draft())
        rows += self._closing_rows(picked)
        title, marks = self._subject()
        marks += die_marks(self._dice(picked))
        return Menu(title, rows, "tick", cursor=len(rows) - 1, marks=marks)

    def _subject(self) -> tuple[str, tuple[str, ...]]:
        match self.action:
            case m.Activate(card=card):
                return short_name(card), (f"card:{card}",)
            case m.Fight(place=place, trouble=trouble):
                return short_name(trouble), (f"event:{place}",)
        return "Cathedral" if isinstance(self.action, m.Build) else "Farm", ()

    def _die_row(self, picked: Ticks, place: int) -> Row:
        """A die too many takes the place of the lowest."""
        die, ticked = self.pool[place], place in picked
        after, swap = toggled(picked, place), ""
        if self.terms.mixes_colours(self._dice(after)):
            after, swap = (place,), "In place of the dice of another colour"
        elif len(after) > self.terms.most:
            lowest = min(reversed(picked), key=lambda n: self.pool[n].value)
            after, swap = toggled(after, lowest), f"In place of {die_name(self.pool[lowest])}"
        dice = self._dice(after)
        bar = reasons.group_bar(self.game, self.action, dice)
        hopeless = self.terms.price(dice) > self.terms.budget or not actions.fits(
            self.game, self.action, dice
        )
        return Row(
            [tick(ticked), looks.die_chip(die), " ", looks.sign(die.owner)],
            self._share(picked, place) if ticked else self._note(after),
            self.rules["dice"],
            becomes=partial(self._draft, after),
            refusal=bar if hopeless else None,
            tries=self._tries(after),
            remark=bar.sentence if bar else "That is without it" if ticked else swap,
            spoken=f"{'Untick' if ticked else 'Tick'} {die_of(self.names, die, self.game.seat)}",
        )

    def _share(self, picked: Ticks, place: int) -> Text:
        """What this die of the group costs."""
        earlier = self._dice(picked[: picked.index(place)])
        if self.terms.is_free(self.pool[place], earlier):
            return dim("tithe" * (self.pool[place].owner != self.game.seat))
        return dim(f"costs {self.terms.prices[len(picked) - 1]}d")

    def _cube_row(self, picked: Ticks, cube: Card) -> Row | None:
        game, ticked = self.game, cube is self.action.cube
        action = structs.replace(self.action, cube=None if ticked else cube)
        if not actions.terms_of(game, action):
            return None
        effect = card_text(game.components, cube, bool(game.roy))
        about = f"{name(cube)}: {effect}. {self.rules['cube']}"
        row = Row(
            [tick(ticked), looks.card_name(game.components, cube)],
            help=about,
            spoken=f"{'Keep' if ticked else 'Spend'} the {name(cube)} cube",
        )
        if bar := reasons.action_bar(game, action):
            return structs.replace(row, refusal=bar)
        other, dice = Group(game, self.names, action, self.way_back), self._dice(picked)
        alike = (
            other.pool == self.pool and other.terms.boost.frees_dice == self.terms.boost.frees_dice
        )
        kept = picked if alike and not reasons.group_bar(game, action, dice) else other._suggested()
        return structs.replace(
            row,
            note=dim("cube") if ticked else other._note(kept),
            becomes=partial(other._draft, kept),
            tries=other._tries(kept),
            remark="That is without it" * ticked,
        )

    def _closing_rows(self, picked: Ticks) -> list[Row]:
        dice, about = self._dice(picked), guide.about_action(self.game, self.action)
        if bar := reasons.group_bar(self.game, self.action, dice):
            return [Row("Play", help=about, refusal=bar, pinned=True)]
        divisor = self.terms.least or self.game.components.money.farm_divisor
        sum_ = "" if isinstance(self.action, m.Build) else f"{self.terms.total(dice)}÷{divisor} → "
        label = "Play" + "…" * (self._hires and not self.game.player.spare)
        play = Row(
            Span(label, "bold"), [dim(sum_), self._yield(dice)], about, pinned=True, spoken="Play"
        )
        rows = [self._finished(play, self._moves(picked))]
        fewer = self._card and self._outcome(dice) > 1
        if fewer or (self._hires and self.game.player.spare):
            about = self.rules["times" if fewer else "citizen"]
            label = "Fewer times…" if not self._hires else "By hand…"
            by_hand = Row(label, help=about, key="x", pinned=True)
            opens = partial(self._times, picked)
            rows.insert(0, structs.replace(by_hand, opens=opens, tries=self._moves(picked)[:-1]))
        return rows

    def _times(self, picked: Ticks) -> Menu:
        if self._outcome(self._dice(picked)) == 1:
            return sources(self.game, self._moves(picked))
        rows = [
            self._finished(
                Row(count(times, "time"), help=self.rules["times"]),
                self._moves(picked, times),
                by_hand=True,
            )
            for times in range(self._outcome(self._dice(picked)), 0, -1)
        ]
        return Menu("How often?", rows)
