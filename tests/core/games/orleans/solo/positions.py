"""Positions of the scenarios for the tests."""

from msgspec import structs

from core import new_game
from core.games.orleans.moves import Acting, Drawing
from core.games.orleans.pieces import Good, Honour, Phase, Place, Role, Town
from core.games.orleans.positions import give
from core.games.orleans.solo.pieces import Objective
from core.games.orleans.solo.set_up import SUGGESTED
from core.games.orleans.solo.values import scenario_values
from tests.core.games.orleans.positions import play


def started(option, seed=1, citizens=SUGGESTED, **set_up):
    """At the first plan."""
    game = new_game("orleans", players=1, seed=seed, options=option.split(), **set_up)
    if "dignitary" in option:
        play(game, *(f"citizen on {space}" for space in citizens))
    return game


def acting(option, round=1, claimed="", citizens=SUGGESTED, **holdings):
    """About to act in that round, with every follower in the bag and any place tile to be had.

    From round 9 on, Vierzon's Builder has been claimed.
    """
    game = started(option, citizens=citizens)
    game.round = round
    game.event, *coming = [entry.event for entry in scenario_values(game).schedule[round - 1 :]]
    game.hourglass = tuple(coming)
    game.phase, game.pending = Phase.ACTIONS, [Acting(0)]
    game.player.bag, game.player.market = game.player.market, ()
    builder = ["builder"] if "vierzon" in option and round > 8 else []
    objectives = tuple(map(Objective, dict.fromkeys(builder + claimed.split())))
    game.solo = structs.replace(game.solo, claimed=objectives)
    offer(game, *holdings.get("tiles", "").split())
    for good in holdings.get("goods", "").split():
        stock(game, good)
    give(game, **holdings)
    game.events = []
    return game


def offer(game, *tiles):
    game.tiles += tuple(Place(t) for t in tiles if t not in game.tiles)


def stock(game, good):
    """Brings a good that is out of the game into the goods market."""
    if good in game.lost_goods:
        lost = list(game.lost_goods)
        lost.remove(good)
        game.lost_goods = tuple(lost)
        game.goods[Good(good)] += 1


def about_to_draw(game):
    game.phase, game.pending = Phase.FOLLOWERS, [Drawing(0)]
    return game


def with_seven_citizens(round=5, option="dignitary", **holdings):
    """Five from the towns and two from the tracks. The merchant stands beside Vierzon."""
    game = acting(option, round, development=3, **holdings)
    game.player.visited = tuple(map(Town, ["vendome", "tours", "sancerre", "argenton"]))
    game.player.visited += (Town("saint-amand"),) if option == "dignitary" else ()
    game.player.honours = (Honour.KNIGHTS, Honour.DEVELOPMENT_1)
    game.player.tracks[Role.KNIGHT] = 4
    return game


def is_over(game):
    return game.to_act is None
