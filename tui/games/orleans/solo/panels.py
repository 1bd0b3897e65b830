"""The Goals with their progress, and the Schedule of events."""

from core.engine.marks import Mark
from core.engine.words import count
from core.games.orleans import marks
from core.games.orleans.solo import marks as solo_marks
from core.games.orleans.solo.texts import event_effect, event_rule
from core.games.orleans.solo.values import Scheduled, scenario_values
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import pieces
from tui.games.orleans.about import about_supply
from tui.games.orleans.panels.events import supply_lines
from tui.games.orleans.solo import progress, words
from tui.games.orleans.solo.progress import Goal
from tui.session.scene import Scene
from tui.text.layout import labelled, table
from tui.text.spans import Span, Text, dim, good, joined, width_of, wrapped
from tui.widgets.panel import Form, Panel, Room

_LABELS = 10
_NARROW = 50
_NEXT_EVENTS = 3


class SoloPanel(Panel[Orleans]):
    FORMS = (Form.LEAST,)

    def is_in_play(self, scene: Scene[Orleans]) -> bool:
        return scene.game.solo is not None


class Goals(SoloPanel):
    NAME = "Goals"

    def note(self, scene: Scene[Orleans]) -> str:
        return progress.aim(scene.game)

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game = scene.game
        if not progress.is_dignitary(game):
            return _listed([(g, g.brief) for g in progress.objectives(game)], room.width)
        towns, placed = progress.town_citizens(game), progress.placed_citizens(game)
        lines = labelled(dim("In towns"), joined(map(_in_brief, towns), ", "), _LABELS, room.width)
        if room.form is Form.LEAST:
            others = joined(map(_named, placed), ", ") or dim("yet to be placed")
            return [*lines, *labelled(dim("Placed"), others, _LABELS, room.width)]
        return [*lines, *_listed([(goal, goal.state) for goal in placed], room.width)]

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {g.mark: progress.sentence(g) for g in progress.objectives(game)}
        if progress.is_dignitary(game):
            for goal in progress.town_citizens(game):
                things[goal.mark] = f"{progress.sentence(goal)} Enter the town to win its citizen."
            for goal in progress.placed_citizens(game):
                things[goal.mark] = f"A citizen: {progress.sentence(goal)}"
        return things


def _title(goal: Goal) -> Text:
    return [pieces.READY if goal.is_done else "·", " ", Span(goal.title, "bold", goal.mark)]


def _named(goal: Goal) -> Text:
    title = Span(goal.title, "good" if goal.is_done else "", goal.mark)
    return [pieces.READY, " ", title] if goal.is_done else title


def _in_brief(goal: Goal) -> Text:
    return [_named(goal), "" if goal.is_done else dim(f" ({goal.state})")]


def _listed(goals: list[tuple[Goal, Text]], width: int) -> list[Text]:
    indent = max((width_of(_title(goal)) for goal, _ in goals), default=0) + 2
    return [
        line
        for goal, text in goals
        for line in labelled(_title(goal), good("done") if goal.is_done else text, indent, width)
    ]


class Schedule(SoloPanel):
    NAME = "Schedule"

    def note(self, scene: Scene[Orleans]) -> str:
        return "as things stand for you"

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        later = len(list(words.stretches(scene.game))) - _NEXT_EVENTS
        return f"{count(later, 'more event')}: Tab" if room.form is Form.LEAST and later > 0 else ""

    def out_of_view(self, above: int, below: int) -> str:
        """The border of a side column has room for one direction only."""
        return super().out_of_view(0 if below and self.room.width < _NARROW else above, below)

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game = scene.game
        rows: list[list[Text]] = [
            [
                Span(words.span_of(first, last), "accent bold" if first == game.round else "dim"),
                Span(name(entry.event), "bold", solo_marks.scheduled(first)),
                joined([event_effect(entry, game.components), *_owed(game, entry)], "; "),
            ]
            for first, last, entry in words.stretches(game)
        ]
        rows = rows[:_NEXT_EVENTS] if room.form is Form.LEAST else rows
        if room.width >= _NARROW:
            return table(rows, room.width)
        told = ([when, " ", title, ": ", effect] for when, title, effect in rows)
        return [line for text in told for line in wrapped(text, room.width, indent=2)]

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        return {
            solo_marks.scheduled(n): f"Round {n}: {name(e.event)}. {event_rule(e, game.components)}"
            for n, e in enumerate(scenario_values(game).schedule, 1)
        }


def _owed(game: Orleans, entry: Scheduled) -> list[Span]:
    owed = progress.stake(game, entry)
    return [owed] if owed.text else []


class Supply(SoloPanel):
    NAME = "Supply"

    def note(self, scene: Scene[Orleans]) -> str:
        return "all that is left in this scenario"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        return supply_lines(scene.game, room.width)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        return {marks.SUPPLY: about_supply(scene.game)}
