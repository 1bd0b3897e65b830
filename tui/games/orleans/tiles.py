"""The Tiles page: both stacks of place tiles, and who has taken which."""

from core.games.orleans.pieces import (
    TILES,
    Place,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    effect,
    name,
    short_name,
)
from tui.games.orleans import looks
from tui.games.orleans.guide import place_rule
from tui.games.orleans.looks import NUMERALS
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import (
    Span,
    Text,
    bold,
    padded,
    restyled,
    seat_sign,
)


def stack(game: Orleans, number: int) -> list[Place]:
    return [tile for tile in TILES if game.components.places[tile].stack == number]


def _line(scene: Scene[Orleans], tile: Place) -> Text:
    game = scene.game
    owners = [seat_sign(seat) for seat, player in enumerate(game.players) if tile in player.tiles]
    title = Span(name(tile) if scene.roomy else short_name(tile), "", f"tile:{tile}")
    doubt = looks.doubt(game, f"places.{tile}.stack")
    does = (effect if scene.roomy else looks.in_brief)(tile, game.components)
    line: Text = [
        padded([title, doubt], 20 if scene.roomy else 13),
        padded(looks.printed_spaces(game, tile), 10 if scene.roomy else 8),
        does if owners or tile in game.tiles else "out of the game",
    ]
    return [padded(owners, 2), line if tile in game.tiles else restyled(line, "dim")]


def draw_tiles(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game = scene.game
    x = y = bottom = 0
    for number, numeral in NUMERALS.items():
        tiles = stack(game, number)
        opens = ", from your second Trader on" * (number == 2)
        canvas.hline(x, y, title=f"Stack {numeral}{opens}")
        end = canvas.write_lines(x + 1, y + 1, [_line(scene, tile) for tile in tiles])
        x, y, bottom = (0, end, end) if scene.roomy else (40, 0, max(end, bottom))
    canvas.hline(0, bottom)
    player = game.players[looks.focus(scene)]
    canvas.write(
        3, bottom + 1, [Span("Followers at hand  ", "title"), looks.counted(player.followers())]
    )
    canvas.write(
        3,
        bottom + 2,
        [Span("Goods market       ", "title"), looks.goods(game.goods, with_none=True)],
    )
    for tile in TILES:
        if f"tile:{tile}" in scene.touched:
            rule = [bold(f"{name(tile)}. "), place_rule(tile, game.components)]
            canvas.area(3, bottom + 3).paragraph(0, 0, rule)
