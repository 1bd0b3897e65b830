"""What the lessons share: their rival, what they ask of an attempt, and their simpler menus."""

from msgspec import structs

from core.engine.marks import Mark
from core.engine.moves import Move
from core.games.village import marks
from core.games.village import moves as m
from core.games.village.pieces import CHRONICLE, Item, Space
from core.games.village.state import Village
from tui.games.village.pieces import View
from tui.session.lessons import Attempt, Edit, keeping, no_note, only, without
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim

Try = Attempt[Village]

HORSE_FOR_4, OX_FOR_3, WAGON_FOR_3, PLOW_FOR_2 = "c22", "c24", "c25", "c26"
HORSE_AND_PLOW_FOR_6, OX_AND_WAGON_FOR_6, SCROLL_AND_HORSE_FOR_6 = "c01", "c04", "c06"
OX_AND_PLOW_FOR_5, SCROLL_AND_OX_FOR_5, TWO_SCROLLS_FOR_4 = "c02", "c08", "c12"

STALLS = [marks.customer(spot) for spot in (1, 2, 3)]
PARTS = [marks.rest(part) for part in CHRONICLE]
TIME_TRACK = [marks.lifetime(0)]


def idle_rival(game: Village) -> Move:
    """He likes Travel best, and then Family: the positions leave cubes for him there."""
    legal = game.legal_moves()
    takes = [move for move in legal if isinstance(move, m.Take)]
    liked = (move for s in (Space.TRAVEL, Space.FAMILY) for move in takes if move.space is s)
    return m.PASS if m.PASS in legal else next(liked, legal[0])


def just_the_round(scene: View) -> Text:
    return f"Round {scene.game.round}"


def holds(attempt: Try, item: Item) -> int:
    return attempt.now.families[0].stock[item]


def stores(*items: Item) -> list[Mark]:
    return [marks.stock(0, item) for item in items]


def turn_is_over(attempt: Try) -> bool:
    return attempt.now.turn != attempt.start.turn


def spaces(*names: str) -> list[Edit]:
    """A turn offers just these. The coins' own rules stay out of the way."""
    kept = only(*names)
    return [lambda menu: no_note(kept(menu)) if menu.id == "turn" else menu, without("By hand")]


def cubes_are_just_kept(menu: Menu) -> Menu:
    """Before it has been said what each colour pays for."""
    if menu.id != "cube":
        return menu
    detail = "You keep the cube. For now, any colour will do."
    rows = [structs.replace(row, cells=[dim("you keep it")], detail=detail) for row in menu.rows]
    return structs.replace(menu, rows=rows)


def no_mill(menu: Menu) -> Menu:
    return keeping(menu, lambda row: row.name != "Mill")


def buying_only(menu: Menu) -> Menu:
    """Crafts without craftsmen, whose work takes time."""
    if menu.id != "crafts":
        return menu
    rows = [_bought(row) if row.opens else row for row in no_mill(menu).rows]
    return structs.replace(menu, rows=rows, title="What will you buy?")


def _bought(good: Row) -> Row:
    assert good.opens
    buy = good.opens().rows[0]
    cells = [*buy.cells[:1], good.cells[-1]] if buy.cells else ()
    detail = f"Not now. {buy.refusal.sentence}." if buy.refusal else buy.detail
    return structs.replace(buy, label=good.label, cells=cells, detail=detail)
