"""A bill of the actions that a goal still takes, and the rounds that they would take."""

from math import sqrt

from core.games.orleans import drawing, planning
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    ROLE_OF,
    ROLES,
    TECHNOLOGY,
    Phase,
    Place,
    Role,
)
from core.games.orleans.solo.values import Scheduled, scenario_values
from core.games.orleans.state import Orleans
from core.games.orleans.tracks import RECRUITS

COIN = 0.02
"""The rounds that a coin is worth beyond any use that the bill has for it."""
UNCLAIMED = 0.3
"""Rounds, for each open objective, so that one that can be claimed is."""

# The shares in the estimate of three lower bounds on the time.
_ALL_PLACINGS = 0.6
_SCARCEST_KINDS = 0.5
_BUSIEST_PLACE = 0.15
# What these count for, as a share of the real thing.
_IN_HAND = 0.6
_UNPLACED_TECHNOLOGY = 0.85
_NEXT_RECRUIT = 0.4
_STAND_INS = {Place.HERB_GARDEN: 0.6, Place.SCHOOL: 0.8}
_BATHHOUSE = 0.5
_READY_BATHHOUSE = 0.7

_MONKS = 2
_RECRUITED_AT = {role: place for place, role in RECRUITS.items()}
_DEVELOPERS = (Place.SCRIPTORIUM, Place.LIBRARY, Place.WINDMILL, Place.SHIPPING_LINE)


class Bill:
    """It counts in placings: one follower on one action space."""

    def __init__(self, game: Orleans) -> None:
        self.game, self.player = game, game.players[0]
        self.values: OrleansComponents = game.components
        self.rounds = len(game.hourglass) + (game.phase is Phase.FOLLOWERS)
        """Those that have not been planned yet."""
        first = game.round if game.phase is Phase.EVENT else game.round - 1
        self.events: tuple[Scheduled, ...] = scenario_values(game).schedule[first:]
        self.held = dict.fromkeys(ROLES, 0)
        for follower in self.player.followers():
            self.held[ROLE_OF[follower]] += 1
        self.uses: dict[Place, float] = {}
        self.recruits = dict.fromkeys(ROLES, 0.0)
        self.gifts = dict.fromkeys(ROLES, 0.0)
        """For the deeds."""
        self.delay = 0.0
        """Rounds that are lost in other ways."""

    def copy(self) -> "Bill":
        copy = object.__new__(Bill)
        copy.__dict__.update(self.__dict__)
        copy.uses, copy.recruits = self.uses.copy(), self.recruits.copy()
        copy.gifts = self.gifts.copy()
        return copy

    def cost(self, place: Place) -> int:
        return len(self.values.needs[place]) - (TECHNOLOGY in self.player.places.get(place, ()))

    def placings(self) -> float:
        return sum([n * self.cost(p) for p, n in self.uses.items()]) + sum(self.gifts.values())

    def add(self, place: Place, uses: float) -> None:
        if uses > 0:
            self.uses[place] = self.uses.get(place, 0) + uses

    def spare(self, role: Role) -> float:
        """How many more could be recruited, beyond those on the bill."""
        most = self.game.supply[role]
        if role is not Role.MONK:
            most = min(most, self.values.tracks.last[role] - self.player.tracks[role])
        return most - self.recruits[role]

    def recruit(self, role: Role, number: float) -> None:
        self.recruits[role] += number
        self.add(_RECRUITED_AT.get(role, Place.VILLAGE), number)

    def development(self) -> float:
        """Where the marker will stand once the Scholars on the bill have come."""
        start = self.player.tracks[Role.SCHOLAR]
        steps = self.values.tracks.scholars[start : start + int(self.recruits[Role.SCHOLAR])]
        return self.player.development + sum(steps)

    def develop_to(self, space: int) -> None:
        while self.development() < space and self.spare(Role.SCHOLAR) >= 1:
            self.recruit(Role.SCHOLAR, 1)
        if (points := space - self.development()) <= 0:
            return
        places = self.values.places
        if Place.PHARMACY in self.player.places:
            self.add(Place.PHARMACY, points / 2)
            return
        owned = [p for p in _DEVELOPERS if p in self.player.places and places[p].development]
        best = min(owned or _DEVELOPERS, key=lambda p: self.cost(p) / (places[p].development or 1))
        self.add(best, points / (places[best].development or 1))

    def travel(self, moves: float, by_water: float) -> None:
        by_road = moves - by_water
        if Place.HORSE_WAGON in self.player.places:
            self.add(Place.HORSE_WAGON, 0.7 * by_road)
            by_road *= 0.3
        self.add(Place.WAGON, by_road)
        self.add(Place.SHIP, by_water)

    def want_monks(self) -> None:
        """They repay their Scholar and Trader only while much of the game is left."""
        wanted = min(_MONKS, (self.rounds - 5) / 2) - self.held[Role.MONK]
        if (more := min(wanted - self.recruits[Role.MONK], self.spare(Role.MONK))) > 0:
            self.recruit(Role.MONK, more)
        if more > 0 and not self.held[Role.SCHOLAR] + self.recruits[Role.SCHOLAR]:
            self.recruit(Role.SCHOLAR, min(1, self.spare(Role.SCHOLAR)))

    def demand(self) -> dict[Role, float]:
        """The placings by kind of follower, less those that are made or in hand."""
        demand, player = {**self.gifts, Role.ANY: 0.0}, self.player
        unplaced = player.technology
        for place, uses in sorted(self.uses.items(), key=lambda item: -item[1]):
            needs = self.values.needs[place]
            spaces = player.places.get(place) or (None,) * len(needs)
            for need, piece in zip(needs, spaces, strict=True):
                if piece is not TECHNOLOGY:
                    demand[need] += uses - (_IN_HAND * min(1, uses) if piece else 0)
            if unplaced and Role.FARMER in needs and len(needs) > 1 and TECHNOLOGY not in spaces:
                unplaced -= 1
                demand[Role.FARMER] -= _UNPLACED_TECHNOLOGY * uses
        for follower in (*player.market, *filter(None, player.places[Place.TOWN_HALL])):
            role = ROLE_OF[follower]
            if role is Role.MONK:
                role = max(demand, key=demand.__getitem__)
            demand[role] -= _IN_HAND * min(1, max(0, demand[role]))
        return demand

    def time(self) -> float:
        """In rounds."""
        player, demand = self.player, self.demand()
        supply = {r: n + _NEXT_RECRUIT * min(1, self.recruits[r]) for r, n in self.held.items()}
        followers = sum(self.held.values())
        drawn: float = min(drawing.draw_limit(self.game, player), followers)
        placings = sum(demand.values())
        if bathhouse := player.places.get(Place.BATHHOUSE):
            drawn += _BATHHOUSE * self.values.bathhouse.placed
            placings -= self.values.bathhouse.placed * _READY_BATHHOUSE * (None not in bathhouse)
        share = sqrt(min(1, drawn / followers))
        jokers = supply.pop(Role.MONK)
        for tile in planning.aids_of(player):
            jokers += _STAND_INS[tile] * supply[planning.STAND_INS[tile][0]]
        scarcest, wanted, hands = 0.0, demand[Role.MONK], jokers + 0.1
        for role in sorted(supply, key=lambda r: -demand[r] / (supply[r] + 0.01)):
            wanted, hands = wanted + demand[role], hands + supply[role]
            scarcest = max(scarcest, wanted / hands)
        busiest = max(self.uses.values(), default=0)
        return (
            _ALL_PLACINGS * placings / drawn
            + _SCARCEST_KINDS * scarcest / share
            + _BUSIEST_PLACE * busiest
            + self.delay
        )
