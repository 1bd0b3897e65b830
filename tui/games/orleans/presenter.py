"""Orléans as the session sees it."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.moves import Move
from core.engine.scoring import best_seats
from core.engine.words import count
from core.games.orleans import drawing
from core.games.orleans.components import OrleansComponents
from core.games.orleans.moves import Planning
from core.games.orleans.pieces import Phase
from core.games.orleans.state import Orleans
from core.games.orleans.units import COIN
from tui.games.orleans import guide, words
from tui.games.orleans.menus.decisions import first_stage
from tui.games.orleans.pieces import UNIT_COLOURS
from tui.games.orleans.reference import reference
from tui.games.orleans.solo import guide as solo_guide
from tui.games.orleans.solo import words as solo_words
from tui.games.orleans.tips import TIPS
from tui.session.menu import Menu
from tui.session.presenter import Page, Presenter, Tip, Topic
from tui.session.scene import Scene
from tui.session.self_play import ScoreBands
from tui.text.spans import Span, Text

_PHASES = {
    Phase.CITIZENS: "Set-up",
    Phase.BANNING: "Set-up",
    Phase.CENSUS: "Census",
    Phase.FOLLOWERS: "Drawing",
    Phase.PLANNING: "Planning",
    Phase.ACTIONS: "Actions",
    Phase.EVENT: "Event",
}
_CROWD = 4
"""With so many seats, the standings say "VP" only once, and do not mark a tie of all."""


class OrleansPresenter(Presenter[Orleans]):
    guided_seats = ("human", "easy")
    colours = UNIT_COLOURS

    def status(self, scene: Scene[Orleans]) -> Text:
        game = scene.game
        number = f"Round {game.round} of {game.rounds}"
        return number if game.to_act is None else [number, " · ", _PHASES[game.phase]]

    def standings(self, scene: Scene[Orleans]) -> list[Text]:
        game, scores = scene.game, scene.game.scores()
        if game.solo:
            return solo_words.standings(scene)
        leaders = best_seats(scores)
        items: list[Text] = []
        for seat in scene.order:
            item: list[Text] = [scene.who(seat), " ", scene.number(seat, VP, scores[seat])]
            if seat == scene.focus or len(scores) < _CROWD:
                item.append(" VP")
            if seat in leaders and len(leaders) < _CROWD:
                item.append(Span(" (tied)" if len(leaders) > 1 else " (ahead)", "accent"))
            if seat == scene.focus:
                item += [", ", scene.amount(seat, COIN, game.players[seat].coins)]
            items.append(item)
        return items

    def pages(self, game: Orleans) -> list[Page[Orleans]]:
        if game.solo:
            return [
                Page("Followers", words.own_board),
                Page("Goals", solo_words.goals),
                Page("Schedule", solo_words.schedule),
                Page("Tracks", words.tracks),
                Page("Map", words.towns),
                Page("Deeds", words.deeds),
                Page("Tiles", words.tiles),
                Page("Supply", words.supply),
            ]
        return [
            Page("Followers", words.own_board),
            Page("Plans", words.plans),
            Page("Tracks", words.tracks),
            Page("Map", words.towns),
            Page("Players", words.players),
            Page("Deeds", words.deeds),
            Page("Tiles", words.tiles),
            Page("Events", words.events),
        ]

    def menu(self, game: Orleans, names: Sequence[str]) -> Menu:
        return first_stage(game)

    def routine_move(self, game: Orleans) -> Move | None:
        return drawing.only_sensible_draw(game)

    def ahead_of_turn(self, game: Orleans, seat: int) -> Orleans | None:
        """From a player's draw until their plan, nobody else can touch their board."""
        is_asked = any(decision.seat == seat for decision in game.pending)
        if game.phase is not (Phase.PLANNING if is_asked else Phase.FOLLOWERS):
            return None
        others = [other for other in game.turn_order() if other != seat]
        game.phase, game.to_act = Phase.PLANNING, seat
        game.pending = [Planning(planner) for planner in (*others, seat)]
        return game

    def reminder(self, scene: Scene[Orleans]) -> list[str]:
        if scene.game.solo:
            return [solo_words.standing(scene.game)]
        if not (left := len(scene.game.hourglass)):
            return ["This is the last round."]
        return [f"{count(left, 'more round')} after this. {words.events_to_come(scene.game)}"]

    def overview(self, game: Orleans) -> list[tuple[str, str]]:
        return solo_guide.overview(game) if game.solo else guide.overview(game.components)

    def symbols(self, game: Orleans) -> list[tuple[Text, str]]:
        return solo_guide.symbols(game) if game.solo else guide.symbols(game.components)

    def score_bands(self, game: Orleans) -> ScoreBands | None:
        """Both options can take away the Bathhouse that the measured scores rest on."""
        return None if game.options else super().score_bands(game)

    def reference(self, components: OrleansComponents) -> list[Topic]:
        return reference(components)

    def tips(self) -> list[Tip[Orleans]]:
        return TIPS


PRESENTER = OrleansPresenter()
