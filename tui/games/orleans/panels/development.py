"""The development track. Markers on one space stand one below the other, so it stays in line."""

from core.engine.marks import Mark
from core.games.orleans import marks
from core.games.orleans.state import Orleans
from tui.games.orleans.about import development_reward
from tui.games.orleans.panels.tracks import CITIZEN, HOOK, LANDING
from tui.session.scene import Scene
from tui.text.layout import beside
from tui.text.spans import Span, Text, bold, dim, marked, seat_sign, width_of
from tui.widgets.panel import Panel, Room
from tui.widgets.track import Space, thin_track

_LABELS = 12
_OVERHANG = 3
_REWARD = "┬"
_GAP = 2


class Development(Panel[Orleans]):
    NAME = "Development"
    PREVIEWS = True

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        worth = "" if scene.game.solo else "; at status 3, a station or citizen is worth 3 VP"
        return f"{_REWARD} marks a reward{worth}"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game, track = scene.game, scene.game.components.development
        width = room.width - _LABELS
        pitch = max(1, min(4, (width - _OVERHANG) // track.last))
        standing = [
            [seat_sign(seat) for seat in scene.order if game.players[seat].development == space]
            for space in range(track.last + 1)
        ]
        starting, standing[0] = standing[0], []
        ahead = range(game.players[scene.focus].development + 1, len(standing))
        # There is always room for the landing, so that a preview adds no line.
        depth = max(len(signs) + (n in ahead) for n, signs in enumerate(standing))
        for n in ahead:
            if marks.development(n) in scene.preview.marks:
                standing[n].insert(0, LANDING)
        rewards = {
            n: words for n in range(track.last + 1) if (words := development_reward(game, n))
        }
        spaces = [
            Space(
                Span(_REWARD, _colour(rewards[n])) if n in rewards else "",
                signs[:1],
                marks.development(n),
            )
            for n, signs in enumerate(standing)
        ]
        statuses = {n * pitch: bold(str(track.status_at[n])) for n in (0, *track.status)}
        crowds = [
            _at({n * pitch: signs[rank] for n, signs in enumerate(standing) if signs[rank:]})
            for rank in range(1, depth)
        ]
        lines = [
            _at(statuses),
            thin_track(spaces, pitch * track.last + 1),
            *crowds,
            *_under({n * pitch: words for n, words in rewards.items()}, width),
        ]
        labels: list[Text] = [dim("Status"), marked(bold("Development"), marks.development(0))]
        labels.append([HOOK, starting] if starting else "")
        return beside([labels, lines], [_LABELS], gap=0)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game, track = scene.game, scene.game.components.development
        things: dict[Mark, Text] = {}
        for space, status in enumerate(track.status_at):
            reward = development_reward(game, space)
            scores = "" if game.solo else f": each station and citizen scores {status} VP"
            things[marks.development(space)] = (
                f"Space {space} of the development track, with status {status}{scores}."
                + (f" Get here for: {reward}." if reward else "")
            )
        return things


def _colour(reward: str) -> str:
    return CITIZEN.style if reward == CITIZEN.text else ""


def _at(pieces: dict[int, Span]) -> list[Text]:
    """A line with each piece in its column."""
    line: list[Text] = []
    for column, piece in pieces.items():
        line += [" " * (column - width_of(line)), piece]
    return line


def _under(rewards: dict[int, str], width: int) -> list[Text]:
    """Each under its column. One that would run into the one before takes another line."""
    lines: list[list[Text]] = [[]]
    for column, words in rewards.items():
        centred = max(0, min(column - len(words) // 2, width - len(words)))
        latest = min(column, width - len(words))
        line = next((line for line in lines if not line or width_of(line) + _GAP <= latest), None)
        if line is None:
            lines.append(line := [])
        start = max(centred, width_of(line) + _GAP) if line else centred
        line += [" " * (start - width_of(line)), Span(words, _colour(words))]
    return [*lines]
