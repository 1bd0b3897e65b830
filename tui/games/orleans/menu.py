"""The first stage of each decision, and the menus of drawing and of the events."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.games.orleans import hourglass
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    OWN,
    ROLE_OF,
    TOWER,
    Place,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    event_effect,
    name,
    short_name,
)
from tui.games.orleans import acting, guide, looks, places
from tui.games.orleans.plan import Draft, Planner
from tui.session.menu import Menu, Row
from tui.text.spans import (
    Text,
    dim,
)


def first_menu(game: Orleans) -> Menu:
    match game.pending[-1]:
        case m.Drawing():
            return _drawing(game)
        case m.Lodging():
            return _lodging(game)
        case m.Planning():
            return Planner(game).menu(Draft())
        case m.Acting():
            return acting.action_menu(game)
        case m.Sending():
            return acting.send_menu(game, game.legal_moves())
        case m.Bathing() as bathing:
            return acting.bathing_menu(game, bathing)
        case m.Installing():
            return acting.technology_menu(game)
        case m.Facing():
            return _facing(game)
        case m.Feeding():
            return _feeding(game)
        case m.Tortured(owed=owed):
            return _torture(game, owed)
    return acting.tile_menu(game)


def _drawing(game: Orleans) -> Menu:
    legal = game.legal_moves()
    bars = game.barred_moves()
    limits = [bar.sentence for move, bar in bars.items() if isinstance(move, m.Draw)]
    most, *fewer = [
        Row(
            f"Draw {move.number or 'nobody'}",
            help=guide.RULES["draw"],
            moves=[move],
            remark=limits[0] if limits else "",
            marks=["bag"],
        )
        for move in legal
        if isinstance(move, m.Draw)
    ]
    recalls = [
        Row(
            [looks.token(move.follower), " on ", short_name(move.place)],
            looks.space(move.space),
            guide.RULES["recall"],
            moves=[move],
            spoken=f"{'Marked ' * (move.follower in OWN)}{places.put_in_words(move)} "
            f"from the {name(move.place)}",
        )
        for move in legal
        if isinstance(move, m.Recall)
    ]
    no_recall = next(
        (bar for move, bar in bars.items() if isinstance(move, m.Recall)), _NOBODY_PLACED
    )
    return Menu(
        "Followers",
        [
            most,
            _stage(
                "Recall",
                recalls,
                guide.RULES["recall"],
                no_recall,
                "Fetch a placed follower back, and draw one fewer",
            ),
            _stage(
                "Draw fewer",
                fewer,
                guide.RULES["draw"],
                bars[m.Draw(1)] if not fewer else no_recall,
                "Leave room on your market",
            ),
        ],
    )


_NOBODY_PLACED = Refusal("nobody", "No follower stands on an action space")


def _stage(title: str, rows: Sequence[Row], rule: str, bar: Refusal, preview: str) -> Row:
    if not rows:
        return Row(title, help=rule, refusal=bar)
    return Row(f"{title}…", help=rule, opens=partial(Menu, title, rows), remark=preview)


def _lodging(game: Orleans) -> Menu:
    rule = guide.place_rule(TOWER, game.components)
    arrivals = [move.follower for move in game.legal_moves() if isinstance(move, m.Lodge)]
    rows = [
        Row(
            [looks.token(follower), " ", name(ROLE_OF[follower])],
            help=rule,
            moves=[m.Lodge(follower)],
            remark="From there it can be planned" + ", or go to a deed" * (follower not in OWN),
            spoken=name(follower),
        )
        for follower in looks.in_order(arrivals)
    ]
    done = Row("Done", help=rule, remark="The others stay on the market", key="p", pinned=True)
    bar = game.barred_moves().get(m.DONE)
    rows.append(structs.replace(done, refusal=bar, moves=() if bar else [m.DONE]))
    return Menu("Into the Tower", rows, "lodge")


def _facing(game: Orleans) -> Menu:
    rule, event = guide.place_rule(Place.SACRISTY, game.components), name(game.event)
    shelter = f"The Monk returns to your bag, and you escape the {event}"
    endure = f"The Monk stays. {event}: {event_effect(game.event, game.components)}"
    return Menu(
        event,
        [
            Row("Use the Sacristy", help=rule, moves=[m.Shelter()], remark=shelter),
            Row(f"Face the {event}", help=rule, moves=[m.Endure()], remark=endure),
        ],
        cursor=0 if hourglass.would_harm(game, game.pending[-1].seat) else 1,
    )


def _feeding(game: Orleans) -> Menu:
    rows = [
        Row(
            ["Pay ", looks.good_name(food)],
            dim(f"you have {game.player.goods[food]}"),
            guide.RULES["harvest"],
            moves=[m.Feed(food)],
            remark="It returns to the goods market",
        )
        for food in hourglass.food_of(game.player)
    ]
    return Menu("Harvest", rows, "pay")


def _forfeit(game: Orleans, move: Move) -> tuple[Text, str, str]:
    """Label, note, and what the loss means."""
    player = game.player
    match move:
        case m.ForfeitStation(town) if town:
            return name(town), "station", "The station no longer scores, and its town is free again"
        case m.ForfeitStation():
            return (
                "Spare station",
                f"{player.unbuilt} left",
                "You will have one station fewer to build",
            )
        case m.ForfeitFollower():
            return "Follower", "random", "A neutral follower from your bag leaves the game"
        case m.ForfeitGood(good):
            points = game.components.goods[good].points
            return (
                looks.good_name(good),
                f"you have {player.goods[good]}",
                f"One {good}, worth {points} VP, leaves the game",
            )
        case m.ForfeitTile(tile):
            return name(tile), "tile", "Its followers return to your bag; technology on it is lost"
        case m.ForfeitTechnology(place):
            return (
                "Technology",
                short_name(place) if place else "unplaced",
                "The technology tile leaves the game",
            )
    return "1 DP", f"you have {player.development}", "Step back one space; your status may fall"


def _torture(game: Orleans, owed: int) -> Menu:
    rows, barred = [], game.barred_moves()
    for move in [*game.legal_moves(), *barred]:
        label, note, loss = _forfeit(game, move)
        bar = barred.get(move)
        rows.append(
            Row(
                label,
                dim(note),
                guide.RULES["torture"],
                moves=() if bar else [move],
                refusal=bar,
                remark=loss,
            )
        )
    return Menu(f"Torture: give up {owed}", rows, "give up")
