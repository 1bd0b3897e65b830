"""How Village's cubes, goods and members look in a line of text."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from core.engine.log import with_names
from core.games.village.components import VillageComponents
from core.games.village.events import member_mark
from core.games.village.pieces import (
    COIN,
    CUBE,
    LIGHTHOUSES,
    MARKER,
    PLAGUE,
    Item,
    Member,
    Place,
    Space,
    in_order,
)
from core.games.village.promos import WITH_A_BONUS
from core.games.village.state import Village
from core.games.village.texts import CUBE_LETTERS, amount, member_name, member_sign
from tui.session.presenter import Scene
from tui.text.glyphs import SEATS
from tui.text.spans import Span, Text, clipped, dim, joined, marked, spans, width_of

View = Scene[Village]

CONNY = Span("C", "violet bold")
SHORT = {
    **{item: item[:2].title() for item in Item if item not in (*CUBE_LETTERS, COIN, CUBE)},
    MARKER: "next",
}
COLOUR_OF = {
    Item.SCROLL: "beige",
    Item.HORSE: "white",
    Item.OX: "red",
    Item.PLOW: "grey",
    Item.WAGON: "blue",
    Item.BEER: "orange",
    Item.BREAD: "beige",
    Item.TOOL: "grey",
    Item.COCOA: "brown",
    Item.TEA: "teal",
    Item.CHEST: "violet",
    Item.GRAIN: "yellow",
    COIN: "yellow",
    MARKER: "accent",
    PLAGUE: "black",
    CUBE: "white",
}
_SIGNS = {**CUBE_LETTERS, CUBE: "*", COIN: "$"}
_ITEM_OF_SIGN = {sign: item for item, sign in _SIGNS.items()}


def colour(item: Item) -> str:
    return COLOUR_OF.get(item, str(item))


def cube(item: Item, number: int = 1, mark: str = "", solid: bool = False) -> Span:
    """Only the cubes that lie on the board are `solid`, so that they stand out."""
    return Span(_SIGNS[item] * number, f"{colour(item)} bold{' fill' * solid}", mark)


def piece(item: Item, number: int = 1, short: bool = False, mark: str = "") -> Span:
    """`OO`, `$`, `2 grain`, or for short `2Gr`."""
    if item is COIN:
        return Span("$" * number if number < 4 else f"{number}$", colour(item), mark)
    if item in _SIGNS:
        return cube(item, number, mark)
    if short:
        return Span(f"{number if number > 1 else ''}{SHORT[item]}", colour(item), mark)
    return Span(amount(item, number) if number > 1 else str(item), colour(item), mark)


def pieces(items: Iterable[Item], width: int = 200, mark: str = "") -> list[Text]:
    """`wagon BP`, with the goods cut to two letters if the words do not fit.

    Each kind of piece is marked `<mark>:<item>`.
    """
    counts = Counter(in_order(items))

    def line(short: bool) -> list[Text]:
        parts: list[Text] = []
        for before, (item, number) in zip([None, *counts], counts.items(), strict=False):
            gap = "" if before is None or (before in _SIGNS and item in _SIGNS) else " "
            gap = ", " if gap and not short and item not in _SIGNS else gap
            parts += gap, piece(item, number, short, mark and f"{mark}:{item}")
        return parts

    return fitting(width, line(False), line(True))


def fitting(width: int, *texts: Text) -> list[Text]:
    """The first that fits, or else the last."""
    return [next((text for text in texts if width_of(text) <= width), texts[-1])]


def owned(game: Village, seat: int, kinds: Iterable[Item]) -> list[Item]:
    stock = game.families[seat].stock
    return [item for item in kinds for _ in range(stock[item])]


def cubes_on(game: Village, space: Space, width: int = 200, solid: bool = True) -> list[Text]:
    runs = [cube(c, n, f"cube:{space}:{c}", solid) for c, n in Counter(game.cubes[space]).items()]
    return fitting(width, joined(runs), runs) if runs else [dim("·")]


def sign(owner: int | None) -> Span:
    return CONNY if owner is None else Span(SEATS[owner], f"seat{owner}")


def member(owner: int | None, who: Member, with_sign: bool = True) -> Span:
    """`●1`, or `●1+` with bread."""
    own = sign(owner)
    style = own.style.removesuffix(" bold")
    return Span(own.text * with_sign + member_sign(who), style, member_mark(owner, who))


def short_place(place: Place) -> str:
    """ "smithy", "council 2", "castle A"."""
    kind, _, which = place.partition("-")
    return kind if place in LIGHTHOUSES else f"{kind} {which.upper()}".strip()


def sentence(text: str) -> str:
    """With a capital, and the rest as it is."""
    return text[:1].upper() + text[1:]


def standing(game: Village, places: Collection[Place]) -> list[tuple[int | None, Member]]:
    return [
        (owner, who)
        for owner in game.owners()
        for who in game.household(owner).members
        if who.place in places
    ]


def members(game: Village, *places: Place, width: int = 200) -> list[Span]:
    """`●1 ●2 ▲1`, or in a tight spot `●12▲1`."""
    there = standing(game, places)
    families = [
        [member(owner, who, not n) for n, (_, who) in enumerate(group)]
        for owner, group in groupby(there, key=lambda entry: entry[0])
    ]
    airy = joined(member(*entry) for entry in there)
    return clipped(fitting(width, airy, joined(families), families), width)


def unsure(of: VillageComponents, *keys: str) -> str:
    """`?` if any of these values is reconstructed."""
    return "?" * any(map(of.is_reconstructed, keys))


def points(of: VillageComponents, customer: str) -> str:
    doubt = unsure(of, f"customers.{customer}.wants", f"customers.{customer}.points")
    bonus = "+" * (customer in WITH_A_BONUS)
    return f"{of.customers[customer].points}{bonus} VP{doubt}"


def wishes(of: VillageComponents, customer: str, width: int = 200) -> Text:
    wants = of.customers[customer].wants
    return pieces(wants, width) if wants else "nothing"


def heading(text: str, mark: str = "") -> list[Span]:
    return marked(Span(text, "title"), mark)


def whose(scene: View, owner: int | None) -> str:
    """ "your", "Odo's"."""
    return "Conny's" if owner is None else with_names(f"{{{owner}}}'s", scene.names)


def member_in_words(scene: View, owner: int | None, who: Member) -> str:
    return f"{whose(scene, owner)} {member_name(who).removeprefix('a ')}"


def focus(scene: View) -> int:
    """The seat whose things are shown in detail."""
    return (scene.game.to_act or 0) if scene.viewer is None else scene.viewer


def shares(needs: Sequence[int], width: int) -> list[int]:
    """Widths for columns: what each needs, with what is left or lacking spread evenly."""
    widths = list(needs)
    while sum(widths) > width:
        widths[widths.index(max(widths))] -= 1
    while sum(widths) < width:
        widths[widths.index(min(widths))] += 1
    return widths


def in_words(text: Text) -> str:
    """A menu row's signs, spelled out for plain mode."""
    words = []
    for span in spans(text):
        if found := re.fullmatch(rf"[{SEATS}{CONNY.text}](\d)(\+?)", span.text):
            words.append(f"a {found[1]}{' with bread' * bool(found[2])}")
        elif span.style and re.fullmatch(r"([OGBPX*$])\1*", span.text):
            words.append(f" {amount(_ITEM_OF_SIGN[span.text[0]], len(span.text))} ")
        elif span.style and (found := re.fullmatch(r"(\d+|(?!Ox))([A-Z][a-z])", span.text)):
            item = next(item for item, short in SHORT.items() if short == found[2])
            words.append(amount(item, int(found[1])) if found[1] else item)
        else:
            words.append(span.text)
    return " ".join("".join(words).split())
