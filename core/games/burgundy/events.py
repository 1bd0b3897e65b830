"""What can happen, and how each thing is told."""

from collections import Counter
from typing import ClassVar

from core.engine.amounts import VP, in_words, summed, thing
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import listing
from core.games.burgundy import marks
from core.games.burgundy.components import Bonus, BurgundyComponents
from core.games.burgundy.pieces import KIND_OF, ROUNDS, Card, Face, Kind, Ware
from core.games.burgundy.texts import (
    EGON,
    bonus_name,
    card_name,
    counted,
    effect_gain,
    name,
    one,
    several,
)
from core.games.burgundy.units import ANIMAL, GOOD, SILVER, WARES, WORKER


def _actor(seat: int | None) -> str:
    """Bonus cards go to Egon too, who has no seat."""
    return EGON if seat is None else ""


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int

    def tell(self, components: BurgundyComponents) -> EventText:
        bonuses = listing(map(bonus_name, components.bonuses(self.round)), "or")
        words = f"A new display is dealt. Three of a type now bring {bonuses}."
        moment = Moment(MomentKind.NEWS, f"Round {self.round} of {len(ROUNDS)}", words)
        return EventText(f"Round {self.round}", moment=moment)


class Reshuffled(Event, frozen=True):
    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText("The discards were shuffled into a new deck", minor=True)


class DrewHand(Event, frozen=True):
    secret: ClassVar[bool] = True
    uncovers: ClassVar[bool] = True

    card: Card

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText(
            f"drew a {self.card.die}",
            marks=(marks.die(self.seat, self.card.die),),
            minor=True,
            moment=Moment(MomentKind.ROLL),
        )


class PlayedDie(Event, frozen=True):
    die: int
    workers: int
    from_hand: bool

    def uncovers_for(self, seat: int) -> bool:
        return self.from_hand and seat != self.seat

    def tell(self, components: BurgundyComponents) -> EventText:
        workers = summed([WORKER(self.workers)])
        return EventText(
            f"spent a {self.die}" + (f" with {in_words(workers)}" if workers else ""),
            costs=(thing("die", f"a {self.die}"), *workers),
            marks=(marks.die(self.seat, self.die),) if self.from_hand else (),
            minor=True,
        )


class Took(Event, frozen=True):
    card: Card
    row: int | None
    """None for a bought card."""

    def tell(self, components: BurgundyComponents) -> EventText:
        card = self.card
        source = marks.bought(card) if self.row is None else marks.display(self.row, card)
        return EventText(
            f"{'kept' if self.row is None else 'took'} {one(card.face)} as a project",
            gains=(thing("project", f"{one(card.face)} as a project"),),
            marks=(source, marks.project(self.seat, card)),
        )


class GaveUp(Event, frozen=True):
    card: Card

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText(
            f"gave up {one(self.card.face)}",
            costs=(thing("old-project", f"the {name(self.card.face)}"),),
            marks=(marks.project(self.seat, self.card),),
        )


class Built(Event, frozen=True):
    card: Card
    kind: Kind
    size: int

    def tell(self, components: BurgundyComponents) -> EventText:
        is_joker = self.kind is not KIND_OF[self.card.face]
        ordinal = ("first", "second", "third")[self.size - 1]
        return EventText(
            f"placed {one(self.card.face)}" + (f" as {one(self.kind)}" if is_joker else ""),
            gains=(thing("set", f"a {ordinal} {name(self.kind)}"),),
            marks=(marks.project(self.seat, self.card), marks.estate(self.seat, self.kind)),
        )


class CompletedTriplet(Event, frozen=True):
    kind: Kind
    first: bool

    def tell(self, components: BurgundyComponents) -> EventText:
        points = components.triplets[self.kind]
        extra = components.points.first_triplet if self.first else 0
        as_first = f" (plus {extra} for being first)" if extra else ""
        three = several(self.kind)
        return EventText(
            f"finished three {three} for {points} VP{as_first}",
            gains=(VP(points + extra), thing("bonus", "this round's bonus")),
            marks=(marks.estate(self.seat, self.kind),),
            actor=_actor(self.seat),
            moment=Moment(MomentKind.TRIUMPH, f"Three {three}!"),
        )


class HadAllSeven(Event, frozen=True):
    points: int

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText(
            f"had all seven types, jokers counting as Cloisters, for {self.points} VP",
            gains=(VP(self.points),),
            marks=(marks.ALL_SEVEN,),
            actor=_actor(self.seat),
            moment=Moment(MomentKind.TRIUMPH, "All seven types!"),
        )


class Gained(Event, frozen=True):
    points: int = 0
    workers: int = 0
    silver: int = 0
    as_action: bool = False

    def tell(self, components: BurgundyComponents) -> EventText:
        gains = summed((VP(self.points), WORKER(self.workers), SILVER(self.silver)))
        verb = "took" if self.as_action else "gained"
        return EventText(f"{verb} {in_words(gains)}" if gains else "", gains=gains)


class EffectWaits(Event, frozen=True):
    face: Face

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText("", gains=(effect_gain(self.face, components),))


class EffectUnused(Event, frozen=True):
    face: Face

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText(f"made no use of the {name(self.face)}", minor=True)


class ChoseBonus(Event, frozen=True):
    bonus: Bonus

    def tell(self, components: BurgundyComponents) -> EventText:
        wares = summed((GOOD(self.bonus.goods), ANIMAL(self.bonus.animals)))
        return EventText(f"chose {bonus_name(self.bonus)} as the bonus", gains=wares, minor=True)


class DrewWare(Event, frozen=True):
    pile: int
    ware: Ware

    def tell(self, components: BurgundyComponents) -> EventText:
        ware = WARES[self.ware]()
        touched = (marks.pile(self.pile), marks.ware(self.seat, self.ware))
        return EventText(f"took {ware}", gains=(ware,), marks=touched)


class TurnedUp(Event, frozen=True):
    """A covered good or animal came to the top of a pile."""

    uncovers: ClassVar[bool] = True

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText("")


class Sold(Event, frozen=True):
    good: Ware
    number: int
    start_card: bool

    def tell(self, components: BurgundyComponents) -> EventText:
        goods = WARES[self.good](self.number)
        proceeds = summed(
            (
                VP(self.number * components.points.sold_good),
                SILVER(self.number * components.silver.sold_good),
            )
        )
        card = [thing("start-card", "the start player card")] if self.start_card else []
        return EventText(
            f"sold {goods} for {in_words(proceeds) or 'nothing'}",
            costs=(goods,),
            gains=(*proceeds, *card),
            marks=(marks.ware(self.seat, self.good),),
        )


class Converted(Event, frozen=True):
    workers: int
    silver: int

    def tell(self, components: BurgundyComponents) -> EventText:
        paid = summed((WORKER(self.workers), SILVER(self.silver)))
        return EventText(f"traded {in_words(paid)} for 1 VP", costs=paid, gains=(VP(),))


class PaidForCards(Event, frozen=True):
    def tell(self, components: BurgundyComponents) -> EventText:
        price = SILVER(components.silver.purchase)
        return EventText(
            f"bought three cards for {price}",
            costs=(price,),
            gains=(thing("purchase", "an extra action or a project"),),
        )


class DrewBought(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    cards: tuple[Card, ...]

    def tell(self, components: BurgundyComponents) -> EventText:
        return EventText(f"turned up {listing(map(card_name, self.cards))}", minor=True)


class EgonTurnedUp(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    cards: tuple[Card, ...]

    def tell(self, components: BurgundyComponents) -> EventText:
        kinds = Counter(KIND_OF[card.face] for card in self.cards)
        added = listing(counted(number, kind) for kind, number in kinds.items())
        touched = tuple(marks.estate(None, kind) for kind in kinds)
        return EventText(f"added {added or 'nothing'} to his estate", marks=touched, actor=EGON)


class GainedFromCloister(Event, frozen=True):
    def tell(self, components: BurgundyComponents) -> EventText:
        gain = VP(components.solo.cloister)
        return EventText(f"got {gain} as compensation for Egon's Cloister", gains=(gain,))


class Compared(Event, frozen=True):
    """The check at the end of a solo round."""

    yours: int
    egons: int

    def tell(self, components: BurgundyComponents) -> EventText:
        result = f"{self.yours} VP to {self.egons}"
        if self.yours < self.egons:
            return EventText(f"ended the round behind Egon, {result}")
        return EventText(f"kept up with Egon, {result}")
