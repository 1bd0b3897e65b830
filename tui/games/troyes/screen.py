"""The table, still on the canvas."""

from tui.old.table import CanvasTable

SCREEN = CanvasTable
