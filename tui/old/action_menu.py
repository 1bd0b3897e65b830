"""The action menu: one leaf of rows, as a column or along a line."""

from tui.text.spans import Span, Text, spans


def under_cursor(text: Text) -> list[Span]:
    return [span._replace(style=f"{span.style} cursor") for span in spans(text)]
