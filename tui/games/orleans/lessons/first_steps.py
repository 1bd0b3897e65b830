"""The first lessons: a plan, an action and a journey."""

from core.games.orleans import marks
from core.games.orleans.pieces import (
    Phase,
    Place,
    Role,
    Town,
)
from core.games.orleans.positions import give, lay
from core.games.orleans.state import Orleans
from tui.games.orleans.lessons.staging import (
    MARKET,
    RIVAL,
    Try,
    has_planned,
    just,
    points_won,
    ready_places,
    standings,
    table,
)
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    reworded,
    without,
)

# A plan, and an action


def _the_first_morning() -> Orleans:
    game = table(1, Phase.PLANNING, "pilgrimage pilgrimage pilgrimage")
    give(game, market="F' B' C' T'")
    return game


def _why_no_knight(attempt: Try) -> str:
    if attempt.played("pass"):
        return "The Castle was ready, but a place gives nothing until you use it. Choose it."
    if Place.CASTLE in ready_places(attempt):
        return ""
    if ready_places(attempt):
        return (
            "The Farm House took your only Boatman, and the Castle needs him too. If you have "
            "filled the wrong place, choose it again: that empties it."
        )
    return "No place was filled. Choose the Castle first, and only then Done."


FOLLOWERS = Lesson(
    title="Followers at work",
    goal="recruit two followers",
    rival=RIVAL,
    standings=standings,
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
                    MARKET,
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
            edits=just(Place.FARM_HOUSE),
            is_done=has_planned(Place.FARM_HOUSE),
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
                *just(Place.FARM_HOUSE),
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
                    [marks.bag(0), *MARKET],
                    terms=["event", "draw"],
                ),
                Page(
                    "Four is not many. The Castle recruits a Knight, and your first three Knights "
                    "each let you draw one follower more, in every round that is left. There is "
                    "hardly a better start.",
                    MARKET,
                ),
            ],
            task="Recruit a Knight: fill the Castle, choose Done, and then use it.",
            panels=("Followers",),
            edits=just(Place.FARM_HOUSE, Place.CASTLE),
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
    game = table(10, Phase.PLANNING)
    give(game, market="F' F B' C' T' K K", bag="K S S", coins=14, development=15, knight=3)
    give(game, stations="orleans")
    give(game, 1, coins=16, stations="chartres", town="chartres", development=9)
    roads = {"chartres": "brocade", "chateaudun": "wine", "montargis": "grain", "vierzon": "cheese"}
    for town, good in roads.items():
        lay(game, Town.ORLEANS, town, good)
    return game


def _why_no_journey(attempt: Try) -> str:
    if Place.GUILDHALL in ready_places(attempt):
        return (
            "Your merchant is in Orléans, where your station stands already. The Guildhall has "
            "nothing to build until the Wagon has moved him on, so fill both."
        )
    if Place.WAGON in ready_places(attempt):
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


TRAVEL = Lesson(
    title="On the road",
    goal="build a trading station",
    rival=RIVAL,
    standings=standings,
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
            edits=[*just(Place.FARM_HOUSE, Place.WAGON, Place.GUILDHALL), _GUILDHALL],
            is_done=has_planned(Place.WAGON, Place.GUILDHALL),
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
                *just(Place.WAGON, Place.GUILDHALL),
                without("Take nothing"),
                _GUILDHALL,
            ],
            is_done=lambda a: points_won(a) >= 7,
            why_not=_why_no_station,
            praise="3 VP for the wine, and 4 for the station. And the station will be worth more "
            "with every rise of your status.",
            right=["wagon to chateaudun take wine", "guildhall"],
            wrong=["wagon to chartres take brocade"],
        ),
    ],
    summary="Once you draw six or seven followers, travel to a free town and build there, until "
    "your ten stations stand. Plan the Guildhall together with the Wagon or the Ship.",
)
