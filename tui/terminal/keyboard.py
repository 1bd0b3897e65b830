"""Cuts the terminal's bytes into characters, whole escape sequences and pastes."""

import codecs
import re
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

ESC, CTRL_C = "\x1b", "\x03"
LONGEST_PASTE = 4096
"""In characters. The rest is dropped: no field takes nearly as many."""

_PASTE_BEGINS, _PASTE_ENDS = b"\x1b[200~", b"\x1b[201~"
_SEQUENCE = (
    rb"\x1b\[M[ -\xff]{3}"  # a mouse report in the oldest form
    rb"|\x1b\[\d+\$"  # a key with Shift in rxvt
    rb"|\x1b\[\[?[0-?]*[ -/]*[@-~]"  # a control sequence
    rb"|\x1bO[0-9;]*[@-~]"  # a key in application mode
    rb"|\x1b[\]P_^][^\x07\x1b\x03]*(?:\x07|\x1b\\)"  # a reply from the terminal
)
_UNFINISHED = (
    rb"\x1b(?:\[M[ -\xff]{0,2}|\[(?!\d+\$)\[?[0-?]*[ -/]*|O[0-9;]*"
    rb"|[\]P_^][^\x07\x1b\x03]*\x1b?)?\Z"
)
_TOKEN = re.compile(
    rb"(?P<unfinished>%s)|(?P<sequence>%s)" % (_UNFINISHED, _SEQUENCE)
    + rb"|(?P<broken>\x1b\[[0-?]*[ -/]*|\x1b[\]P_^][^\x1b\x03]+)"
    + rb"|(?P<alt>\x1b[^\x1b\x03][\x80-\xbf]*)|(?P<text>\x1b|\x03|[^\x1b\x03]+)"
)
_LONGEST_SEQUENCE = 4096

_LETTERS_IN_A_PASTE = 5
"""Nobody presses this many different letters at once: it is a paste that came unannounced."""

# The seconds of silence after which each is taken to have ended.
_ESC_GAP, _SEQUENCE_GAP, _PASTE_GAP, _BRACKETED_PASTE_GAP = 0.05, 1.0, 0.1, 1.0


class Pasted(NamedTuple):
    text: str


class Keyboard:
    def __init__(
        self, is_typing: Callable[[], bool], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """While `is_typing`, a text field has the focus, and a burst of letters is no surprise."""
        self._is_typing = is_typing
        self._clock = clock
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._heard_at = 0.0
        self._held = b""
        """The start of a sequence, or the Esc key."""
        self._gave_esc = False
        self._paste = ""
        self._paste_gap = 0.0
        """Above zero during a paste."""

    def feed(self, data: bytes) -> list[str | Pasted]:
        """What these bytes complete. Call it with none when nothing has come for a moment."""
        heard = list(self._end_what_has_stalled()) if self._has_stalled(data) else []
        if data:
            self._heard_at = self._clock()
            heard += self._cut(data)
        return heard

    @property
    def is_waiting(self) -> bool:
        """Whether silence would complete something."""
        return bool(self._held or self._paste_gap)

    def _has_stalled(self, data: bytes) -> bool:
        is_esc = self._held == ESC.encode()
        if is_esc and data and data[:1] not in b"[O]P\\" and not self._paste_gap:
            return True
        gap = self._paste_gap or (_ESC_GAP if is_esc else _SEQUENCE_GAP)
        return self._clock() - self._heard_at > gap

    def _end_what_has_stalled(self) -> Iterator[str | Pasted]:
        held, self._held = self._held, b""
        if self._paste_gap:
            yield self._end_paste()
        elif held == ESC.encode():
            self._gave_esc = True
            yield ESC

    def _cut(self, data: bytes) -> Iterator[str | Pasted]:
        if self._gave_esc and (late := re.match(_SEQUENCE, ESC.encode() + data)):
            # That Esc was the start of a sequence after all. Its rest must not press digits.
            is_paste = late[0] == _PASTE_BEGINS
            data = ESC.encode() + data if is_paste else data[late.end() - 1 :]
        data, self._held, self._gave_esc = self._held + data, b"", False
        for token in _TOKEN.finditer(data):
            if token.lastgroup == "unfinished":
                self._held = token[0][:_LONGEST_SEQUENCE]
            elif token.lastgroup != "broken":
                yield from self._take(token[0], is_text=token.lastgroup == "text")

    def _take(self, token: bytes, is_text: bool) -> Iterator[str | Pasted]:
        text = self._decoder.decode(token) if is_text else token.decode(errors="replace")
        if is_text and not self._paste_gap and self._is_unannounced_paste(text):
            self._paste_gap = _PASTE_GAP
        if token == _PASTE_BEGINS:
            self._paste_gap = _BRACKETED_PASTE_GAP
        elif token == _PASTE_ENDS:
            yield self._end_paste()
        elif self._paste_gap and text != CTRL_C:
            self._paste += text[: LONGEST_PASTE - len(self._paste)] if is_text else ""
        elif is_text:
            # Enter comes as a line feed if it was pressed before the app had the terminal.
            yield from re.sub("\r?\n", "\r", text)
        else:
            yield text

    def _is_unannounced_paste(self, text: str) -> bool:
        if len(set(filter(str.isalpha, text))) < _LETTERS_IN_A_PASTE:
            return False
        return not (self._is_typing() and text.removesuffix("\r").isprintable())

    def _end_paste(self) -> Pasted:
        pasted, self._paste, self._paste_gap = Pasted(self._paste), "", 0.0
        return pasted
