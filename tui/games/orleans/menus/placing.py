"""Putting single pieces on places: the Bathhouse's followers, and technology."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.engine.words import count
from core.games.orleans import moves as m
from core.games.orleans import planning
from core.games.orleans.pieces import Place
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name, roles_in_words
from tui.games.orleans import guide, pieces
from tui.games.orleans.menus import places
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, listed

_WHOM = "Whom will it replace?"
_REASONS = {
    "lone-space": "needs only one follower",
    "has-technology": "has technology",
    "monk-space": "never for a Monk",
    "farmer-first": "no free Farmer space",
    "space-taken": "no free space",
}


def _offering(game: Orleans, place: Place, choices: Sequence[Row], offer: Text, title: str) -> Row:
    """A place with one choice plays it at once."""
    row = structs.replace(
        places.place_row(game, place), cells=[places.spaces_of(game, place), offer]
    )
    if len(choices) > 1:
        return structs.replace(
            row,
            opens=partial(Menu, title, choices, chosen=name(place)),
            detail=["You choose the space next. ", guide.what_it_does(place, game.components)],
            spoken=name(place),
        )
    (only,) = choices
    marks = [*row.marks, *only.marks]
    return structs.replace(
        row, moves=only.moves, marks=marks, detail=only.detail, spoken=name(place)
    )


def put_rows(game: Orleans) -> list[Row]:
    """For followers who go to their places in the middle of the Actions phase."""
    legal, rows = game.legal_moves(), []
    for place in places.with_spaces(game.player):
        puts = places.puts_on(place, legal)
        choices = [structs.replace(places.put_row(game, put), moves=[put]) for put in puts]
        if choices:
            rows.append(_offering(game, place, choices, places.who_fits(puts), "Who goes there?"))
        elif place is not Place.BATHHOUSE:
            rows.append(places.without_a_fit(game, place))
    return rows


def bathing_menu(game: Orleans, bathing: m.Bathing) -> Menu:
    rows = put_rows(game)
    if m.DONE in game.legal_moves():
        back = "The drawn followers go back into your bag."
        rows.append(Row("Place nobody", help=back, moves=[m.DONE], key="p"))
    title = f"Place {bathing.left} of the drawn followers"
    return Menu(title, rows, chosen="Bathhouse", panels=["Followers"], note=places.SPACES_NOTE)


def _install_row(game: Orleans, move: m.Install) -> Row:
    others = list(game.components.needs[move.place])
    others.remove(move.space)
    missing = planning.open_spaces(game.components, game.player, move.place)
    needs = f"needs only {roles_in_words(others)}"
    ready = " It is then ready." if missing == [move.space] else ""
    return Row(
        pieces.role_word(move.space),
        cells=[dim(f"it then {needs}")],
        help=guide.RULES["technology"],
        moves=[move],
        detail=f"For the rest of the game, the {name(move.place)} {needs}.{ready}",
    )


def technology_menu(game: Orleans) -> Menu:
    legal, barred, rows = game.legal_moves(), game.barred_moves(), []
    for place in places.with_spaces(game.player):
        spots = [m.Install(place, need) for need in dict.fromkeys(game.components.needs[place])]
        if free := [spot for spot in spots if spot in legal]:
            offer = ["replace ", listed((pieces.role_word(spot.space) for spot in free), "or")]
            choices = [_install_row(game, spot) for spot in free]
            row = _offering(game, place, choices, offer if len(free) < 3 else "replace any", _WHOM)
        else:
            refusal = barred[spots[0]]
            row = structs.replace(
                places.without_a_fit(game, place),
                refusal=refusal,
                reason=_REASONS.get(refusal.id, ""),
            )
        rows.append(structs.replace(row, help=guide.RULES["technology"]))
    later = "You are asked again when you next pass."
    rows.append(Row("Keep it", cells=[dim("for later")], help=later, moves=[m.DONE], key="p"))
    is_first = not game.player.has_placed_technology
    waiting = count(game.player.technology, "tile")
    return Menu(
        "Which space will your technology fill for good?",
        rows,
        panels=["Followers"],
        note="your first must replace a Farmer" if is_first else f"{waiting} to place",
    )
