"""The menus of the base game's other decisions: gifts, market day, mass, death and Conny's cube."""

from collections.abc import Sequence

from core.engine.moves import Move, Refusal
from core.games.village import moves as m
from core.games.village import pending
from core.games.village.death import resting_place
from core.games.village.pieces import CALLING, CHRONICLE, CHURCH_STAGE, Phase, Space
from core.games.village.texts import CUSTOMER_NOTES, space_name
from tui.games.village import actions, looks, sea_menus
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.steps import ROW_WIDTH, Build, Step, grouped
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text

_SERVED = Refusal("served", "That customer has gone; the next comes when the market day is over")


def _gaining(step: Step) -> Menu:
    if step.game.turn == 0:
        title, help = "Start compensation", RULES["compensation"]
    elif step.game.phase is Phase.WEDDING:
        title, help = "Wedding favour", RULES["favour"]
    else:
        title, help = "Take", "Choose which of these you get from the supply."
    page = "Wedding" * (step.game.phase is Phase.WEDDING)
    return Menu(title, actions.gifts(step, step.moves(m.Gain), help), "take", page)


def _privileged(step: Step) -> Menu:
    rows = [*actions.privileges(step), *step.decline("Pass", "Use no privilege")]
    return Menu("Privilege", rows, page="Village")


def customer(step: Step, name: str, ways: Sequence[Move], help: str, mark: str) -> Row:
    worth = looks.points(step.of, name)
    label = looks.wishes(step.of, name, ROW_WIDTH - 3 - len(worth))
    remark = CUSTOMER_NOTES.get(name, "").capitalize()
    return step.offer(label, ways, f"{help} {remark}".strip(), worth, marks=[mark])


def _selling(step: Step) -> Menu:
    selling, help = step.game.decision, ACTIONS[Space.MARKET]
    assert isinstance(selling, pending.Selling)
    ways = grouped(step.wishes(m.Serve), lambda serve: (serve.queue, serve.spot))
    rows = [
        customer(step, name, ways[False, spot], help, f"stall:{spot}")
        if name
        else Row("Stall", help=help, refusal=_SERVED)
        for spot, name in enumerate(step.game.stalls, 1)
    ]
    rows += sea_menus.imports(step)
    rows += [
        customer(step, name, ways[True, spot], help, f"queue:{spot}")
        for spot, name in enumerate(step.game.queue, 1)
        if name and (True, spot) in ways
    ]
    wasteful = selling.free and any(not row.refusal for row in rows)
    confirm = "You could sell with no fee." * wasteful
    rows += step.decline("Pass", "Sell nothing more in this market day", confirm=confirm)
    return Menu("Sell, no fee" if selling.free else "Sell, with fee", rows, "sell", "Market")


def _buying_out(step: Step) -> Menu:
    rows = [
        step.offer(["Buy out ", step.member(who, with_place=False)], ways, RULES["buy-out"])
        for who, ways in grouped(step.wishes(m.BuyOut), lambda move: move.member).items()
    ]
    rows += step.decline("Pass", "Leave the draw from the black bag to chance")
    return Menu("Mass: black bag", rows, "buy out", "Village", marks=["place:bag"])


def _climbing(step: Step) -> Menu:
    rows = []
    climbs = grouped(step.wishes(m.Climb), lambda climb: climb.member)
    for who in sorted(climbs, key=lambda who: (who.place, who)):
        stage = CHURCH_STAGE[who.place] + 1
        label = [step.member(who, with_place=False), f" to stage {stage}" * (stage <= 4)]
        legal = [climb for climb in climbs[who] if climb in step.legal]
        rows += [step.row(label, climb, RULES["climb"]) for climb in legal or climbs[who][:1]]
    rows += step.decline("Done", "Climb no further in this mass")
    return Menu("Mass: climb", rows, "climb", "Village")


def _dying(step: Step) -> Menu:
    rows = []
    for burial in step.moves(m.Bury):
        rest = resting_place(step.game, CALLING[burial.member.place])
        note: Text = Span(rest.title(), "good") if rest in CHRONICLE else Span(rest, "warn")
        rows.append(step.row(step.member(burial.member), burial, RULES["death"], note))
    rows += step.decline("Go on", "Nobody dies, since nobody is outside the black bag")
    return Menu("Who dies?", rows, "bury", "Village")


def _for_conny(step: Step) -> Menu:
    choosing = step.game.decision
    assert isinstance(choosing, pending.ChoosingForConny)
    rows = [
        step.row(
            Span(give.cube.title(), looks.colour(give.cube)),
            give,
            RULES["conny"],
            looks.cube(give.cube),
        )
        for give in step.moves(m.GiveConny)
    ]
    return Menu(f"For Conny: {space_name(choosing.space)}", rows, "give", "Village")


STAGES: dict[type[pending.Decision], Build] = {
    pending.Gaining: _gaining,
    pending.Privileged: _privileged,
    pending.Selling: _selling,
    pending.BuyingOut: _buying_out,
    pending.Climbing: _climbing,
    pending.Dying: _dying,
    pending.ChoosingForConny: _for_conny,
}
