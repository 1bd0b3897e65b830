"""The menus of Harvest, Family, Council, Travel and Church."""

from collections.abc import Sequence

from core.games.village import marks
from core.games.village import moves as m
from core.games.village.pieces import COLOURS, COUNCIL_STAGE, FARM, NOBODY, Items, Member, Space
from core.games.village.texts import member_name, place_name, the_place
from tui.games.village.descriptions import travel, village
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.menus.offers import gifts, offer
from tui.games.village.menus.step import Option, Step, grouped
from tui.session.menu import Menu, Row
from tui.text.spans import dim


def _someone(member: Member) -> str:
    return "a member" if member == NOBODY else member_name(member)


def harvest(step: Step) -> Menu:
    row = step.row(Option("Harvest", ACTIONS[Space.HARVEST]), m.Harvest())
    return Menu("Will you harvest?", [row])


def family(step: Step) -> Menu:
    help = ACTIONS[Space.FAMILY]
    about = "Members on the farm can harvest, learn a craft, travel or take office."
    rows = [step.row(Option("Have a child", help, about=about), m.Birth())]
    for recall in sorted(step.wishes(m.Recall), key=lambda recall: recall.member):
        who = recall.member
        origin = f"from {the_place(who.place)}"
        lead = "" if who == NOBODY else f"It comes back to your farm {origin}."
        option = Option(f"Call home {_someone(who)}", help, gives="", price=origin, lead=lead)
        rows.append(step.row(option, recall))
    return Menu("A child, or a member back home?", rows)


def council(step: Step) -> Menu:
    help, promotions = ACTIONS[Space.COUNCIL], step.wishes(m.Promote)
    entries = [move for move in promotions if move.member.place is FARM]
    rows = [offer(step, _promotion(step, "Enter the council", 1, help), entries)]
    sitting = grouped(
        (move for move in promotions if move not in entries), lambda move: move.member
    )
    for who in sorted(sitting):
        stage = COUNCIL_STAGE[who.place] + 1
        if stage in step.of.council.time:
            rivals = [other for other in sitting if other.place is who.place]
            label = f"Rise to stage {stage}" + (f": {member_name(who)}" if rivals[1:] else "")
            rows.append(offer(step, _promotion(step, label, stage, help), sitting[who]))
    return Menu("Move up, or just use a privilege?", [*rows, *privileges(step)])


def _promotion(step: Step, label: str, stage: int, help: str) -> Option:
    lower = ", or use a lower privilege" if stage > 1 else ""
    about = f"Then you may take {village.privilege(step.of, stage)}{lower}."
    return Option(label, help, gives="a privilege", about=about)


def privileges(step: Step) -> list[Row]:
    help, gains = RULES["privileges"], step.wishes(m.Gain)
    cubes = [gain for gain in gains if gain.items[0] in COLOURS]
    goods = [gain for gain in gains if gain not in cubes]

    def taking(stage: int, title: str, moves: Sequence[m.Gain]) -> Row:
        what = village.privilege(step.of, stage)
        lead = f"The privilege of stage {stage}: take {what} from the supply."
        option = Option(f"Take {what}", help, cells=[dim("free")], lead=lead)
        return step.group(option, moves, lambda step: Menu(title, gifts(step, moves, help, gained)))

    first = "You will begin the next round."
    if step.game.conny:
        first = "Against Conny you always begin, but in this round it may be spent as a coin."
    marker = Option("Take the start marker", help, cells=[dim("free")], about=first)
    return [
        step.row(marker, m.TakeMarker()),
        taking(2, "Which cubes will you take?", cubes),
        taking(3, "Which good will you take?", goods),
        offer(step, Option(f"Buy {step.of.council.prestige} VP", help), step.wishes(m.BuyPrestige)),
    ]


def gained(gain: m.Gain) -> Items:
    return gain.items


def trips(step: Step) -> Menu:
    rows = []
    for castle, ways in sorted(grouped(step.wishes(m.Travel), lambda trip: trip.castle).items()):
        has_been = castle in step.family.castles
        reward = travel.reward(step.of, castle)
        option = Option(
            place_name(castle),
            ACTIONS[Space.TRAVEL],
            gives=dim("no reward")
            if has_been
            else (reward if step.of.travel.castles[castle].gift else ""),
            about="You have been there." if has_been else f"The castle itself gives {reward}.",
            chosen=place_name(castle),
            marks=[marks.place(castle), *(marks.road(way.member.place, castle) for way in ways)],
        )
        rows.append(offer(step, option, ways))
    note = travel.next_castle(step.game, step.seat)
    return Menu("Where will you travel?", rows, panels=["Travel", "Farm"], note=note)


def church(step: Step) -> Menu:
    points = step.of.church.points[0]
    about = f"Once drawn or bought out at a mass, it enters the church and scores {points} VP."
    rows = []
    for who, ways in grouped(step.wishes(m.JoinChurch), lambda join: join.member).items():
        option = Option(f"Send {_someone(who)}", ACTIONS[Space.CHURCH], gives="", about=about)
        rows.append(offer(step, option, [way for way in ways if way.pay]))
        if who != NOBODY:
            rows.append(offer(step, option, [way for way in ways if not way.pay]))
    return Menu(
        "Who goes into the black bag?",
        rows,
        note="a draw at each round's end lets members into the church",
    )
