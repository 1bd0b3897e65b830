"""How far each goal has come, and what each event means as things stand, in words."""

from collections import Counter
from typing import NamedTuple

from core.engine.amounts import in_words
from core.engine.marks import Mark
from core.engine.words import capitalised, count, listing
from core.games.orleans import marks, travel
from core.games.orleans.moves import Travel
from core.games.orleans.pieces import (
    CITIZEN_SPACES,
    DEVELOPMENT_HONOURS,
    Deed,
    Good,
    Honour,
    Hourglass,
    Phase,
    Place,
    Role,
    Town,
)
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo import marks as solo_marks
from core.games.orleans.solo.atlas import atlas_of
from core.games.orleans.solo.pieces import OBJECTIVES, Level, Objective, Scenario
from core.games.orleans.solo.texts import citizen_space, demands, event_effect, goods_amounts
from core.games.orleans.solo.values import (
    MEALS,
    ObjectiveValues,
    Scheduled,
    printed,
    progress,
    scenario_values,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name, roles_in_words
from core.games.orleans.units import ROLE_UNITS
from tui.games.orleans.pieces import READY, good_word
from tui.text.layout import filled
from tui.text.spans import Span, Text, bold, dim, good, joined, warning, width_of

GOAL_SIGN = Span("!", "accent bold")

_LEVELS = {Level.A: ", at most one a round", Level.B: ", one a round and in order"}
_VERBS = {Scenario.DIGNITARY: "win", Scenario.VIERZON: "meet", Scenario.SALESMAN: "make"}


class Goal(NamedTuple):
    """An objective, or a citizen that can be won."""

    title: str
    mark: Mark
    is_done: bool
    state: str
    """What is still missing: "2 moves away"."""
    demand: str = ""
    brief: Text = ""
    """What it asks and how far that is, in one line."""


def is_dignitary(game: Orleans) -> bool:
    return progress(game).scenario is Scenario.DIGNITARY


def aim(game: Orleans) -> str:
    """ "win 8 citizens by round 16"."""
    solo = progress(game)
    what = f"{_VERBS[solo.scenario]} {goals.needed(game)} {goals.COUNTED[solo.scenario]}"
    return f"{what} by round {game.rounds}{_LEVELS.get(solo.level, '')}"


def tally(game: Orleans) -> str:
    return (
        f"{goals.achieved(game)} of {goals.needed(game)} {goals.COUNTED[progress(game).scenario]}"
    )


def moves_between(game: Orleans, start: Town, end: Town) -> int:
    return atlas_of(game.components.map).tour(start, [end]).moves


def _away(game: Orleans, town: Town) -> str:
    moves = moves_between(game, game.players[0].town, town)
    return f"{count(moves, 'move')} away" if moves else ""


def objectives(game: Orleans) -> list[Goal]:
    return [_objective(game, objective) for objective in OBJECTIVES[progress(game).scenario]]


def _objective(game: Orleans, objective: Objective) -> Goal:
    values, player = printed(game).objectives[objective], game.players[0]
    facts = {
        "elsewhere": _away(game, values.town or player.town),
        "no-station": _away(game, values.station or player.town) or "build it here",
        "no-coins": f"you have {coins(player.coins)}",
        "too-few-goods": f"yours are worth {goals.goods_worth(game)}",
        "too-few-points": f"you have {len(player.stations) + player.citizens} at status "
        f"{game.status(0)}, making {goals.points(game)}",
    }
    missing = [
        facts.get(refusal.id) or f"you lack {_lacking(game, values.goods)}"
        for refusal in goals.shortfalls(game, values)
    ]
    is_ready = not goals.claim_refusal(game, objective)
    waiting = "ready to claim" if is_ready else "ready, once the level allows it"
    return Goal(
        name(objective),
        solo_marks.objective(objective),
        objective in progress(game).claimed,
        "; ".join(missing) or waiting,
        demands(values),
        _in_brief(game, values, is_ready),
    )


def _in_brief(game: Orleans, values: ObjectiveValues, is_ready: bool) -> Text:
    player, ready = game.players[0], Span("ready to claim", "accent bold")
    if values.goods and values.town:
        where = ready if is_ready else dim(_away(game, values.town) or "you are there")
        return [filled(where, width_of(ready) + 2), "wants ", _order(game, values.goods)]
    demand, held = demands(values), f"you have {player.coins}"
    if values.points:
        demand = f"{values.points} VP from stations and citizens"
        held = f"you have {goals.points(game)}"
    elif values.goods_worth:
        held = f"yours are worth {goals.goods_worth(game)}"
    elif values.station:
        is_built = values.station in player.stations
        held = "built" if is_built else _away(game, values.station) or "you are there"
    return [demand, dim(": "), ready if is_ready else dim(held)]


def _order(game: Orleans, order: tuple[Good, ...]) -> Text:
    """ "2 cheese (you have 1), ✓ wine"."""
    parts: list[Text] = []
    for kind, wanted in Counter(order).items():
        held = game.players[0].goods[kind]
        words = [f"{wanted} " if wanted > 1 else "", good_word(kind)]
        partly = dim(f" (you have {held})") if held else ""
        parts.append([READY, " ", words] if held >= wanted else [words, partly])
    return joined(parts, ", ")


def _lacking(game: Orleans, order: tuple[Good, ...]) -> str:
    lacking = goals.lacking_goods(game, order)
    return "the goods" if len(lacking) == len(order) else in_words(goods_amounts(lacking))


def town_citizens(game: Orleans) -> list[Goal]:
    """Those that are won first, then the nearest."""
    player = game.players[0]

    def rank(town: Town) -> int:
        return -1 if town in player.visited else moves_between(game, player.town, town)

    towns = sorted(filter(game.has_citizen, Town), key=rank)
    return [Goal(name(t), marks.town(t), t in player.visited, _away(game, t)) for t in towns]


def placed_citizens(game: Orleans) -> list[Goal]:
    player = game.players[0]
    return [
        Goal(
            citizen_space(space, game.components),
            solo_marks.citizen_space(space),
            space in player.honours + player.deeds,
            still_takes(game, space),
        )
        for space in filter(game.has_citizen, CITIZEN_SPACES)
    ]


def still_takes(game: Orleans, space: Honour | Deed) -> str:
    player, values = game.players[0], game.components
    if isinstance(space, Deed):
        return f"give {roles_in_words(game.deeds[space])}"
    if space in DEVELOPMENT_HONOURS:
        ahead = values.development.citizens[DEVELOPMENT_HONOURS.index(space)] - player.development
        return f"gain {ahead} development"
    role, at = Role.BOATMAN, values.tracks.boatmen_citizen
    if space is Honour.KNIGHTS:
        role, at = Role.KNIGHT, values.tracks.knights_citizen
    return f"recruit {ROLE_UNITS[role](at - player.tracks[role])}"


def goal_towns(game: Orleans) -> dict[Town, str]:
    """The towns that the goal still calls for, each with the reason."""
    if not game.solo:
        return {}
    waiting = (t for t in Town if game.has_citizen(t) and t not in game.players[0].visited)
    reasons = dict.fromkeys(waiting, "a citizen waits here")
    for objective in goals.open_objectives(game):
        values = printed(game).objectives[objective]
        if values.station and values.station not in game.players[0].stations:
            reasons[values.station] = "you need a station here"
        if values.town:
            wanted = in_words(goods_amounts(values.goods)) or f"goods worth {values.goods_worth}"
            reasons[values.town] = f"wants {wanted}"
    return reasons


def on_the_way(game: Orleans, town: Town) -> Text:
    """What going to a town does for the goal."""
    wanted = goal_towns(game)
    if town in wanted:
        return Span(wanted[town], "accent")
    if not wanted:
        return ""
    moves = {other: moves_between(game, town, other) for other in wanted}
    nearest = [name(other) for other in wanted if moves[other] == min(moves.values())]
    return dim(f"then {count(min(moves.values()), 'move')} to {listing(nearest[:2], 'or')}")


def journey_in_brief(game: Orleans, place: Place, verb: str) -> Text:
    """Where there are no goods to travel for."""
    wanted = goal_towns(game)
    going = f"{coins(printed(game).fare)}: ride" if place is Place.STAGE_COACH else verb
    if any(town in wanted for town in travel.exits(game, game.player, place)):
        return [f"{going} to ", Span("a citizen", "accent")]
    return f"{going} to the next town"


def about_arriving(game: Orleans, way: Travel) -> str:
    """For the detail of a journey. Nothing, if what matters is whether a station can be built."""
    fare = f"The fare is {coins(printed(game).fare)}. " if way.place is Place.STAGE_COACH else ""
    reason = goal_towns(game).get(way.town)
    if not (fare or reason) and game.player.unbuilt:
        return ""
    return fare + (f"{name(way.town)}: {reason}." if reason else "Your goal leads on from there.")


def coming(game: Orleans) -> list[tuple[int, Scheduled]]:
    """This round's event and those after it, each with its round."""
    return list(enumerate(scenario_values(game).schedule, 1))[game.round - 1 :]


def stake(game: Orleans, entry: Scheduled) -> Span:
    """Whether the player could pay an event now, or what it would bring."""
    player, amount = game.players[0], schedule.coins_at_stake(game, entry)
    if entry.event in MEALS:
        meals = schedule.food_held(player) // entry.number
        meals += player.coins // schedule.meal_price(game, entry)
        return (
            good(f"food and coins would pay {count(meals, 'meal')}")
            if meals
            else warning("you cannot pay")
        )
    if entry.event in (Hourglass.INCOME, Hourglass.TRADING_DAY):
        return good(f"you get {coins(amount)}") if amount else dim("you get nothing")
    if -amount > player.coins:
        return warning(f"you lack {coins(-amount - player.coins)}")
    if entry.event is Hourglass.HARVEST and not amount:
        return good("you have food")
    if amount:
        return good(f"you can pay {-amount}")
    is_tax = entry.event in (Hourglass.GOODS_TAX, Hourglass.TECHNOLOGY_TAX)
    return dim("you owe nothing" if is_tax else "")


def forecast(game: Orleans) -> Text:
    """This round's event: "Dues: pay 5 coins at round's end; you lack 2 coins"."""
    _, entry = coming(game)[0]
    effect, owed = event_effect(entry, game.components), stake(game, entry)
    if not owed.text or game.phase is Phase.EVENT or game.to_act is None:
        return [bold(name(entry.event)), f": {effect}"]
    if entry.event in MEALS and not schedule.meals(game):
        owed = warning("you cannot pay, and would lose")
    elif (short := -schedule.coins_at_stake(game, entry) - game.players[0].coins) > 0:
        is_tiles = entry.event is Hourglass.TECHNOLOGY_TAX
        owed = warning(f"{short} short, you would {'lose some' if is_tiles else 'face torture'}")
    return [bold(name(entry.event)), f": {effect}; ", owed]


def sentence(goal: Goal) -> str:
    demand = f"{capitalised(goal.demand)}. " if goal.demand else ""
    return f"{goal.title}. {demand}{'Done' if goal.is_done else capitalised(goal.state)}."
