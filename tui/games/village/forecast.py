"""What a menu row would bring about, cut down to one line: cost, gain, death and Conny's reply."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.events import Event
from core.engine.moves import Move
from core.engine.words import listing
from core.games.village import events as e
from core.games.village.death import oldest, resting_place
from core.games.village.moves import Bury, Take
from core.games.village.pending import Dying
from core.games.village.pieces import CALLING, CHRONICLE, Rest
from core.games.village.solo import possible_replies, quill_chance
from core.games.village.state import Village
from core.games.village.texts import member_name, rest_name, space_name, the_place

LINE = 80


class Outcome(Struct, frozen=True):
    moves: tuple[Move, ...]
    game: Village
    events: Sequence[Event]
    """Those that can be foreseen."""
    goes_on: bool
    """The same seat is asked next, in the same turn, and has learnt nothing new."""


class Forecast(Struct, frozen=True):
    costs: list[str]
    gains: list[str]
    remarks: list[str]
    marks: list[str]
    time: int
    kills: bool


def attempt(before: Village, move: Move, earlier: Outcome | None = None) -> Outcome:
    """Try a legal move on a copy: by itself, or after those of `earlier`."""
    seat, game = before.decision.seat, (earlier.game if earlier else before).clone()
    moves, seen = (earlier.moves, list(earlier.events)) if earlier else ((), [])
    for event in game.play(move):
        if event.heading or event.uncovers or event.uncovers_for(seat):
            return Outcome((*moves, move), game, seen, goes_on=False)
        seen.append(event)
    return Outcome((*moves, move), game, seen, (game.to_act, game.turn) == (seat, before.turn))


def forecast(before: Village, outcome: Outcome) -> Forecast:
    seat, of = before.decision.seat, before.components
    own = [event for event in outcome.events if event.seat == seat]
    burial = isinstance(before.decision, Dying)
    told = {event: event.tell(of) for event in own if not isinstance(event, e.EndTriggered)}
    trade = [
        (event, told[event]) for event in own if not isinstance(event, e.Died | e.EndTriggered)
    ]
    costs = [str(cost) for _, words in trade for cost in words.costs]
    gains = [str(gain) for _, words in trade for gain in words.gains]
    spent = [event for event in own if isinstance(event, e.SpentTime)]
    marks = [mark for words in told.values() for mark in words.marks]
    if isinstance(outcome.moves[0], Take):
        marks.remove(f"space:{outcome.moves[0].space}")
    remarks = [_burial(event, burial) for event in own if isinstance(event, e.Died)]
    if not remarks and not isinstance(outcome.moves[0], Bury):
        remarks += _coming_death(before, outcome.game, seat)
    if before.ending is None and outcome.game.ending and outcome.game.ending.by == seat:
        remarks.insert(0, "Brings on the end")
    reply, cubes = _conny(before, outcome) if before.conny and not burial else ([], [])
    marks += cubes
    if isinstance(outcome.moves[0], Take) or _fits(costs, gains, remarks + reply):
        remarks += reply
    if not _fits(costs, gains, remarks):
        # The row's label says who goes where, and a death must not be cut off.
        gains = [
            str(gain)
            for event, words in trade
            for gain in words.gains
            if not isinstance(event, e.Moved)
        ] or gains
    if not (burial or _fits(costs, gains, remarks)):
        remarks = [remark.partition(" (")[0] for remark in remarks]
    while remarks and len(gains) > 1 and not _fits(costs, gains, remarks):
        del gains[0]
    return Forecast(
        costs,
        gains,
        remarks,
        marks,
        sum(event.time for event in spent),
        any(event.deaths for event in spent),
    )


def _fits(costs: list[str], gains: list[str], remarks: list[str]) -> bool:
    return len(", ".join([*costs, *gains, *remarks])) <= LINE


def _burial(died: e.Died, in_full: bool) -> str:
    who = member_name(died.member).capitalize()
    if not in_full:
        return f"† {who} dies: {_rests([died.rest])}"
    room = "" if died.rest in (Rest.BARD, Rest.GONE) else f", {died.room_left} left"
    return f"† {who} from {the_place(died.member.place)} goes to {rest_name(died.rest)}{room}"


def _coming_death(before: Village, game: Village, seat: int) -> list[str]:
    """One that is still due, or that came only after something else was turned up."""
    if died := [dead for dead in game.dead[len(before.dead) :] if dead.owner == seat]:
        who = f"A {died[0].number} dies" if len(died) == 1 else f"{len(died)} members die"
        return [f"† {who}: {_rests([dead.rest for dead in died])}"]
    due = game.pending.count(Dying(seat)) + game.deaths_due * (game.active == seat)
    if not (due and (doomed := oldest(game, seat))):
        return []
    rests = [resting_place(game, CALLING[member.place]) for member in doomed]
    who = f"A {doomed[0].generation} dies" if due == 1 else f"{due} members die"
    return [f"† {who}: {_rests(rests)}"]


def _rests(rests: Sequence[Rest]) -> str:
    if parts := [part.title() for part in CHRONICLE if part in rests]:
        return f"chronicle ({listing(parts, 'or')})"
    return listing(dict.fromkeys(map(rest_name, rests)), "or")


def _conny(before: Village, outcome: Outcome) -> tuple[list[str], list[str]]:
    """Her reply in words, and its marks."""
    if isinstance(take := outcome.moves[0], Take):
        replies = [(reply.space, reply.cubes) for reply in possible_replies(before, take)]
    else:
        replies = [(t.space, (t.cube,)) for t in outcome.events if isinstance(t, e.ConnyTook)]
    if not replies:
        return [], []
    marks = [f"cube:{space}:{cube}" for space, cubes in replies for cube in cubes]
    spaces = listing(dict.fromkeys(space_name(space) for space, _ in replies), "or")
    cubes = replies[0][1]
    if len(replies) > 1:
        return [f"Conny rolls for {spaces}"], marks
    risk = f", {quill_odds(before)}" if quill_chance(before) else ""
    return [f"Conny takes {cubes[0] if len(cubes) == 1 else 'your pick'} at {spaces}{risk}"], marks


def quill_odds(game: Village) -> str:
    """That Conny's next cube costs her a member."""
    chance = quill_chance(game)
    if chance in (0, 1):
        return f"loses {'a member' if chance else 'nobody'}"
    return f"1 in {round(1 / chance)} to lose a member"
