"""The villagers that can be played at any time in one's turn, a market day or a mass."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from core.engine.moves import Move, Refusal
from core.games.village.church import climbers
from core.games.village.council import MARKER_GONE, highest_stage, privileges
from core.games.village.events import RolledColours
from core.games.village.farm import NO_FARMER, move_member
from core.games.village.inn import events
from core.games.village.inn.moves import (
    Browse,
    Browsing,
    ChoosingPile,
    Ordain,
    Ordaining,
    Play,
    SendingWord,
    SendWord,
    SetTime,
    SettingTime,
)
from core.games.village.inn.pieces import KEPT_TO_THE_END, PileCard, V, Villager
from core.games.village.inn.secret import might_hold
from core.games.village.inn.texts import moment, villager_name
from core.games.village.inn.visits import lay_pile, pile_numbers, spend_card
from core.games.village.marriage.ceremony import NO_FREE_RANK, free_ranks
from core.games.village.marriage.moves import Ranking
from core.games.village.moves import PASS
from core.games.village.pending import Acting, Climbing, Decision, Privileged
from core.games.village.pieces import (
    CASTLES,
    CHURCH,
    COIN,
    COLOURS,
    CUBE,
    GRAIN,
    HORSE,
    KEPT,
    MARKER,
    OX,
    PLOW,
    RANKS,
    SCROLL,
    WAGON,
    Item,
    Items,
    Phase,
    Space,
)
from core.games.village.port.moves import Loading
from core.games.village.rules import Refusals, Rules, Stage, choices, lone_move
from core.games.village.supply import gain, offer
from core.games.village.travel import mark_castle

if TYPE_CHECKING:
    from core.games.village.state import Village

AT_A_WEDDING = Refusal("at-a-wedding", "No villager can be played during a wedding")
AT_THE_MARKET = Refusal("at-the-market", "The Herb Woman cannot be played during a market day")
NOBODY_TO_RAISE = Refusal("nobody-to-raise", "Needs a member in the church, below its top stage")
NO_COUNCILLOR = Refusal("no-councillor", "Needs a member in the council")
BEEN_EVERYWHERE = Refusal("all-visited", "Every castle holds your marker already")

ROLLS = 4
_GOODS = (SCROLL, HORSE, OX, PLOW, WAGON, Item.BEER)
_AT_MASS = frozenset((V.ABBOT, V.COUSIN, V.COUNCILLOR, V.PRODIGAL_SON))
"""For the majority, the wedding and the next-start marker."""
_FIRST_AT_MASS = frozenset((V.ABBOT, V.COUSIN))


class Card(Struct, frozen=True):
    """What a card does beside the points and the gifts that are printed on it."""

    effect: Callable[[Village, int], None] | None = None
    refusal: Callable[[Village, int], Refusal | None] | None = None
    at_most: Items = ()
    """All that its effect could bring."""


def _ask(decision: Callable[[int], Decision]) -> Callable[[Village, int], None]:
    return lambda game, seat: game.pending.append(decision(seat))


def _fill_store(game: Village, seat: int) -> None:
    gain(game, seat, (GRAIN,) * (game.components.harvest.store - game.families[seat].stock[GRAIN]))


def _two_privileges(game: Village, seat: int) -> None:
    game.pending += [Privileged(seat, highest_stage(game, seat))] * 2


def _councillor_refusal(game: Village, seat: int) -> Refusal | None:
    if not (stage := highest_stage(game, seat)):
        return NO_COUNCILLOR
    return None if privileges(game, seat, stage) else MARKER_GONE


def _cousin_refusal(game: Village, seat: int) -> Refusal | None:
    if not game.families[seat].on_farm():
        return NO_FARMER
    return None if free_ranks(game) else NO_FREE_RANK


def _roll_for_cubes(game: Village, seat: int) -> None:
    colours = tuple(game.rng.choice(COLOURS) for _ in range(ROLLS))
    game.events.append(RolledColours(seat, colours))
    gain(game, seat, colours)


CARDS = {
    V.ABBOT: Card(
        _ask(Ordaining), lambda game, seat: None if climbers(game, seat) else NOBODY_TO_RAISE
    ),
    V.MESSENGER: Card(
        _ask(SendingWord),
        lambda game, seat: None if _unvisited(game, seat) else BEEN_EVERYWHERE,
        (COIN, *COLOURS * 2),
    ),
    V.NOBLEWOMAN: Card(_ask(ChoosingPile), at_most=KEPT * 5),
    V.FARMHAND: Card(_fill_store, at_most=(GRAIN,) * 5),
    V.HERB_WOMAN: Card(
        _ask(SettingTime), lambda game, seat: AT_THE_MARKET if game.phase is Phase.MARKET else None
    ),
    V.COUNCILLOR: Card(_two_privileges, _councillor_refusal, (MARKER, *COLOURS * 4, *_GOODS * 2)),
    V.SMITH: Card(),
    V.SCRIBE: Card(),
    V.PRODIGAL_SON: Card(_ask(lambda seat: Acting(seat, Space.FAMILY))),
    V.CATTLE_BREEDER: Card(),
    V.WAGON_BUILDER: Card(),
    V.COUSIN: Card(_ask(Ranking), _cousin_refusal, (COIN, COIN, GRAIN, GRAIN, GRAIN, *COLOURS * 2)),
    V.GROCER: Card(),
    V.JACK: Card(_roll_for_cubes, at_most=COLOURS * ROLLS),
}


def card_refusal(game: Village, seat: int, card: Villager) -> Refusal | None:
    """Why an any-time card cannot be played as things stand."""
    if game.phase is Phase.WEDDING:
        return AT_A_WEDDING
    refusal = CARDS[card].refusal
    return refusal(game, seat) if refusal else None


def playable(game: Village, seat: int) -> list[Villager]:
    return _unbarred(game, seat, game.families[seat].hand)


def might_play(game: Village, seat: int) -> list[Villager]:
    """`playable`, as far as the others can tell."""
    return _unbarred(game, seat, might_hold(game, seat))


def _unbarred(game: Village, seat: int, cards: tuple[Villager, ...]) -> list[Villager]:
    return [card for card in cards if card in CARDS and not card_refusal(game, seat, card)]


def _plays(game: Village, seat: int) -> list[Move]:
    return [Play(card) for card in playable(game, seat)] if game.families[seat].hand else []


def _play_refusals(game: Village, decision: Decision) -> Refusals:
    """Every card in the hand that cannot be played here."""
    offered = {move.card for move in choices(game, decision) if isinstance(move, Play)}
    for card in game.families[decision.seat].hand:
        name = villager_name(card)
        if card in CARDS:
            busy = Refusal("busy", f"Finish this choice before you play the {name}")
            yield Play(card), card_refusal(game, decision.seat, card) or busy
        elif card in KEPT_TO_THE_END:
            yield Play(card), Refusal("at-the-end", f"The {name} scores by itself at the end")
        elif card not in offered:
            yield Play(card), Refusal("wrong-moment", f"The {name} is played {moment(card)}")


def _play(game: Village, decision: Decision, move: Play) -> None:
    game.pending.append(decision)
    spend_card(game, decision.seat, move.card)
    offer(game, decision.seat, game.components.inn.villagers[move.card].gifts)
    if effect := CARDS[move.card].effect:
        effect(game, decision.seat)


def _hopes(game: Village, seat: int) -> Items:
    hoped: Items = ()
    for card in might_play(game, seat):
        hoped += CARDS[card].at_most
        for gift in game.components.inn.villagers[card].gifts:
            hoped += (*(item for item in gift if item is not CUBE), *COLOURS * gift.count(CUBE))
    return hoped


def _cannot_wait(game: Village, decision: Decision) -> bool:
    """At mass: a card that is worth more now than in the next round, and any card at the end."""
    if not isinstance(decision, Climbing):
        return False
    cards = might_play(game, decision.seat)
    timely = _FIRST_AT_MASS if game.first_rulings else _AT_MASS
    return bool(cards) if game.ending else not timely.isdisjoint(cards)


def _son_could_help(game: Village, decision: Decision) -> bool:
    """The Prodigal Son can bring the member that an action, a ship or the Cousin needs."""
    family, hand = game.families[decision.seat], might_hold(game, decision.seat)
    if V.PRODIGAL_SON not in hand or game.phase is Phase.WEDDING:
        return False
    if family.on_farm():
        engaged = any(member.place in RANKS for member in family.members)
        return engaged and decision == Acting(decision.seat, Space.MARRIAGE)
    if game.phase is Phase.ACTIONS:
        return isinstance(decision, Acting | Loading)
    return V.COUSIN in hand


def _unvisited(game: Village, seat: int) -> list[Move]:
    return [SendWord(castle) for castle in CASTLES if castle not in game.families[seat].castles]


def _time_settings(game: Village, decision: Decision) -> list[Move]:
    ends = (0, game.components.lifetime.spaces - 1)
    return [*(SetTime(end) for end in ends if end != game.families[decision.seat].time), PASS]


def _set_time(game: Village, decision: Decision, move: SetTime) -> None:
    game.families[decision.seat].time = move.space
    game.events.append(events.TimeSet(decision.seat, move.space))


def _browse(game: Village, decision: Decision, move: Browse) -> None:
    seat, pile = decision.seat, game.inn.piles[move.pile - 1]
    game.events.append(events.Browsed(seat, move.pile))
    lay_pile(
        game, move.pile, tuple(at if at.public else PileCard(at.card, False, seat) for at in pile)
    )
    game.pending.append(Browsing(seat, move.pile))


RULES = Rules(
    stages={
        Ordaining: Stage(
            "Choose who rises to the top of the church",
            lambda game, asked: [Ordain(member) for member in climbers(game, asked.seat)],
            unasked=lone_move,
        ),
        SendingWord: Stage(
            "Choose a castle for the Messenger",
            lambda game, asked: _unvisited(game, asked.seat),
            unasked=lone_move,
        ),
        SettingTime: Stage("Set the time marker, or leave it", _time_settings),
        ChoosingPile: Stage(
            "Choose a pile to look through",
            lambda game, asked: [*map(Browse, pile_numbers(game))] or [PASS],
            unasked=lone_move,
        ),
    },
    performs={
        Play: _play,
        Ordain: lambda game, asked, move: move_member(game, asked.seat, move.member, CHURCH[-1]),
        SendWord: lambda game, asked, move: mark_castle(game, asked.seat, move.castle),
        SetTime: _set_time,
        Browse: _browse,
    },
    any_time=(_plays,),
    refusals=(_play_refusals,),
    hopes=(_hopes,),
    stops=(_cannot_wait, _son_could_help),
)
