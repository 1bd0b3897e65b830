"""The reference's chapter of advice. A piece is given only if self-play bears it out."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.components import Components
from core.engine.words import count, listing
from core.games import GAMES
from tui.session.presenter import Topic
from tui.session.self_play import Findings, OptionEffects, findings_for, has_shipped_values

CHAPTER = "Strategy"
_WITHIN_THE_NOISE = 5
_METHOD = (
    "Each entry of this chapter ends with what the strong and the easy bot do in a game, on "
    "average, when they share a table."
)
_BANDS = (
    "Among easy, normal and strong bots, one score in six is weak, half are fair or better, and "
    "one in six is strong."
)


class Advice(Struct, frozen=True, kw_only=True):
    title: str
    text: str
    habit: str
    """The figure in the game's `self_play.toml` that it rests on."""
    measure: str
    """What that figure counts: "Triplets"."""
    avoids: bool = False
    """Good play has less of it."""

    def is_borne_out(self, findings: Findings) -> bool:
        habit = findings.habits.get(self.habit)
        return habit is not None and (habit.strong < habit.easy) == self.avoids


def strategy_chapter(
    game: str, of: Components, summary: str, advice: Sequence[Advice], scores_note: str = ""
) -> list[Topic]:
    findings = findings_for(game)
    entries = [
        Topic(CHAPTER, piece.title, f"{piece.text} {_evidence(piece, findings)}")
        for piece in advice
        if piece.is_borne_out(findings)
    ]
    scores = [
        *_bands(findings),
        _options(game, findings.solo_options, "Solo"),
        _options(game, findings.options, "With several players"),
        scores_note,
        _BANDS,
    ]
    if not has_shipped_values(of):
        scores.append("They played with the shipped values, from which yours differ.")
    return [
        Topic(CHAPTER, CHAPTER, f"{summary} {_METHOD}", "Strategie"),
        Topic(CHAPTER, "A good score", " ".join(filter(None, scores))),
        *entries,
    ]


def _evidence(advice: Advice, findings: Findings) -> str:
    habit = findings.habits[advice.habit]
    return f"({advice.measure}: strong {habit.strong}, easy {habit.easy}.)"


def _bands(findings: Findings) -> list[str]:
    return [
        f"{'Solo' if players == 1 else 'With ' + count(players, 'player')}, {bands}."
        for players, bands in findings.bands.items()
    ]


def _options(game: str, effects: OptionEffects, opening: str) -> str:
    named = {GAMES[game].options[name].title: points for name, points in effects.alone.items()}
    changes = [
        f"{abs(points)} {'more' if points > 0 else 'less'} with {title}"
        for title, points in {**named, "all expansions": effects.together}.items()
        if abs(points) > _WITHIN_THE_NOISE
    ]
    return f"{opening}, expect about {listing(changes)}." if changes else ""
