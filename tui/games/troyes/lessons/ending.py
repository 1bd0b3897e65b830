"""Influence, and the last round."""

from core.games.troyes import cathedral, marks, scoring
from core.games.troyes.pieces import (
    Card,
    Character,
    EventName,
)
from core.games.troyes.positions import Holdings, arranged
from core.games.troyes.state import Troyes
from tui.games.troyes.lessons.city import THREE_IN_CITY_HALL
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

# Influence


def _a_dreadful_roll() -> Troyes:
    return arranged(
        [Holdings(deniers=3, influence=4, points=4), Holdings(deniers=8, points=6)],
        "y2 y1 y1 y1@g",
        round=2,
        city=THREE_IN_CITY_HALL,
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


USING_INFLUENCE = Lesson(
    title="Make your own luck",
    goal="get 6 VP from a bad roll",
    rival=RIVAL,
    standings=own_purse,
    exercises=[
        Exercise(
            position=_a_dreadful_roll,
            pages=[
                Page(
                    "The Civil War would pay 6 VP for 16 yellow pips, and you have rolled a 2, a "
                    "1 and a 1. This is what influence is for. Spend it before your action, on "
                    "your own dice: it does not end your turn.",
                    [marks.event(1), *dice("y2 y1 y1")],
                    "Dice",
                ),
                Page(
                    "For 1 influence you reroll a die, and take what comes. For 4 you flip up to "
                    "three dice onto their backs: a 1 becomes a 6, a 2 a 5, and a 3 a 4. So the "
                    "worst roll is nearly as good as the best.",
                    dice("y2 y1 y1"),
                    "Dice",
                    terms=["reroll", "flip"],
                ),
            ],
            task="Make sure of at least 16 yellow pips.",
            panels=("Dice", "Events"),
            edits=[only("fight", "influence"), *NO_EXTRAS],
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
                    dice("y6 y6 y5"),
                    "Dice",
                )
            ],
            task="Score 6 VP.",
            panels=("Events", "Dice"),
            edits=[only("fight"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: points_won(a) == 6,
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
                    dice("y1@g"),
                    "Dice",
                    terms=["pass"],
                )
            ],
            task="Only Grey's yellow 1 is left. End the round as rich as you can.",
            panels=("Dice", "Events"),
            edits=[only("farm", "Pass"), *NO_EXTRAS],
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


THE_LAST_ROUND = Lesson(
    title="The last round",
    goal="overtake Odo at the end",
    rival=RIVAL,
    standings=points_and_deniers,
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
            edits=[only("build"), *NO_EXTRAS],
            is_done=lambda a: _has_six_cubes(a) and deniers_won(a) == -2,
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
            edits=[only("fight", "farm", "Pass"), no_barred_rows, *NO_EXTRAS],
            is_done=lambda a: a.now.to_act is None and scoring.winners(a.now) == [0],
            why_not=_why_no_win,
            praise=lambda a: (
                "Urbain gives you 3 VP and Thibaut 6, your citizen on the Merchant 2, and your "
                "last cube 1. With all that is added at the end, you win by "
                f"{a.now.scores()[0]} VP to {a.now.scores()[1]}!"
            ),
            right=["fight war at 2", "use r3", "done", "pass"],
            wrong=["pass"],
        ),
    ],
    summary="That is the heart of it. Each turn, take the action that brings most VP: an event "
    "that you can fill, a card, or the cathedral. Reach all three levels, buy good dice, serve "
    "your characters, and never pass while a die of yours can score.",
)
