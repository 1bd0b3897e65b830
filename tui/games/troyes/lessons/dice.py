"""The first lessons: everyone's dice, and the events."""

from msgspec import structs

from core.games.troyes import cathedral, marks
from core.games.troyes.pieces import (
    COLUMNS,
    GREY,
    EventName,
)
from core.games.troyes.positions import Holdings, arranged
from core.games.troyes.state import Troyes
from tui.games.troyes.lessons.staging import (
    NO_EXTRAS,
    RIVAL,
    Try,
    deniers_won,
    dice,
    own_purse,
    points_and_deniers,
    points_won,
)
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    no_barred_rows,
    only,
)
from tui.session.menu import Menu

# Everyone's dice


def _a_building_site() -> Troyes:
    return arranged(
        [Holdings(), Holdings(deniers=6, points=3)],
        "w4 w2 y5 y3 w5@1 r2@1 w6@g r1@g",
        cathedral={2: "1", 5: "11"},
    )


EVERYONES_DICE = Lesson(
    title="Everyone's dice",
    goal="build on all three levels",
    rival=RIVAL,
    standings=points_and_deniers,
    exercises=[
        Exercise(
            position=_a_building_site,
            pages=[
                Page(
                    "You head a rich family in the city of Troyes, and so does your rival Odo. "
                    "You build the cathedral, run trades and drive off enemies, all for victory "
                    "points: VP for short. Whoever has more VP after four rounds wins.",
                    [marks.district(0), marks.district(1)],
                    "Dice",
                    terms=["VP"],
                ),
                Page(
                    "Your people are citizens, and each rolls you a die every round: red, white "
                    "or yellow. Your money is deniers. You and Odo take turns, and a turn is one "
                    "action, which uses up one, two or three dice of one colour.",
                    dice("w4 w2 y5 y3"),
                    "Dice",
                    terms=["citizen", "denier", "action"],
                ),
                Page(
                    "White dice build the cathedral. Each puts a cube of yours into the "
                    "column of its number, on the lowest free level. A cube scores 1 VP. It also "
                    "earns influence, which will later help you to mend bad dice.",
                    [marks.cathedral(1, 1), marks.cathedral(3, 0), *dice("w4 w2")],
                    "Cathedral",
                    terms=["cube", "level", "influence"],
                ),
            ],
            task="Build with both white dice. Choose Build, and both are picked for you to play.",
            panels=("Cathedral", "Dice"),
            edits=[only("build"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: points_won(a) == 2,
            why_not=lambda a: (
                "One die, one cube. An action can take up to three dice, so leave both picked, "
                "and choose Play these dice."
            ),
            praise="Two cubes, 2 VP. Your 4 built on the ground, and your 2 on top of Odo's cube.",
            right=["build", "use w4", "use w2", "done"],
            wrong=["build", "use w4", "done"],
        ),
        Exercise(
            pages=[
                Page(
                    "Odo has passed: he does no more in this round. Your purse is empty, but "
                    "yellow dice can farm. Add up their spots, the pips: every 2 pips bring "
                    "1 denier.",
                    dice("y5 y3"),
                    "Dice",
                    terms=["passed", "farm", "pip"],
                )
            ],
            task="Farm 4 deniers.",
            panels=("Dice", "Cathedral"),
            edits=[only("farm"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: deniers_won(a) == 4,
            why_not=lambda a: (
                "An odd pip is lost when a die farms alone. Together, your 5 and 3 make 8 pips, "
                "and so 4 deniers."
            ),
            praise="8 pips, 4 deniers. Your own dice are all used up now. But in Troyes, that "
            "does not end your round.",
            right=["farm", "use y5", "use y3", "done"],
            wrong=["farm", "use y5", "done"],
        ),
        Exercise(
            pages=[
                Page(
                    "Every die in the city is for sale, and its owner cannot refuse! Odo's are, "
                    "and so are those of Grey, a family that nobody plays. A die costs 2 deniers "
                    "if your action uses it alone, 4 as one of two dice, and 6 as one of three.",
                    [marks.district(1), marks.district(GREY), *dice("w5@1 w6@g")],
                    "Dice",
                    terms=["Grey"],
                ),
                Page(
                    "And you need one. When the game ends, each level of the cathedral without a "
                    "cube of yours costs you 2 VP. You have a cube on levels 1 and 2. Which white "
                    "die would reach the top?",
                    [marks.cathedral(column, 2) for column in range(COLUMNS)],
                    "Cathedral",
                ),
            ],
            task="Buy the die that builds on level 3. Choose the picked die to put it back, "
            "then the one that you want, and then Play these dice.",
            panels=("Cathedral", "Dice"),
            edits=[only("build"), *NO_EXTRAS],
            is_done=lambda a: not cathedral.missing_levels(a.now, 0),
            why_not=lambda a: (
                "That 6 built on level 1, where you had a cube already. Column 5 is two cubes "
                "high, so Odo's 5 reaches level 3. Put the 6 back, pick the 5, and then play."
            ),
            praise="Odo's own die has put you on top of his tower. For 2 deniers you scored "
            "1 VP, and saved 2 more at the end.",
            right=["build", "buy w5 from seat 2", "done"],
            wrong=["build", "buy w6 from grey", "done"],
        ),
    ],
    summary="The most VP after four rounds win. An action uses up to three dice of one colour, "
    "your own or bought ones. White dice are sure VP in the cathedral: get a cube onto each of "
    "its three levels.",
)


# Events


def _raiders() -> Troyes:
    return arranged(
        [Holdings(deniers=3), Holdings(deniers=8)],
        "r4 w6 y2 y5@1 w3@1",
        black=(6, 2),
        events={EventName.BRIGANDS: ""},
    )


def _no_cards_yet(menu: Menu) -> Menu:
    """Each die's row would name the cards that it could be kept for."""
    about = "Picks this die, or puts it back. You give up the dice that are picked."
    rows = [
        structs.replace(row, cells=row.cells[:1], detail=about)
        if set(row.marks) & set(dice("r4 w6 y2"))
        else row
        for row in menu.rows
    ]
    return structs.replace(menu, rows=rows)


def _why_no_defence(attempt: Try) -> str:
    if attempt.played("beat") < 2:
        return (
            "That beat the 6, and left the 2 and its influence to Odo. Before you defend, pick "
            "the black 2 as well: your red 4 counts 8, which is enough for both."
        )
    return (
        "Both are beaten, but each die that you give up is lost for your actions. Your red 4 "
        "counts 8, and does it alone."
    )


def _three_threats() -> Troyes:
    return arranged(
        [Holdings(deniers=1, influence=2), Holdings(deniers=8)],
        "r6 r4 y5@1 w3@1",
        round=2,
        events={EventName.SKIRMISHES: "11", EventName.WAR: "1", EventName.BRIGANDS: ""},
    )


def _why_no_victory(attempt: Try) -> str:
    if attempt.played("fight skirmishes"):
        return (
            "You finished Odo's work for him. His two cubes won him 2 VP and the card, and your "
            "one only 1 VP. Look for an event that you can fill by yourself."
        )
    if attempt.played("fight brigands"):
        return "The Brigands have three banners, which takes 9 pips. Use both of your dice."
    return (
        "Your 10 pips buy three cubes, too few to fill that event, so it pays no VP yet. One "
        "event has just three banners, all of them free."
    )


EVENTS = Lesson(
    title="Enemies at the gates",
    goal="drive off the raiders",
    rival=RIVAL,
    standings=own_purse,
    exercises=[
        Exercise(
            position=_raiders,
            pages=[
                Page(
                    "Every round brings new events: raids, wars and other troubles. They "
                    "stay, and strike again in each round. Many of them send black dice against "
                    "the city, which must be met before anyone takes an action.",
                    [marks.event(0), marks.event(1)],
                    "Events",
                    terms=["event", "black dice"],
                ),
                Page(
                    "In turn, you each give up dice of your own to beat the highest black die: at "
                    "least as many pips. Red dice are soldiers, and count double here. Whoever "
                    "cannot beat it loses 2 VP. Each black die that you do beat earns 1 "
                    "influence.",
                    [*marks.black_dice((6, 2)), *dice("r4")],
                    "Dice",
                ),
            ],
            task="Beat both black dice at once, and give up only one die.",
            panels=("Dice", "Events"),
            edits=[_no_cards_yet, *NO_EXTRAS],
            is_done=lambda a: a.played("beat") == 2 and a.played("use") == 1,
            why_not=_why_no_defence,
            praise="One soldier beat 8 pips: 2 influence for you, and your other dice are still "
            "there for your actions.",
            right=["beat 6", "beat 2", "use r4", "done"],
            wrong=["beat 6", "use r4", "done"],
        ),
        Exercise(
            position=_three_threats,
            pages=[
                Page(
                    "To drive an event away, fight it with an action. Each asks for pips of one "
                    'colour: "3 red" means that every 3 red pips put a cube of yours on one of its '
                    "dots, the banners. Each cube earns 1 influence.",
                    [marks.event(place) for place in range(4)],
                    "Events",
                    terms=["fight", "banner"],
                ),
                Page(
                    "When its last banner is filled, an event pays. Whoever has most cubes on it "
                    'gets the VP under "1st", and the next gets those under "2nd". If all the '
                    "cubes are yours, you get both.",
                    [marks.event(place) for place in range(4)],
                    "Events",
                ),
            ],
            task="Score 3 VP with your red 6 and 4, and leave Odo none.",
            panels=("Events", "Dice"),
            edits=[only("fight"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: points_won(a) == 3,
            why_not=_why_no_victory,
            praise="The Brigands are gone for good, with their black die. Both prizes are yours: "
            "3 VP, and 3 influence for the cubes. Only the first event, Marauding, always comes "
            "back.",
            right=["fight brigands at 4", "use r6", "use r4", "done"],
            wrong=["fight skirmishes at 2", "use r4", "done"],
        ),
    ],
    summary="Meet black dice with as little as you can. Then look at the events: one that you "
    "can fill, with most of its cubes, is among the best ways to score.",
)
