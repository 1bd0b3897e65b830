"""The planning menu. A plan is a draft until Done: one key fills a place, and empties it again."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec import structs

from core.engine.moves import Refusal
from core.engine.words import count, listing
from core.games.orleans import actions, planning
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    ROLE_OF,
    Place,
    Player,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    capital,
    name,
    roles_in_words,
)
from tui.games.orleans import guide, looks, places
from tui.session.menu import Menu, Row
from tui.text.spans import (
    Span,
    Text,
    dim,
    joined,
)


class Draft(NamedTuple):
    by_hand: tuple[m.Put, ...] = ()
    filled: tuple[Place, ...] = ()
    """Their followers are chosen afresh for all of them together, so one can make way."""

    def without(self, place: Place) -> "Draft":
        by_hand = tuple(put for put in self.by_hand if put.place is not place)
        return Draft(by_hand, tuple(other for other in self.filled if other is not place))


class Layout(NamedTuple):
    """A draft worked out."""

    puts: list[m.Put]
    missing: list[Role]
    player: Player


class Planner:
    def __init__(self, game: Orleans) -> None:
        self.game = game
        self.places = places.with_spaces(game.player)
        self.rows = {place: places.place_row(game, place) for place in self.places}
        self.outlooks = {place: places.outlook(game, place) for place in self.places}
        self.warnings: dict[Place, Refusal] = {
            place: bar
            for place in self.places
            if place not in (Place.SACRISTY, Place.TOWN_HALL)
            and (bar := actions.effect_refusal(game, game.player, place))
        }

    def _lay_out(self, draft: Draft) -> Layout:
        components, player = self.game.components, self.game.player.copy()
        for put in draft.by_hand:
            planning.put(components, player, put)
        puts, missing = planning.fill(components, player, draft.filled)
        for put in puts:
            planning.put(components, player, put)
        return Layout([*draft.by_hand, *puts], missing, player)

    def _after(self, layout: Layout) -> Orleans:
        game = self.game.clone()
        game.players[game.pending[-1].seat] = layout.player
        return game

    def menu(self, draft: Draft, at: Place | None = None) -> Menu:
        now = self._lay_out(draft)
        game = self._after(now)
        singles = [move for move in game.legal_moves() if isinstance(move, m.Put)]
        rows = [self._place(draft, now, game, place, singles) for place in self.places]
        useful = [
            number
            for number, (place, row) in enumerate(zip(self.places, rows, strict=True))
            if not row.refusal
            and place is not Place.TOWN_HALL
            and None in now.player.places[place]
            and place not in self.warnings
        ]
        by_hand = Row("By hand…", help=guide.RULES["by hand"], key="x", spoken="By hand")
        if singles or now.puts:
            by_hand = structs.replace(by_hand, opens=partial(self._by_hand, draft))
        else:
            by_hand = structs.replace(
                by_hand, refusal=Refusal("nobody", "Nobody fits a free space")
            )
        rows += [by_hand, self._done(now, [self.places[number] for number in useful])]
        cursor = (
            self.places.index(at) if at in self.places[:9] else next(iter(useful), len(rows) - 1)
        )
        return Menu("Fill a place", rows, "fill", cursor=cursor, draft=now.puts, is_first=True)

    def _done(self, now: Layout, fillable: Sequence[Place]) -> Row:
        ready = [name(place) for place in planning.activated(now.player)]
        named, counted = ", ".join(ready) or "nothing", count(len(ready), "place")
        more = f". Could still fill {listing(map(name, fillable), 'or')}" * bool(fillable)
        how_many = f". Could still fill any of {len(fillable)} places"
        fewer = how_many if len(fillable) > 1 else more
        return Row(
            "Done",
            [looks.READY, f" {len(ready)} ready"] if ready else "",
            guide.RULES["done"],
            moves=[*now.puts, m.DONE],
            remark=places.fitting_preview(
                f"Ready: {named}{more}", f"Ready: {named}{fewer}", f"Ready: {counted}{fewer}"
            ),
            confirm="You have placed nobody." * bool(fillable and not now.puts),
            key="p",
            pinned=True,
            spoken="Done",
        )

    def _place(
        self, draft: Draft, now: Layout, game: Orleans, place: Place, singles: list[m.Put]
    ) -> Row:
        row, (gain, marks) = self.rows[place], self.outlooks[place]
        placed = [put for put in now.puts if put.place is place]
        if None not in now.player.places[place]:
            if not placed:
                return structs.replace(
                    row, refusal=Refusal("ready", f"The {name(place)} is ready already")
                )
            return self._emptying(row, draft, place)
        if self.game.components.needs[place][0] is Role.ANY:
            fitting = [put for put in singles if put.place is place]
            if not fitting:
                return (
                    self._emptying(row, draft, place)
                    if placed
                    else structs.replace(row, refusal=places.no_fit(game, place))
                )
            note: Text = self._planned(place) if placed else dim("who?")
            opens = partial(self._followers, draft, place)
            return structs.replace(row, note=note, opens=opens, remark=capital(gain))
        fuller = draft._replace(filled=(*draft.filled, place))
        then = self._lay_out(fuller)
        if then.missing:
            _, missing = planning.fill(self.game.components, now.player, [place])
            bar = self._lack(place, missing)
            return structs.replace(row, refusal=bar, marks=[*row.marks, *marks])
        needs = self.game.components.needs[place]
        puts = [put for put in then.puts[len(draft.by_hand) :] if put.place is place]
        puts.sort(key=lambda put: needs.index(put.space))
        note = joined(looks.token(put.follower) for put in puts)
        who = list(map(places.put_in_words, puts))
        kinds = [name(ROLE_OF[put.follower]) for put in puts]
        line = places.fitting_preview(*(f"{' + '.join(each)} → {gain}" for each in (who, kinds)))
        spoken = f"Fill the {name(place)}"
        if warning := self.warnings.get(place):
            note, line = [note, Span("!", "warn bold")], f"Not usable now: {warning.sentence}"
            spoken += f" with {listing(who)}"
        return structs.replace(
            row,
            note=note,
            becomes=partial(self.menu, fuller),
            tries=then.puts,
            remark=line,
            marks=[*row.marks, *marks, *_leaving_the_market(now.player, then.player)],
            spoken=spoken,
        )

    def _lack(self, place: Place, missing: Sequence[Role]) -> Refusal:
        letters = [role[0].upper() for role in missing]
        shorts = (f"no {gap.join(letters)}" for gap in (", ", " "))
        lack = f"You lack {roles_in_words(missing)}"
        return Refusal(
            places.fitting_note(self.game, place, *shorts, brackets=True),
            places.fitting_preview(f"{lack}. It would give: {self.outlooks[place][0]}", lack),
        )

    def _planned(self, place: Place) -> Span:
        return Span(places.fitting_note(self.game, place, "✓ planned", "✓"), "good")

    def _emptying(self, row: Row, draft: Draft, place: Place) -> Row:
        emptier = draft.without(place)
        return structs.replace(
            row,
            note=self._planned(place),
            becomes=partial(self.menu, emptier),
            tries=self._lay_out(emptier).puts,
            remark=f"Again to empty it. Planned for {self.outlooks[place][0]}",
            spoken=f"Empty the {name(place)}",
        )

    def _by_hand(self, draft: Draft) -> Menu:
        now = self._lay_out(draft)
        game = self._after(now)
        singles = [move for move in game.legal_moves() if isinstance(move, m.Put)]
        rows = []
        for place, row in self.rows.items():
            fitting = [put for put in singles if put.place is place]
            if fitting or any(put.place is place for put in now.puts):
                row = structs.replace(
                    row,
                    note=places.who_fits(game, place, fitting) or dim("remove"),
                    opens=partial(self._followers, draft, place),
                    remark="Place one follower, or take one back",
                )
            else:
                row = structs.replace(row, refusal=places.no_fit(game, place))
            rows.append(row)
        return Menu("By hand", rows, draft=now.puts)

    def _followers(self, draft: Draft, place: Place) -> Menu:
        """Choosing by hand fixes the followers of this place where they are."""
        now = self._lay_out(draft)
        game, rest = self._after(now), draft.without(place)
        placed = [put for put in now.puts if put.place is place]

        def leading_to(row: Row, puts: Sequence[m.Put]) -> Row:
            changed = rest._replace(by_hand=(*rest.by_hand, *puts))
            return structs.replace(
                row, opens=partial(self.menu, changed, place), tries=self._lay_out(changed).puts
            )

        rows = [
            leading_to(
                structs.replace(places.put_row(game, put), remark=places.destiny(game, put)),
                [*placed, put],
            )
            for put in places.in_order(game.legal_moves())
            if put.place is place
        ]
        for number, put in enumerate(placed):
            row = Row(
                ["Take back ", looks.token(put.follower)],
                help=guide.RULES["by hand"],
                remark=f"The {places.put_in_words(put)} goes back to your market",
                spoken=f"Take back the {places.put_in_words(put)}",
            )
            rows.append(leading_to(row, placed[:number] + placed[number + 1 :]))
        return Menu(name(place), rows, "place", draft=now.puts, marks=self.rows[place].marks)


def _leaving_the_market(now: Player, then: Player) -> list[str]:
    market = looks.in_order(now.market)
    leaving = Counter(market) - Counter(then.market)
    return [f"market:{n}" for n, f in enumerate(market) if market[:n].count(f) < leaving[f]]
