import re
from itertools import islice
from statistics import median_low

import pytest

from core import new_game
from core.bots.levels import Bot
from core.bots.lines import Span, Stretch
from core.bots.review import judge
from tests.conformance.reading import codes_in
from tests.conformance.setups import Setup
from tests.core.bots.blunders import BLUNDERS
from tests.core.games.burgundy.positions import last_turn, position
from tests.tui.aids import EASY
from tui.session.reasons import ROOM, explain
from tui.session.reasons.argument import argue
from tui.session.reasons.claims import aims, differences, outlooks
from tui.session.reasons.sentences import Teller
from tui.session.reasons.titles import all_titles
from tui.session.reasons.topics import Certainty, Claim, Fact, reasons_for

NAMES = ["You", "Odo", "Isaut"]
ALL = ("inn", "port", "marriage", "goals")
SETUPS = [
    Setup("burgundy", 1),
    Setup("orleans", 2),
    Setup("orleans", 1, ("salesman",)),
    Setup("troyes", 1),
    Setup("village", 1, ALL),
    *(
        pytest.param(setup, marks=pytest.mark.long)
        for setup in (
            Setup("burgundy", 3),
            Setup("orleans", 1, ("dignitary",)),
            Setup("orleans", 1, ("vierzon",)),
            Setup("troyes", 3),
            Setup("village", 1),
            Setup("village", 3, ALL),
        )
    ),
]


def why(state, better, worse, names=NAMES):
    def moves(notations):
        copy, found = state.clone(), []
        for notation in notations.split("; "):
            found.append(copy.find_move(notation))
            copy.play(found[-1])
        return tuple(found)

    return explain(state.redeal(0, 0), moves(better), moves(worse), names)


@pytest.mark.parametrize(
    ("game", "seed", "words"),
    [
        ("orleans", 1, "win a citizen|build a trading station|VP in goods"),
        ("troyes", 0, r"With a pass you .*leave \d dice unused"),
        ("village", 1, "have a child"),
    ],
)
def test_a_planted_blunder_is_found_and_explained(game, seed, words):
    state = new_game(game, 2, seed)
    while not (blunder := state.to_act == 0 and BLUNDERS[game](state)):
        for move in EASY.plans(state)[0].step[: 1 if game == "village" else None]:
            state.play(move)
    verdict = judge(state, (blunder,))
    assert re.search(words, explain(state.redeal(0, 0), verdict.better, (blunder,), NAMES))


def test_a_triplet_that_is_missed_in_the_last_turn_is_found_and_explained():
    state = last_turn(estate=["ship-2 ship-3"], projects="ship-1")
    blunder = (state.find_move("silver with 1"),)
    verdict = judge(state, blunder)
    assert verdict.loss >= 4
    reason = explain(state.redeal(0, 0), verdict.better, blunder, NAMES)
    assert "finish three Ships, for 4 VP" in reason


def test_what_comes_too_late_is_called_so():
    state = last_turn(estate=["ship-2 ship-3"], projects="ship-1 mine-1", silver=0, points=20)
    reason = why(state, "place ship-1 with 1", "place mine-1 with 1")
    assert re.search(r"finish three Ships.* silver, too late to spend\.$", reason)


def test_falling_behind_egon_is_the_harm_that_is_told():
    state = position(
        1,
        round="B",
        turn=6,
        estate=["ship-2 ship-3"],
        projects="ship-1",
        egon=["mine-1 mine-2 mine-3"],
    )
    assert "fall behind Egon, which loses the game" in why(
        state, "place ship-1 with 1", "workers with 1"
    )


def test_a_seat_that_is_not_yours_is_spoken_of_by_name():
    state = last_turn(estate=["ship-2 ship-3"], projects="ship-1", points=20)
    reason = why(state, "place ship-1 with 1", "silver with 1", ["Odo", "You"])
    assert "Odo finishes three Ships" in reason
    assert "you" not in reason.lower()


def test_a_reason_is_the_same_whatever_is_hidden():
    state = new_game("burgundy", 2, 1)
    better, worse = ((move,) for move in state.legal_moves()[:2])
    one, other = (outlooks(state.redeal(0, seed), [better, worse], EASY) for seed in (1, 2))
    assert argue(state, *one) == argue(state, *other)


def compared(setup):
    """Every fifth decision that has several plans, with its best and its worst played on."""
    state, number = setup.deal(), 0
    while state.to_act is not None:
        plans = EASY.plans(state)
        number += len(plans) > 1
        if len(plans) > 1 and number % 5 == 0:
            redealt = state.redeal(state.to_act, 0)
            yield redealt, *outlooks(redealt, [plans[0].moves, plans[-1].moves], EASY)
        state.play(plans[0].moves[0])


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_every_claim_is_borne_out_by_the_lines_and_can_be_told(setup, long_run):
    checked = 0
    for game, better, worse in islice(compared(setup), None if long_run else 2):
        teller = Teller(game, NAMES)
        for one, other in ((better, worse), (worse, better)):
            for claim in differences(game, one, other):
                check(claim, one.lines, other.lines)
                check_words(teller.merits("", [claim], [claim]))
                checked += 1
            for aim in aims(game, one):
                check_words(teller.plan([aim]))
        argument = argue(game, better, worse)
        if argument.merits or argument.harms:
            *_, shortest = teller.versions(argument, better.plan, worse.plan, is_best=True)
            assert 0 < len(shortest) <= ROOM
    assert checked


def check(claim, lines, others):
    fact = claim.fact

    def counts(line):
        return fact.topic.count(line[claim.span], fact.owner).get(fact.subject, 0)

    gaps = [counts(line) - counts(other) for line, other in zip(lines, others, strict=True)]
    leads = [gap for gap in gaps if gap > 0]
    least = {Certainty.ALWAYS: 1, Certainty.USUALLY: 2 / 3, Certainty.OFTEN: 1 / 3}
    assert len(leads) >= least[claim.certainty] * len(gaps)
    assert len(leads) > 2 * sum(gap < 0 for gap in gaps)
    assert claim.number == median_low(leads)
    assert claim.is_exact == (len(set(leads)) == 1)
    for line, other in zip(lines, others, strict=True):
        assert line[Span.NOW].start is other[Span.NOW].start


def check_words(sentence):
    assert re.fullmatch(r"[A-Z][^{}_]*[^ ,]\.", sentence), sentence
    assert "  " not in sentence, sentence
    assert not codes_in(sentence), sentence


@pytest.mark.long
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_whatever_happens_in_a_game_can_be_weighed_and_told(setup):
    state, bot = setup.deal(), Bot("casual", 1)
    starts, events = [], []
    while state.to_act is not None:
        starts.append((state.clone(), len(events)))
        move = bot.choose(state)
        assert all(all_titles(state, (move,)))
        events += state.play(move)
        for start, first in starts[-1:] + starts[-12:-11]:
            line, teller = Stretch(start, state, events[first:]), Teller(start, NAMES)
            for claim in claims_about(line):
                check_words(teller.merits("", [claim], [claim]))


def claims_about(line):
    game = line.start
    sides = [*range(game.seat_count)] if game.seat_count > 1 else [0, None]
    for topic in reasons_for(game.game).topics(game):
        for owner in sides if topic.is_contested else [game.to_act]:
            for subject, number in topic.count(line, owner).items():
                if number > 0:
                    fact = Fact(topic, subject, owner)
                    yield Claim(
                        fact, Span.ROUND, number, Certainty.USUALLY, topic.worth(game, fact)
                    )
