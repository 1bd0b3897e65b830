"""Where a player will stand once the activated places are used and the event has struck.

A plan is then judged by what it brings, just as the actions are. Choices are guessed here by
rules of thumb; when they come up, the search makes them properly.
"""

from core.games.orleans import planning, tracks, travel
from core.games.orleans.pieces import (
    DEVELOPMENT_HONOURS,
    FOOD,
    GOODS_PER_TAX,
    OWN,
    ROLE_OF,
    SENDERS,
    TECHNOLOGY,
    Follower,
    Good,
    Honour,
    Hourglass,
    Phase,
    Place,
    Role,
    Town,
)
from core.games.orleans.state import Orleans

_STATION = 5
"""About what a station is worth beside a good, when a route is guessed."""
_ON_THE_MAP = {*travel.BY_WATER, Place.GUILDHALL}
_UNFORESEEN = {Place.VILLAGE, Place.BATHHOUSE, Place.SACRISTY}
_OWN = frozenset(OWN)

Route = tuple[float, Town, tuple[tuple[int, Good], ...], Town | None]
"""Its worth, where it ends, the goods that it takes from which links, and where it builds."""


class Forecast:
    def __init__(self, game: Orleans, seat: int, acting: bool) -> None:
        self.game = game
        self.player = player = game.players[seat]
        self.coins, self.development = player.coins, player.development
        self.goods, self.tracks = player.goods.copy(), player.tracks.copy()
        self.citizens, self.stations = player.citizens, len(player.stations)
        self.technology, self.town = player.technology, player.town
        self.claimed = {honour for other in game.players for honour in other.honours}
        self.built = {town for other in game.players for town in other.stations}
        if Town.ORLEANS not in player.stations:
            self.built.discard(Town.ORLEANS)
        self.followers = [*player.bag, *player.market]
        self.emptied: list[int] = []
        """The links from which it takes a good."""
        self.waiting: dict[Place, int] = {}
        """The followers that stay on each place."""
        self.unforeseen: list[Place] = []
        """Activated places whose effect is not guessed."""
        self.automated: list[tuple[Place, int]] = []
        """The spaces that hold technology."""
        self.deeds = game.deeds
        ready = self._look_over_places(acting)
        if ready:
            self._use(ready)
        if acting or game.phase is Phase.ACTIONS:
            self._face_event()

    @property
    def status(self) -> int:
        return self.game.components.development.status_at[self.development]

    def _look_over_places(self, acting: bool) -> list[Place]:
        ready = []
        for place, spaces in self.player.places.items():
            if not any(spaces):
                continue
            standing = [piece for piece in spaces if piece and piece is not TECHNOLOGY]
            if TECHNOLOGY in spaces:
                self.automated.append((place, spaces.index(TECHNOLOGY)))
            if standing:
                self.followers += standing
                self.waiting[place] = len(standing)
                if acting and planning.is_activated(place, spaces):
                    ready.append(place)
        return ready

    def _use(self, ready: list[Place]) -> None:
        if on_the_map := [place for place in ready if place in _ON_THE_MAP]:
            self._go(on_the_map)
        for place in ready:
            if place in SENDERS:
                self._send(place)
            elif place in _UNFORESEEN:
                self.unforeseen.append(place)
                del self.waiting[place]
            elif place not in _ON_THE_MAP and self._produce(place):
                del self.waiting[place]

    def _produce(self, place: Place) -> bool:
        """False if the place is barred."""
        game = self.game
        values = game.components.places[place]
        if role := tracks.RECRUITS.get(place):
            return not tracks.recruit_refusal(game, self.player, role) and self._recruit(role)
        if values.good:
            self.goods[values.good] += bool(game.goods[values.good])
            return bool(game.goods[values.good])
        if place is Place.LABORATORY:
            self.technology += bool(game.technology)
        elif place is Place.PHARMACY:
            ahead = game.components.development.last - self.development
            bought = min(values.development, self.coins, ahead)
            self.coins -= bought
            self._develop(bought)
        elif place is Place.HOSPITAL:
            self._earn(self.status)
        elif place is Place.OFFICE:
            self._earn(self.stations)
        else:
            self._earn(values.coins)
            self._develop(values.development)
        return True

    def _recruit(self, role: Role) -> bool:
        printed = self.game.components.tracks
        self.followers.append(Follower(role))
        if role is not Role.MONK:
            self.tracks[role] = space = self.tracks[role] + 1
            if role is Role.FARMER:
                self.goods[printed.farmers[space - 1]] += 1
            elif role is Role.SCHOLAR:
                self._develop(printed.scholars[space - 1])
            elif space == printed.knights_citizen:
                self._claim(Honour.KNIGHTS)
        return True

    def _earn(self, coins: int) -> None:
        self.coins += max(0, min(coins, self.game.bank + self.player.coins - self.coins))

    def _develop(self, points: int) -> None:
        track, start = self.game.components.development, self.development
        self.development = min(start + points, track.last)
        for space in range(start + 1, self.development + 1):
            if space in track.coins_at:
                self._earn(track.coins_at[space])
            if space in track.citizens:
                self._claim(DEVELOPMENT_HONOURS[track.citizens.index(space)])

    def _claim(self, honour: Honour) -> None:
        self.citizens += honour not in self.claimed
        self.claimed.add(honour)

    def _send(self, place: Place) -> None:
        """Each follower goes where it completes a deed, alone or with the other, or earns most."""
        values = self.game.components.deeds
        going = [f for f in self.player.places[place] if f and f not in _OWN]
        roles = sorted([ROLE_OF[follower] for follower in going])
        self.deeds = deeds = self.deeds.copy()
        for follower in going:
            role = ROLE_OF[follower]
            choices = [
                (len(free) == 1 or sorted(free) == roles, values[deed].coins, deed)
                for deed, free in deeds.items()
                if role in free
            ]
            if not choices:
                continue
            _, coins, deed = max(choices)
            at = deeds[deed].index(role)
            deeds[deed] = deeds[deed][:at] + deeds[deed][at + 1 :]
            self.citizens += not deeds[deed]
            self.followers.remove(follower)
            self.waiting[place] -= 1
            if (
                values[deed].development
                and self.development < self.game.components.development.last
            ):
                self._develop(values[deed].development)
            else:
                self._earn(coins)

    def _go(self, places: list[Place]) -> None:
        builds = Place.GUILDHALL in places and self.player.unbuilt > 0
        ways = tuple([place for place in places if place is not Place.GUILDHALL])
        _, self.town, taken, site = self._best_route((0, self.town, (), None), ways, builds)
        for link, good in taken:
            self.goods[good] += 1
            self.emptied.append(link)
        for place in ways:
            if taken or self.town is not self.player.town:
                del self.waiting[place]
        if site:
            self.stations += 1
            self.built.add(site)
            del self.waiting[Place.GUILDHALL]

    def _best_route(self, route: Route, ways: tuple[Place, ...], builds: bool) -> Route:
        worth, town, taken, site = route
        if town not in self.built and town is not site and builds:
            worth, site, builds = worth + _STATION, town, False
        game, values = self.game, self.game.components.goods
        best = (worth + 1.5 * (town not in self.built and town is not site), town, taken, site)
        for number, place in enumerate(ways):
            others = ways[:number] + ways[number + 1 :]
            for goal, link in game.components.map.exits[town, travel.BY_WATER[place]].items():
                onward = (worth + 0.1, goal, taken, site)
                for good in game.routes[link]:
                    if (link, good) not in taken and worth + values[good].points > onward[0]:
                        onward = (worth + values[good].points, goal, (*taken, (link, good)), site)
                onward = self._best_route(onward, others, builds)
                if onward[0] > best[0]:
                    best = onward
        return best

    def _face_event(self) -> None:
        """Coins may fall below nothing here, which stands for torture."""
        event = self.game.event
        if event is Hourglass.INCOME:
            self._earn(self.status)
        elif event is Hourglass.TRADING_DAY:
            self._earn(self.stations)
        elif None not in self.player.places.get(Place.SACRISTY, (None,)):
            return
        elif event is Hourglass.TAXES:
            self.coins -= sum(self.goods.values()) // GOODS_PER_TAX
        elif event is Hourglass.HARVEST:
            if food := next((good for good in FOOD if self.goods[good]), None):
                self.goods[food] -= 1
            else:
                self.coins -= self.game.components.supply.harvest_fine
