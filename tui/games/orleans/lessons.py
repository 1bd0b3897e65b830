"""What the coach says in the guided game of Orléans."""

from collections.abc import Callable

from core.games.orleans import moves as m
from core.games.orleans.pieces import Follower, Hourglass
from core.games.orleans.state import Orleans
from tui.session.lessons import PREVIEW, TOOLS, farewell, titled
from tui.session.presenter import Lesson

_MARKET = [f"market:{space}" for space in range(8)]


def _asked(kind: type[m.Decision], from_round: int = 1) -> Callable[[Orleans], bool]:
    return lambda game: isinstance(game.pending[-1], kind) and game.round >= from_round


def _from_round(number: int) -> Callable[[Orleans], bool]:
    """Not while the map or the deeds may be needed."""
    return lambda game: _asked(m.Drawing, number)(game) or _asked(m.Planning, number)(game)


LESSONS: list[Lesson[Orleans]] = [
    Lesson(
        "Welcome! In 18 rounds, win most points (VP), by coins, goods and trade. Press n for more.",
        marks=["coins:0", "goods:0", "stations:0"],
    ),
    Lesson(
        "Your market holds followers: a Farmer, a Boatman, a Craftsman and a Trader. Press n.",
        lambda game: game.round == 1 and _asked(m.Planning)(game),
        marks=_MARKET,
    ),
    Lesson(
        "Each place shows whom it needs. Press 4 to fill the Castle, then p to finish.",
        lambda game: game.round == 1 and _asked(m.Planning)(game),
        marks=["place:0:castle"],
        row="Castle",
    ),
    Lesson(
        "A ticked place is ready: use it. Its followers and any recruit go into your bag.",
        _asked(m.Acting),
    ),
    Lesson(
        "Each round you draw from your bag to your market. Knights raise how many you draw.",
        _asked(m.Drawing),
        marks=["bag", "track:knight"],
    ),
    Lesson(
        "Technology fills one space for good. Your first must stand in for a Farmer.",
        _asked(m.Installing),
    ),
    Lesson(
        "You cannot pay, so give up one thing for each coin. Unbuilt stations hurt least.",
        _asked(m.Tortured),
    ),
    Lesson(
        "A Boatman brings coins, a Craftsman technology, and a Trader a place of your own.",
        stage=titled("Village"),
    ),
    Lesson(
        "A digit on the way is a good, worth so many VP. Take one as you pass.",
        stage=lambda menu: menu.page == "Map",
    ),
    Lesson(
        "A follower sent to a deed is gone for good. Its last space wins a citizen, §.",
        stage=lambda menu: menu.page == "Deeds",
    ),
    Lesson(
        "Each recruit moves your ● along its track, to the reward shown. Fill all that you can.",
        _asked(m.Planning, 2),
    ),
    Lesson(
        "This round ends in a Harvest: pay a food, or 5 coins. The Farm House gives food.",
        lambda game: game.event is Hourglass.HARVEST and _asked(m.Planning)(game),
        marks=["place:0:farm-house"],
    ),
    Lesson(
        "A Monk stands in for anyone. When you fill a place, Monks are used last.",
        lambda game: Follower.MONK in game.player.market,
    ),
    Lesson(
        "Unused followers block your market. Press x to park one on a part-filled place.",
        lambda game: _asked(m.Planning)(game) and len(game.player.market) > 6,
    ),
    Lesson(
        "Every round has an event, named above the tracks. It strikes when the round ends.",
        _from_round(2),
    ),
    PREVIEW,
    TOOLS,
    Lesson(
        "The top lines add up the score. Each station built and each citizen § counts × status.",
        _from_round(3),
        marks=["citizens:0"],
    ),
    Lesson(
        "Status is the digit that you reach on Develop. The University gives the points, DP.",
        _from_round(3),
        marks=["status:0", "place:0:university"],
    ),
    Lesson(
        "The Guildhall builds a station where your merchant is. Ship and Wagon move it on.",
        _from_round(4),
        marks=["place:0:guildhall", "place:0:ship", "place:0:wagon"],
    ),
    Lesson(
        "Wagons take roads ──, Ships waterways ══. Tab shows this map at any time.",
        _asked(m.Drawing, 4),
        "Map",
    ),
    Lesson(
        "Whoever is first to a § on a track wins that citizen. Leading Farmers earns a coin.",
        _from_round(4),
    ),
    Lesson(
        "Too many of a kind in your bag? The Town Hall sends them to these deeds, for coins.",
        _asked(m.Drawing, 5),
        "Deeds",
    ),
    Lesson(
        "The end is near. Followers score nothing, so send spare ones to the deeds.",
        _asked(m.Planning, 16),
        marks=["place:0:town-hall"],
    ),
    farewell(_from_round(7)),
]
