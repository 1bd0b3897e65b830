from core import new_game
from core.games.orleans import moves as m
from core.games.orleans.positions import occupy
from core.games.orleans.solo import moves as s
from tests.core.games.orleans.positions import legal, play
from tests.core.games.orleans.solo.positions import acting
from tests.core.games.orleans.solo.test_recorded_games import RECORDS, replay
from tests.tui.driver import TMUX, library, match_at
from tests.tui.shots import Shot, each_shot
from tui.app import Fiefdom


def recorded(scenario, decision, round=1, offering=""):
    """The first such decision from that round on, in the scenario's recorded win."""

    def make():
        record = RECORDS[f"{scenario} won"]
        match = match_at(new_game("orleans", 1, record["seed"], [scenario]))
        for number, move in enumerate(", ".join(record["rounds"]).split(", ")):
            if number == match.move_count:
                game = match.state
                is_due = game.round >= round and isinstance(game.pending[-1], decision)
                if is_due and legal(game, offering):
                    return match
                match.play([move])
        raise AssertionError("the recorded game never got there")

    return make


def starving():
    return match_at(occupy(acting("salesman", 11, coins=3, goods="grain wool"), "market-stand"))


def technology_tax():
    game = acting("dignitary", 8, coins=3)
    for place in ("ship", "wagon"):
        occupy(game, place, "* . .")
    return match_at(play(game, "pass"))


def materials():
    goods = "grain cheese wine wool brocade brocade"
    game = acting("vierzon", 10, town="vierzon", goods=goods, coins=11, stations="blois")
    return match_at(play(game, "claim building-materials"))


class OnRecord(Shot):
    def app(self):
        own = library()
        for record in RECORDS:
            own.add(match_at(replay(record)))
        return Fiefdom(own, None, False, "truecolor")


DIGNITARY, VIERZON, SALESMAN = (
    recorded(scenario, m.Planning, 7) for scenario in ("dignitary", "vierzon", "salesman")
)

SHOTS = {
    "solo-citizens": Shot(recorded("dignitary", s.Appointing)),
    "solo-dignitary": Shot(DIGNITARY, size=TMUX),
    "solo-dignitary-goals": Shot(DIGNITARY, "tab tab"),
    "solo-dignitary-coach": Shot(recorded("dignitary", m.Acting, 5, "stage-coach"), "a"),
    "solo-dignitary-large": Shot(DIGNITARY, size=(200, 50)),
    "solo-technology-tax": Shot(technology_tax),
    "solo-vierzon": Shot(recorded("vierzon", m.Acting, 5, "claim")),
    "solo-vierzon-side": Shot(VIERZON, size=(120, 30)),
    "solo-vierzon-schedule": Shot(VIERZON, "tab tab tab"),
    "solo-amnesty": Shot(recorded("vierzon", s.Pardoning)),
    "solo-banishment": Shot(recorded("vierzon", s.Banishing)),
    "solo-materials": Shot(materials),
    "solo-last-claim": Shot(lambda: match_at(play(acting("vierzon", 8, coins=12), "pass"))),
    "solo-salesman": Shot(SALESMAN, size=(160, 42), published=True),
    "solo-salesman-ascii": Shot(SALESMAN, size=(120, 36), ascii_only=True),
    "solo-trade": Shot(recorded("salesman", m.Acting, 4, "market-stand"), "a"),
    "solo-meal": Shot(recorded("salesman", s.Dining, 3)),
    "solo-starving": Shot(starving, "p"),
    "solo-new-game": Shot(None, "6 left left down left down right down right"),
    "solo-records": OnRecord(None, "8 tab"),
    "solo-won": Shot(lambda: match_at(replay("dignitary won"))),
    "solo-lost": Shot(lambda: match_at(replay("salesman starved"))),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
