"""Each hidden pile is forgotten by a redeal, and what a seat has seen is not."""

import json

from msgspec.structs import replace

from core.engine.log import tell
from core.games.village.goals.pieces import Goal
from tests.core.games.village.positions import (
    act,
    at_sea,
    chests_at_home,
    end_round,
    lay,
    market,
    own,
    pile,
    play,
    skip_turn,
    table,
)


def redeals(game, seat, look, number=40):
    return {look(game.redeal(seat, seed)) for seed in range(number)}


def test_the_customer_pile_is_shuffled_and_the_market_is_not():
    game = table()
    assert len(redeals(game, 0, lambda g: g.customers)) == 40
    assert redeals(game, 0, lambda g: (g.stalls, g.queue)) == {(game.stalls, game.queue)}


def test_the_next_rounds_cubes_cannot_be_foreseen():
    def next_board(game):
        end_round(game)
        return str(game.cubes)

    assert len(redeals(table(), 0, next_board, 10)) == 10


def test_connys_fate_tiles_cannot_be_foreseen():
    def deaths(game):
        play(game, "take green from harvest", "pass")
        return len(game.dead)

    game = table(1)
    lay(game, harvest="3 green")
    game.conny.next_slot = 3
    assert redeals(game, 0, deaths) == {0, 1}


def test_of_the_inns_piles_only_the_tops_and_the_cards_slid_under_are_known():
    game = table(2, "inn")
    first, second, *_ = pile(game, 1).split()
    act(game, "inn", "slide pile 1 sending 1@farm")
    known = redeals(game, 1, lambda g: (pile(g, 1).split()[0], pile(g, 1).split()[-1]))
    assert known == {(second, first)}
    assert len(redeals(game, 1, lambda g: pile(g, 1).split()[1])) > 10


def test_only_the_noblewomans_owner_remembers_the_pile():
    deals = (table(2, "inn", seed=seed) for seed in range(99))
    game = next(deal for deal in deals if pile(deal, 1).startswith("noblewoman"))
    own(game, "coin")
    act(game, "inn", "slide pile 2 sending 1@farm", "recruit noblewoman with coin")
    play(game, "play noblewoman", "browse pile 3", "pass")
    assert redeals(game, 0, lambda g: pile(g, 3)) == {pile(game, 3)}
    assert len(redeals(game, 1, lambda g: pile(g, 3))) == 40


def test_a_chest_is_known_to_its_finder_alone_until_it_is_opened():
    game = table(2, "port")
    game.port = replace(game.port, chests=("3", "1", "1", "1", "2", "2"))
    at_sea(game, "i5")
    lines = tell(act(game, "travel", "load chest"), game.components)
    assert [line.secret for line in lines if "5 coins" in line.text] == [True]

    def found(game):
        return game.families[0].ship.chests

    assert redeals(game, 0, found) == {("3",)}
    assert redeals(game, 1, found) == {("1",), ("2",), ("3",)}
    assert redeals(game, 0, lambda g: g.port.chests[0]) == {"1", "2"}
    skip_turn(game)
    act(game, "travel", "return")
    skip_turn(game)
    assert game.view(1) != game.view(0)
    game.apply("open chest 1")
    assert redeals(game, 1, lambda g: g.port.chests[0]) == {"1", "2"}


def test_a_chest_sold_unopened_stays_a_secret():
    game = table(2, "port", "promos")
    chests_at_home(game, game.port.chests[0])
    game.port = replace(game.port, chests=game.port.chests[1:])
    market(game, "collector c01 c01")
    act(game, "market", "serve stall 1 with chest")
    assert len(redeals(game, 1, lambda g: g.families[0].ship.sold)) == 4
    assert len(redeals(game, 0, lambda g: g.families[0].ship.sold)) == 1


def test_another_familys_goals_are_dealt_afresh_and_ones_own_are_kept():
    game = table(2, "goals")
    mine = game.families[0].goals.secret
    assert redeals(game, 0, lambda g: g.families[0].goals.secret) == {mine}
    guesses = {
        goal for pair in redeals(game, 0, lambda g: g.families[1].goals.secret) for goal in pair
    }
    assert len(guesses) == 7 + 7 - 2
    assert '"secret"' not in json.dumps(game.view(None))


def test_a_goal_that_a_family_has_met_in_silence_is_not_dealt_to_it():
    deals = (table(2, "goals", seed=seed) for seed in range(99))
    game = next(g for g in deals if all(Goal.COACHMAN not in f.goals.secret for f in g.families))
    own(game, "2 horse 2 wagon")
    events = skip_turn(game)
    assert [any(event.uncovers_for(seat) for event in events) for seat in (0, 1)] == [False, True]
    own(game, "")
    assert Goal.COACHMAN not in redeals(game, 1, lambda g: g.families[0].goals.secret[0])
