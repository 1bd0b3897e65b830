"""Setting a game up: which one, who sits where, and with which options."""

from collections.abc import Iterable

from msgspec import structs

from core.bots.levels import DEFAULT_LEVEL, LEVELS, Style, style_of
from core.deals import Deal, read_code
from core.engine.match import HUMAN, Match, Seat
from core.engine.rng import mix
from core.engine.words import SetupError, count, fold
from core.games import GAMES, fresh_seed
from saves.config.settings import Setup
from saves.daily.games import attempt_under_way
from saves.game import SavedGame
from saves.hosting.lobby import Lobby
from saves.hosting.players import player_called
from saves.hosting.players import players as all_players
from saves.hosting.table import Table
from saves.library import Library
from saves.names import clean_name
from saves.ratings import Rating
from tui.session.covers import blurb, first_game
from tui.session.records import even_game, own_rating
from tui.session.seating import quick_setup, seats_for
from tui.session.settings import Choice
from tui.session.summaries import company, with_options

SEED_DIGITS = 40
SEED_OR_CODE = (
    "The same seed and the same moves give the same game. Type a number, nothing for a random "
    "deal, or a finished game's deal code, which brings its set-up too."
)


class Seating:
    """What a private game and a shared table have in common."""

    PERSON = Choice(HUMAN, "person", "A person at this keyboard")
    FEWEST = 1
    NEW_SEAT = DEFAULT_LEVEL

    def __init__(self) -> None:
        self.choose_game(first_game())

    def _usual(self, game: str) -> Setup:
        raise NotImplementedError

    def games(self) -> list[Choice]:
        return [
            Choice(info.name, info.title, f"{blurb(info)} {info.unconfirmed}".strip())
            for info in GAMES.values()
            if info.player_counts[-1] >= self.FEWEST
        ]

    def choose_game(self, game: str) -> None:
        usual = self._usual(game)
        self.info, self.kinds, self.options = GAMES[game], list(usual.seats), usual.options

    def player_counts(self) -> list[Choice]:
        rival = self.info.solo_opponent
        solo = f"The printed solo mode, against {rival}" if rival else "The printed solo scenarios"
        return [
            Choice(str(n), str(n), "People and bots together" if n > 1 else solo)
            for n in self.info.player_counts
            if n >= self.FEWEST
        ]

    def set_players(self, players: int) -> None:
        self.kinds = [*self.kinds, *[self.NEW_SEAT] * players][:players]
        kept = [name for name in self.options if players == 1 or name in self.info.switches]
        self.options = self.info.check_setup(players, kept)

    @property
    def scenario(self) -> str:
        """The one that a lone seat has chosen, without its level. Empty if none is played."""
        return next((name for name in self.info.scenarios if name in self.options), "")

    @property
    def level(self) -> str:
        """The scenario's own name stands for its normal level."""
        return self.info.scenario_in(self.options) or ""

    def scenarios(self) -> list[Choice]:
        return [
            Choice(name, option.title, f"{option.about}; {option.difficulty}")
            for name, option in self.info.scenarios.items()
            if self.scenario and not option.implies
        ]

    def levels(self) -> list[Choice]:
        others = [
            Choice(name, option.title, option.about)
            for name, option in self.info.scenarios.items()
            if self.scenario in option.implies
        ]
        return [Choice(self.scenario, "normal", "As it is printed"), *others] if others else []

    def choose_scenario(self, name: str) -> None:
        """Or one of its levels."""
        switches = [option for option in self.options if option in self.info.switches]
        self.options = self.info.check_options([*switches, name])

    def seat_kinds(self) -> list[Choice]:
        return [self.PERSON, *(Choice(level, level, about) for level, about in LEVELS.items())]

    def suggestion(self) -> str:
        """Which level would give an even game, if that is known."""
        return ""

    def friends(self) -> list[str]:
        """Those for whom a seat can be kept."""
        return []

    def keep_for(self, names: Iterable[str]) -> None:
        """Only a shared table keeps seats."""

    def toggle(self, option: str) -> None:
        """An option brings those that it needs, and takes those with it that need it."""
        if option in self.options:
            known = self.info.options
            self.options = tuple(n for n in self.options if option not in (n, *known[n].implies))
        else:
            self.options = self.info.check_options([*self.options, option])

    def company(self) -> str:
        return company(self.kinds)

    def summary(self) -> str:
        return f"{self.info.title}, {self.company()}{with_options(self.info.name, self.options)}"


class NewGame(Seating):
    def __init__(self, library: Library) -> None:
        self._library = library
        self._names: dict[int, str] = {}
        self._ratings: dict[str, Rating] = {}
        self.seed: int | None = None
        self._from_code: Deal | None = None
        self._random_seed = fresh_seed()
        """Drawn beforehand, since the bots' styles follow from it."""
        super().__init__()

    def _usual(self, game: str) -> Setup:
        return quick_setup(game, self._library.settings)

    def seats(self) -> list[Seat]:
        return seats_for(self.kinds, self._library.settings.name, self._names)

    def style(self, seat: int) -> Style | None:
        if self.scenario:
            return None
        return style_of(self.info.name, self.kinds[seat], mix(self._deal, seat))

    @property
    def _deal(self) -> int:
        return self._random_seed if self.seed is None else self.seed

    @property
    def rating(self) -> Rating:
        """The user's, in the chosen game."""
        if self.info.name not in self._ratings:
            self._ratings[self.info.name] = own_rating(self._library, self.info.name)
        return self._ratings[self.info.name]

    @property
    def even_level(self) -> str:
        return self.rating.even_level if self.rating.games else ""

    def seat_kinds(self) -> list[Choice]:
        return [
            kind._replace(about=f"{kind.about}. The most even game for you")
            if kind.value == self.even_level
            else kind
            for kind in super().seat_kinds()
        ]

    def suggestion(self) -> str:
        rating = self.rating
        return f"Your rating is {rating.value}. {even_game(rating)}" if rating.games else ""

    def set_name(self, seat: int, typed: str) -> None:
        """Nothing brings the stock name back. Raises `SetupError` if another seat has it."""
        name = clean_name(typed, "")
        for number, other in enumerate(self.seats()):
            if number != seat and fold(other.name) == fold(name):
                raise SetupError(f"Another seat is called {other.name} already.")
        # A seat that has been taken away may still hold the name.
        names = {n: kept for n, kept in self._names.items() if fold(kept) != fold(name)}
        self._names = {n: kept for n, kept in (names | {seat: name}).items() if kept}

    def set_seed(self, typed: str) -> None:
        """A number, nothing for a random deal, or a deal code."""
        digits = typed.strip().removeprefix("-")
        if next(filter(str.isalnum, typed), "").isalpha():
            self.take_deal(read_code(typed))
        elif typed.strip() and not (digits.isdecimal() and len(digits) <= SEED_DIGITS):
            raise SetupError(
                f"A seed is a whole number of at most {SEED_DIGITS} digits, and a deal code "
                "begins with a letter. Leave it empty for a random deal."
            )
        else:
            self.seed, self._from_code = int(typed) if digits else None, None

    def take_deal(self, deal: Deal) -> None:
        """A code's deal fills in all but the names."""
        self._from_code = deal
        self.info, self.kinds, self.options = GAMES[deal.game], list(deal.kinds), deal.options
        self.seed = deal.seed

    @property
    def coded_deal(self) -> Deal | None:
        """That of the code which was typed, until the set-up is changed."""
        deal = Deal(self.info.name, tuple(self.kinds), self.options, self._deal)
        return deal if deal == self._from_code else None

    @property
    def seed_or_code(self) -> str:
        if self.coded_deal:
            return self.coded_deal.code
        return "" if self.seed is None else str(self.seed)

    def start(self) -> SavedGame:
        """A set-up for one person becomes the game's Quick start, unless it is a code's."""
        library, game = self._library, self.info.name
        if deal := self.coded_deal:
            if begun := attempt_under_way(library, deal):
                return begun
            return library.add(Match.begin(deal.first_position(), self.seats(), deal.seed))
        saved = library.start(game, self.seats(), self._deal, self.options)
        if self.kinds.count(HUMAN) == 1:
            setups = {**library.settings.setups, game: Setup(tuple(self.kinds), self.options)}
            library.save_settings(structs.replace(library.settings, setups=setups))
        return saved


class NewTable(Seating):
    """The first seat is its creator's."""

    PERSON = Choice(HUMAN, "friend", "A friend, or any other player of this host")
    FEWEST = 2
    NEW_SEAT = HUMAN

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.kept_for: list[str] = []
        super().__init__()

    def _usual(self, game: str) -> Setup:
        return Setup((HUMAN,) * max(self.FEWEST, GAMES[game].player_counts[0]))

    def company(self) -> str:
        friends = self.kinds.count(HUMAN) - 1
        others = ((friends, "friend"), (len(self.kinds) - 1 - friends, "bot"))
        return " + ".join(["you", *(count(number, what) for number, what in others if number)])

    def friends(self) -> list[str]:
        return [name for owner, name in all_players().items() if owner != self._lobby.player]

    def keep_for(self, names: Iterable[str]) -> None:
        """Raises `SetupError` if one is no player's."""
        found = (player_called(n.strip(), but=self._lobby.player) for n in names if n.strip())
        self.kept_for = list(dict(found).values())

    def open(self) -> Table:
        return self._lobby.open(self.info.name, self.kinds, self.options, self.kept_for)
