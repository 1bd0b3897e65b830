"""Reading menus and panels without the app."""

from tui.games.orleans.presenter import PRESENTER
from tui.session.navigator import Navigator
from tui.session.preview import preview
from tui.session.scene import Scene
from tui.session.wording import row_detail
from tui.text.spans import plain
from tui.widgets.panel import Form, Room

NAMES = ["You", "Odo", "Isaut", "Hugh"]


def press(game, keys):
    """Returns the menu as it then stands, and what the last key played."""
    navigator, row = Navigator(PRESENTER.menu(game.clone(), NAMES)), None
    for key in keys:
        row = navigator.choose(navigator.place_of(key))
    return navigator, [str(move) for move in row.moves] if row else None


def row_for(game, keys, key):
    navigator, _ = press(game, keys)
    return navigator.menu.rows[navigator.place_of(key)]


def detail(game, keys, key):
    row = row_for(game, keys, key)
    return plain(row_detail(row, preview(game, row), {}))


def scene_of(game, viewer=0):
    return Scene(game=game, viewer=viewer, names=NAMES, order=range(game.seat_count))


def drawn(panel, game, width=76, form=Form.WHOLE, viewer=0):
    lines = panel().draw(scene_of(game, viewer), Room(width, form))
    return [plain(line).rstrip() for line in lines]


def spoken(name, game, viewer=0):
    (page,) = [page for page in PRESENTER.pages(game) if page.name == name]
    return " ".join(page.words(scene_of(game, viewer)))
