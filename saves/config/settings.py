"""A player's settings, kept in a TOML file that may also be edited by hand."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field, structs

from core.engine.match import HUMAN
from core.engine.words import SetupError, fold, look_up
from core.games import find_game
from saves import files
from saves.names import clean_name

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
    on_file = _parse(text, before) if text else after
    wanted = _parse(_edited(_edited("", None, on_file), before, after), before)
    with suppress(ValueError):
        edited = _edited(text, before if text else None, after)
        if _parse(edited, before) == wanted:
            files.write_text(path, edited)
            return
    # tomlkit garbles some rare layouts, such as a table added among dotted keys.
    comments = "".join(f"{line}\n" for line in text.splitlines() if line.startswith("#"))
    files.write_text(path, _edited(comments, None, wanted))


def _edited(text: str, before: Settings | None, after: Settings) -> str:
    """`text` with whatever differs from `before`, or with every setting."""
    import tomlkit

    document = tomlkit.parse(text or _HEADING)
    for key in ("name", "theme", "ascii", "pace", "mouse"):
        if before is None or getattr(before, key) != getattr(after, key):
            document[_as_typed(document, key)] = getattr(after, key)
    old_setups = before.setups if before else {}
    for game in old_setups | after.setups:
        if old_setups.get(game) == after.setups.get(game):
            continue
        setups = document.setdefault(_as_typed(document, "setups"), tomlkit.table(True))
        if game in after.setups:
            setups[_as_typed(setups, game)] = msgspec.to_builtins(after.setups[game])
        else:
            setups.pop(_as_typed(setups, game), None)
    return tomlkit.dumps(document)


def _parse(text: str, defaults: Settings) -> Settings:
    tables = files.parse_toml(text)
    for key in tables:
        look_up("setting", key, Settings.__struct_fields__)
    try:
        read = msgspec.convert({"name": defaults.name, **tables}, Settings)
    except msgspec.ValidationError as error:
        reason, _, key = str(error).partition(" - at `$.")
        raise ValueError(f"{key.rstrip('`')}: {files.plain_reason(reason)}") from None
    return structs.replace(
        read,
        name=clean_name(read.name, defaults.name),
        theme=look_up("theme", fold(read.theme).replace("color", "colour"), THEMES),
        pace=look_up("pace", read.pace, PACES),
        setups={game: _checked(game, setup) for game, setup in read.setups.items()},
    )


def _checked(game: str, setup: Setup) -> Setup:
    from core.bots.levels import LEVELS

    try:
        info = find_game(game)
        info.check_players(len(setup.seats))
        seats = tuple(look_up("seat", kind, (HUMAN, *LEVELS)) for kind in setup.seats)
        return Setup(seats, info.check_options(setup.options))
    except SetupError as error:
        raise ValueError(f"setups.{game}: {error}") from None


def _as_typed(table: Any, key: str) -> str:
    return next((str(typed) for typed in table if fold(typed) == key), key)
