"""A daily deal's result, as plain mode reads it out."""

from saves.game import SavedGame
from saves.hosting.players import players
from saves.hosting.presence import is_hosting
from tui.plain.console import Console
from tui.session.daily import par, words
from tui.session.daily.diary import Day, Diary, day_of

_SECONDS_TO_WAIT_FOR_PAR = 45


def tell_result(console: Console, saved: SavedGame) -> None:
    """If the game is a day's deal."""
    if day := day_of(console.library, saved):
        tell_day(console, Diary(console.library), day)


def _with_par(console: Console, day: Day) -> Day:
    """A result waits a little for it."""
    if day.par or not day.score:
        return day
    par.work_out(day.date)
    console.say("The hard bot is playing the same deal, for par.")
    par.wait_for(day.date, _SECONDS_TO_WAIT_FOR_PAR)
    return day._replace(par=par.known(day.date))


def tell_day(console: Console, diary: Diary, day: Day) -> None:
    day = _with_par(console, day)
    told = [words.par_sentence(day), *words.own_sentences(day, diary)]
    console.say("", f"The daily deal of {words.long_date(day.date)}: {words.game_name(day)}.")
    console.say(" ".join(filter(None, told)))
    if is_hosting():
        _tell_others(console, diary, day)
    if lines := words.to_paste(day):
        console.say("Three lines to paste to a friend:", *lines, "")


def _tell_others(console: Console, diary: Diary, day: Day) -> None:
    others = diary.others(diary.day(day.date), players())
    if others is None:
        console.say(words.OTHERS_LATER)
    elif others:
        results = ((name, filter(None, words.others_result(day, each))) for name, each in others)
        console.say("On this host:", *(f"{name}: {', '.join(how)}." for name, how in results))
