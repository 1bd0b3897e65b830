"""Everyone who plays at this host, whether they came by its own server or by OpenSSH."""

from contextlib import suppress
from pathlib import Path

from core.engine.words import SetupError, listing
from saves import files
from saves.config import paths
from saves.hosting.guests import guests
from saves.hosting.invitations import invitations
from saves.names import clean_name, owner_key

_PREFIX = "name-"


def players() -> dict[str, str]:
    """Their names, by what their games are filed under. Those who are invited count."""
    found = {}
    for path in _file("").parent.glob(f"{_PREFIX}*"):
        with suppress(ValueError):
            found[path.name.removeprefix(_PREFIX)] = clean_name(files.read_text(path) or "")
    found |= {each.owner: each.name for each in invitations()}
    found |= {each.owner: each.name for each in guests()}
    return dict(sorted(found.items()))


def player_called(name: str, but: str) -> tuple[str, str]:
    """Their key and name. A guest comes before a host who has taken the same name."""
    others = {owner: known for owner, known in players().items() if owner != but}
    for owner, known in reversed(others.items()):
        with suppress(SetupError):
            if known == name or owner_key(known) == owner_key(name):
                return owner, known
    choices = f"Choose {listing(others.values(), 'or')}" if others else "Invite them first"
    raise SetupError(f"No other player here is called {clean_name(name)}. {choices}.")


def introduce(owner: str, name: str) -> None:
    with suppress(OSError, ValueError):
        if files.read_text(_file(owner)) != name:
            files.write_text(_file(owner), name)


def forget(owner: str) -> None:
    with suppress(OSError):
        _file(owner).unlink()


def _file(owner: str) -> Path:
    return paths.data_dir() / "connected" / f"{_PREFIX}{owner}"
