"""Troyes as the session sees it."""

from collections.abc import Sequence

from core.engine.amounts import VP
from core.engine.scoring import best_seats, total
from core.engine.words import count, listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import ROY, Phase
from core.games.troyes.state import Troyes
from core.games.troyes.texts import COUNTS, name
from core.games.troyes.units import DENIER, INFLUENCE
from tui.games.troyes import guide, reference, words
from tui.games.troyes.menus.decisions import first_stage
from tui.games.troyes.pieces import scorers, shows_points, who
from tui.games.troyes.tips import TIPS
from tui.session.menu import Menu
from tui.session.presenter import Page, Presenter, Tip, Topic
from tui.session.scene import Scene
from tui.text.spans import Span, Text, dim

_PHASES = {Phase.SETUP: "Setting up", Phase.DEFENCE: "Defence", Phase.ACTIONS: "Actions"}
_CROWD = 4
"""With so many seats, the standings say "VP" only once."""


def _points(game: Troyes, owner: int) -> int:
    """Those in hand; the final score once the game is over."""
    return (
        game.holdings(owner).points if game.to_act is not None else total(game.score_parts(owner))
    )


class TroyesPresenter(Presenter[Troyes]):
    def status(self, scene: Scene[Troyes]) -> Text:
        game = scene.game
        phase = "" if game.to_act is None else [" · ", _PHASES[game.phase]]
        return [f"Round {game.round} of {game.last_round}", phase]

    def standings(self, scene: Scene[Troyes]) -> list[Text]:
        game, owners = scene.game, scorers(scene)
        is_open = all(shows_points(scene, owner) for owner in owners)
        leaders = [owners[n] for n in best_seats([_points(game, owner) for owner in owners])]
        finals = [total(game.score_parts(owner)) for owner in owners]
        # Nobody is called ahead whom the final scoring would put behind.
        leaders = leaders if leaders == [owners[n] for n in best_seats(finals)] else []
        items: list[Text] = []
        for owner in owners:
            item: list[Text] = [who(scene.names, ROY) if owner == ROY else scene.who(owner)]
            if shows_points(scene, owner):
                item += [" ", scene.number(owner, VP, _points(game, owner))]
                item.append(" VP" if owner == scene.focus or len(owners) < _CROWD else "")
            elif owner != scene.focus:
                continue
            if is_open and leaders == [owner]:
                item.append(Span(" (ahead)", "accent"))
            if owner == scene.focus:
                player = game.players[owner]
                item += [", ", scene.amount(owner, DENIER, player.deniers)]
                item += [", ", scene.amount(owner, INFLUENCE, player.influence)]
            items.append(item)
        return items if is_open else [*items, dim("each player's VP are secret")]

    def pages(self, game: Troyes) -> list[Page[Troyes]]:
        pages: list[Page[Troyes]] = [
            Page("Dice", words.dice),
            Page("Events", words.events),
            Page("Cards", words.cards),
            Page("Buildings", words.buildings),
            Page("Cathedral", words.cathedral),
            Page("Players", words.players),
        ]
        return [*pages, Page("Roy", words.roy)] if game.roy else pages

    def menu(self, game: Troyes, names: Sequence[str]) -> Menu:
        return first_stage(game, names)

    def reminder(self, scene: Scene[Troyes]) -> list[str]:
        game = scene.game
        left = game.last_round - game.round
        end = f"{count(left, 'round')} to come after this." if left else "This is the last round."
        held = () if scene.viewer is None else game.players[scene.viewer].characters
        secrets = listing(f"{name(c)}, who rewards {COUNTS[c]}" for c in held if c)
        return [f"Your secret: {secrets}. {end}" if secrets else end]

    def overview(self, game: Troyes) -> list[tuple[str, str]]:
        return guide.overview(game)

    def symbols(self, game: Troyes) -> list[tuple[Text, str]]:
        return guide.symbols(game)

    def reference(self, components: TroyesComponents) -> list[Topic]:
        return reference.topics(components)

    def tips(self) -> list[Tip[Troyes]]:
        return TIPS


PRESENTER = TroyesPresenter()
