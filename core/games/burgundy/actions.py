"""The six actions, the workers that turn a die, and the purchase."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from core.engine.moves import Move, Refusal
from core.engine.words import count
from core.games.burgundy import events
from core.games.burgundy.cards import deal, without
from core.games.burgundy.estate import sets_for
from core.games.burgundy.moves import (
    Action,
    Bought,
    Buy,
    Convert,
    Converting,
    Crowded,
    Discard,
    Done,
    Keep,
    Pay,
    Place,
    Sell,
    Take,
    TakeSilver,
    TopUpWorkers,
)
from core.games.burgundy.pieces import (
    CARDS_BOUGHT,
    GOODS,
    ITEMS_PER_POINT,
    MAX_PROJECTS,
    WORKERS_TOP_UP,
    Card,
    Player,
)
from core.games.burgundy.units import SILVER, WORKER

if TYPE_CHECKING:
    from core.games.burgundy.state import Burgundy

ANY_DIE = (None,)
"""The dice on offer when a Castle or a building grants an action."""

_DISTANCE = [[min((a - b) % 6, (b - a) % 6) for b in range(7)] for a in range(7)]

ENOUGH_WORKERS = Refusal("enough-workers", f"You already have {WORKERS_TOP_UP} workers or more")
TOO_FEW_ITEMS = Refusal("too-few-items", f"Needs {ITEMS_PER_POINT} silver or workers, in any mix")
BOUGHT_ALREADY = Refusal("bought-already", "You may buy only once in a turn")
DECK_TOO_SHORT = Refusal("deck-too-short", f"Fewer than {CARDS_BOUGHT} cards are left to draw")
NO_SUCH_GOODS = Refusal("no-such-goods", "You have no goods of that colour")


def workers_needed(game: Burgundy, action: Action) -> int:
    """Each worker turns the die by one, and 6 is next to 1."""
    if action.die is None:
        return 0
    distance = _DISTANCE[action.die]
    match action:
        case Take():
            return distance[action.row]
        case Place():
            return distance[action.card.die]
        case Sell():
            return min(distance[die] for die in game.components.goods[action.good].dice)
    return 0


def takes(game: Burgundy, dice: Sequence[int | None], workers: int) -> list[Take]:
    return [
        Take(die, row, card)
        for row, cards in enumerate(game.display, 1)
        if cards
        for die in dice
        if die is None or _DISTANCE[die][row] <= workers
        for card in _distinct(cards)
    ]


def placements(player: Player, dice: Sequence[int | None], workers: int) -> list[Place]:
    return [
        Place(die, card, onto)
        for card in _distinct(player.projects)
        for die in dice
        if die is None or _DISTANCE[die][card.die] <= workers
        for onto in sets_for(player.estate, card)
    ]


def sales(game: Burgundy, dice: Sequence[int | None], workers: int) -> list[Sell]:
    storage = game.player.storage
    wanted = [Sell(die, good) for good in GOODS if storage[good] for die in dice]
    return [sale for sale in wanted if workers_needed(game, sale) <= workers]


def actions(game: Burgundy, dice: Sequence[int | None]) -> list[Move]:
    """Every action that would do something with one of these dice."""
    player = game.player
    workers = player.workers
    moves: list[Move] = [
        *takes(game, dice, workers),
        *placements(player, dice, workers),
        *sales(game, dice, workers),
    ]
    if top_up_refusal(game) is None:
        moves += map(TopUpWorkers, dice)
    moves += map(TakeSilver, dice)
    if convert_refusal(player) is None:
        moves += map(Convert, dice)
    return moves


def barred_actions(game: Burgundy, dice: Sequence[int | None]) -> dict[Move, Refusal]:
    player = game.player
    reach = 3  # as many workers as any die can need
    refusals: dict[Move, Refusal] = {}
    targeted: list[Action] = [
        *takes(game, dice, reach),
        *placements(player, dice, reach),
        *sales(game, dice, reach),
    ]
    for action in targeted:
        if (needed := workers_needed(game, action)) > player.workers:
            sentence = f"Needs {count(needed, 'worker')}; you have {player.workers}"
            refusals[action] = Refusal(
                "too-few-workers", sentence, (WORKER(needed - player.workers),)
            )
    for die in dice:
        refusals.update(
            {Sell(die, good): NO_SUCH_GOODS for good in GOODS if not player.storage[good]}
        )
        if refusal := top_up_refusal(game):
            refusals[TopUpWorkers(die)] = refusal
        if refusal := convert_refusal(player):
            refusals[Convert(die)] = refusal
    return refusals


def top_up_refusal(game: Burgundy) -> Refusal | None:
    return ENOUGH_WORKERS if game.player.workers - game.fresh_workers >= WORKERS_TOP_UP else None


def convert_refusal(player: Player) -> Refusal | None:
    return TOO_FEW_ITEMS if player.workers + player.silver < ITEMS_PER_POINT else None


def can_buy(game: Burgundy) -> bool:
    return (
        game.player.silver >= game.components.silver.purchase
        and not game.has_bought
        and len(game.deck) + len(game.discards) >= CARDS_BOUGHT
    )


def buy_refusal(game: Burgundy) -> Refusal | None:
    if can_buy(game):
        return None
    if game.has_bought:
        return BOUGHT_ALREADY
    price, silver = game.components.silver.purchase, game.player.silver
    if silver < price:
        sentence = f"Needs {price} silver; you have {silver}"
        return Refusal("too-little-silver", sentence, (SILVER(price - silver),))
    return DECK_TOO_SHORT


def take(game: Burgundy, move: Take) -> None:
    game.display[move.row - 1] = without(game.display[move.row - 1], move.card)
    game.events.append(events.Took(game.to_act, move.card, move.row))
    _gain_project(game, move.card)


def sell(game: Burgundy, move: Sell) -> None:
    player = game.player
    number, player.storage[move.good] = player.storage[move.good], 0
    player.sold += (move.good,) * number
    player.silver += number * game.components.silver.sold_good
    if game.egon is None:
        game.seller = game.to_act
    game.events.append(events.Sold(game.to_act, move.good, number, game.egon is None))


def top_up_workers(game: Burgundy, move: TopUpWorkers) -> None:
    gained = WORKERS_TOP_UP - (game.player.workers - game.fresh_workers)
    game.player.workers += gained
    game.events.append(events.Gained(game.to_act, workers=gained, as_action=True))


def take_silver(game: Burgundy, move: TakeSilver) -> None:
    game.player.silver += 1
    game.events.append(events.Gained(game.to_act, silver=1, as_action=True))


def convert(game: Burgundy, move: Convert) -> None:
    game.pending.append(Converting())


def payments(game: Burgundy, decision: Converting) -> list[Move]:
    player = game.player
    moves: list[Move] = [
        Pay(workers, ITEMS_PER_POINT - workers)
        for workers in range(min(player.workers, ITEMS_PER_POINT) + 1)
        if ITEMS_PER_POINT - workers <= player.silver
    ]
    return [*moves, Done()] if decision.paid else moves


def pay(game: Burgundy, move: Pay) -> None:
    player = game.player
    player.workers -= move.workers
    player.silver -= move.silver
    player.points += 1
    game.events.append(events.Converted(game.to_act, move.workers, move.silver))
    game.pending.pop()
    if convert_refusal(player) is None:
        game.pending.append(Converting(paid=True))


def buy(game: Burgundy, move: Buy) -> None:
    game.player.silver -= game.components.silver.purchase
    game.has_bought = True
    game.events.append(events.PaidForCards(game.to_act))
    cards = tuple(dealt.card for dealt in deal(game, CARDS_BOUGHT))
    game.events.append(events.DrewBought(game.to_act, cards))
    game.pending.append(Bought(cards))


def uses_of_bought(game: Burgundy, decision: Bought) -> list[Move]:
    return [*map(Keep, _distinct(decision.cards)), *actions(game, dice_of(decision.cards))]


def keep(game: Burgundy, move: Keep) -> None:
    bought = game.pending.pop()
    assert isinstance(bought, Bought)
    game.discards += without(bought.cards, move.card)
    game.events.append(events.Took(game.to_act, move.card, None))
    _gain_project(game, move.card)


def discards(game: Burgundy, decision: Crowded) -> list[Move]:
    return list(map(Discard, _distinct(game.player.projects)))


def discard(game: Burgundy, move: Discard) -> None:
    crowded = game.pending.pop()
    assert isinstance(crowded, Crowded)
    game.player.projects = (*without(game.player.projects, move.card), crowded.card)
    game.discards.append(move.card)
    game.events.append(events.GaveUp(game.to_act, move.card))


def dice_of(cards: Iterable[Card]) -> list[int]:
    return sorted({card.die for card in cards})


def _gain_project(game: Burgundy, card: Card) -> None:
    if len(game.player.projects) < MAX_PROJECTS:
        game.player.projects += (card,)
    else:
        game.pending.append(Crowded(card))


def _distinct(cards: tuple[Card, ...]) -> Iterable[Card]:
    return cards if len(cards) < 2 else dict.fromkeys(cards)
