"""Writes the shipped puzzles. `strong` plays itself and screens, and `hard` confirms."""

import argparse
import gc
import gzip
import time
from collections import Counter
from pathlib import Path

import msgspec

from core import GAMES, new_game
from core.bots.levels import LEVELS, Bot
from core.engine.match import Match, Seat
from core.engine.rng import mix
from tui.session.presenter import presenter_for
from tui.session.puzzles.puzzle import (
    GRADES,
    Puzzle,
    PuzzleSet,
    id_of,
    moves_in,
    set_file,
    shipped,
    story_for,
)
from tui.session.puzzles.solving import SHIPPED_LEAD, doubt, follows, solve

SEED = 19
PUZZLES = 33
MOST_OF_A_GRADE = 14
FEWEST_MOVES = 4
MOST_FROM_A_GAME = 3
MOST_ALIKE = 22
GRADERS = [Bot(level, SEED, has_style=False) for level in LEVELS if level not in ("random", "hard")]


def promising(game, seed, number):
    """Each position of one game in which `strong` has a clear favourite, that, and the match."""
    players = 3 if number % 4 == 3 else 2
    seats = [Seat(f"Seat {n}", "strong") for n in range(players)]
    match = Match.begin(new_game(game, players, seed), seats, seed)
    screener = Bot("strong", seed, has_style=False)
    while not match.finished:
        state = match.state.redeal(match.to_act, seed)
        if len(moves := state.legal_moves()) == 1:
            match.play(moves)
            continue
        best, *others = screener.plans(state)
        gaps = [best.value - plan.value for plan in others]
        # Plans that are level to the last digit are one draft, begun in different places.
        lead = min((gap for gap in gaps if gap > 1e-6), default=0)
        is_open = len(moves) >= FEWEST_MOVES and presenter_for(game).routine_move(state) is None
        if is_open and lead >= SHIPPED_LEAD / 2 * doubt(state):
            yield state, best, match
        match.play(moves_in(match.state, [str(move) for move in best.moves]))


def graded(state, moves):
    """The grade, and the plan of the best bot that misses the moves. None if they all find them."""
    above = "hard"
    for bot in reversed(GRADERS):
        plan = bot.plans(state)[0].moves
        if not follows(state, moves, plan):
            return GRADES[above], plan
        above = bot.level
    return None


def traits(state, plan, grade, missed_by):
    """What a set must not have too much of, each with the most."""
    return {
        ("grade", grade): MOST_OF_A_GRADE,
        ("round", state.round): MOST_ALIKE,
        ("answer", str(plan[0]).split()[0]): MOST_ALIKE,
        ("missed by", str(missed_by[0]).split()[0]): MOST_ALIKE,
        (state.round, frozenset(map(str, plan))): 1,
    }


class Collection:
    def __init__(self):
        self.puzzles, self._traits = [], Counter()

    @property
    def is_full(self):
        return len(self.puzzles) >= PUZZLES

    def has_room_for(self, state, plan, grade, missed_by):
        wanted = traits(state, plan, grade, missed_by)
        return all(self._traits[trait] < most for trait, most in wanted.items())

    def offer(self, state, story):
        """Whether `hard` confirms it, and there is room for it."""
        solution = solve(state, SHIPPED_LEAD)
        if solution is None:
            return False
        verdict = graded(state, solution.row)
        if verdict is None or not self.has_room_for(state, solution.plan, *verdict):
            return False
        self._traits.update(list(traits(state, solution.plan, *verdict)))
        self.puzzles.append(as_puzzle(state, story, solution, *verdict))
        return True


def find_puzzles(game, seconds, keep):
    found, deadline = Collection(), time.process_time() + seconds
    for puzzle in shipped(game).puzzles if keep else ():
        found.offer(puzzle.state(new_game(game).components), puzzle.story)
    kept, number = len(found.puzzles), 0
    while not found.is_full and time.process_time() < deadline:
        rounds = set()
        for state, best, match in promising(game, mix(SEED, kept, number), number):
            guess = state.round not in rounds and graded(state, best.moves)
            is_wanted = guess and found.has_room_for(state, best.moves, *guess)
            if is_wanted and found.offer(state, story_for(state.to_act, match.steps)):
                rounds.add(state.round)
            if len(rounds) == MOST_FROM_A_GAME:
                break
        number += 1
    grades = Counter(puzzle.grade for puzzle in found.puzzles)
    print(f"{game}: {dict(grades)}; {kept} kept, the others from {number} games", flush=True)
    return sorted(found.puzzles, key=lambda p: (list(GRADES.values()).index(p.grade), p.id))


def as_puzzle(state, story, solution, grade, missed_by):
    return Puzzle(
        id=id_of(state),
        grade=grade,
        position=state.position(),
        story=story,
        answer=tuple(map(str, solution.plan)),
        missed_by=tuple(map(str, missed_by)),
        lead=round(solution.lead, 1),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all unless given")
    parser.add_argument("--seconds", type=float, default=600, help="the most CPU time for a game")
    parser.add_argument(
        "--keep", action="store_true", help="keep the present ones that today's bots confirm"
    )
    args = parser.parse_args()
    gc.set_threshold(100_000)  # Search makes no cycles, and looking for them is slow.
    for name in args.games or GAMES:
        puzzles = find_puzzles(name, args.seconds, args.keep)
        whole = PuzzleSet(new_game(name).to_dict()["components"], puzzles)
        Path(set_file(name)).write_bytes(gzip.compress(msgspec.json.encode(whole), mtime=0))
