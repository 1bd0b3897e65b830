"""Choosing a group of dice. Every row shows what the group would cost and bring with it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.engine.words import capitalised, count
from core.games.troyes import actions, marks, refusals
from core.games.troyes import moves as m
from core.games.troyes.pieces import Card, Colour
from core.games.troyes.texts import card_text, dice_names, how_often, name
from core.games.troyes.units import DENIER, PIP
from tui.games.troyes import guide
from tui.games.troyes.about import card_rule, event_rule
from tui.games.troyes.menus import outlook
from tui.games.troyes.menus.citizens import which_citizen, with_citizen
from tui.games.troyes.menus.dice_selection import Picked, tick, toggled
from tui.games.troyes.menus.group import Group
from tui.games.troyes.menus.influence import Spending
from tui.games.troyes.pieces import COLOUR_ORDER, called, card_pips, card_word, die_word, pips, who
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, bold, dim
from tui.text.speech import spoken

STAGE = "dice"


class GroupMenu:
    """The drafts of one group. `way_back` leads here from the first menu."""

    def __init__(self, group: Group, names: Sequence[str], way_back: Sequence[int]) -> None:
        self.group, self.game, self.names, self.way_back = group, group.game, names, way_back
        self.rules = guide.rules(group.game.components)

    def entry(self, row: Row) -> Row:
        """The row opens this group with the suggested dice, and previews them."""
        picked = self.group.suggested
        return replace(
            self.group.previewing(row, picked),
            opens=partial(self._draft, picked),
            marks=[*row.marks, *self.group.marks(picked)],
        )

    def _draft(self, picked: Picked) -> Menu:
        game, group = self.game, self.group
        rows = [self._die_row(picked, place) for place in range(len(group.pool))]
        if group.terms.picks_colour:
            rows += [self._colour_row(c) for c in COLOUR_ORDER if c is not group.colour]
        rows += filter(None, (self._cube_row(picked, cube) for cube in actions.stored_cubes(game)))
        rows.append(Spending(game, self.way_back, group.pool).in_a_draft())
        rows += self._closing_rows(picked)
        menu = Menu(
            "Which dice?",
            rows,
            cursor=len(rows) - 1,
            note=f"a bought die costs {guide.prices(game.components)}",
            marks=group.marks(picked),
            id=STAGE,
        )
        return self._about_its_target(menu)

    def _about_its_target(self, menu: Menu) -> Menu:
        of, group = self.game.components, self.group
        match group.action:
            case m.Activate(card=card):
                chosen = f"{name(card)}, once per {card_pips(of, card)}"
                touched = [*menu.marks, marks.card(card)]
                if group.hires:
                    hire = DENIER(group.hire_price)
                    menu = replace(
                        menu,
                        note=f"the total includes a fee of {hire}; hiring also takes a citizen",
                    )
                return replace(menu, chosen=chosen, panels=["Dice", "Cards"], marks=touched)
            case m.Fight(place=place, event=event):
                chosen = f"{name(event)}, a cube per {pips(group.terms.least, group.colour)}"
                touched = [*menu.marks, marks.event(place)]
                return replace(menu, chosen=chosen, panels=["Events", "Dice"], marks=touched)
            case m.Build():
                return replace(menu, chosen="Cathedral", panels=["Cathedral", "Dice"])
        return replace(menu, chosen=f"Farm, 1 denier per {PIP(of.money.farm_divisor)}")

    def _prospect(self, lead: str, group: Group, picked: Picked) -> Text:
        """ "use it: total 6 deniers → 4 VP"."""
        if refusal := group.refusal(picked):
            return dim(f"{lead}: {outlook.reason(refusal)}")
        costs = ", ".join(map(str, group.costs(picked)))
        total = [dim(f"{lead}: total "), costs] if costs else dim(lead)
        return [total, " ", outlook.brings(group, picked)]

    def _die_row(self, picked: Picked, place: int) -> Row:
        """A die too many takes the place of the lowest."""
        group, die = self.group, self.group.pool[place]
        after, lead = toggled(picked, place), ""
        if len(after) > group.terms.most:
            lowest = min(reversed(picked), key=lambda n: group.pool[n].value)
            after, lead = toggled(after, lowest), f"swap for the {group.pool[lowest].value}"
        dice, refusal = group.dice(after), group.refusal(after)
        is_hopeless = group.terms.price(dice) > group.terms.budget or not actions.fits(
            self.game, group.action, dice
        )
        is_picked = place in picked
        if is_picked:
            price = self._price(picked, place)
            prospect: Text = (
                [dim("picked, costs "), str(DENIER(price))] if price else dim("picked, free")
            )
        elif lead or refusal:
            prospect = self._prospect(lead or "with it", group, after)
        else:
            prospect = outlook.with_a_die(group, after, self._price(after, place))
        owner = "your" if die.owner == self.game.seat else f"{called(self.names, die.owner)}'s"
        said = f"{'Put back' if is_picked else 'Pick'} {owner} {dice_names([die])}"
        row = Row(
            [tick(is_picked), die_word(die)],
            cells=[who(self.names, die.owner)],
            help=self.rules["dice"],
            marks=group.marks([place]),
            spoken=said,
        )
        if refusal and is_hopeless:
            return replace(row, refusal=refusal, reason=outlook.reason(refusal))
        return replace(
            group.previewing(row, after),
            cells=[*row.cells, prospect],
            detail=self._without(after) if is_picked else outlook.in_full(group, after),
            becomes=partial(self._draft, after),
            spoken=said if is_picked else f"{said}, {spoken(prospect)}",
        )

    def _without(self, rest: Picked) -> Text:
        if self.group.refusal(rest):
            return "Choose this die again to put it back. You would then have to pick another."
        return ["Choose this die again to put it back. ", outlook.offer(self.group, rest)]

    def _price(self, picked: Picked, place: int) -> int:
        """What this die of the group costs."""
        group = self.group
        if group.terms.is_free(group.pool[place], group.dice(picked[: picked.index(place)])):
            return 0
        return group.terms.prices[len(picked) - 1]

    def _switch(self, row: Row, other: Group, picked: Picked, lead: str) -> Row:
        """The row turns the draft into one of another group."""
        return replace(
            other.previewing(row, picked),
            cells=[*row.cells, self._prospect(lead, other, picked)],
            detail=outlook.in_full(other, picked),
            becomes=partial(GroupMenu(other, self.names, self.way_back)._draft, picked),
        )

    def _colour_row(self, colour: Colour) -> Row:
        other = Group(self.game, self.group.action, colour)
        row = Row(
            [tick(False), Span(f"{colour} dice", f"{colour} bold")],
            cells=[""],
            help="This event is fought with dice of any one colour.",
        )
        if other.suggested:
            return self._switch(row, other, other.suggested, "instead")
        lack = Refusal("no-such-group", f"No {colour} dice that you have or can afford will do")
        return replace(row, refusal=lack, reason="none will do")

    def _cube_row(self, picked: Picked, cube: Card) -> Row | None:
        game, group = self.game, self.group
        is_picked = cube is group.action.cube
        action = replace(group.action, cube=None if is_picked else cube)
        if not actions.terms_of(game, action):
            return None
        effect = f"{name(cube)}: {card_text(game.components, cube, bool(game.roy))}."
        row = Row(
            [tick(is_picked), card_word(game.components, cube)],
            cells=[count(game.activity(cube).cubes[game.seat], "use")],
            help=f"{effect} {self.rules['cube']}",
            marks=[marks.stored(cube, game.seat)],
            spoken=f"{'Do without' if is_picked else 'Use'} the {name(cube)}",
        )
        if refusal := refusals.action_refusal(game, action):
            return replace(row, refusal=refusal, reason="needed" if is_picked else "no help")
        other = Group(game, action, group.colour)
        is_alike = other.pool == group.pool and (
            other.terms.boost.frees_dice == group.terms.boost.frees_dice
        )
        if not is_alike or other.refusal(picked):
            other = Group.best(game, action)
            picked = other.suggested
        row = self._switch(row, other, picked, "without it" if is_picked else "use it")
        joint = " Without it: " if is_picked else " "
        return replace(row, detail=[effect, joint, outlook.offer(other, picked)])

    def _rule(self) -> str:
        of = self.game.components
        match self.group.action:
            case m.Activate(card=card):
                return f"{name(card)}. {card_rule(of, card, bool(self.game.roy))}"
            case m.Fight(event=event):
                return f"{name(event)}. {event_rule(of, event, self.game.neutral)}"
        return self.rules["build" if isinstance(self.group.action, m.Build) else "farm"]

    def _finished(self, row: Row, moves: list[Move], by_hand: bool = False) -> Row:
        if self.group.hires:
            return with_citizen(self.game, row, moves, by_hand)
        return replace(row, moves=moves)

    def _closing_rows(self, picked: Picked) -> list[Row]:
        group, dice = self.group, self.group.dice(picked)
        play = Row(bold("Play these dice"), help=self._rule(), key="p")
        if refusal := group.refusal(picked):
            return [replace(play, refusal=refusal, cells=[""], reason=outlook.reason(refusal))]
        is_counted = not isinstance(group.action, m.Build)
        play = replace(
            play,
            cells=[
                str(PIP(group.terms.total(dice))) if is_counted else "",
                outlook.bargain(group, picked),
            ],
            detail=outlook.in_full(group, picked),
        )
        rows = [self._finished(group.previewing(play, picked), group.moves(picked))]
        may_do_less = group.card and group.outcome(dice) > 1
        choices = ["let the card work less often"] if may_do_less else []
        if group.hires and self.game.player.spare:
            choices.append("pick who goes")
        if not choices:
            return rows
        about = f"{self.rules['times']} {self.rules['citizen'] if group.hires else ''}".strip()
        by_hand = Row(
            "Do less" if may_do_less else "Other citizen",
            cells=[dim(", or ".join(choices))],
            help=about,
            detail=about,
            key="x",
            opens=partial(self._times, picked),
            tries=group.moves(picked)[:-1],
        )
        return [by_hand, *rows]

    def _times(self, picked: Picked) -> Menu:
        group = self.group
        most = group.outcome(group.dice(picked))
        if most == 1:
            return which_citizen(self.game, group.moves(picked))
        rows = [
            self._finished(
                Row(
                    capitalised(how_often(times)),
                    cells=[outlook.bargain(group, picked, times)],
                    detail=outlook.in_full(group, picked, times),
                    help=self.rules["times"],
                ),
                group.moves(picked, times),
                by_hand=True,
            )
            for times in range(most, 0, -1)
        ]
        return Menu("How often?", rows)
