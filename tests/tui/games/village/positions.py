"""Positions for the screens, from seeded random play, so that no bot's training can move them."""

import random
from functools import cache

from msgspec.structs import replace

from core import new_game
from core.engine.match import Match
from core.games.village import moves as m
from core.games.village.inn.moves import Recruit
from core.games.village.inn.pieces import PileCard
from core.games.village.pending import Acting, Turn
from core.games.village.pieces import Item, Member, Place, Space
from core.games.village.port.moves import Hire, KeepLighthouse, Load, SellCargo
from core.games.village.port.pieces import Ship, Spot
from tests.conformance.test_menus import session_at
from tests.tui.driver import match_at
from tui.text.spans import plain
from tui.widgets.panel import Room

ALL = ("inn", "port", "marriage", "goals", "promos")

# Plain random play only trains and passes, which leaves the boards bare.
_WEIGHTS = {
    **dict.fromkeys((m.Pass, m.Well, m.Train, m.Recall), 0.1),
    **dict.fromkeys((m.Buy, m.Birth, m.Promote, Hire, Load), 4),
    **dict.fromkeys((m.Serve, m.Travel, Recruit, SellCargo, KeepLighthouse), 20),
}


def _choose(chooser, game):
    moves = game.legal_moves()
    return chooser.choices(moves, [_WEIGHTS.get(type(move), 1) for move in moves])[0]


@cache
def _moves_until(players, options, reached, seed):
    for deal in range(seed, seed + 40):
        game, chooser = new_game("village", players, deal, options), random.Random(deal)
        played = []
        while game.to_act is not None:
            if game.to_act == 0 and len(game.legal_moves()) > 1 and reached(game):
                return deal, played
            played.append(_choose(chooser, game))
            game.apply(played[-1])
    raise AssertionError("no game got there")


def until(players, options, reached, seed=1):
    """Makes a match in which seat 0 is to act and `reached` holds."""

    def make() -> Match:
        deal, played = _moves_until(players, tuple(options), reached, seed)
        game = new_game("village", players, deal, options)
        earlier = max(0, len(played) - 30)
        for move in played[:earlier]:
            game.apply(move)
        start = game.moves_made
        match = match_at(game, [0])
        while (done := earlier + match.state.moves_made - start) < len(played):
            match.play([played[done]])
        return match

    return make


def deal_card(game, card):
    piles = tuple(tuple(at for at in pile if at.card is not card) for pile in game.inn.piles)
    tops = tuple((PileCard(pile[0].card, public=True), *pile[1:]) for pile in piles)
    game.inn = replace(game.inn, piles=tops)
    game.families[0].hand += (card,)


def put_to_sea(game, spot=Spot.I1, cargo=(Item.OX, Item.PLOW)):
    """With the captain who takes one pink cube for each further step, and a member aboard."""
    family = game.families[0]
    family.ship = Ship(spot, "k06", cargo=cargo)
    family.change(family.members[-1], Member(family.members[-1].number, Place.SHIP))
    game.port = replace(game.port, captains=tuple(k for k in game.port.captains if k != "k06"))


def asks(kind, may=m.Move, **fields):
    def reached(game):
        decision = game.decision
        return (
            isinstance(decision, kind)
            and all(getattr(decision, name) == value for name, value in fields.items())
            and any(isinstance(move, may) for move in game.legal_moves())
        )

    return reached


def acting(space, may=m.Move, round_number=2):
    return lambda game: game.round >= round_number and asks(Acting, may, space=space)(game)


def turn(round_number, cubes):
    def reached(game):
        return (
            isinstance(game.decision, Turn)
            and game.round >= round_number
            and game.cubes_left >= cubes
        )

    return reached


def arranged(players=2, options=(), cubes=None, members=(), time=0, hand=(), **stock):
    """Seat 0's first turn, with what is given laid out by hand."""
    game = new_game("village", players, 1, (*options, "no-compensation"))
    family = game.families[0]
    family.time = time
    for card in hand:
        deal_card(game, card)
    family.stock.update({Item(item): number for item, number in stock.items()})
    for member in members:
        family.change(family.on_farm()[0], member)
    for space, lying in (cubes or {}).items():
        game.cubes[Space(space)] = tuple(map(Item, lying.split()))
    return game


class Table:
    """Presses the keys of one turn, without the app."""

    def __init__(self, game, keys=""):
        self.session = session_at(game)
        self.navigator, self.played = self.session.navigator, None
        for key in keys.split():
            assert self.played is None
            row = self.navigator.choose(self.navigator.place_of(key))
            self.played = row and [str(move) for move in row.moves]

    def row(self, key):
        return self.navigator.menu.rows[self.navigator.place_of(key)]

    def point_at(self, key):
        self.navigator.point_at(self.navigator.place_of(key))
        return self

    def detail(self, key):
        return plain(self.session.detail(self.row(key)))

    def drawn(self, panel):
        return drawn(self.session, panel)


def drawn(session, panel, width=76):
    return "\n".join(plain(line).rstrip() for line in panel().draw(session.scene(), Room(width)))
