"""The menus of the Followers phase: drawing, recalling, and the Gunpowder Tower."""

from functools import partial

from msgspec import structs

from core.engine.words import count
from core.games.orleans import marks, planning
from core.games.orleans import moves as m
from core.games.orleans.pieces import FOLLOWERS, OWN, ROLE_OF, TOWER
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import guide
from tui.games.orleans.menus import places
from tui.session.menu import Menu, Row
from tui.text.spans import dim, warning


def _draw(game: Orleans, move: m.Draw, why: str) -> Row:
    bag = len(game.player.bag)
    source = "all that your bag holds" if move.number == bag else f"at random, of {bag} in your bag"
    drawn = count(move.number, "follower")
    return Row(
        f"Draw {drawn if move.number else 'nobody'}",
        cells=[dim(source)] if move.number else (),
        help=guide.RULES["draw"],
        moves=[move],
        detail=f"Your market then holds {count(len(game.player.market) + move.number, 'follower')}"
        f" to plan with. {why}",
        marks=[marks.bag(game.to_act)],
    )


def _recall(game: Orleans, move: m.Recall) -> Row:
    follower = places.who(move.follower)
    is_ready = planning.is_activated(move.place, game.player.places[move.place])
    undoing = warning(f" The {name(move.place)} is ready now.") if is_ready else ""
    return Row(
        f"Recall a {follower}",
        cells=[f"from the {name(move.place)}", dim("ready" if is_ready else "part-filled")],
        help=guide.RULES["recall"],
        moves=[move],
        detail=[
            f"The {follower} who stands on the {name(move.place)}{places.standing_in(move)} "
            "returns to your market. That takes the place of one draw.",
            undoing,
        ],
        spoken=f"Recall the {follower}{places.standing_in(move)} from the {name(move.place)}",
    )


def drawing_menu(game: Orleans) -> Menu:
    legal, barred = game.legal_moves(), game.barred_moves()
    limit = next((f"{r.sentence}." for move, r in barred.items() if isinstance(move, m.Draw)), "")
    most, *fewer = [move for move in legal if isinstance(move, m.Draw)]
    rows = [_draw(game, most, limit)]
    rows += [_recall(game, move) for move in legal if isinstance(move, m.Recall)]
    if fewer:
        room = "Followers that you cannot place take up room there."
        numbers = [_draw(game, move, room) for move in fewer]
        rows.append(
            Row(
                "Draw fewer",
                cells=[dim("to leave room on your market")],
                help=guide.RULES["draw"],
                opens=partial(Menu, "How many will you draw?", numbers),
                key="x",
            )
        )
    can_recall = any(isinstance(move, m.Recall) for move in legal)
    title = "Draw followers, or first recall one from a place?" if can_recall else "Draw followers"
    return Menu(title, rows, panels=["Followers"], note=guide.with_goal(game), id="draw")


def lodging_menu(game: Orleans) -> Menu:
    rule = guide.place_rule(TOWER, game.components)
    arrivals = [move.follower for move in game.legal_moves() if isinstance(move, m.Lodge)]
    rows = []
    for follower in sorted(arrivals, key=FOLLOWERS.index):
        uses = "can be planned" if follower in OWN else "can be planned, or given to a deed"
        rows.append(
            Row(
                places.follower_label(follower),
                cells=[dim(uses)],
                help=rule,
                moves=[m.Lodge(follower)],
                detail=f"In the Tower, the {places.who(follower)} takes up no room on your market, "
                f"and {uses}.",
                marks=[marks.follower(game.to_act, ROLE_OF[follower])],
            )
        )
    done = Row("Nobody else", help=rule, detail="The others stay on your market.", key="p")
    refusal = game.barred_moves().get(m.DONE)
    rows.append(structs.replace(done, refusal=refusal, moves=() if refusal else [m.DONE]))
    return Menu("Who goes into the Gunpowder Tower?", rows, panels=["Followers"])
