"""Keeps `python -m tests.saves.make_fixtures` working."""

import runpy

runpy.run_module("tests.tools.make_fixtures", run_name="__main__", alter_sys=True)
