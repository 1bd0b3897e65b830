"""What the coach says in the guided game of Orléans."""

from collections.abc import Callable

from core.games.orleans import marks
from core.games.orleans import moves as m
from core.games.orleans.pieces import ROLES, Follower, Hourglass, Place, Role
from core.games.orleans.state import Orleans
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell

_MARKET = [marks.follower(0, role) for role in ROLES]
_CROWDED_MARKET = 7


def _asked(kind: type[m.Decision], from_round: int = 1) -> Callable[[Orleans], bool]:
    return lambda game: isinstance(game.pending[-1], kind) and game.round >= from_round


def _from_round(number: int) -> Callable[[Orleans], bool]:
    """While planning, when neither the map nor the deeds are needed."""
    return _asked(m.Planning, number)


def _first_plan(game: Orleans) -> bool:
    return game.round == 1 and _asked(m.Planning)(game)


TIPS: list[Tip[Orleans]] = [
    Tip(
        "Welcome! Whoever has most victory points (VP) after 18 rounds wins. Coins, goods and "
        "trading stations score."
    ),
    Tip(
        "Your market holds the followers for this round: a Farmer, a Boatman, a Craftsman and a "
        "Trader.",
        _first_plan,
        marks=_MARKET,
    ),
    Tip(
        "Each place shows whom it needs, and what it gives. Press 4 to fill the Castle, then "
        "press p to finish.",
        _first_plan,
        row=Place.CASTLE,
    ),
    Tip(
        "A filled place is ready: use it. Its followers, and any recruit, go into your bag.",
        _asked(m.Acting),
    ),
    Tip(
        "Each round you draw from your bag to your market. Knights raise how many you draw.",
        _from_round(2),
        marks=[marks.bag(0), *_MARKET],
    ),
    Tip("In place of a draw, you may recall a follower who waits on a place.", _asked(m.Drawing)),
    Tip(
        "Technology fills one space for good. Your first must stand in for a Farmer.",
        _asked(m.Installing),
    ),
    Tip(
        "You cannot pay, so give up one thing for each coin. Unbuilt stations hurt least.",
        _asked(m.Tortured),
    ),
    Tip(
        "A Boatman brings coins, a Craftsman technology, and a Trader a place of your own.",
        stage=at_stage("recruit"),
    ),
    Tip(
        "Goods lie on the ways between the towns, worth 1 to 5 VP. Take one as you pass.",
        stage=at_stage("travel"),
    ),
    Tip(
        "A follower given to a deed is gone for good. Its last space wins a citizen.",
        stage=at_stage("send"),
    ),
    Tip(
        "Each recruit moves you along its track, to a better reward. Fill all that you can.",
        _from_round(2),
        "Tracks",
    ),
    Tip(
        "This round ends in a Harvest: pay a food, or 5 coins. The Farm House gives food.",
        lambda game: game.event is Hourglass.HARVEST and _asked(m.Planning)(game),
        marks=[marks.event(Hourglass.HARVEST)],
    ),
    Tip(
        "A Monk stands in for anyone. When you fill a place, Monks are used last.",
        lambda game: Follower.MONK in game.player.market,
    ),
    Tip(
        "Unused followers block your market. Press x to park one on a part-filled place.",
        lambda game: _asked(m.Planning)(game) and len(game.player.market) >= _CROWDED_MARKET,
    ),
    Tip(
        "Every round has an event, which strikes when it ends. The Event line says what it "
        "means for you.",
        _from_round(2),
        marks=[marks.event(event) for event in Hourglass],
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "Here the score adds up. Each station that you build and each citizen scores your status.",
        _from_round(3),
        "Players",
        marks=[marks.stations(0), marks.citizens(0), marks.status(0)],
    ),
    Tip(
        "Your status rises as you advance in development. The University gives the most.",
        _from_round(3),
        "Tracks",
        marks=[marks.development(0)],
    ),
    Tip(
        "The Guildhall builds a station where your merchant is. Ship and Wagon move it on.",
        _from_round(4),
    ),
    Tip(
        "The Wagon takes roads ──, the Ship waterways ══. Tab brings this map at any time.",
        _from_round(4),
        "Map",
    ),
    Tip(
        "The first to reach a citizen on a track wins it. Leading the Farmers earns a coin each "
        "round.",
        _from_round(4),
        "Tracks",
        marks=[marks.track(Role.FARMER)],
    ),
    Tip(
        "Too many of a kind in your bag? The Town Hall gives them to these deeds, for coins.",
        _from_round(5),
        "Deeds",
    ),
    Tip(
        "The end is near. Followers score nothing, so give spare ones to the deeds.",
        _from_round(16),
    ),
    farewell(_from_round(7)),
]
