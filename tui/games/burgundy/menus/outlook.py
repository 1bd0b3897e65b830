"""What an action costs, gives and leads to, in a row's cells and in the sentences of its detail."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.engine.amounts import VP, Amount, summed
from core.engine.moves import Move
from core.engine.scoring import total
from core.games.burgundy import events
from core.games.burgundy import moves as m
from core.games.burgundy.actions import workers_needed
from core.games.burgundy.estate import add_card, award_bonus_cards, is_unclaimed
from core.games.burgundy.pieces import KIND_OF, MAX_PROJECTS, TRIPLET, UNKNOWN, Card, Face, Kind
from core.games.burgundy.scoring import estate_parts
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import effect_gain, name
from core.games.burgundy.units import SILVER, WORKER
from tui.games.burgundy.pieces import card_word
from tui.session.preview import Preview, tried
from tui.session.wording import coloured
from tui.text.spans import Span, Text, bold, dim, good, listed, warning

_ORDINALS = ("first", "second", "third")


class Outlook:
    def __init__(self, game: Burgundy) -> None:
        self.game = game
        self.seat = game.to_act or 0
        self.from_hand = isinstance(game.pending[-1], m.Turn)
        self._whose = "your" if self.from_hand else "a bought"

    def price(self, moves: Sequence[m.Action]) -> Text:
        """ "costs a 3 plus 1 worker", or "costs a 3 or 6"."""
        dice = sorted({move.die for move in moves if move.die is not None})
        if not dice:
            return dim("free")
        workers = min(workers_needed(self.game, move) for move in moves)
        if workers and self.from_hand and len(dice) > 1:
            return [dim("costs "), f"any die, {WORKER(workers)}"]
        either = listed((bold(str(die)) for die in dice), "or")
        helpers = f" plus {WORKER(workers)}" if workers else ""
        return [dim("costs "), "a " if self.from_hand else "a bought ", either, helpers]

    def gains(self, moves: Sequence[Move]) -> Text:
        """For a row's cell: only what is counted."""
        return _amounts([gain for gain in tried(self.game, moves).gains if gain.unit.many])

    def points(self, move: m.Action) -> int:
        """The VP that it scores at once."""
        return tried(self.game, [move]).change(self.seat, VP) if isinstance(move, m.Place) else 0

    def of(self, move: m.Action | m.Keep, then: Sequence[Move] = ()) -> Text:
        """The detail of a row that plays the move, and `then` whatever must follow it."""
        trial = tried(self.game, [move, *then])
        text: Text
        match move:
            case m.Take(card=card) | m.Keep(card=card):
                text = [self._spend(move, "make"), " the ", card_word(card), " a project. "]
                text = [text, self._prospect(move)]
            case m.Place(card=card):
                text = [
                    self._spend(move, "place"),
                    " the ",
                    card_word(card),
                    self._placed(move, trial),
                ]
            case m.Sell():
                goods = trial.costs[-1]
                text = [self._spend(move, "sell"), f" {goods}, for ", _amounts(trial.gains), "."]
            case m.Convert():
                paid = _amounts([cost for cost in trial.costs if cost.unit in (WORKER, SILVER)])
                text = [self._spend(move, "trade"), " ", paid, " for ", _amounts(trial.gains), "."]
            case _:
                use = "A worker turns a die up or down by one."
                if isinstance(move, m.TakeSilver):
                    use = (
                        f"With {self.game.components.silver.purchase} you can buy an extra action."
                    )
                text = [self._spend(move, "take"), " ", _amounts(trial.gains), f". {use}"]
        return [text, self.standing(trial)]

    def standing(self, trial: Preview) -> Text:
        """Where the move leaves the player, if it scores or ends a solo round."""
        for event in trial.events:
            if isinstance(event, events.Compared):
                result = f"{event.yours} VP to {event.egons}"
                if event.yours < event.egons:
                    return [" ", Span(f"That ends the round, {result}: you lose.", "warn bold")]
                return f" That ends the round safely, {result}."
        gained = trial.change(self.seat, VP)
        if not gained:
            return ""
        scores, rival = self.game.scores(), self.game.rival()
        own = scores.pop(self.seat) + gained
        best = rival.score if rival else max(scores)
        other = rival.name if rival else "the best of the others" if own >= best else "the leader"
        if own == best:
            return f" You would be level with {other}."
        return (
            f" You would be {abs(own - best)} VP {'ahead of' if own > best else 'behind'} {other}."
        )

    def _spend(self, move: m.Action | m.Keep, verb: str) -> str:
        if isinstance(move, m.Keep) or move.die is None:
            return verb.capitalize()
        workers = workers_needed(self.game, move)
        needed = self._needed(move)
        way = "round past 6 to" if needed < move.die - workers else "to"
        way = "round past 1 to" if needed > move.die + workers else way
        turned = f" and {WORKER(workers)}, turning it {way} a {needed}," if workers else ""
        return f"Spend {self._whose} {move.die}{turned} to {verb}"

    def _needed(self, move: m.Action) -> int:
        """The nearest die that would need no worker."""
        exact = (d for d in range(1, 7) if not workers_needed(self.game, replace(move, die=d)))
        return min(exact, key=lambda d: workers_needed(self.game, m.Take(move.die, d, UNKNOWN)))

    def _placed(self, move: m.Place, trial: Preview) -> Text:
        lapsed = any(isinstance(event, events.EffectUnused) for event in trial.events)
        effect = effect_gain(move.card.face, self.game.components)
        text: list[Text] = [", which gives ", _amounts([effect]), ". "]
        if move.card.face is Face.CLOISTER:
            text = [". "]
        elif lapsed:
            text = [". ", warning("Its effect finds nothing to act on. ")]
        return [*text, "It is ", self._in_set(move.card, move.onto), "."]

    def _in_set(self, card: Card, onto: Kind) -> Text:
        """ "your third Mine, worth 5 VP and a bonus", found on a copy of the estate."""
        game = self.game.clone()
        game.events = []
        estate, components = game.players[self.seat].estate, game.components
        before = total(estate_parts(estate, components))
        grown = add_card(estate, card, onto)
        is_first = is_unclaimed(game, grown.kind)
        award_bonus_cards(game, self.seat, estate, grown)
        points = total(estate_parts(estate, components)) - before
        place = f"your {_ORDINALS[len(grown.cards) - 1]} {name(grown.kind)}"
        if len(grown.cards) == TRIPLET:
            return [
                f"{place}, worth ",
                good(f"{points} VP"),
                f"{' as the first such set,' if is_first else ''} and a bonus",
            ]
        if points:
            return [f"{place} and your seventh type, worth ", good(f"{points} VP")]
        return f"{place}; three score {components.triplets[grown.kind]} VP"

    def _prospect(self, move: m.Take | m.Keep) -> Text:
        """When the card could be placed, and what it would be worth then."""
        game, card = self.game, move.card
        kind = KIND_OF[card.face]
        dice, workers = [dealt.card.die for dealt in game.player.hand], game.player.workers
        if isinstance(move, m.Take) and move.die is not None:
            workers -= workers_needed(game, move)
            if self.from_hand:
                dice.remove(move.die)
        turns = [(workers_needed(game, m.Place(die, card, kind)), die) for die in dice]
        needed, die = min(turns, default=(workers + 1, 0))
        when = f"A {card.die} can place it later"
        if needed <= workers:
            helpers = f" and {WORKER(needed)}" if needed else ""
            when = f"Your {die}{helpers} can place it next"
        crowded = len(game.player.projects) == MAX_PROJECTS
        return [
            f"{when}, as ",
            self._in_set(card, kind),
            ".",
            warning(" You must give up another project.") if crowded else "",
        ]


def _amounts(amounts: Sequence[Amount]) -> Text:
    return coloured(summed(amounts), {}) or "nothing"
