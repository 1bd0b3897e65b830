"""Each game's screen. Its code is imported when the game is first opened."""

from tui.text.spans import Span, Text

FIRST_GAME = "burgundy"
"""Where a newcomer's cursor starts."""

PICTURES: dict[str, Text] = {
    "orleans": [
        Span("[F]", "white"),
        Span("[B]", "blue"),
        Span("[T]", "green"),
        Span("[K]", "red"),
    ],
    "troyes": [Span("[R4]", "red"), Span("[W2]", "white"), Span("[Y6]", "yellow")],
    "burgundy": [Span("[Mine 2]", "grey"), Span(" ●●", "seat0"), Span("·", "dim")],
    "village": [
        Span("●1 ●2 ", "seat0"),
        Span("···", "dim"),
        Span("●", "seat0"),
        Span("··†", "dim"),
    ],
}
"""A few of each game's pieces, for its card on Home."""
