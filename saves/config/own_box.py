"""Writing an owner's values into the corrections file, and passing them to another owner."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from core.engine.components import CONFIRMED, earlier_values, is_earlier_set, shipped_values
from core.engine.info import GameInfo
from core.engine.words import SetupError, fold
from saves import files
from saves.config import corrections, toml_files
from saves.errors import SaveError

_EXPORT_HEADING = """\
# Values from an owner's box. To use them: fiefdom components {name} --import FILE
game = "{name}"
"""


def own_values(info: GameInfo, corrected: Mapping[str, Any]) -> dict[str, Any]:
    """All that the owner has changed or confirmed, from what `read_corrections` gave."""
    components = info.components_class.load(corrected)
    return {key: components.by_key[key] for key in components.corrected}


def keep(info: GameInfo, values: Mapping[str, Any]) -> None:
    """Write these values as confirmed. None gives one back to Fiefdom's own, unconfirmed.

    Raises `SetupError` and changes nothing if the file would not be in order afterwards.
    """
    corrections.write_template(info)
    path, shipped = corrections.corrections_file(info), shipped_values(info.package)
    with corrections.complaining_of(path):
        text = files.read_text(path) or ""
        on_file = corrections.values_in(text)
        paths = dict(_paths(toml_files.parse(text), ()))
        changes: dict[tuple[str, ...], Any] = {}
        for key, value in values.items():
            place = paths.get(key, tuple(key.split(".")))
            changes[place] = shipped[key] if value is None else value
            flag = paths.get(f"{CONFIRMED}.{key}", (CONFIRMED, key))
            changes[flag] = None if value is None else True
        edited = toml_files.edited(text, changes)
        original = corrections.original_values(info, on_file)
        corrections.corrections_among(info, corrections.values_in(edited), original, path)
    with _writing(info):
        if original is earlier_values(info.package):
            # Once the file has today's keys, it could not be told for the first release's.
            files.write_text(corrections.original_file(info), toml_files.written(original))
        files.write_text(path, edited)


def export_box(info: GameInfo) -> str:
    values = own_values(info, corrections.read_corrections(info))
    tables = {**values, CONFIRMED: dict.fromkeys(values, True)}
    return _EXPORT_HEADING.format(name=info.name) + toml_files.written(tables)


def read_box(info: GameInfo, name: str, data: bytes) -> dict[str, Any]:
    """The values in another owner's export, or in their whole corrections file."""
    with corrections.complaining_of(name):
        values = corrections.values_in(files.editable_text(data))
        game = values.pop("game", info.name)
        if fold(str(game)) != info.name:
            raise SetupError(f"its values are for {game}, not for {info.name}")
        if not values:
            raise SetupError("it holds no values")
        original = earlier_values(info.package) if is_earlier_set(info.package, values) else {}
        return own_values(info, corrections.corrections_among(info, values, original, name))


def keep_a_copy(info: GameInfo) -> str:
    """Of the corrections file as it stands. Returns its path."""
    path = corrections.corrections_file(info)
    copy = path.with_suffix(".before-import")
    with _writing(info):
        files.write_text(copy, files.read_text(path) or "")
    return str(copy)


@contextmanager
def _writing(info: GameInfo) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        path = corrections.corrections_file(info)
        raise SaveError(f"cannot write {path}: {files.trouble(error)}") from error


def _paths(
    tables: Mapping[str, Any], above: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Where each dotted key stands, since a quoted key may hold dots itself."""
    for name, value in tables.items():
        path = (*above, name)
        if isinstance(value, Mapping):
            yield from _paths(value, path)
        else:
            yield ".".join(path), path
