"""The help of Troyes: the rule behind each row, the overview and the symbols."""

from core.engine.words import listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import GREY, ROY
from core.games.troyes.state import Troyes
from core.games.troyes.units import DENIER
from tui.games.troyes.pieces import sign
from tui.text.glyphs import PREVIEWED
from tui.text.spans import Text, chip, joined

ROY_ROLLS = {2: "2 or 12", 3: "3 or 11", 4: "4 or 10", 5: "5 or 9", 6: "6", 7: "7", 8: "8"}
ROY_HABITS = (
    "He pays with his best dice, and plays until he has none: buying them shortens his round. "
    "His best die always beats a black die."
)


def prices(of: TroyesComponents) -> str:
    return f"{listing(map(str, of.money.die), 'or')} deniers when the action uses 1, 2 or 3 dice"


def rules(of: TroyesComponents) -> dict[str, str]:
    money, spend, points = of.money, of.influence, of.points
    return {
        "settle": "Put a citizen on any free space. In every round it rolls you a die of its "
        "building's colour, until someone expels it.",
        "dice": "An action takes one to three dice of one colour, from any district. Yours are "
        f"free. Each other die costs {prices(of)}, paid to its owner.",
        "card": "Add up your pips: a card that asks for 3 works once with 3, twice with "
        "6. The first time, pay its fee to hire a citizen there, who may score at the end.",
        "times": "You may activate a card less often than the dice allow, but at least once.",
        "cube": "Some cards store cubes, each good for one later use. One of them may help each "
        "action, but never a defence against black dice.",
        "build": "Each white die adds a cube to the cathedral column of its value, for VP and "
        f"influence. At the end each level without a cube of yours costs {points.empty_level} VP.",
        "fight": "Each time your dice make its pips, put a cube on one of its banners, for "
        f"{spend.cube} influence. When they are full it is fought off, and the most and "
        "second-most cubes win its VP.",
        "enter": "One die puts a citizen into the building of its colour, for one more die from "
        "the next round on. It takes that Palace space, or pushes along that row. Nobody can be "
        "expelled from one building twice in a round.",
        "citizen": f"A citizen is a spare one, is recruited for {spend.recruit} influence, or is "
        "moved from anywhere on the board.",
        "farm": f"Yellow dice give 1 denier for every {money.farm_divisor} pips.",
        "pass": f"You are out for this round. When it ends you get {DENIER(money.passing)}, and "
        f"{money.waiting} more for each turn that you sat out. Others can still buy your dice.",
        "defence": "In turn, each player must beat the highest black die with dice of their own, "
        f"red counting double, and may beat others with it: {spend.black_die} influence each. "
        f"Whoever cannot loses {points.penalty} VP.",
        "reroll": f"For {spend.reroll} influence, roll one of your own dice again.",
        "flip": f"For {spend.flip} influence, turn up to three of your dice to the opposite face.",
        "recruit": f"For {spend.recruit} influence, take a spare citizen, ready for a building or "
        "a card.",
    }


def scoring_in_brief(of: TroyesComponents) -> str:
    return (
        f"To the VP earned, add those of your hired citizens, and {of.points.presence} for each "
        f"event with a cube of yours. Lose {of.points.empty_level} for each cathedral level "
        "without one. Every character in play scores for everyone."
    )


def overview(game: Troyes) -> list[tuple[str, str]]:
    of, rule = game.components, rules(game.components)
    goal = "more victory points (VP) than le Roy" if game.roy else "the most victory points (VP)"
    return [
        ("Goal", f"Have {goal} after {game.last_round} rounds."),
        (
            "Round",
            f"Take {DENIER(of.money.income)} and pay wages. Each citizen rolls a die of its "
            "building's colour. New events come, and all strike. Beat the black dice with your "
            f"own, red counting double, or lose {of.points.penalty} VP. Then act in turn until "
            "all pass.",
        ),
        ("Dice", rule["dice"]),
        (
            "Actions",
            "Activate a card, more often with more pips (hire a citizen first). Build the "
            "cathedral (white). Fight an event. Place a citizen (one die). Farm (yellow).",
        ),
        (
            "Influence",
            f"{of.influence.reroll} rerolls a die of yours, {of.influence.recruit} recruits a "
            f"citizen, {of.influence.flip} flips up to three dice.",
        ),
        ("Scoring", scoring_in_brief(of)),
    ]


def symbols(game: Troyes) -> list[tuple[Text, str]]:
    dice = joined(chip("4", colour) for colour in ("yellow", "white", "red", "black"))
    neutral = (ROY, "le Roy") if game.roy else (GREY, "Grey, whom nobody plays")
    return [
        (dice, "a yellow, white, red and black die, each showing 4 pips"),
        (sign(0), "a citizen or cube of the player with that sign"),
        (sign(neutral[0]), f"one that belongs to {neutral[1]}"),
        ("·", "a free space, or a free banner of an event"),
        (PREVIEWED, "where the row under the cursor would put a piece of yours"),
        ("✓", "a die that you have picked, or a card that you have hired"),
        ("→", "what you would get"),
    ]
