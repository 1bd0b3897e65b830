"""Five players with everything on, at 80x23."""

import pytest
from msgspec.structs import replace

from core.games.village.inn.pieces import Villager
from core.games.village.inn.texts import villager_name
from core.games.village.pending import Turn
from core.games.village.pieces import Item, Space
from core.games.village.port.pieces import Ship, Spot
from tests.conformance.reading import check_table
from tests.tui.driver import TMUX, app_for, match_at, play
from tests.tui.games.village.positions import ALL, arranged, deal_card

CARDS = (Villager.MEDICO, Villager.BARD, Villager.JACK, Villager.MAYOR)


def crowded():
    game = arranged(5, ALL)
    for card, family in zip(CARDS, game.families[1:], strict=True):
        deal_card(game, card)
        family.hand, game.families[0].hand = (card,), ()
    for family, captain in zip(game.families, game.port.captains, strict=False):
        family.ship = Ship(Spot.T1, captain, cargo=(Item.HORSE, Item.OX, Item.GRAIN))
    game.port = replace(game.port, captains=game.port.captains[5:])
    game.pending, game.to_act, game.active = [Turn(4)], 4, 4
    game.cubes[Space.HARVEST] = (Item.PINK,)
    match = match_at(game, [0])
    match.play(["take pink from harvest", "harvest"])
    return match


@pytest.mark.parametrize("name", ["Isaut", "Maximiliana Rose"])
def test_tab_brings_every_rivals_villagers_and_cargo_and_the_story_stays(name):
    match = crowded()
    match.seats = tuple(
        replace(seat, name=f"{name[:15]}{'aeiou'[n]}") for n, seat in enumerate(match.seats)
    )

    async def story(driver):
        seen = []
        driver.app.screen.say("")
        for _ in range(5):
            await driver.press("tab")
            await driver.rest()
            seen.append(driver.text)
            check_table(driver.app.screen)
        return seen

    seen = play(app_for(match), story, TMUX)
    for card in CARDS:
        assert any(f"Hand: {villager_name(card)}" in text for text in seen)
    assert sum(text.count("eldest: ") for text in seen) >= 5
    assert sum(text.count("a horse, an ox and 1 grain") for text in seen) >= 5
    assert all("took pink from Harvest and gained 2 grain." in text for text in seen)
