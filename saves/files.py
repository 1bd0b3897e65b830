"""Text files as people's editors save them, and writing that is all or nothing."""

import errno
import os
from pathlib import Path

LARGEST_TOML = 256 * 1024

DISK_FULL = "the disk is full"
READ_ONLY = "the folder is read-only"

_ACCESS_DENIED, _IN_USE = 5, (32, 33)

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "length >=": "length at least",
    "length <=": "length at most",
    ">=": "of at least",
    "<=": "of at most",
    "Invalid enum value": "there is no such thing as",
    "Object contains unknown field": "there is no such key as",
    "Object missing required field": "it lacks",
}


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with a byte-order mark or without, or else Windows' Western."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # `best` takes some files of one line, such as `name = "Åsa"`, for Chinese in UTF-16.
    text = next((reading for reading in readings if str(reading)[:1].isascii()), readings.best())
    if text is None:
        raise ValueError("it is not text; save it as UTF-8")
    return str(text).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str | None:
    """A file that people edit, or None if there is none. Raises `ValueError` with the reason."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TOML + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    return editable_text(data)


def editable_text(data: bytes) -> str:
    if len(data) > LARGEST_TOML:
        raise ValueError(f"it is larger than {LARGEST_TOML // 1024} KB")
    # Text that is pasted from a web page brings no-break spaces, which TOML refuses.
    return decode_text(data).replace("\xa0", " ")


def write_text(path: Path, text: str) -> None:
    """Put `text` in place of the file, or leave the file as it was and raise `OSError`."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def trouble(error: OSError) -> str:
    """Why writing failed, as a clause."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return DISK_FULL
    # Windows lets no file be renamed or replaced while it is open.
    windows = getattr(error, "winerror", None)
    if windows in _IN_USE or (windows == _ACCESS_DENIED and error.filename2):
        return "another program has the file open"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return READ_ONLY
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return "a file stands where the folder should be"
    return (error.strerror or "the disk does not answer").lower()


def plain_reason(reason: str) -> str:
    """msgspec's account of a wrong value, without its programmers' words."""
    for jargon, words in _PLAIN_WORDS.items():
        reason = reason.replace(jargon, words)
    return reason.replace("Expected", "expected", 1)
