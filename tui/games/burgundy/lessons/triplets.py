"""The first lessons: triplets, and the workers and jokers that finish them."""

from core.games.burgundy import marks
from core.games.burgundy.pieces import TRIPLET, Kind
from core.games.burgundy.positions import Holdings, arranged
from core.games.burgundy.state import Burgundy
from tui.games.burgundy.lessons.staging import (
    DICE,
    FIRST_STEPS,
    OWN,
    PLAIN_BONUSES,
    RIVAL,
    TABLE,
    Try,
    has_triplet,
    on_display,
    placed,
    project,
    vp_and_silver,
)
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    no_note,
    only,
    without,
)

# Three of a type


def _one_mine() -> Burgundy:
    return arranged(
        [
            Holdings(estate=["mine-1"], projects="mine-3 bank-4"),
            Holdings(estate=["bank-6 market-1 church-2"], firsts="building"),
        ],
        hand=(3, 4, 6, 2),
        turn=3,
        start=1,
        display={1: "castle-3", 2: "bank-5", 4: "mine-6", 5: "castle-1", 6: "mine-5"},
    )


def _why_not_that_mine(attempt: Try) -> str:
    if attempt.played("take mine-5"):
        return (
            "That Mine needs a 5 to be placed, and you would have to hope for one. Look at both "
            "numbers: the die that takes a card, and the die that places it."
        )
    return "That spent your 4, which was the only die to take the Mine that your 6 can place."


THREE_OF_A_TYPE = Lesson(
    title="Three of a type",
    goal="finish three Mines",
    rival=RIVAL,
    standings=vp_and_silver,
    exercises=[
        Exercise(
            position=_one_mine,
            pages=[
                Page(
                    "You are a prince in Burgundy, and build up your estate out of cards. Your "
                    "rival Odo does the same. After five rounds of six turns, whoever has more "
                    "victory points, VP for short, wins.",
                    [marks.estate(0, kind) for kind in Kind],
                    terms=["estate", "VP"],
                ),
                Page(
                    "Cards come in seven types. A set of three of one type is a triplet, and "
                    "triplets bring most of the VP. One or two of a type score nothing. You have "
                    "one Mine so far; three are worth 4 VP, and a bonus of your choice.",
                    [marks.kind(Kind.MINE), marks.estate(0, Kind.MINE)],
                    terms=["triplet", "bonus"],
                ),
                Page(
                    "You hold two dice, and spend one each turn. A card that waits to go into "
                    "your estate is a project, and only the die that it shows can place it. A "
                    "placed card also gives you something: a Mine gives 2 silver, the money.",
                    [*DICE, *project("mine-3")],
                    "Dice and projects",
                    terms=["project", "silver"],
                ),
            ],
            task="Choose Place a project, and put a second Mine into your estate.",
            panels=OWN,
            edits=[only("Place"), *FIRST_STEPS],
            is_done=lambda a: placed(a.now, Kind.MINE) == 2,
            why_not=lambda a: (
                "The Bank gives silver, but it is a Building, not a Mine. It starts a new "
                "set, and leaves your Mine alone. Finished sets are what wins."
            ),
            praise="Two Mines, and 2 silver for placing this one. Now Odo has his turn, and you "
            "draw a new die for the one that you spent.",
            right=["place mine-3 with 3"],
            wrong=["place bank-4 with 4"],
        ),
        Exercise(
            pages=[
                Page(
                    "New cards come from the display. Each lies by a number, and a die of that "
                    "number takes it. It then waits as a project. You may hold three; a fourth "
                    "pushes one out.",
                    [marks.display_number(row) for row in range(1, 7)],
                    "Display",
                    terms=["display"],
                ),
                Page(
                    "So every card costs two turns and two dice: one to take it, and another to "
                    "place it. There are two Mines on offer. Only one of them fits both of the "
                    "dice that you hold.",
                    [*on_display(4, "mine-6"), *on_display(6, "mine-5"), *DICE],
                    "Display",
                ),
            ],
            task="Take the Mine that your other die can place.",
            panels=("Dice and projects", "Display"),
            edits=[only("Take", "Place"), *FIRST_STEPS],
            is_done=lambda a: bool(a.played("take mine-6")),
            why_not=_why_not_that_mine,
            praise="Your 4 took it, and your 6 is still in your hand to place it. Planning your "
            "two dice together is the heart of this game.",
            right=["take mine-6 from 4 with 4"],
            wrong=["take mine-5 from 6 with 6"],
        ),
        Exercise(
            pages=[
                Page(
                    "Odo has 5 VP: 3 for his Buildings, 1 for being the first to finish that "
                    "type, and 1 while he is the start player. It pays to be quick, also because "
                    "the bonuses shrink from round to round.",
                    [marks.estate(0, Kind.MINE), *project("mine-6")],
                )
            ],
            task="Place your third Mine, and choose a bonus.",
            panels=TABLE,
            edits=[only("Take", "Place", "Take 3 VP", "Take 3 silver"), *FIRST_STEPS],
            is_done=has_triplet(Kind.MINE),
            why_not=lambda a: (
                "A project scores nothing until it is placed. Your 6 fits the Mine: choose Place "
                "a project."
                if a.played("take")
                else ""
            ),
            praise=lambda a: (
                "A triplet! It scores 4 VP, and 1 more because nobody finished Mines before you. "
                f"You have {a.now.scores()[0]} VP to Odo's {a.now.scores()[1]}."
            ),
            right=["place mine-6 with 6", "bonus 3vp"],
            wrong=["take bank-5 from 2 with 2"],
        ),
    ],
    summary="The most VP after five rounds win. One die takes a card, another places it, and "
    "three of a type score. So collect the types that you have already begun.",
)


# Workers and jokers

ODOS_START = Holdings(estate=["ship-2 ship-5", "pasture-1"])


def _dice_that_miss() -> Burgundy:
    return arranged(
        [Holdings(estate=["knowledge-1"], projects="knowledge-3"), ODOS_START],
        hand=(5, 1, 6, 1),
        turn=2,
        start=1,
        display={1: "castle-4", 4: "bank-5", 5: "mine-2"},
    )


def _no_third_knowledge() -> Burgundy:
    return arranged(
        [Holdings(estate=["knowledge-1 knowledge-3"], workers=2), ODOS_START],
        hand=(1, 4, 1),
        turn=4,
        start=1,
        display={1: "castle-4", 2: "cloister-6", 4: "bank-5", 5: "mine-2"},
    )


def _why_no_knowledge(attempt: Try) -> str:
    if not attempt.played("take"):
        return ""
    if not attempt.played("workers"):
        return (
            "Another project does not help to place this one: you would only be hoping for a 3. "
            "Hire workers with one die, and they can turn the other."
        )
    return "You had the workers. Choose Place a project: they turn your die into the 3."


def _why_no_joker(attempt: Try) -> str:
    if attempt.played("place") and placed(attempt.now, Kind.KNOWLEDGE) < TRIPLET:
        return (
            "That began a set of Cloisters. Three of them score 6 VP, but take long. Choose the "
            "row in which the Cloister counts as a Knowledge card."
        )
    if attempt.played("take") > attempt.played("take cloister"):
        return "That card cannot join your Knowledge cards. Only the Cloister fits any set."
    if attempt.now.players[0].workers == 0 and not attempt.played("place"):
        return (
            "Turning your 4 into a 2 took both workers, and none is left to place the Cloister. "
            "Your 1 needs only one."
        )
    return ""


WORKERS = Lesson(
    title="Workers and jokers",
    goal="finish three Knowledge cards",
    rival=RIVAL,
    exercises=[
        Exercise(
            position=_dice_that_miss,
            pages=[
                Page(
                    "Your Knowledge card needs a 3, and you hold a 5 and a 1. That happens all "
                    "the time, and workers are the cure: each one that you hand in turns a die "
                    "up or down by one.",
                    [*DICE, *project("knowledge-3")],
                    terms=["worker"],
                ),
                Page(
                    "Any die can hire workers, which fills them up to 2. So a die that fits "
                    "nothing is never wasted. You need not count: the menu adds the workers that "
                    "a move needs to its cost.",
                    DICE,
                ),
            ],
            task="Get the Knowledge card into your estate in two turns.",
            panels=TABLE,
            edits=[only("Take", "Place", "TopUpWorkers"), no_note],
            is_done=lambda a: placed(a.now, Kind.KNOWLEDGE) == 2,
            why_not=_why_no_knowledge,
            praise="Two workers turned your die into a 3. Placing a Knowledge card gives 2 "
            "workers, so you have them back already.",
            right=["workers with 5", "place knowledge-3 with 1"],
            wrong=["take mine-2 from 5 with 5"],
        ),
        Exercise(
            position=_no_third_knowledge,
            pages=[
                Page(
                    "There is no third Knowledge card, and the display is only refilled between "
                    "rounds. But there is a Cloister, and that is a joker: it can join any "
                    "unfinished set, and any card can join Cloisters that are waiting.",
                    on_display(2, "cloister-6"),
                    "Display",
                    terms=["joker"],
                ),
                Page(
                    "A 2 takes it and a 6 places it. You have neither, but you have two workers. "
                    "And the numbers go round: one worker turns a 1 into a 6, or a 6 into a 1.",
                    [*on_display(2, "cloister-6"), *DICE],
                    "Display",
                ),
            ],
            task="Take the Cloister, then place it as your third Knowledge card.",
            panels=TABLE,
            edits=[only("Take", "Place"), PLAIN_BONUSES, without("Buy"), no_note],
            is_done=has_triplet(Kind.KNOWLEDGE),
            why_not=_why_no_joker,
            praise="A triplet out of dice that fitted nothing: 4 VP, 1 for being first, and the "
            "bonus. A Cloister is never useless.",
            right=[
                "take cloister-6 from 2 with 1",
                "place cloister-6 on knowledge with 1",
                "bonus 3vp",
            ],
            wrong=["take cloister-6 from 2 with 1", "place cloister-6 with 1"],
        ),
    ],
    summary="A worker turns a die by one, and any die fills them up to two. Keep some at hand, so "
    "that no turn is lost. A Cloister finishes any set.",
)
