"""Records, ratings and rivalries in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.bots.ladder import bot_ratings
from core.engine.log import YOU
from core.engine.match import HUMAN
from core.engine.words import count, fold, listing
from core.games import GAMES
from saves.library import Library
from saves.ratings import Rating, is_rated, rating_in
from saves.records import Record, Result, Rivalry, results
from tui.session.point_sources import Comparison
from tui.session.record_book import RecordBook
from tui.session.summaries import played, with_options

HOW_TO_BE_RATED = "Finish a game against bots, without hints or take-backs, to get one."
NO_FRIENDS = "Games with other people, at this keyboard or at a shared table, are compared here."
_CHANGES_TOLD = 20
_OPTIONS_NAMED = 3


def against(game: str, opponents: Sequence[str]) -> str:
    kinds = [
        count(number, "person", "people") if kind == HUMAN else count(number, f"{kind} bot")
        for kind, number in Counter(opponents).items()
    ]
    return listing(kinds) or f"{GAMES[game].solo_opponent} (solo)"


def is_scenario(record: Record) -> bool:
    return GAMES[record.game].scenario_in(record.options) is not None


def company(game: str, opponents: Sequence[str], options: Sequence[str]) -> str:
    """For a list: the opponents or the scenario, and the options or their number."""
    info = GAMES[game]
    switches = [name for name in options if name in info.switches]
    named = with_options(game, switches)
    if len(switches) > _OPTIONS_NAMED:
        named = f", with {len(switches)} options"
    return (info.scenario_title(options) or against(game, opponents)) + named


def set_up(game: str, opponents: Sequence[str], options: Sequence[str]) -> str:
    info = GAMES[game]
    if info.scenario_in(options):
        return info.title + with_options(game, options)
    return f"{info.title} against {against(game, opponents)}{with_options(game, options)}"


def help_taken(hints: int, take_backs: int) -> str:
    kinds = ((hints, "hint"), (take_backs, "take-back"))
    return listing(count(number, kind) for number, kind in kinds if number)


def heading(record: Record) -> str:
    told = set_up(record.game, record.opponents, record.options)
    return told if record.is_honest else f"{told}, with help"


def figures(record: Record) -> str:
    parts = [f"played {record.played}", f"won {record.won}"]
    if record.earliest_win:
        parts.append(f"earliest in round {record.earliest_win}")
    if record.mean is not None:
        parts += [f"best score {record.best}", f"mean {record.mean:.1f}"]
    return ", ".join(filter(None, [*parts, help_taken(record.hints, record.take_backs)]))


def record_in_words(record: Record) -> str:
    sentence = f"{heading(record)}: {figures(record)}."
    return f"{sentence} Best game: {record.best_verdict}" if record.best_verdict else sentence


def ending(result: Result) -> str:
    """ "won 50 to 41", "resigned", "scored 60"."""
    row, verb = result.row, "won" if result.won else "lost"
    if row.resigned is not None:
        return "resigned"
    if result.score is None:
        return f"{verb} in round {row.round}"
    others = [score for seat, score in enumerate(row.scores) if seat != result.seat]
    best = max(others, default=row.rival_score)
    return f"scored {result.score}" if best is None else f"{verb} {result.score} to {best}"


def game_in_words(result: Result) -> str:
    row = result.row
    aid = help_taken(row.hints, row.take_backs)
    told = f"{set_up(row.game, result.opponents, row.options)}: {ending(result)}"
    return f"{told}{f', with {aid}' if aid else ''}, played {played(row)}"


def why_unrated(result: Result) -> str:
    """A word or two. Empty for a game that is rated."""
    if is_rated(result):
        return ""
    if not result.is_honest:
        return "hints" if result.row.hints else "take-backs"
    return "friendly" if result.opponents else "solo"


def even_game(rating: Rating) -> str:
    level = rating.even_level
    return (
        f"The most even game is against {level}, rated {bot_ratings(rating.game)[level]}: "
        f"about {rating.chance_against(level):.0%} to win."
    )


def rating_in_words(rating: Rating) -> str:
    title = GAMES[rating.game].title
    if not rating.games:
        return f"No rating in {title} yet. {HOW_TO_BE_RATED}"
    kind = "Provisional rating" if rating.is_provisional else "Rating"
    games = count(rating.games, "rated game")
    return f"{kind} in {title}: {rating.value}, after {games}. {even_game(rating)}"


def history_in_words(rating: Rating) -> str:
    changes = rating.history[-_CHANGES_TOLD:]
    values = ", ".join(str(change.after) for change in changes)
    return (
        f"{GAMES[rating.game].title}, over the last {count(len(changes), 'rated game')}: "
        f"from {changes[0].before} to {values}."
    )


def rivalry_in_words(rivalry: Rivalry) -> str:
    ahead, level, behind = rivalry.tally()
    return (
        f"Against {rivalry.friend}: {count(len(rivalry.meetings), 'game')}; ahead in {ahead}, "
        f"behind in {behind}{f', level in {level}' if level else ''}."
    )


def basis(comparison: Comparison) -> str:
    own = "the last game" if comparison.games == 1 else f"the last {comparison.games} games"
    if not comparison.hard_scores:
        return f"Mean points of {own}."
    where = "solo" if comparison.is_solo else "at a table of two"
    return f"Means of {own}, and of hard's {comparison.hard_scores} scores {where}."


def lesson_of(comparison: Comparison) -> str:
    if (gap := comparison.widest_gap) is None or gap.hard is None:
        return ""
    return f"Most to gain: {gap.name}, where hard makes {gap.hard - gap.own:.0f} more."


def comparison_in_words(comparison: Comparison) -> Iterator[str]:
    yield basis(comparison)
    for name, own, hard in comparison.sources:
        yield f"{name}: {own:.1f}{'' if hard is None else f', hard {hard:.1f}'}."
    if lesson := lesson_of(comparison):
        yield lesson


def summary(book: RecordBook) -> Iterator[str]:
    """One person's ratings, records and rivalries."""
    yield "Your records:" if book.person == YOU else f"{book.person}'s records:"
    yield from map(rating_in_words, book.ratings())
    if not book.ratings():
        yield f"No rating yet. {HOW_TO_BE_RATED}"
    yield from map(record_in_words, book.records())
    yield from map(rivalry_in_words, book.rivalries())


def own_rating(library: Library, game: str) -> Rating:
    """The user's, for New game."""
    name = library.settings.name
    found = results(library.on_record(game), name)
    return rating_in(game, (result for result in found if fold(result.name) == fold(name)))
