"""What a group of dice costs and brings, in a row's cells and in the sentences of its detail."""

from collections.abc import Sequence

from core.engine.amounts import Amount, in_words, summed
from core.engine.moves import Move, Refusal
from core.engine.words import capitalised, count, listing
from core.games.troyes import activities, cathedral, threats
from core.games.troyes import moves as m
from core.games.troyes.events import Built, Countered, Fought
from core.games.troyes.pieces import GREY, Dice, Die
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names, how_often, name, owner_name
from core.games.troyes.units import DENIER, EVENT_CUBE, INFLUENCE, PIP
from tui.games.troyes.menus.dice_selection import Picked
from tui.games.troyes.menus.group import Group
from tui.session.preview import foreseeable
from tui.session.wording import coloured
from tui.text.spans import Span, Text, dim, joined

_REASONS = {
    "no-dice-left": "no dice left",
    "no-dice-chosen": "no dice picked",
    "column-full": "column is full",
    "just-countered": "just fought off",
    "protected": "its holder is safe this round",
}


def reason(refusal: Refusal) -> str:
    """For a barred row. The detail has the whole sentence."""
    if refusal.lacks:
        return f"lacks {refusal.lacks[0]}"
    return _REASONS.get(refusal.id, refusal.sentence)


def gains_in_brief(gains: Sequence[Amount]) -> Text:
    """Without the influence that comes with every cube on an event."""
    if any(gain.unit == EVENT_CUBE for gain in gains):
        gains = [gain for gain in gains if gain.unit != INFLUENCE]
    return joined((coloured([gain], {}) for gain in gains), ", ") or "nothing"


def brings(group: Group, picked: Picked) -> Text:
    return ["→ ", gains_in_brief(group.gains(picked))]


def own_dice_bring(group: Group) -> Text:
    """A card's row already says what else comes with its first gain."""
    if group.buys(group.suggested):
        return dim("buy dice")
    gains = group.gains(group.suggested)
    return ["→ ", gains_in_brief(gains[:1] if group.card else gains)]


def bargain(group: Group, picked: Picked, times: int = 0) -> Text:
    """ "pay 6 deniers → 4 VP"."""
    costs = ", ".join(map(str, group.costs(picked, times)))
    return [f"pay {costs} " if costs else "", "→ ", gains_in_brief(group.gains(picked, times))]


def with_a_die(group: Group, picked: Picked, price: int) -> Text:
    """The die's own price, then the action's: "6 deniers; pay 14 in all → 4 VP"."""
    costs = group.costs(picked)
    if costs == list(summed([DENIER(price)])):
        return [
            [dim("costs "), f"{DENIER(price)} "] if price else dim("free "),
            brings(group, picked),
        ]
    parts = (str(cost.number if price and cost.unit == DENIER else cost) for cost in costs)
    own = str(DENIER(price)) if price else dim("free")
    if price and len(costs) == 1:
        return [own, dim("; pay "), *parts, dim(" in all "), brings(group, picked)]
    total = (" and " if price else ", ").join(parts)
    return [own, dim("; total "), total, " ", brings(group, picked)]


def card_example(group: Group) -> Text:
    """ "4 VP for 11 deniers": what comes on top of the dice is never left out."""
    picked = group.suggested
    gains = gains_in_brief(group.gains(picked)[:1])
    costs = summed([DENIER(group.hire_price if group.hires else 0), *group.card_costs(picked)])
    if len(costs) > 1:
        return [gains, ", at a price"]
    return [gains, f" for {costs[0]}" if costs else ""]


def whose(die: Die, seat: int) -> str:
    """A seat's name is a placeholder, which a detail fills in."""
    return "your" if die.owner == seat else f"{owner_name(die.owner)}'s"


def _by_owner(dice: Dice, seat: int) -> str:
    """ "your yellow 4 and 4 with Odo's 6"."""
    parts: list[str] = []
    for owner in dict.fromkeys(die.owner for die in dice):
        some = [die for die in dice if die.owner == owner]
        is_alike = bool(parts) and len({die.colour for die in dice}) == 1
        values = listing(str(die.value) for die in some) if is_alike else dice_names(some)
        parts.append(f"{whose(some[0], seat)} {values}")
    return " with ".join(filter(None, [parts[0], listing(parts[1:])]))


def dice_cell(group: Group) -> Text:
    """The suggested dice: "your yellow 4 and 4", or what buying them costs."""
    dice = group.dice(group.suggested)
    if price := group.terms.price(dice):
        return [dim("buy dice: "), str(DENIER(price))]
    own = "" if group.buys(group.suggested) else "your "
    return [dim(own), Span(dice_names(dice), group.colour or "")]


def offer(group: Group, picked: Picked) -> Text:
    """What the dice would bring, in one sentence."""
    dice = group.dice(picked)
    price = in_words([DENIER(group.terms.price(dice)), *group.card_costs(picked)])
    paid = f", for {price}," if price else ""
    helped = f" and the {name(group.action.cube)}" if group.action.cube else ""
    subject = capitalised(_by_owner(dice, group.game.seat))
    return [f"{subject}{helped}{paid} would bring ", _gains(group.gains(picked)), "."]


def hiring(group: Group) -> str:
    if not (group.card and group.hires):
        return ""
    game, card = group.game, group.card
    space = activities.free_space(game.activity(card))
    points = activities.space_points(game.components, card, space)
    return f" Hiring takes {DENIER(group.hire_price)} and a citizen, worth {points} VP at the end."


def in_full(group: Group, picked: Picked, times: int = 0) -> Text:
    """What just these dice make, bring and cost."""
    if refusal := group.refusal(picked):
        return f"{refusal.sentence}."
    dice, gains = group.dice(picked), _gains(group.gains(picked, times))
    subject, total = (
        capitalised(_by_owner(dice, group.game.seat)),
        str(PIP(group.terms.total(dice))),
    )
    if group.action.cube:
        total += f" with the {name(group.action.cube)}"
    make = "makes" if len(dice) == 1 else "make"
    if isinstance(group.action, m.Build):
        text: Text = [f"{subject} would build for ", gains, ".", levels(group, picked)]
    elif group.card:
        often = how_often(times or group.outcome(dice))
        paid = in_words(group.card_costs(picked, times))
        trade = f"turning {paid} into" if paid else "for"
        is_short = not times and group.outcome(dice) < group.terms.total(dice) // group.terms.least
        works = "you can afford it only" if is_short else "it works"
        text = [f"{subject} {make} {total}: {works} {often}, {trade} ", gains, "."]
    else:
        text = [f"{subject} {make} {total}, for ", gains, ".", countering(group, picked)]
    price = group.terms.price(dice)
    return [text, f" The dice cost {DENIER(price)}." if price else "", hiring(group)]


def levels(group: Group, picked: Picked) -> str:
    """What the cubes do about the cathedral's penalty."""
    game = group.game
    missing = set(cathedral.missing_levels(game, game.seat))
    events = foreseeable(game, group.moves(picked))
    built = {level for e in events if isinstance(e, Built) for _, level in e.places}
    penalty = game.components.points.empty_level
    if new := sorted(missing & built):
        reached = listing(f"level {level + 1}" for level in new)
        return f" Your first cube on {reached} saves you {penalty * len(new)} VP at the end."
    return f" Each level without a cube of yours costs {penalty} VP at the end." if missing else ""


def countering(group: Group, picked: Picked) -> str:
    if not isinstance(group.action, m.Fight):
        return ""
    return fate_of_event(group.game, group.action.place, group.moves(picked))


def fate_of_event(game: Troyes, place: int, moves: Sequence[Move]) -> str:
    """Whether the moves counter the event, and who scores if they do."""
    events = foreseeable(game, moves)
    countered = next((event for event in events if isinstance(event, Countered)), None)
    if countered is None:
        placed = sum(event.cubes for event in events if isinstance(event, Fought))
        left = count(threats.free_banners(game, place) - placed, "more cube")
        return f" It would take {left} to fight it off."
    others = [(o, vp) for o, vp in countered.shares if vp and o not in (game.seat, GREY)]
    shares = listing(f"{vp} VP for {owner_name(owner)}" for owner, vp in others)
    return f" That fights it off, with {shares}." if shares else " That fights it off."


def _gains(gains: Sequence[Amount]) -> Text:
    return coloured(gains, {}) or "nothing"
