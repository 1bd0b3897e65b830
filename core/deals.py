"""A deal, which is a set-up with its seed, and the short code that holds it.

A code that was once given out must stay valid. So a game, an option or a kind of seat is known by
its place in its list, and new ones go at the end. docs/daily.md has the format.
"""

import unicodedata
from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from core.engine.match import HUMAN, Match
from core.engine.state import State
from core.engine.words import SetupError, count, without_accents
from core.games import GAMES, new_game

SEAT_KINDS = (HUMAN, "random", "easy", "casual", "normal", "strong", "hard")
LONGEST_TYPED = 100
SEEDS = 2**64

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_FEWEST_DIGITS = 4
_LEADS = "ABCDEFGHJKMNPQRSTV"
"""The first character gives the number of digits. The other letters are left to later formats."""
_LONGEST_GROUP = 6
_FIELD, _OPTIONS = 8, 2**12
"""How many values fit into the field of a game or a seat, and into that of the options."""
_POLYNOMIAL = 0b100101


class Deal(Struct, frozen=True):
    game: str
    kinds: tuple[str, ...]
    options: tuple[str, ...]
    seed: int
    """From 0 to 2**64 - 1. The generator has 64 bits, so any other deals as its remainder does."""

    @classmethod
    def of(cls, match: Match) -> Self:
        kinds = tuple(seat.kind for seat in match.seats)
        return cls(match.state.game, kinds, match.state.options, match.seed % SEEDS)

    def first_position(self) -> State:
        """With the shipped values, so that it is the same for everyone."""
        return new_game(self.game, len(self.kinds), self.seed, self.options)

    @property
    def code(self) -> str:
        known = list(GAMES[self.game].options)
        options = sum(1 << known.index(name) for name in self.options)
        fields = [
            (list(GAMES).index(self.game), _FIELD),
            (len(self.kinds), _FIELD),
            *((SEAT_KINDS.index(kind), _FIELD) for kind in self.kinds),
            *([(1, 2), (options, _OPTIONS)] if options else [(0, 2)]),
        ]
        number, digits = self.seed, ""
        for value, size in reversed(fields):
            number = number * size + value
        while number or len(digits) < _FEWEST_DIGITS:
            number, digit = divmod(number, len(_SIGNS))
            digits += _SIGNS[digit]
        return _grouped(with_check(_LEADS[len(digits) - _FEWEST_DIGITS] + digits))


def read_code(typed: str) -> Deal:
    """Raises `SetupError` with the reason."""
    signs = _signs_in(typed)
    is_ours = signs[0] in _LEADS
    length = _LEADS.find(signs[0]) + _FEWEST_DIGITS + 2
    if signs[0].isdigit():
        raise _mistyped("every code begins with a letter")
    if is_ours and len(signs) != length:
        found = count(len(signs), "character")
        raise _mistyped(f"it has {found}, and one that begins with {signs[0]} has {length}")
    if len(signs) < _FEWEST_DIGITS + 2 or with_check(signs[:-1]) != signs:
        raise _mistyped("its check character, the last, does not fit the others")
    if not is_ours:
        raise _too_new("a format")
    return _unpacked(sum(_SIGNS.index(s) * len(_SIGNS) ** n for n, s in enumerate(signs[1:-1])))


def with_check(signs: str) -> str:
    """Each place has another weight in the field of 32 elements, so no slip can cancel out."""
    check = 1
    for sign in signs:
        check = (check ^ _SIGNS.index(sign)) << 1
        if check >= len(_SIGNS):
            check ^= _POLYNOMIAL
    return signs + _SIGNS[check]


def _signs_in(typed: str) -> str:
    """Without spaces, dashes and whatever punctuation was copied along with it."""
    if len(typed) > LONGEST_TYPED:
        raise _mistyped("it is far too long")
    kept = (c for c in without_accents(typed) if unicodedata.category(c)[0] in "LN")
    signs = "".join(kept).upper().translate(_LOOK_ALIKES)
    if not signs:
        raise SetupError("The deal code is empty. Every finished game shows its own.")
    if stray := next((sign for sign in signs if sign not in _SIGNS), ""):
        raise _mistyped(f"it has {stray}, and codes have only digits and the letters A to Z")
    return signs


def _unpacked(number: int) -> Deal:
    def take(size: int) -> int:
        nonlocal number
        number, value = divmod(number, size)
        return value

    def take_one(what: str, among: Sequence[str]) -> str:
        if (place := take(_FIELD)) >= len(among):
            raise _too_new(what)
        return among[place]

    info = GAMES[take_one("a game", list(GAMES))]
    kinds = tuple(take_one("a bot level", SEAT_KINDS) for _ in range(take(_FIELD)))
    chosen = take(_OPTIONS) if take(2) else 0
    if chosen >> len(info.options):
        raise _too_new("an option")
    options = tuple(name for place, name in enumerate(info.options) if chosen >> place & 1)
    try:
        if number < SEEDS and info.check_setup(len(kinds), options) == options:
            return Deal(info.name, kinds, options, number)
    except SetupError:
        pass
    raise _too_new("a set-up")


def _grouped(signs: str) -> str:
    groups = -(-len(signs) // _LONGEST_GROUP)
    size = -(-len(signs) // groups)
    return "-".join(signs[start : start + size] for start in range(0, len(signs), size))


def _mistyped(reason: str) -> SetupError:
    return SetupError(f"That deal code is mistyped: {reason}.")


def _too_new(what: str) -> SetupError:
    return SetupError(
        f"That deal code is from a newer Fiefdom: it has {what} that this release does not know. "
        "Upgrade to play it."
    )
