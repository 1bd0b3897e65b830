"""The villager cards and the inn's piles."""

from collections.abc import Collection
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from core.games.village.pieces import Items, Seat

PILES = 3


class Villager(StrEnum):
    FARMERS_WIFE = "farmers-wife"
    MAYOR = "mayor"
    CHRONICLER = "chronicler"
    SCHOLAR = "scholar"
    COUNT = "count"
    STEWARD = "steward"
    MEDICO = "medico"
    NUN = "nun"
    TRAVELLER = "traveller"
    PICKPOCKET = "pickpocket"
    GUILD_MASTER = "guild-master"

    ABBOT = "abbot"
    MESSENGER = "messenger"
    NOBLEWOMAN = "noblewoman"
    FARMHAND = "farmhand"
    HERB_WOMAN = "herb-woman"
    COUNCILLOR = "councillor"
    SMITH = "smith"
    SCRIBE = "scribe"
    PRODIGAL_SON = "prodigal-son"
    CATTLE_BREEDER = "cattle-breeder"
    WAGON_BUILDER = "wagon-builder"

    SCRAP_DEALER = "scrap-dealer"
    BARD = "bard"
    JUGGLER = "juggler"
    OLD_MAN = "old-man"
    BARKER = "barker"
    MILLER = "miller"
    PRIEST = "priest"
    TOLL_KEEPER = "toll-keeper"

    ADMIRAL = "admiral"
    CARTOGRAPHER = "cartographer"
    QUARTERMASTER = "quartermaster"
    HELMSMAN = "helmsman"

    COUSIN = "cousin"
    GROCER = "grocer"
    JACK = "jack-of-all-trades"


V = Villager
KEPT_TO_THE_END = (
    *(V.FARMERS_WIFE, V.MAYOR, V.CHRONICLER, V.SCHOLAR, V.COUNT, V.STEWARD),
    *(V.MEDICO, V.NUN, V.TRAVELLER, V.PICKPOCKET, V.GUILD_MASTER),
)
_BY_LAND = (V.COUNT, V.TRAVELLER, V.MESSENGER, V.TOLL_KEEPER)
_BY_SEA = (V.ADMIRAL, V.CARTOGRAPHER, V.QUARTERMASTER, V.HELMSMAN)
_WEDDING_GUESTS = (V.COUSIN, V.GROCER, V.JACK)


def villagers_in_play(options: Collection[str]) -> list[Villager]:
    left_out: tuple[Villager, ...] = _BY_LAND if "port" in options else _BY_SEA
    if "marriage" not in options:
        left_out += _WEDDING_GUESTS
    return [card for card in Villager if card not in left_out]


class PileCard(Struct, frozen=True, array_like=True, gc=False):
    card: Villager | None
    """None in a view, for a card that the viewer has not seen."""
    public: bool = False
    """It has been on top, so everybody has seen it."""
    seen_by: Seat | None = None
    """Who has looked at it with the Noblewoman."""

    def known_to(self, seat: int | None) -> bool:
        return self.public or (seat is not None and seat == self.seen_by)


class SecretCard(Struct, frozen=True, forbid_unknown_fields=True):
    """The card that the Noblewoman took from inside a pile, until it is played or the game ends."""

    seat: Seat
    card: Villager | None
    """None in the view of another seat."""
    pile: Annotated[int, Meta(ge=1, le=PILES)]
    price: Items
    slid: tuple[Villager, ...]
    """The cards that everybody knew to be inside that pile, from the top down."""


class Inn(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    piles: tuple[tuple[PileCard, ...], ...] = ()
    """Each from the top down."""
    played: tuple[Villager, ...] = ()
    barker: Seat | None = None
    """Who has played the Barker in the latest market day."""
    secret: SecretCard | None = None

    def keeps_secret(self, seat: int | None) -> bool:
        return self.secret is not None and self.secret.seat == seat
