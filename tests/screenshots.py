"""Keeps `python -m tests.screenshots` working."""

import runpy

runpy.run_module("tests.tools.screenshots", run_name="__main__", alter_sys=True)
