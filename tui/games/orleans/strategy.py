"""How to play Orléans well."""

from core.games.orleans.components import OrleansComponents
from tui.session.presenter import Topic
from tui.session.strategy import Advice, strategy_chapter

_SUMMARY = (
    "For the first third of the game, make your bag work better: draw more, take a strong place "
    "tile, and send away whoever is in the way. Then raise your status, and collect the stations "
    "and citizens that it multiplies. This is advice for two to four players."
)
ADVICE = [
    Advice(
        title="Stay at home at first",
        text="A trip brings one good, but a Knight, a Scholar or a place tile helps in every round "
        "after it. Give the first six rounds to the Castle, the Village and the University.",
        habit="early_trips",
        measure="Trips in rounds 1 to 6",
        avoids=True,
    ),
    Advice(
        title="Race for the best two tiles",
        text="The Bathhouse brings more followers out of your bag, and the School lets Scholars "
        "stand in for others. Either helps to fill your places in round after round.",
        habit="best_tiles",
        measure="Bathhouse or School taken",
    ),
    Advice(
        title="Keep your bag small",
        text="Recruit a follower for its step on the track. If you do not need it after that, send "
        "it through the Town Hall, from the first rounds on: the deed pays you, and you draw the "
        "useful ones more often.",
        habit="sent",
        measure="Followers sent to the deeds",
    ),
    Advice(
        title="Let technology do the work",
        text="A space with technology never needs a follower again. Put it on the places that you "
        "will use most, and the same draws pay for more actions.",
        habit="technology",
        measure="Technology placed",
    ),
    Advice(
        title="Aim for the top status",
        text="It multiplies every station and citizen, so with ten of them one more level is worth "
        "10 VP. Scholars are the quick way up, and the Scriptorium the slow one.",
        habit="status",
        measure="Final status",
    ),
    Advice(
        title="Travel in order to build",
        text="At a high status, a trading station is worth more than the good on the way to it. "
        "Once your bag runs well, plan each trip to a free town, and the Guildhall with it.",
        habit="stations",
        measure="Stations built",
    ),
    Advice(
        title="Be first to the citizens",
        text="Each scores as much as a station, and needs no trip. Watch who is near one on the "
        "tracks, and do not leave a deed one follower short for a rival to finish.",
        habit="citizens",
        measure="Citizens won",
    ),
    Advice(
        title="Coins are points",
        text="They make about half of a good score, far more than goods do. Boatmen and the deeds "
        "pay them, and so do tiles such as the Hospital, each time that you use them.",
        habit="coins",
        measure="Coins at the end",
    ),
]
_OPTIONS = "That is without options. A solo scenario has no score."


def strategy(of: OrleansComponents) -> list[Topic]:
    return strategy_chapter("orleans", of, _SUMMARY, ADVICE, _OPTIONS)
