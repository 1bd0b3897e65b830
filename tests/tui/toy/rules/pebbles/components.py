from core.engine.components import Components


class PebblesComponents(Components, frozen=True, kw_only=True):
    package = "core.games.pebbles"

    heap: int
