"""What each owner has on the board of Troyes, counted once for all the features."""

from core.games.troyes import activities, threats
from core.games.troyes.pieces import COLOUR_RANK, LEVELS, ROY
from core.games.troyes.state import Troyes

_OWNERS = range(ROY + 1)


class Board:
    def __init__(self, game: Troyes) -> None:
        self.dice: list[list[list[int]]] = [[[], [], []] for _ in _OWNERS]
        """By owner and colour, highest first."""
        for die in game.dice:
            self.dice[die.owner][COLOUR_RANK[die.colour]].append(die.value)
        self.cubes = [0] * len(_OWNERS)
        self.levels = [[False] * LEVELS for _ in _OWNERS]
        for column in game.cathedral:
            for level, builder in enumerate(column):
                self.cubes[builder] += 1
                self.levels[builder][level] = True
        self.tradesmen, self.places = [0] * len(_OWNERS), [0] * len(_OWNERS)
        """`places` are the VP of the tradesmen's spaces."""
        for activity in game.activities:
            for space, owner in enumerate(activity.tradesmen):
                if owner is not None:
                    self.tradesmen[owner] += 1
                    self.places[owner] += activities.space_points(
                        game.components, activity.card, space
                    )
        self.presence, self.fought = [0] * len(_OWNERS), [0] * len(_OWNERS)
        self.stakes, self.leads = [0.0] * len(_OWNERS), [0.0] * len(_OWNERS)
        """The VP and the cards of the events as they stand, each by how nearly it is countered."""
        for threat in game.queue:
            if threat.cubes:
                values = game.components.events[threat.event]
                done = len(threat.cubes) / values.banners
                shares = threats.shares(threat.cubes, values.vp)
                self.leads[next(iter(shares))] += done * (values.deck is not None)
                for owner, share in shares.items():
                    self.presence[owner] += 1
                    self.fought[owner] += threat.cubes.count(owner)
                    self.stakes[owner] += share * done

    def for_sale(self, seat: int, colour: int) -> list[int]:
        """The others' dice of that colour, highest first."""
        others = [dice[colour] for dice in self.dice if dice is not self.dice[seat]]
        return sorted([value for values in others for value in values], reverse=True)
