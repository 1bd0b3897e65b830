"""The file in which an owner of the box corrects a game's printed values.

It holds every value, ready to edit. A copy of it as first written is kept beside it, and only
what differs from that copy counts, so the rest follows later releases.
"""

import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from core.engine.components import (
    CONFIRMED,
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
from core.engine.value_types import candidates, type_at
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
#   reconstructed  a guess, called unconfirmed on screen until you change or confirm it
#
# Settings, My box goes through the guesses without an editor, and writes to this file too.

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
        files.write_text(original_file(info), text)
        files.write_text(path, text)
    except OSError as error:
        raise SaveError(f"cannot write {path}: {files.trouble(error)}") from error
    return True


def read_corrections(info: GameInfo, tell: Callable[[str], None] = _log.warning) -> dict[str, Any]:
    """What the owner changed, by dotted key. Raises `SetupError` with the file, key and reason.

    `tell` is given a sentence on corrections that this release cannot take as they were meant.
    """
    path = corrections_file(info)
    with complaining_of(path):
        values = _values(path)
        original = original_values(info, values) if values else {}
        return corrections_among(info, values, original, path, tell)


def corrections_among(
    info: GameInfo,
    values: Mapping[str, Any],
    original: Mapping[str, Any],
    file: Path | str,
    tell: Callable[[str], None] = lambda _: None,
) -> dict[str, Any]:
    """Of a file's values, those that the owner has changed from `original`, or confirmed."""
    shipped = shipped_values(info.package)

    def is_owners(key: str, value: object) -> bool:
        # A value that was confirmed stands, even if a later release guesses anew.
        if values.get(f"{CONFIRMED}.{key}") is True and not _same(value, shipped.get(key)):
            return True
        return key not in original or not _same(value, original[key])

    changed = {key: value for key, value in values.items() if is_owners(key, value)}
    if not changed:
        return {}
    gone = gone_keys(info.package, changed)
    changed = {key: value for key, value in changed.items() if key not in gone}
    try:
        components = info.components_class.load(changed)
    except ComponentError as error:
        reason = error.reason + _valid_words(info, error, changed.get(error.key))
        raise ComponentError(error.key, reason) from None
    if gone:
        tell(f"{file}: {gone_notice(gone)}.")
    if components.outdated:
        tables = listing(sorted(set(map(table_of, components.outdated))))
        tell(
            f"{file}: your corrections do not fit this release's values, so new games keep the "
            f"earlier ones for {tables}."
        )
        return changed
    return {
        key: value
        for key, value in changed.items()
        if key.removeprefix(f"{CONFIRMED}.") in components.corrected
    }


@contextmanager
def complaining_of(file: Path | str) -> Iterator[None]:
    """Whatever is wrong with it becomes a `SetupError` with the file, key and reason."""
    try:
        yield
    except ComponentError as error:
        raise SetupError(f"{file}: {error.key}: {files.plain_reason(error.reason)}") from None
    except RecursionError:
        raise SetupError(f"{file}: it is nested too deeply") from None
    except ValueError as error:
        raise SetupError(f"{file}: {error}") from None


def _valid_words(info: GameInfo, error: ComponentError, value: object) -> str:
    """To follow the refusal of a word: those that could stand in its place."""
    found = re.fullmatch(r"Invalid enum value '(.*)'", error.reason)
    if not found:
        return ""

    def with_word(value: object, word: str) -> object:
        if isinstance(value, list):
            return [with_word(item, word) for item in value]
        return word if fold(str(value)) == found[1] else fold(str(value))

    words, valid = candidates(type_at(info.components_class, error.key)), []
    for word in words:
        with suppress(ComponentError):
            info.components_class.load().changed({error.key: with_word(value, word)})
            valid.append(word)
    return f": choose {listing(valid or words, 'or')}"


def outdated_keys(info: GameInfo) -> list[str]:
    """The values that the owner left as they were, and that this release has since changed.

    If there are many, their tables are given instead.
    """
    values, shipped = _values(corrections_file(info)), shipped_values(info.package)
    original = original_values(info, values)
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


def original_file(info: GameInfo) -> Path:
    return corrections_file(info).with_name(f".{info.name}.original")


def original_values(info: GameInfo, values: Mapping[str, Any]) -> Mapping[str, Any]:
    """What the file that now holds `values` held when it was written, as far as can be told."""
    try:
        original = _values(original_file(info))
    except ValueError:
        original = {}
    if not original and is_earlier_set(info.package, values):
        return earlier_values(info.package)
    return original


def _values(path: Path) -> dict[str, Any]:
    return values_in(files.read_text(path) or "")


def values_in(text: str) -> dict[str, Any]:
    return dict(_parsed(text))


@lru_cache(maxsize=4)  # My box reads the same two files again for each card.
def _parsed(text: str) -> Mapping[str, Any]:
    tables = toml_files.parse(text)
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
