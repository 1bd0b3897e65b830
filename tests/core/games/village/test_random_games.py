"""Random games that reach the corners which evenly random play misses."""

import json
import random
import re

import pytest
from msgspec.structs import replace

from core import load_state, new_game
from core.games.village.inn.pieces import KEPT_TO_THE_END, PileCard, Villager
from core.games.village.pieces import CALLING, CHRONICLE, Place
from tests.core.games.village.positions import own

MOST_GAMES = 600
MOST_MOVES_AT_ONCE = 130
PLACES = {
    "council": "promote .@farm",
    "crafts": "train",
    "church": "devote|buy out",
    "travel": r"travel .@farm|load \d|hire k0[1-5]|make wagon",
}


def drinker(game):
    return "from (inn|church|council)|slide|recruit|play|beer|harvest|mill|promote|devote|buy out"


def sailor(game):
    """Keeps one of the oldest at sea until the quill is passed."""
    family = game.families[game.to_act]
    if family.at(Place.SHIP):
        return "from travel|sail to t.$|sail to .. with [^c]*$|plague|bury .*@ship"
    if not family.stock["coin"] and not family.ship.captain:
        return "^mill|^harvest|[^e] from (crafts|harvest)"
    return "[^e] from travel|return|hire k0[1-5]|load 1"


def chronicler(game):
    """Sends members to the callings that have room, and has them die there."""
    working = [CALLING.get(m.place, "church") for family in game.families for m in family.members]
    wanted = [part for part in PLACES if game.room[part] > working.count(part)]
    dying = [f"bury .*@{at}" for at, part in CALLING.items() if part != "grave" and game.room[part]]
    return "|".join([*(f"from {part}|{PLACES[part]}" for part in wanted), *dying, "birth"])


def voyager(game):
    return "from (inn|travel)|slide|recruit|play|beer|hire|load|devote|mill"


def weight(notation, liked):
    if liked.search(notation):
        return 200_000 if notation.startswith("play") else 2000
    return 30 if notation.startswith(("pass", "take")) else 1


def leaning_move(game, chooser, leaning):
    """Any legal move, but far likelier one whose notation fits the leaning."""
    moves, liked = game.legal_moves(), re.compile(leaning(game))
    return chooser.choices(moves, [weight(str(move), liked) for move in moves])[0]


def leaning_play(game, chooser, leaning):
    """Yields the legal moves of each decision."""
    while moves := game.legal_moves():
        yield moves
        game.apply(leaning_move(game, chooser, leaning))


def search(wanted, look, leanings, long_run):
    """What random games show, played until they have shown all that is wanted.

    The long run plays on, at every player count, and audits every position.
    """
    seen = set()
    for seed in range(MOST_GAMES):
        options = ["inn", "marriage", "goals", "promos", *["port"] * (seed % 3 > 0)]
        game = new_game("village", 1 + seed % 5 if long_run else 5, seed, options)
        for _ in leaning_play(game, random.Random(seed), leanings[seed % 2]):
            if long_run:
                game.audit()
        seen.update(look(game))
        if seen == wanted and not long_run:
            break
    return seen


def test_random_games_play_or_score_every_villager(long_run):
    def used(game):
        kept = [card for family in game.families for card in family.hand if card in KEPT_TO_THE_END]
        return [*game.inn.played, *kept]

    assert search(set(Villager), used, (drinker, voyager), long_run) == set(Villager)


def test_random_games_reach_all_three_endings(long_run):
    def ending(game):
        return ["chronicle" if game.ending.filled in CHRONICLE else game.ending.filled]

    endings = {"chronicle", "grave", "sea"}
    assert search(endings, ending, (sailor, chronicler), long_run) == endings


def rich_game(players, options, seed):
    """Most of the villagers are in the hands already, and every farm is well stocked."""
    game = new_game("village", players, seed, ["inn", "marriage", "no-compensation", *options])
    cards = [lying.card for pile in game.inn.piles for lying in pile]
    rest = [(PileCard(cards.pop(), public=True), PileCard(cards.pop())) for _ in game.inn.piles]
    game.inn = replace(game.inn, piles=tuple(rest))
    for seat, family in enumerate(game.families):
        family.hand = tuple(sorted(cards[seat::players]))
        own(
            game,
            "5 coin 4 grain 2 green brown pink orange scroll wagon ox 3 beer 2 bread tool",
            seat,
        )
        game.notice(seat)
    return game


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("options", [("goals", "promos"), ("port", "promos", "inn-b", "conny-die")])
def test_full_hands_keep_every_decision_sound(players, options, seeds):
    for seed in seeds:
        game = rich_game(players, options, seed)
        for moves in leaning_play(game, random.Random(seed), voyager):
            game.audit()
            notations = {str(move) for move in moves}
            assert len(notations) == len(moves) <= MOST_MOVES_AT_ONCE
            assert notations.isdisjoint(map(str, game.barred_moves()))
            told = [event.tell(game.components).text for event in game.events]
            assert not any(text.endswith(".") for text in told)
            if game.moves_made % 20 == 0:
                assert game.redeal(game.to_act, 1).legal_moves() == moves
                assert load_state(json.loads(json.dumps(game.to_dict()))) == game
