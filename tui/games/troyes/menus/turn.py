"""A turn: the actions, and the cards and events that they aim at."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from core.engine.amounts import VP
from core.engine.marks import NO_MARK
from core.engine.moves import Refusal
from core.engine.words import count
from core.games.troyes import marks, refusals, threats
from core.games.troyes import moves as m
from core.games.troyes.activities import dice_colour
from core.games.troyes.pieces import Card
from core.games.troyes.state import Troyes
from core.games.troyes.texts import event_text, name
from core.games.troyes.units import DENIER
from tui.games.troyes import guide
from tui.games.troyes.about import card_effect, card_rule, event_rule
from tui.games.troyes.menus import outlook
from tui.games.troyes.menus.buildings import Placing
from tui.games.troyes.menus.group import Group
from tui.games.troyes.menus.group_menu import GroupMenu
from tui.games.troyes.menus.influence import Spending
from tui.games.troyes.pieces import (
    banners,
    card_gist,
    card_word,
    cards_in_order,
    event_word,
    pips,
)
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim
from tui.text.speech import spoken

EVENTS_NOTE = "when the dots are full, most and second-most cubes win the VP"

_CARD, _CATHEDRAL, _EVENT, _CITIZEN, _FARM = range(5)
"""The places of the actions in the first menu."""
_NO_DICE = Refusal("no-dice-will-do", "Nothing that you have or can afford will do")
_OUT_OF_REACH = {"lacks-deniers": "too dear", "too-low": "too few dice"}
"""These count everyone's dice, so what is lacking would not add up with the player's own."""
_ABOUT = {
    "card": "You choose the card next.",
    "fight": "Cubes on an event bring influence, and VP once it is full and so fought off.",
    "enter": "One die sends a citizen into the building of its colour, and may expel someone. "
    "From the next round on, that citizen rolls you a die.",
}


def _most_appealing(groups: Iterable[Group | None]) -> Group | None:
    """To stand for them all: of those that need no bought die, the one with most VP."""

    def appeal(group: Group) -> tuple[bool, int, int]:
        gains = group.gains(group.suggested)
        points = sum(gain.number for gain in gains if gain.unit == VP)
        return not group.buys(group.suggested), points, sum(gain.number for gain in gains)

    return max(filter(None, groups), key=appeal, default=None)


def event_row(game: Troyes, place: int) -> Row:
    of, event = game.components, game.queue[place].event
    first, second = of.events[event].vp
    free = count(threats.free_banners(game, place), "banner")
    return Row(
        event_word(game, place)._replace(mark=NO_MARK),
        cells=[f"1st: {first} VP", banners(game, place)],
        help=f"{name(event)}. {event_rule(of, event, game.neutral)}",
        detail=f"Each round, {event_text(of, event, game.neutral)}. ",
        marks=[marks.event(place)],
        spoken=f"{name(event)}, {free} free, {first} VP for most cubes and {second} for the next",
    )


class Turn:
    def __init__(self, game: Troyes, names: Sequence[str]) -> None:
        self.game, self.names = game, names
        self.rules = guide.rules(game.components)
        self.cards = {
            activity.card: Group.open_for(game, m.Activate(None, activity.card))
            for activity in cards_in_order(game)
        }
        self.fights = [
            Group.open_for(game, m.Fight(None, place, threat.event))
            for place, threat in enumerate(game.queue)
        ]

    def first(self) -> Menu:
        acts = [self._activate(), self._build(), self._fight(), self._enter(), self._farm()]
        may_act = any(not row.refusal for row in acts)
        rows = [*acts, Spending(self.game).verb(), self._pass(may_act)]
        return Menu(
            "Take one action, with your own dice or bought ones",
            rows,
            cursor=None if may_act else len(rows) - 1,
            panels=["Dice"],
        )

    def _pass(self, may_act: bool) -> Row:
        game = self.game
        own = len(game.district(game.seat))
        waste = f"You still have {count(own, 'die', 'dice')}, and would act no more this round."
        return Row(
            "Pass",
            cells=[
                dim("ends your round"),
                ["→ ", f"{DENIER(game.components.money.passing)} or more"],
            ],
            help=self.rules["pass"],
            detail=self.rules["pass"],
            moves=[m.Pass()],
            confirm=waste if own and may_act else "",
            key="p",
        )

    def _activate(self) -> Row:
        row = Row("Activate a card", help=self.rules["card"], detail=_ABOUT["card"], id="card")
        group = _most_appealing(self.cards.values())
        if not (group and group.card):
            return replace(row, refusal=_NO_DICE)
        picked, card = group.suggested, card_word(self.game.components, group.card)
        return replace(
            row,
            cells=[outlook.dice_cell(group), ["→ ", dim("such as "), outlook.card_example(group)]],
            detail=[
                [row.detail, " One is ", card, ". "],
                [outlook.offer(group, picked), outlook.hiring(group)],
            ],
            opens=self._cards,
        )

    def _fight(self) -> Row:
        row = Row("Fight an event", help=self.rules["fight"], detail=_ABOUT["fight"], id="fight")
        group = _most_appealing(self.fights)
        if not (group and isinstance(group.action, m.Fight)):
            return replace(row, refusal=_NO_DICE)
        picked = group.suggested
        gains = outlook.gains_in_brief(group.gains(picked))
        example = [f" One is {name(group.action.event)}. ", outlook.offer(group, picked)]
        return replace(
            row,
            cells=[outlook.dice_cell(group), ["→ ", dim("such as "), gains, " on an event"]],
            detail=[row.detail, example],
            opens=self._events,
        )

    def _enter(self) -> Row:
        game = self.game
        row = Row("Place a citizen", help=self.rules["enter"], detail=_ABOUT["enter"], id="enter")
        if not any(isinstance(move, m.Enter) for move in game.legal_moves()):
            return replace(row, refusal=_NO_DICE)
        cells: list[Text] = [dim("one die and a citizen"), ["→ ", "one more die each round"]]
        return replace(row, cells=cells, opens=Placing(game, self.names, _CITIZEN).buildings)

    def _build(self) -> Row:
        return self._direct(Row("Build cathedral", id="build"), m.Build(None), _CATHEDRAL)

    def _farm(self) -> Row:
        return self._direct(Row("Farm", id="farm"), m.Farm(None), _FARM)

    def _direct(self, row: Row, action: m.AnyAction, place: int) -> Row:
        """An action that has no target to choose."""
        row = replace(row, help=self.rules[row.id])
        group = Group.open_for(self.game, action)
        if group is None:
            return replace(row, refusal=refusals.action_refusal(self.game, action))
        cells = [outlook.dice_cell(group), outlook.brings(group, group.suggested)]
        detail = [row.help, " ", outlook.offer(group, group.suggested)]
        row = replace(row, cells=cells, detail=detail)
        return GroupMenu(group, self.names, [place]).entry(row)

    def _barred(self, row: Row, action: m.AnyAction) -> Row:
        refusal = refusals.action_refusal(self.game, action)
        assert refusal
        reason = _OUT_OF_REACH.get(refusal.id) or outlook.reason(refusal)
        return replace(row, refusal=refusal, reason=reason)

    def _cards(self) -> Menu:
        rows = [self._card(card, place) for place, card in enumerate(self.cards)]
        note = "→ is what your dice bring; hiring takes a citizen and a fee in deniers"
        return Menu(
            "Which card? It works each time your pips add up to its number", rows, note=note
        )

    def _card(self, card: Card, place: int) -> Row:
        game, of, group = self.game, self.game.components, self.cards[card]
        needs = f"{of.cards[card].divisor} {dice_colour(of, card) or 'of any'}: "
        effect = [dim(needs), card_gist(game, card)]
        hire: Text = f"fee {of.cards[card].hire}"
        if game.seat in game.activity(card).tradesmen:
            hire = Span("✓ hired", "good")
        row = Row(
            card_word(of, card),
            help=f"{name(card)}. {card_rule(of, card, bool(game.roy))}",
            detail=card_effect(of, card, bool(game.roy)),
            marks=[marks.card(card)],
        )
        if group is None:
            barred = self._barred(row, m.Activate(None, card))
            return replace(barred, cells=[effect, barred.reason], reason=hire)
        row = replace(
            row,
            cells=[effect, outlook.own_dice_bring(group), hire],
            detail=[row.detail, " ", outlook.offer(group, group.suggested), outlook.hiring(group)],
        )
        return GroupMenu(group, self.names, [_CARD, place]).entry(row)

    def _events(self) -> Menu:
        rows = [self._event(place) for place in range(len(self.fights))]
        return Menu(
            "Which event will you fight? Each cube takes the pips shown", rows, note=EVENTS_NOTE
        )

    def _event(self, place: int) -> Row:
        game, group, event = self.game, self.fights[place], self.game.queue[place].event
        values, row = game.components.events[event], event_row(game, place)
        price = pips(values.divisor, values.colour)
        row = replace(row, cells=[*row.cells, dim(price)], spoken=f"{row.spoken}, {price} a cube")
        if group is None:
            return self._barred(row, m.Fight(None, place, event))
        picked, brings = group.suggested, outlook.own_dice_bring(group)
        row = replace(
            row,
            cells=[*row.cells, brings],
            detail=[row.detail, outlook.offer(group, picked), outlook.countering(group, picked)],
            spoken=f"{row.spoken}, {spoken(brings)}",
        )
        return GroupMenu(group, self.names, [_EVENT, place]).entry(row)
