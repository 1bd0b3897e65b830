"""Positions to show. They come from a recorded game, so that no change to a bot alters them."""

import json
from functools import cache
from pathlib import Path

from core.engine.match import Seat
from core.games.orleans import moves as m
from core.games.orleans.positions import give, occupy
from tests.conformance.setups import released_game
from tests.core.games.orleans.positions import planning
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


def crowded():
    """Four long names, five place tiles, a full market, and everyone on the same spaces."""
    tiles = "wool-manufacturer cheese-factory gunpowder-tower school laboratory"
    game = planning("F' B' C' T' K S M M", tiles, players=4)
    give(game, bag="F F B C T K K S", goods="grain cheese wine wool brocade", stations="orleans")
    occupy(game, "village", "* . .")
    for seat in range(4):
        give(game, seat, development=9, farmer=3, knight=2, stations="orleans" if seat else "")
    match = staged(game)
    names = ("Bartholomew Page", "Maximilian Weber", "Wilhelmina Marsh", "Evangeline Rowan")
    match.seats = tuple(
        Seat(name, seat.kind) for name, seat in zip(names, match.seats, strict=True)
    )
    return match
