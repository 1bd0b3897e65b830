"""The daily deal: a calendar, the chosen day's par and result, and three lines to paste."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.geometry import Size
from textual.widgets import Static

from core.games import GAMES
from saves.daily import days
from saves.errors import SaveError
from saves.hosting.players import players
from saves.hosting.presence import is_hosting
from tui.screens.base import FiefdomScreen
from tui.screens.menu_screen import MenuScreen, key, menu_keys
from tui.session.daily import par, words
from tui.session.daily.diary import Day, Diary, Others
from tui.text.spans import Span, Text, bold, clipped, dim, good, wrapped
from tui.widgets.calendar import Calendar
from tui.widgets.control import Control
from tui.widgets.fitted import Fitted
from tui.widgets.header import HeaderBar
from tui.widgets.key_bar import KeyBar
from tui.widgets.palette import palette_of
from tui.widgets.row_list import Item, RowList

_SECONDS_BETWEEN_LOOKS = 2.0
_WEEK = 7
_LONGEST_NAME = 12


class DailyScreen(MenuScreen, inherit_bindings=False):
    CSS_PATH = "daily.tcss"
    BINDINGS: ClassVar[list[BindingType]] = menu_keys(
        "home", key("pageup", "leap(-1)", "month", "PgUp"), key("tab", "step(1)", "next box", "Tab")
    )
    DETAIL_LINES = 2
    HELP = (
        f"{words.RULES} The day changes at midnight in UTC, and a game belongs to the day on "
        "which it was begun.\n\n"
        "The arrows move over the calendar, Page Up and Page Down turn its months, and End comes "
        "back to today. Enter plays the day under the cursor; an earlier one is practice. A tick "
        "marks an attempt that counts, a dot one that does not, and an arrow one that is under "
        "way.\n\n"
        "Once you have a result, c copies three lines for a friend. They give nothing of the deal "
        "away. On a host, you then see the other players' results too."
    )

    def __init__(self, opening: date | None = None) -> None:
        super().__init__()
        self._calendar = Calendar(Diary(self.fiefdom.library), self._about_day, self._play)
        self._calendar.date = opening or self._diary.today
        self._header = HeaderBar()
        self._actions = RowList("This day", [], "actions")
        self._others = RowList("On this host", [], "others")
        self._others.display = is_hosting()
        self._players = players()
        self._paste = Fitted("", self._paste_lines, id="paste")
        self._shown: object = None

    @property
    def _diary(self) -> Diary:
        return self._calendar.diary

    @property
    def _day(self) -> Day:
        return self._diary.day(self._calendar.date)

    def body(self) -> ComposeResult:
        yield self._header
        day = Vertical(self.side, self._others, id="day")
        yield Grid(self._calendar, day, self._actions, self._paste, id="body")

    def first_cursor(self) -> tuple[Control, int]:
        return self._calendar, self._calendar.place

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look_again)

    def _look_again(self) -> None:
        """For midnight, for par, and for what other terminals have played."""
        calendar, diary = self._calendar, Diary(self.fiefdom.library)
        follows_today = calendar.date == self._diary.today and self._day.attempt is None
        calendar.diary = diary
        calendar.date = diary.today if follows_today else min(calendar.date, diary.today)
        if self._facts() != self._shown:
            self.redraw()

    def _facts(self) -> tuple[Others | None, object]:
        """The others' results, and all else that the boxes are filled from."""
        diary, day = self._diary, self._day
        others = diary.others(day, self._players) if self._others.display else None
        return others, (day, diary.today, diary.streak, words.par_sentence(day))

    def redraw(self) -> None:
        diary, day = self._diary, self._day
        if day.date == diary.today or day.score:
            par.work_out(day.date)
        if (facts := self._facts()) != self._shown:
            self._shown, others = facts, facts[0]
            self._header.update(bold("Daily deal"), good(words.days_running(diary.streak)))
            self._actions.fill(self._action_items(day))
            self._others.fill(_result_items(day, others))
            self._paste.heading = "To paste to a friend" if day.score else "How it works"
            self._paste.redraw()
            self.side.present(GAMES[day.deal.game], self._paragraphs(day))
        self._calendar.redraw()
        super().redraw()

    def _paragraphs(self, day: Day) -> list[Text]:
        *result, standing = words.own_sentences(day, self._diary)
        scenario = GAMES[day.deal.game].scenario_title(day.deal.options)
        counts = day.attempt is not None and day.attempt.counts
        return [
            bold(words.long_date(day.date)),
            *([scenario] if scenario else []),
            words.par_sentence(day),
            *(Span(sentence, "bold" if day.score else "") for sentence in result if sentence),
            Span(standing, "good" if counts else "dim"),
        ]

    def _paste_lines(self, room: Size) -> list[Text]:
        return [*words.to_paste(self._day)] or [*wrapped(words.RULES, room.width)]

    def _about_day(self, day: Day) -> Text:
        what = bold(f"{words.long_date(day.date)}: {words.game_name(day)}.")
        return [what, " ", words.about_playing(day, self._diary)]

    def _action_items(self, day: Day) -> list[Item]:
        label = bold(words.play_label(day, self._diary))
        items = [Item("p", [label], self._about_day(day), self._play, "play")]
        if day.score:
            about = "Copies the three lines, and shows them alone so that they can be selected."
            items.append(Item("c", [bold("Copy the three lines")], about, self._copy, "copy"))
            about = "Its final score and its deal code, and from there all its moves."
            items.append(Item("g", [bold("Open your game")], about, self._open_game, "game"))
        return items

    def _play(self) -> None:
        self.fiefdom.try_game(partial(self._diary.play, self._calendar.date))

    def _open_game(self) -> None:
        if (saved := self._diary.game(self._day)) is None:
            raise SaveError("That game has been deleted. Its result stands.")
        self.fiefdom.open_game(saved)

    def _copy(self) -> None:
        self.app.push_screen(PasteScreen(words.to_paste(self._day)))

    def action_climb(self, by: int) -> None:
        """A week at a time; below the last one come the other boxes."""
        calendar, control = self._calendar, self.current
        assert control is not None
        place = control.place + by * (_WEEK if control is calendar else 1)
        with self.answering():
            if 0 <= place < control.count or (control is calendar and by < 0):
                self.point_at(control, place)
            else:
                self._to_next_box(by)

    def action_step(self, by: int) -> None:
        with self.answering():
            self._to_next_box(by)

    def _to_next_box(self, by: int) -> None:
        boxes: list[Control] = [self._calendar, self._actions]
        boxes += [self._others] if self._others.display else []
        box = boxes[(boxes.index(self.current or boxes[0]) + by) % len(boxes)]
        self.point_at(box, box.place if box is self._calendar else 0 if by > 0 else box.count - 1)

    def action_leap(self, by: int) -> None:
        with self.answering():
            self._calendar.turn_month(by)
            self.point_at(self._calendar, self._calendar.place)

    def action_to_end(self, last: bool) -> None:
        """To today, or to the first of the month."""
        calendar = self._calendar
        day = self._diary.today if last else calendar.date.replace(day=1)
        with self.answering():
            self.point_at(calendar, (day - days.FIRST_DAY).days)


def _result_items(day: Day, others: Others | None) -> list[Item]:
    if not others:
        told = words.OTHERS_LATER if others is None else "Nobody here played it on its day."
        return [Item("", [dim(told)], told, lambda: None)]
    items = []
    for name, attempt in others:
        whole, note = words.others_result(day, attempt)
        short = words.short_score(day, attempt.score) if attempt.score else "playing"
        standing = words.side_of_par(day, attempt.score) if attempt.score else ""
        cells = [clipped(bold(name), _LONGEST_NAME), short, dim(note if attempt.flaw else standing)]
        about = [bold(name), f": {', '.join(filter(None, (whole, note)))}."]
        items.append(Item("", cells, about, lambda: None, name))
    return items


class PasteScreen(FiefdomScreen, inherit_bindings=False):
    """Nothing stands beside the lines, and the mouse is the terminal's, so that it can select."""

    CSS_PATH = "daily.tcss"
    HELP = "These three lines tell a friend how you did, and give nothing of the deal away."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,c", "leave", "close", show=False),
        *FiefdomScreen.BINDINGS,
    ]

    def __init__(self, lines: list[str]) -> None:
        super().__init__()
        self._lines = lines

    def compose(self) -> ComposeResult:
        about = (
            "They have been sent to your clipboard. If your terminal does not allow that, "
            "select them here with the mouse."
        )
        yield HeaderBar(bold("To paste to a friend"))
        yield Static("\n".join(self._lines), markup=False, id="lines")
        yield Static(palette_of(self).rich(dim(about)))
        yield KeyBar()

    def on_mount(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._lines))
        self.fiefdom.use_mouse(False)

    def on_unmount(self) -> None:
        if self.app.is_running:
            self.fiefdom.use_mouse(self.fiefdom.library.settings.mouse)
