from core.games.village import moves as m
from core.games.village import pending
from core.games.village.inn import moves as inn
from core.games.village.inn.pieces import Villager
from core.games.village.marriage import moves as marriage
from core.games.village.pieces import Space
from core.games.village.port import moves as port
from tests.tui.driver import LARGE, TMUX
from tests.tui.games.village.positions import (
    ALL,
    acting,
    altered,
    asks,
    deal_card,
    put_to_sea,
    turn,
    until,
)
from tests.tui.shots import Shot, each_shot

BASE = until(3, (), turn(3, 14))
SOLO = until(1, (), turn(2, 10))
FULL = until(5, ALL, turn(2, 24))
SAILING = altered(
    until(3, ALL, lambda game: acting(Space.TRAVEL)(game) and not game.families[0].ship.captain),
    put_to_sea,
)
MARKET = until(4, (), asks(pending.Selling, m.Serve))
RECRUIT = until(2, ("inn",), lambda game: game.families[0].hand and asks(inn.Recruiting)(game))


def holding(card):
    """A game with Inn in which seat 0 has just been given the card."""

    def change(game):
        deal_card(game, card)

    return altered(until(2, ("inn",), turn(1, 1)), change)


SHOTS = {
    "start": Shot(until(2, (), turn(1, 1))),
    "turn": Shot(BASE, "3", published=True),
    "turn-large": Shot(BASE, "3 1 5", LARGE),
    "turn-ascii": Shot(BASE, "3 1 5", ascii_only=True),
    "full": Shot(FULL),
    "full-tmux": Shot(FULL, "3", TMUX),
    "full-large": Shot(FULL, "3", LARGE, published=True),
    "full-market": Shot(FULL, "tab", TMUX),
    "full-sea": Shot(FULL, "tab tab", TMUX),
    "full-inn": Shot(FULL, "tab tab tab", TMUX),
    "full-wedding": Shot(FULL, "tab tab tab tab", TMUX),
    "full-goals": Shot(FULL, "shift+tab shift+tab", TMUX),
    "full-players": Shot(FULL, "shift+tab", TMUX),
    "players-large": Shot(FULL, "shift+tab", LARGE),
    "solo": Shot(SOLO, "1"),
    "solo-players": Shot(SOLO, "shift+tab"),
    "solo-choice": Shot(until(1, (), asks(pending.ChoosingForConny))),
    "well": Shot(until(2, (), asks(pending.Turn, m.Well)), "w"),
    "any-action": Shot(until(2, (), asks(pending.Choosing))),
    "family": Shot(until(3, (), acting(Space.FAMILY, m.Recall))),
    "crafts": Shot(until(2, (), acting(Space.CRAFTS, m.Mill))),
    "council": Shot(until(2, (), acting(Space.COUNCIL, m.Gain))),
    "privilege": Shot(until(2, (), asks(pending.Privileged, m.Gain))),
    "church": Shot(until(2, (), acting(Space.CHURCH))),
    "travel": Shot(until(4, (), acting(Space.TRAVEL, m.Travel, 3))),
    "travel-large": Shot(until(4, (), acting(Space.TRAVEL, m.Travel, 3)), size=LARGE),
    "market": Shot(MARKET),
    "market-large": Shot(MARKET, size=LARGE),
    "death": Shot(until(4, (), asks(pending.Dying))),
    "buy-out": Shot(until(3, (), asks(pending.BuyingOut))),
    "climb": Shot(until(3, (), asks(pending.Climbing))),
    "gift": Shot(until(2, ("marriage",), asks(pending.Gaining))),
    "visit": Shot(until(3, ("inn",), acting(Space.INN))),
    "recruit": Shot(RECRUIT),
    "recruit-large": Shot(RECRUIT, size=LARGE),
    "any-time": Shot(until(2, ALL, asks(pending.Turn, inn.Play)), "a"),
    "last-call": Shot(until(2, ("inn",), asks(inn.Closing))),
    "offering": Shot(until(2, ("inn",), asks(inn.Offering))),
    "browse": Shot(holding(Villager.NOBLEWOMAN), "a 1 2"),
    "which-pile": Shot(holding(Villager.NOBLEWOMAN), "a 1"),
    "messenger": Shot(holding(Villager.MESSENGER), "a 1"),
    "herb-woman": Shot(holding(Villager.HERB_WOMAN), "a 1"),
    "scrap-dealer": Shot(holding(Villager.SCRAP_DEALER), "4 1 1"),
    "priest": Shot(until(2, ("inn",), asks(inn.Picking))),
    "hire": Shot(until(2, ("port",), acting(Space.TRAVEL, port.Hire, 1))),
    "load": Shot(until(2, ("port",), asks(port.Loading))),
    "sail": Shot(SAILING, "3", published=True),
    "sail-large": Shot(SAILING, "3", size=LARGE),
    "island": Shot(SAILING, "3 2"),
    "sail-ascii": Shot(SAILING, "3", ascii_only=True),
    "betroth": Shot(until(2, ("marriage",), asks(marriage.Betrothing))),
    "last-action": Shot(until(3, (), lambda game: game.ending and asks(pending.Turn)(game))),
    "two-cubes": Shot(until(2, (), asks(pending.Privileged, m.Gain)), "2 3"),
    "ceremony": Shot(until(4, ("marriage",), acting(Space.MARRIAGE))),
    "swap": Shot(until(2, ("marriage",), asks(marriage.Swapping))),
    "settle": Shot(until(4, ("marriage",), asks(marriage.Settling)), size=LARGE),
    "unmarried": Shot(until(3, ("marriage",), asks(marriage.Consoled))),
    "smuggler": Shot(until(2, ("marriage",), acting(Space.SMUGGLER, marriage.Smuggle))),
    "help-overview": Shot(until(1, ALL, turn(1, 1)), "? tab"),
    "help-symbols": Shot(FULL, "? tab tab"),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
