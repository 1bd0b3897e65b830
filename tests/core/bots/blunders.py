"""For each game, a move that is plainly bad, where a position offers it."""

from core.games.burgundy import moves as burgundy
from core.games.orleans import moves as orleans
from core.games.troyes import moves as troyes
from core.games.village import moves as village


def legal(state, kind):
    return [move for move in state.legal_moves() if isinstance(move, kind)]


def points_for(state, move):
    after = state.clone()
    after.apply(move)
    return after.scores()[0] - state.scores()[0]


def burgundy_blunder(state):
    """Take one silver instead of completing a triplet."""
    if state.round >= 3 and any(points_for(state, m) >= 4 for m in legal(state, burgundy.Place)):
        return next(iter(legal(state, burgundy.TakeSilver)), None)
    return None


def orleans_blunder(state):
    """In the last round, pass with a place ready that would score 5 VP or more."""
    if state.round == 18 and any(points_for(state, m) >= 5 for m in legal(state, orleans.Action)):
        return next(iter(legal(state, orleans.Pass)), None)
    return None


def troyes_blunder(state):
    """In the last round, pass with five dice unused."""
    if state.round == state.last_round and len(state.district(0)) >= 5:
        return next(iter(legal(state, troyes.Pass)), None)
    return None


def village_blunder(state):
    """Take the cube for the Family, early in the game, and then decline the child."""
    return next(iter(legal(state, village.Birth) and legal(state, village.Pass)), None)


BLUNDERS = {
    "burgundy": burgundy_blunder,
    "orleans": orleans_blunder,
    "troyes": troyes_blunder,
    "village": village_blunder,
}
