"""Settings. Each change shows at once and is kept at once."""

from typing import Any

from msgspec import structs

from saves.settings import PACES, THEMES
from tui.old.cards import chip
from tui.old.dice import die
from tui.screens.form import Entry, Field, FormScreen, options_line, stepped
from tui.session.seating import LONGEST_NAME
from tui.text.spans import Span, joined, seat_sign

_PACES = {
    "instant": "The bots' moves are shown as soon as they are made",
    "brisk": "At most a second of pauses between two of your decisions",
    "step": "Each bot's move waits for a key",
}


class SettingsScreen(FormScreen):
    heading = "Settings"

    def fields(self) -> list[Field]:
        settings = self.fiefdom.library.settings
        sample = [*map(seat_sign, range(5)), die(4, "red", "R"), chip("Ship", "3", "blue")]
        return [
            Field(
                "Your name",
                settings.name,
                "For your records, and for tables with other people",
                entry=Entry("", LONGEST_NAME, lambda name: self._set(name=name or settings.name)),
            ),
            Field(
                "Colours",
                options_line(THEMES, settings.theme),
                "A terminal with 16 colours keeps its own; NO_COLOR turns them off",
                lambda by: self._set(theme=stepped(THEMES, settings.theme, by)),
                gap=True,
            ),
            Field(
                "ASCII only",
                [
                    options_line(["off", "on"], "on" if settings.ascii else "off"),
                    Span("   "),
                    joined(sample),
                ],
                "For fonts that lack these signs, or draw them too wide",
                lambda by: self._set(ascii=not settings.ascii),
                gap=True,
            ),
            Field(
                "Bot pace",
                options_line(PACES, settings.pace),
                _PACES[settings.pace],
                lambda by: self._set(pace=stepped(PACES, settings.pace, by)),
                gap=True,
            ),
            Field(Span("Done", "title"), "", "Back to Home", press=self.do_leave, gap=True),
        ]

    def _set(self, **changes: Any) -> None:
        library = self.fiefdom.library
        library.save_settings(structs.replace(library.settings, **changes))
        self.fiefdom.apply_settings()
        self.message = " ".join(library.notices)
        library.notices.clear()
