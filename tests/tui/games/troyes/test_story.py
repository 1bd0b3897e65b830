import pytest

from core.engine.events import MomentKind
from core.engine.log import Step, tell
from core.games.troyes import marks
from core.games.troyes.pieces import RED, Character, EventCard, EventName
from tests.core.games.troyes.positions import Loaded, table
from tests.tui.driver import match_at
from tui.session.story import story


def told(game, script, names=("Hugh", "You", "Odo")):
    """The sentences for these moves, which are played as one step, and its lines."""
    match = match_at(game.clone())
    events = [event for notation in script.split(", ") for event in game.apply(notation)]
    match.steps = [Step(0, game.round, lines=tell(events, game.components))]
    return [passage.words for passage in story(match, 0, names)], match.steps[0].lines


def test_a_turn_is_one_sentence_that_says_what_it_did_to_you():
    game = table("r5@1", palace="....2.")
    sentences, _ = told(game, "enter palace, buy r5 from seat 2, done, from supply")
    assert sentences == [
        "Hugh bought your red 5 for 2 deniers and entered the Palace, expelling Odo's citizen."
    ]


def test_cubes_in_the_cathedral_are_told_together():
    sentences, _ = told(table("w1 w6"), "build, use w6, use w1, done")
    assert sentences == ["Hugh built on the cathedral twice (+2 VP, +3 influence)."]


def test_countering_an_event_says_who_scored():
    sentences, _ = told(table("r3", events={"war": "11110"}), "fight war at 2, use r3, done")
    assert sentences == ["Hugh fought off War (you +4 VP, Hugh +2 VP)."]


@pytest.mark.parametrize(
    ("rolls", "sentence", "is_blow"),
    [
        ((1, 1), "Le Roy bought your white 6 for 6 deniers and gained 3 VP.", True),
        ((2, 2), "Le Roy entered the Palace, expelling your citizen.", True),
        ((3, 3), "Le Roy hired a citizen on the Merchant, worth 2 VP at the end.", False),
        ((3, 4), "Le Roy built on the cathedral twice (+2 VP).", False),
        (
            (4, 4),
            "Le Roy had Thibaut II reward deniers (le Roy +0 VP, you +6 VP).",
            False,
        ),
    ],
)
def test_le_roys_turn_is_one_sentence(rolls, sentence, is_blow):
    game = table("y2 w6 w1 r5@k r4@k r3@k", players=1, palace="..0...", cards={"merchant": ".."})
    game.roy.characters, game.rng = (Character.THIBAUT,), Loaded(*rolls)
    sentences, lines = told(game, "farm, use y2, done", ["You"])
    assert sentences == ["You farmed (+1 denier).", sentence]
    assert any(line.moment and line.moment.kind is MomentKind.LOSS for line in lines) == is_blow


def test_a_rounds_dice_tumble_and_its_new_event_is_a_moment():
    game = table("y2", lone=True, palace="0.....")
    game.face_down, game.decks[RED] = (), (EventCard(EventName.WAR),)
    game.rng = Loaded(4, 6, 5, 5)
    _, lines = told(game, "farm, use y2, done")
    moments = [(line.moment.kind, line.moment.title, line.marks) for line in lines if line.moment]
    assert moments == [
        (MomentKind.ROLL, "", ("die:0:r4:0",)),
        (MomentKind.NEWS, "New event: War", (marks.event(1),)),
        (MomentKind.ROLL, "", marks.black_dice((6, 5, 5))),
    ]
