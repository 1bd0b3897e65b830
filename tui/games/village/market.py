"""The Market page: the stalls, the queue, and what everyone has to sell."""

from core.engine.words import count, listing
from core.games.village.market import waiting
from core.games.village.pieces import GRAIN
from core.games.village.port.pieces import IMPORTS
from core.games.village.state import Village
from core.games.village.texts import CUSTOMER_NOTES, amounts
from tui.games.village import looks
from tui.games.village.looks import View
from tui.games.village.strip import WARES
from tui.old.canvas import Canvas
from tui.old.cards import draw_card, draw_slot
from tui.old.market import Stall, draw_market
from tui.text.spans import Span, Text, dim, joined, padded


def draw_page(canvas: Canvas, scene: View) -> None:
    game = scene.game
    y = _draw_tiles(canvas, game) if scene.roomy else draw_customers(canvas, game, 0, " Stalls ")
    terms = _terms(game)
    spare = canvas.height - y - len(scene.order) - 1
    y = canvas.write_lines(1, y, terms[:spare]) + (spare > len(terms) + 2)
    canvas.hline(0, y, title="For sale, and customers served")
    for row, seat in enumerate(scene.order, y + 1):
        served = Span(f"{len(game.families[seat].customers):2} served", "dim")
        wares = looks.owned(game, seat, (*WARES, GRAIN))
        line = looks.pieces(wares, canvas.width - 21, f"stock:{seat}") if wares else dim("nothing")
        canvas.write(1, row, [padded(scene.who(seat, 9), 10), line], width=canvas.width - 11)
        canvas.write_right(row, served, margin=1)


def _queue_title(game: Village) -> Text:
    return [" Queue ", dim(f"and {len(game.customers)} to come ")]


def draw_customers(canvas: Canvas, game: Village, y: int, title: Text) -> int:
    """The stalls and the queue as two lists. Returns the row after them."""
    half = canvas.width // 2

    def lines(row: tuple[str | None, ...], kind: str) -> list[Text]:
        found: list[Text] = []
        for spot, name in enumerate(row, 1):
            worth = looks.points(game.components, name) if name else ""
            wish = looks.wishes(game.components, name, half - 12) if name else dim("·")
            worth_mark = Span(worth, "bold", f"{kind}:{spot}")
            found.append([dim(f" {spot} "), padded(wish, min(half - 11, 22)), " ", worth_mark])
        return found

    stalls = [
        Stall(title, lines(game.stalls, "stall"), half + 1),
        Stall(_queue_title(game), lines(game.queue, "queue")),
    ]
    height = 1 + max(len(game.stalls), len(game.queue))
    draw_market(canvas, y, height, stalls)
    return y + height


def _draw_tiles(canvas: Canvas, game: Village) -> int:
    of = game.components
    for y, kind, row in ((0, "stall", game.stalls), (7, "queue", game.queue)):
        canvas.hline(0, y)
        canvas.write(0, y, _queue_title(game) if y else " Stalls ", "title")
        for spot, name in enumerate(row, 1):
            x = 17 * (spot - 1)
            if name is None:
                draw_slot(canvas, x, y + 1, 16, 6, "served")
                continue
            wants = of.customers[name].wants
            body = [[" ", looks.piece(item, wants.count(item))] for item in dict.fromkeys(wants)]
            title = name.title() if len(name) > 3 else ""
            worth, colour = looks.points(of, name), "brown" if y else "blue"
            draw_card(
                canvas, x, y + 1, 16, 6, title, worth, body, colour, f"{kind}:{spot}", f"{spot}"
            )
    return 14


def _terms(game: Village) -> list[Text]:
    of = game.components
    fee = [looks.pieces(of.market.fee), f" + {of.market.time} time"]
    lines: list[Text] = [[dim("Fee: "), fee, dim(", except for the caller's first sale")]]
    if "port" in game.options:
        offers = [
            [
                Span(item, looks.colour(item), f"import:{item}"),
                f" {of.port.imports[item].points} VP ",
                looks.pieces(of.port.imports[item].gift),
            ]
            for item in IMPORTS
        ]
        lines.append([dim("Always wanted: "), joined(offers)])
    if "marriage" in game.options:
        queue = ["the queue for ", looks.pieces(of.smuggler.queue_fee)]
        lines.append([dim("Smuggler: "), f"bread, tool {of.smuggler.points} VP each; ", queue])
    return lines


def customers_in_words(game: Village, queue: bool) -> str:
    named = []
    for _, name in waiting(game, queue):
        customer = game.components.customers[name]
        note = f" ({CUSTOMER_NOTES[name]})" if name in CUSTOMER_NOTES else ""
        named.append(f"{amounts(customer.wants)} for {count(customer.points, 'point')}{note}")
    return (
        f"Customers {'in the queue' if queue else 'at the stalls'}: {'; '.join(named) or 'none'}."
    )


def in_words(scene: View) -> list[str]:
    game, of = scene.game, scene.game.components
    lines = [
        customers_in_words(game, queue=False),
        customers_in_words(game, queue=True),
        f"Every sale but the caller's first costs {amounts(of.market.fee)} and "
        f"{of.market.time} time.",
    ]
    if "port" in game.options:
        prices = (f"{item} for {of.port.imports[item].points} points" for item in IMPORTS)
        lines.append(f"Always wanted: {listing(prices)}.")
    return lines + [
        f"{looks.sentence(looks.whose(scene, seat))} wares: "
        f"{amounts(looks.owned(game, seat, (*WARES, GRAIN)))}."
        for seat in scene.order
    ]
