"""Tracks: a row of spaces, each with what is printed on it and the markers that stand there."""

from collections.abc import Mapping, Sequence

from tui.text.spans import Span, Text, marked, seat_sign, spans, width_of


def track(
    spaces: Sequence[Text],
    markers: Mapping[int, int],
    width: int,
    mark: str = "",
    link: str = "─",
) -> list[Text]:
    """`·──1▲──2●■─3`, for `markers` from seat to space. Space n is marked `<mark>:<n>`.

    The spaces are spread evenly over `width`; a crowded one pushes those after it along.
    """
    line: list[Text] = []
    used = 0
    pitch = width // len(spaces)
    for place, printed in enumerate(spaces):
        standing = [seat_sign(seat) for seat, at in markers.items() if at == place]
        gap = max(place * pitch - used, pitch > 1) if place else 0
        space = [*spans(printed, "dim"), *standing]
        line += [Span(link * gap, "line"), marked(space, f"{mark}:{place}" if mark else "")]
        used += gap + width_of(space)
    return line


def slots(pieces: Sequence[Text], size: int, mark: str = "") -> list[Span]:
    """`●●·`: the pieces, and a dot for each place that is still free."""
    return marked([pieces, Span("·" * (size - len(pieces)), "dim")], mark)
