"""The City page in a large window: dice with pips, and cards in whole sentences."""

from core.games.troyes.activities import dice_colour
from core.games.troyes.pieces import BUILDINGS, CARD_ROUNDS, Activity, Die
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, die_name, name, trouble_text
from tui.games.troyes import city, looks
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import Span, Text, dim, joined, width_of, wrapped

EVENTS_SHOWN = 8
_PIPS = {
    1: ("   ", " • ", "   "),
    2: ("•  ", "   ", "  •"),
    3: ("•  ", " • ", "  •"),
    4: ("• •", "   ", "• •"),
    5: ("• •", " • ", "• •"),
    6: ("• •", "• •", "• •"),
}


def draw_city(canvas: Canvas, scene: Scene[Troyes]) -> None:
    spare = min(2, canvas.height - 26)
    _draw_districts(canvas.area(0, 0, height=5), scene)
    _draw_events(canvas.area(0, 5, height=5 + spare), scene)
    _draw_buildings(canvas.area(0, 10 + spare, height=4), scene.game)
    _draw_cards(canvas.area(0, 14 + spare), scene)


def _draw_districts(canvas: Canvas, scene: Scene[Troyes]) -> None:
    """Each is as wide as its dice need, and they share what is left."""
    owners = looks.owners(scene)
    districts = [looks.district(scene.game, owner) for owner in owners]
    rules = 2 * len(owners) - 1
    pitch = 6 if 6 * len(scene.game.dice) + rules + 6 * districts.count([]) <= canvas.width else 4
    spare = canvas.width - rules - pitch * len(scene.game.dice)
    widths = [pitch * len(dice) + 1 for dice in districts]
    for _ in range(spare):
        widths[widths.index(min(widths))] += 1
    x = 0
    for owner, dice, width in zip(owners, districts, widths, strict=True):
        if x:
            canvas.vline(x - 1, 0)
        canvas.write(x, 0, [" ", looks.who(scene.names, owner), " "], width=width)
        for number, (die, mark) in enumerate(dice):
            _draw_die(canvas.area(x + 1 + number * pitch, 1, pitch - 1), die, mark)
        x += width + 1


def _draw_die(face: Canvas, die: Die, mark: str) -> None:
    face.write_lines(
        0, 0, [row.center(face.width) for row in _PIPS[die.value]], f"{die.colour} fill"
    )
    face.write((face.width - 2) // 2, 3, Span(die_name(die), die.colour, mark))


def _draw_events(canvas: Canvas, scene: Scene[Troyes]) -> None:
    game = scene.game
    cells = max(3, min(len(game.queue), EVENTS_SHOWN))
    shown = len(game.queue) if len(game.queue) <= cells else cells - 1
    edges = [number * (canvas.width + 1) // cells for number in range(cells + 1)]
    canvas.hline(0, 0)
    for place in range(min(len(game.queue), cells)):
        cell = canvas.area(edges[place], 0, edges[place + 1] - edges[place] - 1)
        canvas.vline(edges[place + 1] - 1, 0)
        if place < shown:
            _draw_event(cell, scene, place)
        else:
            more = range(shown, len(game.queue))
            cell.write(0, 0, f"{len(more)} more", "title")
            cell.write_lines(0, 1, [looks.trouble_name(game, other) for other in more])


def _draw_event(cell: Canvas, scene: Scene[Troyes], place: int) -> None:
    of, trouble = scene.game.components, scene.game.queue[place].trouble
    values, key, margin = of.events[trouble], f"events.{trouble}", int(cell.width > 11)
    pad = " " * margin
    cell.write(0, 0, [pad, looks.trouble_name(scene.game, place), pad])
    fight = [looks.divisor(values.colour, values.divisor), looks.doubt(of, f"{key}.divisor")]
    reward = [f"{values.vp[0]}/{values.vp[1]} VP", looks.doubt(of, f"{key}.vp")]
    terms: list[Text] = [[fight, " ", reward]] if cell.width > 12 else [fight, reward]
    terms.append([looks.banners(scene, place), looks.doubt(of, f"{key}.banners")])
    cell.write_lines(margin, 1, terms)
    lines = wrapped(dim(trouble_text(of, trouble)), cell.width - margin)
    if len(lines) > cell.height - 1 - len(terms):
        lines = [[dim(looks.trouble_in_brief(of, trouble))]]
    cell.write_lines(margin, 1 + len(terms), lines)


def _draw_buildings(canvas: Canvas, game: Troyes) -> None:
    canvas.hline(0, 0)
    for column, building in enumerate(BUILDINGS):
        cell = canvas.area(column * 19, 0, 18)
        canvas.vline(column * 19 + 18, 0)
        cell.write(0, 0, [" ", city.building_title(building), " "])
        cell.write_lines(1, 1, city.building_rows(game, building, " "))
        if lying := city.expelled(game, building):
            cell.write(14, 1, "out", "dim")
            cell.write_lines(14, 2, [lying[:3], lying[3:]])
    canvas.write(57, 0, " Cathedral ", "title")
    canvas.write_lines(59, 1, city.cathedral_rows(game, " "))


def _draw_cards(canvas: Canvas, scene: Scene[Troyes]) -> None:
    pitch, activities = min(5, canvas.height // CARD_ROUNDS), scene.game.activities
    for number in range(CARD_ROUNDS):
        canvas.hline(0, number * pitch)
    for column, (x, width) in enumerate(((0, 28), (29, 27), (57, 28))):
        if column:
            canvas.vline(x - 1, 0)
        for number in range(CARD_ROUNDS):
            cell = canvas.area(x, number * pitch, width, pitch)
            if (place := 3 * number + column) < len(activities):
                _draw_card(cell, scene, activities[place])
            else:
                cell.write_centred(2, f"comes in round {number + 1}", "line")


def card_terms(scene: Scene[Troyes], activity: Activity) -> Text:
    of, card = scene.game.components, activity.card
    values, key = of.cards[card], f"cards.{card}"
    hired = scene.viewer is not None and scene.viewer in activity.tradesmen
    parts: list[Text] = [
        [looks.divisor(dice_colour(of, card), values.divisor), looks.doubt(of, f"{key}.divisor")],
        Span("✓ hired", "good")
        if hired
        else [f"hire {values.hire}d", looks.doubt(of, f"{key}.hire")],
    ]
    if card in of.boosts:
        stored = [[looks.sign(seat), str(n)] for seat, n in enumerate(activity.cubes) if n]
        parts.append(["cubes ", joined(stored)] if stored else "stores")
    return joined(parts, "  ")


def _draw_card(cell: Canvas, scene: Scene[Troyes], activity: Activity) -> None:
    of, card = scene.game.components, activity.card
    title = Span(name(card), f"{of.cards[card].colour} bold", f"card:{card}")
    spaces = [looks.tradesmen(of, activity), looks.doubt(of, f"cards.{card}.spaces")]
    cell.write(0, 0, [" ", title, " "])
    cell.write(cell.width - width_of(spaces) - 1, 0, spaces)
    cell.write(1, 1, card_terms(scene, activity))
    cell.paragraph(1, 2, card_text(of, card, bool(scene.game.roy)), "dim")
