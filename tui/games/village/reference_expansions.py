"""The chapters of the reference on Inn, Port, Marriage and the life goals."""

from collections.abc import Iterator

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.goals.texts import goal_name, goal_text
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import card_text, villager_name
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.pieces import HOMES, RANKS, Space
from core.games.village.port.pieces import ISLANDS
from core.games.village.port.texts import captain_text, island_text, spot_name
from core.games.village.texts import amounts, place_name
from tui.games.village import german_names
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.sentences import either, unsure

Entry = tuple[str, str, str]
"""Title, text and German name."""


def inn_entries(of: VillageComponents) -> Iterator[Entry]:
    inn = of.inn
    costs = (
        f"Sending a member takes {inn.entry} time. A visit takes {inn.time} time, or on side B "
        f"{amounts(inn.price)}. Each family starts with {amounts(inn.start)}."
    )
    yield "Inn", f"{ACTIONS[Space.INN]} {costs}", german_names.SPACES[Space.INN]
    cards = (
        "Each card works once, for its owner. Some are kept for final scoring, some are played at "
        "any time in your turn, a market day or a mass, and some have one moment. With Port, its "
        "four replace the Count, Traveller, Messenger and Toll Keeper. Marriage adds three."
    )
    yield "Villagers", cards, "Personenkarten"
    for card in sorted(Villager):
        price = amounts(inn.villagers[card].price) + unsure(of, f"inn.villagers.{card}.price")
        yield (
            villager_name(card),
            f"{card_text(card, of)}. Price: {price}",
            german_names.VILLAGERS[card],
        )


def port_entries(of: VillageComponents) -> Iterator[Entry]:
    port = of.port
    yield "Voyage", f"{RULES['captain']} {RULES['load']} {RULES['sail']}", "Seereise, Schiff, Hafen"
    captains = "; ".join(
        f"{count(captain.coins, 'coin')}: {captain_text(name, of)}"
        f"{unsure(of, f'port.captains.{name}.pay')}"
        for name, captain in port.captains.items()
    )
    yield "Captains", f"Each is hired once in a game. {captains}", "Kapitän"
    yield "Islands", f"{RULES['island']} {RULES['lighthouse']}", "Insel, Leuchtturm"
    for spot in ISLANDS:
        links = listing(spot_name(other, of) for other in port.neighbours[spot])
        doubt = unsure(of, *(f"port.islands.{spot}.{key}" for key in ("buys", "lighthouse")))
        text = f"Next to {links}{unsure(of, 'port.links')}. Here you may {island_text(spot, of)}"
        yield spot_name(spot, of), f"{text}{doubt}.", ""
    yield "Returning", f"{RULES['return']} It takes {port.return_time} time.", "Zurückkehren"
    prices = listing(
        f"{item} gives {sale.points} VP" + (f" and {amounts(sale.gift)}" if sale.gift else "")
        for item, sale in port.imports.items()
    )
    yield (
        "Cocoa and tea",
        f"{RULES['imports']} The usual fee applies; {prices}.",
        "Kakaokorb, Teeballen",
    )
    contents = "; ".join(
        f"{chest.copies} with {amounts(chest.holds)}{unsure(of, f'port.chests.{name}.holds')}"
        for name, chest in port.chests.items()
    )
    yield "Chests", f"{RULES['chest']} With all options: {contents}.", "Schatzkiste"
    graves = (
        "A member who dies on a ship or a lighthouse belongs to Travel in the chronicle. If that "
        "is full, it gets the next sea grave, worth "
        f"{either(port.graves)} VP{unsure(of, 'port.graves')}. Filling the last one triggers "
        "the end."
    )
    yield "Burial at sea", graves, "Seebestattung"


def marriage_entries(of: VillageComponents) -> Iterator[Entry]:
    marriage, smuggler = of.marriage, of.smuggler
    changes = (
        "Each family has a fifth member of generation 1, there is one more plague cube, and Family "
        "gets no cubes in round 1. A member who dies on this board belongs to Farm."
    )
    text = f"{ACTIONS[Space.MARRIAGE]} It takes {marriage.time} time. {changes}"
    yield "Marriage", text, german_names.SPACES[Space.MARRIAGE]
    for side, ranks in marriage.sides.items():
        bonuses = "; ".join(
            f"rank {RANKS.index(rank) + 1}: {bonus_text(reward)}"
            f"{unsure(of, f'marriage.sides.{side}.{rank}.gifts')}"
            for rank, reward in ranks.items()
        )
        yield f"Ceremony, side {side.upper()}", f"The bonuses: {bonuses}", "Zeremonienbereich"
    solo = "In solo the die is rolled twice, and there are three pink members."
    yield "Wedding", f"{RULES['wedding']} {RULES['consolation']} {solo}", "Hochzeit"
    favours = "; ".join(f"{place_name(home)}: {favour_text(home, of)}" for home in HOMES)
    german = "Gunst, Bäckerei, Dorfladen, Elternglücksbereich"
    yield "Favours", f"At each wedding every spouse gets one. In the {favours}.", german
    deals = (
        f"{smuggler.cubes} cubes take {smuggler.cubes_time} time. A sale takes {smuggler.time} "
        f"time and gives {smuggler.points} VP a piece."
    )
    yield "Smuggler", f"{ACTIONS[Space.SMUGGLER]} {deals}", german_names.SPACES[Space.SMUGGLER]
    yield "Bread", RULES["bread"], "Brot"
    yield "Tool", f"{RULES['tool']} Neither bread nor a tool is a good.", "Werkzeug"


def goals_entries(of: VillageComponents) -> Iterator[Entry]:
    text = (
        "Each family is dealt a silver and a gold goal in secret. One scores as soon as you have "
        "all that it asks for, on your farm or ship. You pay nothing, and a missed goal costs "
        "nothing."
    )
    yield "Life goals", text, "Lebensziele"
    for goal in Goal:
        metal = "silver" if goal in SILVER else "gold"
        doubt = unsure(
            of, *(f"goals.{metal}.{goal}.{key}" for key in ("points", "shows", "aboard"))
        )
        yield (
            goal_name(goal),
            f"{metal.title()}. {goal_text(goal, of)}{doubt}",
            german_names.GOALS[goal],
        )
