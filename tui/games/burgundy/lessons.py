"""Burgundy's lessons. The rival only ever takes silver, so that he spoils no plan."""

from collections.abc import Callable

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.burgundy import marks
from core.games.burgundy.pieces import ANIMALS, GOODS, TRIPLET, Kind, Ware
from core.games.burgundy.positions import Holdings, arranged, cards
from core.games.burgundy.state import Burgundy
from core.games.burgundy.units import SILVER
from tui.session.lessons import (
    Attempt,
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
from tui.session.scene import Scene
from tui.text.spans import Text

Try = Attempt[Burgundy]

_OWN = ("Estates", "Dice and projects")
_TABLE = (*_OWN, "Display")
_WARES = ("Goods and animals", "Dice and projects")
_DICE = [marks.die(0, die) for die in range(1, 7)]
_RIVAL = preferring("done", "silver")

_WITHOUT_WORKERS = {
    "Take": "Spend a die on a card that lies by its number. The card becomes a project.",
    "Place": "Spend the die that a project needs, and put the card into your estate.",
}
_FIRST_STEPS = [reworded(_WITHOUT_WORKERS), no_barred_rows, no_note]
_PLAIN_BONUSES = without("Take 2 goods", "Take 2 animals")


def _placed(game: Burgundy, kind: Kind) -> int:
    return sum(len(s.cards) for s in game.players[0].estate.sets if s.kind is kind)


def _has_triplet(kind: Kind) -> Callable[[Try], bool]:
    """And has chosen its bonus."""
    return lambda a: _placed(a.now, kind) >= TRIPLET and bool(a.played("bonus"))


def _turn_is_over(attempt: Try) -> bool:
    return attempt.now.turn != attempt.start.turn


def _vp_and_silver(scene: Scene[Burgundy]) -> list[Text]:
    scores, silver = scene.game.scores(), scene.game.players[0].silver
    you, rival = ([scene.who(n), " ", scene.number(n, VP, scores[n]), " VP"] for n in scene.order)
    return [[you, ", ", scene.amount(0, SILVER, silver)], rival]


def _project(card: str) -> list[Mark]:
    return [marks.project(0, each) for each in cards(card)]


def _on_display(row: int, card: str) -> list[Mark]:
    return [marks.display_number(row), *(marks.display(row, each) for each in cards(card))]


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


_THREE_OF_A_TYPE = Lesson(
    title="Three of a type",
    goal="finish three Mines",
    rival=_RIVAL,
    standings=_vp_and_silver,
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
                    "Cards come in seven types. Three of one type make a triplet, and triplets "
                    "bring most of the VP. One or two of a type score nothing. You have one Mine "
                    "so far; three are worth 4 VP, and a bonus of your choice.",
                    [marks.kind(Kind.MINE), marks.estate(0, Kind.MINE)],
                    terms=["triplet", "bonus"],
                ),
                Page(
                    "You hold two dice, and spend one each turn. A card that waits to go into "
                    "your estate is a project, and only the die that it shows can place it. A "
                    "placed card also gives you something: a Mine gives 2 silver, the money.",
                    [*_DICE, *_project("mine-3")],
                    "Dice and projects",
                    terms=["project", "silver"],
                ),
            ],
            task="Choose Place a project, and put a second Mine into your estate.",
            panels=_OWN,
            edits=[only("Place"), *_FIRST_STEPS],
            is_done=lambda a: _placed(a.now, Kind.MINE) == 2,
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
                    "number takes it. It then waits as a project. You may hold three projects.",
                    [marks.display_number(row) for row in range(1, 7)],
                    "Display",
                    terms=["display"],
                ),
                Page(
                    "So every card costs two turns and two dice: one to take it, and another to "
                    "place it. There are two Mines on offer. Only one of them fits both of the "
                    "dice that you hold.",
                    [*_on_display(4, "mine-6"), *_on_display(6, "mine-5"), *_DICE],
                    "Display",
                ),
            ],
            task="Take the Mine that your other die can place.",
            panels=("Dice and projects", "Display"),
            edits=[only("Take", "Place"), *_FIRST_STEPS],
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
                    "type, and 1 for starting the round. It pays to be quick, also because the "
                    "bonuses shrink from round to round.",
                    [marks.estate(0, Kind.MINE), *_project("mine-6")],
                )
            ],
            task="Place your third Mine, and choose a bonus.",
            panels=_TABLE,
            edits=[only("Take", "Place", "Take 3 VP", "Take 3 silver"), *_FIRST_STEPS],
            is_done=_has_triplet(Kind.MINE),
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

_ODOS_START = Holdings(estate=["ship-2 ship-5", "pasture-1"])


def _dice_that_miss() -> Burgundy:
    return arranged(
        [Holdings(estate=["knowledge-1"], projects="knowledge-3"), _ODOS_START],
        hand=(5, 1, 6, 1),
        turn=2,
        start=1,
        display={1: "castle-4", 4: "bank-5", 5: "mine-2"},
    )


def _no_third_knowledge() -> Burgundy:
    return arranged(
        [Holdings(estate=["knowledge-1 knowledge-3"], workers=2), _ODOS_START],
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
    if attempt.played("place") and _placed(attempt.now, Kind.KNOWLEDGE) < TRIPLET:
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


_WORKERS = Lesson(
    title="Workers and jokers",
    goal="finish three Knowledge cards",
    rival=_RIVAL,
    exercises=[
        Exercise(
            position=_dice_that_miss,
            pages=[
                Page(
                    "Your Knowledge card needs a 3, and you hold a 5 and a 1. That happens all "
                    "the time, and workers are the cure: each one that you hand in turns a die "
                    "up or down by one.",
                    [*_DICE, *_project("knowledge-3")],
                    terms=["worker"],
                ),
                Page(
                    "Any die can hire workers, which fills them up to 2. So a die that fits "
                    "nothing is never wasted. You need not count: the menu adds the workers that "
                    "a move needs to its cost.",
                    _DICE,
                ),
            ],
            task="Get the Knowledge card into your estate in two turns.",
            panels=_TABLE,
            edits=[only("Take", "Place", "TopUpWorkers"), no_note],
            is_done=lambda a: _placed(a.now, Kind.KNOWLEDGE) == 2,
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
                    "unfinished set.",
                    _on_display(2, "cloister-6"),
                    "Display",
                    terms=["joker"],
                ),
                Page(
                    "A 2 takes it and a 6 places it. You have neither, but you have two workers. "
                    "And the numbers go round: one worker turns a 1 into a 6, or a 6 into a 1.",
                    [*_on_display(2, "cloister-6"), *_DICE],
                    "Display",
                ),
            ],
            task="Take the Cloister, then place it as your third Knowledge card.",
            panels=_TABLE,
            edits=[only("Take", "Place"), _PLAIN_BONUSES, without("Buy"), no_note],
            is_done=_has_triplet(Kind.KNOWLEDGE),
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
    summary="A worker turns a die by one, and any die hires two. Keep some at hand, so that no "
    "turn is lost. A Cloister finishes any set.",
)


# Extra actions


def _a_castle() -> Burgundy:
    return arranged(
        [Holdings(estate=["mine-1 mine-2", "bank-5"], projects="castle-2 mine-5"), _ODOS_START],
        hand=(2, 3),
        round="B",
        turn=2,
        start=1,
        display={1: "watchtower-2", 3: "knowledge-6", 4: "castle-1", 6: "cloister-1"},
    )


def _three_silver() -> Burgundy:
    estate = ["mine-1 mine-2 mine-5", "castle-2", "bank-5 market-3"]
    return arranged(
        [Holdings(estate=estate, firsts="mine", silver=3), _ODOS_START],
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
    if _placed(attempt.now, Kind.BUILDING) == TRIPLET:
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


_EXTRA_ACTIONS = Lesson(
    title="Two actions in a turn",
    goal="finish two triplets",
    rival=_RIVAL,
    exercises=[
        Exercise(
            position=_a_castle,
            pages=[
                Page(
                    "The game has only thirty turns, so every extra action is precious. Placing "
                    "a Castle gives you one at once, and for that action you may pretend to hold "
                    "any number that you like.",
                    _project("castle-2"),
                )
            ],
            task="Your third Mine needs a 5. Place it in this turn all the same.",
            panels=_TABLE,
            edits=[only("Take", "Place"), _PLAIN_BONUSES, without("Buy"), no_note],
            is_done=_has_triplet(Kind.MINE),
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
                    "Bank, Market, Watchtower and the other cards of their colour are all of one "
                    "type: Buildings. Each does something else when placed, and any three are a "
                    "triplet. You have two.",
                    [marks.estate(0, Kind.BUILDING), *_on_display(1, "watchtower-2")],
                    "Estates",
                ),
                Page(
                    "This is what silver is for. Once a turn, before or after your own action, "
                    "you may buy for 3 silver: three cards are turned up. Use the die of one "
                    "for an extra action, or keep one as a project.",
                ),
            ],
            task="Take the Watchtower. Then buy, and place it in the same turn.",
            panels=_TABLE,
            edits=[only("Take", "Place", "Buy", "End your turn"), _PLAIN_BONUSES, no_note],
            is_done=_has_triplet(Kind.BUILDING),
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


_GOODS_AND_ANIMALS = Lesson(
    title="Animals and goods",
    goal="score 5 VP without a triplet",
    rival=_RIVAL,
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
            panels=_WARES,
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
                    "Whoever sold last also starts the next round, and has the 1 VP for that.",
                    [marks.ware(0, good) for good in GOODS],
                )
            ],
            task="Sell three goods with one die. You have two turns.",
            panels=_WARES,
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


_THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo in two turns",
    rival=_RIVAL,
    exercises=[
        Exercise(
            position=_two_turns_left,
            pages=[
                Page(
                    "It is round 5, you have two turns left, and Odo is ahead. When the game "
                    "ends, projects, unfinished sets, unsold goods, workers and silver all score "
                    "nothing. So begin no set that you cannot finish.",
                    [marks.estate(0, Kind.CASTLE), *_project("ship-3 pasture-4")],
                ),
                Page(
                    "One prize needs no triplet. The first player with a card of each of the "
                    "seven types in their estate scores 3 VP, and the second scores 1 VP.",
                    [marks.estate(0, kind) for kind in Kind],
                ),
            ],
            task="Score the 3 VP for all seven types.",
            panels=_OWN,
            edits=[only("Place"), without("Other die"), no_note],
            is_done=lambda a: a.now.players[0].estate.all_seven is not None and _turn_is_over(a),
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
                    _DICE,
                    terms=["trade"],
                )
            ],
            task="Win the game.",
            panels=_TABLE,
            edits=[only("Take", "Place", "Convert"), no_note],
            is_done=lambda a: a.now.scores()[0] > a.now.scores()[1],
            why_not=_why_no_win,
            praise=lambda a: f"You win, by {a.now.scores()[0]} VP to {a.now.scores()[1]}!",
            right=["convert with 3", "pay 3w 0s", "pay 1w 2s"],
            wrong=["place ship-3 with 3"],
        ),
    ],
    summary="That is the whole game. Collect two or three types at a time, and take only cards "
    "that you can place soon. Hire workers when nothing fits, buy whenever you have 3 silver, "
    "and leave no set unfinished.",
)

LESSONS = [_THREE_OF_A_TYPE, _WORKERS, _EXTRA_ACTIONS, _GOODS_AND_ANIMALS, _THE_LAST_ROUND]
