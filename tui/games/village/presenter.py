"""Village as the session sees it."""

from bisect import bisect_right
from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.scoring import best_seats
from core.engine.words import count, listing
from core.games.village.components import VillageComponents
from core.games.village.death import deaths_to_the_end
from core.games.village.goals.texts import goal_name
from core.games.village.pieces import Phase
from core.games.village.scoring import SOLO_RANKS, solo_thresholds
from core.games.village.state import Village
from core.games.village.texts import CONNY
from tui.games.village import overview, words
from tui.games.village.face_down import as_scored, hides_points
from tui.games.village.menus.stages import first_stage
from tui.games.village.pieces import INKS, View
from tui.games.village.reference import reference
from tui.games.village.tips import TIPS
from tui.session.menu import Menu
from tui.session.presenter import Page, Presenter, Tip, Topic
from tui.text.spans import Span, Text, dim

_PHASES = {Phase.MARKET: "Market day", Phase.MASS: "Mass", Phase.WEDDING: "Wedding"}
_CROWD = 4
"""With so many seats, the standings say "VP" only once."""


class VillagePresenter(Presenter[Village]):
    colours = INKS

    def status(self, scene: View) -> Text:
        game, name = scene.game, f"Round {scene.game.round}"
        if game.to_act is None:
            return name
        if game.ending:
            return [
                name,
                " · ",
                "The last mass" if game.phase is Phase.MASS else "The last actions",
            ]
        end = f"{count(deaths_to_the_end(game), 'death')} from the end"
        return [name, " · ", _PHASES.get(game.phase, end)]

    def standings(self, scene: View) -> list[Text]:
        game, scores = scene.game, as_scored(scene).scores()
        is_known = not any(hides_points(scene, seat) for seat in scene.order)
        items: list[Text] = []
        for seat in scene.order:
            least = dim("at least " if hides_points(scene, seat) else "")
            item: list[Text] = [scene.who(seat), " ", least, scene.number(seat, VP, scores[seat])]
            if seat == scene.focus or len(scores) < _CROWD:
                item.append(" VP")
            if is_known and not game.conny and best_seats(scores) == [seat]:
                item.append(Span(" (ahead)", "accent"))
            items.append(item)
        if game.conny:
            return [[*items, dim(_rank(game))], [scene.rival(CONNY), dim(" does not score")]]
        return items

    def pages(self, game: Village) -> list[Page[Village]]:
        return words.pages(game)

    def menu(self, game: Village, names: Sequence[str]) -> Menu:
        return first_stage(game)

    def reminder(self, scene: View) -> list[str]:
        game, seat = scene.game, scene.viewer
        goals = () if seat is None else game.families[seat].goals.secret
        secrets = [f"Your secret goals: {listing(map(goal_name, goals))}."] if goals else []
        if game.ending:
            return [*secrets, "The last actions have begun."]
        return [*secrets, f"The end is at least {count(deaths_to_the_end(game), 'death')} away."]

    def overview(self, game: Village) -> list[tuple[str, str]]:
        return overview.overview(game)

    def symbols(self, game: Village) -> list[tuple[Text, str]]:
        return overview.symbols(game)

    def reference(self, components: VillageComponents) -> list[Topic]:
        return reference(components)

    def tips(self) -> list[Tip[Village]]:
        return TIPS


def _rank(game: Village) -> str:
    thresholds = solo_thresholds(game)
    rank = bisect_right(thresholds, game.score(0))
    if rank == len(thresholds):
        return f": {SOLO_RANKS[rank]}, the top rank"
    return f": {thresholds[rank]} VP to rank as {SOLO_RANKS[rank + 1]}"


PRESENTER = VillagePresenter()
