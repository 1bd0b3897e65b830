"""The form that New game and Open a table share: the game, the seats and the options."""

from collections.abc import Iterator
from functools import partial

from core.bots.levels import LEVELS
from core.games import GAMES
from tui.screens.form_screen import FormScreen
from tui.screens.menu_screen import WIDE
from tui.session.settings import OFF, ON, Choice, choices
from tui.session.setup import Seating
from tui.text.layout import table
from tui.text.spans import Span, Text, bold, dim, wrapped
from tui.widgets.aside import Section
from tui.widgets.form_row import Field, FormRow

_SWITCH = choices({OFF: "", ON: ""})


class SetupScreen(FormScreen):
    QUESTION = "What will you play, and with whom?"
    LONGEST_NAME = 0
    """Of a seat, if seats can be named."""

    setup: Seating

    def seat_field(self, seat: int) -> Field:
        def pick(kind: str) -> None:
            self.setup.kinds[seat] = kind

        kinds, kind = self.setup.seat_kinds(), self.setup.kinds[seat]
        return Field("", f"{_about(kinds, kind)}.", kinds, kind, pick)

    def go_field(self, verb: str, about: str) -> Field:
        told: Text = [f"{self.setup.summary()}. ", about, " ", self.setup.info.unconfirmed]
        note = f"{self.setup.info.title}, {self.setup.company()}"
        return Field(Span(verb, "title"), told, note=note)

    def rows(self) -> Iterator[FormRow]:
        yield FormRow(self._game)
        yield FormRow(self._players)
        yield FormRow(self._scenario)
        yield FormRow(self._level)
        for seat in range(max(info.player_counts[-1] for info in GAMES.values())):
            classes = "-seat" if seat else "-seat -group"
            yield FormRow(partial(self._seat, seat), self.LONGEST_NAME, classes=classes)
        for place in range(max(len(info.switches) for info in GAMES.values())):
            yield FormRow(partial(self._option, place), classes="" if place else "-group")

    def redraw(self) -> None:
        super().redraw()
        info = self.setup.info
        kinds = [[bold(f"{level} bot"), dim(about)] for level, about in LEVELS.items()]
        goals = [[bold(choice.label), choice.about] for choice in self.setup.scenarios()]
        sections: list[Section] = [partial(table, goals or kinds)]
        if info.unconfirmed and self.app.size.width < WIDE:
            sections.insert(1 if goals else 0, partial(wrapped, info.unconfirmed))
        if suggestion := self.setup.suggestion():
            sections.insert(0, partial(wrapped, Span(suggestion, "good")))
        self.aside.present("Good to know", sections)
        self.side.present(info)

    def _game(self) -> Field:
        games, game = self.setup.games(), self.setup.info.name
        return Field("Game", _about(games, game), games, game, self.setup.choose_game)

    def _players(self) -> Field:
        counts, players = self.setup.player_counts(), str(len(self.setup.kinds))
        about = _about(counts, players)
        return Field(
            "Players",
            f"{about}.",
            counts,
            players,
            lambda number: self.setup.set_players(int(number)),
            note=dim(about),
        )

    def _scenario(self) -> Field | None:
        return self._scenario_field("Scenario", self.setup.scenarios(), self.setup.scenario)

    def _level(self) -> Field | None:
        return self._scenario_field("Level", self.setup.levels(), self.setup.level)

    def _scenario_field(self, label: str, among: list[Choice], value: str) -> Field | None:
        if not among:
            return None
        about = _about(among, value)
        return Field(label, f"{about}.", among, value, self.setup.choose_scenario, note=dim(about))

    def _seat(self, seat: int) -> Field | None:
        return self.seat_field(seat) if seat < len(self.setup.kinds) else None

    def _option(self, place: int) -> Field | None:
        options = list(self.setup.info.switches.items())
        if place >= len(options):
            return None
        name, option = options[place]
        return Field(
            option.title,
            f"{option.about}.",
            _SWITCH,
            ON if name in self.setup.options else OFF,
            lambda _: self.setup.toggle(name),
            note=dim(option.about),
        )


def _about(among: list[Choice], value: str) -> str:
    return next(choice.about for choice in among if choice.value == value)
