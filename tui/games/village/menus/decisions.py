"""The base game's other decisions: gifts, market day, mass, death and Conny's cube."""

from collections.abc import Sequence

from msgspec import structs

from core.engine.amounts import summed
from core.engine.marks import Mark
from core.engine.moves import Move, Refusal
from core.engine.words import capitalised, count, listing
from core.games.village import marks, pending
from core.games.village import moves as m
from core.games.village.church import in_the_bag
from core.games.village.death import resting_place
from core.games.village.pieces import BAG, CALLING, CHRONICLE, CHURCH_STAGE, MONKS, Phase, Space
from core.games.village.texts import CUSTOMER_NOTES, at_place, member_name, rest_name, space_name
from core.games.village.units import UNITS, counted
from tui.games.village.descriptions import village
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.menus import actions, sea
from tui.games.village.menus.offers import gifts, offer
from tui.games.village.menus.step import Build, Option, Step, grouped
from tui.games.village.pieces import cube_chip, inked, things
from tui.session.menu import Menu, Row
from tui.text.spans import Span, dim, joined

_SERVED = Refusal("served", "That customer has gone; the next comes when the market day is over")


def _gaining(step: Step) -> Menu:
    title, help = "What will you take?", "Choose which of these you get from the supply."
    panels = ["Farm"]
    if step.game.turn == 0:
        title, help = "You start late, so take a cube", RULES["compensation"]
    elif step.game.phase is Phase.WEDDING:
        title, help, panels = (
            "Which favour will your spouse take?",
            RULES["favour"],
            ["Farm", "Wedding"],
        )
    return Menu(title, gifts(step, step.moves(m.Gain), help, actions.gained), panels=panels)


def _privileged(step: Step) -> Menu:
    rows = [*actions.privileges(step), *step.decline("Pass", "Use no privilege.")]
    return Menu("Which privilege will you use?", rows, panels=["Farm", "Council"])


def _too_little(step: Step, refusal: Refusal) -> str:
    """ "you have no ox and only 1 grain"."""
    held = {UNITS[item]: number for item, number in step.family.stock.items()}
    units = (lack.unit for lack in refusal.lacks)
    parts = [f"only {unit(held[unit])}" if held.get(unit) else f"no {unit.id}" for unit in units]
    return f"you have {listing(parts)}" if parts else ""


def customer(step: Step, name: str, ways: Sequence[Move], help: str, mark: Mark) -> Row:
    tile = step.of.customers[name]
    note = f"{CUSTOMER_NOTES[name]}." if name in CUSTOMER_NOTES else ""
    label = ["Sell ", things(tile.wants)] if tile.wants else "Serve for nothing"
    row = offer(step, Option(label, f"{help} {note}".strip(), about=note, marks=[mark]), ways)
    if row.refusal:
        lack = _too_little(step, row.refusal)
        return structs.replace(row, cells=[f"for {tile.points} VP"], reason=lack)
    paid = (row.amounts or [()])[0]
    wishes = [amount.unit(-amount.number) for amount in counted(tile.wants)]
    fee = [amount for amount in summed([*paid, *wishes]) if amount.number > 0]
    more = [dim("also costs "), joined(inked(fee), ", ")] if fee else ""
    return structs.replace(row, cells=[row.cells[1], more])


def _selling(step: Step) -> Menu:
    selling, help = step.game.decision, ACTIONS[Space.MARKET]
    assert isinstance(selling, pending.Selling)
    ways = grouped(step.wishes(m.Serve), lambda serve: (serve.queue, serve.spot))
    rows = [
        customer(step, name, ways[False, spot], help, marks.customer(spot))
        if name
        else Option("Empty stall", help).refused(_SERVED, "served already")
        for spot, name in enumerate(step.game.stalls, 1)
    ]
    rows += sea.imports(step)
    rows += [
        customer(step, name, ways[True, spot], help, marks.customer(spot, in_queue=True))
        for spot, name in enumerate(step.game.queue, 1)
        if name and (True, spot) in ways
    ]
    is_wasteful = selling.free and any(not row.refusal for row in rows)
    confirm = "Your first sale costs only the goods, and a pass is final." if is_wasteful else ""
    rows += step.decline("Pass", "Sell nothing more in this market day.", confirm)
    sales = "after your first, each sale" if selling.free else "each sale"
    note = f"{sales} also costs {village.fee(step.of)}"
    return Menu("Market day: whom will you serve?", rows, panels=["Farm", "Market"], note=note)


def _buying_out(step: Step) -> Menu:
    buying = step.game.decision
    assert isinstance(buying, pending.BuyingOut)
    about = "It enters the church for certain."
    rows = [
        offer(
            step,
            Option(f"Buy out {member_name(who)}", RULES["buy-out"], gives="", about=about),
            ways,
        )
        for who, ways in grouped(step.wishes(m.BuyOut), lambda move: move.member).items()
    ]
    inside = len(in_the_bag(step.game)) + MONKS
    chance = f"The bag holds {inside} figures, of which at most {buying.left} will be drawn."
    rows += step.decline("Leave it to chance", chance)
    title = "Mass: will you buy a member out of the black bag?"
    note = f"{count(buying.left, 'figure')} still to leave the bag"
    return Menu(title, rows, panels=["Church", "Farm"], note=note, marks=[marks.place(BAG)])


def _climbing(step: Step) -> Menu:
    rows = []
    climbs = grouped(step.wishes(m.Climb), lambda climb: climb.member)
    for who in sorted(climbs, key=lambda who: (who.place, who)):
        stage = CHURCH_STAGE[who.place] + 1
        goal = f"to stage {stage}" if stage in step.of.church.grain else "at the top"
        option = Option(f"{capitalised(member_name(who))} {goal}", RULES["climb"], gives="")
        legal = [climb for climb in climbs[who] if climb in step.legal]
        rows += [step.row(option, climb) for climb in legal or climbs[who][:1]]
    rows += step.decline("Done", "Climb no further in this mass.")
    note = f"the most members win {step.of.church.majority} VP; the highest breaks a tie"
    return Menu("Mass: who climbs in the church?", rows, panels=["Church", "Farm"], note=note)


def _dying(step: Step) -> Menu:
    game, rows = step.game, []
    for burial in step.moves(m.Bury):
        who = burial.member
        rest = resting_place(game, CALLING[who.place])
        option = Option(
            f"The member {at_place(who.place)}" + (", on bread" if who.bread else ""),
            RULES["death"],
            price=["goes to ", Span(rest_name(rest), "good" if rest in CHRONICLE else "warn")],
            gives="",
            about="" if rest in CHRONICLE else "The chronicle has no room for those who die there.",
        )
        rows.append(step.row(option, burial))
    rows += step.decline("Go on", "Nobody dies, since nobody is outside the black bag.")
    return Menu("Which of your eldest dies?", rows, panels=["Chronicle", "Farm"])


def _for_conny(step: Step) -> Menu:
    choosing = step.game.decision
    assert isinstance(choosing, pending.ChoosingForConny)
    rows = []
    for give in step.moves(m.GiveConny):
        left = sum(cubes.count(give.cube) for cubes in step.game.cubes.values()) - 1
        option = Option(
            cube_chip(give.cube),
            RULES["conny"],
            cells=[dim(f"leaves {left or 'none'} of this colour on the board")],
            lead="No cube of the colour that she wants is left, so you choose hers.",
            marks=[marks.cube(choosing.space, give.cube)],
        )
        rows.append(step.row(option, give))
    title = f"Which cube does Conny take from {space_name(choosing.space)}?"
    return Menu(title, rows, panels=["Cubes", "Farm"])


STAGES: dict[type[pending.Decision], Build] = {
    pending.Gaining: _gaining,
    pending.Privileged: _privileged,
    pending.Selling: _selling,
    pending.BuyingOut: _buying_out,
    pending.Climbing: _climbing,
    pending.Dying: _dying,
    pending.ChoosingForConny: _for_conny,
}
