"""What the players and le Roy do in their goes, and how each thing is told."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.engine.words import count, listing
from core.games.troyes import moves as m
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import GREY, ROY, Building, Card, Dice, Die, Goods, Trouble
from core.games.troyes.texts import (
    amounts,
    dice_names,
    die_name,
    name,
    owner_name,
    row_dice,
    short_name,
    space_name,
)

_BRIEF = 22


def seat_of(owner: int) -> int | None:
    return owner if owner < GREY else None


def die_marks(dice: Dice) -> tuple[str, ...]:
    """Dice that are alike are told apart by a count."""
    return tuple(f"die:{die.owner}:{die}:{dice[:n].count(die)}" for n, die in enumerate(dice))


def _in_brief(text: str) -> str:
    return text if len(text) <= _BRIEF else f"{text[: _BRIEF - 1]}…"


def _plus(goods: Goods) -> str:
    return "nothing" if goods == Goods() else f"+{amounts(goods, ' +')}"


class Deed(Event, frozen=True):
    """Something that grey or le Roy can do too, though they have no seat."""

    owner: int

    def told(self, text: str, brief: str = "", gain: str = "", marks: tuple[str, ...] = ()) -> Told:
        if self.owner == ROY:
            text, brief = f"Le Roy {text}", brief and f"Roy {brief}"
        elif self.owner == GREY:
            text, brief = f"Grey {text}", brief and f"Grey {brief}"
        gain = "" if self.seat is None else gain
        return loosely_told(text, _in_brief(brief), gain=gain, marks=marks)


class Settled(Deed, frozen=True):
    building: Building
    space: int

    def tell(self, components: TroyesComponents) -> Told:
        return self.told(
            f"placed a citizen on {space_name(components, self.building, self.space)}",
            f"to {name(self.building)} {row_dice(components, self.building, self.space)}",
            marks=(f"space:{self.building}:{self.space}",),
        )


class Beaten(Deed, frozen=True):
    black: tuple[int, ...]
    dice: Dice
    influence: int

    def tell(self, components: TroyesComponents) -> Told:
        black, dice = "+".join(map(str, self.black)), dice_names(self.dice)
        reward = amounts(Goods(influence=self.influence))
        told = self.told(
            f"beat black {black}" + f" with {dice}" * bool(dice) + f", for {reward}" * bool(reward),
            f"beat black {black}",
        )
        if self.seat is None:
            return told
        beaten = (f"black:{v}:{self.black[:n].count(v)}" for n, v in enumerate(self.black))
        marks = (*die_marks(self.dice), *beaten)
        gain = f"victory over black {black}" + f", +{reward}" * bool(reward)
        return loosely_told(told.text, "" if told.minor else told.text, dice, gain, marks)


class Conceded(Event, frozen=True):
    black: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(
            f"could not beat black {self.black}",
            f"fell to black {self.black}",
            marks=(f"black:{self.black}:0",),
        )


class Penalised(Event, frozen=True):
    points: int

    def tell(self, components: TroyesComponents) -> Told:
        if not self.points:
            return loosely_told("had no VP to lose", cost="No VP to lose")
        return loosely_told(
            f"lost {self.points} VP", f"lost {self.points} VP", f"-{self.points} VP"
        )


class Rerolling(Event, frozen=True):
    """The part of a reroll that is known beforehand."""

    die: Die

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(
            "",
            cost=f"{components.influence.reroll} influence",
            gain=f"a new roll of {die_name(self.die)}",
            marks=(*die_marks((self.die,)), f"influence:{self.seat}"),
        )


class Rerolled(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    old: Die
    new: Die

    def tell(self, components: TroyesComponents) -> Told:
        text = f"rerolled {die_name(self.old)} to {die_name(self.new)}"
        return loosely_told(text, text, marks=die_marks((self.new,)))


class Flipped(Event, frozen=True):
    old: Dice
    new: Dice

    def tell(self, components: TroyesComponents) -> Told:
        old, new = dice_names(self.old), dice_names(self.new)
        return loosely_told(
            f"flipped {old} to {new}",
            f"flipped to {new}",
            f"{components.influence.flip} influence",
            f"{new} in place of {old}",
            (*die_marks(self.old), f"influence:{self.seat}"),
        )


class Recruited(Event, frozen=True):
    def tell(self, components: TroyesComponents) -> Told:
        cost = f"{components.influence.recruit} inf to recruit"
        marks = (f"influence:{self.seat}", f"spare:{self.seat}")
        return loosely_told("recruited a citizen", "recruited a citizen", cost, "", marks)


class Grouped(Event, frozen=True):
    dice: Dice
    cube: Card | None
    total: int

    def tell(self, components: TroyesComponents) -> Told:
        dice, marks = dice_names(self.dice), die_marks(self.dice)
        text = f"used {dice}"
        if self.cube is None:
            return loosely_told(text, cost=dice, marks=marks)
        text += f" with a cube of {name(self.cube, article=True)}, making {self.total}"
        return loosely_told(
            text, cost=f"{dice} + cube", marks=(*marks, f"cubes:{self.cube}:{self.seat}")
        )


class Bought(Event, frozen=True):
    """The dice of one other district."""

    dice: Dice
    price: int

    def tell(self, components: TroyesComponents) -> Told:
        owner, dice = self.dice[0].owner, dice_names(self.dice)
        seller = owner_name(owner)
        payee = seller if owner < GREY else "bank"
        if not self.price:
            return loosely_told(f"took {dice} from {seller} as a tithe", f"tithed {dice}")
        return loosely_told(
            f"bought {dice} from {seller} for {self.price}d",
            f"bought {len(self.dice) if self.dice[1:] else dice} from {seller.removeprefix('le ')}",
            f"{self.price}d to {payee}",
            marks=(f"deniers:{owner}",),
        )


class PaidHire(Event, frozen=True):
    card: Card

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told("", cost=f"{components.cards[self.card].hire}d hire")


class Lifted(Event, frozen=True):
    source: m.Lift

    def tell(self, components: TroyesComponents) -> Told:
        match self.source:
            case m.FromSpace(building, space):
                where, mark = space_name(components, building, space), f"space:{building}:{space}"
                return loosely_told(
                    f"took a citizen off {where}", "", f"{name(building)} citizen", "", (mark,)
                )
            case m.FromExpelled(building):
                text = f"took up the citizen lying on {name(building, article=True)}"
                return loosely_told(text, "", "citizen", "", (f"expelled:{building}:{self.seat}",))
            case m.FromCard(card):
                text = f"took the tradesman off {name(card, article=True)}"
                return loosely_told(text, "", f"{name(card)} tradesman", "", (f"card:{card}",))
        return loosely_told("", marks=(f"spare:{self.seat}",))


class Entered(Deed, frozen=True):
    building: Building
    space: int
    expelled: int | None

    def tell(self, components: TroyesComponents) -> Told:
        building = name(self.building)
        where = f"{building} {row_dice(components, self.building, self.space)}"
        marks = (f"space:{self.building}:{self.space}",)
        if self.expelled is None:
            return self.told(f"entered {where}", f"into {building}", f"a citizen in {where}", marks)
        whom, is_own = owner_name(self.expelled), self.expelled == self.owner
        out = whom.removeprefix("le ")
        neutral = f"into {building}" if is_own else f"expelled {out}"
        return self.told(
            f"entered {where} and expelled {'a colleague' if is_own else whom}",
            neutral if self.seat is None else f"{building}: {out} out",
            f"a citizen in {where}, expelling {'your own' if is_own else whom}",
            (*marks, f"expelled:{self.building}:{self.expelled}"),
        )


class Hired(Deed, frozen=True):
    card: Card
    space: int
    points: int

    def tell(self, components: TroyesComponents) -> Told:
        price = f" for {components.cards[self.card].hire}d" * (self.seat is not None)
        return self.told(
            f"put a tradesman on {name(self.card, article=True)}{price}",
            f"hired {short_name(self.card)}",
            f"a {self.points} VP space" if self.points else "a 0 VP place",
            (f"tradesman:{self.card}:{self.space}",),
        )


class Activated(Event, frozen=True):
    card: Card
    times: int
    paid: Goods
    gained: Goods | None
    """None if the events that follow tell the effect."""
    cubes: int = 1
    """For each activation of a card that aims at events."""

    def tell(self, components: TroyesComponents) -> Told:
        text = f"activated {name(self.card, article=True)} {count(self.times, 'time')}"
        text += f", paying {amounts(self.paid)}" * (self.paid != Goods())
        brief = f"{short_name(self.card)} ×{self.times}"
        gain = self._promise()
        if self.gained is not None:
            text += f", for {amounts(self.gained) or 'nothing'}"
            gain = _plus(self.gained)
            told = f"{short_name(self.card)} +{amounts(self.gained, ' ')}"
            brief = told if len(told) <= _BRIEF and self.gained != Goods() else brief
        return loosely_told(text, brief, amounts(self.paid, " + "), gain, (f"card:{self.card}",))

    def _promise(self) -> str:
        match self.card:
            case Card.ARCHER:
                return count(self.times, "shot")
            case Card.DIPLOMAT:
                return count(self.times, "event cube")
            case Card.CHIVALRY if self.cubes:
                return f"{count(self.times, 'charge')} of {count(self.cubes, 'cube')}"
            case Card.CHIVALRY:
                return "no cube: no red die left"
        return ""


class Stored(Event, frozen=True):
    card: Card
    cubes: int

    def tell(self, components: TroyesComponents) -> Told:
        cubes, card = count(self.cubes, "cube"), short_name(self.card)
        return loosely_told(
            f"stored {cubes} on {name(self.card, article=True)}",
            f"{card} +{cubes}",
            gain=f"{cubes} to keep",
            marks=(f"card:{self.card}",),
        )


class Honoured(Deed, frozen=True):
    card: Card
    points: int

    def tell(self, components: TroyesComponents) -> Told:
        points = f"{self.points} VP"
        return self.told(f"gained {points} from the {name(self.card)}", f"gained {points}", points)


class Taxed(Event, frozen=True):
    taxes: tuple[tuple[int, int], ...]
    """Who paid, and how much."""

    def tell(self, components: TroyesComponents) -> Told:
        shares = listing(f"{tax}d for {owner_name(owner)}" for owner, tax in self.taxes)
        total = f"{sum(tax for _, tax in self.taxes)}d"
        marks = tuple(f"deniers:{owner}" for owner, _ in self.taxes)
        text = f"collected {shares.replace('for {', 'from {') or 'no'} in tax"
        return loosely_told(
            text if self.taxes else "collected no tax", f"taxed {total}", "", total, marks
        )


class Shot(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    roll: int
    hit: bool

    def tell(self, components: TroyesComponents) -> Told:
        if self.hit:
            return loosely_told(f"shot a {self.roll} and hit")
        return loosely_told(f"shot a {self.roll} and missed", f"shot a {self.roll}, missed")


class Built(Deed, frozen=True):
    column: int
    level: int
    reward: Goods

    def tell(self, components: TroyesComponents) -> Told:
        text = f"built on column {self.column + 1}, level {self.level + 1} of the cathedral"
        reward = amounts(self.reward)
        return self.told(
            text + f", for {reward}" * bool(reward),
            f"built cathedral {self.column + 1}" if self.seat is not None else "built cathedral",
            _plus(self.reward),
            (f"cathedral:{self.column}:{self.level}",),
        )


class Fought(Deed, frozen=True):
    trouble: Trouble
    place: int
    cubes: int
    influence: int

    def tell(self, components: TroyesComponents) -> Told:
        cubes = count(self.cubes, "cube")
        return self.told(
            f"put {cubes} on {name(self.trouble)}"
            + f", for {self.influence} influence" * bool(self.influence),
            f"fought {short_name(self.trouble)}" + f" ×{self.cubes}" * (self.seat is not None),
            cubes + f", +{self.influence} inf" * bool(self.influence),
            (f"event:{self.place}",),
        )


class Rewarded(Deed, frozen=True):
    trouble: Trouble
    points: int
    card: bool

    def tell(self, components: TroyesComponents) -> Told:
        if self.owner == GREY:
            return self.told(f"took a share of {name(self.trouble)}, which is lost")
        prize = f"{self.points} VP" + " and the card" * self.card
        return self.told(f"won {prize} for {name(self.trouble)}", f"won {self.points} VP")


class Farmed(Event, frozen=True):
    deniers: int

    def tell(self, components: TroyesComponents) -> Told:
        text = f"farmed for {self.deniers}d"
        return loosely_told(text, text, gain=f"+{self.deniers}d", marks=(f"deniers:{self.seat}",))


class Passed(Event, frozen=True):
    def tell(self, components: TroyesComponents) -> Told:
        money = components.money
        gain = f"{money.passing}d, and {money.waiting}d whenever your turn comes round again"
        return loosely_told(f"passed, for {money.passing}d", "passed", gain=gain)
