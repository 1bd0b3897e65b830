"""What a menu row would bring about: its price and gain, the score, a death, and Conny's reply."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from core.engine.amounts import VP, Amount, summed
from core.engine.events import Event
from core.engine.marks import Mark
from core.engine.moves import Move
from core.engine.words import listing
from core.games.village import events as e
from core.games.village import marks
from core.games.village.death import oldest, resting_place
from core.games.village.foresight import ends_foresight, sure_score
from core.games.village.market import servable
from core.games.village.moves import Take
from core.games.village.pending import Dying
from core.games.village.pieces import (
    CALLING,
    CHRONICLE,
    CHURCH_STAGE,
    COIN,
    COUNCIL_STAGE,
    Items,
    Rest,
    Source,
)
from core.games.village.solo import possible_replies, quill_chance
from core.games.village.state import Village
from core.games.village.texts import at_place, rest_name, space_name, the_place
from core.games.village.units import UNITS
from tui.games.village.descriptions.expansions import quill_odds
from tui.games.village.descriptions.village import worth_of_death
from tui.games.village.pieces import inked
from tui.text.spans import Span, Text, dim, good, joined, listed, warning

_DAGGER = warning("† ")


class Outcome(Struct, frozen=True):
    moves: tuple[Move, ...]
    game: Village
    events: Sequence[Event]
    """Those that can be foreseen."""
    score: int
    """The seat's, after those events."""
    goes_on: bool
    """The same seat is asked next, in the same turn, and has learnt nothing new."""


def attempt(before: Village, move: Move, earlier: Outcome | None = None) -> Outcome:
    """Try a legal move on a copy: by itself, or after those of `earlier`."""
    seat, start = before.decision.seat, earlier.game if earlier else before
    moves, seen = ((*earlier.moves, move), list(earlier.events)) if earlier else ((move,), [])
    game = start.clone()
    for event in game.play(move):
        if ends_foresight(event, seat):
            return Outcome(moves, game, seen, sure_score(start, move), goes_on=False)
        seen.append(event)
    goes_on = (game.to_act, game.turn) == (seat, before.turn)
    return Outcome(moves, game, seen, game.score(seat), goes_on)


class Forecast:
    def __init__(self, before: Village, outcome: Outcome) -> None:
        self._before, self._outcome = before, outcome
        self._seat = before.decision.seat
        self._own = [event for event in outcome.events if event.seat == self._seat]
        self._texts = [event.tell(before.components) for event in self._own]
        self.costs = summed(cost for text in self._texts for cost in text.costs)
        self.gains = summed(g for text in self._texts for g in text.gains if g.unit != VP)
        self.points = outcome.score - before.score(self._seat)
        scored = (event for event in self._own if isinstance(event, e.Scored))
        self._for_leading = sum(one.points for one in scored if one.source is Source.MASS)
        self.deaths, self._place, self._rests = self._dying()

    @property
    def amounts(self) -> tuple[Sequence[Amount], Sequence[Amount]]:
        """For the board's preview, with the VP that the whole score would change by."""
        return self.costs, summed([*self.gains, VP(self.points)])

    @property
    def marks(self) -> list[Mark]:
        found = [mark for text in self._texts for mark in text.marks]
        if len(self._rests) == 1:
            found.append(marks.rest(self._rests[0]))
        if isinstance(take := self._outcome.moves[0], Take):
            replies = possible_replies(self._before, take)
            found += [marks.cube(reply.space, cube) for reply in replies for cube in reply.cubes]
        return found

    # For a row's cells

    def price(self) -> Text:
        return [dim("costs "), joined(inked(self.costs), ", ")] if self.costs else ""

    def result(self, gives: Text | None = None) -> Text:
        """What it gives, the change in the score, and a death."""
        got = joined(inked(self.gains), ", ") if gives is None else gives
        own = self.points - self._for_leading
        points = Span(f"{own:+} VP", "good bold" if own > 0 else "warn")
        # A death that is due already is no reason against this row.
        owed = self._before.deaths_due if self._before.active == self._seat else 0
        parts = [
            ["→ ", got] if got else "",
            points if own else "",
            [_DAGGER, warning("a death")] if self.deaths > owed and not self._is_burial else "",
        ]
        return joined(filter(None, parts), "  ")

    # Sentences for the detail

    def trade(self) -> Text:
        moved = [event for event in self._own if isinstance(event, e.Moved)]
        arrivals = {g.unit for one in moved for g in one.tell(self._before.components).gains}
        exchange = self._exchange([gain for gain in self.gains if gain.unit not in arrivals])
        journey = f"Your member goes to {the_place(moved[-1].to)}." if moved else ""
        return joined(filter(None, [exchange, journey]))

    def _exchange(self, gains: Sequence[Amount]) -> Text:
        paid, got = listed(inked(self.costs)), listed(inked(gains))
        if paid and got:
            return ["You pay ", paid, ", and get ", got, "."]
        return ["You pay " if paid else "You get ", paid or got, "."] if paid or got else ""

    def death(self) -> Text:
        if not self.deaths:
            return ""
        rests = _rests_in_words(self._rests)
        worth = worth_of_death(self._before, self._seat, self._rests)
        if lost := self._stage_points_lost():
            worth += f" The {lost} VP of its stage are lost."
        if self._is_burial:
            return f"This member goes to {rests}. {worth}"
        if self.deaths > 1:
            return [_DAGGER, warning(f"So much time passes that {self.deaths} members die.")]
        goes = "can go" if len(self._rests) > 1 else "goes"
        place = f" {self._place}" if self._place else ""
        return [_DAGGER, warning(f"Your eldest{place} dies"), f", and {goes} to {rests}. {worth}"]

    def ending(self) -> Text:
        ends = any(isinstance(event, e.EndTriggered) for event in self._own)
        return warning("That brings on the end of the game.") if ends else ""

    def score(self) -> Text:
        if not self.points:
            return ""
        after = self._outcome.score
        has_coins = any(amount.unit == UNITS[COIN] for amount in (*self.costs, *self.gains))
        then = Span(f"{after} VP", "good bold" if self.points > 0 else "bold")
        reason = ", since coins count too" if has_coins else ""
        if self._for_leading:
            reason = f", with {self._for_leading} for leading in the church as the mass ends"
        return [f"Your score goes from {after - self.points} to ", then, f"{reason}."]

    def time_left(self) -> str:
        spent = [event for event in self._own if isinstance(event, e.SpentTime)]
        if not spent or self.deaths:
            return ""
        left = self._before.components.lifetime.spaces - spent[-1].lands
        return f"Your next death is then {left} time away."

    def sale(self) -> Text:
        gained = sum((event.items for event in self._own if isinstance(event, e.Gained)), ())
        paid = any(isinstance(event, e.Served) for event in self._own)
        points = 0 if paid else best_new_sale(self._before, self._seat, gained)
        return ["You could then serve the ", good(f"{points} VP"), " customer."] if points else ""

    def reply(self) -> str:
        take = self._outcome.moves[0]
        return connys_reply(self._before, take) if isinstance(take, Take) else ""

    @property
    def _is_burial(self) -> bool:
        return isinstance(self._before.decision, Dying)

    def _stage_points_lost(self) -> int:
        of = self._before.components
        offices = ((COUNCIL_STAGE, of.council.points), (CHURCH_STAGE, of.church.points))
        places = [event.member.place for event in self._own if isinstance(event, e.Died)]
        return sum(vp[stage[at] - 1] for stage, vp in offices for at in places if at in stage)

    def _dying(self) -> tuple[int, str, list[Rest]]:
        """How many die, where if that is settled, and where they could come to rest."""
        before, game, seat = self._before, self._outcome.game, self._seat
        if died := [event for event in self._own if isinstance(event, e.Died)]:
            return len(died), at_place(died[0].member.place), [event.rest for event in died]
        if self._is_burial:
            return 0, "", []
        # It may have come only after something else was turned up.
        if dead := [one.rest for one in game.dead[len(before.dead) :] if one.owner == seat]:
            return len(dead), "", dead
        due = game.pending.count(Dying(seat)) + (game.deaths_due if game.active == seat else 0)
        doomed = oldest(game, seat) if due else []
        rests = dict.fromkeys(resting_place(game, CALLING[who.place]) for who in doomed)
        return due if doomed else 0, "", list(rests)


def _rests_in_words(rests: Sequence[Rest]) -> str:
    if parts := [part.title() for part in CHRONICLE if part in rests]:
        return f"the chronicle ({listing(parts, 'or')})"
    return listing(dict.fromkeys(map(rest_name, rests)), "or")


def best_new_sale(game: Village, seat: int, more: Items) -> int:
    """The most VP of a customer at a stall whom these things would let the seat serve."""
    if not more:
        return 0
    spots = set(servable(game, seat, more=more)) - set(servable(game, seat))
    names = [game.stalls[spot - 1] for spot in spots]
    return max((game.components.customers[name].points for name in names if name), default=0)


def connys_reply(game: Village, take: Take) -> str:
    replies = possible_replies(game, take)
    if not replies:
        return ""
    spaces = listing(dict.fromkeys(space_name(reply.space) for reply in replies), "or")
    if len(replies) > 1:
        return f"Conny then rolls for a cube from {spaces}."
    cubes = replies[0].cubes
    risk = f", which {quill_odds(game)}" if quill_chance(game) else ""
    return f"Conny then takes {cubes[0] if len(cubes) == 1 else 'your pick'} from {spaces}{risk}."
