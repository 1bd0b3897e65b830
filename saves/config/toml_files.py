"""TOML files that people edit: keys in any letter case, and changes that keep their comments."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from core.engine.words import fold

LONGEST_LINE = 2000

Changes = Mapping[tuple[str, ...], Any]
"""New values by their path of keys. None removes one."""


def parse(text: str) -> dict[str, Any]:
    """Its tables, with keys in lower case. Raises `ValueError` with the reason."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE and not line.lstrip().startswith("#"):
            raise ValueError(f"line {number} is longer than {LONGEST_LINE:,} characters")
    try:
        return _with_folded_keys(tomllib.loads(text))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"it is not valid TOML: {error}") from None


def edited(text: str, changes: Changes) -> str:
    import tomlkit

    wanted = _change(parse(text), changes)
    with suppress(ValueError, tomlkit.exceptions.TOMLKitError):
        result = tomlkit.dumps(_change(tomlkit.parse(text), changes))
        if parse(result) == wanted:
            return result
    # tomlkit garbles some rare layouts, such as a table added among dotted keys.
    comments = "".join(f"{line}\n" for line in text.splitlines() if line.startswith("#"))
    return comments + written(wanted)


def written(tables: Mapping[str, Any]) -> str:
    import tomlkit

    return tomlkit.dumps(tables)


def _change(tables: Any, changes: Changes) -> Any:
    for (*path, name), value in changes.items():
        table = tables
        for part in path:
            if (key := _as_typed(table, part)) not in table:
                table[key] = {}
            table = table[key]
        if value is None:
            table.pop(_as_typed(table, name), None)
        else:
            table[_as_typed(table, name)] = value
    return tables


def _as_typed(table: Mapping[str, Any], key: str) -> str:
    return next((str(typed) for typed in table if fold(typed) == key), key)


def _with_folded_keys(tables: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for typed, value in tables.items():
        key = fold(typed)
        if key in folded:
            raise ValueError(f"{prefix}{key}: it is given twice")
        is_table = isinstance(value, Mapping)
        folded[key] = _with_folded_keys(value, f"{prefix}{key}.") if is_table else value
    return folded
