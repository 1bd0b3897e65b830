"""Inviting from the lobby: the host invites anyone, and a guest their own second machine."""

from core.engine.words import SetupError
from saves.hosting import invitations
from saves.hosting.address import Address, last_address
from saves.hosting.guests import guests
from saves.library import Library
from saves.names import clean_name

WHOM = "What is your friend's name?"


class Inviter:
    def __init__(self, library: Library) -> None:
        self._owner = library.owner
        self.needs_a_name = not library.owner
        self._own_name = next((g.name for g in guests() if g.owner == library.owner), "")
        self.is_possible = last_address() is not None and bool(self.needs_a_name or self._own_name)
        """Only `fiefdom host` takes invitations."""
        self.label = "Invite a friend" if self.needs_a_name else "Invite my other machine"
        self.about = "Gives one line to run there, which works once, within a week."

    def open_for(self) -> list[str]:
        """The names whose invitations this player may withdraw."""
        found = invitations.invitations()
        return [each.name for each in found if self.needs_a_name or each.owner == self._owner]

    def invite(self, name: str = "") -> list[str]:
        """What to tell. Raises `SetupError` or `SaveError`."""
        address = last_address() or Address()
        if not self.needs_a_name:
            line = address.ssh_command(invitations.invite(self._own_name, another_key=True))
            use = "If you reach this host by another address, put that after the @."
            return ["On your other machine, within a week, run:", line, use]
        if not (name := name.strip()):
            raise SetupError("Type a name first.")
        line = address.ssh_command(invitations.invite(name))
        told = [f"Send this line to {clean_name(name)} alone. It works once, within a week.", line]
        if address.is_local:
            told.append("It works from this machine only. For friends: fiefdom host --bind 0.0.0.0")
        return told

    def withdraw(self, name: str) -> str:
        invitations.withdraw(name)
        return f"The invitation for {name} no longer works."
