"""Invitations: each is a file, named by the hash of a code that is itself kept nowhere."""

import base64
import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from core.engine.words import SetupError
from saves import files
from saves.config import paths
from saves.errors import SaveError
from saves.hosting.guests import Guest, add_guest, guest_called
from saves.names import clean_name, owner_key

LASTS = 7 * 24 * 60 * 60
MOST_KEYS = 10
"""An invitation adds none to a player who has this many."""

_PREFIX = "join-"
_RANDOM_BYTES = 10


class Invitation(Struct, frozen=True):
    name: str
    ends_at: float
    is_for_another_key: bool
    """Whether it is meant for one who is a player already."""

    @property
    def owner(self) -> str:
        return owner_key(self.name)


def looks_like_a_code(user_name: str) -> bool:
    return user_name.lower().startswith(_PREFIX)


def invite(name: str, another_key: bool = False) -> str:
    """The code. It takes the place of any earlier one for that name."""
    known, name = guest_called(name), clean_name(name)
    if known and not another_key:
        raise SetupError(
            f"{name} is a player already: choose another name, or for their second machine run "
            "fiefdom host invite NAME --another-key"
        )
    if another_key and not known:
        raise SetupError(f"no player is called {name!r}, so there is no account to add a key to")
    if known and len(known.keys) >= MOST_KEYS:
        raise SetupError(f"{name} has {MOST_KEYS} keys already, and an invitation adds no more")
    for other in invitations():
        if other.owner == owner_key(name) and other.name != name:
            raise SetupError(f"{name} is too like {other.name}, who is invited: choose another")
    code = _PREFIX + base64.b32encode(secrets.token_bytes(_RANDOM_BYTES)).decode().lower()
    invitation = Invitation(name, time.time() + LASTS, another_key)
    withdraw(name)
    try:
        files.write_text(_file(code), msgspec.json.encode(invitation).decode())
    except OSError as error:
        raise SaveError(f"{name} cannot be invited: {files.trouble(error)}") from error
    return code


def invitations() -> list[Invitation]:
    """Those that are still open, the oldest first."""
    found = filter(None, map(_read, _folder().glob("*.json")))
    return sorted(found, key=lambda invitation: invitation.ends_at)


def invitation_for(code: str) -> Invitation | None:
    return _read(_file(code))


def withdraw(name: str) -> bool:
    """Whether there was one."""
    owner, was_open = owner_key(name), False
    for path in _folder().glob("*.json"):
        if (invitation := _read(path)) and invitation.owner == owner:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise SaveError(f"it cannot be withdrawn: {files.trouble(error)}") from error
            was_open = True
    return was_open


def accept(code: str, key: str) -> Guest | None:
    """Make the key's holder that player. Of several who try, only one removes the file."""
    invitation = invitation_for(code)
    with suppress(OSError, SetupError):
        if invitation and bool(guest_called(invitation.name)) == invitation.is_for_another_key:
            _file(code).unlink()
            return add_guest(invitation.name, [key])
    return None


def _folder() -> Path:
    return paths.data_dir() / "host" / "invitations"


def _file(code: str) -> Path:
    return _folder() / f"{hashlib.sha256(code.lower().encode()).hexdigest()}.json"


def _read(path: Path) -> Invitation | None:
    """One that has ended is cleared away."""
    with suppress(OSError, msgspec.MsgspecError, UnicodeError, SetupError):
        invitation = msgspec.json.decode(path.read_bytes(), type=Invitation)
        if invitation.owner and invitation.ends_at > time.time():
            return invitation
        path.unlink()
    return None
