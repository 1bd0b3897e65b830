"""The Deeds page."""

from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    DEEDS,
    SENDERS,
    Deed,
    Follower,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    name,
)
from tui.games.orleans import looks
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import (
    Span,
    Text,
    dim,
    joined,
    seat_sign,
)


def reward(components: OrleansComponents, deed: Deed) -> str:
    values = components.deeds[deed]
    return coins(values.coins) + f" or {values.development} DP" * bool(values.development)


def free_spaces(game: Orleans, deed: Deed, gap: str) -> Text:
    wanted = [Span(role[0], looks.COLOURS[role]) for role in game.deeds[deed]]
    return joined(wanted, gap) or dim("done")


def _spaces(game: Orleans, deed: Deed, wide: bool) -> list[Text]:
    """The spaces of each kind fill up from the left."""
    needs, drawn = game.components.deeds[deed].needs, list[Text]()
    for index, role in enumerate(needs):
        before, taken = needs[:index].count(role), needs.count(role) - game.deeds[deed].count(role)
        piece = Follower(role) if before < taken else None
        space = looks.space(role, piece, f"deed:{deed}:{role}" * (before == taken))
        drawn.append(space if wide else space._replace(text=space.text[1]))
    return drawn if wide else joined(drawn)


def draw_deeds(canvas: Canvas, scene: Scene[Orleans]) -> None:
    game, wide = scene.game, scene.roomy
    canvas.hline(0, 0, title="Beneficial Deeds")
    for number, deed in enumerate(DEEDS):
        y = 2 + 2 * number if wide else 1 + number
        winners = [seat_sign(s) for s, player in enumerate(game.players) if deed in player.deeds]
        canvas.write(1, y, Span(name(deed), "dim" if winners else "", f"deed:{deed}"))
        canvas.write(25 if wide else 23, y, _spaces(game, deed, wide))
        pays = reward(game.components, deed)
        canvas.write(59 if wide else 44, y, dim(pays if wide or "DP" not in pays else "$ or DP"))
        canvas.write(76 if wide else 52, y, winners or looks.CITIZEN)
    seat = looks.focus(scene)
    y = 19 if wide else 10
    senders = [place for place in SENDERS if place in game.players[seat].places]
    held = ([f"{name(place)} ", looks.spaces(game, seat, place, wide=True)] for place in senders)
    canvas.write(1, y, joined(held, "   "))
    canvas.area(0, 0, canvas.width - 1).paragraph(
        1,
        y + 2,
        dim(
            "Each follower sent earns the reward, and stays for good. Nobody can stand in. "
            "Whoever fills the last space wins the deed's citizen (§)."
        ),
    )
