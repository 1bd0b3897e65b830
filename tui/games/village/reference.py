"""The rules reference, with every option, and the names that the German edition uses."""

from collections.abc import Iterator

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.pieces import CASTLES, CHRONICLE, FARM, Place, Space
from core.games.village.scoring import SOLO_RANKS
from core.games.village.texts import CUSTOMER_NOTES, amounts, place_name, space_name
from tui.games.village import german_names
from tui.games.village.guide import ACTIONS, RULES, SOLO
from tui.games.village.reference_expansions import (
    Entry,
    goals_entries,
    inn_entries,
    marriage_entries,
    port_entries,
)
from tui.games.village.sentences import either, unsure
from tui.games.village.strategy import strategy
from tui.session.presenter import Topic

_BASE_SPACES = [
    space for space in Space if space not in (Space.INN, Space.SMUGGLER, Space.MARRIAGE)
]


def reference(of: VillageComponents) -> list[Topic]:
    chapters = {
        "The game": _game,
        "Actions": _actions,
        "Scoring": _scoring,
        "Solo": _solo,
        "Inn": inn_entries,
        "Port": port_entries,
        "Marriage": marriage_entries,
        "Life goals": goals_entries,
        "Customers": _customers,
        "Rulings": _rulings,
    }
    rules = [Topic(name, *entry) for name, entries in chapters.items() for entry in entries(of)]
    return [*rules, *strategy(of)]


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
    grain = either(f"{n}{unsure(of, f'church.grain.{s}')}" for s, n in of.church.grain.items())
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
    times = either(f"{n}{unsure(of, f'council.time.{s}')}" for s, n in council.time.items())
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
    for space in _BASE_SPACES:
        yield (
            space_name(space),
            f"{ACTIONS[space]} {figures.get(space, '')}".strip(),
            german_names.SPACES[space],
        )
    for workshop, (good, german) in german_names.WORKSHOPS.items():
        values, doubt = of.crafts[workshop], unsure(of, f"crafts.{workshop}.training")
        batch = f", {values.makes} at a time" if values.makes > 1 else ""
        text = (
            f"Gives {good}{batch}, for "
            f"{amounts(values.price)}, or for {values.time} time with a craftsman. Training one "
            f"takes {values.training} time{doubt}."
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
        f"{place_name(to)} ({amounts(cost)}{doubts[frozenset((place, to))]})"
        for to, cost in of.travel.roads[place]
    )
    if place is FARM:
        return f"The village leads to {roads}."
    castle = of.travel.castles[place]
    reward = amounts(castle.gift) if castle.gift else f"{castle.points} VP"
    return f"{place_name(place)} gives {reward} and leads to {roads or 'no other'}."


def _scoring(of: VillageComponents) -> Iterator[Entry]:
    text = (
        f"To the VP won in play, add: your customers; {either(of.points.chronicle)} for 1, 2, 3, "
        f"4 or more members in the chronicle; {either(of.council.points)} for each member on "
        f"council stages 1 to 4; {either(of.church.points)} on the church's stages; "
        f"{either(of.travel.points)} for 1 to 6 castles; and {of.points.coin} for each coin."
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


def _customers(of: VillageComponents) -> Iterator[Entry]:
    sets: dict[str, list[str]] = {}
    for name, tile in of.customers.items():
        doubt = unsure(of, f"customers.{name}.wants", f"customers.{name}.points")
        note = f" ({CUSTOMER_NOTES[name]})" if name in CUSTOMER_NOTES else ""
        copies = f" ({tile.copies} tiles)" if tile.copies > 1 else ""
        text = f"{amounts(tile.wants)} for {tile.points} VP{doubt}{copies}{note}"
        sets.setdefault(tile.needs[0].title() if tile.needs else "Base", []).append(text)
    for name, tiles in sets.items():
        german = "Promo-Plättchen" if name == "Promos" else "Kundenplättchen"
        yield f"Customers: {name}", f"They want {'; '.join(tiles)}.", german


def _rulings(of: VillageComponents) -> Iterator[Entry]:
    base = (
        "If all your living members are in the black bag, nobody dies. Passing the quill twice is "
        "two deaths. Training cannot be combined with buying. A caller who passes loses the free "
        "sale. No road leads back to the village, and a second visit to a castle gives nothing. "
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
