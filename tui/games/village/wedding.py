"""The Wedding page: the ceremony's ranks, and where the couples live."""

from core.engine.words import count, listing
from core.games.village.marriage.ceremony import bonus
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.marriage.wedding import Guest, couples_per_wedding, guests
from core.games.village.pieces import CUBE, HOMES, RANKS, Place
from core.games.village.state import Village
from core.games.village.texts import amounts, place_name
from tui.games.village import looks
from tui.games.village.board import place_label
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.text.spans import Span, Text, dim, joined, padded

PINK = Span("pink", "pink")


def _doubt(game: Village, rank: Place) -> str:
    side = "b" if "marriage-b" in game.options else "a"
    return looks.unsure(game.components, f"marriage.sides.{side}.{rank}.gifts")


def bonus_signs(game: Village, rank: Place) -> Text:
    """`O or G`, `* for **`."""
    reward = bonus(game, rank)
    parts: list[Text] = [joined(map(looks.pieces, reward.gifts), " or ")] * bool(reward.gifts)
    parts += [f"{reward.points} VP"] * bool(reward.points)
    parts += [[looks.cube(CUBE), " for ", looks.cube(CUBE, reward.swap)]] * bool(reward.swap)
    return [joined(parts, ", "), _doubt(game, rank)] if parts else ""


def _figure(guest: Guest) -> Text:
    seat, member = guest
    return PINK if seat is None else looks.member(seat, member)


def _couples(game: Village, home: Place) -> list[list[Guest]]:
    couples: dict[int, list[Guest]] = {}
    for guest in guests(game):
        if guest[1].place is home:
            couples.setdefault(guest[1].couple, []).append(guest)
    return [couples[number] for number in sorted(couples)]


def _die(game: Village, place: Place) -> Text:
    faces = game.components.marriage.die.items()
    cubes = [looks.cube(colour) for colour, face in faces if place in (face.rank, face.home)]
    return [cubes, looks.unsure(game.components, "marriage.die.pink.rank") * bool(cubes)]


def _how_many(game: Village) -> str:
    return f"the highest {2 * couples_per_wedding(game)} marry after mass"


def draw_page(canvas: Canvas, scene: View) -> None:
    game, of = scene.game, scene.game.components
    step, wide = 1 + scene.roomy, 6 * scene.roomy
    canvas.hline(0, 0, title=["Ceremony ", dim(_how_many(game))])
    standing = {guest[1].place: guest for guest in guests(game)}
    y = 1 + scene.roomy
    for number, rank in enumerate(RANKS, 1):
        figure = _figure(standing[rank]) if rank in standing else dim("·")
        reward = bonus_text(bonus(game, rank))
        die = _die(game, rank)
        line = [
            padded(place_label(f"Rank {number}", rank), 8 + wide),
            padded(figure, 6 + wide),
            padded([reward, _doubt(game, rank) * bool(bonus_signs(game, rank))], 27 + wide),
            [dim("die "), die] if rank in [face.rank for face in of.marriage.die.values()] else "",
        ]
        canvas.write(1, y, line)
        y += step
    canvas.hline(0, y, title=["Couples ", dim("and each spouse's favour at a wedding")])
    y += 1 + scene.roomy
    for home in HOMES:
        favours = of.marriage.favours.get(home)
        favour = joined(map(looks.pieces, favours), dim(" or ")) if favours else "a child"
        die = [dim("die "), _die(game, home)] if favours else ""
        name = padded(place_label(home.title(), home), 8 + wide)
        canvas.write(1, y, [name, padded(favour, 33 + 2 * wide), die])
        pairs = [joined(map(_figure, couple), dim("&")) for couple in _couples(game, home)]
        canvas.write(9 + wide, y + 1, joined(pairs, "  ") or dim("·"))
        y += 1 + step
    price = [looks.pieces(of.marriage.price), f" + {of.marriage.time} time"]
    if y < canvas.height:
        canvas.write(
            1,
            canvas.height - 1,
            [dim("To enter: "), price, dim(". The die adds a "), PINK, dim(" member.")],
        )


def in_words(scene: View) -> list[str]:
    game, of = scene.game, scene.game.components

    def named(guest: Guest) -> str:
        seat, member = guest
        return "a pink member" if seat is None else looks.member_in_words(scene, seat, member)

    standing = {guest[1].place: named(guest) for guest in guests(game)}
    lines = [
        f"Entering the ceremony costs {amounts(of.marriage.price)} and {of.marriage.time} time. "
        f"After mass, the highest ranks make {count(couples_per_wedding(game), 'couple')}."
    ]
    lines += [
        f"Rank {number}, {bonus_text(bonus(game, rank))}: {standing.get(rank, 'free')}."
        for number, rank in enumerate(RANKS, 1)
    ]
    for home in HOMES:
        couples = "; ".join(listing(map(named, couple)) for couple in _couples(game, home))
        name = place_name(home).capitalize()
        lines.append(f"{name}, for {favour_text(home, of)}: {couples or 'nobody'}.")
    return lines
