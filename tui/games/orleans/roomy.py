"""The Town page in a large window."""

from core.engine.words import count
from core.games.orleans import drawing, planning
from core.games.orleans.pieces import (
    ALWAYS_ON,
    DEEDS,
    Hourglass,
    Place,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    name,
    short_name,
)
from tui.games.orleans import looks, town
from tui.games.orleans.deeds import free_spaces
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import (
    Span,
    bold,
    dim,
    padded,
)

_TRACKS_WIDTH = 57
_BOX_WIDTH, _BOX_HEIGHT = 17, 4


def draw_town(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game, seat = scene.game, looks.focus(scene)
    player = game.players[seat]
    canvas.hline(0, 0, title="Tracks")
    town.draw_tracks(canvas.area(0, 1, _TRACKS_WIDTH), scene)
    canvas.hline(0, 7, title="Development")
    canvas.vline(_TRACKS_WIDTH, 0, 8)
    canvas.area(0, 0, _TRACKS_WIDTH).write_right(0, town.event_note(scene), margin=1)
    _draw_events(canvas.area(_TRACKS_WIDTH + 1, 0), game)
    end = canvas.write(1, 8, town.development_track(scene, wide=True))
    canvas.write(end + 2, 8, dim(f"{player.development} DP"))
    town.draw_places_rule(canvas, 9, scene)
    for number, (place, key) in enumerate(looks.keys(player).items()):
        band, column = divmod(number, town.PLACES_IN_A_BAND)
        _draw_place(
            canvas.area(column * _BOX_WIDTH, 10 + band * _BOX_HEIGHT), game, seat, place, key
        )
    y = 10 + _BOX_HEIGHT * (2 + bool(player.tiles))
    y += canvas.height - y > 6
    label, contents = town.bag(scene)
    canvas.write(1, y, [Span("Market ", "title"), town.market(scene, wide=True)])
    canvas.write(1, y + 1, [Span(f"{label:7}", "title"), contents])
    canvas.write_right(y + 1, looks.goods(player.goods), margin=1)
    draws = f"draws {drawing.draw_limit(game, player)}"
    canvas.write_right(y, dim(f"{count(player.unbuilt, 'station')} to build, {draws}"), margin=1)
    _draw_deeds(canvas.area(0, y + 2 + (canvas.height - y > 5)), game)


def _draw_events(canvas: Canvas, game: Orleans) -> None:
    canvas.write(0, 0, " Events to come ", "title")
    for y, event in enumerate(Hourglass, 1):
        left = game.hourglass.count(event)
        line = [padded(name(event), 13), Span("• " * left, "accent")]
        canvas.write(1, y, line, "" if left else "dim")
        canvas.write_right(y, bold("now" * (event is game.event)), margin=2)


def _draw_place(canvas: Canvas, game: Orleans, seat: int, place: Place, key: str) -> None:
    ready = planning.is_activated(place, game.players[seat].places[place])
    edge = "text" if town.can_fill(game, seat, place) else "line"
    inside = canvas.box(0, 0, _BOX_WIDTH, _BOX_HEIGHT, style="good" if ready else edge)
    title = Span(short_name(place), "bold", f"place:{seat}:{place}")
    canvas.write(1, 0, [Span(f"{key} " * (place not in ALWAYS_ON), "accent"), title, " "])
    inside.write(1, 0, looks.spaces(game, seat, place, wide=True))
    brief = looks.in_brief(place, game.components)
    inside.write(len(brief) < inside.width, 1, dim(brief))


def _draw_deeds(canvas: Canvas, game: Orleans) -> None:
    canvas.hline(0, 0, title="Deeds still want")
    columns = 2 if canvas.height > 4 else 4
    for number, deed in enumerate(DEEDS):
        column, row = divmod(number, len(DEEDS) // columns)
        title = padded(name(deed), 22) if columns == 2 else padded(short_name(deed), 10)
        line = [title, free_spaces(game, deed, " " * (columns == 2))]
        canvas.write(1 + column * (canvas.width // columns), 1 + row, line)
