"""The registry of games. A game's own code is imported when it is first needed."""

import os
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, SupportsIndex

from core.engine.info import GameInfo, Option
from core.engine.rng import Rng
from core.engine.state import BrokenState, State
from core.engine.words import SetupError, look_up

_GAMES = (
    GameInfo(
        name="orleans",
        title="Orléans",
        full_title="Orléans",
        credit="designed by Reiner Stockhausen, published by dlp games",
        about="Fill a bag with followers and put them to work.",
        player_counts=(1, 2, 3, 4),
        options={
            "ban-tiles": Option("Ban tiles", "Each player first removes one place tile"),
            "mild-bathhouse": Option("Mild Bathhouse", "It draws 2 followers and places 1"),
            "dignitary": Option(
                "The Dignitary",
                "Win 8 citizens in 16 rounds",
                difficulty="easy to medium",
                counts=("citizen", "citizens"),
            ),
            "dignitary-easy": Option("easier", "7 citizens are enough", ("dignitary",), "easier"),
            "vierzon": Option(
                "Capital Vierzon",
                "Meet 5 objectives in 14 rounds",
                difficulty="medium to hard",
                counts=("objective", "objectives"),
            ),
            "vierzon-a": Option("level A", "At most one objective a round", ("vierzon",), "harder"),
            "vierzon-b": Option("level B", "One a round, and in order", ("vierzon",), "hardest"),
            "salesman": Option(
                "Travelling Salesman",
                "Make 5 deliveries in 15 rounds",
                difficulty="medium to hard",
                counts=("delivery", "deliveries"),
            ),
            "salesman-a": Option(
                "level A", "At most one delivery a round", ("salesman",), "harder"
            ),
            "salesman-b": Option("level B", "One a round, and in order", ("salesman",), "hardest"),
        },
        unconfirmed="Unconfirmed: six tiles' stacks, the Bathhouse, the bank and some solo spaces.",
    ),
    GameInfo(
        name="troyes",
        title="Troyes",
        full_title="Troyes",
        credit="designed by Sébastien Dujardin, Xavier Georges and Alain Orban, "
        "published by Pearl Games",
        about="Run a city with anyone's dice.",
        player_counts=(1, 2, 3, 4),
        solo_opponent="le Roy",
        unconfirmed="Unconfirmed: about half of the numbers on cards, and most of those on events.",
    ),
    GameInfo(
        name="burgundy",
        title="Burgundy",
        full_title="The Castles of Burgundy: The Card Game",
        credit="designed by Stefan Feld, published by alea and Ravensburger",
        about="Build an estate from triplets of cards.",
        player_counts=(1, 2, 3, 4),
        solo_opponent="Egon",
    ),
    GameInfo(
        name="village",
        title="Village",
        full_title="Village (Big Box)",
        credit="designed by Inka and Markus Brand, published by eggertspiele",
        about="Lead a family into the chronicle.",
        player_counts=(1, 2, 3, 4, 5),
        options={
            "inn": Option("Inn", "A brewery, an inn and villager cards"),
            "port": Option("Port", "Ships and a sea map in place of travel"),
            "marriage": Option("Marriage", "Weddings, a smuggler, bread and tools"),
            "goals": Option("Life goals", "Two secret goals for each family"),
            "promos": Option("Promos", "Twelve more customers and a chest"),
            "inn-b": Option("Inn, side B", "The other side of the inn", ("inn",)),
            "marriage-b": Option("Marriage, side B", "Other ceremony bonuses", ("marriage",)),
            "no-compensation": Option("No compensation", "Later seats start with nothing extra"),
            "conny-die": Option("Conny's die", "Solo only: a die picks the colour that she takes"),
        },
        solo_opponent="Conny",
        unconfirmed="Unconfirmed: most values of Marriage, of Conny's board and of the promos.",
    ),
)

GAMES: Mapping[str, GameInfo] = MappingProxyType({info.name: info for info in _GAMES})


def find_game(name: str) -> GameInfo:
    return GAMES[look_up("game", name, sorted(GAMES))]


def fresh_seed() -> int:
    """A seed from the operating system, too large to be found by trying."""
    return int.from_bytes(os.urandom(8))


def new_game(
    game: str,
    players: int = 2,
    seed: int | None = None,
    options: Iterable[str] | None = (),
    components: Mapping[str, Any] | None = None,
) -> State:
    """A game at its first decision. Raises `ValueError`, with the choices, on a wrong set-up."""
    info = find_game(game)
    checked = info.check_setup(players, options or ())
    if not isinstance(seed, SupportsIndex | None):
        raise SetupError(f"the seed must be a whole number, not {seed!r}")
    return info.state_class.set_up(
        players,
        checked,
        info.components_class.load(components),
        Rng(fresh_seed() if seed is None else int(seed)),
    )


def load_state(data: Mapping[str, Any]) -> State:
    """The state that `to_dict` gave `data` for. Raises `ValueError` if it is no such thing."""
    if not isinstance(data, Mapping) or not isinstance(data.get("game"), str):
        raise BrokenState("it names no game")
    info = find_game(data["game"])
    state = info.state_class.from_dict(data)
    if info.check_setup(state.seat_count, state.options) != state.options:
        raise BrokenState("its options do not fit together")
    return state
