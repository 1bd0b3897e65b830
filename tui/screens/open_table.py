"""Opening a shared table: the New game form, with seats for friends and no seed."""

from core.bots.levels import LEVELS
from core.engine.match import HUMAN, Seat
from core.engine.words import count
from tui.screens.form import Field, options_line, stepped
from tui.screens.lobby import InTheLobby, enter
from tui.screens.new_game import NewGameScreen
from tui.text.spans import Span, dim, plain, seat_sign

_FRIEND = "friend"


class OpenTableScreen(InTheLobby, NewGameScreen):
    heading = "Open a table"

    def _choose_game(self, name: str) -> None:
        super()._choose_game(name)
        self._kinds, self._options = [HUMAN, HUMAN], set()

    @property
    def _counts(self) -> list[int]:
        return [players for players in self._info.player_counts if players > 1]

    def fields(self) -> list[Field]:
        game, players, *middle, start = (f for f in super().fields() if plain(f.label) != "Seed")
        counts = options_line([str(n) for n in self._counts], str(len(self._kinds)))
        friends = self._kinds.count(HUMAN) - 1
        summary = f"{self._info.title}, you + {count(friends, 'friend')}"
        return [
            game,
            players._replace(value=counts, about="People and bots together"),
            *middle,
            start._replace(
                label=Span("Open", "title"),
                value=[summary, dim(" (some values reconstructed)" * self._info.reconstructed)],
                about="It is dealt as soon as every seat is taken",
            ),
        ]

    def _seat_field(self, number: int, seat: Seat) -> Field:
        def turn(by: int) -> None:
            self._kinds[number] = stepped([HUMAN, *LEVELS], seat.kind, by)

        label = [seat_sign(number), Span(f" Seat {number + 1}", f"seat{number}")]
        if number == 0:
            return Field(label, f" {self.watcher.lobby.name}", "Your own seat", gap=True)
        value = options_line([_FRIEND, *LEVELS], _FRIEND if seat.is_person else seat.kind)
        return Field(label, value, LEVELS.get(seat.kind, "For any player of this host"), turn)

    def _turn_players(self, by: int) -> None:
        players = stepped(self._counts, len(self._kinds), by)
        self._kinds = [*self._kinds, *[HUMAN] * players][:players]

    def _start(self) -> None:
        enter(self, lambda: self.watcher.lobby.open(self._info.name, self._kinds, self._options))
