"""The estates: everyone's sets, in a column for each type of card."""

from core.engine.marks import Mark
from core.engine.words import count
from core.games.burgundy import marks
from core.games.burgundy.estate import is_unclaimed
from core.games.burgundy.events import Built, Took
from core.games.burgundy.pieces import KIND_OF, TRIPLET, Estate, Kind
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import EGON, name, several
from tui.games.burgundy.pieces import COLOURS
from tui.session.scene import Scene
from tui.session.wording import LONGEST_NAME_SHOWN
from tui.text.glyphs import PREVIEWED
from tui.text.layout import beside, filled, table
from tui.text.spans import Span, Text, dim, joined, marked, width_of
from tui.widgets.panel import Form, Panel, Room

Owner = tuple[int | None, Text, Estate]
"""A seat, or None for Egon; the name to show; the estate."""

_PLACED, _FREE = "▮", "·"
_TILES_WIDTH = 13
_FEW_ESTATES = 2
_KINDS_WIDTH = 63
"""What the columns of the seven types need at the least."""


class Estates(Panel[Burgundy]):
    NAME = "Estates"
    FORMS = (Form.LEAST, Form.PICTURES)
    PREVIEWS = True

    def note(self, scene: Scene[Burgundy]) -> str:
        return "three placed cards of a type score the VP under its name"

    def footnote(self, scene: Scene[Burgundy], room: Room) -> Text:
        return "three of a type score; Tab shows the rivals' estates" if _alone(scene, room) else ""

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        game = scene.game
        longest = room.width - _KINDS_WIDTH - 3
        owners = [
            o for o in _owners(scene, longest) if o[0] == scene.focus or not _alone(scene, room)
        ]
        left = max(width_of("First set"), *(width_of(name) for _, name, _ in owners)) + 2
        each = (room.width - left) // len(Kind)
        if room.has_pictures and each > _TILES_WIDTH:
            return _as_tiles(scene, owners, left, each)
        rows: list[list[Text]] = [
            ["", *(filled(_heading(kind), each - 1) for kind in Kind)],
            [dim("Set of 3:"), *(dim(f"{game.components.triplets[kind]} VP") for kind in Kind)],
        ]
        for seat, owner, estate in owners:
            rows.append([owner, *(_squares(estate, seat, kind, scene) for kind in Kind)])
        if each <= len(Kind.KNOWLEDGE):
            rows[0] = ["", *map(_heading, Kind)]
        return table(rows, room.width, gap=1 if each > len(Kind.KNOWLEDGE) else 2)

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {marks.kind(kind): _about_kind(game, kind) for kind in Kind}
        for seat, owner, estate in _owners(scene):
            for kind in Kind:
                finished, begun = _progress(estate, kind)
                held = f"{count(finished, 'finished set')} and {begun} of 3 towards the next"
                if not finished:
                    held = f"{begun} of 3 placed"
                about = [owner, f", {several(kind)}: {held}. ", _about_kind(game, kind)]
                things[marks.estate(seat, kind)] = about
        return things


def _alone(scene: Scene[Burgundy], room: Room) -> bool:
    return room.form is Form.LEAST and len(scene.game.estates()) > _FEW_ESTATES


def _progress(estate: Estate, kind: Kind) -> tuple[int, int]:
    """The finished sets of that type, and the cards of the unfinished one."""
    return divmod(sum(len(cards.cards) for cards in estate.sets if cards.kind is kind), TRIPLET)


def _owners(scene: Scene[Burgundy], width: int = LONGEST_NAME_SHOWN) -> list[Owner]:
    """The viewer comes last, next to their own dice."""
    game = scene.game
    owners: list[Owner] = [(n, scene.who(n, width), game.players[n].estate) for n in scene.order]
    egon: list[Owner] = [(None, scene.rival(EGON), game.egon.estate)] if game.egon else []
    return [*egon, *owners[1:], owners[0]]


def _heading(kind: Kind) -> Span:
    return Span(name(kind), f"{COLOURS[kind]} bold", marks.kind(kind))


def _spaces(estate: Estate, seat: int | None, kind: Kind, scene: Scene[Burgundy]) -> str:
    """The latest set as "▮◌·": its cards, where one would land, and what is still free."""
    finished, begun = _progress(estate, kind)
    if seat is not None and _would_land(scene, seat, kind):
        return (_PLACED * begun + PREVIEWED).ljust(TRIPLET, _FREE)
    return (_PLACED * (begun or (TRIPLET if finished else 0))).ljust(TRIPLET, _FREE)


def _squares(estate: Estate, seat: int | None, kind: Kind, scene: Scene[Burgundy]) -> Text:
    styles = {_PLACED: COLOURS[kind], PREVIEWED: "accent bold", _FREE: "line"}
    spaces = joined(Span(sign, styles[sign]) for sign in _spaces(estate, seat, kind, scene))
    finished, _ = _progress(estate, kind)
    ticks = Span(f" {'✓' * finished}" if finished else "", "good bold")
    return marked([spaces, ticks], marks.estate(seat, kind))


def _as_tiles(scene: Scene[Burgundy], owners: list[Owner], left: int, each: int) -> list[Text]:
    game = scene.game
    first = game.components.points.first_triplet
    columns: list[list[Text]] = [["", dim("Set of 3:"), dim("First set")]]
    for kind in Kind:
        extra = f"{first} VP more" if is_unclaimed(game, kind) else "taken"
        columns.append([_heading(kind), f"{game.components.triplets[kind]} VP", dim(extra)])
    for seat, owner, estate in owners:
        columns[0] += ["", owner, ""]
        for column, kind in zip(columns[1:], Kind, strict=True):
            styles = {_PLACED: f"{COLOURS[kind]} fill", PREVIEWED: "accent bold card"}
            signs = _spaces(estate, seat, kind, scene)
            tiles = joined(Span(f" {sign} ", styles.get(sign, "line card")) for sign in signs)
            finished, begun = _progress(estate, kind)
            words: Text = dim(f"{begun} of 3" if begun else "")
            if finished:
                words = Span(f"✓ {count(finished, 'set')} done", "good")
            column += ["", marked(tiles, marks.estate(seat, kind)), words]
    return beside(columns, [left, *[each] * len(Kind)], gap=0)


def _would_land(scene: Scene[Burgundy], seat: int, kind: Kind) -> bool:
    return any(
        (isinstance(event, Built) and event.kind is kind)
        or (isinstance(event, Took) and KIND_OF[event.card.face] is kind)
        for event in scene.previewed
        if event.seat == seat
    )


def _about_kind(game: Burgundy, kind: Kind) -> str:
    components = game.components
    about = f"Three {several(kind)} score {components.triplets[kind]} VP and bring a bonus"
    if is_unclaimed(game, kind):
        about += f"; the first such set scores {components.points.first_triplet} VP more"
    if kind is Kind.BUILDING:
        return f"{about}. Bank, Church, Market and the like are all Buildings."
    return f"{about}."
