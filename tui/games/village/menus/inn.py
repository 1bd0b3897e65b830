"""The Inn's menus: a visit, recruiting, playing villagers, and what those ask."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.engine.words import capitalised, count
from core.games.village import marks, pending
from core.games.village.inn import moves as m
from core.games.village.inn.final_scoring import card_points
from core.games.village.inn.pieces import KEPT_TO_THE_END, Villager
from core.games.village.inn.situations import can_go_again
from core.games.village.inn.texts import card_text, effect, villager_name
from core.games.village.pieces import Member, Space
from core.games.village.port.texts import spot_name
from core.games.village.texts import CONNY, amounts, member_name, place_name
from tui.games.village.descriptions import travel
from tui.games.village.guide import ACTIONS
from tui.games.village.menus import actions, decisions
from tui.games.village.menus.offers import located, offer
from tui.games.village.menus.step import Build, Option, Step, grouped
from tui.games.village.pieces import figure, seat_of
from tui.session.menu import Menu, Row
from tui.text.spans import dim, joined, seat_sign

_AT_THE_INN = ("Inn", "Farm")


def _rule(step: Step, card: Villager) -> str:
    return f"{villager_name(card)}. {card_text(card, step.of)}."


def visit(step: Step) -> Menu:
    about = "The card under it comes on top, and then you may recruit any of the three top cards."
    rows = []
    for number, ways in sorted(grouped(step.wishes(m.Visit), lambda way: way.pile).items()):
        pile = step.game.inn.piles[number - 1]
        top = pile[0].card if pile else None
        option = Option(
            villager_name(top) if top else f"Pile {number}",
            ACTIONS[Space.INN],
            gives="",
            about=about,
            marks=[marks.pile(number), *([marks.villager(top)] if top else [])],
        )
        row = offer(step, option, ways)
        if top and not row.refusal:
            terms = joined(filter(None, row.cells), "  ")
            row = structs.replace(row, cells=[[terms, dim(f". {card_text(top, step.of)}")]])
        rows.append(row)
    title = "Before you recruit, which villager goes under its pile?"
    return Menu(title, rows, panels=_AT_THE_INN, note="keep the one that you want")


def _recruiting(step: Step) -> Menu:
    ways = grouped(step.wishes(m.Recruit), lambda recruit: recruit.card)
    lying = [at.card for pile in step.game.inn.piles for at in pile]
    rows = []
    for card in sorted(ways, key=lying.index):
        rule, price = _rule(step, card), amounts(step.of.inn.villagers[card].price)
        worth = f"It would score {card_points(step.game, step.seat, card)} VP as things stand."
        about = worth if card in KEPT_TO_THE_END else ""
        option = Option(villager_name(card), rule, about=about, marks=[marks.villager(card)])
        row = offer(step, option, ways[card])
        does = card_text(card, step.of)
        if row.refusal:
            rows.append(structs.replace(row, reason=f"Needs {price}. {does}"))
        else:
            rows.append(structs.replace(row, cells=[[row.cells[0], f". {does}"]]))
    rows += step.decline("Pass", "Recruit nobody.")
    return Menu("Which villager will you recruit?", rows, panels=["Farm", "Inn"])


def card_rows(step: Step, timely_only: bool = False) -> list[Row]:
    """The cards of the hand; or only those whose one moment this is."""
    plays = grouped(step.moves(m.Play) if timely_only else step.wishes(m.Play), lambda p: p.card)
    rows = []
    for card, ways in plays.items():
        if timely_only and type(ways[0]) is m.Play:
            continue
        name, rule = villager_name(card), _rule(step, card)
        does = effect(card, step.of)
        if card is Villager.JUGGLER and not can_go_again(step.game, step.seat):
            does = f"Only {step.of.inn.villagers[card].points} VP: no further action is possible"
        option = Option(
            f"Play the {name}",
            rule,
            lead=f"{name}: {does}.",
            chosen=name,
            marks=[marks.villager(card)],
        )
        legal = [way for way in ways if way in step.legal]
        if len(legal) > 1:
            rows.append(step.group(option, legal, partial(_card_details, legal)))
        else:
            row = step.row(option, (legal or ways)[0])
            rows.append(structs.replace(row, cells=row.cells[1:]))
    return rows


def _card_details(plays: Sequence[m.Play], step: Step) -> Menu:
    rows, panels, title = [], ["Farm"], "For what?"
    for play in plays:
        label, about = villager_name(play.card), ""
        match play:
            case m.PlayBard(member=who) | m.PlayQuartermaster(piece=Member() as who):
                label, title = capitalised(located(who)), "For whom?"
            case m.PlayQuartermaster(piece=item):
                label = f"A second {item}"
            case m.PlayMiller(tool=tool):
                label, title = "With a tool" if tool else "Grind", "Will you use a tool?"
            case m.PlayCartographer(island=island):
                label, about = spot_name(island, step.of), travel.spot(step.game, island)
                panels, title = ["Sea"], "Where will you land?"
        row = step.row(Option(label, _rule(step, play.card), about=about), play)
        rows.append(structs.replace(row, cells=row.cells[1:]))
    return Menu(title, rows, panels=panels)


def _offering(step: Step) -> Menu:
    offering = step.game.decision
    assert isinstance(offering, m.Offering)
    name, panel = (
        villager_name(offering.card),
        "Church" if offering.card is Villager.PRIEST else "Market",
    )
    if offering.card in step.family.hand:
        keep = step.decline("Keep the card", "Save it for another time.")
        return Menu(f"Will you play the {name} now?", keep, panels=[panel])
    why = f"Your secret card could be the {name}, for all that the others know, so you are asked."
    return Menu(f"This is the moment for the {name}", step.decline("Pass", why), panels=[panel])


def _closing(step: Step) -> Menu:
    rows = step.decline("End your turn", "Keep your villagers for later.")
    return Menu("Will you play a villager before your turn ends?", rows)


def _choosing_pile(step: Step) -> Menu:
    help, piles = _rule(step, Villager.NOBLEWOMAN), step.game.inn.piles
    rows = [
        step.row(
            Option(
                f"Pile {move.pile}",
                help,
                cells=[count(len(piles[move.pile - 1]), "card")],
                lead="Look through it, and recruit any one card.",
                marks=[marks.pile(move.pile)],
            ),
            move,
        )
        for move in step.moves(m.Browse)
    ]
    rows += step.decline("Pass", "No pile is left.")
    return Menu("Which pile will you look through?", rows, panels=_AT_THE_INN)


def _ordaining(step: Step) -> Menu:
    help = _rule(step, Villager.ABBOT)
    rows = [
        step.row(Option(capitalised(located(move.member)), help, gives=""), move)
        for move in step.moves(m.Ordain)
    ]
    return Menu("Who rises to the top of the church?", rows, panels=["Church"])


def _sending_word(step: Step) -> Menu:
    help = _rule(step, Villager.MESSENGER)
    rows = [
        step.row(
            Option(place_name(move.castle), help, gives=travel.reward(step.of, move.castle)), move
        )
        for move in step.moves(m.SendWord)
    ]
    return Menu("Which castle gets your marker?", rows, panels=["Travel"])


def _setting_time(step: Step) -> Menu:
    help, spaces = _rule(step, Villager.HERB_WOMAN), step.of.lifetime.spaces
    rows = []
    for move in step.moves(m.SetTime):
        lead = f"Your next death is then {spaces - move.space} time away."
        label = "Just before a death" if move.space else "Back to the start"
        rows.append(step.row(Option(label, help, lead=lead), move))
    rows += step.decline("Leave it", "The marker stays where it is.")
    return Menu("Where will you set your time marker?", rows, panels=["Farm"])


def _salvaging(step: Step) -> Menu:
    help = _rule(step, Villager.SCRAP_DEALER)
    rows = [
        decisions.customer(step, name, [m.Salvage(spot)], help, marks.customer(spot))
        for spot, name in enumerate(step.game.stalls, 1)
        if name
    ]
    return Menu("Which customer will you take for nothing?", rows, panels=["Market"])


def _picking(step: Step) -> Menu:
    help, rows = _rule(step, Villager.PRIEST), []
    for pick in step.moves(m.Pick):
        whose = f"{CONNY}'s" if pick.owner is None else f"{{{pick.owner}}}'s"
        piece = figure(pick.owner, pick.member)
        option = Option(
            [seat_sign(seat_of(pick.owner)), f" {member_name(pick.member)}"],
            help,
            gives="",
            lead=f"A member of {whose} family enters the church.",
            marks=[piece.mark],
        )
        rows.append(step.row(option, pick))
    rows += step.decline("Done", "The rest of the four figures are monks.")
    return Menu("Who leaves the black bag?", rows, panels=["Church"])


STAGES: dict[type[pending.Decision], Build] = {
    m.Recruiting: _recruiting,
    m.Browsing: _recruiting,
    m.Offering: _offering,
    m.Closing: _closing,
    m.ChoosingPile: _choosing_pile,
    m.Ordaining: _ordaining,
    m.SendingWord: _sending_word,
    m.SettingTime: _setting_time,
    m.Salvaging: _salvaging,
    m.Picking: _picking,
    m.TollFree: actions.trips,
}
