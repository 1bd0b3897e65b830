"""Saved games and set-ups in a few words."""

import time
from collections.abc import Sequence

from core.engine.match import HUMAN
from core.engine.words import count, listing
from core.games import GAMES
from saves.storage.rows import GameRow

_DAY = 24 * 60 * 60


def company(kinds: Sequence[str]) -> str:
    """ "solo", "you + 2 bots", "3 people + 1 bot"."""
    people = list(kinds).count(HUMAN)
    if len(kinds) == 1 == people:
        return "solo"
    parts = ["you" if people == 1 else f"{people} people"] * bool(people)
    return " + ".join(parts + [count(len(kinds) - people, "bot")] * (people < len(kinds)))


def with_options(game: str, options: Sequence[str]) -> str:
    """ ", with Inn and Port", ", The Dignitary", or nothing."""
    scenario, switches = GAMES[game].scenario_title(options), GAMES[game].switches
    titles = listing(switches[name].title for name in options if name in switches)
    return (f", {scenario}" if scenario else "") + (f", with {titles}" if titles else "")


def rivals(row: GameRow) -> str:
    """ "against Odo and Isaut", "solo"; among several people, "with" everyone."""
    if sum(seat.is_person for seat in row.seats) != 1:
        return f"with {listing(seat.name for seat in row.seats)}"
    others = [seat.name for seat in row.seats if not seat.is_person]
    names = listing(others) or GAMES[row.game].solo_opponent
    return f"against {names}" if names else "solo"


def title(row: GameRow) -> str:
    return GAMES[row.game].title if row.game in GAMES else row.game


def progress(row: GameRow) -> str:
    """ "round 3, your turn", or how it ended."""
    people = [seat for seat, sitter in enumerate(row.seats) if sitter.is_person]
    you = people[0] if len(people) == 1 else None
    if row.to_act is not None and not row.finished:
        turn = "your" if row.to_act == you else f"{row.seats[row.to_act].name}'s"
        return f"round {row.round}, {turn} turn"
    if row.resigned is not None:
        return "resigned"
    if you is None:
        return f"{listing(row.seats[seat].name for seat in row.winners) or 'nobody'} won"
    if GAMES[row.game].scenario_in(row.options):
        return f"{'won' if row.winners else 'lost'} in round {row.round}"
    others = [score for seat, score in enumerate(row.scores) if seat != you]
    best = max(others, default=row.rival_score)
    if best is None:
        return f"scored {row.scores[you]}"
    return f"{'won' if you in row.winners else 'lost'} {row.scores[you]} to {best}"


def played(row: GameRow) -> str:
    then = time.localtime(row.played_at)
    for days, word in enumerate(("today", "yesterday")):
        if time.localtime(time.time() - days * _DAY)[:3] == then[:3]:
            return word
    return time.strftime("%Y-%m-%d", then)
