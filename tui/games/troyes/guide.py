"""The help of Troyes: the rule behind each row, the overview and the symbols."""

from core.engine.words import listing
from core.games.troyes import moves as m
from core.games.troyes.activities import dice_colour
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import (
    BISHOPRIC,
    COLOUR_OF,
    PALACE,
    Building,
    Card,
    Trouble,
)
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, name, row_dice, trouble_text
from tui.text.glyphs import PREVIEWED
from tui.text.spans import Span, Text

_CARD_NOTES = {
    Card.MILLER: "The building with more of your citizens counts.",
    Card.BLACKSMITH: "Not for placing a citizen.",
    Card.MILITIAMAN: "No red die may join. One yellow die may enter the Palace this way.",
    Card.TITHE: "Also for City Hall. Any number of le Roy's dice are free.",
    Card.MONK: "Not for placing a citizen.",
    Card.PRIEST: "Not for placing a citizen.",
    Card.APPRENTICESHIP: "Not for the cathedral or for placing a citizen.",
    Card.CONFESSION: "Not for the cathedral or for placing a citizen.",
    Card.TEMPLAR: "Not for placing a citizen.",
    Card.PROCESSION: "The dice of this action do not count. All who tie score; grey can win it.",
    Card.ARCHER: "Each cube brings influence, and may go on another event.",
    Card.CHIVALRY: "The dice of this action do not count. Each cube brings influence.",
    Card.DIPLOMAT: "You pay for all the cubes first. Each then brings influence.",
    Card.TAX_COLLECTOR: "Each owner pays as far as able. The bank pays for grey, and {tax}d for "
    "each of le Roy's.",
    Card.CAPTAIN: "Marauding counts.",
    Card.JOUST: "The dice of this action do not count. Whoever ties with you scores too.",
}


def rules(of: TroyesComponents) -> dict[str, str]:
    money, spend, points = of.money, of.influence, of.points
    prices = listing((f"{price}d" for price in money.die), "or")
    return {
        "settle": "Put a citizen on any free space. In every round it rolls you a die of its "
        "building's colour, until someone expels it.",
        "dice": "An action takes one to three dice of one colour, from any district. Yours are "
        f"free. Each other die costs {prices} in a group of 1, 2 or 3, paid to its owner.",
        "card": "Divide the dice by the card's number to get its activations. The first time, pay "
        "its hire price and put a citizen on it as a tradesman, who may score at the end.",
        "times": "You may activate a card less often than the dice allow, but at least once.",
        "cube": "One stored cube may be spent on each action, but never against black dice.",
        "build": "Each white die adds a cube to the cathedral column of its value, for VP and "
        f"influence. At the end each level without a cube of yours costs {points.empty_level} VP.",
        "fight": "Divide the dice by the event's number to get cubes on its banners, each worth "
        f"{spend.cube} influence. When it is full, most and second-most cubes win its VP.",
        "enter": "One die puts a citizen into the building of its colour, for one more die from "
        "the next round on. It takes that Palace space, or pushes along that row. A colour that "
        "already lies expelled on a building cannot be expelled from it again.",
        "citizen": f"A citizen comes from your supply, is recruited for {spend.recruit} influence, "
        "or is moved from anywhere on the board.",
        "farm": f"Yellow dice give their total, divided by {money.farm_divisor}, in deniers.",
        "pass": f"You are out for this round. You get {money.passing}d, and {money.waiting}d more "
        "whenever your turn comes round. The others can still buy your dice.",
        "defence": "In turn, each player must beat the highest black die with dice of their own, "
        f"red counting double, and may beat others with it: {spend.black_die} influence each. "
        f"Whoever cannot loses {points.penalty} VP.",
        "reroll": f"For {spend.reroll} influence, roll one of your own dice again.",
        "flip": f"For {spend.flip} influence, turn up to three of your dice to the opposite face.",
        "recruit": f"For {spend.recruit} influence, add a citizen to your supply, ready for a "
        "building or a card.",
    }


def building_in_brief(of: TroyesComponents, building: Building) -> str:
    wages = of.money.wages[building]
    pay = f"{wages}d in wages" if wages else "no wages"
    use = {PALACE: "defence and war", BISHOPRIC: "the cathedral"}.get(building, "money")
    return f"Each citizen rolls a {COLOUR_OF[building]} die a round, for {pay}. Good for {use}"


def space_in_brief(of: TroyesComponents, building: Building, space: int) -> str:
    die = f"{COLOUR_OF[building]} {listing(row_dice(of, building, space).split(','), 'or')}"
    if building is PALACE:
        return f"Whoever enters with a {die} expels you"
    if of.side(building, space) == "outer":
        return f"Once the row is full, whoever enters with a {die} expels you"
    return f"Safer: the first to enter with a {die} only pushes you outwards"


def _value(of: TroyesComponents, key: str, shown: object) -> str:
    return f"{shown}{'?' * of.is_reconstructed(key)}"


def about_card(of: TroyesComponents, card: Card) -> str:
    values, key = of.cards[card], f"cards.{card}"
    result = "cubes to keep. Each cube" if card in of.boosts else "activations. Each"
    dice = f"{dice_colour(of, card) or 'any'} dice".capitalize()
    note = _CARD_NOTES.get(card, "").format(tax=of.solo.tax)
    spaces = _value(of, f"{key}.spaces", f"{values.spaces[0]} and {values.spaces[1]}")
    return (
        f"{dice} ÷{_value(of, f'{key}.divisor', values.divisor)} give {result}: "
        f"{card_text(of, card)}. {note}".strip()
        + f" A tradesman costs {_value(of, f'{key}.hire', f'{values.hire}d')}; "
        f"its two spaces score {spaces} VP."
    )


def about_trouble(of: TroyesComponents, trouble: Trouble) -> str:
    values, key = of.events[trouble], f"events.{trouble}"
    dice = f"{values.fight.capitalize()} dice" if values.colour else "Dice of any one colour"
    stays = " It is then emptied, and stays." * (trouble is Trouble.MARAUDING)
    return (
        f"In each round: {trouble_text(of, trouble)}. {dice} "
        f"÷{_value(of, f'{key}.divisor', values.divisor)} put cubes on its "
        f"{_value(of, f'{key}.banners', values.banners)} banners. When they are full, most and "
        f"second-most cubes win {_value(of, f'{key}.vp', f'{values.vp[0]} and {values.vp[1]}')} VP."
        + stays
    )


def about_action(game: Troyes, action: m.AnyAction) -> str:
    of = game.components
    match action:
        case m.Activate(card=card):
            return f"{name(card)}. {about_card(of, card)}"
        case m.Fight(trouble=trouble):
            return f"{name(trouble)}. {about_trouble(of, trouble)}"
    return rules(of)["build" if isinstance(action, m.Build) else "farm"]


def scoring_in_brief(of: TroyesComponents) -> str:
    return (
        f"VP earned, tradesman spaces, {of.points.presence} for each event with a cube of yours, "
        f"and -{of.points.empty_level} for each cathedral level without one. Every character in "
        "play scores for everyone."
    )


def overview(game: Troyes) -> list[tuple[str, str]]:
    of, rule = game.components, rules(game.components)
    rival = "more VP than le Roy" if game.roy else "the most VP"
    return [
        ("Goal", f"Have {rival} after {game.last_round} rounds."),
        (
            "Round",
            f"Take {of.money.income}d and pay wages. Each citizen rolls a die of its building's "
            "colour. New events come, and all strike. Beat the black dice with your own, red "
            f"counting double, or lose {of.points.penalty} VP. Then act in turn until all pass.",
        ),
        ("Dice", rule["dice"]),
        (
            "Actions",
            "Activate a card (dice ÷ its number; hire a tradesman first). Build the cathedral "
            "(white). Fight an event. Place a citizen (one die). Farm (yellow).",
        ),
        (
            "Influence",
            f"{of.influence.reroll} rerolls a die of yours, {of.influence.recruit} recruits a "
            f"citizen, {of.influence.flip} flips up to three dice.",
        ),
        ("Scoring", scoring_in_brief(of)),
    ]


def symbols(game: Troyes) -> list[tuple[Text, str]]:
    chips = [Span(f"[{c[0].upper()}4]", f"{c} bold") for c in ("red", "white", "yellow")]
    return [
        ([*chips, Span("[K4]", "black fill")], "a red, white, yellow and black die"),
        ("d, inf, spare", "deniers, influence, and citizens in the supply"),
        ("n", "le Roy" if game.roy else "grey, the neutral player"),
        ("6d → ×5", "with this die the group costs 6d, and activates the card 5 times"),
        ("4d ÷2", "a card's hire price (✓ once you are on it), and what divides its dice"),
        ("[2][1]", "its tradesman spaces, with their VP while they are free"),
        ("keep", "it stores cubes, one of which may help a later action"),
        ("R+5, Ys+3, all=5", "a cube adds to a red group, to each yellow die, or makes each die 5"),
        ("Y=R, W=3×Y", "a cube makes yellow dice red, or one white die three yellow ones"),
        ("any, most, top R", "any colours; whoever has most dice left; if your red dice are best"),
        ("2d/citizen", "for each of yours in the Palace or the Bishopric"),
        ("1 VP/pair, /event", "for every two cathedral cubes; for each event with a cube of yours"),
        ("shoot cube", "roll for a cube on an event; cube/R die is one for each red die left"),
        ("Priest 2, Pr2", "stored cubes"),
        ("R÷3 4/2", "an event: red dice ÷3 give cubes; 4 VP for most cubes, 2 for second-most"),
        ("any÷3", "on an event: dice of any one colour"),
        (["●▲", PREVIEWED, "··"], "its banners: two cubes, one that you would add, two free"),
        ("n→Palace", "in each round it sends a neutral citizen, or cube, there"),
        ("1d/Hall", "for each citizen in City Hall"),
        ("Interrupt, Theology", "Interrupted Work, Theological Conflict"),
        ("-1 cathed.", "it removes the highest cube of the cathedral"),
        ("3,4[●][▲]", "a row that a 3 or 4 enters: the newcomer pushes ● outwards and ▲ out"),
        ("135 / 246", "under two rows of three: the dice that enter the upper and the lower"),
        ("○ △ □ ◇", "an expelled citizen; its colour is safe in that building for this round"),
        ("If it ended now", "against le Roy: both scores, with all the final scoring added"),
        ("?", "after a number: it is reconstructed, and may differ from the published one"),
    ]
