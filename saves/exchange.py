"""A game as a JSON file, and back. A file from elsewhere is trusted in nothing."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from core.bots.levels import LEVELS
from core.engine.log import Step
from core.engine.match import HUMAN, Match, Seat
from core.engine.state import State, require
from core.engine.words import fold, look_up
from core.games import find_game, load_state
from core.version import VERSION
from saves import files
from saves.consistency import check_match, check_replay, check_showable, later_release
from saves.errors import SaveError, TooNew
from saves.game import clean_seats
from saves.names import printable

FORMAT_NAME = "fiefdom-game"
FORMAT = 2

LARGEST_FILE = 8 * 1024 * 1024
DEEPEST_NESTING = 32
MOST_VALUES = 500_000
LONGEST_TEXT = 2000
LARGEST_NUMBER = 2**53

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Release = Annotated[str, Meta(max_length=40)]
Position = dict[str, Any]


class Export(Struct, kw_only=True, forbid_unknown_fields=True):
    format: str
    version: Annotated[int, Meta(ge=1)]
    releases: Annotated[tuple[Release, ...], Meta(min_length=1, max_length=1000)]
    game: str
    options: tuple[str, ...]
    seats: tuple[Seat, ...]
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]+$")]
    practice: bool
    guided: bool = False
    hints: Count
    take_backs: Count
    resigned: int | None
    components: dict[str, Any]
    steps: Annotated[list[Step], Meta(max_length=20_000)]
    kept: Annotated[dict[int, Position], Meta(max_length=200)]
    state: Position


def export_game(match: Match, releases: tuple[str, ...] = (VERSION,)) -> str:
    """In pure ASCII, so that it survives any locale, shell and clipboard."""
    import json

    export = Export(
        format=FORMAT_NAME,
        version=FORMAT,
        releases=releases,
        game=match.state.game,
        options=match.state.options,
        seats=match.seats,
        seed=str(match.seed),
        practice=match.practice,
        guided=match.guided,
        hints=match.hints,
        take_backs=match.take_backs,
        resigned=match.resigned,
        components=match.state.to_dict()["components"],
        steps=match.steps,
        kept={count: state.position() for count, state in sorted(match.kept.items())},
        state=match.state.position(),
    )
    fields = msgspec.to_builtins(export).items()
    lines = (f'"{name}": {json.dumps(value, separators=(",", ":"))}' for name, value in fields)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def import_game(data: bytes) -> tuple[Match, tuple[str, ...]]:
    """The match in an exported file, and the releases that played it. Raises `SaveError`."""
    document = _read_document(data)
    try:
        export = msgspec.convert(document, Export, str_keys=True)
    except msgspec.ValidationError as error:
        raise SaveError(f"it is incomplete or altered: {_brief(error)}") from error
    if later := later_release(export.releases):
        raise TooNew(f"it was played in Fiefdom {later}: upgrade to import it")
    try:
        match = _build_match(export)
        check_match(match)
        check_showable(match.state)
        # Under another release's rules the same moves may rightly lead elsewhere.
        if export.releases == (VERSION,):
            check_replay(match)
    except Exception as error:  # The rules may fail in any way on a position that was made up.
        raise SaveError(f"it is not a consistent game: {_brief(error)}") from error
    return match, export.releases


def _read_document(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise SaveError(f"it is larger than {LARGEST_FILE // 2**20} MB, which no game is")
    try:
        text = files.decode_text(data)
    except ValueError as error:
        raise SaveError(str(error)) from error
    if not text.strip():
        raise SaveError("it is empty")
    if text.count(",") + text.count("[") + text.count("{") > MOST_VALUES:
        raise SaveError(f"it holds more than {MOST_VALUES:,} values, which no game does")
    try:
        document = msgspec.json.decode(text)
    except RecursionError:
        raise SaveError(f"it is nested more than {DEEPEST_NESTING} deep") from None
    except (msgspec.DecodeError, ValueError) as error:
        if "truncated" in str(error):
            raise SaveError("it is cut short") from error
        raise SaveError(f"it is not JSON ({_at_line(_brief(error), text)})") from error

    found = document.items() if isinstance(document, dict) else ()
    fields = {_folded(key): value for key, value in found}
    if _folded(fields.get("format")) != FORMAT_NAME:
        raise SaveError("it is not a game that `fiefdom export` wrote")
    if isinstance(version := fields.get("version"), int) and version > FORMAT:
        raise TooNew(
            f"it has the newer format {version}, and this Fiefdom reads {FORMAT}: upgrade Fiefdom"
        )
    _check_bounds(fields, ())
    return fields


def _folded(value: Any) -> Any:
    """A text that is too long is left for `_check_bounds` to refuse."""
    return fold(value) if isinstance(value, str) and len(value) <= LONGEST_TEXT else value


def _check_bounds(value: object, path: tuple[str | int, ...]) -> None:
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise SaveError(f"{_place(path)} holds a text of more than {LONGEST_TEXT:,} characters")
        # The seats' names are cleaned rather than refused.
        if path[:1] != ("seats",) and printable(value) != value:
            at, char = next((n, c) for n, c in enumerate(value, 1) if printable(c) != c)
            raise SaveError(
                f"{_place(path)} holds control characters: U+{ord(char):04X} is character {at}"
            )
    elif isinstance(value, int):
        if abs(value) > LARGEST_NUMBER:
            raise SaveError(f"{_place(path)} holds a number that is too large")
    elif isinstance(value, list | dict):
        if len(path) >= DEEPEST_NESTING:
            raise SaveError(f"it is nested more than {DEEPEST_NESTING} deep")
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_bounds(key, path)
            _check_bounds(item, (*path, key))


def _place(path: tuple[str | int, ...]) -> str:
    """As msgspec and jq name it: `$.steps[3].lines`."""
    steps = (f"[{key}]" if isinstance(key, int) else f".{key[:40]}" for key in path)
    return f"`${''.join(steps)}`"


def _at_line(reason: str, text: str) -> str:
    """msgspec counts bytes, and editors count lines and columns."""

    def place(found: re.Match[str]) -> str:
        lines = text.encode()[: int(found[1])].decode(errors="ignore").split("\n")
        return f"at line {len(lines)}, column {len(lines[-1]) + 1}"

    return re.sub(r"\(byte (\d+)\)", place, reason)


def _build_match(export: Export) -> Match:
    info = find_game(export.game)
    options = info.check_options(export.options)
    shipped = msgspec.to_builtins(info.components_class.load(), str_keys=True)
    values = _in_order_of(shipped, export.components)
    with _within("components"):
        components = msgspec.convert(values, info.components_class, str_keys=True)

    def state(position: Position, key: str) -> State:
        require(fold(position.get("game", "")) == info.name, "all positions are of one game")
        same_options = info.check_options(position.get("options", ())) == options
        require(same_options, "all positions have the game's options")
        with _within(key):
            return load_state({**position, "options": options, "components": components})

    kinds = (HUMAN, *LEVELS)
    return Match(
        seats=clean_seats([Seat(s.name, look_up("seat", s.kind, kinds)) for s in export.seats]),
        seed=int(export.seed),
        state=state(export.state, "state"),
        steps=export.steps,
        kept={count: state(position, f"kept.{count}") for count, position in export.kept.items()},
        take_backs=export.take_backs,
        hints=export.hints,
        practice=export.practice,
        guided=export.guided,
        resigned=export.resigned,
    )


@contextmanager
def _within(key: str) -> Iterator[None]:
    """Make a complaint about one part of the file name its place in the whole."""
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        reason, _, inner = str(error).partition(" - at `$")
        raise ValueError(f"{reason} - at `$.{key}{inner or '`'}") from error


def _in_order_of(model: Any, value: Any) -> Any:
    """JSON tools may sort keys, but rules may go through a table in its printed order."""
    if not (isinstance(model, dict) and isinstance(value, dict)):
        return value
    return {key: _in_order_of(model.get(key), value[key]) for key in model | value if key in value}


def _brief(error: Exception) -> str:
    reason = printable(str(error))
    reason = reason.replace("it is not so that", "it should be so that").replace("JSON is ", "")
    return files.plain_reason(reason)[:200] or "its parts do not fit together"
