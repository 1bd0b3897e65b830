"""Going through a game's unconfirmed cards and tiles, to hold each against the owner's box."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from core.engine.components import ComponentError, Components, Standing, shipped_values, standing
from core.engine.info import GameInfo
from core.engine.value_types import type_at
from core.engine.words import SetupError, capitalised, listing
from core.games import GAMES
from saves.config import own_box
from saves.files import plain_reason
from saves.library import Library
from tui.session.box import Face, box_for
from tui.session.dials import Dial, dials_of

TITLE = "My box"
ABOUT = "Confirm or correct the values that no rulebook gives, from your own copy of a game"


def is_offered(library: Library) -> bool:
    """Guests play with the host's values."""
    return not library.player


def pieces_of(info: GameInfo) -> dict[str, list[str]]:
    """The keys of the reconstructed values, by the piece that they are printed on."""
    pieces: dict[str, list[str]] = {}
    for key in shipped_values(info.package):
        if standing(info.package, key) is Standing.RECONSTRUCTED:
            pieces.setdefault(key.rpartition(".")[0], []).append(key)
    return pieces


def games_to_check() -> list[GameInfo]:
    return [info for info in GAMES.values() if info.reconstructed]


def progress_of(library: Library, info: GameInfo) -> str:
    try:
        return MyBox(library, info).progress
    except SetupError:
        return "its file has a mistake"


class MyBox:
    """A change is a draft until the piece is confirmed or left. Refusals raise `SetupError`."""

    def __init__(self, library: Library, info: GameInfo) -> None:
        self.info = info
        self._library = library
        self._box = box_for(info.name)
        self._keys = pieces_of(info)
        self.pieces = list(self._keys)
        self._read()
        self.place = self._next_to_check(0) or 0

    @property
    def piece(self) -> str:
        return self.pieces[self.place]

    @property
    def face(self) -> Face:
        return self._box.face(self._draft, self.piece)

    @property
    def confirmed(self) -> int:
        return sum(map(self.is_confirmed, self.pieces))

    @property
    def progress(self) -> str:
        return f"{self.confirmed} of {len(self.pieces)} confirmed"

    @property
    def dials(self) -> list[Dial]:
        return [
            dial
            for key in self._keys[self.piece]
            for dial in dials_of(
                key,
                self._box.LABELS[key.rpartition(".")[2]],
                type_at(self.info.components_class, key),
                self._draft.by_key[key],
            )
        ]

    def name(self, piece: str) -> tuple[str, str]:
        return self._box.name(piece)

    def is_confirmed(self, piece: str) -> bool:
        return not any(map(self._kept.is_reconstructed, self._keys[piece]))

    def is_changed(self, dial: Dial) -> bool:
        """Whether it differs from Fiefdom's own value."""
        shipped = shipped_values(self.info.package)[dial.key]
        for place in dial.path:
            shipped = shipped[place] if isinstance(shipped, list) and place < len(shipped) else None
        return bool(shipped != dial.value)

    def word(self, dial: Dial, value: Any) -> str:
        return "nothing" if value is None else self._box.word(self._draft, dial.key, value)

    def valid_choices(self, dial: Dial) -> list[Any]:
        valid = []
        for choice in dial.choices:
            with suppress(SetupError):
                self._with(dial, choice)
                valid.append(choice)
        return valid

    def turn(self, dial: Dial, by: int) -> None:
        """To the next valid choice. Words go round, and numbers stop at their ends."""
        in_order = list(dial.choices)[::by]
        at, refusals = in_order.index(dial.value), []
        choices = in_order[at + 1 :] if dial.is_number else in_order[at + 1 :] + in_order[:at]
        for choice in choices:
            try:
                return self.set(dial, choice)
            except SetupError as refusal:
                refusals.append(refusal)
        raise refusals[0] if refusals else self._out_of_range(dial)

    def set(self, dial: Dial, choice: Any) -> None:
        if choice not in dial.choices:
            raise self._out_of_range(dial)
        self._draft = self._with(dial, choice)

    def confirm(self) -> None:
        """The piece matches the box as it now stands. On to the next that is not confirmed."""
        self._keep({key: self._draft.by_key[key] for key in self._keys[self.piece]})
        following = self._next_to_check(self.place)
        self.place = self.place if following is None else following

    def take_back(self) -> None:
        """Fiefdom's own values again, unconfirmed."""
        self._keep(dict.fromkeys(self._keys[self.piece]))

    def go_to(self, place: int) -> None:
        self.keep_changes()
        self.place = place % len(self.pieces)

    def keep_changes(self) -> None:
        """What was changed counts as a correction. The piece's other values stay unconfirmed."""
        draft, kept = self._draft.by_key, self._kept.by_key
        changes = {key: draft[key] for key in self._keys[self.piece] if draft[key] != kept[key]}
        if changes:
            self._keep(changes)

    def drop_changes(self) -> None:
        self._draft = self._kept

    def _with(self, dial: Dial, choice: Any) -> Components:
        refusals = []
        for whole in dial.changes(self._draft.by_key[dial.key], choice):
            changes = {dial.key: whole, **self._box.along_with(dial.key, whole)}
            try:
                return self._draft.changed(changes)
            except ComponentError as error:
                refusals.append(f"{capitalised(plain_reason(error.reason))}.")
        raise SetupError(refusals[0])

    def _out_of_range(self, dial: Dial) -> SetupError:
        if dial.is_number:
            return SetupError(f"It can be from {dial.choices[0]} to {dial.choices[-1]}.")
        words = (self.word(dial, choice) for choice in self.valid_choices(dial))
        return SetupError(f"It can be {listing(words, 'or')}.")

    def _keep(self, values: Mapping[str, Any]) -> None:
        own_box.keep(self.info, values)
        self._read()

    def _read(self) -> None:
        self._kept = self.info.components_class.load(self._library.components(self.info.name))
        self._draft = self._kept

    def _next_to_check(self, start: int) -> int | None:
        places = [*range(start, len(self.pieces)), *range(start)]
        return next((n for n in places if not self.is_confirmed(self.pieces[n])), None)
