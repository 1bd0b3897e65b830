"""The wedding that follows each mass but the last."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move
from core.engine.state import require
from core.games.village.events import RolledColours
from core.games.village.farm import give_birth, move_member
from core.games.village.marriage import events
from core.games.village.marriage.moves import (
    Betrothing,
    Consoled,
    Favours,
    PinkSettles,
    Settle,
    Settling,
    SinglesGoHome,
    Trade,
)
from core.games.village.marriage.smuggler import CONTRABAND
from core.games.village.marriage.values import BUILDINGS, Face
from core.games.village.moves import PASS
from core.games.village.pieces import COLOURS, FARM, HOMES, RANKS, Member, Phase, Place
from core.games.village.rules import AnyTime, Rules, Stage, pass_if_stuck
from core.games.village.supply import offer, payments

if TYPE_CHECKING:
    from core.games.village.state import Village

Guest = tuple[int | None, Member]
"""A member on the Marriage board with its seat, which is None for a pink member."""

_BOARD = frozenset((*RANKS, *HOMES))


def pink_members(game: Village) -> int:
    return 3 if game.conny else 2


def couples_per_wedding(game: Village) -> int:
    return 2 if game.seat_count >= 4 else 1


def guests(game: Village) -> list[Guest]:
    """Everybody on the Marriage board: from the start player on, then the pink members."""
    found: list[Guest] = [
        (seat, member)
        for seat in game.clockwise(game.start_player)
        for member in game.families[seat].members
        if member.place in _BOARD
    ]
    return found + [(None, pink) for pink in game.marriage.pinks]


def _on_ranks(game: Village) -> dict[Place, Guest]:
    """From the highest rank down."""
    standing = {member.place: (seat, member) for seat, member in guests(game)}
    return {rank: standing[rank] for rank in RANKS if rank in standing}


def _married(game: Village) -> set[int]:
    """The couples of which both spouses are still there."""
    spouses = Counter(member.couple for _, member in guests(game) if member.couple)
    return {couple for couple, number in spouses.items() if number == 2}


def _change(game: Village, seat: int | None, old: Member | None, new: Member | None) -> None:
    if seat is not None:
        game.families[seat].change(old, new)
        return
    pinks = [pink for pink in game.marriage.pinks if pink != old] + ([new] if new else [])
    game.marriage = replace(game.marriage, pinks=tuple(sorted(pinks)))


def _dismiss(game: Village, pink: Member) -> None:
    _change(game, None, pink, None)
    game.events.append(events.PinkLeft(None, pink.place))


def _roll(game: Village) -> Face:
    colour = game.rng.choice(COLOURS)
    game.events.append(RolledColours(None, (colour,)))
    return game.components.marriage.die[colour]


def _invite_pink(game: Village) -> None:
    """With none in the supply, the one who has been longest in the parents' area comes."""
    rank, pinks = _roll(game).rank, game.marriage.pinks
    if rank in _on_ranks(game):
        return
    parent = None
    if len(pinks) == pink_members(game):
        parent = min((pink for pink in pinks if pink.place is Place.PARENTS), default=None)
        if parent is None:
            return
    _change(game, None, parent, Member(0, rank))
    game.events.append(events.PinkCame(None, rank, parent is not None))


def _move_couples_on(game: Village) -> None:
    married, seats = _married(game), []
    for seat, member in guests(game):
        if member.couple in married and member.place in BUILDINGS:
            moved = replace(member, place=Place.PARENTS)
            _change(game, seat, member, moved)
            if seat is not None:
                game.events.append(events.MovedToParents(seat, moved))
                seats.append(seat)
    for seat in seats:
        game.notice(seat)


def _hold_wedding(game: Village) -> None:
    game.phase = Phase.WEDDING
    game.events.append(events.WeddingBegan(None))
    for _ in range(2 if game.conny else 1):
        _invite_pink(game)
    _move_couples_on(game)
    standing = _on_ranks(game)
    ranks = list(standing)
    pairs = list(zip(ranks[::2], ranks[1::2], strict=False))[: couples_per_wedding(game)]
    game.pending += Favours(), SinglesGoHome()
    for pair in reversed(pairs):
        chooser, partner = (standing[rank][0] for rank in pair)
        # Two pink members who marry just go back to the supply, as unmarried ones do.
        if chooser is not None:
            game.pending.append(Settling(chooser, pair))
        elif partner is not None:
            game.pending.append(PinkSettles(pair))


def _marry(game: Village, ranks: tuple[Place, Place], home: Place) -> None:
    couple = game.marriage.couples + 1
    game.marriage = replace(game.marriage, couples=couple)
    spouses = [_on_ranks(game)[rank] for rank in ranks]
    announcer = next(seat for seat, _ in spouses if seat is not None)
    for (seat, member), (partner, _) in zip(spouses, reversed(spouses), strict=True):
        wed = replace(member, place=home, couple=couple)
        _change(game, seat, member, wed)
        if seat is not None:
            game.events.append(events.Married(seat, wed, partner, seat == announcer))
    for seat, _ in spouses:
        if seat is not None:
            game.notice(seat)


def _send_singles_home(game: Village, chore: SinglesGoHome) -> None:
    married, consoled = _married(game), []
    for seat, member in guests(game):
        if member.couple in married:
            continue
        if seat is None:
            _dismiss(game, member)
            continue
        move_member(game, seat, member, FARM)
        if member.place in RANKS:
            consoled.append(Consoled(seat))
    game.pending += reversed(consoled)


def _consolations(game: Village, consoled: Consoled) -> list[Move]:
    ways = payments(game, consoled.seat, game.components.marriage.consolation)
    return [*(Trade(way, (item,)) for item in CONTRABAND for way in ways), PASS]


def _grant_favours(game: Village, chore: Favours) -> None:
    spouses = [(seat, member.place) for seat, member in guests(game) if seat is not None]
    for seat, home in spouses:
        if home is Place.PARENTS:
            give_birth(game, seat)
    for seat, home in reversed(spouses):
        if home in BUILDINGS:
            offer(game, seat, game.components.marriage.favours[home])


def _widow_pink(game: Village, member: Member) -> None:
    for pink in game.marriage.pinks:
        if member.couple and pink.couple == member.couple:
            _dismiss(game, pink)


def _audit(game: Village) -> None:
    members = [member for _, member in guests(game)]
    ranks = [member.place for member in members if member.place in RANKS]
    couples = [member.couple for member in members if member.couple]
    require(len(set(ranks)) == len(ranks), "a rank holds one member")
    require(len(game.marriage.pinks) <= pink_members(game), "the pink members are limited")
    require(all(m.place in _BOARD for m in game.marriage.pinks), "pink members are wedding guests")
    require(all(bool(m.couple) == (m.place in HOMES) for m in members), "couples live together")
    require(all(couples.count(couple) <= 2 for couple in couples), "a couple is two")
    require(max(couples, default=0) <= game.marriage.couples, "each couple has married")
    for entry in game.pending:
        if isinstance(entry, Settling | PinkSettles):
            require(len(set(entry.ranks) & set(ranks)) == 2, "a new couple stands on its ranks")
        elif isinstance(entry, Betrothing):
            require(entry.rank in RANKS and entry.rank not in ranks, "the chosen rank is free")


RULES = Rules(
    stages={
        Settling: Stage(
            "Choose where the new couple will live", lambda game, asked: [*map(Settle, BUILDINGS)]
        ),
        Consoled: Stage(
            "Nobody married your member: buy bread or a tool, or pass",
            _consolations,
            any_time=AnyTime.ALWAYS,
            unasked=pass_if_stuck,
        ),
    },
    performs={Settle: lambda game, settling, move: _marry(game, settling.ranks, move.home)},
    chores={
        PinkSettles: lambda game, chore: _marry(game, chore.ranks, _roll(game).home),
        SinglesGoHome: _send_singles_home,
        Favours: _grant_favours,
    },
    mass_ends=(_hold_wedding,),
    member_leaves=(_widow_pink,),
    audits=(_audit,),
)
