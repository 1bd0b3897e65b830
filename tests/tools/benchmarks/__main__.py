"""The engine and the interface in one run:  python -m tests.tools.benchmarks [GAME ...]"""

import os
import platform
import sys

from core import GAMES
from tests.tools.benchmarks import engine, keys, screen

games = sys.argv[1:] or tuple(GAMES)
print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
for benchmark in (engine, screen, keys):
    print(f"\n{benchmark.__doc__.splitlines()[0]}", flush=True)
    benchmark.report(games)
