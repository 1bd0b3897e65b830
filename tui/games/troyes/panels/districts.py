"""The districts: everyone's dice, and the black ones that attack."""

from collections.abc import Sequence
from itertools import groupby

from core.engine.marks import Mark
from core.engine.words import count
from core.games.troyes import marks
from core.games.troyes.defence import strength
from core.games.troyes.pieces import GREY, ROY, Card
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, dice_names, name
from core.games.troyes.units import DENIER, SPARE_CITIZEN
from tui.games.troyes import guide
from tui.games.troyes.pieces import district, owners, who
from tui.session.scene import Scene
from tui.text.layout import beside, block_width
from tui.text.spans import Span, Text, bold, dim, joined, marked, plain, warning
from tui.widgets.dice import Dice, Die, Pool, pool_chips, pool_pictures
from tui.widgets.panel import Room

_WIDE = 96
"""From this width on, one band of pictures is hardly higher than a line for each district."""
_ONE_BAND = 5
_GAP = 4
_LEAST_FOR_CHIPS = 46
_BLACK = "black"


class Districts(Dice[Troyes]):
    NAME = "Dice"

    def note(self, scene: Scene[Troyes]) -> str:
        if scene.game.black:
            return "in turn, everyone must beat the highest black die"
        return f"a bought die costs {guide.prices(scene.game.components)}"

    def pools(self, scene: Scene[Troyes]) -> list[Pool]:
        game = scene.game
        pools = [self._pool(scene, o) for o in owners(scene) if o != GREY or game.district(GREY)]
        if not game.black:
            return pools
        black = zip(game.black, marks.black_dice(game.black), strict=True)
        dice = [Die(value, _BLACK, mark, _BLACK) for value, mark in black]
        return [Pool(warning("Attack"), dice), *pools]

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        """Pips for all dice if they fit in one band; else for the viewer's, beside the chips."""
        pools = self.rolled(scene)
        chips = pool_chips(pools, room.width)
        if room.width < _WIDE and not room.has_pictures:
            return chips
        in_order = [_as_picture(pool, scene) for pool in (pools[-1], *pools[:-1])]
        pictures = pool_pictures(in_order, room.width)
        own = pool_pictures(in_order[:1], room.width)
        rest = room.width - block_width(own) - _GAP
        least = (
            _LEAST_FOR_CHIPS
            if room.width >= _WIDE
            else block_width(pool_chips(pools[:-1], room.width))
        )
        if len(pictures) > _ONE_BAND and rest >= least:
            pictures = beside([own, _chips_within(pools[:-1], rest)], gap=_GAP)
        is_roomy = len(pictures) <= max(_ONE_BAND, len(chips))
        return pictures if room.has_pictures or is_roomy else chips

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        game, of = scene.game, scene.game.components
        things: dict[Mark, Text] = {
            mark: f"A black {value}, sent by the events. Own dice that count {value} or more beat "
            f"it, for {of.influence.black_die} influence. Whoever cannot beat the highest loses "
            f"{of.points.penalty} VP."
            for value, mark in zip(game.black, marks.black_dice(game.black), strict=True)
        }
        for owner in owners(scene):
            whose, dice = who(scene.names, owner), district(game, owner)
            payee = "its owner" if owner < GREY else "the bank"
            sale = f"Anyone else pays {payee} {guide.prices(of)}."
            things[marks.district(owner)] = [whose, ": ", _about_district(owner)]
            for die, mark in zip(dice, marks.dice(dice), strict=True):
                defends = f"Against black dice it counts {strength([die])}."
                things[mark] = [whose, f": a {dice_names([die])}. {sale} {defends}"]
        return things | about_stored(scene)

    def _pool(self, scene: Scene[Troyes], owner: int) -> Pool:
        laid = district(scene.game, owner)
        dice = [
            Die(die.value, die.colour, mark, die.colour)
            for die, mark in zip(laid, marks.dice(laid), strict=True)
        ]
        return Pool(
            marked(who(scene.names, owner), marks.district(owner)), dice, _remark(scene, owner)
        )


def stored(game: Troyes, seat: int) -> list[Text]:
    """ "2 uses of the Priest", for each card that holds cubes of the seat."""
    return [
        Span(f"{count(cubes, 'use')} of the {name(card)}", "", marks.stored(card, seat))
        for card, cubes in _cubes(game, seat)
    ]


def about_stored(scene: Scene[Troyes]) -> dict[Mark, Text]:
    game = scene.game
    return {
        marks.stored(card, seat): f"Stored on the {name(card)}, to help a later action. Each "
        f"use: {card_text(game.components, card, bool(game.roy))}."
        for seat in scene.order
        for card, _ in _cubes(game, seat)
    }


def _cubes(game: Troyes, seat: int) -> list[tuple[Card, int]]:
    return [(a.card, a.cubes[seat]) for a in game.activities if a.cubes[seat]]


def _remark(scene: Scene[Troyes], owner: int) -> Text:
    """The viewer's deniers are in the standings."""
    if owner >= GREY:
        return dim("not a player" if owner == GREY else "")
    player = scene.game.players[owner]
    parts: list[Text] = [dim(f"has {DENIER(player.deniers)}")]
    if owner == scene.focus:
        parts = [dim(str(SPARE_CITIZEN(player.spare)))] if player.spare else []
        parts += stored(scene.game, owner)
    return joined([*parts, bold("passed")] if player.passed else parts, ", ")


def _chips_within(pools: Sequence[Pool], width: int) -> list[Text]:
    """If a district is too long for its line, it gets one for each colour."""
    lines = pool_chips(pools, width)
    if len(lines) == len(pools):
        return lines
    longest, split = max(pools, key=lambda pool: len(pool.dice)), []
    for pool in pools:
        runs = [list(run) for _, run in groupby(pool.dice, lambda die: die.colour)]
        if pool is longest and runs:
            split += [pool._replace(dice=runs[0]), *(Pool("", run) for run in runs[1:])]
        else:
            split.append(pool)
    return pool_chips(split, width)


def _as_picture(pool: Pool, scene: Scene[Troyes]) -> Pool:
    """The remark stays beside the name, so that all the dice are in line."""
    picked = Span("picked", "accent bold")
    dice = [
        die._replace(caption=picked) if die.mark in scene.chosen and die.colour != _BLACK else die
        for die in pool.dice
    ]
    return Pool([pool.owner, "  ", pool.remark] if plain(pool.remark) else pool.owner, dice)


def _about_district(owner: int) -> str:
    if owner == GREY:
        return "nobody plays it. Only events move it, and anyone may buy its dice from the bank."
    if owner == ROY:
        return guide.ROY_HABITS
    return (
        "this district holds a die for each citizen who stood in a building as the round began. "
        "They are free for their owner, and for sale to everyone else."
    )
