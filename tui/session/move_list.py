"""The list of a game's moves, with the mistakes marked."""

from collections.abc import Iterator, Mapping
from itertools import islice

from core.engine.marks import Mark
from tui.session.replay import Entry, Replay
from tui.text.layout import filled
from tui.text.spans import Span, Text, dim, marked, spans, styled, wrapped

MISTAKE_SIGN = Span("!", "warn bold")
_MARGIN = 6
"""The cursor, a number of three digits, the sign of a mistake and a space."""
_MARK = "move-"


def moves_around(replay: Replay, costs: Mapping[int, str], width: int, height: int) -> list[Text]:
    """The present move stands in the middle. `costs` has those of the mistakes, by count."""
    entries, place = replay.entries(), replay.place

    def lines_of(entry: Entry) -> list[Text]:
        return list(_lines(replay, entry, costs.get(entry.count, ""), width))

    earlier = (line for entry in entries[:place][::-1] for line in lines_of(entry)[::-1])
    before = list(islice(earlier, height))[::-1]
    after = list(islice((line for entry in entries[place:] for line in lines_of(entry)), height))
    above = min(len(before), max((height - 2) // 2, height - len(after)))
    return [*before[len(before) - above :], *after][:height]


def count_of(mark: Mark | None) -> int | None:
    """Of the move that a line of the list belongs to."""
    return int(mark.removeprefix(_MARK)) if mark and mark.startswith(_MARK) else None


def _lines(replay: Replay, entry: Entry, cost: str, width: int) -> Iterator[Text]:
    is_here, mark = entry.count == replay.count, Mark(f"{_MARK}{entry.count}")
    number = "" if entry.count == replay.last else str(replay.number_at(entry.count))
    text: Text = [entry.text, Span(f" A mistake: {cost}.", "warn bold") if cost else ""]
    margin = [">" if is_here else " ", dim(f"{number:>3}"), MISTAKE_SIGN if cost else " ", " "]
    for y, words in enumerate(wrapped(text, width - _MARGIN)):
        line = marked(filled([" " * _MARGIN if y else margin, words], width), mark)
        yield styled(line, "cursor") if is_here else line
    for passage in entry.sequel:
        indent = 0 if passage.is_heading else _MARGIN
        for words in wrapped(spans(passage.text, "dim"), width - indent):
            yield marked([" " * indent, words], mark)
