"""A day's deal, par and result in words, for the screens and plain mode."""

from datetime import date

from core.engine.words import capitalised, count
from core.games import GAMES
from saves.daily.attempts import Attempt, Flaw
from saves.daily.scores import Score
from tui.session.daily import par
from tui.session.daily.diary import Day, Diary

RULES = (
    "One solo game a day, the same for everyone. Par is what the hard bot makes of it. "
    "Your first attempt counts, unless it takes a hint or a take-back."
)
OTHERS_LATER = "The others' results are shown once you have played."

_FLAWS = {
    Flaw.HINT: "it took a hint",
    Flaw.TAKE_BACK: "it took a take-back",
    Flaw.LATE: "it was begun on a later day",
    Flaw.SEEN: "another game showed the deal",
    Flaw.CLOCK: "the clock was set back",
    Flaw.DELETED: "its game was deleted",
    Flaw.AGAIN: "it was not the first attempt",
}
_SIDES = {1: "ahead of par", 0: "level with par", -1: "behind par"}
_SHORT_FLAWS = {Flaw.HINT: "with a hint", Flaw.TAKE_BACK: "with a take-back"}


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def game_name(day: Day) -> str:
    """ "Burgundy solo", "Orléans solo, The Dignitary"."""
    info = GAMES[day.deal.game]
    return ", ".join(filter(None, [f"{info.title} solo", info.scenario_title(day.deal.options)]))


def days_running(streak: int) -> str:
    return f"{count(streak, 'day')} running" if streak else ""


def short_score(day: Day, score: Score) -> str:
    """ "41 VP", "round 11", "3 objectives", "resigned"."""
    if score.resigned:
        return "resigned"
    return f"round {score.round}" if day.is_scenario and score.won else _points(day, score.points)


def whole_score(day: Day, score: Score) -> str:
    """ "41 VP, beat Egon", "won in round 11", "lost with 3 objectives"."""
    points = _points(day, score.points)
    if score.resigned:
        return f"resigned in round {score.round}"
    if day.is_scenario:
        return f"won in round {score.round}" if score.won else f"lost with {points}"
    if score.rival_points is None:
        return points
    return f"{points}, {'beat' if score.won else 'lost to'} {GAMES[day.deal.game].solo_opponent}"


def lead(day: Day, score: Score) -> int | None:
    """1 if it is better than par, 0 if level, -1 if worse."""
    if day.par is None:
        return None
    own, pars = score.merit(day.is_scenario), day.par.merit(day.is_scenario)
    return (own > pars) - (own < pars)


def side_of_par(day: Day, score: Score) -> str:
    side = None if score.resigned else lead(day, score)
    return "" if side is None else _SIDES[side]


def against_par(day: Day, score: Score) -> str:
    """ "3 VP ahead of par", "1 round behind par". A win and a loss have no distance."""
    if day.par is None or score.resigned:
        return ""
    words = side_of_par(day, score)
    if score.won != day.par.won or not lead(day, score):
        return words
    if day.is_scenario and score.won:
        return f"{count(abs(score.round - day.par.round), 'round')} {words}"
    return f"{_points(day, abs(score.points - day.par.points))} {words}"


def par_sentence(day: Day) -> str:
    if day.par:
        return f"Par: {whole_score(day, day.par)}."
    if par.is_coming(day.date):
        return "Par is being worked out."
    return "Par is not known." if day.score else "Par is worked out as you play."


def standing(attempt: Attempt, streak: int) -> str:
    """Whether it counts."""
    if attempt.flaw in (Flaw.LATE, Flaw.AGAIN):
        return f"For practice: {_FLAWS[attempt.flaw]}."
    if attempt.flaw:
        return f"It does not count: {_FLAWS[attempt.flaw]}."
    return f"It counts: {days_running(streak)}." if attempt.score else "It counts when it ends."


def own_sentences(day: Day, diary: Diary) -> list[str]:
    """How it went, and whether it counts."""
    attempt = day.attempt
    if attempt is None:
        if diary.would_count(day.date):
            return ["Not played yet.", ""]
        if day.date == diary.today:
            return ["Not played.", "It would be practice: the clock was set back."]
        return ["Not played.", "It can be played for practice."]
    if attempt.score is None:
        how = ["your game is under way" if day.is_under_way else "no result"]
    else:
        how = [f"you: {whole_score(day, attempt.score)}", against_par(day, attempt.score)]
    return [*map(_sentences, filter(None, how)), standing(attempt, day.streak)]


def score_remark(day: Day) -> str:
    """For the final score."""
    assert day.attempt and day.score
    gap = against_par(day, day.score)
    return f"Daily deal{f': {gap}' if gap else ''}. {standing(day.attempt, day.streak)}"


def play_label(day: Day, diary: Diary) -> str:
    return "Play on" if day.is_under_way else "Play" if diary.would_count(day.date) else "Practise"


def about_playing(day: Day, diary: Diary) -> str:
    if day.is_under_way:
        return "Enter plays on."
    if diary.would_count(day.date):
        return "Enter begins the attempt that counts."
    return "Enter plays it for practice."


def to_paste(day: Day) -> list[str]:
    """Three lines that give nothing of the deal away. None until there is a result."""
    attempt = day.attempt
    if attempt is None or attempt.score is None:
        return []
    flaw = attempt.flaw
    kind = _SHORT_FLAWS.get(flaw, "for practice") if flaw else days_running(day.streak)
    gap = against_par(day, attempt.score)
    gap += f" ({_par(day, day.par)})" if gap and day.par else ""
    return [
        f"Fiefdom daily deal {day.date}: {game_name(day)}",
        _sentences(whole_score(day, attempt.score), gap),
        f"{_sentences(kind)} To play it: fiefdom daily --date {day.date}",
    ]


def others_result(day: Day, attempt: Attempt) -> tuple[str, str]:
    """The score, and how it stands."""
    if attempt.score is None:
        return "still playing", ""
    flaw = attempt.flaw
    note = _SHORT_FLAWS.get(flaw, "not counted") if flaw else against_par(day, attempt.score)
    return whole_score(day, attempt.score), note


def home_notes(diary: Diary) -> list[str]:
    """For Home's row: the fullest first, and then shorter ones for narrower windows."""
    day = diary.day(diary.today)
    title, running = GAMES[day.deal.game].title, days_running(diary.streak)
    if day.score:
        state = against_par(day, day.score) or short_score(day, day.score)
        ways = [(title, state, running), (state, running), (state,), (f"{title}, played",)]
    elif day.is_under_way:
        ways = [(f"{title} solo, under way", running), (f"{title}, under way",)]
    else:
        goal = f"par is {short_score(day, day.par)}" if day.par else ""
        ways = [(f"{title} solo", goal, running), (title, goal, running), (f"{title} solo", goal)]
        ways += [(title, goal), (f"{title} solo",)]
    return [_sentences(*way).removesuffix(".") for way in ways]


def _par(day: Day, score: Score) -> str:
    is_plain = score.won or day.is_scenario
    return short_score(day, score) if is_plain else f"lost with {short_score(day, score)}"


def _points(day: Day, points: int) -> str:
    info = GAMES[day.deal.game]
    scenario = info.scenario_in(day.deal.options)
    return count(points, *info.options[scenario].counts) if scenario else f"{points} VP"


def _sentences(*parts: str) -> str:
    return " ".join(f"{capitalised(part)}." for part in parts if part)
