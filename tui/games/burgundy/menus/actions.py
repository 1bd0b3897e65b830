"""The rows of the six actions, and the stages that they open."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from core.engine.marks import Mark
from core.engine.moves import Move, Refusal
from core.engine.words import count
from core.games.burgundy import marks
from core.games.burgundy import moves as m
from core.games.burgundy.actions import workers_needed
from core.games.burgundy.pieces import KIND_OF, MAX_PROJECTS, Card, Face
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import one
from tui.games.burgundy.menus.outlook import Outlook
from tui.games.burgundy.menus.payments import converting, giving_up
from tui.games.burgundy.pieces import (
    about_card,
    card_chip,
    card_word,
    gives,
    placed_with,
    sells_with,
    ware_chip,
)
from tui.games.burgundy.reference import ACTION_NAMES, ACTIONS, RULES
from tui.session.menu import Menu, Row
from tui.text.spans import Text, good, listed, plain, warning

M = TypeVar("M", bound=Move)

TARGETED = (m.Take, m.Place, m.Sell)
AT_HAND = ("Estates", "Dice and projects")

_QUESTIONS: dict[type[m.Action], str] = {
    m.Take: "Which card will you take?",
    m.Place: "Which project will you place?",
    m.Sell: "Which goods will you sell?",
}
_NO_TARGET: dict[type[m.Action], Refusal] = {
    m.Take: Refusal("empty-display", "The display is empty until the next round"),
    m.Place: Refusal("no-projects", "You have no projects; take a card first"),
    m.Sell: Refusal("no-goods", "You have no goods; a Ship brings one"),
}
_ABOUT: dict[type[m.Action], str] = {
    m.Take: "Take a card from your die's number in the display; a worker turns a die up or "
    "down by one. It becomes a project, to be placed later.",
    m.Place: "Spend the die that a project shows to place it in your estate; a worker turns a die "
    "by one. It takes effect, and three of a type score.",
    m.Sell: "Spend a die to sell all your goods of the colour that it fits, for VP and silver.",
    m.TopUpWorkers: "Spend any die to have 2 workers. Each can turn a die up or down by one.",
    m.TakeSilver: "Spend any die for 1 silver. Silver buys extra actions.",
    m.Convert: "Spend any die to hand in workers and silver: 1 VP for every three.",
}
_CROWDED = " You have three, so one must go."
_MOST_NAMED = 2


class Actions:
    def __init__(self, game: Burgundy) -> None:
        self.game, self.outlook = game, Outlook(game)
        self.legal, self.barred = game.legal_moves(), game.barred_moves()

    def offered(self, kind: type[M]) -> list[M]:
        return [move for move in self.legal if isinstance(move, kind)]

    def verbs(self) -> list[Row]:
        return [self._verb(kind) for kind in ACTIONS]

    def target(self, ways: list[m.Action], by_hand: bool = False) -> Row:
        """One card or good, paid the cheapest way; or, by hand, with the choice of die."""
        offered = ways if by_hand else self._cheapest(ways)
        row, first = self._named(offered[0]), self._cheapest(offered)[0]
        cells = [self.outlook.price(offered), *row.cells]
        if isinstance(first, m.Place) and (points := self.outlook.points(first)):
            cells[-1] = ["→ ", good(f"{points} VP")]
        row = replace(row, cells=cells, detail=self.outlook.of(first))
        if len(offered) == 1:
            return self.finished(row, first)
        return replace(row, opens=partial(self._dice, row.name, offered), tries=[first])

    def finished(self, row: Row, move: m.Action | m.Keep) -> Row:
        """The row plays the move, or first asks whatever must follow it."""
        game = self.game
        if isinstance(move, m.Convert):
            stage = converting(game, move)
            if len(stage.rows) > 1:
                return replace(row, opens=lambda: stage, detail=_ABOUT[m.Convert])
            return replace(row, moves=stage.rows[0].moves, detail=stage.rows[0].detail)
        row = replace(row, detail=self.outlook.of(move))
        if isinstance(move, m.Take | m.Keep) and len(game.player.projects) == MAX_PROJECTS:
            return replace(row, opens=partial(giving_up, game, move), tries=[move])
        return replace(row, moves=[move])

    def card_row(self, card: Card, mark: Mark) -> Row:
        components = self.game.components
        return Row(
            card_chip(card),
            cells=[gives(card, components), placed_with(card)],
            help=plain(about_card(card, components)),
            marks=[mark],
        )

    def _verb(self, kind: type[m.Action]) -> Row:
        legal = self.offered(kind)
        row = Row(ACTION_NAMES[kind], help=ACTIONS[kind], detail=_ABOUT[kind], id=kind.__name__)
        if not legal:
            return replace(row, refusal=self._why_not(kind))
        scoring = max(legal, key=self.outlook.points)
        is_named = kind is m.Place and self.outlook.points(scoring)
        alike = [move for move in legal if replace(move, die=None) == replace(scoring, die=None)]
        cells: list[Text] = [
            self.outlook.price(self._cheapest(alike if is_named else legal)),
            ["→ ", self._outcome(legal)],
        ]
        if kind is m.Take and len(self.game.player.projects) == MAX_PROJECTS:
            row = replace(row, detail=[row.detail, warning(_CROWDED)])
        row = replace(row, cells=cells)
        if len(legal) == 1:
            return self.finished(row, legal[0])
        if kind in _QUESTIONS:
            return replace(row, opens=partial(self._targets, kind))
        return replace(row, opens=partial(self._dice, row.name, legal))

    def _why_not(self, kind: type[m.Action]) -> Refusal:
        """Of the reasons that bar its moves, the one that is nearest to being met."""
        refusals = [refusal for move, refusal in self.barred.items() if isinstance(move, kind)]
        if kind in _NO_TARGET:
            refusals = [refusal for refusal in refusals if refusal.lacks] or [_NO_TARGET[kind]]
        return min(refusals, key=_shortfall)

    def _outcome(self, legal: Sequence[m.Action]) -> Text:
        """What the cheapest moves of a verb bring, and how many more there are."""
        cheapest = self._cheapest(legal)
        if isinstance(cheapest[0], m.Convert):
            return "1 VP per 3 silver or workers"
        if not isinstance(cheapest[0], m.Take | m.Place):
            return self.outlook.gains(cheapest[:1])
        with_cards = [move for move in legal if isinstance(move, m.Take | m.Place)]
        best = max(with_cards, key=self.outlook.points)
        if points := self.outlook.points(best):
            shown = [best.card]
        else:
            faces = {move.card.face: move.card for move in with_cards if move in cheapest}
            shown = list(faces.values())[:_MOST_NAMED]
        named: list[Text] = [card_word(card) for card in shown]
        if points:
            named = [[named, " for ", good(f"{points} VP")]]
        if others := len({move.card for move in with_cards}) - len(shown):
            named.append(count(others, "other"))
        return listed(named, "or")

    def _at(self, move: m.Action) -> list[Mark]:
        match move:
            case m.Take(row=row, card=card):
                return [marks.display(row, card)]
            case m.Place(card=card):
                return [marks.project(self.game.to_act, card)]
            case m.Sell(good=good):
                return [marks.ware(self.game.to_act, good)]
        return []

    def _targets(self, kind: type[m.Action], by_hand: bool = False) -> Menu:
        ways: dict[m.Action, list[m.Action]] = {}
        for legal in self.offered(kind):
            ways.setdefault(replace(legal, die=None), []).append(legal)
        rows = {target: self.target(moves, by_hand) for target, moves in ways.items()}
        # What cannot be had comes last, so that the rest has the digits.
        for move, refusal in sorted(self.barred.items(), key=lambda item: _shortfall(item[1])):
            if isinstance(move, kind) and refusal.lacks:
                row = self._named(move)
                lack = f"needs {refusal.lacks[0]} more"
                cells, reason = [lack, *row.cells[:-1]], row.cells[-1]
                row = replace(row, refusal=refusal, cells=cells, reason=reason, detail=row.help)
                rows.setdefault(replace(move, die=None), row)
        found = list(rows.values())
        if not by_hand and any(len(self._cheapest(w)) < len(w) for w in ways.values()):
            other = partial(self._targets, kind, by_hand=True)
            about = "Each row takes the die that needs the fewest workers. This lets you choose."
            found.append(
                Row(
                    "Other die",
                    cells=["choose which die pays"],
                    help=RULES["die"],
                    detail=about,
                    opens=other,
                    key="x",
                )
            )
        return Menu(
            _QUESTIONS[kind],
            found,
            panels=[*AT_HAND, "Goods and animals"] if kind is m.Sell else (),
            chosen="Other die" if by_hand else "",
            note="you take it now, and get what it gives when you place it"
            if kind is m.Take
            else "",
            id=kind.__name__,
        )

    def _cheapest(self, moves: Sequence[m.Action]) -> list[m.Action]:
        fewest = min(workers_needed(self.game, move) for move in moves)
        return [move for move in moves if workers_needed(self.game, move) == fewest]

    def _named(self, move: m.Action) -> Row:
        components, (mark,) = self.game.components, self._at(move)
        if isinstance(move, m.Sell):
            label = ware_chip(move.good, self.game.player.storage[move.good])
            is_legal = move in self.legal
            cells = [
                ["→ ", self.outlook.gains([move])]
                if is_legal
                else sells_with(move.good, components)
            ]
            return Row(label, cells=cells, help=ACTIONS[m.Sell], marks=[mark])
        assert isinstance(move, m.Take | m.Place)
        row = self.card_row(move.card, mark)
        if isinstance(move, m.Take):
            return row
        is_joker = move.card.face is Face.CLOISTER
        if move.onto is KIND_OF[move.card.face] and not is_joker:
            return row
        joins = f"counts as {one(move.onto)}" if is_joker else "joins a Cloister"
        return replace(row, cells=[joins, row.cells[-1]], help=RULES["joker"])

    def _dice(self, chosen: str, moves: Sequence[m.Action]) -> Menu:
        rows = []
        for move in moves:
            kept = [f"keeps your {other.die} for next turn" for other in moves if other is not move]
            cells: list[Text] = [self.outlook.price([move])]
            if self.outlook.from_hand:
                cells += kept
            die = marks.die(self.game.to_act, move.die or 0)
            row = Row(f"Spend the {move.die}", cells=cells, help=RULES["die"], marks=[die])
            rows.append(self.finished(row, move))
        return Menu("Which die will you spend?", rows, chosen=chosen)


def _shortfall(refusal: Refusal) -> int:
    return sum(amount.number for amount in refusal.lacks)
