"""The village itself: action spaces, market, workshops, council, church and chronicle."""

from collections.abc import Sequence

from core.engine.amounts import in_words
from core.engine.log import YOU
from core.engine.marks import Mark
from core.engine.words import count, listing
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.death import capacities, chronicle_room, in_chronicle
from core.games.village.market import servable, waiting
from core.games.village.pieces import BAG, CHRONICLE, CHURCH, COUNCIL, PLAGUE, Place, Rest, Space
from core.games.village.port.pieces import IMPORTS
from core.games.village.scoring import by_table
from core.games.village.state import Village
from core.games.village.supply import shortage
from core.games.village.texts import CUSTOMER_NOTES, amounts, space_name
from tui.games.village.descriptions.family import present, shares, use_of, whose
from tui.games.village.pieces import View
from tui.games.village.sentences import doubt, either, fitted, spelled
from tui.text.spans import Text

CALLINGS = {
    Rest.COUNCIL: "in the council",
    Rest.CRAFTS: "in a workshop",
    Rest.TRAVEL: "on their travels",
    Rest.CHURCH: "in the church",
    Rest.FARM: "on the farm",
}


def action(game: Village, space: Space) -> str:
    """What the space's action does, in one sentence."""
    of = game.components
    goods = either(amounts([good]) for good in game.rules.workshops)
    travel = (
        f"send a member to a castle, for {amounts(of.travel.price)}, {of.travel.time} time and "
        "the road's cubes; new castles score"
    )
    if "port" in game.options:
        travel = "hire a captain and load your ship, sail it to the islands, or bring it home"
    does = {
        Space.HARVEST: f"with a member on the farm, take {of.harvest.plain} grain; "
        f"{of.harvest.horse} with a plow and a horse, {of.harvest.ox} with a plow and an ox",
        Space.FAMILY: "a child is born on your farm, or a member comes home from the board",
        Space.CRAFTS: f"get {goods} for cubes, grain or time; or mill grain into coins",
        Space.MARKET: "everybody may sell goods to the customers, for VP; your first sale "
        f"is free, and others cost {fee(of)}",
        Space.TRAVEL: travel,
        Space.COUNCIL: f"a member enters or rises, for {either(map(amounts, of.council.prices))} "
        "and time, and you use a privilege; high stages score",
        Space.CHURCH: f"for {amounts(of.church.price)} or {of.church.time} time, a member goes "
        "into the black bag; if drawn at the mass that ends a round, it enters and scores",
        Space.INN: "with a member at the inn, pay beer or a coin for a villager: a card that "
        "gives a bonus or VP",
        Space.SMUGGLER: "get cubes for time, sell bread or tools, or serve a customer who is "
        "still in the queue",
        Space.MARRIAGE: f"for {amounts(of.marriage.price)} and {of.marriage.time} time, a member "
        "takes a rank in the ceremony and its bonus; the highest ranks marry",
    }
    return f"{space_name(space)}: {does[space]}."


def plague(of: VillageComponents) -> str:
    return f"A plague cube is not kept and costs {of.lifetime.plague} time, but gives the action."


def spaces(scene: View) -> dict[Mark, Text]:
    game = scene.game
    things: dict[Mark, Text] = {}
    for space, cubes in game.cubes.items():
        things[marks.space(space)] = action(game, space)
        for cube in cubes:
            use = plague(game.components) if cube is PLAGUE else use_of(game, cube)
            things[marks.cube(space, cube)] = f"On {space_name(space)}. {use}"
    return things


def fee(of: VillageComponents) -> str:
    return f"{amounts(of.market.fee)} and {of.market.time} time"


def customer(game: Village, name: str, in_queue: bool = False) -> str:
    tile = game.components.customers[name]
    note = f" {CUSTOMER_NOTES[name]}." if name in CUSTOMER_NOTES else ""
    where = "in the queue" if in_queue else "at a stall"
    return f"A customer {where} wants {amounts(tile.wants)}, for {tile.points} VP.{note}"


def market(scene: View) -> dict[Mark, Text]:
    game, of, seat = scene.game, scene.game.components, scene.focus
    things: dict[Mark, Text] = {}
    farm = f"{whose(scene, seat)} farm"
    for in_queue in (False, True):
        can = servable(game, seat, in_queue)
        for spot, name in waiting(game, in_queue):
            lack = None if spot in can else shortage(game, seat, of.customers[name].wants)
            things[marks.customer(spot, in_queue)] = fitted(
                customer(game, name, in_queue),
                f"Missing on {farm}: {in_words(lack.lacks)}." if lack else f"It is all on {farm}.",
                doubt(of, f"customers.{name}.wants", f"customers.{name}.points"),
            )
    for item in IMPORTS if "port" in game.options else ():
        sale = of.port.imports[item]
        gift = f" and {amounts(sale.gift)}" if sale.gift else ""
        things[marks.import_stall(item)] = (
            f"{item.title()} always sells, for {sale.points} VP{gift}."
        )
    things[marks.space(Space.MARKET)] = (
        f"In a market day, each sale but the caller's first costs a fee of {fee(of)}. Afterwards "
        f"the queue fills the empty stalls. {count(len(game.customers), 'customer')} to come."
    )
    return things


def workshop(game: Village, place: Place) -> str:
    values = game.components.crafts[place]
    goods = [good for good, where in game.rules.workshops.items() if where is place]
    return (
        f"The {place} gives {either(amounts([good] * values.makes) for good in goods)}: for "
        f"{amounts(values.price)}, or for {values.time} time with a craftsman there. Training one "
        f"takes {values.training} time more."
    )


def mill(of: VillageComponents) -> str:
    coins = count(of.mill.coins, "coin")
    return f"The mill turns {of.mill.grain} grain and {of.mill.time} time into {coins}."


def crafts(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    things: dict[Mark, Text] = {
        marks.place(place): fitted(
            workshop(game, place), doubt(of, f"crafts.{place}.training"), present(scene, place)
        )
        for place in game.rules.workshops.values()
    }
    return {**things, marks.MILL: f"{mill(of)} It needs no member."}


def privilege(of: VillageComponents, stage: int) -> str:
    cubes = "any cube" if of.council.cubes == 1 else f"any {of.council.cubes} cubes"
    return ("the start marker", cubes, "any good", f"1 coin buys {of.council.prestige} VP")[
        stage - 1
    ]


def council(scene: View) -> dict[Mark, Text]:
    of = scene.game.components
    step = either(map(amounts, of.council.prices))
    return {
        marks.place(place): fitted(
            f"Council stage {stage} costs {step}, and {of.council.time[stage]} time. A member here "
            f"scores {of.council.points[stage - 1]} VP, and may take {privilege(of, stage)}.",
            doubt(of, f"council.time.{stage}"),
            present(scene, place),
        )
        for stage, place in enumerate(COUNCIL, 1)
    }


def church(scene: View) -> dict[Mark, Text]:
    of = scene.game.components
    bag = (
        "Members wait in the black bag among four monks, who are blanks. At the mass that ends a "
        "round, four figures leave it, and the members enter the church."
    )
    things: dict[Mark, Text] = {marks.place(BAG): fitted(bag, present(scene, BAG))}
    for stage, place in enumerate(CHURCH, 1):
        way = f"for {of.church.grain[stage]} grain" if stage > 1 else "from the black bag"
        things[marks.place(place)] = fitted(
            f"Church stage {stage} is reached at a mass, {way}. A member here scores "
            f"{of.church.points[stage - 1]} VP.",
            doubt(of, f"church.grain.{stage}") if stage > 1 else "",
            present(scene, place),
            f"The most members in the church win {of.church.majority} VP at each mass.",
        )
    return things


def chronicle_points(of: VillageComponents) -> str:
    """ "three dead score 4 VP, four 7 VP and five 12 VP"."""
    scoring = [(spelled(number), vp) for number, vp in enumerate(of.points.chronicle, 1) if vp]
    first = [f"{number} dead score {vp} VP" for number, vp in scoring[:1]]
    return listing([*first, *(f"{number} {vp} VP" for number, vp in scoring[1:])]) or "none score"


def _next_in_chronicle(game: Village, seat: int) -> tuple[int, int] | None:
    """The next number of its dead at which the family scores more, and how much more."""
    table, dead = game.components.points.chronicle, in_chronicle(game, seat)
    gains = ((number, vp - by_table(table, dead)) for number, vp in enumerate(table, 1))
    return next(((number, more) for number, more in gains if number > dead and more > 0), None)


def chronicle_standing(scene: View) -> str:
    game, name = scene.game, scene.names[scene.focus]
    has = "you have" if name == YOU else f"{name} has"
    text = f"{has} {spelled(in_chronicle(game, scene.focus))} here"
    if step := _next_in_chronicle(game, scene.focus):
        return f"{text}; reaching {spelled(step[0])} adds {step[1]} VP"
    return f"{text}; more score nothing"


def worth_of_death(game: Village, seat: int, rests: Sequence[Rest]) -> str:
    """What the next death scores, at the best of these resting places."""
    if not any(rest in CHRONICLE for rest in rests):
        if Rest.SEA in rests:
            return f"That scores {game.components.port.graves[-game.room[Rest.SEA]]} VP."
        return "That scores nothing."
    dead, step = in_chronicle(game, seat), _next_in_chronicle(game, seat)
    if step is None:
        return "More of yours there score nothing."
    number, more = step
    if number == dead + 1:
        return f"That scores {more} VP."
    return f"That is {spelled(dead + 1)} of the {spelled(number)} you need there for {more} VP."


def nearness_of_the_end(game: Village) -> str:
    if game.ending:
        return "The end has been triggered: the last actions and a last mass remain."
    free = [count(chronicle_room(game), "chronicle space"), count(game.room[Rest.GRAVE], "grave")]
    if Rest.SEA in game.room:
        free.append(count(game.room[Rest.SEA], "sea grave"))
    return f"The end comes when one of these runs out: {listing(free)}."


def chronicle(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    things: dict[Mark, Text] = {}
    for rest in capacities(game):
        free = f"Free spaces: {game.room[rest]}."
        if rest in CHRONICLE:
            what = f"The chronicle for those who die {CALLINGS[rest]}."
            rule = f"In all, a family's {chronicle_points(of)}."
        elif rest is Rest.SEA:
            what = "Sea graves take those who die at sea when the chronicle is full."
            rule = f"They score {listing(map(str, of.port.graves))} VP, and the last ends the game."
        else:
            what = "Graves take those for whom the chronicle has no room."
            rule = "They score nothing, and the last one ends the game."
        things[marks.rest(rest)] = fitted(what, free, _buried(scene, rest), rule)
    if buried := _buried(scene, Rest.BARD):
        bard = "The Bard's dead count for the chronicle, but fill no space."
        things[marks.rest(Rest.BARD)] = fitted(bard, buried)
    return things


def _buried(scene: View, rest: Rest) -> str:
    owners = [dead.owner for dead in scene.game.dead if dead.rest is rest]
    return f"Dead here: {shares(scene, owners)}." if owners else ""
