"""Served customers and villagers in hand are shown only if the opponents are bots."""

import pytest
from msgspec.structs import replace

from core.games.village.inn.pieces import Villager
from tests.conformance.test_menus import Unsaved
from tests.core.games.village.test_secret_card import browsing
from tests.tui.driver import match_at
from tests.tui.games.village.positions import arranged, drawn
from tui.games.village.panels.families import Rivals
from tui.games.village.panels.score import Score
from tui.games.village.presenter import PRESENTER
from tui.session.game import GameSession
from tui.text.spans import plain


def everything_shown(session):
    scene, panels = session.scene(), (Rivals, Score)
    return [
        *(drawn(session, panel) for panel in panels),
        *(plain(about) for panel in panels for about in panel().explain(scene).values()),
        *(line for page in session.pages() for line in page.words(scene)),
        plain(PRESENTER.standings(scene)),
    ]


def session_with(people, customer="c01", card=Villager.MEDICO):
    """The second family has a coin, a customer and a villager."""
    cards = {Villager.MEDICO, Villager.SMITH}
    game = arranged(options=["inn"], hand=sorted(cards))
    game.families[0].hand, game.inn = (), replace(game.inn, played=tuple(cards - {card}))
    game.families[1].customers, game.families[1].hand = (customer,), (card,)
    return GameSession(Unsaved(match_at(game, people)))


@pytest.mark.parametrize(("people", "score"), [([0], " 7 VP"), ([0, 1], " at least 1 VP")])
def test_the_standings_leave_out_what_another_person_keeps_face_down(people, score):
    scene = session_with(people, card=Villager.SMITH).scene()
    assert score in plain(PRESENTER.standings(scene)[scene.order.index(1)])


@pytest.mark.parametrize("other", [{"customer": "c19"}, {"card": Villager.SMITH}])
def test_no_page_tells_which_customer_or_villager_another_person_has(other):
    def shown(people, **held):
        return everything_shown(session_with(people, **held))

    assert shown([0, 1]) == shown([0, 1], **other)
    assert shown([0]) != shown([0], **other)


def test_the_noblewomans_card_is_hidden_even_when_a_bot_holds_it():
    def shown(card):
        game = browsing("steward medico")
        game.apply(f"recruit {card} with beer+beer")
        return everything_shown(GameSession(Unsaved(match_at(game, [1]))))

    assert shown("steward") == shown("medico")
    assert any("1 secret villager" in text for text in shown("steward"))
