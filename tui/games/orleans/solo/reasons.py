"""What sets one line of a scenario apart from another, beyond what the base game counts."""

from core.bots.lines import Span, Stretch
from core.games.orleans.pieces import GOODS, Good, Town
from core.games.orleans.solo import events as e
from core.games.orleans.solo import goals
from core.games.orleans.solo.atlas import atlas_of
from core.games.orleans.solo.pieces import DELIVERIES, Ending, Objective, Scenario
from core.games.orleans.solo.texts import objective_name
from core.games.orleans.solo.values import ObjectiveValues, printed, progress
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.session.reasons.topics import Claim, Counts, Fact, Topic, Words, each

Line = Stretch[Orleans]

_A_ROUND = 4
"""In the points by which the base game's topics rank their facts."""
_DEFEATS = {
    Ending.OUT_OF_TIME: Words("run", "out of rounds", "which loses the game"),
    Ending.DEADLINE: Words("miss", "an objective's last round", "which loses the game"),
    Ending.STARVED: Words("fail", "to pay for the meal", "which loses the game"),
}


def _open(game: Orleans) -> dict[Objective, ObjectiveValues]:
    return {goal: printed(game).objectives[goal] for goal in goals.open_objectives(game)}


def _wants_citizens(game: Orleans) -> bool:
    return progress(game).scenario is Scenario.DIGNITARY


def worth_of_a_citizen(game: Orleans) -> float:
    return 2 * _A_ROUND if _wants_citizens(game) else 2


def worth_of_goods(game: Orleans) -> float:
    """For each coin that they would fetch, beyond those that an objective names."""
    return 0.4 * any(values.goods_worth for values in _open(game).values())


def use_of_holdings(game: Orleans) -> str:
    """Of stations and citizens."""
    counting = (goal for goal, values in _open(game).items() if values.points)
    return next((f"which counts for the objective {objective_name(g)}" for g in counting), "")


def use_of_coins(game: Orleans) -> str:
    costly = (goal for goal, values in _open(game).items() if values.coins > game.player.coins)
    return next((f"towards the objective {objective_name(goal)}" for goal in costly), "")


def _for(goal: Objective) -> str:
    return f"the delivery to {name(goal)}" if goal in DELIVERIES else objective_name(goal)


class Claimed(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.objective for event in line.all(e.Claimed))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 3 * _A_ROUND

    def words(self, game: Orleans, claim: Claim) -> Words:
        left = goals.needed(game) - goals.achieved(game)
        meaning = f"one of the {left} that remain" if left > 1 else "the last that remains"
        if claim.subject in DELIVERIES:
            return Words("make", _for(claim.subject), meaning)
        return Words("meet", f"the objective {_for(claim.subject)}", meaning)


class MetCitizen(Topic[Orleans]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.town for event in line.all(e.MetCitizen))

    def worth(self, game: Orleans, fact: Fact) -> float:
        return worth_of_a_citizen(game)

    def words(self, game: Orleans, claim: Claim) -> Words:
        return Words("win", f"the citizen in {name(claim.subject)}")


class Wanted(Topic[Orleans]):
    """Goods that the open objectives name, as far as they were lacking."""

    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        before, after = line.start.players[0].goods, line.end.players[0].goods
        wanted = each(good for values in _open(line.start).values() for good in values.goods)
        handed_over = each(good for event in line.all(e.Claimed) for good in event.goods)
        return {
            good: min(wanted[good], after[good] + handed_over[good])
            - min(wanted[good], before[good])
            for good in GOODS
        }

    def worth(self, game: Orleans, fact: Fact) -> float:
        return float(1 + game.components.goods[fact.subject].points / 2)

    def words(self, game: Orleans, claim: Claim) -> Words:
        good: Good = claim.subject
        goal = next(goal for goal, values in _open(game).items() if good in values.goods)
        return Words("have", claim.counted(good, good), f"which {_for(goal)} needs")


class Nearer(Topic[Orleans]):
    """The merchant's steps towards the towns in which something waits."""

    spans = (Span.NOW, Span.ROUND)

    def count(self, line: Line, seat: int) -> Counts:
        atlas = atlas_of(line.start.components.map)
        before, after = line.start.players[0], line.end.players[0]
        towns = [town for v in _open(line.start).values() if (town := v.town or v.station)]
        towns += [t for t in Town if line.start.has_citizen(t) and t not in before.visited]
        if not towns or before.town is after.town:
            return {}
        nearest = min(towns, key=lambda town: atlas.tour(after.town, [town]).moves)
        steps = (atlas.tour(player.town, [nearest]).moves for player in (before, after))
        return {nearest: max(0, next(steps) - next(steps))}

    def worth(self, game: Orleans, fact: Fact) -> float:
        return 1.5

    def words(self, game: Orleans, claim: Claim) -> Words:
        waits = "a citizen" if _wants_citizens(game) else "an objective"
        rest = f"{claim.counted('step')} nearer to {name(claim.subject)}"
        return Words("get", rest, f"where {waits} waits")


class Defeat(Topic[Orleans]):
    def count(self, line: Line, seat: int) -> Counts:
        return each(event.ending for event in line.all(e.Ended) if event.ending is not Ending.WON)

    def worth(self, game: Orleans, fact: Fact) -> float:
        return -10 * _A_ROUND

    def words(self, game: Orleans, claim: Claim) -> Words:
        return _DEFEATS[claim.subject]


TOPICS: tuple[Topic[Orleans], ...] = (Claimed(), MetCitizen(), Wanted(), Nearer(), Defeat())
