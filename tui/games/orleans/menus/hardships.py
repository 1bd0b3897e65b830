"""The menus of the Event phase: the Sacristy, the Harvest and torture."""

from typing import NamedTuple

from core.engine.moves import Move
from core.engine.words import count
from core.games.orleans import hourglass, torture
from core.games.orleans import moves as m
from core.games.orleans.pieces import Place
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name
from tui.games.orleans import guide, pieces
from tui.games.orleans.about import worth_of
from tui.games.orleans.forecast import current_effect
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, warning


def sacristy_menu(game: Orleans) -> Menu:
    rule, event = guide.place_rule(Place.SACRISTY, game.components), name(game.event)
    harms = hourglass.would_harm(game, game.pending[-1].seat)
    effect = current_effect(game)
    shelter = Row(
        "Use the Sacristy",
        cells=["its Monk returns to your bag"],
        help=rule,
        moves=[m.Shelter()],
        detail=f"You escape the {event}. To do so again, you must put a Monk there again.",
        spoken="Use the Sacristy",
    )
    endure = Row(
        f"Face the {event}",
        cells=[effect if harms else "it would cost you nothing"],
        help=rule,
        moves=[m.Endure()],
        detail=f"You {effect}. The Monk stays in the Sacristy, for a later event.",
        spoken=f"Face the {event}",
    )
    title = f"Will you escape the {event}?"
    return Menu(title, [shelter, endure], cursor=0 if harms else 1, panels=["Followers"])


def harvest_menu(game: Orleans) -> Menu:
    rows = []
    for food in hourglass.food_of(game.player):
        loss = dim(f"worth {worth_of(game, food)}")
        if not game.solo:
            loss = warning(f"lose {worth_of(game, food)}")
        scoring = "" if game.solo else ", and no longer scores for you"
        rows.append(
            Row(
                ["Pay 1 ", pieces.good_word(food)],
                cells=[loss, dim(f"you have {game.player.goods[food]}")],
                help=guide.RULES["harvest"],
                moves=[m.Feed(food)],
                detail=f"The {food} returns to the supply{scoring}.",
            )
        )
    return Menu("Which food will you pay for the Harvest?", rows, panels=["Followers"])


class _Loss(NamedTuple):
    label: Text
    stock: str
    meaning: str


def _loss(game: Orleans, move: Move) -> _Loss:
    player = game.player
    match move:
        case m.ForfeitStation(town) if town:
            return _Loss(f"The station in {name(town)}", "", "Its town is free again.")
        case m.ForfeitStation():
            meaning = "You will have one station fewer to build."
            return _Loss("An unbuilt station", f"you have {player.unbuilt}", meaning)
        case m.ForfeitFollower():
            meaning = "A recruited follower from your bag leaves the game."
            return _Loss("A follower", "drawn at random", meaning)
        case m.ForfeitGood(good):
            label = ["One ", pieces.good_word(good)]
            return _Loss(label, f"you have {player.goods[good]}", f"The {good} leaves the game.")
        case m.ForfeitTile(tile):
            meaning = "Its followers return to your bag. Technology on it is lost."
            return _Loss(f"The {name(tile)}", "a place tile", meaning)
        case m.ForfeitTechnology(place):
            where = f"on the {name(place)}" if place else "not yet placed"
            return _Loss("Technology", where, "The technology tile leaves the game.")
    meaning = "You step back one space on the development track. Your status may fall."
    return _Loss("One development", f"you have {player.development}", meaning)


def _points_lost(game: Orleans, move: Move) -> int:
    """Only this forfeit counts, and not what the game goes on to do after it."""
    assert isinstance(move, m.Forfeit)
    seat, after = game.pending[-1].seat, game.clone()
    after.events = []
    torture.forfeit(after, move)
    return game.scores()[seat] - after.scores()[seat]


def torture_menu(game: Orleans, owed: int) -> Menu:
    rows, rule = [], guide.RULES["torture"]
    for move in game.legal_moves():
        loss, points = _loss(game, move), _points_lost(game, move)
        cost = warning(f"lose {points} VP") if points else "no VP lost"
        cells = [dim(loss.stock)] if game.solo else [cost, dim(loss.stock)]
        rows.append(Row(loss.label, cells=cells, help=rule, moves=[move], detail=loss.meaning))
    for move, refusal in game.barred_moves().items():
        rows.append(Row(_loss(game, move).label, help=rule, refusal=refusal))
    return Menu(
        f"Torture: give up {count(owed, 'thing')}",
        rows,
        panels=["Followers"],
        note=f"you are {coins(owed)} short; one thing stands for each coin",
    )
