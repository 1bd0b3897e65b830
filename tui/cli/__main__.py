"""`python -m tui.cli` is the `fiefdom` command."""

import sys

from tui.cli import main

sys.exit(main())
