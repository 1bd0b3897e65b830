"""Conny in the strip, and her board on the Players page."""

from core.engine.words import count, listing
from core.games.village.households import Conny
from core.games.village.pieces import FARM, Place
from core.games.village.scoring import SOLO_RANKS, solo_thresholds
from core.games.village.solo import quill_chance
from core.games.village.state import Village
from core.games.village.texts import amounts, space_name
from tui.games.village import looks
from tui.games.village.forecast import quill_odds
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.text.glyphs import PREVIEWED
from tui.text.spans import Span, Text, dim, joined


def _her(game: Village) -> Conny:
    assert game.conny is not None
    return game.conny


def _slots(game: Village) -> list[Span]:
    """Her ring of slots: this round's cubes, the next slot, and `†` at the fate tiles."""
    conny, solo = _her(game), game.components.solo
    first = conny.next_slot - len(conny.cubes)
    cubes = {(first + n) % solo.slots: cube for n, cube in enumerate(conny.cubes)}
    cubes.pop(conny.next_slot, None)
    fated = {slot for slots in solo.fate for slot in slots}
    cells = []
    for slot in range(solo.slots):
        cell = Span("†", "warn") if slot in fated else dim("·")
        if slot == conny.next_slot:
            cell = Span(PREVIEWED, "violet bold")
        cells.append(looks.cube(cubes[slot]) if slot in cubes else cell)
    return cells


def strip_line(scene: View) -> Text:
    game = scene.game
    odds = quill_odds(game)
    return [
        looks.CONNY,
        Span(" Conny  ", "violet"),
        _slots(game),
        dim("  next: "),
        Span(odds, "warn" if quill_chance(game) else "dim"),
        dim(f"  {len(_her(game).members)} living  {count(len(_her(game).customers), 'customer')}"),
    ]


def _ring(game: Village) -> list[str]:
    return [space_name(space) for space in game.components.solo.order if space in game.cubes]


def _ranks(game: Village) -> list[tuple[str, int]]:
    return list(zip(SOLO_RANKS, (0, *solo_thresholds(game)), strict=True))


def draw_board(canvas: Canvas, game: Village, y: int) -> None:
    canvas.hline(0, y, title="Conny")
    doubt = looks.unsure(game.components, "solo.order")
    inside = canvas.area(1, 0, canvas.width - 2)
    y = inside.paragraph(
        0, y + 1, [dim(f"Her way round{' (?)' * bool(doubt)}: "), " → ".join(_ring(game))]
    )
    old, young = (
        [looks.member(None, who, with_sign=False) for who in _her(game).members if who.place is at]
        for at in (FARM, Place.WAITING)
    )
    line = [dim("Die first: "), old or "-", dim("   For the church: "), young or "-"]
    y = inside.paragraph(0, y, line)
    score = game.scores()[0]
    reached = sum(points <= score for points in solo_thresholds(game))
    canvas.hline(0, y, title="Ranks")
    ranks = [
        Span(f"{name} {points or ''}".strip(), "accent bold" if n == reached else "")
        for n, (name, points) in enumerate(_ranks(game))
    ]
    inside.paragraph(0, y + 1, joined(ranks, dim(", ")))


def in_words(game: Village) -> list[str]:
    conny = _her(game)
    ranks = listing(f"{name} from {points}" for name, points in _ranks(game)[1:])
    return [
        f"Conny has {count(len(conny.members), 'living member')} and holds {amounts(conny.cubes)}. "
        f"With her next cube: {quill_odds(game)}.",
        f"She goes round in this order: {', '.join(_ring(game))}.",
        f"Ranks: {ranks}.",
    ]
