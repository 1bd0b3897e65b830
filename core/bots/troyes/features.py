"""A Troyes position as numbers: the seat's own side, and the mean of its rivals'.

Nearly every action takes something from a rival, so this network learns the margin itself.
"""

from collections.abc import Sequence

from core.bots.encoding import Thermometer
from core.bots.troyes import openings
from core.bots.troyes.board import Board
from core.engine.events import Event
from core.engine.moves import Move
from core.games.troyes import activities, buildings, scoring
from core.games.troyes import moves as m
from core.games.troyes.pieces import (
    BUILDINGS,
    ROY,
    Card,
    Character,
    EventName,
    Phase,
)
from core.games.troyes.state import Troyes

_CHARACTERS = tuple(Character)
_DUES = (EventName.HERESY, EventName.CIVIL_WAR, EventName.DROUGHT, EventName.INTERRUPTION)
_HOLD = m.Settling()

_DENIERS, _INFLUENCE = Thermometer(2, 4, 6, 9, 12, 18), Thermometer(1, 2, 4, 6, 10, 15)
_FEW, _SOME = Thermometer(1, 2), Thermometer(1, 2, 3, 4, 5)


def play(game: Troyes, move: Move) -> list[Event]:
    """Stops when the go is over, so that no roll, le Roy's or a new round's, colours a choice."""
    game.pending.insert(0, _HOLD)
    events = game.play(move)
    del game.pending[0]
    game.turn += not game.pending
    return events


def outcome(game: Troyes, seat: int) -> float:
    others, rival = game.scores(), game.rival()
    score = others.pop(seat)
    return score - (rival.score if rival else sum(others) / len(others))


def features(game: Troyes, seat: int, own: bool) -> list[float]:
    board, player = Board(game), game.players[seat]
    rivals = [ROY] if game.roy else [s for s in range(len(game.players)) if s != seat]
    chances = _chances(game, seat)
    mine = _side(game, board, seat, chances)
    sides = [_side(game, board, rival, chances) for rival in rivals]
    theirs = (
        sides[0] if len(sides) == 1 else [sum(n) / len(sides) for n in zip(*sides, strict=True)]
    )
    setting_up = game.phase is Phase.SETUP
    rounds = game.last_round - game.round + setting_up
    decision = game.pending[-1] if game.pending and game.to_act == seat else None
    aims = 0
    if type(decision) is m.Aiming:
        aims = decision.left * activities.cubes_per_aim(game, decision.card)
    queued = [threat.event for threat in game.queue]
    black = sum([game.components.events[event].black for event in queued])
    return [
        mine[0] - theirs[0],
        (rounds + len(game.dice) / 20) / game.last_round,
        *_SOME[rounds],
        len(rivals),
        len(rivals) == 1,
        setting_up,
        game.phase is Phase.DEFENCE,
        decision is not None,
        min(aims, 6),
        min(aims, 6) * (type(decision) is m.Aiming and decision.card is Card.ARCHER),
        len(game.black),
        sum(game.black) / 3,
        len(game.dice) / 3,
        game.start_player == seat,
        game.left_of(game.start_player) == seat,
        black,
        *[event in queued for event in _DUES],
        (EventName.HERESY in queued) * max(0, 2 - player.influence),
        *chances,
        *mine[1:],
        *theirs[1:],
        *_DENIERS[min(player.deniers, 30)],
        *_INFLUENCE[player.influence],
        *_FEW[player.spare],
        player.reserve > 0,
        *openings.cards(game, board, seat, rivals),
        *openings.this_round(game, board, seat),
        *openings.next_rival(game, board, seat, rivals),
    ]


def _chances(game: Troyes, seat: int) -> list[float]:
    """That each character will score."""
    if game.roy:
        return [character in game.roy.characters for character in _CHARACTERS]
    known = game.players[seat].characters
    unknown = len(known) * (len(game.players) - 1) / max(1, len(_CHARACTERS) - len(known))
    return [1 if character in known else unknown for character in _CHARACTERS]


def _side(game: Troyes, board: Board, owner: int, chances: Sequence[float]) -> list[float]:
    """The first is the score, if the game ended now."""
    components, holdings = game.components, game.holdings(owner)
    deniers = influence = idle = 0
    acts = True
    if owner != ROY:
        player = game.players[owner]
        deniers, influence = player.deniers + player.pass_money, player.influence
        idle, acts = player.spare, not player.passed
    row: list[float] = [0]
    standing = due = 0
    for building in BUILDINGS:
        spaces, lying = game.buildings[building], owner in game.expelled[building]
        citizens = spaces.count(owner)
        exposed = buildings.outermost(game, building).count(owner)
        standing, due = standing + citizens, due + citizens * components.money.wages[building]
        idle += lying
        row += (citizens, citizens > 0, citizens > 2, 0 if lying else exposed)
    dice = 0
    for values in board.dice[owner]:
        dice += len(values)
        row += (len(values), sum(values) / 3) if acts else (0, 0)
    tallies = {
        Character.CHRETIEN: standing,
        Character.URBAIN: board.cubes[owner],
        Character.THIBAUT: deniers,
        Character.HUGUES: influence,
        Character.FLORENTIN: board.tradesmen[owner],
        Character.HENRY: len(holdings.won),
    }
    rewards, honours = (0, *components.rewards.characters), 0.0
    for character, chance in zip(_CHARACTERS, chances, strict=True):
        if not chance:
            row += (0, 0)
            continue
        tally, (low, middle, top) = tallies[character], scoring.steps(game, character)
        points = chance * rewards[(tally >= low) + (tally >= middle) + (tally >= top)]
        honours += points
        row += (points, 6 * chance * min(1, tally / top))
    levels = board.levels[owner]
    row[0] = holdings.points + honours + board.places[owner]
    row[0] += board.presence[owner] * components.points.presence
    row[0] -= levels.count(False) * components.points.empty_level
    row += levels
    row += (board.presence[owner], board.fought[owner], board.stakes[owner], board.leads[owner])
    row += (board.cubes[owner], board.tradesmen[owner], min(idle, 3), acts, dice * (not acts))
    row += (min(deniers, 24) / 3, min(deniers, 12) / 3 * acts, influence / 2, min(influence, 4))
    row += (max(0, due - deniers - components.money.income) > 0, min(holdings.points, 2))
    return row
