"""What the coach says in the guided game of Village. It follows on from the lessons."""

from collections.abc import Callable

from core.games.village import marks, pending
from core.games.village import moves as m
from core.games.village.death import chronicle_room, oldest, resting_place
from core.games.village.market import servable
from core.games.village.pieces import CALLING, CHRONICLE, FARM, PLAGUE, Item, Rest, Space
from core.games.village.state import Village
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell, may

_STALLS = [marks.customer(spot) for spot in (1, 2, 3)]
_CHRONICLE = [marks.rest(part) for part in CHRONICLE]


def _asks(kind: type[pending.Decision]) -> Callable[[Village], bool]:
    return lambda game: isinstance(game.decision, kind)


_is_turn = _asks(pending.Turn)


def _offers(space: Space) -> Callable[[Village], bool]:
    return lambda game: _is_turn(game) and bool(game.cubes[space])


def _holds(game: Village, *items: Item) -> bool:
    return any(game.families[0].stock[item] for item in items)


def _eldest_would_get_a_grave(game: Village) -> bool:
    rests = {resting_place(game, CALLING[who.place]) for who in oldest(game, 0)}
    return rests == {Rest.GRAVE}


TIPS: list[Tip[Village]] = [
    Tip("This is the solo game: you play for as many victory points (VP) as you can."),
    Tip(
        "A market day. Sell what you can: a pass is final. Only the caller's first sale is free "
        "of the fee.",
        _asks(pending.Selling),
    ),
    Tip(
        "One of your eldest dies. Choose one who goes to the chronicle, the book of the dead: a "
        "grave scores nothing.",
        _asks(pending.Dying),
        marks=_CHRONICLE,
    ),
    Tip(
        "The round ends with a mass. A coin gets your member from the black bag into the church "
        "for certain.",
        _asks(pending.BuyingOut),
    ),
    Tip(
        "Grain lifts a member in the church, for more VP. The most members there win 2 VP at each "
        "mass.",
        _asks(pending.Climbing),
    ),
    Tip(
        "Conny, your opponent, wants a cube like yours, and none is left. Give her one that you "
        "do not need.",
        _asks(pending.ChoosingForConny),
    ),
    Tip(
        "The end has come, and this is your last action. Unsold goods score nothing, so take the "
        "row with the most VP.",
        lambda game: game.ending is not None and _is_turn(game),
    ),
    Tip(
        "Your opponent, Conny, scores nothing. But after each cube of yours she takes one of the "
        "same colour.",
        _is_turn,
    ),
    Tip(
        "Each turn, take a cube and do its space's action. Start with Family: a child costs "
        "nothing, and all work needs members.",
        lambda game: _offers(Space.FAMILY)(game) and game.round == 1,
        row="Family",
    ),
    Tip(
        "You keep the cube, and each row says what its colour pays for. Take the one that you "
        "will need.",
        stage=at_stage("cube"),
    ),
    Tip(
        "Choose a good that a customer wants. Pay with cubes or grain, or have a member make it "
        "with time.",
        stage=at_stage("crafts"),
    ),
    Tip(
        "These customers give VP for goods, and Crafts is where you get them. Plan for one of "
        "them now.",
        _offers(Space.CRAFTS),
        panel="Market",
        marks=_STALLS,
        row="Crafts",
    ),
    Tip(
        "You have what a customer wants, and the Market still has its one cube. Take it before "
        "Conny does.",
        lambda game: _offers(Space.MARKET)(game) and bool(servable(game, 0)),
        row="Market",
    ),
    Tip(
        "You have spent time. After every 10, one of your eldest dies: the Time line shows how "
        "near that is.",
        lambda game: _is_turn(game) and game.families[0].time > 0,
        marks=[marks.lifetime(0)],
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "A plague cube costs 2 time and is not kept. Take one for its action, or to bring on a "
        "death that scores.",
        lambda game: _is_turn(game) and any(PLAGUE in cubes for cubes in game.cubes.values()),
    ),
    Tip(
        "The dead go into this book, the chronicle. Three, four or five of yours there score 4, 7 "
        "or 12 VP.",
        lambda game: game.families[0].time >= 5 or bool(game.dead),
        panel="Chronicle",
        marks=_CHRONICLE,
    ),
    Tip(
        "Conny's members die too, and take places in the chronicle. If you wait too long, none is "
        "left for yours.",
        lambda game: _is_turn(game) and any(dead.owner is None for dead in game.dead),
        marks=_CHRONICLE,
    ),
    Tip(
        "The chronicle has no place left where your eldest stand. Move one to a part with room "
        "before it dies.",
        lambda game: _is_turn(game) and _eldest_would_get_a_grave(game),
        panel="Chronicle",
        marks=_CHRONICLE,
    ),
    Tip(
        "Your farm is running out of members. Family brings a child, for nothing.",
        lambda game: (
            _offers(Space.FAMILY)(game)
            and game.round > 1
            and [who.place for who in game.families[0].members].count(FARM) <= 2
        ),
        row="Family",
    ),
    Tip(
        "A brown cube sends a member towards the church, where it scores while it lives. Send a "
        "young one.",
        _offers(Space.CHURCH),
        marks=[marks.space(Space.CHURCH)],
    ),
    Tip(
        "Two green cubes or a scroll put a member into the council. Its higher stages give VP, "
        "cubes and goods.",
        _offers(Space.COUNCIL),
        marks=[marks.space(Space.COUNCIL)],
    ),
    Tip(
        "Few cubes are left. The last one ends the round, and then new ones are laid out.",
        lambda game: _is_turn(game) and game.cubes_left <= 4,
    ),
    Tip(
        "A wagon, cubes and time take a member to a castle, and each new castle scores. Tab shows "
        "the rest of the board.",
        lambda game: _is_turn(game) and (game.round > 1 or _holds(game, Item.WAGON)),
        panel="Travel",
    ),
    Tip(
        "You could use the well: pay three cubes of one colour for any action. A coin counts as "
        "any cube.",
        may(m.Well),
    ),
    Tip(
        "The game ends when the chronicle or the graves are full. The header counts the deaths "
        "until then.",
        lambda game: game.round > 1 or min(chronicle_room(game), game.room[Rest.GRAVE]) <= 1,
        marks=[marks.rest(Rest.GRAVE)],
    ),
    farewell(lambda game: game.round >= 3),
]
