"""Status and citizens, and the Village."""

from core.games.orleans import marks
from core.games.orleans.pieces import (
    TECHNOLOGY,
    VILLAGERS,
    Honour,
    Phase,
    Place,
    Role,
)
from core.games.orleans.positions import give, occupy, two_players
from core.games.orleans.state import Orleans
from tui.games.orleans.lessons.staging import (
    RIVAL,
    Try,
    has_won_a_citizen,
    just,
    ready_places,
    score_of_yours,
    standings,
    table,
)
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    no_barred_rows,
)

# Status and citizens


def _three_stations() -> Orleans:
    game = table(9, Phase.PLANNING)
    give(game, market="F' B' C' T'", bag="F K K S", coins=12, development=7, scholar=2, knight=2)
    give(game, stations="orleans blois vendome", town="vendome", farmer=1)
    give(game, 1, coins=15, development=4, stations="chartres", farmer=1)
    game.players[1].honours = (Honour.DEVELOPMENT_1,)
    return game


def _why_no_scholar(attempt: Try) -> str:
    if attempt.played("pass"):
        return "The University was ready, but you passed. Use it."
    if Place.UNIVERSITY in ready_places(attempt):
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


STATUS = Lesson(
    title="Rising in the world",
    goal="win status and a citizen",
    rival=RIVAL,
    standings=standings,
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
                    score_of_yours(),
                    "Players",
                    terms=["citizen"],
                ),
            ],
            task="Raise your status, and with it the worth of your three stations.",
            panels=("Development", "Players", "Followers"),
            edits=just(Place.FARM_HOUSE, Place.UNIVERSITY, Place.CASTLE),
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
            edits=just(Place.FARM_HOUSE, Place.UNIVERSITY),
            is_done=has_won_a_citizen,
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
    game = table(3, Phase.ACTIONS)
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
    game = table(7, Phase.PLANNING, "income pilgrimage")
    give(game, market="F' B' C' C T' T M", bag="K K K", coins=9, knight=3, craftsman=1)
    give(game, 1, coins=11, development=4)
    game.players[1].honours = (Honour.DEVELOPMENT_1,)
    return occupy(game, Place.CASTLE, "* . .")


def _why_not_three(attempt: Try) -> str:
    if Place.VILLAGE in ready_places(attempt):
        return (
            "The Village takes your Farmer and your Boatman, and the one Monk cannot replace "
            "both. Leave it empty, and the other three places can all be filled."
        )
    return "There were followers left for more. Go on filling until no place will take them."


THE_VILLAGE = Lesson(
    title="More from your bag",
    goal="fill three places at once",
    rival=RIVAL,
    standings=standings,
    exercises=[
        Exercise(
            position=_a_day_in_the_village,
            pages=[
                Page(
                    "Back to the early rounds. Each recruit moves you along a track of his kind, "
                    "and you can recruit him until it ends. The Village lets you choose: a "
                    "Boatman brings coins, a Craftsman technology, and a Trader a tile, a new "
                    "place of your own.",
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
            edits=[*just(Place.VILLAGE, Place.UNIVERSITY, Place.CASTLE), no_barred_rows],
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
                    "By round 7 you draw seven, and one is a Monk from the Monastery. A Monk "
                    "stands in for any follower. When you fill a place, he steps in by himself "
                    "wherever somebody is missing.",
                    [marks.follower(0, Role.MONK)],
                    terms=["Monk"],
                )
            ],
            task="Get three places ready. Choosing a filled place empties it again, so try "
            "things out before you choose Done.",
            panels=("Followers",),
            edits=just(Place.FARM_HOUSE, Place.VILLAGE, Place.UNIVERSITY, Place.CASTLE),
            is_done=lambda a: len(ready_places(a)) == 3,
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
    summary="Spend the first six rounds on Knights, technology, Monks and a place tile. The best "
    "tiles are the Bathhouse, for extra followers from your bag, and the School, where Scholars "
    "stand in for others. Then fill all the places that you can.",
)
