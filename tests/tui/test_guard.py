"""From the terminal's bytes to Textual's messages."""

import ast
import inspect
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.screen import Screen
from textual.widgets import DataTable, Input

import tui
from tests.tui.keys import SPELLINGS
from tui.terminal import guard
from tui.terminal.keyboard import LONGEST_PASTE


def heard(*packets, typing=False):
    """Keys by name, and pastes in a list. A number among the packets is a silence, in seconds."""
    now = 100.0
    listener = guard.Guard(lambda: typing, lambda: now)
    messages = []
    for packet in (*packets, 2.0):
        if isinstance(packet, float):
            now += packet
            packet = b""
        messages += listener.feed(packet)
    return list(map(named, messages))


def named(message):
    if isinstance(message, events.Paste):
        return [message.text]
    return message.key if isinstance(message, events.Key) else type(message)


def test_characters_are_keys():
    assert heard("1é \r".encode()) == ["1", "é", "space", "enter"]


@pytest.mark.parametrize("key", SPELLINGS)
def test_a_key_is_known_however_a_terminal_spells_it_and_however_it_is_split(key):
    for spelling in SPELLINGS[key]:
        sent = spelling.encode()
        assert heard(sent + b"\x0c") == [key, "ctrl+l"]
        if sent != b"\r\n":
            assert heard(*(bytes([byte]) for byte in sent)) == [key]


def test_bytes_that_are_not_utf8_are_dropped():
    assert heard(b"\xe9", b"a\xff", b"\x9b") == ["a"]


def test_a_character_or_a_sequence_may_come_in_pieces():
    assert heard(b"\xc3", b"\xa9", b"\x1b[", 0.5, b"5~") == ["é", "pageup"]


def test_the_late_rest_of_a_sequence_presses_no_digit():
    assert heard(b"\x1b", 0.5, b"[5~j") == ["escape", "j"]


@pytest.mark.parametrize("silence", [0.0, 0.03, 0.5])
def test_a_key_after_esc_is_a_key(silence):
    assert heard(b"\x1b", silence, b"2") == ["escape", "2"]


def test_esc_counts_before_another_esc_or_a_sequence():
    assert heard(b"\x1b\x1b") == ["escape", "escape"]
    assert heard(b"\x1b\x1b[D") == ["escape", "left"]


@pytest.mark.parametrize("key", [*"1up\r é"])
def test_alt_and_a_key_is_at_most_esc_and_nothing_in_a_text_field(key):
    assert heard(f"\x1b{key}".encode()) == ["escape"]
    assert heard(f"\x1b{key}".encode(), typing=True) == []


def test_alt_moves_and_deletes_by_words():
    assert heard(b"\x1bb\x1bf\x1b\x7f", typing=True) == ["ctrl+left", "ctrl+right", "ctrl+w"]


@pytest.mark.parametrize(
    "sequence",
    [
        b"\x1b[1;2;3X",
        b"\x1b[49~",
        b"\x1b[49;5u",
        b"\x1b[1;3D",
        b"\x1b[12;40R",
        b"\x1b[?62;1;2c",
        b"\x1b[" + b"1;" * 99 + b"m",
        b"\x1b[M 11",
        b"\x1b[M \xc3\xa9",
        b"\x1b[2$",
        b"\x1b[O",
        b"\x1b]11;rgb:1/1/1\x07",
        b"\x1bP>|XTerm(390)\x1b\\",
    ],
)
def test_other_sequences_are_dropped_however_they_are_split(sequence):
    for cut in range(len(sequence)):
        assert heard(sequence[:cut], sequence[cut:] + b"j") == ["j"], cut


def test_mouse_reports_pass():
    reports = b"\x1b[<35;3;4M\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<65;3;4M"
    kinds = [events.MouseMove, events.MouseDown, events.MouseUp, events.MouseScrollDown]
    assert heard(reports) == kinds


def test_a_paste_is_its_first_line_however_it_is_split():
    paste = "\x1b[200~\rAliénor\x1b[A\x07\r1\r\x1b[201~j".encode()
    for cut in range(2, len(paste)):
        assert heard(paste[:cut], 0.5, paste[cut:]) == [["Aliénor"], "j"], cut


def test_a_huge_paste_is_cut_short():
    assert heard(b"\x1b[200~", *[b"1" * 4000] * 99, b"\x1b[201~") == [["1" * LONGEST_PASTE]]


@pytest.mark.parametrize("typing", [False, True])
def test_a_paste_without_brackets_is_known_by_its_words(typing):
    packets = b"\x1b[<35;3;4Mpasted 1\r1\r", 0.01, b"2\r", 0.5, b"j"
    assert heard(*packets, typing=typing) == [events.MouseMove, ["pasted 1"], "j"]


def test_a_word_and_enter_typed_ahead_in_a_text_field_are_keys():
    assert heard(b"market\r", typing=True) == [*"market", "enter"]


def test_a_paste_that_never_ends_does_not_keep_the_keyboard():
    assert heard(b"\x1b[200~1\x03", 2.0, b"j") == ["ctrl+c", ["1"], "j"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([bytes([byte]) for byte in b"\x1b[]OPM<3;$u~\\\xe9\x07"])))
def test_no_junk_presses_a_key_that_is_not_in_it_or_stops_ctrl_c(packets):
    keys = heard(*packets, b"\x03")
    assert "ctrl+c" in keys
    assert not {"2", "7", "enter"} & {key for key in keys if isinstance(key, str)}


def private_names(source):
    """Those that it imports from Textual, uses on any object, or gives to a function."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
            names |= {*node.module.split("."), *(alias.name for alias in node.names)}
    return {name for name in names if name.startswith("_") and not name.endswith("__")}


# Each with the place in Textual that gives it the meaning that the guard counts on.
BORROWED = {
    "_exception": (App._handle_exception, "self._exception = error"),
    "_fatal_error": (App._handle_exception, "self._fatal_error()"),
    "_print_error_renderables": (App._shutdown, "self._print_error_renderables()"),
    "_driver": (App._process_messages, "self._driver = self._build_driver("),
    "_app": (LinuxDriver.__base__.__init__, "self._app = app"),
    "_loop": (LinuxDriver.__base__.__init__, "self._loop = asyncio.get_running_loop()"),
    "_mouse": (LinuxDriver._enable_mouse_support, "if not self._mouse:"),
    "_enable_mouse_support": (LinuxDriver._enable_mouse_support, "[?1006h"),
    "_disable_mouse_support": (LinuxDriver._disable_mouse_support, "[?1006l"),
    "_file": (LinuxDriver.start_application_mode, "WriterThread(self._file)"),
    "_sigtstp_application": (LinuxDriver.__init__, "SIGTSTP, self._sigtstp_application"),
    "_sigcont_application": (LinuxDriver.__init__, "SIGCONT, self._sigcont_application"),
    "_get_terminal_size": (LinuxDriver.start_application_mode, "self._get_terminal_size()"),
    "_compositor": (App._display, "renderable.render_segments(console)"),
    "_display": (App._display, "screen: Screen, renderable: RenderableType | None"),
    "_xterm_parser": (LinuxDriver.run_input_thread, "XTermParser("),
}


def test_textual_still_has_the_private_names_that_the_guard_uses():
    own = {"_guard", "_guarded", "_is_typing", "_parser", "_message", "_read", "_fail"}
    assert private_names(inspect.getsource(guard)) - own == set(BORROWED)
    for function, words in BORROWED.values():
        assert words in inspect.getsource(function)
    assert "self.run_input_thread()" in inspect.getsource(LinuxDriver._run_input_thread)


def test_no_other_module_uses_a_private_name_of_textual():
    textuals = {name for kind in (App(), Screen(), Input(), DataTable()) for name in dir(kind)}
    for file in Path(tui.__file__).parent.rglob("*.py"):
        source = file.read_text().replace("os._exit", "os.abort")
        if "from textual" in source and file != Path(guard.__file__):
            assert not (private_names(source) - own_names(source)) & textuals, file
            assert not re.search(r"textual[\w.]*\._", source), file


def own_names(source):
    nodes = list(ast.walk(ast.parse(source)))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    stored = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    return stored | (functions - set(dir(App)) - set(dir(Screen)))
