"""The lessons on time, death and the chronicle, and on how they end the game."""

from core.games.village import marks
from core.games.village.death import in_chronicle
from core.games.village.pieces import FARM, HORSE, Member, Place, Rest
from core.games.village.positions import Holdings, arranged
from core.games.village.state import Village
from tui.games.village.lessons.staging import (
    HORSE_AND_PLOW_FOR_6,
    HORSE_FOR_4,
    OX_AND_PLOW_FOR_5,
    OX_AND_WAGON_FOR_6,
    PARTS,
    PLOW_FOR_2,
    SCROLL_AND_HORSE_FOR_6,
    SCROLL_AND_OX_FOR_5,
    TIME_TRACK,
    TWO_SCROLLS_FOR_4,
    WAGON_FOR_3,
    Try,
    holds,
    idle_rival,
    just_the_round,
    no_mill,
    spaces,
    turn_is_over,
)
from tui.session.lessons import Exercise, Lesson, Page, only, reworded, without

_FARM_AND_BOOK = ("Farm", "Chronicle")
_STALLS = f"{HORSE_FOR_4} {OX_AND_PLOW_FOR_5} {TWO_SCROLLS_FOR_4}"
_GRAVES = [marks.rest(Rest.GRAVE)]
_WORKING = [
    no_mill,
    without("Only train, for later"),
    reworded({"Crafts": "The Crafts action gives you one good, for cubes, grain or time."}),
]


def _died(attempt: Try) -> bool:
    return len(attempt.now.dead) > len(attempt.start.dead)


def _is_remembered(attempt: Try) -> bool:
    return in_chronicle(attempt.now, 0) > in_chronicle(attempt.start, 0)


# Time and death


def _no_grain() -> Village:
    return arranged(
        [Holdings(time=1), Holdings()], _STALLS, crafts="green plague", travel="3 brown"
    )


def _why_no_horse(attempt: Try) -> str:
    if attempt.played("make"):
        return "That is how it works, but you made another good. Choose Horse."
    return "You left the action unused. After the cube, choose Horse: time alone pays for it."


def _praise_for_the_horse(attempt: Try) -> str:
    spent = "A horse for 6 time: 3 to train, and 3 to make it."
    if attempt.played("take plague"):
        spent = "A horse, for 6 time and 2 more for the plague cube, which green would have saved."
    return f"{spent} Your craftsman stays at the stables, so the next horse or ox takes only 3."


def _two_elders() -> Village:
    return arranged(
        [
            Holdings(members="1@farm 1@stables 2@office", time=7, dead="farm farm"),
            Holdings(members="1@farm 1@farm 1@farm", dead="farm"),
        ],
        _STALLS,
        round=3,
        crafts="green",
        family="pink",
        harvest="orange",
        travel="3 brown",
    )


def _why_no_child(attempt: Try) -> str:
    if attempt.played("recall"):
        return (
            "Calling a member home is allowed, but your family is no larger for it, and you lose "
            "a craftsman. Choose Have a child."
        )
    if attempt.played("take orange"):
        return "Grain is useful, but it replaces nobody. Choose Family."
    return "You left the action unused. After the cube, choose Have a child."


TIME_AND_DEATH = Lesson(
    title="Time and death",
    goal="get a third member into the chronicle",
    rival=idle_rival,
    status=just_the_round,
    exercises=[
        Exercise(
            position=_no_grain,
            pages=[
                Page(
                    "You can also pay for goods with time. A member from your farm trains in a "
                    "workshop, such as the stables, and becomes a craftsman. Training takes time "
                    "once, and each good that is made there takes some more.",
                    TIME_TRACK,
                    terms=["craftsman"],
                ),
                Page(
                    "Your farm's Time line counts the time that you spend, up to the † that means "
                    "a death. It never moves by itself. A black plague cube costs 2 "
                    "time and is not kept, but you still get the action.",
                    TIME_TRACK,
                    terms=["plague"],
                ),
                Page(
                    "Your four members are the first generation of the family, and so its eldest. "
                    "Their children will be the second, and so on to the fourth. On the board, ●2 "
                    "is a member of your second generation.",
                    [marks.member(0, Member(1, FARM))],
                    terms=["generation"],
                ),
            ],
            task="You have no grain. Get a horse all the same.",
            panels=("Farm", "Crafts"),
            edits=[*spaces("Crafts"), *_WORKING],
            is_done=lambda a: holds(a, HORSE) == 1,
            why_not=_why_no_horse,
            praise=_praise_for_the_horse,
            right=["take green from crafts", "make horse training 1@farm"],
            wrong=["take green from crafts", "make plow training 1@farm"],
        ),
        Exercise(
            position=_two_elders,
            pages=[
                Page(
                    "Two rounds later. After every 10 time, the count starts again, and "
                    "one of your eldest dies: a member of the earliest generation that is left. If "
                    "there are several, you choose. Your next death is 3 time away.",
                    TIME_TRACK,
                ),
                Page(
                    "Death can be a way to score. The dead are written into the village's book, "
                    "the chronicle. Three of your family there are worth 4 VP, four 7 VP, and "
                    "five or more 12 VP. You have two there so far.",
                    PARTS,
                    "Chronicle",
                    terms=["chronicle"],
                ),
                Page(
                    "Where a member stands when it dies decides its part of the chronicle, and "
                    "each part has few places, for all families together. If the part is full, the "
                    "member gets a grave, and no VP. Here, Farm is full, and Crafts has two free "
                    "places for craftsmen.",
                    [marks.rest(Rest.FARM), *_GRAVES],
                    "Chronicle",
                    terms=["grave"],
                ),
            ],
            task="Make a horse, which takes your last 3 time, and choose wisely who dies.",
            panels=_FARM_AND_BOOK,
            edits=[*spaces("Crafts"), only("Horse"), *_WORKING],
            is_done=_is_remembered,
            why_not=lambda a: (
                "That member died on the farm, and the Farm part of the chronicle is full. So it "
                "got a grave, which scores nothing. The Crafts part has room for your craftsman."
            ),
            praise="Your craftsman is in the Crafts part of the chronicle. That makes three "
            "of yours there, so you have 4 VP, and the horse as well.",
            right=["take green from crafts", "make horse", "bury 1@stables"],
            wrong=["take green from crafts", "make horse", "bury 1@farm"],
        ),
        Exercise(
            pages=[
                Page(
                    "Only two of your family are left. Every new job takes a member from the "
                    "farm, and a harvest needs one at home. The Family space brings a child, for "
                    "nothing. You can have seven children in all.",
                    [marks.member(0, Member(1, FARM)), marks.member(0, Member(2, Place.OFFICE))],
                )
            ],
            task="Replace the member that you lost.",
            panels=_FARM_AND_BOOK,
            edits=spaces("Harvest", "Family"),
            is_done=lambda a: bool(a.played("birth")),
            why_not=_why_no_child,
            praise="A child of the second generation, ready to work at once. It will not die "
            "while a member of the first generation is there to go before it.",
            right=["take pink from family", "birth"],
            wrong=["take pink from family", "recall 2@office"],
        ),
    ],
    summary="After every 10 time an eldest member dies. Three or more in the chronicle score, and "
    "graves do not. So spread your elders over its parts first, and have children early.",
)


# The end

_ODOS_SALES = f"{HORSE_AND_PLOW_FOR_6} {OX_AND_WAGON_FOR_6} {SCROLL_AND_OX_FOR_5}"
_YOUR_SALES = f"{SCROLL_AND_HORSE_FOR_6} {HORSE_FOR_4} {WAGON_FOR_3} {PLOW_FOR_2}"
_ODO = Holdings(
    members="2@farm 2@stables 3@farm",
    time=9,
    dead="farm farm council travel grave",
    customers=_ODOS_SALES,
)


def _an_elder_at_home() -> Village:
    you = Holdings(
        members="1@farm 2@stables 3@farm",
        time=6,
        dead="farm church church",
        customers=_YOUR_SALES,
    )
    return arranged([you, _ODO], _STALLS, round=5, crafts="green", travel="3 brown")


def _why_no_fourth(attempt: Try) -> str:
    if _died(attempt):
        return (
            "You trained the young one, so your eldest was still on the farm when the time ran "
            "out, and got a grave. Train the eldest: the member of the first generation."
        )
    return "Less than 4 time passed, so nobody died. Train your eldest to make a good."


def _one_place_left() -> Village:
    you = Holdings(
        members="2@stables 3@farm", time=8, dead="farm church church crafts", customers=_YOUR_SALES
    )
    return arranged([you, _ODO], _STALLS, round=5, harvest="green plague", travel="3 brown")


def _why_not_ended(attempt: Try) -> str:
    if attempt.now.ending or not turn_is_over(attempt):
        return ""
    return (
        "A green cube costs no time, so nobody died. Odo is 1 time from a death of his own, and "
        "could take the last place, and the game. This once, the plague cube is your friend."
    )


THE_END = Lesson(
    title="The end of the game",
    goal="fill the chronicle, and win",
    rival=idle_rival,
    exercises=[
        Exercise(
            position=_an_elder_at_home,
            pages=[
                Page(
                    "The game has no fixed length. It ends when the last place in the chronicle "
                    "is filled, or the last grave, by any family. Beside the round, you see the "
                    "fewest deaths that could end it. With two players, expect about four rounds.",
                    [*PARTS, *_GRAVES],
                    "Chronicle",
                ),
                Page(
                    "So the last places are a race. Your next death is 4 time away, and it takes "
                    "your only member of the first generation, who is on the farm. Farm is full, "
                    "but Crafts has room. A death waits until your action is over.",
                    [marks.rest(Rest.FARM), marks.rest(Rest.CRAFTS)],
                    "Chronicle",
                ),
            ],
            task="In this one turn, get a fourth member into the chronicle.",
            panels=_FARM_AND_BOOK,
            edits=[*spaces("Crafts"), *_WORKING],
            is_done=_is_remembered,
            why_not=_why_no_fourth,
            praise="Your eldest learnt a craft just in time, and died a craftsman. Four in the "
            "chronicle are worth 7 VP. Before every death, look where your eldest stand.",
            right=["take green from crafts", "make scroll training 1@farm"],
            wrong=["take green from crafts", "make scroll training 3@farm"],
        ),
        Exercise(
            position=_one_place_left,
            pages=[
                Page(
                    "When the end comes, everybody else has one more action, and a last mass is "
                    "held. Then customers, the chronicle, council, church, castles and coins "
                    "count, just as in your score so far. Unsold goods and cubes do not.",
                    PARTS,
                    "Chronicle",
                ),
                Page(
                    "Soon after, one place is left, under Crafts, and your eldest is a craftsman. "
                    "Odo is 2 VP ahead, but a fifth in the chronicle adds 5. End a game when that "
                    "leaves you ahead. When it would not, save your time, and score first.",
                    [marks.rest(Rest.CRAFTS)],
                    "Chronicle",
                ),
            ],
            task="Your next death is 2 time away. End the game now, and win it.",
            panels=_FARM_AND_BOOK,
            edits=spaces("Harvest"),
            is_done=lambda a: a.now.winners() == [0],
            why_not=_why_not_ended,
            praise=lambda a: (
                "Your fifth member filled the chronicle. Odo had his last action, the last mass "
                f"was held, and you win by {a.now.scores()[0]} VP to {a.now.scores()[1]}!"
            ),
            right=["take plague from harvest", "harvest"],
            wrong=["take green from harvest", "harvest"],
        ),
    ],
    summary="A plan for your first game: have children early, and send them to the church and the "
    "council. Buy goods, and sell on every market day. Get five elders into the chronicle. When "
    "it or the graves are full, the most VP win.",
)
