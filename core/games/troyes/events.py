"""What the players and le Roy do in their goes, and how each thing is told."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import structs

from core.engine.amounts import VP, Amount, in_words, summed
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import count, listing
from core.games.troyes import marks
from core.games.troyes import moves as m
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import GREY, ROY, Building, Card, Dice, Die, EventName, Goods
from core.games.troyes.texts import dice_names, how_often, name, owner_name, space_name
from core.games.troyes.units import (
    DENIER,
    EVENT_CUBE,
    INFLUENCE,
    SHOT,
    SPARE_CITIZEN,
    USE,
    amounts,
)


def seat_of(owner: int) -> int | None:
    return owner if owner < GREY else None


def gaining(gains: Iterable[Amount]) -> str:
    """ " (+1 VP, +2 influence)". After "for", a gain would read as a price."""
    listed = ", ".join(f"+{gain}" for gain in summed(gains))
    return f" ({listed})" if listed else ""


class Deed(Event, frozen=True):
    """Something that grey or le Roy can do too, though they have no seat."""

    owner: int

    def tell(self, components: TroyesComponents) -> EventText:
        told = self.clause(components)
        return structs.replace(told, actor=owner_name(self.owner)) if self.seat is None else told

    def clause(self, components: TroyesComponents) -> EventText:
        raise NotImplementedError


class Settled(Deed, frozen=True):
    building: Building
    space: int

    def clause(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"settled in {name(self.building, article=True)}",
            marks=(marks.space(self.building, self.space),),
        )


class Beaten(Event, frozen=True):
    black: tuple[int, ...]
    dice: Dice
    influence: int

    def tell(self, components: TroyesComponents) -> EventText:
        black, gains = listing(map(str, self.black)), summed([INFLUENCE(self.influence)])
        text = f"beat the black {black} with a {dice_names(self.dice)}{gaining(gains)}"
        return EventText(text, gains=gains)


class Conceded(Event, frozen=True):
    black: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"could not beat the black {self.black}")


class Penalised(Event, frozen=True):
    points: int

    def tell(self, components: TroyesComponents) -> EventText:
        if not self.points:
            return EventText("had no VP to lose")
        return EventText(f"lost {self.points} VP", costs=(VP(self.points),))


class Rerolling(Event, frozen=True):
    """The part of a reroll that is known beforehand."""

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText("", costs=(INFLUENCE(components.influence.reroll),))


class Rerolled(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    old: Die
    new: Die

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"rerolled a {dice_names([self.old])} to a {self.new.value}",
            marks=marks.dice([self.new]),
            moment=Moment(MomentKind.ROLL),
        )


class Flipped(Event, frozen=True):
    old: Dice
    new: Dice

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"flipped {'a die' if len(self.new) == 1 else 'dice'} to a {dice_names(self.new)}",
            costs=(INFLUENCE(components.influence.flip),),
        )


class Recruited(Event, frozen=True):
    def tell(self, components: TroyesComponents) -> EventText:
        price = INFLUENCE(components.influence.recruit)
        text = f"recruited a citizen for {price}"
        return EventText(text, costs=(price,), gains=(SPARE_CITIZEN(),), minor=True)


class Bought(Event, frozen=True):
    """The dice of one other district."""

    dice: Dice
    price: int

    def tell(self, components: TroyesComponents) -> EventText:
        dice = f"{owner_name(self.dice[0].owner)}'s {dice_names(self.dice)}"
        if not self.price:
            return EventText(f"took {dice} as a tithe")
        return EventText(f"bought {dice} for {DENIER(self.price)}", costs=(DENIER(self.price),))


class Sold(Event, frozen=True):
    """The seller's side of `Bought`."""

    price: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText("", gains=(DENIER(self.price),))


class Grouped(Event, frozen=True):
    dice: Dice
    cube: Card | None
    total: int

    def tell(self, components: TroyesComponents) -> EventText:
        text = f"spent a {dice_names(self.dice)}"
        if self.cube:
            text += f" (making {self.total} with {name(self.cube, article=True)})"
        return EventText(text, minor=True)


class PaidHire(Event, frozen=True):
    card: Card

    def tell(self, components: TroyesComponents) -> EventText:
        price = DENIER(components.cards[self.card].hire)
        return EventText(f"paid {price}", costs=(price,), minor=True)


class Lifted(Event, frozen=True):
    source: m.Lift

    def tell(self, components: TroyesComponents) -> EventText:
        assert self.seat is not None
        match self.source:
            case m.FromSpace(building, space):
                text = f"took a citizen from {space_name(components, building, space)}"
                mark = marks.space(building, space)
            case m.FromExpelled(building):
                text = f"took up the citizen expelled from {name(building, article=True)}"
                mark = marks.expelled(building, self.seat)
            case m.FromCard(card):
                text = f"took a citizen off {name(card, article=True)}"
                mark = marks.card(card)
            case _:
                return EventText("", costs=(SPARE_CITIZEN(),))
        return EventText(text, marks=(mark,), minor=True)


class Entered(Deed, frozen=True):
    building: Building
    space: int
    expelled: int | None
    cause: EventName | None = None

    def clause(self, components: TroyesComponents) -> EventText:
        text = f"entered {name(self.building, article=True)}"
        if self.cause:
            text += f" because of {name(self.cause)}"
        space = marks.space(self.building, self.space)
        is_own = self.expelled == self.owner
        if self.expelled is None or (is_own and self.seat is None):
            return EventText(text, marks=(space,))
        whom = "another of the same family" if is_own else f"{owner_name(self.expelled)}'s citizen"
        return EventText(
            f"{text}, expelling {whom}",
            marks=(space, marks.expelled(self.building, self.expelled)),
            moment=Moment(MomentKind.LOSS, "Expelled!") if self.owner == ROY else None,
        )


class Hired(Deed, frozen=True):
    card: Card
    space: int
    points: int

    def clause(self, components: TroyesComponents) -> EventText:
        """A player goes on to activate the card, and that clause names it."""
        text = "hired a citizen"
        if self.seat is None:
            text += f" on {name(self.card, article=True)}, worth {self.points} VP at the end"
        return EventText(text, marks=(marks.card(self.card),))


class Activated(Event, frozen=True):
    card: Card
    times: int
    paid: Goods
    gained: Goods | None
    """None if the events that follow tell the effect."""
    cubes: int = 1
    """For each activation of a card that aims at events."""

    def tell(self, components: TroyesComponents) -> EventText:
        text, costs = f"activated {name(self.card, article=True)}", amounts(self.paid)
        if costs:
            text += f" for {in_words(costs)}"
        if self.gained is None:
            gains = self._promise()
        else:
            gains = amounts(self.gained)
            text += gaining(gains) or " in vain"
        is_retold = self.card in (Card.PROCESSION, Card.JOUST)
        touched = (marks.card(self.card),)
        return EventText(text, costs=costs, gains=gains, marks=touched, minor=is_retold)

    def _promise(self) -> tuple[Amount, ...]:
        if self.card is Card.ARCHER:
            return (SHOT(self.times),)
        if self.card in (Card.DIPLOMAT, Card.CHIVALRY):
            return summed([EVENT_CUBE(self.times * self.cubes)])
        return ()


class Stored(Event, frozen=True):
    card: Card
    cubes: int

    def tell(self, components: TroyesComponents) -> EventText:
        uses = USE(self.cubes)
        text = f"stored {uses} of {name(self.card, article=True)}"
        return EventText(text, gains=(uses,), marks=(marks.card(self.card),))


class Honoured(Deed, frozen=True):
    card: Card
    points: int

    def clause(self, components: TroyesComponents) -> EventText:
        gains = summed([VP(self.points)])
        text = f"won {in_words(gains) or 'nothing'} in {name(self.card, article=True)}"
        return EventText(text, gains=gains, marks=(marks.card(self.card),))


class Taxed(Event, frozen=True):
    taxes: tuple[tuple[int, int], ...]
    """Who paid, and how much."""

    def tell(self, components: TroyesComponents) -> EventText:
        shares = listing(f"{DENIER(tax)} from {owner_name(owner)}" for owner, tax in self.taxes)
        gains = summed(DENIER(tax) for _, tax in self.taxes)
        return EventText(f"collected {shares or 'no tax'}", gains=gains)


class Shot(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    roll: int
    hit: bool

    def tell(self, components: TroyesComponents) -> EventText:
        if self.hit:
            return EventText(f"hit with a {self.roll}", minor=True)
        return EventText("missed a shot")


class Built(Deed, frozen=True):
    places: tuple[tuple[int, int], ...]
    """The column and level of each cube."""
    reward: Goods

    def clause(self, components: TroyesComponents) -> EventText:
        gains, cubes = amounts(self.reward), len(self.places)
        often = f" {how_often(cubes)}" if cubes > 1 else ""
        return EventText(
            f"built on the cathedral{often}{gaining(gains)}",
            gains=gains,
            marks=tuple(marks.cathedral(*place) for place in self.places),
        )


class Fought(Deed, frozen=True):
    event: EventName
    place: int
    cubes: int
    influence: int
    counters: bool

    def clause(self, components: TroyesComponents) -> EventText:
        influence = summed([INFLUENCE(self.influence)])
        return EventText(
            f"put {count(self.cubes, 'cube')} on {name(self.event)}",
            gains=(EVENT_CUBE(self.cubes), *influence),
            marks=(marks.event(self.place),),
            minor=self.counters,
        )


class Countered(Deed, frozen=True):
    event: EventName
    shares: tuple[tuple[int, int], ...]
    """Who gets how many VP."""

    def clause(self, components: TroyesComponents) -> EventText:
        shares = ", ".join(
            f"{owner_name(owner)} +{vp} VP" for owner, vp in self.shares if vp and owner != GREY
        )
        return EventText(
            f"fought off {name(self.event)} ({shares or 'no VP for anyone'})",
            moment=Moment(MomentKind.TRIUMPH, f"{name(self.event)} fought off!"),
        )


class Rewarded(Deed, frozen=True):
    event: EventName
    points: int
    card: bool

    def clause(self, components: TroyesComponents) -> EventText:
        if self.owner == GREY:
            return EventText(f"took a share of {name(self.event)}, which is lost", minor=True)
        card = " and its card" if self.card else ""
        text = f"won {self.points} VP for {name(self.event)}{card}"
        return EventText(text, gains=summed([VP(self.points)]), minor=True)


class Farmed(Event, frozen=True):
    deniers: int

    def tell(self, components: TroyesComponents) -> EventText:
        gains = summed([DENIER(self.deniers)])
        return EventText(f"farmed{gaining(gains) or ' in vain'}", gains=gains)


class Passed(Event, frozen=True):
    def tell(self, components: TroyesComponents) -> EventText:
        return EventText("passed for the rest of the round")
