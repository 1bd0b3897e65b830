"""Why an action, or a group of dice for it, is barred. The checks are those of `actions`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.engine.words import count
from core.games.troyes import actions, activities, buildings, influence
from core.games.troyes import moves as m
from core.games.troyes.groups import Terms
from core.games.troyes.pieces import Dice, without
from core.games.troyes.texts import name

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes


def action_bar(game: Troyes, action: m.AnyAction) -> Refusal | None:
    """Why no group of dice can be found for it."""
    terms = actions.terms_of(game, action)
    if terms is None:
        assert action.cube
        return Refusal("not here", f"The {name(action.cube)} cube cannot be spent on this action")
    pool = terms.pool(game)
    if not pool:
        return Refusal(f"no {terms.colour}", f"No {terms.colour} die is left in any district")
    if actions.is_open(game, action, terms, pool):
        return None
    if bar := _card_bar(game, action, terms):
        return bar
    if not any(actions.fits(game, action, (die,)) for die in pool):
        return _no_place(action)
    best = max(terms.total(part[: terms.most]) for part in terms.choices((), pool))
    if best < terms.least:
        return Refusal("too low", f"Needs a total of {terms.least}; the best dice left make {best}")
    after = f", {terms.budget}d once the card is paid" * (terms.budget < game.player.deniers)
    return Refusal(
        "too dear", f"You cannot afford the dice for it: you have {game.player.deniers}d{after}"
    )


def group_bar(game: Troyes, action: m.AnyAction, dice: Dice) -> Refusal | None:
    """Why the action cannot be played with just these dice of its pool."""
    terms = actions.terms_of(game, action)
    assert terms
    if not dice:
        return Refusal("no dice", "Choose at least one die")
    if len(dice) > terms.most:
        return Refusal("too many", f"It takes at most {count(terms.most, 'die', 'dice')}")
    if terms.mixes_colours(dice):
        return Refusal("one colour", "The dice must all be of one colour")
    if bar := _card_bar(game, action, terms):
        return bar
    if not actions.fits(game, action, dice):
        return _no_place(action)
    if (price := terms.price(dice)) > terms.budget:
        held = game.player.deniers
        card = f", {held - terms.budget}d of it for the card" * (terms.budget < held)
        needed = price + held - terms.budget
        return Refusal(f"needs {needed}d", f"Needs {needed}d{card}; you have {held}d")
    if (total := terms.total(dice)) < terms.least:
        return Refusal("too low", f"Needs a total of {terms.least}; the dice make {total}")
    return None


def _card_bar(game: Troyes, action: m.AnyAction, terms: Terms) -> Refusal | None:
    if not isinstance(action, m.Activate):
        return None
    if terms.budget < 0:
        held, hire = game.player.deniers, activities.hire_price(game, action.card)
        needed = held - terms.budget
        purpose = "to hire a tradesman" if needed == hire else "before it can be activated"
        return Refusal(f"needs {needed}d", f"Needs {needed}d {purpose}; you have {held}d")
    return influence.cost_bar(game, game.components.cards[action.card].pay_influence)


def _no_place(action: m.AnyAction) -> Refusal:
    if isinstance(action, m.Enter):
        return buildings.protection_bar(action.building)
    return Refusal("no room", "The cathedral has no space left in that column")


def turn_bars(game: Troyes) -> dict[Move, Refusal]:
    return {
        action: bar
        for cube in (None, *actions.stored_cubes(game))
        for action in actions.every_action(game, cube)
        if (bar := action_bar(game, action))
    }


def grouping_bars(game: Troyes, grouping: m.Grouping) -> dict[Move, Refusal]:
    action, dice = grouping.action, grouping.dice
    terms, legal = actions.terms_of(game, action), actions.grouping_moves(game, grouping)
    assert terms
    bars: dict[Move, Refusal] = {}
    for die in without(terms.pool(game), dice):
        pick = m.Pick(die, die.owner != terms.seat)
        if pick not in legal and (bar := group_bar(game, action, (*dice, die))):
            bars[pick] = bar
    if bar := group_bar(game, action, dice):
        bars[m.Times(1) if isinstance(action, m.Activate) else m.Done()] = bar
    return bars
