"""Burgundy as the session sees it."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.scoring import best_seats
from core.engine.words import count, listing
from core.games.burgundy.components import BurgundyComponents
from core.games.burgundy.moves import Turn
from core.games.burgundy.pieces import ROUNDS, TURNS
from core.games.burgundy.state import Burgundy
from core.games.burgundy.units import SILVER, WORKER
from tui.games.burgundy import reference, words
from tui.games.burgundy.menus.decisions import first_stage
from tui.games.burgundy.tips import SEED, TIPS
from tui.session.menu import Menu
from tui.session.presenter import Page, Presenter, Tip, Topic
from tui.session.scene import Scene
from tui.session.self_play import ScoreBands
from tui.text.spans import Span, Text, bold, dim, warning

_CROWD = 4
"""With so many seats, the standings say "VP" only once."""


def _turn(game: Burgundy) -> int:
    if game.to_act is None:
        return TURNS
    played = game.pending[0] == Turn(played=True)
    return TURNS + 1 - len(game.player.hand) - len(game.player.pile) - played


class BurgundyPresenter(Presenter[Burgundy]):
    guided_seed = SEED

    def status(self, scene: Scene[Burgundy]) -> Text:
        game = scene.game
        return [f"Round {game.round} of {len(ROUNDS)}", " · ", f"Turn {_turn(game)} of {TURNS}"]

    def standings(self, scene: Scene[Burgundy]) -> list[Text]:
        game, scores = scene.game, scene.game.scores()
        items: list[Text] = []
        for seat in scene.order:
            item: list[Text] = [scene.who(seat), " ", scene.number(seat, VP, scores[seat])]
            if seat == scene.focus or len(scores) < _CROWD:
                item.append(" VP")
            if not game.egon and best_seats(scores) == [seat]:
                item.append(Span(" (ahead)", "accent"))
            if seat == scene.focus:
                player = game.players[seat]
                item += [", ", scene.amount(seat, WORKER, player.workers)]
                item += [", ", scene.amount(seat, SILVER, player.silver)]
            items.append(item)
        if rival := game.rival():
            is_behind = rival.score > scores[0]
            race = (
                warning("catch up this round or lose") if is_behind else dim("stay level or ahead")
            )
            items.append([scene.rival(rival.name), " ", bold(str(rival.score)), " VP: ", race])
        return items

    def pages(self, game: Burgundy) -> list[Page[Burgundy]]:
        return [Page("Table", words.table_in_words), Page("Players", words.players_in_words)]

    def menu(self, game: Burgundy, names: Sequence[str]) -> Menu:
        return first_stage(game)

    def reminder(self, scene: Scene[Burgundy]) -> list[str]:
        game = scene.game
        left = (len(ROUNDS) - game.round + 1) * TURNS - _turn(game) + 1
        hand = () if scene.viewer is None else game.players[scene.viewer].hand
        held = f"You hold {listing(f'a {dealt.card.die}' for dealt in hand)}. " if hand else ""
        return [f"{held}The game has {count(left, 'turn')} left."]

    def overview(self, game: Burgundy) -> list[tuple[str, str]]:
        return reference.overview(game)

    def symbols(self, game: Burgundy) -> list[tuple[Text, str]]:
        return reference.SYMBOLS

    def score_bands(self, game: Burgundy) -> ScoreBands | None:
        is_cut_short = game.to_act is None and game.round < len(ROUNDS)
        return None if is_cut_short else super().score_bands(game)

    def reference(self, components: BurgundyComponents) -> list[Topic]:
        return reference.topics(components)

    def tips(self) -> list[Tip[Burgundy]]:
        return TIPS


PRESENTER = BurgundyPresenter()
