"""What the coach says in the guided game of Troyes."""

from core.games.troyes import moves as m
from core.games.troyes.actions import stored_cubes
from core.games.troyes.pieces import Card
from core.games.troyes.state import Troyes
from tui.session.lessons import PREVIEW, TOOLS, farewell, may, titled
from tui.session.menu import Menu
from tui.session.presenter import Lesson

_settling = may(m.Settle)
_acting = may(m.Pass)
_BUILDINGS = ["building:palace", "building:bishopric", "building:city-hall"]


def _is_group(menu: Menu) -> bool:
    return menu.verb == "tick" and not menu.page and menu.title != "Flip"


LESSONS: list[Lesson[Troyes]] = [
    Lesson("Welcome! In 4 rounds, turn dice into more points (VP) than le Roy. Press n for more."),
    Lesson(
        "First settle six citizens. Each rolls you a die every round. Try two a building.",
        _settling,
        marks=_BUILDINGS,
    ),
    Lesson(
        "Palace dice are red, and fight. Bishopric: white, and build. City Hall: yellow, and earn.",
        _settling,
        marks=_BUILDINGS,
    ),
    Lesson(
        "A newcomer pushes a row's citizens to the right and out, so inner spaces are safer.",
        _settling,
        stage=titled("Bishopric", "City Hall"),
    ),
    Lesson("● marks what is yours. n is le Roy, the solo opponent, who plays by rolls.", _settling),
    Lesson(
        "Events send black dice. Match the highest with dice of yours; red counts double.",
        may(m.Beat),
    ),
    Lesson("Your dice are too weak. Reroll or flip some, or give way for 2 VP.", may(m.Concede)),
    Lesson(
        "Your dice are beside your name. An action spends 1 to 3 of one colour. Try the Cathedral.",
        lambda game: _acting(game) and may(m.Build)(game),
        row="Cathedral",
    ),
    Lesson(
        "Your best dice come ticked. A digit ticks or unticks one, and Enter on Play plays.",
        _acting,
        stage=_is_group,
    ),
    Lesson(
        "You may buy le Roy's dice too: 2d, 4d or 6d each, in a group of 1, 2 or 3.",
        _acting,
        stage=_is_group,
        marks=["deniers:0"],
    ),
    Lesson(
        "This takes a citizen. With no spare one, recruit for 2 influence, or move one of yours.",
        stage=titled("Who goes?"),
    ),
    Lesson(
        "No dice left? Buy one, or pass. The earlier you pass, the more deniers you get.",
        lambda game: _acting(game) and not game.district(0),
    ),
    Lesson(
        "Dice that add up to 9 work a ÷4 card twice. But first you pay to put a citizen on it.",
        may(m.Activate),
        marks=[f"card:{card}" for card in Card],
        row="Activate",
    ),
    Lesson(
        "Events strike in every round. Fight fills their dots with cubes; the most cubes win VP.",
        may(m.Fight),
        marks=[f"event:{place}" for place in range(5)],
        row="Fight",
    ),
    Lesson(
        "You have a stored cube. Tick it beside the dice of an action.",
        lambda game: _acting(game) and bool(stored_cubes(game)),
    ),
    Lesson(
        "d is deniers, your money. Each round brings 10d, less wages for red and white citizens.",
        lambda game: _acting(game) or game.round >= 2,
        marks=["deniers:0"],
    ),
    PREVIEW,
    TOOLS,
    Lesson(
        "inf is influence: 1 rerolls a die of yours, 4 flip three over, and 2 recruit a citizen.",
        _acting,
        marks=["influence:0"],
    ),
    Lesson(
        "One die places a citizen in a building, for one more die in each later round.",
        may(m.Enter),
        marks=_BUILDINGS,
        row="Place",
    ),
    Lesson(
        "The cathedral has three levels. Each without a cube of yours costs 2 VP at the end.",
        _acting,
    ),
    Lesson(
        "Le Roy acts by this table until his dice run out, so buying them slows him.",
        lambda game: _acting(game) and game.round >= 2,
        "Roy",
    ),
    Lesson(
        "When le Roy rolls an 8, a character scores for you both: 1, 3 or 6 VP at these steps.",
        lambda game: _acting(game) and game.round >= 2,
        "Players",
    ),
    Lesson(
        "Last round. Each event with a cube of yours scores 1 VP at the end.",
        lambda game: _acting(game) and game.round == game.last_round,
    ),
    farewell(lambda game: game.round >= 3),
]
