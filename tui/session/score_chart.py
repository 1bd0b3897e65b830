"""Everyone's score from the deal onwards."""

from collections.abc import Sequence

from core.bots.review import Standing
from tui.session.wording import who
from tui.text.charts import Series, line_chart
from tui.text.spans import Text, seat_sign

CHART_TITLE = "Everyone's score, round by round"
_ROOM_FOR_A_WORD = 16


def score_lines(
    standings: Sequence[Standing],
    names: Sequence[str],
    width: int,
    height: int,
    on_top: int = 0,
) -> list[Text]:
    series = [
        Series(seat_sign(seat), who(seat, name), [standing.scores[seat] for standing in standings])
        for seat, name in enumerate(names)
    ]
    series.append(series.pop(on_top))
    rounds = [standing.round for standing in standings]
    starts = {rounds.index(number): number for number in dict.fromkeys(rounds) if number}
    is_roomy = width > _ROOM_FOR_A_WORD * (len(starts) + 2)
    ticks = {at: f" Round {n} " if is_roomy else str(n) for at, n in starts.items()}
    return line_chart(series, ticks, width, height)
