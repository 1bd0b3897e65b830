"""Keeps `python -m tests.core.games.village.record` working."""

import runpy

runpy.run_module("tests.tools.record_village", run_name="__main__", alter_sys=True)
