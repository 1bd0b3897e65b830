"""What happens without anyone choosing it, and how each thing is told."""

from typing import ClassVar

from core.engine.events import Event
from core.engine.told import Told, loosely_told
from core.engine.words import listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.events import Deed, die_marks
from core.games.troyes.pieces import Card, Character, Dice, Die, Goods, Trouble
from core.games.troyes.texts import (
    amounts,
    dice_names,
    die_name,
    name,
    owner_name,
    short_name,
    trouble_text,
)


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"Round {self.round}", f"Round {self.round}")


class Revealed(Event, frozen=True):
    cards: tuple[Card, ...]

    def tell(self, components: TroyesComponents) -> Told:
        marks = tuple(f"card:{card}" for card in self.cards)
        return loosely_told(
            f"New cards: {listing(map(name, self.cards))}", "3 new cards", marks=marks
        )


class Income(Event, frozen=True):
    paid: int
    due: int

    def tell(self, components: TroyesComponents) -> Told:
        wages = f"only {self.paid}d of {self.due}d" if self.paid < self.due else f"{self.paid}d"
        return loosely_told(f"took {components.money.income}d and paid {wages} in wages")


class Rolled(Deed, frozen=True):
    uncovers: ClassVar[bool] = True

    dice: Dice

    def tell(self, components: TroyesComponents) -> Told:
        return self.told(f"rolled {dice_names(self.dice)}")


class Drawn(Event, frozen=True):
    trouble: Trouble
    place: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(
            f"New event: {name(self.trouble)}. {trouble_text(components, self.trouble)}",
            f"New: {short_name(self.trouble)}",
            marks=(f"event:{self.place}",),
        )


class Struck(Event, frozen=True):
    trouble: Trouble
    place: int
    roll: int | None = None
    in_vain: bool = False

    def tell(self, components: TroyesComponents) -> Told:
        text = f"{name(self.trouble)} struck" + f" with a {self.roll}" * bool(self.roll)
        return loosely_told(text + ", to no effect" * self.in_vain)


class Suffered(Event, frozen=True):
    trouble: Trouble
    lost: Goods
    short: bool

    def tell(self, components: TroyesComponents) -> Told:
        lost = amounts(self.lost) or "nothing"
        text = f"lost {lost} to {name(self.trouble)}" + ", which was too little" * self.short
        brief = f"-{amounts(self.lost, ' ')} {short_name(self.trouble)}"
        return loosely_told(text, brief * (self.lost != Goods()))


class TornDown(Event, frozen=True):
    owner: int
    column: int
    level: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(
            f"Column {self.column + 1} of the cathedral lost the cube "
            f"that {owner_name(self.owner)} had built",
            "Cathedral lost a cube",
            marks=(f"cathedral:{self.column}:{self.level}",),
        )


class BlackRolled(Event, frozen=True):
    black: tuple[int, ...]

    def tell(self, components: TroyesComponents) -> Told:
        values = " ".join(map(str, self.black))
        return loosely_told(f"Black dice: {values or 'none'}", f"Black dice {values}"[:22])


class Countered(Event, frozen=True):
    trouble: Trouble
    shares: tuple[tuple[int, int], ...]
    """Who gets how many VP."""

    def tell(self, components: TroyesComponents) -> Told:
        shares = ", ".join(f"{owner_name(owner)} {vp} VP" for owner, vp in self.shares if vp)
        text, brief = f"{name(self.trouble)} was countered", f"{short_name(self.trouble)} countered"
        return loosely_told(text, brief, gain=f"countered: {shares or 'no VP'}")


class Collected(Event, frozen=True):
    deniers: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"collected {self.deniers}d for passing")


class Unmasked(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    character: Character

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"revealed {name(self.character)}", f"had {short_name(self.character)}")


class RoyRolled(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    roll: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"Le Roy rolled {self.roll}", f"Roy rolled {self.roll}")


class RoySpent(Event, frozen=True):
    dice: Dice

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"Le Roy spent {dice_names(self.dice)}", marks=die_marks(self.dice))


class RoyBought(Event, frozen=True):
    die: Die
    price: int

    def tell(self, components: TroyesComponents) -> Told:
        die = die_name(self.die)
        return loosely_told(
            f"sold {die} to le Roy for {self.price}d", f"sold {die} to Roy, {self.price}d"
        )


class RoyScored(Event, frozen=True):
    points: int

    def tell(self, components: TroyesComponents) -> Told:
        return loosely_told(f"Le Roy gained {self.points} VP", f"Roy gained {self.points} VP")


class CharacterScored(Deed, frozen=True):
    character: Character
    points: int

    def tell(self, components: TroyesComponents) -> Told:
        return self.told(
            f"scored {self.points} VP for {name(self.character)}",
            f"{short_name(self.character)} {self.points} VP",
        )
