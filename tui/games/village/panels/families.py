"""The families: what each owns, where its members are, and who dies next."""

from collections.abc import Sequence

from core.engine.log import YOU
from core.engine.marks import Mark
from core.engine.words import count
from core.games.village import marks
from core.games.village.death import time_left
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.goals.texts import goal_name, progress
from core.games.village.inn.texts import villager_name
from core.games.village.pending import Dying
from core.games.village.pieces import COLOURS, KEPT, Item
from core.games.village.port.texts import spot_name
from core.games.village.state import Village
from core.games.village.units import UNITS
from tui.games.village.descriptions import family as described
from tui.games.village.face_down import hand_as_seen
from tui.games.village.panels.whereabouts import by_generation, eldest_and_others
from tui.games.village.pieces import INKS, View, commas
from tui.text.glyphs import PREVIEWED, SEATS
from tui.text.layout import beside, flowed
from tui.text.spans import Span, Text, chip, dim, good, marked, seat_sign, warning, width_of
from tui.widgets.panel import Form, Panel, Room
from tui.widgets.track import Space, thin_track

Line = tuple[str, Sequence[Text]]
"""A label, and the phrases that follow it. A line breaks only between two phrases."""

_LABEL = 8
_SOON = 3
"""With so little time left, the coming death is a warning."""
_ROOM_FOR_PREVIEW = 18
_BASE_SPACES = 7


class Farm(Panel[Village]):
    NAME = "Farm"
    FORMS = (Form.LEAST, Form.PICTURES)
    PREVIEWS = True

    def note(self, scene: View) -> str:
        if not scene.shows("Chronicle"):  # A lesson that is not about death.
            return "what you own, and your family"
        name = scene.names[scene.focus]
        whose = "you pick which of the eldest dies" if name == YOU else f"{name}'s"
        return f"{whose}; {SEATS[scene.focus]}2 means second generation"

    def draw(self, scene: View, room: Room) -> list[Text]:
        game, seat = scene.game, scene.focus
        cubes, barn = _cubes(scene, seat), _barn(scene, seat)
        lines: list[Line] = [("Stores", cubes), ("", barn)]
        if room.form is Form.LEAST and _has_long_menu(game) and _fits_one_line(game, seat, room):
            lines = [("Stores", [*cubes, *barn])]
        lines += [("Family", _family(scene, seat, room)), ("Time", [_time(scene, seat)])]
        lines += _ship(game, seat)
        if room.form is not Form.LEAST:
            lines += _hand(scene, seat)
            lines += [("Goal", [_goal(game, seat, goal)]) for goal in _known_goals(game, seat)]
        return [line for label, text in lines for line in _beside(dim(label), text, _LABEL, room)]

    def explain(self, scene: View) -> dict[Mark, Text]:
        return {**described.members(scene), **described.belongings(scene, scene.focus)}


class Rivals(Panel[Village]):
    NAME = "Rivals"
    FORMS = (Form.LEAST, Form.PICTURES)

    def is_in_play(self, scene: View) -> bool:
        return len(scene.order) > 1

    def draw(self, scene: View, room: Room) -> list[Text]:
        seats = [seat for seat in scene.order if seat != scene.focus]
        left = max(width_of(scene.who(seat)) for seat in seats) + 2
        lines: list[Text] = []
        for seat in seats:
            name: Text = marked(scene.who(seat), marks.family(seat))
            for text in _rival(scene, seat, room):
                lines += _beside(name, text, left, room)
                name = ""
        return lines

    def explain(self, scene: View) -> dict[Mark, Text]:
        things = described.members(scene)
        for seat in scene.order:
            things |= described.belongings(scene, seat)
        return things


def _beside(label: Text, phrases: Sequence[Text], left: int, room: Room) -> list[Text]:
    return beside([[label], flowed(phrases, room.width - left, gap=1)], [left], gap=0)


def _phrases(parts: Sequence[Text]) -> list[Text]:
    return [*([part, ","] for part in parts[:-1]), *parts[-1:]]


def _rival(scene: View, seat: int, room: Room) -> list[Sequence[Text]]:
    game, stores = scene.game, [*_cubes(scene, seat), *_barn(scene, seat)]
    left = time_left(game, seat)
    style = "warn" if left <= _SOON else "dim"
    soon = Span(
        f"(a death in {left} time)" if game.to_act is not None else "",
        style,
        marks.lifetime(seat),
    )
    if room.form is Form.LEAST:
        return [stores]
    met = [_goal_name(goal) for goal in game.families[seat].goals.achieved]
    more = [
        *_hand(scene, seat),
        *_ship(game, seat),
        *([("Goals met", _phrases(met))] if met else []),
    ]
    extras = [phrase for label, text in more for phrase in (dim(f"{label}:"), *text)]
    return [stores, [*eldest_and_others(scene, seat), soon], *([extras] if extras else [])]


def _has_long_menu(game: Village) -> bool:
    return len(game.cubes) > _BASE_SPACES


def _fits_one_line(game: Village, seat: int, room: Room) -> bool:
    """Judged without the preview, so that the lines stay put while the cursor moves."""
    stock = game.families[seat].stock
    words = sum(len(str(UNITS[item](number))) + 3 for item, number in stock.items() if number)
    return _LABEL + words + _ROOM_FOR_PREVIEW <= room.width


def _shown(scene: View, seat: int, items: Sequence[Item]) -> list[tuple[Item, int, int]]:
    """What the family has or would have, with the number now and after the cursor row."""
    stock = scene.game.families[seat].stock
    changes = {item: scene.preview.change(seat, UNITS[item]) for item in items}
    return [(i, stock[i], stock[i] + change) for i, change in changes.items() if stock[i] or change]


def _cubes(scene: View, seat: int) -> list[Text]:
    chips: list[Text] = [
        chip(
            f"{now} {cube}" if now == then else f"{now}→{then} {cube}",
            INKS[cube],
            marks.stock(seat, cube),
        )
        for cube, now, then in _shown(scene, seat, COLOURS)
    ]
    return chips or [dim("no cubes")]


def _barn(scene: View, seat: int) -> list[Text]:
    goods = [item for item in KEPT if item not in COLOURS]
    parts = [
        scene.amount(seat, UNITS[item], now, marks.stock(seat, item))
        for item, now, _ in _shown(scene, seat, goods)
    ]
    return _phrases(parts) or [dim("no goods")]


def _family(scene: View, seat: int, room: Room) -> list[Text]:
    """Every generation is named if that costs no line, or if there are lines to spare."""
    full, short = by_generation(scene, seat), eldest_and_others(scene, seat)
    lines, least = (len(_beside("", phrases, _LABEL, room)) for phrases in (full, short))
    return full if lines == least or room.has_pictures else short


def _time(scene: View, seat: int) -> Text:
    game, now = scene.game, scene.game.families[seat].time
    steps = range(game.components.lifetime.spaces)
    lands = [step for step in steps if marks.time(seat, step) in scene.preview.marks]
    pieces: dict[int, Text] = dict.fromkeys(lands, Span(PREVIEWED, "accent bold"))
    pieces[now] = seat_sign(seat)
    spaces = [*(Space("", pieces.get(step, "")) for step in steps), Space(warning("†"))]
    track = marked(thin_track(spaces, 2 * len(spaces) - 1), marks.lifetime(seat))
    whose = "your" if scene.names[seat] == YOU else "the"
    left = time_left(game, seat)
    if game.to_act is None:
        return track
    if game.decision == Dying(seat):
        return [track, warning(f"  time is up: {whose} eldest dies now")]
    if game.deaths_due and game.active == seat:
        return [track, warning(f"  {whose} eldest dies after this action")]
    return [
        track,
        Span(f"  in {left} more time, one of {whose} eldest dies", "warn" if left <= _SOON else ""),
    ]


def _ship(game: Village, seat: int) -> list[Line]:
    ship = game.families[seat].ship
    if ship.captain is None:
        return []
    text = f"at {spot_name(ship.spot, game.components)} with {described.aboard(game, seat)} aboard"
    return [("Ship", [Span(text, "blue", marks.ship(seat))])]


def _hand(scene: View, seat: int) -> list[Line]:
    shown, hidden = hand_as_seen(scene, seat)
    cards: list[Text] = [
        Span(villager_name(card), "violet", marks.villager(card)) for card in shown
    ]
    if hidden:
        cards.append(count(hidden, "secret villager"))
    return [("Hand", _phrases(cards))] if cards else []


def _known_goals(game: Village, seat: int) -> list[Goal]:
    goals = game.families[seat].goals
    return sorted((*goals.secret, *goals.achieved), key=list(Goal).index)


def _goal_name(goal: Goal) -> Span:
    return Span(goal_name(goal), "grey bold" if goal in SILVER else "yellow bold", marks.goal(goal))


def _goal(game: Village, seat: int, goal: Goal) -> Text:
    name = [_goal_name(goal), f", {game.components.goals.points(goal)} VP: "]
    if goal in game.families[seat].goals.achieved:
        return [name, good("✓ achieved")]
    steps = progress(game, seat, goal)
    return [name, commas([Span(str(s), "good" if s.have == s.needed else "") for s in steps])]
