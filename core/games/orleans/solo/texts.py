"""The scenarios' events and objectives in words."""

from collections.abc import Iterable

from core.engine.amounts import Amount, in_words, summed
from core.engine.words import capitalised, count, listing
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    DEVELOPMENT_HONOURS,
    Deed,
    Good,
    Honour,
    Hourglass,
    Role,
)
from core.games.orleans.solo.pieces import DELIVERIES, Objective
from core.games.orleans.solo.values import ObjectiveValues, Scheduled
from core.games.orleans.texts import name
from core.games.orleans.units import COIN, GOOD_UNITS

NO_RECRUITS = {
    Hourglass.CONFERENCE: Role.SCHOLAR,
    Hourglass.STRIKE: Role.CRAFTSMAN,
    Hourglass.CRUSADE: Role.KNIGHT,
    Hourglass.PILGRIMAGE: Role.MONK,
}
_DURING_THE_ROUND = {
    **{event: f"no {name(role)} can be recruited" for event, role in NO_RECRUITS.items()},
    Hourglass.SABOTAGE: "places with technology cannot be used",
    Hourglass.AXLE_FRACTURE: "the Stage Coach cannot be used",
    Hourglass.STORM: "your merchant cannot move",
    Hourglass.AMNESTY: "recruits may go straight to work",
}


def event_effect(entry: Scheduled, components: OrleansComponents) -> str:
    """A few words: "pay 5 coins"."""
    assert components.solo
    number, coins = entry.number, COIN(entry.number)
    times = "coins equal to" if number == 1 else f"{coins} for each point of"
    meal = f"pay {number} food or {COIN(number * components.solo.coins_per_food)}"
    return {
        **_DURING_THE_ROUND,
        Hourglass.BANISHMENT: f"{count(number, 'drawn follower')} must go back",
        Hourglass.INCOME: f"gain {times} your status",
        Hourglass.TRADING_DAY: f"gain {coins} for each station built",
        Hourglass.DUES: f"pay {coins}",
        Hourglass.TECHNOLOGY_TAX: f"pay {coins} for each technology placed",
        Hourglass.GOODS_TAX: f"pay a coin for every {count(number, 'good')}",
        Hourglass.HARVEST: f"pay a food, or else {COIN(components.supply.harvest_fine)}",
        Hourglass.PLAGUE: "lose a random follower from your bag",
        Hourglass.FEEDING: meal,
        Hourglass.GREAT_FEAST: meal,
    }[entry.event]


_TORTURE = "Torture takes a possession for each coin that you lack."
_STARVING = "Food is grain, cheese or wine. If you can pay neither, you lose at once."
_MORE = {
    Hourglass.AMNESTY: "A place that a recruit completes can be used in the same round.",
    Hourglass.BANISHMENT: "You choose who returns to the bag.",
    Hourglass.DUES: _TORTURE,
    Hourglass.GOODS_TAX: _TORTURE,
    Hourglass.HARVEST: _TORTURE,
    Hourglass.TECHNOLOGY_TAX: "Each tile that you cannot pay for is lost.",
    Hourglass.PLAGUE: "Your four starting followers are safe.",
    Hourglass.FEEDING: _STARVING,
    Hourglass.GREAT_FEAST: _STARVING,
}


def event_rule(entry: Scheduled, components: OrleansComponents) -> str:
    """Whole sentences, which say when it happens."""
    effect = event_effect(entry, components)
    if entry.event in (*_DURING_THE_ROUND, Hourglass.BANISHMENT):
        rule = f"{capitalised(effect)} in this round."
    else:
        rule = f"When this round ends, you {effect}."
    return f"{rule} {_MORE.get(entry.event, '')}".strip()


def objective_name(objective: Objective) -> str:
    return f"Delivery to {name(objective)}" if objective in DELIVERIES else name(objective)


def goods_amounts(goods: Iterable[Good]) -> tuple[Amount, ...]:
    return summed(GOOD_UNITS[good]() for good in goods)


def demands(values: ObjectiveValues) -> str:
    """What an objective asks for: "pay 10 coins by round 8"."""
    payment = [in_words([COIN(values.coins), *goods_amounts(values.goods)])]
    if values.goods_worth:
        payment.append(f"goods worth {values.goods_worth}")
    clauses = []
    if not values.is_free:
        verb = "pay" if values.coins else "deliver"
        clauses.append(f"{verb} {listing(filter(None, payment))}")
    if values.station:
        clauses.append(f"have a station in {name(values.station)}")
    if values.points:
        clauses.append(f"bring stations and citizens, times status, to {values.points}")
    where = f" in {name(values.town)}" if values.town else ""
    when = f" by round {values.last_round}" if values.last_round else ""
    return f"{listing(clauses) or 'be'}{where}{when}"


def citizen_space(space: Honour | Deed, components: OrleansComponents) -> str:
    """Where a citizen stands: "Knights track, space 4"."""
    if isinstance(space, Deed):
        return name(space)
    if space in DEVELOPMENT_HONOURS:
        number = components.development.citizens[DEVELOPMENT_HONOURS.index(space)]
        return f"Development space {number}"
    tracks = components.tracks
    number = tracks.knights_citizen if space is Honour.KNIGHTS else tracks.boatmen_citizen
    return f"{name(space.value.title())} space {number}"
