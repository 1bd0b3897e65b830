"""Who may connect to `fiefdom host`: a file of public keys for each player, and the host's key."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from core.engine.words import SetupError, listing
from saves import files
from saves.config import paths
from saves.errors import SaveError
from saves.names import clean_name, owner_key

_TAKEN_NAMES = ("you", "host")


class Guest(Struct, frozen=True):
    name: str
    keys: tuple[str, ...]
    """Each as OpenSSH writes it, without a comment: `ssh-ed25519 AAAA...`."""

    @property
    def owner(self) -> str:
        return owner_key(self.name)


def guests() -> list[Guest]:
    return [guest for path in sorted(_folder().glob("*.pub")) if (guest := _read(path))]


def holder_of(key: str) -> Guest | None:
    return next((guest for guest in guests() if key in guest.keys), None)


def guest_called(name: str) -> Guest | None:
    """Raises `SetupError` if the name is unfit, or is a player's in another spelling."""
    owner = owner_key(name)
    if not owner or owner in _TAKEN_NAMES:
        raise SetupError(f"{name!r} cannot be a player's name: choose another")
    known = _read(_file(owner))
    if known and known.name != clean_name(name):
        raise SetupError(
            f"{clean_name(name)} is too like the player {known.name}, since letter case and "
            f"accents do not tell players apart: write {known.name} for them, or choose another"
        )
    return known


def add_guest(name: str, keys: Iterable[str]) -> Guest:
    """A new player, or more keys for a known one."""
    known = guest_called(name) or Guest(clean_name(name), ())
    owner = known.owner
    guest = Guest(known.name, tuple(dict.fromkeys([*known.keys, *keys])))
    for other in guests():
        if other.owner != owner and set(other.keys) & set(guest.keys):
            raise SetupError(f"that key is {other.name}'s already, and a key is one player's only")
    try:
        files.write_text(_file(owner), "".join(f"{key} {guest.name}\n" for key in guest.keys))
    except OSError as error:
        raise SaveError(f"{guest.name} cannot be added: {files.trouble(error)}") from error
    return guest


def remove_guest(name: str) -> Guest:
    """Forget their keys. Their games and settings stay."""
    guest = _read(_file(owner_key(name)))
    if guest is None:
        names = listing((guest.name for guest in guests()), "or")
        choices = f"choose {names}" if names else "there are none yet"
        raise SetupError(f"no player is called {name!r}: {choices}")
    try:
        _file(guest.owner).unlink()
    except OSError as error:
        raise SaveError(f"{guest.name} cannot be removed: {files.trouble(error)}") from error
    return guest


def host_key_file(make: Callable[[], bytes]) -> Path:
    """The host's private key. `make` gives it the first time, and it is never replaced."""
    path = paths.data_dir() / "host" / "host_key"
    if path.exists():
        return path
    draft = path.with_name(f".host_key.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as file:
            file.write(make())
            file.flush()
            os.fsync(file.fileno())
        # Unlike a rename, this leaves alone a key that another command has just made.
        with suppress(FileExistsError):
            path.hardlink_to(draft)
    except OSError as error:
        raise SaveError(f"the host key cannot be written: {files.trouble(error)}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return path


def _folder() -> Path:
    return paths.data_dir() / "host" / "players"


def _file(owner: str) -> Path:
    return _folder() / f"{owner}.pub"


def _read(path: Path) -> Guest | None:
    """The file's name says whose keys they are. A comment only gives that name's spelling."""
    try:
        lines = [line.split(maxsplit=2) for line in (files.read_text(path) or "").splitlines()]
        if owner_key(path.stem) != path.stem:
            return None
    except ValueError:
        return None
    lines = [words for words in lines if len(words) > 1 and not words[0].startswith("#")]
    name = path.stem
    for words in lines:
        with suppress(SetupError):
            if owner_key(words[-1].strip()) == path.stem:
                name = words[-1].strip()
    return Guest(name, tuple(" ".join(words[:2]) for words in lines)) if lines else None
