"""What is known about a game before its code is loaded."""

from collections.abc import Collection, Iterable, Mapping
from importlib import import_module

from msgspec import Struct, field

from core.engine.components import Components
from core.engine.state import State
from core.engine.words import SetupError, listing, look_up


class Option(Struct, frozen=True):
    title: str
    about: str
    implies: tuple[str, ...] = ()
    difficulty: str = ""
    """Only a scenario has one. That is a goal for a single seat, and is won or lost without points.
    A level of a scenario is another, which implies it."""
    counts: tuple[str, str] = ("goal", "goals")
    """What a scenario's score is the number of: one, and many."""


class GameInfo(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    """Short, for headers and lists."""
    full_title: str
    credit: str
    about: str
    """What it is about, in one sentence."""
    player_counts: tuple[int, ...]
    """1 is the printed solo mode."""
    options: Mapping[str, Option] = field(default_factory=dict)
    solo_opponent: str = ""
    unconfirmed: str = ""
    """One line for the set-up screen on which of its printed values are guesses, if any are."""

    @property
    def reconstructed(self) -> bool:
        return bool(self.unconfirmed)

    @property
    def scenarios(self) -> dict[str, Option]:
        """A lone seat plays one of them; the first, unless it chooses."""
        return {name: option for name, option in self.options.items() if option.difficulty}

    @property
    def switches(self) -> dict[str, Option]:
        """The other options."""
        return {name: option for name, option in self.options.items() if not option.difficulty}

    def scenario_in(self, options: Collection[str]) -> str | None:
        """The scenario among checked options, at its level."""
        return next((name for name in reversed(self.scenarios) if name in options), None)

    def scenario_title(self, options: Collection[str]) -> str:
        """With its level: "Capital Vierzon, level A". Empty if the options hold no scenario."""
        return ", ".join(option.title for name, option in self.scenarios.items() if name in options)

    @property
    def package(self) -> str:
        return f"core.games.{self.name}"

    @property
    def state_class(self) -> type[State]:
        found: type[State] = getattr(import_module(f"{self.package}.state"), self.name.title())
        return found

    @property
    def components_class(self) -> type[Components]:
        module = import_module(f"{self.package}.components")
        found: type[Components] = getattr(module, f"{self.name.title()}Components")
        return found

    def check_players(self, players: int) -> None:
        if type(players) is int and players in self.player_counts:
            return
        span = f"{self.player_counts[0]} to {self.player_counts[-1]} players"
        if players == 1:
            raise SetupError(f"{self.title} has no solo mode: it takes {span}, so seat a bot")
        raise SetupError(f"{self.title} takes {span}, not {players!r}")

    def check_options(self, typed: Iterable[str]) -> tuple[str, ...]:
        """The options meant, with those that they imply, in this game's own order."""
        names = [typed] if isinstance(typed, str) else typed
        chosen = {look_up(f"{self.title} option", name, self.options) for name in names}
        chosen.update(*(self.options[name].implies for name in tuple(chosen)))
        return tuple(name for name in self.options if name in chosen)

    def check_setup(self, players: int, typed: Iterable[str]) -> tuple[str, ...]:
        """`check_options` for so many players. All the options at once are all that go together."""
        self.check_players(players)
        options = self.check_options(typed)
        if options == tuple(self.options):
            options = tuple(self.switches)
        chosen = [name for name in options if name in self.scenarios]
        implied = {name for scenario in chosen for name in self.options[scenario].implies}
        chosen = [name for name in chosen if name not in implied]
        if chosen and players > 1:
            raise SetupError(f"{chosen[0]} is a solo scenario: it takes 1 player, not {players}")
        if len(chosen) > 1:
            raise SetupError(f"one scenario is played at a time: choose {listing(chosen, 'or')}")
        if players == 1 and self.scenarios and not chosen:
            return self.check_options([*options, next(iter(self.scenarios))])
        return options
