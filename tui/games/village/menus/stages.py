"""The first stage of every decision, with the rows for what may be done at any time."""

from functools import partial

from msgspec import structs

from core.engine.words import listing
from core.games.village import pending
from core.games.village.inn.moves import Closing, Play
from core.games.village.inn.texts import villager_name
from core.games.village.marriage.moves import Feed
from core.games.village.pieces import Space
from core.games.village.port.moves import OpenChest
from core.games.village.state import Village
from tui.games.village.guide import RULES
from tui.games.village.menus import actions, crafts, decisions, inn, sea, turn, wedding
from tui.games.village.menus.step import Build, Step
from tui.session.menu import Menu, Row

_ACTIONS: dict[Space, Build] = {
    Space.HARVEST: actions.harvest,
    Space.FAMILY: actions.family,
    Space.CRAFTS: crafts.crafts,
    Space.TRAVEL: actions.trips,
    Space.COUNCIL: actions.council,
    Space.CHURCH: actions.church,
    Space.INN: inn.visit,
    Space.MARRIAGE: wedding.ceremony,
    Space.SMUGGLER: wedding.smuggler,
}


def first_stage(game: Village) -> Menu:
    return Step(game, _ask).menu()


def _ask(step: Step) -> Menu:
    """The decision's own rows, with the cards that fit it and the row for any time."""
    decision = step.game.decision
    menu = _STAGES[type(decision)](step)
    if isinstance(decision, Closing):
        rows = [*_extras(step).rows, *menu.rows]
        return structs.replace(menu, rows=rows, cursor=len(rows) - 1)
    rows = [*menu.rows, *inn.card_rows(step, timely_only=True)]
    if step.any_time():
        rows.append(_extras_row(step))
    return structs.replace(menu, rows=sorted(rows, key=lambda row: row.key == "p"))


def _extras_row(step: Step) -> Row:
    cards = [villager_name(move.card) for move in step.any_time() if isinstance(move, Play)]
    uses = [f"play the {listing(cards, 'or')}"] if cards else []
    if step.moves(Feed):
        uses.append("use bread")
    if step.moves(OpenChest):
        uses.append("open a chest")
    return Row(
        "Any time",
        cells=[listing(uses, "or")],
        detail=RULES["any-time"],
        help=RULES["any-time"],
        opens=partial(step.menu, _extras),
        key="a",
    )


def _extras(step: Step) -> Menu:
    rows = [*inn.card_rows(step), *wedding.bread(step), *sea.chests(step)]
    return Menu("What will you use?", rows, panels=["Farm"], note="it costs no action")


def _acting(step: Step) -> Menu:
    decision = step.game.decision
    assert isinstance(decision, pending.Acting)
    space = decision.space
    is_voyage = space is Space.TRAVEL and "port" in step.game.options
    menu = (sea.voyage if is_voyage else _ACTIONS[space])(step)
    skip = step.decline(
        "Do nothing", "Leave the action unused. A cube that you took is still yours."
    )
    panels = menu.panels or turn.panels_for(step.game, space)
    return structs.replace(menu, rows=[*menu.rows, *skip], panels=panels)


_STAGES: dict[type[pending.Decision], Build] = {
    pending.Turn: turn.turn,
    pending.Choosing: turn.any_action,
    pending.Acting: _acting,
    **decisions.STAGES,
    **inn.STAGES,
    **sea.STAGES,
    **wedding.STAGES,
}
