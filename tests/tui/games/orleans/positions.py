"""Positions to show. They come from a recorded game, so that no change to a bot alters them."""

import json
from functools import cache
from pathlib import Path

from core.games.orleans import moves as m
from tests.conformance.setups import released_game
from tests.tui.driver import match_at

RECORD = json.loads(Path(__file__).with_name("four_players.json").read_text())


@cache
def _recorded(round_number, decision, people):
    match = match_at(released_game("orleans", players=4, seed=RECORD["seed"]), people)
    for step in ", ".join(RECORD["rounds"]).split(", "):
        game = match.state
        if (game.round, game.pending[-1]) == (round_number, decision):
            return match
        match.play(step.split("; "))
    raise LookupError(f"no {decision} in round {round_number}")


def recorded(round_number, kind=m.Planning, people=(0,)):
    return lambda: _recorded(round_number, kind(0), people).copy()


def staged(game, *moves):
    """A position built for the rules' tests, with seat 0 as the person."""
    for move in moves:
        game.apply(move)
    game.events = []
    return match_at(game, [0])
