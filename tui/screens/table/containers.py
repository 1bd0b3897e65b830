"""What a game arranges its panels in. Their children cover them, so they paint nothing."""

from textual.containers import Horizontal, Vertical


class Column(Vertical):
    BLANK = True


class Columns(Horizontal):
    BLANK = True
