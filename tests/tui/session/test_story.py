from msgspec import structs

from core import new_game
from core.engine.log import Line, Step
from tests.tui.driver import match_at
from tui.session.story import count_news, story
from tui.text.spans import plain

NAMES = ["You", "Odo"]


def match_of(*steps, players=2):
    match = match_at(new_game("burgundy", players=players, seed=1), people=[0])
    return structs.replace(match, steps=[Step(None, 1), *steps])


def turn(number, seat, *texts):
    lines = tuple(Line(text, seat) if isinstance(text, str) else text for text in texts)
    return Step(seat, 1, ("move",), lines, turn=number)


def told(match, viewer=0, names=NAMES, **how):
    return [passage.words for passage in story(match, viewer, names, **how)]


def test_a_turn_of_several_steps_is_one_sentence_and_the_next_turn_another():
    match = match_of(
        turn(1, 1, "bought {0}'s die"), turn(1, 1, "built", "put {0} out"), turn(2, 1, "passed")
    )
    assert told(match) == ["Odo bought your die, built and put you out.", "Odo passed."]


def test_the_same_thing_done_again_is_counted():
    assert told(match_of(turn(1, 1, "took a pig", "took a pig"))) == ["Odo took a pig twice."]


def test_small_things_are_only_in_the_whole_story_and_secrets_only_in_their_owners():
    match = match_of(
        turn(1, 1, Line("drew a 4", 1, secret=True), Line("paid", 1, minor=True), "built")
    )
    assert told(match) == ["Odo built."]
    assert told(match, whole=True) == ["Odo paid and built."]
    assert told(match, viewer=1) == ["Odo drew a 4 in secret and built."]


def test_the_printed_opponent_has_the_sign_after_the_last_seat():
    match = match_of(turn(1, 0, Line("added a Mine", actor="Egon")), players=1)
    assert plain(story(match, 0, ["You"])[0].text) == "▲ Egon added a Mine."


def test_a_log_of_the_first_release_is_told_step_by_step():
    old = [
        Step(
            1,
            1,
            ("move",),
            (Line("played a 2", 1), Line("took Ship 3 from row 2", 1, "took Ship 3")),
        ),
        Step(
            1,
            1,
            ("move",),
            (Line("gained 1 silver", 1), Line("Egon added Mine", None, "Egon added 1 card")),
        ),
    ]
    assert told(match_of(*old)) == [
        "Odo played a 2 and took Ship 3 from row 2.",
        "Odo gained 1 silver.",
        "Egon added Mine.",
    ]


def test_the_news_are_what_others_did_since_the_viewers_last_choice():
    match = match_of(
        turn(1, 1, "passed"), turn(2, 0, "built"), turn(3, 1, "sold"), turn(4, 1, "won")
    )
    assert count_news(story(match, 0, NAMES), match, 0) == 2


def test_a_name_that_looks_like_a_placeholder_stays_text():
    assert told(match_of(turn(1, 1, "paid {0}")), names=["{1}", "{0}"]) == ["{0} paid {1}."]
