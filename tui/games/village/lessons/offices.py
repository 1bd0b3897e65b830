"""The lessons on what living members score: the council, travel and the church."""

from core.games.village import marks
from core.games.village.pieces import BAG, CHURCH, COIN, COUNCIL, Item, Member, Place
from core.games.village.positions import Holdings, arranged
from core.games.village.state import Village
from tui.games.village.lessons.staging import (
    HORSE_FOR_4,
    OX_AND_PLOW_FOR_5,
    TWO_SCROLLS_FOR_4,
    Try,
    holds,
    idle_rival,
    just_the_round,
    spaces,
)
from tui.session.lessons import Exercise, Lesson, Page, no_barred_rows, reworded

_STALLS = f"{HORSE_FOR_4} {OX_AND_PLOW_FOR_5} {TWO_SCROLLS_FOR_4}"
_ELDERS = "1@farm 1@farm 1@farm 1@farm"
_COUNCIL = [marks.place(stage) for stage in COUNCIL]
_CHURCH = [marks.place(stage) for stage in CHURCH]


def _has(attempt: Try, place: Place, generation: int = 2) -> bool:
    return Member(generation, place) in attempt.now.families[0].members


# Council and travel


def _one_green() -> Village:
    you = Holdings(members=f"{_ELDERS} 2@farm", stock="scroll wagon green")
    return arranged(
        [you, Holdings()],
        _STALLS,
        round=2,
        council="green pink",
        family="4 orange",
    )


def _why_not_in_the_council(attempt: Try) -> str:
    if _has(attempt, COUNCIL[0], generation=1):
        return (
            "That is one of your eldest, who die first, and a stage scores only while its member "
            "lives. Send the member of the second generation."
        )
    if attempt.played("promote"):
        return (
            "That works, but it used up your scroll, which you will need for the next stage. Take "
            "the green cube, and pay with 2 green."
        )
    return "You left the action unused. After the cube, choose Enter the council."


def _why_not_at_stage_two(attempt: Try) -> str:
    if _has(attempt, COUNCIL[1]):
        return (
            "You rose to stage 2, but did not get the cubes for your journey. As your privilege, "
            "choose Take any 2 cubes, and then brown twice."
        )
    if attempt.played("promote"):
        return "A second member at stage 1 scores nothing. Let your first one rise to stage 2."
    return "Your member stayed at stage 1, which scores nothing. Choose Rise to stage 2."


def _wagon_and_brown() -> Village:
    you = Holdings(members=f"{_ELDERS} 2@council-2", stock="wagon 2 brown", time=3)
    return arranged([you, Holdings()], _STALLS, round=2, travel="green", family="3 orange")


COUNCIL_AND_TRAVEL = Lesson(
    title="Council and travel",
    goal="win 6 VP without selling anything",
    rival=idle_rival,
    status=just_the_round,
    exercises=[
        Exercise(
            position=_one_green,
            pages=[
                Page(
                    "The village council has four steps, called stages. To enter it, or to rise "
                    "one stage, pay 2 green cubes or a scroll, and a little time. A member scores "
                    "0, 2, 4 or 6 VP by its stage, but only if it is alive at the end.",
                    _COUNCIL,
                    "Council",
                    terms=["stage"],
                ),
                Page(
                    "Each stage also gives you something at once: a gift, called its privilege. "
                    "The first gives the start marker, with which you begin the next round. On "
                    "later visits you may use a privilege again without rising, for nothing.",
                    _COUNCIL[:1],
                    "Council",
                    terms=["privilege", "start marker"],
                ),
            ],
            task="Send the member who will live longest to the council. Pay with green cubes, "
            "and keep your scroll.",
            panels=("Farm", "Council"),
            edits=[*spaces("Council"), no_barred_rows],
            is_done=lambda a: _has(a, COUNCIL[0]) and holds(a, Item.SCROLL) == 1,
            why_not=_why_not_in_the_council,
            praise="Four of your family will die before this one, so it has a long career ahead. "
            "Send the young to the council, and put the old where the chronicle has room.",
            right=["take green from council", "promote 2@farm with green+green", "take marker"],
            wrong=["take green from council", "promote 1@farm with green+green", "take marker"],
        ),
        Exercise(
            pages=[
                Page(
                    "Stage 2 is worth 2 VP, and its privilege is any 2 cubes. Stage 3 gives any "
                    "good. At stage 4, each visit turns a coin into 3 VP. You will want 2 brown "
                    "cubes in a moment, for a journey.",
                    _COUNCIL[1:],
                    "Council",
                )
            ],
            task="Rise to stage 2 with your scroll, and take 2 brown cubes as your privilege.",
            panels=("Farm", "Council"),
            edits=[*spaces("Council"), no_barred_rows],
            is_done=lambda a: _has(a, COUNCIL[1]) and holds(a, Item.BROWN) == 2,
            why_not=_why_not_at_stage_two,
            praise="2 VP, and just the cubes that you need. A scroll costs only one pink cube, so "
            "it is the cheap way up.",
            right=["take pink from council", "promote 2@council-1 with scroll", "gain brown+brown"],
            wrong=["take pink from council", "promote 2@council-1 with scroll", "gain green+green"],
        ),
        Exercise(
            position=_wagon_and_brown,
            pages=[
                Page(
                    "Travel sends a member to a castle next to the village, and later on to the "
                    "next. Each trip costs a wagon, 2 time and the cubes that its road shows. The "
                    "road to Alder Castle costs 2 brown.",
                    [marks.place(Place.CASTLE_A), marks.road(Place.FARM, Place.CASTLE_A)],
                    "Travel",
                    terms=["castle"],
                ),
                Page(
                    "A first visit gives the castle's reward: 3 VP at the two nearest. The castles "
                    "that you have seen score too, even after the traveller's death: 1 VP for one, "
                    "3 for two, 6 for three, and up to 18 for all six.",
                    [marks.place(Place.CASTLE_A), marks.place(Place.CASTLE_B)],
                    "Travel",
                ),
            ],
            task="Travel to a castle.",
            panels=("Travel", "Farm"),
            edits=[
                *spaces("Travel"),
                no_barred_rows,
                reworded({"Alder Castle": "The castle gives 3 VP, and having seen one scores 1."}),
            ],
            is_done=lambda a: bool(a.now.families[0].castles),
            why_not=lambda a: "You have the wagon and the cubes. Choose Alder Castle.",
            praise="3 VP from the castle, and 1 for having seen it. Your traveller is an elder, "
            "which is good: the chronicle's Travel part is waiting.",
            right=["take green from travel", "travel 1@farm to castle-a with wagon+brown+brown"],
            wrong=["take green from travel", "pass"],
        ),
    ],
    summary="Council stages cost green cubes or scrolls, and score while the member lives, so send "
    "the young. Castles cost a wagon and cubes, and score for good, so send the old.",
)


# Church and mass


def _the_last_two_cubes() -> Village:
    you = Holdings(members="1@stables 1@stables 1@smithy 1@smithy 2@farm", stock="grain coin")
    odo = Holdings(members="1@farm 1@farm 1@farm 1@church-1")
    return arranged([you, odo], _STALLS, round=2, church="orange brown")


def _why_not_for_brown(attempt: Try) -> str:
    if not attempt.played("devote"):
        return "You left the action unused. After the cube, send your member into the bag."
    if not holds(attempt, COIN):
        return (
            "Your coin stood in for the brown cube, but you will need it in a moment. Take the "
            "brown cube, and pay with that."
        )
    return (
        "That works, and is often worth it, but it cost 3 time. Here a brown cube lies on the "
        "space: take it, and pay with that."
    )


def _why_not_in_the_lead(attempt: Try) -> str:
    return (
        "You and Odo each had one member at stage 1, so you both won the 2 VP. One grain would "
        "have put you above him, and added 1 VP for the stage."
    )


CHURCH_AND_MASS = Lesson(
    title="Church and mass",
    goal="lead in the church as the round ends",
    rival=idle_rival,
    status=just_the_round,
    exercises=[
        Exercise(
            position=_the_last_two_cubes,
            pages=[
                Page(
                    "The church is the cheapest way to VP. A member there scores 2, 3, 4 or 6 VP "
                    "by its stage, if it is alive at the end. But the way in leads through the "
                    "black bag, where members wait, safe from death.",
                    [marks.place(BAG), *_CHURCH],
                    "Church",
                    terms=["black bag"],
                ),
                Page(
                    "The Church action puts a member into the bag, for 1 brown cube or 3 time. "
                    "When the round's last cube is taken, a mass is held, at which members come "
                    "out of the bag. Only two cubes are left now.",
                    [marks.place(BAG)],
                    "Church",
                    terms=["mass"],
                ),
            ],
            task="Put your young member into the black bag. Spend no time, and keep your coin.",
            panels=("Farm", "Church"),
            edits=spaces("Church"),
            is_done=lambda a: a.played("devote 2@farm with brown") == 1,
            why_not=_why_not_for_brown,
            praise="One brown cube, and your member is in the bag. Now Odo takes the last cube, "
            "and the mass begins.",
            right=["take brown from church", "devote 2@farm with brown"],
            wrong=["take orange from church", "devote 2@farm with time"],
        ),
        Exercise(
            pages=[
                Page(
                    "Four figures leave the bag at each mass, and the bag always holds four monks "
                    "who are nobody's. Members who are drawn go to stage 1, and the others wait "
                    "for the next mass. For a coin, you can buy yours out first.",
                    [marks.place(BAG), *_CHURCH[:1]],
                    "Church",
                    terms=["monk"],
                )
            ],
            task="Make sure that your member enters the church at this mass.",
            panels=("Farm", "Church"),
            edits=spaces("Church"),
            is_done=lambda a: bool(a.played("buy out")),
            why_not=lambda a: (
                "That leaves it to the draw, which here misses your member one time in five, and "
                "more often when the bag is fuller. Only the coin makes it sure."
            ),
            praise="Your member stands at stage 1, beside Odo's, and is worth 2 VP. With few in "
            "the bag and many masses to come, you can save the coin and trust the draw.",
            right=["buy out 2@bag with coin"],
            wrong=["pass"],
        ),
        Exercise(
            pages=[
                Page(
                    "Next, members may climb: to stage 2 for 1 grain, to stage 3 for 2 more, and "
                    "to stage 4 for 4 more. Then the family with the most members in the church "
                    "wins 2 VP, at every mass. In a tie, the highest member decides.",
                    _CHURCH,
                    "Church",
                    terms=["climb"],
                )
            ],
            task="You and Odo have one member each. Win the 2 VP for yourself alone.",
            panels=("Farm", "Church"),
            edits=spaces("Church"),
            is_done=lambda a: _has(a, CHURCH[1]),
            why_not=_why_not_in_the_lead,
            praise="1 VP more for the stage, and 2 for leading in the church, which you will win "
            "again at each mass until Odo catches up. A new round begins, with new cubes.",
            right=["climb 2@church-1 with grain"],
            wrong=["pass"],
        ),
    ],
    summary="A brown cube sends a member towards the church, and grain lifts it there. The family "
    "with the most members wins 2 VP at every mass, so get in early.",
)
