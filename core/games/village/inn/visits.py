"""The brewery, and the inn with its three piles of villagers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move, Refusal
from core.engine.state import require
from core.games.village.death import spend_time
from core.games.village.farm import NO_FARMER, move_member
from core.games.village.inn import events, secret
from core.games.village.inn.moves import Browsing, Recruit, Recruiting, Visit
from core.games.village.inn.pieces import PILES, Inn, PileCard, Villager, villagers_in_play
from core.games.village.moves import PASS
from core.games.village.pending import Decision
from core.games.village.pieces import NOBODY, Item, Items, Member, Place, Source, Space, in_order
from core.games.village.rules import Action, AnyTime, Refusals, Rules, Stage, pass_if_stuck
from core.games.village.supply import offer, pay, payments, score, shortage

if TYPE_CHECKING:
    from core.games.village.state import Village

EMPTY_PILE = Refusal("pile-empty", "No card is left in that pile")


def spend_card(game: Village, seat: int, card: Villager) -> None:
    """Take a card out of the hand and the game, and score the points that it gives at once."""
    if game.inn.secret and game.inn.secret.card is card:
        secret.reveal(game)
    family = game.families[seat]
    family.hand = tuple([held for held in family.hand if held is not card])
    game.inn = replace(game.inn, played=(*game.inn.played, card))
    game.events.append(events.Played(seat, card))
    score(game, seat, game.components.inn.villagers[card].points, Source.VILLAGERS)


def pile_numbers(game: Village) -> list[int]:
    """Of the piles that still hold a card."""
    return [number for number, pile in enumerate(game.inn.piles, 1) if pile]


def lay_pile(game: Village, number: int, pile: tuple[PileCard, ...]) -> None:
    """Put a changed pile back, where everybody sees its top card."""
    piles = list(game.inn.piles)
    if pile and pile[0].card is not piles[number - 1][0].card:
        game.events.append(events.CameOnTop(None, number, pile[0]))
    piles[number - 1] = pile and (PileCard(pile[0].card, public=True), *pile[1:])
    game.inn = replace(game.inn, piles=tuple(piles))


def _visit_price(game: Village) -> Items:
    return game.components.inn.price if "inn-b" in game.options else ()


def _guests(game: Village, seat: int) -> list[Member | None]:
    family = game.families[seat]
    return [None] if family.at(Place.INN) else list(family.on_farm())


def _visits(game: Village, seat: int) -> list[Move]:
    ways, guests = payments(game, seat, _visit_price(game)), _guests(game, seat)
    return [Visit(n, guest, way) for n in pile_numbers(game) for guest in guests for way in ways]


def _visit_refusals(game: Village, seat: int) -> Refusals:
    price, guests = _visit_price(game), _guests(game, seat)
    refusal = shortage(game, seat, price) if guests else NO_FARMER
    for number, pile in enumerate(game.inn.piles, 1):
        for guest in guests or [NOBODY]:
            yield Visit(number, guest, price), refusal if pile else EMPTY_PILE


def _visit(game: Village, decision: Decision, move: Visit) -> None:
    seat, values = decision.seat, game.components.inn
    time = 0 if "inn-b" in game.options else values.time
    if move.guest:
        move_member(game, seat, move.guest, Place.INN)
        time += values.entry
    pay(game, seat, move.pay)
    spend_time(game, seat, time)
    top, *rest = game.inn.piles[move.pile - 1]
    assert top.card is not None
    game.events.append(events.Slid(seat, move.pile, top.card))
    lay_pile(game, move.pile, (*rest, top))
    game.pending.append(Recruiting(seat))


def for_sale(game: Village, decision: Decision) -> list[Villager]:
    """The top cards, or the whole pile that the Noblewoman has opened."""
    piles = game.inn.piles
    if isinstance(decision, Browsing):
        return [lying.card for lying in piles[decision.pile - 1] if lying.card]
    return [pile[0].card for pile in piles if pile and pile[0].card]


def _recruits(game: Village, decision: Decision) -> list[Move]:
    values = game.components.inn.villagers
    moves: list[Move] = [
        Recruit(card, way)
        for card in for_sale(game, decision)
        for way in payments(game, decision.seat, values[card].price)
    ]
    moves.append(PASS)
    return moves


def _recruit_refusals(game: Village, decision: Decision) -> Refusals:
    for card in for_sale(game, decision):
        price = in_order(game.components.inn.villagers[card].price)
        yield Recruit(card, price), shortage(game, decision.seat, price)


def _recruit(game: Village, decision: Decision, move: Recruit) -> None:
    family = game.families[decision.seat]
    pay(game, decision.seat, move.pay)
    family.hand = tuple(sorted((*family.hand, move.card)))
    for number, pile in enumerate(game.inn.piles, 1):
        for at, lying in enumerate(pile):
            if lying.card is not move.card:
                continue
            if at > 0 and game.seat_count > 1 and not game.first_rulings:
                secret.take_in_secret(game, decision.seat, number, move.card)
            else:
                game.events.append(events.Recruited(decision.seat, number, move.card, lying.public))
                lay_pile(game, number, pile[:at] + pile[at + 1 :])


def _set_up(game: Village) -> None:
    cards = villagers_in_play(game.options)
    game.rng.shuffle(cards)
    game.inn = Inn(
        tuple(
            tuple(PileCard(card, public=at == 0) for at, card in enumerate(cards[first::PILES]))
            for first in range(PILES)
        )
    )
    for seat in range(game.seat_count):
        offer(game, seat, [game.components.inn.start])


def _conceal(game: Village, seat: int | None) -> None:
    piles = tuple(
        tuple([at if at.known_to(seat) else PileCard(None, False, at.seen_by) for at in pile])
        for pile in game.inn.piles
    )
    game.inn = replace(game.inn, piles=piles)


def _known_cards(game: Village) -> list[Villager]:
    lying = [lying.card for pile in game.inn.piles for lying in pile if lying.card]
    return [*lying, *game.inn.played, *(card for family in game.families for card in family.hand)]


def _deal(game: Village) -> None:
    known = set(_known_cards(game))
    unseen = [card for card in villagers_in_play(game.options) if card not in known]
    game.rng.shuffle(unseen)
    piles = tuple(
        tuple([at if at.card else PileCard(unseen.pop(), False, at.seen_by) for at in pile])
        for pile in game.inn.piles
    )
    game.inn = replace(game.inn, piles=piles)


def _audit(game: Village) -> None:
    piles, cards = game.inn.piles, _known_cards(game)
    require(sorted(cards) == sorted(villagers_in_play(game.options)), "no villager is lost")
    require(all(lying.card for pile in piles for lying in pile), "no card is blank")
    require(len(piles) == PILES and all(p[0].public for p in piles if p), "the top cards show")


RULES = Rules(
    actions={Space.INN: Action(_visits, _visit_refusals)},
    stages={
        Recruiting: Stage(
            "Buy one of the top villagers, or pass",
            _recruits,
            _recruit_refusals,
            AnyTime.ALWAYS,
            pass_if_stuck,
        ),
        # Whether anything in the pile can be paid for is a secret, so the seat is always asked.
        Browsing: Stage(
            "Buy any villager of this pile, or pass",
            _recruits,
            _recruit_refusals,
            AnyTime.ALWAYS,
            stop=True,
        ),
    },
    performs={Visit: _visit, Recruit: _recruit},
    workshops={Item.BEER: Place.BREWERY},
    set_up=(_set_up,),
    game_ends=(secret.reveal,),
    conceal=(secret.conceal, _conceal),
    deal=(secret.deal, _deal),
    audits=(_audit, secret.audit),
)
