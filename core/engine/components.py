"""A game's printed values: read from its `components.toml`, with an owner's corrections.

The file holds nested tables whose leaves are numbers, strings or arrays of them, so that every
value has a dotted key. Its `[standing]` table maps key patterns to how well the value is
confirmed; the last pattern that matches a key, or a table above it, counts.

A game whose values have changed since the first release keeps the old ones in `earlier.toml`, so
that the corrections which were written for them are still understood.
"""

import tomllib
import warnings
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, ClassVar, Self

import msgspec
from msgspec import Struct, structs

from core.engine.words import SetupError, fold, listing

CONFIRMED = "confirmed"
"""The table of corrections in which `KEY = true` says that the value matches the owner's box."""


class Standing(StrEnum):
    RULEBOOK = "rulebook"
    COMMUNITY = "community"
    RECONSTRUCTED = "reconstructed"


class ComponentError(SetupError):
    def __init__(self, key: str, reason: str) -> None:
        super().__init__(f"{key}: {reason}")
        self.key = key
        self.reason = reason


class Printed(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """A table of printed values. It may derive look-up tables with `cached_property`.

    Bound every number with `msgspec.Meta`, and raise `ValueError` from `__post_init__` for
    values that do not fit together: whatever passes must make a game that can be finished.
    """


class Components(Printed, frozen=True, kw_only=True):
    """All the printed values of a game. Every copy of a state shares one."""

    package: ClassVar[str]
    """The package that holds `components.toml`."""

    corrected: tuple[str, ...] = ()
    """The keys of the values that an owner has changed or confirmed."""

    @classmethod
    def load(cls, corrections: Mapping[str, Any] | None = None) -> Self:
        """The shipped values, changed by `corrections`: tables as in the file, or dotted keys.

        A correction to something that is gone gets a warning and has no effect, unless it is part
        of a whole set of the earlier values, which is taken as it stands.
        """
        if not isinstance(corrections, Mapping | None):
            raise ComponentError("components", "must be a mapping from keys to values")
        shipped, earlier = shipped_values(cls.package), earlier_values(cls.package)
        given, confirmed = {}, set()
        for typed, value in leaves(corrections or {}):
            key = fold(typed).removeprefix(f"{CONFIRMED}.")
            if key not in shipped and key not in earlier:
                raise ComponentError(typed, _unknown_key(key, shipped))
            if key == fold(typed):
                given[key] = _plain(value)
            elif not isinstance(value, bool):
                raise ComponentError(typed, "expected true or false")
            elif value and key in shipped:
                confirmed.add(key)
        loaded = cls._fitted(given)
        if not confirmed:
            return loaded
        return structs.replace(loaded, corrected=tuple(sorted({*loaded.corrected, *confirmed})))

    @classmethod
    def _fitted(cls, given: Mapping[str, Any]) -> Self:
        shipped, earlier = shipped_values(cls.package), earlier_values(cls.package)
        if is_earlier_set(cls.package, given):
            return cls._corrected(earlier, given)
        if gone := gone_keys(cls.package, given):
            warnings.warn(gone_notice(gone), stacklevel=4)
        given = {key: value for key, value in given.items() if key not in gone}
        try:
            return cls._corrected(shipped, given)
        except ComponentError:
            if (fitted := cls._on_earlier_tables(given)) is None:
                raise
            return fitted

    @classmethod
    def _on_earlier_tables(cls, given: Mapping[str, Any]) -> Self | None:
        """Corrections that fit only the earlier values keep the tables that they are in."""
        shipped, earlier = shipped_values(cls.package), earlier_values(cls.package)
        if not given.keys() <= earlier.keys():
            return None
        kept = set(map(table_of, given))
        base = {key: value for key, value in shipped.items() if table_of(key) not in kept}
        base |= {key: value for key, value in earlier.items() if table_of(key) in kept}
        try:
            return cls._corrected(base, given)
        except ComponentError:
            return None

    @classmethod
    def _corrected(cls, base: Mapping[str, Any], given: Mapping[str, Any]) -> Self:
        changes = {k: v for k, v in given.items() if k not in base or repr(v) != repr(base[k])}
        if not changes and base is shipped_values(cls.package):
            return _unchanged(cls)  # type: ignore[return-value]
        try:
            return cls._with(changes, base)
        except msgspec.ValidationError as error:
            raise cls._blame(changes, base, error) from None

    @classmethod
    def giving_way(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """Values to set beside `changes`, where these have added what the game now has itself."""
        return {}

    @classmethod
    def _with(cls, changes: Mapping[str, Any], base: Mapping[str, Any] | None = None) -> Self:
        base = base or shipped_values(cls.package)
        given_way = {key: value for key, value in cls.giving_way(changes).items() if key in base}
        changes = {**given_way, **changes}
        tables: dict[str, Any] = {"corrected": sorted(changes)}
        for key, value in {**base, **changes}.items():
            *path, name = key.split(".")
            table = tables
            for part in path:
                table = table.setdefault(part, {})
            table[name] = value
        return msgspec.convert(tables, cls, str_keys=True)

    @classmethod
    def _blame(
        cls, changes: Mapping[str, Any], base: Mapping[str, Any], error: Exception
    ) -> ComponentError:
        """msgspec leaves dictionary keys out of its paths, so find the change that it means."""
        reason = str(error).split(" - at `")[0]
        for key in changes:
            try:
                cls._with({other: changes[other] for other in changes if other != key}, base)
            except msgspec.ValidationError as without:
                if str(without) == str(error):
                    continue
            return ComponentError(key, reason)
        *others, last = changes
        if not others:
            return ComponentError(last, reason)
        return cls._blame({key: changes[key] for key in others}, base, error)

    @cached_property
    def by_key(self) -> Mapping[str, Any]:
        """Every value by its dotted key, in the form that the file has."""
        tables = msgspec.json.decode(msgspec.json.encode(self))
        return {key: value for key, value in leaves(tables) if key != "corrected"}

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These values with a few others, to try them out. Raises `ComponentError`."""
        try:
            return self._with(changes, self.by_key)
        except msgspec.ValidationError as error:
            raise ComponentError(next(iter(changes)), str(error).split(" - at `")[0]) from None

    @cached_property
    def outdated(self) -> frozenset[str]:
        """The keys at which these hold an earlier release's value, as an old saved game does."""
        present = _unchanged(type(self)).by_key
        differing = {key for key, value in self.by_key.items() if value != present.get(key)}
        return frozenset(differing - set(self.corrected))

    def is_reconstructed(self, key: str) -> bool:
        """Whether the value is a guess that no owner has corrected or confirmed."""
        if key in self.outdated:
            return True
        return standing(self.package, key) is Standing.RECONSTRUCTED and key not in self.corrected


def leaves(tables: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in tables.items():
        if isinstance(value, Mapping):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def shipped_text(package: str) -> str:
    return files(package).joinpath("components.toml").read_text(encoding="utf-8")


@cache
def _shipped(package: str) -> dict[str, Any]:
    return tomllib.loads(shipped_text(package))


@cache
def shipped_values(package: str) -> Mapping[str, Any]:
    """Every shipped value by its dotted key, in the order of the file."""
    return dict(leaves({k: v for k, v in _shipped(package).items() if k != "standing"}))


@cache
def earlier_values(package: str) -> Mapping[str, Any]:
    """Every value of the first release by its dotted key. Empty if the game keeps none."""
    file = files(package).joinpath("earlier.toml")
    if not file.is_file():
        return {}
    differing = tomllib.loads(file.read_text(encoding="utf-8"))
    added = differing.pop("added", ())
    shared = {
        key: value
        for key, value in shipped_values(package).items()
        if not any(fnmatchcase(key, pattern) for pattern in added)
    }
    return shared | dict(leaves(differing))


def is_earlier_set(package: str, values: Mapping[str, Any]) -> bool:
    """Whether these are most of a game's values, and more like the earlier than the present."""
    shipped, earlier = shipped_values(package), earlier_values(package)
    if not earlier or not len(earlier) / 2 < len(values) or not values.keys() <= earlier.keys():
        return False
    as_before = sum(value == earlier[key] for key, value in values.items())
    return as_before > sum(value == shipped.get(key) for key, value in values.items())


def gone_keys(package: str, keys: Iterable[str]) -> list[str]:
    """Those that name something which only the first release had."""
    shipped, earlier = shipped_values(package), earlier_values(package)
    return [key for key in keys if key in earlier and key not in shipped]


def gone_notice(keys: Iterable[str]) -> str:
    things = list(dict.fromkeys(key.rpartition(".")[0] or key for key in keys))
    they_are, them = ("it is", "it") if len(things) == 1 else ("they are", "them")
    return (
        f"{listing(things)}: {they_are} gone, as the printed game does not have {them}, "
        f"so your corrections to {them} are not used"
    )


def table_of(key: str) -> str:
    return key.partition(".")[0]


@cache
def standing(package: str, key: str) -> Standing:
    for pattern, name in reversed(_shipped(package)["standing"].items()):
        if fnmatchcase(key, pattern) or fnmatchcase(key, f"{pattern}.*"):
            return Standing(name)
    raise KeyError(f"{key} has no standing")


@cache
def _unchanged(kind: type[Components]) -> Components:
    return kind._with({})


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return fold(value) if isinstance(value, str) else value


def _unknown_key(key: str, shipped: Mapping[str, Any]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(key, shipped, n=2)
    return "no such value" + (f"; did you mean {listing(near, 'or')}?" if near else "")
