"""SSH keys: the host's own, and those that friends send."""

import re

import asyncssh

from core.engine.words import SetupError
from saves import files
from saves.errors import SaveError
from saves.hosting.guests import host_key_file

LARGEST_KEY_FILE = 64 * 1024

_WANTED = "a public key is one line, such as in ~/.ssh/id_ed25519.pub"
_ONE_LINE_KEY = re.compile(r"(?:ssh|ecdsa|sk)-\S+\s+AAAA\S+")
_PUTTY_KEY = re.compile(r"---- BEGIN SSH2 PUBLIC KEY ----.*?---- END SSH2 PUBLIC KEY ----", re.S)


def host_key() -> asyncssh.SSHKey:
    path = host_key_file(lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        raise SaveError(
            f"the host key {path} cannot be read: put it back, or remove it to get a new one"
        ) from error


def as_text(key: asyncssh.SSHKey) -> str:
    """Its kind and data, without the comment."""
    return " ".join(key.export_public_key().decode(errors="replace").split()[:2])


def describe(key: str) -> str:
    try:
        return f"{key.split()[0]} {asyncssh.import_public_key(key).get_fingerprint()}"
    except ValueError:
        return "(a damaged key)"


def public_keys(data: bytes) -> list[str]:
    """All the keys in a file. Raises `SetupError` with a clause."""
    if len(data) > LARGEST_KEY_FILE:
        raise SetupError(f"it is too large: {_WANTED}")
    try:
        text = files.decode_text(data)
    except ValueError:
        raise SetupError(f"it is not text: {_WANTED}") from None
    if "PRIVATE KEY" in text or "PuTTY-User-Key-File" in text:
        raise SetupError("it is a private key, which its owner must keep: ask for the .pub file")
    text = "".join(line for line in text.splitlines(True) if not line.lstrip().startswith("#"))
    found = [" ".join(key.split()) for key in _ONE_LINE_KEY.findall(text)]
    found += [f"{key}\n" for key in _PUTTY_KEY.findall(text)]
    if not found:
        raise SetupError(f"it holds no key: {_WANTED}")
    try:
        return [as_text(asyncssh.import_public_key(key.encode())) for key in found]
    except ValueError:
        raise SetupError(f"a key in it is cut short, or of an unknown kind: {_WANTED}") from None
