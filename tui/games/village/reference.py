"""The rules reference, with every option, and the names that the German edition uses."""

from collections.abc import Iterable, Iterator

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.goals.texts import goal_name, goal_text
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import card_text, villager_name
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.pieces import CASTLES, CHRONICLE, FARM, HOMES, Place, Space
from core.games.village.port.pieces import ISLANDS
from core.games.village.port.texts import captain_text, island_text, spot_name
from core.games.village.scoring import SOLO_RANKS
from core.games.village.texts import CUSTOMER_NOTES, amounts, place_name, space_name
from tui.games.village.guide import ACTIONS, RULES, SOLO
from tui.games.village.looks import unsure
from tui.session.presenter import Topic

_SPACES = {
    Space.HARVEST: "Getreideernte",
    Space.FAMILY: "Familie",
    Space.CRAFTS: "Handwerk",
    Space.MARKET: "Markt",
    Space.TRAVEL: "Reise",
    Space.COUNCIL: "Ratsstube",
    Space.CHURCH: "Kirche",
    Space.INN: "Wirtshaus",
    Space.SMUGGLER: "Schmuggler",
    Space.MARRIAGE: "Heirat",
}
_WORKSHOPS = {
    Place.WAINWRIGHT: ("a wagon", "Wagnerei, Planwagen"),
    Place.STABLES: ("a horse or an ox", "Ställe, Pferd, Ochse"),
    Place.OFFICE: ("a scroll", "Schreibstube, Schriftrolle"),
    Place.SMITHY: ("a plow", "Schmiede, Pflug"),
    Place.BREWERY: ("beer, with Inn", "Brauerei, Bier"),
}
V = Villager
_VILLAGERS = {
    V.FARMERS_WIFE: "Bäuerin",
    V.MAYOR: "Bürgermeister",
    V.CHRONICLER: "Chronist",
    V.SCHOLAR: "Gelehrter",
    V.COUNT: "Graf",
    V.STEWARD: "Gutsverwalter",
    V.MEDICO: "Medikus",
    V.NUN: "Nonne",
    V.TRAVELLER: "Reisender",
    V.PICKPOCKET: "Taschendiebin",
    V.GUILD_MASTER: "Zunftmeister",
    V.ABBOT: "Abt",
    V.MESSENGER: "Bote",
    V.NOBLEWOMAN: "Edeldame",
    V.FARMHAND: "Knecht",
    V.HERB_WOMAN: "Kräuterweib",
    V.COUNCILLOR: "Ratsherr",
    V.SMITH: "Schmiedin",
    V.SCRIBE: "Schreiber",
    V.PRODIGAL_SON: "Verlorener Sohn",
    V.CATTLE_BREEDER: "Viehzüchter",
    V.WAGON_BUILDER: "Wagenbauer",
    V.SCRAP_DEALER: "Altwarenhändlerin",
    V.BARD: "Barde",
    V.JUGGLER: "Gaukler",
    V.OLD_MAN: "Greis",
    V.BARKER: "Marktschreier",
    V.MILLER: "Müller",
    V.PRIEST: "Pater",
    V.TOLL_KEEPER: "Zöllner",
    V.ADMIRAL: "Admiral",
    V.CARTOGRAPHER: "Kartograph",
    V.QUARTERMASTER: "Quartiermeister",
    V.HELMSMAN: "Steuermann",
    V.COUSIN: "Base",
    V.GROCER: "Fragnerin",
    V.JACK: "Tausendsassa",
}
_GOALS = {
    Goal.ARISTOCRAT: "Aristokratin",
    Goal.FARMER: "Bauer",
    Goal.BREWER: "Bierbrauer",
    Goal.BAILIFF: "Büttel",
    Goal.EXPLORER: "Entdecker",
    Goal.CRAFTSMAN: "Handwerker",
    Goal.COACHMAN: "Kutscher",
    Goal.KNIGHT: "Ritter",
    Goal.WRITER: "Schriftsteller",
    Goal.GOVERNESS: "Gouvernante",
    Goal.SALESMAN: "Handelsreisender",
    Goal.MERCHANT: "Händler",
    Goal.SAINT: "Heiliger",
    Goal.HISTORIAN: "Historiker",
    Goal.LIGHTHOUSE_KEEPER: "Leuchtturmwärter",
    Goal.MASTER: "Meister",
    Goal.ALTAR_SERVER: "Messdiener",
    Goal.SECRETARY: "Sekretär",
    Goal.LANDLADY: "Wirtin",
}

Entry = tuple[str, str, str]
"""Title, text and German name."""


def reference(of: VillageComponents) -> list[Topic]:
    chapters = {
        "The game": _game,
        "Actions": _actions,
        "Scoring": _scoring,
        "Solo": _solo,
        "Inn": _inn,
        "Port": _port,
        "Marriage": _marriage,
        "Life goals": _goals,
        "Customers": _customers,
        "Rulings": _rulings,
    }
    return [Topic(name, *entry) for name, entries in chapters.items() for entry in entries(of)]


def _numbers(values: Iterable[object]) -> str:
    return listing(map(str, values), "or")


def _game(of: VillageComponents) -> Iterator[Entry]:
    yield (
        "Goal",
        "The family with the most prestige, or VP, after the last mass wins.",
        "Ruhmespunkte",
    )
    gifts = listing(amounts(gift) for gift in of.start.compensation)
    start = (
        "Each family begins with its first generation on the farm, and "
        f"{amounts(of.start.everyone)}. The second to the fifth player also get {gifts}, in that "
        "order."
    )
    yield "Set-up", start, "Spielvorbereitung"
    turn = (
        "Cubes are drawn for the action spaces at the start of each round. In your turn, take one"
    )
    yield (
        "Turn",
        f"{turn} and use that space's action. {RULES['cube']}",
        "Spielablauf, Einflussstein",
    )
    yield "Plague", f"{RULES['plague']} It costs {of.lifetime.plague}.", "Peststein"
    yield "Well", RULES["well"], "Brunnen"
    yield "Coins", RULES["coins"], "Münze"
    time = (
        f"Time moves your marker round a track of {of.lifetime.spaces} spaces. {RULES['death']} "
        "The death comes when your action is over, but at once in a market day."
    )
    yield "Time and death", time, "Lebenszeitleiste, Federkiel"
    sizes = "; ".join(
        f"{size} players{unsure(of, f'chronicle.{size}.farm')}: "
        + ", ".join(f"{part} {getattr(book, part)}" for part in (*CHRONICLE, "graves"))
        for size, book in of.chronicle.items()
    )
    yield "Chronicle and graves", f"The spaces, by player count. {sizes}.", "Dorfchronik, Friedhof"
    grain = _numbers(f"{n}{unsure(of, f'church.grain.{s}')}" for s, n in of.church.grain.items())
    mass = (
        f"Mass ends the round once the last cube is gone. {RULES['buy-out']} {RULES['climb']} "
        f"Stages 2 to 4 cost {grain} grain, and the majority is worth {of.church.majority} VP."
    )
    yield "Mass", mass, "Messe, schwarzer Beutel"
    end = (
        "Whoever fills the last space of the chronicle, the graves or the sea graves triggers the "
        "end. Everyone else has one more action, which is free if no cube is left; so has that "
        "player, if it happened in somebody else's turn. A last mass follows."
    )
    yield "End", end, "Spielende"


def _actions(of: VillageComponents) -> Iterator[Entry]:
    harvest, council = of.harvest, of.council
    times = _numbers(f"{n}{unsure(of, f'council.time.{s}')}" for s, n in council.time.items())
    figures = {
        Space.HARVEST: f"The yields are {harvest.plain}, {harvest.horse} and {harvest.ox}, and the "
        f"store holds {harvest.store}.",
        Space.MARKET: f"The fee is {amounts(of.market.fee)} and {of.market.time} time. Afterwards "
        "the queue moves up into the empty stalls.",
        Space.TRAVEL: f"A trip takes {of.travel.time} time.",
        Space.COUNCIL: f"A step costs {' or '.join(map(amounts, council.prices))}, and {times} "
        "time.",
        Space.CHURCH: f"It costs {amounts(of.church.price)} or {of.church.time} time.",
    }
    for space in tuple(Space)[:7]:
        yield (
            space_name(space),
            f"{ACTIONS[space]} {figures.get(space, '')}".strip(),
            _SPACES[space],
        )
    for workshop, (good, german) in _WORKSHOPS.items():
        values, doubt = of.crafts[workshop], unsure(of, f"crafts.{workshop}.training")
        text = (
            f"Gives {good}{f', {values.makes} at a time' * (values.makes > 1)}, for "
            f"{amounts(values.price)}, or for {values.time} time with a craftsman. Training one "
            f"takes {values.training}{doubt} time."
        )
        yield workshop.title(), text, german
    mill = f"{of.mill.time} time and {of.mill.grain} grain give {count(of.mill.coins, 'coin')}."
    yield "Mill", f"{mill} It needs no member.", "Mühle"
    perks = f"That is {count(council.cubes, 'cube')}, and {council.prestige} VP."
    yield "Privileges", f"{RULES['privileges']} {perks}", "Privileg"
    yield "Castles", " ".join(_castle(of, place) for place in (FARM, *CASTLES)), "Burg"


def _castle(of: VillageComponents, place: Place) -> str:
    doubts = {
        frozenset(path.ends): unsure(of, f"travel.paths.{n}.cubes")
        for n, path in of.travel.paths.items()
    }
    roads = listing(
        f"{to[-1].upper()} ({amounts(cost)}{doubts[frozenset((place, to))]})"
        for to, cost in of.travel.roads[place]
    )
    if place is FARM:
        return f"The village leads to {roads}."
    castle = of.travel.castles[place]
    reward = amounts(castle.gift) if castle.gift else f"{castle.points} VP"
    return f"{place[-1].upper()} gives {reward} and leads to {roads or 'no other'}."


def _scoring(of: VillageComponents) -> Iterator[Entry]:
    text = (
        f"To the VP won in play, add: your customers; {_numbers(of.points.chronicle)} for 1, 2, 3, "
        f"4 or more members in the chronicle; {_numbers(of.council.points)} for each member on "
        f"council stages 1 to 4; {_numbers(of.church.points)} on the church's stages; "
        f"{_numbers(of.travel.points)} for 1 to 6 castles; and {of.points.coin} for each coin."
    )
    yield "Final scoring", text, "Schlusswertung"
    yield (
        "Tie-break",
        "More grain, then more living members; then the win is shared.",
        "Gleichstand",
    )


def _solo(of: VillageComponents) -> Iterator[Entry]:
    order = ", ".join(map(space_name, of.solo.order))
    yield "Conny", f"The game is set up for two. {SOLO}", "Solo-Modus"
    cube = (
        f"{RULES['conny']} The order{unsure(of, 'solo.order')} is {order}. After the well she "
        "takes nothing. With the option of her die, a roll gives the colour."
    )
    yield "Conny's cube", cube, "Würfel"
    fate = (
        "Her cubes go round a ring of slots. Two runs of three slots each turn a fate tile, and "
        "one tile in each run is a quill, which kills her oldest member. The space that the cube "
        "came from gives the part of the chronicle; the market, inn and smuggler give a grave."
    )
    yield "Fate tiles", fate, "Schicksalsplättchen"
    reacts = (
        "At every market day she takes the front customer: after your first go, or first if she "
        "called it. A cube from the church puts one of her younger members into the black bag. She "
        "never pays or climbs, but counts for the majority. You may spend the start marker as a "
        "coin."
    )
    yield "Conny at market and mass", reacts, "Markt, Messe"
    ranks = listing(f"{r} {vp}" for r, vp in zip(SOLO_RANKS[1:], of.solo.ranks, strict=True))
    raised = listing(f"{option.title()} adds {vp}" for option, vp in of.solo.raised.items())
    yield (
        "Ranks",
        f"{SOLO_RANKS[0]} is the lowest; then come {ranks}. {raised}.",
        "Lehrling, Polyhistor",
    )


def _inn(of: VillageComponents) -> Iterator[Entry]:
    inn = of.inn
    costs = (
        f"Sending a member takes {inn.entry} time. A visit takes {inn.time} time, or on side B "
        f"{amounts(inn.price)}. Each family starts with {amounts(inn.start)}."
    )
    yield "Inn", f"{ACTIONS[Space.INN]} {costs}", _SPACES[Space.INN]
    cards = (
        "Each card works once, for its owner. Some are kept for final scoring, some are played at "
        "any time in your turn, a market day or a mass, and some have one moment. With Port, its "
        "four replace the Count, Traveller, Messenger and Toll Keeper. Marriage adds three."
    )
    yield "Villagers", cards, "Personenkarten"
    for card in sorted(Villager):
        price = amounts(inn.villagers[card].price) + unsure(of, f"inn.villagers.{card}.price")
        yield villager_name(card), f"{card_text(card, of)}. Price: {price}", _VILLAGERS[card]


def _port(of: VillageComponents) -> Iterator[Entry]:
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
        yield spot_name(spot, of), text + doubt, ""
    yield "Returning", f"{RULES['return']} It takes {port.return_time} time.", "Zurückkehren"
    prices = listing(
        f"{item} gives {sale.points} VP" + f" and {amounts(sale.gift)}" * bool(sale.gift)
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
        f"{_numbers(port.graves)}{unsure(of, 'port.graves')} VP. Filling the last one triggers "
        "the end."
    )
    yield "Burial at sea", graves, "Seebestattung"


def _marriage(of: VillageComponents) -> Iterator[Entry]:
    marriage, smuggler = of.marriage, of.smuggler
    changes = (
        "Each family has a fifth member of generation 1, there is one more plague cube, and Family "
        "gets no cubes in round 1. A member who dies on this board belongs to Farm."
    )
    text = f"{ACTIONS[Space.MARRIAGE]} It takes {marriage.time} time. {changes}"
    yield "Marriage", text, _SPACES[Space.MARRIAGE]
    for side, ranks in marriage.sides.items():
        bonuses = "; ".join(
            f"{place_name(rank).removeprefix('ceremony ')}: {bonus_text(reward)}"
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
    yield "Smuggler", f"{ACTIONS[Space.SMUGGLER]} {deals}", _SPACES[Space.SMUGGLER]
    yield "Bread", RULES["bread"], "Brot"
    yield "Tool", f"{RULES['tool']} Neither bread nor a tool is a good.", "Werkzeug"


def _goals(of: VillageComponents) -> Iterator[Entry]:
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
        yield goal_name(goal), f"{metal.title()}. {goal_text(goal, of)}{doubt}", _GOALS[goal]


def _customers(of: VillageComponents) -> Iterator[Entry]:
    sets: dict[str, list[str]] = {}
    for name, tile in of.customers.items():
        doubt = unsure(of, f"customers.{name}.wants", f"customers.{name}.points")
        note = f", where {CUSTOMER_NOTES[name]}" if name in CUSTOMER_NOTES else ""
        note = note.replace("where 1", "and 1")
        copies = f" ({tile.copies} tiles)" * (tile.copies > 1)
        text = f"{amounts(tile.wants)} for {tile.points} VP{doubt}{copies}{note}"
        sets.setdefault(tile.needs[0].title() if tile.needs else "Base", []).append(text)
    for name, tiles in sets.items():
        german = "Promo-Plättchen" if name == "Promos" else "Kundenplättchen"
        yield f"Customers: {name}", f"They want {'; '.join(tiles)}.", german


def _rulings(of: VillageComponents) -> Iterator[Entry]:
    base = (
        "If all your living members are in the black bag, nobody dies. Passing the quill twice is "
        "two deaths. Training cannot be combined with buying. A caller who passes loses the free "
        "sale. No path leads back to the village, and a second visit to a castle gives nothing. "
        "With nobody in the church, nobody scores the majority. After the end has been triggered, "
        "a member for whom there is no space leaves the game."
    )
    yield "Rulings: base game", base, ""
    expansions = (
        "Cubes cannot be thrown away to suit a villager. No villager is played during a wedding. "
        "A card that the Noblewoman takes from inside a pile is its holder's secret. The Juggler "
        "gives only its points in the turn in which you trigger the end. "
        "Unused steps of a ship are lost when the action ends. Cargo, cocoa and tea score nothing "
        "at the end, and sales of cocoa and tea are not customers. A coin cannot be swapped in "
        "the ceremony, nor stand in for a cube in a life goal. A goal that is met is revealed at "
        "once."
    )
    yield "Rulings: expansions", expansions, ""
