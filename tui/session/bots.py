"""The one loop in which bots play: at the table, in plain mode and at shared tables."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from core.engine.match import Match
from core.engine.rng import mix
from core.engine.state import State
from tui.session.worker import bot_turn

T = TypeVar("T")


class Think(Protocol):
    """Runs a job, here or in the bots' process."""

    def __call__(self, job: Callable[..., T], /, *arguments: Any) -> Awaitable[T]: ...


class BotTurn(NamedTuple):
    match: Match
    """With a bot to act."""
    play: Callable[[list[str]], object]
    give_up: Callable[[Exception], None] | None = None
    """If there is none, a bot that fails is a crash."""

    @property
    def job(self) -> tuple[State, str, int]:
        match, seat = self.match, self.match.to_act
        assert seat is not None
        return match.state, match.seats[seat].kind, mix(match.seed, seat)


async def think_here(job: Callable[..., T], /, *arguments: Any) -> T:
    """For plain mode, which has no screen to keep alive."""
    return job(*arguments)


async def play_bots(
    next_turn: Callable[[], BotTurn | None],
    think: Think = think_here,
    pause: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """Until no bot is to act."""
    while turn := next_turn():
        try:
            moves = await think(bot_turn, *turn.job)
            if pause:
                await pause()
            turn.play(moves)
        except Exception as error:
            if turn.give_up is None:
                raise
            turn.give_up(error)
