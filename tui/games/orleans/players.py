"""The Players and Events pages."""

from collections.abc import Sequence

from core.engine.words import count
from core.games.orleans import drawing
from core.games.orleans.pieces import (
    ALWAYS_ON,
    BOARD_PLACES,
    Hourglass,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    event_effect,
    name,
    short_name,
)
from tui.games.orleans import looks
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import (
    Span,
    Text,
    bold,
    dim,
    padded,
    restyled,
    spans,
    width_of,
)

_INDENT = 10


def _places(game: Orleans, seat: int, wide: bool) -> list[Text]:
    """The place tiles, and whatever on the board is not empty."""
    player, shown = game.players[seat], list[Text]()
    for place in BOARD_PLACES + player.tiles:
        if any(player.places[place]) or place in player.tiles:
            spaces = [] if place in ALWAYS_ON else looks.spaces(game, seat, place)
            if not wide:
                spaces = [
                    s._replace(text=s.text.strip("[]").replace(" ", "·")) for s in spans(spaces)
                ]
            shown.append(
                [Span(short_name(place), "", f"place:{seat}:{place}"), " " * bool(spaces), spaces]
            )
    return shown


def _flowed(items: Sequence[Text], width: int) -> list[Text]:
    lines: list[list[Text]] = [[]]
    for item in items:
        if lines[-1] and width_of([lines[-1], item]) > width:
            lines.append([])
        lines[-1] += [item, "  "]
    return [*lines]


def _lines(scene: Scene[Orleans], seat: int, width: int) -> list[Text]:
    game, player = scene.game, scene.game.players[seat]
    stock = [
        looks.goods(player.goods),
        dim(f"   {count(player.unbuilt, 'station')} to build"),
        Span(f"  {player.technology} tech" * bool(player.technology), "accent"),
    ]
    followers = [looks.counted(player.market), dim("   Bag  "), looks.counted(player.bag)]
    places = _flowed(_places(game, seat, scene.roomy), width - _INDENT)
    labelled = [("Holds", stock), ("Market", followers), ("Places", places[0] or dim("empty"))]
    labelled += [("", line) for line in places[1:]]
    return [[dim(f" {label:{_INDENT - 2}}"), text] for label, text in labelled]


def draw_players(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game, scores = scene.game, scene.game.scores()
    blocks = {seat: _lines(scene, seat, canvas.width) for seat in scene.order}
    while (used := sum(len(lines) + 1 for lines in blocks.values())) > canvas.height:
        longest = max(blocks.values(), key=len)
        longest[-2:] = [longest[-2:]]
    y = 0
    for seat, lines in blocks.items():
        player = game.players[seat]
        canvas.hline(0, y, title=scene.who(seat, 16))
        facts = (
            f" {scores[seat]} VP, {coins(player.coins)}, {player.development} DP, "
            f"draws {drawing.draw_limit(game, player)}, at {name(player.town)} "
        )
        canvas.write_right(y, facts, margin=1)
        y = canvas.write_lines(0, y + 1, lines) + (used + len(blocks) <= canvas.height + 1)


def draw_events(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game = scene.game
    canvas.hline(0, 0, title=f"This round: {name(game.event)}")
    stakes = ([padded(scene.who(seat), 14), looks.stake(game, seat)] for seat in scene.order)
    y = canvas.write_lines(1, 1, stakes) + scene.roomy
    canvas.hline(0, y, title="Still to come")
    for event in Hourglass:
        y += 1
        left = game.hourglass.count(event)
        line = [
            bold(f"{left} "),
            padded(name(event), 13),
            dim(event_effect(event, game.components)),
        ]
        canvas.write(1, y, line if left else restyled(line, "line"))
    y += 1 + scene.roomy
    canvas.hline(0, y, title="Supply")
    rest = [
        str(game.bank),
        looks.doubt(game, "supply.coins"),
        f" coins, {game.technology} technology, {count(game.supply[Role.MONK], 'Monk')}",
    ]
    canvas.write_lines(1, y + 1, [looks.goods(game.goods, with_none=True), rest])
