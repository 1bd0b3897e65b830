"""The pictures of Records, each laid out for the room that it has."""

from collections.abc import Sequence

from core.bots.ladder import bot_ratings
from core.engine.words import capitalised, count
from core.games import GAMES
from saves.ratings import Rating
from saves.records import Meeting, Record, Result, Rivalry
from tui.session import records as words
from tui.session.point_sources import Comparison
from tui.session.summaries import played
from tui.text.charts import bar, column_chart, level_chart
from tui.text.layout import table
from tui.text.spans import Span, Text, bold, clipped, dim, padded, width_of, wrapped

_LOWEST_CHART = 3
_MARGIN = 40
"""Rating points above and below the line."""
_NAME_IN_A_HEADING = 12
_WIDEST_SPACING = 4
_PLACES = {1: Span("ahead", "good"), 0: dim("level"), -1: Span("behind", "warn")}


def rating_lines(rating: Rating, at: Result | None, width: int, height: int) -> list[Text]:
    """Between the bots above and below it. `at` is the game to point out."""
    ladder = bot_ratings(rating.game)
    if not rating.games:
        bots = [
            [bold(f"{level} bot"), str(value), bar(value, max(ladder.values()), width // 2, "teal")]
            for level, value in reversed(list(ladder.items()))
        ]
        return [*wrapped(words.rating_in_words(rating), width), "", *table(bots, width)]
    values = [rating.history[0].before, *(change.after for change in rating.history)]
    next_up = min((value for value in ladder.values() if value > rating.value), default=0)
    low = min(min(values) - _MARGIN, ladder[rating.even_level])
    high = max(max(values) + _MARGIN, next_up)
    levels = {value: level for level, value in ladder.items() if low <= value <= high}
    place = next((n for n, change in enumerate(rating.history, 1) if change.result == at), None)
    said: list[Text] = [*wrapped(words.rating_in_words(rating), width)]
    room = max(_LOWEST_CHART, height - len(said))
    return [*said, *level_chart(values, (low, high), levels, place, width, room)]


def score_lines(record: Record, width: int, height: int) -> list[Text]:
    lines: list[Text] = [
        *wrapped([bold(words.heading(record)), f": {words.figures(record)}."], width)
    ]
    if record.best_verdict:
        lines += wrapped([dim("Best game: "), record.best_verdict], width)
    if not record.recent:
        return [*lines, "", *wrapped(dim(_why_no_score(record)), width)]
    scores = [result.row.scores[result.seat] for result in record.recent]
    return [*lines, "", *column_chart(scores, width, max(_LOWEST_CHART, height - len(lines) - 1))]


def source_lines(
    record: Record, comparison: Comparison | None, width: int, height: int
) -> list[Text]:
    """Each source has two bars: side by side, or one under the other where there is room."""
    if comparison is None:
        return [*wrapped(dim(_why_no_score(record)), width)]
    sources, person = comparison.sources, clipped(record.name, _NAME_IN_A_HEADING)
    notes: list[Text] = []
    for note in (words.lesson_of(comparison), dim(words.basis(comparison))):
        if note and len(sources) + len(notes) + len(wrapped(note, width)) < height:
            notes += wrapped(note, width)
    names = max((width_of(source.name) for source in sources), default=0) + 2
    most = max([1, *(round(max(s.own, s.hard or 0) + 0.5) for s in sources)])

    def amount(points: float | None, colour: str, room: int) -> Text:
        if points is None:
            return dim("  not in its games")
        return [f"{points:5.1f} ", bar(points, most, room - 7, colour)]

    lines: list[Text] = []
    if (spacing := (height - len(notes)) // max(1, len(sources)) - 2) > 0:
        who = max(width_of(person), len("hard")) + 1
        for name, own, hard in sources:
            room = width - names - who
            lines += [
                [padded(bold(name), names), padded(person, who), amount(own, "accent", room)],
                [" " * names, padded(dim("hard"), who), amount(hard, "teal", room)],
                *[""] * min(spacing, _WIDEST_SPACING),
            ]
        return [*lines, *notes]
    half = (width - names) // 2
    lines.append([" " * names, padded([" ", person], half), " hard"])
    for name, own, hard in sources:
        own_bar = padded(amount(own, "accent", half), half)
        lines.append([padded(bold(name), names), own_bar, amount(hard, "teal", half)])
    return [*lines, *([""] if len(lines) + len(notes) < height else []), *notes]


def rivalry_lines(rivalry: Rivalry, width: int, height: int) -> list[Text]:
    """The count in each game, and as many of the latest meetings as fit."""
    lines: list[Text] = [*wrapped(words.rivalry_in_words(rivalry), width), ""]
    counts: list[Sequence[Text]] = []
    for game, info in GAMES.items():
        if meetings := [m for m in rivalry.meetings if m.result.row.game == game]:
            ahead, level, behind = Rivalry(rivalry.friend, meetings).tally()
            most, room = len(rivalry.meetings), width - 45
            bars = [bar(n, most, room, c) for n, c in ((ahead, "good"), (level, "dim"))]
            tally = f"ahead in {ahead} of {count(len(meetings), 'game')}"
            counts.append([bold(info.title), tally, [bars, bar(behind, most, room, "warn")]])
    lines += [*table(counts, width), ""]
    latest = rivalry.meetings[::-1][: max(0, height - len(lines))]
    return [*lines, *table([_meeting_cells(meeting) for meeting in latest], width)]


def _meeting_cells(meeting: Meeting) -> list[Text]:
    row = meeting.result.row
    return [
        dim(capitalised(played(row))),
        GAMES[row.game].title,
        _PLACES[meeting.place],
        f"{row.scores[meeting.result.seat]} to {row.scores[meeting.friend]}",
        dim(words.help_taken(row.hints, row.take_backs)),
    ]


def _why_no_score(record: Record) -> str:
    if words.is_scenario(record):
        return "A scenario has no score: an earlier win is a better one."
    return "These games cannot be read." if record.recent else "A resigned game has no score."
