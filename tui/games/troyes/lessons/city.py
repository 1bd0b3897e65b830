"""Citizens in the buildings, and on the cards."""

from core.games.troyes import marks
from core.games.troyes.pieces import (
    BISHOPRIC,
    BUILDINGS,
    CITY_HALL,
    Card,
)
from core.games.troyes.positions import Holdings, arranged
from core.games.troyes.state import Troyes
from tui.games.troyes.lessons.staging import (
    NO_EXTRAS,
    RIVAL,
    Try,
    deniers_won,
    own_purse,
    points_won,
)
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    no_barred_rows,
    no_note,
    only,
)

# Citizens


def _settlers() -> Troyes:
    return arranged(
        [Holdings(deniers=5, influence=4, spare=2), Holdings(deniers=5, influence=4, spare=2)],
        city=("gg001.", "1.g ..g", "0g 0g 11"),
    )


def _why_not_there(attempt: Try) -> str:
    if attempt.played("settle palace"):
        return (
            "That is a third red die, at 2 deniers a round, and you still have no white one for "
            "the cathedral. White dice come from the Bishopric."
        )
    return (
        "The right building, but a middle space is one push nearer the way out. The first space "
        "of a row is the safest."
    )


def _a_full_city_hall() -> Troyes:
    return arranged(
        [Holdings(deniers=1, influence=2, spare=1), Holdings(deniers=8)],
        "y6 y3 y2 r2@1 w3@1",
        city=("gg1101", "01g 11g", "00 g1 0g"),
    )


def _why_not_that_row(attempt: Try) -> str:
    if attempt.played("use y6"):
        return "You pushed out a citizen of your own, for no gain. Odo is last in another row."
    return (
        "That wins you a die, but only from Grey. The row of 2 and 5 ends with Odo: there you "
        "gain a die and he loses one, and it costs you only your lowest."
    )


CITIZENS = Lesson(
    title="A place in the city",
    goal="win two more dice",
    rival=RIVAL,
    standings=own_purse,
    exercises=[
        Exercise(
            position=_settlers,
            pages=[
                Page(
                    "Your dice come from three buildings. A citizen in the Palace rolls a red die, "
                    "in the Bishopric a white one, and in City Hall a yellow one. Each round pays "
                    "you 10 deniers, less wages: 2 for each red die, and 1 for each white.",
                    [marks.building(building) for building in BUILDINGS],
                    terms=["Palace", "Bishopric", "City Hall", "wages"],
                ),
                Page(
                    "A game begins with you settling six citizens. The Palace is dear, so favour "
                    "the other two. Later, newcomers enter a row from the left and push it along. "
                    "Whoever drops off its end is expelled, and rolls no more dice.",
                    [marks.building(BISHOPRIC), marks.building(CITY_HALL)],
                    terms=["settling", "expelled"],
                ),
            ],
            task="You have no white die yet. Settle where you will keep one longest.",
            panels=("Buildings",),
            edits=[no_barred_rows, no_note],
            is_done=lambda a: bool(a.played("settle bishopric b inner")),
            why_not=_why_not_there,
            praise="A white die in every round, and it would take three newcomers to push you out.",
            right=["settle bishopric b inner"],
            wrong=["settle bishopric a middle"],
        ),
        Exercise(
            position=_a_full_city_hall,
            pages=[
                Page(
                    "During the game, placing a citizen is an action. It takes a spare citizen, "
                    "one who has no work yet, and one die of the building's colour. Its number "
                    "says which row you enter, so a low die serves as well as a high one.",
                    [marks.space(CITY_HALL, space) for space in range(6)],
                    "Buildings",
                    terms=["spare"],
                )
            ],
            task="Place a citizen in City Hall so that one of Odo's is expelled.",
            panels=("Buildings", "Dice"),
            edits=[only("enter"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: 1 in a.now.expelled[CITY_HALL],
            why_not=_why_not_that_row,
            praise="Out he goes! From the next round on you roll a die more, and Odo a die less. "
            "For the rest of this round, Odo's other citizens in City Hall are safe.",
            right=["enter city-hall", "use y2", "done", "from supply"],
            wrong=["enter city-hall", "use y6", "done", "from supply"],
        ),
    ],
    summary="More citizens in the buildings mean more free dice. Place them in the first rounds, "
    "with your low dice, while there is time for them to pay.",
)


# Cards

THREE_IN_CITY_HALL = ("gg1101", "01g 10g", "0g 0g 10")


def _market_day() -> Troyes:
    return arranged(
        [Holdings(deniers=4, influence=4), Holdings(deniers=8)],
        "y5 y4 y3 r2@1 w3@1",
        city=THREE_IN_CITY_HALL,
    )


def _why_no_merchant(attempt: Try) -> str:
    if attempt.played("farm"):
        return (
            "A farm pays 1 denier for 2 pips, and the Merchant pays 2. Even after his fee that is "
            "more, and from then on he is free."
        )
    if not attempt.played("recruit"):
        return (
            "That took a citizen away from rolling dice, so you would have one die less in every "
            "round. Recruit a new one: 2 influence is a small price."
        )
    return "The more pips, the more often a card works. Give the Merchant all three dice."


def _a_sculptor() -> Troyes:
    return arranged(
        [Holdings(deniers=14, influence=3, spare=1, points=9), Holdings(deniers=8, points=14)],
        "y6 y4 y5@1 y2@g",
        round=3,
        hired={Card.MERCHANT: "0."},
    )


def _why_no_statues(attempt: Try) -> str:
    if attempt.played("activate sculptor"):
        return (
            f"That made {points_won(attempt)} VP. Five take 15 pips: your 6 and 4, and Odo's 5. "
            "Pick his die as the third before you play."
        )
    return "That is a slow way to VP, with the game half over. The Sculptor gives them at once."


CARDS = Lesson(
    title="A trade of your own",
    goal="hire two citizens",
    rival=RIVAL,
    standings=own_purse,
    exercises=[
        Exercise(
            position=_market_day,
            pages=[
                Page(
                    "Each of the first three rounds brings three cards. To activate one, give it "
                    "dice of its colour: it works once each time that their pips reach its number. "
                    "The Merchant pays 2 deniers for every 2 yellow pips, twice as much as a farm.",
                    [marks.card(Card.MERCHANT)],
                    "Cards",
                    terms=["activate"],
                ),
                Page(
                    "The first time, you must hire: pay the card's fee in deniers, and put a "
                    "citizen on it, who scores VP at the end. If you have no spare citizen, "
                    "recruit a new one for 2 influence.",
                    [marks.card(Card.MERCHANT)],
                    "Cards",
                    terms=["hire", "fee", "recruit"],
                ),
            ],
            task="Activate the Merchant with all your dice, and recruit a citizen for him.",
            panels=("Cards", "Dice"),
            edits=[only("card", "farm"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: deniers_won(a) == 8 and bool(a.played("recruit")),
            why_not=_why_no_merchant,
            praise="12 deniers for a fee of 4, and 2 VP at the end. From now on the Merchant "
            "works for you without a fee, as often as you bring him dice.",
            right=[
                "recruit",
                "activate merchant",
                "use y5",
                "use y4",
                "use y3",
                "times 6",
                "from supply",
            ],
            wrong=["farm", "use y5", "use y4", "use y3", "done"],
        ),
        Exercise(
            position=_a_sculptor,
            pages=[
                Page(
                    "Two rounds later. The early cards give deniers, influence or help for a "
                    "later action. Such help is stored on the card until you call on it. Those of "
                    "round 3 give VP, and they are what you have saved for: the Sculptor gives 1 "
                    "VP for every 3 yellow pips.",
                    [marks.card(c) for c in (Card.SCULPTOR, Card.PILGRIMAGE, Card.TROUBADOUR)],
                    "Cards",
                )
            ],
            task="Score 5 VP with one action. Your own two dice will not be enough.",
            panels=("Cards", "Dice"),
            edits=[
                only("card", "Merchant", "Sculptor", "Pilgrimage"),
                no_barred_rows,
                *NO_EXTRAS,
            ],
            is_done=lambda a: points_won(a) == 5,
            why_not=_why_no_statues,
            praise="5 VP now, and 3 more at the end for your citizen on the card. Odo gets 6 "
            "deniers for his die, but he can no longer use it himself.",
            right=[
                "activate sculptor",
                "use y6",
                "use y4",
                "buy y5 from seat 2",
                "times 5",
                "from supply",
            ],
            wrong=["activate sculptor", "use y6", "use y4", "times 3", "from supply"],
        ),
    ],
    summary="Cards decide most games. Hire one that pays deniers early on. From round 3, hire "
    "those that pay VP, and feed them the highest dice in the city, turn after turn.",
)
