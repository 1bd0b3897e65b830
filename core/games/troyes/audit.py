"""What holds in every position."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from core.engine.state import require
from core.games.troyes import actions, activities, buildings, defence, threats
from core.games.troyes import moves as m
from core.games.troyes.pieces import (
    BUILDINGS,
    CARD_ROUNDS,
    COLOURS,
    COLUMNS,
    GROUP,
    RED,
    ROY,
    SPACES,
    EventName,
    Phase,
    rank,
)

if TYPE_CHECKING:
    from core.games.troyes.state import Troyes

_PHASE_OF = {m.Settling: Phase.SETUP, m.Attacked: Phase.DEFENCE, m.Defending: Phase.DEFENCE}


def audit(game: Troyes) -> None:
    seats = range(len(game.players))
    require(1 <= game.round <= game.last_round, "the round is one of this game's")
    require((game.roy is not None) == (len(seats) == 1), "le Roy plays in solo games only")
    require(game.start_player in (*seats, *[ROY] * bool(game.roy)), "somebody starts")
    require(
        set(game.buildings) == set(game.expelled) == set(BUILDINGS)
        and len(game.cathedral) == COLUMNS,
        "the city is laid out",
    )
    _audit_owners(game)
    _audit_players(game)
    _audit_dice(game)
    _audit_cards(game)
    _audit_events(game)
    _audit_pending(game)


def _audit_owners(game: Troyes) -> None:
    rows = [*game.buildings.values(), *game.expelled.values(), *game.cathedral]
    rows += [threat.cubes for threat in game.queue] + [a.tradesmen for a in game.activities]
    owners = {owner for row in rows for owner in row} | {die.owner for die in game.dice}
    require(owners <= {None, game.neutral, *range(len(game.players))}, "each piece has an owner")
    require(buildings.neutral_supply(game) >= 0, "the neutral citizens are within their limit")
    for lying in game.expelled.values():
        require(len(set(lying)) == len(lying), "no colour lies twice on a building")


def _audit_players(game: Troyes) -> None:
    components = game.components
    table = components.players[len(game.players)]
    characters = [character for player in game.players for character in player.characters]
    characters += game.roy.characters if game.roy else ()
    require(None not in characters and len(set(characters)) == len(characters), "characters differ")
    for seat, player in enumerate(game.players):
        citizens = player.spare + player.reserve + buildings.in_play(game, seat)
        require(citizens == components.citizens.player, "every citizen is somewhere")
        require(player.reserve <= citizens - table.citizens, "no citizen has left the game")
        require(len(player.characters) == table.characters, "everyone has their characters")
        require(min(player.deniers, player.spare, player.points) >= 0, "nobody is in debt")
        require(0 <= player.influence <= components.influence.most, "influence is on its track")
        require(not player.passed or game.phase is Phase.ACTIONS, "passing comes with the actions")
    if game.phase is Phase.SETUP:
        require(game.round == 1, "the set-up belongs to the first round")
        free = sum(spaces.count(None) for spaces in game.buildings.values())
        require(sum(player.spare for player in game.players) <= free, "there is room to settle")


def _audit_dice(game: Troyes) -> None:
    colours = Counter(die.colour for die in game.dice)
    require(max(colours.values(), default=0) <= SPACES, "there are six dice of each colour")
    require(game.dice == sorted(game.dice, key=rank), "the dice are in order")
    require(list(game.black) == sorted(game.black, reverse=True), "the black dice are in order")
    require(bool(game.black) == (game.phase is Phase.DEFENCE), "black dice are met first")


def _audit_cards(game: Troyes) -> None:
    values = game.components.cards
    shown = 0 if game.phase is Phase.SETUP else min(game.round, CARD_ROUNDS)
    require(
        sorted((values[a.card].round, values[a.card].colour) for a in game.activities)
        == sorted((number + 1, colour) for number in range(shown) for colour in COLOURS),
        "one card of each colour has come with each of the first rounds",
    )
    later = sorted(card for card in values if values[card].round > shown)
    require(sorted(game.face_down) == later, "the cards of later rounds are face down")
    for activity in game.activities:
        tradesmen = [owner for owner in activity.tradesmen if owner is not None]
        require(len(set(tradesmen)) == len(tradesmen), "nobody has two tradesmen on a card")
        require(None not in activity.tradesmen[2:], "the picture has no spaces")
        stores = activity.card in game.components.boosts
        require(min(activity.cubes) >= 0 and (stores or not any(activity.cubes)), "cubes are kept")


def _audit_events(game: Troyes) -> None:
    require(game.queue[0].event is EventName.MARAUDING, "Marauding heads the queue")
    for place in range(len(game.queue)):
        require(threats.free_banners(game, place) > 0, "a filled event is scored at once")
    found = [threat.event for threat in game.queue[1:]] + list(game.discarded)
    found += [event for player in game.players for event in player.won]
    found += game.roy.won if game.roy else ()
    printed = []
    for colour in COLOURS:
        deck, whole = game.decks[colour], game.components.deck(colour)
        require(set(deck) <= set(whole), "each deck holds its own cards")
        found += [card.event for card in deck]
        printed += [card.event for card in whole]
    require(sorted(found) == sorted(printed), "every event card is somewhere")
    require(len(game.decks[RED]) >= game.last_round - game.round, "each round has its event")


def _audit_pending(game: Troyes) -> None:
    require(bool(game.pending) == (game.to_act is not None), "a running game asks something")
    if not game.pending:
        return
    first, *above = game.pending
    require(_PHASE_OF.get(type(first), Phase.ACTIONS) is game.phase, "the phase asks this")
    require(not game.player.passed and not isinstance(first, m.Flipping), "the go is open")
    own = Counter(game.district(game.seat))
    for flipping in above:
        require(
            isinstance(flipping, m.Flipping)
            and isinstance(first, m.Turn | m.Attacked)
            and len(above) == 1
            and 0 < len(flipping.dice) < GROUP
            and Counter(flipping.dice) <= own
            and game.player.influence >= game.components.influence.flip,
            "only a flip of the player's own dice interrupts a go",
        )
    match first:
        case m.Settling():
            require(game.player.spare > 0, "there is a citizen to settle")
        case m.Defending(black, dice):
            require(black[0] == game.black[0], "the highest black die is met")
            require(Counter(black) <= Counter(game.black), "those black dice were rolled")
            require(Counter(dice) <= own, "the player's own dice defend")
            require(defence.strength(own.elements()) >= sum(black), "the defence can succeed")
        case m.Grouping():
            _audit_group(game, first)
        case m.Hiring(card, times):
            values, player = game.components.cards[card], game.player
            require(game.seat not in game.activity(card).tradesmen, "the tradesman is new")
            require(
                player.deniers >= times * values.pay_deniers
                and player.influence >= times * values.pay_influence,
                "the activations can be paid for",
            )
        case m.Aiming(card):
            require(card in activities.AIMED, "the card places cubes")


def _audit_group(game: Troyes, grouping: m.Grouping) -> None:
    action, dice = grouping.action, grouping.dice
    require(action in actions.turn_moves(game, m.Turn()), "the action is open")
    for number, die in enumerate(dice):
        offered = actions.grouping_moves(game, m.Grouping(action, dice[:number]))
        require(m.Pick(die, die.owner != game.seat) in offered, "each die may join the group")
