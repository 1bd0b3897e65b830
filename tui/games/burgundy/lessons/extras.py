"""Extra actions, goods and animals, and the last round."""

from core.games.burgundy import marks
from core.games.burgundy.pieces import ANIMALS, GOODS, TRIPLET, Kind, Ware
from core.games.burgundy.positions import Holdings, arranged
from core.games.burgundy.state import Burgundy
from tui.games.burgundy.lessons.staging import (
    DICE,
    OWN,
    PLAIN_BONUSES,
    RIVAL,
    TABLE,
    WARES,
    Try,
    has_triplet,
    on_display,
    placed,
    project,
    turn_is_over,
)
from tui.games.burgundy.lessons.triplets import ODOS_START
from tui.session.lessons import (
    Exercise,
    Lesson,
    Page,
    no_note,
    only,
    without,
)

# Extra actions


def _a_castle() -> Burgundy:
    return arranged(
        [Holdings(estate=["mine-1 mine-2", "bank-5"], projects="castle-2 mine-5"), ODOS_START],
        hand=(2, 3),
        round="B",
        turn=2,
        start=1,
        display={1: "watchtower-2", 3: "knowledge-6", 4: "castle-1", 6: "cloister-1"},
    )


def _three_silver() -> Burgundy:
    estate = ["mine-1 mine-2 mine-5", "castle-2", "bank-5 market-3"]
    return arranged(
        [Holdings(estate=estate, firsts="mine", silver=3), ODOS_START],
        hand=(1, 6),
        round="B",
        turn=5,
        start=1,
        display={1: "watchtower-2", 3: "knowledge-6", 4: "castle-1", 6: "knowledge-1"},
        deck="castle-2 knowledge-5 mine-4",
    )


def _why_no_free_action(attempt: Try) -> str:
    if not attempt.played("take"):
        return ""
    if attempt.played("place castle"):
        return "The Castle's action works with any number, so it could have placed the Mine."
    return "That used up your turn. Your 2 places the Castle, and the Castle acts once more."


def _why_no_purchase(attempt: Try) -> str:
    if placed(attempt.now, Kind.BUILDING) == TRIPLET:
        return ""
    if attempt.played("take") > attempt.played("take watchtower"):
        return "Only the Watchtower is a Building. Your 1 takes it."
    if attempt.played("buy") and not attempt.played("take watchtower"):
        return (
            "You bought too soon. A bought die must be used at once, and you have no project for "
            "it to place. Take the Watchtower first."
        )
    if attempt.played("keep"):
        return "Keeping a card used up the purchase. Use the bought 2 to place the Watchtower."
    if attempt.played("done"):
        return "Silver scores nothing in your purse. Choose Buy cards, and see what dice come up."
    return ""


EXTRA_ACTIONS = Lesson(
    title="Two actions in a turn",
    goal="finish two triplets",
    rival=RIVAL,
    exercises=[
        Exercise(
            position=_a_castle,
            pages=[
                Page(
                    "The game has only thirty turns, so every extra action is precious. Placing "
                    "a Castle gives you one at once, and for that action you may pretend to hold "
                    "any number that you like.",
                    project("castle-2"),
                )
            ],
            task="Your third Mine needs a 5. Place it in this turn all the same.",
            panels=TABLE,
            edits=[only("Take", "Place"), PLAIN_BONUSES, without("Buy"), no_note],
            is_done=has_triplet(Kind.MINE),
            why_not=_why_no_free_action,
            praise="Two cards placed with one die. Keep a Castle as a project until you have "
            "something that is hard to reach.",
            right=["place castle-2 with 2", "place mine-5", "bonus 3s"],
            wrong=["take knowledge-6 from 3 with 3"],
        ),
        Exercise(
            position=_three_silver,
            pages=[
                Page(
                    "Bank, Market, Watchtower, Warehouse and a few more are all of one type: "
                    "Buildings. Each does something else when placed, and any three are a "
                    "triplet. You have two.",
                    [marks.estate(0, Kind.BUILDING), *on_display(1, "watchtower-2")],
                    "Estates",
                ),
                Page(
                    "This is what silver is for. Once a turn, before or after your own action, "
                    "you may buy for 3 silver: three cards are turned up. Use the die of one "
                    "for an extra action, or keep one as a project.",
                ),
            ],
            task="Take the Watchtower. Then buy, and place it in the same turn.",
            panels=TABLE,
            edits=[only("Take", "Place", "Buy", "End your turn"), PLAIN_BONUSES, no_note],
            is_done=has_triplet(Kind.BUILDING),
            why_not=_why_no_purchase,
            praise="Taken and placed in one turn. With three dice to choose from, a purchase "
            "usually fits something.",
            right=[
                "take watchtower-2 from 1 with 1",
                "buy",
                "place watchtower-2 with 2",
                "bonus 3w",
            ],
            wrong=["buy"],
        ),
    ],
    summary="A Castle gives an extra action, and so do 3 silver. Mines and Banks bring that "
    "silver: spend it whenever you have a project to place or a card to take.",
)


# Goods and animals

_ODOS_MIDDLE = Holdings(estate=["knowledge-2 knowledge-5 knowledge-6"], firsts="knowledge")


def _three_animals() -> Burgundy:
    own = Holdings(storage="sheep cow chicken dark dark light", projects="pasture-4 ship-3")
    game = arranged([own, _ODOS_MIDDLE], hand=(4, 3, 5, 1), round="C", turn=2)
    for pile, ware in ((1, Ware.DARK), (3, Ware.PIG)):
        top = game.piles[pile].index(ware)
        game.piles[pile] = game.piles[pile][top:] + game.piles[pile][:top]
    return game


def _why_no_pig(attempt: Try) -> str:
    if attempt.played("draw sheep"):
        return "You have a sheep already. A second one only begins a new group, and scores nothing."
    return (
        "A Ship brings goods. Animals come with a Pasture." if attempt.played("place ship") else ""
    )


def _why_no_sale(attempt: Try) -> str:
    if attempt.played("draw light"):
        return "A sale takes one colour only. A third dark good would make your next one larger."
    if attempt.played("sell"):
        return (
            "A sale costs a turn however few goods it takes, so collect first. The Ship brings "
            "a third dark good."
        )
    return ""


GOODS_AND_ANIMALS = Lesson(
    title="Animals and goods",
    goal="score 5 VP without a triplet",
    rival=RIVAL,
    exercises=[
        Exercise(
            position=_three_animals,
            pages=[
                Page(
                    "Placing a Pasture brings you one of the two animals on offer. They score in "
                    "groups of different kinds: 1 VP for two kinds, 2 VP for three, and 4 VP for "
                    "all four. You have a sheep, a cow and a chicken.",
                    [marks.ware(0, animal) for animal in ANIMALS],
                    terms=["animal"],
                ),
                Page(
                    "Placing a Ship brings you one of the two goods on offer, in the same way. "
                    "Goods come in three colours. They score nothing until you sell them.",
                    [marks.ware(0, good) for good in GOODS],
                    terms=["goods"],
                ),
            ],
            task="First the animals: place the Pasture, and take the one that scores.",
            panels=WARES,
            edits=[only("Place"), no_note],
            is_done=lambda a: bool(a.played("draw pig")),
            why_not=_why_no_pig,
            praise="All four kinds: 4 VP in place of 2. And the Pasture still counts towards a "
            "triplet of Pastures, so it scores twice.",
            right=["place pasture-4 with 4", "draw pig from 4"],
            wrong=["place pasture-4 with 4", "draw sheep from 3"],
        ),
        Exercise(
            pages=[
                Page(
                    "One die sells all your goods of one colour, for 1 VP and 1 silver each. "
                    "Light goods need a 1 or 2, medium ones a 3 or 4, and dark ones a 5 or 6. "
                    "Whoever sold last takes over as start player, with the 1 VP that goes with "
                    "it.",
                    [marks.ware(0, good) for good in GOODS],
                )
            ],
            task="Sell three goods with one die. You have two turns.",
            panels=WARES,
            edits=[only("Place", "Sell"), no_note],
            is_done=lambda a: len(a.now.players[0].sold) >= 3,
            why_not=_why_no_sale,
            praise="3 VP, and 3 silver as well: just enough to buy an extra action.",
            right=["place ship-3 with 3", "draw dark from 2", "sell dark with 5"],
            wrong=["sell dark with 5"],
        ),
    ],
    summary="Take animals of kinds that you lack, and goods of the colour that you have. Ships "
    "and Pastures are good sets to collect: they score on the way, and again as a triplet.",
)


# The last round


def _two_turns_left() -> Burgundy:
    own = Holdings(
        estate=[
            "mine-1 mine-2 mine-5",
            "ship-1 ship-2 ship-4",
            "knowledge-1 knowledge-3 knowledge-4",
            "cloister-1 cloister-2 cloister-5",
            "bank-5 market-3 church-1",
            "castle-1",
        ],
        firsts="mine ship cloister",
        projects="pasture-4 ship-3",
        storage="sheep cow chicken",
        sold="dark dark light",
        workers=4,
        silver=2,
    )
    odo = Holdings(
        estate=[
            "pasture-1 pasture-2 pasture-5",
            "knowledge-2 knowledge-5 knowledge-6",
            "ship-3 ship-5 ship-6",
            "bank-4 watchtower-1 carpenter-2",
        ],
        firsts="pasture knowledge building",
        storage="sheep cow chicken pig",
        sold="medium medium medium light light",
        points=5,
    )
    display = {1: "mine-6", 2: "knowledge-2", 5: "ship-1"}
    return arranged([own, odo], hand=(4, 3), round="E", turn=5, start=1, display=display)


def _why_no_seventh(attempt: Try) -> str:
    if attempt.played("place ship"):
        return "A fourth Ship begins a set that you cannot finish. The type you lack is Pasture."
    if attempt.played("place pasture-4 with 3"):
        return "That handed in a worker, and you will need every one. Your 4 fits as it is."
    return ""


def _why_no_win(attempt: Try) -> str:
    yours, odos = attempt.now.scores()
    if attempt.played("place", "take"):
        return "This is your last turn, and that card can never become a triplet. Trade for VP."
    return f"That leaves you at {yours} VP to {odos}. Trade all six for 2 VP, and you are ahead."


THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo in two turns",
    rival=RIVAL,
    exercises=[
        Exercise(
            position=_two_turns_left,
            pages=[
                Page(
                    "It is round 5, you have two turns left, and Odo is ahead. When the game "
                    "ends, projects, unfinished sets, unsold goods, workers and silver all score "
                    "nothing. So begin no set that you cannot finish.",
                    [marks.estate(0, Kind.CASTLE), *project("ship-3 pasture-4")],
                ),
                Page(
                    "One prize needs no triplet. The first player with a card of each of the "
                    "seven types in their estate scores 3 VP, and the second scores 1 VP.",
                    [marks.estate(0, kind) for kind in Kind],
                ),
            ],
            task="Score the 3 VP for all seven types.",
            panels=OWN,
            edits=[only("Place"), without("Other die"), no_note],
            is_done=lambda a: a.now.players[0].estate.all_seven is not None and turn_is_over(a),
            why_not=_why_no_seventh,
            praise="All seven types: 3 VP for a single card. That brings you within 1 VP of Odo.",
            right=["place pasture-4 with 4", "draw sheep from 3"],
            wrong=["place ship-3 with 3"],
        ),
        Exercise(
            pages=[
                Page(
                    "One die is left. Any die can take 1 silver, or trade what you have left "
                    "over: 1 VP for every three workers and silver, in any mix. That is poor "
                    "value early on, but just right for your last turn.",
                    DICE,
                    terms=["trade"],
                )
            ],
            task="Win the game.",
            panels=TABLE,
            edits=[only("Take", "Place", "Convert"), no_note],
            is_done=lambda a: a.now.scores()[0] > a.now.scores()[1],
            why_not=_why_no_win,
            praise=lambda a: f"You win, by {a.now.scores()[0]} VP to {a.now.scores()[1]}!",
            right=["convert with 3", "pay 3w 0s", "pay 1w 2s"],
            wrong=["place ship-3 with 3"],
        ),
    ],
    summary="That is the heart of it. Collect two or three types at a time, and take only cards "
    "that you can place soon. Hire workers when nothing fits, buy whenever you have 3 silver, and "
    "leave no set unfinished.",
)
