"""How Village's menus are put together.

A turn is several moves: a cube, an action, perhaps a gift and a death. Each stage is built on the
position after the choices so far, and nothing is played until the last choice, so Esc takes any
of them back. What would only cost a key is filled in, and `x` turns that off.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import Any, TypeVar

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.games.village import pending
from core.games.village.inn.moves import Closing, Offering
from core.games.village.moves import PASS, Go, Take
from core.games.village.pieces import COIN, FARM, MARKER, Items, Member
from core.games.village.rules import any_time_moves, choices
from core.games.village.state import Village
from tui.games.village import looks
from tui.games.village.forecast import Outcome, attempt, forecast
from tui.games.village.guide import RULES
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim, joined, marked, plain, width_of

M = TypeVar("M", bound=Move)
K = TypeVar("K", bound=Hashable)
Build = Callable[["Step"], Menu]

ROW_WIDTH = 22

_STANDS_ALONE = (
    *(pending.Turn, pending.BuyingOut, pending.Climbing, pending.ChoosingForConny),
    *(Closing, Offering),
)
_NOT_NOW = Refusal("none", "There is nothing to choose here")


def grouped(moves: Iterable[M], key: Callable[[M], K]) -> dict[K, list[M]]:
    groups: dict[K, list[M]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return groups


def _mover(move: Move) -> Member | None:
    found = (getattr(move, field, None) for field in ("member", "trainee", "guest", "piece"))
    return next((who for who in found if isinstance(who, Member)), None)


def _pay(move: Move) -> Items:
    paid: Items = getattr(move, "pay", ())
    return paid


def _coins(move: Move) -> int:
    return _pay(move).count(COIN) + _pay(move).count(MARKER)


def finished(row: Row) -> Row:
    """With its words for plain mode, a reason that fits, and nothing that lights up as a piece."""
    words = [looks.sentence(looks.in_words(row.label)), looks.in_words(row.note).strip("†…? ")]
    bar = row.refusal
    if bar:
        room = ROW_WIDTH - width_of(row.label) - 3
        shorter = re.sub("^needs (1|the) ", "no ", bar.id), re.sub("^needs (?!1)", "", bar.id)
        none = "none" if bar.id.startswith("no ") else bar.id
        bar = Refusal(
            plain(looks.fitting(room, bar.id, *shorter, none, "can't", "no")), bar.sentence
        )
    return structs.replace(
        row,
        label=marked(row.label, ""),
        note=marked(row.note, "") if plain(row.note) else "",
        refusal=bar,
        spoken=", ".join(filter(None, words)),
    )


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
        self._ask = ask
        self._filled_in = False

    def moves(self, kind: type[M]) -> list[M]:
        return [move for move in self.legal if isinstance(move, kind)]

    def wishes(self, kind: type[M]) -> list[M]:
        """The legal moves of a kind, then the barred ones."""
        return [move for move in (*self.legal, *self.barred) if isinstance(move, kind)]

    def any_time(self) -> list[Move]:
        return [move for move in any_time_moves(self.game, self.seat) if move in self.legal]

    def menu(self, build: Build | None = None, title: str = "") -> Menu:
        """A stage of this decision, by default its first."""
        step = copy(self)
        step._filled_in = False
        menu = (build or self._ask)(step)
        rows = list(menu.rows)
        if step._filled_in:
            manual = copy(self)
            manual.by_hand = True
            rows.append(
                Row(
                    "By hand…",
                    help=RULES["by-hand"],
                    becomes=partial(manual.menu, build, title),
                    remark="Pay with coins, skip an action, or play a card after it",
                    key="x",
                    pinned=True,
                )
            )
        return structs.replace(menu, title=title or menu.title, rows=rows, draft=self.draft)

    def attempt(self, move: Move, then: Move | None = None) -> Outcome:
        """The move, and those after it that hold no choice worth a key, such as `then`."""
        outcome = attempt(self.game, move)
        while outcome.goes_on and not outcome.game.is_stop():
            legal = outcome.game.list_moves()
            if len(legal) == 1:
                following = legal[0]
            elif self.by_hand:
                break
            elif then in legal or self._only_ends_turn(outcome):
                assert outcome.game.to_act is not None
                following, self._filled_in = then if then and then in legal else PASS, True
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

    def row(
        self,
        label: Text,
        move: Move,
        help: str,
        note: Text | None = None,
        *,
        doubt: str = "",
        then: Move | None = None,
        title: str = "",
        remark: str = "",
        **more: Any,
    ) -> Row:
        """Plays the move, or opens the stage that it leads to. The note is its price by default."""
        if move not in self.legal:
            bar = self.barred.get(move, _NOT_NOW)
            return finished(Row(label, help=help, refusal=bar, **more))
        outcome = self.attempt(move, then)
        ahead, moves = forecast(self.game, outcome), self.draft + outcome.moves
        end: Text = [doubt, Span(" †", "warn") if ahead.kills else ""]
        if note is None:
            room = ROW_WIDTH - 1 - width_of([label, end])
            price = looks.pieces(_pay(move), room)
            timed = joined(
                part for part in (price, f"{ahead.time} time" * bool(ahead.time)) if plain(part)
            )
            note = looks.fitting(room, timed, price)
        if self._leads_on(outcome):
            following = partial(Step, outcome.game, self._ask, moves, self.by_hand)
            more |= {"opens": lambda: following().menu(title=title), "tries": moves}
        else:
            more |= {"moves": moves}
        more["marks"] = [*ahead.marks, *more.get("marks", ())]
        remark = ". ".join(filter(None, [remark, *ahead.remarks]))
        trade = ahead.costs, ahead.gains
        return finished(Row(label, [note, end], help, trade=trade, remark=remark, **more))

    def group(
        self, label: Text, moves: Sequence[Move], build: Build, help: str, **more: Any
    ) -> Row:
        """Opens a stage for these moves, unless all of them are barred."""
        if any(move in self.legal for move in moves):
            return finished(Row(label, help=help, opens=partial(self.menu, build), **more))
        bar = next((self.barred[move] for move in moves if move in self.barred), _NOT_NOW)
        return finished(Row(label, help=help, refusal=bar, marks=more.get("marks", ())))

    def offer(
        self, label: Text, moves: Sequence[Move], help: str, note: Text | None = None, **more: Any
    ) -> Row:
        """One thing to do, whoever does it and however it is paid. Those are asked if need be."""
        legal = sorted((move for move in moves if move in self.legal), key=_coins)
        if not legal:
            return self.row(label, moves[0], help, **more)
        cheapest = [move for move in legal if _coins(move) == _coins(legal[0])]
        # A coin is spent at once only if the row shows it.
        unasked = len(cheapest) == 1 and (note is None or not _coins(legal[0]))
        first = self.row(label, legal[0], help, note, **more)
        title = looks.in_words(label).rstrip("…")
        if len(grouped(legal, _mover)) > 1:
            build = partial(_who, title, legal, help, more)
        elif unasked and not (self.by_hand and legal[1:]):
            self._filled_in |= len(legal) > 1
            return first
        else:
            build = partial(_payments, title, legal, help, more)
        return finished(
            structs.replace(
                first,
                note=first.note if note is not None else _prices(label, cheapest, first.note),
                moves=(),
                tries=first.tries or first.moves,
                opens=partial(self.menu, build),
            )
        )

    def decline(self, label: str, preview: str, **more: Any) -> list[Row]:
        """The row that passes, if a pass is allowed."""
        if PASS not in self.legal:
            return []
        help = f"{preview}."
        return [self.row(label, PASS, help, "", remark=preview, key="p", pinned=True, **more)]

    def member(self, who: Member, with_place: bool = True) -> Text:
        return [looks.member(self.seat, who), f" {looks.short_place(who.place)}" * with_place]


def _prices(label: Text, moves: Sequence[Move], first: Text) -> Text:
    """`GG/scroll`, or the note of the first way if all cost the same."""
    ways = list(grouped(moves, _pay))
    if len(ways) == 1:
        return first
    room = ROW_WIDTH - 1 - width_of(label)
    lists = ([looks.pieces(way, width) for way in ways] for width in (room, 0))
    return looks.fitting(room, *(joined(prices, dim("/")) for prices in lists), dim("…"))


def _who(title: str, moves: list[Move], help: str, more: dict[str, Any], step: Step) -> Menu:
    groups = {who: ways for who, ways in grouped(moves, _mover).items() if who}
    away = any(who.place is not FARM for who in groups)
    rows = [step.offer(step.member(who, away), groups[who], help, **more) for who in sorted(groups)]
    return Menu(f"{title}: who?", rows, "choose who")


def _payments(title: str, moves: list[Move], help: str, more: dict[str, Any], step: Step) -> Menu:
    help = f"{help} {RULES['coins']}"
    rows = [
        step.row(["Pay ", looks.pieces(_pay(move), ROW_WIDTH - 6)], move, help, "", **more)
        for move in moves
    ]
    return Menu(f"{title}: pay", rows, "pay")
