"""The help of the scenarios: the rule behind each row, the overview and the reference."""

from core.engine.words import capitalised, count, listing
from core.games import GAMES
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    HOURGLASS_TILES,
    STARTING_TILES,
    VIERZON_DEEDS,
    Deed,
    Hourglass,
)
from core.games.orleans.solo.pieces import OBJECTIVES, Scenario
from core.games.orleans.solo.set_up import with_solo_values
from core.games.orleans.solo.texts import demands, event_rule, objective_name
from core.games.orleans.solo.values import Scheduled, SoloValues, has_goods, progress
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, deed_reward, name, roles_in_words
from tui.games.orleans import guide
from tui.games.orleans.solo.progress import GOAL_SIGN, aim
from tui.session.presenter import Topic
from tui.text.spans import Text

RULES = {
    "citizens": "Before round 1, put a citizen on as many of the usual citizen spaces as the "
    "scenario allows. The others stay empty. You see the place tiles only afterwards.",
    "claim": "Claiming an objective is no action and needs no follower. You may do it whenever you "
    "are not inside an action or an event. You pay all at once, and keep the objective for good.",
    "meal": "Pay all in food, of any kinds, or all in coins. If you can do neither, you lose at "
    "once: there is no torture, and no selling of goods after you have passed.",
    "amnesty": "During the Amnesty, each follower that you recruit may go straight to an empty "
    "space that it fits. A place that is then ready can be used in this round.",
    "banishment": "Of the followers that you have just drawn, some go back into the bag. You "
    "choose which. Nobody is drawn in their place.",
    "technology tax": "You pay for as many placed technology tiles as your coins cover. The others "
    "leave the game, and you choose which.",
}
_CHAPTER = "Solo"
_LEVELS = (
    "Vierzon and the Salesman have two harder levels. At level A you claim at most one objective "
    "in a round. At level B you also claim them in the order in which they are listed."
)
_PARTICULARS = {
    Scenario.DIGNITARY: "Citizens wait in some towns, and on the tracks and deeds that you choose. "
    "There are no goods. Your Stage Coach travels for coins.",
    Scenario.VIERZON: "Claim an objective once you meet it; that is no action. Missing the "
    "Builder's round loses. Your Market Stand buys and sells goods.",
    Scenario.SALESMAN: "Bring each town its goods, and claim the delivery; that is no action. Your "
    "Market Stand buys and sells goods. An unpaid meal loses at once.",
}


def overview(game: Orleans) -> list[tuple[str, str]]:
    base = dict(guide.overview(game.components))
    return [
        ("Goal", f"{capitalised(aim(game))}. You win the moment that you do; there are no points."),
        ("Scenario", _PARTICULARS[progress(game).scenario]),
        ("Followers", base["Followers"]),
        ("Planning", base["Planning"]),
        (
            "Actions",
            "Use your ready places in any order, then pass. Their followers return to your bag, "
            "with any that you recruit. Recruiting moves you along a track, for a reward.",
        ),
        ("Event", "Each round has its own, and the Schedule shows them all from the start."),
    ]


def symbols(game: Orleans) -> list[tuple[Text, str]]:
    *shared, (number, _) = guide.symbols(game.components)
    goods = [(number, "on the small map: a good worth that many coins")] if has_goods(game) else []
    return [*shared, *goods, (GOAL_SIGN, "on the map: a town that your goal calls for")]


def _set_up(scenario: Scenario, solo: SoloValues) -> str:
    values = solo.scenarios[scenario]
    extra = [roles_in_words(values.extra_followers)] if values.extra_followers else []
    own = [coins(values.coins), count(values.stations, "station"), *extra]
    events = ", ".join(f"{n} {name(entry.event)}" for n, entry in enumerate(values.schedule, 1))
    return (
        f"You start with {listing([*own, f'the {name(values.starting_tile)}'])}. Rounds: {events}."
    )


def _scenario(scenario: Scenario, solo: SoloValues) -> Topic:
    option, rounds = GAMES["orleans"].options[scenario], len(solo.scenarios[scenario].schedule)
    goal = f"Claim all {len(OBJECTIVES[scenario])} objectives by the end of round {rounds}."
    if scenario is Scenario.DIGNITARY:
        goal = (
            f"Win {solo.citizens} citizens by the end of round {rounds}, or {solo.easy_citizens} "
            f"at the easier level. One waits in each of {listing(map(name, solo.citizen_towns))}, "
            f"and you place {solo.placed_citizens} more."
        )
    text = f"{goal} {_PARTICULARS[scenario]} {_set_up(scenario, solo)}"
    return Topic(_CHAPTER, option.title, f"{text} Difficulty: {option.difficulty}.")


def reference(of: OrleansComponents) -> list[Topic]:
    of = with_solo_values(of)
    solo = of.solo
    assert solo
    firsts: dict[Hourglass, Scheduled] = {}
    for values in solo.scenarios.values():
        for entry in values.schedule:
            firsts.setdefault(entry.event, entry)

    def deed_rule(deed: Deed) -> str:
        doubt = " (reconstructed)" if of.is_reconstructed(f"deeds.{deed}.needs") else ""
        wanted = roles_in_words(of.deeds[deed].needs)
        return f"In Capital Vierzon. Wants {wanted}{doubt}, for {deed_reward(deed, of)} each."

    return [
        Topic(
            _CHAPTER,
            "Solo scenarios",
            "Alone, you play one of three scenarios from the expansion Invasion. There is no "
            "census and no scoring: you win the moment that you reach the goal, and lose when the "
            "rounds run out. Every round's event is known from the start, and its number may "
            "differ from round to round. Followers are few, and the bank has no limit.",
        ),
        *(_scenario(scenario, solo) for scenario in Scenario),
        Topic(_CHAPTER, "Placing citizens", RULES["citizens"]),
        Topic(_CHAPTER, "Claiming objectives", RULES["claim"]),
        Topic(_CHAPTER, "Levels", _LEVELS),
        *(
            Topic(_CHAPTER, objective_name(objective), f"{capitalised(demands(values))}.")
            for objective, values in solo.objectives.items()
        ),
        *(Topic(_CHAPTER, name(tile), guide.place_rule(tile, of)) for tile in STARTING_TILES),
        *(Topic(_CHAPTER, name(deed), deed_rule(deed)) for deed in VIERZON_DEEDS),
        *(
            Topic(_CHAPTER, name(event), event_rule(entry, of))
            for event, entry in firsts.items()
            if event not in HOURGLASS_TILES
        ),
    ]
