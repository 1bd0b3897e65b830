"""The first stage of each decision."""

from core.games.orleans import moves as m
from core.games.orleans.state import Orleans
from tui.games.orleans.menus import actions, drawing, hardships, placing
from tui.games.orleans.menus.draft import Draft
from tui.games.orleans.menus.plan import Planner
from tui.games.orleans.solo import menus as solo
from tui.session.menu import Menu


def first_stage(game: Orleans) -> Menu:
    if game.solo:
        return solo.first_stage(game) or solo.with_goals(game, _of_base_game(game))
    return _of_base_game(game)


def _of_base_game(game: Orleans) -> Menu:
    match game.pending[-1]:
        case m.Drawing():
            return drawing.drawing_menu(game)
        case m.Lodging():
            return drawing.lodging_menu(game)
        case m.Planning():
            return Planner(game).menu(Draft())
        case m.Acting():
            return actions.action_menu(game)
        case m.Sending():
            return actions.send_menu(game, game.legal_moves())
        case m.Bathing() as bathing:
            return placing.bathing_menu(game, bathing)
        case m.Installing():
            return placing.technology_menu(game)
        case m.Facing():
            return hardships.sacristy_menu(game)
        case m.Feeding():
            return hardships.harvest_menu(game)
        case m.Tortured(owed=owed):
            return hardships.torture_menu(game, owed)
    return actions.tile_menu(game)
