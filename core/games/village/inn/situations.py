"""The villagers that belong to one moment: of a turn, a market day, a mass or a death."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from core.engine.moves import Move
from core.games.village.church import in_the_bag, leave_bag
from core.games.village.crafts import can_mill, grind, tool_choices
from core.games.village.death import bury, oldest
from core.games.village.inn import events
from core.games.village.inn.any_time import might_play
from core.games.village.inn.moves import (
    Closing,
    Encore,
    Offering,
    Pick,
    Picking,
    PlayBard,
    PlayMiller,
    PlayNow,
    Salvage,
    Salvaging,
    TollFree,
)
from core.games.village.inn.pieces import V, Villager
from core.games.village.inn.secret import might_hold, open_hand
from core.games.village.inn.texts import villager_name
from core.games.village.inn.visits import spend_card
from core.games.village.market import deals, fee, prices, take_customer, waiting
from core.games.village.moves import PASS, Serve, Travel
from core.games.village.pending import (
    Acting,
    ActionEnds,
    Climbing,
    Decision,
    Dying,
    Selling,
    Turn,
)
from core.games.village.pieces import DRAWN_AT_MASS, Rest, Space
from core.games.village.rules import AnyTime, Refusals, Rules, Stage, lone_move
from core.games.village.solo import will_reply
from core.games.village.supply import shortage
from core.games.village.travel import trips
from core.games.village.turns import begin_turn, board_is_empty, choose_any_action

if TYPE_CHECKING:
    from core.games.village.state import Village


def _old_man(game: Village, turn: Turn) -> list[Move]:
    return [PlayNow(V.OLD_MAN)] if V.OLD_MAN in game.families[turn.seat].hand else []


def _during_action(game: Village, acting: Acting) -> list[Move]:
    seat, hand = acting.seat, game.families[acting.seat].hand
    if not hand:
        return []
    if acting.space is Space.CRAFTS and V.MILLER in hand and can_mill(game, seat):
        return [PlayMiller(V.MILLER, tool) for tool in tool_choices(game, seat)]
    if acting.space is Space.TRAVEL and V.TOLL_KEEPER in hand and trips(game, seat):
        return [PlayNow(V.TOLL_KEEPER)]
    return []


def _play_miller(game: Village, acting: Acting, move: PlayMiller) -> None:
    spend_card(game, acting.seat, move.card)
    grind(game, acting.seat, move.tool, sum(game.components.inn.villagers[move.card].gifts, ()))


def _bard(game: Village, dying: Dying) -> list[Move]:
    if V.BARD not in game.families[dying.seat].hand:
        return []
    return [PlayBard(V.BARD, member) for member in oldest(game, dying.seat)]


def _secret_could_matter(game: Village, decision: Decision) -> bool:
    """Before a death, its holder is asked whether or not the secret card can be played."""
    return isinstance(decision, Dying) and game.inn.keeps_secret(decision.seat)


def _play_bard(game: Village, dying: Dying, move: PlayBard) -> None:
    spend_card(game, dying.seat, move.card)
    bury(game, dying.seat, move.member, Rest.BARD)


# The end of a turn, and the Juggler.


def _ask_once_more(game: Village, ends: ActionEnds) -> None:
    if game.families[ends.seat].hand:
        game.pending.append(Closing(ends.seat))


def _closing_moves(game: Village, closing: Closing) -> list[Move]:
    return [PlayNow(V.JUGGLER), PASS] if V.JUGGLER in game.families[closing.seat].hand else [PASS]


def _nothing_to_play(game: Village, closing: Closing) -> Move | None:
    asked = V.JUGGLER in might_hold(game, closing.seat) or might_play(game, closing.seat)
    return None if asked else PASS


def can_go_again(game: Village, seat: int) -> bool:
    """Not with no cube left to take, nor in the very turn in which the seat triggered the end."""
    ending = game.ending
    if ending and ending.by == seat and ending.in_own_turn:
        return False
    # Conny answers the first cube before the Juggler's holder takes another.
    hers = 1 if will_reply(game) and not game.first_rulings else 0
    return game.cubes_left > hers


def _juggle(game: Village, seat: int) -> None:
    if can_go_again(game, seat):
        # Just above the handing on of the turn, so that Conny first answers the first cube.
        game.pending.insert(1, Encore(seat))
    else:
        game.pending.append(Closing(seat))


def _encore(game: Village, encore: Encore) -> None:
    if not board_is_empty(game):
        game.pending.clear()
        game.events.append(events.TookExtraAction(encore.seat))
        begin_turn(game, encore.seat)


# The Barker, the Scrap Dealer and the Priest, whose holders are asked when their moment comes.


def _offer(card: Villager) -> Callable[[Village], None]:
    def ask_holder(game: Village) -> None:
        for seat in range(game.seat_count):
            if card in might_hold(game, seat):
                game.pending.append(Offering(seat, card))

    return ask_holder


def _is_of_use(game: Village, offering: Offering) -> bool:
    if offering.card is V.BARKER:
        return any(game.queue)
    if offering.card is V.SCRAP_DEALER:
        return any(game.stalls) and game.inn.barker != offering.seat
    return offering.card is V.PRIEST and bool(in_the_bag(game))


def _offering_moves(game: Village, offering: Offering) -> list[Move]:
    held = offering.card in game.families[offering.seat].hand
    return [PlayNow(offering.card), PASS] if held and _is_of_use(game, offering) else [PASS]


def _offering_question(game: Village, offering: Offering) -> str:
    name = villager_name(offering.card)
    if offering.card in open_hand(game, offering.seat):
        return f"Play the {name} now, or keep the card"
    return f"Play the {name} now if you hold it, or pass"


def _set_barker(game: Village, seat: int | None) -> None:
    if game.inn.barker != seat:
        game.inn = replace(game.inn, barker=seat)


def _queue_sales(game: Village, selling: Selling) -> list[Move]:
    if game.inn.barker != selling.seat:
        return []
    return [Serve(n, way, True) for n, way in deals(game, selling.seat, True, fee(game, selling))]


def _queue_refusals(game: Village, decision: Decision) -> Refusals:
    if isinstance(decision, Selling) and game.inn.barker == decision.seat:
        for spot, price in prices(game, True, fee(game, decision)):
            yield Serve(spot, price, True), shortage(game, decision.seat, price)


def _salvage(game: Village, salvaging: Salvaging, move: Salvage) -> None:
    take_customer(game, salvaging.seat, move.spot)


def _preach(game: Village, seat: int) -> None:
    """The Priest's choice replaces the buying out and the draw."""
    game.pending[-1:] = Climbing(game.start_player), Picking(seat, DRAWN_AT_MASS)


def _picks(game: Village, picking: Picking) -> list[Move]:
    """A pass fills the four up with monks."""
    figures = dict.fromkeys(in_the_bag(game)) if picking.left else {}
    return [*(Pick(owner, member) for owner, member in figures), PASS]


def _pick(game: Village, picking: Picking, move: Pick) -> None:
    game.pending.append(Picking(picking.seat, picking.left - 1))
    leave_bag(game, move.owner, move.member)


_EFFECTS: dict[Villager, Callable[[Village, int], Any]] = {
    V.OLD_MAN: choose_any_action,
    V.TOLL_KEEPER: lambda game, seat: game.pending.append(TollFree(seat)),
    V.JUGGLER: _juggle,
    V.BARKER: _set_barker,
    V.SCRAP_DEALER: lambda game, seat: game.pending.append(Salvaging(seat)),
    V.PRIEST: _preach,
}


def _play(game: Village, decision: Decision, move: PlayNow) -> None:
    spend_card(game, decision.seat, move.card)
    _EFFECTS[move.card](game, decision.seat)


RULES = Rules(
    stages={
        Closing: Stage(
            "Play a villager, or end the turn",
            _closing_moves,
            any_time=AnyTime.ALWAYS,
            unasked=_nothing_to_play,
        ),
        Offering: Stage(
            _offering_question,
            _offering_moves,
            unasked=lambda game, offering: None if _is_of_use(game, offering) else PASS,
        ),
        TollFree: Stage(
            "Choose a trip, free of charge",
            lambda game, asked: [Travel(who, to, ()) for who, to, _ in trips(game, asked.seat)],
        ),
        Salvaging: Stage(
            "Take a customer from a stall",
            lambda game, asked: [Salvage(spot) for spot, _ in waiting(game, queue=False)],
            unasked=lone_move,
        ),
        Picking: Stage(
            "Pick a member from the black bag, or pass to make up the four with monks",
            _picks,
            unasked=lone_move,
        ),
    },
    performs={
        PlayNow: _play,
        PlayMiller: _play_miller,
        PlayBard: _play_bard,
        Salvage: _salvage,
        Pick: _pick,
    },
    chores={Encore: _encore},
    offers={
        Turn: (_old_man,),
        Acting: (_during_action,),
        Dying: (_bard,),
        Selling: (_queue_sales,),
    },
    refusals=(_queue_refusals,),
    stops=(_secret_could_matter,),
    action_ends=(_ask_once_more,),
    market_opens=(lambda game: _set_barker(game, None), _offer(V.BARKER)),
    market_closes=(_offer(V.SCRAP_DEALER),),
    mass_opens=(_offer(V.PRIEST),),
)
