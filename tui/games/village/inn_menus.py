"""The Inn's menus: a visit, recruiting, playing villagers, and what those ask."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.games.village import pending
from core.games.village.inn import moves as m
from core.games.village.inn.pieces import Villager
from core.games.village.inn.situations import can_go_again
from core.games.village.inn.texts import card_text, effect, villager_name
from core.games.village.pieces import Member, Space
from core.games.village.port.texts import island_text
from tui.games.village import actions, decisions, inn, looks, sea
from tui.games.village.guide import ACTIONS
from tui.games.village.steps import Build, Step, grouped
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim


def _rule(step: Step, card: Villager) -> str:
    return f"{villager_name(card)}. {card_text(card, step.of)}."


def visit(step: Step) -> Menu:
    rows = []
    for number, ways in sorted(grouped(step.wishes(m.Visit), lambda way: way.pile).items()):
        pile = step.game.inn.piles[number - 1]
        label = inn.short_name(pile[0].card) if pile and pile[0].card else f"Pile {number}"
        rows.append(step.offer(label, ways, ACTIONS[Space.INN], marks=[f"pile:{number}"]))
    return Menu("Slide one away", rows, "slide")


def _recruiting(step: Step) -> Menu:
    ways = grouped(step.wishes(m.Recruit), lambda recruit: recruit.card)
    lying = [at.card for pile in step.game.inn.piles for at in pile]
    rows = [
        step.offer(
            inn.short_name(card),
            ways[card],
            _rule(step, card),
            doubt=looks.unsure(step.of, f"inn.villagers.{card}.price"),
            marks=[f"villager:{card}"],
        )
        for card in sorted(ways, key=lying.index)
    ]
    if isinstance(step.game.decision, m.Browsing):
        # The page shows only the top cards, so the preview has to say what these do.
        texts = (effect(card, step.of) for card in sorted(ways, key=lying.index))
        rows = [
            structs.replace(row, trade=((), ()), remark=text)
            for row, text in zip(rows, texts, strict=True)
        ]
    return Menu("Recruit", [*rows, *step.decline("Pass", "Recruit nobody")], "recruit", "Inn")


def card_rows(step: Step, timely_only: bool = False) -> list[Row]:
    """The cards of the hand; or only those whose one moment this is."""
    plays = grouped(step.moves(m.Play) if timely_only else step.wishes(m.Play), lambda p: p.card)
    rows = []
    for card, ways in plays.items():
        if timely_only and type(ways[0]) is m.Play:
            continue
        label, rule, marks = inn.short_name(card), _rule(step, card), [f"villager:{card}"]
        label = f"Play {label}" if timely_only else label
        legal = [way for way in ways if way in step.legal]
        if len(legal) > 1:
            build = partial(_card_details, legal)
            about = effect(card, step.of)
            rows.append(step.group(label, legal, build, rule, remark=about, marks=marks))
        else:
            rows.append(_play(step, label, (legal or ways)[0]))
    return rows


def _play(step: Step, label: Text, play: m.Play) -> Row:
    """A card that asks more, or whose effect is to come, previews as its text."""
    marks = [f"villager:{play.card}"]
    row = step.row(label, play, _rule(step, play.card), "", marks=marks)
    if row.refusal or type(play) not in (m.Play, m.PlayNow, m.PlayCrew):
        return row
    preview = effect(play.card, step.of)
    if play.card is Villager.JUGGLER and not can_go_again(step.game, step.seat):
        preview = (
            f"Only {step.of.inn.villagers[play.card].points} VP: no further action is possible"
        )
    return structs.replace(row, trade=((), ()), remark=preview)


def _card_details(plays: Sequence[m.Play], step: Step) -> Menu:
    rows, page = [], ""
    for play in plays:
        label: Text = villager_name(play.card)
        match play:
            case m.PlayBard(member=who) | m.PlayQuartermaster(piece=Member() as who):
                label = step.member(who)
            case m.PlayQuartermaster(piece=item):
                label = f"A second {item}"
            case m.PlayMiller(tool=tool):
                label = "With a tool" if tool else "Grind"
            case m.PlayCartographer(island=island):
                label, page = sea.short_name(island, step.of), "Sea"
        row = _play(step, label, play)
        if isinstance(play, m.PlayCartographer) and not row.remark:
            about = looks.sentence(island_text(play.island, step.of))
            row = structs.replace(row, trade=((), ()), remark=about)
        rows.append(row)
    return Menu(villager_name(plays[0].card), rows, page=page)


def _offering(step: Step) -> Menu:
    offering = step.game.decision
    assert isinstance(offering, m.Offering)
    page = "Village" if offering.card is Villager.PRIEST else "Market"
    keep = step.decline("Keep it", "Save it for another time")
    if offering.card not in step.family.hand:
        keep = step.decline("Pass", "The others cannot tell that your secret card is another")
    return Menu(f"{villager_name(offering.card)} now?", keep, page=page)


def _closing(step: Step) -> Menu:
    return Menu("A card first?", step.decline("End turn", "Keep your cards for later"))


def _choosing_pile(step: Step) -> Menu:
    help, piles = _rule(step, Villager.NOBLEWOMAN), step.game.inn.piles
    rows = [
        step.row(
            f"Pile {move.pile}",
            move,
            help,
            dim(f"{len(piles[move.pile - 1])} cards"),
            remark="Look through it, and buy any one card",
            marks=[f"pile:{move.pile}"],
        )
        for move in step.moves(m.Browse)
    ]
    return Menu("Which pile?", [*rows, *step.decline("Pass", "No pile is left")], page="Inn")


def _ordaining(step: Step) -> Menu:
    help = _rule(step, Villager.ABBOT)
    rows = [step.row(step.member(move.member), move, help) for move in step.moves(m.Ordain)]
    return Menu("Abbot: who rises?", rows, page="Village")


def _sending_word(step: Step) -> Menu:
    help = _rule(step, Villager.MESSENGER)
    rows = [step.row(actions.castle_label(to.castle), to, help) for to in step.moves(m.SendWord)]
    return Menu("Messenger", rows, page="Map")


def _setting_time(step: Step) -> Menu:
    help = _rule(step, Villager.HERB_WOMAN)
    rows = [
        step.row("Just before a death" if move.space else "Back to the start", move, help)
        for move in step.moves(m.SetTime)
    ]
    return Menu("Your time", [*rows, *step.decline("Leave it", "The marker stays where it is")])


def _salvaging(step: Step) -> Menu:
    help = _rule(step, Villager.SCRAP_DEALER)
    rows = [
        decisions.customer(step, name, [m.Salvage(spot)], help, f"stall:{spot}")
        for spot, name in enumerate(step.game.stalls, 1)
        if name
    ]
    return Menu("Take a customer", rows, "take", "Market")


def _picking(step: Step) -> Menu:
    help = _rule(step, Villager.PRIEST)
    rows = []
    for pick in step.moves(m.Pick):
        figure = looks.member(pick.owner, pick.member)
        whose = "Conny's" if pick.owner is None else f"{{{pick.owner}}}'s"
        preview = "" if pick.owner == step.seat else f"{whose} member enters the church"
        rows.append(step.row(["Draw ", figure], pick, help, remark=preview, marks=[figure.mark]))
    rows += step.decline("Done", "The rest of the four figures are monks")
    return Menu("Priest: the draw", rows, "draw", "Village")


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
