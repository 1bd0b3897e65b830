"""The daily deal."""

from saves.daily import games, pars
from saves.daily.attempts import Flaw
from saves.hosting.players import introduce
from saves.library import Library
from tests.tui.dailies import PAR, TODAY, ago, enter, finish
from tests.tui.driver import TMUX, library
from tests.tui.shots import Shot, each_shot
from tui.app import Fiefdom

MEDIUM, HUGE = (120, 30), (200, 50)
RESULTS = {1: (38, 35), 2: (13, 11), 3: (57, 54), 4: (33, 36), 5: (24, 34), 8: (36, 36)}
"""By how many days ago, with par."""


class Regular(Shot):
    """Someone who has played most days, but not yet today."""

    def app(self):
        own = library(theme=self.theme)
        pars.keep_par(TODAY, PAR)
        for number, (points, par) in RESULTS.items():
            enter(own, ago(number), points, par)
        enter(own, ago(6), 12, 13)
        enter(own, ago(11), 48, 52, flaw=Flaw.HINT)
        return Fiefdom(own, self.today(own), self.ascii_only, "truecolor")

    def today(self, own):
        return None


class Played(Regular):
    def today(self, own):
        enter(own, TODAY, 44)


class AtAHost(Played):
    def today(self, own):
        for name, points, flaw in (("Ann", 47, None), ("Bea", 52, Flaw.HINT), ("Carl", 22, None)):
            guest = Library.open(name)
            introduce(guest.owner, name)
            enter(guest, TODAY, points, flaw=flaw)
        super().today(own)


class JustEnded(Regular):
    def today(self, own):
        return finish(games.play(own, TODAY))


SHOTS = {
    "daily": AtAHost(None, "d", size=MEDIUM, published=True),
    "daily-small": AtAHost(None, "d"),
    "daily-unplayed": Regular(None, "d", size=TMUX),
    "daily-huge": Played(None, "d left left", size=HUGE),
    "daily-ascii": Played(None, "d left left", ascii_only=True),
    "daily-paste": Played(None, "d c"),
    "daily-home": AtAHost(None),
    "daily-score": JustEnded(None),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
