"""The Goals page: your secret life goals with your progress, and those that have been met."""

from core.engine.words import listing
from core.games.village.goals.pieces import SILVER, Goal
from core.games.village.goals.texts import goal_name, goal_text, progress
from core.games.village.state import Village
from tui.games.village import looks
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.old.cards import draw_card
from tui.text.spans import Span, Text, dim, joined, padded, wrapped


def _own(scene: View) -> list[Goal]:
    """The viewer's two, silver first."""
    if scene.viewer is None:
        return []
    goals = scene.game.families[scene.viewer].goals
    return sorted((*goals.secret, *goals.achieved), key=list(Goal).index)


def _colour(goal: Goal) -> str:
    return "grey" if goal in SILVER else "yellow"


def _worth(game: Village, goal: Goal) -> str:
    key = f"goals.{'silver' if goal in SILVER else 'gold'}.{goal}.points"
    return f"{game.components.goals.points(goal)} VP{looks.unsure(game.components, key)}"


def _steps(game: Village, seat: int, goal: Goal, width: int) -> list[Text]:
    if goal in game.families[seat].goals.achieved:
        return [Span("✓ achieved", "good")]
    return [
        line
        for one in progress(game, seat, goal)
        for line in wrapped(
            Span(f"✓ {one}", "good") if one.have == one.needed else f"· {one}", width, 6
        )
    ]


def draw_page(canvas: Canvas, scene: View) -> None:
    game, seat = scene.game, looks.focus(scene)
    canvas.hline(0, 0, title=["Life goals ", dim("secret until they are met")])
    width, y = canvas.width // 2, 1
    bodies = {goal: _steps(game, seat, goal, width - 2) for goal in _own(scene)}
    for place, (goal, body) in enumerate(bodies.items()):
        height = 3 + max(4, *map(len, bodies.values()))
        name, worth = goal_name(goal).replace("Travelling ", ""), _worth(game, goal)
        draw_card(
            canvas,
            place * width,
            1,
            width,
            height,
            name,
            worth,
            body,
            _colour(goal),
            f"goal:{goal}",
        )
        y = 1 + height
    for other in scene.order:
        if other != scene.viewer:
            met = game.families[other].goals.achieved
            names: list[Text] = [
                Span(f"✓ {goal_name(goal)}", _colour(goal), f"goal:{goal}") for goal in met
            ]
            names += [dim(f"{2 - len(met)} secret")] * (len(met) < 2)
            y = canvas.write_lines(1, y, [[padded(scene.who(other, 9), 10), joined(names, ", ")]])
    in_play = game.components.goals.in_play(game.options)
    if scene.roomy and len(scene.order) > 1:
        canvas.hline(0, y, title="The goals in this game")
        for row, goal in enumerate(in_play, y + 1):
            name_column = padded(Span(goal_name(goal), _colour(goal)), 20)
            canvas.write(
                1, row, [name_column, goal_text(goal, game.components).removeprefix("Have ")]
            )


def secrets_in_words(scene: View) -> list[str]:
    game = scene.game
    if scene.viewer is None:
        return []
    return [
        f"Your secret goal {goal_name(goal)}, for {game.components.goals.points(goal)} VP: "
        + listing(f"{p.have} of {p.needed} {p.what}" for p in progress(game, scene.viewer, goal))
        + "."
        for goal in game.families[scene.viewer].goals.secret
    ]


def in_words(scene: View) -> list[str]:
    return secrets_in_words(scene) + [
        f"{looks.sentence(looks.whose(scene, seat))} achieved goals: "
        f"{listing(map(goal_name, scene.game.families[seat].goals.achieved)) or 'none'}."
        for seat in scene.order
    ]


def progress_lines(scene: View) -> list[Text]:
    """A line for each of the viewer's secret goals."""
    game, seat = scene.game, looks.focus(scene)
    return [
        [
            Span(goal_name(goal), _colour(goal), f"goal:{goal}"),
            dim(f" {_worth(game, goal)}: "),
            ", ".join(map(str, progress(game, seat, goal))),
        ]
        for goal in game.families[seat].goals.secret
    ]
