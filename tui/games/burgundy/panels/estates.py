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
from tui.text.glyphs import PREVIEWED
from tui.text.layout import table
from tui.text.spans import Span, Text, dim, joined, marked, width_of
from tui.widgets.panel import Form, Panel, Room

_FEW_ESTATES = 2
_KINDS_WIDTH = 63
"""What the columns of the seven types need at the least."""


class Estates(Panel[Burgundy]):
    NAME = "Estates"
    PREVIEWS = True

    def note(self, scene: Scene[Burgundy]) -> str:
        return "three placed cards of a type score the VP under its name"

    def footnote(self, scene: Scene[Burgundy], room: Room) -> Text:
        return "three of a type score; Tab shows the rivals' estates" if _alone(scene, room) else ""

    def draw(self, scene: Scene[Burgundy], room: Room) -> list[Text]:
        game = scene.game
        names = [Span(name(kind), f"{COLOURS[kind]} bold", marks.kind(kind)) for kind in Kind]
        points = [dim(f"{game.components.triplets[kind]} VP") for kind in Kind]
        rows: list[list[Text]] = [["", *names], [dim("Three:"), *points]]
        longest = room.width - _KINDS_WIDTH - 3
        for seat in [scene.focus] if _alone(scene, room) else scene.order:
            sets = [_sets(game.players[seat].estate, seat, kind, scene) for kind in Kind]
            rows.append([scene.who(seat, longest), *sets])
        if game.egon:
            rows.append(
                [scene.rival(EGON), *(_sets(game.egon.estate, None, k, scene) for k in Kind)]
            )
        used = width_of(rows[2][0]) + _KINDS_WIDTH
        return table(rows, room.width, gap=max(2, min(6, (room.width - used) // len(Kind) + 1)))

    def explain(self, scene: Scene[Burgundy]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {marks.kind(kind): _about_kind(game, kind) for kind in Kind}
        owners: list[tuple[int | None, Text, Estate]] = [
            (seat, scene.who(seat), player.estate) for seat, player in enumerate(game.players)
        ]
        if game.egon:
            owners.append((None, scene.rival(EGON), game.egon.estate))
        for seat, owner, estate in owners:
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


def _sets(estate: Estate, seat: int | None, kind: Kind, scene: Scene[Burgundy]) -> Text:
    """ "■ ◌ · ✓": the three spaces of the next set, and a tick for each finished one."""
    finished, begun = _progress(estate, kind)
    spaces: list[Text] = [Span("■", COLOURS[kind])] * begun
    if seat is not None and _would_land(scene, seat, kind):
        spaces.append(Span(PREVIEWED, "accent bold"))
    spaces += [Span("·", "line")] * (TRIPLET - len(spaces))
    ticks = Span("✓" * finished, "good bold")
    return marked([joined(spaces), " " if finished else "", ticks], marks.estate(seat, kind))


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
