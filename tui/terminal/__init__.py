"""The terminal: what it can do, and how its input reaches the app.

Only `guard` and `input_queue` import Textual, so the commands that print lines start without it.
"""

from tui.terminal.abilities import require_terminal, speaks_utf8

__all__ = ["require_terminal", "speaks_utf8"]
