"""The stages that settle an action: a project to give up, or what to trade for VP."""

from core.engine.amounts import VP, in_words
from core.engine.moves import Move
from core.games.burgundy import marks
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import ITEMS_PER_POINT
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import name
from core.games.burgundy.units import SILVER, WORKER
from tui.games.burgundy.menus.outlook import Outlook
from tui.games.burgundy.pieces import card_chip, card_word, gives, placed_with
from tui.games.burgundy.reference import ACTIONS, RULES
from tui.session.menu import Menu, Row
from tui.session.preview import tried
from tui.text.spans import dim, good


def giving_up(game: Burgundy, taking: m.Take | m.Keep | None = None) -> Menu:
    """After `taking`, or in a game that is waiting for it."""
    before: list[Move] = [taking] if taking else []
    rows = [
        Row(
            card_chip(move.card),
            cells=[gives(move.card, game.components), placed_with(move.card)],
            detail=[
                ["Discard the ", card_word(move.card), ", unplaced, to make room."],
                Outlook(game).standing(tried(game, [*before, move])),
            ],
            help=RULES["projects"],
            moves=[*before, move],
            marks=[marks.project(game.to_act, move.card)],
        )
        for move in _after(game, before).legal_moves()
        if isinstance(move, m.Discard)
    ]
    chosen = name(taking.card.face) if taking else ""
    return Menu("Which project will you give up?", rows, chosen=chosen, note="you may hold three")


def converting(game: Burgundy, action: m.Convert | None = None) -> Menu:
    """A row for each mix of workers and silver: fewest points first, silver before workers."""
    before: list[Move] = [action] if action else []
    ready = _after(game, before)
    player, rows = ready.player, []
    for points in range(1, (player.workers + player.silver) // ITEMS_PER_POINT + 1):
        items = points * ITEMS_PER_POINT
        for workers in range(max(0, items - player.silver), min(items, player.workers) + 1):
            payments = _payments(ready, workers, points)
            rows.append(
                Row(
                    ["Gain ", good(str(VP(points)))],
                    cells=[[dim("costs "), in_words([WORKER(workers), SILVER(items - workers)])]],
                    detail=Outlook(game).of(action, payments) if action else "",
                    help=ACTIONS[m.Convert],
                    moves=[*before, *payments],
                )
            )
    if m.Done() in ready.legal_moves():
        rows.append(Row("Stop trading", help=ACTIONS[m.Convert], moves=[m.Done()], key="p"))
    return Menu("What will you pay?", rows)


def _after(game: Burgundy, moves: list[Move]) -> Burgundy:
    copy = game.clone()
    for move in moves:
        copy.apply(move)
    return copy


def _payments(game: Burgundy, workers: int, points: int) -> list[Move]:
    """The moves that pay for `points` with that many workers, and the rest in silver."""
    moves: list[Move] = []
    for _ in range(points):
        paid = min(workers, ITEMS_PER_POINT)
        moves.append(m.Pay(paid, ITEMS_PER_POINT - paid))
        workers -= paid
    left = game.player.workers + game.player.silver - points * ITEMS_PER_POINT
    return [*moves, m.Done()] if left >= ITEMS_PER_POINT else moves
