"""The Players page: the score as it would stand now, and where each family's members are."""

from collections.abc import Sequence

from core.engine.words import count, listing
from core.games.village.inn.secret import hand_size
from core.games.village.inn.texts import villager_name
from core.games.village.pieces import KEPT, Member, Place
from core.games.village.port.texts import chest_text
from core.games.village.state import Village
from core.games.village.texts import amounts, member_name, place_name
from tui.games.village import conny, face_down, goals, inn, looks, sea
from tui.games.village.guide import SCORE_HEADS
from tui.games.village.looks import View
from tui.games.village.strip import WARES
from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, dim, joined, padded, width_of, wrapped


def draw_page(canvas: Canvas, scene: View) -> None:
    game = scene.game
    y = _draw_scores(canvas, scene)
    canvas.hline(0, y, title="Families")
    room = canvas.height - y - 1 - 7 * bool(game.conny)
    blocks = [_family(scene, seat, canvas.width - 11, in_full=True) for seat in scene.order]
    if sum(map(len, blocks)) > room:
        blocks = [_family(scene, seat, canvas.width - 11, in_full=False) for seat in scene.order]
    while sum(map(len, blocks)) > room and len(longest := max(blocks, key=len)) > 1:
        longest[-2:] = [[longest[-2], " ", longest[-1]]]
    airy = sum(map(len, blocks)) + len(blocks) <= room
    y += 1
    for seat, block in zip(scene.order, blocks, strict=True):
        canvas.write(1, y, scene.who(seat, 9))
        y = canvas.write_lines(11, y, block) + airy
    if game.conny:
        conny.draw_board(canvas, game, y)


def _draw_scores(canvas: Canvas, scene: View) -> int:
    """Sources from which nobody has scored give way if the table is too wide."""
    sheets = face_down.left_out(scene).scores_by_source()
    sources = list(sheets[0])

    def widths(heads: Sequence[str]) -> list[int]:
        return [max(len(head), 2) + 1 + scene.roomy for head in heads]

    left = 10 if scene.roomy else 4
    for chosen, short in (
        (sources, False),
        (sources, True),
        ([s for s in sources if any(sheet[s] for sheet in sheets)], True),
    ):
        heads = [SCORE_HEADS.get(source, source[:4]) if short else source for source in chosen]
        if left + sum(widths(heads)) <= canvas.width:
            break
    canvas.hline(0, 0, title="VP")
    sizes = widths(heads)
    left = 10 if 10 + sum(sizes) <= canvas.width else left
    line = [
        padded(Span(f" {head}", "title"), size, ">")
        for head, size in zip(heads, sizes, strict=True)
    ]
    canvas.write(
        left,
        0,
        [line, " "],
        width=min(canvas.width - left, sum(sizes) + (left + sum(sizes) < canvas.width)),
    )
    for row, seat in enumerate(scene.order, 1):
        cells = [
            padded(_cell(scene, seat, source, sheets[seat][source]), size, ">")
            for source, size in zip(chosen, sizes, strict=True)
        ]
        who = scene.who(seat, left - 1) if left > 4 else looks.sign(seat)
        canvas.write(1, row, [padded(who, left - 1), cells])
    return len(scene.order) + 1


def _cell(scene: View, seat: int, source: str, points: int) -> Text:
    served = scene.game.families[seat].customers
    if source == "Customers" and served and not face_down.is_open(scene, seat):
        return "?"
    return str(points) if points else dim("·")


def _by_place(game: Village, seat: int) -> dict[Place, list[Member]]:
    places: dict[Place, list[Member]] = {}
    for member in sorted(game.families[seat].members, key=lambda m: list(Place).index(m.place)):
        places.setdefault(member.place, []).append(member)
    return places


def _short_place(place: Place) -> str:
    kind, _, which = place.partition("-")
    return f"{kind}[{which.upper()}]" if which else str(place)


def _family(scene: View, seat: int, width: int, in_full: bool) -> list[Text]:
    game, family = scene.game, scene.game.families[seat]
    entries: list[Text] = [
        [dim(f"{_short_place(place)} "), [looks.member(seat, who, False) for who in there]]
        for place, there in _by_place(game, seat).items()
    ]
    entries += [dim(f"unborn {''.join(map(str, family.unborn))}")] * bool(family.unborn)
    lines = _flowed(entries, width)
    if not in_full:
        return lines
    if wares := looks.owned(game, seat, WARES):
        lines += wrapped(looks.pieces(wares, mark=f"stock:{seat}"), width)
    if chests := [chest_text(chest, game.components) for chest in family.ship.landed if chest]:
        lines.append([dim("in the chest: "), listing(chests)])
    if hand_size(game, seat) and face_down.is_open(scene, seat):
        cards = [*map(inn.card_name, family.hand), *face_down.unseen_cards(scene, seat)]
        lines += wrapped([dim("hand "), joined(cards, ", ")], width)
    if family.ship.captain:
        lines.append(
            [
                dim(f"ship at {sea.short_name(family.ship.spot, game.components)} "),
                sea.holds(game, seat),
            ]
        )
    return lines


def family_lines(scene: View, seat: int, width: int) -> list[Text]:
    """For a wide board: the members, and the secret goals."""
    return [*_family(scene, seat, width, in_full=False), *goals.progress_lines(scene)]


def _flowed(entries: Sequence[Text], width: int) -> list[Text]:
    """In lines that break only between entries."""
    lines: list[Text] = []
    for entry in entries:
        if lines and width_of([lines[-1], "  ", entry]) <= width:
            lines[-1] = [lines[-1], "  ", entry]
        else:
            lines.append(entry)
    return lines or [dim("nobody")]


def family_in_words(scene: View, seat: int) -> list[str]:
    game, family = scene.game, scene.game.families[seat]
    places = "; ".join(
        f"{place_name(place)}, generation "
        f"{', '.join(member_name(who).removeprefix('a ') for who in there)}"
        for place, there in _by_place(game, seat).items()
    )
    until = game.components.lifetime.spaces - family.time
    cards = listing([*map(villager_name, family.hand), *face_down.unseen_cards(scene, seat)])
    hand = f" Villagers: {cards if face_down.is_open(scene, seat) else hand_size(game, seat)}."
    points = count(face_down.left_out(scene).scores()[seat], "point")
    more = " and what lies face down" * face_down.hides_points(scene, seat)
    chests = [chest_text(chest, game.components) for chest in family.ship.landed if chest]
    return [
        f"{scene.names[seat]}: {points}{more}; the next death comes in "
        f"{until} time. Stock: {amounts(looks.owned(game, seat, KEPT))}."
        + hand * bool(hand_size(game, seat))
        + "".join(f" A chest holds {chest}." for chest in chests),
        f"{looks.sentence(places) or 'No member is alive'}. Unborn: {len(family.unborn)}.",
    ]


def in_words(scene: View) -> list[str]:
    game, lines = face_down.left_out(scene), []
    for seat in scene.order:
        parts = listing(f"{p.source} {p.points}" for p in game.score_parts(seat) if p.points)
        lines += [*family_in_words(scene, seat), f"Points: {parts or 'none'}."]
    if game.conny:
        return lines + conny.in_words(game)
    return [*lines, f"Start player: {scene.names[game.start_player]}."]
