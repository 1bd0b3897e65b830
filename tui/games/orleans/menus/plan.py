"""The planning menu. A plan is a draft until Done: one key fills a place, and empties it again."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.engine.amounts import summed
from core.engine.moves import Refusal
from core.engine.words import count, listing
from core.games.orleans import actions, marks, planning
from core.games.orleans import moves as m
from core.games.orleans.pieces import ROLE_OF, Place, Role
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name, roles_in_words
from core.games.orleans.units import ROLE_UNITS
from tui.games.orleans import guide
from tui.games.orleans.menus import outlook, places
from tui.games.orleans.menus.draft import Draft, Layout
from tui.games.orleans.pieces import READY
from tui.games.orleans.solo import claims
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, warning

_OBSTACLES = {
    "town-taken": "a station, if you move on",
    "no-station-left": "all your stations are built",
    "no-way": "cannot go from your town",
    "pilgrimage": "no Monk in this round",
    "track-ended": "its track has ended",
    "no-coins": "you lack the coins",
    "conference": "no Scholar in this round",
    "crusade": "no Knight in this round",
    "no-trade": "nothing to trade",
    "no-stations": "not in this scenario",
    **dict.fromkeys(("sabotage", "storm", "axle-fracture"), "not in this round"),
}
"""By refusal: why a place that can be filled could not be used as things stand."""
_MOST_NAMED = 4


class Planner:
    def __init__(self, game: Orleans) -> None:
        self.game = game
        self.places = places.with_spaces(game.player)
        self.rows = {place: places.place_row(game, place) for place in self.places}
        self.outlooks = {place: outlook.of_place(game, place) for place in self.places}
        self.obstacles: dict[Place, Refusal] = {
            place: refusal
            for place in self.places
            if place not in (Place.SACRISTY, Place.TOWN_HALL)
            and (refusal := actions.effect_refusal(game, game.player, place))
        }

    def menu(self, draft: Draft, at: Place | None = None) -> Menu:
        now = draft.laid_out(self.game)
        game = now.applied_to(self.game)
        rows = {place: self._place(draft, now, game, place) for place in self.places}
        fillable = [
            place
            for place, row in rows.items()
            if not row.refusal
            and place is not Place.TOWN_HALL
            and None in now.player.places[place]
            and place not in self.obstacles
        ]
        by_hand = Row(
            "By hand",
            cells=[dim("place one follower, or take one back")],
            help=guide.RULES["by hand"],
            key="x",
            opens=partial(self._by_hand, draft),
        )
        if not (now.puts or any(isinstance(move, m.Put) for move in game.legal_moves())):
            nobody = Refusal("nobody-fits", "Nobody fits a free space")
            by_hand = structs.replace(by_hand, cells=(), opens=None, refusal=nobody)
        claiming = claims.offers(self.game, is_mid_plan=bool(now.puts))
        pointed = at if at and at is not Place.TOWN_HALL else next(iter(fillable), None)
        return Menu(
            "Which places will your followers work?",
            [*rows.values(), by_hand, *claiming, _done(now, fillable)],
            cursor=self.places.index(pointed) if pointed else len(rows) + 1 + len(claiming),
            panels=["Followers"],
            note=guide.with_goal(game, f"{places.SPACES_NOTE}; press p when done"),
            draft=now.puts,
            is_first=True,
            id="plan",
        )

    def _gives(self, place: Place, sign: Text) -> Text:
        if refusal := self.obstacles.get(place):
            obstacle = warning(_OBSTACLES.get(refusal.id, "its supply has run out"))
            return [sign, " ", obstacle] if sign == READY else obstacle
        return [sign, " ", self.outlooks[place].brief]

    def _explained(self, place: Place, opening: str, subject: str = "With it you") -> Text:
        if refusal := self.obstacles.get(place):
            return [opening, warning(f"You cannot use it as things stand. {refusal.sentence}.")]
        return [opening, self.outlooks[place].told(subject)]

    def _place(self, draft: Draft, now: Layout, game: Orleans, place: Place) -> Row:
        row = self.rows[place]
        row = structs.replace(
            row,
            label=dim(name(place)) if place in self.obstacles else row.label,
            cells=[places.spaces_of(game, place)],
            marks=[*row.marks, *self.outlooks[place].marks],
        )
        is_open = None in now.player.places[place]
        if is_open and self.game.components.needs[place][0] is not Role.ANY:
            return self._filling(row, draft, now, place)
        if is_open and places.puts_on(place, game.legal_moves()):
            is_ready = planning.is_activated(place, now.player.places[place])
            row = structs.replace(
                row,
                cells=[*row.cells, self._gives(place, READY if is_ready else "→")],
                detail=self._explained(place, "Choose who goes there. "),
                spoken=f"Choose a follower for the {name(place)}",
            )
            return self._choosing_who(row, draft, game, place)
        if now.puts_on(place):
            emptier = draft.without(place)
            return structs.replace(
                row,
                cells=[*row.cells, self._gives(place, READY)],
                becomes=partial(self.menu, emptier),
                tries=emptier.laid_out(self.game).puts,
                detail=self._explained(place, "Planned; choose it again to empty it. "),
                spoken=f"Empty the {name(place)}",
            )
        if planning.is_activated(place, now.player.places[place]):
            return structs.replace(
                row,
                refusal=Refusal("ready", f"The {name(place)} is ready already"),
                reason=self._gives(place, READY),
                detail=self._explained(place, ""),
                spoken=name(place),
            )
        refused = places.without_a_fit(game, place)
        return structs.replace(refused, detail=self._explained(place, ""), spoken=name(place))

    def _filling(self, row: Row, draft: Draft, now: Layout, place: Place) -> Row:
        fuller = draft.filling(place)
        then = fuller.laid_out(self.game)
        if then.missing:
            _, missing = planning.fill(self.game.components, now.player, [place])
            lacks = summed(ROLE_UNITS[role]() for role in missing)
            short = f"has no {name(missing[0])}"
            if len(missing) > 1:
                short = f"lacks {len(missing)} of these"
            return structs.replace(
                row,
                refusal=Refusal("lacking", f"Your market lacks {roles_in_words(missing)}", lacks),
                reason=f"market {short}",
                detail=self._explained(place, "", "With it you would"),
                spoken=name(place),
            )
        puts = [put for put in then.puts[len(draft.by_hand) :] if put.place is place]
        stand_ins = [ROLE_OF[put.follower] for put in puts if places.standing_in(put)]
        helped = f", with {roles_in_words(stand_ins)} standing in" if stand_ins else ""
        seat = self.game.to_act
        return structs.replace(
            row,
            cells=[*row.cells, self._gives(place, "→")],
            becomes=partial(self.menu, fuller),
            tries=then.puts,
            amounts=self.outlooks[place].amounts,
            detail=self._explained(place, f"Fill the {name(place)}{helped}. ", "Using it, you"),
            marks=[*row.marks, *(marks.follower(seat, ROLE_OF[put.follower]) for put in puts)],
            spoken=f"{name(place)}, needs {roles_in_words(put.space for put in puts)}",
        )

    def _by_hand(self, draft: Draft) -> Menu:
        now = draft.laid_out(self.game)
        game = now.applied_to(self.game)
        rows = []
        for place, row in self.rows.items():
            fitting = places.puts_on(place, game.legal_moves())
            if not (fitting or now.puts_on(place)):
                rows.append(places.without_a_fit(game, place))
                continue
            offer = places.who_fits(fitting) if fitting else "take one back"
            row = structs.replace(
                row,
                cells=[places.spaces_of(game, place), offer],
                detail="A follower on a part-filled place waits there for a later round, and "
                "leaves room on your market.",
                spoken=name(place),
            )
            rows.append(self._choosing_who(row, draft, game, place))
        return Menu("On which place?", rows, chosen="By hand", draft=now.puts)

    def _choosing_who(self, row: Row, draft: Draft, game: Orleans, place: Place) -> Row:
        """The row opens the choice of a follower, or makes it if there is only one."""
        if len(places.puts_on(place, game.legal_moves())) <= 1:
            only, *others = self._followers(draft, place).rows
            if not others:
                spoken = f"{name(place)}: {only.name}"
                return structs.replace(
                    row, opens=only.opens, tries=only.tries, detail=only.detail, spoken=spoken
                )
        return structs.replace(row, opens=partial(self._followers, draft, place))

    def _followers(self, draft: Draft, place: Place) -> Menu:
        """Choosing by hand fixes the followers of this place where they are."""
        now = draft.laid_out(self.game)
        game, rest, placed = now.applied_to(self.game), draft.without(place), now.puts_on(place)

        def leading_to(row: Row, puts: Sequence[m.Put]) -> Row:
            changed = rest._replace(by_hand=(*rest.by_hand, *puts))
            tries = changed.laid_out(self.game).puts
            return structs.replace(row, opens=partial(self.menu, changed, place), tries=tries)

        rows = [
            leading_to(places.put_row(game, put), [*placed, put])
            for put in places.puts_on(place, game.legal_moves())
        ]
        for number, put in enumerate(placed):
            follower = places.who(put.follower) + places.standing_in(put)
            row = Row(
                f"Take back the {follower}",
                help=guide.RULES["by hand"],
                detail="That follower goes back to your market.",
            )
            rows.append(leading_to(row, placed[:number] + placed[number + 1 :]))
        panels = ["Followers", "Deeds"] if place is Place.TOWN_HALL else ["Followers"]
        return Menu("Who goes there?", rows, chosen=name(place), panels=panels, draft=now.puts)


def _named(some: Sequence[Place], last: str) -> str:
    if len(some) > _MOST_NAMED:
        return count(len(some), "place") if last == "and" else f"any of {len(some)} places"
    return f"the {listing(map(name, some), last)}"


def _done(now: Layout, fillable: Sequence[Place]) -> Row:
    ready = planning.activated(now.player)
    plan = f"You can then use {_named(ready, 'and')}." if ready else "You will have no action."
    unfilled = f"You could still fill {_named(fillable, 'or')}." if fillable else ""
    tally = f"{count(len(ready), 'place is', 'places are')} ready" if ready else "nothing is ready"
    return Row(
        "Done",
        cells=[["finish your plan: ", tally]],
        help=guide.RULES["done"],
        moves=[*now.puts, m.DONE],
        amounts=((), ()),
        detail=[plan, " ", warning(unfilled)] if fillable else plan,
        confirm=f"{unfilled} {plan}" if fillable else "",
        key="p",
        spoken="Done",
        id="done",
    )
