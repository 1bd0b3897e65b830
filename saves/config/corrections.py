"""The file in which an owner of the box corrects a game's printed values.

It holds every value, ready to edit. A copy of it as first written is kept beside it, and only
what differs from that copy counts, so the rest follows later releases.
"""

import logging
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from core.engine.components import (
    ComponentError,
    earlier_values,
    gone_keys,
    gone_notice,
    is_earlier_set,
    leaves,
    shipped_text,
    shipped_values,
    standing,
    table_of,
)
from core.engine.info import GameInfo
from core.engine.words import SetupError, fold, listing
from saves import files
from saves.config import paths, toml_files
from saves.errors import SaveError

_log = logging.getLogger(__name__)
"""With no handler set up, its warnings go to standard error as bare lines."""

_MOST_KEYS_NAMED = 8
_HEADING = """\
# Your corrections to {title}.
#
# Compare these values with your box and change any that differ. New games use what you changed,
# while saved games keep the values that they began with. A value that you leave or delete
# follows Fiefdom's own, in later releases too. `fiefdom components {name}` checks this file.
#
# The note on each line says how well its values are confirmed:
#   rulebook       printed in the rulebook
#   community      from players' lists and other implementations
#   reconstructed  a guess, marked ? on screen until you change it

"""


def corrections_file(info: GameInfo) -> Path:
    return paths.config_dir() / "components" / f"{info.name}.toml"


def write_template(info: GameInfo) -> bool:
    """Write the file for the owner to edit. False if there is one already, which is left alone."""
    path = corrections_file(info)
    if os.path.lexists(path):
        return False
    text = template(info)
    try:
        files.write_text(_original_file(info), text)
        files.write_text(path, text)
    except OSError as error:
        raise SaveError(f"cannot write {path}: {files.trouble(error)}") from error
    return True


def read_corrections(info: GameInfo, tell: Callable[[str], None] = _log.warning) -> dict[str, Any]:
    """What the owner changed, by dotted key. Raises `SetupError` with the file, key and reason.

    `tell` is given a sentence on corrections that this release cannot take as they were meant.
    """
    path = corrections_file(info)
    try:
        values = _values(path)
        if not values:
            return {}
        original = _original_values(info, values)
        changed = {
            k: v for k, v in values.items() if k not in original or not _same(v, original[k])
        }
        gone = gone_keys(info.package, changed)
        changed = {key: value for key, value in changed.items() if key not in gone}
        components = info.components_class.load(changed)
    except ComponentError as error:
        raise SetupError(f"{path}: {error.key}: {files.plain_reason(error.reason)}") from None
    except RecursionError:
        raise SetupError(f"{path}: it is nested too deeply") from None
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from None
    if gone:
        tell(f"{path}: {gone_notice(gone)}.")
    if components.outdated:
        tables = listing(sorted(set(map(table_of, components.outdated))))
        tell(
            f"{path}: your corrections do not fit this release's values, so new games keep the "
            f"earlier ones for {tables}."
        )
        return changed
    return {key: value for key, value in changed.items() if key in components.corrected}


def outdated_keys(info: GameInfo) -> list[str]:
    """The values that the owner left as they were, and that this release has since changed.

    If there are many, their tables are given instead.
    """
    values, shipped = _values(corrections_file(info)), shipped_values(info.package)
    original = _original_values(info, values)
    keys = [
        key
        for key, value in values.items()
        if key in original and _same(value, original[key]) and not _same(value, shipped.get(key))
    ]
    return keys if len(keys) <= _MOST_KEYS_NAMED else list(dict.fromkeys(map(table_of, keys)))


def template(info: GameInfo) -> str:
    """The shipped file with its comments, each line noting the standing of its values."""
    import tomlkit
    from tomlkit.items import Table

    def add_notes(table: Any, prefix: str) -> None:
        for key, item in table.body:
            if isinstance(item, Table):
                add_notes(item.value, f"{prefix}{key.key}.")
            elif key is not None:
                values = leaves({key.key: item.unwrap()}, prefix)
                item.trivia.trail = _note(info, [name for name, _ in values]) + "\n"

    document = tomlkit.parse(shipped_text(info.package))
    del document["standing"]
    add_notes(document, "")
    body = tomlkit.dumps(document).strip()
    return _HEADING.format(title=info.full_title, name=info.name) + body + "\n"


def _note(info: GameInfo, keys: list[str]) -> str:
    by_standing: dict[str, list[str]] = {}
    shared = len(os.path.commonprefix([key.split(".")[:-1] for key in keys]))  # noqa: RUF071
    for key in keys:
        name = ".".join(key.split(".")[shared:])
        by_standing.setdefault(standing(info.package, key), []).append(name)
    if len(by_standing) < 2:
        return "".join(f"  # {name}" for name in by_standing)
    return "  # " + "; ".join(f"{name}: {', '.join(of)}" for name, of in by_standing.items())


def _original_file(info: GameInfo) -> Path:
    return corrections_file(info).with_name(f".{info.name}.original")


def _original_values(info: GameInfo, values: Mapping[str, Any]) -> Mapping[str, Any]:
    """What the file that now holds `values` held when it was written, as far as can be told."""
    try:
        original = _values(_original_file(info))
    except ValueError:
        original = {}
    if not original and is_earlier_set(info.package, values):
        return earlier_values(info.package)
    return original


def _values(path: Path) -> dict[str, Any]:
    tables = toml_files.parse(files.read_text(path) or "")
    tables.pop("standing", None)
    values: dict[str, Any] = {}
    for key, value in leaves(tables):
        if key in values:
            raise ComponentError(key, "it is given twice")
        values[key] = value
    return values


def _same(one: object, other: object) -> bool:
    # By their text, because to Python 1, 1.0 and true are equal.
    return fold(repr(one)) == fold(repr(other))
