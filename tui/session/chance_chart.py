"""The chance to win from the deal onwards, with the mistakes and the present move marked."""

from collections.abc import Collection, Mapping

from tui.session.move_list import MISTAKE_SIGN
from tui.session.replay import Replay
from tui.text.charts import area_chart, axis_line
from tui.text.spans import Span, Text, dim

HERE = Span("↑", "accent bold")


class ChanceChart:
    """So many columns wide, without its scale."""

    def __init__(self, replay: Replay, columns: int) -> None:
        self._replay, self._columns = replay, columns

    def count_at(self, column: int) -> int:
        stops = self._replay.stops
        place = round(column * (len(stops) - 1) / max(1, self._columns - 1))
        return stops[max(0, min(place, len(stops) - 1))]

    def area(self, chances: Mapping[int, float], height: int) -> list[Text]:
        """`chances` go by count."""
        here = self._column(self._replay.count)
        counts = [
            self._replay.count if x == here else self.count_at(x) for x in range(self._columns)
        ]
        shares = [chances.get(count) for count in counts]
        styles = ["accent" if x == here else "teal" for x in range(self._columns)]
        return area_chart(shares, styles, height)

    def axis(self, mistakes: Collection[int]) -> Text:
        """The rounds. A sign takes the place of a label that it would run into."""
        replay = self._replay
        signs = {self._column(count): MISTAKE_SIGN for count in mistakes}
        here = self._column(replay.count)
        signs[here] = MISTAKE_SIGN._replace(style="warn fill") if replay.count in mistakes else HERE
        rounds = {self._column(count): replay.round_at(count) for count in replay.round_starts}
        labels = {x: str(number) for x, number in rounds.items() if number}
        free = {
            x: label
            for x, label in labels.items()
            if not any(x <= sign < x + len(label) for sign in signs)
        }
        cells = axis_line(free, self._columns)
        return [signs.get(x, cell) for x, cell in enumerate(cells)]

    def _column(self, count: int) -> int:
        stops = self._replay.stops
        return round(stops.index(count) * (self._columns - 1) / max(1, len(stops) - 1))


def scale(height: int) -> list[Text]:
    """For the left of an area of that height, and of its axis."""
    labels = {height - 1: "0%", 0: "100%"} | ({height // 2: "50%"} if height % 2 else {})
    words = [*(labels.get(y, "") for y in range(height)), "Round"]
    return [dim(f"{word:>5} ") for word in words]
