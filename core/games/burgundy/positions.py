"""Positions made to order, with every card accounted for. Seat 0 is always to act."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from core.games import new_game
from core.games.burgundy.cards import halves
from core.games.burgundy.pieces import (
    ANIMALS,
    GOODS,
    KIND_OF,
    ROUNDS,
    ROWS,
    TURNS,
    Card,
    CardSet,
    Dealt,
    Egon,
    Estate,
    Face,
    Kind,
    Player,
    Ware,
)
from core.games.burgundy.rounds import all_wares
from core.games.burgundy.state import Burgundy


class Holdings(Struct, frozen=True, kw_only=True):
    """What a seat has. Cards and wares are named as in moves, with spaces between them."""

    workers: int = 0
    silver: int = 0
    points: int = 0
    storage: str = ""
    sold: str = ""
    projects: str = ""
    estate: Sequence[str] = ()
    """The cards of each set."""
    firsts: str = ""
    """The types whose first triplet was this seat's."""


def cards(text: str) -> tuple[Card, ...]:
    """ "mine-1 city-hall-4" as cards."""
    return tuple(Card(Face(word[:-2]), int(word[-1])) for word in text.split())


def arranged(
    seats: Sequence[Holdings],
    *,
    hand: Sequence[int] = (1, 2),
    round: str = "A",
    turn: int = 1,
    start: int = 0,
    display: Mapping[int, str] | None = None,
    deck: str = "",
    deck_size: int | None = None,
    goods: Sequence[str] | None = None,
    animals: Sequence[str] | None = None,
    egon: Sequence[str] = (),
    egon_next: str | None = None,
) -> Burgundy:
    """`hand` has seat 0's two dice, and then any that it is to draw.

    `deck` names its top cards, and what lies below `deck_size` goes to the discards. `goods` and
    `animals` are the two whole piles, from the top down; what they leave over is stored by the
    last seat. By default the piles show light, medium, sheep and cow.
    """
    game = new_game("burgundy", players=len(seats), seed=1)
    assert isinstance(game, Burgundy)
    box = _Box(game)
    game.round = ROUNDS.index(round) + 1
    game.to_act, game.start_player = 0, start
    game.players = [box.player(holdings) for holdings in seats]
    game.display = [box.take((display or {}).get(row, "")) for row in range(1, ROWS + 1)]
    top = box.take(deck)
    if game.egon:
        estate = box.estate(egon)
        named = [] if egon_next is None else [tuple(Dealt(c, 0) for c in box.take(egon_next))]
        sizes = game.components.solo.piles[game.round + len(named) :]
        game.egon = Egon((*named, *map(box.deal, sizes)), estate)

    held = 2 if turn < TURNS else 1
    for seat, player in enumerate(game.players):
        has_played = 0 < start <= seat
        player.hand = box.deal(held - has_played) if seat else box.deal_dice(hand[:held])
        coming = () if seat else box.deal_dice(hand[2:])
        player.pile = coming + box.deal(max(TURNS - 1 - turn, 0) - len(coming))
    rest = [*box.cards, *reversed(top)]
    cut = 0 if deck_size is None else len(rest) - deck_size
    game.discards, game.deck = rest[:cut], rest[cut:]

    last = game.players[-1]
    game.piles = [*box.piles(GOODS, goods, last), *box.piles(ANIMALS, animals, last)]
    game.audit()
    return game


class _Box:
    """The cards that are not on the table yet."""

    def __init__(self, game: Burgundy) -> None:
        self.cards = list(game.components.deck)
        game.rng.shuffle(self.cards)
        goods, animals = all_wares(game.components)
        # One of each by turns, so that the piles are mixed.
        self.wares = [
            *GOODS * (len(goods) // len(GOODS)),
            *ANIMALS * (len(animals) // len(ANIMALS)),
        ]

    def take(self, text: str) -> tuple[Card, ...]:
        for card in cards(text):
            self.cards.remove(card)
        return cards(text)

    def take_wares(self, text: str) -> tuple[Ware, ...]:
        wares = tuple(map(Ware, text.split()))
        for ware in wares:
            self.wares.remove(ware)
        return wares

    def deal(self, number: int) -> tuple[Dealt, ...]:
        return tuple(Dealt(self.cards.pop(), 0) for _ in range(number))

    def deal_dice(self, dice: Sequence[int]) -> tuple[Dealt, ...]:
        found = (next(card for card in self.cards if card.die == die) for die in dice)
        return tuple(Dealt(self.take(str(card))[0], 0) for card in found)

    def estate(self, sets: Sequence[str], firsts: str = "") -> Estate:
        built = []
        for text in sets:
            real = [KIND_OF[card.face] for card in cards(text) if card.face is not Face.CLOISTER]
            built.append(CardSet(real[0] if real else Kind.CLOISTER, self.take(text)))
        return Estate(tuple(built), tuple(map(Kind, firsts.split())))

    def player(self, holdings: Holdings) -> Player:
        stored = self.take_wares(holdings.storage)
        return Player(
            holdings.workers,
            holdings.silver,
            {ware: stored.count(ware) for ware in Ware},
            self.estate(holdings.estate, holdings.firsts),
            self.take(holdings.projects),
            sold=self.take_wares(holdings.sold),
            points=holdings.points,
        )

    def piles(
        self, kinds: Sequence[Ware], wanted: Sequence[str] | None, keeper: Player
    ) -> list[tuple[Ware, ...]]:
        piles = [self.take_wares(text) for text in wanted or kinds[:2]]
        rest = tuple(ware for ware in self.wares if ware in kinds)
        if wanted is None:
            return [top + half for top, half in zip(piles, halves(rest), strict=True)]
        for ware in rest:
            keeper.storage[ware] += 1
        return piles
