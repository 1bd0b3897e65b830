"""The contract that every game's state fulfils."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

import msgspec
from msgspec import Struct

from core.engine.components import Components
from core.engine.events import Event
from core.engine.moves import IllegalMove, Move, Refusal
from core.engine.rng import Rng
from core.engine.scoring import Rival, ScorePart, total
from core.engine.words import fold

MOVES_NAMED_IN_AN_ERROR = 8


class BrokenState(ValueError):
    """The data is not a position that this game can be in."""


def require(holds: bool, what: str) -> None:
    """For `State.audit`: `what` must be so."""
    if not holds:
        raise BrokenState(f"it is not so that {what}")


class _Scratch:
    """What a state holds beside its position: never saved, compared or cloned."""

    __slots__ = ()

    events: list[Event]
    """The events of the latest move, or of the set-up. The rules append to it."""
    _offered: tuple[Move, ...] = ()
    """The latest answer of `legal_moves`, which spares `apply` from working it out again."""


class State(Struct, _Scratch, kw_only=True, dict=True, forbid_unknown_fields=True):
    """A whole position. A game subclasses it and fills in the second half of the methods.

    A field that a later release adds needs a default, so that older saves still load.
    """

    game: ClassVar[str]

    components: Components
    options: tuple[str, ...] = ()
    rng: Rng
    to_act: int | None = 0
    """The seat that must decide, or None once the game is over."""
    round: int = 1
    """Counts from 1. A saved game keeps the position at the start of each."""
    turn: int = 0
    """Rises whenever a new go begins, as the rulebook counts them. Bots plan one at a time."""
    moves_made: int = 0

    def legal_moves(self) -> list[Move]:
        if self.to_act is None:
            return []
        moves = self.list_moves()
        self._offered = tuple(moves)
        return moves

    def apply(self, move: Move | str) -> list[Event]:
        """Play a move, or its notation, and run on to the next decision."""
        for offered in self._offered:
            if offered is move:
                return self.play(offered)
        return self.play(self.find_move(move))

    def play(self, move: Move) -> list[Event]:
        """`apply` without the check, for a search that has the move from `legal_moves`."""
        self._offered = ()
        self.events = []
        self.moves_made += 1
        self.perform(move)
        return self.events

    def find_move(self, move: Move | str) -> Move:
        """The legal move that `move` stands for. Raises `IllegalMove` if there is none."""
        if self.to_act is None:
            raise IllegalMove("The game has ended.")
        legal = self.list_moves()
        if isinstance(move, Move) and move in legal:
            return legal[legal.index(move)]
        notation = fold(str(move))
        for candidate in legal:
            if str(candidate) == notation:
                return candidate
        for barred, refusal in self.barred_moves().items():
            if str(barred) == notation:
                raise IllegalMove(f"Cannot play {notation!r}. {refusal.sentence}.")
        named = ", ".join(str(candidate) for candidate in legal[:MOVES_NAMED_IN_AN_ERROR])
        more = ", ..." if len(legal) > MOVES_NAMED_IN_AN_ERROR else ""
        raise IllegalMove(
            f"Cannot play {notation[:60]!r} now. {self.question()}. Legal moves: {named}{more}"
        )

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what `seat` cannot know. It can be read and scored, but not played."""
        if seat is not None and seat not in range(self.seat_count):
            raise ValueError(f"there is no seat {seat}: seats are 0 to {self.seat_count - 1}")
        copy = self.clone()
        copy.rng = Rng(0)
        copy.conceal(seat)
        return copy

    def view(self, seat: int | None) -> dict[str, Any]:
        data = self.seen_by(seat).position()
        del data["rng"]
        return data

    def redeal(self, seat: int | None, seed: int) -> Self:
        """A playable copy in which all that `seat` cannot know is dealt afresh."""
        copy = self.seen_by(seat)
        copy.rng = Rng(seed)
        copy.deal_concealed()
        return copy

    def scores(self) -> list[int]:
        return [total(self.score_parts(seat)) for seat in range(self.seat_count)]

    def scores_by_source(self) -> list[dict[str, int]]:
        return [
            {part.source: part.points for part in self.score_parts(seat)}
            for seat in range(self.seat_count)
        ]

    def winners(self) -> list[int]:
        return self.final_winners() if self.to_act is None else []

    def to_dict(self) -> dict[str, Any]:
        return {**self.position(), "components": _as_json_data(self.components)}

    def position(self) -> dict[str, Any]:
        """`to_dict` without the components, which never change during a game."""
        fields = msgspec.structs.asdict(self)
        del fields["components"]
        data: dict[str, Any] = _as_json_data({"game": self.game, **fields})
        return data

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`. `components` may also be a ready `Components` object."""
        fields = {name: value for name, value in data.items() if name != "game"}
        try:
            state = msgspec.convert(fields, cls, dec_hook=_decode_rng, str_keys=True)
            require(state.to_act in (None, *range(state.seat_count)), "a seat is to act")
            state.audit()
            require(state.to_act is None or bool(state.list_moves()), "there is a legal move")
            state.scores()
        except BrokenState:
            raise
        except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError) as error:
            raise BrokenState(str(error) or "its parts do not fit together") from error
        state.events = []
        return state

    def shallow_copy(self) -> Self:
        """Where `clone` starts: it must still copy every list, dict and mutable struct."""
        copy: Self = self.__copy__()  # type: ignore[attr-defined]
        copy.rng = Rng(self.rng.word)
        return copy

    # What each game provides.

    @classmethod
    def set_up(cls, players: int, options: tuple[str, ...], components: Any, rng: Rng) -> Self:
        """A new game at its first decision, with the set-up's events in `events`."""
        raise NotImplementedError

    @property
    def seat_count(self) -> int:
        raise NotImplementedError

    def list_moves(self) -> list[Move]:
        """The legal moves of a running game, as a new list: never empty, always in one order."""
        raise NotImplementedError

    def perform(self, move: Move) -> None:
        """Carry out a legal move, and everything that follows up to the next decision."""
        raise NotImplementedError

    def barred_moves(self) -> Mapping[Move, Refusal]:
        """The moves that a player might try here but may not, each with the reason."""
        raise NotImplementedError

    def question(self) -> str:
        """What the seat to act is asked, from public facts: "Choose a project to give up"."""
        raise NotImplementedError

    def is_stop(self) -> bool:
        """Whether a person is asked here even if there is only one move."""
        return False

    def clone(self) -> Self:
        raise NotImplementedError

    def conceal(self, seat: int | None) -> None:
        """Blank, or put in a fixed order, whatever `seat` cannot know. None is an onlooker."""
        raise NotImplementedError

    def deal_concealed(self) -> None:
        """Fill in what `conceal` took out, by `rng`, without contradicting a known fact."""
        raise NotImplementedError

    def score_parts(self, seat: int) -> Sequence[ScorePart]:
        """The seat's score by source. Until the end, only what is public counts."""
        raise NotImplementedError

    def final_winners(self) -> list[int]:
        raise NotImplementedError

    def rival(self) -> Rival | None:
        """The printed solo opponent's score, if there is one that scores."""
        return None

    def verdict(self) -> str:
        """A sentence on the tie-break or solo rank of a finished game, if there is one."""
        return ""

    def audit(self) -> None:
        """Raise `BrokenState` unless all pieces are accounted for and all limits hold."""
        raise NotImplementedError


def _as_json_data(value: object) -> Any:
    # By way of JSON text, so that tuples, enums and integer keys come out as JSON has them.
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_encode_rng))


def _encode_rng(value: object) -> str:
    # As text, because 64 bits overflow the numbers of SQLite and of many JSON readers.
    if isinstance(value, Rng):
        return f"{value.word:016x}"
    raise NotImplementedError


def _decode_rng(kind: type, value: Any) -> Rng:
    if kind is Rng:
        return Rng(int(value, 16))
    raise NotImplementedError
