"""The families: their members, time, belongings and scores."""

from collections import Counter

from core.engine.log import YOU
from core.engine.marks import Mark
from core.engine.words import capitalised, count, listing
from core.games.village import marks
from core.games.village.death import oldest, resting_place, time_left
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.goals.texts import goal_name, goal_text, progress
from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import card_text, villager_name
from core.games.village.pieces import BAG, CALLING, COLOURS, KEPT, Item, Items, Member, Place
from core.games.village.port.cargo import free_holds, passengers
from core.games.village.port.texts import captain_text, chest_text, spot_name
from core.games.village.state import Village
from core.games.village.texts import CONNY, amounts, at_place, member_name, rest_name
from core.games.village.units import UNITS, counted
from core.games.village.uses import uses_of
from tui.games.village.face_down import as_scored, hand_as_seen, hides_points
from tui.games.village.guide import RULES
from tui.games.village.pieces import View, standing
from tui.games.village.sentences import doubt, fitted
from tui.text.spans import Text

_USES = {
    Item.SCROLL: "A scroll pays for a step in the council, and customers want it.",
    Item.HORSE: "A horse with a plow brings a larger harvest, and customers want it.",
    Item.OX: "An ox with a plow brings the largest harvest, and customers want it.",
    Item.PLOW: "A plow with a horse or an ox brings a larger harvest, and customers want it.",
    Item.WAGON: "A wagon is used up by travel, and customers want it.",
    Item.BEER: "Beer recruits villagers at the inn, and customers want it.",
    Item.GRAIN: "Grain buys horses and oxen, lifts members in the church, and mills into coins.",
    Item.COIN: RULES["coins"],
    Item.MARKER: "Whoever holds the start marker begins the next round.",
    Item.BREAD: RULES["bread"],
    Item.TOOL: RULES["tool"],
    Item.COCOA: RULES["imports"],
    Item.TEA: RULES["imports"],
    Item.CHEST: RULES["chest"],
}


def whose(scene: View, owner: int | None) -> str:
    name = CONNY if owner is None else scene.names[owner]
    return "your" if name == YOU else f"{name}'s"


def owned(game: Village, seat: int) -> Items:
    return tuple(item for item in KEPT for _ in range(game.families[seat].stock[item]))


def use_of(game: Village, item: Item) -> str:
    if item not in COLOURS:
        return _USES[item]
    uses = listing([*uses_of(game, item), "the well"])
    return f"{item.title()} cubes pay for {uses}."


def shares(scene: View, owners: list[int | None]) -> str:
    """ "2 from Odo's family and 1 from your family"."""
    numbers = Counter(owners)
    return listing(
        f"{number} from {whose(scene, owner)} family" for owner, number in numbers.items()
    )


def present(scene: View, place: Place) -> str:
    """A sentence on who stands there, if anybody does."""
    owners = [owner for owner, _ in standing(scene.game, place)]
    return f"Members here: {shares(scene, owners)}." if owners else ""


def members(scene: View) -> dict[Mark, Text]:
    game = scene.game
    return {
        marks.member(owner, member): _member(scene, owner, member)
        for owner in game.owners()
        for member in game.household(owner).members
    }


def _member(scene: View, owner: int | None, member: Member) -> Text:
    game = scene.game
    who = f"{capitalised(member_name(member))} of {whose(scene, owner)} family"
    who += f", {at_place(member.place)}."
    if owner is None:
        return who
    if member.place is BAG:
        return fitted(who, "It cannot die there, and enters the church if it is drawn at a mass.")
    rest = rest_name(resting_place(game, CALLING[member.place]))
    if member in oldest(game, owner):
        return fitted(who, f"It is among the eldest, so it may die next, and would go to {rest}.")
    return fitted(who, f"Older members die first. From here it would go to {rest}.")


def lifetime(scene: View, seat: int) -> Text:
    game = scene.game
    places = listing(dict.fromkeys(at_place(who.place) for who in oldest(game, seat)), "or")
    soon = f"In {time_left(game, seat)} more time, one of {whose(scene, seat)} eldest dies"
    rule = f"One dies for every {game.components.lifetime.spaces} time that the family spends."
    return fitted(f"{soon}, {places}." if places else f"{soon}.", rule) or f"{soon}."


def villager(game: Village, card: Villager) -> Text:
    of = game.components
    return fitted(
        f"{villager_name(card)}. {card_text(card, of)}.",
        f"It costs {amounts(of.inn.villagers[card].price)}.",
        doubt(of, f"inn.villagers.{card}.price"),
    )


def goal(scene: View, seat: int, which: Goal) -> Text:
    game, of = scene.game, scene.game.components
    metal = "silver" if which in SILVER else "gold"
    is_met = which in game.families[seat].goals.achieved
    so_far = f"So far: {listing(map(str, progress(game, seat, which)))}."
    return fitted(
        f"{goal_name(which)}, a {metal} life goal. {goal_text(which, of)}.",
        doubt(of, *(f"goals.{metal}.{which}.{key}" for key in ("points", "shows"))),
        "It has been achieved." if is_met else so_far,
    )


def aboard(game: Village, seat: int) -> str:
    family = game.families[seat]
    cargo = [str(amount) for amount in counted(family.ship.cargo)]
    crew = [count(passengers(family), "member")] if passengers(family) else []
    return listing([*cargo, *crew]) or "nothing"


def ship(scene: View, seat: int) -> Text:
    game, of = scene.game, scene.game.components
    family, name = game.families[seat], capitalised(whose(scene, seat))
    if family.ship.captain is None:
        return f"{name} ship lies in the harbour, and needs a captain to sail."
    known = [chest_text(chest, of) for chest in family.ship.chests if chest]
    return fitted(
        f"{name} ship, at {spot_name(family.ship.spot, of)}, carries {aboard(game, seat)}.",
        f"The captain takes {captain_text(family.ship.captain, of)}.",
        f"The chest holds {listing(known)}." if known else "",
        "The Helmsman adds a free step." if family.ship.helmsman else "",
        f"It has {count(free_holds(family), 'free hold')}.",
    )


def score(scene: View, seat: int) -> str:
    game = as_scored(scene)
    parts = listing(
        f"{p.points} for {p.source.lower()}" for p in game.score_parts(seat) if p.points
    )
    least = "at least " if hides_points(scene, seat) else ""
    total = f"{capitalised(whose(scene, seat))} score is {least}{game.score(seat)} VP"
    return f"{total}: {parts}." if parts else f"{total}."


def belongings(scene: View, seat: int) -> dict[Mark, Text]:
    """All that the lines of one family can show."""
    game, family = scene.game, scene.game.families[seat]
    served = f"Customers served: {len(family.customers)}. Members unborn: {len(family.unborn)}."
    things: dict[Mark, Text] = {
        marks.family(seat): fitted(score(scene, seat), served),
        marks.lifetime(seat): lifetime(scene, seat),
        marks.ship(seat): ship(scene, seat),
    }
    for item in KEPT:
        held = f"{capitalised(whose(scene, seat))} farm has {UNITS[item](family.stock[item])}."
        inside = [chest_text(chest, game.components) for chest in family.ship.landed if chest]
        secret = f"Inside: {listing(inside)}." if inside and item is Item.CHEST else ""
        things[marks.stock(seat, item)] = fitted(held, secret, use_of(game, item))
    for card in hand_as_seen(scene, seat)[0]:
        things[marks.villager(card)] = villager(game, card)
    for which in (*family.goals.secret, *family.goals.achieved):
        things[marks.goal(which)] = goal(scene, seat, which)
    return things
