"""`fiefdom`, with no command."""

import argparse
import os

from tui.cli.commands import open_library
from tui.launch import launch
from tui.terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    if args.player and "SSH_CONNECTION" in os.environ:
        from tui.ssh.visit import visit

        return visit(args.player, args.plain, args.ascii)
    if not args.plain:
        require_terminal()
    with open_library(args) as library:
        return launch(library, None, args.plain, args.ascii)
