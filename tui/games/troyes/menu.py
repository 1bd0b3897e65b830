"""The first menu of each decision: a verb, then its target, then the dice."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from core.engine.moves import Refusal
from core.engine.words import count
from core.games.troyes import actions, reasons, threats
from core.games.troyes import moves as m
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, PALACE, Building
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, short_name, space_name
from tui.games.troyes import city, guide, looks
from tui.games.troyes.citizen_menu import Placing, sources
from tui.games.troyes.defence_menu import Defence
from tui.games.troyes.dice_menu import Group
from tui.games.troyes.influence_menu import Spending
from tui.session.menu import Menu, Row
from tui.text.spans import Span, dim

_CARD, _CATHEDRAL, _EVENT, _CITIZEN, _FARM = range(5)
_IN_BRIEF = {
    "card": "The dice, divided by the card's number, say how often it works",
    "fight": "Cubes on an event bring influence, and VP once its banners are full",
    "enter": "One die places a citizen, who rolls you a die in each later round",
}


class Menus:
    """The menus of one decision."""

    def __init__(self, game: Troyes, names: Sequence[str]) -> None:
        self.game, self.names = game, names
        self.legal = game.legal_moves()
        self.rules = guide.rules(game.components)

    def first(self) -> Menu:
        match decision := self.game.pending[-1]:
            case m.Settling():
                rows = [self._building(building) for building in BUILDINGS]
                return Menu(f"Settle: {self.game.player.spare} to go", rows)
            case m.Attacked():
                return Defence(self.game).first()
            case m.Turn():
                return self._turn()
            case m.Hiring() | m.Entering():
                return sources(self.game, ())
            case m.Aiming():
                return self._aiming(decision)
        # Only typed notation stops in the middle of a group of dice.
        about = self.rules["defence" if self.game.black else "dice"]
        rows = [Row(str(move).capitalize(), help=about, moves=[move]) for move in self.legal]
        return Menu("Choose dice", rows)

    def _building(self, building: Building) -> Row:
        free = self.game.buildings[building].count(None)
        return Row(
            Span(name(building), COLOUR_OF[building]),
            dim(f"{free} free"),
            self.rules["settle"],
            opens=partial(self._spaces, building),
            refusal=None if free else Refusal("full", "Every space there is taken"),
            remark=guide.building_in_brief(self.game.components, building),
            marks=[f"building:{building}"],
        )

    def _spaces(self, building: Building) -> Menu:
        rows = []
        for space, owner in enumerate(self.game.buildings[building]):
            label = space_name(self.game.components, building, space)
            rows.append(
                Row(
                    label.replace(name(building), "Space" if building is PALACE else "Row"),
                    help=self.rules["settle"],
                    moves=[m.Settle(building, space, self.game.components.row_length[building])],
                    refusal=None if owner is None else Refusal("taken", "That space is taken"),
                    remark=guide.space_in_brief(self.game.components, building, space),
                    spoken=label,
                )
            )
        return Menu(name(building), rows, "settle")

    def _turn(self) -> Menu:
        game = self.game
        rows = [
            self._verb("Activate a card", "card", m.Activate, self._cards),
            self._action(Row("Cathedral", help=self.rules["build"]), m.Build(None), [_CATHEDRAL]),
            self._verb("Fight an event", "fight", m.Fight, self._events),
            self._verb(
                "Place a citizen", "enter", m.Enter, Placing(game, self.names, _CITIZEN).buildings
            ),
            self._action(Row("Farm", help=self.rules["farm"]), m.Farm(None), [_FARM]),
            *Spending(game).rows(),
        ]
        own, may_act = (
            len(game.district(game.seat)),
            any(not row.refusal for row in rows[: _FARM + 1]),
        )
        waste = f"You still have {count(own, 'die', 'dice')}." * bool(own and may_act)
        rows.append(
            Row(
                "Pass",
                help=self.rules["pass"],
                moves=[m.Pass()],
                confirm=waste,
                key="p",
                pinned=True,
            )
        )
        return Menu("Your action", rows, cursor=None if may_act else len(rows) - 1)

    def _verb(self, label: str, rule: str, kind: type[m.Action], opens: Callable[[], Menu]) -> Row:
        if any(isinstance(move, kind) for move in self.legal):
            return Row(label, help=self.rules[rule], opens=opens, remark=_IN_BRIEF[rule])
        bars = {bar for move, bar in reasons.turn_bars(self.game).items() if isinstance(move, kind)}
        general = Refusal("no dice", "No dice that you have or can afford will do for it")
        bar = bars.pop() if len(bars) == 1 else general
        return Row(label.split()[-1].capitalize(), help=self.rules[rule], refusal=bar)

    def _action(self, row: Row, action: m.AnyAction, way_back: Sequence[int]) -> Row:
        """Without a cube if that can be done; else with the first that makes it possible."""
        for cube in (None, *actions.stored_cubes(self.game)):
            if (way := structs.replace(action, cube=cube)) in self.legal:
                return Group(self.game, self.names, way, way_back).entry(row)
        return structs.replace(row, refusal=reasons.action_bar(self.game, action))

    def _cards(self) -> Menu:
        rows = []
        for place, activity in enumerate(self.game.activities):
            action = m.Activate(None, activity.card)
            row = Row(
                looks.card_name(self.game.components, activity.card),
                help=guide.about_action(self.game, action),
                marks=[f"card:{activity.card}"],
            )
            rows.append(self._action(row, action, [_CARD, place]))
        return Menu("Card", rows)

    def _event(self, place: int) -> Row:
        about = guide.about_action(self.game, m.Fight(None, place, self.game.queue[place].trouble))
        label = looks.trouble_name(self.game, place)
        return Row(label._replace(mark=""), help=about, marks=[label.mark])

    def _events_page(self) -> str:
        return "Events" if len(self.game.queue) > city.EVENTS_SHOWN else ""

    def _events(self) -> Menu:
        rows = [
            self._action(self._event(place), m.Fight(None, place, threat.trouble), [_EVENT, place])
            for place, threat in enumerate(self.game.queue)
        ]
        return Menu("Fight", rows, page=self._events_page())

    def _aiming(self, aiming: m.Aiming) -> Menu:
        rows, barred = [], self.game.barred_moves()
        for place, threat in enumerate(self.game.queue):
            aim = m.Aim(place, threat.trouble)
            free = dim(f"{threats.free_banners(self.game, place)} to go")
            rows.append(
                structs.replace(self._event(place), note=free, moves=[aim], refusal=barred.get(aim))
            )
        title = f"{short_name(aiming.card)}: {aiming.left} left"
        return Menu(title, rows, "aim", self._events_page())
