"""The table in sentences, for plain mode."""

from core.engine.words import count, listing
from core.games.burgundy.estate import is_unclaimed
from core.games.burgundy.moves import Bought
from core.games.burgundy.pieces import GOODS, TRIPLET, Estate, Kind, Player
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import bonus_name, card_name, counted, name, several
from core.games.burgundy.units import WARES
from tui.games.burgundy.pieces import sells_with
from tui.session.scene import Scene


def table_in_words(scene: Scene[Burgundy]) -> list[str]:
    game, seat = scene.game, scene.focus
    lines = [
        f"Display, by the {number}: {listing(map(card_name, row))}."
        for number, row in enumerate(game.display, 1)
        if row and scene.shows("Display")
    ]
    if scene.shows("Goods and animals"):
        tops = [str(WARES[pile[0]]()) for pile in game.piles if pile]
        lines.append(f"On top of the piles: {listing(tops) or 'nothing'}.")
    if rival := game.rival():
        lines.append(f"Egon has {rival.score} VP, to be matched when the round ends.")
    lines += _player_in_words(scene, seat)
    for decision in game.pending:
        if isinstance(decision, Bought):
            lines.append(f"Bought: {listing(map(card_name, decision.cards))}.")
    if dice := [str(dealt.card.die) for dealt in game.players[seat].hand if dealt.card.die]:
        lines.append(f"Dice in hand: {listing(dice)}.")
    return lines


def players_in_words(scene: Scene[Burgundy]) -> list[str]:
    game = scene.game
    lines = [line for seat in scene.order for line in _player_in_words(scene, seat)]
    if game.egon:
        lines.append(f"Egon's estate: {_estate_in_words(game.egon.estate)}.")
    else:
        lines.append(f"Start player card: {scene.names[game.start_card_holder]}.")
    free = [name(kind) for kind in Kind if is_unclaimed(game, kind)]
    bonuses = listing(map(bonus_name, game.components.bonuses(game.round)), "or")
    return [
        *lines,
        f"First triplets still to be won: {listing(free) or 'none'}.",
        f"VP for all seven types: {game.all_seven[0] if game.all_seven else 0}.",
        f"Bonus for a triplet in this round: {bonuses}.",
    ]


def _player_in_words(scene: Scene[Burgundy], seat: int) -> list[str]:
    game, player = scene.game, scene.game.players[seat]
    belongings = (
        f"{scene.names[seat]}: {game.scores()[seat]} VP, {count(player.workers, 'worker')}, "
        f"{player.silver} silver. Goods and animals: {_storage_in_words(game, player)}."
    )
    cards = (
        f"Estate: {_estate_in_words(player.estate)}. "
        f"Projects: {listing(map(card_name, player.projects)) or 'none'}."
    )
    return [belongings, cards] if scene.shows("Goods and animals") else [cards]


def _storage_in_words(game: Burgundy, player: Player) -> str:
    wares = [
        f"{WARES[ware](number)}"
        + (f" ({sells_with(ware, game.components)})" if ware in GOODS else "")
        for ware, number in player.storage.items()
        if number
    ]
    return listing(wares) or "none"


def _estate_in_words(estate: Estate) -> str:
    sets = (
        f"a triplet of {several(s.kind)}"
        if len(s.cards) == TRIPLET
        else counted(len(s.cards), s.kind)
        for s in estate.sets
    )
    return listing(sets) or "empty"
