"""What the round's event means for a player, in words."""

from core.engine.words import count
from core.games.orleans import hourglass
from core.games.orleans import moves as m
from core.games.orleans.pieces import GOODS_PER_TAX, Hourglass, Phase
from core.games.orleans.solo import texts as solo_texts
from core.games.orleans.solo.values import scheduled
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, event_effect, event_rule, name
from tui.games.orleans.solo import progress
from tui.text.spans import Span, Text, bold, warning

_WHEN = "at round's end you"


def forecast(game: Orleans, seat: int) -> Text:
    """As things stand: "Taxes: at round's end you pay 2 coins. The tax is 1 coin for 3 goods"."""
    if game.solo:
        return progress.forecast(game)
    return [bold(name(game.event)), ": ", _stake(game, seat)]


def current_effect(game: Orleans) -> str:
    if game.solo:
        return solo_texts.event_effect(scheduled(game), game.components)
    return event_effect(game.event, game.components)


def current_rule(game: Orleans) -> str:
    """That of this round's event."""
    if game.solo:
        return solo_texts.event_rule(scheduled(game), game.components)
    return event_rule(game.event, game.components)


def _stake(game: Orleans, seat: int) -> Span:
    if game.phase is Phase.EVENT:
        match [decision for decision in game.pending if decision.seat == seat]:
            case []:
                return Span("over")
            case [m.Tortured(owed=owed)]:
                return warning(f"you still owe {coins(owed)}, and pay under torture")
    amount = hourglass.coins_at_stake(game, seat)
    match game.event:
        case Hourglass.PILGRIMAGE:
            return Span("nobody can recruit a Monk in this round")
        case Hourglass.INCOME:
            return Span(
                f"{_WHEN} get {coins(amount)}, because your status is {game.status(seat)}", "good"
            )
        case Hourglass.TRADING_DAY if amount:
            stations = count(len(game.players[seat].stations), "station")
            return Span(f"{_WHEN} get {coins(amount)} for your {stations}", "good")
        case Hourglass.TRADING_DAY:
            return Span("stations earn coins at round's end, but you have built none")
        case Hourglass.TAXES:
            loss = f"pay {coins(-amount) if amount else 'nothing'}"
            why = f". The tax is 1 coin for {GOODS_PER_TAX} goods"
        case Hourglass.HARVEST if amount:
            loss, why = f"pay {coins(-amount)}", ", unless you get food"
        case Hourglass.HARVEST:
            loss, why = "pay 1 grain, cheese or wine", ""
        case _:
            loss, why = "risk a random follower from your bag", ""
    if hourglass.can_shelter(game, seat):
        return Span(f"{_WHEN} {loss}, or use the Sacristy", "good")
    if -amount > game.players[seat].coins:
        return warning(f"{_WHEN} {loss}{why}. You have too few, so torture takes other things")
    return Span(f"{_WHEN} {loss}{why}", "warn" if amount or not why else "")
