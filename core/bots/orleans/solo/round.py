"""The best ways to play the rest of a round.

Nobody interferes in a solo game, so planning and acting are searched as one: a place is filled and
used at once, and the followers that this took are the plan.
"""

from collections.abc import Iterator

from msgspec import Struct, structs

from core.bots.orleans.solo.judge import Judge
from core.bots.strategy import Moves, after
from core.engine.moves import Move
from core.games.orleans import actions, drawing, planning
from core.games.orleans import moves as m
from core.games.orleans.pieces import BOARD_PLACES, ROLE_OF, TOWER, Phase, Place, Role
from core.games.orleans.solo import goals
from core.games.orleans.solo import moves as s
from core.games.orleans.state import Orleans

_MOST_STEPS = 14
_CHEAPEST_PAYMENTS = 4
_BUSIEST_PLACES = 4
"""Technology is tried on so many, while it is not yet the decision in hand."""
_ENOUGH_STATIONS = 5
"""With more unbuilt ones, torture takes one without further thought."""


class Line(Struct, frozen=True):
    position: Orleans
    value: float = 0
    fillings: tuple[tuple[m.Put, ...], ...] = ()
    """The plan, place by place."""
    moves: Moves = ()
    """What is played after the plan."""
    used: tuple[Place, ...] = ()

    @property
    def first(self) -> Moves:
        return self.fillings[0] if self.fillings else self.moves[:1]


class Round:
    def __init__(self, root: Orleans, judge: Judge, width: int) -> None:
        self.root, self.judge, self.width = root, judge, width
        self.is_planning = isinstance(root.pending[-1], m.Planning)
        self.aids = planning.aids_of(root.player)

    def lines(self) -> list[Line]:
        """Best first, each played on to the start of the next round."""
        start = self.root.clone()
        if self.is_planning:
            start.phase, start.pending = Phase.ACTIONS, [m.Acting(0)]
        frontier, found = [Line(start, self.judge(start))], []
        for _ in range(_MOST_STEPS):
            found += [line for line in frontier if not _is_mid_action(line.position)]
            children = [child for line in frontier for child in self._children(line)]
            frontier = _distinct(children)[: self.width]
            if not frontier or frontier[0].position.to_act is None:
                found += frontier[:1]
                break
        best = _distinct(found or frontier)
        return _distinct([self._finish(line) for line in best[: self.width + 2] + found[:1]])

    def _children(self, line: Line) -> Iterator[Line]:
        game = line.position
        if game.to_act is None or game.player.passed or game.phase is not Phase.ACTIONS:
            if game.to_act is not None and game.round == self.root.round and not line.moves:
                yield from (self._then(line, game, move) for move in game.list_moves())
            return
        if not isinstance(game.pending[-1], m.Acting):
            yield from (self._then(line, game, move) for move in game.list_moves())
            return
        yield from (self._then(line, game, move) for move in goals.claims(game))
        for place in BOARD_PLACES + game.player.tiles:
            if planning.is_activated(place, game.player.places[place]):
                yield from self._uses(line, game, place)
            for puts in self._fillings(line, place):
                filled = game.clone()
                for put in puts:
                    planning.put(game.components, filled.player, put)
                planned = structs.replace(line, fillings=(*line.fillings, puts))
                if place is Place.BATHHOUSE:
                    yield structs.replace(planned, position=filled, value=self.judge(filled))
                yield from self._uses(planned, filled, place)

    def _may_fill(self, line: Line, place: Place) -> bool:
        at_first = self.root.player.places.get(place, ())
        if place is Place.TOWN_HALL:
            return sum(puts[0].place is place for puts in line.fillings) < at_first.count(None)
        return None in at_first and place not in line.used and place is not TOWER

    def _fillings(self, line: Line, place: Place) -> list[tuple[m.Put, ...]]:
        game, player = line.position, line.position.player
        empty = player.places[place].count(None)
        if not (self.is_planning and empty and self._may_fill(line, place)):
            return []
        ways: list[tuple[m.Put, ...]]
        if game.components.needs[place][0] is Role.ANY:
            ways = [(m.Put(f, place, Role.ANY),) for f in dict.fromkeys(player.market)]
        elif empty > len(player.market) + len(player.in_tower):
            return []
        else:
            puts, missing = planning.fill(game.components, player, (place,))
            ways = [] if missing else [tuple(puts)]
        # A School or Herb Garden that is taken in this round comes too late for its plan.
        return [
            way
            for way in ways
            if not any(planning.fit_refusal(p.follower, place, p.space, self.aids) for p in way)
        ]

    def _uses(self, line: Line, game: Orleans, place: Place) -> Iterator[Line]:
        """The Bathhouse is left for last, when the bag is fullest, and its draw is not guessed."""
        if place is Place.BATHHOUSE:
            return
        moves = actions.ways_to_use(game, game.player, place)
        laden = {move.town for move in moves if isinstance(move, m.Travel) and move.good}
        line = structs.replace(line, used=(*line.used, place))
        for move in _worth_sending(game, moves):
            if not isinstance(move, m.Travel) or move.good or move.town not in laden:
                yield self._then(line, game, move)

    def _then(self, line: Line, game: Orleans, move: Move) -> Line:
        position = after(game, (move,))
        line = structs.replace(line, position=position, moves=(*line.moves, move))
        if position.pending and isinstance(position.pending[-1], m.Expanding | s.Supplying):
            return self._best_move(line)
        return structs.replace(line, value=self.judge(position))

    def _best_move(self, line: Line) -> Line:
        moves = line.position.list_moves()[::-1]
        if isinstance(line.position.pending[-1], s.Supplying):
            moves = moves[-_CHEAPEST_PAYMENTS:]
        elif line.moves and isinstance(line.position.pending[-1], m.Installing):
            uses = self.judge.bill(line.position).uses
            busiest = sorted(uses, key=lambda place: -uses[place])[:_BUSIEST_PLACES]
            moves = [it for it in moves if not isinstance(it, m.Install) or it.place in busiest]
        return max((self._then(line, line.position, move) for move in moves), key=_value)

    def _finish(self, line: Line) -> Line:
        if line.position.to_act is not None and self.is_planning:
            line = self._park(line)
        while (game := line.position).to_act is not None and game.round == self.root.round:
            if isinstance(game.pending[-1], m.Acting):
                line = self._then(line, game, m.PASS)
            elif (
                isinstance(game.pending[-1], m.Tortured) and game.player.unbuilt > _ENOUGH_STATIONS
            ):
                line = self._then(line, game, m.ForfeitStation(None))
            elif game.phase in (Phase.FOLLOWERS, Phase.PLANNING) and line.moves:
                break
            else:
                line = self._best_move(line)
        return line

    def _park(self, line: Line) -> Line:
        """Followers who would crowd the market wait on the places that will be used most."""
        game = line.position.clone()
        player, fillings = game.player, line.fillings
        if drawing.free_spaces(game, player) >= drawing.draw_limit(game, player):
            return line
        uses = self.judge.bill(game).uses
        while drawing.free_spaces(game, player) < drawing.draw_limit(game, player):
            puts = [
                put
                for put in planning.puts(game.components, player, player.market)
                if ROLE_OF[put.follower] is put.space and self._may_fill(line, put.place)
            ]
            if not puts:
                break
            best = max(puts, key=lambda put: uses.get(put.place, 0))
            planning.put(game.components, player, best)
            fillings += ((best,),)
        return structs.replace(line, position=game, fillings=fillings)


def _worth_sending(game: Orleans, moves: list[Move]) -> list[Move]:
    """Of the deeds without a citizen, only the one that pays most."""
    sends = [move for move in moves if isinstance(move, m.Send)]
    for_coins = [send for send in sends if not game.has_citizen(send.deed)]
    best = max(for_coins, key=lambda send: game.components.deeds[send.deed].coins, default=None)
    return [move for move in moves if move == best or move not in for_coins]


def _is_mid_action(game: Orleans) -> bool:
    return bool(game.pending) and isinstance(
        game.pending[-1], m.Expanding | m.Sending | m.Bathing | s.Trading | s.Pardoning
    )


def _value(line: Line) -> float:
    return line.value


def _distinct(lines: list[Line]) -> list[Line]:
    """Best first, and one of those that are worth the same: they differ only in their order."""
    by_value: dict[float, Line] = {}
    for line in lines:
        by_value.setdefault(round(line.value, 6), line)
    return sorted(by_value.values(), key=_value, reverse=True)
