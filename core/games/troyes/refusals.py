"""Why an action, or a group of dice for it, is barred. The checks are those of `actions`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.engine.words import count
from core.games.troyes import actions, buildings, influence
from core.games.troyes import moves as m
from core.games.troyes.groups import Terms
from core.games.troyes.pieces import GROUP, Dice, without
from core.games.troyes.texts import name
from core.games.troyes.units import DENIER, PIP

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def action_refusal(game: Troyes, action: m.AnyAction) -> Refusal | None:
    """Why no group of dice can be found for it."""
    terms = actions.terms_of(game, action)
    if terms is None:
        assert action.cube
        return Refusal("wrong-cube", f"The {name(action.cube)} cannot help with this action")
    pool = terms.pool(game)
    if not pool:
        die = f"{terms.colour} die" if terms.colour else "die"
        return Refusal("no-dice-left", f"No {die} is left in any district")
    if actions.is_open(game, action, terms, pool):
        return None
    if refusal := _card_refusal(game, action, terms):
        return refusal
    if not any(actions.fits(game, action, (die,)) for die in pool):
        return _no_place(action)
    best = max(terms.total(part[: terms.most]) for part in terms.choices((), pool))
    if best < terms.least:
        return _too_low(terms, best, "the best dice left")
    prices = range(terms.budget, GROUP * terms.prices[-1] + 1)
    richer = (structs.replace(terms, budget=price) for price in prices)
    enough = next(more for more in richer if actions.is_open(game, action, more, pool))
    return _too_dear(game, terms, enough.budget)


def group_refusal(game: Troyes, action: m.AnyAction, dice: Dice) -> Refusal | None:
    """Why the action cannot be played with just these dice of its pool."""
    terms = actions.terms_of(game, action)
    assert terms
    if not dice:
        return Refusal("no-dice-chosen", "Choose at least one die")
    if len(dice) > terms.most:
        return Refusal("too-many-dice", f"It takes at most {count(terms.most, 'die', 'dice')}")
    if terms.mixes_colours(dice):
        return Refusal("mixed-colours", "The dice must all be of one colour")
    if refusal := _card_refusal(game, action, terms):
        return refusal
    if not actions.fits(game, action, dice):
        return _no_place(action)
    if (price := terms.price(dice)) > terms.budget:
        return _too_dear(game, terms, price)
    if (total := terms.total(dice)) < terms.least:
        return _too_low(terms, total, "these dice")
    return None


def _too_low(terms: Terms, total: int, dice: str) -> Refusal:
    sentence = f"Needs {PIP(terms.least)}; {dice} make {total}"
    return Refusal("too-low", sentence, (PIP(terms.least - total),))


def _too_dear(game: Troyes, terms: Terms, price: int) -> Refusal:
    """`price` is that of the dice. What the card costs is already off the budget."""
    held = game.player.deniers
    card = held - terms.budget
    purpose = "the card and the dice" if card and price else "the card" if card else "the dice"
    sentence = f"Needs {DENIER(card + price)} for {purpose}; you have {held}"
    return Refusal("lacks-deniers", sentence, (DENIER(price - terms.budget),))


def _card_refusal(game: Troyes, action: m.AnyAction, terms: Terms) -> Refusal | None:
    if not isinstance(action, m.Activate):
        return None
    if terms.budget < 0:
        return _too_dear(game, terms, 0)
    return influence.cost_refusal(game, game.components.cards[action.card].pay_influence)


def _no_place(action: m.AnyAction) -> Refusal:
    if isinstance(action, m.Enter):
        return buildings.protection_refusal(action.building)
    return Refusal("column-full", "The cathedral has no space left in that column")


def turn_refusals(game: Troyes) -> dict[Move, Refusal]:
    return {
        action: refusal
        for cube in (None, *actions.stored_cubes(game))
        for action in actions.every_action(game, cube)
        if (refusal := action_refusal(game, action))
    }


def grouping_refusals(game: Troyes, grouping: m.Grouping) -> dict[Move, Refusal]:
    action, dice = grouping.action, grouping.dice
    terms, legal = actions.terms_of(game, action), actions.grouping_moves(game, grouping)
    assert terms
    refusals: dict[Move, Refusal] = {}
    for die in without(terms.pool(game), dice):
        pick = m.Pick(die, die.owner != terms.seat)
        if pick not in legal and (refusal := group_refusal(game, action, (*dice, die))):
            refusals[pick] = refusal
    if refusal := group_refusal(game, action, dice):
        refusals[m.Times(1) if isinstance(action, m.Activate) else m.Done()] = refusal
    return refusals
