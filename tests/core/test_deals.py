"""Deal codes."""

from itertools import product

import pytest

from core import GAMES, new_game
from core.bots.levels import LEVELS
from core.deals import SEAT_KINDS, Deal, read_code, with_check
from core.engine.match import HUMAN, Match, Seat
from core.engine.rng import mix
from core.engine.words import SetupError

SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
EVERY_KIND = ("easy", HUMAN, "strong", "random", "normal")
GIVEN_OUT = {
    "AA070F": Deal("burgundy", (HUMAN,), (), 7),
    "A8GG1A": Deal("orleans", (HUMAN,), ("vierzon", "vierzon-a"), 0),
    "NA0ZZZ-ZZZZZZ-ZZZFW": Deal("burgundy", (HUMAN,), (), 2**64 - 1),
    "PSGS4D-5W3B73-KAADNN": Deal("troyes", (HUMAN, "casual", "hard"), (), 12345678901234567890),
    "TB5M1F-4HYZZZ-ZZZZZZ-ZZ72": Deal(
        "village", EVERY_KIND, ("inn", "port", "inn-b", "conny-die"), 2**64 - 3
    ),
}
"""These never change."""
PLACES = {
    "orleans": "ban-tiles mild-bathhouse dignitary dignitary-easy vierzon vierzon-a vierzon-b "
    "salesman salesman-a salesman-b",
    "troyes": "",
    "burgundy": "",
    "village": "inn port marriage goals promos inn-b marriage-b no-compensation conny-die",
}


@pytest.mark.parametrize("code, deal", GIVEN_OUT.items())
def test_a_code_that_was_given_out_keeps_its_meaning(code, deal):
    assert (deal.code, read_code(code)) == (code, deal)


def test_games_options_and_levels_keep_their_places():
    assert list(GAMES)[: len(PLACES)] == list(PLACES)
    for game, options in PLACES.items():
        assert list(GAMES[game].options)[: len(options.split())] == options.split()
    assert set(SEAT_KINDS) == {HUMAN, *LEVELS}


def test_every_set_up_has_a_code_of_at_most_22_characters():
    for info, kind in product(GAMES.values(), SEAT_KINDS):
        for players, chosen in product(info.player_counts, [(), *info.options, info.switches]):
            if players == 1 or str(chosen) not in info.scenarios:
                deal = Deal(info.name, (kind,) * players, info.check_setup(players, chosen), mix(1))
                assert read_code(deal.code) == deal and len(deal.code.replace("-", "")) <= 22


@pytest.mark.parametrize("seed", [-1, -(10**39), 2**64, 10**400])
def test_a_seed_beyond_64_bits_gets_the_code_of_the_same_game(seed):
    state = new_game("burgundy", 1, seed)
    deal = read_code(Deal.of(Match.begin(state, [Seat("Ann")], seed)).code)
    assert deal.first_position() == state and mix(deal.seed, 1) == mix(seed, 1)


@pytest.mark.parametrize(
    "typed",
    [
        "na0zzz-zzzzzz-zzzfw",
        " NAO ZZZ ZZZ\tZZZ ZZZFW\r\n",
        "`NAoZZZ–ZZZZZZ‑ZZZFW`.",
        "\ufeffＮＡ０ZZZ\u200bZZZZZZ\xa0ZZZFW",
    ],
)
def test_case_spaces_dashes_and_look_alikes_do_not_matter(typed):
    assert read_code(typed) == GIVEN_OUT["NA0ZZZ-ZZZZZZ-ZZZFW"]
    assert read_code("a8ggla") == read_code("A8GGIA") == GIVEN_OUT["A8GG1A"]


@pytest.mark.parametrize("code", GIVEN_OUT)
def test_any_wrong_swapped_lost_or_added_character_is_caught(code):
    code, slips = code.replace("-", ""), set()
    for at in range(len(code)):
        slips |= {code[:at] + sign + code[at + 1 :] for sign in SIGNS}
        slips |= {code[: at + 1] + sign + code[at + 1 :] for sign in SIGNS}
        slips.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
        slips.add(code[: at + 1] + code[at + 2 :])
    for slip in slips - {code}:
        with pytest.raises(SetupError, match="is mistyped"):
            read_code(slip)


@pytest.mark.parametrize(
    "typed, reason",
    [
        (" - ", "is empty"),
        ("AA070", "it has 5 characters, and one that begins with A has 6"),
        ("AA070G", "check character"),
        ("AA07ЖF", "it has Ж"),
        ("A" * 10**6, "far too long"),
        (with_check("WA070"), "newer Fiefdom: it has a format"),
        # Three bits each for the game, the number of seats and a seat, five to a character.
        (with_check("AF070"), "newer Fiefdom: it has a game"),
        (with_check("AAE70"), "newer Fiefdom: it has a bot level"),
        (with_check("AAG10"), "newer Fiefdom: it has an option"),
        (with_check("AA100"), "newer Fiefdom: it has a set-up"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_gives_the_reason(typed, reason):
    with pytest.raises(SetupError, match=reason):
        read_code(typed)
