"""Villagers, ship and weddings as numbers, with a first guess at what each villager is worth."""

from core.bots.village import memo
from core.bots.village.judge import WORTH, distances, secret_points, voyage
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.moves import Browsing, Recruiting
from core.games.village.inn.pieces import KEPT_TO_THE_END, V, Villager
from core.games.village.inn.visits import for_sale
from core.games.village.pieces import COIN, COLOURS, CUBE, HOMES, RANKS, Item, Items, Place, Space
from core.games.village.port.cargo import passengers
from core.games.village.port.moves import Loading, Sailing
from core.games.village.port.pieces import HARBOUR, ISLANDS
from core.games.village.state import Village

_EFFECTS = {
    **dict.fromkeys((V.SCRAP_DEALER, V.MESSENGER, V.BARD), 4.0),
    **dict.fromkeys((V.ABBOT, V.CARTOGRAPHER, V.TOLL_KEEPER), 3.0),
    **dict.fromkeys((V.COUNCILLOR, V.FARMHAND, V.JACK, V.QUARTERMASTER, V.COUSIN), 2.0),
    **dict.fromkeys((V.JUGGLER, V.NOBLEWOMAN, V.ADMIRAL, V.HELMSMAN, V.PRIEST), 1.5),
    **dict.fromkeys((V.BARKER, V.HERB_WOMAN, V.OLD_MAN, V.PRODIGAL_SON), 1.0),
}
"""What a card's effect tends to bring, beside its points and gifts."""
_ATTAINABLE = {
    **dict.fromkeys((V.MAYOR, V.SCHOLAR, V.NUN, V.GUILD_MASTER, V.STEWARD), 4.0),
    **dict.fromkeys((V.CHRONICLER, V.MEDICO, V.PICKPOCKET, V.FARMERS_WIFE), 3.0),
    **dict.fromkeys((V.COUNT, V.TRAVELLER), 2.0),
}
"""What a card that is kept to the end tends to score then."""
_IN_HAND = 0.8
"""The share of its worth that a card has before it is played."""

_INN = Place.INN
_NUMBER = {card: number for number, card in enumerate(Villager)}
_NO_INN = (0.0,) * (len(_NUMBER) + 9)
_CARGO = (Item.COCOA, Item.TEA, Item.CHEST)
_RANK = {rank: number for number, rank in enumerate(RANKS)}
_UNWED = (0.0,) * 8
_IN_HARBOUR = (0.0,) * (len(ISLANDS) + len(_CARGO) + 10)


def inn(game: Village, seat: int, left: float) -> tuple[float, ...]:
    """The first is what the hand, and a purchase that is on offer, should add to the score.

    `left` is the share of the game still to come.
    """
    if not game.inn.piles:
        return _NO_INN
    family, hand = game.families[seat], [0] * len(_NUMBER)
    promise, future = float(secret_points(game, seat)), min(1, 3 * left)
    for card in family.hand:
        hand[_NUMBER[card]] = 1
        if card in KEPT_TO_THE_END:
            promise += future * (_ATTAINABLE[card] - card_points(game, seat, card))
        else:
            promise += future * _IN_HAND * _worth(game, card)
    decision = game.pending[-1]
    is_buying = isinstance(decision, Recruiting | Browsing) and decision.seat == seat
    bargain = _best_bargain(game, seat)
    is_there = _INN in [member.place for member in family.members]
    return (
        promise + is_buying * bargain,
        *hand,
        len(family.hand),
        promise,
        is_buying,
        is_buying * bargain,
        bargain,
        bargain * is_there,
        bargain * bool(game.cubes[Space.INN]),
        is_there and family.stock[Item.BEER] + family.stock[COIN] > 0,
    )


def _worth(game: Village, card: Villager) -> float:
    if card in _ATTAINABLE:
        return _ATTAINABLE[card]
    printed = game.components.inn.villagers[card]
    return printed.points + max(map(_goods, printed.gifts), default=0) + _EFFECTS.get(card, 0)


def _goods(items: Items) -> float:
    return sum([1.2 if item is COIN else 0.5 if item is CUBE else WORTH[item][1] for item in items])


def _best_bargain(game: Village, seat: int) -> float:
    """The most that buying one of the top cards would gain."""
    stock = game.families[seat].stock
    for gain, price in _bargains(game, seat):
        if all(stock.get(item, 0) >= price.count(item) for item in price):
            return max(0, gain)
    return 0


@memo.depends_on(lambda game, seat: tuple([pile[:1] for pile in game.inn.piles]))
def _bargains(game: Village, seat: int) -> list[tuple[float, Items]]:
    printed = game.components.inn.villagers
    offers = [(card, printed[card].price) for card in for_sale(game, Recruiting(seat))]
    gains = [(_IN_HAND * _worth(game, card) - _goods(price), price) for card, price in offers]
    return sorted(gains, reverse=True)


@memo.depends_on(lambda game, seat: game.families[seat].ship.spot)
def _from_harbour(game: Village, seat: int) -> int:
    return distances(game, HARBOUR)[game.families[seat].ship.spot]


def ship(game: Village, seat: int) -> tuple[float, ...]:
    """Where it is, what it carries, and how fast its captain could drive it."""
    family = game.families[seat]
    vessel, stock = family.ship, family.stock
    if vessel.captain is None:
        return _IN_HARBOUR
    captain, decision = game.components.port.captain(vessel.captain), game.pending[-1]
    cubes = sum([stock[colour] for colour in COLOURS])
    purchases = min([cubes if item is CUBE else stock.get(item, 0) for item in captain.pay])
    is_own = getattr(decision, "seat", None) == seat
    return (
        1,
        voyage(game, seat),
        *[vessel.spot is island for island in ISLANDS],
        *[item in vessel.cargo for item in _CARGO],
        len(vessel.cargo),
        passengers(family),
        _from_harbour(game, seat),
        vessel.helmsman,
        captain.steps / len(captain.pay),
        min(purchases // captain.pay.count(captain.pay[0]), 2) * captain.steps,
        is_own and isinstance(decision, Loading),
        decision.steps if is_own and isinstance(decision, Sailing) else 0,
    )


def wedding(game: Village, seat: int) -> tuple[float, ...]:
    return _prospects_of_marriage(game, seat) if "marriage" in game.options else _UNWED


@memo.depends_on(lambda game, seat: (seat, *[family.members for family in game.families]))
def _prospects_of_marriage(game: Village, seat: int) -> tuple[float, ...]:
    """Whether a member stands high enough to marry, who else waits, and where the couples live."""
    waiting = sorted(
        (_RANK[member.place], owner)
        for owner, family in enumerate(game.families)
        for member in family.members
        if member.place in _RANK
    )
    places = [member.place for member in game.families[seat].members]
    own = [(rank, ahead) for ahead, (rank, owner) in enumerate(waiting) if owner == seat]
    rank, ahead = own[0] if own else (0, len(RANKS))
    return (
        ahead == 0,
        ahead == 1,
        bool(own) and len(waiting) > 1,
        rank / 2,
        len(waiting),
        *map(places.count, HOMES),
    )
