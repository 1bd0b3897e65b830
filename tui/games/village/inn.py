"""The Inn page: the three piles of villagers, and the cards in the families' hands."""

from itertools import groupby

from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.pieces import KEPT_TO_THE_END, PileCard, Villager
from core.games.village.inn.secret import hand_size
from core.games.village.inn.texts import card_text, effect, moment, villager_name
from core.games.village.pieces import Place
from core.games.village.state import Village
from core.games.village.texts import amounts
from tui.games.village import face_down, looks
from tui.games.village.looks import View
from tui.old.canvas import Canvas
from tui.old.cards import draw_card, draw_slot
from tui.text.spans import Span, Text, clipped, dim, joined, wrapped


def card_colour(card: Villager) -> str:
    if card in KEPT_TO_THE_END:
        return "violet"
    return "green" if moment(card) == moment(Villager.SMITH) else "blue"


def short_name(card: Villager) -> str:
    return "Jack" if card is Villager.JACK else villager_name(card)


def card_name(card: Villager) -> Span:
    return Span(short_name(card), card_colour(card), f"villager:{card}")


def _text(card: Villager, of: VillageComponents) -> str:
    table = {Villager.CHRONICLER: "inn.chronicler", Villager.TRAVELLER: "inn.traveller"}
    return effect(card, of) + " (?)" * (card in table and of.is_reconstructed(table[card]))


def draw_page(canvas: Canvas, scene: View) -> None:
    game, own = scene.game, looks.focus(scene)
    guests = looks.members(game, Place.INN)
    canvas.hline(0, 0, title=[looks.heading("Inn", "place:inn"), " " * bool(guests), guests])
    width, height = (28, 9) if scene.roomy else (18, _card_height(game, canvas.height - 3))
    for number, pile in enumerate(game.inn.piles, 1):
        _draw_pile(canvas.area((number - 1) * width, 1, width, height), game, number, pile)
    y = 1 + height
    if scene.roomy:
        y = _draw_known(canvas, game, y, width)
    hand = game.families[own].hand * face_down.is_open(scene, own)
    others = [s for s in scene.order if hand_size(game, s) and (s != own or not hand)]
    lines = [line for card in hand for line in wrapped(_held(game, own, card), canvas.width - 2, 2)]
    room = canvas.height - y - 1
    if len(lines) > room:
        lines = [clipped(_held(game, own, card), canvas.width - 1) for card in hand]
    if len(lines) > room:
        lines = wrapped(joined(map(card_name, hand), ", "), canvas.width - 2)
    title: Text = [scene.who(own), ": hand" if hand else ": no cards"]
    canvas.hline(0, y, title="Hands" if own in others else title)
    y = canvas.write_lines(1, y + 1, lines)
    for seat in others:
        held = game.families[seat].hand
        cards: Text = joined([*map(card_name, held), *face_down.unseen_cards(scene, seat)], ", ")
        if not face_down.is_open(scene, seat):
            cards = dim(count(hand_size(game, seat), "card"))
        y = canvas.write_lines(1, y, [[scene.who(seat), dim(": "), cards]])


def _card_height(game: Village, most: int) -> int:
    """What the wordiest top card needs, so that the hand gets the rest."""
    tops = [pile[0].card for pile in game.inn.piles if pile and pile[0].card]
    texts = [(moment(card), _text(card, game.components)) for card in tops]
    lines = [sum(len(wrapped(text, 16)) for text in both) for both in texts]
    return min(most, 3 + max([5, *lines]))


def _held(game: Village, seat: int, card: Villager) -> Text:
    now = f" ({card_points(game, seat, card)} VP now)" if card in KEPT_TO_THE_END else ""
    when = now or dim(f" {moment(card)}")
    return [card_name(card), when, f": {_text(card, game.components)}"]


def _draw_pile(canvas: Canvas, game: Village, number: int, pile: tuple[PileCard, ...]) -> None:
    of, width, height = game.components, canvas.width, canvas.height
    if not pile or (card := pile[0].card) is None:
        draw_slot(canvas, 0, 0, width, height, "empty")
        return
    doubt = looks.unsure(of, f"inn.villagers.{card}.price")
    price: Text = [" ", looks.pieces(of.inn.villagers[card].price), doubt, " "]
    body: list[Text] = [_text(card, of)]
    when = dim(moment(card).capitalize())
    if len(wrapped(when, width - 2)) + len(wrapped(body, width - 2)) <= height - 3:
        body.insert(0, when)
    name, colour = short_name(card), card_colour(card)
    draw_card(canvas, 0, 0, width, height, name, "", body, colour, f"villager:{card}")
    canvas.write(1, 0, [Span(f"[{number}]", "title", f"pile:{number}")])
    canvas.write_right(0, price, margin=1)
    following = pile[1].card if len(pile) > 1 else None
    below = f"next {short_name(following)}" if following else f"{len(pile) - 1} below"
    canvas.write(
        1, height - 1, dim(f" {below} " if len(below) < width - 3 else below), width=width - 2
    )


def _draw_known(canvas: Canvas, game: Village, y: int, width: int) -> int:
    """The cards under each top card, as far as the viewer has seen them."""
    end = y
    for place, pile in enumerate(game.inn.piles):
        if any(lying.card for lying in pile[1:]):
            names = [
                card_name(card) if card else dim(f"{len(list(run))} unseen")
                for card, run in groupby(lying.card for lying in pile[1:])
            ]
            lines = wrapped([dim("Below: "), joined(names, ", ")], width - 2)
            end = max(end, canvas.write_lines(place * width + 1, y, lines))
    return end


def in_words(scene: View) -> list[str]:
    game, of, lines = scene.game, scene.game.components, []
    for number, pile in enumerate(game.inn.piles, 1):
        if not pile or (card := pile[0].card) is None:
            lines.append(f"Pile {number} is empty.")
            continue
        following = pile[1].card if len(pile) > 1 else None
        lines.append(
            f"Pile {number}, of {count(len(pile), 'card')}: the {villager_name(card)}, for "
            f"{amounts(of.inn.villagers[card].price)}. {card_text(card, of)}."
            + (f" Next comes the {villager_name(following)}." if following else "")
        )
    for seat in scene.order:
        hand, size = game.families[seat].hand, hand_size(game, seat)
        if size and not face_down.is_open(scene, seat):
            lines.append(f"{scene.names[seat]} holds {count(size, 'card')}.")
        elif seat == looks.focus(scene):
            lines += [f"In hand: the {villager_name(c)}. {card_text(c, of)}." for c in hand]
        elif size:
            cards = listing([*map(villager_name, hand), *face_down.unseen_cards(scene, seat)])
            lines.append(f"{scene.names[seat]} holds {cards}.")
    return lines
