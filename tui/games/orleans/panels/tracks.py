"""The character tracks. Markers hang under their space, or under its name before the first."""

from core.engine.marks import Mark
from core.games.orleans import marks
from core.games.orleans.pieces import TRACKS, Role
from core.games.orleans.solo.values import has_goods
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name, plural
from tui.games.orleans import guide, pieces
from tui.games.orleans.about import has_citizen, left_to_recruit, track_reward
from tui.session.scene import Scene
from tui.text.glyphs import PREVIEWED
from tui.text.layout import table
from tui.text.spans import Span, Text, dim, seat_sign
from tui.widgets.panel import Form, Room
from tui.widgets.track import Lane, Space, Track

LANDING = Span(PREVIEWED, "accent bold")
CITIZEN = Span("citizen", "accent")

HOOK = Span("└", "dim")


class Tracks(Track[Orleans]):
    NAME = "Tracks"
    FORMS = (Form.LEAST,)
    PREVIEWS = True

    def lanes(self, scene: Scene[Orleans]) -> list[Lane]:
        return [
            Lane(
                [_title(role), _standing(scene, role, 0)],
                [
                    Space(
                        _printed(scene.game, role, space),
                        _standing(scene, role, space),
                        marks.track_space(role, space),
                    )
                    for space in _spaces(scene.game, role)
                ],
            )
            for role in TRACKS
        ]

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        if room.form is not Form.LEAST:
            return super().draw(scene, room)
        return table([_in_one_line(scene, role) for role in TRACKS], room.width)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for role in TRACKS:
            left = f"{left_to_recruit(game, role)}."
            rule = guide.follower_rule(role, game.components)
            things[marks.track(role)] = [_title(role), f". {rule} {left}"]
            for space in _spaces(game, role):
                reward = track_reward(game, role, space)
                things[marks.track_space(role, space)] = (
                    f"Space {space} of the {plural(role)} track. The {name(role)} who takes you "
                    f"here brings {reward}. {left}"
                )
        return things


def _spaces(game: Orleans, role: Role) -> range:
    return range(1, game.components.tracks.last[role] + 1)


def _title(role: Role) -> Span:
    return Span(plural(role), f"{pieces.COLOURS[role]} bold", marks.track(role))


def _standing(scene: Scene[Orleans], role: Role, space: int) -> Text:
    players = scene.game.players
    signs = [seat_sign(seat) for seat in scene.order if players[seat].tracks[role] == space]
    is_next = space == players[scene.focus].tracks[role] + 1
    if is_next and marks.track_space(role, space) in scene.preview.marks:
        signs.append(LANDING)
    return [HOOK, signs] if signs else ""


def _printed(game: Orleans, role: Role, space: int) -> Text:
    tracks, citizen = game.components.tracks, has_citizen(game, role, space)
    match role:
        case Role.FARMER:
            return pieces.good_word(tracks.farmers[space - 1]) if has_goods(game) else dim("none")
        case Role.CRAFTSMAN:
            return "technology"
        case Role.TRADER:
            return "place tile"
        case Role.SCHOLAR:
            return f"develop {tracks.scholars[space - 1]}"
        case Role.BOATMAN:
            is_more = tracks.boatmen[space - 1] > 0
            reward = coins(tracks.boatmen[space - 1])
        case _:
            is_more = tracks.knights[space] != tracks.knights[space - 1]
            reward = f"draw {tracks.knights[space]}"
    if not citizen:
        return reward if is_more else dim("nothing" if game.solo else "citizen gone")
    return [reward, ", ", CITIZEN] if is_more else CITIZEN


def _in_one_line(scene: Scene[Orleans], role: Role) -> list[Text]:
    """In figures, since markers side by side would make a tie look like a lead."""
    game, spaces = scene.game, _spaces(scene.game, role)
    reached = [[seat_sign(seat), f" {game.players[seat].tracks[role]}"] for seat in scene.order]
    following = game.players[scene.focus].tracks[role] + 1
    reward: Text = dim("you are at the end")
    if following in spaces:
        brings = Span(track_reward(game, role, following), "", marks.track_space(role, following))
        reward = [dim("your next: "), brings]
    return [_title(role), *reached, dim(f"of {len(spaces)}"), reward]
