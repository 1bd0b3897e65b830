"""The line filter that turns everything on screen into ASCII, borders included."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from tui.text.glyphs import to_ascii


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]
