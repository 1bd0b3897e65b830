"""The cathedral."""

from itertools import groupby

from core.engine.amounts import VP, in_words
from core.engine.marks import Mark
from core.engine.words import listing
from core.games.troyes import marks
from core.games.troyes.cathedral import missing_levels
from core.games.troyes.components import TroyesComponents
from core.games.troyes.events import Built
from core.games.troyes.pieces import COLUMNS, LEVELS
from core.games.troyes.state import Troyes
from core.games.troyes.units import INFLUENCE
from tui.games.troyes.pieces import sign, who
from tui.session.scene import Scene
from tui.text.glyphs import PREVIEWED
from tui.text.layout import centred, filled
from tui.text.spans import Span, Text, bold, dim, joined, marked, styled, warning, wrapped
from tui.widgets.panel import Form, Panel, Room

_LABEL = 8
_WIDE = 70


class Cathedral(Panel[Troyes]):
    NAME = "Cathedral"
    FORMS = (Form.LEAST,)
    PREVIEWS = True

    def footnote(self, scene: Scene[Troyes], room: Room) -> Text:
        if room.width >= _WIDE:
            return ""
        return f"-{scene.game.components.points.empty_level} VP per level you miss"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game, is_wide = scene.game, room.width >= _WIDE
        each, penalty = 5 if is_wide else 3, game.components.points.empty_level
        missing = missing_levels(game, scene.focus)
        lines: list[Text] = []
        for level in reversed(range(LEVELS)):
            stones = (_stone(scene, column, level, each) for column in range(COLUMNS))
            standing: Text = Span("  ✓ one of yours", "good")
            if level in missing:
                standing = warning(f"  none of yours: -{penalty} VP at the end")
            label = filled(dim(f"Level {level + 1}"), _LABEL)
            lines.append([label, joined(stones), standing if is_wide else ""])
        numbers = (centred(bold(str(column + 1)), each) for column in range(COLUMNS))
        lines.append(
            [filled(dim("Die"), _LABEL), joined(numbers), dim("  white dice" if is_wide else "")]
        )
        if room.form is Form.LEAST:
            return lines
        return [*lines, *wrapped(dim(_rewards(game.components)), room.width)]

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        game, of = scene.game, scene.game.components
        things: dict[Mark, Text] = {}
        for column, cubes in enumerate(game.cathedral):
            rule = (
                f". A white {column + 1} builds on the lowest free level of this column, for "
                f"{_reward(of, column)}. Each level without a cube of yours costs "
                f"{of.points.empty_level} VP at the end."
            )
            for level in range(LEVELS):
                holder = who(scene.names, cubes[level]) if level < len(cubes) else "A free space"
                things[marks.cathedral(column, level)] = [holder, rule]
        return things


def _stone(scene: Scene[Troyes], column: int, level: int, width: int) -> Text:
    game, piece = scene.game, Span("·", "dim")
    if level < len(game.cathedral[column]):
        piece = sign(game.cathedral[column][level])
    elif any(isinstance(e, Built) and (column, level) in e.places for e in scene.previewed):
        piece = Span(PREVIEWED, "accent bold")
    return marked(styled(centred(piece, width), "card"), marks.cathedral(column, level))


def _reward(of: TroyesComponents, column: int) -> str:
    rewards = of.cathedral
    return in_words([VP(rewards.vp[column]), INFLUENCE(rewards.influence[column])]) or "nothing"


def _rewards(of: TroyesComponents) -> str:
    runs = groupby(range(COLUMNS), lambda column: _reward(of, column))
    return "; ".join(
        f"{listing((str(column + 1) for column in columns), 'or')} gives {reward}"
        for reward, columns in runs
    )
