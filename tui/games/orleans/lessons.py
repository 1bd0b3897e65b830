"""The lessons of Orléans. The rival uses the place that he has ready, and plans nothing more."""

from collections.abc import Callable

from msgspec import structs

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.orleans import marks, planning
from core.games.orleans.pieces import (
    ROLES,
    TECHNOLOGY,
    VILLAGERS,
    Deed,
    Honour,
    Hourglass,
    Phase,
    Place,
    Role,
    Town,
)
from core.games.orleans.positions import give, lay, leave_free, occupy, two_players
from core.games.orleans.state import Orleans
from core.games.orleans.units import COIN
from tui.session.lessons import (
    Attempt,
    Edit,
    Exercise,
    Lesson,
    Page,
    no_barred_rows,
    no_note,
    only,
    preferring,
    reworded,
    without,
)
from tui.session.menu import Menu
from tui.session.scene import Scene
from tui.text.spans import Text

Try = Attempt[Orleans]

_RIVAL = preferring("done", "university", "farm-house", "draw", "pass")
_MARKET = [marks.follower(0, role) for role in ROLES]
_PLAINLY = {
    "done": "Finishes your plan. You can then use the places that are ready.",
    "Pass": "Ends your round, and leaves your ready places unused.",
}


def _standings(scene: Scene[Orleans]) -> list[Text]:
    scores, coins = scene.game.scores(), scene.game.players[0].coins
    you, rival = ([scene.who(n), " ", scene.number(n, VP, scores[n]), " VP"] for n in scene.order)
    return [[you, ", ", scene.amount(0, COIN, coins)], rival]


def _never_asking(menu: Menu) -> Menu:
    """The question would name places that are hidden, and the lesson answers a poor plan itself."""
    return structs.replace(menu, rows=[structs.replace(row, confirm="") for row in menu.rows])


def _just(*places: Place) -> list[Edit]:
    return [only(*places, "done", "Pass"), reworded(_PLAINLY), _never_asking, no_note]


def _table(round: int, phase: Phase, events: str = "pilgrimage pilgrimage") -> Orleans:
    """With Odo's Farm House ready."""
    return occupy(two_players(round, phase, events), Place.FARM_HOUSE, "B' C'", seat=1)


def _ready(attempt: Try) -> list[Place]:
    return planning.activated(attempt.now.players[0])


def _has_planned(*places: Place) -> Callable[[Try], bool]:
    return lambda attempt: set(places) <= set(_ready(attempt))


def _points_won(attempt: Try) -> int:
    return attempt.now.scores()[0] - attempt.start.scores()[0]


def _has_won_a_citizen(attempt: Try) -> bool:
    return attempt.now.players[0].citizens > attempt.start.players[0].citizens


def _score_of_yours() -> list[Mark]:
    return [marks.stations(0), marks.citizens(0), marks.status(0)]


# A plan, and an action


def _the_first_morning() -> Orleans:
    game = _table(1, Phase.PLANNING, "pilgrimage pilgrimage pilgrimage")
    give(game, market="F' B' C' T'")
    return game


def _why_no_knight(attempt: Try) -> str:
    if attempt.played("pass"):
        return "The Castle was ready, but a place gives nothing until you use it. Choose it."
    if Place.CASTLE in _ready(attempt):
        return ""
    if _ready(attempt):
        return (
            "The Farm House took your only Boatman, and the Castle needs him too. If you have "
            "filled the wrong place, choose it again: that empties it."
        )
    return "No place was filled. Choose the Castle first, and only then Done."


_FOLLOWERS = Lesson(
    title="Followers at work",
    goal="recruit two followers",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_the_first_morning,
            pages=[
                Page(
                    "You seek your fortune in medieval Orléans, and so does your rival Odo. After "
                    "18 short rounds, whoever has more victory points, VP for short, wins. Each "
                    "coin is 1 VP, and goods such as grain, wine and wool are 1 to 5 VP each.",
                    terms=["VP", "coin", "goods"],
                ),
                Page(
                    "You do no work yourself: your followers do. You start with a Farmer, a "
                    "Boatman, a Craftsman and a Trader. Those who are free to work in this round "
                    "wait on your market.",
                    _MARKET,
                    terms=["follower", "market"],
                ),
                Page(
                    "Each round you first make a plan: you send followers to places, and each "
                    "place needs its own team. The Farm House needs a Boatman and a Craftsman. "
                    "The menu shows empty spaces in brackets. Fill them all, and it is ready.",
                    [marks.follower(0, Role.BOATMAN), marks.follower(0, Role.CRAFTSMAN)],
                    terms=["plan", "place", "ready"],
                ),
            ],
            task="Choose the Farm House once, to fill it. Then go down to Done, and choose that.",
            panels=("Followers",),
            edits=_just(Place.FARM_HOUSE),
            is_done=_has_planned(Place.FARM_HOUSE),
            why_not=lambda a: (
                "That plan was empty, so nobody would work in this round. Choose the Farm House "
                "just once, since a second time empties it again. Then choose Done."
            ),
            praise="Your Boatman and your Craftsman are at the Farm House. The other two wait on "
            "your market for a later round.",
            right=["put own-boatman on farm-house", "put own-craftsman on farm-house", "done"],
            wrong=["done"],
        ),
        Exercise(
            pages=[
                Page(
                    "When all have planned, you take turns to use one ready place each. Most "
                    "places recruit: they bring you a new follower, and a reward with him. The "
                    "Farm House recruits a Farmer, and he brings goods.",
                    terms=["recruit"],
                )
            ],
            task="Use the Farm House.",
            panels=("Followers",),
            edits=[
                *_just(Place.FARM_HOUSE),
                reworded({Place.FARM_HOUSE: "You get a Farmer, and 1 grain, which is worth 1 VP."}),
            ],
            is_done=lambda a: bool(a.played("farm-house")),
            why_not=lambda a: (
                "To pass is to do nothing more in this round. Use your ready places first: the "
                "round then ends by itself."
            ),
            praise="Your first grain, and 1 VP! The two who worked have gone into your bag, and "
            "the new Farmer with them.",
            right=["farm-house"],
            wrong=["pass"],
        ),
        Exercise(
            pages=[
                Page(
                    "A new round, named after its event: a Pilgrimage, which does you no harm. It "
                    "began with a draw: up to four followers come blindly out of your bag, onto "
                    "your market. So whoever you recruit will work for you again and again.",
                    [marks.bag(0), *_MARKET],
                    terms=["event", "draw"],
                ),
                Page(
                    "Four is not many. The Castle recruits a Knight, and your first three Knights "
                    "each let you draw one follower more, in every round that is left. There is "
                    "hardly a better start.",
                    _MARKET,
                ),
            ],
            task="Recruit a Knight: fill the Castle, choose Done, and then use it.",
            panels=("Followers",),
            edits=_just(Place.FARM_HOUSE, Place.CASTLE),
            is_done=lambda a: bool(a.played("castle")),
            why_not=_why_no_knight,
            praise="A Knight! He scores nothing, but from now on you draw five followers a round. "
            "More followers fill more places, and places bring the VP.",
            right=[
                "put own-farmer on castle",
                "put own-boatman on castle",
                "put own-trader on castle",
                "done",
                "castle",
            ],
            wrong=["put own-boatman on farm-house", "put own-craftsman on farm-house", "done"],
        ),
    ],
    summary="The most VP after 18 rounds win. Each round you draw followers, plan where they "
    "work, and use the places that are ready. Get two or three Knights early on.",
)


# Travel

_GUILDHALL = reworded(
    {
        Place.GUILDHALL: "Builds a station in the town where your merchant stands when you use it. "
        "So you may fill it before he has moved."
    }
)


def _ready_to_travel() -> Orleans:
    game = _table(10, Phase.PLANNING)
    give(game, market="F' F B' C' T' K K", bag="K S S", coins=14, development=15, knight=3)
    give(game, stations="orleans")
    give(game, 1, coins=16, stations="chartres", town="chartres", development=9)
    roads = {"chartres": "brocade", "chateaudun": "wine", "montargis": "grain", "vierzon": "cheese"}
    for town, good in roads.items():
        lay(game, Town.ORLEANS, town, good)
    return game


def _why_no_journey(attempt: Try) -> str:
    if Place.GUILDHALL in _ready(attempt):
        return (
            "Your merchant is in Orléans, where your station stands already. The Guildhall has "
            "nothing to build until the Wagon has moved him on, so fill both."
        )
    if Place.WAGON in _ready(attempt):
        return (
            "The Wagon gets you to a new town, but only the Guildhall builds there. It needs "
            "your Craftsman, so leave the Farm House empty."
        )
    return "That plan keeps your merchant at home. Fill the Wagon and the Guildhall."


def _why_no_station(attempt: Try) -> str:
    if attempt.played("wagon to chartres"):
        return (
            "Brocade is worth 5 VP, but Odo has built in Chartres, and a town holds only one "
            "station. A free town brings 4 VP on top of the goods on the way."
        )
    if attempt.played("wagon to montargis", "wagon to vierzon"):
        return "There is room for a station, but the road to another free town has wine, for 3 VP."
    if attempt.played("pass"):
        return "You passed with a place still ready. Use the Wagon first, and then the Guildhall."
    return ""


_TRAVEL = Lesson(
    title="On the road",
    goal="build a trading station",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_ready_to_travel,
            pages=[
                Page(
                    "It is round 10, and your merchant has sat in Orléans long enough. The Wagon "
                    "takes him along one road to the next town, and the Ship along one waterway. "
                    "On the way he picks up goods.",
                    terms=["merchant"],
                ),
                Page(
                    "The Guildhall builds a trading station in the town where he stands. Each "
                    "station scores as many VP as your status, a rank from 1 to 6. Yours is 4. You "
                    "have built in Orléans already, so he must move on first.",
                    terms=["station", "status"],
                ),
            ],
            task="Plan a trip by road and a new station, both for this round.",
            panels=("Followers",),
            edits=[*_just(Place.FARM_HOUSE, Place.WAGON, Place.GUILDHALL), _GUILDHALL],
            is_done=_has_planned(Place.WAGON, Place.GUILDHALL),
            why_not=_why_no_journey,
            praise="Two places ready. You may use them in any order, so you can travel first and "
            "build afterwards.",
            right=[
                "put own-farmer on wagon",
                "put own-trader on wagon",
                "put knight on wagon",
                "put farmer on guildhall",
                "put own-craftsman on guildhall",
                "put knight on guildhall",
                "done",
            ],
            wrong=["put own-boatman on farm-house", "put own-craftsman on farm-house", "done"],
        ),
        Exercise(
            pages=[
                Page(
                    "Single lines are roads, and double ones waterways. Goods lie along them, from "
                    "grain, worth 1 VP, to brocade, worth 5. Your merchant and your station are in "
                    "Orléans. Other towns hold only one station, and Odo has built in Chartres.",
                    [marks.town(Town.ORLEANS)],
                    "Map",
                )
            ],
            task="Make 7 VP: drive to the right town, and then build there.",
            panels=("Map", "Followers"),
            edits=[
                *_just(Place.WAGON, Place.GUILDHALL),
                without("Take nothing"),
                _GUILDHALL,
            ],
            is_done=lambda a: _points_won(a) >= 7,
            why_not=_why_no_station,
            praise="3 VP for the wine, and 4 for the station. And the station will be worth more "
            "with every rise of your status.",
            right=["wagon to chateaudun take wine", "guildhall"],
            wrong=["wagon to chartres take brocade"],
        ),
    ],
    summary="Once you draw six or seven followers, travel to a free town and build there, as "
    "often as you can. Plan the Guildhall together with the Wagon or the Ship.",
)


# Status and citizens


def _three_stations() -> Orleans:
    game = _table(9, Phase.PLANNING)
    give(game, market="F' B' C' T'", bag="F K K S", coins=12, development=7, scholar=2, knight=2)
    give(game, stations="orleans blois vendome", town="vendome", farmer=1)
    give(game, 1, coins=15, development=4, stations="chartres", farmer=1)
    game.players[1].honours = (Honour.DEVELOPMENT_1,)
    return game


def _why_no_scholar(attempt: Try) -> str:
    if attempt.played("pass"):
        return "The University was ready, but you passed. Use it."
    if Place.UNIVERSITY in _ready(attempt):
        return ""
    return (
        "That leaves your status at 2. The University needs your Farmer, Craftsman and Trader, "
        "so fill it before anything else."
    )


def _neck_and_neck() -> Orleans:
    game = two_players(12, Phase.ACTIONS)
    give(game, coins=19, development=15, scholar=3, knight=2, stations="orleans blois vendome")
    give(game, 1, coins=18, development=16, scholar=3, stations="chartres etampes")
    game.players[1].honours = (Honour.DEVELOPMENT_1,)
    occupy(game, Place.FARM_HOUSE, "B' C")
    occupy(game, Place.UNIVERSITY, "F' C' T'")
    return occupy(game, Place.UNIVERSITY, "F' C' T'", seat=1)


def _why_no_citizen(attempt: Try) -> str:
    if Honour.DEVELOPMENT_2 not in attempt.now.players[1].honours:
        return ""
    if attempt.played("pass"):
        return "You passed, so Odo used his University, and the citizen is his. Use yours first."
    return (
        "Odo used his University, and the citizen is his. Your Farm House could have waited "
        "for your next turn: always begin with what a rival could take from you."
    )


_STATUS = Lesson(
    title="Rising in the world",
    goal="win status and a citizen",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_three_stations,
            pages=[
                Page(
                    "Status comes from development: steps along this track. The numbers above it "
                    "are the status that you reach there. You are two steps short of status 3. "
                    "The University recruits Scholars, and each brings several steps.",
                    [marks.development(9)],
                    "Development",
                    terms=["development", "track"],
                ),
                Page(
                    "Along the track lie coins for everyone who passes, and citizens, who join "
                    "only the first player to get there. A citizen scores your status, just like "
                    "a station. So one rise in status lifts all of them at once.",
                    _score_of_yours(),
                    "Players",
                    terms=["citizen"],
                ),
            ],
            task="Raise your status, and with it the worth of your three stations.",
            panels=("Development", "Players", "Followers"),
            edits=_just(Place.FARM_HOUSE, Place.UNIVERSITY, Place.CASTLE),
            is_done=lambda a: a.now.status(0) == 3,
            why_not=_why_no_scholar,
            praise="Status 3: your three stations are worth 9 VP in place of 6, and every new "
            "station or citizen will bring 3 VP too.",
            right=[
                "put own-farmer on university",
                "put own-craftsman on university",
                "put own-trader on university",
                "done",
                "university",
            ],
            wrong=["put own-boatman on farm-house", "put own-craftsman on farm-house", "done"],
        ),
        Exercise(
            position=_neck_and_neck,
            pages=[
                Page(
                    "Three rounds later, a citizen waits just ahead of you both, and Odo has his "
                    "University ready. You use one place a turn, and then it is his. So the order "
                    "of your places can matter.",
                    [marks.development(18)],
                    "Development",
                )
            ],
            task="You have two ready places, and it is your turn. Win the citizen.",
            panels=("Development", "Players"),
            edits=_just(Place.FARM_HOUSE, Place.UNIVERSITY),
            is_done=_has_won_a_citizen,
            why_not=_why_no_citizen,
            praise="The citizen is yours, and 4 VP with him. Odo will pass the same space one "
            "turn later, and find nobody there.",
            right=["university"],
            wrong=["farm-house"],
        ),
    ],
    summary="Your score is your coins, your goods, and your status for every station and "
    "citizen. So recruit Scholars: at status 5, eight stations would be 40 VP.",
)


# The Village


def _a_day_in_the_village() -> Orleans:
    game = _table(3, Phase.ACTIONS)
    give(game, market="T'", bag="K K", knight=2)
    return occupy(game, Place.VILLAGE, "F' B' C'")


def _why_no_technology(attempt: Try) -> str:
    if attempt.played("village boatman"):
        return (
            "A Boatman brings 2 coins, once, and that is good late in the game. Technology works "
            "in every round, and it comes with the Craftsman."
        )
    if attempt.played("village trader"):
        return (
            "A place tile is a fine thing too, and you will want one soon. But technology comes "
            "with the Craftsman."
        )
    if attempt.played("pass"):
        return "The Village was ready, but you passed. Use it, and choose the Craftsman."
    if attempt.played("technology"):
        return "That would help too. But Knights matter most early on, so choose the Castle."
    return ""


def _a_crowded_market() -> Orleans:
    game = _table(7, Phase.PLANNING, "income pilgrimage")
    give(game, market="F' B' C' C T' T M", bag="K K K", coins=9, knight=3, craftsman=1)
    give(game, 1, coins=11, development=4)
    game.players[1].honours = (Honour.DEVELOPMENT_1,)
    return occupy(game, Place.CASTLE, "* . .")


def _why_not_three(attempt: Try) -> str:
    if Place.VILLAGE in _ready(attempt):
        return (
            "The Village takes your Farmer and your Boatman, and the one Monk cannot replace "
            "both. Leave it empty, and the other three places can all be filled."
        )
    return "There were followers left for more. Go on filling until no place will take them."


_THE_VILLAGE = Lesson(
    title="More from your bag",
    goal="fill three places at once",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_a_day_in_the_village,
            pages=[
                Page(
                    "Back to the early rounds. Each recruit moves you along a track of his kind, "
                    "and its rewards grow as you go. The Village lets you choose: a Boatman brings "
                    "coins, a Craftsman technology, and a Trader a tile, a new place of your own.",
                    [marks.track(role) for role in VILLAGERS],
                    "Tracks",
                    terms=["tile", "technology"],
                ),
                Page(
                    "Technology fills one space of a place for the rest of the game, so that place "
                    "needs a follower less. You put it down when your round is over. Your first "
                    "must take the space of a Farmer.",
                ),
            ],
            task="Get technology from the Village, and put it on the Castle.",
            panels=("Followers", "Tracks"),
            edits=[*_just(Place.VILLAGE, Place.UNIVERSITY, Place.CASTLE), no_barred_rows],
            is_done=lambda a: TECHNOLOGY in a.now.players[0].places[Place.CASTLE],
            why_not=_why_no_technology,
            praise="From now on a Boatman and a Trader are enough for the Castle, and your Farmer "
            "is free for other work.",
            right=["village craftsman", "technology on castle as farmer"],
            wrong=["village boatman"],
        ),
        Exercise(
            position=_a_crowded_market,
            pages=[
                Page(
                    "Four rounds later you draw seven, and one is a Monk from the Monastery. A "
                    "Monk stands in for any follower. When you fill a place, he steps in by "
                    "himself wherever somebody is missing.",
                    [marks.follower(0, Role.MONK)],
                    terms=["Monk"],
                )
            ],
            task="Get three places ready. Choosing a filled place empties it again, so try "
            "things out before you choose Done.",
            panels=("Followers",),
            edits=_just(Place.FARM_HOUSE, Place.VILLAGE, Place.UNIVERSITY, Place.CASTLE),
            is_done=lambda a: len(_ready(a)) == 3,
            why_not=_why_not_three,
            praise="Three places from seven followers, and nobody idle. In round 1 you managed "
            "just one.",
            right=[
                "put own-boatman on farm-house",
                "put own-craftsman on farm-house",
                "put own-farmer on university",
                "put craftsman on university",
                "put own-trader on university",
                "put trader on castle",
                "put monk on castle as boatman",
                "done",
            ],
            wrong=[
                "put own-farmer on village",
                "put own-boatman on village",
                "put own-craftsman on village",
                "done",
            ],
        ),
    ],
    summary="Spend the first six rounds on Knights, technology, Monks and a place tile; the "
    "Bathhouse and the School are the best. Then fill as many places as you can in every round.",
)


# Events and deeds


def _an_empty_larder() -> Orleans:
    game = _table(4, Phase.PLANNING, "harvest pilgrimage")
    give(game, market="F' B' C' T' K", bag="K", coins=7, knight=2)
    give(game, 1, coins=6, farmer=1)
    return game


def _round_is_over(attempt: Try) -> bool:
    return attempt.now.round > attempt.start.round


def _why_hungry(attempt: Try) -> str:
    if not _round_is_over(attempt):
        return ""
    return (
        "You had no food, so the Harvest took 5 coins, and that is 5 VP. A grain from the Farm "
        "House would have paid for it."
    )


def _one_trader_short() -> Orleans:
    game = _table(13, Phase.PLANNING)
    give(game, market="F' F T K", bag="F F K K S S", coins=21, development=15, knight=3)
    give(game, 1, coins=27, development=9)
    leave_free(game, Deed.ASTRONOMY, Role.TRADER)
    return game


def _why_no_deed(attempt: Try) -> str:
    if attempt.played("town-hall trader"):
        return "That deed pays coins, but it is far from finished. Astronomy lacks only him."
    if not attempt.played("put trader"):
        return (
            "Astronomy is the deed that lacks just one follower, and it wants a Trader. Choose "
            "the Town Hall, then the Trader, then Done."
        )
    if attempt.played("town-hall", "pass"):
        return "The Trader is still in the Town Hall. Send him to Astronomy before anything else."
    return ""


_EVENTS_AND_DEEDS = Lesson(
    title="Hard times, good deeds",
    goal="find food, and finish a deed",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_an_empty_larder,
            pages=[
                Page(
                    "You see a round's event before you plan, and it strikes everyone when the "
                    "round ends. Some events pay coins, and some cost you. The Event line always "
                    "says what this one would mean for you.",
                    [marks.event(Hourglass.HARVEST)],
                    "Followers",
                ),
                Page(
                    "This one is a Harvest: hand in one food, which is grain, cheese or wine, or "
                    "else pay 5 coins. You have no food. Whoever cannot pay suffers torture, and "
                    "must give up a belonging for each missing coin.",
                    [marks.event(Hourglass.HARVEST)],
                    "Followers",
                    terms=["food", "torture"],
                ),
            ],
            task="Get through this round without losing a coin.",
            panels=("Followers", "Events"),
            edits=_just(Place.FARM_HOUSE, Place.UNIVERSITY, Place.CASTLE),
            is_done=lambda a: _round_is_over(a) and bool(a.played("farm-house")),
            why_not=_why_hungry,
            praise="Your new grain paid for the Harvest: 1 VP in place of 5. There are three "
            "Harvests in a game, so it is wise to keep one food in store.",
            right=[
                "put own-boatman on farm-house",
                "put own-craftsman on farm-house",
                "done",
                "farm-house",
            ],
            wrong=[
                "put own-farmer on castle",
                "put own-boatman on castle",
                "put own-trader on castle",
                "done",
                "castle",
            ],
        ),
        Exercise(
            position=_one_trader_short,
            pages=[
                Page(
                    "In a full bag, those whom you need come out less often. The Town Hall sends "
                    "one or two followers away for ever, to work on the city's deeds. Each earns "
                    "coins there. Only your first four followers cannot go.",
                    [marks.deed(deed) for deed in Deed],
                    "Deeds",
                    terms=["deed"],
                ),
                Page(
                    "Each deed wants certain followers, and anyone may send them. Whoever sends "
                    "the last one wins a citizen. Odo has been careless, and has left Astronomy a "
                    "single Trader short.",
                    [marks.deed(Deed.ASTRONOMY)],
                    "Deeds",
                ),
            ],
            task="Put a Trader in the Town Hall, choose Done, and win a citizen with him.",
            panels=("Deeds", "Followers"),
            edits=_just(Place.TOWN_HALL),
            is_done=_has_won_a_citizen,
            why_not=_why_no_deed,
            praise="A coin and a citizen, 5 VP in all, from a follower who had nothing to do. And "
            "your bag is the better for it.",
            right=["put trader on town-hall", "done", "town-hall trader to astronomy"],
            wrong=["put farmer on town-hall", "done"],
        ),
    ],
    summary="Read the event before you plan. Send followers whom you can spare through the Town "
    "Hall, and never leave a deed one short for a rival.",
)


# The last round


def _the_last_plan() -> Orleans:
    game = _table(18, Phase.PLANNING, "pilgrimage")
    give(game, market="F' F B' C' C T' K", bag="K K S S M", coins=38, development=19)
    give(game, goods="grain cheese wine wool", stations="orleans blois tours chinon")
    give(game, town="le-blanc", farmer=3, boatman=1, craftsman=1, knight=3, scholar=3)
    give(game, 1, coins=50, development=15, goods="grain cheese cheese wine brocade", farmer=3)
    give(game, 1, stations="chartres etampes montargis briare", town="briare", knight=4)
    game.players[0].honours = (Honour.DEVELOPMENT_1, Honour.DEVELOPMENT_2)
    game.players[1].honours = (Honour.KNIGHTS,)
    return game


def _why_not_enough(attempt: Try) -> str:
    ready = _ready(attempt)
    if Place.CASTLE in ready:
        return (
            "A Knight helps in later rounds, and there are none. Look for what raises your "
            "status, and for what your status multiplies."
        )
    if Place.UNIVERSITY in ready:
        return (
            "The University is right. But your merchant stands in a free town, and a fifth "
            "station would also win the citizen for the most. Fill the Guildhall too."
        )
    if Place.GUILDHALL in ready:
        return (
            "The Guildhall is right. But a Scholar would bring status 5, and so 1 VP more for "
            "every station and citizen. Fill the University too."
        )
    return (
        "A few coins or goods will not catch Odo. Look for what raises your status, and for what "
        "your status multiplies."
    )


def _why_no_win(attempt: Try) -> str:
    if attempt.now.to_act is not None:
        return ""
    yours, odos = attempt.now.scores()
    return f"You passed too soon, and lose by {yours} VP to {odos}. Use both of your places."


_THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo",
    rival=_RIVAL,
    standings=_standings,
    exercises=[
        Exercise(
            position=_the_last_plan,
            pages=[
                Page(
                    "It is round 18, and Odo is well ahead. Followers, tiles and technology score "
                    "nothing at the end. All that counts is here: coins, goods, and your status "
                    "for each station and citizen.",
                    _score_of_yours(),
                    "Players",
                ),
                Page(
                    "One last citizen goes to whoever has built the most stations, and you and "
                    "Odo have four each. Now the whole board is yours. Go through the places, "
                    "and read what each would be worth.",
                    [marks.stations(0), marks.stations(1)],
                    "Players",
                ),
            ],
            task="Plan the two places that bring you the most VP.",
            panels=("Players", "Followers"),
            edits=[without("By hand", Place.TOWN_HALL), no_note],
            is_done=_has_planned(Place.UNIVERSITY, Place.GUILDHALL),
            why_not=_why_not_enough,
            praise="A station, and a higher status to multiply it. Each makes the other worth "
            "more.",
            right=[
                "put own-farmer on university",
                "put own-craftsman on university",
                "put own-trader on university",
                "put farmer on guildhall",
                "put craftsman on guildhall",
                "put knight on guildhall",
                "done",
            ],
            wrong=[
                "put own-farmer on castle",
                "put own-boatman on castle",
                "put own-trader on castle",
                "done",
            ],
        ),
        Exercise(
            pages=[
                Page(
                    "Odo has only his Farm House left. Watch your score as you take your last "
                    "two turns.",
                    _score_of_yours(),
                    "Players",
                )
            ],
            task="Win the game.",
            panels=("Players", "Followers"),
            edits=[no_note],
            is_done=lambda a: a.now.to_act is None and a.now.scores()[0] > a.now.scores()[1],
            why_not=_why_no_win,
            praise=lambda a: (
                "Five stations and three citizens at status 5 make 40 VP. You win, by "
                f"{a.now.scores()[0]} VP to {a.now.scores()[1]}!"
            ),
            right=["university", "guildhall"],
            wrong=["pass"],
        ),
    ],
    summary="That is the whole game. First make your bag work, with Knights, technology and "
    "Monks. Then recruit Scholars for status, travel and build, and race for citizens. Leave no "
    "follower idle: Boatmen and deeds pay coins, and coins are VP.",
)

LESSONS = [_FOLLOWERS, _TRAVEL, _STATUS, _THE_VILLAGE, _EVENTS_AND_DEEDS, _THE_LAST_ROUND]
