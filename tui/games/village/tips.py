"""What the coach says in the guided game of Village."""

from collections.abc import Callable

from core.games.village import marks, pending
from core.games.village import moves as m
from core.games.village.death import chronicle_room
from core.games.village.pieces import CHRONICLE, FARM, PLAGUE, Item, Rest, Space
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


TIPS: list[Tip[Village]] = [
    Tip(
        "Welcome! Lead a family through the generations, and win victory points (VP) by trade, "
        "office, travel and a fine death.",
    ),
    Tip(
        "Market day: serve customers for VP. All but the caller's first sale cost a green cube "
        "and time.",
        _asks(pending.Selling),
    ),
    Tip(
        "Pick who dies. Where they stand decides their place in the chronicle.",
        _asks(pending.Dying),
        marks=_CHRONICLE,
    ),
    Tip(
        "Mass: a coin gets your member out of the bag, into the church. Or leave it to chance.",
        _asks(pending.BuyingOut),
    ),
    Tip(
        "Grain lifts a member in the church. The most members there win 2 VP at each mass.",
        _asks(pending.Climbing),
    ),
    Tip(
        "Conny, the solo opponent, takes a cube like yours. None is left, so you choose hers.",
        _asks(pending.ChoosingForConny),
    ),
    Tip(
        "The end has come: this is your last action. Only a last mass follows.",
        lambda game: game.ending is not None and _is_turn(game),
    ),
    Tip(
        "Each turn, take one cube from an action space, and then do that space's action. Try "
        "Harvest.",
        _offers(Space.HARVEST),
        row="Harvest",
    ),
    Tip(
        "You keep the cube, and each row says what its colour pays for later. Take any.",
        stage=at_stage("cube"),
    ),
    Tip(
        "Buy a good with cubes or grain, or spend time on it. Once a member has trained there, "
        "it takes less time.",
        stage=at_stage("crafts"),
    ),
    Tip(
        "Your farm shows your cubes and goods, and where your members are. The digit "
        "is a member's generation.",
        lambda game: _is_turn(game) and game.moves_made > 0,
    ),
    Tip(
        "Work takes time. Whenever your ● passes the † on your time track, one of your eldest "
        "dies.",
        lambda game: _is_turn(game) and game.families[0].time > 0,
    ),
    Tip(
        "These customers pay VP for goods, at the Market. Crafts makes the goods: try it.",
        _offers(Space.CRAFTS),
        panel="Market",
        marks=_STALLS,
        row="Crafts",
    ),
    Tip(
        "Conny scores nothing. She takes a cube after each of yours; her dead fill the chronicle.",
        lambda game: _is_turn(game) and bool(game.conny and game.conny.cubes),
        marks=_CHRONICLE,
    ),
    Tip(
        "A plague cube costs 2 time and is not kept, but you still get the action.",
        lambda game: _is_turn(game) and any(PLAGUE in cubes for cubes in game.cubes.values()),
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "Death pays: 3, 4 or 5 of yours in the chronicle score 4, 7 or 12 VP. Graves score none.",
        lambda game: game.families[0].time >= 5 or bool(game.dead),
        panel="Chronicle",
        marks=_CHRONICLE,
    ),
    Tip(
        "Most work needs a member from your farm. Family brings a new one.",
        lambda game: (
            _offers(Space.FAMILY)(game)
            and (game.round > 1 or [who.place for who in game.families[0].members].count(FARM) <= 2)
        ),
        row="Family",
    ),
    Tip(
        "Two green cubes or a scroll put a member on the Council, for privileges and final VP.",
        _offers(Space.COUNCIL),
        marks=[marks.space(Space.COUNCIL)],
    ),
    Tip(
        "Church: a brown cube puts a member in the bag. Drawn at mass, it scores at the end.",
        _offers(Space.CHURCH),
        marks=[marks.space(Space.CHURCH)],
    ),
    Tip(
        "The last cube ends the round with a mass. Then new cubes are drawn.",
        lambda game: _is_turn(game) and game.cubes_left <= 4,
    ),
    Tip(
        "Travel costs a wagon, cubes and time. Each new castle rewards you. Tab shows the rest "
        "of the board.",
        lambda game: _is_turn(game) and (game.round > 1 or _holds(game, Item.WAGON)),
        panel="Travel",
    ),
    Tip(
        "Three cubes of one colour buy any action at the Well. A coin counts as any cube.",
        may(m.Well),
    ),
    Tip(
        "The game ends when the chronicle or the graves are full. The header counts down.",
        lambda game: game.round > 1 or min(chronicle_room(game), game.room[Rest.GRAVE]) <= 1,
        marks=[marks.rest(Rest.GRAVE)],
    ),
    farewell(lambda game: game.round >= 3),
]
