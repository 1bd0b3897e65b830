"""Seats, amounts and rows as styled sentences."""

from collections.abc import Iterable, Mapping, Sequence

from core.engine.amounts import VP, Amount
from core.engine.log import SEAT_IN_TEXT, YOU, seat_word
from tui.session.menu import Row
from tui.session.preview import Preview
from tui.text.spans import Span, Text, clipped, joined, listed, seat_sign, spans, warning

LONGEST_NAME_SHOWN = 16


def who(seat: int, name: str, width: int = LONGEST_NAME_SHOWN) -> list[Span]:
    """A seat's sign and name. A printed opponent has the number after the last seat's."""
    return [seat_sign(seat), *clipped(Span(f" {name}", f"seat{seat}"), width + 1)]


def with_seats(text: Text, names: Sequence[str]) -> list[Span]:
    """The seats' names, in their colours, in place of `{0}`, `{1}` and so on."""
    found: list[Span] = []
    for span in spans(text):
        end = 0
        for place in SEAT_IN_TEXT.finditer(span.text):
            seat, is_start = int(place[1]), not (found or place.start())
            style = "bold" if seat < len(names) and names[seat] == YOU else f"seat{seat % 5}"
            found.append(span._replace(text=span.text[end : place.start()]))
            found.append(Span(seat_word(place, names, is_start), style))
            end = place.end()
        found.append(span._replace(text=span.text[end:]))
    return found


def coloured(amounts: Iterable[Amount], colours: Mapping[str, str]) -> list[Text]:
    """ "1 worker and 2 silver", each in the colour of its unit."""
    styles = {VP.id: "good bold", **colours}
    return listed(Span(str(amount), styles.get(amount.unit.id, "")) for amount in amounts)


def row_detail(row: Row, preview: Preview, colours: Mapping[str, str]) -> Text:
    if row.refusal:
        return [warning(f"Not now. {row.refusal.sentence}."), " ", row.detail]
    if row.detail:
        return row.detail
    costs = ["You pay ", coloured(preview.costs, colours)] if preview.costs else []
    gains = ["get ", coloured(preview.gains, colours)] if preview.gains else []
    trade: Text = [costs, ", and ", gains] if costs and gains else costs or ["You ", gains]
    sentences = [[trade, "."]] if costs or gains else []
    return joined([*sentences, row.remark] if row.remark else sentences) or row.help
