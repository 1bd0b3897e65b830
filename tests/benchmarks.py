"""Keeps `python -m tests.benchmarks` working, and each `tests.benchmarks.NAME`."""

import runpy

from tests.tools import benchmarks

if __name__ == "__main__":
    runpy.run_module(benchmarks.__name__, run_name="__main__", alter_sys=True)
else:
    __path__ = benchmarks.__path__
