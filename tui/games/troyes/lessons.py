"""The lessons of Troyes. The rival passes as soon as he can, so that his dice stay for sale."""

from collections.abc import Sequence

from msgspec import structs

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.games.troyes import cathedral, marks, scoring
from core.games.troyes.pieces import (
    BISHOPRIC,
    BUILDINGS,
    CITY_HALL,
    COLUMNS,
    GREY,
    Card,
    Character,
    EventName,
)
from core.games.troyes.positions import Holdings, arranged, dice_of
from core.games.troyes.state import Troyes
from core.games.troyes.units import DENIER, INFLUENCE
from tui.session.lessons import (
    Attempt,
    Exercise,
    Lesson,
    Page,
    no_barred_rows,
    no_note,
    only,
    preferring,
    without,
)
from tui.session.menu import Menu
from tui.session.scene import Scene
from tui.text.spans import Text, joined

Try = Attempt[Troyes]

_RIVAL = preferring("pass")
_NO_EXTRAS = [without("Reroll or flip", "Do less", "Other citizen", "Another citizen"), no_note]


def _dice(text: str) -> Sequence[Mark]:
    return marks.dice(dice_of(text))


def _points_won(attempt: Try) -> int:
    return attempt.now.players[0].points - attempt.start.players[0].points


def _deniers_won(attempt: Try) -> int:
    return attempt.now.players[0].deniers - attempt.start.players[0].deniers


def _points(scene: Scene[Troyes], seat: int) -> Text:
    return [scene.who(seat), " ", scene.number(seat, VP, scene.game.players[seat].points), " VP"]


def _own_purse(scene: Scene[Troyes]) -> list[Text]:
    own = scene.game.players[0]
    purse = scene.amount(0, DENIER, own.deniers), scene.amount(0, INFLUENCE, own.influence)
    return [joined([_points(scene, 0), *purse], ", ")]


def _points_and_deniers(scene: Scene[Troyes]) -> list[Text]:
    deniers = scene.amount(0, DENIER, scene.game.players[0].deniers)
    return [[_points(scene, 0), ", ", deniers], _points(scene, 1)]


# Everyone's dice


def _a_building_site() -> Troyes:
    return arranged(
        [Holdings(), Holdings(deniers=6, points=3)],
        "w4 w2 y5 y3 w5@1 r2@1 w6@g r1@g",
        cathedral={2: "1", 5: "11"},
    )


_EVERYONES_DICE = Lesson(
    title="Everyone's dice",
    goal="build on all three levels",
    rival=_RIVAL,
    standings=_points_and_deniers,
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
                    _dice("w4 w2 y5 y3"),
                    "Dice",
                    terms=["citizen", "denier", "action"],
                ),
                Page(
                    "White dice build the cathedral. Each puts a cube of yours into the "
                    "column of its number, on the lowest free level. A cube scores 1 VP. It also "
                    "earns influence, which will later help you to mend bad dice.",
                    [marks.cathedral(1, 1), marks.cathedral(3, 0), *_dice("w4 w2")],
                    "Cathedral",
                    terms=["cube", "level", "influence"],
                ),
            ],
            task="Build with both white dice. They come picked, ready to be played.",
            panels=("Cathedral", "Dice"),
            edits=[only("build"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: _points_won(a) == 2,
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
                    _dice("y5 y3"),
                    "Dice",
                    terms=["passed", "farm", "pip"],
                )
            ],
            task="Farm 4 deniers.",
            panels=("Dice", "Cathedral"),
            edits=[only("farm"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: _deniers_won(a) == 4,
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
                    [marks.district(1), marks.district(GREY), *_dice("w5@1 w6@g")],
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
            edits=[only("build"), *_NO_EXTRAS],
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
        if set(row.marks) & set(_dice("r4 w6 y2"))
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


_EVENTS = Lesson(
    title="Enemies at the gates",
    goal="drive off the raiders",
    rival=_RIVAL,
    standings=_own_purse,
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
                    "least as many pips. Red dice are soldiers, and count double here. Each black "
                    "die that you beat earns 1 influence. Whoever is too weak loses 2 VP.",
                    [*marks.black_dice((6, 2)), *_dice("r4")],
                    "Dice",
                ),
            ],
            task="Beat both black dice at once, and give up only one die.",
            panels=("Dice", "Events"),
            edits=[_no_cards_yet, *_NO_EXTRAS],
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
                    'gets the VP under "1st" and keeps the card, and the next gets those under '
                    '"2nd". If all the cubes are yours, you get both.',
                    [marks.event(place) for place in range(4)],
                    "Events",
                ),
            ],
            task="Score 3 VP with your red 6 and 4, and leave Odo none.",
            panels=("Events", "Dice"),
            edits=[only("fight"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: _points_won(a) == 3,
            why_not=_why_no_victory,
            praise="The Brigands are gone for good, with their black die. Both prizes are yours: "
            "3 VP, and 3 influence for the cubes.",
            right=["fight brigands at 4", "use r6", "use r4", "done"],
            wrong=["fight skirmishes at 2", "use r4", "done"],
        ),
    ],
    summary="Meet black dice with as little as you can. Then look at the events: one that you "
    "can fill, with most of its cubes, is among the best ways to score.",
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


_CITIZENS = Lesson(
    title="A place in the city",
    goal="win two more dice",
    rival=_RIVAL,
    standings=_own_purse,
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
            edits=[only("enter"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: 1 in a.now.expelled[CITY_HALL],
            why_not=_why_not_that_row,
            praise="Out he goes! From the next round on you roll a die more, and Odo a die less. "
            "He cannot be expelled from City Hall again in this round.",
            right=["enter city-hall", "use y2", "done", "from supply"],
            wrong=["enter city-hall", "use y6", "done", "from supply"],
        ),
    ],
    summary="More citizens in the buildings mean more free dice. Place them in the first rounds, "
    "with your low dice, while there is time for them to pay.",
)


# Cards

_THREE_IN_CITY_HALL = ("gg1101", "01g 10g", "0g 0g 10")


def _market_day() -> Troyes:
    return arranged(
        [Holdings(deniers=4, influence=4), Holdings(deniers=8)],
        "y5 y4 y3 r2@1 w3@1",
        city=_THREE_IN_CITY_HALL,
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
            f"That made {_points_won(attempt)} VP. Five take 15 pips: your 6 and 4, and Odo's 5. "
            "Pick his die as the third before you play."
        )
    return "That is a slow way to VP, with the game half over. The Sculptor gives them at once."


_CARDS = Lesson(
    title="A trade of your own",
    goal="hire two citizens",
    rival=_RIVAL,
    standings=_own_purse,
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
            edits=[only("card", "farm"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: _deniers_won(a) == 8 and bool(a.played("recruit")),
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
                    "Two rounds later. The early cards give deniers, influence or help for a later "
                    "action. Those of round 3 give VP, and they are what you have saved for: the "
                    "Sculptor gives 1 VP for every 3 yellow pips.",
                    [marks.card(c) for c in (Card.SCULPTOR, Card.PILGRIMAGE, Card.TROUBADOUR)],
                    "Cards",
                )
            ],
            task="Score 5 VP with one action. Your own two dice will not be enough.",
            panels=("Cards", "Dice"),
            edits=[
                only("card", "Merchant", "Sculptor", "Pilgrimage"),
                no_barred_rows,
                *_NO_EXTRAS,
            ],
            is_done=lambda a: _points_won(a) == 5,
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


# Influence


def _a_dreadful_roll() -> Troyes:
    return arranged(
        [Holdings(deniers=3, influence=4, points=4), Holdings(deniers=8, points=6)],
        "y2 y1 y1 y1@g",
        round=2,
        city=_THREE_IN_CITY_HALL,
        events={EventName.CIVIL_WAR: ""},
    )


def _why_no_flip(attempt: Try) -> str:
    if attempt.played("reroll"):
        return (
            "A reroll mends only one die, and only with luck. Now you lack the influence for a "
            "flip, which would have mended all three for certain."
        )
    if attempt.played("recruit"):
        return "A new citizen does not mend your dice, and now you lack the influence for a flip."
    if attempt.played("flip"):
        return "A flip costs the same for one die as for three. Pick them all."
    return "Your 4 pips buy just one cube. Spend influence first: that does not end your turn."


def _why_no_peace(attempt: Try) -> str:
    if attempt.played("fight civil-war"):
        return "Its four banners take 16 pips, so it needs all three of your dice."
    return (
        "Marauding takes dice of any one colour and never goes away, but it pays 3 VP at most. "
        "The Civil War pays 6, and costs you 3 deniers a round for as long as it stays."
    )


_INFLUENCE = Lesson(
    title="Make your own luck",
    goal="get 6 VP from a bad roll",
    rival=_RIVAL,
    standings=_own_purse,
    exercises=[
        Exercise(
            position=_a_dreadful_roll,
            pages=[
                Page(
                    "The Civil War would pay 6 VP for 16 yellow pips, and you have rolled a 2, a 1 "
                    "and a 1. This is what influence is for. Spend it before your action, on your "
                    "own dice: it does not end your turn.",
                    [marks.event(1), *_dice("y2 y1 y1")],
                    "Dice",
                ),
                Page(
                    "For 1 influence you reroll a die, and take what comes. For 4 you flip up to "
                    "three dice onto their backs: a 1 becomes a 6, a 2 a 5, and a 3 a 4. So the "
                    "worst roll is nearly as good as the best.",
                    _dice("y2 y1 y1"),
                    "Dice",
                    terms=["reroll", "flip"],
                ),
            ],
            task="Make sure of at least 16 yellow pips.",
            panels=("Dice", "Events"),
            edits=[only("fight", "influence"), *_NO_EXTRAS],
            is_done=lambda a: a.played("flip") == 3,
            why_not=_why_no_flip,
            praise="6, 6 and 5: from 4 pips to 17. And it is still your turn.",
            right=["flip y2", "flip y1", "flip y1"],
            wrong=["reroll y1"],
        ),
        Exercise(
            pages=[
                Page(
                    "Be quick now. Good dice do not lie around for long: on his turn, Odo could "
                    "buy your sixes just as you buy his.",
                    _dice("y6 y6 y5"),
                    "Dice",
                )
            ],
            task="Score 6 VP.",
            panels=("Events", "Dice"),
            edits=[only("fight"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: _points_won(a) == 6,
            why_not=_why_no_peace,
            praise="Peace, 6 VP, and the four cubes have paid back all your influence.",
            right=["fight civil-war at 2", "use y6", "use y6", "use y5", "done"],
            wrong=["fight marauding at 1", "use y6", "use y6", "done"],
        ),
        Exercise(
            pages=[
                Page(
                    "When nothing is left that is worth its price, pass. That ends your round and "
                    "brings 2 deniers, and 1 more each time that your turn would have come again. "
                    "The round is over when all have passed, or no die is left.",
                    _dice("y1@g"),
                    "Dice",
                    terms=["pass"],
                )
            ],
            task="Only Grey's yellow 1 is left. End the round as rich as you can.",
            panels=("Dice", "Events"),
            edits=[only("farm", "Pass"), *_NO_EXTRAS],
            is_done=lambda a: bool(a.played("pass")),
            why_not=lambda a: (
                "You paid 2 deniers for a single pip, which farms nothing. Not every die is worth "
                "buying: a pass would have paid you 2."
            ),
            praise="2 deniers for doing nothing, and a new round begins: income, fresh dice for "
            "everyone, two more events, and their black dice.",
            right=["pass"],
            wrong=["farm", "buy y1 from grey", "done"],
        ),
    ],
    summary="Building and fighting earn influence. Spend it to recruit, to reroll a 1, or to flip "
    "for a big prize. Use your best dice first, and pass only when nothing useful is left.",
)


# The last round


def _the_last_dice() -> Troyes:
    return arranged(
        [Holdings(deniers=18, points=17), Holdings(deniers=6, points=21)],
        "w3 r3 w2@g y3@1 r1@1",
        round=4,
        hired={Card.MERCHANT: "01", Card.HUNTING: "1."},
        events={EventName.WAR: "1"},
        cathedral={1: "10", 2: "1", 4: "010", 5: "1", 6: "011"},
    )


def _has_six_cubes(attempt: Try) -> bool:
    return cathedral.cubes_of(attempt.now, 0) == 6


def _why_too_dear(attempt: Try) -> str:
    if not _has_six_cubes(attempt):
        return ""
    return (
        "As one of two dice, Grey's cost you 4 deniers. Alone it costs 2. Build with your own "
        "die first, and buy his in your next turn."
    )


def _why_no_win(attempt: Try) -> str:
    game = attempt.now
    if attempt.played("buy"):
        return (
            "With that die paid for, even a pass cannot bring you back to 18 deniers, and Thibaut "
            "gives 3 VP in place of 6. Your own red 3 is free."
        )
    if game.to_act is not None:
        return ""
    yours, odos = game.scores()
    return (
        f"So close: {yours} VP to Odo's {odos}. Your red 3 was still good for a cube on an event, "
        "and so for the 1 VP that you lacked."
    )


_THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo at the end",
    rival=_RIVAL,
    standings=_points_and_deniers,
    exercises=[
        Exercise(
            position=_the_last_dice,
            pages=[
                Page(
                    "It is round 4, and Odo is ahead. But you each hold two secret characters. At "
                    "the end all four are shown, and each gives every player 1, 3 or 6 VP for "
                    "having enough of something. Your edge is that you know two of them.",
                    [marks.character(Character.URBAIN), marks.character(Character.THIBAUT)],
                    "Characters",
                    terms=["character"],
                ),
                Page(
                    "Urbain counts cathedral cubes: your four are worth 1 VP, and six would be "
                    "worth 3. Thibaut gives 6 VP for 18 deniers, so watch your purse. Remember "
                    "that a bought die is cheapest when you use it alone.",
                    [marks.character(Character.URBAIN), marks.character(Character.THIBAUT)],
                    "Characters",
                ),
            ],
            task="Build two more cubes, and pay only 2 deniers. Take two turns.",
            panels=("Characters", "Dice", "Cathedral"),
            edits=[only("build"), *_NO_EXTRAS],
            is_done=lambda a: _has_six_cubes(a) and _deniers_won(a) == -2,
            why_not=_why_too_dear,
            praise="2 VP for the cubes, and 2 more from Urbain. You are down to 16 deniers, but "
            "a pass will bring 2.",
            right=["build", "use w3", "done", "build", "buy w2 from grey", "done"],
            wrong=["build", "use w3", "buy w2 from grey", "done"],
        ),
        Exercise(
            pages=[
                Page(
                    "The end also brings the VP of your hired citizens, and 1 VP for each "
                    "unfinished event with a cube of yours on it. Deniers and influence score "
                    "nothing, unless a character counts them.",
                    [marks.event(0), marks.event(1)],
                    "Events",
                )
            ],
            task="Get one more VP out of your red 3. Then pass, and win the game.",
            panels=("Events", "Dice", "Characters"),
            edits=[only("fight", "farm", "Pass"), no_barred_rows, *_NO_EXTRAS],
            is_done=lambda a: a.now.to_act is None and scoring.winners(a.now) == [0],
            why_not=_why_no_win,
            praise=lambda a: (
                "Urbain gives you 3 VP and Thibaut 6, your citizen on the Merchant 2, and your "
                f"last cube 1. You win, by {a.now.scores()[0]} VP to {a.now.scores()[1]}!"
            ),
            right=["fight war at 2", "use r3", "done", "pass"],
            wrong=["pass"],
        ),
    ],
    summary="That is the whole game. Each turn, take the action that brings most VP: an event "
    "that you can fill, a card, or the cathedral. Reach all three levels, buy good dice, serve "
    "your characters, and never pass while a die of yours can score.",
)

LESSONS = [_EVERYONES_DICE, _EVENTS, _CITIZENS, _CARDS, _INFLUENCE, _THE_LAST_ROUND]
