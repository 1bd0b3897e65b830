"""The seat strip and the Town page: tracks, your places, market and bag."""

from core.engine.words import count
from core.games.orleans import moves as m
from core.games.orleans import planning
from core.games.orleans.pieces import (
    DEVELOPMENT_HONOURS,
    TRACKS,
    Honour,
    Phase,
    Place,
    Role,
)
from core.games.orleans.rewards import is_unclaimed
from core.games.orleans.scoring import goods_points
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    name,
    plural,
    short_name,
)
from tui.games.orleans import looks
from tui.old.canvas import Canvas
from tui.old.track import track
from tui.session.presenter import Scene
from tui.text.glyphs import PREVIEWED
from tui.text.spans import (
    Span,
    Text,
    bold,
    dim,
    joined,
    marked,
    padded,
    seat_sign,
    width_of,
)

PLACES_IN_A_BAND = 5
_CELL = 11
_LABEL = 10
_REWARDS = {
    Role.FARMER: "goods",
    Role.BOATMAN: "coins",
    Role.CRAFTSMAN: "tech",
    Role.TRADER: "tile",
    Role.SCHOLAR: "DP",
    Role.KNIGHT: "draw",
}


def strip(scene: Scene[Orleans]) -> list[Text]:
    scores = scene.game.scores()
    return [_seat_line(scene, seat, scores[seat]) for seat in scene.order]


def _seat_line(scene: Scene[Orleans], seat: int, score: int) -> Text:
    game, player = scene.game, scene.game.players[seat]
    tag = dim(" 1st" * (seat == game.start_player))
    worth = goods_points(game, player)
    goods = f"{worth} in {count(sum(player.goods.values()), 'good')}"
    passed = player.passed and game.phase is Phase.ACTIONS
    line: list[Text] = [
        padded([scene.who(seat, 11 - width_of(tag)), tag], 12),
        bold(f"{score:3} VP"),
        dim(" = "),
        padded(Span(coins(player.coins), "", f"coins:{seat}"), 8 + (player.coins > 99), ">"),
        dim(" + "),
        padded([" " * (worth < 10), Span(goods, "", f"goods:{seat}")], max(14, len(goods))),
        dim(" + ("),
        Span(f"{len(player.stations)} built", "", f"stations:{seat}"),
        dim(" + "),
        Span(f"{player.citizens}§", "", f"citizens:{seat}"),
        dim(") "),
        Span(f"×{game.status(seat)}", "", f"status:{seat}"),
        " ",
    ]
    if not scene.roomy:
        return [line, dim("passed" if passed else name(player.town))]
    ready = ", ".join(map(short_name, planning.activated(player)))
    plan = dim("passed") if passed else [looks.READY, f" {ready}"] if ready else ""
    return [padded([line, dim(f" {name(player.town)}")], 82), plan]


def _printed(game: Orleans, role: Role) -> list[Text]:
    """What stands on each space of a track."""
    values = game.components.tracks
    rewards: list[Text] = ["·"]
    match role:
        case Role.FARMER:
            points = game.components.goods
            rewards += [Span(str(points[g].points), looks.GOODS_COLOURS[g]) for g in values.farmers]
        case Role.BOATMAN:
            rewards += [str(amount or "·") for amount in values.boatmen]
            if is_unclaimed(game, Honour.BOATMEN):
                amount = values.boatmen[values.boatmen_citizen - 1]
                rewards[values.boatmen_citizen] = [str(amount or ""), looks.CITIZEN]
        case Role.CRAFTSMAN | Role.TRADER:
            rewards += ["*" if role is Role.CRAFTSMAN else "+"] * values.last[role]
        case Role.SCHOLAR:
            rewards += map(str, values.scholars)
        case _:
            rewards = [str(number) for number in values.knights]
            if is_unclaimed(game, Honour.KNIGHTS):
                rewards[values.knights_citizen] = [rewards[values.knights_citizen], looks.CITIZEN]
    return rewards


def draw_tracks(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game = scene.game
    for y, role in enumerate(TRACKS):
        markers = {seat: game.players[seat].tracks[role] for seat in scene.order}
        length = canvas.width - _LABEL - (18 if role is not Role.FARMER else 8)
        line = track(
            _printed(game, role), markers, length + 4 * (role is not Role.FARMER), f"track:{role}"
        )
        canvas.write(0, y, Span(plural(role), looks.COLOURS[role]))
        end = canvas.write(_LABEL, y, line)
        if end < canvas.width - 14:
            canvas.write(canvas.width - 14, y, dim(_REWARDS[role]))
        canvas.write_right(
            y, f"{game.supply[role]} left", "dim" if game.supply[role] else "warn", 1
        )


def development_track(scene: Scene[Orleans], wide: bool) -> list[Text]:
    game, values = scene.game, scene.game.components.development
    line: list[Text] = []
    for position, status in enumerate(values.status_at):
        signs: list[Text] = []
        if not position or position in values.status:
            signs.append(f"×{status}" if wide else str(status))
        if position in values.coins_at:
            signs.append(Span(f"{values.coins_at[position]}$" if wide else "$", "yellow"))
        honours = zip(values.citizens, DEVELOPMENT_HONOURS, strict=True)
        if any(at == position and is_unclaimed(game, honour) for at, honour in honours):
            signs.append(looks.CITIZEN)
        here = [seat_sign(s) for s in scene.order if game.players[s].development == position]
        if f"development:{position}" in scene.touched:
            here.append(Span(PREVIEWED))
        shown: Text = [signs, here] if signs or here else dim("·")
        line += [
            Span("─" * (wide and position > 0), "line"),
            marked(shown, f"development:{position}"),
        ]
    return line


def event_note(scene: Scene[Orleans]) -> Text:
    game = scene.game
    if game.to_act is None:
        return ""
    return [" ", bold(f"{name(game.event)}: "), looks.stake(game, looks.focus(scene)), " "]


def draw_places_rule(canvas: Canvas, y: int, scene: Scene[Orleans]) -> None:
    seat = looks.focus(scene)
    owner = "Your" if scene.names[seat] == "You" else f"{scene.names[seat]}'s"
    canvas.hline(0, y, title=f"{owner} places")
    notes = [dim(f" {count(scene.game.supply[Role.MONK], 'Monk')} left ")]
    if held := scene.game.players[seat].technology:
        notes.insert(0, Span(f" {held} technology to place ", "accent"))
    canvas.write_right(y, notes, margin=1)


def market(scene: Scene[Orleans], wide: bool) -> Text:
    game, seat = scene.game, looks.focus(scene)
    followers = enumerate(looks.in_order(game.players[seat].market))
    free = max(0, game.components.supply.market - len(game.players[seat].market))
    if wide:
        return [[looks.chip(f, f"market:{n}") for n, f in followers], Span("[ ]" * free, "line")]
    tokens = [marked(looks.token(follower), f"market:{n}") for n, follower in followers]
    return [joined([*tokens, dim("·" * free)])]


def bag(scene: Scene[Orleans]) -> tuple[str, Text]:
    """The bag; or, while they wait to be placed, those who came out of the Bathhouse."""
    game, seat = scene.game, looks.focus(scene)
    for decision in game.pending:
        if isinstance(decision, m.Bathing) and decision.seat == seat:
            return "Drawn", [looks.chip(follower) for follower in looks.in_order(decision.drawn)]
    return "Bag", marked(looks.counted(game.players[seat].bag), "bag")


def can_fill(game: Orleans, seat: int, place: Place) -> bool:
    """Whether the seat is planning, and has the followers for the place."""
    player = game.players[seat]
    if game.pending[-1:] != [m.Planning(seat)] or None not in player.places[place]:
        return False
    if game.components.needs[place][0] is Role.ANY:
        puts = planning.puts(game.components, player, player.market + player.in_tower)
        return any(put.place is place for put in puts)
    return not planning.fill(game.components, player, [place])[1]


def draw_town(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game, seat = scene.game, looks.focus(scene)
    player = game.players[seat]
    canvas.hline(0, 0, title="Tracks")
    canvas.write_right(0, event_note(scene), margin=1)
    draw_tracks(canvas.area(0, 1), scene)
    canvas.write(0, 7, ["Develop.  ", development_track(scene, wide=False)])
    canvas.write_right(7, dim(f"{player.development} DP"), margin=1)
    bands = 2 + bool(player.tiles)
    spare = canvas.height - 9 - 2 * bands
    y = 8
    if spare > 0:
        draw_places_rule(canvas, y, scene)
        y += 1
    for number, (place, key) in enumerate(looks.keys(player).items()):
        band, column = divmod(number, PLACES_IN_A_BAND)
        cell = canvas.area(column * _CELL, y + 2 * band, _CELL, 2)
        title = looks.NARROW_NAMES.get(place) or short_name(place)
        inviting = can_fill(game, seat, place)
        cell.write(0, 0, Span(title, "bold" * inviting, f"place:{seat}:{place}"))
        slots = looks.spaces(game, seat, place)
        shortcut = Span(" " * (width_of(slots) < 9) + key, "accent bold")
        cell.write(0, 1, [slots, shortcut if inviting else ""])
    y += 2 * bands + (spare > 2)
    label, contents = bag(scene)
    if spare > 1:
        canvas.write(0, y, [Span("Market ", "title"), market(scene, wide=True)])
        canvas.write(0, y + 1, [Span(f"{label:7}", "title"), contents])
    else:
        rest = [Span(f" {label} ", "title"), contents]
        shown = market(scene, wide=True)
        if width_of([shown, rest]) > canvas.width - 7:
            shown = market(scene, wide=False)
        canvas.write(0, y, [Span("Market ", "title"), shown, rest])
