"""What the coach says in the guided game of Burgundy.

On its deal, the first row takes a card that the other die places, and Egon scores nothing
before round 3.
"""

from core.games.burgundy import marks
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import GOODS, MAX_PROJECTS, TRIPLET, Face, Kind
from core.games.burgundy.state import Burgundy
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell, may

SEED = 454

_HAND = [marks.die(0, die) for die in range(1, 7)]
_ESTATE = [marks.estate(0, kind) for kind in Kind]
_EGONS_ESTATE = [marks.estate(None, kind) for kind in Kind]


def _acting(game: Burgundy) -> bool:
    return game.pending == [m.Turn()]


def _has_pair(game: Burgundy) -> bool:
    return any(len(cards.cards) == TRIPLET - 1 for cards in game.player.estate.sets)


def _trails(game: Burgundy) -> bool:
    egon = game.rival()
    return egon is not None and egon.score > game.scores()[0]


TIPS: list[Tip[Burgundy]] = [
    Tip(
        "This is the solo game: you lose if Egon, your rival, has more VP when any round ends.",
        marks=_EGONS_ESTATE,
    ),
    Tip(
        "A triplet! As your bonus, workers make dice fit, and 3 silver buy an action.",
        may(m.TakeBonus),
    ),
    Tip(
        "Keep one of the three as a project, or use the die of one for an extra action.",
        lambda game: isinstance(game.pending[-1], m.Bought),
    ),
    Tip("Take an animal that you lack, or goods of the colour that you have.", may(m.Draw)),
    Tip(
        "Egon is ahead. Draw level before this round's sixth turn ends, or you lose.",
        lambda game: _acting(game) and _trails(game),
        marks=_EGONS_ESTATE,
    ),
    Tip(
        "With no project, take a card. The best is one that your other die can place.",
        lambda game: not game.player.projects and _acting(game) and may(m.Take)(game),
        marks=_HAND,
        row="Take",
    ),
    Tip(
        "Look at both numbers: the die that takes a card now, and the one that places it later.",
        stage=at_stage("Take"),
    ),
    Tip(
        "A project is worth nothing while it waits. Place it when its die comes.",
        lambda game: _acting(game) and may(m.Place)(game),
        row="Place",
    ),
    Tip("You have 3 silver. Buying is a second action, so do it soon.", may(m.Buy)),
    Tip(
        "Egon takes no turns. As each round begins, more cards go straight into his estate, and "
        "his triplets score like yours.",
        marks=_EGONS_ESTATE,
    ),
    Tip(
        "Only a full three scores, so look for more of the types that you have begun.",
        lambda game: bool(game.player.estate.sets),
        marks=_ESTATE,
    ),
    Tip(
        "You can hold only three projects. Taking a fourth costs you one of them.",
        lambda game: _acting(game) and len(game.player.projects) == MAX_PROJECTS,
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "No use for your dice? Hire workers, and the next ones will fit.",
        lambda game: _acting(game) and may(m.TopUpWorkers)(game),
    ),
    Tip(
        "You could sell goods. One die sells all of a colour, so wait until you have several.",
        may(m.Sell),
        marks=[marks.ware(0, good) for good in GOODS],
    ),
    Tip(
        "A Cloister is a joker: it can join any unfinished set. Three alone score 6 VP.",
        lambda game: any(card.face is Face.CLOISTER for card in game.player.projects),
    ),
    Tip(
        "One more card makes a triplet. Before Egon's of that type, it scores 1 VP more.", _has_pair
    ),
    Tip(
        "This panel shows the bonus of each round, and how many cards Egon will add.",
        lambda game: game.round >= 2 and _acting(game),
        panel="Rounds",
    ),
    Tip(
        "Placing a card of each of the seven types wins 3 VP, or 1 VP if Egon is there first.",
        lambda game: game.round >= 2,
        marks=[marks.ALL_SEVEN],
    ),
    Tip(
        "Tab brings the panels that are out of view, like this one. The menu still works.",
        lambda game: game.round >= 2 and _acting(game),
        "Players",
    ),
    Tip(
        "Last round. Unfinished sets score nothing. You can trade workers and silver for VP.",
        lambda game: game.round == 5,
    ),
    farewell(lambda game: game.round >= 3),
]
