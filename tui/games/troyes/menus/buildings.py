"""Putting a citizen into a building: at the start, and as an action."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from core.engine.moves import Refusal
from core.engine.words import capitalised, count
from core.games.troyes import actions, buildings, marks, refusals
from core.games.troyes import moves as m
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, PALACE, Building, Die
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names, name, owner_name
from core.games.troyes.units import DENIER
from tui.games.troyes import guide
from tui.games.troyes.about import about_building, about_space, dice_use, for_wages, wages
from tui.games.troyes.menus import outlook
from tui.games.troyes.menus.citizens import space_label, whence, with_citizen
from tui.games.troyes.menus.influence import Spending
from tui.games.troyes.pieces import building_word, die_word, who
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim

ROW_STAGE = "row"
_RISKS = {"inner": "the safest", "middle": "safe from one newcomer", "outer": "expelled first"}


def settling(game: Troyes) -> Menu:
    of, rows = game.components, []
    for building in BUILDINGS:
        row = Row(
            building_word(building),
            cells=[["→ ", f"a {COLOUR_OF[building]} die each round, for {dice_use(building)}"]],
            detail=about_building(of, building),
            help=guide.rules(of)["settle"],
            marks=[marks.building(building)],
        )
        if None in game.buildings[building]:
            cells = [*row.cells, dim(wages(of, building))]
            rows.append(replace(row, cells=cells, opens=partial(_free_spaces, game, building)))
        else:
            full = Refusal("building-full", "Every space there is taken")
            rows.append(replace(row, refusal=full, reason="full"))
    left = count(game.player.spare, "citizen")
    return Menu(f"You have {left} to settle. Where does the next go?", rows, panels=["Buildings"])


def _free_spaces(game: Troyes, building: Building) -> Menu:
    of, rows = game.components, []
    for space, owner in enumerate(game.buildings[building]):
        row = Row(
            capitalised(space_label(game, building, space)),
            detail=about_space(of, building, space),
            help=guide.rules(of)["settle"],
            marks=[marks.space(building, space)],
        )
        if owner is not None:
            taken = Refusal("space-taken", "That space is taken")
            rows.append(replace(row, refusal=taken, reason="taken"))
            continue
        risk = f"a red {space + 1} can expel you"
        if building is not PALACE:
            risk = _RISKS[of.side(building, space)]
        move = m.Settle(building, space, of.row_length[building])
        rows.append(replace(row, cells=[risk], moves=[move]))
    stage = "" if building is PALACE else ROW_STAGE
    return Menu("Which space?", rows, chosen=name(building), id=stage)


class Placing:
    """Building, then die. `place` is that of the verb in the first menu."""

    def __init__(self, game: Troyes, names: Sequence[str], place: int) -> None:
        self.game, self.names, self.place = game, names, place
        self.rules = guide.rules(game.components)

    def buildings(self) -> Menu:
        rows = [self._building(building) for building in BUILDINGS]
        note = "a citizen rolls you a die of its building's colour in every later round"
        return Menu("Which building?", rows, panels=["Buildings", "Dice"], note=note)

    def _ways(self, building: Building) -> list[tuple[m.Enter, list[Die]]]:
        """With each stored cube that could help, the dice that it takes: the player's first."""
        game, ways = self.game, []
        for cube in (None, *actions.stored_cubes(game)):
            if terms := actions.terms_of(game, action := m.Enter(cube, building)):
                dice = dict.fromkeys(terms.pool(game))
                ways.append((action, sorted(dice, key=lambda die: die.owner != game.seat)))
        return ways

    def _building(self, building: Building) -> Row:
        game, ways = self.game, self._ways(building)
        row = Row(
            building_word(building),
            cells=[dim(wages(game.components, building))],
            detail=about_building(game.components, building),
            help=self.rules["enter"],
            marks=[marks.building(building)],
        )
        usable = [
            (action, die)
            for action, dice in ways
            for die in dice
            if not refusals.group_refusal(game, action, (die,))
        ]
        if not usable:
            refusal = refusals.action_refusal(game, ways[0][0])
            assert refusal
            return replace(row, refusal=refusal, reason=outlook.reason(refusal))
        action, die = min(
            usable,
            key=lambda way: (
                way[1].owner != game.seat,
                self._victim(building, way[1]) == game.seat,
            ),
        )
        offer: Text = dim(f"buy a {die.colour} die")
        if die.owner == game.seat:
            offer = [dim("your "), die_word(die), " ", self._push(building, die)]
        opens = partial(self._dice, building)
        return replace(row, cells=[*row.cells, offer], opens=opens, tries=[action])

    def _dice(self, building: Building, by_hand: bool = False) -> Menu:
        game, ways = self.game, self._ways(building)
        rows = [self._die(action, die, by_hand) for action, dice in ways for die in dice]
        if not by_hand:
            way_back = (self.place, BUILDINGS.index(building))
            rows.append(Spending(game, way_back, ways[0][1]).in_a_draft())
        if game.player.spare and not by_hand:
            other = Row(
                "Another citizen",
                cells=[dim("move one from the board, and keep your spare one")],
                help=self.rules["citizen"],
                opens=partial(self._dice, building, by_hand=True),
                key="x",
            )
            rows.append(other)
        offered = [(action, die) for action, dice in ways for die in dice]
        harmless = (
            place
            for place, (_, die) in enumerate(offered)
            if not rows[place].refusal and self._victim(building, die) != game.seat
        )
        return Menu(
            "Which die?",
            rows,
            chosen="Another citizen" if by_hand else name(building),
            cursor=next(harmless, None),
            note="" if by_hand else whence(game),
        )

    def _victim(self, building: Building, die: Die) -> int | None:
        space = buildings.entrance(self.game, building, die.value)
        return buildings.victim(self.game, building, space)

    def _push(self, building: Building, die: Die) -> Text:
        victim = self._victim(building, die)
        if victim is None:
            return "expels nobody"
        return ["expels ", "your own" if victim == self.game.seat else who(self.names, victim)]

    def _die(self, action: m.Enter, die: Die, by_hand: bool) -> Row:
        game, building = self.game, action.building
        terms = actions.terms_of(game, action)
        assert terms
        price = terms.price((die,))
        helped = f" with the {name(action.cube)}" if action.cube else ""
        cost = [[dim("costs "), str(DENIER(price))] if price else dim("free die"), helped]
        row = Row(
            die_word(die),
            cells=[who(self.names, die.owner), cost],
            help=self.rules["enter"],
            marks=marks.dice([die]),
        )
        if refusal := refusals.group_refusal(game, action, (die,)):
            return replace(row, refusal=refusal, reason=outlook.reason(refusal))
        victim = self._victim(building, die)
        whom = "nobody" if victim is None else f"{owner_name(victim)}'s citizen"
        if victim == game.seat:
            whom = "a citizen of your own"
        spend = f"Pay {DENIER(price)} for" if price else "Spend"
        row = replace(
            row,
            cells=[*row.cells, self._push(building, die)],
            detail=f"{spend} {outlook.whose(die, game.seat)} {dice_names([die])} to send a citizen "
            f"into {name(building, article=True)}, expelling {whom}. From the next round on it "
            f"rolls you a {COLOUR_OF[building]} die{for_wages(game.components, building)}.",
        )
        moves = [action, m.Pick(die, die.owner != game.seat), m.Done()]
        row = with_citizen(game, row, moves, by_hand)
        if not row.opens:
            return row
        # What the citizen costs is shown once the player is asked for one.
        space = marks.space(building, buildings.entrance(game, building, die.value))
        return replace(row, amounts=([DENIER(price)], ()), marks=[*row.marks, space])
