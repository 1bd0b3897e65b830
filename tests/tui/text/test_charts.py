import pytest

from tui.text.charts import Series, bar, column_chart, line_chart, sparkline
from tui.text.spans import Span, plain, width_of


def test_a_sparkline_runs_from_the_lowest_score_to_the_highest():
    assert sparkline([10, 30, 60]) == "▁▃▇"
    assert len(set(sparkline([5, 5]))) == 1
    assert sparkline([]) == ""


@pytest.mark.parametrize(("value", "cells"), [(-3, 0), (0, 0), (1, 1), (50, 5), (100, 10)])
def test_a_bar_is_in_proportion_and_any_points_show(value, cells):
    assert width_of(bar(value, 100, 10, "red")) == cells


def test_columns_stand_under_their_numbers_and_the_latest_are_kept():
    lines = [plain(line) for line in column_chart([9, 9, 4, 0, 2], width=6, height=3)]
    assert lines == ["4     ", "█   2 ", "█ 0 █ "]


@pytest.mark.parametrize("values", [[0], [0, 0], [-4, 130], list(range(500))])
def test_lines_fill_their_room_and_end_in_their_names(values):
    series = [
        Series(Span(sign), name, values) for sign, name in zip("●▲", ("Ann", "Odo"), strict=True)
    ]
    lines = line_chart(series, {0: "1"}, width=40, height=6)
    text = "\n".join(map(plain, lines))
    assert (len(lines), max(map(width_of, lines))) == (6, 40)
    assert f"Ann {values[-1]}" in text and f"Odo {values[-1]}" in text
