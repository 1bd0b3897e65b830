"""What the host does for tables that wait while their players are away."""

import asyncio
import os
import signal
from contextlib import suppress

import msgspec

from saves.crash import write_crash_report
from saves.errors import SaveError
from saves.hosting.guests import guests
from saves.hosting.lobby import Lobby
from saves.hosting.presence import is_connected
from saves.hosting.table import Table
from saves.library import Library
from tui.session.bot_process import BotProcess
from tui.session.bots import BotTurn, play_bots
from tui.session.status import Turn, turn_at
from tui.ssh.log import log

SECONDS_BEFORE_REMINDER = 60
SECONDS_FOR_THE_PROGRAM = 30
_SECONDS_BETWEEN_ROUNDS = 2


class Reminders:
    def __init__(self, program: str | None) -> None:
        self._program = program
        self._lobby = Lobby(Library(""))
        self._seen_to: set[tuple[int, int, int | None]] = set()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
            try:
                await self.make_the_round()
            except Exception as error:  # One table's fault must not silence the others.
                log(write_crash_report(error))

    async def make_the_round(self) -> None:
        """Each turn is seen to once."""
        turns = {(t.id, t.row.moves, t.row.to_act): t for t in self._lobby.running()}
        self._seen_to &= turns.keys()
        for turn, table in turns.items():
            if turn in self._seen_to or table.waited < SECONDS_BEFORE_REMINDER:
                continue
            players = {sitter.seat: sitter.player for sitter in table.sitters}
            if table.waits_for_bot:
                if not any(map(is_connected, players.values())):
                    self._seen_to.add(turn)
                    await _move_bots(table)
            elif (seat := table.row.to_act) is not None and not is_connected(players[seat]):
                self._seen_to.add(turn)
                names = {guest.owner: guest.name for guest in guests()}
                name = names.get(players[seat], table.row.seats[seat].name)
                if self._program:
                    await _remind(self._program, turn_at(table, name))


async def _move_bots(table: Table) -> None:
    """Or else whoever follows a bot would never hear that it is their turn."""
    if not any(seat.is_person for seat in table.row.seats):
        return
    library, process = Library(table.sitters[0].player), BotProcess(yields=True)

    def next_turn() -> BotTurn | None:
        is_due = not game.match.finished and game.match.to_act not in game.match.people
        return BotTurn(game.match, game.play_for_bot) if is_due else None

    try:
        with suppress(SaveError):
            game = Lobby(library).load(table.id)
            await play_bots(next_turn, process.run)
    finally:
        process.stop()
        library.close()


async def _remind(program: str, turn: Turn) -> None:
    about = f"The reminder for {turn.player} at table {turn.table}"
    try:
        child = await asyncio.create_subprocess_exec(
            program, stdin=asyncio.subprocess.PIPE, start_new_session=True
        )
    except OSError as error:
        log(f"{about} could not start: {error.strerror}")
        return
    try:
        sent = child.communicate(msgspec.json.encode(turn) + b"\n")
        await asyncio.wait_for(sent, SECONDS_FOR_THE_PROGRAM)
        log(f"{about} ended with status {child.returncode}")
    except TimeoutError:
        log(f"{about} was stopped after {SECONDS_FOR_THE_PROGRAM} seconds")
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            await child.wait()
