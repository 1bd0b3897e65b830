"""What happens without anyone choosing it, and how each thing is told."""

from typing import ClassVar

from core.engine.amounts import VP, in_words, summed
from core.engine.events import Event, EventText, Moment, MomentKind
from core.engine.words import count, listing
from core.games.troyes import marks
from core.games.troyes.components import TroyesComponents
from core.games.troyes.events import Deed
from core.games.troyes.pieces import ROY, Card, Character, Dice, Die, EventName, Goods
from core.games.troyes.texts import COUNTS, dice_names, event_text, name, owner_name
from core.games.troyes.units import DENIER, amounts

_ROY = owner_name(ROY)


class RoundBegan(Event, frozen=True):
    uncovers: ClassVar[bool] = True
    heading: ClassVar[bool] = True

    round: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"Round {self.round}")


class Revealed(Event, frozen=True):
    cards: tuple[Card, ...]

    def tell(self, components: TroyesComponents) -> EventText:
        text = f"New cards: {listing(map(name, self.cards))}"
        return EventText(text, marks=tuple(map(marks.card, self.cards)))


class Income(Event, frozen=True):
    paid: int
    due: int

    def tell(self, components: TroyesComponents) -> EventText:
        income, is_short = DENIER(components.money.income), self.paid < self.due
        wages = f"only {self.paid} of {self.due}" if is_short else self.paid
        return EventText(
            f"took {income}, paying {wages} in wages",
            costs=summed([DENIER(self.paid)]),
            gains=(income,),
            minor=not is_short,
        )


class Rolled(Deed, frozen=True):
    uncovers: ClassVar[bool] = True

    dice: Dice

    def clause(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"rolled a {dice_names(self.dice)}",
            marks=marks.dice(self.dice),
            minor=True,
            moment=Moment(MomentKind.ROLL),
        )


class Drawn(Event, frozen=True):
    event: EventName
    place: int
    neutral: int

    def tell(self, components: TroyesComponents) -> EventText:
        title, effect = (
            f"New event: {name(self.event)}",
            event_text(components, self.event, self.neutral),
        )
        return EventText(
            f"{title}. Each round, {effect}",
            marks=(marks.event(self.place),),
            moment=Moment(MomentKind.NEWS, title, f"Each round until it is fought off, {effect}."),
        )


class CalledIn(Deed, frozen=True):
    """An event has the neutral side act."""

    event: EventName

    def clause(self, components: TroyesComponents) -> EventText:
        return EventText(f"acted for {name(self.event)}")


class StruckInVain(Event, frozen=True):
    event: EventName

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"{name(self.event)} struck, to no effect", minor=True)


class Suffered(Event, frozen=True):
    event: EventName
    lost: Goods
    short: bool

    def tell(self, components: TroyesComponents) -> EventText:
        lost = amounts(self.lost)
        if not self.short:
            return EventText(f"lost {in_words(lost)} to {name(self.event)}", costs=lost)
        given = f"only {in_words(lost)}" if lost else "nothing"
        return EventText(f"had {given} to give to {name(self.event)}", costs=lost)


class TornDown(Event, frozen=True):
    owner: int
    column: int
    level: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"{name(EventName.INTERRUPTION)} took {owner_name(self.owner)}'s cube off column "
            f"{self.column + 1} of the cathedral",
            marks=(marks.cathedral(self.column, self.level),),
        )


class BlackRolled(Event, frozen=True):
    black: tuple[int, ...]

    def tell(self, components: TroyesComponents) -> EventText:
        if not self.black:
            return EventText("No black die attacked", minor=True)
        dice = count(len(self.black), "black die", "black dice")
        return EventText(
            f"The events sent {dice}: {listing(f'a {value}' for value in self.black)}",
            marks=marks.black_dice(self.black),
            moment=Moment(MomentKind.ROLL),
        )


class Collected(Event, frozen=True):
    deniers: int

    def tell(self, components: TroyesComponents) -> EventText:
        gain = DENIER(self.deniers)
        return EventText(f"collected {gain} for passing", gains=(gain,), minor=True)


class Unmasked(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    character: Character

    def tell(self, components: TroyesComponents) -> EventText:
        text = f"revealed {name(self.character)} (for {COUNTS[self.character]})"
        return EventText(text, marks=(marks.character(self.character),))


class RoyDefended(Event, frozen=True):
    black: int
    dice: Dice

    def tell(self, components: TroyesComponents) -> EventText:
        paid = f" with a {dice_names(self.dice)}" if self.dice else ""
        return EventText(f"beat the black {self.black}{paid}", actor=_ROY)


class RoyRolled(Event, frozen=True):
    uncovers: ClassVar[bool] = True

    roll: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"rolled {self.roll}", minor=True, actor=_ROY)


class RoySpent(Event, frozen=True):
    dice: Dice

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"spent a {dice_names(self.dice)}", minor=True, actor=_ROY)


class RoyIdled(Event, frozen=True):
    def tell(self, components: TroyesComponents) -> EventText:
        return EventText("found no place for a citizen", actor=_ROY)


class RoyBought(Event, frozen=True):
    die: Die
    price: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"bought {owner_name(0)}'s {dice_names([self.die])} for {DENIER(self.price)}",
            actor=_ROY,
            moment=Moment(MomentKind.LOSS, "A royal decree!"),
        )


class RoyScored(Event, frozen=True):
    points: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(f"gained {self.points} VP", gains=(VP(self.points),), actor=_ROY)


class CharacterScored(Event, frozen=True):
    """In a solo game, for both sides."""

    character: Character
    yours: int
    roys: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText(
            f"had {name(self.character)} reward {COUNTS[self.character]} "
            f"({_ROY} +{self.roys} VP, {owner_name(0)} +{self.yours} VP)",
            gains=summed([VP(self.roys)]),
            actor=_ROY,
            moment=Moment(MomentKind.NEWS, f"{name(self.character)} scores"),
        )


class SharedInCharacter(Event, frozen=True):
    """The player's side of `CharacterScored`."""

    points: int

    def tell(self, components: TroyesComponents) -> EventText:
        return EventText("", gains=summed([VP(self.points)]))
