"""New game: which game, who sits where, options and seed."""

from functools import partial

from msgspec import structs

from core.bots.levels import DEFAULT_LEVEL, LEVELS
from core.engine.match import HUMAN, Seat
from core.games import GAMES
from saves.settings import Setup
from tui.games import FIRST_GAME
from tui.screens.form import Entry, Field, FormScreen, options_line, stepped
from tui.session.seating import LONGEST_NAME, quick_setup, seats_for
from tui.session.summaries import company
from tui.text.spans import Span, dim, padded, seat_sign


class NewGameScreen(FormScreen):
    heading = "New game"

    def __init__(self) -> None:
        super().__init__()
        self._seed: int | None = None
        self._choose_game(FIRST_GAME)

    def _choose_game(self, name: str) -> None:
        self._info = GAMES[name]
        setup = quick_setup(name, self.fiefdom.library.settings)
        self._kinds, self._options = list(setup.seats), set(setup.options)
        self._names: dict[int, str] = {}

    def _seats(self) -> list[Seat]:
        seats = seats_for(self._kinds, self.fiefdom.library.settings.name)
        return [Seat(self._names.get(n, seat.name), seat.kind) for n, seat in enumerate(seats)]

    def fields(self) -> list[Field]:
        info = self._info
        counts = [str(players) for players in info.player_counts]
        solo = f"One player is the printed solo mode, against {info.solo_opponent}"
        summary = f"{info.title}, {company(self._kinds)}"
        return [
            Field(
                "Game",
                options_line([game.title for game in GAMES.values()], info.title),
                info.about + " Some values are reconstructed." * info.reconstructed,
                lambda by: self._choose_game(stepped(list(GAMES), info.name, by)),
            ),
            Field(
                "Players",
                options_line(counts, str(len(self._kinds))),
                solo if info.solo_opponent else "People and bots together",
                self._turn_players,
            ),
            *(self._seat_field(number, seat) for number, seat in enumerate(self._seats())),
            *(self._option_field(name) for name in info.options),
            Field(
                "Seed",
                dim("random") if self._seed is None else str(self._seed),
                "The same seed and the same moves give the same game",
                entry=Entry("" if self._seed is None else str(self._seed), 20, self._set_seed),
                gap=True,
            ),
            Field(
                Span("Start", "title"),
                [summary, dim(" (some values reconstructed)" * info.reconstructed)],
                info.unconfirmed or "Deal the game",
                press=self._start,
                gap=True,
            ),
        ]

    def _seat_field(self, number: int, seat: Seat) -> Field:
        def turn(by: int) -> None:
            self._kinds[number] = stepped([HUMAN, *LEVELS], seat.kind, by)

        return Field(
            [seat_sign(number), " ", padded(Span(seat.name, f"seat{number}"), 17)],
            options_line([HUMAN, *LEVELS], seat.kind),
            LEVELS.get(seat.kind, "A person at this keyboard") + ". Enter changes the name",
            turn,
            Entry("", LONGEST_NAME, partial(self._set_name, number)),
            gap=number == 0,
        )

    def _option_field(self, name: str) -> Field:
        options = self._info.options

        def turn(by: int) -> None:
            if name in self._options:
                self._options -= {name, *(n for n in options if name in options[n].implies)}
            else:
                self._options |= {name, *options[name].implies}

        value = options_line(["off", "on"], "on" if name in self._options else "off")
        first = name == next(iter(options))
        return Field(options[name].title, value, options[name].about, turn, gap=first)

    def _turn_players(self, by: int) -> None:
        players = stepped(self._info.player_counts, len(self._kinds), by)
        self._kinds = [*self._kinds, *[DEFAULT_LEVEL] * players][:players]

    def _set_name(self, number: int, name: str) -> None:
        if any(seat.name == name for n, seat in enumerate(self._seats()) if n != number):
            raise ValueError(f"Another seat is called {name} already.")
        if name:
            self._names[number] = name

    def _set_seed(self, typed: str) -> None:
        if typed and not (typed.isascii() and typed.isdigit() and int(typed) < 2**64):
            raise ValueError("A seed is a whole number of up to 19 digits; none deals at random.")
        self._seed = int(typed) if typed else None

    def _start(self) -> None:
        library, game = self.fiefdom.library, self._info.name
        options = self._info.check_options(self._options)
        if self._kinds.count(HUMAN) == 1:
            setups = {**library.settings.setups, game: Setup(tuple(self._kinds), options)}
            library.save_settings(structs.replace(library.settings, setups=setups))
        self.fiefdom.try_game(lambda: library.start(game, self._seats(), self._seed, options))
