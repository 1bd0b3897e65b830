"""Events and deeds, and the last round."""

from core.games.orleans import marks
from core.games.orleans.pieces import (
    Deed,
    Honour,
    Hourglass,
    Phase,
    Place,
    Role,
)
from core.games.orleans.positions import give, leave_free
from core.games.orleans.state import Orleans
from tui.games.orleans.lessons.staging import (
    RIVAL,
    Try,
    has_planned,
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
    no_note,
    without,
)

# Events and deeds


def _an_empty_larder() -> Orleans:
    game = table(4, Phase.PLANNING, "harvest pilgrimage")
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
    game = table(13, Phase.PLANNING)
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


EVENTS_AND_DEEDS = Lesson(
    title="Hard times, good deeds",
    goal="find food, and finish a deed",
    rival=RIVAL,
    standings=standings,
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
                    "must give up a follower, good or station for each missing coin.",
                    [marks.event(Hourglass.HARVEST)],
                    "Followers",
                    terms=["food", "torture"],
                ),
            ],
            task="Get through this round without losing a coin.",
            panels=("Followers", "Events"),
            edits=just(Place.FARM_HOUSE, Place.UNIVERSITY, Place.CASTLE),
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
                    "coins there. The four that you began with must stay.",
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
            edits=just(Place.TOWN_HALL),
            is_done=has_won_a_citizen,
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
    game = table(18, Phase.PLANNING, "pilgrimage")
    give(game, market="F' F B' C' C T' K", bag="K K S S M", coins=38, development=19)
    give(game, goods="grain cheese wine wool", stations="orleans blois tours chinon")
    give(game, town="le-blanc", farmer=3, boatman=1, craftsman=1, knight=3, scholar=3)
    give(game, 1, coins=50, development=15, goods="grain cheese cheese wine brocade", farmer=3)
    give(game, 1, stations="chartres etampes montargis briare", town="briare", knight=4)
    game.players[0].honours = (Honour.DEVELOPMENT_1, Honour.DEVELOPMENT_2)
    game.players[1].honours = (Honour.KNIGHTS,)
    return game


def _why_not_enough(attempt: Try) -> str:
    ready = ready_places(attempt)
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


THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo",
    rival=RIVAL,
    standings=standings,
    exercises=[
        Exercise(
            position=_the_last_plan,
            pages=[
                Page(
                    "It is round 18, and Odo is well ahead. Followers, tiles and technology score "
                    "nothing at the end. All that counts is here: coins, goods, and your status "
                    "for each station and citizen.",
                    score_of_yours(),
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
            is_done=has_planned(Place.UNIVERSITY, Place.GUILDHALL),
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
                    score_of_yours(),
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
    summary="That is the heart of it. First make your bag work, with Knights, technology and "
    "Monks. Then recruit Scholars for status, travel and build, and race for citizens. Leave no "
    "follower idle: Boatmen and deeds pay coins, and coins are VP.",
)
