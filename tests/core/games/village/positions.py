"""Positions for the stories, written as a player would describe them."""

import re
from collections import Counter

from msgspec.structs import replace

from core import new_game
from core.engine.log import tell
from core.engine.rng import Rng
from core.games.village.goals.pieces import Goal, Goals
from core.games.village.inn.pieces import PileCard, Villager
from core.games.village.pieces import COLOURS, Dead, Item, Member, Place, Rest, Space, in_order
from core.games.village.port.pieces import Ship, Spot
from core.games.village.positions import items

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve")


def table(players=2, *options, seed=1):
    """The first turn, with nothing on any farm but the first generation."""
    game = new_game("village", players, seed, ("no-compensation", *options))
    for seat in range(players):
        own(game, "", seat)
    return game


def own(game, text, seat=0):
    stock, wanted = game.families[seat].stock, Counter(items(text))
    for item in stock:
        if item in COLOURS:
            game.supply[item] += stock[item] - wanted[item]
        stock[item] = wanted[item]
    game.marker_taken |= bool(wanted[Item.MARKER])


def owned(game, seat=0):
    return in_order(Counter(game.families[seat].stock).elements())


def member(text):
    number, bread, place, couple = re.fullmatch(r"(\d)(\+?)@([a-z\d-]+)&?(\d*)", text).groups()
    return Member(int(number), Place(place), bool(bread), int(couple or 0))


def live(game, text, seat=0):
    """Give a family just these living members. The seat None is Conny."""
    game.household(seat).members = tuple(sorted(map(member, text.split())))


def living(game, seat=0):
    return " ".join(map(str, game.household(seat).members))


def remember(game, *rests, seat=0):
    """Members who died earlier."""
    game.dead += tuple(Dead(seat, 1, Rest(rest)) for rest in rests)


def dead(game):
    return [(one.owner, one.number, str(one.rest)) for one in game.dead]


def leave_room(game, **free):
    game.room = {**game.room, **{Rest(rest): number for rest, number in free.items()}}


def lay(game, **spaces):
    """Clear the action spaces, and put just these cubes on them."""
    for space in game.cubes:
        for cube in game.cubes[space]:
            game.supply[cube] += 1
        game.cubes[space] = items(spaces.get(space, ""))
        for cube in game.cubes[space]:
            game.supply[cube] -= 1


def market(game, stalls, queue=None):
    """Customers by their keys in the components, with "-" for an empty spot."""
    game.stalls = tuple(None if name == "-" else name for name in stalls.split())
    if queue is not None:
        game.queue = tuple(None if name == "-" else name for name in queue.split())


def hold(game, cards, seat=0):
    game.families[seat].hand = tuple(sorted(map(Villager, cards.split())))


def piles(game, *cards):
    """The inn's piles, each from the top."""
    laid = [
        tuple(PileCard(Villager(card), public=at == 0) for at, card in enumerate(pile.split()))
        for pile in cards
    ]
    game.inn = replace(game.inn, piles=tuple(laid))


def pile(game, number):
    return " ".join(lying.card for lying in game.inn.piles[number - 1])


def at_sea(game, spot, cargo="", captain="k06", seat=0):
    game.families[seat].ship = Ship(Spot(spot), captain, cargo=items(cargo))


def chests_at_home(game, *chests, seat=0):
    family = game.families[seat]
    family.ship = replace(family.ship, landed=chests)
    family.stock[Item.CHEST] = len(chests)


def pinks(game, text, couples=9):
    game.marriage = replace(game.marriage, pinks=tuple(map(member, text.split())), couples=couples)


def aim(game, goal, seat=0):
    """Make this the family's one secret goal, and the only one that it could hold."""
    game.families[seat].goals = Goals(secret=(Goal(goal),), possible=(Goal(goal),))


class Rigged(Rng):
    """Gives the listed draws first. A colour stands for that roll of the die."""

    __slots__ = ("draws",)

    def below(self, limit):
        if not self.draws:
            return super().below(limit)
        draw = self.draws.pop(0)
        return COLOURS.index(draw) if isinstance(draw, str) else draw % limit


def rig(game, *draws):
    game.rng = Rigged(game.rng.word)
    game.rng.draws = list(draws)


def play(game, *moves):
    """Returns the events of all the moves."""
    return [event for move in moves for event in game.apply(move)]


def act(game, space, *moves):
    """Take an orange cube from the space and give it back, so that only the action counts."""
    seat, space = game.to_act, Space(space)
    game.cubes[space] = in_order((*game.cubes[space], Item.ORANGE))
    events = game.apply(f"take orange from {space}").copy()
    game.families[seat].stock[Item.ORANGE] -= 1
    return events + play(game, *moves)


def skip_turn(game):
    return act(game, "family", "pass")


def end_round(game):
    """Take the last cube and do nothing with it, so that the mass begins."""
    lay(game)
    return skip_turn(game)


def legal(game, start=""):
    return [str(move) for move in game.legal_moves() if str(move).startswith(start)]


def reason(game, notation):
    return {str(move): bar.sentence for move, bar in game.barred_moves().items()}[notation]


def log(game, events):
    return [line.sentence(NAMES) for line in tell(events, game.components)]


def prestige(game, seat=0):
    return sum(game.families[seat].prestige.values())


def points(game, source, seat=0):
    return game.scores_by_source()[seat][source]


def time(game, seat=0):
    return game.families[seat].time


def set_time(game, space, seat=0):
    game.families[seat].time = space
