"""Burgundy's help: the rule behind each row, the overview, the symbols and the reference."""

from core.engine.words import count, listing
from core.games.burgundy import moves as m
from core.games.burgundy.components import BurgundyComponents
from core.games.burgundy.pieces import GOODS, KIND_OF, ROUNDS, Face, Kind
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import bonus_name, effect_in_full, good_dice, name
from tui.games.burgundy.strategy import strategy
from tui.session.presenter import Topic
from tui.text.spans import Span, Text, chip

ACTIONS: dict[type[m.Action], str] = {
    m.Take: "Take a card that lies by your die's number in the display. It becomes a project, and "
    "does nothing until you place it.",
    m.Place: "Move a project to your estate with the die printed on it, and get its effect. Three "
    "of a type are a triplet, which scores and brings a bonus.",
    m.Sell: "Sell all your goods of the colour that your die shows, for VP and silver. The last "
    "player to sell in a round starts the next one.",
    m.TopUpWorkers: "Fill your workers up to 2, with any die. Each worker turns a die up or down "
    "by one, and 6 is next to 1.",
    m.TakeSilver: "Gain 1 silver, with any die. Silver buys extra cards.",
    m.Convert: "Hand in workers and silver in any mix, with any die: 1 VP for every 3.",
}
RULES = {
    "buy": "Once in your turn, before, during or after your action, pay silver to turn up 3 "
    "cards. Keep one as a project, or use the die of one for an extra action.",
    "end": "End your turn without a purchase.",
    "die": "Choose which card pays for the action; a hand card that you do not play stays for "
    "your next turn. Each worker turns the die by one, and 6 is next to 1.",
    "projects": "You may hold three projects. To gain a fourth, give up one of the three.",
    "joker": "A Cloister may join an unfinished set of any type, and another card may go on one "
    "or two Cloisters. The set is then of the other type for good. A joker has no effect.",
    "wares": "Take the top card of a pile. Goods score when they are sold. Animals score in "
    "groups of different species, so a species that you lack is best.",
    "bonus": "Every triplet brings one bonus of your choice. They shrink from round to round.",
    "order": "A card's effect and the bonus for its triplet may be taken in either order.",
}
_GERMAN = {
    Face.CASTLE: "Burg",
    Face.MINE: "Mine",
    Face.CLOISTER: "Kloster",
    Face.KNOWLEDGE: "Wissen",
    Face.SHIP: "Schiff",
    Face.PASTURE: "Weide",
    Face.CARPENTER: "Schreinerei",
    Face.CHURCH: "Kirche",
    Face.MARKET: "Markt",
    Face.WATCHTOWER: "Wachturm",
    Face.BANK: "Bank",
    Face.BOARDING_HOUSE: "Wohnhäuser",
    Face.WAREHOUSE: "Warenhaus",
    Face.CITY_HALL: "Rathaus",
}
ACTION_NAMES: dict[type[m.Action], str] = {
    m.Take: "Take a card",
    m.Place: "Place a project",
    m.Sell: "Sell goods",
    m.TopUpWorkers: "Hire workers",
    m.TakeSilver: "Take silver",
    m.Convert: "Trade for VP",
}
_GERMAN_ACTIONS: dict[type[m.Action], str] = {
    m.Take: "Karte aus der Auslage nehmen",
    m.Place: "Projekt im Fürstentum platzieren",
    m.Sell: "Warenverkauf",
    m.TopUpWorkers: "Arbeiter",
    m.TakeSilver: "Silber",
    m.Convert: "In Siegpunkte umwandeln",
}
_TURN = (
    "Five rounds of six turns. You hold two cards, of which only the dice count, and spend one "
    "each turn: to take a card that lies by its number in the display, place a project that shows "
    "it, or sell goods. Any die will do to hire workers, take silver, or trade for VP."
)
_SOLO = (
    "Egon adds cards to his estate at the start of each round. If he is ahead when a round ends, "
    "you lose. Hold on through all five rounds to win."
)


def _scoring(of: BurgundyComponents) -> str:
    triplets = ", ".join(f"{name(kind)} {points}" for kind, points in of.triplets.items())
    _, two, three, four = of.animals.points
    return (
        f"Triplets: {triplets}; the first of each type, {of.points.first_triplet} more. A bonus "
        f"card for placing all seven types. {of.points.sold_good} for each good sold. {two}, "
        f"{three} or {four} for each group of 2, 3 or 4 different animals."
    )


def overview(game: Burgundy) -> list[tuple[str, str]]:
    of = game.components
    start = f" {of.points.start_player} for the start player card."
    return [
        ("Goal", _SOLO if game.egon else "Score the most VP, mostly by placing three of a type."),
        ("Turn", _TURN),
        ("Workers", "Each one turns your die up or down by one; 6 is next to 1."),
        (
            "Silver",
            f"Once a turn, {of.silver.purchase} silver turn up 3 cards: keep one as a project, or "
            "use its die for an extra action.",
        ),
        ("Placing", "Each card has an effect. A Cloister has none, but is a joker for any set."),
        ("Scoring", _scoring(of) + start * (game.egon is None)),
    ]


SYMBOLS: list[tuple[Text, str]] = [
    (chip("Ship", "blue"), "a card, in the colour of its type"),
    (chip("4", "white"), "a die: on a card in your hand, or as a number of the display"),
    ([Span("▮ ▮ ", "green"), Span("·", "line")], "two cards of a type placed, and one to go"),
    (Span("✓", "good bold"), "a triplet: three of a type, finished and scored"),
]


def topics(of: BurgundyComponents) -> list[Topic]:
    goods = listing(f"{good} goods with {good_dice(good, of)}" for good in GOODS)
    found = [
        Topic("The game", "Goal", "The most VP after five rounds wins.", "Spielidee"),
        Topic("The game", "Turn", _TURN, "Spielverlauf"),
        Topic("The game", "Purchase", f"{RULES['buy']} It costs {of.silver.purchase}.", "Kaufen"),
        Topic("The game", "Projects", RULES["projects"], "Projekte"),
        Topic("The game", "Jokers", RULES["joker"], "Joker"),
        Topic(
            "The game",
            "Sets and triplets",
            "Cards of a type stack in your estate, and only the fourth starts a new set. They "
            f"never move again. Only sets of three score. {RULES['order']}",
            "Drilling, Fürstentum",
        ),
        Topic(
            "The game",
            "Start player",
            "The last to sell in a round starts the next; if nobody sold, the next seat does. The "
            f"card is worth {of.points.start_player} VP at the end.",
            "Startspieler",
        ),
        Topic(
            "The game",
            "Solo against Egon",
            f"{_SOLO} He turns up {listing(map(str, of.solo.piles))} cards, scores triplets and "
            f"bonus cards only, and gives you {of.solo.cloister} VP for each of his Cloisters. "
            "English printings call him Aaron.",
            "Solovariante",
        ),
    ]
    found += [Topic("Actions", ACTION_NAMES[k], ACTIONS[k], _GERMAN_ACTIONS[k]) for k in ACTIONS]
    found += [Topic("Cards", name(face), _card_text(face, of), _GERMAN[face]) for face in Face]
    found += [
        Topic(
            "Cards",
            "Goods",
            f"You sell {goods}, for {of.points.sold_good} VP and "
            f"{of.silver.sold_good} silver each. Unsold goods score nothing.",
            "Waren",
        ),
        Topic("Cards", "Animals", f"Sheep, cow, chicken and pig. {RULES['wares']}", "Tiere"),
    ]
    for number, letter in enumerate(ROUNDS, 1):
        bonuses = listing(map(bonus_name, of.bonuses(number)), "or")
        text = f"A triplet in this round brings {bonuses}. In the box, its card is marked {letter}."
        found.append(Topic("Round bonuses", f"Round {number}", text, f"Durchgang {letter}"))
    stacks = "; ".join(
        f"{count(players, 'player')}: {listing(map(str, table.all_seven))}"
        for players, table in of.players.items()
    )
    return [
        *found,
        Topic("Scoring", "Scoring", _scoring(of), "Spielende"),
        Topic(
            "Scoring",
            "All seven types",
            f"A joker still counts as a Cloister. VP in order of arrival, with {stacks}.",
            "Alle 7 Arten",
        ),
        Topic(
            "Scoring",
            "Tie-break",
            "More workers, silver, unsold goods and unscored animals together; then it is shared.",
            "Gleichstand",
        ),
        Topic(
            "Rulings",
            "Rulings",
            "An action that would do nothing is not allowed. A card may go on Cloisters only if "
            "its own type has no unfinished set. One of the bought cards must be used at once. "
            "An effect with no target lapses, and nothing can be saved for a later turn.",
        ),
        *strategy(of),
    ]


def _card_text(face: Face, of: BurgundyComponents) -> str:
    kind, dice = KIND_OF[face], of.cards[face].dice
    three = "Any three buildings" if kind is Kind.BUILDING else "Three"
    return (
        f"{effect_in_full(face, of)} {three} score {of.triplets[kind]} VP. There are {len(dice)}, "
        f"with dice from {min(dice)} to {max(dice)}."
    )
