"""The Village page in a large window, with the printed prices, the queue and your own family."""

from core.engine.words import count
from core.games.village.pieces import BAG, CHURCH, COIN, COUNCIL, GRAIN, Space
from core.games.village.state import Village
from tui.games.village import board, looks, market, players
from tui.games.village.guide import in_brief
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.old.market import Stall, draw_market
from tui.text.spans import Span, Text, dim, joined, padded, wrapped


def draw_village(canvas: Canvas, scene: View) -> None:
    game = scene.game
    y = _crafts(canvas, game)
    y = _council_and_church(canvas, game, y)
    y = _small_spaces(canvas, scene, y)
    y = market.draw_customers(canvas, game, y, board.space_title(game, Space.MARKET))
    board.draw_chronicle(canvas, game, y, headed=True)
    if canvas.height - y >= 6:
        canvas.hline(0, y + 3, title=scene.who(looks.focus(scene)))
        lines = players.family_lines(scene, looks.focus(scene), canvas.width - 2)
        canvas.write_lines(1, y + 4, lines)


def _crafts(canvas: Canvas, game: Village) -> int:
    of = game.components
    canvas.hline(0, 0)
    canvas.write(0, 0, board.space_title(game, Space.CRAFTS))
    columns: list[list[board.Cell]] = [["", dim("makes"), dim("price"), dim("or time"), ""]]
    for workshop in dict.fromkeys(game.rules.workshops.values()):
        values = of.crafts[workshop]
        goods = [good for good, at in game.rules.workshops.items() if at is workshop]
        doubt = looks.unsure(of, f"crafts.{workshop}.training")
        columns.append(
            [
                board.place_label(workshop.title(), workshop),
                joined((looks.piece(good, values.makes) for good in goods), dim("/")),
                looks.pieces(values.price),
                [str(values.time), dim(f", train {values.training}{doubt}")],
                board.crowd(game, workshop),
            ]
        )
    grain, coins = looks.piece(GRAIN, of.mill.grain), looks.piece(COIN, of.mill.coins)
    columns.append([Span("Mill", "bold", "mill"), coins, grain, f"and {of.mill.time} time"])
    board.draw_columns(canvas.area(1, 0), 1, columns)
    return 6


def _council_and_church(canvas: Canvas, game: Village, y: int) -> int:
    of, half = game.components, canvas.width // 2 + 4
    perks = ("go first", count(of.council.cubes, "cube"), "a good", f"$ → {of.council.prestige} VP")
    prices = joined(map(looks.pieces, of.council.prices), dim(" or "))
    council: list[Text] = [[dim(" Each step: "), prices, dim(", and time")]]
    for stage, place in enumerate(COUNCIL, 1):
        time = f"{of.council.time[stage]}{looks.unsure(of, f'council.time.{stage}')} time"
        facts = f" {time:9}{perks[stage - 1]:10}{of.council.points[stage - 1]} VP  "
        there = looks.members(game, place, width=half - 32)
        council.append([" ", board.place_label(f"[{stage}]", place), facts, there])
    entry = padded([looks.pieces(of.church.price), f" or {of.church.time} time"], 16)
    room = canvas.width - half - 21
    church: list[Text] = [
        [" ", board.place_label("Bag", BAG), " ", entry, looks.members(game, BAG, width=room)]
    ]
    for stage, place in enumerate(CHURCH, 1):
        cost = (
            "drawn"
            if stage == 1
            else f"{of.church.grain[stage]}{board.church_doubt(game, stage)} grain"
        )
        facts = f" {cost:10}{of.church.points[stage - 1]} VP  "
        there = looks.members(game, place, width=room)
        church.append([" ", board.place_label(f"[{stage}]", place), facts, there])
    stalls = [
        Stall(board.space_title(game, Space.COUNCIL), council, half),
        Stall(board.space_title(game, Space.CHURCH), church),
    ]
    draw_market(canvas, y, 6, stalls)
    return y + 6


def _small_spaces(canvas: Canvas, scene: View, y: int) -> int:
    game = scene.game
    spaces = [space for space in board.SMALL_SPACES if space in game.cubes]
    width = (canvas.width + 1) // len(spaces) - 2
    stalls = []
    for space in spaces:
        about: list[Text] = [*wrapped(dim(in_brief(game, looks.focus(scene), space)), width), ""]
        there = looks.members(game, *board.MEMBERS_AT.get(space, ()), width=width)
        lines = [looks.cubes_on(game, space, width), *about[:2], there]
        title = [" ", looks.heading(space.title(), f"space:{space}"), " "]
        stalls.append(Stall(title, [[" ", line] for line in lines]))
    draw_market(canvas, y, 5, stalls)
    return y + 5
