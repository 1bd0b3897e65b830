import pytest

from core.games.orleans.positions import followers, leave_free, occupy
from tests.core.games.orleans.positions import legal, play, ready, refuses


@pytest.mark.parametrize(
    ("deed", "needs", "coins"),
    [
        ("city-wall", "F F F C C C T K K K", 1),
        ("papal-conclave", "K M M", 3),
        ("defeating-the-plague", "F B T S S", 2),
        ("astronomy", "T S S", 1),
        ("boatmens-guild", "B B B S", 1),
        ("cathedral", "C C T T M M", 2),
        ("peace-treaty", "K K S M", 2),
        ("canalization", "F F F B B B C C T T", 1),
    ],
)
def test_each_space_of_a_deed_pays_and_the_last_gives_its_citizen(deed, needs, coins):
    game = play(occupy(ready("scriptorium"), "town-hall", ". ."), "scriptorium", "pass")
    player = game.players[0]
    for letter in needs.split():
        assert player.citizens == 0
        play(
            occupy(game, "town-hall", f"{letter} ."), f"town-hall {followers(letter)[0]} to {deed}"
        )
    assert (player.coins, player.citizens) == (5 + coins * len(needs.split()), 1)
    assert player.followers() == list(followers("F' B' C' T' K S"))


def test_canalization_gives_a_coin_or_a_point_for_each_follower():
    game = ready("town-hall", "F B")
    play(
        game,
        "town-hall farmer to canalization for development",
        "town-hall boatman to canalization",
    )
    assert (game.players[0].coins, game.players[0].development, game.to_act) == (6, 1, 1)


def test_canalization_may_be_chosen_at_the_end_of_the_development_track():
    assert "town-hall farmer to canalization for development" in legal(
        ready("town-hall", development=30)
    )


def test_a_monk_stands_in_for_nobody_at_the_deeds():
    game = ready("town-hall", "M .")
    assert {move.deed for move in game.legal_moves()[:-1]} == {
        "papal-conclave",
        "cathedral",
        "peace-treaty",
    }


def test_the_school_is_no_help_at_the_deeds():
    assert not legal(ready("town-hall", "S .", tiles="school"), "town-hall scholar to city-wall")


def test_a_follower_that_is_kept_may_go_in_a_later_action():
    game = play(ready("town-hall", "K M"), "town-hall knight to city-wall", "done", "pass")
    assert "town-hall monk to cathedral" in legal(game)


def test_the_second_follower_cannot_take_the_space_that_the_first_filled():
    game = play(ready("town-hall", "K K"), "town-hall knight to papal-conclave")
    assert legal(game) == [
        "town-hall knight to city-wall",
        "town-hall knight to peace-treaty",
        "done",
    ]


def test_the_town_hall_needs_a_deed_with_a_space_for_its_follower():
    game = ready("town-hall", "M .")
    for deed in ("papal-conclave", "cathedral", "peace-treaty"):
        leave_free(game, deed)
    refuses(game, "town-hall", "No deed has a free space")


def test_the_tower_sends_two_followers_in_one_action():
    game = ready("gunpowder-tower", "K M")
    play(game, "gunpowder-tower knight to papal-conclave", "gunpowder-tower monk to papal-conclave")
    assert (game.players[0].coins, game.to_act) == (11, 1)


def test_a_marked_follower_in_the_tower_is_never_sent():
    game = play(ready("gunpowder-tower", "F' K"), "gunpowder-tower knight to city-wall", "pass")
    assert (legal(game), game.players[0].in_tower) == (["pass"], ("own-farmer",))
