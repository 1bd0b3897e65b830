"""The card that the Noblewoman takes from inside a pile is its holder's secret."""

import json
import random

import pytest
from msgspec.structs import replace

from core import load_state
from core.engine.log import tell
from core.games.village.inn.pieces import PileCard, Villager, villagers_in_play
from core.games.village.inn.secret import hand_size
from core.games.village.pieces import Phase
from tests.core.games.village.positions import (
    act,
    hold,
    lay,
    leave_room,
    legal,
    live,
    market,
    own,
    pile,
    play,
    set_time,
    skip_turn,
    table,
)
from tests.core.games.village.test_random_games import leaning_move

FOR_A_COIN = {"smith", "scribe", "cattle-breeder", "wagon-builder"}


def browsing(unseen, slid="", options=(), players=2):
    """Ann looks through pile 1: the Abbot, then unseen cards, then those slid under."""
    game = table(players, "inn", *options)
    first = ["abbot", *unseen.split(), *slid.split()]
    rest = [c for c in villagers_in_play(game.options) if c not in (*first, "noblewoman")]
    piles = tuple(
        tuple(PileCard(Villager(c), at == 0 or c in slid.split()) for at, c in enumerate(cards))
        for cards in (first, rest[::2], rest[1::2])
    )
    game.inn = replace(game.inn, piles=piles)
    hold(game, "noblewoman")
    own(game, "coin 2 beer")
    play(game, "play noblewoman", "browse pile 1")
    return game


def guesses(game, look=lambda game: game.families[0].hand[0]):
    return {look(game.redeal(1, seed)) for seed in range(60)}


def test_the_others_learn_only_the_pile_and_the_price():
    game = browsing("smith bard")
    lines = tell(game.apply("recruit smith with coin"), game.components)
    assert [line.secret for line in lines if "Smith" in line.text] == [True]
    assert "smith" not in json.dumps(game.view(1)["inn"]) + str(game.view(1)["families"])
    assert hand_size(game.seen_by(1), 0) == 1
    assert guesses(game) == FOR_A_COIN
    assert game.redeal(0, 1).families[0].hand == ("smith",)


def test_the_top_card_is_no_secret_and_a_lone_player_needs_none():
    top, solo = browsing("smith"), browsing("smith", players=1)
    top.apply("recruit abbot with beer")
    solo.apply("recruit smith with coin")
    assert top.seen_by(None).families[0].hand == ("abbot",)
    assert solo.seen_by(None).families[0].hand == ("smith",)


@pytest.mark.parametrize("card", ["smith", "scribe"])
def test_nobody_can_tell_whether_it_was_a_card_that_they_saw_go_under(card):
    game = browsing("smith", slid="scribe nun")
    game.apply(f"recruit {card} with coin")
    deals = guesses(game, lambda game: (game.families[0].hand[0], *pile(game, 1).split()[1:]))
    assert {held for held, *_ in deals} == FOR_A_COIN
    assert all(inside == ["scribe", "nun"] for held, *inside in deals if held != "scribe")
    assert all(inside[-1] == "nun" for _, *inside in deals)


@pytest.mark.parametrize(
    ("card", "slides", "possible"),
    [("scribe", 2, {"scribe"}), ("smith", 1, FOR_A_COIN - {"scribe"})],
)
def test_what_comes_on_top_narrows_it_down(card, slides, possible):
    game = browsing("smith", slid="scribe cattle-breeder")
    game.apply(f"recruit {card} with coin")
    skip_turn(game)
    play(game, "pass")
    for _ in range(slides):
        live(game, "1@inn", game.to_act)
        act(game, "inn", "slide pile 1")
        while legal(game, "pass"):
            game.apply("pass")
    assert guesses(game) == possible - {"cattle-breeder"}


def test_playing_the_card_shows_it_and_what_is_left_in_the_pile():
    game = browsing("smith", slid="scribe nun")
    events = play(game, "recruit smith with coin", "play smith")
    assert any(event.uncovers_for(1) for event in events)
    assert pile(game.seen_by(1), 1) == "abbot scribe nun"


def test_a_secret_card_scores_only_at_the_end():
    game = browsing("medico")
    game.apply("recruit medico with beer+beer")
    assert game.scores_by_source()[0]["Villagers"] == 2
    leave_room(game, farm=0, grave=1)
    set_time(game, 9)
    act(game, "church", "devote 1@farm with time", "bury 1@farm", "pass")
    skip_turn(game)
    while game.to_act is not None:
        game.apply("pass")
    assert game.seen_by(1).scores_by_source()[0]["Villagers"] == 2 + 3


@pytest.mark.parametrize("card", ["nun", "barker", "juggler", "farmhand", "priest"])
def test_its_holder_is_asked_the_same_whichever_card_it_is(card):
    game = browsing(card)
    game.apply(f"recruit {card} with beer")
    own(game, "")
    live(game, "1@bag", 1)
    lay(game, market="green")
    market(game, "c19 c01 c01")
    game.apply("take green from market")
    asked = []
    while game.round == 1:
        if game.to_act == 0 and game.is_stop():
            asked.append((game.phase, type(game.decision).__name__))
        game.apply("pass")
    # For the Barker, a sale of the Farmhand's grain, the Juggler and the Priest.
    assert asked == [
        (Phase.MARKET, "Offering"),
        (Phase.MARKET, "Selling"),
        (Phase.ACTIONS, "Closing"),
        (Phase.MASS, "Offering"),
    ]


@pytest.mark.parametrize("options", [(), ("port", "marriage", "promos")])
@pytest.mark.parametrize("card", ["smith", "bard", "barker", "steward", "scrap-dealer"])
def test_the_game_goes_on_alike_for_the_others_whatever_the_card(card, options, seeds):
    """The same moves, made on another deal, lead to the same view and the same question."""

    def keeps_cards(game):
        return "from (inn|market|travel)|slide pile 1|hire|sail|serve|devote|^pass"

    for seed in seeds:
        game, chooser = (
            browsing(f"{card} miller", "scribe nun medico", options),
            random.Random(seed),
        )
        game.apply(legal(game, f"recruit {card}")[0])
        while game.inn.secret:
            other = game.redeal(1, game.moves_made)
            other.audit()
            assert other.view(1) == game.view(1) and other.scores() == game.scores()
            assert load_state(game.to_dict()) == game
            move = leaning_move(game, chooser, keeps_cards)
            events = game.apply(move)
            if move in other.legal_moves() and not any(e.uncovers_for(1) for e in events):
                other.apply(move)
                assert (other.view(1), other.question()) == (game.view(1), game.question())
                assert other.is_stop() == game.is_stop()
