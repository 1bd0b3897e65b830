"""How Village's menus are put together.

A turn is several moves: a cube, an action, perhaps a gift and a death. Each stage is built on the
position after the choices so far, and nothing is played until the last choice, so Esc takes any
of them back. What would only cost a key is filled in, and `x` turns that off.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import TypeVar

from msgspec import Struct, structs

from core.engine.marks import Mark
from core.engine.moves import Move, Refusal
from core.games.village import pending
from core.games.village.inn.moves import Closing, Offering
from core.games.village.moves import PASS, Go, Take
from core.games.village.rules import any_time_moves, choices
from core.games.village.state import Village
from tui.games.village.guide import RULES
from tui.games.village.menus.forecast import Forecast, Outcome, attempt
from tui.games.village.sentences import fitted
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim

M = TypeVar("M", bound=Move)
K = TypeVar("K", bound=Hashable)
Build = Callable[["Step"], Menu]

_STANDS_ALONE = (
    *(pending.Turn, pending.BuyingOut, pending.Climbing, pending.ChoosingForConny),
    *(Closing, Offering),
)
NOTHING_TO_CHOOSE = Refusal("nothing-to-choose", "There is nothing to choose here")


def grouped(moves: Iterable[M], key: Callable[[M], K]) -> dict[K, list[M]]:
    groups: dict[K, list[M]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return groups


class Option(Struct, frozen=True):
    """How a row is worded. Whatever is left out comes from trying its move."""

    label: Text
    help: str
    gives: Text | None = None
    """After the arrow, in place of the gains."""
    price: Text | None = None
    cells: Sequence[Text] | None = None
    """In place of the price and the result."""
    about: Text = ""
    """For the detail, after what is paid and gained."""
    lead: Text = ""
    """For the detail, in place of what is paid and gained."""
    chosen: str = ""
    """For the title of the stage that it opens."""
    marks: Sequence[Mark] = ()
    key: str = ""
    id: str = ""
    confirm: str = ""

    def bare(self) -> Row:
        return Row(
            self.label,
            help=self.help,
            cells=self.cells or (),
            detail=fitted(self.lead, self.about),
            marks=self.marks,
            key=self.key,
            id=self.id,
        )

    def refused(self, refusal: Refusal, reason: Text = "") -> Row:
        detail = fitted(self.lead, self.about, after=f"Not now. {refusal.sentence}. ")
        return structs.replace(self.bare(), cells=(), refusal=refusal, reason=reason, detail=detail)


class Step:
    """One decision, reached by `draft` from the one that the game stands at."""

    def __init__(
        self, game: Village, ask: Build, draft: tuple[Move, ...] = (), by_hand: bool = False
    ) -> None:
        self.game, self.draft, self.by_hand = game, draft, by_hand
        self.of = game.components
        self.seat = game.decision.seat
        self.family = game.families[self.seat]
        self.legal = dict.fromkeys(game.legal_moves())
        self.barred = game.barred_moves()
        self.has_filled_in = False
        """Whether a row of the stage that is being built makes a choice for the player."""
        self._ask = ask

    def moves(self, kind: type[M]) -> list[M]:
        return [move for move in self.legal if isinstance(move, kind)]

    def wishes(self, kind: type[M]) -> list[M]:
        """The legal moves of a kind, then the barred ones."""
        return [move for move in (*self.legal, *self.barred) if isinstance(move, kind)]

    def any_time(self) -> list[Move]:
        return [move for move in any_time_moves(self.game, self.seat) if move in self.legal]

    def refusal_of(self, moves: Iterable[Move]) -> Refusal:
        return next((self.barred[move] for move in moves if move in self.barred), NOTHING_TO_CHOOSE)

    def menu(self, build: Build | None = None, chosen: str = "") -> Menu:
        """A stage of this decision, by default its first."""
        step = copy(self)
        step.has_filled_in = False
        menu = (build or self._ask)(step)
        rows = list(menu.rows)
        if step.has_filled_in:
            manual = copy(self)
            manual.by_hand = True
            rows.append(
                Row(
                    "By hand",
                    cells=[dim("be asked about every detail")],
                    detail=RULES["by-hand"],
                    help=RULES["by-hand"],
                    becomes=partial(manual.menu, build, chosen),
                    key="x",
                )
            )
        return structs.replace(menu, chosen=chosen, rows=rows, draft=self.draft)

    def row(self, option: Option, move: Move, then: Move | None = None) -> Row:
        """Plays the move, or opens the stage that it leads to. `then` follows if it can."""
        if move not in self.legal:
            return option.refused(self.refusal_of([move]))
        outcome = self._attempt(move, then)
        ahead, moves = Forecast(self.game, outcome), self.draft + outcome.moves
        price = ahead.price() if option.price is None else option.price
        row = structs.replace(
            option.bare(),
            cells=[price, ahead.result(option.gives)] if option.cells is None else option.cells,
            detail=fitted(
                option.lead or ahead.trade(),
                *(ahead.death(), ahead.ending(), option.about, ahead.score()),
                *(ahead.sale(), ahead.reply(), ahead.time_left()),
            )
            or fitted(option.help),
            amounts=ahead.amounts,
            marks=[*option.marks, *ahead.marks],
            confirm=option.confirm,
        )
        if not self._leads_on(outcome):
            return structs.replace(row, moves=moves)
        following = partial(Step, outcome.game, self._ask, moves, self.by_hand)
        return structs.replace(
            row, opens=lambda: following().menu(chosen=option.chosen), tries=moves
        )

    def group(self, option: Option, moves: Sequence[Move], build: Build) -> Row:
        """Opens a stage for these moves, unless all of them are barred."""
        if not any(move in self.legal for move in moves):
            return option.refused(self.refusal_of(moves))
        return structs.replace(option.bare(), opens=partial(self.menu, build, option.chosen))

    def decline(self, label: str, meaning: str, confirm: str = "") -> list[Row]:
        """The row that passes, if a pass is allowed."""
        option = Option(label, meaning, lead=meaning, key="p", confirm=confirm)
        if PASS not in self.legal:
            return []
        row = self.row(option, PASS)
        return [structs.replace(row, cells=row.cells[1:] if any(row.cells[1:]) else ())]

    def _attempt(self, move: Move, then: Move | None) -> Outcome:
        """The move, and those after it that hold no choice worth a key."""
        outcome = attempt(self.game, move)
        while outcome.goes_on and not outcome.game.is_stop():
            legal = outcome.game.list_moves()
            if len(legal) == 1:
                following = legal[0]
            elif self.by_hand:
                break
            elif then and then in legal:
                following, self.has_filled_in = then, True
            elif self._only_ends_turn(outcome):
                following, self.has_filled_in = PASS, True
            else:
                break
            outcome = attempt(self.game, following, outcome)
        return outcome

    def _only_ends_turn(self, outcome: Outcome) -> bool:
        """Whether the last call for cards offers only what could as well wait for the next turn."""
        game = outcome.game
        return (
            isinstance(game.decision, Closing)
            and not isinstance(self.game.decision, Closing)
            and game.ending is None
            and choices(game, game.decision) == [PASS]
        )

    def _leads_on(self, outcome: Outcome) -> bool:
        if not outcome.goes_on or isinstance(outcome.game.decision, _STANDS_ALONE):
            return False
        if isinstance(outcome.game.decision, pending.Selling):
            return isinstance(outcome.moves[-1], Take | Go)
        return True
