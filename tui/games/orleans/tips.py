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
_FIRST_JOURNEY = 7


def _asked(kind: type[m.Decision], from_round: int = 1) -> Callable[[Orleans], bool]:
    return lambda game: isinstance(game.pending[-1], kind) and game.round >= from_round


def _from_round(number: int) -> Callable[[Orleans], bool]:
    """While planning, when neither the map nor the deeds are needed."""
    return _asked(m.Planning, number)


def _first_plan(game: Orleans) -> bool:
    return game.round == 1 and _asked(m.Planning)(game)


TIPS: list[Tip[Orleans]] = [
    Tip(
        "A whole game against Odo. Coins, goods, stations and citizens score, and the most VP "
        "after round 18 win."
    ),
    Tip(
        "Your four followers can fill one place. A Knight is a fine start: choose the Castle, and "
        "then Done.",
        _first_plan,
        marks=_MARKET,
        row=Place.CASTLE,
    ),
    Tip(
        "Use each of your ready places, one a turn. Begin with whatever Odo could take from you.",
        _asked(m.Acting),
    ),
    Tip(
        "You have drawn from your bag. Spend six rounds on the Castle, the Village and the "
        "University.",
        _from_round(2),
        marks=[marks.bag(0), *_MARKET],
    ),
    Tip(
        "A follower of yours waits on a place. You may call him back to your market, but then "
        "draw one fewer.",
        _asked(m.Drawing),
    ),
    Tip(
        "Put technology on a place that you will use often. Your first must take a Farmer's space.",
        _asked(m.Installing),
    ),
    Tip(
        "You cannot pay, so give up one thing for each coin. Unbuilt stations hurt least.",
        _asked(m.Tortured),
    ),
    Tip(
        "Early on, take a Craftsman for technology or a Trader for a tile. A Boatman's coins can "
        "wait.",
        stage=at_stage("recruit"),
    ),
    Tip(
        "Goods on the way are worth 1 to 5 VP, but room for your station is often worth more.",
        stage=at_stage("travel"),
    ),
    Tip(
        "The last follower at a deed wins a citizen, so do not leave one nearly finished for Odo.",
        stage=at_stage("send"),
    ),
    Tip(
        "These tracks show what your next recruit of each kind would bring. Tab shows them at any "
        "time.",
        _from_round(2),
        "Tracks",
    ),
    Tip(
        "This round ends in a Harvest: pay grain, cheese or wine, or else 5 coins. The Farm House "
        "gives them.",
        lambda game: game.event is Hourglass.HARVEST and _asked(m.Planning)(game),
        marks=[marks.event(Hourglass.HARVEST)],
    ),
    Tip(
        "You have drawn a Monk. When you fill a place, he steps in for whoever is missing.",
        lambda game: Follower.MONK in game.player.market,
    ),
    Tip(
        "Your market holds only eight. With By hand, idle followers can wait on a place for the "
        "rest of their team.",
        lambda game: _asked(m.Planning)(game) and len(game.player.market) >= _CROWDED_MARKET,
    ),
    Tip(
        "Read the Event line before you plan. It says what the end of this round means for you.",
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
        "Scholars from the University bring development, and so status. Aim for all five of them.",
        _from_round(3),
        "Tracks",
        marks=[marks.development(0)],
    ),
    Tip(
        "The first to reach a citizen on a track wins it. Leading the Farmers earns a coin each "
        "round.",
        _from_round(4),
        "Tracks",
        marks=[marks.track(Role.FARMER)],
    ),
    Tip(
        "Too many of a kind in your bag? The Town Hall sends them to these deeds, for coins.",
        _from_round(5),
        "Deeds",
    ),
    Tip(
        "Time to travel. Plan the Wagon or the Ship with the Guildhall, and build in each free "
        "town.",
        _from_round(_FIRST_JOURNEY),
    ),
    Tip(
        "The Wagon takes roads ──, the Ship waterways ══. Tab brings this map at any time.",
        _from_round(_FIRST_JOURNEY),
        "Map",
    ),
    Tip(
        "The end is near. Followers score nothing, so send spare ones to the deeds, for coins.",
        _from_round(16),
    ),
    farewell(_from_round(_FIRST_JOURNEY + 2)),
]
