"""Plans for one decision of a scenario, in the form that hints and the review use."""

from core.bots.orleans.solo.drawing import draw
from core.bots.orleans.solo.judge import Judge
from core.bots.orleans.solo.round import Line, Round
from core.bots.search import Plan
from core.bots.strategy import Moves, after
from core.engine.rng import mix
from core.games.orleans import moves as m
from core.games.orleans.pieces import CITIZEN_SPACES, Phase, Place
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.set_up import SUGGESTED
from core.games.orleans.state import Orleans

WIDTHS = {"easy": 1, "casual": 2, "normal": 3, "strong": 4, "hard": 7}
"""The lines that each level keeps at every step of a round."""
_ONE_DRAW = 0.12
"""The rounds that are lost for each follower who is left in the bag."""
_BATH = m.Use(Place.BATHHOUSE)


class SoloSearch:
    """Its values are not points, but the rounds that it expects to have to spare."""

    def __init__(self, state: Orleans, level: str, seed: int) -> None:
        if state.to_act is None:
            raise ValueError("the game has ended, so there is no move to choose")
        self.root = state.redeal(0, mix(seed, state.moves_made))
        self.judge, self.width = Judge(state), WIDTHS[level]

    def plans(self) -> list[Plan]:
        """Best first, each with a first step of its own."""
        return self._plans(self.root)

    def compare(self, best: Plan, played: Moves) -> Plan:
        """The best plan that starts with `played`."""
        if best.moves[: len(played)] == played:
            return Plan(best.moves, best.value, played)
        if isinstance(self.root.pending[-1], m.Drawing):
            fewer = _arrivals(best.moves) - _arrivals(played) if _draws(played) else 0
            return Plan(played, best.value - _ONE_DRAW * fewer, played)
        position, moves = self._follow(self.root, played)
        if position.to_act is None or position.round != self.root.round:
            return Plan(moves, self.judge(position), played)
        sequel = self._plans(position)[0]
        goes_on = position.turn == self.root.turn
        return Plan(moves + sequel.moves if goes_on else moves, sequel.value, played)

    def _plans(self, game: Orleans) -> list[Plan]:
        decision = game.pending[-1]
        if isinstance(decision, m.Drawing | s.Appointing) or len(game.list_moves()) == 1:
            moves = self._by_rule(game)
            return [Plan(moves, self._standing(game, moves), moves)]
        plans: dict[Moves, Plan] = {}
        for line in Round(game, self.judge, self.width).lines():
            plan = self._plan(game, line)
            plans.setdefault(plan.step, plan)
        return list(plans.values())

    def _by_rule(self, game: Orleans) -> Moves:
        match game.pending[-1]:
            case m.Drawing():
                return draw(game, self.judge.bill(game))
            case s.Appointing(left=left):
                spaces = dict.fromkeys((*SUGGESTED, *reversed(CITIZEN_SPACES)))
                return tuple(s.Appoint(space) for space in spaces if not game.has_citizen(space))[
                    :left
                ]
        return tuple(game.list_moves())

    def _standing(self, game: Orleans, moves: Moves) -> float:
        if game.phase is Phase.CITIZENS:
            return self.judge(after(game, moves))
        if game.phase is Phase.FOLLOWERS:
            return self.judge(game)
        return Round(game, self.judge, self.width).lines()[0].value

    def _plan(self, game: Orleans, line: Line) -> Plan:
        value = line.value
        if isinstance(game.pending[-1], m.Planning):
            puts = tuple(put for filling in line.fillings for put in filling)
            return Plan((*puts, m.DONE), value, line.fillings[0] if puts else (m.DONE,))
        if line.moves[0] == m.PASS and game.player.bag and _BATH in game.list_moves():
            return Plan((_BATH,), value, (_BATH,))
        return Plan(self._follow(game, line.moves)[1], value, line.moves[:1])

    def _follow(self, game: Orleans, moves: Moves) -> tuple[Orleans, Moves]:
        """As far as the end of the turn, or the first move that uncovers something."""
        position = game.clone()
        for number, move in enumerate(moves, 1):
            uncovers = any(event.uncovers_for(0) for event in position.play(move))
            if uncovers or position.turn != game.turn or position.to_act is None:
                return position, moves[:number]
        return position, moves


def _draws(moves: Moves) -> bool:
    return any(isinstance(move, m.Draw) for move in moves)


def _arrivals(moves: Moves) -> int:
    drawn = sum(move.number for move in moves if isinstance(move, m.Draw))
    return drawn + sum(isinstance(move, m.Recall) for move in moves)
