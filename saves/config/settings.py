"""A player's settings, kept in a TOML file that may also be edited by hand."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field, structs

from core.engine.match import HUMAN
from core.engine.words import SetupError, fold, look_up
from core.games import find_game
from saves import files
from saves.config import toml_files
from saves.names import clean_name

T = TypeVar("T")

THEMES = ("auto", "dark", "light", "colour-blind")
PACES = ("instant", "brisk", "step")

_HEADING = f"""\
# Fiefdom's settings. The Settings screen changes them too.
# theme: {", ".join(THEMES)}. pace, of the bots' moves: {", ".join(PACES)}.
"""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """The set-up in which one person last played a game."""

    seats: tuple[str, ...]
    """`human`, or a bot level, for each seat."""
    options: tuple[str, ...] = ()


class Settings(Struct, frozen=True):
    name: str = "You"
    theme: str = "auto"
    ascii: bool = False
    pace: str = "brisk"
    setups: dict[str, Setup] = field(default_factory=dict)
    mouse: bool = True


def read_settings(path: Path, defaults: Settings) -> Settings:
    """Raises `ValueError` with the key and the reason if the file is broken."""
    return _parse(files.read_text(path) or "", defaults)


def write_settings(path: Path, before: Settings, after: Settings) -> None:
    """Change only what differs, so that comments and another terminal's changes stay.

    Raises `ValueError` rather than write over a broken file, and `OSError` if the disk fails.
    """
    text = files.read_text(path) or ""
    _parse(text, before)
    old, new = (_values(before) if text else {}), _values(after)
    changes = {key: new.get(key) for key in new | old if new.get(key) != old.get(key)}
    files.write_text(path, toml_files.edited(text or _HEADING, changes))


def _values(settings: Settings) -> dict[tuple[str, ...], Any]:
    """Each game's set-up counts as one value."""
    values = msgspec.json.decode(msgspec.json.encode(settings))
    setups = {("setups", game): setup for game, setup in values.pop("setups").items()}
    return {(key,): value for key, value in values.items()} | setups


def _parse(text: str, defaults: Settings) -> Settings:
    tables = toml_files.parse(text)
    for key in tables:
        look_up("setting", key, Settings.__struct_fields__)
    setups = _convert(tables.pop("setups", {}), dict[str, Any], "setups")
    read = _convert({"name": defaults.name, **tables}, Settings, "")
    return structs.replace(
        read,
        name=clean_name(read.name, defaults.name),
        theme=look_up("theme", fold(read.theme).replace("color", "colour"), THEMES),
        pace=look_up("pace", read.pace, PACES),
        setups={
            game: _checked(game, _convert(setup, Setup, f"setups.{game}"))
            for game, setup in setups.items()
        },
    )


def _convert(value: object, kind: type[T], key: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        reason, _, inner = str(error).partition(" - at `$")
        where = f"{key}{inner}".strip(".`")
        raise ValueError(f"{where}: {files.plain_reason(reason)}") from None


def _checked(game: str, setup: Setup) -> Setup:
    from core.bots.levels import LEVELS

    try:
        info = find_game(game)
        options = info.check_setup(len(setup.seats), setup.options)
        seats = tuple(look_up("seat", kind, (HUMAN, *LEVELS)) for kind in setup.seats)
        return Setup(seats, options)
    except SetupError as error:
        raise ValueError(f"setups.{game}: {error}") from None
